/* Projectiles: firing them, and their flight. */
#ifndef SCAPE_COMBAT_SHOTS_H
#define SCAPE_COMBAT_SHOTS_H

#include "pack/defs/weapon_def.h"
#include "state/world.h"

/* A projectile as a weapon's modifiers and the shooter's stats and timing make it. */
typedef struct ballistics {
    float radius, speed, range, homing;
    int32_t pierce;
} ballistics;

ballistics scape_ballistics(const scape_world *world, const projectile_def *kind, const cause *why);

/* A `fire` action: a whole pattern, now or after its preview. */
void scape_fire(scape_world *world, const fire_args *volley, const context *about);

/* One projectile from the context's origin along its aim; a limit event if there is no room. */
void scape_launch_shot(scape_world *world, const projectile_def *kind, const context *about);

/* Sets each projectile's step for this tick. */
void scape_aim_shots(scape_world *world);

/* For a host that owns the walls: asks how far each step is free, then cuts the steps to that. */
void scape_ask_about_shots(scape_world *world);
void scape_heed_shot_answers(scape_world *world);

/* Takes the steps, and lands what they meet. */
void scape_fly_shots(scape_world *world);

/* Makes a source's projectiles harmless, or with 0 everyone's. */
void scape_end_shots(scape_world *world, scape_entity source);

#endif
