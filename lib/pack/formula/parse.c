/* The grammar of formulas, loosest first: or, and, not, comparison, + -, * /, sign, one value. */
#include "base/vec.h"
#include "pack/formula/compiler.h"

// clang-format off
const formula_function scape_formula_functions[] = {
    {"if", OP_BRANCH, 3, 3, TYPE_NUMBER, 0, "if(test, a, b)", "`a` if the test holds, and else `b`."},
    {"min", OP_MIN, 2, 16, TYPE_NUMBER, 0, "min(a, b, ...)", "The least."},
    {"max", OP_MAX, 2, 16, TYPE_NUMBER, 0, "max(a, b, ...)", "The greatest."},
    {"clamp", OP_MAX, 3, 3, TYPE_NUMBER, 0, "clamp(x, least, most)", "`x`, held within those."},
    {"abs", OP_ABS, 1, 1, TYPE_NUMBER, 0, "abs(x)", "`x` without its sign."},
    {"floor", OP_FLOOR, 1, 1, TYPE_NUMBER, 0, "floor(x)", "Rounded down."},
    {"ceil", OP_CEIL, 1, 1, TYPE_NUMBER, 0, "ceil(x)", "Rounded up."},
    {"round", OP_ROUND, 1, 1, TYPE_NUMBER, 0, "round(x)", "The nearest whole number; a half rounds up."},
    {"mod", OP_MOD, 2, 2, TYPE_NUMBER, 0, "mod(a, b)", "What is left of `a` after whole multiples of `b`, with the sign of `b`; 0 if `b` is 0."},
    {"sqrt", OP_SQRT, 1, 1, TYPE_NUMBER, 0, "sqrt(x)", "The square root, to seven digits; 0 below 0."},
    {"sin", OP_SIN, 1, 1, TYPE_NUMBER, 0, "sin(degrees)", "The sine."},
    {"cos", OP_COS, 1, 1, TYPE_NUMBER, 0, "cos(degrees)", "The cosine."},
    {"chance", OP_CHANCE, 1, 1, TYPE_TRUTH, HAS_DICE, "chance(share)", "Holds by this chance, drawn from the seed."},
    {"random", OP_RANDOM, 2, 2, TYPE_NUMBER, HAS_DICE, "random(from, to)", "A number between those, drawn from the seed."},
    {"every", OP_EVERY, 1, 1, TYPE_TRUTH, HAS_COUNTERS, "every(n)", "Holds each nth time that it is reached."},
    {"once", OP_ONCE, 0, 0, TYPE_TRUTH, HAS_COUNTERS, "once", "Holds the first time that it is reached."},
    {0}};
// clang-format on

static operand parse_either(compiler *reader);

formula_step *scape_add_step(compiler *reader, formula_step step)
{
    if (reader->step_count + reader->joined_count == FORMULA_MOST_STEPS)
        scape_refuse_formula(reader, reader->next.offset, NULL,
                             "a formula has at most %d names, numbers and operations",
                             FORMULA_MOST_STEPS);
    formula_step *added = &reader->steps[reader->step_count];
    *added = step;
    reader->step_count += reader->step_count < FORMULA_MOST_STEPS;
    return added;
}

static void land(compiler *reader, formula_step *jump)
{
    reader->landing = reader->step_count;
    jump->index = (uint32_t)(reader->steps + reader->step_count - jump - 1);
}

/* The last step, if it does this and every way through the formula ends on it. */
static formula_step *last_step(compiler *reader, operation op)
{
    if (reader->step_count == 0 || reader->landing == reader->step_count) return NULL;
    formula_step *last = &reader->steps[reader->step_count - 1];
    return last->op == op ? last : NULL;
}

static operand demand_type(compiler *reader, operand value, formula_type type)
{
    if (value.type != type)
        scape_refuse_formula(
            reader, value.offset, NULL, "%s",
            type == TYPE_TRUTH
                ? "this is a number, where true or false is needed; compare it, as in \"... > 0\""
                : "this is true or false, where a number is needed; write \"if(..., 1, 0)\"");
    return value;
}

static operand a_truth(uint32_t offset)
{
    return (operand){TYPE_TRUTH, offset, 0, 1, NULL, IS_OTHER};
}

static operand a_number(uint32_t offset, double first, double second)
{
    return (operand){TYPE_NUMBER,
                     offset,
                     CLAMP(MIN(first, second), -SCAPE_MAX_NUMBER, SCAPE_MAX_NUMBER),
                     CLAMP(MAX(first, second), -SCAPE_MAX_NUMBER, SCAPE_MAX_NUMBER),
                     NULL,
                     IS_OTHER};
}

static operand hull_of(operand a, operand b)
{
    return (operand){a.type, a.offset, MIN(a.least, b.least), MAX(a.most, b.most), NULL, IS_OTHER};
}

static operand product_of(operand a, double least, double most)
{
    return hull_of(a_number(a.offset, a.least * least, a.least * most),
                   a_number(a.offset, a.most * least, a.most * most));
}

/* The limits of a result are followed along, so that a world can be sized for its formulas. */
static operand result_of(operation op, operand a, operand b)
{
    double size = MAX(-a.least, a.most);
    switch (op) {
    case OP_ADD: return a_number(a.offset, a.least + b.least, a.most + b.most);
    case OP_SUBTRACT: return a_number(a.offset, a.least - b.most, a.most - b.least);
    case OP_MULTIPLY: return product_of(a, b.least, b.most);
    case OP_DIVIDE:
        if (b.least > 1e-9 || b.most < -1e-9) return product_of(a, 1 / b.least, 1 / b.most);
        return a_number(a.offset, -SCAPE_MAX_NUMBER, SCAPE_MAX_NUMBER);
    case OP_MOD: return a_number(a.offset, MIN(b.least, 0), MAX(b.most, 0));
    case OP_MIN: return a_number(a.offset, MIN(a.least, b.least), MIN(a.most, b.most));
    case OP_MAX: return a_number(a.offset, MAX(a.least, b.least), MAX(a.most, b.most));
    case OP_RANDOM: return hull_of(a, b);
    case OP_NEGATE: return a_number(a.offset, -a.least, -a.most);
    case OP_ABS: return a_number(a.offset, 0, size);
    case OP_SQRT: return a_number(a.offset, 0, (double)sqrtf((float)size) * 1.001);
    case OP_FLOOR:
    case OP_CEIL:
    case OP_ROUND: return a_number(a.offset, a.least - 1, a.most + 1);
    case OP_SIN:
    case OP_COS: return a_number(a.offset, -1, 1);
    default: return a_truth(a.offset);
    }
}

/* Moves a step behind all that follow it. Their jumps are relative, and so stay right. */
static formula_step *move_to_end(compiler *reader, formula_step *step)
{
    formula_step *last = &reader->steps[reader->step_count - 1];
    const formula_step moved = *step;
    memmove(step, step + 1, (size_t)(last - step) * sizeof *step);
    *last = moved;
    reader->landing = 0;
    return last;
}

/* A step that only pushes an operand can do the operation as well. NULL if there is none. */
static formula_step *step_to_join(compiler *reader, operand left)
{
    formula_step *step = last_step(reader, OP_CONSTANT);
    bool is_full = reader->step_count + reader->joined_count >= FORMULA_MOST_STEPS;
    if (step || is_full || reader->has_failed) return step;
    step = last_step(reader, OP_READ);
    if (!step && left.constant) {
        step = move_to_end(reader, left.constant);
        step->source = FROM_LEADING_CONSTANT;
    }
    reader->joined_count += step != NULL;
    return step;
}

static operand operate(compiler *reader, operation op, operand a, operand b)
{
    formula_step *step = op >= FIRST_BINARY_OP ? step_to_join(reader, a) : NULL;
    if (!step) step = scape_add_step(reader, (formula_step){0});
    step->op = (uint8_t)op;
    step->index = reader->source->salt + reader->step_count + reader->joined_count;
    return result_of(op, a, b);
}

static operand add_constant(compiler *reader, uint32_t offset, double value)
{
    operand result = a_number(offset, value, value);
    result.constant = scape_add_step(
        reader, (formula_step){.op = OP_CONSTANT, .source = FROM_CONSTANT, .constant = value});
    return result;
}

static operand parse_choice(compiler *reader)
{
    demand_type(reader, parse_either(reader), TYPE_TRUTH);
    formula_step *branch = scape_add_step(reader, (formula_step){.op = OP_BRANCH});
    scape_demand_token(reader, ",");
    operand first = parse_either(reader);
    formula_step *jump = scape_add_step(reader, (formula_step){.op = OP_JUMP});
    scape_demand_token(reader, ",");
    land(reader, branch);
    operand second = demand_type(reader, parse_either(reader), first.type);
    land(reader, jump);
    return hull_of(first, second);
}

static operand parse_arguments(compiler *reader, const formula_function *function, uint32_t offset)
{
    operand result = demand_type(reader, parse_either(reader), TYPE_NUMBER);
    uint32_t count = 1;
    double argument_least = result.least;
    if (function->op < FIRST_BINARY_OP) result = operate(reader, function->op, result, result);
    for (; count < function->most_arguments && take_token(reader, ","); count++) {
        bool is_clamps_top = count == 2 && function->least_arguments == 3;
        operand next = demand_type(reader, parse_either(reader), TYPE_NUMBER);
        result = operate(reader, is_clamps_top ? OP_MIN : function->op, result, next);
    }
    if (function->op == OP_CHANCE && argument_least > 1)
        scape_refuse_formula(reader, offset, NULL,
                             "a chance is from 0 to 1, or a percentage such as 25%%");
    if (reader->next.kind != TOKEN_END &&
        (count < function->least_arguments || is_next(reader, ",")))
        scape_refuse_formula(reader, offset, NULL, "\"%s\" is written %s", function->name,
                             function->usage);
    return result;
}

static operand parse_call(compiler *reader, const formula_function *function, uint32_t offset)
{
    if (function->needs) scape_mention(reader, offset, (mention){.needs = function->needs});
    if (function->most_arguments == 0) {
        add_constant(reader, offset, 0);
        return operate(reader, function->op, a_truth(offset), a_truth(offset));
    }
    scape_demand_token(reader, "(");
    operand result = function->op == OP_BRANCH ? parse_choice(reader)
                                               : parse_arguments(reader, function, offset);
    scape_demand_token(reader, ")");
    result.offset = offset;
    return result;
}

static operand add_argument(compiler *reader, uint32_t offset, const quantity *number)
{
    if (!number->formula) return add_constant(reader, offset, number->value);
    scape_add_step(reader, (formula_step){.op = OP_CALL, .definition = number->formula});
    return a_number(offset, number->formula->least, number->formula->most);
}

static operand parse_value(compiler *reader)
{
    const token first = reader->next;
    if (take_token(reader, "(")) {
        operand inner = parse_either(reader);
        scape_demand_token(reader, ")");
        inner.offset = first.offset;
        return inner;
    }
    if (reader->source->number && take_token(reader, "$"))
        return add_argument(reader, first.offset, reader->source->number);
    for (const formula_function *function = scape_formula_functions; function->name; function++)
        if (take_token(reader, function->name)) return parse_call(reader, function, first.offset);
    if (take_token(reader, "true") || take_token(reader, "false")) {
        add_constant(reader, first.offset, first.text[0] == 't');
        return a_truth(first.offset);
    }
    if (first.kind != TOKEN_NUMBER && first.kind != TOKEN_WORD)
        scape_refuse_token(reader, "a number or a name");
    scape_advance_token(reader);
    if (first.kind == TOKEN_WORD) return scape_parse_name(reader, &first);
    operand number = add_constant(reader, first.offset, first.number);
    if (strchr(first.text, '%')) number.sort = IS_PERCENTAGE;
    return number;
}

static operand parse_signed(compiler *reader)
{
    uint32_t offset = reader->next.offset;
    bool has_sign = false;
    bool is_negative = false;
    for (; is_next(reader, "-") || is_next(reader, "+"); scape_advance_token(reader)) {
        has_sign = true;
        is_negative ^= is_next(reader, "-");
    }
    operand value = parse_value(reader);
    if (has_sign) demand_type(reader, value, TYPE_NUMBER);
    value.offset = offset;
    if (!is_negative) return value;
    formula_step *constant = last_step(reader, OP_CONSTANT);
    if (!constant) return operate(reader, OP_NEGATE, value, value);
    constant->constant = 0 - constant->constant;
    return result_of(OP_NEGATE, value, value);
}

/* The operation, from `first` to `last`, whose sign is taken; or OP_END. */
static operation take_sign(compiler *reader, operation first, operation last)
{
    static const char *const signs[] = {
        [OP_ADD] = "+",    [OP_SUBTRACT] = "-", [OP_MULTIPLY] = "*", [OP_DIVIDE] = "/",
        [OP_LESS] = "<",   [OP_AT_MOST] = "<=", [OP_MORE] = ">",     [OP_AT_LEAST] = ">=",
        [OP_EQUAL] = "==", [OP_UNEQUAL] = "!="};
    for (operation op = first; op <= last; op++)
        if (take_token(reader, signs[op])) return op;
    return OP_END;
}

static operand parse_row(compiler *reader, operation first, operation last,
                         operand (*parse_part)(compiler *))
{
    operand result = parse_part(reader);
    for (operation op; (op = take_sign(reader, first, last)) != OP_END;) {
        demand_type(reader, result, TYPE_NUMBER);
        result = operate(reader, op, result, demand_type(reader, parse_part(reader), TYPE_NUMBER));
    }
    return result;
}

static operand parse_product(compiler *reader)
{
    return parse_row(reader, OP_MULTIPLY, OP_DIVIDE, parse_signed);
}

static operand parse_comparison(compiler *reader)
{
    operand left = parse_row(reader, OP_ADD, OP_SUBTRACT, parse_product);
    operation op = take_sign(reader, OP_LESS, OP_UNEQUAL);
    if (op == OP_END) return left;
    if (op < OP_EQUAL) demand_type(reader, left, TYPE_NUMBER);
    operand right = parse_row(reader, OP_ADD, OP_SUBTRACT, parse_product);
    if ((left.sort | right.sort) == (IS_PERCENTAGE | IS_HEALTH))
        scape_refuse_formula(reader, left.sort == IS_PERCENTAGE ? left.offset : right.offset, NULL,
                             "health is in points, so say what this is a share of, as in \"50%% * "
                             "self.max_health\"");
    operand result = operate(reader, op, left, demand_type(reader, right, left.type));
    uint32_t offset = reader->next.offset;
    if (take_sign(reader, OP_LESS, OP_UNEQUAL) != OP_END)
        scape_refuse_formula(reader, offset, NULL,
                             "write \"a < b and b < c\" to compare three values");
    return result;
}

static operand parse_negation(compiler *reader)
{
    uint32_t offset = reader->next.offset;
    uint32_t count = 0;
    while (take_token(reader, "not")) count++;
    operand value = parse_comparison(reader);
    if (count > 0) demand_type(reader, value, TYPE_TRUTH);
    value.offset = offset;
    return count % 2 ? operate(reader, OP_NOT, value, value) : value;
}

static operand parse_joined(compiler *reader, const char *word, operation op,
                            operand (*parse_part)(compiler *))
{
    operand result = parse_part(reader);
    while (take_token(reader, word)) {
        demand_type(reader, result, TYPE_TRUTH);
        formula_step *jump = scape_add_step(reader, (formula_step){.op = (uint8_t)op});
        demand_type(reader, parse_part(reader), TYPE_TRUTH);
        land(reader, jump);
    }
    return result;
}

static operand parse_both(compiler *reader)
{
    return parse_joined(reader, "and", OP_AND, parse_negation);
}

static operand parse_either(compiler *reader)
{
    if (reader->depth++ > FORMULA_MOST_DEPTH)
        scape_refuse_formula(reader, reader->next.offset, NULL,
                             "a formula's brackets nest at most %d deep", FORMULA_MOST_DEPTH);
    operand result = parse_joined(reader, "or", OP_OR, parse_both);
    reader->depth--;
    return result;
}

static bool is_about_parties(const formula_step *step)
{
    for (; step->op != OP_END; step++) {
        bool needs_more = step->op == OP_CALL || step->op == OP_CHANCE || step->op == OP_RANDOM ||
                          step->op == OP_EVERY || step->op == OP_ONCE;
        if (needs_more || step->source == FROM_READING || step->source == FROM_FACTOR) return false;
    }
    return true;
}

static scape_formula *keep(compiler *reader, operand result)
{
    scape_straighten(reader->steps, reader->step_count);
    reader->steps[reader->step_count++] = (formula_step){.op = OP_END};
    for (formula_step *step = reader->steps; step < reader->steps + reader->step_count; step++)
        step->routine = ROUTINE_OF(step->op, step->source);
    scape_formula *formula = TAKE(reader->memory, scape_formula, 1);
    formula_step *steps = TAKE(reader->memory, formula_step, reader->step_count);
    if (!formula || !steps) return NULL;
    memcpy(steps, reader->steps, reader->step_count * sizeof *steps);
    *formula = (scape_formula){
        .steps = steps,
        .least = -SCAPE_MAX_NUMBER,
        .most = SCAPE_MAX_NUMBER,
        .unit = 1,
        .lowest = result.least,
        .highest = result.most,
        .text = reader->source->text,
        .mentions = {reader->mentions, reader->mention_count},
        .subject_count = reader->source->subject_count,
        .is_about_parties = is_about_parties(steps),
        .content = reader->content,
    };
    FOR_EACH (mention, name, formula->mentions) formula->needs |= name->needs;
    return formula;
}

scape_formula *scape_compile_formula(const scape_content *content, const formula_source *source,
                                     arena *memory, formula_mistake *mistake)
{
    mistake->offset = 0;
    mistake->effort = 0;
    mistake->message[0] = mistake->unknown[0] = 0;
    formula_step steps[FORMULA_MOST_STEPS + 1];
    compiler reader = {
        .content = content, .source = source, .memory = memory, .mistake = mistake, .steps = steps};
    if (strlen(source->text) > SCAPE_MAX_FORMULA_LENGTH)
        scape_refuse_formula(&reader, 0, NULL, "a formula is at most %d bytes long",
                             SCAPE_MAX_FORMULA_LENGTH);
    scape_advance_token(&reader);
    operand result = parse_either(&reader);
    if (reader.next.kind != TOKEN_END) scape_refuse_token(&reader, "an operator");
    if (source->wanted != WANTS_EITHER)
        demand_type(&reader, result, source->wanted == WANTS_TRUTH ? TYPE_TRUTH : TYPE_NUMBER);
    return reader.has_failed ? NULL : keep(&reader, result);
}

uint32_t scape_number_counters(const scape_formula *formula, uint32_t next)
{
    if (!formula || !formula->steps) return next;
    for (formula_step *step = (formula_step *)formula->steps; step->op != OP_END; step++)
        if (step->op == OP_EVERY || step->op == OP_ONCE) step->index = next++;
    return next;
}
