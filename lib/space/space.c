#include "space/ground.h"

space *scape_space_carve(carver *block, const space_limits *limits)
{
    space measured;
    space *placed = CARVE(block, space, 1);
    space *ground = placed ? placed : &measured;
    memset(ground, 0, sizeof *ground);

    uint32_t padded = scape_grid_padded(limits->cells);
    scape_grid_carve(&ground->grid, block, padded);
    scape_nav_carve(&ground->nav, block, padded);
    scape_maps_carve(&ground->maps, block, limits->cells > SMALL_GRID ? padded : 0);
    scape_index_carve(&ground->index, block, limits->bodies);
    scape_forest_carve(&ground->forest, block, limits->bodies);

    size_t bodies = (size_t)limits->bodies + LANE_SLACK;
    ground->next_x = CARVE(block, float, bodies);
    ground->next_y = CARVE(block, float, bodies);
    ground->jostlers = CARVE(block, jostler, bodies);
    ground->most_changed = limits->bodies / 4;
    ground->changed = CARVE(block, uint32_t, ground->most_changed);
    ground->listed = CARVE(block, uint32_t, bodies);
    ground->ticked = CARVE(block, uint64_t, bodies / 64 + 1);
    return placed;
}

void scape_space_set_grid(space *ground, uint32_t width, uint32_t height, const uint8_t *cells)
{
    scape_grid_fill(&ground->grid, width, height, cells);
    scape_nav_reset(&ground->nav, &ground->grid);
    scape_maps_reset(&ground->maps, &ground->nav);
}

uint8_t scape_space_cell(const space *ground, vec2 point)
{
    return ground->grid.width ? (uint8_t)kind_under(&ground->grid, point) : SCAPE_CELL_FLOOR;
}

vec2 scape_space_wall_normal(const space *ground, vec2 point, float radius)
{
    const float slack = 0.05f;
    int32_t reach = (int32_t)(radius + slack) + 1;
    vec2 corner = {(float)(int32_t)point.x, (float)(int32_t)point.y};
    vec2 nearest = {0, 0};
    float least = radius + slack;
    for (int32_t row = -reach; row <= reach; row++) {
        for (int32_t column = -reach; column <= reach; column++) {
            vec2 low = {corner.x + (float)column, corner.y + (float)row};
            vec2 away = {point.x - CLAMP(point.x, low.x, low.x + 1),
                         point.y - CLAMP(point.y, low.y, low.y + 1)};
            if (vec_length(away) >= least ||
                scape_space_cell(ground, vec_add(low, (vec2){0.5f, 0.5f})) != SCAPE_CELL_WALL)
                continue;
            least = vec_length(away);
            nearest = away;
        }
    }
    return vec_snap(vec_unit_or(nearest, (vec2){0, 0}));
}

bool scape_space_fits(const space *ground, vec2 point, float radius, uint32_t blocked_by)
{
    return scape_grid_fits(&ground->grid, point, MIN(radius, MAX_BODY_RADIUS), blocked_by);
}

void scape_space_expect(space *ground, float radius, uint32_t blocked_by)
{
    if (!ground->grid.width) return;
    layout nodes;
    ground->nav.pass++;
    scape_nav_layout(&ground->nav, radius, blocked_by, &nodes);
    if (ground->nav.is_large) scape_atlas_for(&ground->maps, &nodes);
}
