/* A song as it is laid out for look-ups. A "local" beat or time lies within the song; any other
 * runs on through the passes of its loop. */
#ifndef SCAPE_CLOCK_SONG_H
#define SCAPE_CLOCK_SONG_H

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

struct scape_song {
    /* Keys stand apart from their records so that a search touches little memory. The first span
     * reaches back before beat 0. */
    scape_beat *span_beats;
    fine_time *span_times;
    span *spans;
    scape_beat *meter_beats;
    bar_run *bar_runs;
    scape_beat *cue_beats;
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

/* The last of the ascending keys that is at most `value`, or else the first. */
static inline uint32_t last_at_most(const int64_t *keys, uint32_t count, int64_t value)
{
    uint32_t low = 0;
    while (count > 1) {
        uint32_t half = count / 2;
        low += keys[low + half] <= value ? half : 0;
        count -= half;
    }
    return low;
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
scape_status scape_lay_spans(scape_song *song, scape_error *error);
loop_place scape_place_of_beat(const scape_song *song, scape_beat beat);
loop_place scape_place_of_time(const scape_song *song, fine_time time);
fine_time scape_fine_time_of(const scape_song *song, scape_beat beat);
scape_beat scape_beat_at_fine(const scape_song *song, fine_time time);
scape_time scape_beat_length_at(const scape_song *song, scape_beat local);

/* grid.c. Searches give the first beat at or after `from`, or NEVER. */
void scape_lay_bars(scape_song *song);
bar_place scape_bar_at(const scape_song *song, scape_beat local);
float scape_curve_at(const scape_song *song, scape_beat local);
scape_beat scape_next_mark(const scape_song *song, uint32_t kind, scape_beat from);
scape_beat scape_next_cue(const scape_song *song, const char *name, scape_beat from);
scape_status scape_check_boundary(const scape_boundary *boundary, scape_error *error);
/* An end counts only if it lies after `entry`, the beat at which the song was entered. */
scape_beat scape_next_boundary(const scape_song *song, const scape_boundary *boundary,
                               scape_beat entry, scape_beat from);
/* The index of the timing event at a beat where one falls, and of the first cue from a beat on. */
uint32_t scape_event_at(const scape_song *song, scape_beat local);
uint32_t scape_first_cue_from(const scape_song *song, scape_beat local);

#endif
