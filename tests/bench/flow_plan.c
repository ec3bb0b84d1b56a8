#include <stdlib.h>

#include "bench/peers.h"
#include "bench/stage.h"

/* A step is an index into the 3 by 3 cells around one. */
#define STAY 4

static uint8_t best_step(const arena *level, const float *metres, int x, int y)
{
    uint8_t best = STAY;
    float shortest = FLT_MAX;
    for (uint8_t step = 0; step < 9 && metres[y * level->side + x] > 1.5f; step++) {
        int to_x = x + step % 3 - 1;
        int to_y = y + step / 3 - 1;
        if (step == STAY || arena_is_wall(level, to_x, to_y) || arena_is_wall(level, x, to_y) ||
            arena_is_wall(level, to_x, y))
            continue;
        float length = metres[to_y * level->side + to_x] + (step % 2 ? 1 : sqrtf(2));
        if (length >= shortest) continue;
        shortest = length;
        best = step;
    }
    return best;
}

static uint8_t *steps_toward(const arena *level, scape_world *world, vec2 goal)
{
    int count = level->side * level->side;
    float *metres = bench_allocate((size_t)count, sizeof *metres);
    scape_question route = {.blocked_by = SCAPE_BLOCKED_ON_FOOT, .radius = BODY_RADIUS, .to = goal};
    MUST(scape_world_distances(world, &route, metres, (uint32_t)count, &bench_error));
    uint8_t *steps = bench_allocate((size_t)count, 1);
    for (int i = 0; i < count; i++)
        steps[i] = best_step(level, metres, i % level->side, i / level->side);
    free(metres);
    return steps;
}

flow_plan *flow_plan_create(const arena *level)
{
    flow_plan *plan = bench_allocate(1, sizeof *plan);
    plan->level = level;
    scape_world *world = stage_create(stage_desc(0), level->side, level->side, level->cells);
    vec2 before = {-9, -9};
    for (int tick = 0; tick < ARENA_TICKS; tick++) {
        vec2 target = plan->targets[tick] = arena_target(level, tick + 1);
        bool stays = (int)target.x == (int)before.x && (int)target.y == (int)before.y;
        plan->steps[tick] = stays ? plan->steps[tick - 1] : steps_toward(level, world, target);
        before = target;
    }
    scape_world_destroy(world);
    return plan;
}

void flow_plan_destroy(flow_plan *plan)
{
    for (int tick = ARENA_TICKS - 1; tick >= 0; tick--)
        if (tick == 0 || plan->steps[tick] != plan->steps[tick - 1]) free(plan->steps[tick]);
    free(plan);
}

vec2 flow_plan_velocity(const flow_plan *plan, int tick, vec2 position)
{
    int side = plan->level->side;
    int x = CLAMP((int)position.x, 0, side - 1);
    int y = CLAMP((int)position.y, 0, side - 1);
    int step = plan->steps[tick][y * side + x];
    int row = y + step / 3;
    vec2 next = {(float)(x + step % 3) - 0.5f, (float)row - 0.5f};
    vec2 way = vec_sub(step == STAY ? plan->targets[tick] : next, position);
    return vec_scale(vec_unit_or(way, (vec2){0, 0}), BODY_SPEED);
}
