/* Bodies sorted by where they stand, so that those near a place lie side by side in memory.
 *
 * The ground is cut into square bins, numbered row by row and wrapped around a table that grows
 * with the number of bodies. That covers any extent; bodies from far away that share a bin are
 * simply more candidates to reject. */
#ifndef SCAPE_SPACE_INDEX_H
#define SCAPE_SPACE_INDEX_H

#include "space/lanes.h"
#include "space/space.h"

/* Up to this many bodies, testing each is cheaper than sorting them. */
#define FEW_BODIES 48

/* Covers the rounding of any position, so that a filter never rejects what an exact test takes. */
#define FILTER_MARGIN 0.02f

typedef struct body_index {
    uint32_t count;
    float per_metre; /* bins */
    float largest;   /* radius */
    uint32_t row;    /* bins from one row to the next */
    uint32_t bins;   /* a power of two */
    /* The first slot of each bin, then the count, then UINT32_MAX for a run that would wrap. */
    uint32_t *starts;
    uint32_t *bin_of; /* by body */
    uint32_t *body;   /* by slot, like the rest, which end in a lane of bodies that are nowhere */
    float *x, *y, *radius;
    uint32_t *flags; /* set by scape_space_index; a body may have lost its team since */
} body_index;

void scape_index_carve(body_index *index, carver *block, uint32_t bodies);

/* Sorts the bodies as if they stood at `x` and `y`, into bins of `side` metres, more than 1. */
void scape_index_build(body_index *index, const body_arrays *bodies, const float *x, const float *y,
                       float side);

static inline float largest_radius(const body_arrays *bodies)
{
    lanes largest = lanes_all(0);
    uint32_t first = 0;
    for (; first + LANES <= bodies->count; first += LANES)
        largest = lanes_max(largest, lanes_load(bodies->radius + first));
    lanes rest =
        lanes_keep(mask_of(live_bits(bodies->count - first)), lanes_load(bodies->radius + first));
    return greatest_lane(lanes_max(largest, rest));
}

static inline uint32_t bin_line(const body_index *index, float coordinate)
{
    float held = clamp_real(coordinate, -SCAPE_MAX_COORDINATE, SCAPE_MAX_COORDINATE);
    return (uint32_t)(int32_t)((held + SCAPE_MAX_COORDINATE) * index->per_metre);
}

static inline int_lanes bin_lines(const body_index *index, lanes coordinates)
{
    lanes held = lanes_clamp(coordinates, -SCAPE_MAX_COORDINATE, SCAPE_MAX_COORDINATE);
    lanes shifted = lanes_add(held, lanes_all(SCAPE_MAX_COORDINATE));
    return lanes_to_ints(lanes_mul(shifted, lanes_all(index->per_metre)));
}

static inline int_lanes bins_at(const body_index *index, lanes x, lanes y)
{
    int_lanes rows = ints_mul_small(bin_lines(index, y), ints_all(index->row));
    return ints_and(ints_add(rows, bin_lines(index, x)), ints_all(index->bins - 1));
}

/* Runs of slots that hold, once each, every body whose centre is in a box. */
typedef struct slot_runs {
    uint32_t from, to; /* the current run */
    uint32_t bin, across, rows;
    uint32_t wrapped; /* bins at the start of the table that the last row ran on into */
} slot_runs;

static inline slot_runs runs_in_box(const body_index *index, vec2 low, vec2 high)
{
    uint32_t west = bin_line(index, low.x);
    uint32_t north = bin_line(index, low.y);
    slot_runs runs = {.bin = north * index->row + west,
                      .across = bin_line(index, high.x) - west + 1,
                      .rows = bin_line(index, high.y) - north + 1};
    uint32_t covered = (runs.rows - 1) * index->row + runs.across;
    if (runs.across >= index->row || covered > index->bins) {
        runs.across = MIN(covered, index->bins);
        runs.rows = 1;
    }
    return runs;
}

static inline slot_runs runs_around(const body_index *index, vec2 centre, float reach)
{
    vec2 corner = {reach, reach};
    return runs_in_box(index, vec_sub(centre, corner), vec_add(centre, corner));
}

static inline bool next_run(const body_index *index, slot_runs *runs)
{
    if (runs->wrapped) {
        runs->from = 0;
        runs->to = index->starts[runs->wrapped];
        runs->wrapped = 0;
        return true;
    }
    if (!runs->rows) return false;
    uint32_t first = runs->bin & (index->bins - 1);
    uint32_t end = MIN(first + runs->across, index->bins);
    runs->from = index->starts[first];
    runs->to = index->starts[end];
    runs->wrapped = first + runs->across - end;
    runs->bin += index->row;
    runs->rows--;
    return true;
}

/* Which of the four bodies from `slot` on come within `reach` of a point. */
static inline uint32_t slots_within(const body_index *index, uint32_t slot, lanes x, lanes y,
                                    lanes reach)
{
    return within_bits(lanes_sub(lanes_load(index->x + slot), x),
                       lanes_sub(lanes_load(index->y + slot), y),
                       lanes_add(lanes_load(index->radius + slot), reach));
}

#endif
