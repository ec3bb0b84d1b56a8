/* Most paths only turn and change speed for the whole of a tick. This aims the legs of such shots
 * four at a time, as scape_aim_along_path would one by one. */
#ifndef SCAPE_STATE_ARC_LEGS_H
#define SCAPE_STATE_ARC_LEGS_H

#include "state/world.h"

/* Aims those as a tick begins, and lists the rows of all the others that need aiming: every shot
 * but those that fly straight on for the whole tick. Returns how many it has listed. */
uint32_t scape_aim_plain_shots(scape_world *world, uint32_t *others);

#endif
