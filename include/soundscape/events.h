/* Everything that happened, in order, as fixed-size events to poll after a tick or a command. */
#ifndef SCAPE_EVENTS_H
#define SCAPE_EVENTS_H

#include "soundscape/world.h"

/* Each comment names the fields that the kind fills. `point` is where it happened. */
enum {
    /* The queue was full: `amount` later events are missing. Poll more often or raise max_events.
     */
    SCAPE_EVENT_EVENTS_LOST = 1,
    /* Something that `source` did was dropped; `detail` is the SCAPE_LIMIT_* that it met. */
    SCAPE_EVENT_LIMIT_REACHED = 2,

    /* From a transport, for a host that plays its own audio. `when` is an audio time. */
    SCAPE_EVENT_STOPPED = 3,      /* stop the music now */
    SCAPE_EVENT_STARTING = 4,     /* at `when`, play from world time `time`, at rate values[0] */
    SCAPE_EVENT_RATE_CHANGED = 5, /* likewise, with no break in the music */
    SCAPE_EVENT_COUNT_IN = 6,     /* click `detail`, from 0, of `amount` is due at `when` */

    /* Music. `def` is the song. */
    SCAPE_EVENT_BEAT = 10,        /* `detail` is the beat in the bar, from 0; `amount` the bar */
    SCAPE_EVENT_TIMING = 11,      /* a timing event; `detail` is its type */
    SCAPE_EVENT_CUE = 12,         /* `detail` is the index of the song's cue */
    SCAPE_EVENT_SONG_BOOKED = 13, /* it will start at time `when` */
    SCAPE_EVENT_SONG_STARTED = 14,
    /* From time `when` a layer goes to the gain in values[0]. `amount` is the index of its stem in
     * the song, or -1, and `detail` has the SCAPE_LAYER_* bits that then play. */
    SCAPE_EVENT_LAYERS_BOOKED = 15,

    /* Players. `source` is the player. */
    /* A judged press or release: `detail` is the verdict, `amount` the grade, `when` the signed
     * error in microseconds, `def` the weapon or else the ability; ON_BEAT if it counts, else
     * USED_UP if an earlier press took its event. A dash or a parry, which is no attack and can be
     * used any time, reports only with the two kinds below. */
    SCAPE_EVENT_PRESS = 20,
    SCAPE_EVENT_ATTACK = 21,      /* weapon `def`, if any; combo step `detail`; ON_BEAT, PERFECT */
    SCAPE_EVENT_COMBO_RESET = 22, /* by idling */
    /* Ability `def` is used, by button `detail`; `amount`, `when` and ON_BEAT are as for PRESS. */
    SCAPE_EVENT_ABILITY = 23,
    SCAPE_EVENT_ABILITY_REFUSED = 24, /* the same, with a SCAPE_WHY_* in `detail` */

    /* Actors. `target` is the one it happened to, `source` the cause, if any. */
    SCAPE_EVENT_SPAWNED = 30, /* `def` */
    /* `amount` of health, by the hazard, projectile or effect `def`, at combo step `detail`;
     * ON_BEAT, PERFECT, CRIT, SHIELDED, FATAL. `when` is the time of the contact, which for a
     * player is a little earlier: a blow waits for a late dodge or parry. */
    SCAPE_EVENT_DAMAGED = 31,
    SCAPE_EVENT_HEALED = 32,   /* by `amount` */
    SCAPE_EVENT_DIED = 33,     /* `def` */
    SCAPE_EVENT_VANISHED = 34, /* `def`; removed without dying */
    SCAPE_EVENT_STUNNED = 35,
    SCAPE_EVENT_STAGGERED = 36,
    SCAPE_EVENT_FROZEN = 37, /* an effect forbids it to think */
    SCAPE_EVENT_THAWED = 38,
    SCAPE_EVENT_DASHED = 39, /* a dash or a jump begins; it ends at time `when` */
    /* From `point` to (values[0], values[1]), on ground at the elevation values[2]. */
    SCAPE_EVENT_TELEPORTED = 40,
    /* Status, trait, power-up, upgrade or item `def`, of which it now holds `amount` stacks. */
    SCAPE_EVENT_EFFECT_GAINED = 41,
    SCAPE_EVENT_EFFECT_LOST = 42,      /* likewise */
    SCAPE_EVENT_EFFECT_TRIGGERED = 43, /* `def`, held by `source`, took effect */
    SCAPE_EVENT_REVIVED = 44,          /* a fallen player is back */
    /* Variable `def` is now values[0], which is values[1] more. `target` is its actor and `detail`
     * its effect, where it has those. scape_world_variable reads it exactly. */
    SCAPE_EVENT_VARIABLE_CHANGED = 45,

    /* A blow by `def` had touched a player at time `when`, and a late dodge has undone it. */
    SCAPE_EVENT_DODGED = 46,

    /* Moves. `source` performs the move `def`. */
    SCAPE_EVENT_MOVE_STARTED = 50,   /* it will end at time `when` */
    SCAPE_EVENT_MOVE_COMMITTED = 51, /* its decision part is over */
    SCAPE_EVENT_MOVE_CUE = 52,       /* `detail` is the index of the cue */
    SCAPE_EVENT_MOVE_NEARLY_DONE = 53,
    SCAPE_EVENT_MOVE_ENDED = 54,
    SCAPE_EVENT_MOVE_CANCELLED = 55,

    /* Hazards and projectiles. `target` is its id, as in the forecast; `def` its definition. */
    SCAPE_EVENT_PREVIEW = 60, /* it will strike at time `when` */
    SCAPE_EVENT_PREVIEW_CANCELLED = 61,
    /* values[0] and [1] are its direction, [2] its reach, [3] its width, [4] its degrees and [5]
     * its slope, as in the forecast; `detail` is its SCAPE_SHAPE_*. ON_BEAT, PERFECT. */
    SCAPE_EVENT_STRIKE = 62,
    SCAPE_EVENT_SHOT = 63,
    SCAPE_EVENT_SHOT_SPENT = 64, /* `detail` is a SCAPE_SPENT_* */
    /* It bounced off a wall or was reflected, by the SCAPE_TURNED_* in `detail`. `source` is its
     * owner from now on, and values[0] and [1] are its new direction. */
    SCAPE_EVENT_SHOT_TURNED = 69,
    /* A chain leapt from `point` to `target` at (values[0], values[1]) and the altitude values[2];
     * `def` is the effect. */
    SCAPE_EVENT_CHAIN = 65,

    /* Brains. `source` is the enemy. */
    SCAPE_EVENT_CYCLE = 70,        /* it entered the SCAPE_CYCLE_* in `detail` */
    SCAPE_EVENT_AWARENESS = 71,    /* now SCAPE_AWARE_* `detail`, through SCAPE_SENSE_* `amount` */
    SCAPE_EVENT_SAID = 72,         /* the line `def`, a signal whose name is its text key */
    SCAPE_EVENT_SIGNAL = 73,       /* `def`; values[] holds the numbers that it carries */
    SCAPE_EVENT_TOKEN_BOOKED = 74, /* token `def`, for an attack that lands at time `when` */
    SCAPE_EVENT_TOKEN_RETURNED = 75,

    /* Only with tracing on. */
    /* `source` followed its rule `amount` (from 0), or passed over it, for the SCAPE_WHY_* in
     * `detail`; `def` is the rule's move, if it has one. For SCAPE_WHY_CONDITION, `when` is the
     * number of the formula that stopped it, and its TRACE_TERMs follow. */
    SCAPE_EVENT_TRACE_RULE = 80,
    /* Precedes DAMAGED: values[] holds the SCAPE_FACTOR_*, `amount` is the damage, and `when` the
     * number of the formula that gave it (see formula.h). Its TRACE_TERMs follow. `detail` tells
     * this hit from the others of its tick. */
    SCAPE_EVENT_TRACE_DAMAGE = 81,
    /* What trigger `amount` (from 0) of the effect `def` waits for happened to `source`. It fired,
     * or did not for the SCAPE_WHY_* in `detail`. If a condition stopped it, `when` is the number
     * of that formula, and its TRACE_TERMs follow. */
    SCAPE_EVENT_TRACE_TRIGGER = 82,
    /* Name `amount` of formula `when` had values[0]; `detail` is 1 if that is true or false. */
    SCAPE_EVENT_TRACE_TERM = 83,
    /* Effect `def`, held by `source`, changed the SCAPE_FACTOR_* `amount` of a hit: it added
     * values[0] to the stat `detail` and scaled it by values[1]. With a `detail` of 0, its trigger
     * scaled the factor. `when` is the `detail` of the hit's TRACE_DAMAGE, which comes later, or
     * never if the hit is cancelled. */
    SCAPE_EVENT_TRACE_MODIFIER = 84

    /* Kinds from 100 belong to the run: see run.h. */
};

enum {
    SCAPE_EVENT_ON_BEAT = 1 << 0,
    SCAPE_EVENT_PERFECT = 1 << 1,
    SCAPE_EVENT_CRIT = 1 << 2,
    SCAPE_EVENT_SHIELDED = 1 << 3, /* the target's effects lessened it */
    SCAPE_EVENT_FATAL = 1 << 4,    /* it took the last of the target's health */
    SCAPE_EVENT_USED_UP = 1 << 5
};

enum {
    SCAPE_LIMIT_ACTORS = 1,
    SCAPE_LIMIT_PROJECTILES = 2,
    SCAPE_LIMIT_HAZARDS = 3,
    SCAPE_LIMIT_EFFECTS = 4, /* held by one actor */
    SCAPE_LIMIT_CHAIN = 5,   /* of effects that set off effects */
    SCAPE_LIMIT_MARKS = 6,   /* the memory of who a lasting hazard has hit */
    SCAPE_LIMIT_SONGS = 7,   /* booked ahead */
    SCAPE_LIMIT_PROPS = 8,
    SCAPE_LIMIT_IDS = 9,        /* 4 billion in one world's life */
    SCAPE_LIMIT_ACTIONS = 10,   /* by one side in one tick or command: over 65,536 */
    SCAPE_LIMIT_MUSIC = 11,     /* 1,024 beats, timing events and cues in one tick */
    SCAPE_LIMIT_DELAYS = 12,    /* actions that wait for their `beat` outside a move */
    SCAPE_LIMIT_COOLDOWNS = 13, /* 32 of one player's abilities at once */
    SCAPE_LIMIT_BLOWS = 14 /* 128 for each player, waiting for a late defence; more land at once */
};

enum {
    SCAPE_SPENT_ON_TARGET = 1,
    SCAPE_SPENT_ON_WALL = 2,
    SCAPE_SPENT_OUT_OF_RANGE = 3, /* or of time */
    SCAPE_SPENT_BY_ACTION = 4     /* its timeline ended it, or it was blocked */
};

enum { SCAPE_TURNED_BY_WALL = 1, SCAPE_TURNED_BY_REFLECTION = 2 };

enum {
    SCAPE_WHY_CHOSEN = 0,
    SCAPE_WHY_OUT_OF_RANGE = 1,
    SCAPE_WHY_NO_SIGHT = 2, /* or no clear shot */
    SCAPE_WHY_NOT_FACING = 3,
    SCAPE_WHY_NO_TOKEN = 4,
    SCAPE_WHY_COOLING_DOWN = 5,
    SCAPE_WHY_USED_UP = 6,
    SCAPE_WHY_STUNNED = 7,
    SCAPE_WHY_NO_SPOT = 8,
    SCAPE_WHY_JUST_RELOADED = 9, /* the move state lasts at least a beat */
    SCAPE_WHY_CONDITION = 10, /* another condition under a rule's `if`, or any under a trigger's */
    SCAPE_WHY_UNLESS = 11,    /* a condition under a rule's or a trigger's `unless` held */

    /* Of triggers. */
    SCAPE_WHY_CANCELLED = 12, /* an earlier trigger cancelled what was pending */
    SCAPE_WHY_WORN_OFF = 13,  /* by the judged beat of the press */
    SCAPE_WHY_FROZEN = 14,
    SCAPE_WHY_JUST_GAINED = 15, /* what is gained on a beat first acts on the next */
    SCAPE_WHY_OWN_DOING = 16,   /* an effect's own attacks never set it off */
    SCAPE_WHY_CHAIN_CAP = 17,

    /* Of abilities, beside COOLING_DOWN, STUNNED and CONDITION. */
    SCAPE_WHY_RECOVERING = 18,
    SCAPE_WHY_COST = 19,
    SCAPE_WHY_OFF_BEAT = 20
};

/* What `game.damage` reads as hit.base, .attack, .timing, .critical, .dealt and .taken. By default
 * it is (WEAPON + ATTACK) x BEAT x CRIT x DEALT x TAKEN, rounded once, and at least 1. */
enum {
    SCAPE_FACTOR_WEAPON = 0,
    SCAPE_FACTOR_ATTACK = 1,
    SCAPE_FACTOR_BEAT = 2,
    SCAPE_FACTOR_CRIT = 3,
    SCAPE_FACTOR_DEALT = 4, /* the attacker's effects, such as weakness */
    SCAPE_FACTOR_TAKEN = 5, /* the target's, such as a shield */
    SCAPE_FACTOR_COUNT = 6
};

typedef struct scape_event {
    uint32_t kind;  /* SCAPE_EVENT_* */
    uint32_t flags; /* SCAPE_EVENT_ON_BEAT and its fellows */
    /* Derived from the kind, the parties and the cause, not from ids or order, so it is the same
     * when a rollback plays the event again with another player's input changed. */
    uint64_t key;
    scape_time time; /* exact, so usually inside the tick */
    scape_beat beat;
    scape_time when;
    scape_entity source;
    scape_entity target;
    scape_def def;
    uint32_t detail;
    int32_t amount;
    scape_vec2 point;
    float values[6];
    uint32_t tag; /* the host's tag on the actor that it is about */
    /* `point` is at the altitude `elevation` + `height`: an actor's feet, the middle of a
     * projectile, or where a hazard starts from. `elevation` is that of the ground there. */
    float elevation;
    float height;
} scape_event;

/* Takes the oldest unread event. Returns 1, or 0 when there are no more. Pass sizeof *event. */
SCAPE_API int32_t scape_world_next_event(scape_world *world, scape_event *event, size_t size);

/* Takes up to `capacity` events at once, `stride` bytes apart, and returns how many. */
SCAPE_API uint32_t scape_world_read_events(scape_world *world, scape_event *events,
                                           uint32_t capacity, size_t stride);

/* A name such as "damaged", or "unknown". */
SCAPE_API const char *scape_event_name(uint32_t kind);

/* For a LIMIT_REACHED or EVENTS_LOST event, English words for a log that say what was dropped and
 * what to raise. NULL for any other event. The text is static, and one limit always has the same
 * pointer, so a host can report each once. */
SCAPE_API const char *scape_event_warning(const scape_event *event);

/* Adds the TRACE events. It changes neither the simulation nor its hash. */
SCAPE_API scape_status scape_world_set_tracing(scape_world *world, int32_t on, scape_error *error);

#endif
