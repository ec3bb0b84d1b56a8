#include <stdlib.h>

#include "author/tiled/reader.h"

enum { KEY_SIZE = 16 };

/* Turns the list of tiles into a map by id, which is how Tiled kept them before 1.2. */
static void index_tiles(map_reader *in, const map_tileset *tileset)
{
    if (json_is_object(json_object_get(tileset->source, "tiles"))) return;
    json_t *by_id = json_object();
    json_t *tiles = scape_tree_list(in, tileset->source, "tiles");
    json_t *tile;
    int failed = 0;
    FOR_EACH_ITEM (tile, tiles) {
        scape_read_at(in, tileset->path, tile,
                      scape_tree_label(in, tileset->label, "tile", tile, "id", tile_index));
        char key[KEY_SIZE];
        scape_format(key, sizeof key, "%d", scape_tree_whole(in, tile, "id"));
        failed |= json_object_set(by_id, key, tile);
    }
    if (json_object_set_new(tileset->source, "tiles", by_id) != 0 || failed)
        in->bake->memory.status = SCAPE_ERROR_MEMORY;
}

json_t *scape_tile_of(const map_tileset *tileset, uint32_t tile)
{
    char key[KEY_SIZE];
    scape_format(key, sizeof key, "%u", tile);
    return json_object_get(json_object_get(tileset->source, "tiles"), key);
}

static scape_vec2 anchor_of(const char *alignment)
{
    if (!*alignment || strcmp(alignment, "unspecified") == 0) alignment = "bottomleft";
    scape_vec2 anchor = {0, 0};
    if (!strstr(alignment, "left")) anchor.x = strstr(alignment, "right") ? 1 : 0.5F;
    if (!strstr(alignment, "top")) anchor.y = strstr(alignment, "bottom") ? 1 : 0.5F;
    return anchor;
}

static void read_tileset(map_reader *in, map_tileset *tileset, uint32_t index)
{
    const json_t *source = tileset->source;
    const char *own_file = scape_tree_text(in, source, "@file");
    tileset->path = *own_file ? own_file : in->map->at.file;
    if (!*own_file) tileset->label = scape_tree_label(in, NULL, "tileset", source, "name", index);
    scape_read_at(in, tileset->path, source, tileset->label);
    tileset->shown.name = scape_keep_text(in, scape_tree_text(in, source, "name"));
    tileset->tile_size.x = (float)scape_tree_number(in, source, "tilewidth");
    tileset->tile_size.y = (float)scape_tree_number(in, source, "tileheight");
    tileset->anchor = anchor_of(scape_tree_text(in, source, "objectalignment"));
    index_tiles(in, tileset);
}

/* One that could not be read has no `source`, and still holds its ids. */
static int32_t add_tileset(map_reader *in, json_t *source, uint32_t first_id)
{
    scape_map *map = in->map;
    uint32_t count = map->shown.tileset_count;
    if (count == MAP_MOST_TILESETS) {
        REFUSE_SIZE(in, "a map has at most %d tilesets", MAP_MOST_TILESETS);
        return -1;
    }
    map_tileset *all = scape_arena_grow(&in->bake->memory, map->tilesets, count, sizeof *all);
    if (!all) return -1;
    all[count] = (map_tileset){.shown = {"", first_id}, .source = source};
    place referrer = in->at;
    if (source) read_tileset(in, &all[count], count);
    in->at = referrer;
    map->tilesets = all;
    return (int32_t)map->shown.tileset_count++;
}

int32_t scape_tileset_of_template(map_reader *in, const json_t *root, const json_t *entry)
{
    /* Each following counts toward the limit on files, and one template may have many objects. */
    json_t *source = scape_dictionary_find(&in->template_tilesets, root, "");
    if (!source)
        source = scape_follow_tree(in, root, scape_tree_text(in, entry, "source"), "tileset");
    if (!source) return -1;
    scape_dictionary_set(&in->template_tilesets, &in->bake->memory, root, "", source);
    for (uint32_t i = 0; i < in->map->shown.tileset_count; i++)
        if (in->map->tilesets[i].source == source) return (int32_t)i;
    return add_tileset(in, source, 0);
}

int32_t scape_tileset_of_id(map_reader *in, uint32_t id)
{
    int32_t found = -1;
    uint32_t start = 0;
    for (uint32_t i = 0; i < in->map->shown.tileset_count; i++) {
        uint32_t first = in->map->tilesets[i].shown.first_id;
        if (first == 0 || first > id || first < start) continue;
        found = (int32_t)i;
        start = first;
    }
    if (found < 0) REFUSE(in, "tile %u is in none of the map's tilesets", id);
    return found;
}

static void list_grounds(map_reader *in, int32_t index)
{
    const map_tileset *tileset = &in->map->tilesets[index];
    const char *key;
    json_t *tile;
    json_object_foreach (json_object_get(tileset->source, "tiles"), key, tile) {
        if (has_stopped(in)) return;
        uint32_t own_id = (uint32_t)strtoul(key, NULL, 10) & TILE_ID_MASK;
        scape_read_at(in, tileset->path, tile,
                      scape_tree_label(in, tileset->label, "tile", tile, "id", own_id));
        map_role role = scape_role_named(scape_tree_class(in, tile));
        uint32_t id = tileset->shown.first_id + own_id;
        /* A tileset may have grown into the next one's ids since the map was saved. */
        if ((!is_ground(role) && role != MAP_NOTE) || scape_tileset_of_id(in, id) != index)
            continue;
        tile_ground *all =
            scape_arena_grow(&in->bake->memory, in->grounds, in->ground_count, sizeof *all);
        if (!all) return;
        all[in->ground_count++] = (tile_ground){id, role};
        in->grounds = all;
    }
}

void scape_read_tilesets(map_reader *in, const json_t *root)
{
    json_t *tilesets = scape_tree_list(in, root, "tilesets");
    json_t *entry;
    FOR_EACH_ITEM (entry, tilesets) {
        if (has_stopped(in)) return;
        scape_read_at(in, in->map->at.file, entry,
                      scape_tree_label(in, NULL, "tileset", entry, "name", entry_index));
        int32_t first_id = scape_tree_whole(in, entry, "firstgid");
        const char *path = scape_tree_text(in, entry, "source");
        if (first_id < 1)
            REFUSE(in, "a tileset needs a \"firstgid\" of 1 or more");
        else
            add_tileset(in, *path ? scape_follow_tree(in, root, path, "tileset") : entry,
                        (uint32_t)first_id);
    }
    for (int32_t i = 0; i < (int32_t)in->map->shown.tileset_count; i++) list_grounds(in, i);
}
