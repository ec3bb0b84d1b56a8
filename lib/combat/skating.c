/* Movement with momentum. */
#include "combat/motion.h"

#define RESTING_SPEED 0.05f
/* Below this, one tick's step at a high tick rate is lost in the rounding of a position. */
#define LEAST_MEASURED_SPEED 0.25f
/* Input at over 120 degrees from the velocity counts as reversing it. */
#define REVERSING_COSINE (-0.5f)

static vec2 downhill_at(const scape_world *world, vec2 place)
{
    switch (scape_space_cell(world->ground, place)) {
    case SCAPE_CELL_SLOPE_EAST: return (vec2){1, 0};
    case SCAPE_CELL_SLOPE_SOUTH: return (vec2){0, 1};
    case SCAPE_CELL_SLOPE_WEST: return (vec2){-1, 0};
    case SCAPE_CELL_SLOPE_NORTH: return (vec2){0, -1};
    default: return (vec2){0, 0};
    }
}

static void push_off(skater *skater, const skating_def *profile, vec2 input, float top_speed,
                     float seconds)
{
    float speed = vec_length(skater->velocity);
    bool is_reversing =
        vec_dot(input, skater->velocity) < REVERSING_COSINE * speed * vec_length(input);
    if (is_reversing && !skater->has_braked && speed > profile->brake_above) {
        skater->velocity = vec_scale(skater->velocity, MAX(speed - profile->brake, 0) / speed);
        skater->has_braked = true;
    }
    if (!is_reversing) skater->has_braked = false;
    vec2 change = vec_sub(vec_scale(input, top_speed), skater->velocity);
    skater->velocity =
        vec_add(skater->velocity, vec_limit(change, profile->acceleration * seconds));
    skater->seconds_coasting = 0;
}

static void coast(skater *skater, const skating_def *profile, vec2 downhill, float top_speed,
                  float seconds)
{
    skater->has_braked = false;
    skater->velocity = vec_scale(skater->velocity, MAX(1 - profile->glide * seconds, 0));
    if (vec_is_zero(downhill)) {
        skater->seconds_coasting = 0;
        if (vec_length(skater->velocity) < RESTING_SPEED) skater->velocity = (vec2){0, 0};
        return;
    }
    float pull = profile->slope_pull + profile->slope_pull_growth * skater->seconds_coasting;
    float fastest = MAX(top_speed, vec_length(skater->velocity));
    skater->velocity = vec_limit(vec_step(skater->velocity, downhill, pull * seconds), fastest);
    skater->seconds_coasting += seconds;
}

vec2 scape_skate(scape_world *world, const actor *who, const skating_def *profile)
{
    player *player = player_of(world, who);
    skater *skater = &player->skater;
    if (world->state.run.holds_on[row_of(world, who)]) return (vec2){0, 0};
    /* Speed that a wall took is gone, or it would hold the skater there. */
    vec2 actual = velocity_of(world, who);
    float speed = vec_length(skater->velocity);
    bool was_blocked = speed > LEAST_MEASURED_SPEED && vec_length(actual) < speed / 2;
    if (was_blocked && !*holds_of(world, who)) skater->velocity = actual;

    vec2 downhill = downhill_at(world, position_of(world, who));
    float top_speed = mover_of(world, who)->top_speed;
    if (!vec_is_zero(downhill)) top_speed *= profile->slope_speed;
    if (vec_is_zero(player->move))
        coast(skater, profile, downhill, top_speed, world->tick_seconds);
    else
        push_off(skater, profile, player->move, top_speed, world->tick_seconds);
    skater->velocity = vec_snap(skater->velocity);
    return skater->velocity;
}
