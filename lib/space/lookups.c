/* Keeping the rosters, the index and the forest up to date. Each is made when it is first worth its
 * cost, and all give the same answers. */
#include "space/ground.h"

/* Metres of a bin beyond the widest body, so that an ordinary shot spans no more than two. */
#define BIN_ROOM 0.8f

/* About how many of each cost as much as one of the next. */
#define AREAS_WORTH_A_BOX 16
#define SCANS_WORTH_AN_INDEX 8
#define INDEXES_WORTH_A_FOREST 12

static void forget_changes(space *ground)
{
    ground->roster_count = ground->forest.tree_count = ground->changed_count = 0;
}

void scape_space_bodies_changed(space *ground)
{
    ground->index_is_current = false;
    ground->scans = ground->far_hunts = ground->sortings = 0;
    forget_changes(ground);
}

void scape_space_body_changed(space *ground, uint32_t body)
{
    ground->index_is_current = false;
    if (ground->changed_count == ground->most_changed)
        forget_changes(ground);
    else if (ground->roster_count > 0 || ground->forest.tree_count > 0)
        ground->changed[ground->changed_count++] = body;
}

/* A body that has left the roster's teams stays on it, so readers check. */
static void enrol(roster *members, const body_arrays *bodies, uint32_t body)
{
    if (!(bodies->flags[body] & members->teams)) return;
    widen_box(&members->box, bodies->x[body], bodies->y[body]);
    if (members->count > FEW_BODIES) return;
    uint32_t place = 0;
    while (place < members->count && members->bodies[place] < body) place++;
    if (place < members->count && members->bodies[place] == body) return;
    memmove(members->bodies + place + 1, members->bodies + place,
            (members->count++ - place) * sizeof *members->bodies);
    members->bodies[place] = body;
}

static void take_in_changes(space *ground, const body_arrays *bodies)
{
    for (uint32_t i = 0; i < MIN(ground->roster_count, ROSTERS); i++)
        for (uint32_t k = 0; k < ground->changed_count; k++)
            enrol(&ground->rosters[i], bodies, ground->changed[k]);
    if (ground->forest.tree_count > 0)
        scape_forest_update(&ground->forest, bodies, ground->changed, ground->changed_count);
    ground->changed_count = 0;
}

roster *scape_space_roster(space *ground, const body_arrays *bodies, uint32_t teams)
{
    if (ground->changed_count > 0) take_in_changes(ground, bodies);
    for (uint32_t i = 0; i < MIN(ground->roster_count, ROSTERS); i++)
        if (ground->rosters[i].teams == teams) return &ground->rosters[i];

    roster *made = &ground->rosters[ground->roster_count++ % ROSTERS];
    uint32_t count = 0;
    for (uint32_t first = 0; first < bodies->count && count <= FEW_BODIES; first += LANES) {
        int_lanes others =
            ints_are_zero(ints_and(ints_load(bodies->flags + first), ints_all(teams)));
        uint32_t members = ~mask_bits(others) & live_bits(bodies->count - first);
        if (members) count += list_lanes(made->bodies + count, first, members);
    }
    made->teams = teams;
    made->count = count;
    made->areas = 0;
    return made;
}

static float least_lane(lanes a)
{
    return -greatest_lane(lanes_mul(a, lanes_all(-1)));
}

static bounding_box box_of_teams(const body_arrays *bodies, uint32_t teams)
{
    lanes west = lanes_all(FLT_MAX), north = west;
    lanes east = lanes_all(-FLT_MAX), south = east;
    for (uint32_t first = 0; first < bodies->count; first += LANES) {
        int_lanes others =
            ints_are_zero(ints_and(ints_load(bodies->flags + first), ints_all(teams)));
        int_lanes members = ints_and_not(mask_of(live_bits(bodies->count - first)), others);
        lanes x = lanes_load(bodies->x + first);
        lanes y = lanes_load(bodies->y + first);
        west = lanes_min(west, lanes_choose(members, x, lanes_all(FLT_MAX)));
        north = lanes_min(north, lanes_choose(members, y, lanes_all(FLT_MAX)));
        east = lanes_max(east, lanes_choose(members, x, lanes_all(-FLT_MAX)));
        south = lanes_max(south, lanes_choose(members, y, lanes_all(-FLT_MAX)));
    }
    return (bounding_box){{least_lane(west), least_lane(north)},
                          {greatest_lane(east), greatest_lane(south)}};
}

bool scape_space_are_all_beyond(roster *members, const body_arrays *bodies, vec2 point,
                                float metres)
{
    if (++members->areas < AREAS_WORTH_A_BOX) return false;
    if (members->areas == AREAS_WORTH_A_BOX) members->box = box_of_teams(bodies, members->teams);
    float reach = MIN(metres, 4 * SCAPE_MAX_COORDINATE) + FILTER_MARGIN + MAX_BODY_RADIUS;
    return distance_squared_to_box(&members->box, point) > reach * reach;
}

const body_index *scape_space_index(space *ground, const body_arrays *bodies)
{
    if (ground->index_is_current) return &ground->index;
    float largest = MAX(largest_radius(bodies), 0.2f);
    scape_index_build(&ground->index, bodies, bodies->x, bodies->y,
                      2 * MIN(largest, 1.25f) + BIN_ROOM);
    body_index *index = &ground->index;
    for (uint32_t slot = 0; slot < index->count; slot += LANES)
        ints_store(index->flags + slot, ints_gather(bodies->flags, index->body + slot));
    ground->index_is_current = true;
    ground->sortings++;
    return &ground->index;
}

const forest *scape_space_forest(space *ground, const body_arrays *bodies)
{
    if (ground->changed_count > 0) take_in_changes(ground, bodies);
    if (ground->forest.tree_count == 0) scape_forest_plant(&ground->forest, bodies);
    return &ground->forest;
}

body_lookup scape_space_choose_lookup(space *ground)
{
    if (ground->index_is_current) return BY_INDEX;
    if (ground->forest.tree_count > 0 || ground->sortings >= INDEXES_WORTH_A_FOREST)
        return BY_FOREST;
    return ++ground->scans % SCANS_WORTH_AN_INDEX ? BY_SCAN : BY_INDEX;
}
