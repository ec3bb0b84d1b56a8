/* Enemies take turns to sense, and all have one on each beat. A turn has two halves. First come the
 * senses that need no line of sight, which act at once. Then the enemy looks: it asks about lines,
 * and acts on what it has seen when they are answered. */
#include "ai/senses.h"

#include "ai/brains.h"
#include "ai/foes.h"
#include "ai/idling.h"
#include "ai/minds.h"
#include "combat/actions.h"
#include "combat/effects.h"
#include "combat/lines.h"
#include "state/events.h"
#include "state/level.h"
#include "state/pools.h"
#include "state/targets.h"

#define LOOKS_PER_SECOND 7
#define TOUCH_MARGIN 0.1f
/* A player draws an enemy off its target from any distance; anyone else, from within this. */
#define DISTRACTION_RANGE 8.0f
/* A glimpse lost for less than this, behind a pillar say, is not losing sight. */
#define SIGHT_GRACE SCAPE_BEAT

/* A look takes in every player, this many of the nearest other foes, and if there are more, those
 * among so many rows. Each look takes the next rows, so none in plain sight is missed for long. */
#define NEAREST_LOOKED_AT 4
#define ROWS_LOOKED_AT 16
_Static_assert(SCAPE_MAX_PLAYERS + NEAREST_LOOKED_AT + ROWS_LOOKED_AT + 2 <= MOST_QUESTIONS_AT_ONCE,
               "a look, with two lines to the target, is asked in one batch");

/* A question's subject is the row of the foe that it is about, with one of these set if the
 * answer is only for formulas to read. */
#define LINE_OF_FIRE (UINT32_C(1) << 31)
#define ONLY_A_LOOK (UINT32_C(1) << 30)

static float distance_between(const scape_world *world, const actor *a, const actor *b)
{
    if (!world->state.is_uneven) return vec_distance(position_of(world, a), position_of(world, b));
    return distance_from(world, position_of(world, a), level_of_actor(world, a), b);
}

static void notice(scape_world *world, const actor *who, uint32_t sense, const actor *foe)
{
    remember(world, who, sense, position_of(world, foe), floor_of(world, foe));
}

static float nearness_of(const scape_world *world, const senses_def *senses)
{
    bool has_others =
        senses->sight.range > 0 || senses->hearing > 0 || senses->damage || senses->touch;
    return senses->near > 0 || has_others ? senses->near : world->game->nearness;
}

static void set_target(scape_world *world, actor *who, const actor *target)
{
    mover *mover = mover_of(world, who);
    if (mover->target != entity_of(world, target)) {
        forget_keys(world, POOL_ACTORS);
        mover->needs_route = true;
        /* Its step along one trail means nothing on another, which it joins on the next beat. */
        if (mover->gait == GAIT_TRAIL) mover->gait = GAIT_FACE_TARGET;
    }
    mover->target = entity_of(world, target);
    mind_of(world, who)->last_known = position_of(world, target);
    mind_of(world, who)->noticed_floor = floor_of(world, target);
}

static void draw_first_waits(scape_world *world, actor *who)
{
    const actor_def *kind = def_of(world, who);
    whole_beat *ready = mind_of(world, who)->rule_ready;
    for (uint32_t index = 0; index < kind->rules.count; index++) {
        const rule *choice = &kind->rules.items[index];
        const live_range *wait = &choice->cooldown;
        if (wait->is_exact ||
            (!wait->least.formula && !wait->most.formula && wait->least.value == wait->most.value))
            continue;
        ready[index] = whole_beat_of(world->now) + scape_draw_cooldown(world, who, choice);
    }
}

static void engage(scape_world *world, actor *who, actor *target, uint32_t sense)
{
    mind *mind = mind_of(world, who);
    uint8_t was = mind->awareness;
    set_target(world, who, target);
    if (was == SCAPE_AWARE_ENGAGED) return;
    set_bits(&mind->flags, MIND_ON_ERRAND, false);
    mind->rule = NO_RULE;
    mind->idle_until = whole_beat_of(world->now) + 1;
    if (mind->cycle == SCAPE_CYCLE_MOVE) mover_of(world, who)->gait = GAIT_FACE_TARGET;
    scape_set_awareness(world, who, SCAPE_AWARE_ENGAGED, sense);
    if (was != SCAPE_AWARE_SEARCHING) draw_first_waits(world, who);

    /* Only one caught unawares cries out, so an alarm never echoes through those who answer it. */
    float alarm = def_of(world, who)->alarm;
    vertical level = level_of_actor(world, who);
    if (alarm > 0 && was == SCAPE_AWARE_IDLE && sense != SCAPE_SENSE_COUNT)
        scape_make_noise(world, position_of(world, who), &level, alarm, who->team, who);
    scape_raise(world, WHEN_ALERTED, who, target, &(cause){.key = key_of_now(world, who->key)});
    heed_news(world);
}

void scape_alert(scape_world *world, actor *who, actor *target)
{
    if (!is_alive(who) || who->team == SCAPE_TEAM_NEUTRAL || player_of(world, who)) return;
    if (who->flags & ACTOR_ASLEEP) scape_book_now(world, DUE_NEWCOMER, 0);
    set_bits(&who->flags, ACTOR_ASLEEP, false);
    if (!target || !is_foe(who, target)) target = scape_nearest_foe(world, who);
    if (target) engage(world, who, target, SCAPE_SENSE_COUNT);
}

void scape_make_noise(scape_world *world, vec2 point, const vertical *level, float radius,
                      uint32_t team, const actor *maker)
{
    scape_shape earshot = circle_at(point, radius * MAX_HEARING);
    uint32_t count;
    uint32_t *rows = scape_select(world, &earshot, team, &(cause){0}, &count);
    if (!rows) return;
    if (level) count = scape_keep_on_floor(world, rows, count, *level);
    for (uint32_t index = 0; index < count; index++) {
        const actor *hearer = &world->actors[rows[index]];
        float hearing = def_of(world, hearer)->senses.hearing;
        if (hearer != maker && hearing > 0 && is_conscious(hearer) &&
            vec_distance(position_of(world, hearer), point) <= radius * hearing)
            remember(world, hearer, SCAPE_SENSE_SOUND, point,
                     level ? level->floor : floor_of(world, hearer));
    }
    release_rows(world, rows);
}

static void hear_and_feel(scape_world *world, actor *who, const senses_def *senses,
                          const actor *foe)
{
    float distance = distance_between(world, who, foe);
    float noise = def_of(world, foe)->noise * vec_length(velocity_of(world, foe));
    if (distance < noise * senses->hearing && share_a_floor(world, who, foe))
        notice(world, who, SCAPE_SENSE_SOUND, foe);
    if (senses->touch && distance <= radius_of(world, who) + radius_of(world, foe) + TOUCH_MARGIN &&
        share_heights(bodies_of(world), row_of(world, who), row_of(world, foe)))
        notice(world, who, SCAPE_SENSE_TOUCH, foe);
}

static void react_unawares(scape_world *world, actor *who, const senses_def *senses)
{
    const mind *mind = mind_of(world, who);
    bool was_hit = senses->damage && (mind->fresh & 1 << SCAPE_SENSE_DAMAGE);
    bool was_bumped = mind->fresh & 1 << SCAPE_SENSE_TOUCH;
    /* With no eyes to confirm it, a bump is all the proof it will get. */
    if (was_bumped && senses->sight.range == 0 && scape_nearest_foe(world, who))
        engage(world, who, scape_nearest_foe(world, who), SCAPE_SENSE_TOUCH);
    else if (was_bumped)
        scape_look_toward(world, who, mind->memories[SCAPE_SENSE_TOUCH].point);
    else if (was_hit)
        scape_investigate(world, who, SCAPE_SENSE_DAMAGE);
    else if (mind->fresh & 1 << SCAPE_SENSE_SOUND)
        scape_investigate(world, who, SCAPE_SENSE_SOUND);
}

static void sense_unawares(scape_world *world, actor *who)
{
    const senses_def *senses = &def_of(world, who)->senses;
    float nearness = nearness_of(world, senses);
    actor *nearest = scape_nearest_foe_within(world, who, nearness);
    if (nearest && nearness > 0 && distance_between(world, who, nearest) <= nearness) {
        notice(world, who, SCAPE_SENSE_NEAR, nearest);
        engage(world, who, nearest, SCAPE_SENSE_NEAR);
        return;
    }
    FOR_EACH_PLAYER (foe, world)
        if (is_foe(who, foe)) hear_and_feel(world, who, senses, foe);
    /* Only players make a noise as they walk. */
    float reach = senses->touch ? radius_of(world, who) + TOUCH_MARGIN : 0;
    uint32_t count;
    const uint32_t *rows = scape_other_foes_within(world, who, reach, &count);
    for (uint32_t index = 0; index < count; index++)
        hear_and_feel(world, who, senses, &world->actors[rows[index]]);
    react_unawares(world, who, senses);
}

/* One that has `near` knows where its foes are, through any wall. */
static bool relies_on_sight(const senses_def *senses)
{
    return senses->sight.range > 0 && senses->near == 0;
}

/* A foe must be nearer than this to draw an enemy off its target, which may be NULL. */
static float distance_to_beat(const scape_world *world, const actor *who, const actor *target)
{
    return target ? distance_between(world, who, target) - world->game->retarget_margin : FLT_MAX;
}

static bool has_one_foe(const scape_world *world, const actor *who)
{
    return count_of(world, POOL_PLAYERS) == 1 && !has_other_foes(world, who);
}

/* Whether seen or not. NULL if no foe is left. */
static const actor *turn_to_nearest_foe(scape_world *world, actor *who)
{
    const actor *target = living_target(world, who);
    if (target && has_one_foe(world, who)) return target;
    float to_beat = distance_to_beat(world, who, target);
    const actor *nearest =
        target ? scape_nearest_foe_within(world, who, MIN(to_beat, DISTRACTION_RANGE))
               : scape_nearest_foe(world, who);
    if (!nearest || distance_between(world, who, nearest) >= to_beat) return target;
    set_target(world, who, nearest);
    return nearest;
}

/* Where a foe must be for an enemy to take it as its target, if no wall is between them. */
typedef struct gaze {
    const scape_world *world;
    const actor *who, *target;
    float range;
    float reach;     /* to the rim of a foe that is not a player */
    float least_dot; /* of its facing and the direction to the foe */
} gaze;

/* One that fights looks all round. */
static gaze gaze_of(const scape_world *world, const actor *who)
{
    const senses_def *senses = &def_of(world, who)->senses;
    float range = senses->sight.range;
    if (mind_of(world, who)->awareness != SCAPE_AWARE_ENGAGED)
        return (gaze){world, who, NULL, range, range, scape_direction(senses->sight.degrees / 2).x};
    const actor *target = living_target(world, who);
    range = MIN(range, distance_to_beat(world, who, target));
    return (gaze){world,   who, target, range, target ? MIN(range, DISTRACTION_RANGE) : range,
                  -FLT_MAX};
}

static bool is_in_gaze(const void *user, uint32_t row)
{
    const gaze *gaze = user;
    const scape_world *world = gaze->world;
    const actor *foe = &world->actors[row];
    if (foe == gaze->target || !is_foe(gaze->who, foe) || !may_see(world, gaze->who, foe))
        return false;
    float distance = distance_between(world, gaze->who, foe);
    if (distance >= gaze->range) return false;
    if (!player_of(world, foe) && distance - radius_of(world, foe) > gaze->reach) return false;
    vec2 facing = mover_of(world, gaze->who)->facing;
    vec2 gap = vec_sub(position_at(world, row), position_of(world, gaze->who));
    return vec_dot(facing, vec_unit_or(gap, facing)) >= gaze->least_dot;
}

static bool is_other_in_gaze(const void *user, uint32_t row)
{
    const gaze *gaze = user;
    return row >= count_of(gaze->world, POOL_PLAYERS) && is_in_gaze(gaze, row);
}

static void ask_line(scape_world *world, const actor *who, const actor *foe, float radius,
                     uint32_t purpose)
{
    scape_question line = line_between(world, who, foe, radius);
    ask(world, (asker){row_of(world, who), row_of(world, foe) | purpose}, line);
}

static void look_among(scape_world *world, const gaze *gaze, uint32_t first, uint32_t end)
{
    for (uint32_t row = first; row < end; row++)
        if (is_in_gaze(gaze, row)) ask_line(world, gaze->who, &world->actors[row], 0, 0);
}

static uint32_t ticks_between_looks(const scape_world *world)
{
    return world->settings.tick_rate / LOOKS_PER_SECOND;
}

static void look_among_next_rows(scape_world *world, const gaze *gaze)
{
    uint32_t players = count_of(world, POOL_PLAYERS);
    uint32_t count = count_of(world, POOL_ACTORS);
    uint32_t looks_for_all = (count - players + ROWS_LOOKED_AT - 1) / ROWS_LOOKED_AT;
    uint32_t looks = (uint32_t)world->state.ticks / ticks_between_looks(world);
    uint32_t first = players + looks % looks_for_all * ROWS_LOOKED_AT;
    look_among(world, gaze, first, MIN(first + ROWS_LOOKED_AT, count));
}

static void look_for_foes(scape_world *world, const actor *who)
{
    gaze gaze = gaze_of(world, who);
    look_among(world, &gaze, 0, count_of(world, POOL_PLAYERS));
    if (gaze.reach <= 0 || !has_other_foes(world, who)) return;
    nearest_request request = {position_of(world, who),
                               gaze.reach,
                               team_bit(team_against(who->team)),
                               NEAREST_LOOKED_AT,
                               {is_other_in_gaze, &gaze}};
    uint32_t rows[NEAREST_LOOKED_AT];
    uint32_t count = scape_space_nearest(world->ground, bodies_of(world), &request, rows);
    for (uint32_t index = 0; index < count; index++)
        ask_line(world, who, &world->actors[rows[index]], 0, 0);
    if (count == NEAREST_LOOKED_AT) look_among_next_rows(world, &gaze);
}

static bool is_sensing(const actor *who)
{
    return is_conscious(who) && !(who->flags & ACTOR_BRAIN_OFF);
}

/* What formulas will read of lines, which only a host must be asked ahead of time: on a beat for
 * the enemy's rules, and at every turn for content that asks anywhere else. */
static uint32_t lines_wanted(const scape_world *world, const actor *who)
{
    if (!host_answers(world) || !is_alive(who)) return 0;
    uint32_t lines = world->content->needs.lines;
    bool is_unaware = is_sensing(who) && mind_of(world, who)->awareness != SCAPE_AWARE_ENGAGED;
    if (world->tick_beat == NEVER || (is_unaware && !lines)) return lines;
    return lines | def_of(world, who)->lines;
}

static void look_at(scape_world *world, const actor *who, const actor *foe, uint32_t lines)
{
    if (!foe) return;
    if (lines & NEEDS_SIGHT) ask_line(world, who, foe, 0, ONLY_A_LOOK);
    if (lines & NEEDS_CLEAR_SHOT)
        ask_line(world, who, foe, scape_widest_shot(world, who), LINE_OF_FIRE);
}

/* Hit from behind in mid-fight, it glances round until its next decision. */
static void glance_at_hit(scape_world *world, actor *who)
{
    const actor *target = living_target(world, who);
    const mind *mind = mind_of(world, who);
    if (!target || !def_of(world, who)->senses.damage) return;
    vec2 place = position_of(world, who);
    vec2 hit = mind->memories[SCAPE_SENSE_DAMAGE].point;
    bool is_behind = vec_dot(vec_sub(hit, place), vec_sub(position_of(world, target), place)) < 0;
    if (is_behind && !(mind->flags & MIND_ON_ERRAND)) scape_look_toward(world, who, hit);
}

static const actor *foe_in_mind(scape_world *world, const actor *who)
{
    const actor *target = living_target(world, who);
    return target ? target : scape_nearest_foe(world, who);
}

static void sense_without_sight(scape_world *world, actor *who)
{
    mind *mind = mind_of(world, who);
    if (mind->awareness != SCAPE_AWARE_ENGAGED) sense_unawares(world, who);
    if (mind->awareness == SCAPE_AWARE_ENGAGED) {
        if (!relies_on_sight(&def_of(world, who)->senses)) turn_to_nearest_foe(world, who);
        if (mind->fresh & 1 << SCAPE_SENSE_DAMAGE) glance_at_hit(world, who);
    }
    mind->fresh = 0;
}

static bool can_see(const scape_world *world, const actor *who)
{
    return def_of(world, who)->senses.sight.range > 0 && is_sensing(who);
}

/* The looker's subject is the lines that formulas want. */
static void look(scape_world *world, asker looker)
{
    const actor *who = &world->actors[looker.row];
    uint32_t lines = looker.subject;
    bool sees = can_see(world, who);
    bool is_engaged = mind_of(world, who)->awareness == SCAPE_AWARE_ENGAGED;
    const actor *target = sees && is_engaged ? living_target(world, who) : NULL;
    if (target) {
        ask_line(world, who, target, 0, 0);
        lines &= ~(uint32_t)NEEDS_SIGHT;
    }
    if (lines) look_at(world, who, foe_in_mind(world, who), lines);
    if (!sees || (target && has_one_foe(world, who))) return;
    if (!is_engaged || relies_on_sight(&def_of(world, who)->senses)) look_for_foes(world, who);
}

/* On a beat all sense afresh, so that what they decide does not depend on whose turn fell in which
 * tick. Between beats they take turns. */
void scape_ask_senses(scape_world *world)
{
    uint32_t period = world->tick_beat != NEVER ? 1 : ticks_between_looks(world);
    uint32_t first = count_of(world, POOL_PLAYERS) + (uint32_t)world->state.ticks % period;
    for (uint32_t row = first, count = count_of(world, POOL_ACTORS); row < count; row += period) {
        actor *who = &world->actors[row];
        if (is_sensing(who)) sense_without_sight(world, who);
        uint32_t lines = lines_wanted(world, who);
        if (lines || can_see(world, who)) ask_in_turn(world, (asker){row, lines}, look);
    }
}

/* Whether it still would take a foe as its target, after the answers that came before this one. */
static bool is_drawn_to(const scape_world *world, const actor *who, const actor *foe)
{
    gaze gaze = gaze_of(world, who);
    return is_in_gaze(&gaze, row_of(world, foe));
}

static void see(scape_world *world, actor *who, actor *foe, bool is_clear)
{
    mind *mind = mind_of(world, who);
    bool is_target = mind->awareness == SCAPE_AWARE_ENGAGED &&
                     mover_of(world, who)->target == entity_of(world, foe);
    if (!is_target && !(is_clear && is_drawn_to(world, who, foe))) return;
    set_bits(&mind->flags, MIND_IN_SIGHT, is_clear);
    if (!is_clear || distance_between(world, who, foe) > def_of(world, who)->senses.sight.range)
        return;
    notice(world, who, SCAPE_SENSE_SIGHT, foe);
    engage(world, who, foe, SCAPE_SENSE_SIGHT);
}

void scape_heed_senses(scape_world *world)
{
    const inquiry *batch = &world->inquiry;
    for (uint32_t index = 0; index < batch->count; index++) {
        asker about = batch->askers[index];
        actor *who = &world->actors[about.row];
        bool is_clear = batch->answers[index].value >= 1;
        if (about.subject & LINE_OF_FIRE)
            set_bits(&mind_of(world, who)->flags, MIND_CLEAR_SHOT, is_clear);
        else if (about.subject & ONLY_A_LOOK)
            set_bits(&mind_of(world, who)->flags, MIND_IN_SIGHT, is_clear);
        else if (is_conscious(who))
            see(world, who, &world->actors[about.subject],
                is_clear && may_see(world, who, &world->actors[about.subject]));
    }
}

static bool has_lost_sight(const scape_world *world, const actor *who)
{
    const senses_def *senses = &def_of(world, who)->senses;
    const mind *mind = mind_of(world, who);
    if (!relies_on_sight(senses) || mind->series) return false;
    bool is_busy = mind->cycle != SCAPE_CYCLE_MOVE || (mind->flags & MIND_ON_ERRAND) ||
                   whole_beat_of(world->now) <= mind->idle_until;
    return !is_busy && world->now - mind->memories[SCAPE_SENSE_SIGHT].when > SIGHT_GRACE;
}

void scape_review_target(scape_world *world, actor *who)
{
    if (!living_target(world, who) && !turn_to_nearest_foe(world, who))
        scape_stand_down(world, who);
    else if (has_lost_sight(world, who))
        scape_search(world, who);
}
