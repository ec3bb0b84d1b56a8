/* Projectiles: launching them, their flight, and what ends it. */
#ifndef SCAPE_COMBAT_SHOTS_H
#define SCAPE_COMBAT_SHOTS_H

#include "pack/defs/weapon_def.h"
#include "state/world.h"

/* A projectile as a weapon's modifiers and the shooter's stats and timing make it. */
typedef struct ballistics {
    float radius, speed, range, homing;
    int32_t pierce, bounces;
} ballistics;

/* launches.c. `label` is the shot's place in its volley. */
ballistics scape_ballistics_of(const scape_world *world, const projectile_def *kind,
                               const cause *why, const shot_at_hand *label);

static inline ballistics scape_ballistics(const scape_world *world, const projectile_def *kind,
                                          const cause *why)
{
    return scape_ballistics_of(world, kind, why, &(shot_at_hand){0});
}

/* Whether a shot that is fired so does more than fly straight. */
static inline bool needs_path(const projectile_def *kind, const ballistics *flight,
                              const shot_at_hand *label)
{
    return kind->has_path || flight->bounces > 0 || label->numbers[0] != 0 ||
           label->numbers[1] != 0;
}

/* One projectile from the context's origin along its aim and `slope`, at `pace` times its speed.
 * `damage` is from scape_settle_amount. Returns its row, or NO_ROW after a limit event. */
uint32_t scape_launch_shot(scape_world *world, const projectile_def *kind, float damage, float pace,
                           const context *about);

/* The `reflect` verb. False if there is no projectile at hand. One that has been spent but still
 * lingers flies again, so that a hit which is settled late can be turned back too. */
bool scape_reflect_shot(scape_world *world, const reflect_args *how, const context *about);

/* A shot is spent as it touches a player, but its blow waits. Given the context of that blow, this
 * sets it flying again so that the blow can steer it. Otherwise it gives NO_ROW. */
uint32_t scape_revive_shot(scape_world *world, const context *hit);

/* volleys.c. A `fire` action: a whole pattern, now or after its preview. */
void scape_fire(scape_world *world, const fire_args *order, const context *about);

/* shots.c */
void scape_plan_shots(scape_world *world);

/* Sets the step of each projectile that is beginning a leg, and books what it will meet. A host
 * that owns the walls is first asked how far each step is free. */
void scape_aim_shots(scape_world *world);
void scape_heed_shot_answers(scape_world *world);

/* At the tick's end: takes the steps, and removes those that have lingered long enough. */
void scape_step_shots(scape_world *world);

/* impacts.c. A projectile meets what was booked for it, and is spent or flies on. */
void scape_land_shot(scape_world *world, uint32_t row);

/* Where it is now, for a SCAPE_SPENT_* reason. */
void scape_spend_shot(scape_world *world, uint32_t row, uint32_t how);

/* It leaves someone alone for as long as it takes to cross them. */
void scape_spare_from_shot(scape_world *world, uint32_t row, const actor *spared);

/* These make projectiles harmless. */
void scape_end_shots(scape_world *world, scape_entity source);
void scape_end_all_shots(scape_world *world);

#endif
