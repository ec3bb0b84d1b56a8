/* Bringing a room's enemies into it: residents at once, and waves after a warning. */
#ifndef SCAPE_RUN_SQUADS_H
#define SCAPE_RUN_SQUADS_H

#include "soundscape/commands.h"
#include "state/world.h"

/* At the room's tier and with its traits. NULL if there is no room for it. */
actor *scape_spawn_in_room(scape_world *world, scape_spawn *spawn, uint64_t key);

void scape_make_leader(scape_world *world, actor *who);

/* For a scene with one enemy, `only` is that one: it and the bystanders appear, and nobody else. */
void scape_house_residents(scape_world *world, const encounter_def *fight, const actor_def *only);

/* Adds an arrival for each enemy of a spawner's wave, and returns how many. */
uint32_t scape_send_wave(scape_world *world, const spawner *source, const squad *wave,
                         uint64_t key);

/* Turns an arrival into its enemy. */
void scape_arrive(scape_world *world, prop *arrival);

#endif
