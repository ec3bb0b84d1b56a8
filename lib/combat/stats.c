#include "combat/effects.h"

static inline const stat_value *find_value(const stat_values *values, const stat_def *stat)
{
    FOR_EACH (stat_value, entry, *values)
        if (entry->stat == stat) return entry;
    return NULL;
}

typedef struct modifiers {
    double added, scale;
} modifiers;

/* Keeps the product of any number of factors far from both overflow and subnormals. */
static double bounded(double factor)
{
    return factor > -1e-9 && factor < 1e-9 ? 0 : CLAMP(factor, -1e12, 1e12);
}

static inline void gather(modifiers *all, const stat_values *add, const stat_values *scale,
                          const stat_def *stat, uint32_t stacks)
{
    const stat_value *added = find_value(add, stat);
    const stat_value *scaled = find_value(scale, stat);
    if (added) all->added += (double)added->value * stacks;
    for (uint32_t stack = 0; scaled && stack < stacks; stack++)
        all->scale = bounded(all->scale * scaled->value);
}

static inline const tier_def *tier_of(const scape_world *world, const actor *who)
{
    const actor_def *kind = def_of(world, who);
    const tier_list *tiers = kind->tiers.count ? &kind->tiers : &world->game->tiers;
    if (who->tier == 0 || tiers->count == 0) return NULL;
    return tiers->items[MIN(who->tier, tiers->count) - 1];
}

const tier_def *scape_tier_of(const scape_world *world, const actor *who)
{
    return tier_of(world, who);
}

static inline float base_of(const actor_def *kind, const stat_def *stat)
{
    const stat_value *own = find_value(&kind->stats, stat);
    if (own) return own->value;
    if (stat->role == ROLE_MAX_HEALTH) return kind->health;
    return stat->role == ROLE_SPEED ? kind->speed : stat->base;
}

float scape_stat(const scape_world *world, const actor *who, const stat_def *stat)
{
    float base = base_of(def_of(world, who), stat);
    const tier_def *tier = tier_of(world, who);
    if (who->effect_count == 0 && (!tier || tier->add.count + tier->scale.count == 0))
        return snap_tiny(CLAMP(base, stat->least, stat->most));
    modifiers all = {base, 1};
    if (tier) gather(&all, &tier->add, &tier->scale, stat, 1);
    const held_effect *held = effects_of(world, who);
    for (uint32_t index = 0; index < who->effect_count; index++) {
        const effect_def *effect = definition(world, held[index].def);
        gather(&all, &effect->add, &effect->scale, stat, held[index].stacks);
    }
    return snap_tiny((float)CLAMP(all.added * all.scale, stat->least, stat->most));
}

static float work_out_role(const scape_world *world, const actor *who, stat_role role)
{
    const stat_def *stat = world->game->roles[role];
    if (stat) return MAX(scape_stat(world, who, stat), 0);
    /* A game that leaves a role unfilled does without it. */
    switch (role) {
    case ROLE_MAX_HEALTH: return def_of(world, who)->health;
    case ROLE_SPEED: return def_of(world, who)->speed;
    case ROLE_ATTACK:
    case ROLE_CRIT_CHANCE: return 0;
    default: return 1;
    }
}

void scape_refresh_roles(const scape_world *world, actor *who)
{
    for (int role = ROLE_NONE + 1; role < ROLE_COUNT; role++)
        who->role_stats[role - 1] = work_out_role(world, who, (stat_role)role);
}

float scape_amount(const scape_world *world, const actor *who, const amount *how_much)
{
    if (!who || !how_much->stat) return how_much->base;
    return MAX(how_much->base + scape_stat(world, who, how_much->stat) * how_much->times, 0);
}
