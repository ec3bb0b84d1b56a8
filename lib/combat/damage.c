#include "combat/damage.h"

#include "combat/actions.h"
#include "combat/actors.h"
#include "combat/arms.h"
#include "combat/defence.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "pack/defs/weapon_def.h"
#include "state/events.h"
#include "state/news.h"
#include "state/pools.h"

static int32_t total_of(const scape_world *world, const context *hit)
{
    /* A half that the factors' own rounding left a hair short still rounds up, as on paper. */
    double total = number_of(world, &world->game->damage, hit) * (1 + 1e-6) + 0.5;
    return (int32_t)MIN(total, MAX_POINTS);
}

double scape_damage_at_hand(const scape_world *world, const particulars *hit, const cause *why)
{
    if (!hit->is_pending) return hit->damage;
    context about = {.cause = *why,
                     .self = find_living(world, hit->attacker),
                     .target = find_actor(world, hit->victim),
                     .at_hand = hit};
    about.cause.weapon = hit->weapon;
    if (about.self) about.origin = position_of(world, about.self);
    return total_of(world, &about);
}

/* The victim's view of a hit, for its triggers. */
static context as_victim(const context *hit)
{
    context turned = *hit;
    turned.self = hit->target;
    turned.target = hit->self;
    turned.aim = vec_scale(hit->aim, -1);
    return turned;
}

/* Lets one party's triggers alter a factor. False if they cancel the hit. */
static bool consult(scape_world *world, occasion when, const context *hit, double *factor)
{
    pending open = {.hit = hit};
    open.factor = factor;
    context party = when == WHEN_BEING_HIT ? as_victim(hit) : *hit;
    party.pending = &open;
    scape_run_triggers(world, when, &party, 0);
    return !open.is_cancelled;
}

/* Traced as the stats are read, since the hit's triggers may change or end what modifies them. */
static void trace_attacker(scape_world *world, const context *hit)
{
    scape_trace_modifiers(world, hit->self, ROLE_ATTACK, SCAPE_FACTOR_ATTACK, hit);
    if (hit->cause.flags & CAUSE_CRIT)
        scape_trace_modifiers(world, hit->self, ROLE_CRIT_DAMAGE, SCAPE_FACTOR_CRIT, hit);
    scape_trace_modifiers(world, hit->self, ROLE_DAMAGE_DEALT, SCAPE_FACTOR_DEALT, hit);
}

static void trace_damage(scape_world *world, const context *hit)
{
    const particulars *terms = hit->at_hand;
    const scape_formula *formula = world->game->damage.formula;
    scape_event *trace =
        scape_emit_caused(world, SCAPE_EVENT_TRACE_DAMAGE, &hit->cause, hit->target);
    trace->def = terms->by;
    trace->detail = trace_number_of(hit);
    trace->amount = terms->damage;
    trace->when = formula ? formula->serial : 0;
    for (int factor = 0; factor < SCAPE_FACTOR_COUNT; factor++)
        trace->values[factor] = (float)terms->numbers[factor];
    if (formula) scape_trace_terms(world, formula, hit);
}

static void tell_of_damage(scape_world *world, const context *hit)
{
    const particulars *terms = hit->at_hand;
    if (world->is_tracing) trace_damage(world, hit);
    scape_event *event = scape_emit_caused(world, SCAPE_EVENT_DAMAGED, &hit->cause, hit->target);
    event->def = terms->by;
    event->amount = terms->damage;
    event->detail = hit->cause.step;
    event->when = world->now_time - terms->waited;
    if (terms->numbers[SCAPE_FACTOR_TAKEN] < 1) event->flags |= SCAPE_EVENT_SHIELDED;
    if (terms->damage >= hit->target->health) event->flags |= SCAPE_EVENT_FATAL;
}

static void take_health(scape_world *world, const context *hit, int32_t total)
{
    actor *victim = hit->target;
    int32_t lost = MIN(total, victim->health);
    victim->health -= lost;
    if (player_of(world, victim))
        world->state.tally.damage_taken += (uint64_t)lost;
    else if (hit->cause.source - 1 < count_of(world, POOL_PLAYERS))
        world->state.tally.damage_dealt += (uint64_t)lost;

    const actor *attacker = find_living(world, hit->cause.source);
    if (!attacker || attacker->team == victim->team) return;
    body_news *news = tell_brain(world, victim, NEWS_HURT);
    news->hurt_from = position_of(world, attacker);
    news->hurt_from_floor = floor_of(world, attacker);
}

/* Puts a hit at hand, with no attack, beat or crit so far. */
static inline void open_hit(const scape_world *world, context *hit, particulars *terms,
                            scape_def by, float damage)
{
    *terms = (particulars){
        .numbers = {damage, 0, 1, 1, 1, 1},
        .by = by,
        .weapon = hit->cause.weapon,
        .effect = hit->cause.effect,
        .attacker = hit->cause.source,
        .victim = entity_of(world, hit->target),
    };
    hit->at_hand = terms;
}

/* False if the victim's triggers cancelled it. */
static inline bool wound(scape_world *world, const context *hit, particulars *terms)
{
    actor *victim = hit->target;
    double *taken = &terms->numbers[SCAPE_FACTOR_TAKEN];
    *taken = role_stat(world, victim, ROLE_DAMAGE_TAKEN, hit);
    if (world->is_tracing)
        scape_trace_modifiers(world, victim, ROLE_DAMAGE_TAKEN, SCAPE_FACTOR_TAKEN, hit);
    terms->is_pending = true;
    if (awaits(victim, WHEN_BEING_HIT) && !consult(world, WHEN_BEING_HIT, hit, taken)) return false;
    if (!can_be_hurt(victim)) return false;

    terms->damage = total_of(world, hit);
    terms->is_pending = false;
    tell_of_damage(world, hit);
    take_health(world, hit, terms->damage);
    if (victim->is_live && victim->health > 0) scape_refresh_body_stats(world, victim, &hit->cause);
    if (victim->health > 0 && !awaits(victim, WHEN_HURT)) return true;
    context hurt = as_victim(hit);
    if (victim->health > 0)
        scape_run_triggers(world, WHEN_HURT, &hurt, 0);
    else if (is_alive(victim))
        scape_face_death(world, &hurt);
    return true;
}

/* With nothing of the attack behind it: no beat, combo or crit. */
static bool wound_plainly(scape_world *world, const context *hit, particulars *terms)
{
    context plain = *hit;
    plain.pending = NULL;
    plain.cause.flags &= CAUSE_BY_PLAYERS;
    plain.cause.step = plain.cause.grade = 0;
    terms->is_plain = true;
    return wound(world, &plain, terms);
}

void scape_hurt_plainly(scape_world *world, const context *about, actor *victim, float damage)
{
    if (!can_be_hurt(victim)) return;
    context hit = *about;
    hit.self = find_living(world, about->cause.source);
    hit.target = victim;
    particulars terms;
    open_hit(world, &hit, &terms, about->cause.effect, damage);
    wound_plainly(world, &hit, &terms);
}

static bool wound_in_full(scape_world *world, context *hit, particulars *terms)
{
    const actor *attacker = hit->self;
    const weapon_def *weapon = definition(world, hit->cause.weapon);
    double *factors = terms->numbers;
    if (weapon)
        factors[SCAPE_FACTOR_WEAPON] =
            (factors[SCAPE_FACTOR_WEAPON] + number_of(world, &weapon->damage, hit)) *
            figures_of(world, weapon, hit).damage;
    if (missed_the_beat(&hit->cause))
        factors[SCAPE_FACTOR_BEAT] = real_of(world, &world->game->off_beat_damage, hit);
    set_bits(&hit->cause.flags, CAUSE_CRIT, false);
    float chance = attacker ? role_stat(world, attacker, ROLE_CRIT_CHANCE, hit) : 0;
    if (attacker && chance > 0 && random_chance(stream_of(world, STREAM_COMBAT), chance)) {
        hit->cause.flags |= CAUSE_CRIT;
        factors[SCAPE_FACTOR_CRIT] = role_stat(world, attacker, ROLE_CRIT_DAMAGE, hit);
    }
    factors[SCAPE_FACTOR_ATTACK] =
        attacker ? role_stat(world, attacker, ROLE_ATTACK, hit) : hit->cause.attack;
    factors[SCAPE_FACTOR_DEALT] =
        attacker ? role_stat(world, attacker, ROLE_DAMAGE_DEALT, hit) : hit->cause.dealt;
    if (world->is_tracing) trace_attacker(world, hit);

    if (awaits(attacker, WHEN_HITTING)) {
        factors[SCAPE_FACTOR_TAKEN] = role_stat(world, hit->target, ROLE_DAMAGE_TAKEN, hit);
        terms->is_pending = true;
        if (!consult(world, WHEN_HITTING, hit, &factors[SCAPE_FACTOR_DEALT])) return false;
    }
    if (!can_be_hurt(hit->target) || !wound(world, hit, terms)) return false;

    scape_time mercy = scape_mercy_of(world, hit->target, &hit->cause);
    if (mercy > 0) hit->target->mercy_until = world->now_time - terms->waited + mercy;
    if (awaits(attacker, WHEN_HIT)) scape_run_triggers(world, WHEN_HIT, hit, 0);
    return true;
}

static void follow_with_weapon(scape_world *world, const context *hit)
{
    /* What an effect makes of an attack borrows the weapon's damage, but not its other powers. */
    const weapon_def *weapon = definition(world, hit->cause.weapon);
    if (!weapon || hit->cause.effect) return;
    context each = *hit;
    each.cause.key = derive(each.cause.key, 0);
    scape_follow_with(world, &weapon->on_hit, &each);
    if (weapon->modifiers.count > 0 || (hit->self && (hit->self->changed_arms & ARMS_WEAPONS)))
        scape_follow_with_modifiers(world, &each, AT_THE_HIT);
}

scape_time scape_land(scape_world *world, const blow *what, context *hit)
{
    scape_time due = player_of(world, hit->target) ? scape_hold_blow(world, what, hit) : 0;
    if (!due) scape_deal(world, what, hit);
    return due;
}

void scape_deal(scape_world *world, const blow *what, context *hit)
{
    hit->cause.key = derive(hit->cause.key, hit->target->key);
    particulars terms;
    open_hit(world, hit, &terms, what->by,
             what->damage ? scape_settled_amount(world, what->damage, what->settled, hit) : 0);
    terms.waited = (uint32_t)what->waited;
    if (!what->damage ||
        (what->is_plain ? wound_plainly(world, hit, &terms) : wound_in_full(world, hit, &terms))) {
        scape_follow_with(world, what->on_hit, hit);
        if (what->damage && !what->is_plain) follow_with_weapon(world, hit);
    }
    hit->at_hand = NULL;
}

#define MAX_CHAIN_JUMPS 64

/* A chain about to leap. */
typedef struct chain_end {
    const scape_world *world;
    const guard *only;
    const context *from;
    actor *const *reached;
    int32_t reached_count;
} chain_end;

static bool can_leap_to(const void *user, uint32_t row)
{
    const chain_end *end = user;
    const scape_world *world = end->world;
    context leap = *end->from;
    leap.target = &world->actors[row];
    for (int32_t index = 0; index < end->reached_count; index++)
        if (end->reached[index] == leap.target) return false;
    return can_be_hurt(leap.target) &&
           (!world->state.is_uneven || is_on_floor(world, leap.target, leap.level)) &&
           !failed_condition(world, end->only, &leap);
}

static actor *next_link(scape_world *world, const chain_end *end, float range)
{
    const cause *why = &end->from->cause;
    nearest_request request = {
        end->from->origin, range, team_bit(foes_of(why)), 1, {can_leap_to, end}};
    uint32_t rows[MOST_NEAREST];
    return scape_select_nearest(world, request, end->only, why, rows) ? &world->actors[rows[0]]
                                                                      : NULL;
}

void scape_chain(scape_world *world, const chain_args *chain, const context *about)
{
    actor *reached[MAX_CHAIN_JUMPS + 1] = {about->target};
    int32_t jumps = whole_of(world, &chain->jumps, about);
    float range = real_of(world, &chain->range, about);
    context leap = *about;
    if (about->target) leap.origin = position_of(world, about->target);
    detach(&leap, about->target ? level_of_actor(world, about->target) : level_of(world, about), 0);
    for (int32_t jump = 1; jump <= jumps; jump++) {
        actor *next = reached[jump] =
            next_link(world, &(chain_end){world, &chain->only, &leap, reached, jump}, range);
        if (!next) return;
        scape_event *event = scape_emit_caused(world, SCAPE_EVENT_CHAIN, &leap.cause, next);
        event->def = leap.cause.effect;
        event->point = leap.origin;
        event->elevation = leap.level.floor;
        event->height = CHEST + leap.level.lift;
        leap.origin = position_of(world, next);
        leap.level = level_of_actor(world, next);
        event->values[0] = leap.origin.x;
        event->values[1] = leap.origin.y;
        event->values[2] = chest_altitude(leap.level);
        leap.target = next;
        scape_hurt_plainly(world, &leap, next, scape_amount(world, &chain->damage, &leap, next));
    }
}

/* What the actor's triggers leave of it. They see it whole, even at full health. */
static int32_t altered_healing(scape_world *world, actor *who, int32_t health, const cause *why)
{
    particulars offered = {.numbers = {health}};
    pending open = {.factor = &offered.numbers[0]};
    context about = scape_context_of(world, who, NULL, why);
    about.at_hand = &offered;
    about.pending = &open;
    scape_run_triggers(world, WHEN_BEING_HEALED, &about, 0);
    return open.is_cancelled ? 0 : round_points((float)offered.numbers[0]);
}

void scape_heal(scape_world *world, actor *who, int32_t health, const cause *why)
{
    if (health > 0 && is_alive(who) && awaits(who, WHEN_BEING_HEALED))
        health = altered_healing(world, who, health, why);
    health = MIN(health, who->max_health - who->health);
    if (health <= 0 || !is_alive(who)) return;
    who->health += health;
    scape_emit_caused(world, SCAPE_EVENT_HEALED, why, who)->amount = health;
    if (who->is_live) scape_refresh_body_stats(world, who, why);
}
