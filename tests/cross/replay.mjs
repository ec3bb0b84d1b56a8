// Prints the last hash of a replay, with the bindings and soundscape.wasm in the current folder:
// node replay.mjs FILE
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const scape = await import(resolve('soundscape.mjs'));
const { instance } = await WebAssembly.instantiate(readFileSync('soundscape.wasm'));
const lib = instance.exports;
const { memory, malloc } = lib;
lib._initialize();

const make = (type) => malloc(scape.structs[type].size);
const error = make('scape_error');
function check(status) {
  if (status === scape.SCAPE_OK) return;
  throw new Error(scape.readText(memory, error + scape.structs.scape_error.fields.message.offset));
}

const file = readFileSync(process.argv[2]);
const [data, bytes, handle] = [malloc(file.length), make('scape_bytes'), malloc(4)];
new Uint8Array(memory.buffer).set(file, data);
scape.write(memory, 'scape_bytes', bytes, { data, size: file.length });
check(lib.scape_replay_open(bytes, 0, handle, error));

const [replay, info] = [scape.read(memory, 'Uint32', handle), make('scape_replay_info')];
check(lib.scape_replay_describe(replay, info, scape.structs.scape_replay_info.size, error));
check(lib.scape_replay_seek(replay, scape.read(memory, 'scape_replay_info', info).last_tick, error));
const hash = BigInt.asUintN(64, lib.scape_world_hash(lib.scape_replay_world(replay)));
console.log(hash.toString(16).padStart(16, '0'));
lib.scape_replay_destroy(replay);
