/* The run: rooms and what stands in them, encounters, the deck, shops and dialogue.
 *
 * Players act on all of it with SCAPE_BUTTON_INTERACT, or by walking into it. Bulk readers work as
 * in entities.h, and no reader changes the world. */
#ifndef SCAPE_RUN_H
#define SCAPE_RUN_H

#include "soundscape/world.h"

/* Where in the run a room is. */
enum {
    SCAPE_STAGE_NONE = 0, /* the world is a scene, not a run */
    SCAPE_STAGE_HUB = 1,
    SCAPE_STAGE_START = 2,  /* a region's first room */
    SCAPE_STAGE_DECK = 3,   /* drawn from the deck */
    SCAPE_STAGE_FINALE = 4, /* a region's last room; clearing the last region's wins the run */
    SCAPE_STAGE_ENDING = 5  /* after a victory that earns it, through a door that then appears */
};

enum {
    SCAPE_ROOM_NONE = 0,     /* an empty scene */
    SCAPE_ROOM_WANTED = 1,   /* the host must build it: see scape_world_furnish_room */
    SCAPE_ROOM_WAITING = 2,  /* for an alert or a trigger; its doors are open */
    SCAPE_ROOM_FIGHTING = 3, /* its doors are locked */
    SCAPE_ROOM_CLEAR = 4     /* the fight is over, or there was none */
};

typedef struct scape_run {
    scape_beat survive_from; /* the span to survive, once it has begun; else both 0 */
    scape_beat survive_until;
    scape_def region; /* 0 outside any, as in the hub */
    scape_def card;   /* the room that the door named */
    scape_def room;   /* the variant that it turned out to be, or the same */
    uint32_t stage;   /* SCAPE_STAGE_* */
    uint32_t phase;   /* SCAPE_ROOM_* */
    uint32_t depth;   /* doors gone through */
    uint32_t step;    /* in the region: 0 in its first room, `steps` in its finale */
    uint32_t steps;
    uint32_t tier;
    uint32_t wave; /* the last one called, from 1 */
    uint32_t waves;
    uint32_t enemies_left; /* of those called, counting those about to arrive */

    uint32_t regions_completed; /* as the profile keeps it */
    uint32_t has_ending;        /* 1 once this run's victory has earned it */
    uint32_t hub_ticks;         /* of scape_progress's ticks, those from before the run began */
    uint32_t reserved;
} scape_run;

SCAPE_API scape_status scape_world_run(const scape_world *world, scape_run *run, size_t size,
                                       scape_error *error);

/* Each comment says what the prop's `def` is. */
enum {
    SCAPE_PROP_PICKUP = 1,   /* a pickup, taken by touch */
    SCAPE_PROP_OFFER = 2,    /* the effect, weapon, deck edit or reroll on offer */
    SCAPE_PROP_DOOR = 3,     /* the room that it leads to; 0 in a room scene, which it wins */
    SCAPE_PROP_PLATFORM = 4, /* a platform: firm ground over a pit */
    SCAPE_PROP_FIXTURE = 5,  /* a fixture: a spring, someone to talk to, or scenery */
    SCAPE_PROP_TRIGGER = 6,  /* an unseen box that acts on the first player in it, then goes */
    SCAPE_PROP_ARRIVAL = 7   /* the enemy that will appear here at time `when` */
};

enum {
    SCAPE_PROP_IS_LOCKED = 1 << 0, /* a door, during a fight */
    SCAPE_PROP_IS_GONE = 1 << 1,   /* a platform that holds nobody up for now */
    SCAPE_PROP_IS_SPENT = 1 << 2,  /* a fixture that every player has used up */
    SCAPE_PROP_IS_TALKING = 1 << 3
};

/* What a door promises, as the room behind it says. */
enum {
    SCAPE_SIGN_FIGHT = 1 << 0,
    SCAPE_SIGN_DANGER = 1 << 1,
    SCAPE_SIGN_HEALING = 1 << 2,
    SCAPE_SIGN_SHOP = 1 << 3,
    SCAPE_SIGN_REWARD = 1 << 4
};

#define SCAPE_MAX_PROPS 2048 /* the most that a world's max_props can be */

/* Props other than triggers are also listed, with the same id and def, by scape_world_entities. */
typedef struct scape_prop {
    scape_time when; /* an arrival's time, or when a platform next comes or goes; else 0 */
    scape_entity id;
    uint32_t kind; /* SCAPE_PROP_* */
    scape_def def;
    uint32_t flags; /* SCAPE_PROP_IS_* */
    scape_vec2 previous;
    scape_vec2 position;  /* its centre */
    scape_vec2 half_size; /* of a platform or a trigger */
    /* 1 << n for each player n who could use it now, if near enough and able to pay. */
    uint32_t usable_by;
    scape_def shop;     /* of an offer */
    scape_def currency; /* the variable that pays for an offer or gains a pickup; 0 for none */
    uint32_t price;
    scape_def region; /* behind a door */
    uint32_t stage;   /* behind a door: SCAPE_STAGE_* */
    uint32_t signs;   /* on a door or an offer: SCAPE_SIGN_* */
    scape_def rarity; /* of an offer; 0 for none */
    float elevation;  /* of the ground under it */
} scape_prop;

/* By id. */
SCAPE_API scape_status scape_world_props(const scape_world *world, scape_prop *props,
                                         uint32_t capacity, size_t stride, uint32_t *count,
                                         scape_error *error);

/* What a player's interact button would act on now: the nearest usable prop within reach. Its id is
 * 0 if there is none, or if the button would advance a dialogue. */
SCAPE_API scape_status scape_world_focus(const scape_world *world, uint32_t player,
                                         scape_prop *prop, size_t size, scape_error *error);

#define SCAPE_MAX_CARDS 64

typedef struct scape_card {
    scape_def room;
    uint32_t is_drawn; /* 1 until the deck is next reshuffled */
} scape_card;

/* In the order added, which tells nothing of what comes next. */
SCAPE_API scape_status scape_world_deck(const scape_world *world, scape_card *cards,
                                        uint32_t capacity, size_t stride, uint32_t *count,
                                        scape_error *error);

/* The keys are for scape_content_text, and live as long as the content. */
typedef struct scape_dialogue {
    const char *text_key;    /* NULL while nobody talks */
    const char *speaker_key; /* NULL for narration */
    scape_def def;
    uint32_t line; /* from 0 */
    uint32_t lines;
    scape_entity prop; /* that was spoken to, if any */
} scape_dialogue;

/* Any player's interact button advances it. The world goes on meanwhile. */
SCAPE_API scape_status scape_world_dialogue(const scape_world *world, scape_dialogue *dialogue,
                                            size_t size, scape_error *error);

enum {
    SCAPE_SITE_ENTRY = 0,  /* where the players start */
    SCAPE_SITE_DOOR = 1,   /* a room has no more doors than these */
    SCAPE_SITE_SPAWN = 2,  /* where enemies may appear */
    SCAPE_SITE_COUNTER = 3 /* the middle of a shop, a reward or a fixture */
};

#define SCAPE_MAX_SITES 96

typedef struct scape_site {
    uint32_t kind; /* SCAPE_SITE_* */
    scape_vec2 point;
    float elevation; /* of the ground there */
} scape_site;

/* A command, for SCAPE_WORLD_HOST_ROOMS. While the phase is SCAPE_ROOM_WANTED, build the level for
 * the run's `room` (with scape_world_set_grid, or by answering questions), then give its sites: at
 * least an entry and a door. The world adds the room's enemies, doors, shops and fixtures there,
 * and leaves out its platforms and triggers. Counters fall back on spawn points, and those on the
 * entry. Hosted players are not moved. Fails with SCAPE_ERROR_STATE in any other phase. */
SCAPE_API scape_status scape_world_furnish_room(scape_world *world, const scape_site *sites,
                                                uint32_t count, size_t stride, scape_error *error);

/* Kinds of scape_event. Where one is about a prop, `target` is its id, `def` its def and `point`
 * its place, and `source` is the player who acted. */
enum {
    SCAPE_EVENT_ROOM_WANTED = 100,       /* `def` */
    SCAPE_EVENT_ROOM_ENTERED = 101,      /* `def`; `detail` is its stage, `amount` its depth */
    SCAPE_EVENT_ENCOUNTER_STARTED = 102, /* the doors lock; a span to survive ends at time `when` */
    SCAPE_EVENT_WAVE = 103,              /* wave `detail`, from 1, of `amount` enemies */
    SCAPE_EVENT_ROOM_CLEARED = 104,      /* `def`; the doors open */
    SCAPE_EVENT_DOOR_TAKEN = 105,
    SCAPE_EVENT_RUN_STARTED = 106,      /* the players left the hub for region `def` */
    SCAPE_EVENT_REGION_COMPLETED = 107, /* `def` */
    SCAPE_EVENT_RUN_ENDED = 108,        /* or the scene; `detail` is the SCAPE_OUTCOME_* */
    SCAPE_EVENT_ENDING = 109,           /* the victory earned the ending */
    SCAPE_EVENT_PROFILE_CHANGED = 110,  /* time for scape_world_update_profile, and to store it */

    SCAPE_EVENT_PROP_APPEARED = 120, /* `detail` is its SCAPE_PROP_* */
    SCAPE_EVENT_PICKED_UP = 121,     /* worth `amount` of the variable in `detail`, or of none */
    SCAPE_EVENT_OFFER_TAKEN = 122,   /* for `amount` of the variable in `detail`, or free */
    SCAPE_EVENT_OFFER_REFUSED = 123, /* `detail` is a SCAPE_REFUSED_* */
    SCAPE_EVENT_PROP_USED = 124,     /* a fixture or a trigger */
    SCAPE_EVENT_PLATFORM = 125,      /* it appeared (`detail` 1) or vanished (0) */
    /* Player `target` fell into a pit at `point`, and is back at (values[0], values[1]). */
    SCAPE_EVENT_FELL = 126,

    SCAPE_EVENT_DIALOGUE_LINE = 130, /* line `detail` of dialogue `def` */
    SCAPE_EVENT_DIALOGUE_ENDED = 131 /* `def` */
};

enum {
    SCAPE_REFUSED_PRICE = 1,
    SCAPE_REFUSED_FULL = 2 /* the deck can bear no such edit, or a reroll has nothing to draw */
};

#endif
