#include "run/profile.h"

#include "base/bytes.h"
#include "base/error.h"
#include "base/memory.h"

scape_status scape_profile_create(const scape_allocator *allocator, scape_profile **profile,
                                  scape_error *error)
{
    REQUIRE(profile, error);
    scape_allocator adopted;
    TRY(scape_adopt_allocator(allocator, &adopted, error));
    scape_profile *made = scape_allocate(&adopted, sizeof *made);
    if (!made) return FAIL(error, SCAPE_ERROR_MEMORY, "no memory for a profile");
    made->allocator = adopted;
    *profile = made;
    return SCAPE_OK;
}

void scape_profile_destroy(scape_profile *profile)
{
    if (!profile) return;
    scape_allocator allocator = profile->allocator;
    scape_release(&allocator, profile, sizeof *profile);
}

scape_status scape_profile_earnings(const scape_profile *profile, scape_earnings *earnings,
                                    size_t size, scape_error *error)
{
    REQUIRE(profile, error);
    REQUIRE(earnings, error);
    copy_sized(earnings, size, &profile->earnings, sizeof profile->earnings);
    return SCAPE_OK;
}

scape_status scape_profile_set_earnings(scape_profile *profile, const scape_earnings *earnings,
                                        size_t size, scape_error *error)
{
    REQUIRE(profile, error);
    REQUIRE(earnings, error);
    memcpy(&profile->earnings, earnings, MIN(size, sizeof profile->earnings));
    return SCAPE_OK;
}

const char *scape_profile_upgrade(const scape_profile *profile, uint32_t index)
{
    return profile && index < profile->upgrade_count ? profile->upgrades[index] : NULL;
}

scape_status scape_profile_add_upgrade(scape_profile *profile, const char *name, scape_error *error)
{
    REQUIRE(profile, error);
    REQUIRE(name, error);
    size_t length = strlen(name);
    if (length == 0) return FAIL(error, SCAPE_ERROR_ARGUMENT, "the upgrade's name is empty");
    if (length > SCAPE_MAX_UPGRADE_NAME)
        return FAIL(error, SCAPE_ERROR_LIMIT, "an upgrade's name has %zu bytes; the most is %d",
                    length, SCAPE_MAX_UPGRADE_NAME);
    byte_reader text = {.data = (const uint8_t *)name, .left = length + 1};
    scape_read_text(&text);
    if (text.failed) return FAIL(error, SCAPE_ERROR_ARGUMENT, "the upgrade's name is not UTF-8");
    for (uint32_t index = 0; index < profile->upgrade_count; index++)
        if (strcmp(profile->upgrades[index], name) == 0) return SCAPE_OK;
    if (profile->upgrade_count == SCAPE_MAX_UPGRADES)
        return FAIL(error, SCAPE_ERROR_LIMIT, "the profile holds %d upgrades, the most it can",
                    SCAPE_MAX_UPGRADES);
    memcpy(profile->upgrades[profile->upgrade_count++], name, length + 1);
    return SCAPE_OK;
}
