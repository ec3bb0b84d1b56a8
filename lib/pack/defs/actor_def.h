/* Players and enemies: one kind of actor, differing in data and in who decides. */
#ifndef SCAPE_PACK_DEFS_ACTOR_DEF_H
#define SCAPE_PACK_DEFS_ACTOR_DEF_H

#include "pack/defs/brain_def.h"

typedef struct tier_def {
    def header;
    stat_values add, scale;
    int32_t faster_reload;
    drop_list drops;
} tier_def;

typedef LIST(const tier_def *) tier_list;

struct skating_def {
    def header;
    float acceleration, glide;
    float brake_above, brake;
    float slope_speed, slope_pull, slope_pull_growth;
};

typedef struct flight_def {
    float height, climb, tilt;
} flight_def;

enum {
    IMMUNE_STUN = 1 << 0,
    IMMUNE_STAGGER = 1 << 1,
    IMMUNE_FREEZE = 1 << 2,
    IMMUNE_KNOCKBACK = 1 << 3
};

typedef enum idling { IDLE_WANDER, IDLE_STAND } idling;

#define MAX_INNATE_TRAITS 4
#define MAX_SPEED 100
#define USUAL_STATURE 1.8f

struct actor_def {
    def header;
    float health, speed, radius, stature, turn_rate;
    stat_values stats;
    LIST(const effect_def *) traits;
    uint32_t immunities;
    LIST(const char *) immune_to;
    quantity mercy;
    int32_t priority;

    /* Players. */
    const weapon_def *ranged;
    const dash_def *dash;
    quantity dash_cooldown;
    ability_list abilities;
    const skating_def *skating;
    float aim_help, noise;

    const weapon_def *weapon; /* an enemy's only one; a player's melee slot */

    /* Enemies. */
    bool neutral, passive, fixed, asleep;
    flight_def flight;
    tier_list tiers;
    const move_def *attack;
    quantity reload;
    float acceptance;
    senses_def senses;
    float alarm;
    int32_t search_beats;
    int32_t idling;
    float idle_pace, wander_radius;
    int_range wander_pause;
    LIST(rule) rules;
    const series_def *series;
    drop_list drops;

    /* Derived. */
    uint32_t lines;    /* NEEDS_*: what its rules ask */
    float shot_radius; /* of the widest projectile that its moves name */
};

/* Whether a room is not clear while it lives. */
static inline bool is_fighter(const actor_def *enemy)
{
    return !enemy->neutral && !enemy->passive;
}

static inline float stature_of(const actor_def *kind)
{
    if (kind->stature > 0) return kind->stature;
    return kind->flight.height > 0 ? 2 * kind->radius : USUAL_STATURE;
}

/* The move that a rule starts, if it starts one. */
static inline const move_def *rule_move(const actor_def *enemy, const rule *choice)
{
    return choice->behaviour == BEHAVE_ATTACK ? enemy->attack : choice->move;
}

#endif
