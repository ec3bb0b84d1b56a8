/* What the world asks of the run. */
#ifndef SCAPE_RUN_RUN_H
#define SCAPE_RUN_RUN_H

#include "combat/verbs.h"
#include "state/world.h"

/* Before there are players: starts the variables of the profile, the run and the room. */
void scape_begin_variables(scape_world *world, const scape_profile *profile);

/* Gives the players the profile's upgrades, and enters the first room. `profile` may be NULL. */
void scape_begin_scene(scape_world *world, const scape_profile *profile);

/* Once bodies have moved: platforms, pickups, triggers, arrivals and pits. */
void scape_tend_props(scape_world *world);

/* Once the tick's facts are settled: the encounter and the doors. */
void scape_advance_room(scape_world *world);

/* Once those in turn are settled: whether the run, or the scene, is won or lost. */
void scape_judge_outcome(scape_world *world);

RUN_VERBS(DECLARE_VERB)

/* The room on the agenda: arrivals, waves and the end of a fight, each at its instant. */
void scape_plan_room(scape_world *world);
void scape_run_room(scape_world *world);

#endif
