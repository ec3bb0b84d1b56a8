/* States that no play reaches, for saves that only a forger would write. */
#ifndef TESTS_SUPPORT_FORGE_H
#define TESTS_SUPPORT_FORGE_H

#include "base/random.h"
#include "soundscape/world.h"

/* Changes one number. The world is then fit only to be saved, restored or destroyed. */
void forge_state(scape_world *world, random_stream *dice);

#endif
