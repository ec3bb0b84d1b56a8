/* Maps read on their own, outside a bake. */
#include "author/tiled/map.h"

static scape_status finish(baker *bake, const char *path, scape_map **map, scape_error *error)
{
    scape_map *made = TAKE(&bake->memory, scape_map, 1);
    const char *kept = scape_arena_text(&bake->memory, path, strlen(path));
    const scape_file *file = kept ? scape_bake_open(bake, kept, (place){0}) : NULL;
    if (made && file) scape_read_map(bake, &(scape_file){kept, file->bytes}, made);
    scape_add_arena_failure(&bake->found, &bake->memory);
    if (made && bake->found.count == 0) {
        made->memory = bake->memory;
        *map = made;
    } else {
        scape_arena_release(&bake->memory);
    }
    return scape_first_mistake(&bake->found, error);
}

scape_status scape_map_read_path(const scape_bake_desc *desc, const char *path, scape_map **map,
                                 scape_error *error)
{
    REQUIRE(path, error);
    REQUIRE(map, error);
    baker bake;
    TRY(scape_begin_bake(&bake, desc, error));
    bake.root = "";
    return finish(&bake, path, map, error);
}

scape_status scape_map_read_files(const scape_bake_desc *desc, const scape_file *files,
                                  uint32_t file_count, const char *path, scape_map **map,
                                  scape_error *error)
{
    REQUIRE(path, error);
    REQUIRE(map, error);
    baker bake;
    TRY(scape_begin_bake_of_files(&bake, desc, files, file_count, error));
    return finish(&bake, path, map, error);
}

void scape_map_destroy(scape_map *map)
{
    if (!map) return;
    arena memory = map->memory;
    scape_arena_release(&memory);
}

const scape_map_info *scape_map_describe(const scape_map *map)
{
    return map ? &map->shown : NULL;
}

const scape_map_tileset *scape_map_tileset_at(const scape_map *map, uint32_t index)
{
    return map && index < map->shown.tileset_count ? &map->tilesets[index].shown : NULL;
}

const scape_map_layer *scape_map_layer_at(const scape_map *map, uint32_t index)
{
    return map && index < map->shown.layer_count ? &map->layers[index].shown : NULL;
}

const scape_map_object *scape_map_object_at(const scape_map *map, uint32_t index)
{
    return map && index < map->shown.object_count ? &map->objects[index].shown : NULL;
}

const scape_map_property *scape_map_property_at(const scape_map *map, uint32_t object,
                                                uint32_t index)
{
    const scape_map_object *shown = scape_map_object_at(map, object);
    return shown && index < shown->property_count ? &map->objects[object].properties[index] : NULL;
}

scape_status scape_map_check_room(const scape_bake_desc *desc, const scape_map *map,
                                  scape_error *error)
{
    REQUIRE(map, error);
    baker bake;
    TRY(scape_begin_bake(&bake, desc, error));
    scape_put_room(&bake, map, &(node){.kind = NODE_MAP});
    scape_add_arena_failure(&bake.found, &bake.memory);
    scape_arena_release(&bake.memory);
    return scape_first_mistake(&bake.found, error);
}
