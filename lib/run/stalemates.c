#include "run/stalemates.h"

#include "combat/effects.h"
#include "run/props.h"

#define DEEPEST 4 /* dialogues and signals that lead to one another */

static bool is_unconditional(const guard *checks)
{
    return checks->all.count + checks->none.count == 0;
}

static bool is_sure_to_save(const action *rescue)
{
    if (!is_unconditional(&rescue->checks) || !(rescue->extent.may & MAY_SAVE)) return false;
    if (rescue->extent.choices)
        FOR_EACH (action, choice, *rescue->extent.choices)
            if (!is_sure_to_save(choice)) return false;
    return true;
}

static bool always_saves_holder(const effect_def *effect)
{
    bool saves = false;
    for (uint32_t index = 0; index < trigger_count(effect); index++) {
        const trigger *reaction = trigger_at(effect, index);
        if (scape_what_may_be_done(&reaction->actions) & MAY_END_EFFECT) return false;
        if (reaction->when != WHEN_DYING || !is_unconditional(&reaction->checks)) continue;
        FOR_EACH (action, action, reaction->actions) saves |= is_sure_to_save(action);
    }
    return saves && !effect->is_revocable;
}

bool scape_is_always_saved(const scape_world *world, const actor *who)
{
    for (uint32_t index = 0; index < who->effect_count; index++) {
        const held_effect *held = &effects_of(world, who)[index];
        if (held->until == 0 && always_saves_holder(definition(world, held->def))) return true;
    }
    return false;
}

typedef struct rousing {
    const scape_world *world;
    uint32_t wanted; /* MAY_* */
} rousing;

static bool rouses(const rousing *search, const action_list *actions, int depth);

/* Whether some actor's trigger for an occasion, and for a signal if one is given, does so. */
static bool any_trigger_rouses(const rousing *search, occasion when, const signal_def *signal,
                               int depth)
{
    const scape_world *world = search->world;
    FOR_EACH_ACTOR (who, world) {
        for (uint32_t held = 0; is_alive(who) && held < who->effect_count; held++) {
            const effect_def *effect = definition(world, effects_of(world, who)[held].def);
            for (uint32_t index = 0; index < trigger_count(effect); index++) {
                const trigger *reaction = trigger_at(effect, index);
                bool is_for_it = !signal || !reaction->signal || reaction->signal == signal;
                if (reaction->when == (int32_t)when && is_for_it &&
                    rouses(search, &reaction->actions, depth))
                    return true;
            }
        }
    }
    return false;
}

static bool rouses(const rousing *search, const action_list *actions, int depth)
{
    if (depth == DEEPEST) return false;
    FOR_EACH (action, action, *actions) {
        const action_extent *extent = &action->extent;
        if (extent->may & search->wanted) return true;
        if (extent->choices && rouses(search, extent->choices, depth)) return true;
        /* Only a signal sent at first hand is followed, which bounds the search. */
        if (extent->signal && depth < DEEPEST - 1 &&
            any_trigger_rouses(search, WHEN_SIGNAL, extent->signal, DEEPEST - 1))
            return true;
        if (!extent->dialogues) continue;
        FOR_EACH (const dialogue_def *, dialogue, *extent->dialogues)
            if (rouses(search, &(*dialogue)->then, MAX(depth + 1, DEEPEST - 2))) return true;
    }
    return false;
}

bool scape_may_be_roused(const scape_world *world, bool or_start)
{
    rousing search = {world, MAY_WAKE | (or_start ? MAY_START_FIGHT : 0U)};
    if (world->state.run.dialogue.def) return true;
    FOR_EACH_PROP (thing, world) {
        const void *kind = definition(world, thing->def);
        bool is_usable = (thing->kind == SCAPE_PROP_FIXTURE || thing->kind == SCAPE_PROP_TRIGGER) &&
                         thing->spent_by != all_players(world);
        if (is_usable && rouses(&search, &((const fixture_def *)kind)->actions, 0)) return true;
        if (thing->kind == SCAPE_PROP_PICKUP &&
            rouses(&search, &((const pickup_def *)kind)->actions, 0))
            return true;
    }
    return any_trigger_rouses(&search, WHEN_BEAT, NULL, 0);
}
