/* From an action to its verb's function: when it is done, to whom, and whether at all. */
#include "combat/actions.h"

#include "combat/aiming.h"
#include "combat/delays.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "combat/ties.h"
#include "combat/verbs.h"
#include "state/events.h"
#include "state/music.h"
#include "state/pools.h"

static void perform(scape_world *world, const action *action, const context *about, actor *who)
{
    static verb_function *const functions[VERB_END] = {COMBAT_VERBS(AS_VERB_FUNCTION)};
    if (action->goes_to < GOES_TO_PLACE && !is_alive(who)) return;
    if (functions[action->verb]) {
        functions[action->verb](world, action, about, who);
        return;
    }
    fact *posted = scape_post(world, FACT_ACTION, about);
    posted->deed = action;
    posted->whom = who;
}

static actor *usual_recipient(const scape_world *world, const action *action, const context *about)
{
    switch (action->goes_to) {
    case GOES_TO_TARGET: return about->target || !about->has_no_other ? about->target : about->self;
    case GOES_TO_VICTIM:
        return about->at_hand && about->at_hand->victim ? find_actor(world, about->at_hand->victim)
                                                        : about->self;
    case GOES_TO_EVERYONE: return NULL;
    default: return about->self;
    }
}

/* Whom an action is sent to is its target. */
static context directed_at(const scape_world *world, const context *about, actor *who)
{
    context each = *about;
    each.target = who;
    each.cause.key = derive(about->cause.key, who->key);
    if (who != about->self)
        each.aim = vec_unit_or(vec_sub(position_of(world, who), about->origin), about->aim);
    if (about->is_detached && world->state.is_uneven)
        each.slope = scape_slope_toward(world, about, who, position_of(world, who));
    return each;
}

static void do_to_one(scape_world *world, const action *action, const context *about, actor *who)
{
    if (!who) return;
    /* With `to: self`, conditions and formulas still see the other party, unless the verb takes its
     * aim or its place from the target. */
    context each = directed_at(world, about, who);
    bool has_recipient = action->goes_to != GOES_TO_PLACE || action->extent.assignments;
    if (action->to.who == TO_SELF && has_recipient) each.target = about->target;
    if (!failed_condition(world, &action->checks, action->to.who == TO_SELF ? about : &each))
        perform(world, action, &each, who);
}

/* Moves the best by a selector's scores to the front. Of equals the earlier stays ahead. */
static uint32_t keep_best(scape_world *world, const selector *to, const context *about,
                          uint32_t *rows, uint32_t count)
{
    uint32_t most = (uint32_t)whole_of(world, &to->best, about), kept = 0;
    double scores[MOST_CHOSEN + 1];
    for (uint32_t index = 0; index < count; index++) {
        uint32_t row = rows[index], place = kept;
        context each = directed_at(world, about, &world->actors[row]);
        double score = number_of(world, &to->by, &each);
        for (; place > 0 && scores[place - 1] < score; place--) {
            scores[place] = scores[place - 1];
            rows[place] = rows[place - 1];
        }
        scores[place] = score;
        rows[place] = row;
        kept = MIN(kept + 1, most);
    }
    return kept;
}

/* What a selector asks of each member of a team. */
typedef struct audition {
    const scape_world *world;
    const action *action;
    const context *about;
    const actor *centre; /* is left out */
    bool keeps_to_floor;
    vertical level;
} audition;

static bool passes(const void *user, uint32_t row)
{
    const audition *asked = user;
    const scape_world *world = asked->world;
    actor *who = &world->actors[row];
    if (who == asked->centre || !is_alive(who) ||
        (asked->keeps_to_floor && !is_on_floor(world, who, asked->level)))
        return false;
    if (condition_count(&asked->action->checks) == 0) return true;
    context each = directed_at(world, asked->about, who);
    return !failed_condition(world, &asked->action->checks, &each);
}

static void do_to_each(scape_world *world, const action *action, const context *about,
                       uint32_t *rows, uint32_t count)
{
    if (action->to.by.formula) count = keep_best(world, &action->to, about, rows, count);
    for (uint32_t index = 0; index < count && scape_afford(world, 1, &about->cause); index++) {
        context each = directed_at(world, about, &world->actors[rows[index]]);
        perform(world, action, &each, each.target);
    }
}

static void do_to_team(scape_world *world, const action *action, const context *about)
{
    const selector *to = &action->to;
    actor *centre = to->around_target ? about->target : about->self;
    bool is_around_target = to->around_target && centre;
    vec2 place = is_around_target ? position_of(world, centre) : about->origin;
    uint32_t team = to->who == TO_ALLIES ? team_behind(&about->cause) : foes_of(&about->cause);
    float reach = real_of(world, &to->within, about);
    /* What a room does, in nobody's name, it does on all its floors. */
    audition asked = {world,
                      action,
                      about,
                      centre,
                      world->state.is_uneven && !to->any_floor && (centre || about->cause.source),
                      is_around_target ? level_of_actor(world, centre) : level_of(world, about)};
    if (to->nearest.formula || to->nearest.value > 0) {
        uint32_t most = (uint32_t)whole_of(world, &to->nearest, about);
        nearest_request request = {place, reach, team_bit(team), most, {passes, &asked}};
        uint32_t nearest[MOST_NEAREST];
        do_to_each(world, action, about, nearest,
                   scape_select_nearest(world, request, &action->checks, &about->cause, nearest));
        return;
    }
    scape_shape area = circle_at(place, reach);
    uint32_t found, count = 0;
    uint32_t *rows = scape_select(world, &area, team, &about->cause, &found);
    if (!rows) return;
    for (uint32_t index = 0; index < found; index++)
        if (passes(&asked, rows[index])) rows[count++] = rows[index];
    do_to_each(world, action, about, rows, count);
    release_rows(world, rows);
}

static void do_to_tied(scape_world *world, const action *action, const context *about)
{
    if (!about->self) return;
    uint32_t *rows = scape_borrow_in_chain(world, count_of(world, POOL_ACTORS), &about->cause);
    if (!rows) return;
    uint32_t count = scape_find_tied(world, about->self, rows);
    keep_rows(world, rows, count);
    for (uint32_t index = 0; index < count && scape_afford(world, 1, &about->cause); index++)
        do_to_one(world, action, about, &world->actors[rows[index]]);
    release_rows(world, rows);
}

static actor *giver_of(const scape_world *world, const context *about)
{
    const held_effect *held = find_effect(world, about->self, about->cause.effect);
    return held ? find_living(world, held->source) : NULL;
}

void scape_do(scape_world *world, const action *action, const context *about)
{
    if (about->cause.depth == PAST_THE_CAP && (action->extent.may & MAY_HIT) &&
        !action->extent.choices)
        return;
    if (!scape_afford(world, 1, &about->cause)) return;
    switch ((selection)action->to.who) {
    case TO_DEFAULT:
        if (!failed_condition(world, &action->checks, about))
            perform(world, action, about, usual_recipient(world, action, about));
        break;
    case TO_SELF: do_to_one(world, action, about, about->self); break;
    case TO_TARGET: do_to_one(world, action, about, about->target); break;
    case TO_GIVER: do_to_one(world, action, about, giver_of(world, about)); break;
    case TO_TIED: do_to_tied(world, action, about); break;
    case TO_FOES:
    case TO_ALLIES: do_to_team(world, action, about); break;
    }
}

/* An action outside a move's own list lands on its `beat` or `cue` too, after its preview. */
static void do_in_time(scape_world *world, const action *action, const context *about)
{
    scape_beat wait = action->beat;
    if (action->cue) {
        scape_beat from = beat_of_cause(world, &about->cause);
        scape_beat cue =
            scape_schedule_next_cue(&world->schedule, world->content->songs, action->cue, from);
        if (cue == NEVER) return;
        wait = cue - from;
    }
    if (wait > action->extent.lead)
        scape_delay(world, action, about, wait - action->extent.lead);
    else
        scape_do(world, action, about);
}

void scape_do_choice(scape_world *world, const action *among, const action *choice,
                     const context *about)
{
    if (!about->lands) {
        do_in_time(world, choice, about);
        return;
    }
    /* In a move, the draw was made in time for the longest preview of all. */
    context timed = *about;
    timed.lands += choice->beat;
    scape_beat wait = choice->extent.warns ? among->extent.lead + choice->beat - choice->extent.lead
                                           : timed.lands - beat_of_cause(world, &about->cause);
    if (wait > 0)
        scape_delay(world, choice, &timed, wait);
    else
        scape_do(world, choice, &timed);
}

uint32_t scape_pick(const scape_world *world, const action *action, const context *about,
                    uint32_t count)
{
    uint32_t index = (uint32_t)whole_of(world, &action->pick, about);
    return MIN(index, count - 1);
}

void scape_do_all(scape_world *world, const action_list *actions, const context *about)
{
    context each = *about;
    const uint32_t *budget = &world->scratch.action_budgets[side_of(&about->cause)];
    for (uint32_t index = 0; index < actions->count && *budget != 0; index++) {
        each.cause.key = derive(about->cause.key, index);
        do_in_time(world, &actions->items[index], &each);
    }
}

void scape_do_ahead(scape_world *world, const action_list *actions, const context *about,
                    scape_beat lead, scape_beat extra)
{
    context each = *about;
    each.follows_song = true;
    scape_beat moment = world->now + lead + extra;
    for (uint32_t index = 0; index < actions->count; index++) {
        const action *action = &actions->items[index];
        each.cause.key = derive(about->cause.key, index);
        each.lands = action->cue ? scape_schedule_next_cue(&world->schedule, world->content->songs,
                                                           action->cue, moment)
                                 : moment + action->beat;
        if (each.lands == NEVER) continue;
        scape_beat starts = each.lands - action->extent.lead - (action->extent.warns ? extra : 0);
        if (starts > world->now)
            scape_delay(world, action, &each, starts - world->now);
        else
            scape_do(world, action, &each);
    }
}

void scape_follow_with(scape_world *world, const action_list *actions, const context *about)
{
    if (actions->count == 0) return;
    context next = *about;
    next.lands = 0;
    next.pending = NULL;
    next.has_no_other = false;
    if (scape_lengthen_chain(world, &next.cause)) scape_do_all(world, actions, &next);
}
