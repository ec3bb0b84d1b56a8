/* What one object places. Its properties become the keys of that, so the linker checks them like
 * any others, and this file knows them only from the field tables. */
#include <math.h>

#include "author/tiled/room.h"
#include "base/letters.h"
#include "pack/defs/room_def.h"
#include "pack/tables.h"

static node number_node(baker *bake, place at, float number)
{
    char text[32];
    scape_format(text, sizeof text, "%g", (double)number);
    return scape_bake_text(bake, at, "%s", text);
}

node scape_point_node(baker *bake, place at, vec2 point)
{
    node pair = empty_node(at, NODE_LIST);
    scape_bake_append(bake, &pair, number_node(bake, at, point.x));
    scape_bake_append(bake, &pair, number_node(bake, at, point.y));
    return pair;
}

static void put_point(room_maker *room, node *map, const char *key, vec2 point)
{
    scape_bake_put(room->bake, map, key, scape_point_node(room->bake, map->at, point));
}

static bool is_line(const map_object *object)
{
    return object->shown.shape == SCAPE_MAP_POLYGON || object->shown.shape == SCAPE_MAP_POLYLINE;
}

/* A volume is a box that lies square to the map. */
static void put_box(room_maker *room, const map_object *object, node *map)
{
    const scape_map_object *shape = &object->shown;
    if (shape->shape != SCAPE_MAP_RECTANGLE && shape->shape != SCAPE_MAP_TILE)
        REFUSE_AT(room->bake, object->at, "draw a %s as a rectangle", shape->role);
    else if (fmodf(shape->degrees, 90) != 0)
        REFUSE_AT(room->bake, object->at, "a %s can be turned only by right angles", shape->role);
    put_point(room, map, "at", shape->centre);
    put_point(room, map, "size", shape->size);
}

/* An open line is walked there and back. */
static node patrol_node(room_maker *room, const map_object *patrol)
{
    const scape_map_object *line = &patrol->shown;
    if (line->shape == SCAPE_MAP_POINT || line->shape == SCAPE_MAP_ELLIPSE ||
        line->shape == SCAPE_MAP_CAPSULE)
        REFUSE_AT(room->bake, patrol->at, "draw a patrol as a polygon, a polyline or a rectangle");
    node nodes = empty_node(patrol->at, NODE_LIST);
    uint32_t back = 2 * line->point_count - 2;
    for (uint32_t i = 0; i < (line->shape == SCAPE_MAP_POLYLINE ? back : line->point_count); i++)
        scape_bake_append(room->bake, &nodes,
                          scape_point_node(room->bake, patrol->at,
                                           line->points[i < line->point_count ? i : back - i]));
    return nodes;
}

/* Gives an enemy the patrol or the wander volume that it refers to. */
static void add_area(room_maker *room, const map_object *area, node *list)
{
    bool is_first = !scape_dictionary_find(&room->used, area, "");
    node *made = is_first ? TAKE(&room->bake->memory, node, 1)
                          : scape_dictionary_find(&room->used, area, "");
    if (!made) return;
    if (is_first) {
        *made = area->meaning.role == MAP_PATROL ? patrol_node(room, area)
                                                 : empty_node(area->at, NODE_MAP);
        if (area->meaning.role == MAP_WANDER) put_box(room, area, made);
        scape_dictionary_set(&room->used, &room->bake->memory, area, "", made);
    }
    if (area->meaning.role == MAP_PATROL)
        *list = *made;
    else
        scape_bake_append(room->bake, list, *made);
}

static const map_object *referred_by(room_maker *room, const map_object *object,
                                     const scape_map_property *property)
{
    const map_object *target = scape_dictionary_find(&room->by_id, NULL, property->value);
    if (!target)
        REFUSE_AT(room->bake, object->at, "\"%s\" refers to object %s, which is not in the map",
                  property->name, property->value);
    return target;
}

/* By an object property, or by a name that several wander volumes may share. */
static void add_areas(room_maker *room, const map_object *enemy, const scape_map_property *property,
                      map_role role, node *list)
{
    if (property->is_object) {
        const map_object *area = referred_by(room, enemy, property);
        if (area && area->meaning.role == role)
            add_area(room, area, list);
        else if (area)
            REFUSE_AT(room->bake, enemy->at, "\"%s\" refers to object %u, whose class is not %s",
                      property->name, area->shown.id, scape_role_name(role));
        return;
    }
    speller guess = {.word = property->value};
    uint32_t count = 0;
    for (uint32_t i = 0; i < room->map->shown.object_count; i++) {
        const map_object *area = &room->map->objects[i];
        if (area->meaning.role != role) continue;
        scape_consider(&guess, area->shown.name);
        if (strcmp(area->shown.name, property->value) != 0) continue;
        add_area(room, area, list);
        count++;
    }
    if (count == 0)
        REFUSE_AT(room->bake, enemy->at, "no %s is named \"%s\"%s", scape_role_name(role),
                  guess.word, scape_did_you_mean(room->bake, guess.best));
    if (count > 1 && role == MAP_PATROL)
        REFUSE_AT(room->bake, enemy->at, "%u patrols are named \"%s\"", count, guess.word);
}

/* Tiled leaves a property that was never filled in empty, or at object 0. */
static bool is_filled(const map_property *property)
{
    const scape_map_property *shown = &property->shown;
    if (property->items) return property->item_count > 0;
    return *shown->value && (!shown->is_object || strcmp(shown->value, "0") != 0);
}

static node value_node(room_maker *room, const map_object *object, const map_property *property,
                       place at)
{
    if (!property->shown.is_object)
        return scape_bake_yaml_value(room->bake, property->shown.value, at);
    /* Such as `travel` and `facing`: the way to that object. */
    const map_object *target = referred_by(room, object, &property->shown);
    if (!target) return empty_node(object->at, NODE_NULL);
    return scape_point_node(room->bake, object->at,
                            vec_sub(target->shown.centre, object->shown.centre));
}

/* A list may name several wander volumes, or the objects that a patrol walks between. */
static void add_item(room_maker *room, const map_object *object, const map_property *item,
                     map_role area, node *list)
{
    if (area == MAP_WANDER) {
        add_areas(room, object, &item->shown, area, list);
    } else if (area == MAP_PATROL && item->shown.is_object) {
        const map_object *stop = referred_by(room, object, &item->shown);
        if (!stop) return;
        scape_dictionary_set(&room->used, &room->bake->memory, stop, "stop", stop);
        scape_bake_append(room->bake, list,
                          scape_point_node(room->bake, stop->at, stop->shown.centre));
    } else {
        scape_bake_append(room->bake, list, value_node(room, object, item, list->at));
    }
}

static node property_node(room_maker *room, const map_object *object, const map_property *property,
                          const char *key)
{
    enum { MOST_ITEMS = 100 };
    map_role area = scape_role_named(key);
    place at = object->at;
    at.file =
        scape_bake_text(room->bake, at, "%s, property \"%s\"", at.file, property->shown.name).text;
    node list = empty_node(at, NODE_LIST);
    if (property->item_count > MOST_ITEMS) {
        scape_bake_error(room->bake, SCAPE_ERROR_LIMIT, at, "a list has at most %d items",
                         MOST_ITEMS);
    } else if (property->items) {
        for (uint32_t i = 0; i < property->item_count; i++)
            if (is_filled(&property->items[i]))
                add_item(room, object, &property->items[i], area, &list);
    } else if (area == MAP_PATROL || area == MAP_WANDER) {
        add_areas(room, object, &property->shown, area, &list);
    } else {
        return value_node(room, object, property, at);
    }
    return list;
}

static const field_table *table_at(const field_table *holder, const char *key)
{
    return scape_find_field(holder, key)->table;
}

static const field_table *table_of(map_role role)
{
    if (role > MAP_SPAWNER) return table_at(&scape_room_table, "props");
    return table_at(table_at(&scape_room_table, "encounter"),
                    role == MAP_ENEMY ? "residents" : "spawners");
}

static const field_table *wave_table(void)
{
    return table_at(table_of(MAP_SPAWNER), "waves");
}

/* The table's key that a word is, in any letter case; NULL if none. */
static const char *key_in(const field_table *table, speller *word)
{
    FOR_EACH_FIELD (known, table) {
        if (same_word(known->name, word->word)) return known->name;
        if (!scape_is_another_word(word->word, known->name)) scape_consider(word, known->name);
    }
    for (const former_key *former = table->former_keys; former && former->key; former++)
        if (same_word(former->key, word->word)) return former->key;
    return NULL;
}

bool scape_is_object_key(const char *key)
{
    speller word = {.word = key};
    return same_word(key, "do") || same_word(key, "collides") || key_in(wave_table(), &word) ||
           key_in(table_of(MAP_ENEMY), &word) || key_in(table_of(MAP_SPAWNER), &word) ||
           key_in(table_of(MAP_FIXTURE), &word);
}

/* The key that a property sets, or NULL. One that is not ours belongs to another game, unless it
 * looks like a slip for ours. Then it goes on to the linker, which says so. */
static const char *key_of(room_maker *room, const map_object *object, const map_property *property)
{
    map_role role = object->meaning.role;
    bool is_renamed = property->key != property->shown.name;
    if (*property->key == '_' || !is_filled(property)) return NULL;
    if (role == MAP_TRIGGER && same_word(property->key, "do")) return "trigger";
    /* Such as `is_monster`, given as `enemy`: it says what the object is, and not which. */
    if (is_renamed && scape_role_named(property->key) > MAP_UNKNOWN &&
        same_word(property->shown.value, "true"))
        return NULL;
    speller word = {.word = property->key};
    const char *key = key_in(table_of(role), &word);
    if (!key && role == MAP_SPAWNER) key = key_in(wave_table(), &word);
    if (key || is_renamed) return key;
    if (word.best && !object->meaning.is_given) return property->key;
    if (!room->map->legend.passes_over_properties)
        scape_tally(room->bake, &room->passed_over, "property", property->key);
    return NULL;
}

/* Its properties, over what the legend says, over what its shape and name say. */
static node with_properties(room_maker *room, const map_object *object, const node *drawn)
{
    node own = empty_node(object->at, NODE_MAP);
    node wave = own;
    FOR_EACH (map_property, property, object->properties) {
        const char *key = key_of(room, object, property);
        if (!key) continue;
        bool is_of_wave =
            object->meaning.role == MAP_SPAWNER && scape_find_field(wave_table(), key);
        scape_bake_put(room->bake, is_of_wave ? &wave : &own, key,
                       property_node(room, object, property, key));
    }
    const node *given = object->meaning.keys;
    const node *given_wave = given ? node_get(given, "waves") : NULL;
    if (wave.count > 0 && node_get(&own, "waves"))
        REFUSE_AT(room->bake, object->at,
                  "a spawner has \"waves\", or the \"%s\" of one wave, not both", wave.items->text);
    else if (wave.count > 0 && given_wave && given_wave->kind == NODE_MAP)
        scape_bake_put(room->bake, &own, "waves", scape_bake_merge(room->bake, &wave, given_wave));
    else if (wave.count > 0)
        scape_bake_put(room->bake, &own, "waves", wave);
    if (given) own = scape_bake_merge(room->bake, &own, given);
    return scape_bake_merge(room->bake, &own, drawn);
}

static void put_shape(room_maker *room, const map_object *object, node *drawn)
{
    const scape_map_object *shape = &object->shown;
    bool has_area = shape->shape != SCAPE_MAP_POINT && !is_line(object);
    if (object->meaning.role == MAP_TRIGGER || (object->meaning.role == MAP_PLATFORM && has_area)) {
        put_box(room, object, drawn);
    } else if (object->meaning.role == MAP_PLATFORM && shape->shape == SCAPE_MAP_POLYLINE) {
        if (shape->point_count != 2)
            REFUSE_AT(room->bake, object->at, "a platform's line has two points");
        put_point(room, drawn, "at", shape->points[0]);
        put_point(room, drawn, "travel",
                  vec_sub(shape->points[shape->point_count - 1], shape->points[0]));
    } else {
        put_point(room, drawn, "at", shape->centre);
    }
    if (object->meaning.role == MAP_SPAWNER && has_area && shape->shape != SCAPE_MAP_TILE)
        scape_bake_put(room->bake, drawn, "scatter",
                       number_node(room->bake, object->at, MIN(shape->size.x, shape->size.y) / 2));
    double angle = shape->degrees * M_PI / 180;
    if (object->meaning.role == MAP_ENEMY && angle != 0)
        put_point(room, drawn, "facing", (vec2){(float)cos(angle), (float)sin(angle)});
}

node scape_thing_node(room_maker *room, const map_object *object)
{
    node drawn = empty_node(object->at, NODE_MAP);
    put_shape(room, object, &drawn);
    const scape_map_object *shown = &object->shown;
    map_role role = object->meaning.role;
    /* With `classes: { golem: enemy }`, the class will do for a name. */
    bool has_own_class = scape_role_named(shown->class_name) == MAP_UNKNOWN;
    const char *name = !*shown->name && has_own_class ? shown->class_name : shown->name;
    if (role != MAP_SPAWNER && role != MAP_TRIGGER && *name)
        scape_bake_put(room->bake, &drawn, shown->role,
                       scape_bake_text(room->bake, object->at, "%s", name));
    return with_properties(room, object, &drawn);
}
