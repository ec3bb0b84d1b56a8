/* The nearest bodies of a team. In a fight they are close by, and the index finds them. Others come
 * from the forest, which passes over every branch that cannot better what has been found. */
#include "space/ground.h"

#define FIRST_RADIUS 1.5f /* metres */
#define WIDEST_RADIUS 24
#define MOST_SLOTS 512 /* that are tried in the index, before a pile is left to the forest */
#define SCANS_WORTH_A_FOREST 48

/* Bodies sort by their squared distance, whose bits sort as it does, and then by number. */
typedef uint64_t nearness;

typedef struct hunt {
    const body_arrays *bodies;
    const nearest_request *asked;
    nearness best[MOST_NEAREST];
    uint32_t count;
    nearness bar; /* what a body must be nearer than */
} hunt;

static inline nearness nearness_of(float distance_squared, uint32_t body)
{
    uint32_t bits;
    memcpy(&bits, &distance_squared, sizeof bits);
    return (nearness)bits << 32 | body;
}

static inline float distance_in(nearness rank)
{
    uint32_t bits = (uint32_t)(rank >> 32);
    float distance_squared;
    memcpy(&distance_squared, &bits, sizeof bits);
    return distance_squared;
}

static void admit(hunt *search, uint32_t body, float distance_squared)
{
    const nearest_request *asked = search->asked;
    if (sqrtf(distance_squared) - asked->reach > search->bodies->radius[body] ||
        !asked->filter.accepts(asked->filter.user, body))
        return;
    nearness own = nearness_of(distance_squared, body);
    uint32_t place = search->count < asked->most ? search->count++ : asked->most - 1;
    for (; place > 0 && search->best[place - 1] > own; place--)
        search->best[place] = search->best[place - 1];
    search->best[place] = own;
    if (search->count == asked->most) search->bar = search->best[asked->most - 1];
}

static inline void consider(hunt *search, uint32_t body, float distance_squared)
{
    if (nearness_of(distance_squared, body) < search->bar &&
        (search->bodies->flags[body] & search->asked->team))
        admit(search, body, distance_squared);
}

static inline void consider_body(hunt *search, uint32_t body)
{
    vec2 at = {search->bodies->x[body], search->bodies->y[body]};
    consider(search, body, vec_distance_squared(search->asked->point, at));
}

static void start_over(hunt *search)
{
    float furthest = MIN(search->asked->reach, 4 * SCAPE_MAX_COORDINATE) + MAX_BODY_RADIUS + 1;
    search->count = 0;
    search->bar = nearness_of(furthest * furthest, 0);
}

/* Looks in rings of doubling width. False if that has not settled it. */
static bool hunt_in_index(hunt *search, const body_index *index)
{
    vec2 point = search->asked->point;
    float last = search->asked->reach + index->largest + FILTER_MARGIN;
    int_lanes team = ints_all(search->asked->team);
    float inner = 0;
    uint32_t slots = 0;
    for (uint32_t times = 1; FIRST_RADIUS * (float)times <= WIDEST_RADIUS; times *= 2) {
        float radius = MIN(FIRST_RADIUS * (float)times, last);
        lanes outer = lanes_all(radius * radius);
        for (slot_runs runs = runs_around(index, point, radius + FILTER_MARGIN);
             next_run(index, &runs);) {
            slots += runs.to - runs.from;
            if (slots > MOST_SLOTS + 8 * search->asked->most) return false;
            for (uint32_t slot = runs.from; slot < runs.to; slot += LANES) {
                int_lanes others = ints_are_zero(ints_and(ints_load(index->flags + slot), team));
                lanes distances = lanes_length_squared(
                    lanes_sub(lanes_all(point.x), lanes_load(index->x + slot)),
                    lanes_sub(lanes_all(point.y), lanes_load(index->y + slot)));
                uint32_t in_ring = mask_bits(
                    ints_and_not(lanes_less(distances, outer),
                                 ints_or(others, lanes_less(distances, lanes_all(inner)))));
                for (in_ring &= live_bits(runs.to - slot); in_ring; in_ring &= in_ring - 1)
                    consider(search, index->body[slot + (uint32_t)lowest_bit(in_ring)],
                             lane_at(distances, lowest_bit(in_ring)));
            }
        }
        if (search->count == search->asked->most || radius == last) return true;
        inner = radius * radius;
    }
    return false;
}

/* No body of the team on the branch is nearer. */
static inline nearness bound_of(const hunt *search, const forest *forest, branch part)
{
    const outline *whole = outline_of(forest, part);
    if (!(whole->teams & search->asked->team)) return UINT64_MAX;
    return nearness_of(distance_squared_to_box(&whole->box, search->asked->point),
                       whole->lowest_body);
}

/* NOLINTNEXTLINE(misc-no-recursion): each level halves the bodies. */
static void climb(hunt *search, const forest *forest, branch part, nearness bound)
{
    if (bound >= search->bar) return;
    if (part.count <= LEAF) {
        const landmark *marks = forest->marks + part.first;
        for (const landmark *mark = marks; mark < marks + part.count; mark++) {
            float distance =
                vec_distance_squared(search->asked->point, (vec2){mark->at[0], mark->at[1]});
            if (nearness_of(distance, mark->body) < search->bar && holds_good(forest, mark))
                consider(search, mark->body, distance);
        }
        return;
    }
    const nearness bounds[] = {bound_of(search, forest, half_of(part, 0)),
                               bound_of(search, forest, half_of(part, 1))};
    int nearer = bounds[1] < bounds[0];
    climb(search, forest, half_of(part, nearer), bounds[nearer]);
    climb(search, forest, half_of(part, !nearer), bounds[!nearer]);
}

static void hunt_by_scan(hunt *search)
{
    const body_arrays *bodies = search->bodies;
    lanes x = lanes_all(search->asked->point.x);
    lanes y = lanes_all(search->asked->point.y);
    for (uint32_t first = 0; first < bodies->count; first += LANES) {
        lanes distances = lanes_length_squared(lanes_sub(x, lanes_load(bodies->x + first)),
                                               lanes_sub(y, lanes_load(bodies->y + first)));
        int_lanes others = ints_are_zero(
            ints_and(ints_load(bodies->flags + first), ints_all(search->asked->team)));
        uint32_t out =
            mask_bits(ints_or(others, lanes_less(lanes_all(distance_in(search->bar)), distances)));
        if (out == 0xF) continue;
        for (uint32_t in = ~out & live_bits(bodies->count - first); in; in &= in - 1)
            consider_body(search, first + (uint32_t)lowest_bit(in));
    }
}

static void hunt_among_many(space *ground, hunt *search)
{
    const body_arrays *bodies = search->bodies;
    body_lookup way = scape_space_choose_lookup(ground);
    if (way == BY_INDEX && hunt_in_index(search, scape_space_index(ground, bodies))) return;
    start_over(search);
    if (way == BY_SCAN || (way == BY_INDEX && ground->forest.tree_count == 0 &&
                           ++ground->far_hunts < SCANS_WORTH_A_FOREST)) {
        hunt_by_scan(search);
        return;
    }
    const forest *forest = scape_space_forest(ground, bodies);
    for (const branch *tree = forest->trees; tree < forest->trees + forest->tree_count; tree++)
        climb(search, forest, *tree, bound_of(search, forest, *tree));
}

uint32_t scape_space_nearest(space *ground, const body_arrays *bodies,
                             const nearest_request *request, uint32_t *found)
{
    if (request->most == 0) return 0;
    hunt search;
    search.bodies = bodies;
    search.asked = request;
    start_over(&search);
    roster *members = scape_space_roster(ground, bodies, request->team);
    if (members->count <= FEW_BODIES)
        for (uint32_t i = 0; i < members->count; i++) consider_body(&search, members->bodies[i]);
    else if (!scape_space_are_all_beyond(members, bodies, request->point, request->reach))
        hunt_among_many(ground, &search);
    for (uint32_t i = 0; i < search.count; i++) found[i] = (uint32_t)search.best[i];
    return search.count;
}
