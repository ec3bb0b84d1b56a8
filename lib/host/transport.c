/* Making a transport, running its frame and asking it questions. */
#include "host/transport.h"

#include "base/memory.h"

#define MILLISECOND (SCAPE_SECOND / 1000)

_Static_assert(SCAPE_MAX_SPANS == MAX_RUNS, "every run must fit what hosts set aside");

void scape_transport_desc_init(scape_transport_desc *desc, size_t size)
{
    scape_transport_desc defaults = {
        .size = (uint32_t)size, .rate = 48000, .lead = 100 * MILLISECOND, .catch_up = SCAPE_SECOND};
    if (desc) copy_sized(desc, size, &defaults, sizeof defaults);
}

static scape_status check_desc(const scape_transport_desc *desc, scape_error *error)
{
    TRY(scape_check_audio(desc->audio, error));
    TRY(scape_check_range("flags", desc->flags, 0, SCAPE_TRANSPORT_HOST_TICKS, error));
    TRY(scape_check_range("lead", desc->lead, 0, 10 * SCAPE_SECOND, error));
    TRY(scape_check_range("catch_up", desc->catch_up, 50 * MILLISECOND, 86400 * SCAPE_SECOND,
                          error));
    if (desc->wrap_frames == 0 || desc->audio == SCAPE_AUDIO_TRACK) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_ARGUMENT, "wrap_frames is for SCAPE_AUDIO_TRACK alone");
}

static scape_status create_sync(const scape_transport_desc *desc, scape_sync **sync,
                                scape_error *error)
{
    scape_sync_desc sync_desc = {sizeof sync_desc, desc->rate, desc->wrap_frames, desc->offsets,
                                 desc->allocator};
    return scape_sync_create(&sync_desc, sync, error);
}

scape_status scape_transport_create(const scape_transport_desc *desc, scape_transport **transport,
                                    scape_error *error)
{
    REQUIRE(transport, error);
    scape_transport_desc full;
    scape_transport_desc_init(&full, sizeof full);
    if (desc && !overlay_desc(&full, sizeof full, desc))
        return FAIL(error, SCAPE_ERROR_ARGUMENT,
                    "fill the descriptor with scape_transport_desc_init");
    TRY(check_desc(&full, error));
    TRY(scape_adopt_allocator(&full.allocator, &full.allocator, error));
    scape_sync *sync;
    TRY(create_sync(&full, &sync, error));
    scape_transport *made = scape_allocate(&full.allocator, sizeof *made);
    if (!made) {
        scape_sync_destroy(sync);
        return FAIL(error, SCAPE_ERROR_MEMORY, "no memory for a transport");
    }
    made->desc = full;
    made->hearing.sync = sync;
    made->rate = (scape_ratio){1, 1};
    handover_begin(&made->hearing.slots);
    scape_drop_subject(made);
    *transport = made;
    return SCAPE_OK;
}

void scape_transport_destroy(scape_transport *transport)
{
    if (!transport) return;
    scape_sync_destroy(transport->hearing.sync);
    scape_allocator allocator = transport->desc.allocator;
    scape_release(&allocator, transport, sizeof *transport);
}

static scape_status open_frame(scape_transport *self, scape_time host_time, scape_error *error)
{
    scape_listen(self, host_time);
    if (!self->kind) return SCAPE_OK;
    /* A wrong first position, once put right, can take the audio time back. */
    if (self->hearing.heard < self->deck->now) scape_rejoin(self);
    self->deck->now = self->hearing.heard;
    if (self->kind->open_frame) self->kind->open_frame(self);
    scape_book_rate(self);
    return self->wants_start && scape_has_audio(self) ? scape_book_start(self, error) : SCAPE_OK;
}

static bool take_news(scape_transport *self, scape_event *event)
{
    const deck_run *run = last_run(self->deck);
    for (uint32_t kind = SCAPE_EVENT_STOPPED; kind <= SCAPE_EVENT_RATE_CHANGED; kind++) {
        if (!(self->news >> kind & 1)) continue;
        self->news &= ~(1U << kind);
        *event = (scape_event){.kind = kind, .time = run->played, .when = run->outer};
        if (kind == SCAPE_EVENT_STOPPED)
            event->when = self->hearing.heard;
        else
            event->values[0] = (float)run->rate.numerator / (float)run->rate.denominator;
        return true;
    }
    count_in *count = &self->count;
    if (run->paused || count->announced == count->clicks) return false;
    *event = (scape_event){.kind = SCAPE_EVENT_COUNT_IN,
                           .time = self->deck->runs[0].played,
                           .when = count->first + count->announced * count->spacing,
                           .detail = count->announced,
                           .amount = (int32_t)count->clicks};
    count->announced++;
    return true;
}

static scape_status continue_frame(scape_transport *self, scape_event *event, size_t size,
                                   scape_error *error)
{
    scape_event news;
    if (!take_news(self, &news))
        return self->kind ? self->kind->advance(self, event, size, error) : SCAPE_OK;
    copy_sized(event, size, &news, sizeof news);
    return SCAPE_HAPPENED;
}

scape_status scape_transport_frame(scape_transport *transport, scape_time host_time,
                                   scape_event *event, size_t size, scape_error *error)
{
    REQUIRE(transport, error);
    REQUIRE(event, error);
    REQUIRE_SIZE(size, sizeof *event, error);
    scape_status status =
        transport->is_in_frame ? SCAPE_OK : open_frame(transport, host_time, error);
    if (status == SCAPE_OK) status = continue_frame(transport, event, size, error);
    transport->is_in_frame = status >= SCAPE_ASKING;
    if (status != SCAPE_OK && !transport->is_in_frame) scape_transport_pause(transport, NULL);
    return status;
}

scape_world *scape_transport_world(const scape_transport *transport)
{
    return transport ? transport->world : NULL;
}

scape_clock *scape_transport_clock(const scape_transport *transport)
{
    return transport ? transport->clock : NULL;
}

static uint32_t state_of(const scape_transport *self)
{
    if (self->wants_start) return SCAPE_PLAYBACK_STARTING;
    if (is_stopped(self)) return self->has_ended ? SCAPE_PLAYBACK_ENDED : SCAPE_PLAYBACK_PAUSED;
    return scape_run_at(self->deck, self->hearing.seen)->paused ? SCAPE_PLAYBACK_STARTING
                                                                : SCAPE_PLAYBACK_PLAYING;
}

/* A world is up to a tick ahead of what is seen, so its poses are blended back to that. */
static void place_in_tick(const scape_transport *self, scape_playback *playback)
{
    scape_time ticked = self->kind->played(self), before = ticked - self->tick_length;
    scape_time due = is_stopped(self) ? ticked : scape_played_at(self->deck, self->hearing.seen);
    playback->time = CLAMP(due, MAX(before, 0), ticked);
    playback->blend = (float)(playback->time - before) / (float)self->tick_length;
}

static void place_in_count(const scape_transport *self, scape_playback *playback)
{
    const count_in *count = &self->count;
    scape_time counted = self->hearing.seen - count->first;
    if (self->wants_start || count->clicks == 0 || counted < 0) return;
    playback->count = (uint32_t)MIN(counted / count->spacing + 1, count->clicks);
    playback->count_phase = (float)(counted % count->spacing) / (float)count->spacing;
}

scape_status scape_transport_playback(const scape_transport *transport, scape_playback *playback,
                                      size_t size, scape_error *error)
{
    REQUIRE(transport, error);
    REQUIRE(playback, error);
    REQUIRE_SIZE(size, sizeof *playback, error);
    scape_playback whole = {.time = transport->hearing.seen,
                            .heard = transport->hearing.heard,
                            .jitter = transport->hearing.jitter,
                            .speed = scape_sync_speed(transport->hearing.sync),
                            .blend = 1,
                            .state = state_of(transport)};
    if (transport->world) place_in_tick(transport, &whole);
    if (whole.state == SCAPE_PLAYBACK_STARTING) place_in_count(transport, &whole);
    copy_sized(playback, size, &whole, sizeof whole);
    return SCAPE_OK;
}

scape_time scape_transport_audio_time(const scape_transport *transport, scape_time world_time)
{
    return transport ? scape_outer_time_of(transport->deck, held_exact(world_time)) : 0;
}

scape_time scape_transport_world_time(const scape_transport *transport, scape_time audio_time)
{
    return transport ? scape_played_at(transport->deck, audio_time) : 0;
}

uint32_t scape_transport_spans(const scape_transport *transport, scape_span *spans,
                               uint32_t capacity, size_t stride)
{
    if (!transport || !spans || !is_struct_size(stride, sizeof *spans)) return 0;
    uint32_t count = MIN(transport->deck->count, capacity);
    for (uint32_t index = 0; index < count; index++) {
        const deck_run *run = &transport->deck->runs[index];
        scape_span span = {run->outer, run->played, run->paused ? (scape_ratio){0, 1} : run->rate};
        copy_sized((char *)spans + index * stride, stride, &span, sizeof span);
    }
    return count;
}
