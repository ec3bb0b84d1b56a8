/* The one vocabulary of actions that moves, hazards, triggers, brains and rooms share. */
#ifndef SCAPE_PACK_DEFS_ACTION_DEF_H
#define SCAPE_PACK_DEFS_ACTION_DEF_H

#include "pack/defs/condition_def.h"
#include "pack/defs/stat_def.h"
#include "pack/defs/variable_def.h"
#include "pack/defs/verbs.h"

typedef enum selection {
    TO_DEFAULT,
    TO_SELF,
    TO_TARGET,
    TO_FOES,
    TO_ALLIES,
    TO_GIVER,
    TO_TIED
} selection;

#define MOST_CHOSEN 64

typedef struct selector {
    int32_t who;
    quantity within, nearest, best, by;
    bool around_target, any_floor;
} selector;

/* What it leaves out comes from the weapon in hand. */
typedef struct fire_args {
    const projectile_def *projectile;
    const emitter_def *emitter;
    scape_beat preview;
    quantity lead, pitch, height;
    bool spares_target;
    bool has_pitch; /* derived */
} fire_args;

typedef struct live_vector {
    quantity x, y;
} live_vector;

typedef enum steer_aim { STEER_AHEAD, STEER_AT_FOE, STEER_AT_OWNER, STEER_COMPASS } steer_aim;

typedef struct steer_args {
    int32_t aim; /* a steer_aim */
    quantity turn, speed, beats;
    live_vector drift;
    bool turns, sets_speed, sets_drift; /* derived */
} steer_args;

typedef enum reflection { REFLECT_BACK, REFLECT_AT_SHOOTER, REFLECT_ALONG_AIM } reflection;

typedef struct reflect_args {
    int32_t toward; /* a reflection */
} reflect_args;

typedef struct chain_args {
    amount damage;
    quantity jumps, range;
    guard only;
} chain_args;

typedef struct heal_args {
    amount health;
    quantity share;
} heal_args;

/* What is not written is 0, and left to the effect. */
typedef struct give_args {
    const effect_def *effect;
    quantity beats, ms, stacks;
    const rarity_def *rarity;
} give_args;

typedef struct spawn_args {
    const actor_def *enemy;
    quantity count, scatter, line;
} spawn_args;

typedef struct play_args {
    const song_def *song;
    int32_t at; /* a music_boundary */
} play_args;

typedef enum music_boundary { AT_BEAT, AT_BAR, AT_END } music_boundary;
#define MUSIC_BOUNDARY_WORDS WORDS("beat", "bar", "end")

typedef LIST(const dialogue_def *) dialogue_list;

/* What others need to know of an action, whatever its verb. For a `one_of`, of all its choices. */
typedef struct action_extent {
    scape_beat lead; /* its preview starts this long before it lands */
    scape_beat busy; /* it goes on this long after */
    bool warns;      /* it shows a preview, which the longer-previews assist may start earlier */
    uint32_t may;    /* MAY_* */

    /* Of a single action only. Each is NULL if it has none. */
    uint32_t needs;    /* HAS_*, of its place */
    const def *begins; /* a hazard, dash, effect or series, which then runs its own course */
    const fire_args *volley;
    const steer_args *steering;
    const quantity *extra_shots, *protects;
    const amount *deals;
    const spawn_args *summons;
    const drop *loot;
    const assignment_list *assignments;
    const signal_def *signal;
    const dialogue_list *dialogues;
    const action_list *choices;
} action_extent;

/* A definition of its own, so that one that waits can be saved by its path. */
struct action {
    def header;
    int32_t verb;
    scape_beat beat; /* these two say when */
    const char *cue;
    guard checks;
    selector to;
    quantity weight, pick;
    assignment_list with;
    union {
        const hazard_def *hazard;
        const dash_def *dash;
        const actor_def *actor;
        const signal_def *signal;
        const series_def *series;
        const shop_def *shop;
        const char *tag;
        const ability_def *ability;
        dialogue_list dialogues;
        drop drop;
        action_list choices;
        assignment_list assignments;
        amount amount;
        quantity number;
        fire_args fire;
        steer_args steer;
        reflect_args reflect;
        chain_args chain;
        heal_args heal;
        give_args give;
        spawn_args spawn;
        play_args play;
    };

    /* Derived. */
    recipient goes_to;
    bool picks;
    action_extent extent;
};

/* Calls `visit` for each action that a list may come to do, going into every `one_of`. */
typedef void action_visitor(const action *action, void *user);
void scape_visit_actions(const action_list *actions, action_visitor *visit, void *user);

/* For `inspect`: objects unless some song has the cue that the field names, or with NULL, any. */
void scape_check_cue(const char *const *name, linker *link);

/* MAY_*, of all of them together. */
uint32_t scape_what_may_be_done(const action_list *actions);

/* What the action begins, if that is of this table. */
static inline const void *begun_by(const action *action, const field_table *table)
{
    return action->extent.begins && action->extent.begins->table == table ? action->extent.begins
                                                                          : NULL;
}

#endif
