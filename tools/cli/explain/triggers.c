/* Why the triggers of an actor's effects fired or did not. Each has one entry, however often it was
 * asked, so that one which fails on every beat does not hide the rest. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "history.h"

enum { MOST_TOLD_OF_A_TICK = 3 };

typedef struct trigger {
    scape_entity holder;
    scape_def effect;
    uint32_t index;
} trigger;

static bool is_about(const scape_event *event, trigger which)
{
    return event->kind == SCAPE_EVENT_TRACE_TRIGGER && event->source == which.holder &&
           event->def == which.effect && event->amount == (int32_t)which.index;
}

/* The first trigger's keys are the effect's own, and the rest are under `also`. */
static const char *word_of(const history *self, trigger which, const char *key)
{
    char *path = which.index ? text_of("also.%u.%s", which.index - 1, key) : text_of("%s", key);
    scape_value value = {.text = ""};
    scape_content_read(self->content, which.effect, path, &value, sizeof value, NULL);
    free(path);
    return value.text;
}

static const char *hindrance(uint32_t why)
{
    switch (why) {
    case SCAPE_WHY_CANCELLED: return "an earlier trigger had cancelled what was about to happen";
    case SCAPE_WHY_WORN_OFF: return "the effect had worn off by the beat that this counted for";
    case SCAPE_WHY_FROZEN: return "its holder was frozen";
    case SCAPE_WHY_JUST_GAINED: return "an effect that is gained on a beat first acts on the next";
    case SCAPE_WHY_OWN_DOING: return "an effect's own attacks never set it off";
    case SCAPE_WHY_CHAIN_CAP: return "too many effects had set each other off (game.chain_cap)";
    default: return "something held it back";
    }
}

static void print_outcome(const history *self, const entry *traced)
{
    const scape_event *trace = &traced->event;
    print_when(self, "    ", traced->tick);
    fputs(trace->detail == SCAPE_WHY_CHOSEN ? " it fired" : " it did not fire", stdout);
    if (trace->target && trace->target != trace->source)
        printf(" for %s", label_of(self, trace->target).text);
    if (trace->detail != SCAPE_WHY_CHOSEN) fputs(": ", stdout);
    if (formula_of(self, trace))
        print_condition(self, traced,
                        trace->detail == SCAPE_WHY_UNLESS ? ", under `unless`, was true"
                                                          : " was false");
    else if (trace->detail != SCAPE_WHY_CHOSEN)
        fputs(hindrance(trace->detail), stdout);
    puts(".");
}

static void print_outcomes_of_tick(const history *self, trigger which, const entry *last)
{
    uint32_t count = 0;
    for (const entry *each = first_of_tick(self, last); each <= last; each++)
        if (is_about(&each->event, which) && ++count <= MOST_TOLD_OF_A_TICK)
            print_outcome(self, each);
    if (count > MOST_TOLD_OF_A_TICK)
        printf("    It was asked %u times in all on that tick.\n", count);
}

static void explain_trigger(const history *self, trigger which)
{
    const char *occasion = word_of(self, which, "when");
    if (!*occasion || strcmp(occasion, "never") == 0) return;
    const char *subject = word_of(self, which, "signal");
    if (!*subject) subject = word_of(self, which, "variable");
    printf("  %s", name_of(self, which.effect));
    if (which.index) printf(".also.%u", which.index - 1);
    printf(", when %s%s%s, ", occasion, *subject ? " " : "", subject);

    const entry *last = NULL;
    const entry *last_fired = NULL;
    uint64_t asked = 0;
    uint64_t fired = 0;
    for (const entry *each = self->entries; each < self->entries + self->count; each++) {
        if (!is_about(&each->event, which)) continue;
        last = each;
        asked++;
        if (each->event.detail != SCAPE_WHY_CHOSEN) continue;
        last_fired = each;
        fired++;
    }
    if (!last) {
        puts("is still waiting for that to happen.");
        return;
    }
    printf("has fired on %" PRIu64 " of %" PRIu64 " occasion%s", fired, asked,
           asked == 1 ? "" : "s");
    if (last_fired && last_fired->tick != last->tick)
        printf(", last on tick %" PRIu64, last_fired->tick);
    puts(".");
    print_outcomes_of_tick(self, which, last);
}

static bool is_trigger_of(const scape_event *event, scape_entity holder)
{
    return event->kind == SCAPE_EVENT_TRACE_TRIGGER && event->source == holder;
}

/* By definition, for free(): what it holds, and what it may have used up or died with. */
static bool *effects_of_interest(const history *self, scape_entity holder)
{
    bool *wanted = allocated(calloc(scape_content_def_limit(self->content), sizeof *wanted));
    visit(self, self->tick);
    uint32_t count;
    scape_effect *held = read_effects(self->world, holder, &count);
    for (uint32_t i = 0; i < count; i++) wanted[held[i].def] = true;
    free(held);

    const entry *last = latest(self, is_trigger_of, holder);
    if (!last) return wanted;
    for (const entry *each = first_of_tick(self, last); each <= last; each++)
        if (is_trigger_of(&each->event, holder)) wanted[each->event.def] = true;
    return wanted;
}

void explain_triggers(const history *self, scape_entity holder)
{
    bool *wanted = effects_of_interest(self, holder);
    for (scape_def effect = 1; effect < scape_content_def_limit(self->content); effect++) {
        if (!wanted[effect]) continue;
        scape_value more = {0};
        scape_content_read(self->content, effect, "also", &more, sizeof more, NULL);
        for (uint32_t index = 0; index <= more.count; index++)
            explain_trigger(self, (trigger){holder, effect, index});
    }
    free(wanted);
}
