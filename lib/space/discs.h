/* Four discs, each about to take a step. */
#ifndef SCAPE_SPACE_DISCS_H
#define SCAPE_SPACE_DISCS_H

#include "space/lanes.h"

typedef struct sweep_lanes {
    lanes x, y, step_x, step_y, radius;
} sweep_lanes;

/* Like any other share above 1. */
#define NO_HIT 2.0f

/* The share of its step at which each disc first covers the origin. */
static inline lanes share_to_origin(const sweep_lanes *discs)
{
    lanes zero = lanes_all(0);
    lanes radius_squared = lanes_mul(discs->radius, discs->radius);
    lanes length_squared =
        lanes_max(lanes_length_squared(discs->step_x, discs->step_y), lanes_all(TINY * TINY));
    lanes closing = lanes_sub(
        zero, lanes_add(lanes_mul(discs->x, discs->step_x), lanes_mul(discs->y, discs->step_y)));
    /* From the line's offset, since the usual discriminant cancels badly on long steps. */
    lanes offset =
        lanes_sub(lanes_mul(discs->x, discs->step_y), lanes_mul(discs->y, discs->step_x));
    lanes room = lanes_sub(lanes_mul(radius_squared, length_squared), lanes_mul(offset, offset));
    lanes share = lanes_div(lanes_sub(closing, lanes_sqrt(lanes_max(room, zero))), length_squared);
    int_lanes meets =
        ints_and_not(lanes_less(lanes_all(TINY * TINY), closing), lanes_less(room, zero));
    int_lanes outside = lanes_less(radius_squared, lanes_length_squared(discs->x, discs->y));
    return lanes_keep(outside, lanes_choose(meets, lanes_max(share, zero), lanes_all(NO_HIT)));
}

#endif
