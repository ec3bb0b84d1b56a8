/* Giving and taking effects, the stats that follow from them, and their triggers. */
#ifndef SCAPE_COMBAT_EFFECTS_H
#define SCAPE_COMBAT_EFFECTS_H

#include "state/registry.h"

static inline bool is_held_at(const held_effect *held, scape_beat beat)
{
    return held->until == 0 || beat < held->until;
}

/* An early press does not find a status that one exactly on its beat would have found gone. */
static inline bool is_held_for(const scape_world *world, const held_effect *held, const cause *why)
{
    return why->slip <= 0 || is_held_at(held, beat_of_cause(world, why));
}

typedef struct gift {
    const effect_def *effect;
    uint32_t stacks;
    scape_beat duration;      /* 0 for the effect's own */
    const rarity_def *rarity; /* with NULL, an effect that is held keeps its own */
} gift;

/* For the effect's own time. */
static inline gift one_stack_of(const effect_def *effect)
{
    return (gift){.effect = effect, .stacks = 1};
}

bool scape_is_immune(const scape_world *world, const actor *who, const effect_def *effect);

/* False if the actor can hold no more effects. One that is immune is simply passed over. */
bool scape_give(scape_world *world, actor *who, gift given, const cause *why);

/* What a held effect's own formulas are about, at any time. */
static inline context context_of_holder(const scape_world *world, actor *who,
                                        const held_effect *held)
{
    return (context){.cause = {.key = who->key, .effect = held->def},
                     .self = who,
                     .origin = position_of(world, who)};
}

/* The beats that so long takes from a cause on, by the music as it is booked. */
scape_beat scape_beats_in(const scape_world *world, scape_time duration, const cause *why);

/* False if it was not held. */
bool scape_take_effect(scape_world *world, actor *who, scape_def effect, uint32_t stacks,
                       const cause *why);

/* Ends those whose time is up, or takes a stack of them. */
void scape_wear_off_effects(scape_world *world, actor *who, const cause *why);

/* Takes those that are kept only for the room. */
void scape_cure_statuses(scape_world *world, actor *who, const cause *why);

/* Whether a weapon that it carries has that name or tag. */
bool scape_wields(const scape_world *world, const actor *who, const char *word, bool sees_swaps);

/* stats.c. An enemy's row in the table of tiers; NULL for a player, or with no table. */
const tier_def *scape_tier_of(const scape_world *world, const actor *who);

/* `about` is what is at hand, for modifiers that have conditions or formulas. It may be NULL. */
float scape_stat(const scape_world *world, const actor *who, const stat_def *stat,
                 const context *about);

/* Of a stat that `is_cached`, with its plain modifiers. */
static inline float cached_stat(const actor *who, const stat_def *stat)
{
    return who->plain_roles[stat->role - 1];
}

float scape_live_role(const scape_world *world, const actor *who, stat_role role,
                      const context *about);

static inline float role_stat(const scape_world *world, const actor *who, stat_role role,
                              const context *about)
{
    return who->is_live ? scape_live_role(world, who, role, about) : who->plain_roles[role - 1];
}

/* Whether an effect's modifiers apply, by the conditions beside them. */
bool scape_is_in_force(const scape_world *world, const actor *who, const held_effect *held,
                       const context *about);

/* For the trace: each effect that changes the stat with this role, and so a factor of the hit. */
void scape_trace_modifiers(scape_world *world, const actor *who, stat_role role, int32_t factor,
                           const context *hit);

/* What ties a hit's trace together, since other hits can come and go while it is pending. */
static inline uint32_t trace_number_of(const context *hit)
{
    return (uint32_t)derive(hit->cause.key, hit->target->key);
}

/* Of `about->self`, which may be NULL. A percentage is of the max health of `whom`. */
float scape_amount(const scape_world *world, const amount *how_much, const context *about,
                   const actor *whom);

/* The same, with the formula's value from when a hazard or a projectile was made. */
float scape_settled_amount(const scape_world *world, const amount *how_much, float settled,
                           const context *about);
float scape_settle_amount(const scape_world *world, const amount *how_much, const context *about);

/* Works out what is cached from the list of an actor's effects. */
void scape_refresh_effects(const scape_world *world, actor *who);

/* holders.c. Brings its speed, its max health and what it is forbidden into line with them. */
void scape_refresh_body_stats(scape_world *world, actor *who, const cause *why);

/* When the last effect that forbids it to move wears off, or NEVER. */
scape_beat scape_rooted_until(const scape_world *world, const actor *who);

/* Does so for each actor whose modifiers may change at any time. */
void scape_refresh_live_actors(scape_world *world);

/* triggers.c. A shot, hit or death that triggers may still alter. */
typedef struct pending {
    double *factor;     /* of a hit or a healing, which `scale` multiplies */
    const context *hit; /* as its attacker sees it; NULL for a healing */
    int32_t extra_shots;
    bool is_cancelled;
} pending;

/* Runs `about->self`'s triggers for an occasion, in the order its effects were gained. With `only`,
 * just that effect's. */
void scape_run_triggers(scape_world *world, occasion when, const context *about, scape_def only);

static inline bool awaits(const actor *who, occasion when)
{
    return who && (who->occasions & (UINT32_C(1) << when));
}

/* The same for an actor, with a target that may be NULL. */
void scape_raise(scape_world *world, occasion when, actor *who, actor *target, const cause *why);

/* The same for every living actor, with no target. */
void scape_raise_for_all(scape_world *world, occasion when, uint64_t key);

/* Tells the host, and `to`'s triggers or with NULL everyone's. `sent->by` is the signal. */
void scape_send_signal(scape_world *world, const particulars *sent, const context *from, actor *to);

#endif
