/* Where bars, grid lines, timing events and cues fall among a song's beats. */
#include "base/error.h"
#include "clock/song.h"

#define MOST_MULTIPLE 65536
#define LONGEST_STEP (4096 * SCAPE_BEAT)

void scape_lay_bars(scape_song *song)
{
    uint32_t last = 0;
    song->bar_runs[0] = (bar_run){0, SCAPE_NOTE_WHOLE};
    for (uint32_t i = 0; i < song->desc.meter_count; i++) {
        const scape_meter *meter = &song->desc.meters[i];
        bar_run before = song->bar_runs[last];
        scape_beat gone = meter->beat - song->meter_beats[last];
        last += gone > 0;
        song->meter_beats[last] = meter->beat;
        song->bar_runs[last] = (bar_run){before.first_bar + ceil_div(gone, before.bar_length),
                                         SCAPE_NOTE_WHOLE * meter->count / meter->unit};
    }
    song->bar_run_count = last + 1;
}

static uint32_t bar_run_at(const scape_song *song, scape_beat local)
{
    return last_at_most(song->meter_beats, song->bar_run_count, local);
}

static scape_beat bar_run_end(const scape_song *song, uint32_t run)
{
    return run + 1 < song->bar_run_count ? song->meter_beats[run + 1] : NEVER;
}

bar_place scape_bar_at(const scape_song *song, scape_beat local)
{
    uint32_t index = bar_run_at(song, local);
    bar_run run = song->bar_runs[index];
    int64_t bars = floor_div(local - song->meter_beats[index], run.bar_length);
    scape_beat start = song->meter_beats[index] + bars * run.bar_length;
    return (bar_place){run.first_bar + bars, start,
                       MIN(start + run.bar_length, bar_run_end(song, index))};
}

float scape_curve_at(const scape_song *song, scape_beat local)
{
    bar_place bar = scape_bar_at(song, local);
    scape_beat position = local - bar.start, length = bar.end - bar.start;
    const scape_curve_point *points = song->desc.curve;
    uint32_t count = song->desc.curve_count;
    if (!count) return (float)((double)position / (double)length);
    while (count > 1 && points[count - 1].position > length) count--;
    uint32_t next = 0;
    while (next < count && points[next].position <= position) next++;
    scape_curve_point from = points[next ? next - 1 : count - 1], to = points[next % count];
    if (next == 0) from.position -= length;
    if (next == count) to.position += length;
    float share = (float)(position - from.position) / (float)(to.position - from.position);
    return from.value + (to.value - from.value) * share;
}

/* Triplets already lilt, so only halves, quarters and so on of the swung note move. */
static bool swings(const scape_song *song, scape_beat first, scape_beat step)
{
    scape_ratio swing = song->desc.swing;
    scape_beat finest = song->desc.swing_note / 16;
    return 2 * swing.numerator != swing.denominator && first % finest == 0 && step % finest == 0;
}

static scape_beat swung_note(const scape_song *song)
{
    scape_ratio swing = song->desc.swing;
    return scale_nearest(2 * song->desc.swing_note, swing.numerator, swing.denominator);
}

static scape_beat swung(const scape_song *song, scape_beat straight)
{
    scape_beat note = song->desc.swing_note, first = swung_note(song);
    scape_beat into = floor_mod(straight, 2 * note);
    return straight - into +
           (into <= note ? scale_down(into, first, note)
                         : first + scale_down(into - note, 2 * note - first, note));
}

/* The first straight position that swings to `beat` or later. */
static scape_beat unswung(const scape_song *song, scape_beat beat)
{
    scape_beat note = song->desc.swing_note, first = swung_note(song);
    scape_beat into = floor_mod(beat, 2 * note);
    return beat - into +
           (into <= first ? scale_up(into, note, first)
                          : note + scale_up(into - first, note, 2 * note - first));
}

/* The next of first + n * step, for any whole n. */
static scape_beat next_step(const scape_song *song, scape_beat first, scape_beat step,
                            scape_beat from)
{
    bool lilts = swings(song, first, step);
    if (lilts) from = unswung(song, from);
    scape_beat next = first + ceil_div(from - first, step) * step;
    return lilts ? swung(song, next) : next;
}

/* Searches one pass of a song, as if it did not loop. */
typedef scape_beat local_search(const scape_song *song, const void *wanted, scape_beat from);

static scape_beat find_bar(const scape_song *song, const void *wanted, scape_beat from)
{
    int64_t multiple = *(const int64_t *)wanted;
    int64_t number = ceil_div(scape_bar_at(song, from - 1).number + 1, multiple) * multiple;
    uint32_t run = bar_run_at(song, from - 1);
    while (run + 1 < song->bar_run_count && song->bar_runs[run + 1].first_bar <= number) run++;
    return song->meter_beats[run] +
           (number - song->bar_runs[run].first_bar) * song->bar_runs[run].bar_length;
}

static scape_beat find_step_in_bar(const scape_song *song, const void *wanted, scape_beat from)
{
    bar_place bar = scape_bar_at(song, from);
    scape_beat step = *(const scape_beat *)wanted;
    return MIN(bar.start + next_step(song, 0, step, from - bar.start), bar.end);
}

static scape_beat find_one_event(const scape_song *song, const scape_timing_event *event,
                                 scape_beat from)
{
    if (event->every) return next_step(song, event->position, event->every, from);
    scape_beat position = event->position;
    if (swings(song, position, 0)) position = swung(song, position);
    /* Bars too short to reach the position have no such event. */
    for (uint32_t run = bar_run_at(song, from); run < song->bar_run_count; run++) {
        scape_beat first = song->meter_beats[run] + position;
        scape_beat length = song->bar_runs[run].bar_length;
        scape_beat next = first + ceil_div(from - first, length) * length;
        if (position < length && next < bar_run_end(song, run)) return next;
        from = bar_run_end(song, run);
    }
    return NEVER;
}

static scape_beat find_event(const scape_song *song, const void *wanted, scape_beat from)
{
    (void)wanted;
    scape_beat first = NEVER;
    for (uint32_t i = 0; i < song->desc.event_count; i++) {
        scape_beat next = find_one_event(song, &song->desc.events[i], from);
        first = MIN(first, next);
    }
    return first;
}

uint32_t scape_event_at(const scape_song *song, scape_beat local)
{
    uint32_t index = 0;
    while (index + 1 < song->desc.event_count &&
           find_one_event(song, &song->desc.events[index], local) != local)
        index++;
    return index;
}

uint32_t scape_first_cue_from(const scape_song *song, scape_beat local)
{
    if (!song->desc.cue_count || song->cue_beats[0] >= local) return 0;
    return last_at_most(song->cue_beats, song->desc.cue_count, local - 1) + 1;
}

static scape_beat find_cue(const scape_song *song, const void *name, scape_beat from)
{
    for (uint32_t i = scape_first_cue_from(song, from); i < song->desc.cue_count; i++)
        if (!name || strcmp(song->desc.cues[i].name, name) == 0) return song->cue_beats[i];
    return NEVER;
}

/* Searches the rest of this pass, then the next: all later ones are the same. */
static scape_beat search(const scape_song *song, local_search *find, const void *wanted,
                         scape_beat from)
{
    if (!song->loop_stride) return find(song, wanted, from);
    loop_place place = scape_place_of_beat(song, from);
    scape_beat found = find(song, wanted, place.local);
    if (found >= song->desc.length) {
        found = find(song, wanted, song->desc.loop_start);
        place.pass++;
    }
    return found < song->desc.length ? found + place.pass * song->loop_stride : NEVER;
}

scape_beat scape_next_cue(const scape_song *song, const char *name, scape_beat from)
{
    return search(song, find_cue, name, from);
}

/* The next of `first` and the beats whole passes after it. */
static scape_beat next_each_pass(const scape_song *song, scape_beat first, scape_beat from)
{
    if (from <= first) return first;
    if (!song->loop_stride) return NEVER;
    return first + ceil_div(from - first, song->loop_stride) * song->loop_stride;
}

static scape_beat next_bar(const scape_song *song, int64_t multiple, scape_beat from)
{
    return search(song, find_bar, &multiple, from);
}

scape_beat scape_next_mark(const scape_song *song, uint32_t kind, scape_beat from)
{
    const scape_song_desc *desc = &song->desc;
    switch (kind) {
    case SCAPE_MARK_LOOP:
        if (!desc->loops) return NEVER;
        return next_each_pass(song, desc->loop_start + song->loop_stride, from);
    case SCAPE_MARK_END:
        return desc->length && !desc->loops && from <= desc->length ? desc->length : NEVER;
    case SCAPE_MARK_BAR: return next_bar(song, 1, from);
    case SCAPE_MARK_BEAT: return ceil_div(from, SCAPE_BEAT) * SCAPE_BEAT;
    case SCAPE_MARK_EVENT: return search(song, find_event, NULL, from);
    case SCAPE_MARK_CUE: return scape_next_cue(song, NULL, from);
    default: return NEVER;
    }
}

scape_status scape_check_boundary(const scape_boundary *boundary, scape_error *error)
{
    REQUIRE(boundary, error);
    if (boundary->at < SCAPE_AT_BAR || boundary->at > SCAPE_AT_ONCE)
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "%d is no kind of boundary", boundary->at);
    if (boundary->from < SCAPE_FROM_START || boundary->from > SCAPE_FROM_NOW)
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "%d is nowhere to count from", boundary->from);
    if (boundary->multiple > MOST_MULTIPLE)
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "a multiple is at most %d", MOST_MULTIPLE);
    if (boundary->at == SCAPE_AT_GRID && (boundary->step <= 0 || boundary->step > LONGEST_STEP))
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "a grid's step must be above 0, up to 4096 beats");
    return SCAPE_OK;
}

static scape_beat next_on_grid(const scape_song *song, scape_beat step, int32_t counted_from,
                               scape_beat from)
{
    if (counted_from == SCAPE_FROM_NOW) return from + step;
    if (counted_from == SCAPE_FROM_BAR) return search(song, find_step_in_bar, &step, from);
    return next_step(song, 0, step, from);
}

scape_beat scape_next_boundary(const scape_song *song, const scape_boundary *boundary,
                               scape_beat entry, scape_beat from)
{
    int64_t multiple = MAX(boundary->multiple, 1);
    scape_beat found = NEVER;
    switch (boundary->at) {
    case SCAPE_AT_ONCE: return from;
    case SCAPE_AT_BEAT:
        found = next_on_grid(song, multiple * SCAPE_BEAT, boundary->from, from);
        break;
    case SCAPE_AT_GRID:
        found = next_on_grid(song, multiple * boundary->step, boundary->from, from);
        break;
    case SCAPE_AT_CUE: found = scape_next_cue(song, boundary->cue, from); break;
    case SCAPE_AT_BAR:
        if (boundary->from == SCAPE_FROM_NOW) {
            uint32_t run = bar_run_at(song, scape_place_of_beat(song, from).local);
            return from + multiple * song->bar_runs[run].bar_length;
        }
        found = next_bar(song, multiple, from);
        break;
    default: break;
    }
    if (found == NEVER && song->desc.length)
        found = next_each_pass(song, song->desc.length, MAX(from, entry + 1));
    return found == NEVER ? next_bar(song, 1, from) : found;
}
