/* A map as a room: its layout, and the lists of what its objects place. */
#include "author/tiled/room.h"

enum { MOST_PLACED = 1000 };

/* Of a mistake that a map made for another game may make in every object of a class. */
typedef struct repeats {
    const map_object *first;
    uint32_t count;
} repeats;

static void repeat(repeats *mistake, const map_object *object)
{
    if (mistake->count++ == 0) mistake->first = object;
}

static const char *and_others(baker *bake, const repeats *mistake)
{
    if (mistake->count < 2) return "";
    return scape_bake_text(bake, (place){0}, " (and %u more like it)", mistake->count - 1).text;
}

static void refuse_slips(room_maker *room)
{
    dictionary told = {0};
    for (uint32_t i = 0; i < room->map->shown.object_count; i++) {
        const map_object *object = &room->map->objects[i];
        const char *class_name = object->shown.class_name;
        if (object->meaning.role != MAP_UNKNOWN || scape_dictionary_find(&told, NULL, class_name))
            continue;
        scape_dictionary_set(&told, &room->bake->memory, NULL, class_name, object);
        const char *meant = scape_role_meant(class_name);
        if (meant)
            REFUSE_AT(room->bake, object->at, "unknown class \"%s\"%s", class_name,
                      scape_did_you_mean(room->bake, meant));
    }
}

static void refuse_lacking(room_maker *room, map_role role, const repeats *mistake)
{
    const char *others = and_others(room->bake, mistake);
    place at = mistake->first->at;
    const char *name = scape_role_name(role);
    if (role == MAP_ENTRY)
        REFUSE_AT(room->bake, at,
                  "a room has one entry, and this is a second%s; or give the \"entry\" in "
                  "the room's \"tiled\"",
                  others);
    else if (role == MAP_PATROL || role == MAP_WANDER)
        REFUSE_AT(room->bake, at, "no enemy has a \"%s\" property that refers to it%s", name,
                  others);
    else if (role == MAP_TRIGGER || role == MAP_SPAWNER)
        REFUSE_AT(room->bake, at, "a %s needs the property %s%s", name,
                  role == MAP_TRIGGER ? "\"do\"" : "\"enemy\" or \"waves\"", others);
    else
        REFUSE_AT(room->bake, at, "name this object for the %s that it places%s", name, others);
}

/* False if it lacks what it needs, or is a second entry. */
static bool add_object(room_maker *room, const map_object *object)
{
    map_role role = object->meaning.role;
    node *list = &room->lists[role > MAP_SPAWNER ? MAP_FIXTURE : role];
    if (role >= MAP_ENTRY && role <= MAP_COUNTER) {
        scape_bake_append(room->bake, list,
                          scape_point_node(room->bake, object->at, object->shown.centre));
        return role != MAP_ENTRY || list->count == 1;
    }
    if (role != MAP_ENEMY && role < MAP_SPAWNER) return true;
    node thing = scape_thing_node(room, object);
    if (!node_get(&thing, role == MAP_SPAWNER ? "waves" : object->shown.role)) return false;
    scape_bake_append(room->bake, list, thing);
    return true;
}

static bool is_used(const room_maker *room, const map_object *area)
{
    return scape_dictionary_find(&room->used, area, "") ||
           scape_dictionary_find(&room->used, area, "stop");
}

static void add_objects(room_maker *room)
{
    const map_object *objects = room->map->objects;
    uint32_t count = room->map->shown.object_count;
    repeats lacking[MAP_ROLE_COUNT] = {{0}};
    for (uint32_t i = 0; i < count; i++)
        if (!add_object(room, &objects[i])) repeat(&lacking[objects[i].meaning.role], &objects[i]);
    for (uint32_t i = 0; i < count; i++) {
        map_role role = objects[i].meaning.role;
        if ((role == MAP_PATROL || role == MAP_WANDER) && !is_used(room, &objects[i]))
            repeat(&lacking[role], &objects[i]);
    }
    for (map_role role = MAP_ENTRY; role < MAP_ROLE_COUNT; role++)
        if (lacking[role].count > 0) refuse_lacking(room, role, &lacking[role]);
}

static void put_layout(room_maker *room, node *into)
{
    baker *bake = room->bake;
    const scape_map *map = room->map;
    const node *entry = room->lists[MAP_ENTRY].items;
    const node *doors = &room->lists[MAP_DOOR];
    bool lacks_doors = doors->count == 0;
    if (!entry || lacks_doors)
        REFUSE_AT(room->bake, map->at, "a room needs %s, or in the room's \"tiled\" %s",
                  entry         ? "an object of class door"
                  : lacks_doors ? "objects of class entry and door"
                                : "an object of class entry",
                  entry         ? "doors: [[x, y]]"
                  : lacks_doors ? "entry: [x, y] and doors: [[x, y]]"
                                : "entry: [x, y]");
    if (!entry) return;
    node rows = empty_node(map->at, NODE_LIST);
    for (int32_t y = 0; y < map->shown.height; y++)
        scape_bake_append(bake, &rows,
                          (node){.at = map->at, .kind = NODE_TEXT, .text = map->shown.rows[y]});
    node layout = empty_node(map->at, NODE_MAP);
    scape_bake_put(bake, &layout, "extends", empty_node(map->at, NODE_NULL));
    scape_bake_put(bake, &layout, "rows", rows);
    scape_bake_put(bake, &layout, "entry", *entry);
    scape_bake_put(bake, &layout, "doors", *doors);
    scape_bake_put(bake, &layout, "spawns", room->lists[MAP_SPAWN]);
    scape_bake_put(bake, &layout, "counters", room->lists[MAP_COUNTER]);
    scape_bake_put(bake, into, "layout", layout);
}

/* False if it places too many. */
static bool index_objects(room_maker *room)
{
    baker *bake = room->bake;
    for (uint32_t i = 0, placed = 0; i < room->map->shown.object_count; i++) {
        const map_object *object = &room->map->objects[i];
        scape_dictionary_set(&room->by_id, &bake->memory, NULL,
                             scape_bake_text(bake, object->at, "%u", object->shown.id).text,
                             object);
        if (!is_placed(object->meaning.role) || ++placed <= MOST_PLACED) continue;
        scape_bake_error(bake, SCAPE_ERROR_LIMIT, object->at, "a room places at most %d objects",
                         MOST_PLACED);
        return false;
    }
    return true;
}

void scape_put_room(baker *bake, const scape_map *map, node *into)
{
    room_maker room = {.bake = bake, .map = map};
    for (size_t i = 0; i < COUNT_OF(room.lists); i++)
        room.lists[i] = empty_node(map->at, NODE_LIST);
    if (!index_objects(&room)) return;
    refuse_slips(&room);
    add_objects(&room);

    /* Empty lists too, so that nothing shows through from a room that this one replaces. */
    put_layout(&room, into);
    scape_bake_put(bake, into, "props", room.lists[MAP_FIXTURE]);
    node encounter = empty_node(map->at, NODE_MAP);
    scape_bake_put(bake, &encounter, "residents", room.lists[MAP_ENEMY]);
    scape_bake_put(bake, &encounter, "spawners", room.lists[MAP_SPAWNER]);
    scape_bake_put(bake, into, "encounter", encounter);
    scape_remark_on_map(bake, map, &room.passed_over);
}

void scape_expand_tiled(baker *bake, const scape_file *file, const node *room, node *into)
{
    const node *layout = node_get(room, "layout");
    if (layout)
        scape_bake_error(bake, SCAPE_ERROR_CONTENT, layout->at,
                         "a room has \"tiled\" or a \"layout\", not both");
    scape_map map;
    if (!scape_read_map(bake, file, node_get(room, "tiled"), &map)) return;
    scape_put_room(bake, &map, into);
    scape_note_unused_meanings(bake, &map.legend);
}
