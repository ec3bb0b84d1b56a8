/* Remembers what each actor was, since events go on naming it after it is gone. */
#ifndef CLI_ROSTER_H
#define CLI_ROSTER_H

#include "cli.h"
#include "soundscape/events.h"

/* All zeros is empty. */
typedef struct roster {
    struct member {
        scape_entity id;
        scape_def def;
    } * members;
    size_t count, room;
} roster;

void enrol(roster *self, scape_entity id, scape_def def);

/* Passes over any event but SCAPE_EVENT_SPAWNED. */
void enrol_spawned(roster *self, const scape_event *event);

/* 0 for a stranger. */
scape_def def_in(const roster *self, scape_entity id);

void free_roster(roster *self);

#endif
