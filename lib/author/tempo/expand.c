/* Writes out a song's `timing` file as the fields that a composer would have typed. */
#include "author/tempo/choices.h"
#include "author/tempo/draft.h"
#include "author/tempo/recording.h"
#include "clock/exact.h"
#include "pack/decimal.h"

typedef struct writer {
    baker *bake;
    node *into;
} writer;

static node fraction(writer out, int64_t numerator, int64_t denominator)
{
    return scape_bake_text(out.bake, out.into->at, "%lld/%lld", (long long)numerator,
                           (long long)denominator);
}

static node empty(writer out, node_kind kind)
{
    return empty_node(out.into->at, kind);
}

static void add_pair(writer out, node *list, scape_beat beat, node value)
{
    node pair = empty(out, NODE_LIST);
    scape_bake_append(out.bake, &pair, fraction(out, beat, SCAPE_BEAT));
    scape_bake_append(out.bake, &pair, value);
    scape_bake_append(out.bake, list, pair);
}

static void put_holds(writer out, const char *key, const scape_hold *holds, uint32_t count)
{
    node list = empty(out, NODE_LIST);
    for (uint32_t i = 0; i < count; i++)
        add_pair(out, &list, holds[i].beat, fraction(out, holds[i].duration, 1000));
    scape_bake_put(out.bake, out.into, key, list);
}

static void put_map(writer out, const scape_song_desc *desc)
{
    node tempos = empty(out, NODE_LIST), meters = tempos, warps = tempos;
    for (const scape_tempo *it = desc->tempos; it < desc->tempos + desc->tempo_count; it++)
        add_pair(out, &tempos, it->beat, fraction(out, it->bpm.numerator, it->bpm.denominator));
    for (const scape_meter *it = desc->meters; it < desc->meters + desc->meter_count; it++)
        add_pair(out, &meters, it->beat, fraction(out, it->count, it->unit));
    for (const scape_warp *it = desc->warps; it < desc->warps + desc->warp_count; it++)
        add_pair(out, &warps, it->beat, fraction(out, it->length, SCAPE_BEAT));
    scape_bake_put(out.bake, out.into, "bpm", tempos);
    scape_bake_put(out.bake, out.into, "meter", meters);
    scape_bake_put(out.bake, out.into, "warps", warps);
    scape_bake_put(out.bake, out.into, "offset", fraction(out, desc->offset, 1000));
    if (desc->lead_in)
        scape_bake_put(out.bake, out.into, "lead_in", fraction(out, desc->lead_in, SCAPE_BEAT));
    put_holds(out, "stops", desc->stops, desc->stop_count);
    put_holds(out, "delays", desc->delays, desc->delay_count);
}

static void put_cues(writer out, const scape_song_desc *desc, scape_beat before)
{
    dictionary lists = {0};
    node names = empty(out, NODE_LIST), cues = empty(out, NODE_MAP);
    for (const scape_cue *cue = desc->cues;
         cue < desc->cues + desc->cue_count && cue->beat < before; cue++) {
        node *beats = scape_dictionary_find(&lists, NULL, cue->name);
        if (!beats) {
            beats = TAKE(&out.bake->memory, node, 1);
            if (!beats) return;
            *beats = empty(out, NODE_LIST);
            scape_dictionary_set(&lists, &out.bake->memory, NULL, cue->name, beats);
            scape_bake_append(out.bake, &names, (node){.kind = NODE_TEXT, .text = cue->name});
        }
        scape_bake_append(out.bake, beats, fraction(out, cue->beat, SCAPE_BEAT));
    }
    for (uint32_t i = 0; i < names.count; i++) {
        const node *beats = scape_dictionary_find(&lists, NULL, names.items[i].text);
        if (beats) scape_bake_put(out.bake, &cues, names.items[i].text, *beats);
    }
    scape_bake_put(out.bake, out.into, "cues", cues);
}

/* The song's own `beats`, or the file's. Sequencers often end a track a tick to one side of the
 * beat, which a loop would repeat. */
static scape_beat length_of(const node *song, scape_beat in_file)
{
    const node *written = node_get(song, "beats");
    scape_ratio beats;
    scape_beat length;
    if (written && written->kind == NODE_TEXT && scape_parse_decimal(written->text, &beats) &&
        scape_count_units(beats, SCAPE_BEAT, &length))
        return length;
    return ceil_div(in_file - SCAPE_NOTE_32ND, SCAPE_BEAT) * SCAPE_BEAT;
}

static tempo_reading read_tempo_file(baker *bake, const scape_file *file, const node *song,
                                     const scape_read_desc *wanted)
{
    tempo_reading reading;
    scape_error error;
    if (scape_read_tempo_file(wanted, file, &bake->memory.allocator, &reading, &error) == SCAPE_OK)
        return reading;
    place at = reading.refused ? scape_place_of_choice(song, wanted, reading.refused)
                               : (place){file->path, error.line, error.column};
    scape_bake_error(bake, error.status, at, "%s", error.message);
    return reading;
}

static tempo_reading read_audio(baker *bake, const scape_file *file, uint32_t grid, place at)
{
    tempo_reading found = {.format = FORMAT_AUDIO};
    scape_error error;
    if (!bake->listener)
        scape_bake_error(
            bake, SCAPE_ERROR_ARGUMENT, at,
            "to find beats in audio, the program must bake with scape_audio_listener()");
    else if (bake->listener->find_song(&file->bytes, NULL, grid, &bake->memory.allocator,
                                       &found.song, &error) != SCAPE_OK)
        scape_bake_error(bake, error.status, at, "in \"%s\", %s", file->path, error.message);
    return found;
}

static void put_loop(writer out, const scape_song_desc *desc)
{
    scape_ratio seconds = desc->loop_seconds;
    scape_bake_put(out.bake, out.into, "loop", scape_bake_text(out.bake, out.into->at, "true"));
    scape_bake_put(out.bake, out.into, "loop_start", fraction(out, desc->loop_start, SCAPE_BEAT));
    scape_bake_put(out.bake, out.into, "loop_seconds",
                   fraction(out, seconds.numerator, seconds.denominator));
}

/* What a parent or a lower layer says of these would not fit beats that are found in this audio. */
static void forget_other_recordings(writer out)
{
    static const char *const keys[] = {"lead_in", "loop_start", "loop_seconds"};
    for (size_t index = 0; index < COUNT_OF(keys); index++)
        if (!node_get(out.into, keys[index]))
            scape_bake_put(out.bake, out.into, keys[index], empty(out, NODE_NULL));
}

static void put_only_stem(writer out, const scape_file *file)
{
    node layers = empty(out, NODE_MAP);
    scape_bake_put(out.bake, &layers, "base",
                   scape_bake_text(out.bake, out.into->at, "%s", file->path));
    scape_bake_put(out.bake, out.into, "layers", layers);
}

void scape_expand_timing(baker *bake, const scape_file *file, const node *song, node *into)
{
    bool is_audio = scape_is_audio_name(file->path) || scape_begins_as_audio(&file->bytes);
    timing_choices choices;
    if (!scape_read_choices(bake, song, is_audio, &choices)) return;
    tempo_reading reading = is_audio ? read_audio(bake, file, choices.grid, into->at)
                                     : read_tempo_file(bake, file, song, &choices.reading);
    scape_song *read = reading.song;
    if (!read) return;
    if (choices.asks_for_pulse && reading.format != FORMAT_MIDI)
        REFUSE_AT(bake, node_get(song, "count")->at,
                  "only a MIDI file can be counted by its pulse; this one keeps its own beats");
    scape_song_desc desc = *scape_song_describe(read);
    scape_audio_info audio = scape_measure_recording(bake, song, is_audio ? file : NULL);
    if (reading.format == FORMAT_STEPMANIA)
        desc.offset -= scape_frames_to_time(audio.stepmania_delay, audio.rate);
    desc.length = length_of(song, desc.length);
    scape_loop_with_recording(song, read, is_audio, audio, &desc);
    writer out = {bake, into};
    put_map(out, &desc);
    put_cues(out, &desc, desc.length ? desc.length : NEVER);
    scape_bake_put(bake, into, "beats", fraction(out, desc.length, SCAPE_BEAT));
    if (desc.loops) put_loop(out, &desc);
    if (is_audio) forget_other_recordings(out);
    if (is_audio && !node_get(song, "extends")) put_only_stem(out, file);
    scape_song_destroy(read);
}

/* A song's own `cues` replace the file's markers, but not the notes that it asked for. */
static node with_note_cues(baker *bake, const node *cues, const node *notes, const node *read)
{
    node asked = {.at = cues->at, .kind = NODE_MAP};
    FOR_EACH_KEY (name, notes) {
        const node *beats = node_get(read, name->text);
        if (beats) scape_bake_put(bake, &asked, name->text, *beats);
    }
    return cues->kind == NODE_MAP ? scape_bake_join(bake, cues, &asked) : asked;
}

node scape_combine_timing(baker *bake, const node *song, const node *read)
{
    const node *notes = node_get(song, "notes"), *read_cues = node_get(read, "cues");
    node own = {.at = song->at, .kind = NODE_MAP};
    FOR_EACH_KEY (key, song) {
        if (scape_is_timing_choice(key->text)) continue;
        node value = *value_of(key);
        if (strcmp(key->text, "cues") == 0 && notes && notes->kind == NODE_MAP && read_cues &&
            (value.kind == NODE_MAP || value.kind == NODE_NULL))
            value = with_note_cues(bake, &value, notes, read_cues);
        scape_bake_put_pair(bake, &own, *key, value);
    }
    return scape_bake_merge(bake, &own, read);
}
