/* A MIDI file's notes as cues, its pulse as beats, and a boss that follows both. */
#include "base/base.h"
#include "clock/songs.h"
#include "soundscape/author.h"
#include "soundscape/tempo_file.h"

enum { QUARTER = 96, EIGHTH = 48 };

/* At 120 quarter notes a minute. */
typedef struct midi_file {
    uint8_t bytes[4096];
    size_t size, track_start;
    int tick;
} midi_file;

static void put(midi_file *file, const void *bytes, size_t size)
{
    memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
}

static void put_event(midi_file *file, int tick, const void *bytes, size_t size)
{
    int delta = tick - file->tick;
    put(file, (uint8_t[]){0x80 | delta >> 7, delta & 0x7f}, 2);
    put(file, bytes, size);
    file->tick = tick;
    size_t length = file->size - file->track_start;
    file->bytes[file->track_start - 2] = (uint8_t)(length >> 8);
    file->bytes[file->track_start - 1] = (uint8_t)length;
}

static void add_track(midi_file *file, const char *name)
{
    if (!file->size) put(file, "MThd\0\0\0\6\0\1\0\0\0\x60", 14);
    file->bytes[11]++;
    put(file, "MTrk\0\0\0\0", 8);
    file->track_start = file->size;
    file->tick = 0;
    uint8_t event[32] = {0xff, 3, (uint8_t)strlen(name)};
    memcpy(event + 3, name, event[2]);
    put_event(file, 0, event, 3u + event[2]);
}

static void add_note(midi_file *file, int tick, int channel, int pitch, int velocity)
{
    put_event(file, tick, (uint8_t[]){0x8f + channel, pitch, velocity}, 3);
}

static void add_meter(midi_file *file, int tick, int count, int halvings)
{
    put_event(file, tick, (uint8_t[]){0xff, 0x58, 4, count, halvings, 24, 8}, 7);
}

static midi_file band(void)
{
    midi_file file = {0};
    add_track(&file, "Drums");
    for (int beat = 0; beat < 4; beat++) {
        add_note(&file, beat * QUARTER, 10, beat % 2 ? 38 : 36, 100);
        add_note(&file, beat * QUARTER + EIGHTH, 10, 42, beat == 3 ? 90 : 40);
    }
    add_track(&file, "Keys");
    add_note(&file, 24, 1, 60, 80);
    add_note(&file, 24, 1, 64, 80);
    add_note(&file, 120, 1, 60, 0);
    put_event(&file, 240, (uint8_t[]){70, 80}, 2);
    return file;
}

static scape_status try_read(const midi_file *file, const scape_note_cue *cue, scape_song **song,
                             scape_error *error)
{
    scape_read_desc wanted;
    scape_read_desc_init(&wanted, sizeof wanted);
    wanted.note_cues = cue;
    wanted.note_cue_count = cue != NULL;
    return scape_song_read_with(&wanted, &(scape_bytes){file->bytes, file->size}, "song.mid", NULL,
                                song, error);
}

static const struct {
    scape_note_cue cue;
    uint32_t count;
    double beats[4];
} choices[] = {
    {{"x", .pitches = "36"}, 2, {0, 2}},
    {{"x", .pitches = "D2, Bb4"}, 3, {1, 2.5, 3}},
    {{"x", .track = "keys"}, 2, {0.25, 2.5}},
    {{"x", .track = "2", .pitches = "C4..G4"}, 1, {0.25}},
    {{"x", .channel = 10, .pitches = "F#2", .velocity = 41}, 1, {3.5}},
    {{"x", .track = "Drums", .apart = SCAPE_BEAT * 5 / 4}, 3, {0, 1.5, 3}},
};

TEST_ROUNDS(chosen_notes_become_cues_and_a_chord_is_one, COUNT_OF(choices))
{
    midi_file file = band();
    scape_song *song;
    ASSERT_OK(try_read(&file, &choices[round].cue, &song, &error));
    const scape_song_desc *desc = scape_song_describe(song);
    ck_assert_uint_eq(desc->cue_count, choices[round].count);
    for (uint32_t index = 0; index < desc->cue_count; index++)
        ck_assert_int_eq(desc->cues[index].beat, BEATS(choices[round].beats[index]));
    scape_song_destroy(song);
}

TEST(a_choice_that_fits_no_note_says_what_there_is)
{
    midi_file file = band();
    scape_song *song;
    ASSERT_FAILS(try_read(&file, &(scape_note_cue){"x", .track = "Bass"}, &song, &error),
                 SCAPE_ERROR_CONTENT, "1 \"Drums\", 2 \"Keys\"");
    ASSERT_FAILS(try_read(&file, &(scape_note_cue){"x", "Drums", .pitches = "35"}, &song, &error),
                 SCAPE_ERROR_CONTENT, "channel 10 and pitch 36, 38, 42");
    ASSERT_FAILS(try_read(&file, &(scape_note_cue){"x", .pitches = "H2"}, &song, &error),
                 SCAPE_ERROR_CONTENT, "\"H2\" is not a pitch");
}

/* Two meters, the second from `change` on; the times of beats 0 to 5; the first note's beat. */
static const struct {
    int first[2], change, second[2];
    double beats[6], note;
} pulses[] = {
    {{1, 3}, EIGHTH, {4, 2}, {250, 750, 1250, 1750, 2250, 2750}, -0.5},
    {{4, 2}, 3 * EIGHTH, {4, 2}, {250, 750, 1250, 1750, 2250, 2750}, -0.5},
    {{6, 3}, 6 * EIGHTH, {6, 3}, {0, 750, 1500, 2250, 3000, 3750}, 0},
    {{1, 2}, QUARTER, {6, 3}, {500, 1250, 2000, 2750, 3500, 4250}, -2.0 / 3},
    {{7, 3}, 7 * EIGHTH, {5, 3}, {0, 500, 1000, 1750, 2250, 3000}, 0},
    {{4, 2}, 4 * QUARTER, {12, 3}, {0, 500, 1000, 1500, 2000, 2750}, 0},
    {{4, 2}, 4 * QUARTER + 1, {3, 2}, {0, 500, 1000, 1500, 2000, 2500}, 0},
};

TEST_ROUNDS(beats_follow_the_pulse_and_notes_keep_their_times, COUNT_OF(pulses))
{
    midi_file file = {0};
    add_track(&file, "");
    add_meter(&file, 0, pulses[round].first[0], pulses[round].first[1]);
    add_note(&file, 0, 1, 60, 80);
    add_meter(&file, pulses[round].change, pulses[round].second[0], pulses[round].second[1]);
    add_note(&file, 41 * EIGHTH, 1, 60, 80);
    scape_song *song;
    ASSERT_OK(try_read(&file, &(scape_note_cue){.name = "x"}, &song, &error));
    for (int beat = 0; beat < 6; beat++)
        ck_assert_int_eq(scape_song_time_of(song, BEATS(beat)), MS(pulses[round].beats[beat]));
    const scape_cue *cues = scape_song_describe(song)->cues;
    ck_assert_double_eq_tol((double)cues[0].beat / SCAPE_BEAT, pulses[round].note, 1e-8);
    ck_assert_double_eq_tol((double)scape_song_time_of(song, cues[0].beat), 0, 1.5);
    ck_assert_double_eq_tol((double)scape_song_time_of(song, cues[1].beat), MS(41 * 250), 1.5);
    scape_song_destroy(song);
}

static scape_status try_load(const char *yaml, scape_content **content, scape_error *error)
{
    midi_file file = band();
    const scape_file files[] = {{"song.yaml", {yaml, strlen(yaml)}},
                                {"band.mid", {file.bytes, file.size}},
                                {"a.sm", {"#BPMS:0=60;", 11}}};
    scape_content_desc desc;
    scape_content_desc_init(&desc, sizeof desc);
    desc.stock = scape_stock_pack();
    return scape_content_load_files(&desc, files, COUNT_OF(files), content, error);
}

TEST(a_songs_own_cues_stand_beside_those_of_its_notes)
{
    scape_content *content;
    ASSERT_OK(try_load("songs: {a: {timing: band.mid, cues: {drop: [1]},\n"
                       "  notes: {kick: {pitch: [35, C2]}, keys: Keys}}}",
                       &content, &error));
    const scape_song_desc *desc = scape_song_describe(
        scape_content_song(content, scape_content_find(content, SCAPE_KIND_SONG, "a")));
    static const char *const names[] = {"kick", "keys", "drop", "kick", "keys"};
    ck_assert_uint_eq(desc->cue_count, COUNT_OF(names));
    for (size_t index = 0; index < COUNT_OF(names); index++)
        ck_assert_str_eq(desc->cues[index].name, names[index]);
    scape_content_destroy(content);
}

TEST_ROUNDS(a_mistake_in_how_to_read_a_file_is_reported_where_it_was_written, 11)
{
    static const char *const mistakes[][2] = {
        {"songs: {a: {timing: band.mid,\n notes: {kick: {pitch: 35}}}}", "no note fits"},
        {"songs: {a: {timing: band.mid,\n notes: {kick: {pich: 36}}}}", "unknown key"},
        {"songs: {a: {timing: band.mid,\n notes: {kick: {channel: 0}}}}", "from 1 to 16"},
        {"songs: {a: {timing: band.mid,\n chart: Hard}}", "only a StepMania file"},
        {"songs: {a: {bpm: 90,\n notes: {kick: Drums}}}", "needs a \"timing\""},
        {"songs: {a: {timing: band.mid,\n timing: band.mid}}", "twice (first on line 1)"},
        {"songs: {a: {timing: band.mid, notes: {a: Drums},\n notes: {b: Keys}}}", "twice"},
        {"songs: {a: {timing: band.mid, notes: {a: Drums,\n a: Keys}}}", "twice"},
        {"songs: {a: {timing: band.mid, notes: {a: {pitch: 36,\n pitch: 38}}}}", "twice"},
        {"songs: {a: {timing: band.mid,\n notes: {a: {pitch: }}}}", "\"pitch\" has no value"},
        {"songs: {a: {timing: a.sm, grid: null,\n count: pulse}}", "only a MIDI file"},
    };
    scape_content *content;
    scape_error error;
    ck_assert_int_eq(try_load(mistakes[round][0], &content, &error), SCAPE_ERROR_CONTENT);
    ck_assert_msg(strstr(error.message, mistakes[round][1]), "%s", error.message);
    ck_assert_str_eq(error.file, "song.yaml");
    ck_assert_uint_eq(error.line, 2);
}
