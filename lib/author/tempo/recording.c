#include "author/tempo/recording.h"

#include "clock/song.h"
#include "pack/decimal.h"

/* A loop this near to a whole number of beats is that long, and its last beat takes up the rest. */
#define NEARLY_WHOLE (SCAPE_BEAT / 8)
#define SAME_TIME (SCAPE_SECOND / 200)

static const char *first_stem(const node *song)
{
    const node *layers = node_get(song, "layers");
    if (!layers || layers->kind != NODE_MAP || layers->count == 0) return NULL;
    const node *stem = value_of(layers->items);
    if (stem->kind == NODE_MAP) stem = node_get(stem, "audio");
    return stem && stem->kind == NODE_TEXT && scape_is_audio_name(stem->text) ? stem->text : NULL;
}

scape_audio_info scape_measure_recording(baker *bake, const node *song, const scape_file *timing)
{
    scape_audio_info info = {0};
    if (!bake->listener) return info;
    const char *name = first_stem(song);
    const scape_file *given =
        name ? scape_find_stem_among(&bake->memory, &bake->files, name) : NULL;
    const char *path =
        name && !given && bake->root ? scape_find_stem(&bake->memory, bake->root, name) : NULL;
    scape_bytes loaded = scape_load_stem(&bake->memory.allocator, path);
    const scape_bytes *bytes = given ? &given->bytes : path || !timing ? &loaded : &timing->bytes;
    if (bake->listener->measure(bytes, NULL, &info, sizeof info, NULL) != SCAPE_OK)
        info = (scape_audio_info){0};
    scape_unload_stem(&bake->memory.allocator, loaded);
    return info;
}

static bool says_yes(const node *value)
{
    bool flag;
    return value->kind == NODE_TEXT && scape_parse_flag(value->text, &flag) && flag;
}

static scape_beat nearly_whole(scape_beat beats)
{
    scape_beat whole = scale_nearest(beats, 1, SCAPE_BEAT) * SCAPE_BEAT;
    return MAX(beats - whole, whole - beats) <= NEARLY_WHOLE ? whole : beats;
}

/* By the audio's own time, whatever has become of the offset. */
static scape_beat beat_of_frame(const scape_song *read, const scape_song_desc *desc, int64_t frame,
                                uint32_t rate)
{
    return scape_song_beat_at(read,
                              scape_frames_to_time(frame, rate) + read->desc.offset - desc->offset);
}

/* A loop cannot start before beat 0, so the count begins a bar or more sooner. */
static void count_from_before(scape_song_desc *desc, scape_time time)
{
    if (MAX(desc->offset - time, time - desc->offset) <= SAME_TIME) desc->offset = time;
    if (time >= desc->offset) return;
    scape_time bar = scale_nearest(60 * SCAPE_SECOND * desc->meters->count, desc->bpm.denominator,
                                   desc->bpm.numerator);
    desc->offset -= ceil_div(desc->offset - time - SAME_TIME, bar) * bar;
    desc->offset = MIN(desc->offset, time);
    desc->lead_in = 0;
}

/* One that was cut to be a loop is whole bars long. Any other rests until the next bar line. */
static void loop_whole_file(const scape_song *read, scape_audio_info *audio, scape_song_desc *desc)
{
    scape_beat bar = desc->meters->count * SCAPE_BEAT;
    scape_beat length = beat_of_frame(read, desc, audio->length, audio->rate) -
                        beat_of_frame(read, desc, 0, audio->rate);
    if (nearly_whole(length) % bar == 0) {
        audio->loop_end = audio->length;
        return;
    }
    desc->loops = true;
    desc->length = ceil_div(desc->length, bar) * bar;
    desc->loop_seconds =
        scape_reduce(scape_song_time_of(read, desc->length) - desc->offset, SCAPE_SECOND);
}

void scape_loop_with_recording(const node *song, const scape_song *read, bool is_found,
                               scape_audio_info audio, scape_song_desc *desc)
{
    const node *loop = node_get(song, "loop");
    if (!audio.rate || (loop && !says_yes(loop)) || node_get(song, "beats") ||
        node_get(song, "loop_start") || node_get(song, "loop_seconds") || node_get(song, "bpm") ||
        node_get(song, "offset"))
        return;
    if (!audio.loop_end && loop && is_found) loop_whole_file(read, &audio, desc);
    if (!audio.loop_end) return;
    if (is_found) count_from_before(desc, scape_frames_to_time(audio.loop_start, audio.rate));
    scape_beat start = beat_of_frame(read, desc, audio.loop_start, audio.rate);
    scape_beat beats = nearly_whole(beat_of_frame(read, desc, audio.loop_end, audio.rate) - start);
    /* A sampler's loop of a few cycles is no loop of the music. */
    if (beats < SCAPE_BEAT) return;
    desc->loops = true;
    desc->loop_start = MAX(start, 0);
    desc->length = desc->loop_start + beats;
    desc->loop_seconds = scape_reduce(audio.loop_end - audio.loop_start, audio.rate);
}
