#include "combat/arms.h"

#include "combat/actions.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "state/pools.h"

#define MOST_COOLDOWN (10000 * SCAPE_BEAT)

static bool is_about(const weapon_change *change, slot_choice slot, const def *weapon)
{
    if (change->slot != ANY_SLOT && change->slot != (int32_t)slot) return false;
    FOR_EACH (const char *, word, change->only)
        if (scape_answers_to(weapon, *word)) return true;
    return change->only.count == 0;
}

static bool is_about_attack(const scape_world *world, const weapon_change *change, const cause *why)
{
    slot_choice slot = why->flags & CAUSE_MELEE    ? MELEE_SLOT
                       : why->flags & CAUSE_RANGED ? RANGED_SLOT
                                                   : ANY_SLOT;
    return is_about(change, slot, definition(world, why->weapon));
}

/* Each swap sees what the earlier ones left, so that a chain of them can evolve a weapon. */
scape_def scape_swapped_weapon(const scape_world *world, const actor *who, slot_choice slot,
                               scape_def own)
{
    FOR_EACH_HELD (held, world, who)
        FOR_EACH (weapon_change, change, effect_of(world, held)->weapons)
            if (change->swap && is_about(change, slot, definition(world, own)) &&
                (player_of(world, who) || change->swap->projectile) &&
                scape_is_in_force(world, who, held, NULL))
                own = id_of(change->swap);
    return own;
}

static bool changes_attack(const scape_world *world, const held_effect *held, const context *attack)
{
    return effect_of(world, held)->weapons.count > 0 && is_held_for(world, held, &attack->cause) &&
           scape_is_in_force(world, attack->self, held, attack);
}

static context within_effect(const context *about, scape_def effect)
{
    context own = *about;
    own.cause.effect = effect;
    return own;
}

static void add_modifiers(const scape_world *world, weapon_figures *all,
                          const modifier_list *modifiers, uint32_t times, const context *about)
{
    FOR_EACH (const modifier_def *, each, *modifiers) {
        const modifier_def *modifier = *each;
        weapon_figures part = {real_of(world, &modifier->damage, about),
                               real_of(world, &modifier->speed, about),
                               real_of(world, &modifier->range, about),
                               real_of(world, &modifier->size, about),
                               real_of(world, &modifier->homing, about),
                               whole_of(world, &modifier->extra_shots, about),
                               whole_of(world, &modifier->pierce, about),
                               whole_of(world, &modifier->bounces, about)};
        scape_combine_figures(all, part, times);
    }
}

weapon_figures scape_live_figures(const scape_world *world, const weapon_def *weapon,
                                  const context *attack)
{
    weapon_figures all = UNMODIFIED;
    add_modifiers(world, &all, &weapon->modifiers, 1, attack);
    if (!attack->self) return all;
    FOR_EACH_HELD (held, world, attack->self) {
        if (!changes_attack(world, held, attack)) continue;
        context own = within_effect(attack, held->def);
        FOR_EACH (weapon_change, change, effect_of(world, held)->weapons)
            if (is_about_attack(world, change, &attack->cause))
                add_modifiers(world, &all, &change->modifiers, held->stacks, &own);
    }
    return all;
}

static double scaled_by_stack(const scape_world *world, double span, const quantity *factor,
                              const held_effect *held, const context *about)
{
    context own = within_effect(about, held->def);
    double each = number_of(world, factor, &own);
    for (uint32_t stack = 0; stack < held->stacks; stack++) span = plain_number(span * each);
    return span;
}

scape_beat scape_recovery_of(const scape_world *world, const ability_def *ability,
                             const context *attack)
{
    const weapon_def *weapon = definition(world, attack->cause.weapon);
    scape_beat own = span_of(
        world, weapon && ability->takes_weapons_recovery ? &weapon->recovery : &ability->recovery,
        attack);
    if (!weapon || !(attack->self->changed_arms & ARMS_WEAPONS)) return own;
    double factor = 1;
    FOR_EACH_HELD (held, world, attack->self) {
        if (!changes_attack(world, held, attack)) continue;
        FOR_EACH (weapon_change, change, effect_of(world, held)->weapons)
            if (is_about_attack(world, change, &attack->cause))
                factor = scaled_by_stack(world, factor, &change->recovery, held, attack);
    }
    return (scape_beat)CLAMP((double)own * factor + 0.5, LEAST_RECOVERY * (double)SCAPE_BEAT,
                             MOST_RECOVERY * (double)SCAPE_BEAT);
}

static const action_list *actions_at(const modifier_def *modifier, modifier_moment moment)
{
    return moment == AT_THE_HIT ? &modifier->on_hit : &modifier->on_wall;
}

static void follow_with_effect(scape_world *world, const effect_def *effect, const context *hit,
                               modifier_moment moment)
{
    context each = within_effect(hit, id_of(effect));
    FOR_EACH (weapon_change, change, effect->weapons) {
        if (!is_about_attack(world, change, &hit->cause)) continue;
        FOR_EACH (const modifier_def *, modifier, change->modifiers) {
            each.cause.key = derive(each.cause.key, effect->header.key);
            scape_follow_with(world, actions_at(*modifier, moment), &each);
        }
    }
}

static void follow_with_added(scape_world *world, const context *hit, modifier_moment moment)
{
    /* They are listed first, since any of them may give or take effects. */
    scape_def *effects = scape_borrow_in_chain(world, hit->self->effect_count, &hit->cause);
    if (!effects) return;
    uint32_t count = 0;
    FOR_EACH_HELD (held, world, hit->self)
        if (changes_attack(world, held, hit)) effects[count++] = held->def;
    keep_rows(world, effects, count);
    for (uint32_t index = 0; index < count; index++)
        follow_with_effect(world, definition(world, effects[index]), hit, moment);
    release_rows(world, effects);
}

void scape_follow_with_modifiers(scape_world *world, const context *about, modifier_moment moment)
{
    const weapon_def *weapon = definition(world, about->cause.weapon);
    context each = *about;
    FOR_EACH (const modifier_def *, part, weapon->modifiers) {
        each.cause.key = derive(each.cause.key, 0);
        scape_follow_with(world, actions_at(*part, moment), &each);
    }
    if (about->self && (about->self->changed_arms & ARMS_WEAPONS))
        follow_with_added(world, &each, moment);
}

const dash_def *scape_dash_of(const scape_world *world, const actor *who)
{
    const dash_def *dash = def_of(world, who)->dash;
    if (!(who->changed_arms & ARMS_DASH)) return dash;
    FOR_EACH_HELD (held, world, who)
        if (effect_of(world, held)->dash && scape_is_in_force(world, who, held, NULL))
            dash = effect_of(world, held)->dash;
    return dash;
}

scape_beat scape_dash_cooldown_of(const scape_world *world, const context *dashing_player)
{
    const actor *who = dashing_player->self;
    scape_beat own = span_of(world, &def_of(world, who)->dash_cooldown, dashing_player);
    if (!(who->changed_arms & ARMS_DASH)) return own;
    double factor = 1;
    FOR_EACH_HELD (held, world, who) {
        const effect_def *effect = effect_of(world, held);
        if (changes_the_dash(effect) && scape_is_in_force(world, who, held, NULL))
            factor = scaled_by_stack(world, factor, &effect->dash_cooldown, held, dashing_player);
    }
    return (scape_beat)MIN((double)own * factor + 0.5, (double)MOST_COOLDOWN);
}
