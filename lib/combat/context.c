/* What every action starts from: its cause, its context, its budgets, and whom it can select. */
#include "combat/actions.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "state/events.h"
#include "state/pools.h"

cause scape_cause_of(const scape_world *world, const actor *who, uint64_t key)
{
    if (!who) return (cause){.key = key, .dealt = 1};
    return (cause){
        .key = key,
        .source = entity_of(world, who),
        .attack = role_stat(world, who, ROLE_ATTACK, NULL),
        .dealt = role_stat(world, who, ROLE_DAMAGE_DEALT, NULL),
        .flags = who->team == SCAPE_TEAM_PLAYERS ? CAUSE_BY_PLAYERS : 0,
    };
}

context scape_context_of(const scape_world *world, actor *who, actor *target, const cause *why)
{
    vec2 origin = position_of(world, who);
    vec2 point = target ? position_of(world, target) : origin;
    const player *player = player_of(world, who);
    vec2 aim =
        vec_unit_or(vec_sub(point, origin), player ? player->aim : mover_of(world, who)->facing);
    return (context){
        .cause = *why, .self = who, .target = target, .origin = origin, .point = point, .aim = aim};
}

bool scape_lengthen_chain(scape_world *world, cause *why)
{
    /* The cap bounds a chain's length; the budget bounds how widely chains can branch. */
    bool is_branch = why->depth > 1;
    uint32_t *budget = &world->scratch.trigger_budgets[side_of(why)];
    if (why->depth >= world->game->chain_cap || (is_branch && *budget == 0)) {
        scape_report_limit(world, SCAPE_LIMIT_CHAIN, why);
        return false;
    }
    *budget -= is_branch;
    why->depth++;
    return true;
}

bool scape_afford(scape_world *world, uint32_t actions, const cause *why)
{
    uint32_t *budget = &world->scratch.action_budgets[side_of(why)];
    if (*budget == 0) return false;
    *budget -= MIN(actions, *budget);
    if (*budget == 0) scape_report_limit(world, SCAPE_LIMIT_ACTIONS, why);
    return *budget > 0;
}

uint32_t *scape_borrow_in_chain(scape_world *world, uint32_t most, const cause *why)
{
    uint32_t *rows = scape_borrow_rows(world, most);
    if (!rows) scape_report_limit(world, SCAPE_LIMIT_CHAIN, why);
    return rows;
}

static uint32_t *borrow_for_selection(scape_world *world, const cause *why)
{
    return scape_borrow_in_chain(world, count_of(world, POOL_ACTORS), why);
}

uint32_t *scape_select(scape_world *world, const scape_shape *shape, uint32_t team,
                       const cause *why, uint32_t *count)
{
    *count = 0;
    uint32_t *rows = borrow_for_selection(world, why);
    if (!rows) return NULL;
    uint32_t touching =
        scape_space_touching(world->ground, bodies_of(world), shape, team_bit(team), rows);
    for (uint32_t index = 0; index < touching; index++)
        if (is_alive(&world->actors[rows[index]])) rows[(*count)++] = rows[index];
    keep_rows(world, rows, *count);
    return rows;
}

uint32_t *scape_select_interested(scape_world *world, interest what, bool with_the_live,
                                  const cause *why, uint32_t *count)
{
    uint32_t *rows = borrow_for_selection(world, why);
    if (!rows) return NULL;
    const uint32_t *found = scape_find_interested(world, what, with_the_live, count);
    memcpy(rows, found, *count * sizeof *rows);
    keep_rows(world, rows, *count);
    return rows;
}

static bool has_counters(const guard *checks)
{
    uint32_t needs = 0;
    FOR_EACH (condition, test, checks->all) needs |= test->test->needs;
    FOR_EACH (condition, test, checks->none) needs |= test->test->needs;
    return needs & HAS_COUNTERS;
}

typedef struct row_list {
    uint32_t *rows;
    uint32_t count;
} row_list;

static bool is_listed(const void *list, uint32_t row)
{
    const row_list *ascending = list;
    return scape_find_row(ascending->rows, ascending->count, row) != NO_ROW;
}

uint32_t scape_select_nearest(scape_world *world, nearest_request request, const guard *checks,
                              const cause *why, uint32_t rows[MOST_NEAREST])
{
    if (!has_counters(checks))
        return scape_space_nearest(world->ground, bodies_of(world), &request, rows);
    row_list passed = {borrow_for_selection(world, why), 0};
    if (!passed.rows) return 0;
    scape_shape area = circle_at(request.point, request.reach);
    uint32_t found =
        scape_space_touching(world->ground, bodies_of(world), &area, request.team, passed.rows);
    for (uint32_t index = 0; index < found; index++)
        if (request.filter.accepts(request.filter.user, passed.rows[index]))
            passed.rows[passed.count++] = passed.rows[index];
    request.filter = (body_filter){is_listed, &passed};
    return scape_space_nearest(world->ground, bodies_of(world), &request, rows);
}
