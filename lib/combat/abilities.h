/* Which abilities a player has, when each is ready, and using one. presses.c decides which. */
#ifndef SCAPE_COMBAT_ABILITIES_H
#define SCAPE_COMBAT_ABILITIES_H

#include "state/world.h"

/* Goes over a player's abilities in the order in which a press tries them:
 *     ability_walk walk = abilities_of(world, who);
 *     for (const ability_def *ability; (ability = scape_next_ability(&walk));) ... */
typedef struct ability_walk {
    const scape_world *world;
    const actor *who;
    uint32_t buttons;    /* a bit for each whose abilities are wanted */
    uint32_t lists_left; /* one for each effect, then the player's, then the game's */
    ability_list list;   /* what is left of the present one */
} ability_walk;

static inline ability_walk abilities_on(const scape_world *world, const actor *who,
                                        uint32_t buttons)
{
    uint32_t lists = 2 + (who->changed_arms & ARMS_ABILITIES ? who->effect_count : 0);
    return (ability_walk){world, who, buttons, buttons ? lists : 0, {0}};
}

static inline ability_walk abilities_of(const scape_world *world, const actor *who)
{
    return abilities_on(world, who, UINT32_MAX);
}

/* Those on the buttons that are down, if anything waits for them to be held or released. */
ability_walk scape_abilities_under_way(const scape_world *world, const actor *who);

const ability_def *scape_next_ability(ability_walk *walk);

/* 0 if it wields none. */
scape_def scape_weapon_for(const scape_world *world, const actor *who, const ability_def *ability);

/* What the use of an attempt's ability is about, before it is counted into a combo. */
context scape_context_of_attempt(const scape_world *world, actor *who, const attempt *tried);

bool scape_can_pay(const scape_world *world, const ability_def *ability, const context *about);

/* The SCAPE_WHY_* for which its conditions or its cost rule it out, or SCAPE_WHY_CHOSEN. */
uint32_t scape_what_rules_out(const scape_world *world, actor *who, const attempt *tried);

/* When it may begin, as far as recovery goes. */
scape_beat scape_recovered_for(const scape_world *world, const actor *who,
                               const ability_def *ability);

/* And as far as its cooldown goes too. */
scape_beat scape_ready_beat(const scape_world *world, actor *who, const ability_def *ability);

/* Uses an ability that is ready, unless something now rules it out. */
void scape_use_ability(scape_world *world, actor *who, const attempt *tried);

void scape_refuse_ability(scape_world *world, const actor *who, const attempt *tried, uint32_t why);

/* The share of its speed that a player's abilities leave it. */
float scape_speed_left(const scape_world *world, actor *who);

/* cooldowns.c */

/* NULL if the ability has all its charges. */
const cooldown *scape_find_cooldown(const scape_world *world, const player *player,
                                    const ability_def *ability);
uint32_t scape_most_charges(const scape_world *world, const actor *who, const ability_def *ability);
uint32_t scape_charges_at(const scape_world *world, const actor *who, const ability_def *ability,
                          scape_beat beat);

/* When it has a charge, which may be long past. */
scape_beat scape_charged_beat(const scape_world *world, const actor *who,
                              const ability_def *ability);
void scape_spend_charge(scape_world *world, const ability_def *ability, const context *about);
void scape_recharge(scape_world *world, actor *who, const ability_def *ability);

/* combos.c */

/* The steps in a combo with a weapon, which may be NULL. */
uint32_t scape_combo_length(const scape_world *world, const weapon_def *weapon);

/* The step that the next attack on a track would be. */
uint32_t scape_next_combo_step(const scape_world *world, const player *player, uint32_t track,
                               const weapon_def *weapon);

/* Gives the attack's cause its step. */
void scape_count_into_combo(scape_world *world, actor *who, const attempt *attack, cause *why);

/* Resets the combos that have idled too long, and says when the next will have, or NEVER. */
void scape_reset_idle_combos(scape_world *world, actor *who);
scape_time scape_combos_run_out(const scape_world *world, const player *player);

#endif
