/* Audio sync: turns a device's late, uneven reports of its position into a smooth time that never
 * goes back, for advancing a clock or a world. It follows drift and tracks played at a quarter to
 * four times their speed, and recovers from stalls.
 *
 * Host times are microseconds on any steady clock. Audio time is how much the device has played.
 * Use a sync from one thread at a time: note each callback's time and position where it runs, and
 * report them from the game's thread. Calls that return a time return 0 for a NULL sync. */
#ifndef SCAPE_SYNC_H
#define SCAPE_SYNC_H

#include "soundscape/core.h"

typedef struct scape_sync scape_sync;

/* Each within a second of zero. */
typedef struct scape_offsets {
    scape_time audio;   /* from a position being reported to its being heard */
    scape_time input;   /* from a press to its timestamp */
    scape_time display; /* from drawing a frame to its being seen */
} scape_offsets;

typedef struct scape_sync_desc {
    uint32_t size;
    uint32_t rate;       /* frames a second, 48000 by default; 1000 if positions are milliseconds */
    int64_t wrap_frames; /* if positions return to 0 with a looping track, its length; else 0 */
    scape_offsets offsets;
    scape_allocator allocator;
} scape_sync_desc;

/* `size` is sizeof *desc. */
SCAPE_API void scape_sync_desc_init(scape_sync_desc *desc, size_t size);

/* A NULL `desc` means the defaults. No later call allocates. */
SCAPE_API scape_status scape_sync_create(const scape_sync_desc *desc, scape_sync **sync,
                                         scape_error *error);
SCAPE_API void scape_sync_destroy(scape_sync *sync);

/* An audio callback began at `host_time`, with `frames` rendered before it. Callbacks may be left
 * out or reported twice. A count that jumps by over a quarter of a second, other than by wrapping,
 * is believed only once it has played on for as long, so a stale or wild one does no harm. Audio
 * time then follows a jump forward, and after a jump back carries on from where it was. The first
 * count alone is not relied on: if the next jumps, the time starts again from that. */
SCAPE_API scape_status scape_sync_report(scape_sync *sync, scape_time host_time, int64_t frames,
                                         scape_error *error);

/* For hosts that can only ask where playback is: call this every frame, changed or not. */
SCAPE_API scape_status scape_sync_poll(scape_sync *sync, scape_time host_time, int64_t frames,
                                       scape_error *error);

/* Makes audio time count from this position of the device, and not from 0: give the position at
 * which you scheduled the music. An engine's audio clock has been running since the engine began,
 * and a world that followed it as it is would run all that time at once. */
SCAPE_API scape_status scape_sync_set_origin(scape_sync *sync, int64_t frames, scape_error *error);

/* Positions now come from a device of `rate`, whose frame 0 is audio time `origin`.
 * `wrap_frames` is converted to that rate. */
SCAPE_API scape_status scape_sync_change_device(scape_sync *sync, scape_time origin, uint32_t rate,
                                                scape_error *error);

/* Forgets all reports, as after seeking a polled track. An engine may give the old position a few
 * more times, so until a second has played the time follows every jump at once, even back. */
SCAPE_API void scape_sync_reset(scape_sync *sync);

/* A new audio offset is eased in while the audio plays. */
SCAPE_API scape_status scape_sync_set_offsets(scape_sync *sync, const scape_offsets *offsets,
                                              scape_error *error);

/* The audio time being heard at `host_time`; call it once a frame. It starts at minus the audio
 * offset, and waits whenever reports stop. */
SCAPE_API scape_time scape_sync_advance(scape_sync *sync, scape_time host_time);

/* The audio time that will be heard when the frame drawn after the last advance is seen. */
SCAPE_API scape_time scape_sync_display_time(const scape_sync *sync);

/* The audio time that was being heard when a press stamped `host_time` was made. */
SCAPE_API scape_time scape_sync_press_time(const scape_sync *sync, scape_time host_time);

/* Seconds of audio for each second of host time, as measured so far. */
SCAPE_API double scape_sync_speed(const scape_sync *sync);

#define SCAPE_MAX_TAPS 1024

enum {
    SCAPE_TAPS_STEADY = 0,   /* the offset is known to about 25 ms or better */
    SCAPE_TAPS_TOO_FEW = 1,  /* take more: 8 if they are even, about 24 if they scatter by 50 ms */
    SCAPE_TAPS_SCATTERED = 2 /* by over 150 ms or a sixth of the period, as random taps are */
};

typedef struct scape_calibration {
    scape_time offset;     /* how late the taps were on average, leaving out a few strays */
    scape_time adjustment; /* to add to the offset being set: `offset` if steady, else less as taps
                              scatter */
    scape_time scatter;    /* their standard deviation, unmoved by a few stray taps */
    int32_t verdict;       /* SCAPE_TAPS_* */
    int32_t reserved;
} scape_calibration;

/* Measures an offset from up to SCAPE_MAX_TAPS taps along to a click that falls on each multiple of
 * `period` (0.1 to 10 s). `taps` are press times, or judgements' errors. The offset found lies from
 * a quarter of a period early to three quarters late, so one of 1.5 s measures a full second. */
SCAPE_API scape_status scape_calibrate(const scape_time *taps, uint32_t count, scape_time period,
                                       scape_calibration *calibration, scape_error *error);

#endif
