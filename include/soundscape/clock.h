/* The beat clock on its own: it needs no world and no content, and plays no sound.
 *
 * Feed it a time that keeps running, normally scape_sync_advance's. Every time going in or coming
 * out is on that timeline, whatever pauses, seeks and rates lie between it and the song. The
 * clock's beat starts as the first song's, and then only ever goes forward.
 *
 * Use a clock from one thread at a time. Only creating it and adding songs allocate. Structs are
 * written up to the size or stride given. Calls that return a plain value return 0 for a NULL
 * clock. */
#ifndef SCAPE_CLOCK_H
#define SCAPE_CLOCK_H

#include "soundscape/song.h"

typedef struct scape_clock scape_clock;

#define SCAPE_CLOCK_CHANNELS 32
/* Still to come at any one time: changes of song, stingers, and fades. */
#define SCAPE_CLOCK_MAX_CHANGES 15
#define SCAPE_CLOCK_MAX_STINGERS 64
#define SCAPE_CLOCK_MAX_FADES 64

typedef struct scape_clock_desc {
    uint32_t size;
    uint32_t marks;         /* the SCAPE_MARK_* to report; all by default */
    const scape_song *song; /* plays first, with id 0; must outlive the clock */
    scape_time origin;      /* when its audio begins */
    scape_beat count_in;    /* count from this long before beat 0, even before the audio */
    scape_time lead;        /* book nothing sooner than this, to leave time to queue its audio */
    scape_allocator allocator;
} scape_clock_desc;

/* All zeros but for `song` cuts to its start on the next bar line. */
typedef struct scape_transition {
    scape_boundary boundary;
    scape_beat fade_in;  /* of the new song, from the boundary */
    scape_beat fade_out; /* of the old, which plays on for this long after the boundary */
    uint32_t song;
    int32_t enter; /* SCAPE_ENTER_* */
} scape_transition;

/* `time` holds until a pause, a seek, a change of rate or an earlier change of song moves it. */
typedef struct scape_booking {
    scape_time time;
    scape_beat beat;
    uint32_t id; /* for cancelling; a change's id is also its segment's number */
    uint32_t reserved;
} scape_booking;

/* A song that should be sounding. */
typedef struct scape_voice {
    scape_time song_time; /* runs on through loops: see scape_song_layer_frame */
    uint32_t song;
    uint32_t segment;
    float gain; /* from 0 to 1, in a straight line over a fade's beats */
    uint32_t reserved;
} scape_voice;

/* `size` is sizeof *desc. */
SCAPE_API void scape_clock_desc_init(scape_clock_desc *desc, size_t size);
SCAPE_API scape_status scape_clock_create(const scape_clock_desc *desc, scape_clock **clock,
                                          scape_error *error);
SCAPE_API void scape_clock_destroy(scape_clock *clock);

/* Gives an id, counting from 1, to a song that will outlive the clock. */
SCAPE_API scape_status scape_clock_add_song(scape_clock *clock, const scape_song *song,
                                            uint32_t *id, scape_error *error);

/* Moves to `time`, unless that is in the past. */
SCAPE_API void scape_clock_advance(scape_clock *clock, scape_time time);

/* Takes the next mark that the clock has passed, or returns 0. Each comes once, in order, with its
 * own exact time, however long the frame was. */
SCAPE_API int32_t scape_clock_next_mark(scape_clock *clock, scape_mark *mark, size_t size);

/* Writes up to `capacity` marks of `kinds` whose times are from `from` to just before `until`, and
 * returns how many. Nothing is used up. It sees no further than a pause with no end. */
SCAPE_API uint32_t scape_clock_look_ahead(const scape_clock *clock, uint32_t kinds, scape_time from,
                                          scape_time until, scape_mark *marks, uint32_t capacity,
                                          size_t stride);

/* The time last advanced to; at first, that of the count-in, lead-in or audio's start. */
SCAPE_API scape_time scape_clock_time(const scape_clock *clock);

/* These four work for the recent past and for the future, as booked so far. While paused,
 * the time of a beat to come assumes resuming now. */
SCAPE_API scape_beat scape_clock_beat_at(const scape_clock *clock, scape_time time);
SCAPE_API scape_time scape_clock_time_of(const scape_clock *clock, scape_beat beat);
SCAPE_API scape_status scape_clock_position(const scape_clock *clock, scape_time time,
                                            scape_position *position, size_t size,
                                            scape_error *error);
/* Writes up to `capacity` voices, newest first, and returns how many; none while paused. */
SCAPE_API uint32_t scape_clock_voices(const scape_clock *clock, scape_time time,
                                      scape_voice *voices, uint32_t capacity, size_t stride);

/* Judges a press made at `stamp`. Windows are in real time at any rate, and are multiplied by
 * `window_scale`, from 0 to 10: 1, or more as an assist. A stamp gets SCAPE_NO_EVENT if it is in a
 * pause or a transport's count-in, but for the last tenth of a second of that, or from before the
 * songs, pauses and rates that the clock still remembers. */
SCAPE_API scape_status scape_clock_judge(const scape_clock *clock, scape_time stamp,
                                         float window_scale, scape_judgement *judgement,
                                         size_t size, scape_error *error);

/* The first boundary at or after `time`, booking nothing. */
SCAPE_API scape_status scape_clock_quantise(const scape_clock *clock,
                                            const scape_boundary *boundary, scape_time time,
                                            scape_booking *found, scape_error *error);

/* Books a change of song, after any already booked: a bridge is one change to it, and a second at
 * its end. Here and below `booking` may be NULL, and a full list is SCAPE_ERROR_LIMIT. */
SCAPE_API scape_status scape_clock_play(scape_clock *clock, const scape_transition *transition,
                                        scape_booking *booking, scape_error *error);

/* Books a SCAPE_MARK_STINGER whose index is `tag`, for a sound or anything else. Unless the
 * clock's `marks` leave stingers out, it counts as still to come until its mark is taken. */
SCAPE_API scape_status scape_clock_sting(scape_clock *clock, const scape_boundary *boundary,
                                         uint32_t tag, scape_booking *booking, scape_error *error);

/* Books a fade of one channel, from whatever its gain is then to `gain` (0 to 1000), over `beats`.
 * Channels start at 1 and stand for what the host likes, such as layers. */
SCAPE_API scape_status scape_clock_fade(scape_clock *clock, const scape_boundary *boundary,
                                        uint32_t channel, float gain, scape_beat beats,
                                        scape_booking *booking, scape_error *error);
SCAPE_API float scape_clock_gain(const scape_clock *clock, uint32_t channel, scape_time time);

/* Cancels a booking, and with a change of song, the changes after it. One that has begun, or is
 * unknown, is SCAPE_ERROR_NOT_FOUND. */
SCAPE_API scape_status scape_clock_cancel(scape_clock *clock, uint32_t id, scape_error *error);

/* Each takes effect at `time`: when the listener will hear it. That is put off to the present, or
 * to the last pause, resume or change of rate, if either is later. At most 15 can be waiting.
 * Pausing twice, or resuming a running clock, does nothing. */
SCAPE_API scape_status scape_clock_pause(scape_clock *clock, scape_time time, scape_error *error);
SCAPE_API scape_status scape_clock_resume(scape_clock *clock, scape_time time, scape_error *error);
/* Seconds of song for each second of the timeline, from 1/16 to 16. */
SCAPE_API scape_status scape_clock_set_rate(scape_clock *clock, scape_time time,
                                            const scape_ratio *rate, scape_error *error);
/* Jumps to `song_time` in the song then playing, as a new segment, reporting no marks in between.
 * Later changes of song and stingers are cancelled. */
SCAPE_API scape_status scape_clock_seek(scape_clock *clock, scape_time time, scape_time song_time,
                                        scape_error *error);

#endif
