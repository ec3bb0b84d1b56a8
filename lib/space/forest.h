/* Bodies in k-d trees, for questions that the index's bins answer badly: those about far bodies or
 * piles, and those asked between one change and the next.
 *
 * A tree is never edited. A body that changes gets a new landmark, and its old one lapses. New
 * landmarks make a small tree of their own, and trees of like size are merged, so there are few,
 * and each change costs a little of each later planting. */
#ifndef SCAPE_SPACE_FOREST_H
#define SCAPE_SPACE_FOREST_H

#include "space/space.h"

#define LEAF 16       /* landmarks */
#define MOST_TREES 32 /* each is under half the size of the one before */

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
    vec2 nearest = {CLAMP(point.x, box->low[0], box->high[0]),
                    CLAMP(point.y, box->low[1], box->high[1])};
    return vec_distance_squared(point, nearest);
}

typedef struct landmark {
    float at[2];
    uint32_t body, version;
} landmark;

/* What is true of all the landmarks on a branch. */
typedef struct outline {
    bounding_box box;
    uint32_t teams, lowest_body;
} outline;

/* A run of landmarks. Unless it is a leaf, it is two halves, parted across its longer side. */
typedef struct branch {
    uint32_t first, count;
} branch;

typedef struct forest {
    landmark *marks;
    outline *outlines;  /* of each branch, at its middle landmark */
    uint32_t *versions; /* by body: which of its landmarks holds */
    uint32_t capacity;  /* of landmarks */
    branch trees[MOST_TREES];
    uint32_t tree_count; /* 0 until it is planted */
    float largest;       /* radius */
} forest;

void scape_forest_carve(forest *forest, carver *block, uint32_t bodies);
void scape_forest_plant(forest *forest, const body_arrays *bodies);

/* Takes in bodies that have changed or been added. With no room for them, it is cleared instead. */
void scape_forest_update(forest *forest, const body_arrays *bodies, const uint32_t *changed,
                         uint32_t count);

static inline branch half_of(branch whole, int second)
{
    uint32_t middle = whole.count / 2;
    return second ? (branch){whole.first + middle, whole.count - middle}
                  : (branch){whole.first, middle};
}

static inline outline *outline_of(const forest *forest, branch part)
{
    return &forest->outlines[part.first + part.count / 2];
}

static inline bool holds_good(const forest *forest, const landmark *mark)
{
    return forest->versions[mark->body] == mark->version;
}

#endif
