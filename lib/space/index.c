#include "space/index.h"

#define FEWEST_BINS 256

static uint32_t bins_for(uint32_t bodies)
{
    uint32_t bins = FEWEST_BINS;
    while (bins < 2 * bodies) bins *= 2;
    return bins;
}

void scape_index_carve(body_index *index, carver *block, uint32_t bodies)
{
    size_t slots = (size_t)bodies + LANE_SLACK;
    index->starts = CARVE(block, uint32_t, bins_for(bodies) + 1);
    index->bin_of = CARVE(block, uint32_t, slots);
    index->body = CARVE(block, uint32_t, slots);
    index->x = CARVE(block, float, slots);
    index->y = CARVE(block, float, slots);
    index->radius = CARVE(block, float, slots);
}

static lanes bin_lines(const body_index *index, const float *coordinates)
{
    lanes held = lanes_clamp(lanes_load(coordinates), -SCAPE_MAX_COORDINATE, SCAPE_MAX_COORDINATE);
    lanes shifted = lanes_add(held, lanes_all(SCAPE_MAX_COORDINATE));
    return ints_to_lanes(lanes_to_ints(lanes_mul(shifted, lanes_all(index->per_metre))));
}

static void count_bins(body_index *index, const float *x, const float *y)
{
    uint32_t *starts = index->starts;
    uint32_t row = index->row;
    uint32_t wrap = index->bins - 1;
    memset(starts, 0, (index->bins + 1) * sizeof *starts);
    for (uint32_t first = 0; first < index->count; first += LANES) {
        uint32_t columns[LANES];
        uint32_t rows[LANES];
        ints_store(columns, lanes_to_ints(bin_lines(index, x + first)));
        ints_store(rows, lanes_to_ints(bin_lines(index, y + first)));
        for (uint32_t i = 0; i < LANES; i++)
            index->bin_of[first + i] = (rows[i] * row + columns[i]) & wrap;
    }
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
    float largest = 0;
    for (uint32_t body = bodies->count; body-- > 0;) {
        uint32_t slot = --starts[index->bin_of[body]];
        float radius = bodies->radius[body];
        index->body[slot] = body;
        index->x[slot] = x[body];
        index->y[slot] = y[body];
        index->radius[slot] = radius;
        largest = MAX(largest, radius);
    }
    index->largest = largest;
}
