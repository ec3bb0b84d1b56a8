/* Whole paths and whole distance fields, for hosts and level generators. */
#include "space/ground.h"

#define ROOT_TWO 1.4142135623730951

static uint32_t add_corner(vec2 *corners, uint32_t capacity, uint32_t count, vec2 point)
{
    if (count < capacity) corners[count] = point;
    return count + 1;
}

static layout layout_for(navigator *nav, float radius, uint32_t blocked_by)
{
    layout nodes = {0};
    nav->pass++;
    scape_nav_layout(nav, radius, blocked_by, &nodes);
    return nodes;
}

/* The node that stands for a point, unless the point itself is blocked. */
static int32_t end_node(const navigator *nav, const layout *nodes, vec2 point, uint32_t blocked_by)
{
    if (kind_blocks(kind_under(nav->grid, point), blocked_by)) return NO_NODE;
    return scape_nav_nearest(nav, nodes, point, 0);
}

uint32_t scape_space_path(space *ground, vec2 from, vec2 to, float radius, uint32_t blocked_by,
                          vec2 *corners, uint32_t capacity, float *length)
{
    if (length) *length = ground->grid.width ? 0 : vec_distance(from, to);
    if (!ground->grid.width)
        return add_corner(corners, capacity, add_corner(corners, capacity, 0, from), to);

    navigator *nav = &ground->nav;
    layout nodes = layout_for(nav, radius, blocked_by);
    int32_t start = end_node(nav, &nodes, from, blocked_by);
    int32_t goal = end_node(nav, &nodes, to, blocked_by);
    if (start == NO_NODE || goal == NO_NODE) return 0;
    if (region_of(&nodes, start) != region_of(&nodes, goal)) return 0;

    const sheet *marks = scape_nav_search(nav, &nodes, start, goal, UINT32_MAX);
    uint32_t count = 0;
    uint32_t steps[2] = {0, 0}; /* straight, diagonal */
    uint32_t heading = DIRECTIONS;
    for (int32_t node = start; node != goal; node = toward_goal(nav, marks, node)) {
        uint32_t direction = mark_direction(marks->words[node]);
        if (direction != heading)
            count = add_corner(corners, capacity, count, node_point(nav, &nodes, node));
        heading = direction;
        steps[direction & 1]++;
    }
    if (length) *length = (float)(steps[0] + steps[1] * ROOT_TWO);
    return add_corner(corners, capacity, count, node_point(nav, &nodes, goal));
}

/* UNREACHED reads as a small negative number, which the comparison turns into -1. */
static lanes metres_of(int_lanes marks)
{
    lanes cost = ints_to_lanes(ints_and(marks, ints_all(UINT32_MAX << MARK_SHIFT)));
    lanes metres = lanes_div(cost, lanes_all(STRAIGHT_COST << MARK_SHIFT));
    return lanes_sub(lanes_max(metres, lanes_all(0)),
                     lanes_keep(lanes_less(cost, lanes_all(0)), lanes_all(1)));
}

void scape_space_distances(space *ground, vec2 goal, float radius, uint32_t blocked_by,
                           float *distances)
{
    const tile_grid *grid = &ground->grid;
    if (!grid->width) return;
    navigator *nav = &ground->nav;
    layout nodes = layout_for(nav, radius, blocked_by);
    int32_t end = end_node(nav, &nodes, goal, blocked_by);
    if (end == NO_NODE) {
        for (int32_t i = 0; i < grid->width * grid->height; i++) distances[i] = -1;
        return;
    }
    sheet *field = scape_nav_field(nav, &nodes, end, region_of(&nodes, end));
    scape_nav_spread(nav, &nodes, field, NO_NODE);
    for (int32_t y = 0; y < grid->height; y++, distances += grid->width) {
        const uint32_t *marks = field->words + cell_at(grid, 0, y);
        int32_t x = 0;
        for (; x + LANES <= grid->width; x += LANES)
            lanes_store(distances + x, metres_of(ints_load(marks + x)));
        float rest[LANES];
        lanes_store(rest, metres_of(ints_load(marks + x)));
        memcpy(distances + x, rest, (size_t)(grid->width - x) * sizeof *rest);
    }
}
