/* Music direction: which of a song's layers should be heard. */
#ifndef SCAPE_RUN_LAYERS_H
#define SCAPE_RUN_LAYERS_H

#include "state/world.h"

/* Books a change of layers if the fight calls for one and none is on its way. */
void scape_direct_layers(scape_world *world);

#endif
