/* The growth of baking, loading and each importer, on files made up here. Memory is what passes
 * through the allocator, which leaves out what libyaml holds for itself. */
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "base/vec.h"
#include "bench/growth.h"
#include "soundscape/tempo_file.h"
#include "soundscape/tiled.h"
#include "soundscape/world.h"

static char *text;
static size_t text_size;

static FILE *begin_file(void)
{
    free(text);
    FILE *file = open_memstream(&text, &text_size);
    if (!file) bench_fail("out of memory");
    return file;
}

static scape_file end_file(FILE *file, const char *name)
{
    if (fclose(file) != 0) bench_fail("out of memory");
    return (scape_file){name, {text, text_size}};
}

static scape_bake_desc bake_desc(void)
{
    scape_bake_desc desc;
    scape_bake_desc_init(&desc, sizeof desc);
    desc.allocator = metered;
    return desc;
}

static void bake_and_load(uint32_t enemies)
{
    FILE *yaml = begin_file();
    fputs("enemies:\n", yaml);
    for (uint32_t i = 0; i < enemies; i++)
        fprintf(yaml,
                "  e%u:\n    extends: %s\n    health: %u\n"
                "    attack: [{ strike: { circle: 2, preview: 1, damage: %u } }]\n",
                i, i % 2 ? "soldier" : "golem", 10 + i, 1 + i % 9);
    scape_file source = end_file(yaml, "many.yaml");
    scape_bake_desc baking = bake_desc();
    scape_pack *pack = NULL;
    MEASURE("bake") MUST(scape_bake_files(&baking, &source, 1, &pack, &bench_error));
    scape_content_desc desc;
    scape_content_desc_init(&desc, sizeof desc);
    desc.stock = scape_stock_pack();
    desc.packs = scape_pack_bytes(pack);
    desc.pack_count = 1;
    desc.allocator = metered;
    scape_content *content = NULL;
    MEASURE("content_load") MUST(scape_content_load(&desc, &content, &bench_error));
    MEASURE("content_find")
    for (uint32_t i = 0; i < enemies; i++) {
        scape_def enemy = scape_content_at(content, SCAPE_KIND_ENEMY, i);
        if (scape_content_find(content, SCAPE_KIND_ENEMY, scape_content_name(content, enemy)) !=
            enemy)
            bench_fail("an enemy is not found by its name");
    }
    scape_content_destroy(content);
    scape_pack_destroy(pack);
}

static void time_song(const char *name, FILE *file)
{
    scape_file source = end_file(file, name);
    scape_song *song = NULL;
    MEASURE(name) MUST(scape_song_read(&source.bytes, name, &metered, &song, &bench_error));
    scape_song_destroy(song);
}

static void read_songs(uint32_t changes)
{
    FILE *midi = begin_file();
    fwrite("MThd\0\0\0\6\0\0\0\1\0\140MTrk", 1, 18, midi);
    for (int shift = 24; shift >= 0; shift -= 8)
        fputc((int)((7 * changes + 4) >> shift & 0xFF), midi);
    for (uint32_t i = 0; i < changes; i++)
        fwrite((uint8_t[]){i ? 96 : 0, 0xFF, 0x51, 3, 7, (uint8_t)i, 0}, 1, 7, midi);
    fwrite("\140\377\57\0", 1, 4, midi);
    time_song("midi", midi);

    FILE *stepmania = begin_file();
    fputs("#TITLE:Many;\n#OFFSET:0;\n#BPMS:0=120", stepmania);
    for (uint32_t i = 1; i < changes; i++) fprintf(stepmania, ",%u=%u", i, 100 + i % 80);
    fputs(";\n#STOPS:0.5=0.1", stepmania);
    for (uint32_t i = 4; i < changes; i += 4) fprintf(stepmania, ",%u.5=0.1", i);
    fputs(";\n", stepmania);
    time_song("stepmania", stepmania);

    FILE *osu = begin_file();
    fputs("osu file format v14\n\n[TimingPoints]\n", osu);
    for (uint32_t i = 0; i < changes; i++)
        fprintf(osu, "%u,%u,4,1,0,100,1,%u\n", 1000 * i, 400 + i % 200, i / 8 % 2);
    time_song("osu", osu);
}

static void write_tiles(FILE *file, uint32_t side)
{
    for (uint32_t i = 0; i < side * side; i++)
        fprintf(file, "%s%d", i ? "," : "", derive(i, 0) % 9 == 0);
}

static void time_map(const char *name, FILE *file, const char *path)
{
    scape_file source = end_file(file, path);
    scape_bake_desc desc = bake_desc();
    scape_map *map = NULL;
    MEASURE(name) MUST(scape_map_read_files(&desc, &source, 1, path, &map, &bench_error));
    scape_map_destroy(map);
}

static void read_maps(uint32_t cells)
{
    uint32_t side = (uint32_t)sqrtf((float)cells);
    uint32_t objects = cells / 100;
    FILE *xml = begin_file();
    fprintf(xml,
            "<map orientation='orthogonal' width='%u' height='%u' tilewidth='8' tileheight='8'>"
            "<tileset firstgid='1' name='set' tilecount='1'/>"
            "<layer name='walls' width='%u' height='%u'><data encoding='csv'>",
            side, side, side, side);
    write_tiles(xml, side);
    fputs("</data></layer><objectgroup name='things'>", xml);
    for (uint32_t i = 1; i <= objects; i++)
        fprintf(xml, "<object id='%u' x='%u' y='%u' width='8' height='8'/>", i, i % side * 8,
                i / side * 8);
    fputs("</objectgroup></map>", xml);
    time_map("tiled_xml", xml, "many.tmx");

    FILE *json = begin_file();
    fprintf(json,
            "{\"type\":\"map\",\"orientation\":\"orthogonal\",\"width\":%u,\"height\":%u,"
            "\"tilewidth\":8,"
            "\"tileheight\":8,\"tilesets\":[{\"firstgid\":1,\"name\":\"set\",\"tilecount\":1}],"
            "\"layers\":[{\"type\":\"tilelayer\",\"name\":\"walls\",\"width\":%u,\"height\":%u,"
            "\"data\":[",
            side, side, side, side);
    write_tiles(json, side);
    fputs("]},{\"type\":\"objectgroup\",\"name\":\"things\",\"objects\":[", json);
    for (uint32_t i = 1; i <= objects; i++)
        fprintf(json, "%s{\"id\":%u,\"x\":%u,\"y\":%u,\"width\":8,\"height\":8}", i > 1 ? "," : "",
                i, i % side * 8, i / side * 8);
    fputs("]}]}", json);
    time_map("tiled_json", json, "many.tmj");
}

/* Rooms are generated as a world is created on one. */
static void generate_rooms(uint32_t cells)
{
    uint32_t side = (uint32_t)sqrtf((float)cells);
    FILE *yaml = begin_file();
    fprintf(yaml,
            "rooms:\n  big:\n    layout:\n      width: %u\n      height: %u\n      features:\n"
            "        - { ground: wall, count: %u, length: [1, 4] }\n"
            "        - { ground: pit, count: %u, length: 2, width: 2 }\n",
            side, side, cells / 100, cells / 400);
    scape_file source = end_file(yaml, "big.yaml");
    scape_content_desc desc;
    scape_content_desc_init(&desc, sizeof desc);
    desc.stock = scape_stock_pack();
    scape_content *content;
    MUST(scape_content_load_files(&desc, &source, 1, &content, &bench_error));
    scape_world_desc room;
    scape_world_desc_init(&room, sizeof room);
    room.content = content;
    room.scene = SCAPE_SCENE_ROOM;
    room.subject = scape_content_find(content, SCAPE_KIND_ROOM, "big");
    MEASURE("generate_20_rooms")
    for (room.seed = 0; room.seed < 20; room.seed++) {
        scape_world *world;
        MUST(scape_world_create(&room, &world, &bench_error));
        scape_world_destroy(world);
    }
    scape_content_destroy(content);
}

BENCH_CASE(files)
{
    growth_of(bake_and_load, 500, "enemies", 5);
    growth_of(read_songs, 5000, "changes of tempo", 5);
    growth_of(read_maps, 100000, "cells, with an object to every 100", 3);
    growth_of(generate_rooms, 400, "cells", 5);
}
