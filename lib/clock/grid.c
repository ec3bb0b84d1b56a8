/* The next mark or boundary in a song, through the passes of its loop. */
#include "base/error.h"
#include "clock/swing.h"

#define MOST_MULTIPLE 65536
#define LONGEST_STEP (4096 * SCAPE_BEAT)

/* The next multiple of `step`. */
static scape_beat next_step(const scape_song *song, scape_beat step, scape_beat from)
{
    bool lilts = swings(song, 0, step);
    if (lilts) from = unswung(song, from);
    scape_beat next = ceil_div(from, step) * step;
    return lilts ? swung(song, next) : next;
}

/* Searches one pass of a song, as if it did not loop. */
typedef scape_beat local_search(const scape_song *song, const void *wanted, scape_beat from);

static scape_beat find_bar(const scape_song *song, const void *wanted, scape_beat from)
{
    int64_t multiple = *(const int64_t *)wanted;
    int64_t number = ceil_div(scape_bar_at(song, from - 1).number + 1, multiple) * multiple;
    return scape_bar_start(song, number);
}

static scape_beat find_step_in_bar(const scape_song *song, const void *wanted, scape_beat from)
{
    bar_place bar = scape_bar_at(song, from);
    scape_beat step = *(const scape_beat *)wanted;
    return MIN(bar.start + next_step(song, step, from - bar.start), bar.end);
}

static scape_beat find_event(const scape_song *song, const void *index, scape_beat from)
{
    return scape_first_event(song, index, from).beat;
}

static scape_beat find_cue(const scape_song *song, const void *name, scape_beat from)
{
    uint32_t cue = scape_first_cue(song, name, from);
    return cue < song->desc.cue_count ? song->desc.cues[cue].beat : NEVER;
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
    case SCAPE_MARK_EVENT: return search(song, find_event, &song->events, from);
    case MARK_REWARD: return search(song, find_event, &song->rewards, from);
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
    return next_step(song, step, from);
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
