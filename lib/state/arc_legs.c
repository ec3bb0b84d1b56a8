#include "state/arc_legs.h"

#include "space/arcs.h"

_Static_assert(offsetof(path, range) == 3 * sizeof(float), "an arc's four are loaded as lanes");

/* What is left of the tick. */
typedef struct tick_span {
    float beats, seconds;
    scape_beat ends;
} tick_span;

static inline void store_where(int_lanes mask, float *to, lanes values)
{
    lanes_store(to, lanes_choose(mask, values, lanes_load(to)));
}

/* Of the four rows from `first`, tries those with a bit in `wanted`, and returns the bits of those
 * that it aimed. It leaves any that does more, turns too fast or runs out of range. */
static ALWAYS_INLINE uint32_t aim_four_arcs(scape_world *world, uint32_t first, uint32_t wanted,
                                            tick_span span)
{
    const uint32_t more = SHOT_IS_INTRICATE | SHOT_HOMES | SHOT_IS_NEW | SHOT_CLIMBS;
    int_lanes teams = ints_load(world->flights.teams + first);
    wanted &= mask_bits(ints_and_not(ints_are_zero(ints_and(teams, ints_all(more))),
                                     ints_are_zero(ints_and(teams, ints_all(SHOT_HAS_PATH)))));
    if (!wanted) return 0;
    path *ways[LANES];
    uint32_t changing = 0;
    UNROLLED
    for (uint32_t lane = 0; lane < LANES; lane++) {
        ways[lane] = &world->paths[wanted >> lane & 1 ? world->shot_paths[first + lane] : 0];
        changing |= (uint32_t)(ways[lane]->next <= span.ends) << lane;
    }
    lane_square before =
        transposed(lanes_load(&ways[0]->heading.x), lanes_load(&ways[1]->heading.x),
                   lanes_load(&ways[2]->heading.x), lanes_load(&ways[3]->heading.x));
    lanes degrees = lanes_mul(lanes_of(ways[0]->spin, ways[1]->spin, ways[2]->spin, ways[3]->spin),
                              lanes_all(span.beats));
    lanes gained = lanes_mul(lanes_of(ways[0]->acceleration, ways[1]->acceleration,
                                      ways[2]->acceleration, ways[3]->acceleration),
                             lanes_all(span.beats));
    arc_lanes arcs = {before.a, before.b, before.c, before.d};
    step_lanes steps = follow_arcs(&arcs, degrees, gained, span.seconds);
    int_lanes done =
        ints_and(mask_of(wanted & ~changing),
                 ints_and(lanes_less(lanes_all(0), arcs.range),
                          lanes_less(lanes_abs(degrees), lanes_all(MOST_ARC_DEGREES))));
    store_where(done, world->flights.step_x + first, steps.x);
    store_where(done, world->flights.step_y + first, steps.y);
    store_where(done, world->shot_life + first, lanes_all(OUTLIVES_TICK));

    lane_square after = transposed(arcs.x, arcs.y, arcs.speed, arcs.range);
    const lanes each[LANES] = {after.a, after.b, after.c, after.d};
    uint32_t aimed = mask_bits(done);
    UNROLLED
    for (uint32_t lane = 0; lane < LANES; lane++)
        if (aimed >> lane & 1) lanes_store(&ways[lane]->heading.x, each[lane]);
    return aimed;
}

uint32_t scape_aim_plain_shots(scape_world *world, uint32_t *others)
{
    const int_lanes unusual = ints_all(SHOT_HOMES | SHOT_IS_NEW | SHOT_HAS_PATH | SHOT_CLIMBS);
    const tick_span span = {in_real_beats(world->state.beat - world->now),
                            (float)(world->state.time - world->now_time) * 1e-6f,
                            world->state.beat};
    const shot_arrays flights = world->flights;
    uint32_t listed = 0;
    for (uint32_t row = 0, count = count_of(world, POOL_SHOTS); row < count; row += LANES) {
        int_lanes teams = ints_load(flights.teams + row);
        int_lanes is_ending = lanes_less(lanes_load(world->shot_life + row), lanes_all(1 + TINY));
        uint32_t flying_on = mask_bits(ints_and_not(ints_are_zero(ints_and(teams, unusual)),
                                                    ints_or(is_ending, ints_are_zero(teams))));
        uint32_t left = ~flying_on & live_bits(count - row);
        if (left) left &= ~aim_four_arcs(world, row, left, span);
        listed += list_lanes(others + listed, row, left);
    }
    return listed;
}
