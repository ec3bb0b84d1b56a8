/* Copies a descriptor into one block and lays it out for look-ups. */
#include "clock/song.h"

#include "base/error.h"
#include "base/memory.h"

void scape_song_desc_init(scape_song_desc *desc, size_t size)
{
    if (!desc) return;
    scape_song_desc defaults = {.size = (uint32_t)size,
                                .bpm = {100, 1},
                                .swing = {1, 2},
                                .swing_note = SCAPE_NOTE_8TH,
                                .rewarding = 1 << SCAPE_DOWN_BEAT | 1 << SCAPE_UP_BEAT};
    copy_sized(desc, size, &defaults, sizeof defaults);
}

void scape_default_events(const scape_timing_event *model, scape_timing_event events[2])
{
    events[0] = events[1] = *model;
    events[0].type = SCAPE_DOWN_BEAT;
    events[1].type = SCAPE_UP_BEAT;
    events[1].every = SCAPE_BEAT;
}

static void *keep(carver *block, const void *items, size_t count, size_t item_size)
{
    void *copy = scape_carve(block, count, item_size);
    if (copy && count) memcpy(copy, items, count * item_size);
    return copy;
}

#define KEEP(block, items, count) keep(block, items, count, sizeof *(items))

static const char *keep_text(carver *block, const char *text)
{
    return KEEP(block, text, strlen(text) + 1);
}

static void keep_cues(carver *block, const scape_song_desc *from, scape_song *song)
{
    scape_cue *cues = CARVE(block, scape_cue, from->cue_count);
    song->desc.cues = cues;
    song->cues_by_name = CARVE(block, int64_t, 2 * (size_t)from->cue_count);
    for (uint32_t i = 0; i < from->cue_count; i++) {
        scape_cue kept = {from->cues[i].beat, keep_text(block, from->cues[i].name)};
        if (cues) cues[i] = kept;
    }
    if (cues) scape_lay_cues(song, cues);
}

static void keep_layers(carver *block, const scape_song_desc *from, scape_song *song)
{
    scape_layer *layers = CARVE(block, scape_layer, from->layer_count);
    song->desc.layers = layers;
    for (uint32_t i = 0; i < from->layer_count; i++) {
        scape_layer kept = from->layers[i];
        kept.name = keep_text(block, kept.name);
        kept.audio = keep_text(block, kept.audio);
        if (layers) layers[i] = kept;
    }
}

static event_index carve_events(carver *block, const scape_song_desc *from)
{
    event_index events = {.items = CARVE(block, placed_event, from->event_count)};
    events.roomy_bars = CARVE(block, scape_beat, from->meter_count + 1);
    return events;
}

static void lay_out(carver *block, const scape_song_desc *from, scape_song *song)
{
    scape_carve(block, 1, sizeof *song);
    song->span_beats = CARVE(block, scape_beat, scape_most_spans(from));
    song->span_times = CARVE(block, fine_time, scape_most_spans(from));
    song->spans = CARVE(block, span, scape_most_spans(from));
    song->meter_beats = CARVE(block, scape_beat, from->meter_count + 1);
    song->bar_runs = CARVE(block, bar_run, from->meter_count + 1);
    song->events = carve_events(block, from);
    song->rewards = carve_events(block, from);
    song->desc = *from;
    song->desc.tempos = KEEP(block, from->tempos, from->tempo_count);
    song->desc.meters = KEEP(block, from->meters, from->meter_count);
    song->desc.stops = KEEP(block, from->stops, from->stop_count);
    song->desc.delays = KEEP(block, from->delays, from->delay_count);
    song->desc.warps = KEEP(block, from->warps, from->warp_count);
    song->desc.events = KEEP(block, from->events, from->event_count);
    song->desc.curve = KEEP(block, from->curve, from->curve_count);
    keep_cues(block, from, song);
    keep_layers(block, from, song);
}

static scape_status lay_time(scape_song *song, const scape_song_desc *desc, const void **culprit,
                             scape_error *error)
{
    *culprit = &desc->lead_in;
    TRY(scape_lay_spans(song, error));
    *culprit = desc->loop_seconds.numerator ? (const void *)&desc->loop_seconds : &desc->length;
    return scape_lay_loop(song, error);
}

scape_status scape_song_build(const scape_song_desc *desc, const scape_allocator *allocator,
                              scape_song **built, const void **culprit, scape_error *error)
{
    TRY(scape_song_check(desc, culprit, error));
    scape_song_desc full = *desc;
    full.size = sizeof full;
    scape_tempo steady = {0, desc->bpm};
    if (!full.tempo_count) {
        full.tempos = &steady;
        full.tempo_count = 1;
    }
    for (uint32_t i = 0; i < full.tempo_count && (i == 0 || full.tempos[i].beat == 0); i++)
        full.bpm = full.tempos[i].bpm;
    scape_timing_event on_each_beat[2];
    if (!full.event_count) {
        scape_timing_event model = {.early = DEFAULT_WINDOW, .late = DEFAULT_WINDOW};
        scape_default_events(&model, on_each_beat);
        full.events = on_each_beat;
        full.event_count = COUNT_OF(on_each_beat);
    }

    carver measured = {0};
    lay_out(&measured, &full, &(scape_song){0});
    scape_song *song = scape_allocate(allocator, measured.used);
    if (!song) return FAIL(error, SCAPE_ERROR_MEMORY, "no memory for a song");
    lay_out(&(carver){(uint8_t *)song, 0}, &full, song);
    song->allocator = *allocator;
    song->size = measured.used;
    scape_lay_bars(song);
    scape_lay_events(song);
    scape_status status = lay_time(song, desc, culprit, error);
    if (status != SCAPE_OK) {
        scape_song_destroy(song);
        return status;
    }
    *built = song;
    return SCAPE_OK;
}

scape_status scape_song_create(const scape_song_desc *desc, const scape_allocator *allocator,
                               scape_song **song, scape_error *error)
{
    REQUIRE(desc, error);
    REQUIRE(song, error);
    scape_song_desc full;
    scape_song_desc_init(&full, sizeof full);
    if (!overlay_desc(&full, sizeof full, desc))
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "fill the descriptor with scape_song_desc_init");
    scape_allocator adopted;
    TRY(scape_adopt_allocator(allocator, &adopted, error));
    const void *culprit;
    return scape_song_build(&full, &adopted, song, &culprit, error);
}

void scape_song_destroy(scape_song *song)
{
    if (!song) return;
    scape_allocator allocator = song->allocator;
    scape_release(&allocator, song, song->size);
}

const scape_song_desc *scape_song_describe(const scape_song *song)
{
    return song ? &song->desc : NULL;
}
