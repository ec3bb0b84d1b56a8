/* Weapons, and the modules that they are assembled from. */
#ifndef SCAPE_PACK_DEFS_WEAPON_DEF_H
#define SCAPE_PACK_DEFS_WEAPON_DEF_H

#include "pack/defs/action_def.h"

typedef struct projectile_def {
    def header;
    float radius, speed, range;
    amount damage;
    int32_t pierce;
    float homing;
    scape_time linger;
    int32_t priority;
    action_list on_hit;
    const hazard_def *burst;
} projectile_def;

typedef struct emitter_def {
    def header;
    int32_t count, repeats;
    float spread, jitter;
    scape_beat gap;
} emitter_def;

typedef struct modifier_def {
    def header;
    float damage, speed, range, size;
    int32_t extra_shots, pierce;
    float homing;
    action_list on_hit;
} modifier_def;

/* One `fire` action. What it leaves out comes from the weapon in hand. */
struct volley_def {
    def header;
    const projectile_def *projectile;
    const emitter_def *emitter;
    scape_beat preview;
    float lead;
};

struct weapon_def {
    def header;
    float damage;
    scape_beat recovery;
    LIST(const move_def *) combo;
    const emitter_def *emitter;
    const projectile_def *projectile;
    LIST(const modifier_def *) modifiers;
    action_list on_hit;

    modifier_def combined; /* derived: the numbers of all its modifiers as one */
};

#endif
