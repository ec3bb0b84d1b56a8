#include "files/earnings.h"

scape_profile *profile_copy(const scape_profile *profile)
{
    size_t size = 0;
    scape_profile_save(profile, NULL, 0, &size, NULL);
    void *bytes = allocate(size, 1);
    scape_profile_save(profile, bytes, size, &size, NULL);
    scape_profile *copy = NULL;
    scape_profile_load(&(scape_bytes){bytes, size}, NULL, &copy, NULL);
    free(bytes);
    return copy;
}

static scape_profile *updated_copy(const scape_profile *profile, const scape_world *run)
{
    scape_profile *copy = profile_copy(profile);
    scape_world_update_profile(run, copy, NULL);
    return copy;
}

bool earnings_take_from(const scape_world *run, const scape_profile *profile)
{
    LIST_OF(scape_variable) variables = {0};
    READ_ALL(variables, scape_world_variables, run, 0);
    scape_profile *updated = updated_copy(profile, run);

    bool takes = false;
    const char *name;
    for (uint32_t index = 0; !takes && (name = scape_profile_variable_name(profile, index));
         index++) {
        double had = scape_profile_variable(profile, name);
        takes = scape_profile_variable(updated, name) < had;
        /* What is lost only to a new name or a lower `most` is not the run's doing. */
        scape_def named = scape_content_find(scape_world_content(run), SCAPE_KIND_VARIABLE, name);
        EACH (each, variables)
            if (each->def == named && each->of == SCAPE_OF_PROFILE)
                takes = each->value < fmin(had, each->most);
    }
    scape_profile_destroy(updated);
    free(variables.items);
    return takes;
}

static bool has_values_of(const scape_profile *profile, const scape_profile *other)
{
    const char *name;
    for (uint32_t index = 0; (name = scape_profile_variable_name(other, index)); index++)
        if (scape_profile_variable(profile, name) != scape_profile_variable(other, name))
            return false;
    return true;
}

static uint32_t count_upgrades(const scape_profile *profile)
{
    uint32_t count = 0;
    while (scape_profile_upgrade(profile, count)) count++;
    return count;
}

bool earnings_are_in(const scape_world *run, const scape_profile *profile)
{
    scape_profile *updated = updated_copy(profile, run);
    bool is_same = has_values_of(profile, updated) && has_values_of(updated, profile) &&
                   count_upgrades(profile) == count_upgrades(updated);
    scape_profile_destroy(updated);
    return is_same;
}
