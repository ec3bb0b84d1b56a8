/* Finding the pairs of bodies that overlap, and summing what each does to the other. */
#include "space/ground.h"

#include "base/random.h"

/* Two bodies up to SMALL_RADIUS can only touch from neighbouring bins. */
#define SMALL_RADIUS 0.5f
#define CROWD_BIN (2 * SMALL_RADIUS + FILTER_MARGIN)
#define BATCH 256

/* Pairs are listed without branching, and resolved a batch at a time. */
typedef struct pair_batch {
    space *ground;
    const body_arrays *bodies;
    const body_index *sorted;
    bool any;
    uint32_t first[BATCH + LANES], second[BATCH + LANES];
} pair_batch;

/* Bodies on the very same spot part in a direction drawn from their indices. */
static vec2 parting_direction(uint32_t a, uint32_t b)
{
    vec2 direction = scape_direction((float)(derive(MIN(a, b), MAX(a, b)) % 360));
    return a < b ? direction : vec_scale(direction, -1);
}

static uint32_t as_sum(float metres)
{
    return (uint32_t)(int32_t)(metres * SUM_SCALE);
}

/* `depth` points out of the other body. */
static inline void feel(const crowd_sums *sums, uint32_t body, vec2 push, float blockage)
{
    sums->push_x[body] += as_sum(push.x);
    sums->push_y[body] += as_sum(push.y);
    sums->blockage[body] += as_sum(CLAMP(blockage, 0.0f, 4.0f));
    sums->contacts[body]++;
}

/* Gives the same bits with the two bodies swapped. */
static inline void resolve(const pair_batch *batch, uint32_t slot_a, uint32_t slot_b)
{
    const body_index *sorted = batch->sorted;
    uint32_t a = sorted->body ? sorted->body[slot_a] : slot_a;
    uint32_t b = sorted->body ? sorted->body[slot_b] : slot_b;
    uint32_t flags_a = batch->bodies->flags[a];
    uint32_t flags_b = batch->bodies->flags[b];
    if ((flags_a | flags_b) & BODY_GHOST) return;

    vec2 gap = {sorted->x[slot_a] - sorted->x[slot_b], sorted->y[slot_a] - sorted->y[slot_b]};
    float reach = sorted->radius[slot_a] + sorted->radius[slot_b];
    float distance = vec_length(gap);
    vec2 depth = distance < TINY ? vec_scale(parting_direction(a, b), reach)
                                 : vec_scale(gap, reach / distance - 1);
    /* The lighter gives way. A planted body ignores its share. */
    float mass_a = sorted->radius[slot_a] * sorted->radius[slot_a] + TINY;
    float mass_b = sorted->radius[slot_b] * sorted->radius[slot_b] + TINY;
    float per_mass = 1 / (mass_a + mass_b);
    bool anchored = (flags_a | flags_b) & (BODY_PLANTED | BODY_HOSTED);
    const body_arrays *bodies = batch->bodies;
    float against_a = -vec_dot(depth, (vec2){bodies->wish_x[a], bodies->wish_y[a]});
    float against_b = vec_dot(depth, (vec2){bodies->wish_x[b], bodies->wish_y[b]});
    feel(&batch->ground->sums, a, vec_scale(depth, anchored ? 1 : mass_b * per_mass),
         against_a >= against_b ? against_a : 0);
    feel(&batch->ground->sums, b, vec_scale(depth, anchored ? -1 : -mass_a * per_mass),
         against_b >= against_a ? against_b : 0);
}

static void resolve_batch(pair_batch *batch, uint32_t count)
{
    if (count && !batch->any) {
        const crowd_sums *sums = &batch->ground->sums;
        size_t bytes = (batch->bodies->count + LANES) * sizeof(uint32_t);
        memset(sums->push_x, 0, bytes);
        memset(sums->push_y, 0, bytes);
        memset(sums->blockage, 0, bytes);
        memset(sums->contacts, 0, bytes);
        batch->any = true;
    }
    for (uint32_t i = 0; i < count; i++) resolve(batch, batch->first[i], batch->second[i]);
}

typedef enum partners { ANY_PARTNER, SMALL_PARTNERS, LESSER_PARTNERS } partners;

/* A pair with a large body in it belongs to the larger, or of equals to the earlier. */
static inline uint32_t partner_bits(const body_index *sorted, uint32_t own, uint32_t slot,
                                    partners wanted)
{
    lanes radii = lanes_load(sorted->radius + slot);
    if (wanted == ANY_PARTNER) return 0xF;
    if (wanted == SMALL_PARTNERS) return ~mask_bits(lanes_less(lanes_all(SMALL_RADIUS), radii));
    lanes radius = lanes_all(sorted->radius[own]);
    uint32_t earlier = own < slot ? 0 : live_bits(own - slot + 1);
    return mask_bits(lanes_less(radii, radius)) | ~(mask_bits(lanes_less(radius, radii)) | earlier);
}

/* Lists the overlaps of one body with a run of others, and returns the batch's new count. */
static inline uint32_t pair_with_run(pair_batch *batch, uint32_t count, uint32_t own, uint32_t slot,
                                     uint32_t end, partners wanted)
{
    const body_index *sorted = batch->sorted;
    lanes x = lanes_all(sorted->x[own]);
    lanes y = lanes_all(sorted->y[own]);
    lanes radius = lanes_all(sorted->radius[own]);
    do {
        uint32_t bits = slots_within(sorted, slot, x, y, radius) & live_bits(end - slot) &
                        partner_bits(sorted, own, slot, wanted);
        ints_store(batch->first + count, ints_all(own));
        count += list_lanes(batch->second + count, slot, bits);
        if (count > BATCH) {
            resolve_batch(batch, count);
            count = 0;
        }
        slot += LANES;
    } while (slot < end);
    return count;
}

static uint32_t pair_large(pair_batch *batch, uint32_t count, uint32_t own)
{
    const body_index *sorted = batch->sorted;
    slot_runs runs = runs_around(sorted, (vec2){sorted->x[own], sorted->y[own]},
                                 2 * sorted->radius[own] + FILTER_MARGIN);
    while (next_run(sorted, &runs))
        count = pair_with_run(batch, count, own, runs.from, runs.to, LESSER_PARTNERS);
    return count;
}

/* Like pair_small, for the last bins, whose neighbours are back at the start of the table. */
static uint32_t pair_small_wrapping(pair_batch *batch, uint32_t count, uint32_t own, uint32_t bin)
{
    const body_index *sorted = batch->sorted;
    count = pair_with_run(batch, count, own, own + 1, sorted->starts[bin + 1], SMALL_PARTNERS);
    const uint32_t offsets[] = {1, sorted->row - 1, sorted->row, sorted->row + 1};
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        const uint32_t *run = sorted->starts + ((bin + offsets[i]) & (sorted->bins - 1));
        count = pair_with_run(batch, count, own, run[0], run[1], SMALL_PARTNERS);
    }
    return count;
}

/* Looks east and south only: the other neighbours will look this way. */
static inline uint32_t pair_small(pair_batch *batch, uint32_t count, uint32_t own)
{
    const body_index *sorted = batch->sorted;
    uint32_t bin = sorted->bin_of[sorted->body[own]];
    uint32_t south = bin + sorted->row;
    if (south + 2 > sorted->bins) return pair_small_wrapping(batch, count, own, bin);
    count = pair_with_run(batch, count, own, own + 1, sorted->starts[bin + 2], SMALL_PARTNERS);
    return pair_with_run(batch, count, own, sorted->starts[south - 1], sorted->starts[south + 2],
                         SMALL_PARTNERS);
}

bool scape_space_sum_overlaps(space *ground, const body_arrays *bodies)
{
    body_index unsorted = {.x = ground->next_x, .y = ground->next_y, .radius = bodies->radius};
    pair_batch batch;
    batch.ground = ground;
    batch.bodies = bodies;
    batch.any = false;
    uint32_t count = 0;
    if (bodies->count <= FEW_BODIES) {
        batch.sorted = &unsorted;
        for (uint32_t own = 0; own + 1 < bodies->count; own++)
            count = pair_with_run(&batch, count, own, own + 1, bodies->count, ANY_PARTNER);
    } else {
        batch.sorted = &ground->index;
        scape_index_build(&ground->index, bodies, ground->next_x, ground->next_y, CROWD_BIN);
        for (uint32_t own = 0; own < bodies->count; own++)
            count = ground->index.radius[own] > SMALL_RADIUS ? pair_large(&batch, count, own)
                                                             : pair_small(&batch, count, own);
    }
    resolve_batch(&batch, count);
    return batch.any;
}
