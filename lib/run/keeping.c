#include "run/keeping.h"

#include "combat/effects.h"
#include "combat/variables.h"
#include "run/run.h"

const effect_def *scape_kept_effect(const scape_content *content, const char *name)
{
    const def *found =
        strchr(name, '.') ? scape_find_among(content, scape_effect_tables, name) : NULL;
    return (const effect_def *)found;
}

void scape_begin_variables(scape_world *world, const scape_profile *profile)
{
    world->state.counts[POOL_VALUES] = world->capacities[POOL_VALUES];
    if (profile) world->state.run.earnings = profile->earnings;
    scape_start_variables(world, OF_PROFILE, (variable_place){0});
    /* A limit may depend on another of them, so all are there before any is held within its own. */
    for (int is_held = 0; is_held <= 1; is_held++) {
        for (uint32_t index = 0; profile && index < profile->value_count; index++) {
            const kept_value *kept = &profile->values[index];
            const variable_def *variable = (const variable_def *)scape_content_lookup(
                world->content, &scape_variable_table, kept->name);
            if (!variable || variable->of != OF_PROFILE) continue;
            if (is_held)
                scape_put_variable(world, (variable_place){.variable = variable}, kept->value);
            else
                world->shared_values[variable->slot] = kept->value;
        }
    }
    scape_start_variables(world, OF_RUN, (variable_place){0});
    scape_start_variables(world, OF_ROOM, (variable_place){0});
}

void scape_give_kept_effects(scape_world *world, const scape_profile *profile, actor *who,
                             const cause *why)
{
    for (uint32_t index = 0; index < profile->upgrade_count; index++) {
        const def *upgrade =
            scape_content_lookup(world->content, &scape_upgrade_table, profile->upgrades[index]);
        if (upgrade) scape_give_innate(world, who, one_stack_of((const effect_def *)upgrade), why);
    }
    for (uint32_t index = 0; index < profile->value_count; index++) {
        const kept_value *kept = &profile->values[index];
        const effect_def *effect = scape_kept_effect(world->content, kept->name);
        if (effect && effect->kept == KEPT_BY_PROFILE)
            scape_give_innate(world, who,
                              (gift){effect, (uint32_t)CLAMP(kept->value, 0, MAX_STACKS), 0, NULL},
                              why);
    }
}
