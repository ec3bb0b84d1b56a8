#include "combat/damage.h"

#include "combat/actions.h"
#include "combat/actors.h"
#include "combat/effects.h"
#include "pack/defs/weapon_def.h"
#include "state/events.h"
#include "state/minds.h"
#include "state/pools.h"

typedef float damage_factors[SCAPE_FACTOR_COUNT];

static int32_t total_of(const damage_factors factors)
{
    double total = (double)factors[SCAPE_FACTOR_WEAPON] + factors[SCAPE_FACTOR_ATTACK];
    for (int factor = SCAPE_FACTOR_BEAT; factor < SCAPE_FACTOR_COUNT; factor++)
        total *= factors[factor];
    /* A half that the factors' own rounding left a hair short still rounds up, as on paper. */
    return (int32_t)CLAMP(total * (1 + 1e-6) + 0.5, 1, MAX_POINTS);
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
static bool consult(scape_world *world, occasion when, context party, float *factor)
{
    pending hit = {.scale = 1};
    party.pending = &hit;
    scape_run_triggers(world, when, &party, 0);
    *factor *= hit.scale;
    return !hit.is_cancelled;
}

static void tell_of_damage(scape_world *world, const context *hit, scape_def by,
                           const damage_factors factors, int32_t total)
{
    if (world->is_tracing) {
        scape_event *trace =
            scape_emit_caused(world, SCAPE_EVENT_TRACE_DAMAGE, &hit->cause, hit->target);
        trace->def = by;
        trace->amount = total;
        memcpy(trace->values, factors, sizeof trace->values);
    }
    scape_event *event = scape_emit_caused(world, SCAPE_EVENT_DAMAGED, &hit->cause, hit->target);
    event->def = by;
    event->amount = total;
    event->detail = hit->cause.step;
    if (factors[SCAPE_FACTOR_TAKEN] < 1) event->flags |= SCAPE_EVENT_SHIELDED;
    if (total >= hit->target->health) event->flags |= SCAPE_EVENT_FATAL;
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
    if (attacker && attacker->team != victim->team)
        remember(world, victim, SCAPE_SENSE_DAMAGE, position_of(world, attacker));
}

/* False if the victim's triggers cancelled it. */
static inline bool wound(scape_world *world, const context *hit, scape_def by,
                         damage_factors factors)
{
    actor *victim = hit->target;
    factors[SCAPE_FACTOR_TAKEN] = role_stat(victim, ROLE_DAMAGE_TAKEN);
    if (awaits(victim, WHEN_BEING_HIT) &&
        !consult(world, WHEN_BEING_HIT, as_victim(hit), &factors[SCAPE_FACTOR_TAKEN]))
        return false;
    if (!can_be_hurt(world, victim)) return false;

    int32_t total = total_of(factors);
    tell_of_damage(world, hit, by, factors, total);
    take_health(world, hit, total);
    if (victim->health > 0 && !awaits(victim, WHEN_HURT)) return true;
    context hurt = as_victim(hit);
    if (victim->health == 0)
        scape_face_death(world, &hurt);
    else
        scape_run_triggers(world, WHEN_HURT, &hurt, 0);
    return true;
}

static bool wound_plainly(scape_world *world, context *hit, scape_def by, float damage)
{
    /* Put back afterwards, since copying a context that was just written stalls the processor. */
    pending *open = hit->pending;
    uint8_t flags = hit->cause.flags;
    uint8_t step = hit->cause.step;
    uint8_t grade = hit->cause.grade;
    hit->pending = NULL;
    hit->cause.flags &= CAUSE_BY_PLAYERS;
    hit->cause.step = hit->cause.grade = 0;
    damage_factors factors = {damage, 0, 1, 1, 1, 1};
    bool landed = wound(world, hit, by, factors);
    hit->pending = open;
    hit->cause.flags = flags;
    hit->cause.step = step;
    hit->cause.grade = grade;
    return landed;
}

void scape_hurt_plainly(scape_world *world, const context *about, actor *victim, float damage)
{
    if (!can_be_hurt(world, victim)) return;
    context hit = *about;
    hit.self = find_living(world, about->cause.source);
    hit.target = victim;
    wound_plainly(world, &hit, about->cause.effect, damage);
}

static bool wound_in_full(scape_world *world, context *hit, scape_def by, float damage)
{
    const actor *attacker = hit->self;
    const weapon_def *weapon = definition(world, hit->cause.weapon);
    damage_factors factors = {damage, hit->cause.attack, 1, 1, hit->cause.dealt, 1};
    if (weapon) factors[SCAPE_FACTOR_WEAPON] = (damage + weapon->damage) * weapon->combined.damage;
    if (missed_the_beat(&hit->cause)) factors[SCAPE_FACTOR_BEAT] = world->game->off_beat_damage;
    set_bits(&hit->cause.flags, CAUSE_CRIT, false);
    if (attacker) {
        factors[SCAPE_FACTOR_ATTACK] = role_stat(attacker, ROLE_ATTACK);
        factors[SCAPE_FACTOR_DEALT] = role_stat(attacker, ROLE_DAMAGE_DEALT);
        float chance = role_stat(attacker, ROLE_CRIT_CHANCE);
        if (chance > 0 && random_chance(stream_of(world, STREAM_COMBAT), chance)) {
            hit->cause.flags |= CAUSE_CRIT;
            factors[SCAPE_FACTOR_CRIT] = role_stat(attacker, ROLE_CRIT_DAMAGE);
        }
    }
    if (awaits(attacker, WHEN_HITTING) &&
        !consult(world, WHEN_HITTING, *hit, &factors[SCAPE_FACTOR_DEALT]))
        return false;
    if (!can_be_hurt(world, hit->target) || !wound(world, hit, by, factors)) return false;
    scape_time mercy = def_of(world, hit->target)->mercy;
    if (mercy > 0) hit->target->mercy_until = world->now_time + mercy;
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
    FOR_EACH (const modifier_def *, part, weapon->modifiers) {
        each.cause.key = derive(each.cause.key, 0);
        scape_follow_with(world, &(*part)->on_hit, &each);
    }
}

void scape_land(scape_world *world, const blow *what, context *hit)
{
    hit->cause.key = derive(hit->cause.key, hit->target->key);
    if (what->damage) {
        float damage = scape_amount(world, hit->self, what->damage);
        bool landed = what->is_plain ? wound_plainly(world, hit, what->by, damage)
                                     : wound_in_full(world, hit, what->by, damage);
        if (!landed) return;
    }
    scape_follow_with(world, what->on_hit, hit);
    if (what->damage && !what->is_plain) follow_with_weapon(world, hit);
}

#define MAX_CHAIN_JUMPS 64

static bool is_among(const actor *who, actor *const *reached, int32_t count)
{
    for (int32_t index = 0; index < count; index++)
        if (reached[index] == who) return true;
    return false;
}

static actor *next_link(scape_world *world, const chain_args *chain, context from,
                        actor *const *reached, int32_t reached_count)
{
    scape_shape area = circle_at(from.origin, chain->range);
    uint32_t found;
    uint32_t *rows = scape_select(world, &area, foes_of(&from.cause), &from.cause, &found);
    if (!rows) return NULL;
    uint32_t count = 0;
    for (uint32_t index = 0; index < found; index++) {
        from.target = &world->actors[rows[index]];
        if (can_be_hurt(world, from.target) && !is_among(from.target, reached, reached_count) &&
            !scape_failed_condition(world, &chain->only, &from, NULL))
            rows[count++] = rows[index];
    }
    bool has_link = scape_keep_nearest(world, rows, count, from.origin, 1) > 0;
    release_rows(world, rows);
    return has_link ? &world->actors[rows[0]] : NULL;
}

void scape_chain(scape_world *world, const chain_args *chain, const context *about)
{
    actor *reached[MAX_CHAIN_JUMPS + 1] = {about->target};
    float damage = scape_amount(world, about->self, &chain->damage);
    context leap = *about;
    if (about->target) leap.origin = position_of(world, about->target);
    for (int32_t jump = 1; jump <= chain->jumps; jump++) {
        actor *next = reached[jump] = next_link(world, chain, leap, reached, jump);
        if (!next) return;
        scape_event *event = scape_emit_caused(world, SCAPE_EVENT_CHAIN, &leap.cause, next);
        event->def = leap.cause.effect;
        event->point = leap.origin;
        leap.origin = position_of(world, next);
        event->values[0] = leap.origin.x;
        event->values[1] = leap.origin.y;
        scape_hurt_plainly(world, &leap, next, damage);
    }
}

void scape_heal(scape_world *world, actor *who, int32_t health, const cause *why)
{
    health = MIN(health, who->max_health - who->health);
    if (health <= 0 || !is_alive(who)) return;
    who->health += health;
    scape_emit_caused(world, SCAPE_EVENT_HEALED, why, who)->amount = health;
}
