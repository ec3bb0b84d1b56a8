/* Maps made for other games, and the rooms that say what they mean. */
#include <stdio.h>
#include <zlib.h>

#include "base/base.h"
#include "soundscape/author.h"
#include "support/shell.h"

#define COPY "cp \"$PROJECT\"/tests/author/foreign.* . && "

static uint64_t hash_of(const char *name)
{
    const char *path = output_of(shell("printf %%s \"$PWD/%s\"", name));
    scape_content_desc desc = {sizeof desc, .stock = scape_stock_pack()};
    scape_content *content;
    ASSERT_OK(scape_content_load_paths(&desc, &path, 1, &content, &error));
    uint64_t hash = scape_content_hash(content);
    scape_content_destroy(content);
    return hash;
}

TEST(a_map_with_a_legend_equals_the_room_written_by_hand)
{
    output_of(shell(
        COPY
        "echo 'rooms: {town: {layout: {extends: null, rows: [\"..#_.o..\", \"........\", "
        "\"........\", \"#......#\"], entry: [0.5, 2.5], doors: [[7.5, 2.5]], spawns: [], "
        "counters: []}, props: [{pickup: coin, at: [4.25, 3.25]}], encounter: {residents: [{enemy: "
        "melee, trait: elite, count: 3, at: [3.5, 2.5], patrol: [[0.5, 2.5], [7.5, 2.5]]}], "
        "spawners: [{at: [5.5, 2.5], waves: {enemy: shooter, count: 2}}]}}}' > written.yaml"));
    uint64_t drawn = hash_of("foreign.yaml");
    ck_assert_uint_eq(drawn, hash_of("written.yaml"));
}

#define PASSED_OVER(what)                                                                          \
    "foreign.tmx:2:1: warning: passed over " what                                                  \
    ". The room's \"tiled\" can give each a meaning, or note to leave it out\n"
#define USUAL "property \"hp\", class \"Sign\" (2), class \"Well\""
#define NO_WALLS "s/Blocked\\*: wall//; s/solid: wall,//; $a\\      collisions: false\n"

/* An edit of the legend, and all that `check` then warns of. */
static const char *const warnings[][2] = {
    {"", PASSED_OVER(USUAL)},
    {"s/Warp: door/&\\n        \"*\": note/; s/route:/hp: note, &/", ""},
    {"s/Warp: door/&\\n        Sign: note/; s/route:/\"*\": note, &/",
     PASSED_OVER("class \"Well\"")},
    {"s/Blocked\\*: wall/Water: pit/",
     PASSED_OVER("layer \"Blocked 1\", " USUAL) "foreign.yaml:7:17: warning: \"Water\" matches "
                                                "nothing in the map\n"},
    {NO_WALLS,
     "foreign.tmx:2:1: warning: no walls were found; they might be layer \"Blocked 1\", property "
     "\"solid\". In the room's \"tiled\", say which they are, as in layers: { Rocks: wall }, or "
     "write open: true\n" PASSED_OVER(USUAL)},
    {NO_WALLS "$a\\      open: true",
     PASSED_OVER("layer \"Blocked 1\", property \"solid\", " USUAL)},
};

TEST_ROUNDS(what_means_nothing_is_a_warning_and_no_error, COUNT_OF(warnings))
{
    shell_result result =
        shell(COPY "sed -i '%s' foreign.yaml && soundscape check foreign.yaml", warnings[round][0]);
    ck_assert_str_eq(result.err, warnings[round][1]);
    ck_assert_str_eq(result.out, "foreign.yaml: no errors\n");
}

static const char *const mistakes[][2] = {
    {"s/layers:/layres:/",
     "foreign.yaml:7:7: unknown key \"layres\" in \"tiled\"; did you mean \"layers\"?"},
    {"s/Warp: door/Warp: doro/",
     "foreign.yaml:9:15: unknown class \"doro\"; did you mean \"door\"?"},
    {"s/Warp: door/Warp:/", "foreign.yaml:9:9: \"Warp\" has no value"},
    {"s/7: {/4-5: pit, &/", "\"4-5\" is given twice (first on line 14)"},
    {"$a\\    tiled: foreign.tmx", "foreign.yaml:15:5: \"tiled\" is given twice"},
    {"$a\\      entry: {x: 1, y: 2, z: 3}", "the entry must be a place in metres"},
    {"s/Warp: door/Warp: null/", "\"Warp\" must mean a class such as wall"},
    {"s/Warp: door/&\\n        Warp: pit/", "foreign.yaml:10:9: \"Warp\" is given twice"},
    {"s/amount: count/amount: health/",
     "\"amount\" must mean a class such as wall, pit, entry, door or note, a property"},
    {"s/enemy: melee, //", "foreign.yaml:10:16: this needs one of (enemy, spawner"},
    {"s/melee/mele/", "foreign.yaml:10:25: unknown enemy \"mele\""},
    {"s/4-5/5-4/", "\"5-4\" must be a tile's id, or a range"},
    {"s/metre: 2/metre: 0/", "\"tiles_per_metre\" must be a number from 0.0625 to 16"},
    {"s/{ Blocked.*/[Blocked]/", "\"layers\" must be a map"},
    {"/file:/d", "\"file\" is missing"},
    {"$a\\      open: perhaps", "\"open\" must be true or false"},
    {"$a\\      doors: [[1, 2, 3]]", "foreign.yaml:15:15: the door must be a place in metres"},
    {"$a\\      entry: [2.5, 0.5]", "foreign.yaml:15:14: room \"town\": (2.5, 0.5) is in a wall"},
    {"s/Warp: door/&\\n        Sign: trigger/",
     "object 5: a trigger needs the property \"do\" (and 1 more like it)"},
    {"s/Warp: door/&\\n        Sign: entry/",
     "object 5: a room has one entry, and this is a second (and 1 more"},
    {"s/7: { pickup: coin }/7: fixture/",
     "layer \"World\", tile at 8,6: name this object for the fixture"},
};

TEST_ROUNDS(a_mistake_in_a_legend_has_its_place, COUNT_OF(mistakes))
{
    assert_refused(
        shell(COPY "sed -i '%s' foreign.yaml && soundscape check foreign.yaml", mistakes[round][0]),
        1, mistakes[round][1]);
}

/* An edit of the legend, and the ground and the ways that `room` then shows. */
static const char *const views[][2] = {
    {"$a\\      entry: {x: 1, y: 2}\n$a\\      doors: [[3, 2], [4, 2.5]]",
     "..#_.o.. ........ ........ #......# entry 1,2 door 3,2 door 4,2.5"},
    {"$a\\      doors: [3, 2]\n$a\\      collisions: off",
     "..#_.o.. ........ ........ #....... entry 0.5,2.5 door 3,2"},
    {"s/metre: 2/metre: 3/", ".#_o.. ...... #....# entry 0.333,1.667 door 5,1.667"},
    {"s/Blocked.: wall/World: floor, Events: note/; s/tiles: .*//; s/properties: .*//",
     "........ ........ ........ ........ entry 0.5,2.5 door 7.5,2.5"},
    {"s/tiles: .*/tiles: {TOWN: pit}/",
     "________ ________ ________ ________ entry 0.5,2.5 door 7.5,2.5"},
};

TEST_ROUNDS(room_shows_a_map_as_its_room_means_it, COUNT_OF(views))
{
    const char *shown = output_of(
        shell(COPY "sed -i '%s' foreign.yaml && soundscape room . | awk '/^[.#o_]+$/ {print} "
                   "$3 ~ /entry|door/ {for (i = 4; $i != \"at\"; i++); print $3, $(i + 1)}' | "
                   "paste -s -d ' ' | tr -d '\\n'",
              views[round][0]));
    ck_assert_str_eq(shown, views[round][1]);
}

TEST(a_tile_may_be_several_metres_and_its_collision_shape_part_of_them)
{
    ck_assert_str_eq(
        output_of(shell(COPY
                        "sed -i 's|metre: 2|metre: 1/2|' foreign.yaml && sed -i "
                        "'s/width=\"8\" height=\"8\"/width=\"4\" height=\"8\"/' foreign.tmx && "
                        "soundscape room foreign.yaml town | sed -n '1p; 17p'")),
        "size 32 16\n##............................#.\n");
}

TEST(rooms_share_a_legend_and_each_needs_only_part_of_it)
{
    shell_result result = shell("soundscape init mod >/dev/null && cd mod && " COPY
                                "sed -i 's/tiled:/& \\&town/; s/Warp: door/&\\n        \"*\": "
                                "note/; s/route:/hp: note, &/; "
                                "$a\\  cave: {tiled: {<<: *town, file: maps/den.tmx, "
                                "tiles_per_metre: 1}}' foreign.yaml && soundscape check .");
    ck_assert_str_eq(result.err, "");
    assert_refused(shell("soundscape room mod"), 1, "drawn in Tiled: town, cave, den");
    assert_refused(shell("soundscape room mod/foreign.tmx town"), 2, "not a map");
}

/* A metre is 32 pixels, within a margin of 40. Each row begins with its filter. */
static uint8_t ink_at(const uint8_t *rows, size_t width, float x, float y)
{
    return rows[(size_t)(40 + 32 * y) * (width + 1) + 1 + (size_t)(40 + 32 * x)];
}

TEST(a_picture_has_a_colour_for_each_ground_and_replaces_only_its_own_kind)
{
    enum { WIDTH = 840, HEIGHT = 208 };
    output_of(shell(COPY "soundscape room . --picture a.png && soundscape room . --picture a.png"));
    static uint8_t file[1 << 16], rows[HEIGHT * (WIDTH + 1)];
    FILE *stream = fopen(output_of(shell("printf %%s \"$PWD/a.png\"")), "rb");
    ck_assert_ptr_nonnull(stream);
    size_t size = fread(file, 1, sizeof file, stream);
    fclose(stream);
    size_t start = 0;
    while (start < size && memcmp(file + start, "IDAT", 4) != 0) start++;
    uLongf unpacked = sizeof rows;
    ck_assert_int_eq(uncompress(rows, &unpacked, file + start + 4, size - start - 4), Z_OK);
    ck_assert_uint_eq(unpacked, sizeof rows);
    const float places[] = {1.5F, 2.5F, 3.5F, 5.5F}; /* floor, wall, pit and cover */
    for (size_t i = 0; i < COUNT_OF(places); i++)
        for (size_t other = 0; other < i; other++)
            ck_assert_uint_ne(ink_at(rows, WIDTH, places[i], 0.5F),
                              ink_at(rows, WIDTH, places[other], 0.5F));
    ck_assert_uint_eq(ink_at(rows, WIDTH, 0.5F, 3.5F), ink_at(rows, WIDTH, 2.5F, 0.5F));

    assert_refused(
        shell("printf '\\211PNG art' >tiles.png; soundscape room foreign.tmx --picture tiles.png"),
        1, "which is not a picture of a room");
}
