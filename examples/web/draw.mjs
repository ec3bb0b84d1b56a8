// Draws the world as plain shapes, in metres, from its readers alone.
import * as scape from './soundscape.mjs';
import { call, lib, read, readAll, readOne, scratch, sizeOf, struct } from './library.mjs';
import { playback, wordsOf, world } from './world.mjs';

const FLASH = 120000n, METRES_HIGH = 19, LEAST_PIXELS_PER_METRE = 20, MARGIN = 2;
const FLOOR = '#294030', INK = '#0d1412', GOLD = '#f2d966';
const GROUND = { [scape.SCAPE_CELL_WALL]: INK, [scape.SCAPE_CELL_COVER]: '#5c4f38', [scape.SCAPE_CELL_PIT]: '#0d2140' };
const TEAMS = ['#f27359', '#73d9ff', '#8a7350'];

export const canvas = document.querySelector('canvas');
const pen = canvas.getContext('2d');
const points = lib.malloc(scape.SCAPE_MAX_WARNING_POINTS * sizeOf('scape_vec2'));
const strike = lib.malloc(sizeOf('scape_strike'));
let flashes = [], metre = 1;
export let playerOnPage = { x: 0, y: 0 };

export const forgetFlashes = () => (flashes = []);

export function flash({ detail, point, time, values: [x, y, reach, width, degrees] }) {
  flashes.push({ shape: { kind: detail, origin: point, direction: { x, y }, reach, width, degrees }, time });
}

function pathOf({ outline, hole }) {
  const path = new Path2D();
  for (const { first, count } of [outline, hole]) {
    const numbers = new Float32Array(lib.memory.buffer, points + first * sizeOf('scape_vec2'), 2 * count);
    for (let i = 0; i < count; i++) path[i ? 'lineTo' : 'moveTo'](numbers[2 * i], numbers[2 * i + 1]);
    path.closePath();
  }
  return path;
}

function fill(path, colour) {
  pen.fillStyle = colour;
  pen.fill(path);
}

function disc({ x, y }, radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

function drawWarnings(time) {
  for (const coming of readAll('scape_strike', lib.scape_world_telegraphs, world, 1 << scape.SCAPE_TEAM_PLAYERS)) {
    scape.write(lib.memory, 'scape_strike', strike, coming);
    const warning = readOne('scape_warning', lib.scape_strike_warning, world, strike, time, points, scape.SCAPE_MAX_WARNING_POINTS);
    const area = pathOf(warning.area);
    fill(area, '#ff403326');
    fill(pathOf(warning.fill), coming.flags & scape.SCAPE_STRIKE_ACTIVE ? '#ff7a59d9' : '#ff403373');
    pen.strokeStyle = '#ff5c4d';
    pen.stroke(area);
  }
  flashes = flashes.filter((shown) => time < shown.time + FLASH);
  for (const { shape } of flashes) {
    const { area } = readOne('scape_warning', lib.scape_shape_warning, struct('scape_shape', shape), 0, points, scape.SCAPE_MAX_WARNING_POINTS);
    fill(pathOf(area), '#ffffff80');
  }
}

function drawGround({ width, height, cells }) {
  new Uint8Array(lib.memory.buffer, cells, width * height).forEach((cell, i) => {
    const x = i % width, y = Math.floor(i / width);
    pen.fillStyle = GROUND[cell] ?? ((x + y) % 2 ? FLOOR : '#2c4433');
    pen.fillRect(x, y, 1, 1);
  });
}

function label(words, { x, y }) {
  pen.save();
  pen.translate(x, y);
  pen.scale(0.42 / 16, 0.42 / 16);
  pen.fillText(words, 0, 0, 66);
  pen.restore();
}

function drawProp({ kind, def, flags, position, half_size }) {
  if (kind === scape.SCAPE_PROP_TRIGGER || flags & scape.SCAPE_PROP_IS_GONE) return;
  if (kind === scape.SCAPE_PROP_PLATFORM) {
    pen.fillStyle = '#6b7a70';
    return pen.fillRect(position.x - half_size.x, position.y - half_size.y, 2 * half_size.x, 2 * half_size.y);
  }
  if (kind === scape.SCAPE_PROP_ARRIVAL) return fill(disc(position, 0.4), '#f2735955');
  if (kind === scape.SCAPE_PROP_PICKUP) return fill(disc(position, 0.15), GOLD);
  const isDoor = kind === scape.SCAPE_PROP_DOOR;
  pen.fillStyle = flags & scape.SCAPE_PROP_IS_LOCKED ? '#6b7a70' : GOLD;
  if (isDoor) pen.fillRect(position.x - 0.45, position.y - 0.6, 0.9, 1.2);
  else pen.fill(disc(position, 0.35));
  label(wordsOf(def, 'name') || (isDoor ? 'Way out' : ''), { x: position.x, y: position.y + 1.1 });
}

function drawBody({ team, radius, health, max_health, pose }, { x, y }) {
  fill(disc({ x, y }, radius), '#00000055');
  y -= pose.height;
  fill(disc({ x, y }, radius), TEAMS[team]);
  if (!max_health) return;
  const half = Math.max(radius, 0.5);
  pen.fillRect(x - half, y - radius - 0.3, 2 * half * health / max_health, 0.12);
  fill(disc({ x: x + pose.facing.x * radius * 0.6, y: y + pose.facing.y * radius * 0.6 }, 0.1), INK);
}

// What is out of sight shows as a dot near the edge, clear of the text.
function drawPointer(place, from, colour) {
  const x = place.x - from.x, y = place.y - from.y;
  const beyond = Math.max(Math.abs(x) * metre / (canvas.width * 0.48), Math.abs(y) * metre / (canvas.height * 0.38));
  if (Math.abs(x) * metre > canvas.width / 2 || Math.abs(y) * metre > canvas.height * 0.45) fill(disc({ x: from.x + x / beyond, y: from.y + y / beyond }, 0.16), colour);
}

// On one axis, the middle of a view that follows the player but shows little beyond the room.
function middleOfView(player, room, view) {
  const slack = Math.max((room - view) / 2 + MARGIN, 0);
  return Math.min(Math.max(player, room / 2 - slack), room / 2 + slack);
}

// Gives the middle of the view.
function lookAt(player, grid) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio), height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  metre = Math.round(Math.max(height / METRES_HIGH, LEAST_PIXELS_PER_METRE * devicePixelRatio));
  const x = middleOfView(player.x, grid.width, width / metre), y = middleOfView(player.y, grid.height, height / metre);
  const onPage = (metres, pixels) => (pixels / 2 + metres * metre) / devicePixelRatio;
  playerOnPage = { x: onPage(player.x - x, width), y: onPage(player.y - y, height) };
  pen.resetTransform();
  pen.fillStyle = INK;
  pen.fillRect(0, 0, width, height);
  pen.setTransform(metre, 0, 0, metre, Math.round(width / 2 - x * metre), Math.round(height / 2 - y * metre));
  Object.assign(pen, { font: '16px system-ui, sans-serif', textAlign: 'center', lineWidth: 0.05 });
  return { x, y };
}

export function draw() {
  const { time, blend, count, count_phase } = playback();
  const placeOf = ({ previous: { position: from }, pose: { position: to } }) =>
    ({ x: from.x + (to.x - from.x) * blend, y: from.y + (to.y - from.y) * blend });
  const views = readAll('scape_view', lib.scape_world_entities, world, scape.SCAPE_ENTITY_ANY & ~scape.SCAPE_ENTITY_PROP);
  const props = readAll('scape_prop', lib.scape_world_props, world);
  const player = placeOf(views[0]);

  call(lib.scape_world_grid, world, scratch);
  const grid = read('scape_grid', scratch), middle = lookAt(player, grid);
  drawGround(grid);
  props.forEach(drawProp);
  drawWarnings(time);
  views.sort((a, b) => a.priority - b.priority || a.pose.position.y - b.pose.position.y);
  for (const view of views) drawBody(view, placeOf(view));
  for (const view of views)
    if (view.kind === scape.SCAPE_ENTITY_ENEMY && view.team === scape.SCAPE_TEAM_ENEMIES) drawPointer(placeOf(view), middle, TEAMS[view.team]);
  for (const { kind, flags, position } of props)
    if (kind === scape.SCAPE_PROP_DOOR && !(flags & scape.SCAPE_PROP_IS_LOCKED)) drawPointer(position, middle, GOLD);

  // A ring closes on the player as the beat comes.
  const phase = count ? count_phase : readOne('scape_position', lib.scape_world_position, world, time).phase;
  pen.strokeStyle = `rgb(255 255 255 / ${phase})`;
  pen.stroke(disc(player, 1.6 - 1.15 * phase));
}
