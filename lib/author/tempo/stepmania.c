/* StepMania's .sm and .ssc: #TAG:value; where timing values are lists of beat=amount. */
#include "author/tempo/draft.h"

#define BPM_UNIT INT64_C(1000000)
/* StepMania passes beats in no time above this tempo. */
#define FASTEST_BPM 9999999
#define SHORTEST_SONG (64 * SCAPE_BEAT)

enum { ROWS_PER_BEAT = 48, SM_CHART_FIELDS = 5 };
enum { OFFSET, BPMS, STOPS, FREEZES, DELAYS, WARPS, TIMESIGNATURES, LABELS, TAG_COUNT };
static const char *const tag_names[TAG_COUNT] = {"OFFSET", "BPMS",  "STOPS",          "FREEZES",
                                                 "DELAYS", "WARPS", "TIMESIGNATURES", "LABELS"};

typedef struct tags {
    slice song[TAG_COUNT], first_chart[TAG_COUNT];
    uint32_t charts; /* begun so far, in .ssc */
} tags;

/* Blanks them where they stand, so that places stay true. */
static void blank_comments(draft *song)
{
    for (char *text = (char *)song->start; (text = strstr(text, "//"));)
        while (*text && *text != '\n') *text++ = ' ';
}

/* A value ends at its semicolon, or failing that where a line begins with the next tag. */
static const char *end_of_value(const char *text)
{
    for (bool line_is_blank = false; *text && *text != ';'; text++) {
        if (*text == '#' && line_is_blank) break;
        line_is_blank = *text == '\n' || (line_is_blank && (uint8_t)*text <= ' ');
        if (*text == '\\' && text[1]) text++;
    }
    return text;
}

static void measure_chart(draft *song, slice notes, bool has_fields)
{
    for (int i = 0; has_fields && i < SM_CHART_FIELDS; i++) scape_take_until(&notes, ':');
    int64_t measures = 0;
    while (!is_empty(notes)) measures += !is_empty(scape_take_until(&notes, ','));
    song->length = MAX(song->length, measures * SCAPE_NOTE_WHOLE);
}

static void find_tags(draft *song, tags *found)
{
    for (const char *text = song->start; (text = strchr(text, '#'));) {
        slice value = {text + 1, end_of_value(text + 1)};
        text = value.end;
        slice name = scape_take_until(&value, ':');
        if (scape_slice_is(name, "NOTEDATA")) found->charts++;
        if (scape_slice_is(name, "NOTES") || scape_slice_is(name, "NOTES2"))
            measure_chart(song, value, !found->charts);
        for (int tag = 0; tag < TAG_COUNT && found->charts <= 1; tag++)
            if (scape_slice_is(name, tag_names[tag]))
                (found->charts ? found->first_chart : found->song)[tag] = scape_trim(value);
    }
}

/* StepMania keeps time on rows, so 0.333 means a third. A trailing "r" counts rows. */
static scape_beat read_beats(draft *song, slice text, const char *what)
{
    bool in_rows = !is_empty(text) && (text.end[-1] == 'r' || text.end[-1] == 'R');
    text.end -= in_rows;
    scape_beat row = SCAPE_BEAT / ROWS_PER_BEAT;
    return scale_nearest(scape_draft_number(song, text, in_rows ? row : SCAPE_BEAT, what), 1, row) *
           row;
}

static void read_entry(draft *song, int tag, slice entry)
{
    change item = {.source = entry.start};
    if (!memchr(entry.start, '=', (size_t)(entry.end - entry.start))) {
        /* Labels and signatures never move a beat, so an odd one is passed over. */
        if (tag != LABELS && tag != TIMESIGNATURES)
            scape_draft_fail(
                song, entry.start,
                "#%s needs beat=value pairs with commas between, and points for decimals",
                tag_names[tag]);
        return;
    }
    item.beat = read_beats(song, scape_take_until(&entry, '='), "the beat");
    entry = scape_trim(entry);
    switch (tag) {
    case BPMS:
        item.amount = scape_draft_number(song, entry, BPM_UNIT, "the tempo");
        if (item.amount) scape_draft_add(song, &song->tempos, item);
        break;
    case WARPS:
        item.amount = read_beats(song, entry, "the warp's length");
        if (item.amount > 0 && item.beat >= 0) scape_draft_add(song, &song->warps, item);
        break;
    case TIMESIGNATURES:
        item.ratio.numerator =
            scape_draft_number(song, scape_take_until(&entry, '='), 1, "the meter's count");
        if (is_empty(entry)) break;
        item.ratio.denominator =
            scape_draft_number(song, scape_take_until(&entry, '='), 1, "the meter's unit");
        if (item.beat >= 0 && MIN(item.ratio.numerator, item.ratio.denominator) > 0)
            scape_draft_add(song, &song->meters, item);
        break;
    case LABELS:
        item.name = scape_draft_label(song, entry);
        if (item.beat >= 0 && *item.name) scape_draft_add(song, &song->cues, item);
        break;
    default:
        item.amount = scape_draft_number(song, entry, SCAPE_SECOND, "the pause's length");
        if (tag != DELAYS && item.amount) scape_draft_add(song, &song->stops, item);
        if (tag == DELAYS && item.amount > 0 && item.beat >= 0)
            scape_draft_add(song, &song->delays, item);
    }
}

/* Negative tempos and stops wind time back. The beats until it is made up again are a warp. */
typedef struct rewinder {
    draft *song;
    change tempo;
    scape_beat beat;
    scape_beat warp_start; /* negative outside a warp */
    double owed;           /* microseconds */
} rewinder;

static bool passes_time(const change *tempo)
{
    return tempo->amount > 0 && tempo->amount <= FASTEST_BPM * BPM_UNIT;
}

static void end_warp(rewinder *state, scape_beat end)
{
    change warp = {state->warp_start, .amount = end - state->warp_start,
                   .source = state->tempo.source};
    if (warp.amount > 0) scape_draft_add(state->song, &state->song->warps, warp);
    state->song->length = MAX(state->song->length, end);
    state->warp_start = -1;
    state->owed = 0;
}

static void run_to(rewinder *state, scape_beat beat)
{
    double pace = 60.0 * SCAPE_SECOND * BPM_UNIT / SCAPE_BEAT / (double)state->tempo.amount;
    double passed = (double)(beat - state->beat) * pace;
    if (state->warp_start < 0 && !passes_time(&state->tempo)) state->warp_start = state->beat;
    if (state->warp_start >= 0 && state->tempo.amount <= FASTEST_BPM * BPM_UNIT) {
        if (pace > 0 && passed >= state->owed)
            end_warp(state, state->beat + (scape_beat)(state->owed / pace + 0.5));
        else
            state->owed -= passed;
    }
    state->beat = beat;
}

static void take_stop(rewinder *state, change stop)
{
    if (stop.amount < 0 && state->warp_start < 0) state->warp_start = stop.beat;
    double left = (double)stop.amount - state->owed;
    state->owed = -left;
    if (left <= 0) return;
    if (state->warp_start >= 0) end_warp(state, stop.beat);
    state->owed = 0;
    stop.amount = (scape_time)(left + 0.5);
    scape_draft_add(state->song, &state->song->stops, stop);
}

static void take_tempo(rewinder *state, change tempo)
{
    tempo.beat = state->beat;
    state->tempo = tempo;
    if (!passes_time(&tempo)) return;
    tempo.ratio = scape_reduce(tempo.amount, BPM_UNIT);
    scape_draft_add(state->song, &state->song->tempos, tempo);
}

static void resolve_rewinds(draft *song)
{
    changes tempos = song->tempos, stops = song->stops;
    song->tempos = song->stops = (changes){0};
    uint32_t tempo = 0, stop = 0;
    for (; stop < stops.count && stops.items[stop].beat < 0; stop++)
        song->offset = held_exact(song->offset + stops.items[stop].amount);
    while (tempo + 1 < tempos.count && tempos.items[tempo + 1].beat <= 0) tempo++;
    rewinder state = {.song = song, .warp_start = -1};
    take_tempo(&state, tempos.items[tempo++]);
    while (tempo < tempos.count || stop < stops.count) {
        bool is_tempo = stop == stops.count || (tempo < tempos.count &&
                                                tempos.items[tempo].beat <= stops.items[stop].beat);
        change next = is_tempo ? tempos.items[tempo++] : stops.items[stop++];
        run_to(&state, next.beat);
        (is_tempo ? take_tempo : take_stop)(&state, next);
    }
    if (passes_time(&state.tempo)) {
        run_to(&state, EXACT_LIMIT);
    } else if (song->tempos.count) {
        /* Time never resumes, which is how a chart is ended early. */
        run_to(&state, MAX(state.beat, song->length));
        end_warp(&state, state.beat);
    } else {
        scape_draft_fail(song, state.tempo.source, "#BPMS has no positive tempo");
    }
    scape_sort_changes(&song->warps);
}

void scape_read_stepmania(draft *song)
{
    blank_comments(song);
    tags found = {0};
    song->length = SHORTEST_SONG;
    find_tags(song, &found);
    bool uses_chart = is_empty(found.song[BPMS]) && !is_empty(found.first_chart[BPMS]);
    const slice *values = uses_chart ? found.first_chart : found.song;
    slice offset = is_empty(values[OFFSET]) ? found.song[OFFSET] : values[OFFSET];
    if (!is_empty(offset))
        song->offset = -scape_draft_number(song, offset, SCAPE_SECOND, "#OFFSET");
    for (int tag = BPMS; tag < TAG_COUNT; tag++) {
        for (slice rest = values[tag]; draft_ok(song) && !is_empty(rest);) {
            slice entry = scape_take_until(&rest, ',');
            if (!is_empty(entry)) read_entry(song, tag, entry);
        }
    }
    if (!song->tempos.count)
        scape_draft_fail(song, values[BPMS].start,
                         "there is no tempo: #BPMS is missing, empty or zero");
    if (!draft_ok(song)) return;
    scape_keep_last_changes(&song->tempos);
    scape_keep_last_changes(&song->meters);
    scape_keep_last_changes(&song->stops);
    scape_keep_last_changes(&song->delays);
    resolve_rewinds(song);
}
