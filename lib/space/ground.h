/* What a space holds. Only this folder sees it. */
#ifndef SCAPE_SPACE_GROUND_H
#define SCAPE_SPACE_GROUND_H

#include "space/index.h"
#include "space/nav.h"

/* The bodies of some teams, if they are few: enemies aim at a handful of players. */
typedef struct roster {
    uint32_t teams; /* 0 while unused */
    uint32_t count; /* above FEW_BODIES if they are too many to list */
    uint32_t bodies[FEW_BODIES + LANES];
} roster;

#define ROSTERS 8

/* What the bodies that one overlaps do to it, by body. Summed as integers, so that the order in
 * which they are found cannot matter. */
typedef struct crowd_sums {
    uint32_t *push_x, *push_y;
    uint32_t *blockage; /* overlap with those ahead */
    uint32_t *contacts;
} crowd_sums;

struct space {
    tile_grid grid;
    navigator nav;

    body_index index;
    bool index_is_current; /* it holds the bodies where they stand now */
    roster rosters[ROSTERS];
    uint32_t roster_count;

    float *next_x, *next_y;
    crowd_sums sums;
    uint32_t *listed; /* scratch with room for every body */
    uint64_t *ticked; /* a bit for each body, all clear between calls */
};

const roster *scape_space_roster(space *ground, const body_arrays *bodies, uint32_t teams);
const body_index *scape_space_index(space *ground, const body_arrays *bodies);

/* Fills `sums` for bodies standing at `next_x` and `next_y`. False if none overlap. */
bool scape_space_sum_overlaps(space *ground, const body_arrays *bodies);

/* Units of a push or a blockage in a metre. */
#define SUM_SCALE 8192.0f

#endif
