#include "readers.h"

#include <stdlib.h>

scape_progress progress_of(const scape_world *world)
{
    scape_progress progress = {0};
    scape_world_progress(world, &progress, sizeof progress, NULL);
    return progress;
}

scape_grid grid_of(const scape_world *world)
{
    scape_grid grid = {0};
    scape_world_grid(world, &grid, NULL);
    return grid;
}

scape_view view_of(const scape_world *world, scape_entity id)
{
    scape_view view = {0};
    scape_world_entity(world, id, &view, sizeof view, NULL);
    return view;
}

scape_known_move *read_moves(const scape_content *content, scape_def enemy, uint32_t *count)
{
    *count = 0;
    scape_content_moves(content, enemy, NULL, 0, sizeof(scape_known_move), count, NULL);
    scape_known_move *moves = allocated(calloc(*count + 1, sizeof *moves));
    scape_content_moves(content, enemy, moves, *count, sizeof *moves, count, NULL);
    return moves;
}

scape_view *read_views(const scape_world *world, uint32_t kinds, uint32_t *count)
{
    *count = 0;
    scape_world_entities(world, kinds, NULL, 0, sizeof(scape_view), count, NULL);
    scape_view *views = allocated(calloc(*count + 1, sizeof *views));
    scape_world_entities(world, kinds, views, *count, sizeof *views, count, NULL);
    return views;
}

scape_effect *read_effects(const scape_world *world, scape_entity actor, uint32_t *count)
{
    *count = 0;
    scape_world_effects(world, actor, NULL, 0, sizeof(scape_effect), count, NULL);
    scape_effect *effects = allocated(calloc(*count + 1, sizeof *effects));
    scape_world_effects(world, actor, effects, *count, sizeof *effects, count, NULL);
    return effects;
}

scape_variable *read_variables(const scape_world *world, scape_entity actor, uint32_t *count)
{
    *count = 0;
    scape_world_variables(world, actor, NULL, 0, sizeof(scape_variable), count, NULL);
    scape_variable *variables = allocated(calloc(*count + 1, sizeof *variables));
    scape_world_variables(world, actor, variables, *count, sizeof *variables, count, NULL);
    return variables;
}
