/* The sync handle. A report goes through two stages. The counter (counter.c) turns a raw count,
 * which may wrap, restart or be wrong, into a position that never goes back. The tracker
 * (tracker.c) fits a line through those positions. What is heard is a reading that eases toward
 * that line, less the audio offset. A polled position has no time of its own, so it is given the
 * middle of the span in which it can have moved. */
#include "soundscape/sync.h"

#include "base/error.h"
#include "base/memory.h"
#include "clock/counter.h"
#include "clock/exact.h"
#include "clock/tracker.h"

#define MOST_RATE 1000000000
/* An engine may go on giving the old position for this many seconds after a seek. */
#define SEEK_SETTLING 1.0
/* A host time this many seconds before the last shows that one to have been wrong. */
#define MOST_DISORDER 1.0

struct scape_sync {
    scape_sync_desc desc;
    scape_time origin; /* the position at which audio time is 0; only results are moved by it */
    counter counts;
    tracker track;
    int64_t frames; /* last reported */
    int64_t grain;  /* the most frames that divide every polled step */
    double polled_at, moved_at;
    double latency; /* the audio offset as of the last news, in seconds of audio */
    double heard, heard_at;
    struct {
        double position, host;
        bool may_report; /* until the new one has */
    } old_device;
    scape_time epoch; /* host times count from the first seen, to keep their precision */
    bool has_epoch;
    bool has_heard; /* anything, since a report came */
};

static double in_seconds(scape_time time)
{
    return (double)time / SCAPE_SECOND;
}

static scape_time in_microseconds(double seconds)
{
    double time = CLAMP(seconds * SCAPE_SECOND, (double)-EXACT_LIMIT, (double)EXACT_LIMIT);
    return (scape_time)(time < 0 ? time - 0.5 : time + 0.5);
}

static scape_time audio_time(const scape_sync *sync, double position)
{
    return in_microseconds(position) - sync->origin;
}

static double host_seconds(const scape_sync *sync, scape_time host_time)
{
    return in_seconds((scape_time)((uint64_t)host_time - (uint64_t)sync->epoch));
}

static scape_status check_offsets(const scape_offsets *offsets, scape_error *error)
{
    scape_time least = MIN(offsets->audio, MIN(offsets->input, offsets->display));
    scape_time most = MAX(offsets->audio, MAX(offsets->input, offsets->display));
    if (least >= -SCAPE_SECOND && most <= SCAPE_SECOND) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_ARGUMENT, "an offset must be within a second of zero");
}

static scape_status check_rate(uint32_t rate, scape_error *error)
{
    if (rate > 0 && rate <= MOST_RATE) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_ARGUMENT, "a rate must be 1 to %d frames a second", MOST_RATE);
}

void scape_sync_desc_init(scape_sync_desc *desc, size_t size)
{
    scape_sync_desc defaults = {.size = (uint32_t)size, .rate = 48000};
    if (desc) copy_sized(desc, size, &defaults, sizeof defaults);
}

static counter new_counter(const scape_sync_desc *desc, double origin, double settling)
{
    return (counter){.wrap = (double)desc->wrap_frames / desc->rate,
                     .settling = settling,
                     .trusted.origin = origin};
}

static void forget_reports(scape_sync *sync, double settling)
{
    *sync = (scape_sync){.desc = sync->desc,
                         .origin = sync->origin,
                         .counts = new_counter(&sync->desc, 0, settling),
                         .heard = -in_seconds(sync->desc.offsets.audio)};
    scape_tracker_begin(&sync->track, 0);
}

scape_status scape_sync_create(const scape_sync_desc *desc, scape_sync **sync, scape_error *error)
{
    REQUIRE(sync, error);
    scape_sync_desc full;
    scape_sync_desc_init(&full, sizeof full);
    if (desc && !overlay_desc(&full, sizeof full, desc))
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "fill the descriptor with scape_sync_desc_init");
    TRY(check_rate(full.rate, error));
    TRY(check_offsets(&full.offsets, error));
    if (full.wrap_frames < 0) return FAIL(error, SCAPE_ERROR_ARGUMENT, "wrap_frames is negative");
    TRY(scape_adopt_allocator(&full.allocator, &full.allocator, error));
    scape_sync *made = scape_allocate(&full.allocator, sizeof *made);
    if (!made) return FAIL(error, SCAPE_ERROR_MEMORY, "no memory for audio sync");
    made->desc = full;
    forget_reports(made, 0);
    *sync = made;
    return SCAPE_OK;
}

void scape_sync_destroy(scape_sync *sync)
{
    if (!sync) return;
    scape_allocator allocator = sync->desc.allocator;
    scape_release(&allocator, sync, sizeof *sync);
}

void scape_sync_reset(scape_sync *sync)
{
    if (sync) forget_reports(sync, SEEK_SETTLING);
}

scape_status scape_sync_set_origin(scape_sync *sync, int64_t frames, scape_error *error)
{
    REQUIRE(sync, error);
    if (frames < 0) return FAIL(error, SCAPE_ERROR_ARGUMENT, "a position cannot be negative");
    sync->origin = in_microseconds((double)frames / sync->desc.rate);
    return SCAPE_OK;
}

scape_status scape_sync_change_device(scape_sync *sync, scape_time origin, uint32_t rate,
                                      scape_error *error)
{
    REQUIRE(sync, error);
    TRY(check_rate(rate, error));
    sync->desc.wrap_frames = frames_at_rate(sync->desc.wrap_frames, sync->desc.rate, rate);
    sync->desc.rate = rate;
    if (sync->track.reports) {
        sync->old_device.position = sync->track.position;
        sync->old_device.host = sync->track.host;
        sync->old_device.may_report = true;
    }
    sync->grain = 0;
    double position = in_seconds(origin) + in_seconds(sync->origin);
    sync->counts = new_counter(&sync->desc, position, -1);
    scape_tracker_begin(&sync->track, position);
    return SCAPE_OK;
}

scape_status scape_sync_set_offsets(scape_sync *sync, const scape_offsets *offsets,
                                    scape_error *error)
{
    REQUIRE(sync, error);
    REQUIRE(offsets, error);
    TRY(check_offsets(offsets, error));
    sync->desc.offsets = *offsets;
    if (!sync->has_heard) sync->heard = -in_seconds(offsets->audio);
    return SCAPE_OK;
}

static scape_status accept_report(scape_sync *sync, scape_time host_time, int64_t frames,
                                  scape_error *error)
{
    REQUIRE(sync, error);
    if (frames < 0) return FAIL(error, SCAPE_ERROR_ARGUMENT, "a position cannot be negative");
    if (!sync->has_epoch) sync->epoch = host_time;
    sync->has_epoch = true;
    return SCAPE_OK;
}

static double seconds_of_frames(const scape_sync *sync, int64_t frames)
{
    return (double)frames / sync->desc.rate;
}

/* Whether a count goes on from the last device's, and is more than the new one can have played. */
static bool is_from_old_device(const scape_sync *sync, double host, int64_t frames)
{
    double step = seconds_of_frames(sync, frames - sync->frames);
    double reach = sync->old_device.position + (host - sync->old_device.host) + COUNTER_WOBBLE;
    return sync->old_device.may_report && MAX(step, -step) <= COUNTER_WOBBLE &&
           sync->track.position + seconds_of_frames(sync, frames) > reach;
}

static void take_report(scape_sync *sync, double host, int64_t frames)
{
    tracker *track = &sync->track;
    if (is_from_old_device(sync, host, frames)) return;
    sync->old_device.may_report = false;
    sync->frames = frames;
    double position;
    count_news news = scape_counter_take(&sync->counts, host, seconds_of_frames(sync, frames),
                                         track->speed, &position);
    if (news == COUNT_IS_NO_NEWS) return;
    if (news == COUNT_BEGAN_AGAIN) {
        scape_tracker_begin(track, position);
        sync->heard = -in_seconds(sync->desc.offsets.audio);
        sync->has_heard = false;
    } else if (host < track->host - MOST_DISORDER) {
        scape_tracker_begin(track, track->position);
    }
    scape_tracker_report(track, track->reports ? MAX(host, track->host) : host,
                         MAX(position, track->position));
    /* Taking up a new offset only now keeps it from moving the time while the audio is paused. */
    sync->latency = in_seconds(sync->desc.offsets.audio) * track->speed;
}

scape_status scape_sync_report(scape_sync *sync, scape_time host_time, int64_t frames,
                               scape_error *error)
{
    TRY(accept_report(sync, host_time, frames, error));
    take_report(sync, host_seconds(sync, host_time), frames);
    return SCAPE_OK;
}

scape_status scape_sync_poll(scape_sync *sync, scape_time host_time, int64_t frames,
                             scape_error *error)
{
    TRY(accept_report(sync, host_time, frames, error));
    double host = host_seconds(sync, host_time);
    /* The position moved at some moment since the last poll, and at most one of its steps ago. */
    double oldest = 0;
    if (sync->track.reports && frames > sync->frames) {
        int64_t step = frames - sync->frames;
        if (!sync->counts.has_suspect && seconds_of_frames(sync, step) <= COUNTER_WOBBLE)
            sync->grain = step / scape_reduce(sync->grain, step).denominator;
        bool stood_still = sync->polled_at > sync->moved_at;
        oldest = MAX(host - sync->polled_at, 0);
        int64_t longest = stood_still || !sync->grain ? step : sync->grain;
        oldest = MIN(oldest, seconds_of_frames(sync, longest) / sync->track.speed);
    }
    if (frames != sync->frames) sync->moved_at = host;
    sync->polled_at = host;
    take_report(sync, host - oldest / 2, frames);
    return SCAPE_OK;
}

scape_time scape_sync_advance(scape_sync *sync, scape_time host_time)
{
    if (!sync) return 0;
    double host = host_seconds(sync, host_time);
    if (host < sync->heard_at - MOST_DISORDER) sync->heard_at = host;
    if (sync->track.reports && (!sync->has_heard || host > sync->heard_at)) {
        double elapsed = sync->has_heard ? host - sync->heard_at : 0;
        double reading = sync->heard + sync->latency;
        double followed = scape_tracker_follow(&sync->track, reading, host, elapsed);
        sync->heard += followed - reading;
        sync->heard_at = host;
        sync->has_heard = true;
    }
    return audio_time(sync, sync->heard);
}

scape_time scape_sync_display_time(const scape_sync *sync)
{
    if (!sync) return 0;
    return audio_time(sync, sync->heard) +
           in_microseconds(in_seconds(sync->desc.offsets.display) * sync->track.speed);
}

scape_time scape_sync_press_time(const scape_sync *sync, scape_time host_time)
{
    if (!sync) return 0;
    if (!sync->has_heard) return audio_time(sync, sync->heard);
    double pressed = host_seconds(sync, host_time) - in_seconds(sync->desc.offsets.input);
    double heard = sync->heard + (pressed - sync->heard_at) * sync->track.speed;
    /* A negative offset may rightly reach past what has been reported. */
    double early = in_seconds(MAX(-sync->desc.offsets.input, 0)) * sync->track.speed;
    double ceiling = scape_tracker_ceiling(&sync->track) + early - sync->latency;
    return audio_time(sync, MIN(heard, MAX(ceiling, sync->heard)));
}

double scape_sync_speed(const scape_sync *sync)
{
    return sync ? sync->track.speed : 0;
}
