/* What each variable that has changed now is, and how it last came to change. */
#include <math.h>
#include <stdlib.h>

#include "history.h"

static bool is_change_of(const scape_event *event, scape_entity owner, const scape_variable *which)
{
    return event->kind == SCAPE_EVENT_VARIABLE_CHANGED && event->def == which->def &&
           event->target == owner && event->detail == which->effect;
}

static void print_change(const history *self, const entry *changed)
{
    const scape_event *change = &changed->event;
    print_when(self, "    ", changed->tick);
    printf(" it %s by %.7g to %.7g", change->values[1] < 0 ? "fell" : "rose",
           fabsf(change->values[1]), change->values[0]);
    if (change->source) printf(", because of %s", label_of(self, change->source).text);
    puts(".");
}

/* The last rise and the last fall, so that a drift on every beat does not hide what feeds it. */
static bool find_changes(const history *self, scape_entity owner, const scape_variable *which,
                         const entry **earlier, const entry **later)
{
    *earlier = *later = NULL;
    for (size_t i = self->count; i-- > 0 && !*earlier;) {
        const entry *each = &self->entries[i];
        if (!is_change_of(&each->event, owner, which)) continue;
        if (!*later)
            *later = each;
        else if ((each->event.values[1] < 0) != ((*later)->event.values[1] < 0))
            *earlier = each;
    }
    return *later;
}

void explain_variables(const history *self, scape_entity owner)
{
    const char *heading = owner ? "" : "\nOf the room, the run and the profile:\n";
    visit(self, self->tick);
    uint32_t count;
    scape_variable *variables = read_variables(self->world, owner, &count);
    for (const scape_variable *each = variables; each < variables + count; each++) {
        const entry *earlier;
        const entry *later;
        if (!find_changes(self, owner, each, &earlier, &later)) continue;
        printf("%s  %s%s%s is %.15g.\n", heading, name_of(self, each->def),
               each->effect ? " of " : "", name_of(self, each->effect), each->value);
        heading = "";
        if (earlier) print_change(self, earlier);
        print_change(self, later);
    }
    free(variables);
}
