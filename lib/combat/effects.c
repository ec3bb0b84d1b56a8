/* Effects coming and going. */
#include "combat/effects.h"

#include "combat/actions.h"
#include "combat/arms.h"
#include "combat/defence.h"
#include "combat/formulas.h"
#include "combat/ties.h"
#include "combat/timers.h"
#include "combat/variables.h"
#include "combat/watches.h"
#include "state/events.h"
#include "state/music.h"
#include "state/stored.h"

bool scape_wields(const scape_world *world, const actor *who, const char *word, bool sees_swaps)
{
    const player *player = player_of(world, who);
    if (!player)
        return scape_answers_to(
            definition(world, sees_swaps ? enemys_weapon(world, who) : who->weapon), word);
    for (uint32_t slot = 0; slot < SCAPE_WEAPON_SLOTS; slot++)
        if (scape_answers_to(
                definition(world, sees_swaps ? weapon_on(world, who, slot) : player->weapons[slot]),
                word))
            return true;
    return false;
}

bool scape_is_immune(const scape_world *world, const actor *who, const effect_def *effect)
{
    const actor_def *kind = def_of(world, who);
    FOR_EACH (const char *, word, kind->immune_to)
        if (scape_answers_to(&effect->header, *word)) return true;
    return (kind->immunities & IMMUNE_FREEZE) && (effect->forbids & FORBIDS_THINKING);
}

scape_beat scape_beats_in(const scape_world *world, scape_time duration, const cause *why)
{
    if (duration == 0) return 0;
    scape_beat from = beat_of_cause(world, why);
    scape_time starts = why->slip ? time_of_beat(world, from) : world->now_time;
    return MAX(scape_beat_of_stamp(world, starts + duration) - from, 1);
}

static context as_holder(const scape_world *world, actor *who, const effect_def *effect,
                         const cause *why)
{
    context about = scape_context_of(world, who, NULL, why);
    about.aim = mover_of(world, who)->facing;
    about.cause.effect = id_of(effect);
    return about;
}

/* 0 if it has no end. A formula that comes to nothing still ends it. */
static scape_beat own_duration(const scape_world *world, const effect_def *effect,
                               const context *holder)
{
    scape_beat duration =
        span_of(world, &effect->beats, holder) +
        scape_beats_in(world, span_of(world, &effect->ms, holder), &holder->cause);
    return effect->beats.formula || effect->ms.formula ? MAX(duration, 1) : duration;
}

/* `max_beats` limits what adds up, and never what is given at once. */
static void set_time(held_effect *held, const effect_def *effect, scape_beat duration,
                     scape_beat from, scape_beat most, bool is_new)
{
    if (!is_new && (held->until == 0 || effect->again == AGAIN_KEEPS)) return;
    if (duration == 0) {
        held->until = 0;
        return;
    }
    scape_beat left = is_new || effect->again == AGAIN_RESTARTS ? 0 : MAX(held->until - from, 0);
    most = most ? MAX(most, duration) : beats(MOST_BEATS / 4);
    held->until = MAX(from + MIN(left + duration, most), MAX(held->until, 1));
}

static void announce(scape_world *world, uint32_t kind, actor *who, const effect_def *effect,
                     const cause *why)
{
    const held_effect *held = find_effect(world, who, id_of(effect));
    cause about = *why;
    about.key = derive(why->key, effect->header.key);
    scape_event *event = scape_emit_caused(world, kind, &about, who);
    event->def = id_of(effect);
    event->amount = held ? (int32_t)held->stacks : 0;
}

static void raise_for_effect(scape_world *world, occasion when, actor *who,
                             const effect_def *effect, const cause *why)
{
    if (!(effect->occasions >> when & 1)) return;
    context about = as_holder(world, who, effect, why);
    scape_run_triggers(world, when, &about, id_of(effect));
}

/* A late press may give a status just after a beat on which it should already have acted. */
static void make_up_missed_beats(scape_world *world, actor *who, const held_effect *held,
                                 uint8_t depth)
{
    scape_beat last = held->until ? MIN(world->now, held->until) : world->now;
    for (scape_beat beat = next_whole_beat(held->since + 1); beat <= last; beat += SCAPE_BEAT) {
        cause why = {
            .key = derive(who->key, (uint64_t)beat), .slip = beat - world->now, .depth = depth};
        if (can_act(who)) raise_for_effect(world, WHEN_BEAT, who, effect_of(world, held), &why);
    }
}

/* Max health from an effect with no end comes filled, and goes with what filled it. */
static void refresh(scape_world *world, actor *who, bool is_lasting, bool is_gain, const cause *why)
{
    int32_t health = who->health;
    int32_t max_health = who->max_health;
    scape_wind_timers(world, who);
    uint32_t awaited = who->occasions;
    scape_refresh_effects(world, who);
    if (who->occasions & WATCHED_OCCASIONS) scape_begin_watching(world, who, awaited);
    scape_refresh_body_stats(world, who, why);
    int32_t rise = who->max_health - max_health;
    if (!is_lasting || !is_alive(who) || health == 0 || (is_gain ? rise <= 0 : rise >= 0)) return;
    who->health = CLAMP(health + rise, 1, who->max_health);
    who->health_withheld = 0;
}

bool scape_give(scape_world *world, actor *who, gift given, const cause *why)
{
    const effect_def *effect = given.effect;
    if (given.stacks == 0 || scape_is_immune(world, who, effect)) return true;
    scape_beat from = beat_of_cause(world, why);
    held_effect *held = find_effect(world, who, id_of(effect));
    /* One that is given again as it leaves, by its own trigger say, stays as if it were new. */
    bool is_new = !held || held->is_leaving;
    if (!held && who->effect_count == effect_slots(world, who)) return false;
    if (is_new) {
        scape_count_in_census(world, who, -1);
        held = held ? held : append_effect(world, who);
        *held = (held_effect){.def = id_of(effect), .since = from};
        scape_count_in_census(world, who, 1);
    }
    const held_effect before = *held;
    if (given.rarity) held->rarity = id_of(given.rarity);
    context holder = as_holder(world, who, effect, why);
    if (is_new || held->until) held->source = why->source;
    if (is_new || held->source != before.source) scape_register_effect(world, who, held);
    uint32_t most = (uint32_t)whole_of(world, &effect->max_stacks, &holder);
    held->stacks = (uint16_t)MAX(MIN(held->stacks + given.stacks, most), held->stacks);
    if (is_new) scape_start_variables(world, OF_EFFECT, (variable_place){NULL, who, held->def});
    set_time(held, effect, given.duration ? given.duration : own_duration(world, effect, &holder),
             from, span_of(world, &effect->max_beats, &holder), is_new);
    const held_effect after = *held;
    bool has_grown = after.stacks > before.stacks;
    if (!has_grown && after.rarity == before.rarity && after.until == 0 && before.until == 0)
        return true;

    announce(world, SCAPE_EVENT_EFFECT_GAINED, who, effect, why);
    refresh(world, who, after.until == 0 && effect->is_steady, true, why);
    /* A power-up's modifiers take effect once, as it is gained. */
    if (effect->header.table == &scape_powerup_table &&
        (effect->add.count + effect->scale.count > 0 || changes_arms(effect)))
        scape_emit(world, SCAPE_EVENT_EFFECT_TRIGGERED, derive(why->key, effect->header.key), who,
                   NULL)
            ->def = id_of(effect);
    if (effect->kept == KEPT_BY_PROFILE && player_of(world, who) && world->state.ticks > 0)
        scape_note_earnings(world, derive(derive(why->key, who->key), effect->header.key));
    if (has_grown) raise_for_effect(world, WHEN_GAINED, who, effect, why);
    if (is_new) make_up_missed_beats(world, who, &after, why->depth);
    return true;
}

static void remove_held(scape_world *world, actor *who, held_effect *held)
{
    held_effect *last = &effects_of(world, who)[--who->effect_count];
    size_t each = world->game->belongings.values_per_effect;
    double *values = values_of_effect(world, who, held);
    memmove(values, values + each, (size_t)(last - held) * each * sizeof *values);
    memmove(held, held + 1, (size_t)(last - held) * sizeof *held);
}

/* `lost` triggers run first, so that they can read its stacks and variables. */
static void let_go(scape_world *world, actor *who, held_effect *held, const cause *why)
{
    scape_def id = held->def;
    held->is_leaving = true;
    raise_for_effect(world, WHEN_LOST, who, effect_of(world, held), why);
    held = find_effect(world, who, id);
    if (!held || !held->is_leaving) return;
    scape_set_down(world, who, effect_of(world, held)->tie);
    scape_count_in_census(world, who, -1);
    remove_held(world, who, held);
    scape_count_in_census(world, who, 1);
}

bool scape_take_effect(scape_world *world, actor *who, scape_def id, uint32_t stacks,
                       const cause *why)
{
    held_effect *held = find_effect(world, who, id);
    if (!held || held->is_leaving || stacks == 0) return held != NULL;
    const effect_def *effect = effect_of(world, held);
    bool is_lasting = held->until == 0 && effect->is_steady;
    if (held->stacks > stacks)
        held->stacks = (uint16_t)(held->stacks - stacks);
    else
        let_go(world, who, held, why);
    announce(world, SCAPE_EVENT_EFFECT_LOST, who, effect, why);
    refresh(world, who, is_lasting, false, why);
    return true;
}

static held_effect *first_worn_off(const scape_world *world, const actor *who)
{
    FOR_EACH_HELD (held, world, who)
        if (!is_held_at(held, world->now) && !scape_stays_for_a_blow(world, who, held)) return held;
    return NULL;
}

void scape_wear_off_effects(scape_world *world, actor *who, const cause *why)
{
    for (held_effect *held; is_alive(who) && (held = first_worn_off(world, who));) {
        const effect_def *effect = effect_of(world, held);
        if (effect->loses_one_stack && held->stacks > 1) {
            context holder = as_holder(world, who, effect, why);
            scape_beat duration = own_duration(world, effect, &holder);
            held->until = world->now + (duration ? duration : SCAPE_BEAT);
        }
        scape_take_effect(world, who, held->def, effect->loses_one_stack ? 1 : MAX_STACKS, why);
    }
}

void scape_cure_statuses(scape_world *world, actor *who, const cause *why)
{
    for (uint32_t index = who->effect_count; index-- > 0;) {
        const held_effect *held = &effects_of(world, who)[index];
        if (index < who->effect_count && effect_of(world, held)->kept == KEPT_FOR_ROOM)
            scape_take_effect(world, who, held->def, MAX_STACKS, why);
    }
}
