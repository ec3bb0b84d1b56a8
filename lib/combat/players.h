/* From players' input to what their actors do. */
#ifndef SCAPE_COMBAT_PLAYERS_H
#define SCAPE_COMBAT_PLAYERS_H

#include "state/world.h"

/* False if the queue is full. */
bool scape_queue_press(player *player, press added);

void scape_plan_presses(scape_world *world);

/* Judges and acts on a player's presses that are due, and on those that were buffered until now. */
void scape_take_presses(scape_world *world, uint32_t row);

/* Sets each player's wish and facing from its sticks. */
void scape_steer_players(scape_world *world);

#endif
