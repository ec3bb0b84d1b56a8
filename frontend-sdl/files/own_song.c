#include "files/own_song.h"

#include <errno.h>
#include <strings.h>

#include "files/folders.h"
#include "files/store.h"
#include "soundscape/audio_file.h"
#include "soundscape/beat_finder.h"
#include "soundscape/tempo_file.h"
#include "system/system.h"

enum { BAR = 4 };

/* A sampler's loop of a few cycles is no loop of the music. This is a beat at 400 BPM. */
#define SHORTEST_LOOP (150 * MILLISECOND)

static void put_quoted(FILE *yaml, const char *text)
{
    fputc('"', yaml);
    for (; *text; text++) {
        bool is_special = *text == '"' || *text == '\\' || (uint8_t)*text < ' ';
        fprintf(yaml, is_special ? "\\x%02x" : "%c", *text);
    }
    fputc('"', yaml);
}

/* What the stems say of the song. */
typedef struct recording {
    double seconds;          /* of the longest */
    scape_audio_info first;  /* for its delay */
    scape_audio_info looped; /* the first that has loop points, or zeros */
} recording;

static bool measure(const char *path, scape_audio_info *info, scape_error *error)
{
    scape_bytes bytes;
    if (!read_bytes(path, &bytes, error)) return false;
    bool is_read = scape_audio_measure(&bytes, path, info, sizeof *info, error) == SCAPE_OK;
    free_bytes(&bytes);
    if (is_read &&
        scape_frames_to_time(info->loop_end - info->loop_start, info->rate) < SHORTEST_LOOP)
        info->loop_end = 0;
    return is_read;
}

static bool put_stems(FILE *yaml, const options *given, recording *audio, scape_error *error)
{
    fputs("layers: {", yaml);
    for (int index = 0; index < given->stems.count; index++) {
        scape_audio_info stem;
        if (!measure(given->stems.items[index], &stem, error)) return false;
        audio->seconds = fmax(audio->seconds, (double)stem.length / stem.rate);
        if (index == 0) audio->first = stem;
        if (!audio->looped.loop_end) audio->looped = stem;
        fprintf(yaml, "stem_%d: { audio: '" OWN_AUDIO_NAME "'", index + 1, index + 1);
        /* Such a loop may begin before beat 0, where the song's cannot. */
        if (stem.loop_end && stem.loop_start == 0)
            fprintf(yaml, ", loop_seconds: %lld/%u", (long long)stem.loop_end, stem.rate);
        fputs(" }, ", yaml);
    }
    fputs("}, ", yaml);
    return true;
}

/* The whole bars that cover the audio, so that it loops when it has played out, and on a bar. */
static long long beats_covering(double beats, int bar)
{
    return (long long)fmax(ceil((beats - 0.05) / bar), 1) * bar;
}

static double beat_at(const scape_song *song, scape_time time)
{
    return (double)scape_song_beat_at(song, time) / SCAPE_BEAT;
}

/* The times of `song` are later than the audio's by `delay`. */
static void put_loop(FILE *yaml, const scape_song *song, scape_time delay, const recording *audio)
{
    const scape_song_desc *desc = scape_song_describe(song);
    const scape_audio_info *looped = &audio->looped;
    if (!looped->loop_end) {
        int bar = desc->meter_count == 1 && desc->meters->unit == 4 ? desc->meters->count : BAR;
        double ends = beat_at(song, (scape_time)(audio->seconds * SCAPE_SECOND) + delay);
        fprintf(yaml, "beats: %lld",
                beats_covering(fmax(ends, (double)desc->length / SCAPE_BEAT), bar));
        return;
    }
    int64_t frames = looped->loop_end - looped->loop_start;
    scape_time starts = GREATER(scape_frames_to_time(looped->loop_start, looped->rate) + delay,
                                scape_song_time_of(song, 0));
    double first = beat_at(song, starts);
    double beats = beat_at(song, starts + scape_frames_to_time(frames, looped->rate)) - first;
    /* A loop that was cut by ear is meant as whole beats. */
    if (beats > 0.5 && fabs(beats - round(beats)) < 0.1) beats = round(beats);
    first = round(first * 1e6) / 1e6;
    fprintf(yaml, "loop_start: %.6f, beats: %.6f, loop_seconds: %lld/%u", first, first + beats,
            (long long)frames, looped->rate);
}

static bool is_stepmania(const char *name)
{
    const char *ending = strrchr(name, '.');
    return ending && (strcasecmp(ending, ".sm") == 0 || strcasecmp(ending, ".ssc") == 0);
}

static bool put_timing(FILE *yaml, const char *name, const scape_file *timing,
                       const recording *audio, scape_error *error)
{
    scape_song *song;
    if (scape_song_read(&timing->bytes, name, NULL, &song, error) != SCAPE_OK) return false;
    scape_time delay = is_stepmania(name)
                           ? scape_frames_to_time(audio->first.stepmania_delay, audio->first.rate)
                           : 0;
    fputs("timing: ", yaml);
    put_quoted(yaml, timing->path);
    fprintf(yaml, ", offset: %.3f, ",
            (double)(scape_song_describe(song)->offset - delay) / MILLISECOND);
    put_loop(yaml, song, delay, audio);
    scape_song_destroy(song);
    return true;
}

static bool put_tempo(FILE *yaml, const options *given, const recording *audio, scape_error *error)
{
    scape_song_desc desc;
    scape_song_desc_init(&desc, sizeof desc);
    desc.bpm = (scape_ratio){llround(given->bpm * 1e6), 1000000};
    desc.offset = llround(given->offset_ms * MILLISECOND);
    scape_meter meter = {0, given->finds_beats ? given->beats_per_bar : BAR, 4};
    desc.meters = &meter;
    desc.meter_count = 1;
    scape_song *song;
    if (scape_song_create(&desc, NULL, &song, error) != SCAPE_OK) return false;
    fprintf(yaml, "bpm: %.6f, offset: %.3f, meter: %d/4, lead_in: %d, ", given->bpm,
            given->offset_ms, meter.count, given->pickup_beats);
    put_loop(yaml, song, 0, audio);
    scape_song_destroy(song);
    return true;
}

static bool put_song(FILE *yaml, const options *given, const scape_file *timing, scape_error *error)
{
    recording audio = {0};
    fputs("{ loop: true, ", yaml);
    bool is_timed = put_stems(yaml, given, &audio, error) &&
                    (given->timing ? put_timing(yaml, given->timing, timing, &audio, error)
                                   : put_tempo(yaml, given, &audio, error));
    fputs(" }\n", yaml);
    return is_timed;
}

/* Every song that loops is removed, or else is the player's. */
static bool put_songs(FILE *yaml, const options *given, const scape_content *content, bool removes,
                      const scape_file *timing, scape_error *error)
{
    bool has_song = false;
    fputs("songs:\n", yaml);
    for (uint32_t index = 0; index < scape_content_count(content, SCAPE_KIND_SONG); index++) {
        scape_def song = scape_content_at(content, SCAPE_KIND_SONG, index);
        if (!scape_song_describe(scape_content_song(content, song))->loops) continue;
        fputs("  ", yaml);
        put_quoted(yaml, scape_content_name(content, song));
        fputs(removes ? ": ~\n" : has_song ? ": *own\n" : ": &own ", yaml);
        if (!removes && !has_song && !put_song(yaml, given, timing, error)) return false;
        has_song = true;
    }
    return has_song ||
           fail_in(error, NULL, "--song replaces the songs that loop, and this game has none");
}

static bool bake_layer(const options *given, const scape_content *content, bool removes,
                       scape_file timing, scape_pack **layer, scape_error *error)
{
    text_stream text;
    FILE *yaml = scape_open_text(&text);
    if (!yaml) return fail_in(error, NULL, "%s", strerror(errno));
    bool is_baked = put_songs(yaml, given, content, removes, &timing, error);
    if (!scape_close_text(&text)) is_baked = fail_in(error, NULL, "%s", strerror(errno));
    const scape_file files[] = {{"--song.yaml", {text.text, text.size}}, timing};
    is_baked =
        is_baked && scape_bake_files(NULL, files, given->timing ? 2 : 1, layer, error) == SCAPE_OK;
    free(text.text);
    return is_baked;
}

/* Over the packs go two layers. One removes the songs, so that nothing of them is inherited, and
 * the next defines them. */
bool own_song_lay_over(const options *given, scape_content **content, scape_error *error)
{
    scape_file timing = {.path = "--timing"}; /* its own name may be one that content cannot hold */
    scape_pack *packs[MAX_PACKS + 2] = {0};
    int count = given->packs.count;
    bool is_ready = (!given->timing || read_bytes(given->timing, &timing.bytes, error)) &&
                    bake_layer(given, *content, true, timing, &packs[count], error) &&
                    bake_layer(given, *content, false, timing, &packs[count + 1], error);
    free_bytes(&timing.bytes);
    scape_content_destroy(*content);
    *content = NULL;

    scape_bake_desc baking = {.size = sizeof baking, .listener = scape_audio_listener()};
    for (int index = 0; is_ready && index < count; index++)
        is_ready =
            scape_bake_path(&baking, given->packs.items[index], &packs[index], error) == SCAPE_OK;
    scape_bytes layers[MAX_PACKS + 2];
    for (int index = 0; is_ready && index < count + 2; index++)
        layers[index] = *scape_pack_bytes(packs[index]);
    scape_content_desc desc = {.size = sizeof desc,
                               .pack_count = (uint32_t)count + 2,
                               .packs = layers,
                               .stock = given->no_stock ? NULL : scape_stock_pack()};
    is_ready = is_ready && scape_content_load(&desc, content, error) == SCAPE_OK;
    for (int index = 0; index < count + 2; index++) scape_pack_destroy(packs[index]);
    return is_ready;
}
