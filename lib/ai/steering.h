/* From where a brain wants to be to this tick's wish and facing. */
#ifndef SCAPE_AI_STEERING_H
#define SCAPE_AI_STEERING_H

#include "state/world.h"

/* Those that the host moves, given BODY_HOSTED, or with 0 the others. */
void scape_steer_enemies(scape_world *world, uint32_t hosted);

#endif
