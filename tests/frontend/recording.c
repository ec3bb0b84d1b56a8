/* What --audio-out writes, against the frames on which the world announced each change. */
#include "frontend/sitting.h"

#define QUIET "--set effects_volume=0 --set music_volume=100 --every 9999 --size 320x180"
#define FULL_GAIN 0.8f
#define EDGE_FRAMES 240 /* a layer comes in, and a song is cut off, over 5 ms */

static clip decode(const char *path)
{
    clip audio;
    scape_error error;
    ck_assert_msg(clip_decode(&audio, path, &error), "%s: %s", path, error.message);
    return audio;
}

static clip stem_named(const char *name)
{
    char *programs = SDL_GetBasePath();
    char path[PATH_CAPACITY];
    print_to(path, sizeof path, "%sassets/music/%s.ogg", programs, name);
    SDL_free(programs);
    return decode(path);
}

/* The frame announced by the first such event in the trace. */
static int64_t announced(const char *condition)
{
    int64_t frame =
        strtoll(output_of(shell("awk '%s { print $3; exit }' trace", condition)), NULL, 10);
    ck_assert_msg(frame > 0, "the trace has no %s", condition);
    return frame;
}

static float excess(const clip *mixed, int64_t frame, const clip *stem, int64_t stem_frame)
{
    return mixed->frames[frame][0] - FULL_GAIN * stem->frames[stem_frame][0];
}

TEST(the_combat_layer_joins_on_its_frame_at_any_buffer_size)
{
    enter_home();
    output_of(shell(
        "for size in 64 1000 2048; do soundscape-demo --scene enemy:turret --frames 300 " QUIET
        " --set audio_buffer=$size --trace trace --audio-out $size.wav; done && cmp 64.wav "
        "1000.wav && cmp 64.wav 2048.wav"));
    int64_t joins = announced("$1 == \"layers_booked\" && $6 == 3");
    clip mixed = decode("64.wav");
    clip base = stem_named("glade_base");
    clip combat = stem_named("glade_combat");
    ck_assert_int_eq(mixed.length, 5 * MIX_RATE);
    ck_assert_int_lt(joins, 4 * MIX_RATE);
    for (int64_t frame = 0; frame < mixed.length; frame++) {
        float share = WITHIN((float)(frame - joins + 1) / EDGE_FRAMES, 0, 1);
        EXPECT(fabsf(excess(&mixed, frame, &base, frame) -
                     FULL_GAIN * share * combat.frames[frame][0]) < 1,
               "at %lld", (long long)frame);
    }
    free(mixed.frames);
    free(base.frames);
    free(combat.frames);
}

TEST(the_bosss_segments_follow_one_another_without_a_gap)
{
    enter_home();
    output_of(shell("soundscape-demo --scene enemy:boss --frames 1500 " QUIET
                    " --trace trace --audio-out out.wav"));
    clip mixed = decode("out.wav");
    const char *bookings =
        output_of(shell("awk '$1 == \"song_booked\" && $4 ~ /boss/ { print $3, $4 }' trace"));
    int64_t ended = 0;
    int joins = 0;
    for (char *line = strtok((char *)bookings, "\n"); line; line = strtok(NULL, "\n")) {
        char *name;
        int64_t starts = strtoll(line, &name, 10);
        clip segment = stem_named(name + 1);
        if (ended) ck_assert_int_eq(starts, ended);
        joins += ended && starts < mixed.length;
        for (int64_t frame = ended ? 0 : EDGE_FRAMES;
             frame < LESSER(segment.length, mixed.length - starts); frame++)
            EXPECT(fabsf(excess(&mixed, starts + frame, &segment, frame)) < 1, "%s at %lld", name,
                   (long long)frame);
        ended = starts + segment.length;
        free(segment.frames);
    }
    ck_assert_int_ge(joins, 2);
    free(mixed.frames);
}

/* Eight beats at 137.5 BPM after 250 ms, with a smooth bump that peaks on each. */
static void write_own_song(int rate)
{
    SF_INFO format = {
        .samplerate = rate, .channels = 1, .format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open("my \"song\".flac", SFM_WRITE, &format);
    for (int frame = 0; frame < (0.25 + 8 * 60 / 137.5) * rate; frame++) {
        double from_beat = remainder((double)frame / rate - 0.25, 60 / 137.5) / 0.0005;
        sf_write_double(file, &(double){0.5 * exp(-from_beat * from_beat)}, 1);
    }
    sf_close(file);
}

TEST_ROUNDS(your_own_song_lands_on_the_games_beats_at_any_sample_rate, 3)
{
    enter_home();
    write_own_song((int[]){22050, 44100, 96000}[round]);
    output_of(shell("soundscape-demo --song my*.flac --bpm 137.5 --offset 250 --scene enemy:dummy "
                    "--frames 600 " QUIET " --trace trace --audio-out out.wav"));
    clip mixed = decode("out.wav");
    int beats = 0;
    for (char *line =
             strtok((char *)output_of(shell("awk '$1 == \"beat\" { print $2 }' trace")), "\n");
         line; line = strtok(NULL, "\n"), beats++) {
        int64_t beat = strtoll(line, NULL, 10);
        int64_t peak = beat;
        for (int64_t frame = GREATER(beat - 2000, 0); frame < LESSER(beat + 2000, mixed.length);
             frame++)
            if (mixed.frames[frame][0] > mixed.frames[peak][0]) peak = frame;
        ck_assert_int_le(llabs(peak - beat), 1);
        ck_assert_int_gt(mixed.frames[peak][0], 12000);
    }
    ck_assert_int_eq(beats, 23);
    free(mixed.frames);
}

TEST(with_no_audio_device_it_plays_on_and_says_so)
{
    enter_home();
    shell_result run = shell(
        "touch trace; SDL_AUDIODRIVER=none soundscape-demo --bot --size 320x180 --trace trace & "
        "for try in $(seq 300); do [ \"$(grep -c ^beat trace)\" -ge 2 ] && break; sleep 0.05; "
        "done; "
        "kill $! && wait $! && test \"$(grep -c ^beat trace)\" -ge 2");
    assert_refused(run, 0, "no audio device, so playing without sound");
}

TEST(a_timing_file_sets_your_songs_tempo_changes)
{
    enter_home();
    write_own_song(44100);
    const char *beats =
        output_of(shell("echo '#OFFSET:-0.25; #BPMS:0=120,2=240;' >a.sm && soundscape-demo --song "
                        "my*.flac --timing a.sm "
                        "--scene enemy:dummy --frames 95 " QUIET
                        " --trace trace && awk '$1 == \"beat\" { print $2 }' trace | xargs"));
    ck_assert_str_eq(beats, "12000 36000 60000 72000\n");
}

/* Six seconds at 120 BPM with bumps at 0.25 and 2.5 s, and a loop from 2 s. */
static void write_looped_song(int loop_ms)
{
    enum { FILE_RATE = 8000 };
    SF_INFO format = {
        .samplerate = FILE_RATE, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open("looped.wav", SFM_WRITE, &format);
    SF_INSTRUMENT sampler = {
        .loop_count = 1,
        .loops = {{SF_LOOP_FORWARD, 2 * FILE_RATE, (2000 + loop_ms) * FILE_RATE / 1000, 0}}};
    sf_command(file, SFC_SET_INSTRUMENT, &sampler, sizeof sampler);
    for (int frame = 0; frame < 6 * FILE_RATE; frame++)
        sf_write_short(file, &(short){frame == 2000 || frame == 20000 ? 20000 : 0}, 1);
    sf_close(file);
}

TEST_ROUNDS(a_files_opening_plays_once_and_then_its_loop, 2)
{
    enter_home();
    write_looped_song(4000);
    output_of(shell("echo 'songs: {glade: ~}' >a.yaml; echo 'songs: {glade: {bpm: 120, beats: 12, "
                    "loop: true, layers: {base: looped.wav}}}' >b.yaml; soundscape-demo %s --scene "
                    "enemy:dummy --frames 420 " QUIET " --audio-out out.wav",
                    round ? "--pack a.yaml --pack b.yaml" : "--song looped.wav --bpm 120"));
    clip mixed = decode("out.wav");
    ck_assert_int_gt(mixed.frames[MIX_RATE / 4][0], 12000);
    ck_assert_int_eq(mixed.frames[25 * MIX_RATE / 4][0], 0);
    ck_assert_int_gt(mixed.frames[26 * MIX_RATE / 4][0], 12000);
    free(mixed.frames);
}

TEST(a_samplers_loop_of_a_few_cycles_is_not_the_songs)
{
    enter_home();
    write_looped_song(10);
    output_of(
        shell("soundscape-demo --song looped.wav --bpm 120 --scene enemy:dummy --frames 160 " QUIET
              " --audio-out out.wav"));
    clip mixed = decode("out.wav");
    ck_assert_int_gt(mixed.frames[10 * MIX_RATE / 4][0], 12000);
    free(mixed.frames);
}

TEST(a_stepmania_chart_counts_an_mp3s_delay)
{
    enter_home();
    SF_INFO format = {
        .samplerate = MIX_RATE, .channels = 1, .format = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III};
    SNDFILE *file = sf_open("a.mp3", SFM_WRITE, &format);
    for (int frame = 0; frame < MIX_RATE; frame++) sf_write_double(file, &(double){0}, 1);
    sf_close(file);
    /* LAME's delay is 576 frames, and a decoder's 529. */
    const char *first_beat = output_of(shell(
        "echo '#OFFSET:-0.25; #BPMS:0=120;' >a.sm && soundscape-demo --song a.mp3 --timing a.sm "
        "--scene enemy:dummy --frames 20 " QUIET " --trace trace && "
        "awk '$1 == \"beat\" { print $2 }' trace"));
    ck_assert_int_eq(strtol(first_beat, NULL, 10), MIX_RATE / 4 - 576 - 529);
}

TEST(a_recording_goes_through_a_pipe)
{
    enter_home();
    output_of(shell("soundscape-demo --bot --frames 9 " QUIET " --record /dev/fd/1 | "
                    "soundscape replay /dev/stdin"));
}

TEST(a_name_stays_text_in_the_trace)
{
    enter_home();
    assert_has(output_of(shell("echo 'enemies: {=1+1: {health: 5}}' >a.yaml && soundscape-demo "
                               "--pack a.yaml --scene enemy:=1+1 --frames 1 " QUIET
                               " --trace trace && cat trace")),
               "\t'=1+1\t");
}
