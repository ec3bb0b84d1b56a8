/* The sync handle: frame counters, polling and offsets around the tracker. */
#include "soundscape/sync.h"

#include "base/error.h"
#include "base/memory.h"
#include "clock/exact.h"
#include "clock/tracker.h"

#define MOST_RATE 1000000000
/* Polled positions can wobble back by this many seconds without having been reset. */
#define MOST_WOBBLE 0.25

struct scape_sync {
    scape_sync_desc desc;
    tracker track;
    double origin;  /* the audio time of frame 0, in seconds */
    int64_t frames; /* last reported */
    int64_t grain;  /* the most frames that divide every polled step */
    double polled_at, moved_at;
    double heard, heard_at;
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
    scape_sync_reset(made);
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
    if (!sync) return;
    *sync = (scape_sync){.desc = sync->desc, .heard = -in_seconds(sync->desc.offsets.audio)};
    scape_tracker_begin(&sync->track, 0);
}

scape_status scape_sync_change_device(scape_sync *sync, scape_time origin, uint32_t rate,
                                      scape_error *error)
{
    REQUIRE(sync, error);
    TRY(check_rate(rate, error));
    sync->desc.rate = rate;
    sync->origin = in_seconds(origin);
    sync->frames = sync->grain = 0;
    scape_tracker_begin(&sync->track, sync->origin);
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

/* Whether there has been time, since the last report, to play so many frames. */
static bool could_play(const scape_sync *sync, double host, int64_t frames)
{
    double played = (host - sync->track.host) * sync->track.speed;
    return (double)frames / sync->desc.rate <= played + MOST_WOBBLE;
}

/* Moves the origin on if the counter has wrapped or been reset. False if the report is no news. */
static bool follow_counter(scape_sync *sync, double host, int64_t frames)
{
    double rate = sync->desc.rate;
    int64_t fall = sync->frames - frames, wrap = sync->desc.wrap_frames;
    if (fall < 0) {
        bool is_back_over_the_wrap = frames < wrap && (double)(wrap + fall) / rate <= MOST_WOBBLE;
        return !is_back_over_the_wrap || could_play(sync, host, -fall);
    }
    bool is_wobble = (double)fall / rate <= MOST_WOBBLE;
    if (wrap && (fall > wrap / 2 || (!is_wobble && could_play(sync, host, wrap - fall))))
        sync->origin += (double)wrap / rate;
    else if (is_wobble)
        return false;
    else
        sync->origin = sync->track.position + sync->track.step - (double)frames / rate;
    return true;
}

static void take_report(scape_sync *sync, double host, int64_t frames)
{
    tracker *track = &sync->track;
    if (track->reports && !follow_counter(sync, host, frames)) return;
    sync->frames = frames;
    double position = sync->origin + (double)frames / sync->desc.rate;
    scape_tracker_report(track, track->reports ? MAX(host, track->host) : host,
                         MAX(position, track->position));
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
        sync->grain = step / scape_reduce(sync->grain, step).denominator;
        bool stood_still = sync->polled_at > sync->moved_at;
        oldest = MAX(host - sync->polled_at, 0);
        oldest = MIN(oldest, (double)(stood_still ? step : sync->grain) / sync->desc.rate);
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
    if (sync->track.reports && (!sync->has_heard || host > sync->heard_at)) {
        double latency = in_seconds(sync->desc.offsets.audio);
        double elapsed = sync->has_heard ? host - sync->heard_at : 0;
        double reading = sync->heard + latency;
        double followed = scape_tracker_follow(&sync->track, reading, host, elapsed);
        sync->heard += followed - reading;
        sync->heard_at = host;
        sync->has_heard = true;
    }
    return in_microseconds(sync->heard);
}

scape_time scape_sync_display_time(const scape_sync *sync)
{
    return sync ? in_microseconds(sync->heard) + sync->desc.offsets.display : 0;
}

scape_time scape_sync_press_time(const scape_sync *sync, scape_time host_time)
{
    if (!sync) return 0;
    if (!sync->has_heard) return in_microseconds(sync->heard);
    double pressed = host_seconds(sync, host_time) - in_seconds(sync->desc.offsets.input);
    double heard = sync->heard + (pressed - sync->heard_at) * sync->track.speed;
    /* A negative offset may rightly reach past what has been reported. */
    scape_time allowed = MAX(-sync->desc.offsets.input, 0) - sync->desc.offsets.audio;
    double ceiling = scape_tracker_ceiling(&sync->track) + in_seconds(allowed);
    return in_microseconds(MIN(heard, MAX(ceiling, sync->heard)));
}

double scape_sync_speed(const scape_sync *sync)
{
    return sync ? sync->track.speed : 0;
}
