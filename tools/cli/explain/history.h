/* What happened in a replay up to one tick, with the means to go back and look. */
#ifndef CLI_EXPLAIN_HISTORY_H
#define CLI_EXPLAIN_HISTORY_H

#include "../readers.h"
#include "../roster.h"

typedef struct entry {
    uint64_t tick;
    scape_event event;
} entry;

typedef struct history {
    scape_replay *replay;
    scape_world *world;
    const scape_content *content;
    uint64_t tick; /* the one asked about */
    roster actors;
    entry *entries; /* of the kinds that are explained, in order */
    size_t count, room;
    json_t *dropped; /* see dropped.h */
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

/* The next entry of a kind on the same tick, or NULL. */
const entry *next_on_tick(const history *self, const entry *after, uint32_t kind);

/* Puts the world at the end of a tick that has been lived through. */
void visit(const history *self, uint64_t tick);

/* Such as "golem #14". */
typedef struct label {
    char text[160];
} label;
label label_of(const history *self, scape_entity id);

const char *name_of(const history *self, scape_def def);

/* A trace's formula is followed by its terms: walk them from the trace until this is NULL. */
const entry *next_term(const history *self, const entry *after);
const scape_formula *formula_of(const history *self, const scape_event *trace);
const char *name_of_term(const history *self, const scape_event *term);
label value_of_term(const scape_event *term);

/* A trace's formula, then `outcome`, then the value of each name in it. */
void print_condition(const history *self, const entry *traced, const char *outcome);

/* "On this tick" or "On tick 90, 0.50 s earlier", after the indent. */
void print_when(const history *self, const char *indent, uint64_t tick);

/* brains.c, presses.c, damage.c: each prints what it can, and says when there is nothing. */
void explain_enemy(const history *self, scape_entity enemy);
void explain_presses(const history *self, scape_entity player);
void explain_damage(const history *self, scape_entity about);

/* triggers.c, variables.c: these print nothing when there is nothing. With an `owner` of 0, the
 * variables of the room, the run and the profile. */
void explain_triggers(const history *self, scape_entity holder);
void explain_variables(const history *self, scape_entity owner);

#endif
