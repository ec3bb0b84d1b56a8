// Plays the page with real key and mouse events, and leaves its replay and a picture.
import assert from 'node:assert';
import { writeFileSync } from 'node:fs';
import { withPage } from '../../tools/browser.mjs';

// These run in the page.
async function player() {
  const { lib, readOne } = await import('./world.mjs');
  return readOne('scape_view', lib.scape_world_entity, 1).pose.position;
}

async function nextBeat() {
  const { lib, world } = await import('./world.mjs');
  const beat = lib.scape_world_next_reward(world, lib.scape_world_time(world) + 100000n);
  while (lib.scape_world_time(world) < beat - 30000n) await new Promise(requestAnimationFrame);
}

async function ending() {
  const { lib, world, writeReplay } = await import('./world.mjs');
  const pixel = document.querySelector('canvas').getContext('2d').getImageData(478, 300, 1, 1);
  const hash = BigInt.asUintN(64, lib.scape_world_hash(world)).toString(16).padStart(16, '0');
  return { hash, replay: [...writeReplay()], blue: pixel.data[2] };
}

await withPage('index.html', async ({ send, evaluate }) => {
  async function click() {
    for (const type of ['mouseMoved', 'mousePressed', 'mouseReleased'])
      await send('Input.dispatchMouseEvent', { type, x: 700, y: 300, button: 'left', clickCount: 1 });
  }
  await evaluate(async () => void await import('./game.mjs'));
  const start = await evaluate(player);
  await click();
  await send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyD' });
  await evaluate(nextBeat);
  await evaluate(nextBeat);
  await send('Input.dispatchKeyEvent', { type: 'keyUp', code: 'KeyD' });
  assert((await evaluate(player)).x > start.x + 0.5, 'D does not walk east');
  for (let beat = 0; beat < 4; beat++) {
    await evaluate(nextBeat);
    await click();
  }

  writeFileSync('screenshot.png', (await send('Page.captureScreenshot')).data, 'base64');
  const { hash, replay, blue } = await evaluate(ending);
  assert.equal(blue, 255, 'the player is not drawn in the middle');
  writeFileSync('game.replay', Buffer.from(replay));
  console.log(`hash ${hash}`);
});
