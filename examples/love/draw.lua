-- Draws a world as plain shapes, in metres, from its readers alone.
local ffi = require("ffi")
local scape = require("soundscape")
local paint = love.graphics

local PIXELS_PER_METRE, CAPACITY, TICK, FLASH = 32, 1024, scape.SCAPE_SECOND / 60, 120000
local GROUND = {
    [scape.SCAPE_CELL_WALL] = { 0.05, 0.08, 0.07 },
    [scape.SCAPE_CELL_COVER] = { 0.36, 0.31, 0.22 },
    [scape.SCAPE_CELL_PIT] = { 0.05, 0.13, 0.25 },
}
local FLOOR = { 0.16, 0.25, 0.19 }
local TEAMS = { [0] = { 0.95, 0.45, 0.35 }, { 0.45, 0.85, 1 }, { 0.95, 0.85, 0.4 } }

local views, strikes = ffi.new("scape_view[?]", CAPACITY), ffi.new("scape_strike[?]", CAPACITY)
local grid, count, position = ffi.new("scape_grid"), ffi.new("uint32_t[1]"), ffi.new("scape_position")
local flashes = {}

local function draw_shape(shape)
    paint.push()
    paint.translate(shape.origin.x, shape.origin.y)
    paint.rotate(math.atan2(shape.direction.y, shape.direction.x))
    local half = shape.kind == scape.SCAPE_SHAPE_CONE and math.rad(shape.degrees / 2) or math.pi
    if shape.kind == scape.SCAPE_SHAPE_BOX then
        paint.rectangle("fill", 0, -shape.width / 2, shape.reach, shape.width)
    elseif shape.kind == scape.SCAPE_SHAPE_RING then
        paint.setLineWidth(shape.width)
        paint.circle("line", 0, 0, shape.reach - shape.width / 2, 48)
    else
        paint.arc("fill", 0, 0, shape.reach, -half, half, 48)
    end
    paint.pop()
end

-- `behind` is how far the frame lies before the last tick's end, in ticks.
local function place_of(view, behind)
    local from, to = view.previous.position, view.pose.position
    return to.x + (from.x - to.x) * behind, to.y + (from.y - to.y) * behind
end

local function draw_entity(view, behind)
    local x, y = place_of(view, behind)
    y = y - view.pose.height
    paint.setColor(TEAMS[view.team])
    paint.circle("fill", x, y, view.radius, 24)
    if view.max_health == 0 then return end
    paint.rectangle("fill", x - 0.5, y - view.radius - 0.3, view.health / view.max_health, 0.12)
    paint.setColor(0, 0, 0)
    local facing = view.pose.facing
    paint.circle("fill", x + facing.x * view.radius * 0.6, y + facing.y * view.radius * 0.6, 0.1, 12)
end

local function draw_strikes(lib, world, time)
    lib.scape_world_forecast(world, 2 ^ scape.SCAPE_TEAM_PLAYERS, strikes, CAPACITY,
        ffi.sizeof("scape_strike"), count, nil)
    paint.setColor(1, 0.25, 0.2, 0.3)
    for i = 0, math.min(count[0], CAPACITY) - 1 do draw_shape(strikes[i].shape) end
    while flashes[1] and flashes[1].ends < time do table.remove(flashes, 1) end
    paint.setColor(1, 1, 1, 0.5)
    for _, flash in ipairs(flashes) do draw_shape(flash.shape) end
end

local draw = {}

function draw.flash(event)
    local values = event.values
    local shape = ffi.new("scape_shape", event.detail, event.point, { values[0], values[1] },
        values[2], values[3], values[4])
    table.insert(flashes, { shape = shape, ends = event.time + FLASH })
end

function draw.world(lib, world, time)
    local behind = tonumber(lib.scape_world_time(world) - time) / TICK
    lib.scape_world_entity(world, 1, views, ffi.sizeof("scape_view"), nil)
    local x, y = place_of(views[0], behind)
    paint.clear(GROUND[scape.SCAPE_CELL_WALL])
    paint.push()
    paint.translate(paint.getWidth() / 2, paint.getHeight() / 2)
    paint.scale(PIXELS_PER_METRE)
    paint.translate(-x, -y)
    paint.setLineStyle("rough")

    lib.scape_world_grid(world, grid, nil)
    for cell = 0, grid.width * grid.height - 1 do
        paint.setColor(GROUND[grid.cells[cell]] or FLOOR)
        paint.rectangle("fill", cell % grid.width, math.floor(cell / grid.width), 1, 1)
    end
    draw_strikes(lib, world, time)

    lib.scape_world_entities(world, scape.SCAPE_ENTITY_ANY, views, CAPACITY,
        ffi.sizeof("scape_view"), count, nil)
    local seen = math.min(count[0], CAPACITY)
    lib.scape_sort_for_drawing(views, seen, ffi.sizeof("scape_view"))
    for i = 0, seen - 1 do draw_entity(views[i], behind) end

    -- A ring closes on the player as the beat comes.
    lib.scape_world_position(world, time, position, ffi.sizeof(position), nil)
    paint.setColor(1, 1, 1, position.phase)
    paint.setLineWidth(0.05)
    paint.circle("line", x, y, 1.6 - 1.1 * position.phase, 48)
    paint.pop()
end

return draw
