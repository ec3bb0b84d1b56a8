/* Where hazards and bodies are at any instant of a tick, and when they first touch. */
#ifndef SCAPE_COMBAT_SWEEPS_H
#define SCAPE_COMBAT_SWEEPS_H

#include "state/height.h"

/* A body, or a projectile, on its straight line through the tick. */
typedef struct moving_disc {
    vec2 ends, stride;
    float radius;
    uint32_t body; /* NO_BODY for a projectile, */
    band passes;   /* which spans these altitudes on its way */
} moving_disc;

static inline vec2 disc_at(const scape_world *world, const moving_disc *disc, scape_beat beat)
{
    float share = share_of_span(beat, world->tick_starts.beat, world->state.beat);
    return vec_step(disc->ends, disc->stride, share - 1);
}

/* A body goes through a tick in a straight line. */
vec2 scape_place_at(const scape_world *world, uint32_t row, scape_beat beat);

/* A hazard's shape at a beat of this tick, having gone along with its source if it follows one. */
scape_shape scape_shape_in_tick(const scape_world *world, const hazard *hazard, scape_beat beat);

/* Whether a body touches a hazard, which has that shape then, at a beat of this tick. */
bool scape_touches(const scape_world *world, const hazard *hazard, const scape_shape *shape,
                   uint32_t row, scape_beat beat);

/* A circle that holds a hazard throughout this tick. It is loose, and quick to find. */
typedef struct rough_bounds {
    vec2 middle;
    float reach;
} rough_bounds;

rough_bounds scape_rough_bounds_of(const scape_world *world, const hazard *hazard);

/* The foes that a hazard might touch from now until a beat of this tick, as from scape_select. */
uint32_t *scape_select_near(scape_world *world, const hazard *hazard, scape_beat until,
                            uint32_t *count);

/* The first beat of a span within this tick at which a hazard touches a body, or NEVER. */
scape_beat scape_first_touch(const scape_world *world, const hazard *hazard, uint32_t row,
                             scape_beat from, scape_beat until);
scape_beat scape_first_touch_of_disc(const scape_world *world, const hazard *hazard,
                                     const moving_disc *disc, scape_beat from, scape_beat until);

#endif
