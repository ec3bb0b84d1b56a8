/* The world: one game in progress, behind an opaque handle.
 *
 * Input and commands go in, scape_world_tick advances it, and events and views come out. The same
 * content, descriptor and calls give the same world, bit for bit, on every platform. One thread
 * at a time may use a world; separate worlds are independent. Once it is made, only recording,
 * saving and swapping its content allocate. */
#ifndef SCAPE_WORLD_H
#define SCAPE_WORLD_H

#include "soundscape/content.h"

typedef struct scape_world scape_world;
typedef struct scape_profile scape_profile;

/* Ids rise in order of creation and are never reused, so a stale one is an error rather than
 * another entity. 0 is none. Player n is entity n + 1 for the world's whole life. */
typedef uint32_t scape_entity;

#define SCAPE_MAX_PLAYERS 4
#define SCAPE_MAX_ACTORS 262144
#define SCAPE_MAX_PROJECTILES 1048576

enum {
    SCAPE_SCENE_RUN = 0,   /* the whole game, from the hub */
    SCAPE_SCENE_ROOM = 1,  /* the one room `subject`: won by clearing it or by its door */
    SCAPE_SCENE_ENEMY = 2, /* one fight against `subject`, already alerted */
    SCAPE_SCENE_EMPTY = 3  /* players on open ground at the origin; the host adds the rest */
};

enum {
    /* The host answers the questions about space, in place of the grid. See host.h. */
    SCAPE_WORLD_HOST_ANSWERS = 1 << 0,
    /* The host builds each room, and the world keeps the deck, shops and fights. See run.h. */
    SCAPE_WORLD_HOST_ROOMS = 1 << 1
};

/* In place of a size: as much as the content can use. */
#define SCAPE_FIT_CONTENT 0xFFFFFFFFU

typedef struct scape_world_desc {
    uint32_t size;
    uint32_t players;             /* 0 to SCAPE_MAX_PLAYERS; 1. Only an empty scene may have 0 */
    const scape_content *content; /* must outlive the world */
    const scape_profile *profile; /* read during creation only; NULL for a new one */
    scape_allocator allocator;
    uint64_t seed;
    /* Music changes are decided at least this far ahead, up to a second. It should cover the
     * host's output latency. 150 ms. */
    scape_time music_lead;
    uint32_t tick_rate; /* ticks a second, 20 to 1000; 60 */
    uint32_t flags;     /* SCAPE_WORLD_* */
    uint32_t scene;     /* SCAPE_SCENE_* */
    scape_def subject;  /* the scene's room or enemy */
    uint32_t tier;      /* of a scene's enemies, from 1; 1 */
    scape_def player;   /* who the players are; 0 for the content's choice */
    scape_def song;     /* the first song; 0 for the content's choice */

    /* By default each size fits the content, and grows with it when a save is loaded or content is
     * swapped. Give a number to make room for a crowd of your own, or to bound the memory. Up to a
     * third of each pool is kept for what the players do, though your own commands may use it. */
    uint32_t max_actors;      /* players and enemies; SCAPE_FIT_CONTENT gives at least 256 */
    uint32_t max_projectiles; /* likewise, at least 1024 */
    uint32_t max_hazards;     /* 0 fits too; at least 256 and half of max_actors */
    uint32_t max_cells;       /* of the grid; SCAPE_FIT_CONTENT gives at least 4096 */
    uint32_t max_events;      /* waiting to be read; 0 fits too */
    uint32_t max_marks;       /* bodies that lasting hazards remember hitting; 0 fits too */
    uint32_t max_props;       /* 16 to SCAPE_MAX_PROPS; 0 fits too, and gives at least 256 */
} scape_world_desc;

/* Fills in the defaults. Pass sizeof *desc. */
SCAPE_API void scape_world_desc_init(scape_world_desc *desc, size_t size);

SCAPE_API scape_status scape_world_create(const scape_world_desc *desc, scape_world **world,
                                          scape_error *error);

/* The descriptor that the world runs by, with every size as a number and no profile. */
SCAPE_API scape_status scape_world_describe(const scape_world *world, scape_world_desc *desc,
                                            size_t size, scape_error *error);

/* NULL is ignored. */
SCAPE_API void scape_world_destroy(scape_world *world);

/* Advances by one tick. With SCAPE_WORLD_HOST_ANSWERS it may return SCAPE_ASKING part way: answer,
 * then call it again. */
SCAPE_API scape_status scape_world_tick(scape_world *world, scape_error *error);

/* The end of the last tick. It starts at 0 and never goes back. 0 for a null world. */
SCAPE_API scape_time scape_world_time(const scape_world *world);

/* The same instant in beats, counted across every song that has played. */
SCAPE_API scape_beat scape_world_beat(const scape_world *world);

SCAPE_API const scape_content *scape_world_content(const scape_world *world);

enum { SCAPE_OUTCOME_PLAYING = 0, SCAPE_OUTCOME_WON = 1, SCAPE_OUTCOME_DIED = 2 };

typedef struct scape_progress {
    uint64_t ticks;
    uint64_t combat_ticks; /* those with an enemy engaged */
    uint64_t damage_dealt; /* by players */
    uint64_t damage_taken;
    uint32_t outcome; /* SCAPE_OUTCOME_*. A world that has ended still ticks */
    uint32_t players;
    uint32_t tick_rate;
    uint32_t enemies; /* alive now */
    uint32_t engaged;
    uint32_t kills;
    uint32_t on_beat; /* attacks made */
    uint32_t off_beat;
    uint32_t rooms_cleared;
    uint32_t grid_version; /* differs for each grid, across rollbacks and loads too */
} scape_progress;

/* Like every reader of a struct that can grow, it takes the size of the caller's. */
SCAPE_API scape_status scape_world_progress(const scape_world *world, scape_progress *progress,
                                            size_t size, scape_error *error);

#endif
