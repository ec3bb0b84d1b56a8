/* A way round bodies that stand fast, which the cached layouts and fields know nothing of.
 *
 * Each such body closes the steps between nodes that would touch it. A breadth-first search over
 * the steps that are left runs from the walker to its goal. The walker then heads for the furthest
 * node of that way that it can go straight to, and asks again when it gets there.
 *
 * Bodies are taken into account as the search nears them, so a short way costs little in any crowd.
 * On a large grid the search keeps near the walker, and only rejoins the way to a far goal. */
#include "space/ground.h"

#define LOOK_AHEAD 32 /* nodes */
#define ENTRY_RINGS 2
#define GRAZE 0.03f /* metres of overlap that a walker slides past */
#define FIRST_NODE 0
#define LOOK_BEYOND 4     /* metres */
#define LONGEST_STEP 1.5f /* metres from a node to a neighbour, and a little more */

typedef struct planner {
    space *ground;
    navigator *nav;
    const body_arrays *bodies;
    const scape_question *asked;
    bool is_forced;
    body_filter stands_fast;
    uint32_t *blockers;
    uint32_t blocker_count;
    float heeded; /* metres from the walker within which every step has been checked */
    layout nodes;
    node_box bounds; /* of the search */
    int32_t *queue;
    uint8_t *closed_exits; /* by node */
} planner;

static vec2 centre_of(const planner *plan, uint32_t body)
{
    return (vec2){plan->bodies->x[body], plan->bodies->y[body]};
}

static float contact_distance(const planner *plan, uint32_t body)
{
    float radius = plan->bodies->radius[body];
    return plan->is_forced ? radius / 2 : radius + plan->asked->radius - GRAZE;
}

static bool touches(const planner *plan, uint32_t body, vec2 from, vec2 to)
{
    vec2 way = vec_sub(to, from);
    vec2 offset = vec_sub(centre_of(plan, body), from);
    float along = vec_dot(offset, way);
    /* One that it overlaps already does not stop it from leaving. */
    if (along <= 0) return false;
    vec2 nearest = vec_scale(way, MIN(along / MAX(vec_dot(way, way), TINY), 1));
    return vec_distance(nearest, offset) < contact_distance(plan, body);
}

static bool is_free(const planner *plan, vec2 to)
{
    const scape_question *asked = plan->asked;
    for (uint32_t index = 0; index < plan->blocker_count; index++)
        if (touches(plan, plan->blockers[index], asked->from, to)) return false;
    return scape_grid_sweep(plan->nav->grid, asked->from, vec_sub(to, asked->from), asked->radius,
                            asked->blocked_by) > 1;
}

/* Lists those that stand fast where the walker could touch them from inside a circle. */
static void find_blockers(planner *plan, vec2 centre, float radius)
{
    uint32_t *near = plan->blockers;
    uint32_t count =
        scape_space_near(plan->ground, plan->bodies, centre, radius + plan->asked->radius, near);
    plan->blocker_count = 0;
    for (uint32_t index = 0; index < count; index++)
        if (plan->stands_fast.accepts(plan->stands_fast.user, near[index]))
            near[plan->blocker_count++] = near[index];
}

static spiral nodes_around(const planner *plan, vec2 point)
{
    const tile_grid *grid = plan->nav->grid;
    return spiral_around(node_line(&plan->nodes, point.x, grid->width),
                         node_line(&plan->nodes, point.y, grid->height));
}

static void close_steps_past(planner *plan, uint32_t body)
{
    const navigator *nav = plan->nav;
    vec2 centre = centre_of(plan, body);
    float reach = contact_distance(plan, body) + LONGEST_STEP;
    spiral walk = nodes_around(plan, centre);
    while (scape_spiral_next(&walk, nav->grid, reach + 0.5f)) {
        int32_t node = cell_at(nav->grid, walk.x, walk.y);
        vec2 from = node_point(nav, &plan->nodes, node);
        if (vec_distance_squared(from, centre) > reach * reach) continue;
        for (uint32_t exits = exits_of(&plan->nodes, node); exits; exits &= exits - 1) {
            int32_t direction = lowest_bit(exits);
            if (touches(plan, body, from,
                        node_point(nav, &plan->nodes, node + nav->offsets[direction])))
                plan->closed_exits[node] |= (uint8_t)(1U << direction);
        }
    }
}

/* Closes the steps that lie within some metres of the walker, and a few more. */
static void heed_within(planner *plan, float metres)
{
    if (metres <= plan->heeded) return;
    vec2 from = plan->asked->from;
    float done = plan->heeded;
    plan->heeded = metres + MAX(metres / 4, LOOK_BEYOND);
    find_blockers(plan, from, plan->heeded);
    for (uint32_t index = 0; index < plan->blocker_count; index++) {
        uint32_t body = plan->blockers[index];
        if (vec_distance(from, centre_of(plan, body)) >= done) close_steps_past(plan, body);
    }
}

/* Queues the nodes nearby that the walker can go straight to, and returns how many. */
static uint32_t enter(planner *plan)
{
    navigator *nav = plan->nav;
    uint32_t count = 0;
    heed_within(plan, (ENTRY_RINGS + 1) * LONGEST_STEP);
    spiral walk = nodes_around(plan, plan->asked->from);
    while (scape_spiral_next(&walk, nav->grid, ENTRY_RINGS)) {
        int32_t node = cell_at(nav->grid, walk.x, walk.y);
        if (!region_of(&plan->nodes, node) || !is_free(plan, node_point(nav, &plan->nodes, node)))
            continue;
        nav->search.words[node] = FIRST_NODE;
        plan->queue[count++] = node;
    }
    return count;
}

static bool is_there(const planner *plan, int32_t node, float near_enough)
{
    vec2 point = node_point(plan->nav, &plan->nodes, node);
    vec2 left = vec_sub(plan->asked->to, point);
    return vec_dot(left, left) <= near_enough * near_enough &&
           scape_grid_sweep(plan->nav->grid, point, left, 0, plan->asked->blocked_by) > 1;
}

/* The node at which the way ends, or NO_NODE. The marks lead from it back to the walker. */
static int32_t search(planner *plan, int32_t wanted, float near_enough)
{
    navigator *nav = plan->nav;
    uint32_t *marks = nav->search.words;
    uint32_t count = enter(plan);
    if (count == 0) return NO_NODE;
    int32_t goal =
        scape_nav_aim(nav, &plan->nodes, wanted, region_of(&plan->nodes, plan->queue[0])).goal;
    for (uint32_t next = 0; next < count; next++) {
        int32_t node = plan->queue[next];
        heed_within(plan, vec_distance(plan->asked->from, node_point(nav, &plan->nodes, node)) +
                              LONGEST_STEP);
        if (node == goal || is_there(plan, node, near_enough)) return node;
        uint32_t exits = exits_of(&plan->nodes, node) & ~(uint32_t)plan->closed_exits[node];
        for (; exits; exits &= exits - 1) {
            int32_t direction = lowest_bit(exits);
            int32_t neighbour = node + nav->offsets[direction];
            if (marks[neighbour] != UNREACHED) continue;
            marks[neighbour] = mark_after(marks[node], direction);
            plan->queue[count++] = neighbour;
        }
    }
    return NO_NODE;
}

/* The goal's node, or on a large grid the last of the way there that the search can get round to.
 */
static int32_t node_to_seek(const planner *plan)
{
    int32_t wanted = node_under(plan->nav, &plan->nodes, plan->asked->to);
    if (!plan->nav->is_large) return wanted;
    int32_t ahead[NEAR_METRES + 1] = {
        scape_nav_nearest(plan->nav, &plan->nodes, plan->asked->from, 0)};
    if (ahead[0] == NO_NODE || scape_find_way(&plan->ground->maps, &plan->nodes, wanted, false,
                                              ahead, NEAR_METRES) == WAY_POSTPONED)
        return wanted;
    return ahead[NEAR_METRES];
}

static void open_all_steps(planner *plan)
{
    const tile_grid *grid = plan->nav->grid;
    node_box box = plan->bounds;
    for (int32_t y = box.north; y <= box.south; y++)
        memset(plan->closed_exits + cell_at(grid, box.west, y), 0,
               (size_t)(box.east - box.west) + 1);
}

/* False if it is at the end of the way already. */
static bool pick_waypoint(const planner *plan, int32_t end, vec2 *waypoint)
{
    const navigator *nav = plan->nav;
    const sheet *marks = &nav->search;
    int32_t node = end;
    while (marks->words[node] >> MARK_SHIFT > LOOK_AHEAD * STRAIGHT_COST)
        node = toward_goal(nav, marks, node);
    while (marks->words[node] != FIRST_NODE && !is_free(plan, node_point(nav, &plan->nodes, node)))
        node = toward_goal(nav, marks, node);
    *waypoint = node_point(nav, &plan->nodes, node);
    return node != end || vec_distance(*waypoint, plan->asked->from) > DETOUR_ARRIVAL;
}

detour_result scape_space_detour(space *ground, const body_arrays *bodies,
                                 const detour_request *request, vec2 *waypoint)
{
    if (!ground->grid.width) return DETOUR_SHUT;
    const scape_question *asked = &request->route;
    navigator *nav = &ground->nav;
    planner plan = {.ground = ground,
                    .nav = nav,
                    .bodies = bodies,
                    .asked = asked,
                    .is_forced = request->is_forced,
                    .stands_fast = request->stands_fast,
                    .blockers = ground->listed,
                    .queue = nav->queue,
                    .closed_exits = (uint8_t *)((int32_t *)nav->queue + nav->nodes)};
    find_blockers(&plan, vec_lerp(asked->from, asked->to, 0.5f),
                  vec_distance(asked->from, asked->to) / 2 + GRAZE);
    *waypoint = asked->to;
    if (is_free(&plan, asked->to)) return DETOUR_NOT_NEEDED;

    nav->pass++;
    scape_nav_layout(nav, asked->radius, asked->blocked_by, &plan.nodes);
    int32_t wanted = node_to_seek(&plan);
    plan.bounds = box_around(nav, node_under(nav, &plan.nodes, asked->from),
                             nav->is_large ? 2 * NEAR_METRES : SCAPE_MAX_GRID_SIDE);
    scape_nav_fence(nav, plan.bounds);
    open_all_steps(&plan);
    int32_t end = search(&plan, wanted, MAX(request->stop, 1));
    if (end == NO_NODE) return DETOUR_SHUT;
    return pick_waypoint(&plan, end, waypoint) ? DETOUR_FOUND : DETOUR_NOT_NEEDED;
}
