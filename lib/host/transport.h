/* The transport handle. Its map from audio time to played time is a deck (clock/deck.h): for a
 * world it has one of its own, and for a clock it works on the clock's.
 *
 * A frame hears the audio (hearing.c), books any start or change of rate on the deck (controls.c),
 * gives the host that news, and then lets its subject catch up with the deck (play_*.c). */
#ifndef SCAPE_HOST_TRANSPORT_H
#define SCAPE_HOST_TRANSPORT_H

#include "base/error.h"
#include "base/handover.h"
#include "clock/deck.h"
#include "soundscape/transport.h"

/* What differs between a world, a replay and a clock. Each is reached only through the call that
 * plays it, so a program links just the kinds that it uses. */
typedef struct subject {
    /* Where it has got to, and so where it would go on from. */
    scape_time (*played)(const scape_transport *self);
    scape_position (*position)(const scape_transport *self);
    /* The music has been made to stand at `played`, perhaps on another timeline. May be NULL. */
    void (*stopped)(scape_transport *self);
    /* Once as a frame opens. May be NULL. */
    void (*open_frame)(scape_transport *self);
    /* The rest of the frame, with scape_transport_frame's results. */
    scape_status (*advance)(scape_transport *self, scape_event *event, size_t size,
                            scape_error *error);
    scape_status (*seek)(scape_transport *self, scape_time time, scape_error *error);
} subject;

typedef struct audio_report {
    scape_time host_time;
    int64_t frames;
    int64_t buffer; /* frames since the report before */
} audio_report;

/* What is being heard. */
typedef struct hearing_state {
    scape_sync *sync;
    scape_time host_time;   /* of the last frame */
    scape_time heard, seen; /* audio times, as of then */
    scape_time buffer;      /* the device has rendered this far past the position that it reports */
    scape_time jitter;
    int64_t last_frames;
    uint32_t moves; /* different positions seen since the audio began, up to two */

    handover slots; /* shares what follows with the audio thread */
    audio_report reports[HANDOVER_SLOTS];
    int64_t last_reported;
} hearing_state;

typedef struct count_in {
    uint32_t clicks;
    uint32_t announced;
    scape_time first, spacing; /* audio time */
} count_in;

struct scape_transport {
    scape_transport_desc desc;
    hearing_state hearing;

    const subject *kind; /* NULL while nothing is played */
    scape_world *world;
    scape_replay *replay;
    scape_clock *clock;
    play_deck *deck;
    play_deck own_deck;

    scape_ratio rate;        /* the host's */
    uint32_t tempo_percent;  /* the world's */
    scape_ratio booked_rate; /* their product, as the deck was last given it */
    count_in count;
    bool wants_start; /* at the next frame that has audio to follow */
    bool has_ended;
    scape_time astray_since; /* host time from which a track has been far from the song, or NEVER */
    uint32_t news;           /* 1 << SCAPE_EVENT_*, still to be given to the host */

    bool is_in_frame;
    scape_time tick_length;
    scape_time frame_limit; /* no tick starts from this world time on, in this frame */
    scape_time offered;     /* the world time at which this frame last offered a tick, or NEVER */
};

static inline bool follows_track(const scape_transport *self)
{
    return self->desc.audio == SCAPE_AUDIO_TRACK;
}

static inline bool is_stopped(const scape_transport *self)
{
    return last_run(self->deck)->paused;
}

/* hearing.c */

scape_status scape_check_audio(uint32_t audio, scape_error *error);
/* Works out what is heard at `host_time`. */
void scape_listen(scape_transport *self, scape_time host_time);
void scape_forget_audio(scape_transport *self);
bool scape_has_audio(const scape_transport *self);
/* The first audio time that can still be changed. */
scape_time scape_soonest_audio(const scape_transport *self);

/* controls.c */

/* Takes up `kind`, whose handle and deck have been set, and starts it. */
void scape_take_subject(scape_transport *self, const subject *kind);
/* Lets go of the last subject, for the transport's own deck. */
void scape_drop_subject(scape_transport *self);
/* Stops the music where the subject is, and starts it from there again unless it was paused. */
void scape_rejoin(scape_transport *self);
void scape_book_rate(scape_transport *self);
scape_status scape_book_start(scape_transport *self, scape_error *error);

/* play_world.c, for a replay too */

scape_time scape_world_played(const scape_transport *self);
scape_position scape_world_played_position(const scape_transport *self);
void scape_open_world_frame(scape_transport *self);
bool scape_is_tick_due(const scape_transport *self);
void scape_take_world(scape_transport *self, scape_world *world, const subject *kind);

#endif
