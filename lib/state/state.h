/* The world's single values, and its smaller pools. */
#ifndef SCAPE_STATE_STATE_H
#define SCAPE_STATE_STATE_H

#include "clock/schedule.h"
#include "state/hazard.h"
#include "state/layer.h"
#include "state/player.h"
#include "state/run.h"
#include "state/shot.h"

/* Each pool is dense: its live rows come first, in order of creation. */
typedef enum pool {
    POOL_PLAYERS,
    POOL_ACTORS,
    POOL_SHOTS,
    POOL_HAZARDS,
    POOL_MARKS,
    POOL_AREA_PARTS,
    POOL_CELLS,
    POOL_PROPS,
    POOL_SITES,
    POOL_CARDS,
    POOL_LAYERS,
    POOL_COMMANDS,
    POOL_PATHS,
    POOL_VOLLEYS,
    POOL_DELAYS,
    POOL_VALUES, /* of the room's, the run's and the profile's variables */
    POOL_BLOWS,
    POOL_COUNT
} pool;

/* Past this many between two ticks, and some more for each actor and projectile that there is room
 * for, commands are keyed by their order alone. */
#define KEYED_COMMANDS 256

/* Separate, so that retuning one part of the game leaves the others' draws alone. */
typedef enum stream { STREAM_ROOMS, STREAM_LOOT, STREAM_COMBAT, STREAM_AI, STREAM_COUNT } stream;

BEGIN_PLAIN_DATA

/* A box to wander in, or the next node of a patrol. */
typedef struct area_part {
    uint32_t area;
    uint32_t is_patrol_node;
    vec2 centre, half_size;
} area_part;

typedef struct tally {
    uint64_t combat_ticks, damage_dealt, damage_taken;
    uint32_t kills, on_beat, off_beat, rooms_cleared;
} tally;

typedef struct world_state {
    uint64_t ticks;
    scape_time time; /* the end of the tick being run, or of the last */
    scape_beat beat;
    scape_beat next_mark; /* the music has nothing to tell before this beat */
    random_stream streams[STREAM_COUNT];
    tally tally;
    run_state run;
    scape_pace pace;
    scape_entity last_id;
    uint32_t commands_this_tick;
    uint32_t outcome;
    uint32_t engaged;       /* enemies */
    uint32_t team_sizes[3]; /* living actors by SCAPE_TEAM_*, not counting players */
    uint32_t dead;          /* actors that wait to be removed */
    uint32_t grid_width, grid_height, grid_version;
    uint32_t counts[POOL_COUNT];
    uint32_t ended_hazards; /* that were ended early, and wait to be removed */
    uint32_t is_uneven;     /* some body has been other than usual: see state/height.h */
} world_state;

END_PLAIN_DATA

#endif
