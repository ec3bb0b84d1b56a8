/* Running a compiled formula. Only + - * / and sqrt are used, so every platform agrees. */
#include "combat/formulas.h"

#include "combat/effects.h"
#include "combat/readings.h"
#include "state/events.h"

static double round_down(double value)
{
    value = CLAMP(value, -SCAPE_MAX_NUMBER, SCAPE_MAX_NUMBER) + FORMULA_TOLERANCE;
    double whole = (double)(int64_t)value;
    return whole > value ? whole - 1 : whole;
}

/* A cast would compile to a branch that data makes hard to predict. */
static double truth(bool holds)
{
    static const double values[] = {0, 1};
    return values[holds];
}

static double quotient(double above, double below)
{
    return below == 0 ? 0 : plain_number(above / below);
}

static double remainder_of(double value, double period)
{
    if (period == 0) return 0;
    double left = value - period * round_down(quotient(value, period));
    return period > 0 ? CLAMP(left, 0, period) : CLAMP(left, period, 0);
}

/* From 0 up to 1. */
static double draw(const scape_world *world, const formula_step *step, const context *about)
{
    uint64_t bits = derive(derive(world->settings.seed, about->cause.key), step->index);
    return (double)(derive(bits, about->target ? about->target->key : 0) >> 11) * 0x1p-53;
}

static double count_up(const scape_world *world, const formula_step *step, const context *about,
                       double period)
{
    /* Beside modifiers there is nothing to count, which `check` objects to. */
    if (about->sees_plain_stats) return 1;
    const held_effect *held = find_effect(world, about->self, about->cause.effect);
    if (!held) return 0;
    double *count = &counters_of(world, about->self, held)[step->index];
    bool holds = step->op == OP_ONCE ? *count == 0 : *count + 1 >= period - FORMULA_TOLERANCE;
    *count = step->op == OP_ONCE ? 1 : holds ? 0 : *count + 1;
    return holds;
}

/* A step is run by a routine that ends by calling the next step's, which compilers turn into a
 * jump. No jump leads backwards, so without that the calls still nest no deeper than a formula is
 * long. The stack is `top`, and the values before `below`. */
#define ROUTINE(name)                                                                              \
    static double name(MAYBE_UNUSED const scape_world *world,                                      \
                       MAYBE_UNUSED const formula_step *step, MAYBE_UNUSED const context *about,   \
                       MAYBE_UNUSED double *below, double top)

typedef double routine(const scape_world *, const formula_step *, const context *, double *,
                       double);
static routine *routine_at(uint32_t index);

#define GO_ON(skipped, below, top)                                                                 \
    (step += 1 + (skipped), routine_at(step->routine)(world, step, about, below, top))

// clang-format off
/* What each makes of `top`. */
#define UNARY_OPERATIONS(ROW) \
    ROW(OP_NOT, truth(top == 0)) \
    ROW(OP_NEGATE, 0 - top) \
    ROW(OP_ABS, MAX(top, -top)) \
    ROW(OP_FLOOR, round_down(top)) \
    ROW(OP_CEIL, 0 - round_down(-top)) \
    ROW(OP_ROUND, round_down(top + 0.5)) \
    ROW(OP_SQRT, top > LEAST_NUMBER ? sqrtf((float)top) : 0) \
    ROW(OP_SIN, scape_direction(snap_tiny((float)remainder_of(top, 360))).y) \
    ROW(OP_COS, scape_direction(snap_tiny((float)remainder_of(top, 360))).x) \
    ROW(OP_CHANCE, truth(draw(world, step, about) < top)) \
    ROW(OP_EVERY, count_up(world, step, about, top)) \
    ROW(OP_ONCE, count_up(world, step, about, top))

/* What each makes of `left` and `right`. To push is to keep the one and give the other. */
#define BINARY_OPERATIONS(ROW) \
    ROW(OP_READ, (*below++ = left, right)) \
    ROW(OP_ADD, left + right) \
    ROW(OP_SUBTRACT, left - right) \
    ROW(OP_MULTIPLY, plain_number(left * right)) \
    ROW(OP_DIVIDE, quotient(left, right)) \
    ROW(OP_MOD, remainder_of(left, right)) \
    ROW(OP_MIN, MIN(left, right)) \
    ROW(OP_MAX, MAX(left, right)) \
    ROW(OP_RANDOM, left + (right - left) * draw(world, step, about)) \
    ROW(OP_LESS, truth(right - left > FORMULA_TOLERANCE)) \
    ROW(OP_AT_MOST, truth(left - right <= FORMULA_TOLERANCE)) \
    ROW(OP_MORE, truth(left - right > FORMULA_TOLERANCE)) \
    ROW(OP_AT_LEAST, truth(right - left <= FORMULA_TOLERANCE)) \
    ROW(OP_EQUAL, truth(MAX(left - right, right - left) <= FORMULA_TOLERANCE)) \
    ROW(OP_UNEQUAL, truth(MAX(left - right, right - left) > FORMULA_TOLERANCE))

/* Each source's `left` and `right`. */
#define SOURCES(ROW, op, result) \
    ROW(op, result, FROM_STACK, *--below, top) \
    ROW(op, result, FROM_CONSTANT, top, step->constant) \
    ROW(op, result, FROM_LEADING_CONSTANT, step->constant, top) \
    ROW(op, result, FROM_READING, top, scape_read(world, step, about)) \
    ROW(op, result, FROM_FACTOR, top, read_factor(world, step, about, NULL))

/* When each short cut may be taken for an actor, `who`, and the value that it gives. */
#define SHORT_CUTS(ROW, op, result) \
    ROW(op, result, FROM_HEALTH, who, read_health(world, step, about, who)) \
    ROW(op, result, FROM_MAX_HEALTH, who, read_max_health(world, step, about, who)) \
    ROW(op, result, FROM_X, who, read_x(world, step, about, who)) \
    ROW(op, result, FROM_Y, who, read_y(world, step, about, who)) \
    ROW(op, result, FROM_CACHED_STAT, who && !who->is_live, cached_stat(who, step->definition)) \
    ROW(op, result, FROM_ACTOR_VARIABLE, who, *actor_value(world, step->definition, who))
// clang-format on

#define DEFINE_UNARY(op, result)                                                                   \
    ROUTINE(run_##op)                                                                              \
    {                                                                                              \
        top = (result);                                                                            \
        return GO_ON(0, below, top);                                                               \
    }

#define COMBINE(result, first, second)                                                             \
    double left = (first);                                                                         \
    double right = (second);                                                                       \
    top = (result);                                                                                \
    return GO_ON(0, below, top)

#define DEFINE_WITH_SOURCE(op, result, source, first, second)                                      \
    ROUTINE(run_##op##_##source)                                                                   \
    {                                                                                              \
        COMBINE(result, first, second);                                                            \
    }

ROUTINE(read_in_full)
{
    return routine_at(ROUTINE_OF(step->op, FROM_READING))(world, step, about, below, top);
}

#define DEFINE_WITH_SHORT_CUT(op, result, source, is_open, value)                                  \
    ROUTINE(run_##op##_##source)                                                                   \
    {                                                                                              \
        const actor *who = about->parties[(size_t)step->subject - SUBJECT_SELF];                   \
        if (!(is_open)) return read_in_full(world, step, about, below, top);                       \
        COMBINE(result, top, value);                                                               \
    }

#define DEFINE_BINARY(op, result)                                                                  \
    SOURCES(DEFINE_WITH_SOURCE, op, result) SHORT_CUTS(DEFINE_WITH_SHORT_CUT, op, result)

UNARY_OPERATIONS(DEFINE_UNARY)
BINARY_OPERATIONS(DEFINE_BINARY)

ROUTINE(run_end)
{
    return top;
}

ROUTINE(run_call)
{
    *below = top;
    top = scape_evaluate(world, step->definition, about);
    return GO_ON(0, below + 1, top);
}

ROUTINE(run_and)
{
    return top > 0 ? GO_ON(0, below - 1, below[-1]) : GO_ON(step->index, below, top);
}

ROUTINE(run_or)
{
    return top > 0 ? GO_ON(step->index, below, top) : GO_ON(0, below - 1, below[-1]);
}

ROUTINE(run_branch)
{
    return GO_ON(top > 0 ? 0 : step->index, below - 1, below[-1]);
}

/* The branch is followed by the first constant, a jump and the second. */
ROUTINE(run_choose)
{
    top = step[3 - 2 * (top > 0)].constant;
    return GO_ON(3, below, top);
}

ROUTINE(run_jump)
{
    return GO_ON(step->index, below, top);
}

#define LIST_UNARY(op, result) [ROUTINE_OF(op, FROM_STACK)] = run_##op,
#define LIST_WITH_SOURCE(op, result, source, ...) [ROUTINE_OF(op, source)] = run_##op##_##source,
#define LIST_BINARY(op, result) SOURCES(LIST_WITH_SOURCE, op, 0) SHORT_CUTS(LIST_WITH_SOURCE, op, 0)

static inline routine *routine_at(uint32_t index)
{
    static routine *const routines[ROUTINE_OF(OP_COUNT, 0)] = {
        [ROUTINE_OF(OP_END, FROM_STACK)] = run_end,
        [ROUTINE_OF(OP_CONSTANT, FROM_CONSTANT)] = run_OP_READ_FROM_CONSTANT,
        [ROUTINE_OF(OP_CALL, FROM_STACK)] = run_call,
        [ROUTINE_OF(OP_AND, FROM_STACK)] = run_and,
        [ROUTINE_OF(OP_OR, FROM_STACK)] = run_or,
        [ROUTINE_OF(OP_BRANCH, FROM_STACK)] = run_branch,
        [ROUTINE_OF(OP_JUMP, FROM_STACK)] = run_jump,
        [ROUTINE_OF(OP_CHOOSE, FROM_STACK)] = run_choose,
        UNARY_OPERATIONS(LIST_UNARY) BINARY_OPERATIONS(LIST_BINARY)};
    return routines[index];
}

double scape_evaluate(const scape_world *world, const scape_formula *formula, const context *about)
{
    double stack[FORMULA_MOST_HEIGHT];
    double result = routine_at(formula->steps->routine)(world, formula->steps, about, stack, 0);
    result = MAX(result, formula->least);
    /* Adding 0 makes a negative zero plain, which the state's hash would tell apart. */
    return MIN(result, formula->most) + 0.0;
}

static void trace_terms(scape_world *world, const scape_formula *formula, const context *about,
                        uint64_t parent_key)
{
    for (uint32_t index = 0; index < formula->mentions.count; index++) {
        const mention *name = &formula->mentions.items[index];
        if (name->step.op != OP_READ) continue;
        uint64_t key = derive(derive(parent_key, formula->serial), index);
        scape_event *event =
            scape_emit(world, SCAPE_EVENT_TRACE_TERM, key, about->self, about->target);
        event->when = formula->serial;
        event->amount = (int32_t)index;
        event->detail = name->type == TYPE_TRUTH;
        event->values[0] = (float)scape_read(world, &name->step, about);
    }
}

void scape_trace_terms(scape_world *world, const scape_formula *formula, const context *about)
{
    trace_terms(world, formula, about, about->cause.key);
}

void scape_trace_failure(scape_world *world, scape_event *trace, const condition *failed,
                         const context *about)
{
    trace->when = failed->test->serial;
    trace_terms(world, failed->test, about, trace->key);
}
