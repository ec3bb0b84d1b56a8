/* A bot's hands in a fight. It commits to a moment first, with its error, as a person does, and
 * only then picks what to press: the next step toward the best ability that would reach its target.
 */
#include "bot/bot.h"

#define MASH_INTERVAL (SCAPE_SECOND / 8)
/* For an attack whose definition shows no reach, such as one that summons. */
#define GUESSED_REACH 4.0f
#define LONGEST_HOLD (8 * SCAPE_SECOND)

/* Scores, above any rate of damage. */
#define UNDER_WAY 3e9f
#define NEGLECTED 1e8f

typedef struct prospect {
    float gap; /* metres to the target's edge */
    bool has_line;
    bool lacks_supplies; /* some attack cannot be paid for, or is not allowed */
} prospect;

static bool is_support(const scape_ability *ability)
{
    return !is_attack(ability) && !(ability->flags & SCAPE_ABILITY_INTERACTS) &&
           ((ability->distance == 0 && ability->guard_time == 0) || !is_simple(ability));
}

static bool reaches(const scape_ability *ability, const prospect *ahead)
{
    float reach = ability->reach > 0 ? ability->reach : GUESSED_REACH;
    return ahead->has_line && ahead->gap < reach * (reach < CLOSE_QUARTERS ? 0.9f : 1);
}

static bool is_under_way(const scape_bot *bot, const scape_ability *ability)
{
    return ability->def == bot->goal &&
           (ability->steps_done > 0 || ability->next_input != SCAPE_INPUT_PRESS);
}

/* 0 if it is of no use now. */
static float score_of(const scape_bot *bot, const scape_ability *ability, const prospect *ahead)
{
    if (!is_usable(ability) || (!is_attack(ability) && !is_support(ability))) return 0;
    if (is_under_way(bot, ability)) return UNDER_WAY;
    if (ability->charges == 0 && ability->recharged > bot->next_press + SCAPE_SECOND / 10) return 0;
    if (is_attack(ability) && !reaches(ability, ahead)) return 0;
    float neglect = scape_bot_neglect(bot, ability);
    if (neglect > 1) return NEGLECTED * MIN(neglect, 20);
    if (!is_attack(ability)) return ahead->lacks_supplies ? 1e-6f * (1 + neglect) : 0;
    float inputs = (float)(ability->steps - ability->steps_done) +
                   (ability->input != SCAPE_INPUT_PRESS) + 2 * (float)ability->hold_time / 1e6f;
    /* Of two that do as much, the shorter is the more generous in its shape. */
    return CLAMP(ability->damage, 1, 1e6f) / inputs * (ability->reach < CLOSE_QUARTERS ? 2.0f : 1);
}

/* With `like`, only among those that aim at the same moment. */
static const scape_ability *best_ability(const scape_bot *bot, prospect ahead,
                                         const scape_ability *like)
{
    FOR_EACH_ABILITY (ability, bot)
        ahead.lacks_supplies |= is_attack(ability) && !is_usable(ability);
    const scape_ability *best = NULL;
    float most = 0;
    FOR_EACH_ABILITY (ability, bot) {
        float score = score_of(bot, ability, &ahead);
        if (score <= most || (like && ability->next_time > like->next_time)) continue;
        most = score;
        best = ability;
    }
    return best;
}

static prospect prospect_of(const scape_bot *bot, scape_world *world, const scape_view *target)
{
    return (prospect){gap_to(&bot->seen, target), scape_bot_has_line(&bot->seen, world, target),
                      false};
}

static void set_goal(scape_bot *bot, const scape_ability *ability)
{
    scape_def goal = ability ? ability->def : 0;
    if (goal != bot->goal) bot->steps_taken = 0;
    bot->goal = goal;
}

/* The one thing in which the masher and the rhythm bot differ. */
static void aim_at_a_moment(scape_bot *bot, const scape_world *world, const scape_ability *goal)
{
    scape_time now = scape_world_time(world);
    if (bot->desc.kind == SCAPE_BOT_MASHER) {
        bot->next_press = MAX(bot->next_press + MASH_INTERVAL, now + 1);
        return;
    }
    scape_time moment = goal ? goal->next_time : INT64_MAX;
    if (moment <= bot->aimed_beat || moment == INT64_MAX)
        moment = scape_world_next_reward(world, MAX(bot->aimed_beat + 1, now - SCAPE_SECOND));
    bot->aimed_beat = moment == INT64_MAX ? now + SCAPE_SECOND : moment;
    scape_time error = scape_bot_timing_error(bot);
    bot->next_press = MAX(bot->aimed_beat + error, now + 1);
}

scape_status scape_bot_commit(scape_bot *bot, scape_world *world, scape_error *error)
{
    const scape_view *target = scape_bot_pick_target(bot);
    const scape_ability *goal = NULL;
    if (target && bot->abilities.is_intricate) {
        TRY(scape_bot_read_abilities(bot, world, error));
        goal = best_ability(bot, prospect_of(bot, world, target), NULL);
    }
    set_goal(bot, goal);
    aim_at_a_moment(bot, world, goal);
    bot->is_committed = true;
    return SCAPE_OK;
}

static void take_step(scape_bot *bot, const scape_ability *ability, scape_time stamp)
{
    bool is_last = ability->steps_done + 1 == ability->steps;
    uint32_t button = ability->next_button;
    if (ability->next_input == SCAPE_INPUT_PRESS) {
        bool stays_down = !is_last || ability->input != SCAPE_INPUT_PRESS;
        scape_bot_press(bot, button, stamp, stays_down ? LONGEST_HOLD + ability->hold_time : 0);
        is_last &= !stays_down;
    } else {
        bot->buttons_down |= 1U << button;
        bot->release_times[button] =
            stamp + (ability->next_input == SCAPE_INPUT_HOLD ? SCAPE_SECOND / 2 : 0);
    }
    /* It gives up on a sequence that keeps failing. */
    if (!is_last && ++bot->steps_taken <= 2 * ability->steps + 2) return;
    scape_bot_note_use(bot, ability->def);
    set_goal(bot, NULL);
}

/* Whether timing its presses takes more than following the song, and how near it likes to stand. */
static void take_stock(repertoire *own)
{
    own->is_intricate = false;
    own->shortest_reach = 0;
    for (const scape_ability *ability = own->items; ability < own->items + own->count; ability++) {
        if (!is_attack(ability) && !is_support(ability)) continue;
        own->is_intricate |= !is_simple(ability) || (ability->flags & SCAPE_ABILITY_OWN_TIMING);
        if (is_attack(ability) && is_usable(ability) && ability->charges > 0 &&
            ability->reach > 0 &&
            (own->shortest_reach == 0 || ability->reach < own->shortest_reach))
            own->shortest_reach = ability->reach;
    }
}

scape_status scape_bot_play_step(scape_bot *bot, scape_world *world, scape_error *error)
{
    bot->is_committed = false;
    const scape_view *target = scape_bot_pick_target(bot);
    if (!target) return SCAPE_OK;
    TRY(scape_bot_read_abilities(bot, world, error));
    take_stock(&bot->abilities);
    const scape_ability *guard = scape_bot_find_ability(bot, bot->guard.ability);
    if (guard && !(guard->flags & SCAPE_ABILITY_ANYTIME)) return SCAPE_OK;
    const scape_ability *chosen =
        best_ability(bot, prospect_of(bot, world, target), scape_bot_find_ability(bot, bot->goal));
    set_goal(bot, chosen);
    if (!chosen) return SCAPE_OK;
    bot->input.sticks.aim = scape_bot_unsteady_aim(bot, scape_bot_approach(bot, world, target).aim);
    take_step(bot, chosen, bot->next_press);
    return SCAPE_OK;
}
