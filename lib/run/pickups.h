/* Dropping pickups, and taking them. */
#ifndef SCAPE_RUN_PICKUPS_H
#define SCAPE_RUN_PICKUPS_H

#include "state/world.h"

/* `draft` has its key and place. */
void scape_add_pickup(scape_world *world, const pickup_def *kind, prop draft);

/* Scatters a drop around a place. */
void scape_drop(scape_world *world, const drop *loot, vec2 place, float floor,
                const context *about);

/* Those of a dead enemy, its tier and its traits. Nothing drops in an empty scene. */
void scape_drop_remains(scape_world *world, const context *death);

/* Draws a pickup toward the nearest player, who takes it by touch. */
void scape_attract_pickup(scape_world *world, prop *pickup);

/* Hands over all the currency that is lying about. */
void scape_gather_currency(scape_world *world);

#endif
