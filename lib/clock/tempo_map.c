/* Beats to time and back, through tempo changes, stops, delays, warps and loops.
 *
 * All the changes are merged into one list of spans, each of which knows the beat and the time at
 * which it begins, and its pace. Either question is then a bisection for the span and one exact
 * multiplication within it. A stop is a wait after a span's first beat, a delay is added to its
 * time, and a warp is a span with a pace of zero.
 *
 * The spans cover one pass of a loop. A later beat or time is first split into a pass and a place
 * in the first pass. */
#include "base/error.h"
#include "clock/song.h"

#define MINUTE (60 * SCAPE_SECOND)
#define FINE_SECOND (SCAPE_SECOND * FINE)
#define SHORTEST_LOOP (FINE_SECOND / 20)

static scape_ratio pace_of(scape_ratio bpm)
{
    scape_ratio at_one_bpm = scape_reduce(MINUTE * FINE, SCAPE_BEAT);
    return scape_reduce(at_one_bpm.numerator * bpm.denominator,
                        at_one_bpm.denominator * bpm.numerator);
}

static span span_at(scape_ratio bpm)
{
    return (span){0, pace_of(bpm), scale_nearest(MINUTE, bpm.denominator, bpm.numerator)};
}

/* When the count arrives at a beat past the span's first, before any delay there. */
static fine_time arrival(const scape_song *song, uint32_t index, scape_beat beat)
{
    const span *in = &song->spans[index];
    scape_beat gone = beat - song->span_beats[index];
    return held_exact(song->span_times[index] + in->stop +
                      scale_down(gone, in->pace.numerator, in->pace.denominator));
}

static fine_time local_time_of(const scape_song *song, scape_beat beat)
{
    uint32_t index = LAST_AT_MOST(song->span_beats, song->span_count, beat);
    return beat == song->span_beats[index] ? song->span_times[index] : arrival(song, index, beat);
}

/* The last beat whose time is at most `time`. */
static scape_beat local_beat_at(const scape_song *song, fine_time time)
{
    uint32_t index = LAST_AT_MOST(song->span_times, song->span_count, time);
    const span *in = &song->spans[index];
    fine_time gone = time - song->span_times[index] - in->stop;
    if (gone < 0 && index > 0) return song->span_beats[index];
    scape_beat last = index + 1 < song->span_count ? song->span_beats[index + 1] - 1 : EXACT_LIMIT;
    if (in->pace.numerator == 0) return last;
    scape_beat passed = scale_up(gone + 1, in->pace.denominator, in->pace.numerator) - 1;
    return MIN(song->span_beats[index] + passed, last);
}

static void add_span(scape_song *song, scape_beat beat, fine_time time, span added)
{
    song->span_beats[song->span_count] = beat;
    song->span_times[song->span_count] = time;
    song->spans[song->span_count++] = added;
}

uint32_t scape_most_spans(const scape_song_desc *desc)
{
    enum { BEFORE_ZERO_AT_ZERO_AND_LOOP_TAIL = 3 };
    return desc->tempo_count + desc->stop_count + desc->delay_count + 2 * desc->warp_count +
           BEFORE_ZERO_AT_ZERO_AND_LOOP_TAIL;
}

/* Sums the holds on `beat`, stepping past them. */
static fine_time take_holds(const scape_hold *holds, uint32_t count, uint32_t *next,
                            scape_beat beat)
{
    fine_time sum = 0;
    for (; *next < count && holds[*next].beat == beat; ++*next)
        sum = held_exact(sum + to_fine(holds[*next].duration));
    return sum;
}

/* Merges the four lists of changes into one of spans. */
static void lay_changes(scape_song *song)
{
    const scape_song_desc *desc = &song->desc;
    uint32_t tempo = 0, stop = 0, delay = 0, warp = 0;
    scape_beat warp_end = 0;
    scape_beat end = desc->loops ? desc->length : NEVER;
    add_span(song, 0, to_fine(desc->offset), span_at(desc->bpm));
    for (scape_beat beat = 0; beat < end;) {
        while (tempo + 1 < desc->tempo_count && desc->tempos[tempo + 1].beat <= beat) tempo++;
        for (; warp < desc->warp_count && desc->warps[warp].beat == beat; warp++)
            warp_end = MAX(warp_end, beat + desc->warps[warp].length);
        span next = span_at(desc->tempos[tempo].bpm);
        if (beat < warp_end) next.pace = (scape_ratio){0, 1};
        next.stop = take_holds(desc->stops, desc->stop_count, &stop, beat);
        fine_time delayed = take_holds(desc->delays, desc->delay_count, &delay, beat);
        add_span(song, beat, held_exact(arrival(song, song->span_count - 1, beat) + delayed), next);

        beat = beat < warp_end ? warp_end : NEVER;
        if (tempo + 1 < desc->tempo_count) beat = MIN(beat, desc->tempos[tempo + 1].beat);
        if (stop < desc->stop_count) beat = MIN(beat, desc->stops[stop].beat);
        if (delay < desc->delay_count) beat = MIN(beat, desc->delays[delay].beat);
        if (warp < desc->warp_count) beat = MIN(beat, desc->warps[warp].beat);
    }
}

/* Exact for a loop of one tempo; else true to the fine unit. */
static scape_ratio natural_loop_seconds(const scape_song *song, fine_time length)
{
    const scape_song_desc *desc = &song->desc;
    uint32_t last = song->span_count - 1;
    scape_ratio pace = song->spans[last].pace;
    if (song->span_beats[last] <= desc->loop_start && !song->spans[last].stop) {
        scape_ratio beats = scape_reduce(desc->length - desc->loop_start, pace.denominator);
        scape_ratio each = scape_reduce(pace.numerator, FINE_SECOND);
        int64_t numerator = scale_down(beats.numerator, each.numerator, 1);
        int64_t denominator = scale_down(beats.denominator, each.denominator, 1);
        if (MAX(numerator, denominator) < EXACT_LIMIT) return scape_reduce(numerator, denominator);
    }
    return scape_reduce(length, FINE_SECOND);
}

/* Audio is a whole number of frames long, so a loop rarely lasts just what its tempo says. Only
 * the last beat gives way, which leaves every other where the composer put it. */
static scape_status fit_loop_tail(scape_song *song, fine_time natural, scape_error *error)
{
    const scape_song_desc *desc = &song->desc;
    uint32_t last = song->span_count - 1;
    scape_beat from = MAX(song->span_beats[last], MAX(desc->length - SCAPE_BEAT, desc->loop_start));
    fine_time start = arrival(song, last, from);
    fine_time room = song->loop_time + natural - start;
    fine_time excess = song->pass_whole - natural;
    if (excess < -room / 2 || excess > room / 2)
        return FAIL(error, SCAPE_ERROR_ARGUMENT,
                    "the loop is declared as %g s, but its beats last %g s; check the tempo and "
                    "the number of beats",
                    (double)song->pass_whole / FINE_SECOND, (double)natural / FINE_SECOND);
    if (excess == 0) return SCAPE_OK;
    span tail = song->spans[last];
    tail.stop = 0;
    if (from > song->span_beats[last]) add_span(song, from, start, tail);
    song->spans[song->span_count - 1].pace = scape_reduce(room + excess, desc->length - from);
    return SCAPE_OK;
}

scape_status scape_lay_spans(scape_song *song, scape_error *error)
{
    lay_changes(song);
    if (local_time_of(song, -song->desc.lead_in) > -EXACT_LIMIT / 2) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_ARGUMENT, "a lead-in must last under 100 days");
}

scape_status scape_lay_loop(scape_song *song, scape_error *error)
{
    scape_song_desc *desc = &song->desc;
    if (!desc->loops) return SCAPE_OK;

    /* A delay on the loop's first beat is waited on every pass. */
    uint32_t first = LAST_AT_MOST(song->span_beats, song->span_count, desc->loop_start - 1);
    song->loop_time = arrival(song, first, desc->loop_start);
    fine_time natural = arrival(song, song->span_count - 1, desc->length) - song->loop_time;
    if (natural < SHORTEST_LOOP || natural >= EXACT_LIMIT / 2)
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "a loop must last from 50 ms to 100 days");
    bool declared = desc->loop_seconds.numerator != 0;
    if (!declared) {
        bool delayed = song->loop_time != local_time_of(song, desc->loop_start);
        desc->loop_seconds =
            delayed ? scape_reduce(natural, FINE_SECOND) : natural_loop_seconds(song, natural);
    }
    scape_ratio seconds = desc->loop_seconds;
    song->pass_whole = scale_down(FINE_SECOND, seconds.numerator, seconds.denominator);
    /* The products wrap, but their difference is less than the denominator. */
    uint64_t rest = (uint64_t)FINE_SECOND * (uint64_t)seconds.numerator -
                    (uint64_t)song->pass_whole * (uint64_t)seconds.denominator;
    song->pass_fraction = (scape_ratio){(int64_t)rest, seconds.denominator};
    song->loop_stride = ceil_div(desc->length - desc->loop_start, SCAPE_BEAT) * SCAPE_BEAT;
    return declared ? fit_loop_tail(song, natural, error) : SCAPE_OK;
}

/* How long so many passes last: from their number, so that no error builds up. */
static fine_time passes_last(const scape_song *song, int64_t passes)
{
    if (passes == 0) return 0;
    fine_time whole = scape_scale_wide(passes, song->pass_whole, 1);
    scape_ratio part = song->pass_fraction;
    return part.numerator ? whole + scale_down(passes, part.numerator, part.denominator) : whole;
}

loop_place scape_place_of_beat(const scape_song *song, scape_beat beat)
{
    if (!song->loop_stride || beat < song->desc.length) return (loop_place){0, beat};
    int64_t pass = (beat - song->desc.loop_start) / song->loop_stride;
    return (loop_place){pass, beat - pass * song->loop_stride};
}

loop_place scape_place_of_time(const scape_song *song, fine_time time)
{
    fine_time gone = time - song->loop_time;
    if (!song->loop_stride || gone < song->pass_whole) return (loop_place){0, time};
    int64_t pass = gone / song->pass_whole;
    fine_time before = pass * song->pass_whole;
    if (song->pass_fraction.numerator)
        while ((before = passes_last(song, pass)) > gone) pass--;
    return (loop_place){pass, time - before};
}

fine_time scape_fine_time_of(const scape_song *song, scape_beat beat)
{
    loop_place place = scape_place_of_beat(song, held_exact(beat));
    if (song->loop_stride && place.local >= song->desc.length)
        return held_exact(song->loop_time + passes_last(song, place.pass + 1));
    return held_exact(local_time_of(song, place.local) + passes_last(song, place.pass));
}

scape_beat scape_beat_at_fine(const scape_song *song, fine_time time)
{
    loop_place place = scape_place_of_time(song, time);
    scape_beat local = local_beat_at(song, place.local);
    if (!song->loop_stride) return local;
    scape_beat before = place.pass ? scape_scale_wide(place.pass, song->loop_stride, 1) : 0;
    return held_exact(before + MIN(local, song->desc.length - 1));
}

scape_time scape_beat_length_at(const scape_song *song, scape_beat local)
{
    return song->spans[LAST_AT_MOST(song->span_beats, song->span_count, local)].beat_length;
}

scape_time scape_song_time_of(const scape_song *song, scape_beat beat)
{
    return song ? from_fine(scape_fine_time_of(song, beat)) : 0;
}

scape_beat scape_song_beat_at(const scape_song *song, scape_time time)
{
    return song ? scape_beat_at_fine(song, to_fine(time)) : 0;
}

audio_loop scape_loop_of_layer(const scape_song *song, uint32_t layer, uint32_t rate)
{
    const scape_song_desc *desc = &song->desc;
    if (layer < desc->layer_count && desc->layers[layer].loop_seconds.numerator)
        return (audio_loop){0, desc->layers[layer].loop_seconds};
    if (!desc->loops) return (audio_loop){0};
    return (audio_loop){scale_nearest(song->loop_time, rate, FINE_SECOND), desc->loop_seconds};
}

/* Each pass begins on the frame nearest its exact time. */
static int64_t frames_in_passes(const audio_loop *loop, int64_t passes, uint32_t rate)
{
    return scale_nearest(passes * rate, loop->seconds.numerator, loop->seconds.denominator);
}

loop_pass scape_pass_of_loop(const audio_loop *loop, int64_t frame, uint32_t rate)
{
    if (!loop->seconds.numerator) return (loop_pass){-NEVER, NEVER, 0};
    if (frame < loop->start) return (loop_pass){-NEVER, loop->start, 0};
    frame -= loop->start;
    int64_t passes = scale_down(frame, loop->seconds.denominator, loop->seconds.numerator) / rate;
    passes += frame >= frames_in_passes(loop, passes + 1, rate);
    int64_t behind = frames_in_passes(loop, passes, rate);
    return (loop_pass){loop->start + behind, loop->start + frames_in_passes(loop, passes + 1, rate),
                       behind};
}

int64_t scape_song_layer_frame(const scape_song *song, uint32_t layer, int64_t frame, uint32_t rate)
{
    if (!song || !rate) return 0;
    audio_loop loop = scape_loop_of_layer(song, layer, rate);
    return held_exact(frame) - scape_pass_of_loop(&loop, held_exact(frame), rate).behind;
}
