#include "combat/sweeps.h"

#include "combat/actions.h"
#include "combat/hazards.h"

/* A graze shallower than half of this many metres may go unnoticed. */
#define LEAST_ADVANCE 0.004f
#define MOST_ADVANCES 1024
/* A touch is found to within this, about a microsecond. */
#define PRECISION (SCAPE_BEAT >> 19)

static vec2 stride_of(const scape_world *world, uint32_t row)
{
    if (world->bodies.flags[row] & BODY_HOSTED)
        return vec_scale(world->actors[row].hosted_velocity, world->tick_seconds);
    return vec_sub(position_at(world, row), (vec2){world->previous_x[row], world->previous_y[row]});
}

static moving_disc disc_of(const scape_world *world, uint32_t row)
{
    return (moving_disc){
        position_at(world, row), stride_of(world, row), world->bodies.radius[row], row, {0, 0}};
}

vec2 scape_place_at(const scape_world *world, uint32_t row, scape_beat beat)
{
    moving_disc disc = disc_of(world, row);
    return disc_at(world, &disc, beat);
}

scape_shape scape_shape_in_tick(const scape_world *world, const hazard *hazard, scape_beat beat)
{
    scape_shape shape = scape_hazard_shape(world, hazard, beat);
    uint32_t source =
        hazard->flags & HAZARD_FOLLOWS ? actor_row(world, hazard->cause.source) : NO_ROW;
    if (source == NO_ROW) return shape;
    if (rides_a_dash(hazard)) {
        /* A dash may take up only part of the tick. */
        float share = share_of_span(beat, MAX(hazard->strikes, world->tick_starts.beat),
                                    MIN(hazard->ends, world->state.beat));
        shape.origin =
            vec_step(shape.origin, vec_sub(position_at(world, source), hazard->from), share);
    } else {
        shape.origin =
            vec_add(shape.origin, vec_sub(scape_place_at(world, source, beat), hazard->from));
    }
    return shape;
}

rough_bounds scape_rough_bounds_of(const scape_world *world, const hazard *hazard)
{
    const scape_shape *shape = &hazard->shape;
    rough_bounds bounds = {shape->origin,
                           shape->reach + shape->width + 2 * vec_length(hazard->arm)};
    if (!(hazard->flags & HAZARD_FOLLOWS)) {
        bounds.reach += vec_length(hazard->travel);
        return bounds;
    }
    uint32_t source = actor_row(world, hazard->cause.source);
    if (source != NO_ROW)
        bounds.reach += vec_length(vec_sub(position_at(world, source), hazard->from)) +
                        vec_length(stride_of(world, source));
    return bounds;
}

/* Heights are those of the tick's end, so a level hazard that is over or under a body stays so. */
static float gap_in_height(const scape_world *world, const hazard *hazard, const scape_shape *shape,
                           const moving_disc *disc, vec2 place)
{
    band span = band_of_hazard(hazard);
    uint32_t source =
        hazard->flags & HAZARD_FOLLOWS ? actor_row(world, hazard->cause.source) : NO_ROW;
    if (source != NO_ROW) {
        struct hazard carried = *hazard;
        scape_follow_source(world, &carried);
        span = band_of_hazard(&carried);
    }
    band body = disc->passes;
    if (disc->body != NO_BODY)
        body = fills_its_floor(hazard) ? column_of(world, &world->actors[disc->body])
                                       : band_of_body(world, disc->body);
    if (hazard->slope == 0) return gap_between(span, body) < 0 ? -FLT_MAX : FLT_MAX;
    return scape_gap_to_tilted(span, hazard->slope, shape, place, disc->radius, body);
}

static float gap_to(const scape_world *world, const hazard *hazard, const scape_shape *shape,
                    const moving_disc *disc, scape_beat beat)
{
    vec2 place = disc_at(world, disc, beat);
    float gap = scape_shape_distance(shape, &place) - disc->radius;
    if (!world->state.is_uneven && hazard->height == 0 && hazard->level.floor == 0) return gap;
    float up_or_down = gap_in_height(world, hazard, shape, disc, place);
    return MAX(gap, up_or_down);
}

bool scape_touches(const scape_world *world, const hazard *hazard, const scape_shape *shape,
                   uint32_t row, scape_beat beat)
{
    moving_disc disc = disc_of(world, row);
    return gap_to(world, hazard, shape, &disc, beat) <= 0;
}

/* The furthest that any of a team has gone in this tick. */
static float longest_stride(scape_world *world, uint32_t team)
{
    float *known = &world->scratch.longest_strides[team == SCAPE_TEAM_PLAYERS];
    if (*known >= 0) return *known;
    bool has_only_players = team == SCAPE_TEAM_PLAYERS && world->state.team_sizes[team] == 0;
    uint32_t count = count_of(world, has_only_players ? POOL_PLAYERS : POOL_ACTORS);
    float longest = 0;
    for (uint32_t row = 0; row < count; row++) {
        vec2 stride = stride_of(world, row);
        longest = MAX(longest, vec_dot(stride, stride));
    }
    return *known = sqrtf(longest);
}

static float radians_spun(const hazard *hazard, scape_beat span)
{
    return abs_real(hazard->spin) * (float)((double)span / (double)SCAPE_BEAT) * RADIANS_A_DEGREE;
}

uint32_t *scape_select_near(scape_world *world, const hazard *hazard, scape_beat until,
                            uint32_t *count)
{
    uint32_t team = foes_of(&hazard->cause);
    scape_shape last = scape_shape_in_tick(world, hazard, until);
    float margin = longest_stride(world, team) + LEAST_ADVANCE;
    if (until > world->now && (!vec_is_zero(hazard->travel) || (hazard->flags & HAZARD_FOLLOWS)))
        margin += vec_distance(last.origin, scape_shape_in_tick(world, hazard, world->now).origin);
    if (!vec_is_zero(hazard->arm))
        margin += MIN(radians_spun(hazard, until - world->now), 2) * 2 * vec_length(hazard->arm);

    scape_shape bounds = circle_at(last.origin, last.reach + margin);
    if (last.kind == SCAPE_SHAPE_BOX && hazard->spin != 0) {
        bounds.reach += last.width / 2;
    } else if (last.kind == SCAPE_SHAPE_BOX) {
        bounds = last;
        bounds.origin = vec_step(last.origin, last.direction, -margin);
        bounds.reach += 2 * margin;
        bounds.width += 2 * margin;
    }
    return scape_select(world, &bounds, team, &hazard->cause, count);
}

/* The most by which the gap between a hazard and a body can change over a span. */
static float most_closing(const scape_world *world, const hazard *hazard, const moving_disc *disc,
                          const scape_shape *first, scape_beat from, scape_beat until)
{
    scape_shape last = scape_shape_in_tick(world, hazard, until);
    vec2 before = vec_sub(disc_at(world, disc, from), first->origin);
    vec2 after = vec_sub(disc_at(world, disc, until), last.origin);
    float closing = vec_distance(before, after) + last.reach - first->reach;
    if (hazard->spin == 0) return closing;
    /* An orbit's arc is longer than the chord that is counted above, which may also have hidden as
     * much of the body's own way. */
    float lever = vec_is_zero(hazard->arm) ? MAX(vec_length(before), vec_length(after))
                                           : 2 * vec_length(hazard->arm);
    return closing + radians_spun(hazard, until - from) * lever;
}

/* Conservative advancement: a gap cannot close faster than its bound, so time can skip ahead by
 * as long as closing it would take. Once a skip ends in a touch, bisection finds where it began. */
scape_beat scape_first_touch_of_disc(const scape_world *world, const hazard *hazard,
                                     const moving_disc *disc, scape_beat from, scape_beat until)
{
    scape_shape shape = scape_shape_in_tick(world, hazard, from);
    float gap = gap_to(world, hazard, &shape, disc, from);
    if (gap <= 0) return from;
    float closing = most_closing(world, hazard, disc, &shape, from, until);
    if (gap > closing + LEAST_ADVANCE || closing <= 0) return NEVER;

    float least = MAX(LEAST_ADVANCE, closing / MOST_ADVANCES);
    scape_beat apart = from;
    scape_beat beat = from;
    while (gap > 0) {
        if (beat == until) return NEVER;
        apart = beat;
        double share = MIN(MAX(gap, least) / closing, 1);
        beat = MIN(beat + 1 + (scape_beat)(share * (double)(until - from)), until);
        shape = scape_shape_in_tick(world, hazard, beat);
        gap = gap_to(world, hazard, &shape, disc, beat);
    }
    while (beat - apart > PRECISION) {
        scape_beat middle = apart + (beat - apart) / 2;
        shape = scape_shape_in_tick(world, hazard, middle);
        if (gap_to(world, hazard, &shape, disc, middle) <= 0)
            beat = middle;
        else
            apart = middle;
    }
    return beat;
}

scape_beat scape_first_touch(const scape_world *world, const hazard *hazard, uint32_t row,
                             scape_beat from, scape_beat until)
{
    moving_disc disc = disc_of(world, row);
    return scape_first_touch_of_disc(world, hazard, &disc, from, until);
}
