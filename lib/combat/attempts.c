#include "combat/attempts.h"

#include "combat/abilities.h"
#include "combat/sequences.h"
#include "state/events.h"
#include "state/music.h"

/* A press goes through four steps.
 *
 * 1. `choose` weighs it for each ability on its button, since each may judge it on a grid of its
 *    own. The longest sequence or hold that fits wins, unless a condition or a cost rules it out.
 * 2. `deliver_verdict` uses up the beat that it was nearest to, and tells the host.
 * 3. `admit` refuses it if the player is busy for too long, or buffers it if only briefly.
 * 4. It is noted as a step for later sequences, and the ability is used if it is ready. */

/* An input as one ability would judge it. */
typedef struct weighing {
    const ability_def *ability;
    attempt tried;
    played_step step;
    scape_judgement verdict;
    bool is_used_up;
    uint32_t ruled_out; /* SCAPE_WHY_* */
} weighing;

scape_judgement scape_judge_stamp(const scape_world *world, const player *player,
                                  const ability_def *ability, scape_time stamp)
{
    static const reward_rule songs_own = {0};
    return scape_schedule_judge_by(
        &world->schedule, world->content->songs, ability ? &ability->judged_on : &songs_own,
        stamp - player->assists.offset, (float)player->assists.window_percent / 100);
}

/* Attacks share their events, so that two weapons cannot both earn one. The last press of a chord
 * is on the same event as the one before it. */
static bool shares_events(const ability_def *ability)
{
    return ability->is_attack && !(ability->steps.count > 1 && own_step(ability)->gap.most == 0);
}

scape_beat scape_used_event(const player *player, const ability_def *ability, uint32_t button)
{
    return shares_events(ability) ? player->used_event : player->buttons[button].used_event;
}

scape_beat scape_next_hold(const player *player, const ability_def *ability, scape_beat after)
{
    scape_beat first = player->buttons[ability->button->number].down_since + ability->held;
    if (first > after) return first;
    return ability->repeat ? first + ((after - first) / ability->repeat + 1) * ability->repeat
                           : NEVER;
}

static void judge(const scape_world *world, const player *player, const input *made, weighing *as)
{
    if (!made->is_stale) as->verdict = scape_judge_stamp(world, player, as->ability, made->stamp);
    if (as->verdict.verdict != SCAPE_NO_EVENT) as->step.beat = as->verdict.event_beat;
    if (!as->ability->is_judged) return;
    as->is_used_up = as->verdict.verdict != SCAPE_NO_EVENT &&
                     as->verdict.event_beat <= scape_used_event(player, as->ability, made->button);
    bool is_earned = as->verdict.verdict == SCAPE_ON_TIME && !as->is_used_up;
    bool is_assisted = player->assists.flags & SCAPE_ASSIST_ALWAYS_ON_BEAT;
    as->tried.is_on_beat = is_earned || is_assisted;
    as->tried.error = (int32_t)CLAMP(as->verdict.error, INT32_MIN, INT32_MAX);
    if (is_earned) as->tried.grade = (uint8_t)as->verdict.grade;
    scape_beat slip = as->verdict.event_beat - made->beat;
    bool is_near = as->verdict.verdict != SCAPE_NO_EVENT && !as->is_used_up &&
                   MAX(slip, -slip) <= SCAPE_BEAT / 2;
    if ((is_earned || (is_assisted && is_near)) && !as->ability->counts_from_press)
        as->tried.event = as->verdict.event_beat;
}

static weighing weigh(const scape_world *world, const player *player, const ability_def *ability,
                      const input *made)
{
    const button_state *button = &player->buttons[made->button];
    scape_beat heard = made->beat;
    if (player->assists.offset) heard = beat_at_time(world, made->stamp - player->assists.offset);
    weighing as = {
        .ability = ability,
        .tried = {.key = made->key,
                  .event = made->beat,
                  .ability = id_of(ability),
                  .beat = whole_beat_of(heard + SCAPE_BEAT / 2),
                  .is_waiting = true,
                  .button = (uint8_t)made->button},
        .step = {made->beat, input_bit(made->button, made->kind == SCAPE_INPUT_RELEASE), 0, false},
        .verdict.verdict = SCAPE_NO_EVENT,
    };
    if (made->kind != SCAPE_INPUT_HOLD) {
        judge(world, player, made, &as);
    } else if (ability->is_judged && button->merit > 0) {
        as.tried.is_on_beat = true;
        as.tried.grade = (uint8_t)(button->merit - 1);
    }
    as.step.merit = merit_of(as.tried.is_on_beat, as.tried.grade);
    if (made->kind != SCAPE_INPUT_PRESS)
        as.tried.held = (float)((double)MAX(as.tried.event - button->down_since, 0) / SCAPE_BEAT);
    return as;
}

static bool is_bound_to(const player *player, const ability_def *ability, const input *made)
{
    return ability->input == made->kind && (uint32_t)ability->button->number == made->button &&
           (made->kind != SCAPE_INPUT_HOLD ||
            scape_next_hold(player, ability, made->beat - 1) == made->beat);
}

static bool fits(const scape_world *world, const player *player, const weighing *as)
{
    const ability_def *ability = as->ability;
    bool is_press = ability->input == SCAPE_INPUT_PRESS;
    if (!is_press && ability->held > 0 &&
        as->tried.event - player->buttons[as->tried.button].down_since < ability->held)
        return false;
    return ability->steps.count == 1 ||
           scape_match_steps(world, player, ability, ability->steps.count,
                             is_press ? &as->step : NULL);
}

static bool outranks(const ability_def *ability, const ability_def *other)
{
    if (!other) return true;
    if (ability->steps.count != other->steps.count)
        return ability->steps.count > other->steps.count;
    return ability->held > other->held;
}

/* Whether the input is a step on the way to an ability, or the press that begins its hold. */
static bool leads_to(const ability_def *ability, const input *made)
{
    uint32_t bit = input_bit(made->button, made->kind == SCAPE_INPUT_RELEASE);
    FOR_EACH (sequence_step, step, ability->steps)
        if (input_of_step(step) == bit) return made->kind != SCAPE_INPUT_HOLD;
    return false;
}

/* False if the input means nothing. Else `best` is the ability that it is for, or failing that the
 * first that was ruled out, or failing that one that it leads to, with no attempt waiting. */
static bool choose(const scape_world *world, actor *who, const input *made, weighing *best)
{
    const player *player = player_of(world, who);
    const ability_def *goal = NULL;
    weighing ruled_out = {0};
    ability_walk walk = abilities_of(world, who);
    for (const ability_def *ability; (ability = scape_next_ability(&walk));) {
        if (!goal && leads_to(ability, made)) goal = ability;
        if (!is_bound_to(player, ability, made) || !outranks(ability, best->ability)) continue;
        weighing as = weigh(world, player, ability, made);
        if (!fits(world, player, &as)) continue;
        as.ruled_out = scape_what_rules_out(world, who, &as.tried);
        if (!as.ruled_out)
            *best = as;
        else if (!ruled_out.ability)
            ruled_out = as;
    }
    if (!best->ability) *best = ruled_out;
    if (best->ability || !goal) return best->ability != NULL;
    *best = weigh(world, player, goal, made);
    best->tried.is_waiting = false;
    return true;
}

/* Every press uses up its event, hit or miss, so mashing earns no beat. */
static void deliver_verdict(scape_world *world, actor *who, const weighing *as)
{
    player *player = player_of(world, who);
    const ability_def *ability = as->ability;
    if (as->verdict.verdict != SCAPE_NO_EVENT) {
        scape_beat *used = shares_events(ability) ? &player->used_event
                                                  : &player->buttons[as->tried.button].used_event;
        *used = MAX(*used, as->verdict.event_beat);
        if (as->tried.is_on_beat)
            player->earned_event = MAX(player->earned_event, as->verdict.event_beat);
    }
    if (ability->anytime && !ability->is_attack && ability->steps.count == 1) return;
    scape_event *event = scape_emit(world, SCAPE_EVENT_PRESS, as->tried.key, who, NULL);
    event->flags = as->tried.is_on_beat ? SCAPE_EVENT_ON_BEAT
                   : as->is_used_up     ? SCAPE_EVENT_USED_UP
                                        : 0;
    scape_def weapon = scape_weapon_for(world, who, ability);
    event->def = weapon ? weapon : id_of(ability);
    event->detail = (uint32_t)as->verdict.verdict;
    event->amount = as->tried.grade;
    event->when = as->verdict.error;
}

/* A press just before it could act is kept until it can. Its stamp decides, not its delivery. */
static bool is_nearly_ready(const scape_world *world, const player *player, scape_beat ready,
                            const input *made, const attempt *tried)
{
    /* Whoever needs this assist presses unevenly, and would lose one attack in six. */
    scape_beat grace = player->assists.flags & SCAPE_ASSIST_ALWAYS_ON_BEAT ? SCAPE_BEAT : 0;
    if (ready <= MAX(made->beat + grace, tried->event)) return true;
    scape_time counts_at =
        tried->event > made->beat ? time_of_beat(world, tried->event) : made->stamp;
    return time_of_beat(world, ready) <= counts_at + world->game->input_buffer;
}

/* False if the player is too busy for it. */
static bool admit(scape_world *world, actor *who, const input *made, const weighing *as)
{
    attempt *buffer = &player_of(world, who)->buffered[as->ability->anytime ? ANYTIME : IN_TURN];
    scape_beat ready = scape_ready_beat(world, who, as->ability);
    if (!is_nearly_ready(world, player_of(world, who), ready, made, &as->tried) ||
        (ready > world->now && buffer->is_waiting)) {
        bool is_recovering = scape_recovered_for(world, who, as->ability) == ready;
        scape_refuse_ability(world, who, &as->tried,
                             is_recovering ? SCAPE_WHY_RECOVERING : SCAPE_WHY_COOLING_DOWN);
        return false;
    }
    if (ready > world->now)
        *buffer = as->tried;
    else if (!as->ability->anytime)
        memset(buffer, 0, sizeof *buffer);
    return true;
}

static void note_press(player *player, const input *made, const weighing *as)
{
    button_state *button = &player->buttons[made->button];
    button->is_down = true;
    button->down_since = as->ability ? as->tried.event : made->beat;
    button->held_until = button->down_since - 1;
    button->merit = as->step.merit;
}

void scape_take_input(scape_world *world, actor *who, const input *made)
{
    player *player = player_of(world, who);
    weighing as = {0};
    bool has_meaning = choose(world, who, made, &as);
    if (made->kind == SCAPE_INPUT_PRESS) note_press(player, made, &as);
    if (!has_meaning) return;
    bool is_step = made->kind != SCAPE_INPUT_HOLD;
    if (is_step && as.ability->is_judged) deliver_verdict(world, who, &as);
    if (as.ruled_out) scape_refuse_ability(world, who, &as.tried, as.ruled_out);
    bool is_meant = as.tried.is_waiting && !as.ruled_out;
    if (is_meant && !admit(world, who, made, &as)) return;
    if (is_step) scape_note_step(world, player, as.step);
    if (!is_meant) return;
    scape_claim_steps(world, player, as.ability);
    if (scape_ready_beat(world, who, as.ability) <= world->now)
        scape_use_ability(world, who, &as.tried);
}

void scape_use_buffered(scape_world *world, actor *who)
{
    attempt *buffers = player_of(world, who)->buffered;
    for (attempt *buffer = buffers; buffer < buffers + BUFFER_COUNT; buffer++) {
        if (!buffer->is_waiting ||
            scape_ready_beat(world, who, definition(world, buffer->ability)) > world->now)
            continue;
        attempt tried = *buffer;
        memset(buffer, 0, sizeof *buffer);
        if (can_act(who)) scape_use_ability(world, who, &tried);
    }
}
