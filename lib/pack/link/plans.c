/* What is worked out once for each field table, since content may fill thousands of its structs. */
#include "base/hash.h"
#include "pack/link/state.h"

/* False if a struct that is not written still needs more than its defaults copied. */
static bool copy_inner_defaults(linker *link, const field_table *table, uint8_t *to)
{
    const table_plan *inner = plan_of(link, table);
    if (!inner || table->is_def || table->finish || table->inspect) return false;
    for (uint32_t index = 0; index < table->field_count; index++)
        if (inner->fields[index].is_always_filled) return false;
    memcpy(to, inner->defaults, table->size);
    return true;
}

static void plan_field(linker *link, const field *of, field_plan *plan, uint8_t *defaults)
{
    plan->name_hash = hash_text(of->formerly ? of->formerly : of->name, 0);
    plan->offset = (uint32_t)of->offset;
    plan->size = (uint32_t)(field_is_list(of) ? sizeof(any_list) : scape_value_size(of));
    if (of->fallback) plan->fallback = scape_draft_fallback(link, of);
    if (of->flags & FIELD_CASE) return;
    if (!plan->fallback)
        plan->is_always_filled = of->type == FIELD_STRUCT && !field_is_list(of) &&
                                 !copy_inner_defaults(link, of->table, defaults + of->offset);
    else if (plan->fallback->form != DRAFT_SCALAR || (of->flags & FIELD_REVIEWED))
        plan->is_always_filled = true;
    else
        memcpy(defaults + of->offset, &plan->fallback->value, plan->size);
}

static void add_field(linker *link, field_list *list, const field *of)
{
    const field **items =
        scape_arena_grow(&link->scratch, (void *)list->items, list->count, sizeof(field *));
    if (!items) return;
    items[list->count++] = of;
    list->items = items;
}

/* Formulas gain nothing from the spreading, and references give nothing to report. */
static void add_way(linker *link, field_ways *ways, const field *of)
{
    if (of->table) add_field(link, &ways->to_definitions, of);
    if (of->type == FIELD_STRUCT || (of->flags & FIELD_LIVE))
        add_field(link, &ways->to_formulas, of);
}

static void plan_ways(linker *link, table_plan *plan)
{
    plan->ways = TAKE(&link->scratch, field_ways, (size_t)plan->last_tag + 1);
    if (!plan->ways) return;
    FOR_EACH_FIELD (of, plan->table) {
        if (of->flags & FIELD_CASE)
            add_way(link, &plan->ways[of->tag], of);
        else
            for (int32_t tag = 0; tag <= plan->last_tag; tag++) add_way(link, &plan->ways[tag], of);
    }
}

const table_plan *scape_find_plan(linker *link, const field_table *table)
{
    table_plan *plan = scape_dictionary_find(&link->plans, table, "");
    if (plan) return plan;
    plan = TAKE(&link->scratch, table_plan, 1);
    field_plan *fields = TAKE(&link->scratch, field_plan, table->field_count);
    uint8_t *defaults = TAKE(&link->scratch, uint8_t, table->size);
    if (!defaults) return NULL;
    *plan = (table_plan){.table = table, .fields = fields, .defaults = defaults};
    FOR_EACH_FIELD (of, table) {
        plan_field(link, of, fields++, defaults);
        if (of->flags & FIELD_CASE)
            plan->last_tag = MAX(plan->last_tag, of->tag);
        else if (of->flags & FIELD_REQUIRED)
            add_field(link, &plan->required, of);
    }
    plan_ways(link, plan);
    if (link->scratch.status != SCAPE_OK) return NULL;
    return scape_dictionary_set(&link->plans, &link->scratch, table, "", plan) ? plan : NULL;
}
