/* How time and memory grow when an input is made ten times as large. */
#ifndef TESTS_BENCH_GROWTH_H
#define TESTS_BENCH_GROWTH_H

#include "bench/bench.h"

/* Runs a trial at a size and at ten times that, and prints a row for each thing that it measures:
 * the least time of some repetitions at the larger size, and the growth. */
void growth_of(void (*trial)(uint32_t size), uint32_t size, const char *unit, int repetitions);

/* Times the statement that follows, and notes the most that it holds of `metered` memory. */
#define MEASURE(name) for (bool running = growth_start(); running; running = growth_stop(name))

extern const scape_allocator metered;

bool growth_start(void);
bool growth_stop(const char *name);

/* For what the trial measures by itself. */
void growth_note(const char *name, double ns, size_t bytes);

#endif
