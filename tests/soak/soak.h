/* Long plays of a whole game, checked on every tick. */
#ifndef TESTS_SOAK_SOAK_H
#define TESTS_SOAK_SOAK_H

#include "base/random.h"
#include "soak/invariants.h"

typedef struct table {
    scape_world *world;
    scape_bot *bots[SCAPE_MAX_PLAYERS];
    uint32_t players;
    bool has_masher;
    scape_progress progress;
    int64_t beats;
    scape_event last_beat;
} table;

/* With bots of mixed kinds and skill. */
table open_table(const scape_world_desc *desc, random_stream *dice);
void seat_rhythm_bots(table *game);
void play_checked_tick(table *game);
void close_table(table *game);

void play_one_long_world(const scape_content *content, uint32_t hours);

#endif
