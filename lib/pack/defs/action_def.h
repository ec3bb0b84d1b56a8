/* The one vocabulary of conditions and actions that moves, hazards, triggers and brains share. */
#ifndef SCAPE_PACK_DEFS_ACTION_DEF_H
#define SCAPE_PACK_DEFS_ACTION_DEF_H

#include "pack/defs/stat_def.h"

typedef enum condition_kind {
    IF_ON_BEAT = 1,
    IF_OFF_BEAT,
    IF_PERFECT,
    IF_CRIT,
    IF_GRADE,
    IF_STEP,
    IF_MELEE,
    IF_RANGED,
    IF_WEAPON,
    IF_EVERY,
    IF_ONCE,
    IF_CHANCE,
    IF_HAS,
    IF_TARGET_HAS,
    IF_HAS_TRAIT,
    IF_TARGET_HAS_TRAIT,
    IF_HEALTH_BELOW,
    IF_TARGET_HEALTH_BELOW,
    IF_WITHIN,
    IF_BEYOND,
    IF_IN_SIGHT,
    IF_CLEAR_SHOT,
    IF_FACING_WITHIN,
    IF_CORNERED,
    IF_IN_COMBAT
} condition_kind;

typedef struct condition {
    int32_t kind;
    union {
        int32_t count;
        float value;
        const effect_def *effect;
        const weapon_def *weapon;
    };
} condition;

/* Passes when all of `all` hold and none of `none` does. */
typedef struct guard {
    LIST(condition) all, none;
} guard;

#define GUARD_FIELDS(owner, member)                                                                \
    FIELD(owner, member.all, "if", STRUCT, "Conditions that must all hold, tried in order.",       \
          .flags = FIELD_LIST, .table = &scape_condition_table),                                   \
        FIELD(owner, member.none, "unless", STRUCT, "Conditions of which none may hold.",          \
              .flags = FIELD_LIST, .table = &scape_condition_table)

/* The guard's first condition of a kind, or NULL. */
const condition *scape_find_condition(const guard *checks, condition_kind kind);

/* Reports `every` and `once` in a guard that has nowhere to keep their count. */
void scape_refuse_counting(const guard *checks, linker *link);

typedef enum selection { TO_DEFAULT, TO_SELF, TO_TARGET, TO_FOES, TO_ALLIES } selection;

typedef struct selector {
    int32_t who;
    float within;
    int32_t nearest;
    bool around_target;
} selector;

typedef enum verb {
    DO_STRIKE = 1,
    DO_FIRE,
    DO_DASH,
    DO_TELEPORT,
    DO_SWAP,
    DO_DAMAGE,
    DO_CHAIN,
    DO_HEAL,
    DO_APPLY,
    DO_CURE,
    DO_GRANT,
    DO_REVOKE,
    DO_EXPIRE,
    DO_STUN,
    DO_STAGGER,
    DO_FREEZE,
    DO_KNOCKBACK,
    DO_HIT_STOP,
    DO_PROTECT,
    DO_SPAWN,
    DO_VANISH,
    DO_CLEAR_HAZARDS,
    DO_ONE_OF,
    DO_PLAY,
    DO_SIGNAL,
    DO_SAY,
    DO_CANCEL,
    DO_SCALE,
    DO_EXTRA_SHOTS,

    /* Combat hands these on as facts to the layer that owns them. */
    FIRST_AI_VERB,
    DO_WAKE = FIRST_AI_VERB,
    DO_SERIES,
    FIRST_RUN_VERB,
    DO_DROP = FIRST_RUN_VERB,
    DO_STOCK,
    DO_TALK,
    DO_START_ENCOUNTER
} verb;

/* What it leaves out comes from the weapon in hand. */
typedef struct fire_args {
    const projectile_def *projectile;
    const emitter_def *emitter;
    scape_beat preview;
    float lead;
} fire_args;

typedef struct chain_args {
    amount damage;
    int32_t jumps;
    float range;
    guard only;
} chain_args;

typedef struct heal_args {
    amount health;
    float share;
} heal_args;

typedef struct apply_args {
    const effect_def *status;
    int32_t beats;
} apply_args;

typedef struct spawn_args {
    const actor_def *enemy;
    int32_t count;
    float scatter;
} spawn_args;

typedef struct play_args {
    const song_def *song;
    int32_t at; /* a music_boundary */
} play_args;

typedef enum music_boundary { AT_BEAT, AT_BAR, AT_END } music_boundary;
#define MUSIC_BOUNDARY_WORDS WORDS("beat", "bar", "end")

struct action {
    int32_t verb;
    scape_beat beat; /* these two place it in a move */
    const char *cue;
    guard checks;
    selector to;
    union {
        const hazard_def *hazard;
        const dash_def *dash;
        const actor_def *actor;
        const effect_def *effect;
        const signal_def *signal;
        const series_def *series;
        const shop_def *shop;
        LIST(const dialogue_def *) dialogues;
        drop drop;
        action_list choices;
        amount amount;
        scape_beat beats;
        scape_time time;
        int32_t count;
        fire_args fire;
        chain_args chain;
        heal_args heal;
        apply_args apply;
        spawn_args spawn;
        play_args play;
    };
};

#endif
