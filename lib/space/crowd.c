/* The crowd step: bodies walk, push one another apart once, and slide along walls.
 *
 * One pass of pushes is enough because a body brakes for those it presses against, so pressure
 * does not build up from the back of a crowd. */
#include "space/ground.h"

#define FULL_BRAKE_OVERLAP 0.04f /* metres, with bodies straight ahead */
#define BRAKE_RELEASE 6.0f       /* of full braking, a second */
#define FASTEST_PUSH 20.0f       /* metres a second */

/* A mask of the bodies that have none of these flags. */
static int_lanes lacking(const body_arrays *bodies, uint32_t first, uint32_t flags)
{
    return ints_are_zero(ints_and(ints_load(bodies->flags + first), ints_all(flags)));
}

static int_lanes braking(const body_arrays *bodies, uint32_t first)
{
    return lacking(bodies, first, BODY_GHOST | BODY_PLANTED | BODY_HOSTED | BODY_DRIVEN);
}

static lanes advance(const float *at, lanes velocity, lanes seconds)
{
    return lanes_add(lanes_load(at), lanes_mul(velocity, seconds));
}

static void walk(space *ground, const body_arrays *bodies, float seconds)
{
    for (uint32_t i = 0; i < bodies->count; i += LANES) {
        lanes brake = lanes_keep(braking(bodies, i), lanes_load(bodies->brake + i));
        lanes time = lanes_mul(lanes_sub(lanes_all(1), brake), lanes_all(seconds));
        time = lanes_keep(lacking(bodies, i, BODY_HOSTED), time);
        lanes_store(ground->next_x + i,
                    advance(bodies->x + i, lanes_load(bodies->wish_x + i), time));
        lanes_store(ground->next_y + i,
                    advance(bodies->y + i, lanes_load(bodies->wish_y + i), time));
        lanes released = lanes_sub(brake, lanes_all(BRAKE_RELEASE * seconds));
        lanes_store(bodies->brake + i, lanes_max(released, lanes_all(0)));
    }
}

static lanes sum_at(const uint32_t *sums)
{
    return ints_to_lanes(ints_load(sums));
}

static void push_apart(space *ground, const body_arrays *bodies, float seconds)
{
    const crowd_sums *sums = &ground->sums;
    for (uint32_t i = 0; i < bodies->count; i += LANES) {
        /* Many pushes at once would overshoot, and the crowd would shiver. */
        lanes push_x = sum_at(sums->push_x + i);
        lanes push_y = sum_at(sums->push_y + i);
        lanes damping = lanes_clamp(lanes_add(sum_at(sums->contacts + i), lanes_all(2)), 3, 6);
        lanes divisor = lanes_mul(damping, lanes_all(SUM_SCALE / 3));
        lanes length = lanes_sqrt(lanes_length_squared(push_x, push_y));
        divisor = lanes_max(divisor, lanes_mul(length, lanes_all(1 / (FASTEST_PUSH * seconds))));
        lanes scale = lanes_keep(lacking(bodies, i, BODY_PLANTED | BODY_HOSTED),
                                 lanes_div(lanes_all(1), divisor));
        lanes_store(ground->next_x + i, advance(ground->next_x + i, push_x, scale));
        lanes_store(ground->next_y + i, advance(ground->next_y + i, push_y, scale));

        lanes speed = lanes_sqrt(
            lanes_length_squared(lanes_load(bodies->wish_x + i), lanes_load(bodies->wish_y + i)));
        lanes full =
            lanes_mul(lanes_max(speed, lanes_all(TINY)), lanes_all(FULL_BRAKE_OVERLAP * SUM_SCALE));
        lanes brake = lanes_min(lanes_div(sum_at(sums->blockage + i), full), lanes_all(1));
        brake = lanes_keep(braking(bodies, i), brake);
        lanes_store(bodies->brake + i, lanes_max(brake, lanes_load(bodies->brake + i)));
    }
}

static void slide_along_walls(space *ground, const body_arrays *bodies)
{
    uint32_t *near_walls = ground->listed;
    uint32_t count = 0;
    for (uint32_t first = 0; first < bodies->count; first += LANES) {
        sweep_lanes discs = {.x = lanes_load(bodies->x + first),
                             .y = lanes_load(bodies->y + first),
                             .radius = lanes_load(bodies->radius + first)};
        discs.step_x = lanes_sub(lanes_load(ground->next_x + first), discs.x);
        discs.step_y = lanes_sub(lanes_load(ground->next_y + first), discs.y);
        uint32_t sums[LANES];
        ints_store(sums, sums_around(&ground->grid, &discs));
        for (uint32_t i = 0; i < LANES; i++) {
            near_walls[count] = first + i;
            count += (sums[i] & sum_mask(bodies->flags[first + i])) != 0;
        }
    }
    for (uint32_t k = 0; k < count && near_walls[k] < bodies->count; k++) {
        uint32_t i = near_walls[k];
        if (bodies->flags[i] & BODY_HOSTED) continue;
        vec2 end = scape_grid_slide(&ground->grid, (vec2){bodies->x[i], bodies->y[i]},
                                    (vec2){ground->next_x[i], ground->next_y[i]}, bodies->radius[i],
                                    bodies->flags[i]);
        ground->next_x[i] = end.x;
        ground->next_y[i] = end.y;
    }
}

static void arrive(float *at, const float *next, uint32_t count)
{
    for (uint32_t i = 0; i < count; i += LANES)
        lanes_store(at + i,
                    lanes_clamp(lanes_load(next + i), -SCAPE_MAX_COORDINATE, SCAPE_MAX_COORDINATE));
}

void scape_space_move(space *ground, body_arrays *bodies, float seconds)
{
    walk(ground, bodies, seconds);
    if (scape_space_sum_overlaps(ground, bodies)) push_apart(ground, bodies, seconds);
    if (ground->grid.width) slide_along_walls(ground, bodies);
    arrive(bodies->x, ground->next_x, bodies->count);
    arrive(bodies->y, ground->next_y, bodies->count);
    scape_space_bodies_changed(ground);
}
