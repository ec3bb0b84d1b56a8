#include "history.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "../dropped.h"

static bool is_explained(uint32_t kind)
{
    switch (kind) {
    case SCAPE_EVENT_PRESS:
    case SCAPE_EVENT_ATTACK:
    case SCAPE_EVENT_ABILITY:
    case SCAPE_EVENT_ABILITY_REFUSED:
    case SCAPE_EVENT_DAMAGED:
    case SCAPE_EVENT_DIED:
    case SCAPE_EVENT_VANISHED:
    case SCAPE_EVENT_MOVE_STARTED:
    case SCAPE_EVENT_MOVE_CANCELLED:
    case SCAPE_EVENT_AWARENESS:
    case SCAPE_EVENT_VARIABLE_CHANGED:
    case SCAPE_EVENT_TRACE_RULE:
    case SCAPE_EVENT_TRACE_TRIGGER:
    case SCAPE_EVENT_TRACE_TERM:
    case SCAPE_EVENT_TRACE_MODIFIER:
    case SCAPE_EVENT_TRACE_DAMAGE: return true;
    default: return false;
    }
}

static void enrol_present(history *self)
{
    uint32_t count;
    scape_view *views = read_views(self->world, SCAPE_ENTITY_PLAYER | SCAPE_ENTITY_ENEMY, &count);
    for (uint32_t i = 0; i < count; i++) enrol(&self->actors, views[i].id, views[i].def);
    free(views);
}

static void take_events(history *self, uint64_t tick)
{
    for (scape_event event; scape_world_next_event(self->world, &event, sizeof event);) {
        enrol_spawned(&self->actors, &event);
        note_dropped(self->dropped, &event);
        if (!is_explained(event.kind)) continue;
        self->entries = with_room(self->entries, self->count, &self->room, sizeof *self->entries);
        self->entries[self->count++] = (entry){tick, event};
    }
}

int relive(history *self, scape_replay *replay, uint64_t tick, const char *path)
{
    scape_world *world = scape_replay_world(replay);
    *self = (history){replay, world, scape_world_content(world), .tick = tick,
                      .dropped = json_object()};
    scape_replay_info info = {0};
    scape_replay_describe(replay, &info, sizeof info, NULL);
    if (tick < info.first_tick || tick > info.last_tick)
        return report(path, "there is no tick %" PRIu64 ": it runs from %" PRIu64 " to %" PRIu64,
                      tick, info.first_tick, info.last_tick);

    enrol_present(self);
    scape_world_set_tracing(world, 1, NULL);
    for (uint64_t next = info.first_tick + 1; next <= tick; next++) {
        scape_error error;
        if (scape_replay_step(replay, &error) != SCAPE_OK) return report_error(&error, path);
        take_events(self, next);
    }
    return EXIT_OK;
}

void forget_history(history *self)
{
    free_roster(&self->actors);
    free(self->entries);
    json_decref(self->dropped);
}

const entry *latest(const history *self, sieve wanted, scape_entity about)
{
    for (size_t i = self->count; i-- > 0;)
        if (wanted(&self->entries[i].event, about)) return &self->entries[i];
    return NULL;
}

const entry *first_of_tick(const history *self, const entry *any)
{
    while (any > self->entries && any[-1].tick == any->tick) any--;
    return any;
}

bool is_on_tick(const history *self, const entry *each, uint64_t tick)
{
    return each < self->entries + self->count && each->tick == tick;
}

const entry *next_on_tick(const history *self, const entry *after, uint32_t kind)
{
    for (const entry *each = after + 1; is_on_tick(self, each, after->tick); each++)
        if (each->event.kind == kind) return each;
    return NULL;
}

const entry *next_term(const history *self, const entry *after)
{
    const entry *next = after + 1;
    return is_on_tick(self, next, after->tick) && next->event.kind == SCAPE_EVENT_TRACE_TERM ? next
                                                                                             : NULL;
}

const scape_formula *formula_of(const history *self, const scape_event *trace)
{
    return scape_content_formula(self->content, (uint32_t)trace->when);
}

const char *name_of_term(const history *self, const scape_event *term)
{
    return scape_formula_name(formula_of(self, term), (uint32_t)term->amount);
}

label value_of_term(const scape_event *term)
{
    label made = {"false"};
    if (!term->detail)
        snprintf(made.text, sizeof made.text, "%.7g", term->values[0]);
    else if (term->values[0] != 0)
        made = (label){"true"};
    return made;
}

void print_condition(const history *self, const entry *traced, const char *outcome)
{
    const char *text = scape_formula_text(formula_of(self, &traced->event));
    printf("`%s`%s", text, outcome);
    const char *joint = ", with ";
    for (const entry *term = traced; (term = next_term(self, term));) {
        const char *name = name_of_term(self, &term->event);
        if (strcmp(name, text) == 0) continue;
        printf("%s%s = %s", joint, name, value_of_term(&term->event).text);
        joint = ", ";
    }
}

void visit(const history *self, uint64_t tick)
{
    if (progress_of(self->world).ticks != tick) scape_replay_seek(self->replay, tick, NULL);
}

const char *name_of(const history *self, scape_def def)
{
    return scape_content_name(self->content, def);
}

label label_of(const history *self, scape_entity id)
{
    label made = {"the world"};
    if (id)
        snprintf(made.text, sizeof made.text, "%s #%u", name_of(self, def_in(&self->actors, id)),
                 id);
    return made;
}

void print_when(const history *self, const char *indent, uint64_t tick)
{
    if (tick == self->tick)
        printf("%sOn this tick", indent);
    else
        printf("%sOn tick %" PRIu64 ", %.2f s earlier,", indent, tick,
               (double)(self->tick - tick) / progress_of(self->world).tick_rate);
}
