/* What a space holds. Only this folder sees it. */
#ifndef SCAPE_SPACE_GROUND_H
#define SCAPE_SPACE_GROUND_H

#include "space/atlas.h"
#include "space/forest.h"
#include "space/index.h"

/* The bodies of some teams, if they are few: enemies aim at a handful of players. */
typedef struct roster {
    uint32_t teams;
    uint32_t count;   /* above FEW_BODIES if they are too many to list */
    uint32_t areas;   /* searched for them, if they are too many */
    bounding_box box; /* of their centres, once there have been enough of those */
    uint32_t bodies[FEW_BODIES + LANES];
} roster;

#define ROSTERS 8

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
    map_room maps;

    body_index index;
    bool index_is_current; /* it holds the bodies where they stand now */
    roster rosters[ROSTERS];
    uint32_t roster_count;
    forest forest;
    /* The bodies that have changed one by one since the rosters and the forest last heard. */
    uint32_t *changed;
    uint32_t changed_count, most_changed;
    /* Since all bodies last changed. A few questions are quicker answered without sorting them. */
    uint32_t scans, far_hunts, sortings;

    float *next_x, *next_y;
    jostler *jostlers;
    uint32_t *listed; /* scratch with room for every body */
    uint64_t *ticked; /* a bit for each body, all clear between calls */
};

/* Each of these three is brought up to date. */
roster *scape_space_roster(space *ground, const body_arrays *bodies, uint32_t teams);
const body_index *scape_space_index(space *ground, const body_arrays *bodies);
const forest *scape_space_forest(space *ground, const body_arrays *bodies);

/* True only if a long roster's bodies all are. An army that looks for far foes would otherwise wade
 * through its own ranks. */
bool scape_space_are_all_beyond(roster *members, const body_arrays *bodies, vec2 point,
                                float metres);

typedef enum body_lookup { BY_SCAN, BY_INDEX, BY_FOREST } body_lookup;

/* The cheapest way to find the bodies around a point, by what has been asked and changed lately. */
body_lookup scape_space_choose_lookup(space *ground);

/* Adds up the sums of the jostlers, which stand at `next_x` and `next_y`. */
void scape_space_sum_overlaps(space *ground, const body_arrays *bodies);

/* Units of a push in a metre. */
#define SUM_SCALE 8192.0f

#endif
