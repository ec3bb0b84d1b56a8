/* Who has been hit by what, so that nothing lasting or piercing hits twice in a row. */
#include "combat/hazards.h"
#include "state/events.h"
#include "state/pools.h"

static uint64_t order_of(scape_entity victim, uint32_t group)
{
    return (uint64_t)victim << 32 | group;
}

static uint32_t first_not_before(const scape_world *world, uint64_t order)
{
    uint32_t low = 0;
    for (uint32_t high = count_of(world, POOL_MARKS); low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (order_of(world->marks[middle].victim, world->marks[middle].group) < order)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool scape_claim_victim(scape_world *world, uint32_t group, scape_entity victim, scape_beat until,
                        const cause *why)
{
    uint32_t count = count_of(world, POOL_MARKS);
    uint32_t row = first_not_before(world, order_of(victim, group));
    hit_mark *mark = &world->marks[row];
    if (row < count && mark->victim == victim && mark->group == group) {
        if (world->now < mark->until) return false;
    } else if (has_room(world, POOL_MARKS)) {
        memmove(mark + 1, mark, (count - row) * sizeof *mark);
        world->state.counts[POOL_MARKS]++;
    } else {
        /* Missing a hit is the lesser fault: unmarked, it would land on every tick. */
        scape_report_limit(world, SCAPE_LIMIT_MARKS, why);
        return false;
    }
    *mark = (hit_mark){victim, group, until};
    return true;
}

void scape_forget_marks(scape_world *world)
{
    uint32_t kept = 0;
    for (uint32_t row = 0; row < count_of(world, POOL_MARKS); row++) {
        const hit_mark *mark = &world->marks[row];
        bool is_endless = mark->until > NEVER;
        if (mark->until > world->state.beat && !(is_endless && !find_actor(world, mark->victim)))
            world->marks[kept++] = *mark;
    }
    world->state.counts[POOL_MARKS] = kept;
}
