/* What is behind the profile's handle. */
#ifndef SCAPE_RUN_PROFILE_H
#define SCAPE_RUN_PROFILE_H

#include "soundscape/profile.h"

struct scape_profile {
    scape_allocator allocator;
    scape_earnings earnings;
    uint32_t upgrade_count;
    char upgrades[SCAPE_MAX_UPGRADES][SCAPE_MAX_UPGRADE_NAME + 1]; /* distinct, and never empty */
};

#endif
