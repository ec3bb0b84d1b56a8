/* Audio sync beside two common recipes. What is compared is how much each wobbles, not its speed.
 */
#include <stdio.h>

#include "bench/bench.h"
#include "clock/traces.h"

static trace callbacks, output, scaled;

/* The worst with the host's clock true, 1% slow and 1% fast. */
static double worst_tracking_error_ms(void)
{
    double worst = 0;
    for (int percent = 99; percent <= 101; percent++) {
        scaled = callbacks;
        for (size_t i = 0; i < scaled.count; i++) scaled.host[i] *= percent / 100.0;
        follow_with_sync(&scaled, &output);
        worst = fmax(worst, tracking_error_ms(&output, &scaled));
    }
    return worst;
}

static contender jitter_of(const char *name, void (*follow)(const trace *, trace *))
{
    follow(&callbacks, &output);
    return (contender){.name = name, .ns = jitter_ms(&output) * 1e6};
}

static void compare(const char *name, long buffer)
{
    contender ours = jitter_of("ours", follow_with_sync);
    contender peers[] = {jitter_of("Extrapolate", follow_by_extrapolating),
                         jitter_of("Damp", follow_by_damping)};
    double tracking = worst_tracking_error_ms();
    for (int i = 0; i < 2; i++)
        bench_report("sync", buffer, &ours, &peers[i], "RMS jitter on %s; tracking error %.2f ms",
                     name, tracking);
}

BENCH_CASE(sync)
{
    for (size_t i = 0; i < sizeof devices / sizeof *devices; i++) {
        simulate(devices[i], i + 1, 20, &callbacks);
        compare(devices[i].name, devices[i].buffer);
    }
}

static void read_callbacks(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file) bench_fail("cannot open %s", path);
    for (char row[256], *rest; callbacks.count < TRACE_ROOM && fgets(row, sizeof row, file);) {
        double host = strtod(row, &rest);
        if (rest > row && *rest == ',')
            trace_add(&callbacks, host, strtod(rest + 1, NULL) / TRACE_RATE);
    }
    fclose(file);
    if (callbacks.count < 4) bench_fail("%s has too few rows of t_s,frames", path);
}

/* The same rows for a log of real callbacks; one too short for that is taken as a stall. */
BENCH_COMMAND(trace, "TRACE.csv", 1)
{
    read_callbacks(operands[0]);
    long buffer = lround((callbacks.audio[1] - callbacks.audio[0]) * TRACE_RATE);
    if (callbacks.host[callbacks.count - 1] - callbacks.host[0] > SETTLING_SECONDS + 2) {
        compare("the trace", buffer);
        return;
    }
    follow_with_sync(&callbacks, &output);
    contender ours = {.ns = recovery_error_ms(&output, &callbacks) * 1e6};
    bench_report("stall", buffer, &ours, NULL, "worst error from 0.5 s after callbacks resume");
}
