/* The benchmark's harness. A case registers itself, races the library against its peers in one
 * process, and reports a row for each size. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include <stdbool.h>
#include <stddef.h>

#include "soundscape/core.h"

typedef struct bench_case {
    const char *name;
    /* What must follow the name, or NULL. A case with operands runs only when it is named, and
     * prints its own format. */
    const char *usage;
    int operand_count;
    void (*run)(char **operands);
} bench_case;

void bench_register(const bench_case *added);

#define BENCH_COMMAND(name, usage, operand_count)                                                  \
    static void bench_##name(char **operands);                                                     \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        static const bench_case added = {#name, usage, operand_count, bench_##name};               \
        bench_register(&added);                                                                    \
    }                                                                                              \
    static void bench_##name(__attribute__((unused)) char **operands)

#define BENCH_CASE(name) BENCH_COMMAND(name, NULL, 0)

typedef struct contender {
    const char *name;
    void *state;
    void (*prepare)(void *state); /* before each run, untimed; may be NULL */
    void (*run)(void *state);
    double ns; /* set by bench_race: the median time of one unit of work */
} contender;

/* Runs the contenders in turn, `repetitions` times over. One run does `units` of work. */
void bench_race(contender *contenders, size_t count, int repetitions, double units);

/* For long work: a repetition prepares each contender once, then runs them in turn `slices` times,
 * so that they all meet the same noise. Those runs together do `units` of work. */
void bench_race_in_slices(contender *contenders, size_t count, int repetitions, int slices,
                          double units);

/* Prints a row. `peer` is NULL for a case that has none; `note` is a printf format. */
__attribute__((format(printf, 5, 6))) void bench_report(const char *name, long size,
                                                        const contender *ours,
                                                        const contender *peer, const char *note,
                                                        ...);

/* This thread's CPU time. */
double bench_now_ns(void);

/* Sorts the values. */
double bench_median(double *values, size_t count);

/* Zeroed memory, for free(). */
void *bench_allocate(size_t count, size_t item_size);

/* Prints the message and exits with 1. */
__attribute__((format(printf, 1, 2), noreturn)) void bench_fail(const char *format, ...);

/* Takes a call whose last argument is `&bench_error`. */
extern scape_error bench_error;
#define MUST(call)                                                                                 \
    do {                                                                                           \
        if ((call) != SCAPE_OK) bench_fail("%s: %s", #call, bench_error.message);                  \
    } while (0)

#endif
