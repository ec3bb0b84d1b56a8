/* Projectiles, their paths, and the patterns in which they are fired. */
#ifndef SCAPE_PACK_DEFS_PROJECTILE_DEF_H
#define SCAPE_PACK_DEFS_PROJECTILE_DEF_H

#include "pack/defs/action_def.h"

#define LEAST_STRAIGHT_SPEED 0.1 /* metres a second; a slower one might never run out of range */
#define MOST_PATH_SPEED 5000
#define MAX_SHOT_RANGE 4000
#define USUAL_PATH_LIFE (64 * SCAPE_BEAT)
#define MOST_BOUNCES 64

typedef struct weave_def {
    quantity width, beats;
} weave_def;

typedef struct orbit_def {
    quantity radius, spin, widen;
} orbit_def;

/* An action's place on its projectile's timeline. */
typedef struct shot_cue {
    const action *action;
    scape_beat lead; /* its preview starts this much earlier */
    /* It steers or ends the projectile by nothing but what is known as that is fired. */
    bool is_foreseeable;
    bool may_change_path;
} shot_cue;

struct projectile_def {
    def header;
    quantity radius, speed, range;
    amount damage;
    quantity pierce, homing, bounces, beats;
    float gravity;
    scape_time linger;
    int32_t priority;
    action_list on_hit, on_wall, on_spent, on_shot;
    const hazard_def *burst;

    action_list actions;
    scape_beat loop;
    weave_def weave;
    orbit_def orbit;
    bool follows, through_walls;

    /* Derived. */
    LIST(shot_cue) cues;
    bool has_path;
    scape_def searched_for; /* by the check for endless firing */
};

typedef enum emitter_aim { AIM_AS_GIVEN, AIM_AT_FOE, AIM_BY_COMPASS } emitter_aim;

#define SHOT_NUMBERS 2

struct emitter_def {
    def header;
    quantity count, repeats, spread, jitter, gap;
    int32_t aim; /* an emitter_aim */

    /* Read for each shot. */
    quantity turn, speed, offset, across, skip;
    LIST(quantity) numbers;

    bool is_foreseeable; /* derived: a preview of it cannot change */
};

extern const field_table scape_steer_table, scape_reflect_table;

/* Whether a formula, or NULL, reads nothing but what a projectile is given as it is fired. */
bool scape_is_foreseeable(const struct scape_formula *formula);

/* For `inspect`: it is a mistake for a projectile to be sure to lead to another of its kind. */
void scape_refuse_endless_firing(const projectile_def *projectile, linker *link);

#endif
