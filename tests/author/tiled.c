#include <stdio.h>
#include <stdlib.h>

#include "base/fields.h"
#include "base/hash.h"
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

static const char *const lists[] = {
    XML_2X2("<objectgroup><object><properties><property name='a' type='list'><item value='x'/>"
            "<item>y\nz</item><item type='list'><item value='1'/></item><item type='class'>"
            "<properties><property name='b' type='list'/></properties></item></property>"
            "</properties></object></objectgroup>"),
    JSON("{\"type\": \"objectgroup\", \"objects\": [{\"properties\": [{\"name\": \"a\", \"type\": "
         "\"list\", \"value\": [{\"type\": \"string\", \"value\": \"x\"}, {\"value\": \"y\\nz\"}, "
         "{\"type\": \"list\", \"value\": [{\"type\": \"string\", \"value\": \"1\"}]}, "
         "{\"type\": \"class\", \"value\": {\"b\": []}}]}]}]}"),
};

TEST_ROUNDS(a_list_property_is_its_items_values, COUNT_OF(lists))
{
    ck_assert_str_eq(scape_map_property_at(map_of(lists[round]), 0, 0)->value,
                     "[\"x\", \"y\\nz\", [\"1\"], {\"b\": []}]");
}

TEST(json_from_before_tiled_1_2_has_its_tiles_and_properties_by_key)
{
    const scape_map *map = map_of(
        "{\"orientation\": \"orthogonal\", \"tilewidth\": 1, \"tileheight\": 1, \"width\": 3, "
        "\"height\": 1, \"tilesets\": [{\"firstgid\": 1, \"tiles\": {\"2\": {\"type\": \"pit\"}}, "
        "\"tileproperties\": {\"1\": {\"collides\": true}}}], \"layers\": [{\"type\": "
        "\"tilelayer\", \"width\": 3, \"height\": 1, \"data\": [1, 2, 3]}, {\"type\": "
        "\"objectgroup\", \"objects\": [{\"properties\": {\"count\": 2}}]}]}");
    ck_assert_str_eq(rows_of(map), ".#_");
    ck_assert_uint_eq(scape_map_object_at(map, 0)->property_count, 1);
    ck_assert_str_eq(scape_map_property_at(map, 0, 0)->value, "2");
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

#define VIEWED(view, size, inside) "<map orientation='" view "' " size ">" inside "</map>"
#define TOP_DOWN(size, inside) VIEWED("orthogonal", "tilewidth='10' tileheight='10' " size, inside)
#define ROW(inside) TOP_DOWN("width='4' height='1'", inside)
#define SQUARE(inside) TOP_DOWN("width='4' height='4'", inside)
#define ISOMETRIC(inside)                                                                          \
    VIEWED("isometric", "tilewidth='20' tileheight='10' width='4' height='4'", inside)
#define TILES(attributes, inside) "<tileset firstgid='1' " attributes ">" inside "</tileset>"
#define SHAPED(tile, shapes) "<tile " tile "><objectgroup>" shapes "</objectgroup></tile>"
#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define ROW_OF(layer, ids)                                                                         \
    "<layer " layer " width='4' height='1'><data encoding='csv'>" ids "</data></layer>"
/* In the second cell of the third row. */
#define ONE_TILE(layer, id)                                                                        \
    "<layer " layer " x='1' y='2' width='1' height='1'><data encoding='csv'>" id "</data></layer>"
#define WALLS(objects) "<objectgroup name='Walls'>" objects "</objectgroup>"
#define FULL "<object width='10' height='10'/>"
#define TALL "tilewidth='20' tileheight='30'"
#define TRUNK SHAPED("id='0'", "<object y='20' width='10' height='10'/>")
static const char *const grounds[][2] = {
    /* Collision shapes: a whole tile, a fence along its edge, a speck, and an anchor. */
    {ROW(TILES("", SHAPED("id='0'", FULL) SHAPED("id='1'", "<object y='9' width='11' height='3'/>")
                       SHAPED("id='2'", "<object width='3' height='3'/>")
                           SHAPED("id='3'", "<object x='5' y='5'><point/></object>"))
             ROW_OF("", "1,2,3,4")),
     "##.."},
    {SQUARE(TILES("", SHAPED("id='0'", "<object x='10'><polyline points='0,0 0,10'/></object>"))
                ONE_TILE("", "1")),
     "....|....|.#..|...."},
    /* A shape's class, a tile's class and a layer's name come before colliding. */
    {ROW(TILES("", SHAPED("id='0'", "<object type='pit' width='10' height='10'/>")
                       SHAPED("id='1'", "<object type='trigger' width='10' height='10'/>")
                           SHAPED("id='2' type='floor'", FULL) SHAPED("id='3' type='rock'", FULL))
             ROW_OF("", "1,2,3,4")),
     "_..#"},
    {ROW(TILES("", SHAPED("id='0'", FULL) "<tile id='1'>" PROPERTY("Collides", "true") "</tile>")
             ROW_OF("name='Floor'", "1,2,0,0") ROW_OF("name='Pits'", "0,0,1,2")
                 ROW_OF("name='Notes'", "0,0,1,2")),
     "##__"},
    {ROW(TILES("", "<tile id='0'>" PROPERTY("collides", "false") "<objectgroup>" FULL
                                                                 "</objectgroup></tile>")
             ROW_OF("", "1,0,0,0") "<layer width='4' height='1'>" PROPERTY(
                 "collides", "true") "<data encoding='csv'>0,2,0,0</data></layer>"
                                     "<objectgroup><object x='30' width='10' height='10'>" PROPERTY(
                                         "collides", "1") "</object></objectgroup>"),
     ".#.#"},
    /* A large tile stands on its bottom left corner, and its shapes flip with it. */
    {SQUARE(TILES(TALL, "") ONE_TILE("name='Walls'", "1")), ".##.|.##.|.##.|...."},
    {SQUARE(TILES(TALL, "") ONE_TILE("name='Walls'", "536870913")), "....|.###|.###|...."},
    {SQUARE(TILES(TALL, "<tileoffset x='-10' y='10'/>") ONE_TILE("name='Walls'", "1")),
     "....|##..|##..|##.."},
    {SQUARE(TILES(TALL " tilerendersize='grid'", "") ONE_TILE("name='Walls'", "1")),
     "....|....|.#..|...."},
    {SQUARE(TILES("tilewidth='4' tileheight='15'", "") ONE_TILE("name='Walls'", "1")),
     "....|....|.#..|...."},
    {SQUARE(TILES(TALL, "<tile id='7'><image width='30' height='10'/></tile>")
                ONE_TILE("name='Walls'", "8")),
     "....|....|.###|...."},
    {SQUARE(TILES(TALL, TRUNK) ONE_TILE("name='Walls'", "1")), "....|....|.#..|...."},
    {SQUARE(TILES(TALL, TRUNK) ONE_TILE("", "3221225473")), "..#.|....|....|...."},
    {SQUARE(TILES(TALL, TRUNK) "<objectgroup><object gid='2147483649' y='30' width='40' "
                               "height='30'/></objectgroup>"),
     "....|....|..##|...."},
    {SQUARE(TILES("fillmode='preserve-aspect-fit'", "")
                WALLS("<object gid='1' y='20' width='40' height='20'/>")),
     ".##.|.##.|....|...."},
    {TOP_DOWN(
         "infinite='1'",
         TILES("", SHAPED("id='0'",
                          FULL)) "<layer><data encoding='csv'><chunk x='-8' y='-8' width='3' "
                                 "height='1'>2,2,2</chunk></data></layer>"
                                 "<objectgroup><object gid='1' x='-70' y='-70'/></objectgroup>"),
     ".#."},
    /* Lines, and shapes too thin to cover a middle. */
    {SQUARE(WALLS("<object><polyline points='10,10 30,10 30,30'/></object>")),
     "....|.###|...#|...."},
    {SQUARE(WALLS("<object><polyline points='0,0 40,20'/></object>")), "##..|..##|....|...."},
    {SQUARE(WALLS("<object x='17' y='10' width='4' height='20'/>")), "....|.#..|.#..|...."},
    {SQUARE(WALLS("<object><polygon points='0,20 30,20 30,18'/></object>")), "....|###.|....|...."},
    {SQUARE(WALLS("<object x='-10' width='10' height='40'/><object x='40'><polygon points='0,0 9,0 "
                  "0,40'/></object>"
                  "<object><polygon points='0,0 -9,0 0,40'/></object>")),
     "....|....|....|...."},
    {TOP_DOWN("width='4' height='6'",
              WALLS("<object type='granite' width='40' height='60'><capsule/></object>")),
     ".##.|####|####|####|####|.##."},
    /* Other views have the same grid, and a tall tile stays on its cell. */
    {ISOMETRIC(TILES(TALL, "<tileoffset y='5'/>") ONE_TILE("name='Walls'", "1")),
     "....|....|.#..|...."},
    {ISOMETRIC(TILES(TALL, "") ONE_TILE("name='Walls' offsetx='10' offsety='5'", "1")),
     "....|....|..#.|...."},
    {ISOMETRIC(TILES(TALL, "")
                   WALLS("<object x='10' width='20' height='10'/><object gid='1' x='40' y='30'/>")),
     ".##.|....|...#|...."},
    {ISOMETRIC(TILES(TALL, "<grid orientation='isometric' width='20' height='10'/>" SHAPED(
                               "id='0'", "<object y='-10' width='10' height='20'/>"))
                   ONE_TILE("", "1")),
     "....|.#..|.#..|...."},
    {VIEWED("oblique", "skewx='-5' tilewidth='10' tileheight='10' width='4' height='4'",
            TILES(TALL, "") ONE_TILE("name='Walls' offsetx='-5' offsety='10'", "1")
                WALLS("<object x='20' y='10' width='20' height='10'/>")),
     "....|..##|....|.#.."},
};

TEST_ROUNDS(the_ground_is_where_tiled_draws_it, COUNT_OF(grounds))
{
    ck_assert_str_eq(rows_of(map_of(grounds[round][0])), grounds[round][1]);
}

/* Whichever way a closed line runs, no side of a cell leads from within it to the map's edge. */
TEST(a_closed_collision_line_leaves_no_gap)
{
    enum { SIDE = 12, ROUNDS = 200 };
    for (uint32_t round = 0; round < ROUNDS; round++) {
        int jog[8];
        for (uint32_t i = 0; i < COUNT_OF(jog); i++)
            jog[i] = (int)(hash_number(i, round) % 21) / (round % 2 ? 1 : 5) * (round % 2 ? 1 : 5);
        char text[600];
        sprintf(
            text,
            TOP_DOWN("width='12' height='12'",
                     WALLS("<object><polyline points='%d,%d %d,%d %d,%d %d,%d %d,%d'/></object>")),
            10 + jog[0], 10 + jog[1], 85 + jog[2], 10 + jog[3], 85 + jog[4], 85 + jog[5],
            10 + jog[6], 85 + jog[7], 10 + jog[0], 10 + jog[1]);
        const char *const *rows = scape_map_describe(map_of(text))->rows;
        bool is_reached[SIDE][SIDE] = {[6][6] = true};
        for (int step = 0; step < SIDE * SIDE * SIDE; step++) {
            int x = step % SIDE, y = step / SIDE % SIDE;
            if (!is_reached[y][x] || rows[y][x] == '#') continue;
            EXPECT(MIN(x, y) > 0 && MAX(x, y) < SIDE - 1, "%s", text);
            is_reached[y - 1][x] = is_reached[y + 1][x] = true;
            is_reached[y][x - 1] = is_reached[y][x + 1] = true;
        }
    }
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
    {"<map orientation='hexagonal'/>", SCAPE_ERROR_CONTENT, "this map is hexagonal"},
    {"", SCAPE_ERROR_CONTENT, "not XML"},
    {"{\"a\": ", SCAPE_ERROR_CONTENT, "not JSON"},
    {"{\"a\": \"é\\é\"}", SCAPE_ERROR_CONTENT, "near '\"é\\?'"},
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
    {JSON_DATA("\"data\": [1, 0, -2, 0]"), "a.map:1: layer \"L\": tile number 3 of its data"},
    {JSON("{\"type\": \"group\"}, {\"name\": 7}"), "a.map:1: layer number 2: \"name\" must"},
    {JSON("{\"type\": \"group\", \"name\": \"G\", \"layers\": [{}]}"),
     "a.map:1: layer \"G\", layer number 1: unknown type"},
    {JSON_OBJECTS("{\"id\": 7, \"gid\": 0.5}"), "a.map:1: layer \"O\", object 7: \"gid\" must"},
    {JSON_OBJECTS("{}, {\"id\": \"x\"}"), "a.map:1: layer \"O\", object number 2: \"id\" must"},
    {JSON_OBJECTS("{}, 7"), "a.map:1: layer \"O\": item number 2 of \"objects\" must"},
    {JSON_OBJECTS(
         "{\"name\": \"}\\\"{[,\", \"polygon\": [{\"x\": 1}],\n\"properties\": [{\"name\": "
         "\"a\", \"value\": {\"b\": [1, {}]}}]},\r\n\n{\"id\": 9, \"x\": []}"),
     "a.map:4: layer \"O\", object 9: \"x\" must"},
    {JSON_TILESETS("{\"firstgid\": 1, \"tiles\": [{\"id\": 5, \"objectgroup\": {\"objects\": [\n"
                   "{\"id\": 2, \"polygon\": []}]}}]}"),
     "a.map:2: tileset number 1, tile 5, shape 2: its line has no points"},
    {JSON_TILESETS("{\"firstgid\": 1}, {}"), "a.map:1: tileset number 2: a tileset needs"},
    {JSON_TILESETS("{\"firstgid\": 1, \"name\": \"T\", \"tiles\": [{\"id\": 5, \"type\": 1}]}, "
                   "{\"firstgid\": 9}"),
     "a.map:1: tileset \"T\", tile 5: \"type\" must"},
    {JSON_TILESETS("{\"firstgid\": 1, \"source\": \"bad.tsx\"}"),
     "bad.tsx:2: tile number 1: \"id\" must"},
};

TEST_ROUNDS(a_mistake_in_json_names_its_line_and_its_part, COUNT_OF(places))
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
