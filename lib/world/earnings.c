/* soundscape/profile.h: from a world to a profile. */
#include "combat/effects.h"
#include "run/profile.h"
#include "world/world.h"

/* One that the profile has under a former name is not new. */
static bool is_new_upgrade(const scape_world *world, const scape_profile *profile, scape_def effect)
{
    const def *upgrade = definition(world, effect);
    if (upgrade->table != &scape_upgrade_table) return false;
    for (uint32_t index = 0; index < profile->upgrade_count; index++)
        if (scape_content_lookup(world->content, upgrade->table, profile->upgrades[index]) ==
            upgrade)
            return false;
    return true;
}

scape_status scape_world_update_profile(const scape_world *world, scape_profile *profile,
                                        scape_error *error)
{
    REQUIRE(world, error);
    REQUIRE(profile, error);
    if (world->settings.scene != SCAPE_SCENE_RUN)
        return FAIL(error, SCAPE_ERROR_STATE, "only a whole run earns anything for the profile");

    /* Every player holds every upgrade, so the first speaks for all. */
    const actor *first = world->actors;
    const held_effect *held = effects_of(world, first);
    uint32_t known = profile->upgrade_count;
    for (uint32_t index = 0; index < first->effect_count; index++) {
        if (!is_new_upgrade(world, profile, held[index].def)) continue;
        const char *name = scape_content_name(world->content, held[index].def);
        scape_status status = scape_profile_add_upgrade(profile, name, error);
        if (status == SCAPE_OK) continue;
        profile->upgrade_count = known;
        return status;
    }
    const scape_earnings *earned = &world->state.run.earnings;
    scape_earnings *kept = &profile->earnings;
    kept->sheets = earned->sheets;
    kept->victories = MAX(kept->victories, earned->victories);
    kept->regions_completed = MAX(kept->regions_completed, earned->regions_completed);
    return SCAPE_OK;
}
