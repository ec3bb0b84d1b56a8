/* What a song's `timing` takes from its recording. */
#include <stdio.h>

#include "base/base.h"
#include "soundscape/author.h"
#include "soundscape/beat_finder.h"
#include "soundscape/song.h"
#include "support/band.h"
#include "support/shell.h"

enum { RATE = 8000 };

/* Six bars, of which the middle four are marked as the loop. */
static const band marked = {.bpm = 120,
                            .seconds = 12,
                            .beats_per_bar = 4,
                            .rate = RATE,
                            .loop_start = 2 * RATE,
                            .loop_end = 10 * RATE};

/* Lasts until the next call. */
static scape_bytes wav_of(const band *music)
{
    static uint8_t bytes[1 << 20];
    record_band(music, "a.wav");
    FILE *stream = fopen(output_of(shell("printf %%s \"$PWD/a.wav\"")), "rb");
    ck_assert_ptr_nonnull(stream);
    size_t size = fread(bytes, 1, sizeof bytes, stream);
    fclose(stream);
    return (scape_bytes){bytes, size};
}

/* Only the numbers of the song "a" outlast its content. */
static scape_song_desc song_in(const char *yaml, const char *path, const band *music)
{
    static const char chart[] = "#BPMS:0=120;";
    const scape_file files[] = {
        {"a.yaml", {yaml, strlen(yaml)}}, {"a.sm", {chart, strlen(chart)}}, {path, wav_of(music)}};
    scape_content_desc desc = {sizeof desc, .stock = scape_stock_pack(),
                               .listener = scape_audio_listener()};
    scape_content *content;
    ASSERT_OK(scape_content_load_files(&desc, files, COUNT_OF(files), &content, &error));
    scape_song_desc song = *scape_song_describe(
        scape_content_song(content, scape_content_find(content, SCAPE_KIND_SONG, "a")));
    scape_content_destroy(content);
    return song;
}

TEST_ROUNDS(a_stem_in_memory_is_found_wherever_one_on_disk_is, 3)
{
    static const char *const paths[] = {"a.wav", "music/a.wav", "effects/a.wav"};
    scape_song_desc song =
        song_in("songs: {a: {timing: a.sm, layers: {base: ./a.wav}}}", paths[round], &marked);
    ck_assert_int_eq(song.loop_start, 4 * SCAPE_BEAT);
    ck_assert_int_eq(song.length, 20 * SCAPE_BEAT);
}

TEST(beats_found_in_audio_inherit_no_pickup_or_loop_of_another_recording)
{
    band plain = marked;
    plain.loop_start = plain.loop_end = 0;
    scape_song_desc song = song_in(
        "songs: {old: {bpm: 120, lead_in: 3, beats: 24, loop: true, loop_start: 4, loop_seconds: "
        "10.01}, a: {extends: old, timing: a.wav, layers: {base: a.wav}}}",
        "a.wav", &plain);
    ck_assert_int_eq(song.lead_in, 0);
    ck_assert_int_eq(song.loop_start, 0);
    ck_assert_int_eq(song.loop_seconds.numerator, 12 * song.loop_seconds.denominator);
}
