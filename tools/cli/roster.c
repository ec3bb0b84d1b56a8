#include "roster.h"

#include <stdlib.h>

void enrol(roster *self, scape_entity id, scape_def def)
{
    self->members = with_room(self->members, self->count, &self->room, sizeof *self->members);
    self->members[self->count++] = (struct member){id, def};
}

void enrol_spawned(roster *self, const scape_event *event)
{
    if (event->kind == SCAPE_EVENT_SPAWNED) enrol(self, event->target, event->def);
}

scape_def def_in(const roster *self, scape_entity id)
{
    for (size_t i = self->count; i-- > 0;)
        if (self->members[i].id == id) return self->members[i].def;
    return 0;
}

void free_roster(roster *self)
{
    free(self->members);
}
