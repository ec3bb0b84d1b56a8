/* Platforms that keep the music's time, and the pits under them. */
#ifndef SCAPE_RUN_PLATFORMS_H
#define SCAPE_RUN_PLATFORMS_H

#include "state/world.h"

void scape_add_platform(scape_world *world, const placed_prop *placed, vec2 place, uint64_t key);

/* A timing event of the song, of a type such as SCAPE_DOWN_BEAT, is passing. */
void scape_cue_platforms(scape_world *world, uint32_t type);

/* When it next comes or goes, by the music booked so far; 0 if not within a few bars. */
scape_time scape_platform_changes(const scape_world *world, const prop *platform);

/* Moves the platforms to where the song has them, with whoever stands on them. */
void scape_move_platforms(scape_world *world);

/* Puts a player who is over a pit back on its bank, at no cost. */
void scape_bring_to_firm_ground(scape_world *world, actor *who);

/* Players with nothing under them fall, and return to firm ground. */
void scape_check_footing(scape_world *world);

#endif
