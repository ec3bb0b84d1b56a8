/* Abilities' charges. Only when the last will be back is stored, and the count follows from that.
 */
#include "combat/abilities.h"
#include "combat/actions.h"
#include "combat/formulas.h"
#include "state/events.h"

static uint32_t slot_of(const player *player, const ability_def *ability)
{
    uint32_t slot = 0;
    while (slot < MAX_COOLDOWNS && player->cooldowns[slot].ability != id_of(ability)) slot++;
    return slot;
}

const cooldown *scape_find_cooldown(const scape_world *world, const player *player,
                                    const ability_def *ability)
{
    uint32_t slot = is_given(&ability->cooldown) ? slot_of(player, ability) : MAX_COOLDOWNS;
    return slot < MAX_COOLDOWNS && player->cooldowns[slot].full > world->now
               ? &player->cooldowns[slot]
               : NULL;
}

uint32_t scape_most_charges(const scape_world *world, const actor *who, const ability_def *ability)
{
    if (!ability->charges.formula) return (uint32_t)ability->charges.value;
    context about = {.self = &world->actors[row_of(world, who)], .is_within_a_reading = true};
    return (uint32_t)whole_of(world, &ability->charges, &about);
}

uint32_t scape_charges_at(const scape_world *world, const actor *who, const ability_def *ability,
                          scape_beat beat)
{
    const cooldown *cooling = scape_find_cooldown(world, player_of(world, who), ability);
    uint32_t most = scape_most_charges(world, who, ability);
    if (!cooling) return most;
    int64_t missing = ceil_div(cooling->full - beat, MAX(cooling->period, 1));
    return most - (uint32_t)CLAMP(missing, 0, (int64_t)most);
}

scape_beat scape_charged_beat(const scape_world *world, const actor *who,
                              const ability_def *ability)
{
    const player *player = player_of(world, who);
    uint32_t slot = is_given(&ability->cooldown) ? slot_of(player, ability) : MAX_COOLDOWNS;
    if (slot == MAX_COOLDOWNS) return 0;
    const cooldown *cooling = &player->cooldowns[slot];
    return cooling->full - (scape_most_charges(world, who, ability) - 1) * cooling->period;
}

static cooldown *oldest_cooldown(player *player)
{
    cooldown *oldest = player->cooldowns;
    for (cooldown *each = oldest; each < player->cooldowns + MAX_COOLDOWNS; each++)
        if (each->full < oldest->full) oldest = each;
    return oldest;
}

void scape_spend_charge(scape_world *world, const ability_def *ability, const context *about)
{
    scape_beat period = span_of(world, &ability->cooldown, about);
    if (period == 0) return;
    player *player = player_of(world, about->self);
    scape_beat from = beat_of_cause(world, &about->cause);
    uint32_t slot = slot_of(player, ability);
    cooldown *cooling = slot < MAX_COOLDOWNS ? &player->cooldowns[slot] : oldest_cooldown(player);
    if (slot == MAX_COOLDOWNS && cooling->full > world->now)
        scape_report_limit(world, SCAPE_LIMIT_COOLDOWNS, &about->cause);
    if (slot < MAX_COOLDOWNS && cooling->full > from) {
        /* Those on their way keep their share of progress, should the period have changed. */
        double missing = (double)(cooling->full - from) / (double)MAX(cooling->period, 1);
        from = period == cooling->period ? cooling->full
                                         : from + (scape_beat)(MIN(missing, 999) * (double)period);
    }
    *cooling = (cooldown){from + period, period, id_of(ability), 0};
}

void scape_recharge(scape_world *world, actor *who, const ability_def *ability)
{
    player *player = player_of(world, who);
    if (!player || !scape_find_cooldown(world, player, ability)) return;
    cooldown *cooling = &player->cooldowns[slot_of(player, ability)];
    cooling->full = MAX(cooling->full - cooling->period, world->now);
    scape_book_now(world, DUE_PRESSES, row_of(world, who));
}
