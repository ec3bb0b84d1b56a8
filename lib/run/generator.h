/* Generating a room's ground from its key. */
#ifndef SCAPE_RUN_GENERATOR_H
#define SCAPE_RUN_GENERATOR_H

#include "state/world.h"

/* Makes the grid, the entry, so many door sites, and the platforms over its pits. */
void scape_generate_ground(scape_world *world, const room_def *room, uint32_t doors);

#endif
