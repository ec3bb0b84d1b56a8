#include "combat/abilities.h"

#include "combat/actions.h"
#include "combat/arms.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "combat/moves.h"
#include "combat/shots.h"
#include "combat/variables.h"
#include "state/events.h"

static ability_list list_at(const ability_walk *walk)
{
    const scape_world *world = walk->world;
    if (walk->lists_left == 0) return world->game->abilities;
    if (walk->lists_left == 1) return def_of(world, walk->who)->abilities;
    const held_effect *held = &effects_of(world, walk->who)[walk->lists_left - 2];
    ability_list given = effect_of(world, held)->abilities;
    return given.count && scape_is_in_force(world, walk->who, held, NULL) ? given
                                                                          : (ability_list){0};
}

/* One that only wields an empty slot, or a dash that is not there, leaves its button to others. */
static bool has_means(const scape_world *world, const actor *who, const ability_def *ability)
{
    if (ability->move) return true;
    if (ability->actions.count == 1 && (ability->may & MAY_DODGE)) return scape_dash_of(world, who);
    return ability->actions.count > 0 || !ability->slot || scape_weapon_for(world, who, ability);
}

const ability_def *scape_next_ability(ability_walk *walk)
{
    for (;;) {
        while (walk->list.count == 0) {
            if (walk->lists_left == 0) return NULL;
            walk->lists_left--;
            walk->list = list_at(walk);
        }
        walk->list.count--;
        const ability_def *ability = *walk->list.items++;
        if (walk->buttons >> ability->button->number & 1 &&
            has_means(walk->world, walk->who, ability))
            return ability;
    }
}

ability_walk scape_abilities_under_way(const scape_world *world, const actor *who)
{
    const button_state *buttons = player_of(world, who)->buttons;
    uint32_t awaited = world->game->controls.held_buttons;
    uint32_t down = 0;
    for (uint32_t number = 0; awaited >> number; number++)
        down |= buttons[number].is_down << number;
    return abilities_on(world, who, down & awaited);
}

scape_def scape_weapon_for(const scape_world *world, const actor *who, const ability_def *ability)
{
    if (ability->slot) return weapon_on(world, who, (uint32_t)(ability->slot - MELEE_SLOT));
    if (!ability->weapon || !(who->changed_arms & ARMS_SWAPPED)) return id_of(ability->weapon);
    return scape_swapped_weapon(world, who, ANY_SLOT, id_of(ability->weapon));
}

context scape_context_of_attempt(const scape_world *world, actor *who, const attempt *tried)
{
    static const uint8_t slot_flags[] = {[MELEE_SLOT] = CAUSE_MELEE, [RANGED_SLOT] = CAUSE_RANGED};
    const ability_def *ability = definition(world, tried->ability);
    cause why = scape_cause_of(world, who, tried->key);
    why.slip = CLAMP(tried->event - world->now, -MOST_SLIP, MOST_SLIP);
    why.ability = tried->ability;
    why.held = tried->held;
    why.weapon = scape_weapon_for(world, who, ability);
    why.grade = tried->grade;
    why.flags |= slot_flags[ability->slot];
    if (ability->is_judged) why.flags |= tried->is_on_beat ? CAUSE_ON_BEAT : CAUSE_OFF_BEAT;
    if (ability->is_attack)
        why.step = (uint8_t)scape_next_combo_step(world, player_of(world, who), ability->track,
                                                  definition(world, why.weapon));
    context about = scape_context_of(world, who, NULL, &why);
    about.has_no_other = true;
    return about;
}

bool scape_can_pay(const scape_world *world, const ability_def *ability, const context *about)
{
    FOR_EACH (assignment, cost, ability->costs)
        if (!scape_can_spend(world, (variable_place){cost->variable, about->self, 0},
                             number_of(world, &cost->value, about)))
            return false;
    return true;
}

uint32_t scape_what_rules_out(const scape_world *world, actor *who, const attempt *tried)
{
    const ability_def *ability = definition(world, tried->ability);
    if (condition_count(&ability->checks) + ability->costs.count == 0) return SCAPE_WHY_CHOSEN;
    context about = scape_context_of_attempt(world, who, tried);
    if (failed_condition(world, &ability->checks, &about)) return SCAPE_WHY_CONDITION;
    return scape_can_pay(world, ability, &about) ? SCAPE_WHY_CHOSEN : SCAPE_WHY_COST;
}

static bool cuts_short(const scape_world *world, const player *player, const ability_def *ability)
{
    return player->recovering && scape_cancels(ability, definition(world, player->recovering));
}

scape_beat scape_recovered_for(const scape_world *world, const actor *who,
                               const ability_def *ability)
{
    const player *player = player_of(world, who);
    return ability->anytime || cuts_short(world, player, ability) ? 0 : player->attack_ready;
}

scape_beat scape_ready_beat(const scape_world *world, actor *who, const ability_def *ability)
{
    scape_beat recovered = scape_recovered_for(world, who, ability);
    scape_beat charged = scape_charged_beat(world, who, ability);
    return MAX(recovered, charged);
}

static void tell(scape_world *world, uint32_t kind, const actor *who, const attempt *tried,
                 uint32_t detail)
{
    scape_event *event = scape_emit(world, kind, tried->key, who, NULL);
    event->flags = tried->is_on_beat ? SCAPE_EVENT_ON_BEAT : 0;
    event->def = tried->ability;
    event->detail = detail;
    event->amount = tried->grade;
    event->when = tried->error;
}

void scape_refuse_ability(scape_world *world, const actor *who, const attempt *tried, uint32_t why)
{
    tell(world, SCAPE_EVENT_ABILITY_REFUSED, who, tried, why);
}

static void start_recovery(scape_world *world, const ability_def *ability, const context *about)
{
    player *player = player_of(world, about->self);
    if (player->attack_ready > world->now && cuts_short(world, player, ability))
        scape_interrupt(world, about->self);
    scape_beat recovery = scape_recovery_of(world, ability, about);
    scape_beat ends = recovery > 0 ? beat_of_cause(world, &about->cause) + recovery : 0;
    if (ability->anytime && ends <= player->attack_ready) return;
    player->attack_ready = ends;
    player->recovering = id_of(ability);
}

static void pay(scape_world *world, const ability_def *ability, const context *about)
{
    start_recovery(world, ability, about);
    scape_spend_charge(world, ability, about);
    FOR_EACH (assignment, cost, ability->costs) {
        double left = *find_value(world, cost->variable, about->self, 0) -
                      number_of(world, &cost->value, about);
        scape_set_variable(world, (variable_place){cost->variable, about->self, 0}, left,
                           &about->cause);
    }
}

static void do_beside(scape_world *world, const action_list *actions, const context *about,
                      uint32_t salt)
{
    context own = *about;
    own.cause.key = derive(about->cause.key, UINT64_C(1) << 32 | salt);
    scape_do_all(world, actions, &own);
}

static void perform(scape_world *world, const ability_def *ability, const context *about)
{
    static const fire_args its_own = {0};
    const weapon_def *weapon = definition(world, about->cause.weapon);
    if (ability->move)
        scape_start_move(world, ability->move, about, false);
    else if (weapon && weapon->combo.count > 0)
        scape_start_move(world, combo_move(weapon, MAX(about->cause.step, 1)), about, false);
    else if (weapon)
        scape_fire(world, &its_own, about);
    do_beside(world, &ability->actions, about, 0);
}

static void act(scape_world *world, actor *who, const attempt *tried, context *about)
{
    const ability_def *ability = definition(world, tried->ability);
    if (ability->is_attack) scape_count_into_combo(world, who, tried, &about->cause);
    tell(world, SCAPE_EVENT_ABILITY, who, tried, tried->button);
    if (ability->is_attack) {
        scape_event *event = scape_emit(world, SCAPE_EVENT_ATTACK, tried->key, who, NULL);
        event->flags = about->cause.flags & CAUSE_EVENT_FLAGS;
        event->def = about->cause.weapon;
        event->detail = about->cause.step;
    }
    pay(world, ability, about);
    if (!is_alive(who)) return;
    perform(world, ability, about);
    if (ability->is_attack) scape_run_triggers(world, WHEN_ATTACK, about, 0);
    if (!(ability->may & MAY_INTERACT)) scape_run_triggers(world, WHEN_ABILITY, about, 0);
}

static bool is_pinned(const scape_world *world, const actor *who)
{
    return world->now < who->stunned_until || (who->forbidden & FORBIDS_MOVING);
}

void scape_use_ability(scape_world *world, actor *who, const attempt *tried)
{
    const ability_def *ability = definition(world, tried->ability);
    uint32_t why = scape_what_rules_out(world, who, tried);
    if (!why && (ability->may & MAY_DISPLACE) && is_pinned(world, who)) why = SCAPE_WHY_STUNNED;
    if (why) {
        scape_refuse_ability(world, who, tried, why);
        return;
    }
    /* Recovery is not cut short: what had to wait counts from when it could begin. */
    attempt begun = *tried;
    scape_beat ready = scape_ready_beat(world, who, ability);
    begun.event = MAX(tried->event, ready);
    context about = scape_context_of_attempt(world, who, &begun);
    bool has_missed = about.cause.flags & CAUSE_OFF_BEAT;
    if (!has_missed || ability->off_beat == MISS_ACTS) {
        act(world, who, &begun, &about);
    } else {
        scape_refuse_ability(world, who, tried, SCAPE_WHY_OFF_BEAT);
        if (ability->off_beat == MISS_WASTED) pay(world, ability, &about);
    }
    if (has_missed) do_beside(world, &ability->on_miss, &about, 1);
}

static float speed_with(const scape_world *world, actor *who, const ability_def *ability)
{
    if (!ability->speed.formula) return (float)ability->speed.value;
    context about = scape_context_of(world, who, NULL, &(cause){.key = who->key});
    return real_of(world, &ability->speed, &about);
}

float scape_speed_left(const scape_world *world, actor *who)
{
    const player *player = player_of(world, who);
    if (player->recovering && world->now < player->attack_ready)
        return speed_with(world, who, definition(world, player->recovering));
    ability_walk walk = scape_abilities_under_way(world, who);
    for (const ability_def *ability; (ability = scape_next_ability(&walk));) {
        if (ability->input == SCAPE_INPUT_PRESS) continue;
        float share = speed_with(world, who, ability);
        if (share != 1) return share;
    }
    return 1;
}
