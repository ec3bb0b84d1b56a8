/* Writes out a song's `timing` file as the fields that a composer would have typed. */
#include "author/baker.h"
#include "clock/exact.h"
#include "pack/decimal.h"
#include "soundscape/tempo_file.h"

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
    return (node){.at = out.into->at, .kind = kind};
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

void scape_expand_timing(baker *bake, const scape_file *file, const node *song, node *into)
{
    scape_song *read;
    scape_error error;
    if (scape_song_read(&file->bytes, file->path, &bake->memory.allocator, &read, &error) !=
        SCAPE_OK) {
        scape_bake_error(bake, error.status, (place){file->path, error.line, error.column}, "%s",
                         error.message);
        return;
    }
    const scape_song_desc *desc = scape_song_describe(read);
    writer out = {bake, into};
    scape_beat length = length_of(song, desc->length);
    put_map(out, desc);
    put_cues(out, desc, length ? length : NEVER);
    scape_bake_put(bake, into, "beats", fraction(out, length, SCAPE_BEAT));
    scape_song_destroy(read);
}
