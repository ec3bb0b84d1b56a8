/* soundscape/warnings.h: which figures make up each strike's warning. */
#include "host/strips.h"
#include "world/world.h"

/* Metres. A longer box fills from its middle, so that all of it shows the time. */
#define LONG_BOX 10.0f
/* A line of fire is drawn no further ahead than this. */
#define LONGEST_FLIGHT (60 * SCAPE_SECOND)

enum { PIECES_OF_CURVE = 16 };

static scape_shape filled_to(scape_shape shape, float share)
{
    if (shape.kind == SCAPE_SHAPE_RING) {
        shape.width = MIN(shape.width, shape.reach);
        shape.reach -= shape.width * (1 - share) / 2;
        shape.width *= share;
    } else if (shape.kind == SCAPE_SHAPE_BOX && shape.reach > LONG_BOX) {
        shape.width *= share;
    } else {
        shape.reach *= share;
    }
    return shape;
}

/* All that a growing shape has still to pass over. */
static scape_shape grown(scape_shape shape, float full_reach)
{
    float hole = shape.reach - shape.width;
    shape.reach = full_reach;
    if (shape.kind != SCAPE_SHAPE_RING) return shape;
    if (hole > 0)
        shape.width = MAX(full_reach - hole, 0);
    else
        shape.kind = SCAPE_SHAPE_CIRCLE;
    return shape;
}

static float progress_of(const scape_strike *strike, scape_time time)
{
    if (time >= strike->strikes || strike->flags & SCAPE_STRIKE_ACTIVE) return 1;
    if (time <= strike->shown) return 0;
    return (float)(((double)time - (double)strike->shown) /
                   ((double)strike->strikes - (double)strike->shown));
}

static void trace_hazard(strip *area, strip *fill, scape_world *world, const scape_strike *strike,
                         scape_time time)
{
    scape_shape now;
    scape_strike_shape_at(strike, time, &now);
    scape_shape threatened = strike->growth > 0 ? grown(now, strike->full_reach) : now;
    shadows walls = {strike->flags & SCAPE_STRIKE_STOPS_AT_WALLS ? world : NULL, strike->eye};
    scape_trace_shape(area, &threatened, walls);
    float progress = progress_of(strike, time);
    if (progress >= 1 && strike->growth <= 0) {
        *fill = *area;
        return;
    }
    scape_shape filled = progress < 1 ? filled_to(threatened, progress) : now;
    scape_trace_shape(fill, &filled, walls);
}

static void trace_arrow(strip *area, strip *fill, const scape_strike *strike, scape_time time)
{
    scape_shape way = strike->shape;
    scape_trace_shape(area, &way, (shadows){0});
    way.reach *= progress_of(strike, time);
    scape_trace_arrow(fill, &way);
}

/* When a flight from `from` ends, at a wall or by itself. */
static scape_time flight_ends(scape_world *world, const scape_strike *flying, scape_time from)
{
    scape_time until = CLAMP(flying->ends, from, from + LONGEST_FLIGHT);
    int pieces = flying->flags & SCAPE_STRIKE_CURVED ? PIECES_OF_CURVE : 1;
    scape_time length = ceil_div(until - from, pieces);
    for (scape_time time = from; time < until; time += length) {
        scape_time next = MIN(time + length, until);
        scape_shape first, last;
        scape_strike_shape_at(flying, time, &first);
        scape_strike_shape_at(flying, next, &last);
        float share = scape_share_before_wall(world, first.origin, last.origin, first.reach);
        if (share < 1) return time + (scape_time)((double)share * (double)(next - time));
    }
    return until;
}

/* As the flight of a shot that takes a second to go down the line. */
static void trace_aim(strip *area, strip *fill, scape_world *world, const scape_strike *strike,
                      scape_time time)
{
    const scape_shape *line = &strike->shape;
    scape_strike shot = {.shape = {.kind = SCAPE_SHAPE_CIRCLE,
                                   .origin = line->origin,
                                   .direction = line->direction,
                                   .reach = line->width / 2},
                         .velocity = vec_scale(line->direction, line->reach),
                         .ends = SCAPE_SECOND};
    scape_time ends = flight_ends(world, &shot, 0);
    scape_trace_flight(area, &shot, 0, ends);
    scape_trace_flight(fill, &shot, 0, (scape_time)(progress_of(strike, time) * (float)ends));
}

static void trace_projectile(strip *area, strip *fill, scape_world *world,
                             const scape_strike *strike, scape_time time)
{
    scape_time from = MIN(MAX(time, strike->strikes), TIME_LIMIT);
    scape_trace_flight(area, strike, from, flight_ends(world, strike, from));
    scape_trace_flight(fill, strike, from, from);
    if (strike->flags & SCAPE_STRIKE_LATER && time < strike->strikes) fill->count = 0;
}

scape_status scape_strike_warning(scape_world *world, const scape_strike *strike, scape_time time,
                                  scape_vec2 *points, uint32_t capacity, scape_warning *warning,
                                  size_t size, scape_error *error)
{
    REQUIRE(strike, error);
    TRY(scape_check_shape(&strike->shape, error));
    TRY(scape_check_range("time", time, -TIME_LIMIT, TIME_LIMIT, error));
    if (strike->flags & SCAPE_STRIKE_THROUGH_WALLS) world = NULL;
    strip area, fill;
    if (strike->flags & SCAPE_STRIKE_PROJECTILE)
        trace_projectile(&area, &fill, world, strike, time);
    else if (strike->flags & SCAPE_STRIKE_AIM)
        trace_aim(&area, &fill, world, strike, time);
    else if (strike->flags & SCAPE_STRIKE_ARROW)
        trace_arrow(&area, &fill, strike, time);
    else
        trace_hazard(&area, &fill, world, strike, time);
    return scape_write_warning(&area, &fill, progress_of(strike, time), points, capacity, warning,
                               size, error);
}

scape_status scape_shape_warning(const scape_shape *shape, float progress, scape_vec2 *points,
                                 uint32_t capacity, scape_warning *warning, size_t size,
                                 scape_error *error)
{
    REQUIRE(shape, error);
    TRY(scape_check_shape(shape, error));
    if (!(progress >= 0 && progress <= 1))
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "progress must be from 0 to 1");
    scape_shape whole = *shape;
    whole.direction = vec_unit_or(shape->direction, (vec2){1, 0});
    scape_shape filled = filled_to(whole, progress);
    strip area, fill;
    scape_trace_shape(&area, &whole, (shadows){0});
    scape_trace_shape(&fill, &filled, (shadows){0});
    return scape_write_warning(&area, &fill, progress, points, capacity, warning, size, error);
}
