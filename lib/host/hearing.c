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

static void note_position(hearing *ear, int64_t frames)
{
    if (ear->moves == 0 || (frames != ear->last_frames && ear->moves < MOVES_NEEDED)) ear->moves++;
    ear->last_frames = frames;
}

void scape_transport_report(scape_transport *transport, scape_time host_time, int64_t frames)
{
    if (!transport || frames < 0) return;
    hearing *ear = &transport->ear;
    ear->reports[ear->slots.writing] =
        (audio_report){host_time, frames, frames - ear->last_reported};
    ear->last_reported = frames;
    handover_give(&ear->slots);
}

static void take_report(scape_transport *self)
{
    hearing *ear = &self->ear;
    if (!handover_take(&ear->slots) || is_silent(self)) return;
    const audio_report *report = &ear->reports[ear->slots.reading];
    const scape_offsets *offsets = &self->desc.offsets;
    scape_time smoothed =
        scape_sync_press_time(ear->sync, held(report->host_time) + offsets->input);
    ear->jitter = smoothed + offsets->audio - scape_frames_to_time(report->frames, self->desc.rate);
    scape_sync_report(ear->sync, report->host_time, report->frames, NULL);
    note_position(ear, report->frames);
    scape_time buffer = scape_frames_to_time(report->buffer, self->desc.rate);
    if (buffer > 0 && buffer <= LONGEST_BUFFER) ear->buffer = buffer;
}

scape_status scape_transport_poll(scape_transport *transport, scape_time host_time, int64_t frames,
                                  scape_error *error)
{
    REQUIRE(transport, error);
    if (is_silent(transport))
        return FAIL(error, SCAPE_ERROR_STATE, "with SCAPE_AUDIO_NONE there is nothing to poll");
    TRY(scape_sync_poll(transport->ear.sync, host_time, frames, error));
    note_position(&transport->ear, frames);
    return SCAPE_OK;
}

void scape_listen(scape_transport *self, scape_time host_time)
{
    hearing *ear = &self->ear;
    take_report(self);
    ear->host_time = held(host_time);
    if (is_silent(self)) {
        ear->heard = ear->host_time;
        ear->seen = ear->heard + self->desc.offsets.display;
    } else {
        ear->heard = held(scape_sync_advance(ear->sync, host_time));
        ear->seen = held(scape_sync_display_time(ear->sync));
    }
}

scape_time scape_transport_stamp(scape_transport *transport, scape_time host_time)
{
    if (!transport) return 0;
    if (is_silent(transport)) return held(host_time) - transport->desc.offsets.input;
    /* After a long frame, the last report that was taken does not reach as far as the press. */
    take_report(transport);
    return scape_sync_press_time(transport->ear.sync, host_time);
}

void scape_forget_audio(scape_transport *self)
{
    handover_take(&self->ear.slots);
    scape_sync_reset(self->ear.sync);
    self->ear.moves = 0;
}

bool scape_has_audio(const scape_transport *self)
{
    return is_silent(self) || self->ear.moves == MOVES_NEEDED;
}

scape_time scape_soonest_audio(const scape_transport *self)
{
    const hearing *ear = &self->ear;
    scape_time ahead =
        is_silent(self) ? 0 : self->desc.offsets.audio + ear->buffer + self->desc.lead;
    return MAX(ear->heard + MAX(ahead, 0), ear->seen);
}

scape_status scape_transport_set_offsets(scape_transport *transport, const scape_offsets *offsets,
                                         scape_error *error)
{
    REQUIRE(transport, error);
    TRY(scape_sync_set_offsets(transport->ear.sync, offsets, error));
    transport->desc.offsets = *offsets;
    return SCAPE_OK;
}

scape_status scape_transport_change_audio(scape_transport *transport, uint32_t audio, uint32_t rate,
                                          scape_error *error)
{
    REQUIRE(transport, error);
    TRY(scape_check_audio(audio, error));
    TRY(scape_sync_change_device(transport->ear.sync, 0, rate, error));
    transport->desc.audio = audio;
    transport->desc.wrap_frames =
        frames_at_rate(transport->desc.wrap_frames, transport->desc.rate, rate);
    transport->desc.rate = rate;
    scape_forget_audio(transport);
    if (transport->kind) scape_rejoin(transport);
    return SCAPE_OK;
}
