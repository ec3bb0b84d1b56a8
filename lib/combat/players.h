/* From players' input to their actors' deeds. */
#ifndef SCAPE_COMBAT_PLAYERS_H
#define SCAPE_COMBAT_PLAYERS_H

#include "state/world.h"

/* False if the queue is full. */
bool scape_queue_press(player *human, uint32_t button, scape_time stamp);

/* Judges and acts on the presses that this tick reaches. */
void scape_take_presses(scape_world *world);

/* Sets each player's wish and facing from its sticks. */
void scape_steer_players(scape_world *world);

/* How far the next attack in a slot would reach, on the beat. */
float scape_weapon_reach(const scape_world *world, const actor *who, uint32_t slot);

#endif
