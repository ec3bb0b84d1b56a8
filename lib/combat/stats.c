/* A stat is (base + everything added) x everything scaled, within its limits.
 *
 * Most modifiers are plain numbers, and the stats that the rules read are cached from those. An
 * actor with a conditional modifier or a formula is `live`, and its stats are worked out whenever
 * they are read. Such a formula sees stats with their plain modifiers only, so none can depend on
 * itself. */
#include "combat/effects.h"
#include "combat/formulas.h"
#include "state/events.h"

static inline const quantity *find_modifier(const stat_values *values, const stat_def *stat)
{
    FOR_EACH (stat_value, entry, *values)
        if (entry->stat == stat) return &entry->value;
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

/* The others, such as crit chance and range, are shares already. */
static bool is_counted_in_units(const stat_def *stat)
{
    return stat->role == ROLE_MAX_HEALTH || stat->role == ROLE_SPEED || stat->role == ROLE_ATTACK;
}

/* With no `holder`, these leave formulas out. */
static inline void add_to(const scape_world *world, modifiers *all, const stat_def *stat,
                          const quantity *added, uint32_t stacks, const context *holder)
{
    if (added->is_share && is_counted_in_units(stat))
        all->scale = bounded(all->scale * (1 + added->value * stacks));
    else if (holder || !added->formula)
        all->added += number_of(world, added, holder) * stacks;
}

static inline void scale_by(const scape_world *world, modifiers *all, const quantity *scaled,
                            uint32_t stacks, const context *holder)
{
    if (!holder && scaled->formula) return;
    double factor = number_of(world, scaled, holder);
    while (stacks-- > 0) all->scale = bounded(all->scale * factor);
}

static inline void gather(const scape_world *world, modifiers *all, const stat_values *add,
                          const stat_values *scale, const stat_def *stat, uint32_t stacks,
                          const context *holder)
{
    const quantity *added = find_modifier(add, stat);
    const quantity *scaled = find_modifier(scale, stat);
    if (added) add_to(world, all, stat, added, stacks, holder);
    if (scaled) scale_by(world, all, scaled, stacks, holder);
}

/* The plain modifiers of every stat with a role at once. The others fall to ROLE_NONE. */
static void gather_roles(const scape_world *world, modifiers *by_role, const stat_values *add,
                         const stat_values *scale, uint32_t stacks)
{
    FOR_EACH (stat_value, entry, *add)
        add_to(world, &by_role[entry->stat->role], entry->stat, &entry->value, stacks, NULL);
    FOR_EACH (stat_value, entry, *scale)
        scale_by(world, &by_role[entry->stat->role], &entry->value, stacks, NULL);
}

static inline float value_with(const stat_def *stat, modifiers all)
{
    return snap_tiny((float)CLAMP(all.added * all.scale, stat->least, stat->most));
}

const tier_def *scape_tier_of(const scape_world *world, const actor *who)
{
    const actor_def *kind = def_of(world, who);
    const tier_list *tiers = kind->tiers.count ? &kind->tiers : &world->game->tiers;
    if (who->tier == 0 || tiers->count == 0) return NULL;
    return tiers->items[MIN(who->tier, tiers->count) - 1];
}

static inline double base_of(const scape_world *world, const actor *who, const stat_def *stat,
                             const context *holder)
{
    const actor_def *kind = def_of(world, who);
    const quantity *own = find_modifier(&kind->stats, stat);
    if (own && (holder || !own->formula)) return number_of(world, own, holder);
    if (stat->role == ROLE_MAX_HEALTH) return kind->health;
    return stat->role == ROLE_SPEED ? kind->speed : stat->base;
}

/* What is at hand, as the holder of the modifiers sees it. */
static context as_holder(const scape_world *world, const actor *who, const context *about)
{
    context holder = about ? *about : (context){0};
    if (!about) holder.cause.key = key_of_now(world, who->key);
    if (holder.self != who) holder.target = holder.target == who ? holder.self : NULL;
    holder.self = &world->actors[row_of(world, who)];
    holder.origin = position_of(world, who);
    holder.is_detached = false;
    holder.sees_plain_stats = true;
    return holder;
}

/* `holder` becomes the context of the effect's formulas. With none, only plain modifiers apply. */
static inline bool applies(const scape_world *world, const held_effect *held, context *holder)
{
    const trigger *first = &effect_of(world, held)->first;
    if (holder) holder->cause.effect = held->def;
    if (first->when != WHEN_NEVER || condition_count(&first->checks) == 0) return true;
    return holder && !failed_condition(world, &first->checks, holder);
}

bool scape_is_in_force(const scape_world *world, const actor *who, const held_effect *held,
                       const context *about)
{
    if (!effect_of(world, held)->is_live) return true;
    context holder = as_holder(world, who, about);
    return applies(world, held, &holder);
}

static inline float work_out(const scape_world *world, const actor *who, const stat_def *stat,
                             context *holder)
{
    modifiers all = {base_of(world, who, stat, holder), 1};
    const tier_def *tier = scape_tier_of(world, who);
    if (tier) gather(world, &all, &tier->add, &tier->scale, stat, 1, holder);
    FOR_EACH_HELD (held, world, who) {
        const effect_def *effect = effect_of(world, held);
        bool is_about_it = find_modifier(&effect->add, stat) || find_modifier(&effect->scale, stat);
        if (is_about_it && applies(world, held, holder))
            gather(world, &all, &effect->add, &effect->scale, stat, held->stacks, holder);
    }
    return value_with(stat, all);
}

float scape_stat(const scape_world *world, const actor *who, const stat_def *stat,
                 const context *about)
{
    if (!who->is_live || (about && about->sees_plain_stats)) {
        return is_cached(stat) ? cached_stat(who, stat) : work_out(world, who, stat, NULL);
    }
    context holder = as_holder(world, who, about);
    return work_out(world, who, stat, &holder);
}

float scape_live_role(const scape_world *world, const actor *who, stat_role role,
                      const context *about)
{
    const stat_def *stat = world->game->roles[role];
    float value = stat ? scape_stat(world, who, stat, about) : who->plain_roles[role - 1];
    return MAX(value, 0);
}

/* A game that leaves a role unfilled does without it. */
static float unfilled_role(const scape_world *world, const actor *who, stat_role role)
{
    switch (role) {
    case ROLE_MAX_HEALTH: return def_of(world, who)->health;
    case ROLE_SPEED: return def_of(world, who)->speed;
    case ROLE_ATTACK:
    case ROLE_CRIT_CHANCE: return 0;
    default: return 1;
    }
}

static uint8_t arms_changed_by(const effect_def *effect)
{
    uint8_t changed = effect->abilities.count > 0 ? ARMS_ABILITIES : 0;
    if (changes_the_dash(effect)) changed |= ARMS_DASH;
    FOR_EACH (weapon_change, change, effect->weapons)
        changed |= change->swap ? ARMS_WEAPONS | ARMS_SWAPPED : ARMS_WEAPONS;
    return changed;
}

void scape_refresh_effects(const scape_world *world, actor *who)
{
    const tier_def *tier = scape_tier_of(world, who);
    bool was_live = who->is_live;
    who->occasions = 0;
    who->changed_arms = 0;
    who->is_live = world->game->belongings.has_live_stats &&
                   (has_formula(&def_of(world, who)->stats) ||
                    (tier && (has_formula(&tier->add) || has_formula(&tier->scale))));
    const stat_def *const *stats = world->game->roles;
    modifiers by_role[ROLE_COUNT];
    for (int role = ROLE_NONE; role < ROLE_COUNT; role++) {
        bool is_filled = role != ROLE_NONE && stats[role];
        by_role[role] = (modifiers){is_filled ? base_of(world, who, stats[role], NULL) : 0, 1};
    }
    if (tier) gather_roles(world, by_role, &tier->add, &tier->scale, 1);
    FOR_EACH_HELD (held, world, who) {
        const effect_def *effect = effect_of(world, held);
        who->occasions |= effect->occasions;
        who->is_live |= effect->is_live;
        who->changed_arms |= arms_changed_by(effect);
        if (applies(world, held, NULL))
            gather_roles(world, by_role, &effect->add, &effect->scale, held->stacks);
    }
    if (who->is_live && !was_live) scape_register_live(world, who);
    scape_register_restless(world, who);
    for (int role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
        float value = stats[role] ? value_with(stats[role], by_role[role])
                                  : unfilled_role(world, who, (stat_role)role);
        who->plain_roles[role - 1] = MAX(value, 0);
    }
}

void scape_trace_modifiers(scape_world *world, const actor *who, stat_role role, int32_t factor,
                           const context *hit)
{
    const stat_def *stat = world->game->roles[role];
    if (!who || !stat) return;
    context holder = as_holder(world, who, hit);
    FOR_EACH_HELD (held, world, who) {
        const effect_def *effect = effect_of(world, held);
        modifiers own = {0, 1};
        if (applies(world, held, &holder))
            gather(world, &own, &effect->add, &effect->scale, stat, held->stacks, &holder);
        if (own.added == 0 && own.scale == 1) continue;
        uint64_t key = derive(derive(hit->cause.key, held->def), role);
        scape_event *event = scape_emit(world, SCAPE_EVENT_TRACE_MODIFIER, key, who, NULL);
        event->def = held->def;
        event->detail = id_of(stat);
        event->amount = factor;
        event->when = trace_number_of(hit);
        event->values[0] = (float)own.added;
        event->values[1] = (float)own.scale;
    }
}

static float total_of(const scape_world *world, const amount *how_much, float base,
                      const context *about, const actor *whom)
{
    if (how_much->base.is_share) base *= whom ? (float)whom->max_health : 0;
    if (!about->self || !how_much->stat) return base;
    base += scape_stat(world, about->self, how_much->stat, about) * how_much->times;
    return MAX(base, 0);
}

float scape_amount(const scape_world *world, const amount *how_much, const context *about,
                   const actor *whom)
{
    return total_of(world, how_much, real_of(world, &how_much->base, about), about, whom);
}

static bool is_settled_early(const amount *how_much)
{
    return how_much->base.formula && !reads_target(how_much->base.formula);
}

float scape_settle_amount(const scape_world *world, const amount *how_much, const context *about)
{
    return is_settled_early(how_much) ? real_of(world, &how_much->base, about) : 0;
}

float scape_settled_amount(const scape_world *world, const amount *how_much, float settled,
                           const context *about)
{
    if (reads_target(how_much->base.formula))
        return scape_amount(world, how_much, about, about->target);
    float base = how_much->base.formula ? settled : (float)how_much->base.value;
    return total_of(world, how_much, base, about, about->target);
}
