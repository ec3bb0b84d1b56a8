/* Each call that takes an allocator and no stored file, with each of its allocations refused in
 * turn. */
#include "base/base.h"
#include "soundscape/author.h"
#include "soundscape/tempo_file.h"
#include "soundscape/tiled.h"
#include "support/scene.h"

/* Makes a handle, destroys it, and insists that a failure leaves the caller's pointer alone. */
#define MAKE(type, call)                                                                           \
    type *made = NULL;                                                                             \
    scape_status status = call;                                                                    \
    ck_assert((status == SCAPE_OK) == (made != NULL));                                             \
    type##_destroy(made);                                                                          \
    return status

static scape_status make_bot(scape_allocator memory, scape_error *error)
{
    scape_bot_desc desc = {sizeof desc, .allocator = memory};
    MAKE(scape_bot, scape_bot_create(&desc, &made, error));
}

static scape_status make_profile(scape_allocator memory, scape_error *error)
{
    MAKE(scape_profile, scape_profile_create(&memory, &made, error));
}

static scape_status make_sync(scape_allocator memory, scape_error *error)
{
    scape_sync_desc desc = {sizeof desc, 48000, .allocator = memory};
    MAKE(scape_sync, scape_sync_create(&desc, &made, error));
}

static scape_status make_song(scape_allocator memory, scape_error *error)
{
    scape_song_desc desc;
    scape_song_desc_init(&desc, sizeof desc);
    desc.cues = (scape_cue[]){{SCAPE_BEAT, "late"}, {0, "early"}};
    desc.cue_count = 2;
    MAKE(scape_song, scape_song_create(&desc, &memory, &made, error));
}

static scape_status read_song(scape_allocator memory, scape_bytes bytes, scape_error *error)
{
    MAKE(scape_song, scape_song_read(&bytes, NULL, &memory, &made, error));
}

static scape_status read_midi(scape_allocator memory, scape_error *error)
{
    static const char file[] = "MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\0\x10"
                               "\0\xff\x51\3\7\xa1\x20\x60\xff\6\1x\x60\xff\x2f\0";
    return read_song(memory, (scape_bytes){file, sizeof file - 1}, error);
}

static scape_status read_beatmap(scape_allocator memory, scape_error *error)
{
    static const char file[] = "osu file format v14\n[TimingPoints]\n0,500,4\n2000,400,3\n";
    return read_song(memory, (scape_bytes){file, sizeof file - 1}, error);
}

static const scape_song *hub_song(void)
{
    const scape_content *content = content_with(NULL);
    return scape_content_song(content, scape_content_find(content, SCAPE_KIND_SONG, "hub"));
}

static scape_status make_clock(scape_allocator memory, scape_error *error)
{
    scape_clock_desc desc = {sizeof desc, .song = hub_song(), .allocator = memory};
    MAKE(scape_clock, scape_clock_create(&desc, &made, error));
}

static scape_status make_world(scape_allocator memory, scape_error *error)
{
    scape_world_desc desc = scene_desc(NULL);
    desc.scene = SCAPE_SCENE_RUN;
    desc.allocator = memory;
    MAKE(scape_world, scape_world_create(&desc, &made, error));
}

/* A folder with YAML, maps and a tileset, baked and then linked. */
static scape_status make_content(scape_allocator memory, scape_error *error)
{
    scape_content_desc desc = {sizeof desc, .allocator = memory};
    MAKE(scape_content,
         scape_content_load_paths(&desc, (const char *[]){"lib/stock"}, 1, &made, error));
}

static scape_status make_timed_pack(scape_allocator memory, scape_error *error)
{
    static const char yaml[] = "songs: {a: {timing: a.sm}}";
    static const char timing[] = "#BPMS:0=90,4=180;#STOPS:2=1;#LABELS:1=drop;";
    const scape_file files[] = {{"a.yaml", {yaml, sizeof yaml - 1}},
                                {"a.sm", {timing, sizeof timing - 1}}};
    scape_bake_desc desc = {sizeof desc, .allocator = memory};
    MAKE(scape_pack, scape_bake_files(&desc, files, 2, &made, error));
}

static scape_status load_files(scape_allocator memory, scape_error *error)
{
    static const char yaml[] = "game: {player: p, song: s}\nplayers: {p: {}}\nsongs: {s: {}}";
    const scape_file file = {"a.yaml", {yaml, sizeof yaml - 1}};
    scape_content_desc desc = {sizeof desc, .allocator = memory};
    MAKE(scape_content, scape_content_load_files(&desc, &file, 1, &made, error));
}

static scape_status check_content(scape_allocator memory, scape_error *error)
{
    scape_content_desc desc = {sizeof desc, .allocator = memory};
    return scape_content_check(&desc, (const char *[]){"lib/stock"}, 1, error);
}

static scape_status check_map(scape_allocator memory, scape_error *error)
{
    scape_bake_desc desc = {sizeof desc, .allocator = memory};
    scape_map *map = NULL;
    scape_status status = scape_map_read_path(&desc, "lib/stock/maps/camp.tmx", &map, error);
    if (map) status = scape_map_check_room(&desc, map, error);
    scape_map_destroy(map);
    return status;
}

static scape_status (*const makers[])(scape_allocator, scape_error *) = {
    make_bot,   make_profile, make_sync,       make_song,  read_midi,     read_beatmap, make_clock,
    make_world, make_content, make_timed_pack, load_files, check_content, check_map};

TEST_ROUNDS(any_refused_allocation_is_a_memory_error_and_leaks_nothing, COUNT_OF(makers))
{
    scape_status status = SCAPE_ERROR_MEMORY;
    for (size_t nth = 1; status != SCAPE_OK; nth++) {
        counting_allocator counter = {.fail_at = nth};
        scape_error error = {0};
        status = makers[round](counted_by(&counter), &error);
        EXPECT(counter.calls > 0 && counter.live_bytes == 0, "allocation %zu leaks", nth);
        EXPECT(counter.calls < nth
                   ? status == SCAPE_OK
                   : status == SCAPE_ERROR_MEMORY && strstr(error.message, "memory"),
               "allocation %zu gives %d: %s", nth, status, error.message);
    }
}

TEST(a_clock_with_no_memory_for_another_song_keeps_those_it_has)
{
    const scape_song *song = hub_song();
    counting_allocator counter = {0};
    scape_clock_desc desc = {sizeof desc, .song = song, .allocator = counted_by(&counter)};
    scape_clock *clock;
    ASSERT_OK(scape_clock_create(&desc, &clock, &error));
    counter.fail_at = counter.calls + 1;
    uint32_t last = 0, next;
    while (scape_clock_add_song(clock, song, &last, NULL) == SCAPE_OK) continue;
    ASSERT_OK(scape_clock_play(clock, &(scape_transition){.song = last}, NULL, &error));
    ASSERT_OK(scape_clock_add_song(clock, song, &next, &error));
    ck_assert_uint_eq(next, last + 1);
    scape_clock_destroy(clock);
    ck_assert_uint_eq(counter.live_bytes, 0);
}
