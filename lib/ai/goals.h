/* Where a walker is going. A brain sets that here, routes.h finds the way, and steering.h walks it.
 */
#ifndef SCAPE_AI_GOALS_H
#define SCAPE_AI_GOALS_H

#include "state/world.h"

/* Sets how an enemy moves until its next decision, ending any errand. */
void scape_walk(scape_world *world, actor *who, gait how, vec2 goal, float stop, float pace);

/* Walks to a point, and keeps to that over the beats that it takes. */
void scape_run_errand(scape_world *world, actor *who, vec2 goal, float floor, float pace);

/* It has arrived, or never will. */
bool scape_errand_is_over(const scape_world *world, const actor *who);
bool scape_has_arrived(const scape_world *world, const actor *who);

/* Walks in its target's footsteps, from the nearest. Only a player leaves any, so others it chases.
 */
void scape_join_trail(scape_world *world, actor *who, float pace);

/* Moves its goal past the footsteps that it has reached, and after the last, to the player. */
void scape_follow_trail(scape_world *world, actor *who);

/* Whether its goal is one of a row, on a patrol or a trail, and so may be skipped. */
bool scape_heads_for_a_step(const scape_world *world, const actor *who);
void scape_skip_step(scape_world *world, actor *who);

/* Whether it walks to a place. One that stands or flees has no goal, and so no route. */
static inline bool has_goal(const mover *mover)
{
    return mover->gait >= GAIT_TO_POINT && mover->gait != GAIT_AWAY;
}

#endif
