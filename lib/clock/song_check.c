/* What a song's descriptor must satisfy. */
#include "base/error.h"
#include "clock/song.h"

#define LAST_BEAT (100000000 * SCAPE_BEAT)
#define LONGEST_WAIT (86400 * SCAPE_SECOND)
#define LONGEST_WINDOW (10 * SCAPE_SECOND)

typedef struct checker {
    const void **culprit;
    scape_error *error;
} checker;

#define DEMAND(check, holds, value, ...)                                                           \
    do {                                                                                           \
        if (!(holds)) {                                                                            \
            *(check)->culprit = (value);                                                           \
            return FAIL((check)->error, SCAPE_ERROR_ARGUMENT, __VA_ARGS__);                        \
        }                                                                                          \
    } while (0)

static bool within(int64_t value, int64_t least, int64_t most)
{
    return value >= least && value <= most;
}

static bool ratio_within(scape_ratio ratio, double least, double most)
{
    if (!within(ratio.numerator, 1, INT64_C(10000000000000000))) return false;
    if (!within(ratio.denominator, 1, INT64_C(10000000000000))) return false;
    double value = (double)ratio.numerator / (double)ratio.denominator;
    return value >= least && value <= most;
}

static double in_beats(scape_beat beat)
{
    return (double)beat / SCAPE_BEAT;
}

static scape_status check_count(checker *check, const char *noun, const void *items,
                                const uint32_t *count, uint32_t most)
{
    DEMAND(check, items || !*count, count, "the list of %ss is null", noun);
    DEMAND(check, *count <= most, count, "a song has at most %u %ss", most, noun);
    return SCAPE_OK;
}

/* For a list whose items begin with their beat. */
static scape_status check_order(checker *check, const char *noun, const void *items,
                                const uint32_t *count, size_t item_size)
{
    TRY(check_count(check, noun, items, count, SCAPE_MAX_SONG_ITEMS));
    scape_beat before = 0;
    for (uint32_t i = 0; i < *count; i++) {
        const scape_beat *beat = (const void *)((const char *)items + i * item_size);
        DEMAND(check, within(*beat, 0, LAST_BEAT), beat,
               "the %s at beat %g is outside beats 0 to 100,000,000", noun, in_beats(*beat));
        DEMAND(check, *beat >= before, beat,
               "the %s at beat %g follows one at beat %g; list them in order", noun,
               in_beats(*beat), in_beats(before));
        before = *beat;
    }
    return SCAPE_OK;
}

static scape_status check_bpm(checker *check, const scape_ratio *bpm, scape_beat beat)
{
    DEMAND(check, ratio_within(*bpm, 0.001, 1e7), bpm,
           "the tempo at beat %g must be 0.001 to 10,000,000 BPM, with at most 13 decimals",
           in_beats(beat));
    return SCAPE_OK;
}

static scape_status check_holds(checker *check, const char *noun, const scape_hold *holds,
                                const uint32_t *count)
{
    TRY(check_order(check, noun, holds, count, sizeof *holds));
    for (uint32_t i = 0; i < *count; i++)
        DEMAND(check, within(holds[i].duration, 0, LONGEST_WAIT), &holds[i].duration,
               "the %s at beat %g must last from 0 to 24 hours", noun, in_beats(holds[i].beat));
    return SCAPE_OK;
}

static scape_status check_map(checker *check, const scape_song_desc *desc)
{
    TRY(check_order(check, "tempo", desc->tempos, &desc->tempo_count, sizeof *desc->tempos));
    if (!desc->tempo_count) TRY(check_bpm(check, &desc->bpm, 0));
    for (uint32_t i = 0; i < desc->tempo_count; i++)
        TRY(check_bpm(check, &desc->tempos[i].bpm, desc->tempos[i].beat));
    TRY(check_order(check, "meter", desc->meters, &desc->meter_count, sizeof *desc->meters));
    for (uint32_t i = 0; i < desc->meter_count; i++) {
        const scape_meter *meter = &desc->meters[i];
        DEMAND(check, within(meter->count, 1, 1024) && within(meter->unit, 1, 256), meter,
               "the meter at beat %g is %d/%d; its count must be 1 to 1024 and its unit 1 to 256",
               in_beats(meter->beat), meter->count, meter->unit);
    }
    TRY(check_holds(check, "stop", desc->stops, &desc->stop_count));
    TRY(check_holds(check, "delay", desc->delays, &desc->delay_count));
    TRY(check_order(check, "warp", desc->warps, &desc->warp_count, sizeof *desc->warps));
    for (uint32_t i = 0; i < desc->warp_count; i++)
        DEMAND(check, within(desc->warps[i].length, 0, LAST_BEAT), &desc->warps[i].length,
               "the warp at beat %g must skip 0 to 100,000,000 beats",
               in_beats(desc->warps[i].beat));
    return SCAPE_OK;
}

static bool is_loop_length(scape_ratio seconds)
{
    return !seconds.numerator || ratio_within(seconds, 0.001, 1e7);
}

static scape_status check_form(checker *check, const scape_song_desc *desc)
{
    DEMAND(check, within(desc->offset, -LONGEST_WAIT, LONGEST_WAIT), &desc->offset,
           "the offset must be within 24 hours");
    DEMAND(check, within(desc->lead_in, 0, 1024 * SCAPE_BEAT), &desc->lead_in,
           "the lead-in must be 0 to 1024 beats");
    DEMAND(check, within(desc->length, 0, LAST_BEAT), &desc->length,
           "the length must be 0 to 100,000,000 beats");
    DEMAND(check, ratio_within(desc->swing, 0.1, 0.9), &desc->swing,
           "swing must be from 0.1 to 0.9; 1/2 is straight and 2/3 a shuffle");
    DEMAND(check, within(desc->swing_note, SCAPE_NOTE_32ND, SCAPE_NOTE_WHOLE), &desc->swing_note,
           "the note that swings must be 1/8 to 4 beats long");
    if (!desc->loops) {
        DEMAND(check, !desc->loop_start && !desc->loop_seconds.numerator,
               desc->loop_start ? (const void *)&desc->loop_start : &desc->loop_seconds,
               "the song has a loop's start or length, but does not loop");
        return SCAPE_OK;
    }
    DEMAND(check, desc->length > 0, &desc->loops, "a song that loops needs its length in beats");
    DEMAND(check, within(desc->loop_start, 0, desc->length - 1), &desc->loop_start,
           "the loop must start from beat 0 and before the song's end at beat %g",
           in_beats(desc->length));
    DEMAND(check, is_loop_length(desc->loop_seconds), &desc->loop_seconds,
           "a loop's length must be a ratio from 0.001 to 10,000,000 seconds");
    return SCAPE_OK;
}

static scape_status check_cues(checker *check, const scape_song_desc *desc)
{
    TRY(check_count(check, "cue", desc->cues, &desc->cue_count, SCAPE_MAX_SONG_ITEMS));
    scape_beat last = desc->length ? desc->length - (desc->loops != 0) : LAST_BEAT;
    for (uint32_t i = 0; i < desc->cue_count; i++) {
        const scape_cue *cue = &desc->cues[i];
        DEMAND(check, cue->name, cue, "the cue at beat %g has no name", in_beats(cue->beat));
        DEMAND(check, within(cue->beat, -desc->lead_in, last), cue,
               "cue \"%s\" at beat %g lies outside the song, so it would never be reached",
               cue->name, in_beats(cue->beat));
    }
    return SCAPE_OK;
}

static scape_status check_event(checker *check, const scape_timing_event *event, uint32_t index)
{
    DEMAND(check, within(event->type, SCAPE_DOWN_BEAT, SCAPE_OFF_BEAT), &event->type,
           "timing event %u has the unknown type %d", index, event->type);
    DEMAND(check, !event->every || within(event->every, SCAPE_BEAT / 64, LAST_BEAT), &event->every,
           "timing event %u must repeat every 1/64 to 100,000,000 beats", index);
    DEMAND(check, within(event->position, 0, LAST_BEAT), &event->position,
           "the position of timing event %u must be 0 to 100,000,000 beats", index);
    DEMAND(check, within(event->early, 0, LONGEST_WINDOW) && within(event->late, 0, LONGEST_WINDOW),
           event, "the windows of timing event %u must be 0 to 10 seconds", index);
    for (int i = 0; i < SCAPE_MAX_GRADES; i++)
        DEMAND(check, within(event->grades[i], 0, MAX(event->early, event->late)), event,
               "a grade must be tighter than the window of timing event %u", index);
    return SCAPE_OK;
}

static scape_status check_feel(checker *check, const scape_song_desc *desc)
{
    TRY(check_count(check, "timing event", desc->events, &desc->event_count,
                    SCAPE_MAX_TIMING_EVENTS));
    for (uint32_t i = 0; i < desc->event_count; i++) TRY(check_event(check, &desc->events[i], i));
    DEMAND(check, desc->rewarding < 2u << SCAPE_OFF_BEAT, &desc->rewarding,
           "`rewarding` has a bit for an unknown type of timing event");
    TRY(check_count(check, "curve point", desc->curve, &desc->curve_count, 1024));
    TRY(check_order(check, "curve point", desc->curve, &desc->curve_count, sizeof *desc->curve));
    for (uint32_t i = 0; i < desc->curve_count; i++) {
        const float *value = &desc->curve[i].value;
        DEMAND(check, *value >= -1e9f && *value <= 1e9f, value,
               "a curve's values must be numbers within a billion of zero");
    }
    return SCAPE_OK;
}

static scape_status check_layers(checker *check, const scape_song_desc *desc)
{
    TRY(check_count(check, "layer", desc->layers, &desc->layer_count, SCAPE_MAX_SONG_LAYERS));
    for (uint32_t i = 0; i < desc->layer_count; i++) {
        const scape_layer *layer = &desc->layers[i];
        DEMAND(check, layer->name && layer->audio, layer, "layer %u needs a name and audio", i);
        DEMAND(check, is_loop_length(layer->loop_seconds), &layer->loop_seconds,
               "the loop of layer \"%s\" must last from 0.001 to 10,000,000 seconds", layer->name);
    }
    return SCAPE_OK;
}

scape_status scape_song_check(const scape_song_desc *desc, const void **culprit, scape_error *error)
{
    checker check = {culprit, error};
    TRY(check_map(&check, desc));
    TRY(check_form(&check, desc));
    TRY(check_cues(&check, desc));
    TRY(check_feel(&check, desc));
    return check_layers(&check, desc);
}
