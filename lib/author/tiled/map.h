/* The one model of a Tiled map, whichever format it was saved in. */
#ifndef SCAPE_AUTHOR_TILED_MAP_H
#define SCAPE_AUTHOR_TILED_MAP_H

#include "author/baker.h"
#include "base/fields.h"
#include "soundscape/tiled.h"

typedef enum map_role {
    MAP_NOTHING,
    MAP_UNKNOWN, /* a class that is none of these */
    MAP_NOTE,

    MAP_FLOOR, /* these eight are in the order of LAYOUT_SYMBOLS */
    MAP_WALL,
    MAP_COVER,
    MAP_PIT,
    MAP_SLOPE_EAST,
    MAP_SLOPE_SOUTH,
    MAP_SLOPE_WEST,
    MAP_SLOPE_NORTH,

    MAP_ENTRY,
    MAP_DOOR,
    MAP_SPAWN,
    MAP_COUNTER,
    MAP_ENEMY,
    MAP_PATROL,
    MAP_WANDER,
    MAP_SPAWNER,
    MAP_TRIGGER,
    MAP_PLATFORM,
    MAP_SHOP,
    MAP_FIXTURE,
    MAP_PICKUP,
    MAP_ROLE_COUNT
} map_role;

static inline bool is_ground(map_role role)
{
    return role >= MAP_FLOOR && role <= MAP_SLOPE_NORTH;
}

typedef struct map_layer {
    scape_map_layer shown;
    map_role role;
} map_layer;

typedef struct map_object {
    scape_map_object shown;
    place at;
    map_role role;
    uint32_t layers_beneath; /* of tiles */
    bool paints;             /* some cell of the ground */
    scape_map_property *properties;
} map_object;

typedef struct map_tileset {
    scape_map_tileset shown;
    scape_vec2 tile_size;  /* pixels */
    scape_vec2 anchor;     /* where a tile object's place lies in its box, from 0 to 1 each way */
    struct json_t *source; /* only while the map is being read */
    const char *path, *label; /* likewise */
} map_tileset;

struct scape_map {
    scape_map_info shown;
    place at;
    map_tileset *tilesets;
    map_layer *layers;
    map_object *objects;
    arena memory; /* of a map read alone; one that is baked lives in the baker's */
};

/* read.c: false after errors. */
bool scape_read_map(baker *bake, const scape_file *file, scape_map *map);

/* roles.c. A class or a name may be in any letter case, and plural. */
map_role scape_role_named(const char *word);
const char *scape_role_name(map_role role);

/* room.c: adds the keys of a room to `into`. */
void scape_put_room(baker *bake, const scape_map *map, node *into);

#endif
