/* A song as it is laid out for look-ups. A "local" beat or time lies within the song; any other
 * runs on through the passes of its loop. */
#ifndef SCAPE_CLOCK_SONG_H
#define SCAPE_CLOCK_SONG_H

#include "clock/bisect.h"
#include "clock/exact.h"
#include "soundscape/song.h"

#define DEFAULT_WINDOW (SCAPE_SECOND / 10)

/* A stretch of one pace, from a beat in `span_beats` that sounds at the time in `span_times`. */
typedef struct span {
    fine_time stop;   /* waited after that beat */
    scape_ratio pace; /* fine time per unit of beat; 0 in a warp */
    scape_time beat_length;
} span;

/* Bars of one length, from a beat in `meter_beats`. */
typedef struct bar_run {
    int64_t first_bar;
    scape_beat bar_length;
} bar_run;

/* A timing event in its series: those that repeat alike, in order of phase. */
typedef struct placed_event {
    scape_beat phase; /* into the period, before swing; or into the bar, after it */
    scape_beat every;
    uint32_t index; /* in the descriptor */
    uint32_t left;  /* in the series, from this one on */
    bool lilts;
} placed_event;

typedef struct event_index {
    placed_event *items; /* series by series; that of the bar comes first */
    /* The changes of meter whose first bar is long enough to hold an event of that series. */
    scape_beat *roomy_bars;
    uint32_t count;
    uint32_t roomy_bar_count;
} event_index;

struct scape_song {
    /* Keys stand apart from their records so that a search touches little memory. The first span
     * reaches back before beat 0. */
    scape_beat *span_beats;
    fine_time *span_times;
    span *spans;
    scape_beat *meter_beats;
    bar_run *bar_runs;
    int64_t *cues_by_name; /* the hash of each one's name above its index, ascending */
    event_index events;
    event_index rewards; /* those of them whose type rewards */
    uint32_t span_count;
    uint32_t bar_run_count;
    scape_beat loop_stride; /* beats from pass to pass, rounded up to whole ones; 0 with no loop */
    fine_time loop_time;    /* at which the first pass begins */
    fine_time pass_whole;   /* a pass lasts this and the fraction */
    scape_ratio pass_fraction;
    scape_song_desc desc;
    scape_allocator allocator;
    size_t size;
};

typedef struct loop_place {
    int64_t pass;
    int64_t local; /* a beat or a fine time */
} loop_place;

typedef struct bar_place {
    int64_t number;
    scape_beat start;
    scape_beat end; /* a change of meter may cut it short */
} bar_place;

typedef struct found_event {
    scape_beat beat;
    uint32_t index; /* in the descriptor */
} found_event;

static inline uint32_t bar_run_at(const scape_song *song, scape_beat local)
{
    return LAST_AT_MOST(song->meter_beats, song->bar_run_count, local);
}

/* song_check.c, song.c. On failure `culprit` is the address of the value at fault, in `desc` or
 * in one of its lists. */
scape_status scape_song_check(const scape_song_desc *desc, const void **culprit,
                              scape_error *error);
scape_status scape_song_build(const scape_song_desc *desc, const scape_allocator *allocator,
                              scape_song **built, const void **culprit, scape_error *error);

/* A down-beat on each bar line and an up-beat on the other beats, with the windows of `model`. */
void scape_default_events(const scape_timing_event *model, scape_timing_event events[2]);

/* tempo_map.c */
uint32_t scape_most_spans(const scape_song_desc *desc);
scape_status scape_lay_spans(scape_song *song, scape_error *error); /* fails for its lead-in */
scape_status scape_lay_loop(scape_song *song, scape_error *error);
loop_place scape_place_of_beat(const scape_song *song, scape_beat beat);
loop_place scape_place_of_time(const scape_song *song, fine_time time);
fine_time scape_fine_time_of(const scape_song *song, scape_beat beat);
scape_beat scape_beat_at_fine(const scape_song *song, fine_time time);
scape_time scape_beat_length_at(const scape_song *song, scape_beat local);

/* bars.c */
void scape_lay_bars(scape_song *song);
bar_place scape_bar_at(const scape_song *song, scape_beat local);
scape_beat scape_bar_start(const scape_song *song, int64_t number);
float scape_curve_at(const scape_song *song, scape_beat local);

/* events.c. Laying them needs the bars. Of events that coincide, the first listed is found. */
void scape_lay_events(scape_song *song);
found_event scape_first_event(const scape_song *song, const event_index *among, scape_beat local);

/* The index of the timing event at a beat where one falls. */
static inline uint32_t event_at(const scape_song *song, scape_beat local)
{
    return scape_first_event(song, &song->events, local).index;
}

/* cues.c. Laying them sorts the song's own `cues`, and needs room for two keys a cue. */
void scape_lay_cues(scape_song *song, scape_cue *cues);
/* The index of the first cue called `name` (NULL for any) from a beat on, or else the count. */
uint32_t scape_first_cue(const scape_song *song, const char *name, scape_beat local);
/* Likewise from an index on, for one name. */
uint32_t scape_find_cue(const scape_song *song, const char *name, uint32_t first);

/* A kind of mark for searches alone: a timing event of a type that rewards, even if hidden by one
 * listed before it. */
#define MARK_REWARD (2 * SCAPE_MARK_STINGER)

/* grid.c. Searches give the first beat at or after `from`, or NEVER. */
scape_beat scape_next_mark(const scape_song *song, uint32_t kind, scape_beat from);
scape_beat scape_next_cue(const scape_song *song, const char *name, scape_beat from);
scape_status scape_check_boundary(const scape_boundary *boundary, scape_error *error);
/* An end counts only if it lies after `entry`, the beat at which the song was entered. */
scape_beat scape_next_boundary(const scape_song *song, const scape_boundary *boundary,
                               scape_beat entry, scape_beat from);

/* Where a stem's audio repeats. All zeros if it does not. */
typedef struct audio_loop {
    int64_t start; /* a frame */
    scape_ratio seconds;
} audio_loop;

/* Frames of song time over which the audio plays straight on, so many frames behind. */
typedef struct loop_pass {
    int64_t first, end;
    int64_t behind;
} loop_pass;

audio_loop scape_loop_of_layer(const scape_song *song, uint32_t layer, uint32_t rate);
loop_pass scape_pass_of_loop(const audio_loop *loop, int64_t frame, uint32_t rate);

#endif
