/* Reading a map. Every file becomes a tree in the shape of Tiled's JSON, and the rest reads that.
 */
#ifndef SCAPE_AUTHOR_TILED_READER_H
#define SCAPE_AUTHOR_TILED_READER_H

#include <jansson.h>

#include "author/tiled/map.h"
#include "soundscape/space.h"

enum {
    MAP_MOST_FILE_MEGABYTES = 16,
    MAP_MOST_SIDE = SCAPE_MAX_GRID_SIDE,
    MAP_MOST_TILES = 16 << 20, /* over all layers, once unpacked */
    MAP_MOST_OBJECTS = 100000,
    MAP_MOST_PROPERTIES = 1000000, /* counting those that objects take from tiles and templates */
    MAP_MOST_JSON_HOLDERS = 1000000,
    MAP_MOST_TILESETS = 1000,
    MAP_MOST_GROUP_DEPTH = 32,
    MAP_FARTHEST = 100000000 /* any coordinate, in pixels or tiles */
};

#define TILE_ID_MASK ((UINT32_C(1) << SCAPE_MAP_FLIP_SHIFT) - 1)

typedef struct tile_ground {
    uint32_t id;
    map_role role;
} tile_ground;

typedef struct map_reader {
    baker *bake;
    scape_map *map;
    place at;                     /* of what is being read */
    json_t *files;                /* their trees, by path */
    dictionary template_tilesets; /* "" within a template's tree */
    double tile_width, tile_height;
    int64_t tile_count;
    size_t property_count;
    tile_ground *grounds; /* the tiles whose class is a ground, in order of id */
    uint32_t ground_count;
    bool is_infinite, is_past_limit;
} map_reader;

/* What a layer takes from the groups around it, and adds itself. */
typedef struct layer_scope {
    const char *name;
    const char *label; /* what messages call it */
    map_role role;
    double x, y; /* pixels */
    int depth;
} layer_scope;

#define FOR_EACH_ITEM(item, array)                                                                 \
    for (size_t item##_index = 0; ((item) = json_array_get(array, item##_index)); item##_index++)

/* Both report at the reader's place. Passing a limit ends the reading. */
#define REFUSE(in, ...) scape_bake_error((in)->bake, SCAPE_ERROR_CONTENT, (in)->at, __VA_ARGS__)
#define REFUSE_SIZE(in, ...)                                                                       \
    ((in)->is_past_limit = true,                                                                   \
     scape_bake_error((in)->bake, SCAPE_ERROR_LIMIT, (in)->at, __VA_ARGS__))

static inline bool has_stopped(const map_reader *in)
{
    return in->is_past_limit || in->bake->memory.status != SCAPE_OK ||
           in->bake->found.count > MOST_MISTAKES;
}

/* xml.c: NULL after an error. Attributes stay text, and "@line" and "@column" give places. */
json_t *scape_tree_of_xml(baker *bake, const scape_file *file);

/* tree.c. A file's tree is the reader's, has its path in "@file", and is NULL after an error. */
json_t *scape_open_tree(map_reader *in, const scape_file *file, const char *type);
json_t *scape_follow_tree(map_reader *in, const json_t *from, const char *written,
                          const char *type);
/* Moves the reader's place to an element of a file. JSON gives no lines, so `label` names it too,
 * unless it is the whole file. */
void scape_read_at(map_reader *in, const char *path, const json_t *element, const char *label);
/* `layer "Walls"` or `object 7` by its "name" or "id", whichever `key` is; failing that by its
 * `index` in its list: `layer number 2`. A number follows the label of its `holder`, if any. */
const char *scape_tree_label(map_reader *in, const char *holder, const char *noun,
                             const json_t *element, const char *key, size_t index);
/* These give "" or 0 for what is missing, and report what is of the wrong kind. */
const char *scape_tree_text(map_reader *in, const json_t *element, const char *key);
double scape_tree_number(map_reader *in, const json_t *element, const char *key);
int32_t scape_tree_whole(map_reader *in, const json_t *element, const char *key);
json_t *scape_tree_list(map_reader *in, const json_t *element, const char *key);
/* False, with nothing reported, if the value is not a tile id. */
bool scape_tree_tile_id(const json_t *value, uint32_t *id);
/* "class" in Tiled 1.9, and "type" before and after. */
const char *scape_tree_class(map_reader *in, const json_t *element);
/* A copy that outlives the trees. */
const char *scape_keep_text(map_reader *in, const char *text);

/* tilesets.c */
void scape_read_tilesets(map_reader *in, const json_t *root);
/* The index of the tileset that holds a tile id, or that a template uses; -1 after an error. */
int32_t scape_tileset_of_id(map_reader *in, uint32_t id);
int32_t scape_tileset_of_template(map_reader *in, const json_t *root, const json_t *entry);
/* What a tileset says of one tile, or NULL. */
json_t *scape_tile_of(const map_tileset *tileset, uint32_t tile);

/* unpack.c: the `count` ids in the data of a layer's chunk; NULL after an error. */
uint32_t *scape_unpack_tiles(map_reader *in, const json_t *layer, const json_t *chunk,
                             size_t count);

/* tiles.c, objects.c and ground.c */
void scape_read_tile_layer(map_reader *in, const json_t *layer, const layer_scope *scope);
void scape_read_objects(map_reader *in, const json_t *root, const json_t *layer,
                        const layer_scope *scope);
void scape_paint_ground(map_reader *in);

#endif
