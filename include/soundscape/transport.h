/* The transport plays a world, a replay or a lone clock in time with the audio that is being heard.
 * It pauses, counts in, changes rate, seeks and stamps presses, and one call runs each frame:
 *
 *     for (scape_event event; scape_transport_frame(transport, now, &event, sizeof event, NULL)
 *                             == SCAPE_HAPPENED;)
 *         present(&event);
 *
 * There are three times, all in microseconds. Host time is any steady clock of yours. Audio time is
 * the position that the audio reports. World time is the world's, which stands still in a pause.
 *
 * scape_transport_report may be called from the audio thread, and never waits. Make every other
 * call from one thread at a time. Only creation allocates. See docs/integration.md. */
#ifndef SCAPE_TRANSPORT_H
#define SCAPE_TRANSPORT_H

#include "soundscape/clock.h"
#include "soundscape/events.h"
#include "soundscape/replay.h"
#include "soundscape/sync.h"

typedef struct scape_transport scape_transport;

/* What the positions that you report are. */
enum {
    /* A count that keeps running, and may begin anywhere: the mixer's, or an engine's audio clock.
     * The transport chooses when the music starts, and says so with SCAPE_EVENT_STARTING. */
    SCAPE_AUDIO_DEVICE = 0,
    /* The place in the playing song's audio. You start, pause and seek that track and set its
     * speed, and the transport follows. After a change of song, call scape_transport_play again. */
    SCAPE_AUDIO_TRACK = 1,
    /* There are none, and audio time is host time. */
    SCAPE_AUDIO_NONE = 2
};

enum {
    /* The frame call returns SCAPE_TICK_DUE in place of ticking a world, so that you can do your
     * own work round each tick: bots, physics or snapshots. */
    SCAPE_TRANSPORT_HOST_TICKS = 1 << 0
};

typedef struct scape_transport_desc {
    uint32_t size;
    uint32_t audio;      /* SCAPE_AUDIO_* */
    uint32_t rate;       /* of positions, in frames a second; 48000 */
    uint32_t flags;      /* SCAPE_TRANSPORT_* */
    int64_t wrap_frames; /* if a track's positions return to 0 as it loops, its length; else 0 */
    scape_offsets offsets;
    /* A start or a change of rate is booked this far past the device's position, up to 10 s. It
     * should cover a frame, and whatever audio you queue ahead. 100 ms. */
    scape_time lead;
    /* The longest hitch that is played through, 50 ms to a day; 1 s. After a longer one the world
     * stays where it was and the music starts again from there. A track cannot be moved, so the
     * world then catches up by this much a frame. */
    scape_time catch_up;
    scape_allocator allocator;
} scape_transport_desc;

/* `size` is sizeof *desc. */
SCAPE_API void scape_transport_desc_init(scape_transport_desc *desc, size_t size);

/* A NULL `desc` means the defaults. */
SCAPE_API scape_status scape_transport_create(const scape_transport_desc *desc,
                                              scape_transport **transport, scape_error *error);
SCAPE_API void scape_transport_destroy(scape_transport *transport);

/* Each replaces what was playing, and starts from wherever the new one is, as soon as there is
 * audio to follow. It must last until it is replaced; NULL plays nothing. */
SCAPE_API scape_status scape_transport_play(scape_transport *transport, scape_world *world,
                                            scape_error *error);
SCAPE_API scape_status scape_transport_play_replay(scape_transport *transport, scape_replay *replay,
                                                   scape_error *error);
/* The clock's own times become audio times, and its rate the transport's. Take its marks after each
 * frame. */
SCAPE_API scape_status scape_transport_play_clock(scape_transport *transport, scape_clock *clock,
                                                  scape_error *error);

/* What is being played, or NULL. A replay gives its world. */
SCAPE_API scape_world *scape_transport_world(const scape_transport *transport);
SCAPE_API scape_clock *scape_transport_clock(const scape_transport *transport);

/* An audio callback began at `host_time`, with `frames` rendered before it. One thread at a time
 * may report. A negative count is taken for no news. */
SCAPE_API void scape_transport_report(scape_transport *transport, scape_time host_time,
                                      int64_t frames);

/* For hosts that can only ask where playback is: call this at the top of every frame. */
SCAPE_API scape_status scape_transport_poll(scape_transport *transport, scape_time host_time,
                                            int64_t frames, scape_error *error);

/* A new audio offset is eased in while the audio plays. */
SCAPE_API scape_status scape_transport_set_offsets(scape_transport *transport,
                                                   const scape_offsets *offsets,
                                                   scape_error *error);

/* After a device is lost or found: positions are now of this SCAPE_AUDIO_* and rate. Whatever was
 * playing goes on from where it was. `wrap_frames` is converted to the new rate. */
SCAPE_API scape_status scape_transport_change_audio(scape_transport *transport, uint32_t audio,
                                                    uint32_t rate, scape_error *error);

/* Runs the frame of `host_time`: follows the audio, and ticks until the world has caught up with
 * it. Call it until it returns SCAPE_OK or an error, which pauses. Before that it may return:
 *
 *     SCAPE_HAPPENED  `event` is the next event, and the world is as that event's tick left it
 *     SCAPE_ASKING    answer the world's questions, as in host.h
 *     SCAPE_TICK_DUE  tick the world once. If you do not, the frame ends
 *
 * No tick runs while an event is unread. A world that you restore to a time further away than
 * `catch_up` is played from there; after a shorter rewind it catches up, as in a rollback. */
SCAPE_API scape_status scape_transport_frame(scape_transport *transport, scape_time host_time,
                                             scape_event *event, size_t size, scape_error *error);

/* Gives the world a press that was made at `host_time`, stamped with what was then being heard.
 * One made in a pause, in a count-in but for its last tenth of a second, or in a hitch that is not
 * played through, does nothing. */
SCAPE_API scape_status scape_transport_press(scape_transport *transport, uint32_t player,
                                             uint32_t button, scape_time host_time,
                                             scape_error *error);

/* The same for a release, which always arrives, so that no button is left down. */
SCAPE_API scape_status scape_transport_release(scape_transport *transport, uint32_t player,
                                               uint32_t button, scape_time host_time,
                                               scape_error *error);

/* The audio time that was being heard at a press: what scape_clock_judge and scape_calibrate take.
 */
SCAPE_API scape_time scape_transport_stamp(scape_transport *transport, scape_time host_time);

/* Stops at once. Pausing twice does nothing. */
SCAPE_API scape_status scape_transport_pause(scape_transport *transport, scape_error *error);

/* Goes on, after up to 64 clicks that fall where the song's beats would have. Before the music has
 * been booked to start this sets its count-in, and after that it does nothing. */
SCAPE_API scape_status scape_transport_resume(scape_transport *transport, uint32_t count_in_beats,
                                              scape_error *error);

/* Seconds of music for each second of audio, from 1/16 to 16. A world's `tempo_percent` multiplies
 * it. A track has no count-in or rate but those that you give it, so both are refused. */
SCAPE_API scape_status scape_transport_set_rate(scape_transport *transport, const scape_ratio *rate,
                                                scape_error *error);

/* Moves a replay to its nearest tick to a world time, or a clock to a time in its song. A live
 * world cannot seek: restore or load it, and play it again. */
SCAPE_API scape_status scape_transport_seek(scape_transport *transport, scape_time time,
                                            scape_error *error);

enum {
    SCAPE_PLAYBACK_PAUSED = 0,
    SCAPE_PLAYBACK_STARTING = 1, /* waiting for the audio, or counting in */
    SCAPE_PLAYBACK_PLAYING = 2,
    SCAPE_PLAYBACK_ENDED = 3 /* paused at the end of a replay */
};

/* How things stood after the last frame. */
typedef struct scape_playback {
    scape_time time;   /* to draw at: a world time within the last tick, or a clock's time */
    scape_time heard;  /* audio time */
    scape_time jitter; /* how far the smoothed audio time lay from the last report */
    double speed;      /* seconds of audio for each second of host time, as measured */
    float blend;       /* how far `time` is from each view's `previous` to its `pose`, 0 to 1 */
    uint32_t state;    /* SCAPE_PLAYBACK_* */
    uint32_t count;    /* during a count-in, the last click heard, from 1; else 0 */
    float count_phase; /* from that click to the next, 0 to 1 */
} scape_playback;

SCAPE_API scape_status scape_transport_playback(const scape_transport *transport,
                                                scape_playback *playback, size_t size,
                                                scape_error *error);

/* Between audio time and world time, as booked so far: for starting a sound of your own on a beat.
 * While paused, the audio time of what is still to come assumes resuming now. */
SCAPE_API scape_time scape_transport_audio_time(const scape_transport *transport,
                                                scape_time world_time);
SCAPE_API scape_time scape_transport_world_time(const scape_transport *transport,
                                                scape_time audio_time);

/* From one audio time until the next span's, world time passes at a steady rate. */
typedef struct scape_span {
    scape_time starts; /* audio time */
    scape_time played; /* the world time then, or for a clock the time that it has played */
    scape_ratio rate;  /* 0/1 while stopped */
} scape_span;

#define SCAPE_MAX_SPANS 16

/* Writes up to `capacity` spans, in order, and returns how many: the whole map that a mixer needs.
 */
SCAPE_API uint32_t scape_transport_spans(const scape_transport *transport, scape_span *spans,
                                         uint32_t capacity, size_t stride);

#endif
