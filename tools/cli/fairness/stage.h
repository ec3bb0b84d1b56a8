/* A world with one player and one enemy under orders, held just before a move begins. */
#ifndef CLI_FAIRNESS_STAGE_H
#define CLI_FAIRNESS_STAGE_H

#include "../readers.h"
#include "threats.h"

enum { PLAYER = 1, TICK_RATE = 60 };

/* One move in one setting. */
typedef struct staging {
    const scape_content *content;
    scape_def enemy;
    scape_def move;
    scape_def intro; /* played first, for what it leaves behind; or 0 */
    scape_def rest;  /* played `take` times after that, so that the leavings move on; or 0 */
    scape_def song;  /* the tempo of a move that has no song of its own */
    uint32_t take;   /* from 0; decides the seed, and where the enemy stands */
    json_t *dropped; /* gathers what the world drops: see dropped.h */
} staging;

typedef struct stage {
    scape_world *world;
    scape_entity enemy;
    scape_view body; /* the player's, for its radius and health */
    scape_player player;
    scape_vec2 post;   /* where the enemy stands */
    scape_beat starts; /* the move's first beat */
    scape_vec2 *spots; /* where a player may start, nearest to the enemy first */
    size_t spot_count;
    /* Whether later strikes depend on where the player was when the move began. */
    bool remembers_aim;
    bool has_cues; /* a rest may have none */
    void *opening;
    size_t opening_size;
    json_t *dropped; /* the staging's */
} stage;

/* Returns an exit code. Call clear_stage either way. */
int set_stage(stage *self, const staging *plan);
void clear_stage(stage *self);

/* Goes back to the tick before the move, with the player standing at a spot. */
void start_from(const stage *self, scape_vec2 spot);

/* Orders the enemy's next move, and finds the beat on which it is due. Returns an exit code. */
int order_move(const stage *self, scape_def move, scape_beat *due);

/* scape_world_next_event, noting what was dropped. */
bool next_event(const stage *self, scape_event *event);

/* Damage to the player, a fall, or a status that it did not give itself. */
bool is_a_hit(const stage *self, const scape_event *event);

/* What an enemy summons is judged on its own. */
void dismiss_if_summoned(const stage *self, const scape_event *event);

#endif
