/* The ground, painted by tiles and shapes from the lowest layer up. */
#include <math.h>
#include <stdlib.h>

#include "author/tiled/reader.h"
#include "pack/defs/layout_def.h"

/* Each cell of a shape's box is tried against each of its edges. */
enum { MOST_SHAPE_WORK = 100000000 };

static int compare_ids(const void *a, const void *b)
{
    uint32_t first = ((const tile_ground *)a)->id;
    uint32_t second = ((const tile_ground *)b)->id;
    return (first > second) - (first < second);
}

/* A slope turns with its tile or shape. */
static char symbol_of(map_role role, uint32_t flips, int quarter_turns)
{
    if (role < MAP_SLOPE_EAST) return LAYOUT_SYMBOLS[role - MAP_FLOOR];
    int way = (int)role - MAP_SLOPE_EAST; /* clockwise from east */
    if (flips & SCAPE_MAP_FLIP_DIAGONAL) way = 1 - way;
    if (flips & SCAPE_MAP_FLIP_HORIZONTAL) way = 2 - way;
    if (flips & SCAPE_MAP_FLIP_VERTICAL) way = -way;
    return LAYOUT_SYMBOLS[MAP_SLOPE_EAST - MAP_FLOOR + ((unsigned)(way + quarter_turns) & 3)];
}

static map_role ground_of(const map_reader *in, const map_layer *layer, uint32_t tile)
{
    tile_ground wanted = {.id = tile & TILE_ID_MASK};
    if (wanted.id == 0 || layer->role == MAP_NOTE) return MAP_NOTHING;
    const tile_ground *known =
        in->grounds ? bsearch(&wanted, in->grounds, in->ground_count, sizeof wanted, compare_ids)
                    : NULL;
    return known ? known->role : layer->role;
}

static void paint_tiles(const map_reader *in, const map_layer *layer, char *const *rows)
{
    const scape_map_layer *box = &layer->shown;
    for (int32_t y = MAX(box->y, 0); y < MIN(box->y + box->height, in->map->shown.height); y++) {
        for (int32_t x = MAX(box->x, 0); x < MIN(box->x + box->width, in->map->shown.width); x++) {
            uint32_t tile = box->tiles[(y - box->y) * box->width + x - box->x];
            map_role role = ground_of(in, layer, tile);
            if (is_ground(role)) rows[y][x] = symbol_of(role, tile >> SCAPE_MAP_FLIP_SHIFT, 0);
        }
    }
}

static bool ellipse_holds(const scape_map_object *shape, float x, float y)
{
    const scape_vec2 *corner = shape->points;
    scape_vec2 along = {corner[1].x - corner[0].x, corner[1].y - corner[0].y};
    scape_vec2 across = {corner[3].x - corner[0].x, corner[3].y - corner[0].y};
    x -= shape->centre.x;
    y -= shape->centre.y;
    return 2 * hypotf(x * across.y - y * across.x, y * along.x - x * along.y) <
           fabsf(along.x * across.y - along.y * across.x);
}

static bool holds(const scape_map_object *shape, float x, float y)
{
    if (shape->shape == SCAPE_MAP_ELLIPSE) return ellipse_holds(shape, x, y);
    bool is_inside = false;
    for (uint32_t i = 0; i < shape->point_count; i++) {
        scape_vec2 a = shape->points[i];
        scape_vec2 b = shape->points[(i + 1) % shape->point_count];
        if ((a.y > y) != (b.y > y) && x < a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x))
            is_inside = !is_inside;
    }
    return is_inside;
}

static int32_t cell_at(float metres, int32_t side)
{
    return (int32_t)CLAMP(metres, 0, (float)side);
}

static void paint_shape(map_reader *in, map_object *object, char *const *rows, int64_t *work)
{
    const scape_map_object *shape = &object->shown;
    if (!is_ground(object->role) || shape->shape == SCAPE_MAP_POLYLINE) return;
    const scape_map_info *size = &in->map->shown;
    int32_t west = cell_at(shape->centre.x - shape->size.x / 2, size->width);
    int32_t east = cell_at(shape->centre.x + shape->size.x / 2 + 1, size->width);
    int32_t north = cell_at(shape->centre.y - shape->size.y / 2, size->height);
    int32_t south = cell_at(shape->centre.y + shape->size.y / 2 + 1, size->height);
    *work += (int64_t)(east - west) * (south - north) * shape->point_count;
    if (*work > MOST_SHAPE_WORK) {
        in->at = object->at;
        REFUSE_SIZE(in, "the shapes up to this one cover too much; paint their ground as tiles");
        return;
    }
    char symbol = symbol_of(object->role, shape->flips, (int)lroundf(shape->degrees / 90));
    for (int32_t y = north; y < south; y++) {
        for (int32_t x = west; x < east; x++) {
            if (!holds(shape, (float)x + 0.5F, (float)y + 0.5F)) continue;
            rows[y][x] = symbol;
            object->paints = true;
        }
    }
}

void scape_paint_ground(map_reader *in)
{
    scape_map *map = in->map;
    size_t width = (size_t)map->shown.width;
    char **rows = TAKE(&in->bake->memory, char *, (size_t)map->shown.height);
    char *cells = scape_arena_take(&in->bake->memory, (size_t)map->shown.height, width + 1);
    if (!rows || !cells) return;
    for (int32_t y = 0; y < map->shown.height; y++, cells += width + 1)
        rows[y] = memset(cells, LAYOUT_SYMBOLS[0], width);
    if (in->grounds) qsort(in->grounds, in->ground_count, sizeof *in->grounds, compare_ids);

    uint32_t layer = 0;
    int64_t work = 0;
    for (uint32_t i = 0; i < map->shown.object_count; i++) {
        while (layer < map->objects[i].layers_beneath) paint_tiles(in, &map->layers[layer++], rows);
        paint_shape(in, &map->objects[i], rows, &work);
        if (in->is_past_limit) return;
    }
    while (layer < map->shown.layer_count) paint_tiles(in, &map->layers[layer++], rows);
    map->shown.rows = (const char *const *)rows;
}
