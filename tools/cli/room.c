#include <math.h>

#include "commands.h"
#include "room_picture.h"
#include "soundscape/tiled.h"

static const char *const shape_names[] = {"point",    "rectangle", "ellipse", "polygon",
                                          "polyline", "tile",      "text",    "capsule"};

static json_t *point_json(scape_vec2 point)
{
    return json_pack("[ff]", (double)point.x, (double)point.y);
}

static json_t *layer_json(const scape_map_layer *layer)
{
    json_t *tiles = json_array();
    for (int32_t i = 0; i < layer->width * layer->height; i++)
        json_array_append_new(tiles, json_integer(layer->tiles[i]));
    return json_pack("{sssisisisiso}", "name", layer->name, "x", layer->x, "y", layer->y, "width",
                     layer->width, "height", layer->height, "tiles", tiles);
}

static json_t *properties_json(const scape_map *map, uint32_t object)
{
    json_t *properties = json_object();
    const scape_map_property *each;
    for (uint32_t i = 0; (each = scape_map_property_at(map, object, i)); i++)
        json_object_set_new(properties, each->name, json_string(each->value));
    return properties;
}

static json_t *object_json(const scape_map *map, uint32_t index)
{
    const scape_map_object *object = scape_map_object_at(map, index);
    json_t *points = json_array();
    for (uint32_t i = 0; i < object->point_count; i++)
        json_array_append_new(points, point_json(object->points[i]));
    json_t *tile = object->shape != SCAPE_MAP_TILE
                       ? NULL
                       : json_pack("{sisisi}", "tileset", object->tileset, "id", object->tile,
                                   "flips", object->flips);
    return json_pack("{sIsssssssssssososfsoso*so}", "id", (json_int_t)object->id, "layer",
                     object->layer, "name", object->name, "class", object->class_name, "role",
                     object->role, "shape", shape_names[object->shape], "centre",
                     point_json(object->centre), "size", point_json(object->size), "degrees",
                     (double)object->degrees, "points", points, "tile", tile, "properties",
                     properties_json(map, index));
}

static json_t *map_json(const scape_map *map)
{
    const scape_map_info *info = scape_map_describe(map);
    json_t *rows = json_array();
    for (int32_t y = 0; y < info->height; y++)
        json_array_append_new(rows, json_string(info->rows[y]));
    json_t *tilesets = json_array();
    const scape_map_tileset *set;
    for (uint32_t i = 0; (set = scape_map_tileset_at(map, i)); i++)
        json_array_append_new(tilesets,
                              json_pack("{sssi}", "name", set->name, "first_id", set->first_id));
    json_t *layers = json_array();
    for (uint32_t i = 0; i < info->layer_count; i++)
        json_array_append_new(layers, layer_json(scape_map_layer_at(map, i)));
    json_t *objects = json_array();
    for (uint32_t i = 0; i < info->object_count; i++)
        json_array_append_new(objects, object_json(map, i));
    return json_pack("{sisisssfsosososo}", "width", info->width, "height", info->height,
                     "orientation", info->orientation, "tiles_per_metre",
                     (double)info->tiles_per_metre, "rows", rows, "tilesets", tilesets, "layers",
                     layers, "objects", objects);
}

/* Quoted as in JSON, so that no name breaks its line. */
static void print_quoted(const char *before, json_t *value)
{
    fputs(before, stdout);
    json_dumpf(value, stdout, JSON_ENCODE_ANY);
    json_decref(value);
}

static void print_point(const char *before, scape_vec2 point)
{
    /* Adding 0 turns -0 into 0. */
    printf("%s%.12g,%.12g", before, round(point.x * 1e3) / 1e3 + 0, round(point.y * 1e3) / 1e3 + 0);
}

static void print_object(const scape_map *map, uint32_t index)
{
    const scape_map_object *object = scape_map_object_at(map, index);
    printf("object %u %s %s", object->id, *object->role ? object->role : "-",
           shape_names[object->shape]);
    if (*object->name) print_quoted(" ", json_string(object->name));
    if (object->shape == SCAPE_MAP_POLYGON || object->shape == SCAPE_MAP_POLYLINE) {
        for (uint32_t i = 0; i < object->point_count; i++)
            print_point(i ? " " : " through ", object->points[i]);
    } else {
        print_point(" at ", object->centre);
        if (object->shape != SCAPE_MAP_POINT) print_point(" size ", object->size);
    }
    if (object->degrees != 0) printf(" turned %g", (double)object->degrees);
    if (*object->class_name && !*object->role)
        print_quoted(" class ", json_string(object->class_name));
    print_quoted(" layer ", json_string(object->layer));
    if (object->property_count > 0) print_quoted(" ", properties_json(map, index));
    putchar('\n');
}

static void print_error(void *path, const scape_error *error)
{
    report_error(error, path);
}

static void print_reason(void *user, const scape_error *error)
{
    (void)user;
    printf("not yet a room: %s\n", error->message);
}

static void print_remark(void *user, const scape_error *warning)
{
    (void)user;
    printf("warning: %s\n", warning->message);
}

static void print_map(const scape_map *map, scape_bake_desc *desc)
{
    const scape_map_info *info = scape_map_describe(map);
    printf("size %d %d\n", info->width, info->height);
    for (int32_t y = 0; y < info->height; y++) puts(info->rows[y]);
    for (uint32_t i = 0; i < info->object_count; i++) print_object(map, i);
    desc->on_error = print_reason;
    desc->on_warning = print_remark;
    scape_map_check_room(desc, map, NULL);
}

static bool is_content(const char *path)
{
    file_facts about;
    return has_yaml_name(path) || (scape_file_facts(path, &about) && about.is_folder);
}

static int show(const arguments *args)
{
    char *path = args->operands[0];
    const char *room = args->operand_count > 1 ? args->operands[1] : NULL;
    if (room && !is_content(path))
        usage_error(args, "a room's name follows a content folder or a YAML file, not a map");
    scape_bake_desc desc;
    scape_bake_desc_init(&desc, sizeof desc);
    desc.on_error = print_error;
    desc.user = path;
    scape_map *map;
    scape_status status = is_content(path) ? scape_map_read_room(&desc, path, room, &map, NULL)
                                           : scape_map_read_path(&desc, path, &map, NULL);
    if (status != SCAPE_OK) return EXIT_BAD_INPUT;
    const char *picture = option_text(args, "picture");
    int code = picture ? write_room_picture(map, picture) : EXIT_OK;
    if (code == EXIT_OK && has_option(args, "json"))
        code = print_json(stdout, map_json(map));
    else if (code == EXIT_OK)
        print_map(map, &desc);
    scape_map_destroy(map);
    return code;
}

const command room_command = {
    .name = "room",
    .operands = "FILE [ROOM]",
    .min_operands = 1,
    .max_operands = 2,
    .summary = "Show a Tiled map as the game reads it",
    .details =
        "Prints `size W H`, the ground (. floor, # wall, o low cover, _ pit, > v < ^ slopes),\n"
        "a line for each object, in metres, and what keeps the map from being a room.\n"
        "If FILE is a content folder or a YAML file, it shows the map of its room ROOM, with\n"
        "the meanings that the room gives to the map's own words.",
    .options = {{"picture", "FILE", "Also draw it, as a PNG", 0},
                {"json", NULL, "Print one JSON object instead, with the tile ids too", 0}},
    .outputs = {{"picture", OUTPUT_ROOM_PICTURE, NULL}},
    .run = show,
};
