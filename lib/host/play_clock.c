/* A transport playing a lone clock. */
#include "clock/clock.h"
#include "host/transport.h"

static scape_time clock_played(const scape_transport *self)
{
    scape_time played = scape_played_at(self->deck, self->deck->now);
    return CLAMP(played, -TIME_LIMIT, TIME_LIMIT);
}

static scape_position clock_position(const scape_transport *self)
{
    return scape_schedule_position(&self->clock->schedule, self->clock->songs, clock_played(self));
}

/* The times at which seeks were made belong to the timeline that the deck has just forgotten. */
static void forget_seeks(scape_transport *self)
{
    for (uint32_t index = 0; index < MAX_SEGMENTS; index++)
        self->clock->entrances[index].by_seeking = false;
}

static scape_status advance_clock(scape_transport *self, scape_event *event, size_t size,
                                  scape_error *error)
{
    (void)event, (void)size, (void)error;
    /* Marks at the very start are not passed until the start is heard. */
    const deck_run *run = scape_run_at(self->deck, self->hearing.heard);
    if (!run->paused || run > self->deck->runs)
        scape_clock_advance(self->clock, self->hearing.heard);
    return SCAPE_OK;
}

static scape_status seek_clock(scape_transport *self, scape_time time, scape_error *error)
{
    bool plays_on = !follows_track(self) && !is_stopped(self);
    TRY(scape_clock_seek(self->clock, plays_on ? scape_soonest_audio(self) : self->deck->now, time,
                         error));
    if (!plays_on) scape_rejoin(self);
    return SCAPE_OK;
}

scape_status scape_transport_play_clock(scape_transport *transport, scape_clock *clock,
                                        scape_error *error)
{
    static const subject lone_clock = {.played = clock_played,
                                       .position = clock_position,
                                       .stopped = forget_seeks,
                                       .advance = advance_clock,
                                       .seek = seek_clock};
    REQUIRE(transport, error);
    scape_drop_subject(transport);
    if (!clock) return SCAPE_OK;
    transport->clock = clock;
    transport->deck = &clock->deck;
    scape_take_subject(transport, &lone_clock);
    return SCAPE_OK;
}
