/* A map as a whole: its header, its tree of layers, and its frame. */
#include "author/tiled/reader.h"

/* By its class, or else its name, or else its group. Nothing within a note counts. */
static map_role role_of(map_reader *in, const json_t *layer, const char *name,
                        const layer_scope *group)
{
    map_role role = scape_role_named(scape_tree_text(in, layer, "class"));
    if (role <= MAP_UNKNOWN) role = scape_role_named(name);
    return role <= MAP_UNKNOWN || group->role == MAP_NOTE ? group->role : role;
}

static void read_layers(map_reader *in, const json_t *root, const json_t *holder,
                        const layer_scope *group)
{
    if (group->depth > MAP_MOST_GROUP_DEPTH)
        REFUSE_SIZE(in, "groups nest at most %d deep", MAP_MOST_GROUP_DEPTH);
    json_t *layers = scape_tree_list(in, holder, "layers");
    json_t *layer;
    FOR_EACH_ITEM (layer, layers) {
        if (has_stopped(in)) return;
        layer_scope scope = {.depth = group->depth + 1};
        const char *holder = *group->name ? group->label : NULL;
        scope.label = scape_tree_label(in, holder, "layer", layer, "name", layer_index);
        scape_read_at(in, in->map->at.file, layer, scope.label);
        scope.name = scape_keep_text(in, scape_tree_text(in, layer, "name"));
        scope.role = role_of(in, layer, scope.name, group);
        scope.x = group->x + scape_tree_number(in, layer, "offsetx");
        scope.y = group->y + scape_tree_number(in, layer, "offsety");
        const char *type = scape_tree_text(in, layer, "type");
        if (strcmp(type, "tilelayer") == 0)
            scape_read_tile_layer(in, layer, &scope);
        else if (strcmp(type, "objectgroup") == 0)
            scape_read_objects(in, root, layer, &scope);
        else if (strcmp(type, "group") == 0)
            read_layers(in, root, layer, &scope);
        else if (strcmp(type, "imagelayer") != 0)
            REFUSE(in, "unknown type of layer \"%s\"", type);
    }
}

static bool read_header(map_reader *in, const json_t *root)
{
    const char *orientation = scape_tree_text(in, root, "orientation");
    in->tile_width = scape_tree_number(in, root, "tilewidth");
    in->tile_height = scape_tree_number(in, root, "tileheight");
    in->map->shown.width = scape_tree_whole(in, root, "width");
    in->map->shown.height = scape_tree_whole(in, root, "height");
    const json_t *infinite = json_object_get(root, "infinite");
    in->is_infinite = json_is_boolean(infinite) ? json_is_true(infinite)
                                                : scape_tree_number(in, root, "infinite") != 0;
    if (!*orientation)
        REFUSE(in, "this is not a Tiled map: it has no \"orientation\"");
    else if (strcmp(orientation, "orthogonal") != 0)
        REFUSE(in, "this map is %s, and a room must be orthogonal", orientation);
    else if (in->tile_width < 1 || in->tile_height < 1)
        REFUSE(in, "\"tilewidth\" and \"tileheight\" must be 1 or more");
    else
        return true;
    return false;
}

/* Sizes an infinite map by its painted tiles, and gives their north-west corner. */
static void frame_tiles(scape_map *map, int32_t *west, int32_t *north)
{
    int32_t east = INT32_MIN;
    int32_t south = INT32_MIN;
    for (uint32_t i = 0; i < map->shown.layer_count; i++) {
        const scape_map_layer *layer = &map->layers[i].shown;
        if (!layer->tiles) continue;
        *west = east == INT32_MIN ? layer->x : MIN(*west, layer->x);
        *north = east == INT32_MIN ? layer->y : MIN(*north, layer->y);
        east = MAX(east, layer->x + layer->width);
        south = MAX(south, layer->y + layer->height);
        map->shown.width = east - *west;
        map->shown.height = south - *north;
    }
}

static void frame_object(scape_map_object *object, scape_vec2 corner)
{
    scape_vec2 *points = (scape_vec2 *)object->points;
    scape_vec2 least = {FLT_MAX, FLT_MAX};
    scape_vec2 most = {-FLT_MAX, -FLT_MAX};
    for (scape_vec2 *point = points; point < points + object->point_count; point++) {
        *point = (scape_vec2){point->x - corner.x, point->y - corner.y};
        least = (scape_vec2){MIN(least.x, point->x), MIN(least.y, point->y)};
        most = (scape_vec2){MAX(most.x, point->x), MAX(most.y, point->y)};
    }
    object->centre = (scape_vec2){(least.x + most.x) / 2, (least.y + most.y) / 2};
    object->size = (scape_vec2){most.x - least.x, most.y - least.y};
}

static bool has_usable_size(map_reader *in)
{
    const scape_map_info *size = &in->map->shown;
    if (MIN(size->width, size->height) < 1 || MAX(size->width, size->height) > MAP_MOST_SIDE)
        REFUSE_SIZE(in, "the map spans %d by %d tiles; a room has from 1 to %d each way",
                    size->width, size->height, MAP_MOST_SIDE);
    return !in->is_past_limit;
}

static void frame(map_reader *in)
{
    scape_map *map = in->map;
    int32_t west = 0;
    int32_t north = 0;
    if (in->is_infinite) frame_tiles(map, &west, &north);
    for (uint32_t i = 0; i < map->shown.layer_count; i++) {
        scape_map_layer *layer = &map->layers[i].shown;
        layer->x = layer->tiles ? layer->x - west : 0;
        layer->y = layer->tiles ? layer->y - north : 0;
    }
    for (uint32_t i = 0; i < map->shown.object_count; i++)
        frame_object(&map->objects[i].shown, (scape_vec2){(float)west, (float)north});
}

static void read_root(map_reader *in, const json_t *root)
{
    uint32_t errors = in->bake->found.count;
    scape_read_at(in, in->map->at.file, root, NULL);
    in->map->at = in->at;
    if (!read_header(in, root) || (!in->is_infinite && !has_usable_size(in))) return;
    scape_read_tilesets(in, root);
    in->at = in->map->at;
    read_layers(in, root, root, &(layer_scope){.name = ""});
    if (in->bake->found.count > errors || has_stopped(in)) return;
    in->at = in->map->at;
    frame(in);
    if (has_usable_size(in)) scape_paint_ground(in);
}

bool scape_read_map(baker *bake, const scape_file *file, scape_map *map)
{
    *map = (scape_map){.at.file = file->path};
    map_reader in = {.bake = bake, .map = map, .at = map->at, .files = json_object()};
    const json_t *root = scape_open_tree(&in, file, "map");
    if (root) read_root(&in, root);
    json_decref(in.files);
    return map->shown.rows != NULL;
}
