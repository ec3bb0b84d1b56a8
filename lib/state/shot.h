/* Projectiles: those in flight, the paths of those that do not just fly straight, and the volleys
 * that have yet to be fired. */
#ifndef SCAPE_STATE_SHOT_H
#define SCAPE_STATE_SHOT_H

#include "state/plain.h"

/* Kept in a shot's `teams` word, where a tick can see it without reading the rest. space/space.h
 * has one more. */
#define SHOT_HOMES (UINT32_C(1) << 31)
#define SHOT_IS_NEW (UINT32_C(1) << 30)     /* it flew for only part of the last tick */
#define SHOT_MEETS_WALL (UINT32_C(1) << 29) /* at the end of this leg, by the host's answer */
#define SHOT_HAS_PASSED (UINT32_C(1) << 28) /* through someone, whom it has marked */
#define SHOT_HAS_PATH (UINT32_C(1) << 27)
#define SHOT_IS_INTRICATE (UINT32_C(1) << 26) /* its path does more than turn and change speed */
#define SHOT_SCREENS (UINT32_C(1) << 25)      /* it acts on the shots that it touches */
#define SHOT_IS_LATE (UINT32_C(1) << 24)      /* its leg began within this tick */
#define SHOT_WAITS (UINT32_C(1) << 23)        /* for that leg to be aimed */
#define SHOT_CLIMBS (UINT32_C(1) << 17)       /* or falls */
#define SHOT_LASTING_FLAGS                                                                         \
    (SHOT_HOMES | SHOT_IS_NEW | SHOT_HAS_PASSED | SHOT_HAS_PATH | SHOT_IS_INTRICATE |              \
     SHOT_SCREENS | SHOT_IGNORES_WALLS | SHOT_CLIMBS)

/* The life of a shot that has a path, since the path knows when it ends. */
#define OUTLIVES_TICK 2

enum {
    VOLLEY_OVER = 1 << 0,       /* it waits to be removed */
    VOLLEY_BOUND = 1 << 1,      /* to its source's move: cancelled with it */
    VOLLEY_FOLLOWS = 1 << 2,    /* its source */
    VOLLEY_SPARES = 1 << 3,     /* its target */
    VOLLEY_KEEPS_LIFT = 1 << 4, /* wherever what it follows goes */
    /* The slope of each shot is left until it is fired: */
    VOLLEY_PITCHES_AT_TARGET = 1 << 5,
    VOLLEY_PITCHES_AS_PLAYER = 1 << 6,
    VOLLEY_HAS_PITCH = 1 << 7 /* or is content's own */
};

BEGIN_PLAIN_DATA

/* The part of a projectile that its flight does not read. */
typedef struct shot {
    cause cause;
    scape_def def;
    vec2 direction; /* with a path, only once it is spent */
    uint16_t pierces_left;
    uint16_t unflown; /* while it is new: the share of that tick before its launch, of UINT16_MAX */
    float damage;     /* its formula's, from when it was fired */
    uint16_t index, wave; /* in its volley */
} shot;

/* A projectile's way up and down: see combat/climbs.h. */
typedef struct trajectory {
    vertical level;
    float climb; /* metres a second */
    float depth; /* of the ground that would stop it, below its floor */
} trajectory;

/* In a tick, its numbers are those at the end of its shot's present leg. The pool is in no order.
 */
typedef struct path {
    /* All that most ticks read. */
    vec2 heading;
    float speed, range;       /* that is left */
    float spin, acceleration; /* of the heading and the speed, for each beat */
    scape_beat next;          /* the first of the five below */

    scape_beat next_cue, turn_ends, speed_ends, drift_ends, ends;
    scape_beat launched;
    vec2 drift, drift_rate;
    vec2 anchor;  /* if it follows: where its owner was last, */
    vec2 carried; /* and how far that takes it in this leg */
    vec2 arm;     /* the direction in which its orbit began */
    float final_speed;
    float weave_width, weave_beats;
    float orbit_radius, orbit_spin, orbit_widen;
    float numbers[2];
    scape_entity shot;
    uint16_t bounces_left, follows;
} path;

/* A `fire` action, some of whose waves are still to come. Nothing is kept for each shot: its line
 * is worked out when it is shown or fired. */
typedef struct volley {
    cause cause;
    scape_beat starts, gap; /* of its waves */
    scape_beat preview;     /* of each; 0 for none */
    shot_at_hand parent;    /* that fires it, and takes it along */
    vec2 origin, aim;
    scape_def projectile, emitter;
    scape_entity target;
    scape_entity first_id; /* of its lines in the forecast, wave by wave */
    uint32_t count;
    uint32_t waves, fired, shown;
    uint32_t flags; /* VOLLEY_* */
    float spread, jitter;
    float damage; /* its projectile's formula's, from when the action was done */
    vertical level;
    float slope;
} volley;

END_PLAIN_DATA

#endif
