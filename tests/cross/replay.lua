-- Prints the last hash of a replay: luajit replay.lua FILE
local ffi = require("ffi")
local scape = require("soundscape")
local lib = scape.load()

local err = ffi.new("scape_error")
local function check(status)
    if status ~= scape.SCAPE_OK then error(ffi.string(err.message), 2) end
end

local data = assert(io.open(arg[1], "rb")):read("*a")
local replay, info = ffi.new("scape_replay *[1]"), ffi.new("scape_replay_info")
check(lib.scape_replay_open(ffi.new("scape_bytes", data, #data), nil, replay, err))
check(lib.scape_replay_describe(replay[0], info, ffi.sizeof(info), err))
check(lib.scape_replay_seek(replay[0], info.last_tick, err))
print(bit.tohex(lib.scape_world_hash(lib.scape_replay_world(replay[0]))))
lib.scape_replay_destroy(replay[0])
