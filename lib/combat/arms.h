/* An actor's weapons and dash, as its effects make them. Nothing here is stored: each answer is
 * worked out when it is needed, and only for an actor that holds such an effect. */
#ifndef SCAPE_COMBAT_ARMS_H
#define SCAPE_COMBAT_ARMS_H

#include "state/world.h"

scape_def scape_swapped_weapon(const scape_world *world, const actor *who, slot_choice slot,
                               scape_def own);

/* In one of a player's SCAPE_WEAPON_SLOTS. */
static inline scape_def weapon_on(const scape_world *world, const actor *who, uint32_t slot)
{
    scape_def own = player_of(world, who)->weapons[slot];
    if (!(who->changed_arms & ARMS_SWAPPED)) return own;
    return scape_swapped_weapon(world, who, (slot_choice)(MELEE_SLOT + slot), own);
}

/* 0 for a player. */
static inline scape_def enemys_weapon(const scape_world *world, const actor *who)
{
    if (!(who->changed_arms & ARMS_SWAPPED) || player_of(world, who)) return who->weapon;
    return scape_swapped_weapon(world, who, ANY_SLOT, who->weapon);
}

/* In the next three, `attack->self` wields the weapon of its cause, and may be NULL. */
weapon_figures scape_live_figures(const scape_world *world, const weapon_def *weapon,
                                  const context *attack);

static inline weapon_figures figures_of(const scape_world *world, const weapon_def *weapon,
                                        const context *attack)
{
    bool is_live =
        weapon->has_live_modifiers || (attack->self && (attack->self->changed_arms & ARMS_WEAPONS));
    return is_live ? scape_live_figures(world, weapon, attack) : weapon->combined;
}

scape_beat scape_recovery_of(const scape_world *world, const ability_def *ability,
                             const context *attack);

typedef enum modifier_moment { AT_THE_HIT, AT_THE_WALL } modifier_moment;

/* Does the `on_hit` or the `on_wall` of the weapon's modifiers, and of those that effects add. */
void scape_follow_with_modifiers(scape_world *world, const context *about, modifier_moment moment);

/* NULL if the player has none. */
const dash_def *scape_dash_of(const scape_world *world, const actor *who);

scape_beat scape_dash_cooldown_of(const scape_world *world, const context *dashing_player);

#endif
