/* A map's objects as the ordinary keys of a room. */
#ifndef SCAPE_AUTHOR_TILED_ROOM_H
#define SCAPE_AUTHOR_TILED_ROOM_H

#include "author/tiled/map.h"

typedef struct room_maker {
    baker *bake;
    const scape_map *map;
    node lists[MAP_ROLE_COUNT]; /* of what the objects of each role made; props are all fixtures */
    dictionary by_id;
    dictionary used; /* the patrols and volumes that an enemy refers to */
    tally passed_over;
} room_maker;

/* things.c */
node scape_point_node(baker *bake, place at, vec2 point);
/* The keys of the enemy, spawner or prop that an object places. */
node scape_thing_node(room_maker *room, const map_object *object);

#endif
