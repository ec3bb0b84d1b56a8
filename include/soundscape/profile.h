/* The profile: what a player keeps from run to run. A world reads it at creation, and writes to it
 * only when asked. It names its upgrades and variables, so it keeps those that the present content
 * lacks. */
#ifndef SCAPE_PROFILE_H
#define SCAPE_PROFILE_H

#include "soundscape/world.h"

#define SCAPE_MAX_UPGRADES 256
#define SCAPE_MAX_UPGRADE_NAME 127 /* bytes */

/* A new one, with nothing earned. `allocator` may be NULL. */
SCAPE_API scape_status scape_profile_create(const scape_allocator *allocator,
                                            scape_profile **profile, scape_error *error);

/* NULL is ignored. */
SCAPE_API void scape_profile_destroy(scape_profile *profile);

typedef struct scape_earnings {
    uint32_t regions_completed;
} scape_earnings;

SCAPE_API scape_status scape_profile_earnings(const scape_profile *profile,
                                              scape_earnings *earnings, size_t size,
                                              scape_error *error);

SCAPE_API scape_status scape_profile_set_earnings(scape_profile *profile,
                                                  const scape_earnings *earnings, size_t size,
                                                  scape_error *error);

#define SCAPE_MAX_PROFILE_VALUES 1024

/* The value that it keeps for a variable, such as the stock game's "sheets" and "victories"; 0 if
 * it has none. An upgrade's stacks past the first are kept under "upgrades.NAME", and those of any
 * other effect with `kept: profile` under its own section and name. */
SCAPE_API double scape_profile_variable(const scape_profile *profile, const char *name);

/* A world holds the value within the variable's limits. */
SCAPE_API scape_status scape_profile_set_variable(scape_profile *profile, const char *name,
                                                  double value, scape_error *error);

/* The names of the variables that it keeps; NULL past the end. They last until it changes. */
SCAPE_API const char *scape_profile_variable_name(const scape_profile *profile, uint32_t index);

/* The names of its upgrades, in the order gained; NULL past the end. They last as long as it. */
SCAPE_API const char *scape_profile_upgrade(const scape_profile *profile, uint32_t index);

/* Does nothing if it has that name already. SCAPE_ERROR_LIMIT past the limits above. */
SCAPE_API scape_status scape_profile_add_upgrade(scape_profile *profile, const char *name,
                                                 scape_error *error);

/* Sets `size` to the bytes that it takes as a portable file, and writes them unless `buffer` is
 * NULL. Fails with SCAPE_ERROR_LIMIT if `capacity` is less. */
SCAPE_API scape_status scape_profile_save(const scape_profile *profile, void *buffer,
                                          size_t capacity, size_t *size, scape_error *error);

/* Makes a profile from untrusted bytes. `allocator` may be NULL. Fails with SCAPE_ERROR_DAMAGED, or
 * SCAPE_ERROR_VERSION for a newer format: keep such a file rather than write over it. */
SCAPE_API scape_status scape_profile_load(const scape_bytes *bytes,
                                          const scape_allocator *allocator, scape_profile **profile,
                                          scape_error *error);

/* Writes a run's upgrades, regions and `of: profile` variables into the profile that it began from.
 * Call it on SCAPE_EVENT_PROFILE_CHANGED, or at any time: doing so twice counts nothing twice.
 * Fails with SCAPE_ERROR_STATE for any scene but SCAPE_SCENE_RUN. */
SCAPE_API scape_status scape_world_update_profile(const scape_world *world, scape_profile *profile,
                                                  scape_error *error);

#endif
