#include "combat/sides.h"

#include "combat/actors.h"
#include "combat/delays.h"
#include "combat/hazards.h"
#include "combat/motion.h"
#include "combat/moves.h"
#include "combat/shots.h"
#include "state/belongings.h"
#include "state/pools.h"

static void count_in_team(scape_world *world, const actor *who, int32_t change)
{
    world->state.team_sizes[who->team] += (uint32_t)change;
    if (who->team == SCAPE_TEAM_ENEMIES && mind_of(world, who)->awareness == SCAPE_AWARE_ENGAGED)
        world->state.engaged += (uint32_t)change;
}

static uint64_t target_at(const scape_world *world, uint32_t row)
{
    return world->movers[row].target;
}

void scape_change_sides(scape_world *world, actor *who)
{
    if (!can_change_sides(world, who)) return;
    /* What it has made keeps its side, and would now hit its maker. */
    scape_entity id = entity_of(world, who);
    scape_interrupt(world, who);
    scape_halt(world, who);
    scape_end_hazards(world, id, HAZARDS_ALL);
    scape_end_shots(world, id);
    scape_drop_delays(world, id);

    count_in_team(world, who, -1);
    who->team = (uint8_t)team_against(who->team);
    count_in_team(world, who, 1);
    scape_refresh_body(world, who);
    scape_space_body_changed(world->ground, row_of(world, who));
    mover_of(world, who)->target = 0;
    FOR_EACH_ROW_WITH_KEY (row, world, POOL_ACTORS, target_at, id) world->movers[row].target = 0;
    scape_book_now(world, DUE_NEWCOMER, 0);
    scape_book_now(world, DUE_ROOM, 0);
}

bool scape_is_won_over(const scape_world *world, const actor *who)
{
    FOR_EACH_HELD (held, world, who)
        if ((effect_of(world, held)->forbids & FORBIDS_LOYALTY) && !held->until) return true;
    return false;
}
