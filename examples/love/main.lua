-- One room, played to a metronome. Copy soundscape.lua from `make bindings` here, then: love .
local ffi = require("ffi")
local scape = require("soundscape")
local draw = require("draw")
local lib = scape.load()

local RATE = 48000
local err = ffi.new("scape_error")
local content, world, sync, metronome
local held, verdict = {}, ""

local function check(status)
    if status ~= scape.SCAPE_OK then error(ffi.string(err.message), 2) end
end

-- Calls a function that makes a handle.
local function create(type, make, argument)
    local made = ffi.new(type .. " *[1]")
    check(make(argument, made, err))
    return made[0]
end

local function now() return love.timer.getTime() * scape.SCAPE_SECOND end

-- A looping bar of clicks stands for the music. The world follows its playback position.
local function start_music()
    local position = ffi.new("scape_position")
    check(lib.scape_world_position(world, 0, position, ffi.sizeof(position), err))
    local beat = tonumber(lib.scape_time_to_frames(position.beat_length, RATE))
    local bar = love.sound.newSoundData(4 * beat, RATE, 16, 1)
    for frame = 0, 4 * beat - 1 do
        local seconds, pitch = frame % beat / RATE, frame < beat and 1320 or 880
        bar:setSample(frame, math.sin(2 * math.pi * pitch * seconds) * math.exp(-60 * seconds) / 2)
    end
    metronome = love.audio.newSource(bar)
    metronome:setLooping(true)
    metronome:play()

    local desc = ffi.new("scape_sync_desc")
    lib.scape_sync_desc_init(desc, ffi.sizeof(desc))
    desc.rate, desc.wrap_frames = RATE, 4 * beat
    sync = create("scape_sync", lib.scape_sync_create, desc)
end

function love.load()
    content = create("scape_content", lib.scape_content_load_stock, nil)
    local desc = ffi.new("scape_world_desc")
    lib.scape_world_desc_init(desc, ffi.sizeof(desc))
    desc.content, desc.seed, desc.scene = content, os.time(), scape.SCAPE_SCENE_ROOM
    desc.subject = lib.scape_content_find(content, scape.SCAPE_KIND_ROOM, "clearing")
    world = create("scape_world", lib.scape_world_create, desc)
    check(lib.scape_world_record(world, 0, err))
    start_music()
end

local function press(button)
    check(lib.scape_world_press(world, 0, button, lib.scape_sync_press_time(sync, now()), err))
end

function love.mousepressed(_, _, button)
    press(button == 1 and scape.SCAPE_BUTTON_MELEE or scape.SCAPE_BUTTON_RANGED)
end

function love.keypressed(_, key)
    held[key] = 1
    if key == "space" then press(scape.SCAPE_BUTTON_DASH) end
    if key == "e" then press(scape.SCAPE_BUTTON_INTERACT) end
    if key == "r" then love.event.quit("restart") end
end

function love.keyreleased(_, key) held[key] = nil end

local function react(event)
    if event.kind == scape.SCAPE_EVENT_STRIKE then draw.flash(event) end
    if event.kind == scape.SCAPE_EVENT_PRESS then
        local is_on_beat = bit.band(event.flags, scape.SCAPE_EVENT_ON_BEAT) ~= 0
        verdict = ("%s (%+d ms)"):format(is_on_beat and "On the beat" or "Off the beat",
            tonumber(event.when) / 1000)
    elseif event.kind == scape.SCAPE_EVENT_RUN_ENDED then
        verdict = event.detail == scape.SCAPE_OUTCOME_WON and "Cleared!" or "You fell."
    end
end

local sticks, event = ffi.new("scape_sticks"), ffi.new("scape_event")

function love.update()
    -- The camera follows the player, so the aim is from the middle of the window.
    sticks.move = { (held.d or 0) - (held.a or 0), (held.s or 0) - (held.w or 0) }
    local width, height = love.graphics.getDimensions()
    sticks.aim = { love.mouse.getX() - width / 2, love.mouse.getY() - height / 2 }
    check(lib.scape_world_steer(world, 0, sticks, err))

    check(lib.scape_sync_poll(sync, now(), metronome:tell("samples"), err))
    local heard = lib.scape_sync_advance(sync, now())
    while lib.scape_world_time(world) < heard do
        check(lib.scape_world_tick(world, err))
        while lib.scape_world_next_event(world, event, ffi.sizeof(event)) == 1 do react(event) end
    end
end

function love.draw()
    draw.world(lib, world, lib.scape_sync_display_time(sync))
    love.graphics.setColor(1, 1, 1)
    love.graphics.print("WASD moves, space dashes, R restarts. Click on the beat.\n" .. verdict, 12, 12)
end

-- Leaves last.replay in LÖVE's save folder, for `soundscape replay`.
function love.quit()
    local size = ffi.new("size_t[1]")
    check(lib.scape_world_write_replay(world, nil, 0, size, err))
    local bytes = ffi.new("char[?]", size[0])
    check(lib.scape_world_write_replay(world, bytes, size[0], size, err))
    assert(love.filesystem.write("last.replay", ffi.string(bytes, size[0])))
    print("hash " .. bit.tohex(lib.scape_world_hash(world)))

    lib.scape_sync_destroy(sync)
    lib.scape_world_destroy(world)
    lib.scape_content_destroy(content)
end
