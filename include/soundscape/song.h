/* Songs: where a piece of music's beats, bars and cues fall, and what counts as on time.
 *
 * A beat is a quarter note, counted from 0. Song time is the position in the audio, and like song
 * beats it runs on through loops. A song never changes, so threads may share it.
 * Calls that return a plain value return 0 for a NULL song. */
#ifndef SCAPE_SONG_H
#define SCAPE_SONG_H

#include "soundscape/core.h"

typedef struct scape_song scape_song;

/* Items in each of a song's lists of tempos, meters, stops, delays, warps and cues. */
#define SCAPE_MAX_SONG_ITEMS 1000000
#define SCAPE_MAX_TIMING_EVENTS 256
#define SCAPE_MAX_SONG_LAYERS 256
#define SCAPE_MAX_GRADES 4

/* From `beat` on; the first also governs all before it. 0.001 to 10,000,000 BPM, with a numerator
 * of at most 10^16 and a denominator of at most 10^13. */
typedef struct scape_tempo {
    scape_beat beat;
    scape_ratio bpm;
} scape_tempo;

/* Starts a bar at `beat`: 6/8 is count 6, unit 8, and lasts three beats. 4/4 until the first. */
typedef struct scape_meter {
    scape_beat beat;
    int32_t count; /* 1 to 1024 */
    int32_t unit;  /* 1 to 256 */
} scape_meter;

/* The count waits while the audio runs on. A beat sounds before its stop, but after its delay. */
typedef struct scape_hold {
    scape_beat beat;
    scape_time duration;
} scape_hold;

/* Beats that pass in no time. */
typedef struct scape_warp {
    scape_beat beat;
    scape_beat length;
} scape_warp;

typedef struct scape_cue {
    scape_beat beat;
    const char *name;
} scape_cue;

enum { SCAPE_DOWN_BEAT = 0, SCAPE_UP_BEAT = 1, SCAPE_OFF_BEAT = 2 };

/* A recurring moment that presses aim at. Where two coincide, the first listed counts. */
typedef struct scape_timing_event {
    scape_beat position; /* after each bar line, or with `every`, after beat 0 */
    scape_beat every;    /* 0 for once a bar; else at least 1/64 beat */
    scape_time early;    /* the window, edges included */
    scape_time late;
    scape_time grades[SCAPE_MAX_GRADES]; /* tighter windows, each way; 0 where unused */
    int32_t type;                        /* SCAPE_DOWN_BEAT, SCAPE_UP_BEAT or SCAPE_OFF_BEAT */
    int32_t reserved;
} scape_timing_event;

/* The curve joins its points with straight lines, and the last to the next bar's first. */
typedef struct scape_curve_point {
    scape_beat position; /* after the bar line */
    float value;
    int32_t reserved;
} scape_curve_point;

/* One stem. The library plays nothing: `audio` means whatever the host wants it to. */
typedef struct scape_layer {
    const char *name;
    const char *audio;
    scape_ratio loop_seconds; /* if it repeats at a length of its own; else all zeros */
} scape_layer;

/* Lists are in order of beat, except cues and events, and may be empty. All is copied. */
typedef struct scape_song_desc {
    uint32_t size;
    uint32_t loops;           /* nonzero to return to `loop_start` at `length` */
    scape_ratio bpm;          /* the tempo if `tempos` is empty; 100 by default */
    scape_time offset;        /* the song time of beat 0; may be negative */
    scape_beat lead_in;       /* the song begins this long before beat 0: a pickup */
    scape_beat length;        /* the beat at which it ends or loops; 0 for no end */
    scape_beat loop_start;    /* what comes before is an intro, played once */
    scape_ratio loop_seconds; /* the loop's exact length, as frames over rate, or all zeros to
                                 follow the tempo. The loop's last beat takes up the difference. */
    scape_ratio swing;        /* the first note's share of a pair: 1/2 is straight, 2/3 a shuffle */
    scape_beat swing_note;    /* the note that swings; half a beat by default */
    const scape_tempo *tempos;
    const scape_meter *meters;
    const scape_hold *stops;
    const scape_hold *delays;
    const scape_warp *warps;
    const scape_cue *cues;
    const scape_timing_event *events; /* by default a down-beat on each bar line and an up-beat on
                                         each of the other beats, 100 ms each way */
    const scape_curve_point *curve;   /* by default rising from 0 to 1 over each bar */
    const scape_layer *layers;
    uint32_t tempo_count;
    uint32_t meter_count;
    uint32_t stop_count;
    uint32_t delay_count;
    uint32_t warp_count;
    uint32_t cue_count;
    uint32_t event_count;
    uint32_t curve_count;
    uint32_t layer_count;
    uint32_t rewarding; /* a bit, 1 << type, for each type that presses are judged against;
                           down-beats and up-beats by default */
} scape_song_desc;

/* Note lengths for grids. Dotted is `* 3 / 2` and triplet `* 2 / 3`; both are exact. */
#define SCAPE_NOTE_WHOLE (SCAPE_BEAT * 4)
#define SCAPE_NOTE_HALF (SCAPE_BEAT * 2)
#define SCAPE_NOTE_QUARTER SCAPE_BEAT
#define SCAPE_NOTE_8TH (SCAPE_BEAT / 2)
#define SCAPE_NOTE_16TH (SCAPE_BEAT / 4)
#define SCAPE_NOTE_32ND (SCAPE_BEAT / 8)

enum {
    SCAPE_AT_BAR = 0,
    SCAPE_AT_BEAT = 1,
    SCAPE_AT_CUE = 2, /* with no such cue to come, the end */
    SCAPE_AT_END = 3, /* of the song or of this pass of its loop; with none to come, a bar */
    SCAPE_AT_GRID = 4,
    SCAPE_AT_ONCE = 5
};

/* Where beats and grid steps are counted from. */
enum { SCAPE_FROM_START = 0, SCAPE_FROM_BAR = 1, SCAPE_FROM_NOW = 2 };

/* A kind of musical moment to wait for. All zeros is the next bar line. */
typedef struct scape_boundary {
    int32_t at;        /* SCAPE_AT_* */
    int32_t from;      /* SCAPE_FROM_*; bars count from the start unless from now */
    scape_beat step;   /* of a grid. Straight and dotted steps follow the song's swing. */
    const char *cue;   /* a cue's name, or NULL for any */
    uint32_t multiple; /* only every so many bars, beats or steps; 0 means 1 */
    uint32_t reserved;
} scape_boundary;

/* Where a change of song enters the new one. */
enum { SCAPE_ENTER_START = 0, SCAPE_ENTER_SAME_POSITION = 1 };

enum { SCAPE_ON_TIME = 0, SCAPE_EARLY = 1, SCAPE_LATE = 2, SCAPE_NO_EVENT = 3 };

/* A press against the nearest rewarding event within 64 beats; of two equally near, the earlier. */
typedef struct scape_judgement {
    scape_time error;      /* negative when early */
    scape_time event_time; /* on the timeline of the clock or world that judged */
    scape_beat event_beat; /* likewise; tells one event from another */
    int32_t verdict;       /* SCAPE_ON_TIME, _EARLY, _LATE, or _NO_EVENT if nothing rewards */
    int32_t grade;         /* how many of the event's tighter windows it also met */
    int32_t event_type;
    int32_t reserved;
} scape_judgement;

/* Where the music is at one moment. */
typedef struct scape_position {
    scape_time time; /* on the timeline of the clock or world */
    scape_beat beat;
    scape_beat song_beat;   /* within the song: it goes back at a loop */
    scape_time audio_time;  /* likewise; negative before the audio begins */
    int64_t pass;           /* how often the song has looped */
    int64_t bar;            /* within the song, from 0 */
    scape_beat beat_in_bar; /* from 0 */
    scape_beat bar_length;
    scape_time beat_length; /* at the present tempo */
    float phase;            /* through the beat, from 0 to 1 */
    float curve;
    uint32_t song;    /* the id under which the song was played */
    uint32_t segment; /* the serial number of this playing of it */
} scape_position;

/* What a timeline passes, as bits. Those on one beat come in this order. */
enum {
    SCAPE_MARK_SEGMENT = 1, /* a song is entered */
    SCAPE_MARK_LOOP = 2,
    SCAPE_MARK_END = 4, /* of a song that nothing follows at once; the count carries on */
    SCAPE_MARK_BAR = 8,
    SCAPE_MARK_BEAT = 16,
    SCAPE_MARK_EVENT = 32, /* a timing event */
    SCAPE_MARK_CUE = 64,
    SCAPE_MARK_STINGER = 128, /* booked with scape_clock_sting */
    SCAPE_MARK_ALL = 255
};

typedef struct scape_mark {
    scape_time time; /* on the timeline of the clock or world */
    scape_beat beat;
    scape_beat song_beat;
    int64_t pass;
    int64_t bar;
    scape_beat beat_in_bar;
    const char *name; /* of a cue, living as long as its song; else NULL */
    uint32_t kind;    /* one SCAPE_MARK_* */
    uint32_t index; /* of a cue or timing event, in scape_song_describe's lists; a stinger's tag */
    uint32_t song;
    uint32_t segment;
} scape_mark;

/* 100 BPM, 4/4, without end. `size` is sizeof *desc. */
SCAPE_API void scape_song_desc_init(scape_song_desc *desc, size_t size);

/* Fails with SCAPE_ERROR_ARGUMENT, naming the item at fault. `allocator` may be NULL. */
SCAPE_API scape_status scape_song_create(const scape_song_desc *desc,
                                         const scape_allocator *allocator, scape_song **song,
                                         scape_error *error);
SCAPE_API void scape_song_destroy(scape_song *song);

/* The song's own copy of its descriptor, living as long as it does: defaults are filled in, cues
 * are in order of beat, and a looping song's `loop_seconds` is set. */
SCAPE_API const scape_song_desc *scape_song_describe(const scape_song *song);

/* The first microsecond at which `beat` has been reached, and the latest beat reached at `time`.
 * Outside stops and delays, a time turned into a beat and back is unchanged. A loop that is not a
 * whole number of beats long skips to the next whole one as it wraps. */
SCAPE_API scape_time scape_song_time_of(const scape_song *song, scape_beat beat);
SCAPE_API scape_beat scape_song_beat_at(const scape_song *song, scape_time time);

/* Which frame of a layer's audio plays at `frame` of song time, both at `rate` frames a second.
 * A layer past the list follows the song's loop. Pass a rate of 1000000 to work in microseconds. */
SCAPE_API int64_t scape_song_layer_frame(const scape_song *song, uint32_t layer, int64_t frame,
                                         uint32_t rate);

/* To the nearest frame or microsecond; 0 for a rate of 0. */
SCAPE_API int64_t scape_time_to_frames(scape_time time, uint32_t rate);
SCAPE_API scape_time scape_frames_to_time(int64_t frames, uint32_t rate);

#endif
