/* A *screen* is a hazard or a projectile with an `on_shot`: a shield, a deflecting swing, an
 * orbiting guard. It acts on each of its foes' projectiles at the instant that they touch. */
#ifndef SCAPE_COMBAT_SCREENS_H
#define SCAPE_COMBAT_SCREENS_H

#include "state/world.h"

/* Books the touches that follow from the legs just begun among some rows. */
void scape_book_screens(scape_world *world, uint32_t first, uint32_t end);

/* As such a hazard strikes: it acts on the projectiles within it, and books those to come. */
void scape_raise_screen(scape_world *world, const hazard *hazard);

/* The screens that touch a projectile now act on it. */
void scape_run_screens(scape_world *world, uint32_t row);

#endif
