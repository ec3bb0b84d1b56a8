/* Working out content's numbers and conditions while playing. */
#ifndef SCAPE_COMBAT_FORMULAS_H
#define SCAPE_COMBAT_FORMULAS_H

#include "pack/formula/formula.h"
#include "state/world.h"

/* Far above the subnormals, so that flush-to-zero changes nothing. */
#define LEAST_NUMBER 1e-15

/* Within the range that doubles handle alike everywhere, which only a product, a quotient or a host
 * can leave. */
static inline double plain_number(double value)
{
    /* One test of the exponent passes nearly all: sizes from 2^-49 up to 2^49. */
    enum { LEAST_EXPONENT = 1023 - 49, EXPONENTS = 2 * 49 };
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    if ((bits << 1 >> 53) - LEAST_EXPONENT < EXPONENTS) return value;
    double size = MAX(value, -value);
    return size < LEAST_NUMBER ? 0 : CLAMP(value, -SCAPE_MAX_NUMBER, SCAPE_MAX_NUMBER);
}

/* In the unit that it is written in, and within its field's range. It changes nothing but the
 * counters of `every` and `once`. Its draws follow from the seed, the cause and the target alone.
 */
double scape_evaluate(const scape_world *world, const scape_formula *formula, const context *about);

/* The value of one name. */
double scape_read(const scape_world *world, const formula_step *step, const context *about);

/* For the trace: each name of a formula, with its value. */
void scape_trace_terms(scape_world *world, const scape_formula *formula, const context *about);

/* Has the trace event that was just emitted name the condition, and follows it with its terms. */
void scape_trace_failure(scape_world *world, scape_event *trace, const condition *failed,
                         const context *about);

static inline double number_of(const scape_world *world, const quantity *number,
                               const context *about)
{
    if (!number->formula) return number->value;
    return scape_evaluate(world, number->formula, about) * number->formula->unit;
}

static inline float real_of(const scape_world *world, const quantity *number, const context *about)
{
    return (float)number_of(world, number, about);
}

/* A count, beats or microseconds, none of which is negative. */
static inline int64_t span_of(const scape_world *world, const quantity *number,
                              const context *about)
{
    return (int64_t)(number_of(world, number, about) + 0.5);
}

static inline int32_t whole_of(const scape_world *world, const quantity *number,
                               const context *about)
{
    return (int32_t)span_of(world, number, about);
}

static inline int32_t draw_from_range(const scape_world *world, const live_range *range,
                                      const context *about, random_stream *dice)
{
    int32_t least = whole_of(world, &range->least, about);
    int32_t most = range->is_exact ? least : whole_of(world, &range->most, about);
    return random_int(dice, least, MAX(least, most));
}

/* The first condition that stops the guard, or NULL if it passes. */
static inline const condition *failed_condition(const scape_world *world, const guard *checks,
                                                const context *about)
{
    FOR_EACH (condition, test, checks->none)
        if (scape_evaluate(world, test->test, about) != 0) return test;
    FOR_EACH (condition, test, checks->all)
        if (scape_evaluate(world, test->test, about) == 0) return test;
    return NULL;
}

/* For what the room, the run or a shop works out, where nobody acts. */
static inline context context_of_nobody(uint64_t key)
{
    return (context){.cause.key = key};
}

#endif
