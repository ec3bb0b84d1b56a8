/* Shots swept against walls and bodies. Each stage lists, without branching, the few shots that
 * may meet something, and then tests those exactly, four at a time. */
#include "space/ground.h"

#define CHUNK 512       /* shots */
#define SHORT_LIST 8    /* bodies that are quicker tried one by one than looked up */
#define LONGEST_PIECE 4 /* metres; a longer step is looked up piece by piece */

/* A shot may list two lanes of bodies before the list is checked; then comes padding. */
#define PAIR_SLACK (4 * LANES)

/* Contacts sort by share, which is never negative, and then by body, the wall first. */
typedef uint64_t contact_key;
#define NO_CONTACT ((contact_key)0x3F800001 << 32) /* the float after 1 */

/* Some consecutive shots, and the first contact found so far for each. */
typedef struct shot_chunk {
    const body_arrays *bodies;
    shot_arrays shots;
    contact_key earliest; /* that counts */
    contact_key first[CHUNK + LANES];
    uint64_t met[CHUNK / 64]; /* a bit for each that has one */
    /* Pairs of a shot and a body, waiting for the exact test. */
    uint32_t pair_shot[CHUNK + PAIR_SLACK], pair_body[CHUNK + PAIR_SLACK];
} shot_chunk;

static contact_key key_of(float share, uint32_t body)
{
    uint32_t bits;
    memcpy(&bits, &share, sizeof bits);
    return (contact_key)bits << 32 | (uint32_t)(body + 1);
}

static shot_contact contact_of(uint32_t shot, contact_key key)
{
    shot_contact contact = {shot, (uint32_t)key - 1, 0};
    uint32_t bits = (uint32_t)(key >> 32);
    memcpy(&contact.share, &bits, sizeof bits);
    return contact;
}

static inline void offer(shot_chunk *chunk, uint32_t shot, float share, uint32_t body)
{
    contact_key key = key_of(share, body);
    key = key < chunk->earliest ? NO_CONTACT : key;
    chunk->first[shot] = MIN(key, chunk->first[shot]);
    chunk->met[shot / 64] |= (uint64_t)(key < NO_CONTACT) << shot % 64;
}

static inline sweep_lanes shots_from(const shot_arrays *shots, uint32_t first)
{
    return (sweep_lanes){lanes_load(shots->x + first), lanes_load(shots->y + first),
                         lanes_load(shots->step_x + first), lanes_load(shots->step_y + first),
                         lanes_load(shots->radius + first)};
}

static inline sweep_lanes shots_listed(const shot_arrays *shots, const uint32_t *list)
{
    return (sweep_lanes){lanes_gather(shots->x, list), lanes_gather(shots->y, list),
                         lanes_gather(shots->step_x, list), lanes_gather(shots->step_y, list),
                         lanes_gather(shots->radius, list)};
}

static inline uint32_t aimed_bits(const shot_arrays *shots, uint32_t first, uint32_t team)
{
    return ~mask_bits(ints_are_zero(ints_and(ints_load(shots->teams + first), ints_all(team)))) &
           live_bits(shots->count - first);
}

static void meet_walls(const tile_grid *grid, shot_chunk *chunk)
{
    static const uint32_t walls[LANES] = {SCAPE_BLOCKED_BY_WALLS, SCAPE_BLOCKED_BY_WALLS,
                                          SCAPE_BLOCKED_BY_WALLS, SCAPE_BLOCKED_BY_WALLS};
    const shot_arrays *shots = &chunk->shots;
    uint32_t *near = chunk->pair_shot;
    const tile_grid copy = *grid; /* which no store can change */
    uint32_t blockers[CHUNK];
    for (uint32_t first = 0; first < shots->count; first += LANES) {
        sweep_lanes discs = shots_from(shots, first);
        ints_store(blockers + first, blockers_beside(&copy, &discs, walls));
    }
    uint32_t count = 0;
    for (uint32_t first = 0; first < shots->count; first += LANES) {
        uint32_t clear = mask_bits(ints_are_zero(ints_load(blockers + first)));
        clear |= aimed_bits(shots, first, SHOT_IGNORES_WALLS);
        count += list_lanes(near + count, first, aimed_bits(shots, first, UINT32_MAX) & ~clear);
    }
    ints_store(near + count, ints_all(0));
    for (uint32_t done = 0; done < count; done += LANES) {
        sweep_lanes discs = shots_listed(shots, near + done);
        float shares[LANES];
        lanes_store(shares, scape_grid_sweep_lanes(grid, &discs, walls, live_bits(count - done)));
        for (uint32_t i = 0; i < MIN(count - done, LANES); i++)
            offer(chunk, near[done + i], shares[i], NO_BODY);
    }
}

/* `body_of` turns the listed numbers into bodies, unless it is NULL. */
static void test_pairs(shot_chunk *chunk, uint32_t count, const uint32_t *body_of)
{
    const body_arrays *bodies = chunk->bodies;
    for (uint32_t i = 0; body_of && i < count; i++)
        chunk->pair_body[i] = body_of[chunk->pair_body[i]];
    ints_store(chunk->pair_shot + count, ints_all(0));
    ints_store(chunk->pair_body + count, ints_all(0));
    for (uint32_t done = 0; done < count; done += LANES) {
        const uint32_t *shot = chunk->pair_shot + done;
        const uint32_t *body = chunk->pair_body + done;
        sweep_lanes discs = shots_listed(&chunk->shots, shot);
        discs.x = lanes_sub(discs.x, lanes_gather(bodies->x, body));
        discs.y = lanes_sub(discs.y, lanes_gather(bodies->y, body));
        discs.radius = lanes_add(discs.radius, lanes_gather(bodies->radius, body));
        int_lanes teams =
            ints_and(ints_gather(bodies->flags, body), ints_gather(chunk->shots.teams, shot));
        int_lanes spared = ints_are_zero(ints_and(teams, ints_all(BODY_TEAMS)));
        float shares[LANES];
        lanes_store(shares, lanes_choose(spared, lanes_all(NO_HIT), share_to_origin(&discs)));
        for (uint32_t i = 0; i < MIN(count - done, LANES); i++)
            offer(chunk, shot[i], shares[i], body[i]);
    }
}

/* Circles that hold all that four shots sweep. */
typedef struct circle_lanes {
    lanes x, y, radius;
} circle_lanes;

static inline circle_lanes bounds_of(const shot_arrays *shots, uint32_t first)
{
    sweep_lanes discs = shots_from(shots, first);
    lanes half_x = lanes_mul(discs.step_x, lanes_all(0.5f));
    lanes half_y = lanes_mul(discs.step_y, lanes_all(0.5f));
    lanes radius = lanes_add(discs.radius, lanes_all(FILTER_MARGIN));
    return (circle_lanes){lanes_add(discs.x, half_x), lanes_add(discs.y, half_y),
                          lanes_add(lanes_sqrt(lanes_length_squared(half_x, half_y)), radius)};
}

static inline uint32_t near_bits(circle_lanes a, circle_lanes b)
{
    return within_bits(lanes_sub(a.x, b.x), lanes_sub(a.y, b.y), lanes_add(a.radius, b.radius));
}

static void meet_roster(shot_chunk *chunk, const roster *targets)
{
    const body_arrays *bodies = chunk->bodies;
    circle_lanes circles[FEW_BODIES];
    uint32_t members = targets->count;
    for (uint32_t k = 0; k < members; k++) {
        uint32_t body = targets->bodies[k];
        circles[k] = (circle_lanes){lanes_all(bodies->x[body]), lanes_all(bodies->y[body]),
                                    lanes_all(bodies->radius[body])};
    }
    const shot_arrays shots = chunk->shots; /* which no store can change */
    uint32_t count = 0;
    for (uint32_t first = 0; first < shots.count; first += LANES) {
        uint32_t aimed = aimed_bits(&shots, first, targets->teams);
        if (!aimed) continue;
        circle_lanes bounds = bounds_of(&shots, first);
        for (uint32_t k = 0; k < members; k++) {
            uint32_t near = near_bits(bounds, circles[k]) & aimed;
            if (!near) continue;
            ints_store(chunk->pair_body + count, ints_all(targets->bodies[k]));
            count += list_lanes(chunk->pair_shot + count, first, near);
            if (count <= CHUNK) continue;
            test_pairs(chunk, count, NULL);
            count = 0;
        }
    }
    if (count) test_pairs(chunk, count, NULL);
}

/* Pairs a shot with those of the four bodies from `slot` on that have a bit in `near`. */
static inline uint32_t pair_up(shot_chunk *chunk, uint32_t count, uint32_t shot, uint32_t slot,
                               uint32_t near)
{
    ints_store(chunk->pair_shot + count, ints_all(shot));
    return count + list_lanes(chunk->pair_body + count, slot, near);
}

static uint32_t make_room(shot_chunk *chunk, uint32_t count, const body_index *index)
{
    if (count <= CHUNK) return count;
    test_pairs(chunk, count, index->body);
    return 0;
}

static uint32_t pair_up_in_pieces(shot_chunk *chunk, uint32_t count, const body_index *index,
                                  uint32_t shot)
{
    const shot_arrays *shots = &chunk->shots;
    vec2 step = {shots->step_x[shot], shots->step_y[shot]};
    float length = vec_length(step);
    uint32_t pieces = 1 + (uint32_t)MIN(length / LONGEST_PIECE, CHUNK);
    float share = 1 / (float)pieces;
    float radius = length * share / 2 + shots->radius[shot] + FILTER_MARGIN;
    for (uint32_t piece = 0; piece < pieces; piece++) {
        if (piece) {
            test_pairs(chunk, count, index->body);
            count = 0;
            if (chunk->first[shot] < key_of((float)piece * share, NO_BODY)) break;
        }
        vec2 middle =
            vec_step((vec2){shots->x[shot], shots->y[shot]}, step, ((float)piece + 0.5f) * share);

        for (slot_runs runs = runs_around(index, middle, radius + index->largest);
             next_run(index, &runs);)
            for (uint32_t slot = runs.from; slot < runs.to; slot += LANES) {
                uint32_t near = slots_within(index, slot, lanes_all(middle.x), lanes_all(middle.y),
                                             lanes_all(radius));
                count = make_room(chunk, pair_up(chunk, count, shot, slot, near), index);
            }
    }
    return count;
}

/* Most shots are short enough that two bins by two hold every body that they can meet. */
typedef struct lookups {
    float x[CHUNK], y[CHUNK], reach_squared[CHUNK]; /* to the centre of the largest body */
    uint32_t upper[CHUNK], lower[CHUNK]; /* the first bin of each row, and later its first slot */
    uint32_t near[CHUNK];                /* a bit for each of the first four bodies in each row */
} lookups;

#define NEEDS_PIECES (1U << 2 * LANES)

static void find_bins(const shot_arrays *shots, const body_index *index, lookups *look)
{
    for (uint32_t i = 0; i < shots->count; i += LANES) {
        circle_lanes bounds = bounds_of(shots, i);
        lanes reach = lanes_add(bounds.radius, lanes_all(index->largest));
        int_lanes is_short =
            lanes_less(lanes_mul(reach, lanes_all(index->per_metre)), lanes_all(0.5f));
        int_lanes bins = bins_at(index, lanes_sub(bounds.x, reach), lanes_sub(bounds.y, reach));
        lanes_store(look->x + i, bounds.x);
        lanes_store(look->y + i, bounds.y);
        lanes_store(look->reach_squared + i, lanes_mul(reach, reach));
        ints_store(look->upper + i, bins);
        ints_store(look->lower + i,
                   ints_and(ints_add(bins, ints_all(index->row)), ints_all(index->bins - 1)));
        ints_store(look->near + i, ints_and_not(ints_all(NEEDS_PIECES), is_short));
    }
}

static inline uint32_t centres_within(const body_index *index, uint32_t slot, lanes x, lanes y,
                                      lanes reach_squared)
{
    lanes distance = lanes_length_squared(lanes_sub(lanes_load(index->x + slot), x),
                                          lanes_sub(lanes_load(index->y + slot), y));
    return mask_bits(lanes_less(distance, reach_squared));
}

/* Reading on into other bins only adds pairs that change nothing. */
static void look_in_bins(uint32_t count, body_index index, lookups *look)
{
    for (size_t i = 0; i < count; i++) {
        const uint32_t *upper_bins = index.starts + look->upper[i];
        const uint32_t *lower_bins = index.starts + look->lower[i];
        uint32_t upper = upper_bins[0];
        uint32_t lower = lower_bins[0];
        lanes x = lanes_all(look->x[i]);
        lanes y = lanes_all(look->y[i]);
        lanes reach = lanes_all(look->reach_squared[i]);
        uint32_t near = centres_within(&index, upper, x, y, reach) |
                        centres_within(&index, lower, x, y, reach) << LANES;
        uint32_t is_full = MAX(upper_bins[2] - upper, lower_bins[2] - lower) > LANES;
        look->near[i] |= near | is_full * NEEDS_PIECES;
        look->upper[i] = upper;
        look->lower[i] = lower;
    }
}

static void meet_crowd(shot_chunk *chunk, const body_index *index, uint32_t teams)
{
    const shot_arrays *shots = &chunk->shots;
    lookups look;
    find_bins(shots, index, &look);
    look_in_bins(shots->count, *index, &look);
    uint32_t close[CHUNK + LANES];
    uint32_t close_count = 0;
    for (uint32_t i = 0; i < shots->count; i += LANES) {
        uint32_t clear = mask_bits(ints_are_zero(ints_load(look.near + i)));
        close_count += list_lanes(close + close_count, i, aimed_bits(shots, i, teams) & ~clear);
    }
    uint32_t count = 0;
    for (uint32_t k = 0; k < close_count; k++) {
        uint32_t i = close[k];
        if (look.near[i] & NEEDS_PIECES) {
            count = pair_up_in_pieces(chunk, count, index, i);
            continue;
        }
        count = pair_up(chunk, count, i, look.upper[i], look.near[i] & live_bits(LANES));
        count =
            make_room(chunk, pair_up(chunk, count, i, look.lower[i], look.near[i] >> LANES), index);
    }
    test_pairs(chunk, count, index->body);
}

static uint32_t teams_aimed_at(const shot_arrays *shots)
{
    int_lanes teams = ints_all(0);
    uint32_t first = 0;
    for (; first + LANES <= shots->count; first += LANES)
        teams = ints_or(teams, ints_load(shots->teams + first));
    int_lanes rest =
        ints_and(ints_load(shots->teams + first), mask_of(live_bits(shots->count - first)));
    uint32_t each[LANES];
    ints_store(each, ints_or(teams, rest));
    return each[0] | each[1] | each[2] | each[3];
}

/* `total` is how many shots share the cost of sorting the bodies. */
static void find_contacts(space *ground, shot_chunk *chunk, uint32_t total)
{
    uint32_t teams = teams_aimed_at(&chunk->shots);
    memset(chunk->met, 0, sizeof chunk->met);
    memset(chunk->first, 0xFF, chunk->shots.count * sizeof *chunk->first);
    if (ground->grid.width) meet_walls(&ground->grid, chunk);
    uint32_t crowded = 0;
    for (teams &= BODY_TEAMS; teams; teams &= teams - 1) {
        const roster *targets = scape_space_roster(ground, chunk->bodies, 1U << lowest_bit(teams));
        if (targets->count <= (total > FEW_BODIES ? SHORT_LIST : FEW_BODIES))
            meet_roster(chunk, targets);
        else
            crowded |= targets->teams;
    }
    if (crowded) meet_crowd(chunk, scape_space_index(ground, chunk->bodies), crowded);
}

static void take_shots(shot_chunk *chunk, const shot_arrays *shots, uint32_t first, uint32_t count)
{
    chunk->shots = (shot_arrays){count,
                                 shots->x + first,
                                 shots->y + first,
                                 shots->step_x + first,
                                 shots->step_y + first,
                                 shots->radius + first,
                                 shots->teams + first};
}

uint32_t scape_space_sweep_shots(space *ground, const body_arrays *bodies, const shot_arrays *shots,
                                 shot_contact *contacts)
{
    shot_chunk chunk;
    chunk.bodies = bodies;
    chunk.earliest = 0;
    uint32_t count = 0;
    for (uint32_t first = 0; first < shots->count; first += CHUNK) {
        take_shots(&chunk, shots, first, MIN(shots->count - first, CHUNK));
        find_contacts(ground, &chunk, shots->count);
        for (uint32_t word = 0; word < COUNT_OF(chunk.met); word++) {
            for (uint64_t bits = chunk.met[word]; bits; bits &= bits - 1) {
                uint32_t shot = word * 64 + (uint32_t)lowest_bit(bits);
                contacts[count++] = contact_of(first + shot, chunk.first[shot]);
            }
        }
    }
    return count;
}

bool scape_space_next_contact(space *ground, const body_arrays *bodies, const shot_arrays *shots,
                              shot_contact *contact)
{
    shot_chunk chunk;
    chunk.bodies = bodies;
    chunk.earliest = key_of(contact->share, contact->body) + 1;
    take_shots(&chunk, shots, contact->shot, 1);
    find_contacts(ground, &chunk, 1);
    if (chunk.first[0] >= NO_CONTACT) return false;
    *contact = contact_of(contact->shot, chunk.first[0]);
    return true;
}
