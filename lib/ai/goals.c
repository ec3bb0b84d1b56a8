#include "ai/goals.h"

#include "ai/idling.h"
#include "state/level.h"
#include "state/targets.h"

#define ERRAND_PATIENCE_BEATS 24
#define ARRIVAL_RADIUS 0.5f

void scape_walk(scape_world *world, actor *who, gait how, vec2 goal, float stop, float pace)
{
    mover *mover = mover_of(world, who);
    bool keeps_route = how == GAIT_TO_TARGET && mover->gait == GAIT_TO_TARGET;
    if (!keeps_route) {
        mover->waypoint = position_of(world, who);
        mover->is_direct = (*holds_of(world, who) & HOLD_FLYING) != 0;
        mover->needs_route = true;
        mover->escapes &= ESCAPES_PAST_BODIES;
    }
    mover->gait = (uint8_t)how;
    mover->goal = goal;
    mover->stop = stop;
    mover->pace = pace;
    mover->faces_target = how == GAIT_AWAY;
    mind_of(world, who)->goal_floor = floor_of(world, who);
    set_bits(&mind_of(world, who)->flags, MIND_ON_ERRAND, false);
}

void scape_run_errand(scape_world *world, actor *who, vec2 goal, float floor, float pace)
{
    bool can_walk = mover_of(world, who)->top_speed > 0;
    scape_walk(world, who, can_walk ? GAIT_TO_POINT : GAIT_FACE_POINT, within_bounds(goal), 0,
               pace);
    mind *mind = mind_of(world, who);
    mind->flags |= MIND_ON_ERRAND;
    mind->goal_floor = floor;
    mind->idle_until = whole_beat_of(world->now) + ERRAND_PATIENCE_BEATS;
}

bool scape_has_arrived(const scape_world *world, const actor *who)
{
    return vec_distance(position_of(world, who), mover_of(world, who)->goal) <=
               ARRIVAL_RADIUS + radius_of(world, who) &&
           (!(who->flags & ACTOR_HOSTED) ||
            is_on_floor(world, who, (vertical){mind_of(world, who)->goal_floor, 0}));
}

bool scape_errand_is_over(const scape_world *world, const actor *who)
{
    return mover_of(world, who)->gait != GAIT_TO_POINT || scape_has_arrived(world, who) ||
           whole_beat_of(world->now) >= mind_of(world, who)->idle_until;
}

static uint32_t oldest_sample(const player *quarry)
{
    return quarry->trail_count - MIN(quarry->trail_count, TRAIL_SAMPLES);
}

static const player *quarry_of(const scape_world *world, const actor *who)
{
    const actor *target = living_target(world, who);
    return target ? player_of(world, target) : NULL;
}

void scape_follow_trail(scape_world *world, actor *who)
{
    const player *quarry = quarry_of(world, who);
    if (!quarry) return;
    mover *mover = mover_of(world, who);
    uint32_t *step = &mind_of(world, who)->route_step;
    /* A way round walls is kept until its waypoint, since finding one may search a whole maze. */
    mover->needs_route |= mover->is_direct;
    for (*step = MAX(*step, oldest_sample(quarry)); *step < quarry->trail_count; ++*step) {
        mover->goal = quarry->trail[*step % TRAIL_SAMPLES];
        if (vec_distance(position_of(world, who), mover->goal) >
            ARRIVAL_RADIUS + radius_of(world, who) / 2)
            return;
    }
    mover->goal = position_at(world, (uint32_t)(quarry - world->players));
}

void scape_join_trail(scape_world *world, actor *who, float pace)
{
    const player *quarry = quarry_of(world, who);
    float acceptance = def_of(world, who)->acceptance;
    if (!quarry) {
        scape_walk(world, who, GAIT_TO_TARGET, (vec2){0, 0}, acceptance, pace);
        return;
    }
    if (mover_of(world, who)->gait == GAIT_TRAIL) return;
    scape_walk(world, who, GAIT_TRAIL, position_of(world, who), acceptance, pace);
    float least = FLT_MAX;
    for (uint32_t sample = oldest_sample(quarry); sample < quarry->trail_count; sample++) {
        float distance =
            vec_distance(position_of(world, who), quarry->trail[sample % TRAIL_SAMPLES]);
        if (distance > least) continue;
        least = distance;
        mind_of(world, who)->route_step = sample;
    }
    scape_follow_trail(world, who);
}

bool scape_heads_for_a_step(const scape_world *world, const actor *who)
{
    gait how = (gait)mover_of(world, who)->gait;
    if (how != GAIT_TRAIL) return how == GAIT_PATROL;
    const player *quarry = quarry_of(world, who);
    return quarry && mind_of(world, who)->route_step < quarry->trail_count;
}

void scape_skip_step(scape_world *world, actor *who)
{
    if (mover_of(world, who)->gait == GAIT_PATROL)
        scape_advance_patrol(world, who);
    else
        mind_of(world, who)->route_step++;
}
