/* By which way each walker goes to its goal. */
#ifndef SCAPE_AI_ROUTES_H
#define SCAPE_AI_ROUTES_H

#include "state/world.h"

/* Asks the way for the walkers whose turn it is, with at most two questions each. */
void scape_ask_routes(scape_world *world);
void scape_heed_routes(scape_world *world);

#endif
