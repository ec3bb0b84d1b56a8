/* soundscape/content.h: all the moves that an enemy can make. */
#include "pack/content.h"
#include "pack/defs/actor_def.h"
#include "pack/defs/effect_def.h"
#include "pack/defs/move_def.h"
#include "world/world.h"

#define MAX_FOUND 64

/* Definitions in the order found, each once. */
typedef struct found_defs {
    const void *items[MAX_FOUND];
    uint32_t count;
} found_defs;

typedef struct repertoire {
    found_defs moves, series, effects;
    listing list;
} repertoire;

static bool is_new(found_defs *found, const void *item)
{
    if (!item || found->count == MAX_FOUND) return false;
    for (uint32_t index = 0; index < found->count; index++)
        if (found->items[index] == item) return false;
    found->items[found->count++] = item;
    return true;
}

static void search_effect(repertoire *known, const effect_def *effect);

static void search_actions(repertoire *known, const action_list *deeds)
{
    FOR_EACH (action, deed, *deeds) {
        if (deed->verb == DO_SERIES) is_new(&known->series, deed->series);
        if (deed->verb == DO_ONE_OF) search_actions(known, &deed->choices);
        if (deed->verb == DO_GRANT) search_effect(known, deed->effect);
        if (deed->verb == DO_APPLY) search_effect(known, deed->apply.status);
    }
}

static void search_effect(repertoire *known, const effect_def *effect)
{
    if (!is_new(&known->effects, effect)) return;
    for (uint32_t index = 0; index < trigger_count(effect); index++)
        search_actions(known, &trigger_at(effect, index)->actions);
}

static void add_move(repertoire *known, const move_def *move, const series_def *series,
                     uint32_t part)
{
    if (!move || (!series && !is_new(&known->moves, move))) return;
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

scape_status scape_content_moves(const scape_content *content, scape_def enemy,
                                 scape_known_move *moves, uint32_t capacity, size_t stride,
                                 uint32_t *count, scape_error *error)
{
    REQUIRE(content, error);
    TRY(scape_check_def(content, enemy, SCAPE_KIND_ENEMY, error));
    repertoire known = {0};
    TRY(scape_open_listing(&known.list, moves, capacity, stride, count, error));
    const actor_def *kind = (const actor_def *)content_def(content, enemy);
    is_new(&known.series, kind->series);
    add_move(&known, kind->attack, NULL, SCAPE_PART_ATTACK);
    FOR_EACH (rule, choice, kind->rules) {
        add_move(&known, rule_move(kind, choice), NULL, SCAPE_PART_ATTACK);
        add_move(&known, choice->on_arrival, NULL, SCAPE_PART_ATTACK);
        search_actions(&known, &choice->actions);
    }
    FOR_EACH (const effect_def *, trait, kind->traits) search_effect(&known, *trait);
    /* The list grows as it is walked, when one phase leads to another. */
    for (uint32_t index = 0; index < known.series.count; index++)
        add_series(&known, known.series.items[index]);
    return SCAPE_OK;
}
