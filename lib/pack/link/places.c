/* One walk over the field tables holds every action, condition and formula to its place.
 *
 * A definition may be used from many places, and what makes sense in any of them is no mistake. So
 * the walk first spreads what each place provides along the references, until no definition gains
 * anything more. It then goes over each once again, and reports what is still lacking. */
#include "base/random.h"
#include "pack/defs/condition_def.h"
#include "pack/formula/formula.h"
#include "pack/link/state.h"

/* Tells a definition that is reached, but provided nothing, from one that is not reached. */
#define REACHED (UINT32_C(1) << 31)

typedef struct walk {
    linker *link;
    uint32_t *provided; /* by id */
    uint32_t *waiting;  /* ids that have gained something */
    bool *is_waiting;
    uint32_t waiting_count;
    /* The hooks of the structs that can be inspected: a hash table by their addresses. */
    const unfinished **hooks;
    size_t hook_slots;
    bool reports;
} walk;

static void walk_struct(walk *way, const field_table *table, const uint8_t *self,
                        uint32_t provided);

static void reach(walk *way, const def *used, uint32_t provided)
{
    if (!used || way->reports || !((provided | REACHED) & ~way->provided[used->id])) return;
    way->provided[used->id] |= provided | REACHED;
    if (!way->is_waiting[used->id]) way->waiting[way->waiting_count++] = used->id;
    way->is_waiting[used->id] = true;
}

static void check_formula(const walk *way, const scape_formula *formula, uint32_t provided)
{
    if (!formula || !way->reports || !(formula->needs & ~provided)) return;
    const link_formula *written = &way->link->formulas[formula->serial - 1];
    FOR_EACH (mention, name, formula->mentions) {
        if (!(name->needs & ~provided) || written->owner->is_flawed) continue;
        char message[sizeof((scape_error){0}).message];
        scape_format(message, sizeof message, "\"%s\" needs %s", name->name,
                     scape_words_for_need(name->needs & ~provided));
        scape_complain_of_formula(way->link, written, name->offset, message);
        return;
    }
}

static void note_lines(const walk *way, const scape_formula *formula, uint32_t provided)
{
    if (way->reports && !(provided & HAS_RULE))
        way->link->content->needs.lines |= lines_read_by(formula);
}

static void walk_value(walk *way, const field *of, const uint8_t *at, uint32_t provided)
{
    if (of->flags & FIELD_LIVE) {
        const scape_formula *formula = ((const quantity *)(const void *)at)->formula;
        check_formula(way, formula, provided);
        note_lines(way, formula, provided);
        return;
    }
    if (of->table == &scape_condition_table)
        note_lines(way, ((const condition *)(const void *)at)->test, provided);
    if (of->type == FIELD_DEF)
        reach(way, *(const def *const *)(const void *)at, provided);
    else if (of->table->is_def)
        reach(way, (const def *)(const void *)at, provided);
    else
        walk_struct(way, of->table, at, provided);
}

/* The slot that holds a struct's hook, or the free one where it belongs. */
static const unfinished **slot_of_hook(const walk *way, const field_table *table, const void *self)
{
    size_t at = (size_t)((derive(0, (uintptr_t)self) >> 32) * way->hook_slots >> 32);
    while (way->hooks[at] && (way->hooks[at]->self != self || way->hooks[at]->table != table))
        at = at + 1 < way->hook_slots ? at + 1 : 0;
    return &way->hooks[at];
}

static void inspect(walk *way, const field_table *table, const uint8_t *self, uint32_t provided)
{
    linker *link = way->link;
    const unfinished *hook = *slot_of_hook(way, table, self);
    if (!hook || hook->owner->is_flawed) return;
    link->finishing = hook;
    link->subject = hook->owner;
    table->inspect(self, provided, link);
    link->finishing = NULL;
    link->subject = NULL;
}

static bool is_empty(const field *of, const uint8_t *at)
{
    if (field_is_list(of)) {
        any_list list;
        memcpy(&list, at, sizeof list);
        return list.count == 0;
    }
    if (of->flags & FIELD_LIVE) return !((const quantity *)(const void *)at)->formula;
    return of->type == FIELD_DEF && !*(const def *const *)(const void *)at;
}

static void walk_struct(walk *way, const field_table *table, const uint8_t *self, uint32_t provided)
{
    if (!scape_link_spend(way->link, 1)) return;
    if (table->inspect && way->reports) inspect(way, table, self, provided);
    if (table->provides) provided = table->provides(self, provided);
    const table_plan *plan = plan_of(way->link, table);
    if (!plan) return;
    int32_t tag = 0;
    if (plan->last_tag) memcpy(&tag, self + table->tag_offset, sizeof tag);
    const field_ways *ways = &plan->ways[tag <= plan->last_tag ? tag : 0];
    const field_list fields = way->reports ? ways->to_formulas : ways->to_definitions;
    for (uint32_t next = 0; next < fields.count; next++) {
        const field *of = fields.items[next];
        /* Most numbers are plain, and most references and lists are empty. */
        if (is_empty(of, self + of->offset)) continue;
        uint32_t within = of->provides ? of->provides(self, provided) : provided;
        any_list list = {self + of->offset, 1};
        if (field_is_list(of)) memcpy(&list, self + of->offset, sizeof list);
        size_t size = list.count > 1 ? scape_value_size(of) : 0;
        for (uint32_t index = 0; index < list.count; index++)
            walk_value(way, of, list.items + index * size, within);
    }
}

static void walk_definition(walk *way, scape_def id)
{
    const def *self = way->link->content->defs[id];
    walk_struct(way, self->table, (const uint8_t *)self, way->provided[id]);
}

static void spread(walk *way)
{
    while (way->waiting_count > 0 && !is_exhausted(way->link)) {
        scape_def id = way->waiting[--way->waiting_count];
        way->is_waiting[id] = false;
        walk_definition(way, id);
    }
}

/* What nothing uses yet may come to be used anywhere. A section comes after those that it uses,
 * so going backward gives them their true places first. */
static void start_from_sections(walk *way, bool are_starting_points)
{
    const scape_content *content = way->link->content;
    for (uint32_t index = content->sections.count; index-- > 0;) {
        const content_section *section = &content->sections.items[index];
        if ((section->table->provides != NULL) != are_starting_points) continue;
        if (section->table == way->link->review.tests) continue;
        for (scape_def id = section->first; id < section->first + section->count; id++)
            if (are_starting_points || !way->provided[id])
                reach(way, content->defs[id], HAS_ALL & ~HAS_CHOICE);
        spread(way);
    }
}

static void report_all(walk *way)
{
    way->reports = true;
    for (scape_def id = 1; id < way->link->content->def_count; id++)
        if (way->provided[id] && way->link->found.count <= MOST_MISTAKES) walk_definition(way, id);
    way->reports = false;
}

/* Tests come after the rest has been reported, so that their use of a definition excuses nothing.
 */
static void check_tests(walk *way)
{
    uint32_t count;
    const def *const *tests =
        scape_content_section(way->link->content, way->link->review.tests, &count);
    for (uint32_t index = 0; index < count; index++)
        reach(way, tests[index], HAS_ALL & ~HAS_CHOICE);
    spread(way);
    if (count > 0) report_all(way);
}

void scape_check_places(linker *link)
{
    const scape_content *content = link->content;
    walk way = {.link = link,
                .provided = TAKE(&link->scratch, uint32_t, content->def_count),
                .waiting = TAKE(&link->scratch, uint32_t, content->def_count),
                .is_waiting = TAKE(&link->scratch, bool, content->def_count),
                .hook_slots = 2 * (size_t)link->inspected_count + 1};
    way.hooks = TAKE(&link->scratch, const unfinished *, way.hook_slots);
    if (is_exhausted(link)) return;
    for (const unfinished *hook = link->hooks; hook; hook = hook->next)
        if (hook->table->inspect) *slot_of_hook(&way, hook->table, hook->self) = hook;

    walk_struct(&way, link->game.table, content->game, 0);
    start_from_sections(&way, true);
    start_from_sections(&way, false);

    way.reports = true;
    walk_struct(&way, link->game.table, content->game, 0);
    report_all(&way);
    check_tests(&way);
}

void scape_link_demand(linker *link, const void *field_address, const char *key, uint32_t needs,
                       uint32_t provided)
{
    if (needs & ~provided)
        scape_link_objection(link, field_address, "\"%s\" needs %s", key,
                             scape_words_for_need(needs & ~provided));
}
