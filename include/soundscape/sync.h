/* Audio sync: turns a device's late, uneven reports of its position into a smooth time that never
 * goes back, for advancing a clock or a world. It follows drift and recovers from stalls.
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
 * out or reported twice. A count that falls by over a quarter of a second, other than by wrapping,
 * has been reset, and audio time carries on from where it was. */
SCAPE_API scape_status scape_sync_report(scape_sync *sync, scape_time host_time, int64_t frames,
                                         scape_error *error);

/* For hosts that can only ask where playback is: call this every frame, changed or not. */
SCAPE_API scape_status scape_sync_poll(scape_sync *sync, scape_time host_time, int64_t frames,
                                       scape_error *error);

/* Positions now come from a device of `rate`, whose frame 0 is audio time `origin`. */
SCAPE_API scape_status scape_sync_change_device(scape_sync *sync, scape_time origin, uint32_t rate,
                                                scape_error *error);

/* Forgets all reports, as after seeking a polled track. Only this lets the time go back. */
SCAPE_API void scape_sync_reset(scape_sync *sync);

/* A new audio offset is eased in. */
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

enum { SCAPE_TAPS_STEADY = 0, SCAPE_TAPS_TOO_FEW = 1, SCAPE_TAPS_SCATTERED = 2 };

typedef struct scape_calibration {
    scape_time offset;     /* how late the median tap was */
    scape_time adjustment; /* to add to the offset being set: `offset`, less as taps scatter */
    scape_time scatter;    /* their standard deviation, unmoved by a few stray taps */
    int32_t verdict;       /* SCAPE_TAPS_*: steady needs 8 taps, scattered by at most 50 ms and an
                              eighth of the period */
    int32_t reserved;
} scape_calibration;

/* Measures an offset from up to SCAPE_MAX_TAPS taps along to a click that falls on each multiple of
 * `period` (0.1 to 10 s). `taps` are press times, or judgements' errors. The offset found lies from
 * a quarter of a period early to three quarters late, so one of 1.5 s measures a full second. */
SCAPE_API scape_status scape_calibrate(const scape_time *taps, uint32_t count, scape_time period,
                                       scape_calibration *calibration, scape_error *error);

#endif
