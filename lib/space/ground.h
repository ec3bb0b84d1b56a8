/* What a space holds. Only this folder sees it. */
#ifndef SCAPE_SPACE_GROUND_H
#define SCAPE_SPACE_GROUND_H

#include "space/index.h"
#include "space/nav.h"

typedef struct bounding_box {
    float low[2], high[2];
} bounding_box;

#define EMPTY_BOX ((bounding_box){{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}})

static inline void widen_box(bounding_box *box, float x, float y)
{
    *box = (bounding_box){{MIN(box->low[0], x), MIN(box->low[1], y)},
                          {MAX(box->high[0], x), MAX(box->high[1], y)}};
}

static inline float distance_squared_to_box(const bounding_box *box, vec2 point)
{
    vec2 nearest = {clamp_real(point.x, box->low[0], box->high[0]),
                    clamp_real(point.y, box->low[1], box->high[1])};
    return vec_distance_squared(point, nearest);
}

/* The bodies of some teams, if they are few: enemies aim at a handful of players. */
typedef struct roster {
    uint32_t teams;
    uint32_t count;   /* above FEW_BODIES if they are too many to list */
    uint32_t scans;   /* for the nearest of them, if they are too many */
    uint32_t areas;   /* searched for them, if they are too many */
    bounding_box box; /* of their centres, once there have been enough of those */
    uint32_t bodies[FEW_BODIES + LANES];
} roster;

#define ROSTERS 8

typedef struct landmark {
    float at[2];
    uint32_t body;
} landmark;

/* The middle landmark parts the rest along the longer side of the box around them, which is kept
 * at the same index; and so on for each half. */
typedef struct kd_tree {
    landmark *marks;
    bounding_box *boxes;
    uint32_t count;
} kd_tree;

/* What a pair needs to know of a body, and what it does to it, together in one record. */
typedef struct jostler {
    /* The x and y that it would walk to, its radius, and its mass: 0 for a ghost, and negative if
     * nothing moves it. */
    float disc[LANES];
    float wish[LANES]; /* x and y */
    /* Its push along x and y, how many it touches, and its overlap with those ahead times its
     * speed. Summed as integers, so that the order in which pairs are found cannot matter. */
    uint32_t sums[LANES];
} jostler;

struct space {
    tile_grid grid;
    navigator nav;

    body_index index;
    bool index_is_current; /* it holds the bodies where they stand now */
    roster rosters[ROSTERS];
    uint32_t roster_count;
    kd_tree trees[ROSTERS]; /* by team */
    uint32_t teams_with_trees;
    landmark *landmarks; /* room for every body, which the trees share */
    bounding_box *boxes;
    uint32_t landmark_count;

    float *next_x, *next_y;
    jostler *jostlers;
    uint32_t *listed; /* scratch with room for every body */
    uint64_t *ticked; /* a bit for each body, all clear between calls */
};

roster *scape_space_roster(space *ground, const body_arrays *bodies, uint32_t teams);
const body_index *scape_space_index(space *ground, const body_arrays *bodies);

/* Adds up the sums of the jostlers, which stand at `next_x` and `next_y`. */
void scape_space_sum_overlaps(space *ground, const body_arrays *bodies);

/* Units of a push in a metre. */
#define SUM_SCALE 8192.0f

#endif
