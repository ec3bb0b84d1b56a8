#include <stdio.h>
#include <stdlib.h>

#include "base/fields.h"
#include "soundscape/tiled.h"
#include "support/test.h"

#define TEXT_FILE(path, text)                                                                      \
    {                                                                                              \
        path,                                                                                      \
        {                                                                                          \
            text, strlen(text)                                                                     \
        }                                                                                          \
    }

static const char tileset[] = "<tileset name='ground' tilewidth='10' tileheight='10'>"
                              "<tile id='0' type='wall'/><tile id='1' class='Slope'/>"
                              "<tile id='2' type='enemy'><properties><property name='enemy' "
                              "value='wisp'/><property name='count' value='1'/></properties></tile>"
                              "</tileset>";
static const char pattern[] = "<template><tileset firstgid='7' source='../ground.tsx'/>"
                              "<object name='scout' gid='2147483657' width='10' height='20'>"
                              "<properties><property name='count' value='2'/><property "
                              "name='trait' value='elite'/></properties></object></template>";

static scape_status read_map(const char *text, scape_map **map, scape_error *error)
{
    const scape_file files[] = {TEXT_FILE("a.map", text), TEXT_FILE("ground.tsx", tileset),
                                TEXT_FILE("parts/scout.tx", pattern),
                                TEXT_FILE("bad.tsx", "<tileset>\n<tile id='x'/></tileset>")};
    return scape_map_read_files(NULL, files, COUNT_OF(files), "a.map", map, error);
}

/* Lasts until the next call. */
static const scape_map *map_of(const char *text)
{
    static scape_map *map;
    scape_map_destroy(map);
    ASSERT_OK(read_map(text, &map, &error));
    return map;
}

static const char *rows_of(const scape_map *map)
{
    static char text[200];
    const scape_map_info *info = scape_map_describe(map);
    for (int y = 0, length = 0; y < info->height; y++)
        length += sprintf(text + length, y ? "|%s" : "%s", info->rows[y]);
    return text;
}

#define XML(attributes, layers)                                                                    \
    "<map orientation='orthogonal' tilewidth='10' tileheight='10' " attributes ">"                 \
    "<tileset firstgid='1' source='ground.tsx'/>" layers "</map>"
#define XML_2X2(layers) XML("width='2' height='2'", layers)
#define XML_DATA(data) XML_2X2("<layer name='L' width='2' height='2'>" data "</layer>")
#define JSON(layers)                                                                               \
    "{\"orientation\": \"orthogonal\", \"tilewidth\": 10, \"tileheight\": 10, \"width\": 2, "      \
    "\"height\": 2, \"version\": 1.2, \"tilesets\": [{\"firstgid\": 1, \"source\": "               \
    "\"ground.tsx\"}], \"layers\": [" layers "]}"
#define JSON_DATA(data)                                                                            \
    JSON("{\"type\": \"tilelayer\", \"name\": \"L\", \"width\": 2, \"height\": 2, " data "}")

/* A wall, nothing, a slope, and a slope flipped from side to side. */
static const char *const encodings[] = {
    XML_DATA("<data encoding='csv'>\r\n1,0,\r\n2,2147483650\r\n</data>"),
    XML_DATA("<data><tile gid='1'/><tile/><tile gid='2'/><tile gid='2147483650'/></data>"),
    XML_DATA("<data encoding='base64'>\n  AQAAAAAAAAACAAAAAgAAgA==\n</data>"),
    XML_DATA("<data encoding='base64' compression='zlib'>eJxjZIAAJghuAAAAuACG</data>"),
    XML_DATA(
        "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkgAAmCG4AABKWR0cQAAAA</data>"),
    XML_DATA(
        "<data encoding='base64' compression='zstd'>KLUv/QBogQAAAQAAAAAAAAACAAAAAgAAgA==</data>"),
    JSON_DATA("\"data\": [1, 0, 2, 2147483650]"),
    "\xEF\xBB\xBF\n" JSON_DATA(
        "\"encoding\": \"base64\", \"compression\": \"\", \"data\": \"AQAAAAAAAAACAAAAAgAAgA==\""),
};

TEST_ROUNDS(every_encoding_gives_the_same_tiles, COUNT_OF(encodings))
{
    const scape_map *map = map_of(encodings[round]);
    const uint32_t tiles[] = {1, 0, 2, 0x80000002};
    ck_assert_mem_eq(scape_map_layer_at(map, 0)->tiles, tiles, sizeof tiles);
    ck_assert_str_eq(rows_of(map), "#.|><");
}

TEST(a_slope_turns_with_each_of_the_eight_flips)
{
    char text[600];
    for (unsigned flips = 0; flips < 8; flips++) {
        sprintf(text, XML_DATA("<data encoding='csv'>%u,0,0,0</data>"), flips << 29 | 2);
        ck_assert_int_eq(rows_of(map_of(text))[0], ">v>^<v<^"[flips]);
    }
}

TEST(an_infinite_map_is_as_large_as_its_painted_tiles)
{
    const scape_map *map = map_of(
        XML("width='1' height='1' infinite='1'",
            "<layer name='empty' width='1' height='1'><data encoding='csv'/></layer>"
            "<group offsetx='10'><group offsetx='10' offsety='-10'><layer><data encoding='csv'>"
            "<chunk x='-4' y='-2' width='2' height='2'>0,0,0,1</chunk>"
            "<chunk x='900' y='0' width='1' height='1'>0</chunk>"
            "<chunk x='0' y='0' width='2' height='1'>2,0</chunk></data></layer></group>"
            "<objectgroup offsety='5'><object id='1' x='0' y='-20'/></objectgroup></group>"));
    ck_assert_str_eq(rows_of(map), "#...|...>");
    /* The wall is at (-1, -2), and the object at (1, -1.5). */
    ck_assert_float_eq(scape_map_object_at(map, 0)->centre.x, 2);
    ck_assert_float_eq(scape_map_object_at(map, 0)->centre.y, 0.5F);
}

TEST(a_template_lies_between_an_object_and_its_tile)
{
    const scape_map *map = map_of(
        JSON("{\"type\": \"objectgroup\", \"objects\": [{\"id\": 4, \"x\": 10, \"y\": 30, "
             "\"template\": \"parts/scout.tx\", \"properties\": [{\"name\": \"trait\", \"value\": "
             "{\"a\": 1.5}}]}]}"));
    const scape_map_object *scout = scape_map_object_at(map, 0);
    ck_assert_str_eq(scout->name, "scout");
    ck_assert_str_eq(scout->role, "enemy");
    ck_assert(scout->tileset == 0 && scout->tile == 2 && scout->flips == SCAPE_MAP_FLIP_HORIZONTAL);
    /* A tile stands on its bottom left corner. */
    ck_assert(scout->centre.x == 1.5F && scout->centre.y == 2);
    ck_assert_str_eq(scape_map_property_at(map, 0, 0)->value, "wisp");
    ck_assert_str_eq(scape_map_property_at(map, 0, 1)->value, "2");
    ck_assert_str_eq(scape_map_property_at(map, 0, 2)->value, "{\"a\": 1.5}");
    ck_assert_ptr_null(scape_map_property_at(map, 0, 3));
}

TEST(a_templates_tileset_counts_once_toward_the_limit_on_files)
{
    enum { OBJECTS = 600 };
    static char large[1 << 20], text[OBJECTS * 40 + 200], objects[OBJECTS * 40];
    sprintf(large, "%*s", (int)sizeof large - 1, tileset);
    for (int i = 0, length = 0; i < OBJECTS; i++)
        length += sprintf(objects + length, "<object template='parts/scout.tx'/>");
    sprintf(text, XML_2X2("<objectgroup>%s</objectgroup>"), objects);
    const scape_file files[] = {TEXT_FILE("a.tmx", text), TEXT_FILE("ground.tsx", large),
                                TEXT_FILE("parts/scout.tx", pattern)};
    scape_map *map;
    ASSERT_OK(scape_map_read_files(NULL, files, COUNT_OF(files), "a.tmx", &map, &error));
    ck_assert_str_eq(scape_map_object_at(map, OBJECTS - 1)->role, "enemy");
    scape_map_destroy(map);
}

TEST(a_tilesets_alignment_says_where_its_objects_stand)
{
    const scape_map *map = map_of(
        XML_2X2("<tileset firstgid='9' tilewidth='20' tileheight='40' objectalignment='right'/>"
                "<objectgroup><object gid='9' x='50' y='50'/></objectgroup>"));
    ck_assert_float_eq(scape_map_object_at(map, 0)->centre.x, 4);
    ck_assert_float_eq(scape_map_object_at(map, 0)->centre.y, 5);
}

#define OBJECT(layer, object) XML_2X2("<objectgroup " layer "><object " object "/></objectgroup>")
static const char *const doors[] = {
    OBJECT("", "type='door'"),
    OBJECT("", "class='door'"),
    OBJECT("name='Enemies'", "class=' DOOR '"),
    OBJECT("name='Doors'", "name='entry'"),
    OBJECT("class='door' name='x'", ""),
    OBJECT("", "name='Door'"),
    JSON("{\"type\": \"objectgroup\", \"objects\": [{\"class\": \"door\"}]}"),
    JSON("{\"type\": \"objectgroup\", \"objects\": [{\"type\": \"door\"}]}"),
};

TEST_ROUNDS(a_role_comes_from_class_type_layer_or_name, COUNT_OF(doors))
{
    ck_assert_str_eq(scape_map_object_at(map_of(doors[round]), 0)->role, "door");
}

/* 4 MB of them, through zstd. */
#define ZEROS                                                                                      \
    "KLUv/QBoTAAACAABAPz/ORACAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIA"             \
    "EAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIA"             \
    "EAACABAAAgAQAAIAEAACABAAAwAQAA=="
#define EIGHT(text) text text text text text text text text
#define FIVE(text) text text text text text
#define LAYER_1024                                                                                 \
    "<layer width='1024' height='1024'><data encoding='base64' compression='zstd'>" ZEROS          \
    "</data></layer>"
static const struct {
    const char *text;
    scape_status status;
    const char *words;
} refusals[] = {
    {"<map orientation='isometric'/>", SCAPE_ERROR_CONTENT, "this map is isometric"},
    {"", SCAPE_ERROR_CONTENT, "not XML"},
    {"{\"a\": ", SCAPE_ERROR_CONTENT, "not JSON"},
    {"{}", SCAPE_ERROR_CONTENT, "not a Tiled map"},
    {tileset, SCAPE_ERROR_CONTENT, "holds a tileset, not a Tiled map"},
    {XML_DATA("<data encoding='csv'>1,1,1</data>"), SCAPE_ERROR_CONTENT,
     "layer \"L\": its data holds 3 tiles, but its size needs 4"},
    {XML_DATA("<data encoding='csv'>1,1,1,-1</data>"), SCAPE_ERROR_CONTENT, "damaged"},
    {XML_DATA("<data encoding='base64' compression='zstd'>" ZEROS "</data>"), SCAPE_ERROR_CONTENT,
     "more than its 4 tiles"},
    {XML_2X2("<layer width='1' height='1'><data encoding='base64' "
             "compression='zlib'>eJxjZIAAJghuAAAAuACG</data></layer>"),
     SCAPE_ERROR_CONTENT, "more than its 1 tiles"},
    {XML_DATA("<data encoding='base64' compression='lz4'/>"), SCAPE_ERROR_CONTENT, "\"lz4\""},
    {OBJECT("name='O'", "id='7' x='1,5'"), SCAPE_ERROR_CONTENT,
     "layer \"O\", object 7: \"x\" must be a number"},
    {OBJECT("name='O'", "id='7' template='gone.tx'"), SCAPE_ERROR_FILE,
     "object 7: cannot read \"gone.tx\""},
    {OBJECT("", "template='../scout.tx'"), SCAPE_ERROR_CONTENT, "within the content folder"},
    {XML("width='1025' height='2'", ""), SCAPE_ERROR_LIMIT, "1024"},
    {XML("infinite='1'", "<layer><data encoding='csv'><chunk width='1' height='1'>1</chunk>"
                         "<chunk x='99999' width='1' height='1'>1</chunk></data></layer>"),
     SCAPE_ERROR_LIMIT, "100000 by 1"},
    {XML_2X2(FIVE(EIGHT("<group>")) FIVE(EIGHT("</group>"))), SCAPE_ERROR_LIMIT, "32 deep"},
    {XML_2X2(EIGHT(EIGHT("<a>"))), SCAPE_ERROR_LIMIT, "32 deep"},
    {XML_2X2(EIGHT(LAYER_1024 LAYER_1024) LAYER_1024), SCAPE_ERROR_LIMIT, "tiles in all"},
};

TEST_ROUNDS(a_bad_map_is_refused_with_its_cause, COUNT_OF(refusals))
{
    scape_map *map = NULL;
    ASSERT_FAILS(read_map(refusals[round].text, &map, &error), refusals[round].status,
                 refusals[round].words);
    ck_assert_ptr_null(map);
}

#define JSON_OBJECTS(objects)                                                                      \
    JSON("{\"type\": \"objectgroup\", \"name\": \"O\", \"objects\": [" objects "]}")
#define JSON_TILESETS(tilesets)                                                                    \
    "{\"orientation\": \"orthogonal\", \"tilewidth\": 1, \"tileheight\": 1, \"width\": 1, "        \
    "\"height\": 1, \"tilesets\": [" tilesets "]}"
static const char *const places[][2] = {
    {"{\n\"a\": 1,\n}", "a.map:3: this is not JSON"},
    {JSON_DATA("\"data\": [1, 0, -2, 0]"), "a.map:0: layer \"L\": tile number 3 of its data"},
    {JSON("{\"type\": \"group\"}, {\"name\": 7}"), "a.map:0: layer number 2: \"name\" must"},
    {JSON("{\"type\": \"group\", \"name\": \"G\", \"layers\": [{}]}"),
     "a.map:0: layer \"G\", layer number 1: unknown type"},
    {JSON_OBJECTS("{\"id\": 7, \"gid\": 0.5}"), "a.map:0: layer \"O\", object 7: \"gid\" must"},
    {JSON_OBJECTS("{}, {\"id\": \"x\"}"), "a.map:0: layer \"O\", object number 2: \"id\" must"},
    {JSON_OBJECTS("{}, 7"), "a.map:0: layer \"O\": item number 2 of \"objects\" must"},
    {JSON_TILESETS("{\"firstgid\": 1}, {}"), "a.map:0: tileset number 2: a tileset needs"},
    {JSON_TILESETS("{\"firstgid\": 1, \"name\": \"T\", \"tiles\": [{\"id\": 5, \"type\": 1}]}, "
                   "{\"firstgid\": 9}"),
     "a.map:0: tileset \"T\", tile 5: \"type\" must"},
    {JSON_TILESETS("{\"firstgid\": 1, \"source\": \"bad.tsx\"}"),
     "bad.tsx:2: tile number 1: \"id\" must"},
};

TEST_ROUNDS(a_mistake_in_json_names_its_line_or_else_its_part, COUNT_OF(places))
{
    scape_map *map = NULL;
    scape_error error;
    ck_assert_int_eq(read_map(places[round][0], &map, &error), SCAPE_ERROR_CONTENT);
    char text[2 * sizeof error];
    sprintf(text, "%s:%u: %s", error.file, error.line, error.message);
    ck_assert_msg(strstr(text, places[round][1]) == text, "%s", text);
}

TEST_ROUNDS(a_map_with_any_byte_changed_is_read_or_refused, COUNT_OF(encodings))
{
    char *text = strdup(encodings[round]);
    for (char *letter = text; *letter; letter++) {
        char was = *letter;
        for (const char *other = "9-\"x"; *other; other++) {
            *letter = *other;
            scape_map *map = NULL;
            scape_error error = {0};
            if (read_map(text, &map, &error) == SCAPE_OK) {
                const scape_map_info *info = scape_map_describe(map);
                EXPECT(strspn(info->rows[0], ".#o_>v<^") == (size_t)info->width, "%s", text);
            }
            EXPECT(map || (*error.message && *error.file), "no message for %s", text);
            scape_map_destroy(map);
        }
        *letter = was;
    }
    free(text);
}

TEST(running_out_of_memory_at_any_point_is_an_error_and_leaks_nothing)
{
    const scape_file files[] = {TEXT_FILE("a.tmx", encodings[3]), TEXT_FILE("ground.tsx", tileset)};
    scape_status status = SCAPE_ERROR_MEMORY;
    for (size_t fail_at = 1; status != SCAPE_OK; fail_at++) {
        counting_allocator counter = {.fail_at = fail_at};
        scape_bake_desc desc;
        scape_bake_desc_init(&desc, sizeof desc);
        desc.allocator = counted_by(&counter);
        scape_map *map = NULL;
        status = scape_map_read_files(&desc, files, COUNT_OF(files), "a.tmx", &map, NULL);
        ck_assert_int_eq(status, counter.calls < fail_at ? SCAPE_OK : SCAPE_ERROR_MEMORY);
        scape_map_destroy(map);
        ck_assert_uint_eq(counter.live_bytes, 0);
    }
}
