/* A seeker draws its candidates and asks the same questions about each, all in a row. When the
 * batch is answered, it takes the best by its spot's scores of those that it can get to. */
#include "ai/spots.h"

#include "ai/brains.h"
#include "ai/goals.h"
#include "ai/idling.h"
#include "ai/senses.h"
#include "state/level.h"
#include "state/targets.h"

/* A sweep a little thinner than the body gets away from a wall that the body is touching. */
#define WALL_CLEARANCE 0.05f

static const spot_def stroll = {.tries = 4};

/* Its target, or itself if it has none. */
static const actor *focus_of(const scape_world *world, const actor *who)
{
    uint32_t target = target_row(world, row_of(world, who));
    return target == NO_ROW ? who : &world->actors[target];
}

static vec2 target_place(const scape_world *world, const actor *who)
{
    return position_of(world, focus_of(world, who));
}

static uint32_t candidate_count(const spot_def *spot)
{
    if (spot->pattern == SPOTS_AHEAD) return 1;
    return (uint32_t)(spot->directions ? spot->directions : spot->tries);
}

static bool minds_sight(const spot_def *spot)
{
    return spot->sight != 0 || spot->cover != 0;
}

/* For each candidate: can it be reached; if in a straight line, is that clear; is it seen. */
static uint32_t questions_per_candidate(const spot_def *spot)
{
    if (spot->pattern == SPOTS_AHEAD) return 1;
    return 1U + (spot->directions > 0) + minds_sight(spot);
}

_Static_assert(3 * MAX_SPOT_TRIES <= MOST_QUESTIONS_AT_ONCE, "a seeker asks in one batch");

static uint32_t question_count(const spot_def *spot)
{
    return candidate_count(spot) * questions_per_candidate(spot);
}

static void ask_about_candidates(scape_world *world, const actor *who, const spot_def *spot,
                                 asker seeker, const vec2 *candidates)
{
    bool is_straight = spot->directions > 0;
    bool looks = minds_sight(spot);
    vec2 target = target_place(world, who);
    scape_question reach = question_for(world, seeker.row, SCAPE_QUESTION_REACH, target);
    vertical here = level_of_actor(world, who);
    vertical seen = level_of_actor(world, focus_of(world, who));
    vertical there = {spot->pattern == SPOTS_AROUND_TARGET ? seen.floor : here.floor, here.lift};
    reach.to_altitude = there.floor;
    scape_question sweep = between_levels(
        line_question(reach.entity, reach.from, target, reach.radius - WALL_CLEARANCE), here,
        there);
    scape_question look =
        between_levels(line_question(reach.entity, target, target, 0), there, seen);
    for (uint32_t index = 0, count = candidate_count(spot); index < count; index++) {
        reach.to = sweep.to = look.from = within_bounds(candidates[index]);
        ask(world, seeker, reach);
        if (is_straight) ask(world, seeker, sweep);
        if (looks) ask(world, seeker, look);
    }
}

static void ask_ahead(scape_world *world, const actor *who, const spot_def *spot, asker seeker)
{
    vec2 place = position_of(world, who);
    vec2 aim = vec_unit_or(vec_sub(target_place(world, who), place), mover_of(world, who)->facing);
    scape_question sweep = question_for(world, seeker.row, SCAPE_QUESTION_SWEEP,
                                        vec_step(place, aim, spot->distance.most));
    sweep.radius -= WALL_CLEARANCE;
    ask(world, seeker, sweep);
}

static void draw_candidates(scape_world *world, const actor *who, const spot_def *spot,
                            vec2 *candidates)
{
    random_stream *dice = stream_of(world, STREAM_AI);
    uint32_t count = candidate_count(spot);
    vec2 centre =
        spot->pattern == SPOTS_AROUND_TARGET ? target_place(world, who) : position_of(world, who);
    /* Ties go to the first candidate, so compass directions start from a random one. */
    uint32_t first = spot->directions ? random_below(dice, count) : 0;
    for (uint32_t index = 0; index < count; index++) {
        if (spot == &stroll) {
            candidates[index] = scape_wander_point(world, who);
            continue;
        }
        vec2 toward = spot->directions ? spot->compass[(first + index) % count]
                                       : scape_direction(random_real(dice, 0, 360));
        candidates[index] =
            vec_step(centre, toward, random_real(dice, spot->distance.least, spot->distance.most));
    }
}

/* A seeker's subject is the move that needs the spot, the spot itself, or 0 for a stroll. */
static const move_def *move_sought(const scape_world *world, asker seeker)
{
    const def *purpose = definition(world, seeker.subject);
    return purpose && purpose->table == &scape_move_table ? (const move_def *)purpose : NULL;
}

static const spot_def *spot_sought(const scape_world *world, asker seeker)
{
    const move_def *move = move_sought(world, seeker);
    if (move) return move->spot;
    return seeker.subject ? definition(world, seeker.subject) : &stroll;
}

static void seek(scape_world *world, asker seeker)
{
    const actor *who = &world->actors[seeker.row];
    const spot_def *spot = spot_sought(world, seeker);
    if (spot->pattern == SPOTS_AHEAD) {
        ask_ahead(world, who, spot, seeker);
        return;
    }
    vec2 candidates[MAX_SPOT_TRIES];
    draw_candidates(world, who, spot, candidates);
    ask_about_candidates(world, who, spot, seeker, candidates);
}

void scape_seek_spot_for(scape_world *world, actor *who, const move_def *move)
{
    ask_in_turn(world, (asker){row_of(world, who), id_of(move)}, seek);
}

void scape_seek_destination(scape_world *world, actor *who, const spot_def *spot)
{
    ask_in_turn(world, (asker){row_of(world, who), id_of(spot)}, seek);
}

void scape_seek_stroll(scape_world *world, actor *who)
{
    ask_in_turn(world, (asker){row_of(world, who), 0}, seek);
}

static float score(const spot_def *spot, vec2 candidate, vec2 place, vec2 target, bool is_seen)
{
    float range = vec_distance(candidate, target);
    float total = (is_seen ? spot->sight : spot->cover) + spot->away * range -
                  spot->near * vec_distance(candidate, place);
    if (spot->range.most > 0)
        total -=
            spot->in_range * abs_real(range - CLAMP(range, spot->range.least, spot->range.most));
    return total;
}

static bool pick_ahead(const spot_def *spot, const scape_question *sweep,
                       const scape_answer *answer, vec2 *best)
{
    float metres = spot->distance.most * answer->value;
    if (answer->value < 1) metres = MAX(metres - 2 * WALL_CLEARANCE, 0);
    *best = vec_add(sweep->from, vec_limit(vec_sub(sweep->to, sweep->from), metres));
    return metres >= spot->distance.least || answer->value >= 1;
}

static bool pick_best(const scape_world *world, const actor *who, const spot_def *spot,
                      uint32_t first, vec2 *best, float *floor)
{
    const scape_question *questions = world->inquiry.questions + first;
    const scape_answer *answers = world->inquiry.answers + first;
    if (spot->pattern == SPOTS_AHEAD) return pick_ahead(spot, questions, answers, best);
    uint32_t stride = questions_per_candidate(spot);
    vec2 target = target_place(world, who);
    float highest = -FLT_MAX;
    for (uint32_t at = 0, end = question_count(spot); at < end; at += stride) {
        if (answers[at].value < 1 || (spot->directions > 0 && answers[at + 1].value < 1)) continue;
        bool is_seen = minds_sight(spot) && answers[at + stride - 1].value >= 1;
        float points = score(spot, questions[at].to, questions[at].from, target, is_seen);
        if (points <= highest) continue;
        highest = points;
        *best = questions[at].to;
        *floor = bounded_altitude(questions[at].to_altitude + answers[at].rise);
    }
    return highest > -FLT_MAX;
}

static void use_spot(scape_world *world, actor *who, const move_def *move, const vec2 *found,
                     float floor)
{
    const actor_def *kind = def_of(world, who);
    uint8_t rule_index = mind_of(world, who)->rule;
    if (!found)
        scape_give_up_rule(world, who);
    else if (move)
        scape_begin_move(world, who, move, found, floor);
    else if (rule_index != NO_RULE)
        scape_run_errand(world, who, *found, floor,
                         scape_pace_of(world, who, &kind->rules.items[rule_index]));
}

void scape_heed_spots(scape_world *world)
{
    const inquiry *batch = &world->inquiry;
    for (uint32_t first = 0; first < batch->count;) {
        asker seeker = batch->askers[first];
        actor *who = &world->actors[seeker.row];
        const spot_def *spot = spot_sought(world, seeker);
        vec2 best = {0, 0};
        float floor = floor_of(world, who);
        bool is_found = pick_best(world, who, spot, first, &best, &floor);
        first += question_count(spot);
        if (!is_conscious(who)) continue;
        if (spot != &stroll)
            use_spot(world, who, move_sought(world, seeker), is_found ? &best : NULL, floor);
        else if (is_found)
            scape_run_errand(world, who, best, floor, def_of(world, who)->idle_pace);
    }
}
