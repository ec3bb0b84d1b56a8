/* The growth of the commands that play the game, in the CPU time of one thread. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "bench/growth.h"

static double children_ns(void)
{
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e9 +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) * 1e3;
}

static void time_command(const char *name, const char *arguments, uint32_t number)
{
    char line[256];
    snprintf(line, sizeof line, BUILD_DIR "/soundscape %s --jobs 1 %s %u >/dev/null", name,
             arguments, number);
    double start = children_ns();
    /* NOLINTNEXTLINE(cert-env33-c): the commands are constants and a number. */
    if (system(line) != 0) bench_fail("%s failed", line);
    growth_note(name, children_ns() - start, 0);
}

static void balance(uint32_t runs)
{
    time_command("balance", "--timing-sd 60 --runs", runs);
}

static void fairness(uint32_t takes)
{
    time_command("fairness", "thrower --takes", takes);
}

BENCH_CASE(commands)
{
    growth_of(balance, 4, "runs", 1);
    growth_of(fairness, 1, "takes of the thrower's moves", 2);
}
