-- The Lua side of race.sh.
local ffi = require("ffi")
local scape = require("soundscape")
local lib = scape.load()

local ENTITIES, TICKS, EVENTS = 1000, 600, 4096
local err = ffi.new("scape_error")
local function check(status)
    if status ~= scape.SCAPE_OK then error(ffi.string(err.message), 2) end
end

local content, made = ffi.new("scape_content *[1]"), ffi.new("scape_world *[1]")
check(lib.scape_content_load_stock(nil, content, err))
local save, desc = io.read("*a"), ffi.new("scape_load_desc")
lib.scape_load_desc_init(desc, ffi.sizeof(desc))
desc.content = content[0]
check(lib.scape_world_load(desc, ffi.new("scape_bytes", save, #save), made, err))
local world, count = made[0], ffi.new("uint32_t[1]")

local views, events = ffi.new("scape_view[?]", ENTITIES), ffi.new("scape_event[?]", EVENTS)
local view_size, event_size = ffi.sizeof("scape_view"), ffi.sizeof("scape_event")
local sum, start = 0, os.clock()
for _ = 1, TICKS do
    check(lib.scape_world_heal(world, 1, 100, err))
    check(lib.scape_world_tick(world, err))
    sum = sum + lib.scape_world_read_events(world, events, EVENTS, event_size)
    check(lib.scape_world_entities(world, scape.SCAPE_ENTITY_ANY, views, ENTITIES, view_size, count, err))
    for i = 0, ENTITIES - 1 do
        sum = sum + (views[i].pose.position.x + views[i].pose.position.y + views[i].health)
    end
end
local microseconds = (os.clock() - start) * 1e6 / TICKS
print(("%.1f %.0f %s"):format(microseconds, sum, bit.tohex(lib.scape_world_hash(world))))
