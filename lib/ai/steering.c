/* The part of a brain that runs for every enemy on every tick, so it reads only movers. */
#include "ai/steering.h"

#include "ai/jams.h"
#include "state/targets.h"

/* Within this of a stopping distance it has arrived, or it would creep for ever. */
#define STOPPING_SLACK 0.01f

typedef struct intent {
    vec2 wish;
    vec2 look; /* a direction, or zero to keep its facing */
} intent;

/* At full speed, but never past `stop` metres from the place. */
static inline intent head_for(const mover *walker, vec2 gap, float stop, float tick_rate)
{
    float distance = vec_length(gap);
    if (distance < TINY) return (intent){{0, 0}, {0, 0}};
    vec2 direction = vec_scale(gap, 1 / distance);
    float left = distance - stop;
    float speed =
        left < STOPPING_SLACK ? 0 : MIN(walker->top_speed * walker->pace, left * tick_rate);
    return (intent){vec_scale(direction, speed), direction};
}

static inline intent follow_route(const mover *walker, vec2 place, vec2 goal, float stop,
                                  float tick_rate)
{
    /* Looked up, since a branch would go either way from one enemy to the next. */
    const vec2 ends[] = {walker->waypoint, goal};
    const float stops[] = {0, stop};
    bool is_direct = walker->is_direct;
    return head_for(walker, vec_sub(ends[is_direct], place), stops[is_direct], tick_rate);
}

static inline intent intent_of(const mover *walker, vec2 place, vec2 target, float tick_rate)
{
    const vec2 none = {0, 0};
    intent plan = {none, none};
    switch ((gait)walker->gait) {
    case GAIT_STAND: return plan;
    case GAIT_FACE_POINT: return (intent){none, vec_unit_or(vec_sub(walker->goal, place), none)};
    case GAIT_FACE_TARGET: break;
    case GAIT_TO_POINT:
    case GAIT_PATROL:
        plan = follow_route(walker, place, walker->goal, 0, tick_rate);
        if (!walker->faces_target) return plan;
        break;
    case GAIT_TRAIL:
        if (vec_distance(place, target) > walker->stop)
            plan = follow_route(walker, place, walker->goal, 0, tick_rate);
        break;
    case GAIT_TO_TARGET:
        plan = follow_route(walker, place, vec_add(target, walker->goal), walker->stop, tick_rate);
        break;
    case GAIT_AWAY:
        plan.wish = vec_scale(vec_unit_or(vec_sub(place, target), vec_scale(walker->facing, -1)),
                              walker->top_speed * walker->pace);
        break;
    }
    if (walker->faces_target || vec_is_zero(plan.wish))
        plan.look = vec_unit_or(vec_sub(target, place), none);
    return plan;
}

void scape_steer_enemies(scape_world *world, uint32_t hosted)
{
    float tick_rate = (float)world->settings.tick_rate;
    uint32_t count = count_of(world, POOL_ACTORS);
    for (uint32_t row = count_of(world, POOL_PLAYERS); row < count; row++) {
        if ((world->bodies.flags[row] ^ hosted) & BODY_HOSTED) continue;
        mover *walker = &world->movers[row];
        vec2 place = position_at(world, row);
        uint32_t target = target_row(world, row);
        intent plan = intent_of(walker, place,
                                target == NO_ROW ? place : position_at(world, target), tick_rate);
        if (walker->escapes & ESCAPE_SQUEEZE)
            plan.wish = scape_squeezing_wish(world, row, plan.wish);
        set_wish(world, row, plan.wish);
        walker->previous_facing = walker->facing;
        if (!vec_is_zero(plan.look))
            walker->facing = turn_by_at_most(walker->facing, plan.look, walker->turn);
    }
}
