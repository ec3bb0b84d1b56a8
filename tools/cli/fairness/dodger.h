/* The player that the search steers: one step in the real world, within human limits. */
#ifndef CLI_FAIRNESS_DODGER_H
#define CLI_FAIRNESS_DODGER_H

#include "stage.h"

enum { STEP_TICKS = 6 };
#define STEP_TIME (STEP_TICKS * SCAPE_SECOND / TICK_RATE)

typedef struct human_limits {
    scape_time reaction;
    bool may_defend;
} human_limits;

typedef struct input {
    scape_vec2 stick;
    bool defends; /* with this button, at this stamp */
    uint32_t button;
    scape_time stamp, guard_time;
    float metres; /* of its dash */
} input;

/* What the search carries from step to step, besides the world. */
typedef struct dodger {
    scape_vec2 place;
    scape_time protected_until;
    scape_entity newest; /* the latest threat that it has been shown */
    bool is_warned;      /* by any threat at all */
    bool is_fleeing;     /* something that it has seen is aimed at where it is */
    scape_beat lands;    /* beat 0 of the move now playing */
    scape_def move;
} dodger;

/* Plays `chosen` until the next time that the player may choose, and keeps `seen` current. If the
 * player is hit on the way it returns false, with the event in `hit`. */
bool take_step(const stage *stage, const human_limits *limits, input chosen, dodger *self,
               outlook *seen, scape_event *hit);

#endif
