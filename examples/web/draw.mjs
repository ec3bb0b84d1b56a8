// Draws the world as plain shapes, in metres, from its readers alone.
import * as scape from './soundscape.mjs';
import { lib, nameOf, readAll, readGrid, readOne, world } from './world.mjs';

const PIXELS_PER_METRE = 32, TICK = scape.SCAPE_SECOND / 60, FLASH = 120000n;
const FLOOR = '#294030';
const GROUND = {
  [scape.SCAPE_CELL_WALL]: '#0d1412', [scape.SCAPE_CELL_COVER]: '#5c4f38', [scape.SCAPE_CELL_PIT]: '#0d2140',
};
const TEAMS = ['#f27359', '#73d9ff', '#f2d966'];

export const canvas = document.querySelector('canvas');
const pen = canvas.getContext('2d');
let flashes = [];

export function flash({ detail, point, time, values: [x, y, reach, width, degrees] }) {
  flashes.push({ kind: detail, origin: point, direction: { x, y }, reach, width, degrees, time });
}

function fillDisc({ x, y }, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function fillShape({ kind, origin, direction, reach, width, degrees }) {
  const half = kind === scape.SCAPE_SHAPE_CONE ? degrees * Math.PI / 360 : Math.PI;
  pen.save();
  pen.transform(direction.x, direction.y, -direction.y, direction.x, origin.x, origin.y);
  pen.beginPath();
  if (kind === scape.SCAPE_SHAPE_BOX) {
    pen.rect(0, -width / 2, reach, width);
  } else {
    pen.arc(0, 0, reach, -half, half);
    pen.arc(0, 0, kind === scape.SCAPE_SHAPE_RING ? Math.max(reach - width, 0) : 0, half, -half, true);
  }
  pen.fill();
  pen.restore();
}

function label(text, { x, y }) {
  pen.save();
  pen.translate(x, y);
  pen.scale(1 / PIXELS_PER_METRE, 1 / PIXELS_PER_METRE);
  pen.fillText(text, 0, 0);
  pen.restore();
}

function drawEntity({ kind, def, team, radius, health, max_health, pose }, { x, y }) {
  y -= pose.height;
  pen.fillStyle = TEAMS[team];
  fillDisc({ x, y }, radius);
  if (kind === scape.SCAPE_ENTITY_PROP) label(nameOf(def), { x, y: y + radius + 0.5 });
  if (!max_health) return;
  pen.fillRect(x - 0.5, y - radius - 0.3, health / max_health, 0.12);
  pen.fillStyle = 'black';
  fillDisc({ x: x + pose.facing.x * radius * 0.6, y: y + pose.facing.y * radius * 0.6 }, 0.1);
}

export function draw(time) {
  // The frame lies a part of a tick before the world's time.
  const behind = Math.min(Number(lib.scape_world_time(world) - time) / TICK, 1);
  const placeOf = ({ previous: { position: from }, pose: { position: to } }) =>
    ({ x: to.x + (from.x - to.x) * behind, y: to.y + (from.y - to.y) * behind });
  const views = readAll('scape_view', lib.scape_world_entities, scape.SCAPE_ENTITY_ANY);
  const player = placeOf(views[0]);

  pen.reset();
  pen.font = '13px sans-serif';
  pen.textAlign = 'center';
  pen.translate(Math.round(canvas.width / 2 - player.x * PIXELS_PER_METRE),
    Math.round(canvas.height / 2 - player.y * PIXELS_PER_METRE));
  pen.scale(PIXELS_PER_METRE, PIXELS_PER_METRE);

  const { width, cells } = readGrid();
  cells.forEach((cell, i) => {
    pen.fillStyle = GROUND[cell] ?? FLOOR;
    pen.fillRect(i % width, Math.floor(i / width), 1, 1);
  });

  pen.fillStyle = '#ff40334d';
  for (const { shape } of readAll('scape_strike', lib.scape_world_forecast, 1 << scape.SCAPE_TEAM_PLAYERS))
    fillShape(shape);
  pen.fillStyle = '#ffffff80';
  flashes = flashes.filter((shape) => time < shape.time + FLASH);
  flashes.forEach(fillShape);

  views.sort((a, b) => a.priority - b.priority || a.pose.position.y - b.pose.position.y);
  for (const view of views) drawEntity(view, placeOf(view));

  // A ring closes on the player as the beat comes.
  const { phase } = readOne('scape_position', lib.scape_world_position, time);
  const reach = 1.6 - 1.1 * phase;
  pen.fillStyle = `rgb(255 255 255 / ${phase})`;
  fillShape({ kind: scape.SCAPE_SHAPE_RING, origin: player, direction: { x: 1, y: 0 }, reach, width: 0.05 });
}
