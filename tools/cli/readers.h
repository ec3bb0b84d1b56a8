/* The library's readers, as values. An entity that is gone has nothing, or all zeros. */
#ifndef CLI_READERS_H
#define CLI_READERS_H

#include "cli.h"
#include "soundscape/soundscape.h"

scape_progress progress_of(const scape_world *world);
scape_grid grid_of(const scape_world *world);
scape_view view_of(const scape_world *world, scape_entity id);

/* These give arrays for free(). */
scape_known_move *read_moves(const scape_content *content, scape_def enemy, uint32_t *count);
scape_view *read_views(const scape_world *world, uint32_t kinds, uint32_t *count);
scape_effect *read_effects(const scape_world *world, scape_entity actor, uint32_t *count);
scape_variable *read_variables(const scape_world *world, scape_entity actor, uint32_t *count);

#endif
