/* What happened in a replay up to one tick, with the means to go back and look. */
#ifndef CLI_EXPLAIN_HISTORY_H
#define CLI_EXPLAIN_HISTORY_H

#include "../roster.h"
#include "soundscape/soundscape.h"

typedef struct entry {
    uint64_t tick;
    scape_event event;
} entry;

typedef struct history {
    scape_replay *replay;
    scape_world *world;
    const scape_content *content;
    uint64_t tick; /* the one asked about */
    roster met;
    entry *entries; /* of the kinds that are explained, in order */
    size_t count, room;
} history;

/* Simulates up to `tick`, and returns an exit code. Call forget_history either way. */
int relive(history *self, scape_replay *replay, uint64_t tick, const char *path);
void forget_history(history *self);

/* Whether an event is of interest, about one entity or with 0 any. */
typedef bool (*sieve)(const scape_event *event, scape_entity about);

/* NULL if there is none. */
const entry *latest(const history *self, sieve wanted, scape_entity about);

/* The first entry of the same tick. Walk on from it while `is_on_tick`. */
const entry *first_of_tick(const history *self, const entry *any);
bool is_on_tick(const history *self, const entry *each, uint64_t tick);

/* Puts the world at the end of a tick that has been lived through. */
void visit(const history *self, uint64_t tick);

/* All zeros for an entity that is not there on the tick being visited. */
scape_view view_of(const history *self, scape_entity id);

/* Such as "golem #14". */
typedef struct label {
    char text[160];
} label;
label label_of(const history *self, scape_entity id);

const char *name_of(const history *self, scape_def def);

/* "On this tick" or "On tick 90, 0.50 s earlier", after the indent. */
void print_when(const history *self, const char *indent, uint64_t tick);

/* brains.c, blows.c: each prints what it can, and says when there is nothing. */
void explain_enemy(const history *self, scape_entity enemy);
void explain_presses(const history *self, scape_entity player);
void explain_damage(const history *self, scape_entity about);

#endif
