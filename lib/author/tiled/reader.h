/* Reading a map. Every file becomes a tree in the shape of Tiled's JSON, and the rest reads that.
 */
#ifndef SCAPE_AUTHOR_TILED_READER_H
#define SCAPE_AUTHOR_TILED_READER_H

#include <jansson.h>

#include "author/tiled/canvas.h"
#include "author/tiled/map.h"
#include "soundscape/space.h"

enum {
    MAP_MOST_FILE_MEGABYTES = 16,
    MAP_MOST_SIDE = 4096,      /* tiles, where several make a metre */
    MAP_MOST_TILES = 16 << 20, /* over all layers, once unpacked */
    MAP_MOST_OBJECTS = 100000,
    MAP_MOST_PROPERTIES = 1000000, /* counting those that objects take from tiles and templates */
    MAP_MOST_JSON_HOLDERS = 1000000,
    MAP_MOST_TILESETS = 1000,
    MAP_MOST_GROUP_DEPTH = 32,
    MAP_FARTHEST = 100000000 /* any coordinate, in pixels or tiles */
};

#define TILE_ID_MASK ((UINT32_C(1) << SCAPE_MAP_FLIP_SHIFT) - 1)

typedef enum map_view { VIEW_ORTHOGONAL, VIEW_ISOMETRIC, VIEW_OBLIQUE } map_view;

/* A shape in a tile's collision editor. */
typedef struct tile_shape {
    outline drawn; /* in the pixels of the tile's image */
    map_role role; /* a ground, or nothing for the tile's own */
} tile_shape;

typedef struct map_tile {
    uint32_t id;
    vec2 size; /* pixels */
    const char *class_name;
    map_meaning meaning;
    bool collides; /* by that property */
    LIST(tile_shape) shapes;
    const json_t *source;
} map_tile;

typedef struct map_tileset {
    const json_t *source; /* NULL if it could not be read */
    const json_t *file;   /* the tree that holds it */
    const char *name, *label;
    uint32_t first_id;
    vec2 tile_size, offset; /* pixels */
    vec2 anchor;            /* where a tile object's place lies in its box, from 0 to 1 each way */
    bool fills_grid;        /* its tiles are drawn at the size of the map's */
    bool keeps_aspect;
    map_tile *tiles; /* those that it says something of, in order of id */
    uint32_t tile_count;
} map_tileset;

/* A tile as it lies on the map. Both transforms give tiles of the ground. */
typedef struct laid_tile {
    map_tile tile;
    uint32_t flips;
    transform box;   /* from the unit square to the ground that it stands on */
    transform image; /* from its image's pixels */
} laid_tile;

/* What painting needs of an object. */
typedef struct object_art {
    vec2 rounding;
    uint32_t layers_beneath; /* of tiles */
    laid_tile *laid;         /* of a tile that has collision shapes */
} object_art;

typedef struct map_reader {
    baker *bake;
    scape_map *map;
    const json_t *root;
    place at;                     /* of what is being read */
    json_t *files;                /* their trees, by path */
    dictionary template_tilesets; /* "" within a template's tree */
    map_tileset *tilesets;
    object_art *art; /* for each object */
    vec2 tile_size;  /* pixels */
    /* Objects are stored in the map's pixels. Tiled turns them, and draws tiles, on the screen. */
    transform pixels_to_screen, screen_to_tiles;
    map_view view;
    int32_t width, height, most_side; /* tiles */
    int64_t tile_count;
    size_t property_count;
    uint32_t most_points; /* of any outline */
    bool is_infinite, is_past_limit;
} map_reader;

/* What a layer takes from the groups around it, and adds itself. */
typedef struct layer_scope {
    const char *name;
    const char *label; /* what messages call it */
    map_meaning meaning;
    double x, y; /* on the screen */
    int depth;
} layer_scope;

#define FOR_EACH_ITEM(item, array)                                                                 \
    for (size_t item##_index = 0; ((item) = json_array_get(array, item##_index)); item##_index++)

/* Both report at the reader's place. Passing a limit ends the reading. */
#define REFUSE(in, ...) REFUSE_AT((in)->bake, (in)->at, __VA_ARGS__)
#define REFUSE_SIZE(in, ...)                                                                       \
    ((in)->is_past_limit = true,                                                                   \
     scape_bake_error((in)->bake, SCAPE_ERROR_LIMIT, (in)->at, __VA_ARGS__))

static inline bool has_stopped(const map_reader *in)
{
    return in->is_past_limit || in->bake->memory.status != SCAPE_OK ||
           in->bake->found.count > MOST_MISTAKES;
}

/* xml.c and json.c: NULL after an error. "@line" and "@column" give each element's place. XML's
 * attributes stay text. */
json_t *scape_tree_of_xml(baker *bake, const scape_file *file);
json_t *scape_tree_of_json(baker *bake, const scape_file *file);

/* tree.c. A file's tree is the reader's, has its path in "@file", and is NULL after an error. */
json_t *scape_open_tree(map_reader *in, const scape_file *file, const char *type);
json_t *scape_follow_tree(map_reader *in, const json_t *from, const char *written,
                          const char *type);
/* Moves the reader's place to an element of a file. `label` names it too, unless it is the whole
 * file. */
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
vec2 scape_tree_pair(map_reader *in, const json_t *element, const char *x_key, const char *y_key);
/* A member that JSON has one of, and XML in a list. */
const json_t *scape_tree_only(const json_t *element, const char *key, const char *xml_key);
/* False, with nothing reported, if the value is not a tile id. */
bool scape_tree_tile_id(const json_t *value, uint32_t *id);
/* "class" in Tiled 1.9, and "type" before and after. */
const char *scape_tree_class(map_reader *in, const json_t *element);
/* A copy that outlives the trees. */
const char *scape_keep_text(map_reader *in, const char *text);

/* properties.c: those of several elements, of which a later one's win. */
property_list scape_read_properties(map_reader *in, const json_t *const *elements, size_t count);

/* meanings.c */
map_meaning scape_layer_meaning(map_reader *in, const json_t *layer, const char *name,
                                const map_meaning *group);
/* Sets its meaning and whether it collides. False if it says that it does not. */
bool scape_find_tile_meaning(map_reader *in, map_tile *tile, property_list properties);
/* What the legend says of a tile by its id; NULL for nothing. */
const map_meaning *scape_meaning_of_id(map_reader *in, const map_tileset *tileset, uint32_t id);
bool scape_legend_names_tileset(map_reader *in, const char *name);
/* `tileset` is that of its tile, or NULL. */
map_meaning scape_object_meaning(map_reader *in, const map_object *object,
                                 const map_tileset *tileset, const map_meaning *layer);
map_role scape_shape_role(map_reader *in, const char *class_name, const char *name);
const char *scape_property_key(map_reader *in, const char *name);
/* Remembers a word that means nothing, if it sounds like walls. */
void scape_suspect(map_reader *in, const char *noun, const char *word);

/* outlines.c */
typedef struct object_source {
    json_t *keys; /* its own, over its template's; for json_decref */
    const json_t *own, *pattern, *pattern_file;
} object_source;

/* `file` is the tree that holds the object. */
object_source scape_open_object(map_reader *in, const json_t *file, const json_t *own);
const char *scape_object_class(map_reader *in, const object_source *from);
/* From the screen, with the object's place at 0, to the screen once it is turned and placed. */
transform scape_object_pose(map_reader *in, const object_source *from, transform pixels_to_screen);
/* Of an object that is not a tile. It has no points after an error. */
outline scape_read_outline(map_reader *in, const object_source *from, transform pixels_to_screen,
                           transform screen_to_result);
outline scape_box_outline(map_reader *in, transform unit_to_result);

/* tilesets.c */
void scape_read_tilesets(map_reader *in);
/* The tileset that holds a tile id, or that a template uses; NULL after an error. It lasts until
 * another is added. */
const map_tileset *scape_tileset_of_id(map_reader *in, uint32_t id);
const map_tileset *scape_tileset_of_template(map_reader *in, const json_t *root,
                                             const json_t *entry);
map_tile scape_tile_of(map_reader *in, const map_tileset *tileset, uint32_t id);

/* laying.c: where Tiled draws a tile. One of a layer lies as if in the cell at 0, 0. */
laid_tile scape_lay_in_cell(map_reader *in, const map_tileset *tileset, uint32_t id,
                            uint32_t flips);
/* `size` is 0 for the tile's own, and `pose` leads on to the tiles of the ground. */
laid_tile scape_lay_as_object(map_reader *in, const map_tileset *tileset, uint32_t id,
                              uint32_t flips, vec2 size, transform pose);

/* unpack.c: the `count` ids in the data of a layer's chunk; NULL after an error. */
uint32_t *scape_unpack_tiles(map_reader *in, const json_t *layer, const json_t *chunk,
                             size_t count);

/* tiles.c, objects.c and ground.c */
void scape_read_tile_layer(map_reader *in, const json_t *layer, const layer_scope *scope);
void scape_read_objects(map_reader *in, const json_t *layer, const layer_scope *scope);
/* Adds it to the map, with no art. NULL if there is no room. */
map_object *scape_add_object(map_reader *in, const char *layer_name);
void scape_paint_ground(map_reader *in);

#endif
