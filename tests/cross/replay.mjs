// Prints the last hash of a replay, with it, the bindings and soundscape.wasm in the current folder:
// node replay.mjs FILE [--browser]
import { readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { withPage } from '../../tools/browser.mjs';

// Also runs in a page, where there is no `read`.
async function lastHash(bindings, path, read) {
  read ??= async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());
  const scape = await import(bindings);
  const { instance } = await WebAssembly.instantiate(await read('soundscape.wasm'));
  const lib = instance.exports;
  const { memory, malloc } = lib;
  lib._initialize();

  const make = (type) => malloc(scape.structs[type].size);
  const error = make('scape_error');
  function check(status) {
    if (status === scape.SCAPE_OK) return;
    throw new Error(scape.readText(memory, error + scape.structs.scape_error.fields.message.offset));
  }

  const file = await read(path);
  const [data, bytes, handle] = [malloc(file.length), make('scape_bytes'), malloc(4)];
  new Uint8Array(memory.buffer).set(file, data);
  scape.write(memory, 'scape_bytes', bytes, { data, size: file.length });
  check(lib.scape_replay_open(bytes, 0, handle, error));

  const [replay, info] = [scape.read(memory, 'Uint32', handle), make('scape_replay_info')];
  check(lib.scape_replay_describe(replay, info, scape.structs.scape_replay_info.size, error));
  check(lib.scape_replay_seek(replay, scape.read(memory, 'scape_replay_info', info).last_tick, error));
  const hash = BigInt.asUintN(64, lib.scape_world_hash(lib.scape_replay_world(replay)));
  lib.scape_replay_destroy(replay);
  return hash.toString(16).padStart(16, '0');
}

const [path, place] = process.argv.slice(2);
if (place === '--browser') {
  await writeFile('blank.html', '');
  await withPage('blank.html', async ({ evaluate }) =>
    console.log(await evaluate(lastHash, './soundscape.mjs', path)));
} else {
  console.log(await lastHash(resolve('soundscape.mjs'), path, readFile));
}
