/* `soundscape balance` on two threads, against two processes that share nothing. Unlike the other
 * cases it takes wall time, so it needs two idle cores. */
#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "bench/bench.h"

enum { RUNS = 24, REPETITIONS = 5 };

/* Half of the runs for each timing error listed, so every contender plays the very same games. */
#define BALANCE BUILD_DIR "/soundscape balance --runs 12 >/dev/null --timing-sd 60"

static double wall_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static void keep_best(contender *timed, const char *command)
{
    double start = wall_ns();
    /* NOLINTNEXTLINE(cert-env33-c): the commands are constants. */
    if (system(command) != 0) bench_fail("%s failed", command);
    timed->ns = fmin(timed->ns, (wall_ns() - start) / RUNS);
}

BENCH_CASE(balance)
{
    contender alone = {.ns = INFINITY};
    contender threads = {.ns = INFINITY};
    contender processes = {"two processes", .ns = INFINITY};
    for (int i = 0; i < REPETITIONS; i++) {
        keep_best(&alone, BALANCE ",60 --jobs 1");
        keep_best(&threads, BALANCE ",60 --jobs 2");
        keep_best(&processes, BALANCE " --jobs 1 & " BALANCE " --jobs 1 && wait $!");
    }
    bench_report("balance", RUNS, &threads, &processes,
                 "a run, best of five; --jobs 2 speeds it up %.2f times, two processes %.2f",
                 alone.ns / threads.ns, alone.ns / processes.ns);
}
