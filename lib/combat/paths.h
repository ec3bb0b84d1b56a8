/* The arithmetic of a projectile's path. None of it changes the world, so the forecast follows a
 * copy with the very functions by which the tick follows the path itself. */
#ifndef SCAPE_COMBAT_PATHS_H
#define SCAPE_COMBAT_PATHS_H

#include "combat/shots.h"

/* Fills in all but its `shot`, for one that is fired on a beat. Returns how far from the context's
 * origin it starts. */
vec2 scape_begin_path(const scape_world *world, path *way, const projectile_def *kind,
                      const ballistics *flight, const context *about, scape_beat beat);

/* A path that goes straight on. */
void scape_clear_path(path *way, vec2 heading, const ballistics *flight, scape_beat beat);

/* Follows it between two instants with no change between them, either forward or back, and
 * returns how far that goes. It does not follow its owner. */
vec2 scape_fly(path *way, instant from, instant to);

/* The share of the way between two such instants for which its range lasts, up to 1. */
float scape_share_in_range(const path *way, instant from, instant to);

/* Ends the gradual changes that are over by a beat, and works out `next`. */
void scape_settle_path(path *way, scape_beat beat);

/* The `steer` verb, on a beat. `bearing` is the direction that its `aim` names. */
void scape_steer_path(const scape_world *world, path *way, const steer_args *steer, vec2 bearing,
                      const context *about, scape_beat beat);

/* When a cue next comes, from a beat on, or NEVER. `why` is the shot's cause. */
scape_beat scape_beat_of_cue(const scape_world *world, const path *way, const projectile_def *kind,
                             const shot_cue *cue, const cause *why, scape_beat from);

/* The first of those for all its cues. */
scape_beat scape_next_cue_of(const scape_world *world, const path *way, const projectile_def *kind,
                             const cause *why, scape_beat from);

/* The cause of a cue that is due. */
cause scape_cause_of_cue(const path *way, const cause *why, uint32_t index, scape_beat due);

/* Metres by which a bounce lifts it off the wall, so that it does not meet that again. */
#define CLEAR_OF_WALL 0.002f

void scape_bounce(path *way, vec2 normal);

/* impacts.c. Of the grid's wall that a shot has met, going in a direction; zero if it is inside. */
vec2 scape_face_of_wall(const scape_world *world, vec2 place, vec2 direction, float radius);

/* The angle is reduced before it becomes a float, so that an endless laser stays smooth for days.
 */
static inline vec2 turned_by(double degrees)
{
    return scape_direction((float)(degrees - 360 * (double)(int64_t)(degrees / 360)));
}

static inline vec2 vec_mirror(vec2 v, vec2 normal)
{
    return vec_step(v, normal, -2 * vec_dot(v, normal));
}

/* Whether it does more than turn and change speed. */
static inline bool is_intricate(const path *way)
{
    return way->follows || way->weave_width != 0 || way->orbit_radius != 0 ||
           way->orbit_widen != 0 || !vec_is_zero(way->drift) || !vec_is_zero(way->drift_rate);
}

#endif
