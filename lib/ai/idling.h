/* What enemies do out of combat: idle, wander, patrol, investigate and search. */
#ifndef SCAPE_AI_IDLING_H
#define SCAPE_AI_IDLING_H

#include "state/world.h"

/* An unengaged enemy's decision on a beat. */
void scape_idle(scape_world *world, actor *who);

/* Goes to look at what a sense last remembered. */
void scape_investigate(scape_world *world, actor *who, uint32_t sense);

/* Goes to where its target was last known to be. */
void scape_search(scape_world *world, actor *who);

void scape_look_toward(scape_world *world, actor *who, vec2 point);
void scape_stand_down(scape_world *world, actor *who);

/* Heads for the next point of its patrol. */
void scape_advance_patrol(scape_world *world, actor *who);

/* The same, once it is near enough to this one. */
void scape_follow_patrol(scape_world *world, actor *who);

/* A random point in one of its area's boxes, or near its home. */
vec2 scape_wander_point(scape_world *world, const actor *who);

#endif
