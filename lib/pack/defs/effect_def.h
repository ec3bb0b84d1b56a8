/* Whatever an actor can hold. Statuses, traits, power-ups, upgrades and items are one kind of
 * thing, and differ only in their defaults. */
#ifndef SCAPE_PACK_DEFS_EFFECT_DEF_H
#define SCAPE_PACK_DEFS_EFFECT_DEF_H

#include "pack/defs/action_def.h"
#include "pack/defs/offer_def.h"
#include "pack/defs/tie_def.h"
#include "pack/defs/weapon_def.h"

#define AT_A_HIT (HAS_WHOLE_HIT | HAS_ATTACK | HAS_WEAPON)

/* What a trigger can wait for: its constant and word, who must hold it, and what it provides. With
 * HAS_PARTY alone there is no other party, and what harms goes to the holder. */
// clang-format off
#define OCCASIONS(ROW) \
    ROW(NEVER, "never", 0, 0) \
    ROW(BEAT, "beat", 0, HAS_PARTY | HAS_BEAT) \
    ROW(GAINED, "gained", 0, HAS_PARTY | HAS_ATTACK | HAS_HIT) \
    ROW(LOST, "lost", 0, HAS_PARTY | HAS_ATTACK | HAS_HIT) \
    ROW(ATTACK, "attack", 0, HAS_PARTY | HAS_ATTACK | HAS_WEAPON) \
    ROW(DASH, "dash", 0, HAS_PARTY | HAS_ATTACK) \
    ROW(ABILITY, "ability", HAS_PLAYER, HAS_PARTY | HAS_ATTACK | HAS_WEAPON) \
    ROW(FIRING, "firing", 0, HAS_PARTY | HAS_ATTACK | HAS_WEAPON | HAS_PENDING | HAS_PENDING_SHOT) \
    ROW(HITTING, "hitting", 0, AT_A_HIT | HAS_PENDING | HAS_PENDING_HIT) \
    ROW(HIT, "hit", 0, AT_A_HIT) \
    ROW(BEING_HIT, "being_hit", 0, AT_A_HIT | HAS_SHOT | HAS_PENDING | HAS_PENDING_HIT) \
    ROW(HURT, "hurt", 0, AT_A_HIT | HAS_SHOT) \
    ROW(BEING_HEALED, "being_healed", 0, HAS_PARTY | HAS_CHANGE | HAS_PENDING | HAS_PENDING_HIT) \
    ROW(DYING, "dying", 0, AT_A_HIT | HAS_PENDING) \
    ROW(DEATH, "death", 0, AT_A_HIT) \
    ROW(KILL, "kill", 0, AT_A_HIT) \
    ROW(THAW, "thaw", 0, HAS_PARTY) \
    ROW(ALERTED, "alerted", HAS_BRAIN, HAS_OTHER) \
    ROW(SIGNAL, "signal", 0, HAS_OTHER | HAS_SIGNAL | HAS_ATTACK | HAS_HIT) \
    ROW(CHANGED, "changed", 0, HAS_PARTY | HAS_CHANGE) \
    ROW(RUN_START, "run_start", HAS_PLAYER, HAS_PARTY) \
    ROW(ROOM_START, "room_start", 0, HAS_PARTY) \
    ROW(ROOM_CLEAR, "room_clear", 0, HAS_PARTY) \
    ROW(PICKUP, "pickup", HAS_PLAYER, HAS_PARTY) \
    ROW(CUE, "cue", 0, HAS_PARTY) \
    ROW(SONG_END, "song_end", 0, HAS_PARTY) \
    ROW(SKIPPED_BEAT, "skipped_beat", HAS_PLAYER, HAS_PARTY) \
    ROW(STILL, "still", 0, HAS_PARTY) \
    ROW(MOVED, "moved", 0, HAS_PARTY) \
    ROW(WALL, "wall", 0, HAS_PARTY) \
    ROW(WAVE, "wave", 0, HAS_PARTY)
// clang-format on

#define AS_OCCASION_ID(id, ...) WHEN_##id,
typedef enum occasion { OCCASIONS(AS_OCCASION_ID) OCCASION_COUNT } occasion;

#define MAX_TRIGGERS 32
#define MAX_PER_BEAT 16
#define MAX_EFFECT_VALUES 64 /* variables of effects in a game, and counters in one effect */

typedef struct trigger {
    int32_t when;
    const signal_def *signal;
    const variable_def *variable;
    const char *cue; /* NULL for any */
    quantity after, per_beat;
    guard checks;
    action_list actions;

    /* Derived. */
    bool has_no_other; /* its occasion has no other party */
    bool warns;        /* it waits for a cue, and shows a preview */
    scape_beat lead;   /* so it is set off this long before the cue */
    uint32_t density;  /* the most that its cue comes in one beat of any song */
    uint32_t counter;  /* for `still`: which of its effect's notes the stand that it came for */
} trigger;

enum {
    FORBIDS_MOVING = 1 << 0,
    FORBIDS_THINKING = 1 << 1,
    FORBIDS_BEING_HURT = 1 << 2,
    FORBIDS_LOYALTY = 1 << 3 /* it fights for the other side */
};

typedef enum repetition { AGAIN_EXTENDS, AGAIN_RESTARTS, AGAIN_KEEPS } repetition;
typedef enum keeping { KEPT_FOR_ROOM, KEPT_FOR_RUN, KEPT_BY_PROFILE } keeping;

struct effect_def {
    def header;
    stat_values add, scale;
    trigger first; /* with no `when`, its conditions are those of the modifiers */
    LIST(trigger) also;
    uint32_t forbids;
    const skating_def *skating;
    const tie_def *tie;
    LIST(weapon_change) weapons;
    const dash_def *dash;
    quantity dash_cooldown;
    ability_list abilities;

    quantity beats, ms; /* both 0 for no end */
    quantity max_beats;
    int32_t again;
    quantity max_stacks;
    int32_t loses_one_stack;
    int32_t kept;
    int32_t goes_to_target;

    drop_list drops;
    quantity price;
    offer_terms terms;
    const signal_def *pool;   /* of a power-up */
    const region_def *region; /* of an upgrade */

    /* Derived. */
    uint32_t occasions;     /* a bit for each that a trigger waits for */
    uint32_t counter_count; /* for each `every`, `once` and `still` */
    uint64_t variables;     /* a bit for the slot of each effect's variable that it names */
    bool is_revocable;      /* some action takes it away by name */
    bool is_live;           /* its modifiers have conditions or formulas */
    bool is_steady;         /* they change only as it is given or taken */
    bool defends;           /* it can stop or lessen a blow */
};

static inline uint32_t trigger_count(const effect_def *effect)
{
    return 1 + effect->also.count;
}

static inline const trigger *trigger_at(const effect_def *effect, uint32_t index)
{
    return index == 0 ? &effect->first : &effect->also.items[index - 1];
}

static inline bool changes_the_dash(const effect_def *effect)
{
    return effect->dash || effect->dash_cooldown.formula || effect->dash_cooldown.value != 1;
}

static inline bool changes_arms(const effect_def *effect)
{
    return effect->weapons.count > 0 || effect->abilities.count > 0 || changes_the_dash(effect);
}

/* For hooks: whether some effect has that name or tag. */
bool scape_is_effect_word(const char *word, linker *link);

static inline bool is_effect(const def *any)
{
    return any && any->table->kind >= SCAPE_KIND_STATUS && any->table->kind <= SCAPE_KIND_ITEM;
}

#endif
