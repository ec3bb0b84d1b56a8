/* Answers to questions about sight, routes and reach. */
#include "space/ground.h"

#define LOOK_AHEAD 6     /* nodes */
#define NEARLY_PAST 0.1f /* metres */

/* The value of an answer that waits for a pass with room in the cache. */
#define POSTPONED (-1.0f)

static bool is_clear(const space *ground, const scape_question *asked, vec2 step)
{
    return scape_grid_sweep(&ground->grid, asked->from, step, asked->radius, asked->blocked_by) > 1;
}

/* Straight enough if the body gets to cover the goal, which may stand where it cannot fit. */
static bool is_straight(const space *ground, const scape_question *asked)
{
    vec2 way = vec_sub(asked->to, asked->from);
    float share =
        scape_grid_sweep(&ground->grid, asked->from, way, asked->radius, asked->blocked_by);
    if (share > 1) return true;
    vec2 left = vec_scale(way, 1 - share);
    return vec_dot(left, left) < asked->radius * asked->radius &&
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
    for (int i = LOOK_AHEAD; i > 0; i /= 2) {
        vec2 point = node_point(nav, nodes, ahead[i]);
        if (is_clear(ground, asked, vec_sub(point, asked->from))) return point;
    }
    /* A body already past its node slides on around the corner, rather than turn back. */
    vec2 here = node_point(nav, nodes, start);
    vec2 next = node_point(nav, nodes, ahead[1]);
    return vec_dot(vec_sub(asked->from, here), vec_sub(next, here)) > -NEARLY_PAST ? next : here;
}

static bool is_connected(const navigator *nav, const layout *nodes, int32_t start, vec2 to)
{
    return region_of(nodes, scape_nav_nearest(nav, nodes, to, 0)) == region_of(nodes, start);
}

static scape_answer route(space *ground, const scape_question *asked)
{
    if (is_straight(ground, asked)) return (scape_answer){1, asked->to};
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
        int32_t goal = goal_node(nav, &nodes, wanted, region);
        marks = scape_nav_search(nav, &nodes, start, goal);
    }
    bool arrives = marks->goal == wanted || is_connected(nav, &nodes, start, asked->to);
    return (scape_answer){arrives, waypoint(ground, asked, &nodes, marks, start)};
}

static float reach(space *ground, const scape_question *asked)
{
    if (!scape_grid_fits(&ground->grid, asked->to, asked->radius, asked->blocked_by)) return 0;
    if (is_clear(ground, asked, vec_sub(asked->to, asked->from))) return 1;
    layout nodes;
    if (!scape_nav_layout(&ground->nav, asked->radius, asked->blocked_by, &nodes)) return POSTPONED;
    int32_t start = scape_nav_entry(&ground->nav, &nodes, asked->from);
    int32_t end = scape_nav_entry(&ground->nav, &nodes, asked->to);
    return start != NO_NODE && end != NO_NODE && region_of(&nodes, start) == region_of(&nodes, end);
}

static scape_answer sweep(const space *ground, const scape_question *asked)
{
    vec2 way = vec_sub(asked->to, asked->from);
    float share =
        scape_grid_sweep(&ground->grid, asked->from, way, asked->radius, asked->blocked_by);
    return share > 1 ? (scape_answer){1, asked->to}
                     : (scape_answer){share, vec_step(asked->from, way, share)};
}

static scape_answer answer(space *ground, const scape_question *asked)
{
    switch (asked->kind) {
    case SCAPE_QUESTION_SWEEP: return sweep(ground, asked);
    case SCAPE_QUESTION_ROUTE:
    case SCAPE_QUESTION_CHASE: return route(ground, asked);
    case SCAPE_QUESTION_REACH: return (scape_answer){reach(ground, asked), asked->to};
    default: return (scape_answer){0, asked->from};
    }
}

/* A batch with more goals than the cache holds takes several passes, so that each field is still
 * made only once. */
void scape_space_answer(space *ground, const scape_question *questions, scape_answer *answers,
                        uint32_t count)
{
    bool first_pass = true;
    for (uint32_t left = count; left; first_pass = false) {
        ground->nav.pass++;
        for (uint32_t i = 0; i < count; i++) {
            if (!first_pass && answers[i].value != POSTPONED) continue;
            answers[i] = answer(ground, &questions[i]);
            left -= answers[i].value != POSTPONED;
        }
    }
}
