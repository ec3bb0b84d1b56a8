/* The forecast's share for projectiles, in flight or still to be fired. */
#ifndef SCAPE_WORLD_SHOT_FORECAST_H
#define SCAPE_WORLD_SHOT_FORECAST_H

#include "combat/shots.h"
#include "soundscape/forecast.h"
#include "world/world.h"

/* Those that can hurt one of `teams`: the lines of fire that are shown, and `with_projectiles`
 * their paths and then the shots in flight. */
void scape_forecast_shots(const scape_world *world, uint32_t teams, bool with_projectiles,
                          const listing *list);

/* A copy of a shot that has a path, to be flown ahead of the world. */
typedef struct foresight {
    const projectile_def *kind;
    cause cause;
    shot_at_hand label;
    path way;
    vec2 place;
    instant when;
    scape_strike strike; /* all that its stretches share */
    trajectory course;   /* as of its first stretch */
} foresight;

/* Gives the strike of a shot its altitudes and its climb. */
void scape_raise_strike(scape_strike *strike, const trajectory *course, float radius);

/* When a shot that is on a course at a time meets the ground, or else `latest`. */
scape_time scape_time_of_landing(const scape_world *world, const projectile_def *kind,
                                 const trajectory *course, scape_time from, scape_time latest);

/* Lists the stretches of its way. */
void scape_forecast_path(const scape_world *world, foresight *ahead, const listing *list);

#endif
