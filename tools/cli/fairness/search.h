/* The search for a way through a move, from every starting spot. */
#ifndef CLI_FAIRNESS_SEARCH_H
#define CLI_FAIRNESS_SEARCH_H

#include "dodger.h"

enum { MAX_FOLLOWERS = 34, MAX_STEPS = 2400, MAX_CATCHES = 1000 };

/* The moves that may come next, each of which must be survived too. */
typedef struct followers {
    struct follower {
        scape_def move;
        bool remembers_aim; /* as its own stage found */
    } items[MAX_FOLLOWERS];
    uint32_t count;
} followers;

/* A spot with no way out, and the attempt from it that lasted longest. */
typedef struct trap {
    scape_vec2 spot;
    bool is_exhausted;  /* every way was tried; otherwise the search gave up */
    scape_def follower; /* that had been ordered by then, or 0 */
    dodger caught;
    scape_event hit;
    outlook seen;
    scape_view enemy;
    scape_vec2 path[MAX_STEPS + 1];
    size_t path_length;
    scape_vec2 catches[MAX_CATCHES]; /* where the attempts that lasted as long were hit */
    size_t catch_count;
} trap;

typedef struct finding {
    size_t spots; /* from which the move began, and was escaped */
    bool is_trapped;
    trap worst; /* the one nearest to the enemy */
} finding;

/* Returns an exit code. */
int search_stage(const stage *stage, const human_limits *limits, const followers *next,
                 finding *found);

#endif
