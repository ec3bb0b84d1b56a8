/* Objects, with what they take from templates and tiles, and their outlines in metres. */
#include <math.h>

#include "author/tiled/reader.h"

enum { REAL_DIGITS = 15 };

typedef struct object_source {
    json_t *keys; /* its own, over its template's */
    const json_t *own, *pattern, *tile;
    const map_tileset *tileset;
} object_source;

static const json_t *only_member(const json_t *root, const char *key, const char *xml_key)
{
    const json_t *member = json_object_get(root, key);
    return member ? member : json_array_get(json_object_get(root, xml_key), 0);
}

/* A template counts its tile in a tileset of its own. */
static void read_tile(map_reader *in, const json_t *pattern_file, object_source *from,
                      scape_map_object *object)
{
    const json_t *written = json_object_get(from->keys, "gid");
    uint32_t id = 0;
    if (written && !scape_tree_tile_id(written, &id))
        REFUSE(in, "\"gid\" must be a whole number from 0 to %u", UINT32_MAX);
    uint32_t flips = id >> SCAPE_MAP_FLIP_SHIFT;
    id &= TILE_ID_MASK;
    if (id == 0) return;
    int32_t index;
    if (json_object_get(from->own, "gid")) {
        index = scape_tileset_of_id(in, id);
        if (index >= 0) id -= in->map->tilesets[index].shown.first_id;
    } else {
        const json_t *entry = only_member(pattern_file, "tileset", "tilesets");
        index = scape_tileset_of_template(in, pattern_file, entry);
        id -= (uint32_t)scape_tree_whole(in, entry, "firstgid");
    }
    if (index < 0) return;
    object->shape = SCAPE_MAP_TILE;
    object->tileset = (uint32_t)index;
    object->tile = id;
    object->flips = flips;
    from->tileset = &in->map->tilesets[index];
    from->tile = scape_tile_of(from->tileset, id);
}

static bool has_shape(const object_source *from, const char *key)
{
    const json_t *value = json_object_get(from->keys, key);
    return value && !json_is_false(value);
}

/* XML writes them "x,y x,y". */
static json_t *points_of_text(const char *text)
{
    json_t *points = json_array();
    while (*(text += strspn(text, " "))) {
        size_t length = strcspn(text, " ");
        size_t x_length = strcspn(text, ", ");
        size_t y_start = MIN(x_length + 1, length);
        json_array_append_new(points, json_pack("{ss%ss%}", "x", text, x_length, "y",
                                                text + y_start, length - y_start));
        text += length;
    }
    return points;
}

/* These two give pixels from the object's own place, before it is turned. */
static scape_vec2 *read_line(map_reader *in, json_t *line, scape_map_object *object)
{
    json_t *nodes = json_is_array(line) ? json_incref(line)
                                        : points_of_text(scape_tree_text(in, line, "points"));
    object->point_count = (uint32_t)json_array_size(nodes);
    if (object->point_count == 0) REFUSE(in, "its line has no points");
    scape_vec2 *points = TAKE(&in->bake->memory, scape_vec2, object->point_count);
    for (uint32_t i = 0; points && i < object->point_count; i++) {
        points[i].x = (float)scape_tree_number(in, json_array_get(nodes, i), "x");
        points[i].y = (float)scape_tree_number(in, json_array_get(nodes, i), "y");
    }
    json_decref(nodes);
    return object->point_count > 0 ? points : NULL;
}

static scape_vec2 *read_box(map_reader *in, const object_source *from, scape_map_object *object)
{
    float width = (float)scape_tree_number(in, from->keys, "width");
    float height = (float)scape_tree_number(in, from->keys, "height");
    scape_vec2 corner = {0, 0};
    if (from->tileset) {
        if (width == 0) width = from->tileset->tile_size.x;
        if (height == 0) height = from->tileset->tile_size.y;
        corner = (scape_vec2){-width * from->tileset->anchor.x, -height * from->tileset->anchor.y};
    } else if (has_shape(from, "point") || (width == 0 && height == 0)) {
        object->shape = SCAPE_MAP_POINT;
    } else if (has_shape(from, "ellipse")) {
        object->shape = SCAPE_MAP_ELLIPSE;
    } else {
        object->shape = has_shape(from, "text") ? SCAPE_MAP_TEXT : SCAPE_MAP_RECTANGLE;
    }
    object->point_count = object->shape == SCAPE_MAP_POINT ? 1 : 4;
    scape_vec2 *points = TAKE(&in->bake->memory, scape_vec2, object->point_count);
    for (uint32_t i = 0; points && i < object->point_count; i++)
        points[i] = (scape_vec2){corner.x + (i == 1 || i == 2 ? width : 0),
                                 corner.y + (i >= 2 ? height : 0)};
    return points;
}

static void read_outline(map_reader *in, const object_source *from, const layer_scope *scope,
                         scape_map_object *object)
{
    json_t *polygon = json_object_get(from->keys, "polygon");
    json_t *line = polygon ? polygon : json_object_get(from->keys, "polyline");
    if (line) object->shape = polygon ? SCAPE_MAP_POLYGON : SCAPE_MAP_POLYLINE;
    scape_vec2 *points = line ? read_line(in, line, object) : read_box(in, from, object);
    if (!points) return;
    double x = scope->x + scape_tree_number(in, from->keys, "x");
    double y = scope->y + scape_tree_number(in, from->keys, "y");
    object->degrees = (float)scape_tree_number(in, from->keys, "rotation");
    double cosine = cos(object->degrees * M_PI / 180);
    double sine = sin(object->degrees * M_PI / 180);
    for (scape_vec2 *point = points; point < points + object->point_count; point++)
        *point = (scape_vec2){(float)((x + point->x * cosine - point->y * sine) / in->tile_width),
                              (float)((y + point->x * sine + point->y * cosine) / in->tile_height)};
    object->points = points;
}

/* NULL if it has none, or they are too many. */
static json_t *properties_of(map_reader *in, const json_t *element)
{
    if (in->is_past_limit) return NULL;
    json_t *listed = scape_tree_list(in, element, "properties");
    in->property_count += json_array_size(listed);
    if (in->property_count <= MAP_MOST_PROPERTIES) return listed;
    REFUSE_SIZE(in, "a map's objects have at most %d properties in all", MAP_MOST_PROPERTIES);
    return NULL;
}

/* XML spells out the members of a class as properties of the property. */
static json_t *value_of_property(map_reader *in, const json_t *property)
{
    json_t *members = properties_of(in, property);
    if (!members) return json_incref(json_object_get(property, "value"));
    json_t *value = json_object();
    json_t *member;
    FOR_EACH_ITEM (member, members)
        json_object_set_new(value, json_string_value(json_object_get(member, "name")),
                            value_of_property(in, member));
    return value;
}

static const char *text_of_value(map_reader *in, const json_t *value)
{
    if (!value || json_is_string(value))
        return value ? scape_keep_text(in, json_string_value(value)) : "";
    size_t flags = JSON_ENCODE_ANY | JSON_SORT_KEYS | JSON_REAL_PRECISION(REAL_DIGITS);
    size_t size = json_dumpb(value, NULL, 0, flags);
    char *text = TAKE(&in->bake->memory, char, size + 1);
    if (text) json_dumpb(value, text, size, flags);
    return text ? text : "";
}

static void read_properties(map_reader *in, const object_source *from, map_object *object)
{
    json_t *by_name = json_object();
    const json_t *const sources[] = {from->tile, from->pattern, from->own};
    json_t *property;
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        json_t *listed = properties_of(in, sources[i]);
        FOR_EACH_ITEM (property, listed)
            if (json_object_set(by_name, scape_tree_text(in, property, "name"), property) != 0)
                in->bake->memory.status = SCAPE_ERROR_MEMORY;
    }
    object->properties = TAKE(&in->bake->memory, scape_map_property, json_object_size(by_name));
    const char *name;
    json_object_foreach (by_name, name, property) {
        if (!object->properties) break;
        json_t *value = value_of_property(in, property);
        object->properties[object->shown.property_count++] =
            (scape_map_property){scape_keep_text(in, name), text_of_value(in, value),
                                 strcmp(scape_tree_text(in, property, "type"), "object") == 0};
        json_decref(value);
    }
    json_decref(by_name);
}

/* By its class, or else its layer, or else its name. */
static map_role role_of(const scape_map_object *object, const layer_scope *scope)
{
    if (scope->role == MAP_NOTE) return MAP_NOTE;
    map_role role = scape_role_named(object->class_name);
    if (role != MAP_NOTHING || object->shape == SCAPE_MAP_TEXT) return role;
    if (scope->role != MAP_NOTHING) return scope->role;
    role = scape_role_named(object->name);
    return role == MAP_UNKNOWN ? MAP_NOTHING : role;
}

static void read_object(map_reader *in, const json_t *root, json_t *own, const layer_scope *scope,
                        map_object *object)
{
    scape_map_object *shown = &object->shown;
    const char *path = scape_tree_text(in, own, "template");
    const json_t *pattern_file = *path ? scape_follow_tree(in, root, path, "template") : NULL;
    object_source from = {.keys = json_copy(own), .own = own};
    from.pattern = only_member(pattern_file, "object", "objects");
    if (pattern_file && !from.pattern) REFUSE(in, "template \"%s\" holds no object", path);
    json_object_update_missing(from.keys, (json_t *)from.pattern);
    read_tile(in, pattern_file, &from, shown);
    read_outline(in, &from, scope, shown);
    read_properties(in, &from, object);

    const char *class_name = scape_tree_class(in, own);
    if (!*class_name) class_name = scape_tree_class(in, from.pattern);
    if (!*class_name) class_name = scape_tree_class(in, from.tile);
    shown->class_name = scape_keep_text(in, class_name);
    shown->name = scape_keep_text(in, scape_tree_text(in, from.keys, "name"));
    object->role = role_of(shown, scope);
    shown->role = scape_role_name(object->role);
    if (!from.keys) in->bake->memory.status = SCAPE_ERROR_MEMORY;
    json_decref(from.keys);
}

void scape_read_objects(map_reader *in, const json_t *root, const json_t *layer,
                        const layer_scope *scope)
{
    scape_map *map = in->map;
    json_t *objects = scape_tree_list(in, layer, "objects");
    if (map->shown.object_count + json_array_size(objects) > MAP_MOST_OBJECTS)
        REFUSE_SIZE(in, "a map has at most %d objects", MAP_MOST_OBJECTS);
    json_t *source;
    FOR_EACH_ITEM (source, objects) {
        map_object *all =
            scape_arena_grow(&in->bake->memory, map->objects, map->shown.object_count, sizeof *all);
        if (!all || has_stopped(in)) return;
        map->objects = all;
        scape_read_at(in, map->at.file, source,
                      scape_tree_label(in, scope->label, "object", source, "id", source_index));
        uint32_t id = (uint32_t)scape_tree_whole(in, source, "id");
        map_object *object = &all[map->shown.object_count++];
        *object = (map_object){.shown = {.id = id, .layer = scope->name},
                               .at = in->at,
                               .layers_beneath = map->shown.layer_count};
        read_object(in, root, source, scope, object);
    }
}
