/* soundscape/content.h: all the moves that an enemy can make. */
#include "pack/content.h"
#include "pack/defs/actor_def.h"
#include "pack/defs/effect_def.h"
#include "pack/defs/move_def.h"
#include "world/world.h"

/* Moves, series and effects are each taken once. The last two wait in `found` to be searched, so
 * that a long chain of them takes no stack. */
typedef struct repertoire {
    bool *is_found; /* by id */
    const def **found;
    uint32_t found_count;
    listing list;
} repertoire;

static bool is_new(repertoire *known, const void *item)
{
    if (!item || known->is_found[id_of(item)]) return false;
    known->is_found[id_of(item)] = true;
    known->found[known->found_count++] = item;
    return true;
}

static void note_what_begins(const action *action, void *known)
{
    if (begun_by(action, &scape_series_table) || is_effect(action->extent.begins))
        is_new(known, action->extent.begins);
}

static void search_actions(repertoire *known, const action_list *actions)
{
    scape_visit_actions(actions, note_what_begins, known);
}

static void search_effect(repertoire *known, const effect_def *effect)
{
    for (uint32_t index = 0; index < trigger_count(effect); index++)
        search_actions(known, &trigger_at(effect, index)->actions);
}

static void add_move(repertoire *known, const move_def *move, const series_def *series,
                     uint32_t part)
{
    if (!move || (!series && !is_new(known, move))) return;
    scape_known_move entry = {id_of(move), id_of(series), part,
                              series ? (uint32_t)series->draw : 0};
    add_to_listing(&known->list, &entry, sizeof entry);
    search_actions(known, &move->actions);
}

static void add_series(repertoire *known, const series_def *series)
{
    add_move(known, series->intro, series, SCAPE_PART_INTRO);
    FOR_EACH (const move_def *, attack, series->attacks)
        add_move(known, *attack, series, SCAPE_PART_ATTACK);
    add_move(known, series->rest, series, SCAPE_PART_REST);
    search_actions(known, &series->after_rest);
}

static void search_enemy(repertoire *known, const actor_def *kind)
{
    is_new(known, kind->series);
    add_move(known, kind->attack, NULL, SCAPE_PART_ATTACK);
    FOR_EACH (rule, choice, kind->rules) {
        add_move(known, rule_move(kind, choice), NULL, SCAPE_PART_ATTACK);
        add_move(known, choice->on_arrival, NULL, SCAPE_PART_ATTACK);
        search_actions(known, &choice->actions);
    }
    FOR_EACH (const effect_def *, trait, kind->traits) is_new(known, *trait);
    /* The list grows as it is walked, when one phase leads to another. */
    for (uint32_t index = 0; index < known->found_count; index++) {
        const def *next = known->found[index];
        if (next->table == &scape_series_table)
            add_series(known, (const series_def *)next);
        else if (next->table != &scape_move_table)
            search_effect(known, (const effect_def *)next);
    }
}

scape_status scape_content_moves(const scape_content *content, scape_def enemy,
                                 scape_known_move *moves, uint32_t capacity, size_t stride,
                                 uint32_t *count, scape_error *error)
{
    REQUIRE(content, error);
    TRY(scape_check_def(content, enemy, SCAPE_KIND_ENEMY, error));
    repertoire known = {0};
    TRY(scape_open_listing(&known.list, moves, capacity, stride, count, error));
    arena memory = {.allocator = content->memory.allocator};
    known.is_found = TAKE(&memory, bool, content->def_count);
    known.found = TAKE(&memory, const def *, content->def_count);
    scape_status status = scape_arena_check(&memory, error);
    if (status == SCAPE_OK) search_enemy(&known, (const actor_def *)content_def(content, enemy));
    scape_arena_release(&memory);
    return status;
}
