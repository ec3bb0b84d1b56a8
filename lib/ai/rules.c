/* An engaged enemy's choice among its rules. It follows the first that it can. If that one needs a
 * token, the choice waits until every enemy has thought, so that the longest waiter comes first. It
 * then goes on from that rule, and down the list if the token is refused. */
#include "ai/brains.h"
#include "ai/goals.h"
#include "ai/minds.h"
#include "ai/spots.h"
#include "combat/actions.h"
#include "combat/arms.h"
#include "combat/formulas.h"
#include "state/events.h"
#include "state/targets.h"

/* A rule with no spot to go to stands aside this long, so that later rules get a beat. */
#define RETRY_BEATS 2

/* Why a rule is passed over, or SCAPE_WHY_CHOSEN. */
typedef struct reason {
    uint32_t why;
    const condition *failed; /* if it is for one of those */
} reason;

static reason because(uint32_t why)
{
    return (reason){why, NULL};
}

/* Formulas read neither the aim nor the cause's stats, so most of a context can be left out. */
static context context_of_rule(const scape_world *world, actor *who, const rule *rule)
{
    uint64_t key = key_of_now(world, who->key) + (uint64_t)(rule - def_of(world, who)->rules.items);
    return (context){.cause = {.key = key, .weapon = enemys_weapon(world, who)},
                     .self = who,
                     .target = living_target(world, who),
                     .origin = position_of(world, who),
                     .is_on_a_beat = true};
}

static void trace(scape_world *world, actor *who, uint32_t index, reason given)
{
    if (!world->is_tracing) return;
    const actor_def *kind = def_of(world, who);
    const rule *rule = &kind->rules.items[index];
    /* Second thoughts and the choice that follows them may weigh one rule on one beat. */
    uint64_t key = key_of_now(world, derive(who->move.cause.key, index << 8 | given.why));
    scape_event *event = scape_emit(world, SCAPE_EVENT_TRACE_RULE, key, who, NULL);
    event->target = mover_of(world, who)->target;
    event->amount = (int32_t)index;
    event->detail = given.why;
    event->def = id_of(rule_move(kind, rule));
    /* Range, sight and facing have reasons of their own, which say all that their terms would. */
    if (given.why != SCAPE_WHY_CONDITION && given.why != SCAPE_WHY_UNLESS) return;
    context about = context_of_rule(world, who, rule);
    scape_trace_failure(world, event, given.failed, &about);
}

static reason why_it_fails(scape_world *world, actor *who, const rule *rule)
{
    if (condition_count(&rule->checks) == 0) return because(SCAPE_WHY_CHOSEN);
    context about = context_of_rule(world, who, rule);
    const condition *failed = failed_condition(world, &rule->checks, &about);
    if (!failed) return because(SCAPE_WHY_CHOSEN);
    return (reason){is_forbidding(&rule->checks, failed) ? SCAPE_WHY_UNLESS : failed->why, failed};
}

float scape_pace_of(const scape_world *world, actor *who, const rule *rule)
{
    if (!rule->pace.formula) return (float)rule->pace.value;
    context about = context_of_rule(world, who, rule);
    return real_of(world, &rule->pace, &about);
}

int32_t scape_draw_cooldown(scape_world *world, actor *who, const rule *rule)
{
    context about = context_of_rule(world, who, rule);
    return draw_from_range(world, &rule->cooldown, &about, stream_of(world, STREAM_AI));
}

static reason why_not(scape_world *world, actor *who, uint32_t index, choice_limit limit)
{
    const actor_def *kind = def_of(world, who);
    const rule *rule = &kind->rules.items[index];
    const move_def *move = rule_move(kind, rule);
    const mind *mind = mind_of(world, who);
    if (move && limit == NO_MOVES) return because(SCAPE_WHY_JUST_RELOADED);
    if (rule->times && mind->rule_uses[index] >= rule->times) return because(SCAPE_WHY_USED_UP);
    if (whole_beat_of(world->now) < mind->rule_ready[index]) return because(SCAPE_WHY_COOLING_DOWN);
    if (move && move->displaces && world->now < who->stunned_until)
        return because(SCAPE_WHY_STUNNED);
    return why_it_fails(world, who, rule);
}

static void turn_to(scape_world *world, actor *who, const rule *rule, uint32_t index)
{
    mind *mind = mind_of(world, who);
    mind->rule = (uint8_t)index;
    if (rule->times) mind->rule_uses[index]++;
    if (rule->cooldown.most.value > 0)
        mind->rule_ready[index] = whole_beat_of(world->now) + scape_draw_cooldown(world, who, rule);
    if (rule->actions.count == 0) return;
    context about = scape_brain_context(world, who);
    about.cause.key = derive(about.cause.key, MAX_RULES + index);
    scape_follow_with(world, &rule->actions, &about);
    heed_news(world);
}

static void follow(scape_world *world, actor *who, uint32_t index, direction *director)
{
    const actor_def *kind = def_of(world, who);
    const rule *rule = &kind->rules.items[index];
    const move_def *move = rule_move(kind, rule);
    const vec2 none = {0, 0};
    trace(world, who, index, because(SCAPE_WHY_CHOSEN));
    if (move || rule->spot || mind_of(world, who)->rule != index) turn_to(world, who, rule, index);
    if (!can_act(who)) return;

    float pace = scape_pace_of(world, who, rule);
    switch ((behaviour)rule->behaviour) {
    case BEHAVE_ATTACK:
    case BEHAVE_PERFORM:
        mind_of(world, who)->move_rule = (uint8_t)index;
        scape_attempt_move(world, who, move);
        return;
    case BEHAVE_GO: scape_seek_destination(world, who, rule->spot); return;
    case BEHAVE_CHASE: scape_walk(world, who, GAIT_TO_TARGET, none, kind->acceptance, pace); break;
    case BEHAVE_TRAIL: scape_join_trail(world, who, pace); break;
    case BEHAVE_SURROUND: scape_take_place(world, who, pace, director); break;
    case BEHAVE_FLEE: scape_walk(world, who, GAIT_AWAY, none, 0, pace); break;
    case BEHAVE_HOLD: scape_walk(world, who, GAIT_FACE_TARGET, none, 0, 0); break;
    }
    if (*holds_of(world, who) & HOLD_FLYING) mover_of(world, who)->faces_target = true;
}

/* How many rules may be tried: on an errand, only those before the one that sent it. */
static uint32_t rules_open_to(scape_world *world, actor *who)
{
    mind *mind = mind_of(world, who);
    if (mind->flags & MIND_ON_ERRAND) {
        if (mind->rule != NO_RULE && !scape_errand_is_over(world, who)) return mind->rule;
        set_bits(&mind->flags, MIND_ON_ERRAND, false);
        mind->idle_until = whole_beat_of(world->now);
    }
    return def_of(world, who)->rules.count;
}

/* The `then` move of an errand that it has come to the end of, or NULL. */
static const move_def *due_sequel(const scape_world *world, const actor *who)
{
    const mind *mind = mind_of(world, who);
    if (!(mind->flags & MIND_ON_ERRAND) || mind->rule == NO_RULE || mind->cycle != SCAPE_CYCLE_MOVE)
        return NULL;
    const move_def *sequel = def_of(world, who)->rules.items[mind->rule].on_arrival;
    return sequel && scape_has_arrived(world, who) ? sequel : NULL;
}

/* Refused a token, it waits where it has arrived. */
static void finish_errand(scape_world *world, actor *who, const move_def *sequel,
                          direction *director)
{
    mind *mind = mind_of(world, who);
    if (sequel->token && !scape_book_token(world, who, sequel, director)) {
        trace(world, who, mind->rule, because(SCAPE_WHY_NO_TOKEN));
        return;
    }
    set_bits(&mind->flags, MIND_ON_ERRAND, false);
    mind->idle_until = whole_beat_of(world->now);
    scape_attempt_move(world, who, sequel);
}

static bool is_granted(scape_world *world, actor *who, uint32_t index, direction *director)
{
    const actor_def *kind = def_of(world, who);
    const move_def *move = rule_move(kind, &kind->rules.items[index]);
    if (!move || !move->token || scape_book_token(world, who, move, director)) return true;
    trace(world, who, index, because(SCAPE_WHY_NO_TOKEN));
    return false;
}

/* The first rule from `index` on that it could follow, or `count`. */
static uint32_t next_possible(scape_world *world, actor *who, uint32_t index, uint32_t count,
                              choice_limit limit)
{
    for (; index < count; index++) {
        reason against = why_not(world, who, index, limit);
        if (against.why == SCAPE_WHY_CHOSEN) break;
        trace(world, who, index, against);
    }
    return index;
}

static void follow_or_wait(scape_world *world, actor *who, uint32_t index, uint32_t count,
                           direction *director)
{
    if (index < count) {
        follow(world, who, index, director);
    } else if (!(mind_of(world, who)->flags & MIND_ON_ERRAND)) {
        mind_of(world, who)->rule = NO_RULE;
        scape_walk(world, who, GAIT_FACE_TARGET, (vec2){0, 0}, 0, 0);
    }
}

void scape_choose(scape_world *world, actor *who, choice_limit limit, direction *director)
{
    const actor_def *kind = def_of(world, who);
    mind *mind = mind_of(world, who);
    const move_def *sequel = due_sequel(world, who);
    if (sequel) {
        mind->move_rule = NO_RULE;
        if (sequel->token)
            scape_queue_for_token(world, who, director);
        else
            finish_errand(world, who, sequel, director);
        return;
    }
    uint32_t count = rules_open_to(world, who);
    uint32_t index = next_possible(world, who, 0, count, limit);
    const move_def *move = index < count ? rule_move(kind, &kind->rules.items[index]) : NULL;
    if (move && move->token) {
        mind->move_rule = (uint8_t)index;
        scape_queue_for_token(world, who, director);
        return;
    }
    /* A taunt while it waits does not cost it its place in the queue; turning away does. */
    if (limit == ANY_RULE) set_bits(&mind->flags, MIND_WAITING, false);
    follow_or_wait(world, who, index, count, director);
}

void scape_choose_in_turn(scape_world *world, actor *who, direction *director)
{
    uint32_t index = mind_of(world, who)->move_rule;
    const move_def *sequel = index == NO_RULE ? due_sequel(world, who) : NULL;
    if (sequel) {
        finish_errand(world, who, sequel, director);
        return;
    }
    uint32_t count = rules_open_to(world, who);
    while (index < count && !is_granted(world, who, index, director))
        index = next_possible(world, who, index + 1, count, ANY_RULE);
    follow_or_wait(world, who, index, count, director);
}

bool scape_has_second_thoughts(scape_world *world, actor *who)
{
    const actor_def *kind = def_of(world, who);
    uint32_t chosen = mind_of(world, who)->move_rule;
    if (chosen >= kind->rules.count) return false;
    reason against = why_it_fails(world, who, &kind->rules.items[chosen]);
    if (against.failed) {
        trace(world, who, chosen, against);
        return true;
    }
    for (uint32_t index = 0; index < chosen; index++)
        if (rule_move(kind, &kind->rules.items[index]) &&
            why_not(world, who, index, ANY_RULE).why == SCAPE_WHY_CHOSEN)
            return true;
    return false;
}

void scape_give_up_rule(scape_world *world, actor *who)
{
    mind *mind = mind_of(world, who);
    scape_return_token(world, who);
    scape_walk(world, who, GAIT_FACE_TARGET, (vec2){0, 0}, 0, 0);
    if (mind->rule == NO_RULE) return;
    trace(world, who, mind->rule, because(SCAPE_WHY_NO_SPOT));
    mind->rule_ready[mind->rule] = whole_beat_of(world->now) + RETRY_BEATS;
    if (mind->rule_uses[mind->rule] > 0) mind->rule_uses[mind->rule]--;
    mind->rule = NO_RULE;
}
