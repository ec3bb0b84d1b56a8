/* An actor is one row across several arrays, split by how often each part is read: its body
 * (space/space.h), its holds and its mover on every tick, the rest on beats and hits. */
#ifndef SCAPE_STATE_ACTOR_H
#define SCAPE_STATE_ACTOR_H

#include "pack/defs/brain_def.h"
#include "pack/defs/stat_def.h"
#include "soundscape/entities.h"
#include "state/plain.h"

/* What keeps an actor from simply walking where it wishes. Most have none, and are skipped. */
enum {
    HOLD_PERFORMING = 1 << 0,
    HOLD_DASHING = 1 << 1,
    HOLD_STUNNED = 1 << 2,
    HOLD_HIT_STOP = 1 << 3,
    HOLD_KNOCKED = 1 << 4,
    HOLD_FLYING = 1 << 5,
    HOLD_ROOTED = 1 << 6 /* by an effect that forbids moving */
};

typedef enum gait {
    GAIT_STAND,
    GAIT_FACE_POINT,
    GAIT_FACE_TARGET,
    GAIT_TO_POINT,
    GAIT_PATROL,
    GAIT_TRAIL,
    GAIT_TO_TARGET, /* `goal` is then an offset from the target */
    GAIT_AWAY
} gait;

enum {
    ACTOR_DEAD = 1 << 0, /* an enemy waits to be removed; a player stays, fallen */
    ACTOR_ASLEEP = 1 << 1,
    ACTOR_HOSTED = 1 << 2,
    ACTOR_BRAIN_OFF = 1 << 3,
    ACTOR_STAGGERED = 1 << 4, /* in this cycle */
    ACTOR_OWES_RELOAD = 1 << 5,
    ACTOR_PLANTED = 1 << 6, /* by a move, so that it strikes from where it showed */
    ACTOR_DYING = 1 << 7    /* its pending death is before its triggers */
};

enum {
    MIND_IN_SIGHT = 1 << 0,
    MIND_CLEAR_SHOT = 1 << 1,
    MIND_WAITING = 1 << 2,   /* for a token */
    MIND_ON_ERRAND = 1 << 3, /* walking to a point of its own choosing */
    MIND_CORNERED = 1 << 4,
    MIND_ORDERED = 1 << 5,         /* the host wants `next_move` performed */
    MIND_NEEDS_WHOLE_WAY = 1 << 6, /* to its target, not a stage: see ai/routes.c */
    MIND_ALERTED = 1 << 7          /* only in an old save: it has yet to pick a target */
};

/* How a walker is getting out of a jam: see ai/jams.c. */
enum {
    ESCAPE_SIDESTEP = 1 << 0,
    ESCAPE_DETOUR = 1 << 1,
    ESCAPE_SQUEEZE = 1 << 2, /* past bodies that can move */
    ESCAPE_FORCE = 1 << 3,   /* on a detour, past the rims of those that cannot */
    ESCAPES_PAST_BODIES = ESCAPE_SQUEEZE | ESCAPE_FORCE
};

enum { ARMS_WEAPONS = 1 << 0, ARMS_SWAPPED = 1 << 1, ARMS_ABILITIES = 1 << 2, ARMS_DASH = 1 << 3 };

/* How far the search has got for a wall that a dash or a knockback meets. */
enum { WALL_UNKNOWN, WALL_IN_STRIDE, WALL_AHEAD, WALL_SETTLED };

#define NO_RULE 0xFF

BEGIN_PLAIN_DATA

typedef struct mover {
    vec2 facing, previous_facing;
    vec2 goal, waypoint;
    vec2 turn;       /* the most it turns in a tick, as a rotation */
    float top_speed; /* its speed stat */
    float pace;
    float stop; /* this far from the goal */
    scape_entity target;
    uint8_t gait;
    uint8_t is_direct; /* nothing is in the way, so it heads for the goal, not the waypoint */
    uint8_t needs_route;
    uint8_t faces_target; /* even while it walks elsewhere */
    uint8_t escapes;      /* ESCAPE_* */
    uint8_t unused[3];
} mover;

typedef struct held_effect {
    scape_def def;
    scape_entity source;
    scape_beat since, until; /* `until` is 0 for what has no end */
    uint16_t stacks;
    uint16_t is_leaving; /* while its `lost` triggers run */
    scape_def rarity;    /* 0 for its first, if it has any */
} held_effect;

/* A move in progress. */
typedef struct performance {
    cause cause;
    scape_beat starts, lands, ends;
    scape_beat next_cue;
    scape_def move;
    scape_entity target;
    vec2 point, aim;
    int32_t extra_preview; /* whole beats */
    uint32_t has_point;
    float point_floor;
    uint32_t unused;
} performance;

typedef struct dashing {
    scape_beat starts, ends;
    vec2 travel;
    float share_done, height;
} dashing;

typedef struct actor {
    uint64_t key; /* names it in event keys, whatever id it happened to get */
    scape_def def;
    uint32_t tag;
    int32_t health, max_health;
    uint32_t occasions; /* that its effects have triggers for */
    whole_beat born;
    float plain_roles[ROLE_COUNT - 1]; /* its stats, with their plain modifiers */
    uint8_t flags;                     /* ACTOR_* */
    uint8_t team, tier;
    uint8_t forbidden; /* FORBIDS_* */
    uint32_t effect_count;
    uint8_t is_live;               /* some of its modifiers have conditions or formulas */
    uint8_t changed_arms;          /* ARMS_*: what its effects change */
    uint8_t is_moving, wall_watch; /* these and the three beats below: see combat/watches.c */
    int32_t health_withheld;       /* that a lowered max health has no room for */
    uint32_t has_cheated_death;
    scape_def weapon; /* an enemy's own */
    scape_beat still_since, stood_until, wall_due;
    scape_beat stunned_until, protected_until, quiet_until;
    scape_time mercy_until, hit_stop_until;
    vec2 knockback;
    vec2 hosted_velocity;
    vec2 unconfirmed_way;                       /* see landing.h */
    float height, previous_height, wish_height; /* above the elevation: see state/height.h */
    float elevation;
    uint32_t unused;
    uint32_t group; /* for the run: 1 if the encounter ends with its leaders, and it is one */
    dashing dash;
    performance move;

} actor;

typedef struct stimulus {
    scape_beat when;
    vec2 point;
} stimulus;

typedef struct mind {
    uint8_t cycle, awareness;
    uint8_t flags;           /* MIND_* */
    uint8_t rule, move_rule; /* the one it follows, and the one behind its move */
    uint8_t stalled_beats;
    uint8_t known, fresh; /* a bit for each sense: ever tripped, and not yet reacted to */
    vec2 checkpoint;      /* where it stood on the last beat */
    vec2 lingers_at;
    uint32_t lingering_beats; /* that it has spent walking, all near there */
    uint32_t unused;
    vec2 stuck_at;
    uint32_t setbacks; /* there: its rung on the ladder in ai/jams.c */
    whole_beat sidestep_ends;
    whole_beat cycle_ends;
    whole_beat idle_until; /* the end of a pause, a search, or its patience with an errand */
    int32_t reload;        /* beats due after this move */
    uint32_t is_mobile;    /* this cycle's move lets it keep walking */
    whole_beat waiting_since, token_lands;
    scape_def token;
    scape_def next_move;
    vec2 home, last_known;
    float goal_floor, noticed_floor; /* of its errand, and of what it last sensed */
    uint32_t area;
    uint32_t route_step; /* along a patrol or a trail */
    scape_def series;
    uint32_t series_drawn; /* a bit for each attack drawn since the last rest */
    whole_beat next_move_starts;
    uint32_t series_stage;
    whole_beat rule_ready[MAX_RULES];
    uint8_t rule_uses[MAX_RULES];
    stimulus memories[SCAPE_SENSE_COUNT];
} mind;

END_PLAIN_DATA

#endif
