/* A boss's series: moves that follow one another without a gap, each booked ahead with its song. */
#ifndef SCAPE_AI_SERIES_H
#define SCAPE_AI_SERIES_H

#include "ai/director.h"
#include "state/world.h"

static inline bool runs_series(const scape_world *world, const actor *who)
{
    return mind_of(world, who)->series && !(who->flags & ACTOR_BRAIN_OFF);
}

/* Its decision on a beat, in place of rules. */
void scape_play_series(scape_world *world, actor *who, direction *director);

/* Its turn has come in the queue for the token of its next move. */
void scape_play_series_in_turn(scape_world *world, actor *who, direction *director);

/* Breaks off what it is doing, and starts the series from its intro. */
void scape_change_series(scape_world *world, actor *who, const series_def *series);

#endif
