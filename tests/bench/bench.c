#include "bench/bench.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MAX_CASES 64

static const bench_case *cases[MAX_CASES];
static size_t case_count;

scape_error bench_error;

void bench_register(const bench_case *added)
{
    if (case_count == MAX_CASES) bench_fail("more than %d cases", MAX_CASES);
    size_t place = case_count++;
    for (; place && strcmp(cases[place - 1]->name, added->name) > 0; place--)
        cases[place] = cases[place - 1];
    cases[place] = added;
}

void bench_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(1);
}

void *bench_allocate(size_t count, size_t item_size)
{
    void *memory = calloc(count ? count : 1, item_size);
    if (!memory) bench_fail("out of memory");
    return memory;
}

double bench_now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static int ascending(const void *a, const void *b)
{
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

double bench_median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, ascending);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

void bench_race_in_slices(contender *contenders, size_t count, int repetitions, int slices,
                          double units)
{
    size_t runs = (size_t)repetitions;
    double *times = bench_allocate(count * runs, sizeof *times);
    for (size_t run = 0; run < runs; run++) {
        for (int slice = 0; slice < slices; slice++) {
            for (size_t i = 0; i < count; i++) {
                if (!slice && contenders[i].prepare) contenders[i].prepare(contenders[i].state);
                double start = bench_now_ns();
                contenders[i].run(contenders[i].state);
                times[i * runs + run] += bench_now_ns() - start;
            }
        }
    }
    for (size_t i = 0; i < count; i++)
        contenders[i].ns = bench_median(times + i * runs, runs) / units;
    free(times);
}

void bench_race(contender *contenders, size_t count, int repetitions, double units)
{
    bench_race_in_slices(contenders, count, repetitions, 1, units);
}

void bench_report(const char *name, long size, const contender *ours, const contender *peer,
                  const char *note, ...)
{
    printf("%s\t%ld\t%.1f\t", name, size, ours->ns);
    if (peer)
        printf("%s\t%.1f\t%.2f\t", peer->name, peer->ns, peer->ns / ours->ns);
    else
        printf("-\t-\t-\t");
    va_list arguments;
    va_start(arguments, note);
    vprintf(note, arguments);
    va_end(arguments);
    putchar('\n');
    fflush(stdout);
}

static int usage(FILE *to, int status)
{
    fputs("Usage: bench [CASE]\nWith no case, runs all that take no operands. Cases:\n", to);
    for (size_t i = 0; i < case_count; i++)
        fprintf(to, "  %s %s\n", cases[i]->name, cases[i]->usage ? cases[i]->usage : "");
    return status;
}

int main(int count, char **arguments)
{
    if (count == 2 && strcmp(arguments[1], "--help") == 0) return usage(stdout, 0);
    bool ran = false;
    for (size_t i = 0; i < case_count; i++) {
        bool named =
            count == 2 + cases[i]->operand_count && strcmp(arguments[1], cases[i]->name) == 0;
        if (count == 1 ? cases[i]->usage != NULL : !named) continue;
        if (!ran && !cases[i]->usage) puts("case\tsize\tours_ns\tpeer\tpeer_ns\tratio\tnote");
        cases[i]->run(named ? arguments + 2 : NULL);
        ran = true;
    }
    return ran ? 0 : usage(stderr, 2);
}
