/* No walker keeps a whole path. Its mover holds only:
 *
 * - `goal`, where its brain wants it. One that chases has its target's place instead.
 * - `waypoint`, the next point on the way there that it can walk straight to.
 * - `is_direct`, if nothing is in the way, so that it heads for the goal and not the waypoint.
 * - `needs_route`, if those two are out of date, since it or its goal has been moved.
 *
 * Walkers take turns, and each has ten a second. In its turn a walker asks for a new waypoint if it
 * has reached the last one, if it needs a route, or if it chases a target, which may have moved.
 *
 * There are three kinds of question. ROUTE is one walker's way to a point. CHASE is the same for
 * the way to a player, which the grid searches once for all who ask. REACH is whether there is any
 * way. Routes know only the ground: jams.c deals with the bodies on it. */
#include "ai/routes.h"

#include "ai/goals.h"
#include "ai/idling.h"
#include "ai/jams.h"
#include "state/level.h"
#include "state/targets.h"

#define TURNS_PER_SECOND 10
#define WAYPOINT_RADIUS 1.0f

/* A longer way than this is costly to search for, so it is shared, staged or put off. */
#define LONG_WAY_METRES 24.0f
#define STAGE_METRES LONG_WAY_METRES
/* How far one that shares the chasers' way follows it, before it checks that it still should. */
#define SHARED_LEG_METRES 6.0f
/* Seen from far off a target hardly moves, so its chasers use only one turn in several. */
#define FAR_TARGET_METRES 24.0f
#define FAR_TARGET_TURNS 5

/* Each detour is a search of its own, so this bounds the time that a tick spends on them. */
#define DETOURS_A_TICK 2

/* A question's subject. */
enum { OWN_WAY, SHARED_WAY };

/* One tick's turns. */
typedef struct turns {
    uint32_t round;   /* in each, every walker has one turn */
    uint64_t *jammed; /* the rows of those that need a detour planned */
    uint32_t jammed_count;
} turns;

static bool is_within(vec2 place, vec2 other, float metres)
{
    return vec_distance_squared(place, other) <= metres * metres;
}

static bool wants_waypoint(const scape_world *world, uint32_t row)
{
    const mover *mover = &world->movers[row];
    float left = vec_distance_squared(position_at(world, row), mover->waypoint);
    return mover->needs_route || (!mover->is_direct && left < WAYPOINT_RADIUS * WAYPOINT_RADIUS);
}

static bool skips_turn(const scape_world *world, uint32_t row, uint32_t round, vec2 target)
{
    return !is_within(position_at(world, row), target, FAR_TARGET_METRES) &&
           (round + row) % FAR_TARGET_TURNS != 0 && !wants_waypoint(world, row);
}

/* A far goal near the target is approached by the chasers' way, which needs no search of its own.
 */
static bool can_share_way(vec2 place, vec2 goal, vec2 target)
{
    float distance = vec_distance(place, goal);
    return distance > LONG_WAY_METRES && vec_distance(goal, target) < distance / 2;
}

/* Any number of allies and enemies may be chased, so their chasers share no ways. Each seeks its
 * own, a stage at a time. Stages alone would hold it in a dead end, so once the way turns back it
 * asks for all of it, until the target is near. */
static vec2 next_stage(scape_world *world, uint32_t row, vec2 target)
{
    mind *mind = &world->minds[row];
    const mover *mover = &world->movers[row];
    vec2 place = position_at(world, row);
    vec2 gap = vec_sub(target, place);
    vec2 heading = vec_sub(mover->waypoint, place);
    bool is_far = vec_length(gap) > STAGE_METRES;
    bool turns_back = !mover->is_direct && !mover->needs_route && vec_dot(heading, gap) <= 0;
    if (!is_far || turns_back || mind->stalled_beats > 0)
        set_bits(&mind->flags, MIND_NEEDS_WHOLE_WAY, is_far);
    if (mind->flags & MIND_NEEDS_WHOLE_WAY) return target;
    return vec_add(place, vec_limit(gap, STAGE_METRES));
}

/* False if it skips this turn. */
static bool ask_way_to_target(scape_world *world, asker walker, uint32_t target, uint32_t round)
{
    vec2 place = position_at(world, target);
    if (skips_turn(world, walker.row, round, place)) return false;
    bool is_player = target < count_of(world, POOL_PLAYERS);
    uint32_t kind = is_player ? SCAPE_QUESTION_CHASE : SCAPE_QUESTION_ROUTE;
    scape_question question = question_for(world, walker.row, kind, (vec2){0, 0});
    question.to = is_player ? place : next_stage(world, walker.row, place);
    question.to_altitude = floor_of(world, &world->actors[target]);
    ask(world, walker, question);
    return true;
}

/* False if its waypoint will still do. */
static bool ask_way_to_point(scape_world *world, uint32_t row, uint32_t round)
{
    const mover *mover = &world->movers[row];
    uint32_t target = target_row(world, row);
    if (target != NO_ROW &&
        can_share_way(position_at(world, row), mover->goal, position_at(world, target)))
        return ask_way_to_target(world, (asker){row, SHARED_WAY}, target, round);
    if (!wants_waypoint(world, row)) return false;
    scape_question question = question_for(world, row, SCAPE_QUESTION_ROUTE, mover->goal);
    if (mover->gait == GAIT_TO_POINT) question.to_altitude = world->minds[row].goal_floor;
    ask(world, (asker){row, OWN_WAY}, question);
    return true;
}

static void ask_way(scape_world *world, uint32_t row, uint32_t round)
{
    const mover *mover = &world->movers[row];
    asker walker = {row, OWN_WAY};
    if (mover->gait == GAIT_TO_TARGET) {
        uint32_t target = target_row(world, row);
        if (target != NO_ROW) ask_way_to_target(world, walker, target, round);
        return;
    }
    if (!ask_way_to_point(world, row, round)) return;
    /* A trail runs over pits, and a patrol's curve through walls: it must not wait at their edge.
     */
    if (scape_heads_for_a_step(world, &world->actors[row]))
        ask(world, walker, question_for(world, row, SCAPE_QUESTION_REACH, mover->goal));
}

static void take_turn(scape_world *world, uint32_t row, turns *turns)
{
    const mover *mover = &world->movers[row];
    if (mover->gait == GAIT_PATROL) scape_follow_patrol(world, &world->actors[row]);
    if (mover->gait == GAIT_TRAIL) scape_follow_trail(world, &world->actors[row]);
    escape_need need = mover->escapes ? scape_review_escape(world, row) : NEEDS_USUAL_ROUTE;
    if (need == NEEDS_DETOUR) turns->jammed[turns->jammed_count++] = row;
    if (need == NEEDS_USUAL_ROUTE && has_goal(mover)) ask_way(world, row, turns->round);
}

static bool is_near_its_goal(const scape_world *world, uint32_t row)
{
    const mover *mover = &world->movers[row];
    uint32_t target = mover->gait == GAIT_TO_TARGET ? target_row(world, row) : NO_ROW;
    vec2 goal = target == NO_ROW ? mover->goal : position_at(world, target);
    return is_within(position_at(world, row), goal, LONG_WAY_METRES);
}

/* Those who have just decided to walk set off on the beat, without waiting for their turn. One with
 * a long way to go heads straight for its goal till then. */
static void set_off(scape_world *world, uint32_t row, turns *turns)
{
    mover *mover = &world->movers[row];
    if (is_near_its_goal(world, row))
        take_turn(world, row, turns);
    else if (!mover->escapes)
        mover->is_direct = true;
}

/* Each tick starts at another place in the list, so that no walker is always the one to wait. */
static void plan_detours(scape_world *world, const turns *turns)
{
    uint32_t first = (uint32_t)(derive(world->state.ticks, 0) % turns->jammed_count);
    for (uint32_t served = 0; served < turns->jammed_count; served++) {
        uint32_t row = (uint32_t)turns->jammed[(first + served) % turns->jammed_count];
        if (served >= DETOURS_A_TICK)
            scape_wait_for_detour(world, row);
        else if (!scape_plan_detour(world, row))
            ask_way(world, row, turns->round);
    }
}

void scape_ask_routes(scape_world *world)
{
    uint32_t first = count_of(world, POOL_PLAYERS);
    uint32_t count = count_of(world, POOL_ACTORS);
    uint32_t period = world->settings.tick_rate / TURNS_PER_SECOND;
    uint32_t due = first + (uint32_t)world->state.ticks % period;
    turns turns = {(uint32_t)world->state.ticks / period, world->scratch.sort_keys, 0};
    if (world->tick_beat == NEVER) {
        for (; due < count; due += period) take_turn(world, due, &turns);
    } else {
        for (uint32_t row = first; row < count; row++) {
            if (row == due) {
                take_turn(world, row, &turns);
                due += period;
            } else if (world->movers[row].needs_route) {
                set_off(world, row, &turns);
            }
        }
    }
    if (turns.jammed_count > 0) plan_detours(world, &turns);
}

static void take_waypoint(mover *mover, const scape_question *asked, const scape_answer *answer,
                          bool is_shared)
{
    mover->needs_route = false;
    if (is_shared) {
        vec2 heading = vec_sub(answer->point, asked->from);
        mover->is_direct = false;
        mover->waypoint = vec_add(asked->from, vec_limit(heading, SHARED_LEG_METRES));
        return;
    }
    /* With no way there, it presses toward the goal until it counts as stuck. */
    mover->is_direct = answer->value == 0 || vec_is_zero(vec_sub(answer->point, asked->to));
    mover->waypoint = answer->point;
}

void scape_heed_routes(scape_world *world)
{
    const inquiry *batch = &world->inquiry;
    for (uint32_t index = 0; index < batch->count; index++) {
        asker walker = batch->askers[index];
        const scape_question *asked = &batch->questions[index];
        const scape_answer *answer = &batch->answers[index];
        if (asked->kind != SCAPE_QUESTION_REACH)
            take_waypoint(&world->movers[walker.row], asked, answer, walker.subject == SHARED_WAY);
        else if (answer->value < 1)
            scape_skip_step(world, &world->actors[walker.row]);
    }
}
