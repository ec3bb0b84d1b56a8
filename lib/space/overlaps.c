/* Finding the pairs of bodies that overlap, and summing what each does to the other. */
#include "space/ground.h"

#include "base/random.h"

/* Two bodies up to SMALL_RADIUS can only touch from neighbouring bins. */
#define SMALL_RADIUS 0.5f
#define CROWD_BIN (2 * SMALL_RADIUS + FILTER_MARGIN)
#define BATCH 256

/* Overlaps after which a body looks no further along a run, or a pile would cost every pair. */
#define ENOUGH_OVERLAPS FEW_BODIES
#define ENOUGH_FOR_SMALL 16
#define BATCH_ROOM (BATCH + ENOUGH_OVERLAPS + 2 * LANES)

/* Pairs are listed without branching, and resolved a batch at a time. */
typedef struct pair_batch {
    jostler *jostlers;
    const body_arrays *bodies;
    const uint32_t *body_in; /* each slot; NULL if the bodies are not sorted */
    uint32_t first[BATCH_ROOM], second[BATCH_ROOM];
} pair_batch;

/* Bodies on the very same spot part in a direction drawn from their indices. */
static void part_coincident(const uint32_t *a, const uint32_t *b, uint32_t bits, lanes *gap_x,
                            lanes *gap_y)
{
    float x[LANES];
    float y[LANES];
    lanes_store(x, *gap_x);
    lanes_store(y, *gap_y);
    for (; bits; bits &= bits - 1) {
        int32_t i = lowest_bit(bits);
        vec2 direction = scape_direction((float)(derive(MIN(a[i], b[i]), MAX(a[i], b[i])) % 360));
        x[i] = direction.x * (a[i] < b[i] ? TINY : -TINY);
        y[i] = direction.y * (a[i] < b[i] ? TINY : -TINY);
    }
    *gap_x = lanes_load(x);
    *gap_y = lanes_load(y);
}

static inline lane_square read_four(const jostler *jostlers, const uint32_t *bodies)
{
    return transposed(lanes_load(jostlers[bodies[0]].disc), lanes_load(jostlers[bodies[1]].disc),
                      lanes_load(jostlers[bodies[2]].disc), lanes_load(jostlers[bodies[3]].disc));
}

static inline void add_to(jostler *body, lanes sums)
{
    ints_store(body->sums, ints_add(ints_load(body->sums), lanes_to_ints(sums)));
}

static inline void add_to_four(jostler *jostlers, const uint32_t *bodies, lane_square sums)
{
    add_to(&jostlers[bodies[0]], sums.a);
    add_to(&jostlers[bodies[1]], sums.b);
    add_to(&jostlers[bodies[2]], sums.c);
    add_to(&jostlers[bodies[3]], sums.d);
}

/* How hard four bodies walk along (x, y). */
static inline lanes pressing(const jostler *jostlers, const uint32_t *bodies, lanes x, lanes y)
{
    lane_square wish =
        transposed(lanes_load(jostlers[bodies[0]].wish), lanes_load(jostlers[bodies[1]].wish),
                   lanes_load(jostlers[bodies[2]].wish), lanes_load(jostlers[bodies[3]].wish));
    return lanes_add(lanes_mul(wish.a, x), lanes_mul(wish.b, y));
}

/* Of two that press on each other only the one behind is blocked, or they jam in doorways. */
static inline lanes blockage(lanes own_pressing, lanes other_pressing)
{
    return lanes_choose(lanes_less(own_pressing, other_pressing), lanes_all(0),
                        lanes_clamp(own_pressing, 0, 4 * SUM_SCALE));
}

/* Gives the same bits with the two bodies of any pair swapped. */
static inline void resolve_four(jostler *jostlers, const uint32_t *a, const uint32_t *b,
                                uint32_t live)
{
    lanes zero = lanes_all(0);
    lanes one = lanes_all(1);
    lane_square of_a = read_four(jostlers, a);
    lane_square of_b = read_four(jostlers, b);
    lanes gap_x = lanes_sub(of_a.a, of_b.a);
    lanes gap_y = lanes_sub(of_a.b, of_b.b);
    uint32_t coincident = within_bits(gap_x, gap_y, lanes_all(TINY));
    if (coincident) part_coincident(a, b, coincident, &gap_x, &gap_y);

    lanes mass_a = lanes_abs(of_a.d);
    lanes mass_b = lanes_abs(of_b.d);
    int_lanes solid = ints_and(mask_of(live), lanes_less(zero, lanes_min(mass_a, mass_b)));
    lanes distance = lanes_sqrt(lanes_length_squared(gap_x, gap_y));
    lanes stretch = lanes_sub(lanes_div(lanes_add(of_a.c, of_b.c), distance), one);
    stretch = lanes_keep(solid, lanes_mul(stretch, lanes_all(SUM_SCALE)));
    lanes depth_x = lanes_mul(gap_x, stretch);
    lanes depth_y = lanes_mul(gap_y, stretch);

    /* The lighter gives way. A planted body ignores its share. */
    int_lanes anchored = lanes_less(lanes_min(of_a.d, of_b.d), zero);
    lanes per_mass = lanes_div(one, lanes_max(lanes_add(mass_a, mass_b), lanes_all(TINY)));
    lanes share_a = lanes_choose(anchored, one, lanes_mul(mass_b, per_mass));
    lanes share_b = lanes_sub(zero, lanes_choose(anchored, one, lanes_mul(mass_a, per_mass)));
    lanes pressing_a = lanes_sub(zero, pressing(jostlers, a, depth_x, depth_y));
    lanes pressing_b = pressing(jostlers, b, depth_x, depth_y);
    lanes contact = lanes_keep(solid, one);
    add_to_four(jostlers, a,
                transposed(lanes_mul(depth_x, share_a), lanes_mul(depth_y, share_a), contact,
                           blockage(pressing_a, pressing_b)));
    add_to_four(jostlers, b,
                transposed(lanes_mul(depth_x, share_b), lanes_mul(depth_y, share_b), contact,
                           blockage(pressing_b, pressing_a)));
}

/* Leaves out the pairs of which one is above the other, and returns how many are left. */
static uint32_t keep_level_pairs(pair_batch *batch, uint32_t count)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        batch->first[kept] = batch->first[i];
        batch->second[kept] = batch->second[i];
        kept += share_heights(batch->bodies, batch->first[i], batch->second[i]);
    }
    return kept;
}

static void resolve_batch(pair_batch *batch, uint32_t count)
{
    const uint32_t *body_in = batch->body_in;
    for (uint32_t i = 0; body_in && i < count; i++) {
        batch->first[i] = body_in[batch->first[i]];
        batch->second[i] = body_in[batch->second[i]];
    }
    if (batch->bodies->is_uneven) count = keep_level_pairs(batch, count);
    if (!count) return;

    ints_store(batch->first + count, ints_all(batch->first[0]));
    ints_store(batch->second + count, ints_all(batch->second[0]));
    for (uint32_t i = 0; i < count; i += LANES)
        resolve_four(batch->jostlers, batch->first + i, batch->second + i, live_bits(count - i));
}

typedef enum partners { ANY_PARTNER, SMALL_PARTNERS, LESSER_PARTNERS } partners;

/* A body that is looking for those it overlaps. */
typedef struct seeker {
    uint32_t slot;
    lanes x, y, radius;
    partners wanted;
    uint32_t enough; /* in one run */
} seeker;

static inline seeker seeker_at(const body_index *sorted, uint32_t slot, partners wanted,
                               uint32_t enough)
{
    return (seeker){slot,
                    lanes_all(sorted->x[slot]),
                    lanes_all(sorted->y[slot]),
                    lanes_all(sorted->radius[slot]),
                    wanted,
                    enough};
}

/* A pair with a large body in it belongs to the larger, or of equals to the earlier. */
static inline uint32_t partner_bits(const body_index *sorted, const seeker *own, uint32_t slot)
{
    lanes radii = lanes_load(sorted->radius + slot);
    if (own->wanted == ANY_PARTNER) return 0xF;
    if (own->wanted == SMALL_PARTNERS)
        return ~mask_bits(lanes_less(lanes_all(SMALL_RADIUS), radii));
    uint32_t earlier = own->slot < slot ? 0 : live_bits(own->slot - slot + 1);
    return mask_bits(lanes_less(radii, own->radius)) |
           ~(mask_bits(lanes_less(own->radius, radii)) | earlier);
}

/* Lists its overlaps with those of four bodies that have a bit in `live`. Like those below, it
 * returns the batch's new count. */
static ALWAYS_INLINE uint32_t pair_with_four(pair_batch *batch, const body_index *sorted,
                                             uint32_t count, const seeker *own, uint32_t slot,
                                             uint32_t live)
{
    uint32_t bits = slots_within(sorted, slot, own->x, own->y, own->radius) & live &
                    partner_bits(sorted, own, slot);
    ints_store(batch->first + count, ints_all(own->slot));
    return count + list_lanes(batch->second + count, slot, bits);
}

static ALWAYS_INLINE uint32_t make_room(pair_batch *batch, uint32_t count)
{
    if (count <= BATCH) return count;
    resolve_batch(batch, count);
    return 0;
}

static ALWAYS_INLINE uint32_t pair_with_run(pair_batch *batch, const body_index *sorted,
                                            uint32_t count, const seeker *own, uint32_t slot,
                                            uint32_t end)
{
    for (uint32_t most = count + own->enough; slot < end && count < most; slot += LANES)
        count = pair_with_four(batch, sorted, count, own, slot, live_bits(end - slot));
    return make_room(batch, count);
}

static uint32_t pair_large(pair_batch *batch, const body_index *sorted, uint32_t count,
                           uint32_t slot)
{
    seeker own = seeker_at(sorted, slot, LESSER_PARTNERS, ENOUGH_OVERLAPS);
    slot_runs runs = runs_around(sorted, (vec2){sorted->x[slot], sorted->y[slot]},
                                 2 * sorted->radius[slot] + FILTER_MARGIN);
    while (next_run(sorted, &runs))
        count = pair_with_run(batch, sorted, count, &own, runs.from, runs.to);
    return count;
}

/* Like pair_small, for the last bins, whose neighbours are back at the start of the table. */
static uint32_t pair_small_wrapping(pair_batch *batch, const body_index *sorted, uint32_t count,
                                    uint32_t slot, uint32_t bin)
{
    seeker own = seeker_at(sorted, slot, SMALL_PARTNERS, ENOUGH_FOR_SMALL);
    count = pair_with_run(batch, sorted, count, &own, slot + 1, sorted->starts[bin + 1]);
    const uint32_t offsets[] = {1, sorted->row - 1, sorted->row, sorted->row + 1};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        const uint32_t *run = sorted->starts + ((bin + offsets[i]) & (sorted->bins - 1));
        count = pair_with_run(batch, sorted, count, &own, run[0], run[1]);
    }
    return count;
}

/* Looks east and south only: the other neighbours will look this way. Unless bodies are piled up,
 * one lane holds all to the east and two hold all to the south, which needs no loop. */
static ALWAYS_INLINE uint32_t pair_small(pair_batch *batch, const body_index *sorted,
                                         uint32_t count, uint32_t slot, uint32_t bin,
                                         partners wanted)
{
    seeker own = seeker_at(sorted, slot, wanted, ENOUGH_FOR_SMALL);
    uint32_t east = slot + 1;
    uint32_t east_count = sorted->starts[bin + 2] - east;
    uint32_t south = sorted->starts[bin + sorted->row - 1];
    uint32_t south_count = sorted->starts[bin + sorted->row + 2] - south;
    if (MAX(east_count, south_count) > 2 * LANES) {
        count = pair_with_run(batch, sorted, count, &own, east, east + east_count);
        return pair_with_run(batch, sorted, count, &own, south, south + south_count);
    }
    uint32_t east_bits = (1U << east_count) - 1;
    uint32_t south_bits = (1U << south_count) - 1;
    count = pair_with_four(batch, sorted, count, &own, east, east_bits);
    if (east_count > LANES)
        count = pair_with_four(batch, sorted, count, &own, east + LANES, east_bits >> LANES);
    count = pair_with_four(batch, sorted, count, &own, south, south_bits);
    if (south_count > LANES)
        count = pair_with_four(batch, sorted, count, &own, south + LANES, south_bits >> LANES);
    return make_room(batch, count);
}

static ALWAYS_INLINE uint32_t pair_sorted(pair_batch *batch, const body_index *index,
                                          partners of_the_small)
{
    const body_index sorted = *index; /* which no store can change */
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < sorted.count; slot++) {
        uint32_t bin = sorted.bin_of[sorted.body[slot]];
        if (of_the_small == SMALL_PARTNERS && sorted.radius[slot] > SMALL_RADIUS)
            count = pair_large(batch, index, count, slot);
        else if (bin + sorted.row + 2 > sorted.bins)
            count = pair_small_wrapping(batch, index, count, slot, bin);
        else
            count = pair_small(batch, &sorted, count, slot, bin, of_the_small);
    }
    return count;
}

static uint32_t pair_few(pair_batch *batch, const body_index *unsorted)
{
    uint32_t count = 0;
    for (uint32_t slot = 0; slot + 1 < unsorted->count; slot++) {
        seeker own = seeker_at(unsorted, slot, ANY_PARTNER, ENOUGH_OVERLAPS);
        count = pair_with_run(batch, unsorted, count, &own, slot + 1, unsorted->count);
    }
    return count;
}

void scape_space_sum_overlaps(space *ground, const body_arrays *bodies)
{
    pair_batch batch;
    batch.jostlers = ground->jostlers;
    batch.bodies = bodies;
    if (bodies->count <= FEW_BODIES) {
        body_index unsorted = {.count = bodies->count,
                               .x = ground->next_x,
                               .y = ground->next_y,
                               .radius = bodies->radius};
        batch.body_in = NULL;
        resolve_batch(&batch, pair_few(&batch, &unsorted));
        return;
    }
    body_index *index = &ground->index;
    batch.body_in = index->body;
    scape_index_build(index, bodies, ground->next_x, ground->next_y, CROWD_BIN);
    resolve_batch(&batch, index->largest > SMALL_RADIUS ? pair_sorted(&batch, index, SMALL_PARTNERS)
                                                        : pair_sorted(&batch, index, ANY_PARTNER));
}
