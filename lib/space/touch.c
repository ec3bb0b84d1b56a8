/* Finding the bodies in an area. */
#include "space/ground.h"

#define SHORT_LIST 12 /* bodies */

typedef struct circle {
    vec2 centre;
    float radius;
} circle;

static circle bounds_of(const scape_shape *shape)
{
    if (shape->kind != SCAPE_SHAPE_BOX)
        return (circle){shape->origin, shape->reach + FILTER_MARGIN};
    return (circle){vec_step(shape->origin, shape->direction, shape->reach / 2),
                    vec_length((vec2){shape->reach, shape->width}) / 2 + FILTER_MARGIN};
}

static uint32_t list_by_scan(const body_arrays *bodies, circle bounds, uint32_t *list)
{
    uint32_t count = 0;
    for (uint32_t first = 0; first < bodies->count; first += LANES) {
        uint32_t near =
            within_bits(lanes_sub(lanes_load(bodies->x + first), lanes_all(bounds.centre.x)),
                        lanes_sub(lanes_load(bodies->y + first), lanes_all(bounds.centre.y)),
                        lanes_add(lanes_load(bodies->radius + first), lanes_all(bounds.radius)));
        if (near) count += list_lanes(list + count, first, near & live_bits(bodies->count - first));
    }
    return count;
}

static uint32_t list_by_index(const body_index *index, circle bounds, uint32_t *list)
{
    lanes x = lanes_all(bounds.centre.x);
    lanes y = lanes_all(bounds.centre.y);
    lanes reach = lanes_all(bounds.radius);
    slot_runs runs = runs_around(index, bounds.centre, bounds.radius + index->largest);
    uint32_t count = 0;
    while (next_run(index, &runs))
        for (uint32_t slot = runs.from; slot < runs.to; slot += LANES)
            count += list_lanes(list + count, slot,
                                slots_within(index, slot, x, y, reach) & live_bits(runs.to - slot));
    for (uint32_t i = 0; i < count; i++) list[i] = index->body[list[i]];
    return count;
}

/* `bounds` is for centres.
 * NOLINTNEXTLINE(misc-no-recursion): each level halves the bodies. */
static uint32_t list_on_branch(const forest *forest, branch part, circle bounds, uint32_t *list)
{
    float most = bounds.radius * bounds.radius;
    if (distance_squared_to_box(&outline_of(forest, part)->box, bounds.centre) > most) return 0;
    if (part.count > LEAF) {
        uint32_t count = list_on_branch(forest, half_of(part, 0), bounds, list);
        return count + list_on_branch(forest, half_of(part, 1), bounds, list + count);
    }
    uint32_t count = 0;
    const landmark *marks = forest->marks + part.first;
    for (const landmark *mark = marks; mark < marks + part.count; mark++)
        if (vec_distance_squared((vec2){mark->at[0], mark->at[1]}, bounds.centre) <= most &&
            holds_good(forest, mark))
            list[count++] = mark->body;
    return count;
}

/* Lists, in any order, at least the bodies that reach into a circle. */
static uint32_t list_within(space *ground, const body_arrays *bodies, circle bounds, uint32_t *list)
{
    body_lookup way = bodies->count <= FEW_BODIES ? BY_SCAN : scape_space_choose_lookup(ground);
    if (way == BY_SCAN) return list_by_scan(bodies, bounds, list);
    if (way == BY_INDEX) return list_by_index(scape_space_index(ground, bodies), bounds, list);
    const forest *forest = scape_space_forest(ground, bodies);
    bounds.radius += forest->largest;
    uint32_t count = 0;
    for (uint32_t tree = 0; tree < forest->tree_count; tree++)
        count += list_on_branch(forest, forest->trees[tree], bounds, list + count);
    return count;
}

/* A short list by insertion, and a long one by ticking off a bit for each body. */
static void sort_bodies(space *ground, uint32_t *list, uint32_t count)
{
    if (count <= SHORT_LIST) {
        for (uint32_t i = 1; i < count; i++) {
            uint32_t body = list[i], place = i;
            for (; place > 0 && list[place - 1] > body; place--) list[place] = list[place - 1];
            list[place] = body;
        }
        return;
    }
    uint32_t first_word = UINT32_MAX;
    for (uint32_t i = 0; i < count; i++) {
        ground->ticked[list[i] / 64] |= UINT64_C(1) << list[i] % 64;
        first_word = MIN(first_word, list[i] / 64);
    }
    for (uint32_t word = first_word, sorted = 0; sorted < count; word++)
        for (uint64_t *bits = &ground->ticked[word]; *bits; *bits &= *bits - 1)
            list[sorted++] = word * 64 + (uint32_t)lowest_bit(*bits);
}

static bool reaches_into(const body_arrays *bodies, uint32_t body, circle bounds)
{
    float reach = bounds.radius + bodies->radius[body];
    return vec_distance_squared((vec2){bodies->x[body], bodies->y[body]}, bounds.centre) <
           reach * reach;
}

uint32_t scape_space_near(space *ground, const body_arrays *bodies, vec2 point, float metres,
                          uint32_t *found)
{
    uint32_t *listed = ground->listed;
    uint32_t candidates =
        list_within(ground, bodies, (circle){point, metres + FILTER_MARGIN}, listed);
    uint32_t count = 0;
    for (uint32_t i = 0; i < candidates; i++)
        if (reaches_into(bodies, listed[i], (circle){point, metres})) found[count++] = listed[i];
    sort_bodies(ground, found, count);
    return count;
}

uint32_t scape_space_touching(space *ground, const body_arrays *bodies, const scape_shape *shape,
                              uint32_t teams, uint32_t *found)
{
    teams &= BODY_TEAMS;
    circle bounds = bounds_of(shape);
    roster *members = scape_space_roster(ground, bodies, teams);
    const uint32_t *candidates = members->bodies;
    uint32_t candidate_count = members->count;
    if (candidate_count > FEW_BODIES) {
        if (scape_space_are_all_beyond(members, bodies, bounds.centre, bounds.radius)) return 0;
        candidates = ground->listed;
        candidate_count = list_within(ground, bodies, bounds, ground->listed);
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < candidate_count; i++) {
        uint32_t body = candidates[i];
        if (!(bodies->flags[body] & teams) || !reaches_into(bodies, body, bounds)) continue;
        vec2 at = {bodies->x[body], bodies->y[body]};
        if (scape_shape_distance(shape, &at) <= bodies->radius[body]) found[count++] = body;
    }
    sort_bodies(ground, found, count);
    return count;
}
