/* From the host's reports of its audio to the audio time that is being heard. */
#include "host/transport.h"

/* A longer step between two reports is a stall or a jump, and no buffer. */
#define LONGEST_BUFFER (SCAPE_SECOND / 4)
/* One position cannot be relied on, and says nothing of whether the audio runs. */
enum { MOVES_NEEDED = 2 };

scape_status scape_check_audio(uint32_t audio, scape_error *error)
{
    return scape_check_range("audio", audio, SCAPE_AUDIO_DEVICE, SCAPE_AUDIO_NONE, error);
}

/* Leaves room to book ahead of any time. */
static scape_time held(scape_time time)
{
    return CLAMP(time, -EXACT_LIMIT / 4, EXACT_LIMIT / 4);
}

static bool is_silent(const scape_transport *self)
{
    return self->desc.audio == SCAPE_AUDIO_NONE;
}

static void note_position(hearing_state *hearing, int64_t frames)
{
    if (hearing->moves == 0 || (frames != hearing->last_frames && hearing->moves < MOVES_NEEDED))
        hearing->moves++;
    hearing->last_frames = frames;
}

void scape_transport_report(scape_transport *transport, scape_time host_time, int64_t frames)
{
    if (!transport || frames < 0) return;
    hearing_state *hearing = &transport->hearing;
    hearing->reports[hearing->slots.writing] =
        (audio_report){host_time, frames, frames - hearing->last_reported};
    hearing->last_reported = frames;
    handover_give(&hearing->slots);
}

static void take_report(scape_transport *self)
{
    hearing_state *hearing = &self->hearing;
    if (!handover_take(&hearing->slots) || is_silent(self)) return;
    const audio_report *report = &hearing->reports[hearing->slots.reading];
    const scape_offsets *offsets = &self->desc.offsets;
    scape_time smoothed =
        scape_sync_press_time(hearing->sync, held(report->host_time) + offsets->input);
    hearing->jitter =
        smoothed + offsets->audio - scape_frames_to_time(report->frames, self->desc.rate);
    scape_sync_report(hearing->sync, report->host_time, report->frames, NULL);
    note_position(hearing, report->frames);
    scape_time buffer = scape_frames_to_time(report->buffer, self->desc.rate);
    if (buffer > 0 && buffer <= LONGEST_BUFFER) hearing->buffer = buffer;
}

scape_status scape_transport_poll(scape_transport *transport, scape_time host_time, int64_t frames,
                                  scape_error *error)
{
    REQUIRE(transport, error);
    if (is_silent(transport))
        return FAIL(error, SCAPE_ERROR_STATE, "with SCAPE_AUDIO_NONE there is nothing to poll");
    TRY(scape_sync_poll(transport->hearing.sync, host_time, frames, error));
    note_position(&transport->hearing, frames);
    return SCAPE_OK;
}

void scape_listen(scape_transport *self, scape_time host_time)
{
    hearing_state *hearing = &self->hearing;
    take_report(self);
    hearing->host_time = held(host_time);
    if (is_silent(self)) {
        hearing->heard = hearing->host_time;
        hearing->seen = hearing->heard + self->desc.offsets.display;
    } else {
        hearing->heard = held(scape_sync_advance(hearing->sync, host_time));
        hearing->seen = held(scape_sync_display_time(hearing->sync));
    }
}

scape_time scape_transport_stamp(scape_transport *transport, scape_time host_time)
{
    if (!transport) return 0;
    if (is_silent(transport)) return held(host_time) - transport->desc.offsets.input;
    /* After a long frame, the last report that was taken does not reach as far as the press. */
    take_report(transport);
    return scape_sync_press_time(transport->hearing.sync, host_time);
}

void scape_forget_audio(scape_transport *self)
{
    handover_take(&self->hearing.slots);
    scape_sync_reset(self->hearing.sync);
    self->hearing.moves = 0;
}

bool scape_has_audio(const scape_transport *self)
{
    return is_silent(self) || self->hearing.moves == MOVES_NEEDED;
}

scape_time scape_soonest_audio(const scape_transport *self)
{
    const hearing_state *hearing = &self->hearing;
    scape_time ahead =
        is_silent(self) ? 0 : self->desc.offsets.audio + hearing->buffer + self->desc.lead;
    return MAX(hearing->heard + MAX(ahead, 0), hearing->seen);
}

scape_status scape_transport_set_offsets(scape_transport *transport, const scape_offsets *offsets,
                                         scape_error *error)
{
    REQUIRE(transport, error);
    TRY(scape_sync_set_offsets(transport->hearing.sync, offsets, error));
    transport->desc.offsets = *offsets;
    return SCAPE_OK;
}

scape_status scape_transport_change_audio(scape_transport *transport, uint32_t audio, uint32_t rate,
                                          scape_error *error)
{
    REQUIRE(transport, error);
    TRY(scape_check_audio(audio, error));
    TRY(scape_sync_change_device(transport->hearing.sync, 0, rate, error));
    transport->desc.audio = audio;
    transport->desc.wrap_frames =
        frames_at_rate(transport->desc.wrap_frames, transport->desc.rate, rate);
    transport->desc.rate = rate;
    scape_forget_audio(transport);
    if (transport->kind) scape_rejoin(transport);
    return SCAPE_OK;
}
