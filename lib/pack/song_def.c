#include "pack/song_def.h"

#include "clock/song.h"
#include "pack/content.h"
#include "pack/defs/layer_def.h"
#include "pack/linker.h"
#include "pack/node.h"

#define ANY_BEAT RANGE(0, 1e8)
#define A_DAY_MS 86400000
#define MANY .flags = FIELD_LIST, .most_items = SCAPE_MAX_SONG_ITEMS
#define TUPLE(type, name, array, about)                                                            \
    {                                                                                              \
        .noun = (name), .doc = (about), .size = sizeof(type), FIELDS(array), .is_tuple = true      \
    }

static const field tempo_fields[] = {
    FIELD(scape_tempo, beat, "beat", BEATS, "The beat on which it begins.", ANY_BEAT),
    FIELD(scape_tempo, bpm, "bpm", RATIO, "Quarter notes a minute.", RANGE(0.001, 1e7),
          .flags = FIELD_REQUIRED | FIELD_SHORTHAND),
};
static const field_table tempo_table =
    TUPLE(scape_tempo, "tempo", tempo_fields, "A tempo, from one beat on.");

static const field meter_fields[] = {
    FIELD(meter_def, beat, "beat", BEATS, "The beat on which its first bar begins.", ANY_BEAT),
    FIELD(meter_def, signature, "meter", TEXT, "The time signature, such as 3/4 or 6/8.",
          .flags = FIELD_REQUIRED | FIELD_SHORTHAND),
};
static const field_table meter_table =
    TUPLE(meter_def, "meter", meter_fields, "A time signature, from one beat on.");

static const field hold_fields[] = {
    FIELD(scape_hold, beat, "beat", BEATS, "The beat on which the count waits.", ANY_BEAT),
    FIELD(scape_hold, duration, "ms", MILLIS, "How long it waits, in milliseconds.",
          RANGE(0, A_DAY_MS), .flags = FIELD_REQUIRED),
};
static const field_table hold_table =
    TUPLE(scape_hold, "hold", hold_fields, "A wait in the count while the audio runs on.");

static const field warp_fields[] = {
    FIELD(scape_warp, beat, "beat", BEATS, "The first beat skipped.", ANY_BEAT),
    FIELD(scape_warp, length, "beats", BEATS, "How many beats are skipped.", ANY_BEAT,
          .flags = FIELD_REQUIRED),
};
static const field_table warp_table =
    TUPLE(scape_warp, "warp", warp_fields, "Beats that pass in no time.");

static const field curve_fields[] = {
    FIELD(scape_curve_point, position, "beat", BEATS, "Beats after the bar line.", RANGE(0, 4096)),
    FIELD(scape_curve_point, value, "value", REAL, "The curve's value there.", RANGE(-1e9, 1e9),
          .flags = FIELD_REQUIRED),
};
static const field_table curve_table =
    TUPLE(scape_curve_point, "curve point", curve_fields, "A corner of the curve over each bar.");

static const field cue_fields[] = {
    FIELD(cue_def, name, "name", TEXT, "What moves and hosts call it."),
    FIELD(cue_def, beats, "beats", BEATS, "The beats on which it falls.", RANGE(-1024, 1e8), MANY),
};
static const field_table cue_table = {
    .noun = "cue", .doc = "A named moment.", .size = sizeof(cue_def), FIELDS(cue_fields)};

static const field note_fields[] = {
    FIELD(note_choice, track, "track", TEXT, "The track's name, or its number from 1.",
          .flags = FIELD_SHORTHAND),
    FIELD(note_choice, pitches, "pitch", TEXT,
          "Numbers, names or ranges, such as [36, F#2, C4..B4]. C4 is 60.", .flags = FIELD_LIST),
    FIELD(note_choice, channel, "channel", INT, "The channel; drums are usually on 10.",
          RANGE(1, 16)),
    FIELD(note_choice, velocity, "velocity", INT, "The least velocity.", RANGE(1, 127)),
    FIELD(note_choice, apart, "apart", BEATS,
          "A note that comes sooner than this after the last cue is left out.", RANGE(0, 10000)),
};
static const field_table note_table = {
    .noun = "choice of notes",
    .doc = "The MIDI notes that pass all of these. A chord is one cue.",
    .size = sizeof(note_choice),
    FIELDS(note_fields)};

static const field note_cue_fields[] = {
    FIELD(note_cue_def, name, "name", TEXT, "What moves, effects and hosts call it."),
    FIELD(note_cue_def, notes, "notes", STRUCT, "The notes on which it falls.",
          .table = &note_table),
};
static const field_table note_cue_table = {.noun = "note cue",
                                           .doc = "A cue made from MIDI notes.",
                                           .size = sizeof(note_cue_def),
                                           FIELDS(note_cue_fields)};

static const field window_fields[] = {
    FIELD(window_def, each_way, "ms", MILLIS, "Milliseconds each way.", RANGE(0, 10000),
          .flags = FIELD_SHORTHAND),
    FIELD(window_def, early, "early", MILLIS, "Milliseconds before, if that differs.",
          RANGE(-1, 10000), .fallback = "-1"),
    FIELD(window_def, late, "late", MILLIS, "Milliseconds after, if that differs.",
          RANGE(-1, 10000), .fallback = "-1"),
    FIELD(window_def, grades, "grades", MILLIS, "Tighter windows, in milliseconds each way.",
          RANGE(0.001, 10000), .flags = FIELD_LIST, .most_items = SCAPE_MAX_GRADES),
};

static void inspect_window(const void *self, uint32_t provided, linker *link)
{
    (void)provided;
    const window_def *window = self;
    if (window->each_way == 0 && (window->early < 0 || window->late < 0) &&
        scape_link_is_written(link, &window->each_way))
        scape_link_objection(link, &window->each_way,
                             "a window of 0 means the usual one; for none, write "
                             "`{ early: 0, late: 0 }`");
}

static const field_table window_table = {.noun = "window",
                                         .doc = "How near a press must be to count as on time.",
                                         .size = sizeof(window_def),
                                         FIELDS(window_fields),
                                         .inspect = inspect_window};

static const char *const event_types[] = {"down_beat", "up_beat", "off_beat", NULL};

static const field event_fields[] = {
    FIELD(timing_event_def, type, "type", CHOICE, "Its type.", .words = event_types,
          .flags = FIELD_REQUIRED),
    FIELD(timing_event_def, position, "beat", BEATS,
          "Beats after each bar line, or with `every`, after the song's beat 0.", ANY_BEAT),
    FIELD(timing_event_def, every, "every", BEATS, "Beats between repeats, if not once a bar.",
          ANY_BEAT),
    FIELD(timing_event_def, window, "window", STRUCT, "Its window, where not the song's.",
          .table = &window_table),
};
static const field_table event_table = {.noun = "timing event",
                                        .doc = "A recurring moment that presses aim at.",
                                        .size = sizeof(timing_event_def),
                                        FIELDS(event_fields)};

static const char *const grid_changes[] = {"shift", "halve", "double", NULL};
static const char *const countings[] = {"pulse", "quarters", NULL};

static const field song_fields[] = {
    FIELD(song_def, tempos, "bpm", STRUCT, "The tempo, or a list of [beat, bpm]; 100 if left out.",
          .table = &tempo_table, MANY),
    FIELD(song_def, meters, "meter", STRUCT,
          "The time signature, or a list of [beat, meter]; 4/4 if left out.", .table = &meter_table,
          MANY),
    FIELD(song_def, timing, "timing", TEXT,
          "A MIDI, StepMania, osu! or audio file that supplies whichever of bpm, meter, offset, "
          "stops, delays, warps, cues and beats are left out."),
    FIELD(song_def, grid, "grid", CHOICES,
          "Moves the beats found in an audio `timing` by half a beat, or halves or doubles them.",
          .words = grid_changes),
    FIELD(song_def, notes, "notes", STRUCT, "Cues made from the notes of a MIDI `timing`, by name.",
          .table = &note_cue_table, .flags = FIELD_KEYED),
    FIELD(song_def, counts_quarters, "count", CHOICE,
          "The beats of a MIDI `timing`: those that a listener taps, or its quarter notes.",
          .words = countings),
    FIELD(song_def, chart, "chart", TEXT,
          "Which chart of an .ssc `timing`, if they differ: a number, a name, a difficulty, or "
          "`song` for the header."),
    FIELD(song_def, form.length, "beats", BEATS, "The beat on which it ends or loops.", ANY_BEAT),
    FIELD(song_def, loops, "loop", FLAG, "Whether it repeats."),
    FIELD(song_def, form.loop_start, "loop_start", BEATS, "The beat to which it returns.",
          ANY_BEAT),
    FIELD(song_def, form.loop_seconds, "loop_seconds", RATIO,
          "The loop's exact length, as frames over rate: 325662/44100.", RANGE(0, 1e7)),
    FIELD(song_def, form.offset, "offset", MILLIS, "Where in the audio beat 0 is, in milliseconds.",
          RANGE(-A_DAY_MS, A_DAY_MS)),
    FIELD(song_def, form.lead_in, "lead_in", BEATS, "Beats of pickup before beat 0.",
          RANGE(0, 1024)),
    FIELD(song_def, stems, "layers", STRUCT, "Its stems, by layer.", .table = &scape_stem_table,
          .flags = FIELD_KEYED),
    FIELD(song_def, cues, "cues", STRUCT, "The beats of each cue, by name.", .table = &cue_table,
          .flags = FIELD_KEYED),
    FIELD(song_def, section_of, "section_of", TEXT,
          "The audio of another song's stem. A run that plays that song moves between it and its "
          "sections, in order of name."),
    FIELD(song_def, trusts_timing, "trust_timing", FLAG,
          "Keeps `check` from comparing its tempo and loop with its audio."),
    FIELD(song_def, stops, "stops", STRUCT, "Waits after a beat, as [beat, ms].",
          .table = &hold_table, MANY),
    FIELD(song_def, delays, "delays", STRUCT, "Waits before a beat, as [beat, ms].",
          .table = &hold_table, MANY),
    FIELD(song_def, warps, "warps", STRUCT, "Skips, as [beat, beats].", .table = &warp_table, MANY),
    FIELD(song_def, form.swing, "swing", RATIO, "The first note's share of a pair: 2/3 shuffles.",
          RANGE(0.1, 0.9), .fallback = "1/2"),
    FIELD(song_def, form.swing_note, "swing_note", BEATS, "The note that swings, in beats.",
          RANGE(0.125, 4), .fallback = "1/2"),
    FIELD(song_def, window, "window", STRUCT,
          "The window of its timing events; 100 ms each way if left out.", .table = &window_table),
    FIELD(
        song_def, events, "events", STRUCT,
        "What presses aim at; if left out, a down_beat on each bar and an up_beat on other beats.",
        .table = &event_table, .flags = FIELD_LIST, .most_items = SCAPE_MAX_TIMING_EVENTS),
    FIELD(song_def, form.rewarding, "rewards", CHOICES, "The types of event that reward attacks.",
          .words = event_types),
    FIELD(song_def, curve, "curve", STRUCT,
          "A curve over each bar, as [beat, value]; if left out it rises from 0 to 1.",
          .table = &curve_table, .flags = FIELD_LIST),
    DEF_FIELDS,
};

static bool read_count(const char **text, int32_t *count)
{
    const char *first = *text;
    for (; **text >= '0' && **text <= '9' && *count < 100000; ++*text)
        *count = *count * 10 + (**text - '0');
    return *text > first;
}

static bool gather_meters(const song_def *self, scape_song_desc *desc, linker *link)
{
    scape_meter *meters = scape_link_allocate(link, (self->meters.count + 1) * sizeof *meters);
    if (!meters) return false;
    FOR_EACH (meter_def, written, self->meters) {
        scape_meter *meter = &meters[desc->meter_count++];
        const char *text = written->signature;
        meter->beat = written->beat;
        if (read_count(&text, &meter->count) && *text++ == '/' && read_count(&text, &meter->unit) &&
            !*text)
            continue;
        scape_link_error(link, &written->signature, "\"%s\" is not a time signature such as 3/4",
                         written->signature);
        return false;
    }
    desc->meters = meters;
    return true;
}

static bool gather_cues(const song_def *self, scape_song_desc *desc, linker *link)
{
    size_t count = 0;
    FOR_EACH (cue_def, cue, self->cues) {
        count += cue->beats.count;
        /* The song keeps a copy of the name for each beat. */
        if (!scape_link_spend(link, (uint64_t)cue->beats.count * extra_nodes_for(cue->name)))
            return false;
    }
    scape_cue *cues = scape_link_allocate(link, (count + 1) * sizeof *cues);
    if (!cues) return false;
    FOR_EACH (cue_def, cue, self->cues)
        FOR_EACH (scape_beat, beat, cue->beats)
            cues[desc->cue_count++] = (scape_cue){*beat, cue->name};
    desc->cues = cues;
    return true;
}

static bool gather_layers(const song_def *self, scape_song_desc *desc, linker *link)
{
    scape_layer *layers = scape_link_allocate(link, (self->stems.count + 1) * sizeof *layers);
    if (!layers) return false;
    FOR_EACH (stem_def, stem, self->stems)
        layers[desc->layer_count++] =
            (scape_layer){stem->name, stem->source.audio, stem->source.loop_seconds};
    desc->layers = layers;
    scape_check_stems(self, link);
    return true;
}

static void apply_window(const window_def *window, scape_timing_event *event)
{
    if (window->each_way) event->early = event->late = window->each_way;
    if (window->early >= 0) event->early = window->early;
    if (window->late >= 0) event->late = window->late;
    for (uint32_t i = 0; window->grades.count && i < SCAPE_MAX_GRADES; i++)
        event->grades[i] = i < window->grades.count ? window->grades.items[i] : 0;
}

static bool gather_events(const song_def *self, scape_song_desc *desc, linker *link)
{
    desc->event_count = self->events.count ? self->events.count : 2;
    scape_timing_event *events = scape_link_allocate(link, desc->event_count * sizeof *events);
    if (!events) return false;
    desc->events = events;
    scape_timing_event model = {.early = DEFAULT_WINDOW, .late = DEFAULT_WINDOW};
    apply_window(&self->window, &model);
    if (!self->events.count) scape_default_events(&model, events);
    FOR_EACH (timing_event_def, written, self->events) {
        model.type = written->type;
        model.position = written->position;
        model.every = written->every;
        *events = model;
        apply_window(&written->window, events++);
    }
    return true;
}

static bool lies_in(const void *address, const void *items, size_t count, size_t item_size)
{
    return (uintptr_t)address - (uintptr_t)items < count * item_size;
}

#define LIES_IN(address, items, count) lies_in(address, items, count, sizeof *(items))

/* Where a value in the descriptor was written. */
static const void *as_written(const song_def *self, const void *culprit)
{
    const scape_song_desc *desc = &self->form;
    if (culprit == &desc->loops) return &self->loops;
    if (LIES_IN(culprit, desc->meters, desc->meter_count))
        return &self->meters.items[(const scape_meter *)culprit - desc->meters];
    if (LIES_IN(culprit, desc->layers, desc->layer_count)) return &self->stems;
    if (LIES_IN(culprit, desc->events, desc->event_count))
        return self->events.count ? (const void *)&self->events : &self->window;
    const scape_cue *gathered = desc->cues;
    FOR_EACH (cue_def, cue, self->cues)
        FOR_EACH (scape_beat, beat, cue->beats)
            if (culprit == gathered++) return beat;
    return culprit;
}

static void *allocate_in_content(void *link, size_t size)
{
    return scape_link_allocate(link, size);
}

static void leave_to_content(void *link, void *memory, size_t size)
{
    (void)link;
    (void)memory;
    (void)size;
}

/* The busiest second begins or ends where the pace changes, or begins as a stop ends. */
static void check_pace(const song_def *self, linker *link)
{
    const scape_song *song = self->song;
    for (uint32_t edge = 0; edge < 3 * song->span_count; edge++) {
        uint32_t index = edge / 3;
        const fine_time shifts[] = {-to_fine(SCAPE_SECOND), -1, song->spans[index].stop - 1};
        fine_time from = song->span_times[index] + shifts[edge % 3];
        scape_beat first = scape_beat_at_fine(song, from);
        scape_beat last = scape_beat_at_fine(song, from + to_fine(SCAPE_SECOND));
        if (last - first <= MOST_BEATS_A_SECOND * SCAPE_BEAT) continue;
        scape_link_error(link, self, "near beat %g more than %d beats pass in one second",
                         (double)song->span_beats[index] / SCAPE_BEAT, MOST_BEATS_A_SECOND);
        return;
    }
}

static bool has_keys_for_the_baker(const song_def *self, linker *link)
{
    if (self->timing) {
        scape_link_error(link, &self->timing,
                         "\"timing\" needs a song that is named under \"songs\"");
        return true;
    }
    const void *const choices[] = {&self->notes, &self->counts_quarters, &self->chart, &self->grid};
    for (size_t index = 0; index < COUNT_OF(choices); index++) {
        if (!scape_link_is_written(link, choices[index])) continue;
        scape_link_error(link, choices[index],
                         "this says how to read a file, so it needs a \"timing\" beside it");
        return true;
    }
    return false;
}

static void finish_song(void *unfinished, linker *link)
{
    song_def *self = unfinished;
    if (has_keys_for_the_baker(self, link)) return;
    scape_song_desc *desc = &self->form, defaults;
    scape_song_desc_init(&defaults, sizeof defaults);
    desc->bpm = defaults.bpm;
    if (!desc->rewarding && scape_link_is_written(link, &desc->rewarding))
        scape_link_objection(link, &desc->rewarding,
                             "an empty \"rewards\" means the usual down_beat and up_beat; name "
                             "the types, or leave it out");
    if (!desc->rewarding) desc->rewarding = defaults.rewarding;
    desc->loops = self->loops;
    desc->tempos = self->tempos.items;
    desc->tempo_count = self->tempos.count;
    desc->stops = self->stops.items;
    desc->stop_count = self->stops.count;
    desc->delays = self->delays.items;
    desc->delay_count = self->delays.count;
    desc->warps = self->warps.items;
    desc->warp_count = self->warps.count;
    desc->curve = self->curve.items;
    desc->curve_count = self->curve.count;
    if (!gather_meters(self, desc, link) || !gather_cues(self, desc, link) ||
        !gather_layers(self, desc, link) || !gather_events(self, desc, link))
        return;
    /* `bpm: [100, 120]` reads as 120 from beat 100, which is never what was meant. */
    for (uint32_t i = 0; i < desc->tempo_count; i++) {
        if (i ? desc->tempos[i].beat != desc->tempos[i - 1].beat : !desc->tempos[i].beat) continue;
        scape_link_error(link, &desc->tempos[i],
                         "tempos begin at beat 0, one to a beat, as in [[0, 120], [8, 180]]");
        return;
    }

    scape_allocator content = {allocate_in_content, leave_to_content, link};
    scape_song *song = NULL;
    const void *culprit = NULL;
    scape_error error;
    if (scape_song_build(desc, &content, &song, &culprit, &error) == SCAPE_ERROR_ARGUMENT)
        scape_link_error(link, as_written(self, culprit), "%s", error.message);
    self->song = song;
    if (song) check_pace(self, link);
}

bool scape_is_section_of(const song_def *section, const song_def *song)
{
    if (!section->section_of || section == song) return false;
    FOR_EACH (stem_def, stem, song->stems)
        if (stem->source.audio && strcmp(stem->source.audio, section->section_of) == 0) return true;
    return false;
}

static void inspect_section(const song_def *section, linker *link)
{
    const song_def *named = (const song_def *)scape_content_lookup(
        scape_link_content(link), &scape_song_table, section->section_of);
    if (named && !scape_is_section_of(section, named))
        scape_link_objection(link, &section->section_of,
                             "name the audio of one of that song's stems, and not the song");
    if (!section->loops)
        scape_link_objection(link, &section->section_of,
                             "a section must \"loop\" until the run moves on");
}

static void inspect_song(const void *self, uint32_t provided, linker *link)
{
    (void)provided;
    const song_def *song = self;
    if (song->section_of) inspect_section(song, link);
    if (song->song && song->form.layer_count > 0 && !song->trusts_timing)
        scape_link_hear(link, song);
}

const field_table scape_song_table = {
    .noun = "song",
    .section = "songs",
    .doc = "A piece of music: its stems, where its beats and cues fall, and what is on time.",
    .size = sizeof(song_def),
    FIELDS(song_fields),
    .kind = SCAPE_KIND_SONG,
    .is_def = true,
    .finish = finish_song,
    .inspect = inspect_song,
};
