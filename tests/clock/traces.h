/* Simulated audio devices, and how well a clock follows one. Shared with the benchmark. */
#ifndef TESTS_CLOCK_TRACES_H
#define TESTS_CLOCK_TRACES_H

#include <math.h>
#include <stdlib.h>

#include "base/random.h"
#include "soundscape/sync.h"

enum { TRACE_RATE = 48000, TRACE_ROOM = 40000, ASKS_PER_SECOND = 60, SETTLING_SECONDS = 5 };

/* Seconds of host time and of audio, in rising order. */
typedef struct trace {
    size_t count;
    double host[TRACE_ROOM], audio[TRACE_ROOM];
} trace;

typedef struct device {
    const char *name;
    int buffer;      /* frames */
    double speed;    /* of its clock against the host's */
    double grain;    /* callbacks wait for a timer of this period */
    double lateness; /* one in twenty is up to this late */
    double slips;    /* each second on average, losing up to 3 ms for good */
} device;

static const device devices[] = {
    {"card_256", 256, 1.0002, 0.0014, 0.002, 0.1}, {"card_512", 512, 1.0002, 0.0001, 0.0035, 0},
    {"card_4096", 4096, 0.9999, 0.0228, 0.003, 0}, {"bursty_512", 512, 0.9999, 0.0427, 0.003, 0},
    {"software_512", 512, 1.054, 0.00001, 0, 0.5},
};

static inline void trace_add(trace *to, double host, double audio)
{
    if (to->count == TRACE_ROOM) abort();
    to->host[to->count] = host;
    to->audio[to->count++] = audio;
}

static inline double chance_of(random_stream *stream)
{
    return random_int(stream, 0, 999999) / 1e6;
}

static inline void simulate(device model, random_stream seed, double seconds, trace *callbacks)
{
    double period = (double)model.buffer / TRACE_RATE, lost = 0, host = 0;
    callbacks->count = 0;
    for (int i = 0; i * period < seconds; i++) {
        if (chance_of(&seed) < model.slips * period) lost += 0.003 * chance_of(&seed);
        double due = ceil((i * period / model.speed + lost) / model.grain) * model.grain;
        if (chance_of(&seed) < 0.05) due += model.lateness * chance_of(&seed);
        host = fmax(host, due);
        trace_add(callbacks, host, i * period);
    }
}

/* Each follower is asked 60 times a second, having seen `seen` callbacks. */
#define FOR_EACH_ASK(callbacks, now, seen)                                                         \
    for (size_t ask = 0, seen = 0; next_ask(callbacks, ask, &(now), &seen); ask++)

static inline bool next_ask(const trace *callbacks, size_t ask, double *now, size_t *seen)
{
    *now = callbacks->host[0] + (double)ask / ASKS_PER_SECOND;
    while (*seen < callbacks->count && callbacks->host[*seen] <= *now) ++*seen;
    return *now <= callbacks->host[callbacks->count - 1];
}

static inline void follow_with_sync(const trace *callbacks, trace *output)
{
    scape_sync *sync;
    if (scape_sync_create(NULL, &sync, NULL) != SCAPE_OK) abort();
    size_t fed = 0;
    double now;
    output->count = 0;
    FOR_EACH_ASK(callbacks, now, seen)
    {
        for (; fed < seen; fed++)
            scape_sync_report(sync, llround(callbacks->host[fed] * 1e6),
                              llround(callbacks->audio[fed] * TRACE_RATE), NULL);
        trace_add(output, now, (double)scape_sync_advance(sync, llround(now * 1e6)) / 1e6);
    }
    scape_sync_destroy(sync);
}

/* The last reported position plus the time since, as Godot's manual advises. */
static inline void follow_by_extrapolating(const trace *callbacks, trace *output)
{
    double now, reading = 0;
    output->count = 0;
    FOR_EACH_ASK(callbacks, now, seen)
    {
        reading = fmax(reading, callbacks->audio[seen - 1] + now - callbacks->host[seen - 1]);
        trace_add(output, now, reading);
    }
}

/* osu!'s way: run on, halve the gap to the reported position every 80 ms, and snap past 33 ms. */
static inline void follow_by_damping(const trace *callbacks, trace *output)
{
    double now, reading = 0, before = 0, frame = 1.0 / ASKS_PER_SECOND;
    bool is_raw = true;
    output->count = 0;
    FOR_EACH_ASK(callbacks, now, seen)
    {
        double reported = callbacks->audio[seen - 1];
        double gap = (reading + frame - reported) * pow(0.5, frame / 0.08);
        bool snaps = is_raw || fabs(gap) > 1.0 / 30;
        is_raw = is_raw ? reported == before : snaps;
        reading = fmax(reading, snaps ? reported : reported + gap);
        before = reported;
        trace_add(output, now, reading);
    }
}

typedef struct line {
    double host, audio, slope;
} line;

/* Least squares over the points with host times from `from` to `until`. */
static inline line fit_line(const trace *points, double from, double until)
{
    double count = 0, x = 0, y = 0, xx = 0, xy = 0;
    for (size_t i = 0; i < points->count && points->host[i] < until; i++) {
        double host = points->host[i] - from;
        if (host < 0) continue;
        count++;
        x += host;
        y += points->audio[i];
        xx += host * host;
        xy += host * points->audio[i];
    }
    return (line){from + x / count, y / count, (count * xy - x * y) / (count * xx - x * x)};
}

static inline double miss_ms(line from, const trace *points, size_t i)
{
    return (points->audio[i] - from.audio - (points->host[i] - from.host) * from.slope) * 1000;
}

/* The RMS distance of the output from a line fitted to each 2 s block of it. */
static inline double jitter_ms(const trace *output)
{
    size_t first = (size_t)SETTLING_SECONDS * ASKS_PER_SECOND, block = (size_t)2 * ASKS_PER_SECOND,
           count = 0;
    double sum = 0;
    for (; first + 2 < output->count; first += block) {
        double from = output->host[first] - 0.001;
        line fitted = fit_line(output, from, from + 2);
        for (size_t i = first; i < first + block && i < output->count; i++, count++)
            sum += pow(miss_ms(fitted, output, i), 2);
    }
    return sqrt(sum / (double)count);
}

/* The RMS distance of the output from a line fitted to the callbacks within 1 s either side. */
static inline double tracking_error_ms(const trace *output, const trace *callbacks)
{
    size_t first = (size_t)SETTLING_SECONDS * ASKS_PER_SECOND;
    double sum = 0;
    for (size_t i = first; i < output->count; i++)
        sum += pow(
            miss_ms(fit_line(callbacks, output->host[i] - 1, output->host[i] + 1), output, i), 2);
    return sqrt(sum / (double)(output->count - first));
}

/* The worst distance from the line through the callbacks after their longest gap, from half a
 * second after it. */
static inline double recovery_error_ms(const trace *output, const trace *callbacks)
{
    const double *host = callbacks->host;
    size_t resumed = 1;
    for (size_t i = 2; i < callbacks->count; i++)
        if (host[i] - host[i - 1] > host[resumed] - host[resumed - 1]) resumed = i;
    line after = fit_line(callbacks, host[resumed], INFINITY);
    double worst = 0;
    for (size_t i = 0; i < output->count; i++)
        if (output->host[i] >= host[resumed] + 0.5)
            worst = fmax(worst, fabs(miss_ms(after, output, i)));
    return worst;
}

#endif
