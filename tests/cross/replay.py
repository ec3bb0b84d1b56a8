"""Prints the last hash of a replay: python3 replay.py FILE"""

import sys
from pathlib import Path

import soundscape as scape

ffi, lib = scape.ffi, scape.load("libsoundscape.so")
error = ffi.new("scape_error *")


def check(status: int) -> None:
    if status != scape.SCAPE_OK:
        sys.exit(ffi.string(error.message).decode())


data = ffi.from_buffer(Path(sys.argv[1]).read_bytes())
replay, info = ffi.new("scape_replay **"), ffi.new("scape_replay_info *")
check(lib.scape_replay_open(ffi.new("scape_bytes *", (data, len(data))), ffi.NULL, replay, error))
check(lib.scape_replay_describe(replay[0], info, ffi.sizeof(info[0]), error))
check(lib.scape_replay_seek(replay[0], info.last_tick, error))
print(f"{lib.scape_world_hash(lib.scape_replay_world(replay[0])):016x}")
lib.scape_replay_destroy(replay[0])
