/* Pausing, starting, counting in and changing rate. A stop takes effect at once. A start is only
 * noted, and is booked as the next frame opens: the host may have spent seconds loading a level
 * since the audio was last heard. */
#include "host/transport.h"

enum { MOST_CLICKS = 64 };

/* Leaves room to multiply a rate by a tempo. */
#define MOST_RATE_TERM INT32_MAX
/* An engine may go on giving the old position for this long after a seek. */
#define TRACK_PATIENCE SCAPE_SECOND

/* The deck forgets its past, which may be of another timeline or another world. */
static void stop(scape_transport *self)
{
    if (!is_stopped(self)) self->news = 1U << SCAPE_EVENT_STOPPED;
    *self->deck =
        standing_deck(self->hearing.heard, self->kind->played(self), last_run(self->deck)->rate);
    if (self->kind->stopped) self->kind->stopped(self);
}

static void want_start(scape_transport *self, uint32_t clicks)
{
    /* The host is about to start its track, from wherever it likes. */
    if (follows_track(self) && !self->wants_start) scape_forget_audio(self);
    self->wants_start = true;
    self->has_ended = false;
    self->astray_since = NEVER;
    self->count = (count_in){.clicks = clicks};
}

void scape_drop_subject(scape_transport *self)
{
    /* The last subject may be gone already, and a clock's deck with it. */
    if (self->kind && !self->wants_start) self->news = 1U << SCAPE_EVENT_STOPPED;
    self->own_deck = standing_deck(self->hearing.heard, 0, (scape_ratio){1, 1});
    self->deck = &self->own_deck;
    self->kind = NULL;
    self->world = NULL;
    self->replay = NULL;
    self->clock = NULL;
    self->tempo_percent = 100;
    self->wants_start = self->has_ended = false;
}

void scape_take_subject(scape_transport *self, const subject *kind)
{
    uint32_t news = self->news;
    self->kind = kind;
    stop(self);
    self->news = news;
    self->booked_rate = last_run(self->deck)->rate;
    want_start(self, 0);
}

void scape_rejoin(scape_transport *self)
{
    bool was_running = !is_stopped(self);
    stop(self);
    if (was_running) want_start(self, 0);
}

scape_status scape_transport_pause(scape_transport *transport, scape_error *error)
{
    REQUIRE(transport, error);
    transport->wants_start = false;
    transport->count.clicks = transport->count.announced = 0;
    if (transport->kind && !is_stopped(transport)) stop(transport);
    return SCAPE_OK;
}

static scape_status check_has_subject(const scape_transport *self, scape_error *error)
{
    if (self->kind) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_STATE, "the transport has been given nothing to play");
}

scape_status scape_transport_resume(scape_transport *transport, uint32_t count_in_beats,
                                    scape_error *error)
{
    REQUIRE(transport, error);
    TRY(scape_check_range("count_in_beats", count_in_beats, 0, MOST_CLICKS, error));
    TRY(check_has_subject(transport, error));
    if (count_in_beats > 0 && follows_track(transport))
        return FAIL(error, SCAPE_ERROR_STATE, "you start a track, so you count it in too");
    if (is_stopped(transport)) want_start(transport, count_in_beats);
    return SCAPE_OK;
}

scape_status scape_transport_seek(scape_transport *transport, scape_time time, scape_error *error)
{
    REQUIRE(transport, error);
    TRY(check_has_subject(transport, error));
    return transport->kind->seek(transport, time, error);
}

scape_status scape_transport_set_rate(scape_transport *transport, const scape_ratio *rate,
                                      scape_error *error)
{
    REQUIRE(transport, error);
    TRY(scape_check_play_rate(rate, error));
    scape_ratio lowest = scape_reduce(rate->numerator, rate->denominator);
    TRY(scape_check_range("a rate's terms", MAX(lowest.numerator, lowest.denominator), 1,
                          MOST_RATE_TERM, error));
    if (follows_track(transport))
        return FAIL(error, SCAPE_ERROR_STATE,
                    "set the track's own speed, and the transport will follow it");
    transport->rate = lowest;
    return SCAPE_OK;
}

void scape_book_rate(scape_transport *self)
{
    scape_ratio wanted =
        scape_reduce(self->rate.numerator * self->tempo_percent, self->rate.denominator * 100);
    if (follows_track(self) || memcmp(&wanted, &self->booked_rate, sizeof wanted) == 0) return;
    bool is_paused = is_stopped(self);
    scape_time when = is_paused ? self->hearing.heard : scape_soonest_audio(self);
    /* With too many changes waiting, a later frame books this one. */
    if (scape_deck_change(self->deck, when, wanted, is_paused, NULL) != SCAPE_OK) return;
    self->booked_rate = wanted;
    if (!is_paused) self->news |= 1U << SCAPE_EVENT_RATE_CHANGED;
}

/* Lays the clicks out from `soonest`, and gives the time at which the music then starts: as long
 * after the last click as it had stopped after a beat. */
static scape_time count_in_from(scape_transport *self, scape_time soonest)
{
    count_in *count = &self->count;
    if (count->clicks == 0) return soonest;
    scape_ratio rate = last_run(self->deck)->rate;
    scape_position position = self->kind->position(self);
    scape_beat past_beat = floor_mod(position.beat - 1, SCAPE_BEAT) + 1;
    count->first = soonest;
    count->spacing = MAX(scale_nearest(position.beat_length, rate.denominator, rate.numerator), 1);
    return soonest + (count->clicks - 1) * count->spacing +
           scale_nearest(count->spacing, past_beat, SCAPE_BEAT);
}

/* The audio time at which the track is where the song stands, in whichever pass is nearest. */
static scape_time place_in_track(const scape_transport *self)
{
    scape_time place = self->kind->position(self).audio_time;
    scape_time wrap = scape_frames_to_time(self->desc.wrap_frames, self->desc.rate);
    return wrap > 0 ? place + floor_div(self->hearing.heard - place + wrap / 2, wrap) * wrap
                    : place;
}

static void start_at(scape_transport *self, scape_time when, scape_ratio rate)
{
    play_deck *deck = self->deck;
    scape_time played = last_run(deck)->played;
    deck_run standing = {MIN(when, deck->now), played, rate, true};
    *deck = (play_deck){deck->now, 2, {standing, {when, played, rate, false}}, true};
    self->wants_start = false;
    self->news |= 1U << SCAPE_EVENT_STARTING;
}

static scape_status join_track(scape_transport *self, scape_error *error)
{
    scape_time place = place_in_track(self),
               position = self->hearing.heard + self->desc.offsets.audio;
    /* A lead-in passes before the track begins. */
    scape_time gap = position - MAX(place, MIN(position, 0));
    if (MAX(gap, -gap) <= self->desc.catch_up) {
        /* A count-in or a rate may be left from another kind of audio. */
        self->count = (count_in){0};
        self->booked_rate = (scape_ratio){1, 1};
        start_at(self, place, self->booked_rate);
        return SCAPE_OK;
    }
    self->astray_since = MIN(self->astray_since, self->hearing.host_time);
    if (self->hearing.host_time - self->astray_since < TRACK_PATIENCE) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_STATE,
                "the track is at %g s but the song is at %g s: seek the track there, or use "
                "SCAPE_AUDIO_DEVICE for a clock that did not begin with the song",
                (double)position / SCAPE_SECOND, (double)place / SCAPE_SECOND);
}

scape_status scape_book_start(scape_transport *self, scape_error *error)
{
    /* The subject may have been moved in the pause. */
    stop(self);
    if (follows_track(self)) return join_track(self, error);
    start_at(self, count_in_from(self, scape_soonest_audio(self)), last_run(self->deck)->rate);
    return SCAPE_OK;
}
