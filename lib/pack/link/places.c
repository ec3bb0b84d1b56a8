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

static void walk_struct(walk *walker, const field_table *table, const uint8_t *self,
                        uint32_t provided);

static void reach(walk *walker, const def *used, uint32_t provided)
{
    if (!used || walker->reports || !((provided | REACHED) & ~walker->provided[used->id])) return;
    walker->provided[used->id] |= provided | REACHED;
    if (!walker->is_waiting[used->id]) walker->waiting[walker->waiting_count++] = used->id;
    walker->is_waiting[used->id] = true;
}

static void check_formula(const walk *walker, const scape_formula *formula, uint32_t provided)
{
    if (!formula || !walker->reports || !(formula->needs & ~provided)) return;
    const link_formula *written = &walker->link->formulas[formula->serial - 1];
    FOR_EACH (mention, name, formula->mentions) {
        if (!(name->needs & ~provided) || written->owner->is_flawed) continue;
        char message[sizeof((scape_error){0}).message];
        scape_format(message, sizeof message, "\"%s\" needs %s", name->name,
                     scape_words_for_need(name->needs & ~provided));
        scape_complain_of_formula(walker->link, written, name->offset, message);
        return;
    }
}

static void note_lines(const walk *walker, const scape_formula *formula, uint32_t provided)
{
    if (walker->reports && !(provided & HAS_RULE))
        walker->link->content->needs.lines |= lines_read_by(formula);
}

static void walk_value(walk *walker, const field *of, const uint8_t *at, uint32_t provided)
{
    if (of->flags & FIELD_LIVE) {
        const scape_formula *formula = ((const quantity *)(const void *)at)->formula;
        check_formula(walker, formula, provided);
        note_lines(walker, formula, provided);
        return;
    }
    if (of->table == &scape_condition_table)
        note_lines(walker, ((const condition *)(const void *)at)->test, provided);
    if (of->type == FIELD_DEF)
        reach(walker, *(const def *const *)(const void *)at, provided);
    else if (of->table->is_def)
        reach(walker, (const def *)(const void *)at, provided);
    else
        walk_struct(walker, of->table, at, provided);
}

/* The slot that holds a struct's hook, or the free one where it belongs. */
static const unfinished **slot_of_hook(const walk *walker, const field_table *table,
                                       const void *self)
{
    size_t at = (size_t)((derive(0, (uintptr_t)self) >> 32) * walker->hook_slots >> 32);
    while (walker->hooks[at] &&
           (walker->hooks[at]->self != self || walker->hooks[at]->table != table))
        at = at + 1 < walker->hook_slots ? at + 1 : 0;
    return &walker->hooks[at];
}

static void inspect(walk *walker, const field_table *table, const uint8_t *self, uint32_t provided)
{
    linker *link = walker->link;
    const unfinished *hook = *slot_of_hook(walker, table, self);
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

static void walk_struct(walk *walker, const field_table *table, const uint8_t *self,
                        uint32_t provided)
{
    if (!scape_link_spend(walker->link, 1)) return;
    if (table->inspect && walker->reports) inspect(walker, table, self, provided);
    if (table->provides) provided = table->provides(self, provided);
    const table_plan *plan = plan_of(walker->link, table);
    if (!plan) return;
    int32_t tag = 0;
    if (plan->last_tag) memcpy(&tag, self + table->tag_offset, sizeof tag);
    const field_ways *ways = &plan->ways[tag <= plan->last_tag ? tag : 0];
    const field_list fields = walker->reports ? ways->to_formulas : ways->to_definitions;
    for (uint32_t next = 0; next < fields.count; next++) {
        const field *of = fields.items[next];
        /* Most numbers are plain, and most references and lists are empty. */
        if (is_empty(of, self + of->offset)) continue;
        uint32_t within = of->provides ? of->provides(self, provided) : provided;
        any_list list = {self + of->offset, 1};
        if (field_is_list(of)) memcpy(&list, self + of->offset, sizeof list);
        size_t size = list.count > 1 ? scape_value_size(of) : 0;
        for (uint32_t index = 0; index < list.count; index++)
            walk_value(walker, of, list.items + index * size, within);
    }
}

static void walk_definition(walk *walker, scape_def id)
{
    const def *self = walker->link->content->defs[id];
    walk_struct(walker, self->table, (const uint8_t *)self, walker->provided[id]);
}

static void spread(walk *walker)
{
    while (walker->waiting_count > 0 && !is_exhausted(walker->link)) {
        scape_def id = walker->waiting[--walker->waiting_count];
        walker->is_waiting[id] = false;
        walk_definition(walker, id);
    }
}

/* What nothing uses yet may come to be used anywhere. A section comes after those that it uses,
 * so going backward gives them their true places first. */
static void start_from_sections(walk *walker, bool are_starting_points)
{
    const scape_content *content = walker->link->content;
    for (uint32_t index = content->sections.count; index-- > 0;) {
        const content_section *section = &content->sections.items[index];
        if ((section->table->provides != NULL) != are_starting_points) continue;
        if (section->table == walker->link->review.tests) continue;
        for (scape_def id = section->first; id < section->first + section->count; id++)
            if (are_starting_points || !walker->provided[id])
                reach(walker, content->defs[id], HAS_ALL & ~HAS_CHOICE);
        spread(walker);
    }
}

static void report_all(walk *walker)
{
    walker->reports = true;
    for (scape_def id = 1; id < walker->link->content->def_count; id++)
        if (walker->provided[id] && walker->link->found.count <= MOST_MISTAKES)
            walk_definition(walker, id);
    walker->reports = false;
}

/* Tests come after the rest has been reported, so that their use of a definition excuses nothing.
 */
static void check_tests(walk *walker)
{
    uint32_t count;
    const def *const *tests =
        scape_content_section(walker->link->content, walker->link->review.tests, &count);
    for (uint32_t index = 0; index < count; index++)
        reach(walker, tests[index], HAS_ALL & ~HAS_CHOICE);
    spread(walker);
    if (count > 0) report_all(walker);
}

void scape_check_places(linker *link)
{
    const scape_content *content = link->content;
    walk walker = {.link = link,
                   .provided = TAKE(&link->scratch, uint32_t, content->def_count),
                   .waiting = TAKE(&link->scratch, uint32_t, content->def_count),
                   .is_waiting = TAKE(&link->scratch, bool, content->def_count),
                   .hook_slots = 2 * (size_t)link->inspected_count + 1};
    walker.hooks = TAKE(&link->scratch, const unfinished *, walker.hook_slots);
    if (is_exhausted(link)) return;
    for (const unfinished *hook = link->hooks; hook; hook = hook->next)
        if (hook->table->inspect) *slot_of_hook(&walker, hook->table, hook->self) = hook;

    walk_struct(&walker, link->game.table, content->game, 0);
    start_from_sections(&walker, true);
    start_from_sections(&walker, false);

    walker.reports = true;
    walk_struct(&walker, link->game.table, content->game, 0);
    report_all(&walker);
    check_tests(&walker);
}

void scape_link_demand(linker *link, const void *field_address, const char *key, uint32_t needs,
                       uint32_t provided)
{
    if (needs & ~provided)
        scape_link_objection(link, field_address, "\"%s\" needs %s", key,
                             scape_words_for_need(needs & ~provided));
}
