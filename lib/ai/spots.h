/* Position queries. They are asked as brains decide, and answered later in the same beat. */
#ifndef SCAPE_AI_SPOTS_H
#define SCAPE_AI_SPOTS_H

#include "pack/defs/move_def.h"
#include "state/world.h"

/* Starts the move once its spot is found. */
void scape_seek_spot_for(scape_world *world, actor *who, const move_def *move);

/* Walks to the spot that its current rule describes. */
void scape_seek_destination(scape_world *world, actor *who, const spot_def *spot);

/* Walks to a reachable wander point, if one of a few tries is. */
void scape_seek_stroll(scape_world *world, actor *who);

void scape_heed_spots(scape_world *world);

#endif
