/* A room's life: entering it, furnishing it, clearing it and leaving it. */
#ifndef SCAPE_RUN_ROOMS_H
#define SCAPE_RUN_ROOMS_H

#include "run/route.h"

/* NULL if neither has one. */
static inline const song_def *song_of(const room_def *room, const region_def *region)
{
    return room->song || !region ? room->song : region->song;
}

/* Builds and furnishes it, or asks the host to build it. With no card it is open ground. */
void scape_enter_room(scape_world *world, destination where, uint64_t key);

/* Fills a room that has its ground and sites. */
void scape_furnish_room(scape_world *world);

/* The first room's `run_start` and `room_start` wait for the first tick, so that they reach
 * whatever the host gives the players before it. */
void scape_start_first_room(scape_world *world);

/* Its fight is won: the fallen return, and the doors and rewards are there to take. */
void scape_clear_room(scape_world *world);

void scape_revive_the_fallen(scape_world *world, const cause *why);

/* Empties it. No fact may be waiting, since it ends all pointers to actors and props. */
void scape_leave_room(scape_world *world);

/* Actions that the room itself does. */
void scape_do_in_room(scape_world *world, const action_list *actions, uint64_t key);

#endif
