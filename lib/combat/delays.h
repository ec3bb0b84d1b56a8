/* Actions that wait for their beat outside a move's timeline. */
#ifndef SCAPE_COMBAT_DELAYS_H
#define SCAPE_COMBAT_DELAYS_H

#include "state/world.h"

#define FOR_EACH_DELAY(waiting, world)                                                             \
    for (delay *waiting = (world)->delays;                                                         \
         waiting < (world)->delays + count_of(world, POOL_DELAYS); waiting++)

/* Has it done that long after its cause. One from a move's cue is dropped with the move. */
void scape_delay(scape_world *world, const action *action, const context *about, scape_beat wait);

void scape_plan_delays(scape_world *world);

/* Does those that are due, in the order in which they were put off. */
void scape_run_delays(scape_world *world);

/* Drops those that an actor was to do. */
void scape_drop_delays(scape_world *world, scape_entity actor);

#endif
