/* Where a walker is going, and by which way. */
#include "ai/idling.h"
#include "ai/jams.h"
#include "ai/minds.h"
#include "ai/steering.h"
#include "state/level.h"
#include "state/targets.h"

#define ROUTES_PER_SECOND 10
#define FAR_CHASE 24.0f /* metres */
#define FAR_CHASE_TURNS 5
#define ERRAND_PATIENCE_BEATS 24
#define ARRIVAL_RADIUS 0.5f
#define WAYPOINT_RADIUS 1.0f

void scape_walk(scape_world *world, actor *who, gait how, vec2 goal, float stop, float pace)
{
    mover *legs = mover_of(world, who);
    bool keeps_route = how == GAIT_TO_TARGET && legs->gait == GAIT_TO_TARGET;
    if (!keeps_route) {
        legs->waypoint = position_of(world, who);
        legs->is_direct = (*holds_of(world, who) & HOLD_FLYING) != 0;
        legs->needs_route = true;
        legs->escapes &= ESCAPES_PAST_BODIES;
    }
    legs->gait = (uint8_t)how;
    legs->goal = goal;
    legs->stop = stop;
    legs->pace = pace;
    legs->faces_target = how == GAIT_AWAY;
    mind_of(world, who)->goal_floor = floor_of(world, who);
    set_bits(&mind_of(world, who)->flags, MIND_ON_ERRAND, false);
}

void scape_run_errand(scape_world *world, actor *who, vec2 goal, float floor, float pace)
{
    bool can_walk = mover_of(world, who)->top_speed > 0;
    scape_walk(world, who, can_walk ? GAIT_TO_POINT : GAIT_FACE_POINT, within_bounds(goal), 0,
               pace);
    mind *head = mind_of(world, who);
    head->flags |= MIND_ON_ERRAND;
    head->goal_floor = floor;
    head->idle_until = whole_beat_of(world->now) + ERRAND_PATIENCE_BEATS;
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

/* Passes the samples that it has reached. False after the last: its goal is then the player. */
static bool follow_trail(scape_world *world, actor *who)
{
    const player *quarry = quarry_of(world, who);
    if (!quarry) return false;
    mover *legs = mover_of(world, who);
    uint32_t *step = &mind_of(world, who)->route_step;
    /* A way round walls is kept until its waypoint, since finding one may search a whole maze. */
    legs->needs_route |= legs->is_direct;
    for (*step = MAX(*step, oldest_sample(quarry)); *step < quarry->trail_count; ++*step) {
        legs->goal = quarry->trail[*step % TRAIL_SAMPLES];
        if (vec_distance(position_of(world, who), legs->goal) >
            ARRIVAL_RADIUS + radius_of(world, who) / 2)
            return true;
    }
    legs->goal = position_at(world, (uint32_t)(quarry - world->players));
    return false;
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
    follow_trail(world, who);
}

static bool wants_waypoint(const scape_world *world, uint32_t row)
{
    const mover *legs = &world->movers[row];
    float left = vec_distance_squared(position_at(world, row), legs->waypoint);
    return legs->needs_route || (!legs->is_direct && left < WAYPOINT_RADIUS * WAYPOINT_RADIUS);
}

/* Seen from far off a target hardly moves, so its chasers skip most of their turns. */
static bool skips_turn(const scape_world *world, uint32_t row, uint32_t round, vec2 target)
{
    return vec_distance_squared(position_at(world, row), target) > FAR_CHASE * FAR_CHASE &&
           (round + row) % FAR_CHASE_TURNS != 0 && !wants_waypoint(world, row);
}

/* A far goal near the target is reached by the chasers' way, which costs one search for them all.
 */
static bool joins_chase(vec2 place, vec2 goal, vec2 target)
{
    float distance = vec_distance(place, goal);
    return distance > FAR_CHASE && vec_distance(goal, target) < distance / 2;
}

/* Any number of allies and enemies may be chased, so their chasers share no ways. Each seeks its
 * own, a stage at a time. Stages alone would hold it in a dead end, so once the way turns back it
 * asks for all of it. */
static vec2 next_stage(scape_world *world, uint32_t row, vec2 target)
{
    mind *head = &world->minds[row];
    const mover *legs = &world->movers[row];
    vec2 place = position_at(world, row);
    vec2 gap = vec_sub(target, place);
    vec2 leg = vec_sub(legs->waypoint, place);
    bool is_far = vec_length(gap) > FAR_CHASE;
    bool turns_back = !legs->is_direct && !legs->needs_route && vec_dot(leg, gap) <= 0;
    if (!is_far || turns_back || head->stalled_beats > 0)
        set_bits(&head->flags, MIND_ON_DETOUR, is_far);
    return head->flags & MIND_ON_DETOUR ? target : vec_add(place, vec_limit(gap, FAR_CHASE));
}

static void ask_route(scape_world *world, uint32_t row, uint32_t round)
{
    mover *legs = &world->movers[row];
    if (legs->gait == GAIT_PATROL) scape_follow_patrol(world, &world->actors[row]);
    bool heads_for_step = legs->gait == GAIT_TRAIL ? follow_trail(world, &world->actors[row])
                                                   : legs->gait == GAIT_PATROL;
    if (legs->escapes && scape_pursue_escape(world, row)) return;
    if (legs->gait < GAIT_TO_POINT || legs->gait == GAIT_AWAY) return;

    uint32_t target = target_row(world, row);
    scape_question question = question_for(world, row, SCAPE_QUESTION_ROUTE, legs->goal);
    if (legs->gait == GAIT_TO_POINT) question.to_altitude = world->minds[row].goal_floor;
    bool chases = legs->gait == GAIT_TO_TARGET;
    bool joins = !chases && target != NO_ROW &&
                 joins_chase(question.from, legs->goal, position_at(world, target));
    if (joins || (chases && target != NO_ROW)) {
        question.kind = SCAPE_QUESTION_CHASE;
        question.to = position_at(world, target);
        question.to_altitude = floor_of(world, &world->actors[target]);
        if (skips_turn(world, row, round, question.to)) return;
        if (target >= count_of(world, POOL_PLAYERS)) {
            question.kind = SCAPE_QUESTION_ROUTE;
            question.to = next_stage(world, row, question.to);
        }
    } else if (chases || !wants_waypoint(world, row)) {
        /* A goal that stands still needs a new waypoint only when this one is reached. */
        return;
    }
    ask(world, (asker){row, joins}, question);
    if (!heads_for_step) return;
    /* A trail runs over pits, and a spline through walls: it must not wait at their edge. */
    question = question_for(world, row, SCAPE_QUESTION_REACH, legs->goal);
    ask(world, (asker){row, 0}, question);
}

static bool is_near_its_goal(const scape_world *world, uint32_t row)
{
    const mover *legs = &world->movers[row];
    uint32_t target = legs->gait == GAIT_TO_TARGET ? target_row(world, row) : NO_ROW;
    vec2 goal = target == NO_ROW ? legs->goal : position_at(world, target);
    return vec_distance_squared(position_at(world, row), goal) <= FAR_CHASE * FAR_CHASE;
}

void scape_ask_routes(scape_world *world)
{
    uint32_t first = count_of(world, POOL_PLAYERS);
    uint32_t count = count_of(world, POOL_ACTORS);
    uint32_t period = world->settings.tick_rate / ROUTES_PER_SECOND;
    uint32_t round = (uint32_t)world->state.ticks / period;
    uint32_t due = first + (uint32_t)world->state.ticks % period;
    world->scratch.detours_planned = 0;
    if (world->tick_beat == NEVER) {
        for (uint32_t row = due; row < count; row += period) ask_route(world, row, round);
        return;
    }
    /* Those who have just decided to walk set off on the beat, without waiting for their turn. A
     * long way takes longer to find, so one with far to go heads straight for its goal till then.
     */
    for (uint32_t row = first; row < count; row++) {
        mover *legs = &world->movers[row];
        if (row == due || (legs->needs_route && is_near_its_goal(world, row)))
            ask_route(world, row, round);
        else if (legs->needs_route && !legs->escapes)
            legs->is_direct = true;
        if (row == due) due += period;
    }
}

static void skip_step(scape_world *world, uint32_t row)
{
    if (world->movers[row].gait == GAIT_PATROL)
        scape_advance_patrol(world, &world->actors[row]);
    else
        world->minds[row].route_step++;
}

void scape_heed_routes(scape_world *world)
{
    const inquiry *batch = &world->inquiry;
    for (uint32_t index = 0; index < batch->count; index++) {
        const scape_answer *answer = &batch->answers[index];
        mover *legs = &world->movers[batch->askers[index].row];
        const scape_question *asked = &batch->questions[index];
        if (asked->kind == SCAPE_QUESTION_REACH) {
            if (answer->value < 1) skip_step(world, batch->askers[index].row);
            continue;
        }
        /* With no way there, it presses toward the goal until it counts as stuck. */
        legs->is_direct = answer->value == 0 || vec_is_zero(vec_sub(answer->point, asked->to));
        legs->waypoint = answer->point;
        legs->needs_route = false;
        if (!batch->askers[index].subject) continue;
        /* It has only joined the chase, and must look again before it overshoots its own goal. */
        legs->is_direct = false;
        legs->waypoint =
            vec_add(asked->from, vec_limit(vec_sub(answer->point, asked->from), FAR_CHASE / 4));
    }
}
