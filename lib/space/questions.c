/* Answers to questions about sight, routes and reach. */
#include "space/ground.h"

#define LOOK_AHEAD 6     /* nodes */
#define NEARLY_PAST 0.1f /* metres */

/* The value of an answer that waits for a pass with room in the cache. */
#define POSTPONED (-1.0f)
#define NOT_STRAIGHT (-1.0f)

static bool is_clear(const space *ground, const scape_question *asked, vec2 step)
{
    return scape_grid_sweep(&ground->grid, asked->from, step, asked->radius, asked->blocked_by) > 1;
}

/* Straight enough if the body gets to cover the goal, which may stand where it cannot fit. */
static bool is_straight(const space *ground, const scape_question *asked, float free_share)
{
    if (free_share > 1) return true;
    vec2 left = vec_scale(vec_sub(asked->to, asked->from), 1 - free_share);
    return free_share >= 0 && vec_dot(left, left) < asked->radius * asked->radius &&
           scape_grid_sweep(&ground->grid, vec_sub(asked->to, left), left, 0, asked->blocked_by) >
               1;
}

/* A node some way along the marked path to which the body can walk straight. */
static vec2 waypoint(const space *ground, const scape_question *asked, const layout *nodes,
                     const sheet *marks, int32_t start)
{
    const navigator *nav = &ground->nav;
    int32_t ahead[LOOK_AHEAD + 1] = {start};
    for (int i = 0; i < LOOK_AHEAD; i++) ahead[i + 1] = toward_goal(nav, marks, ahead[i]);

    /* The farthest with nothing in the box between, or else one that is just around a corner. */
    vec2 tried[LANES] = {node_point(nav, nodes, ahead[2]), node_point(nav, nodes, ahead[3]),
                         node_point(nav, nodes, ahead[4]),
                         node_point(nav, nodes, ahead[LOOK_AHEAD])};
    sweep_lanes discs = {.x = lanes_all(asked->from.x),
                         .y = lanes_all(asked->from.y),
                         .radius = lanes_all(asked->radius - SWEEP_SLACK)};
    discs.step_x = lanes_sub(lanes_of(tried[0].x, tried[1].x, tried[2].x, tried[3].x), discs.x);
    discs.step_y = lanes_sub(lanes_of(tried[0].y, tried[1].y, tried[2].y, tried[3].y), discs.y);
    int_lanes blockers =
        ints_and(sums_around(&ground->grid, &discs), ints_all(sum_mask(asked->blocked_by)));
    uint32_t clear = mask_bits(ints_are_zero(blockers));
    if (clear) return tried[highest_bit(clear)];
    if (is_clear(ground, asked, vec_sub(tried[0], asked->from))) return tried[0];

    /* A body already past its node slides on around the corner, rather than turn back. */
    vec2 here = node_point(nav, nodes, start);
    vec2 next = node_point(nav, nodes, ahead[1]);
    bool is_past = vec_dot(vec_sub(asked->from, here), vec_sub(next, here)) > -NEARLY_PAST;
    return is_past || is_clear(ground, asked, vec_sub(next, asked->from)) ? next : here;
}

static scape_answer route(space *ground, const scape_question *asked, float free_share)
{
    if (is_straight(ground, asked, free_share)) return (scape_answer){1, asked->to};
    navigator *nav = &ground->nav;
    layout nodes;
    if (!scape_nav_layout(nav, asked->radius, asked->blocked_by, &nodes))
        return (scape_answer){POSTPONED, asked->from};
    int32_t start = scape_nav_entry(nav, &nodes, asked->from);
    if (start == NO_NODE) start = scape_nav_nearest(nav, &nodes, asked->from, 0);
    if (start == NO_NODE) return (scape_answer){0, asked->from};

    uint32_t region = region_of(&nodes, start);
    int32_t wanted = node_under(nav, &nodes, asked->to);
    const sheet *marks;
    if (asked->kind == SCAPE_QUESTION_CHASE) {
        sheet *field = scape_nav_field(nav, &nodes, wanted, region);
        if (!field) return (scape_answer){POSTPONED, asked->from};
        scape_nav_spread(nav, &nodes, field, start);
        marks = field;
    } else {
        marks = scape_nav_search(nav, &nodes, start, wanted);
    }
    return (scape_answer){marks->arrives, waypoint(ground, asked, &nodes, marks, start)};
}

static float reach(space *ground, const scape_question *asked, float free_share)
{
    if (!scape_grid_fits(&ground->grid, asked->to, asked->radius, asked->blocked_by)) return 0;
    if (free_share > 1) return 1;
    layout nodes;
    if (!scape_nav_layout(&ground->nav, asked->radius, asked->blocked_by, &nodes)) return POSTPONED;
    int32_t start = scape_nav_entry(&ground->nav, &nodes, asked->from);
    int32_t end = scape_nav_entry(&ground->nav, &nodes, asked->to);
    return start != NO_NODE && end != NO_NODE && region_of(&nodes, start) == region_of(&nodes, end);
}

/* Every question starts with a sweep, and for most that is the whole answer. */
static inline void sweep_four(const tile_grid *grid, const scape_question *const asked[LANES],
                              scape_answer answers[LANES], float free_shares[LANES])
{
#define EACH(field) asked[0]->field, asked[1]->field, asked[2]->field, asked[3]->field
    sweep_lanes discs = {
        .x = lanes_of(EACH(from.x)), .y = lanes_of(EACH(from.y)), .radius = lanes_of(EACH(radius))};
    lanes to_x = lanes_of(EACH(to.x));
    lanes to_y = lanes_of(EACH(to.y));
    uint32_t blocked_by[LANES];
    ints_store(blocked_by, ints_of(EACH(blocked_by)));
#undef EACH
    discs.step_x = lanes_sub(to_x, discs.x);
    discs.step_y = lanes_sub(to_y, discs.y);
    lanes share = scape_grid_sweep_lanes(grid, &discs, blocked_by, 0xF);
    int_lanes arrives = lanes_less(lanes_all(1), share);
    float value[LANES], x[LANES], y[LANES];
    lanes_store(free_shares, share);
    lanes_store(value, lanes_min(share, lanes_all(1)));
    lanes_store(x, lanes_choose(arrives, to_x, lanes_add(discs.x, lanes_mul(discs.step_x, share))));
    lanes_store(y, lanes_choose(arrives, to_y, lanes_add(discs.y, lanes_mul(discs.step_y, share))));
    for (int i = 0; i < LANES; i++) answers[i] = (scape_answer){value[i], {x[i], y[i]}};
}

static scape_answer answer_beyond_sweep(space *ground, const scape_question *asked,
                                        float free_share)
{
    if (asked->kind == SCAPE_QUESTION_REACH)
        return (scape_answer){reach(ground, asked, free_share), asked->to};
    return route(ground, asked, free_share);
}

void scape_space_answer(space *ground, const scape_question *questions, scape_answer *answers,
                        uint32_t count)
{
    bool any_postponed = false;
    ground->nav.pass++;
    for (uint32_t first = 0; first < count; first += LANES) {
        const scape_question *asked[LANES];
        for (uint32_t i = 0; i < LANES; i++) asked[i] = &questions[MIN(first + i, count - 1)];
        scape_answer swept[LANES];
        float free_shares[LANES];
        sweep_four(&ground->grid, asked, swept, free_shares);
        for (uint32_t i = 0; i < MIN(count - first, LANES); i++) {
            answers[first + i] = asked[i]->kind == SCAPE_QUESTION_SWEEP
                                     ? swept[i]
                                     : answer_beyond_sweep(ground, asked[i], free_shares[i]);
            any_postponed |= answers[first + i].value == POSTPONED;
        }
    }
    /* A batch with more goals than the cache holds takes several passes, so that each field is
     * still made only once. Whatever was postponed is known not to be straight. */
    while (any_postponed) {
        any_postponed = false;
        ground->nav.pass++;
        for (uint32_t i = 0; i < count; i++) {
            if (answers[i].value != POSTPONED) continue;
            answers[i] = answer_beyond_sweep(ground, &questions[i], NOT_STRAIGHT);
            any_postponed |= answers[i].value == POSTPONED;
        }
    }
}
