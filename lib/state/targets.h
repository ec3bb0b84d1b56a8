/* The row of each actor's target. Every walker needs it on every tick, and once many have died a
 * search by id is slow, so the last answer is kept. It is no part of the state, and is checked
 * against the id before it is believed. Only the tick may ask, since asking writes. */
#ifndef SCAPE_STATE_TARGETS_H
#define SCAPE_STATE_TARGETS_H

#include "state/world.h"

/* Dead or alive; NO_ROW if it has no target, or that has been removed. */
static ALWAYS_INLINE uint32_t target_row(const scape_world *world, uint32_t row)
{
    scape_entity id = world->movers[row].target;
    uint32_t *known = &world->scratch.target_rows[row];
    if (*known >= count_of(world, POOL_ACTORS) || world->ids[*known] != id)
        *known = actor_row(world, id);
    return *known;
}

/* NULL if it has none that is alive. */
static inline actor *living_target(const scape_world *world, const actor *who)
{
    uint32_t row = target_row(world, row_of(world, who));
    return row != NO_ROW && is_alive(&world->actors[row]) ? &world->actors[row] : NULL;
}

#endif
