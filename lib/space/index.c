#include "space/index.h"

#define FEWEST_BINS 256
#define NOWHERE 1e9f

static uint32_t bins_for(uint32_t bodies)
{
    uint32_t bins = FEWEST_BINS;
    while (bins < 2 * bodies) bins *= 2;
    return bins;
}

void scape_index_carve(body_index *index, carver *block, uint32_t bodies)
{
    size_t slots = (size_t)bodies + LANE_SLACK;
    index->starts = CARVE(block, uint32_t, bins_for(bodies) + 2);
    index->bin_of = CARVE(block, uint32_t, slots);
    index->body = CARVE(block, uint32_t, slots);
    index->flags = CARVE(block, uint32_t, slots);
    index->x = CARVE(block, float, slots);
    index->y = CARVE(block, float, slots);
    index->radius = CARVE(block, float, slots);
}

static void count_bins(body_index *index, const float *x, const float *y)
{
    uint32_t *starts = index->starts;
    memset(starts, 0, (index->bins + 1) * sizeof *starts);
    for (uint32_t first = 0; first < index->count; first += LANES)
        ints_store(index->bin_of + first,
                   bins_at(index, lanes_load(x + first), lanes_load(y + first)));
    for (uint32_t body = 0, count = index->count; body < count; body++)
        starts[index->bin_of[body]]++;
}

void scape_index_build(body_index *index, const body_arrays *bodies, const float *x, const float *y,
                       float side)
{
    index->count = bodies->count;
    index->per_metre = 1 / side;
    index->bins = bins_for(bodies->count);
    /* Odd, so that a long north-south corridor moves sideways each time it wraps. */
    index->row = (uint32_t)sqrtf((float)index->bins) | 1;
    count_bins(index, x, y);

    uint32_t *starts = index->starts;
    for (uint32_t bin = 0, bins = index->bins, total = 0; bin <= bins; bin++) {
        total += starts[bin];
        starts[bin] = total;
    }
    const body_index made = *index;
    for (uint32_t body = made.count; body-- > 0;) made.body[--starts[made.bin_of[body]]] = body;
    ints_store(made.body + made.count, ints_all(0));
    for (uint32_t slot = 0; slot < made.count; slot += LANES) {
        const uint32_t *four = made.body + slot;
        lanes_store(made.x + slot, lanes_gather(x, four));
        lanes_store(made.y + slot, lanes_gather(y, four));
        lanes_store(made.radius + slot, lanes_gather(bodies->radius, four));
    }
    index->largest = largest_radius(bodies);
    starts[index->bins + 1] = UINT32_MAX;
    lanes_store(index->x + index->count, lanes_all(NOWHERE));
    lanes_store(index->y + index->count, lanes_all(NOWHERE));
    lanes_store(index->radius + index->count, lanes_all(0));
}
