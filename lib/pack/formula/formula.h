/* A formula, compiled. combat/formulas.c runs it. */
#ifndef SCAPE_PACK_FORMULA_FORMULA_H
#define SCAPE_PACK_FORMULA_FORMULA_H

#include "pack/content.h"
#include "pack/formula/readings.h"
#include "soundscape/formula.h"

enum { FORMULA_MOST_STEPS = 512, FORMULA_MOST_DEPTH = 32 };

/* Within each pair of brackets four values can wait: an argument, a comparison, a sum, a product.
 */
enum { FORMULA_MOST_HEIGHT = 4 * (FORMULA_MOST_DEPTH + 4) };

/* Numbers this close are equal, so that 0.1 + 0.2 is 0.3 and a stat's 5% is a formula's. */
#define FORMULA_TOLERANCE 1e-6

/* The steps work on a stack whose top is kept in a register. */
typedef enum operation {
    OP_END,
    OP_CONSTANT, /* these three push */
    OP_READ,
    OP_CALL,
    OP_AND, /* these two jump if the top decides, and else pop it */
    OP_OR,
    OP_BRANCH, /* pops, and jumps if that was false */
    OP_JUMP,
    OP_CHOOSE, /* in place of a branch between two constants: replaces the top by one of them */

    /* These replace the top. */
    OP_NOT,
    OP_NEGATE,
    OP_ABS,
    OP_FLOOR,
    OP_CEIL,
    OP_ROUND,
    OP_SQRT,
    OP_SIN,
    OP_COS,
    OP_CHANCE,
    OP_EVERY,
    OP_ONCE,

    /* These combine the top with a value from their `source`. */
    FIRST_BINARY_OP,
    OP_ADD = FIRST_BINARY_OP,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_MOD,
    OP_MIN,
    OP_MAX,
    OP_RANDOM,
    OP_LESS,
    OP_AT_MOST,
    OP_MORE,
    OP_AT_LEAST,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_COUNT
} operation;

/* Where a step gets the value that it pushes, or that it combines with the top. */
typedef enum value_source {
    FROM_STACK, /* also of a step that takes no value */
    FROM_CONSTANT,
    FROM_LEADING_CONSTANT, /* which is the left operand, as in "1 - x" */
    FROM_READING,

    /* Short cuts for the commonest readings. Those about an actor are of `self` or `target`. */
    FROM_FACTOR, /* of a hit */
    FROM_HEALTH,
    FROM_MAX_HEALTH,
    FROM_X,
    FROM_Y,
    FROM_CACHED_STAT,
    FROM_ACTOR_VARIABLE,
    SOURCE_COUNT
} value_source;

/* Each operation has a routine for each source, so that a step costs only one jump. */
#define ROUTINE_OF(op, source) ((uint32_t)(op)*SOURCE_COUNT + (uint32_t)(source))

/* Whose number a step reads. A host's own subjects follow. */
enum {
    SUBJECT_NONE,
    SUBJECT_SELF,
    SUBJECT_TARGET,
    SUBJECT_GIVER,
    SUBJECT_PLAYER,
    FIRST_NAMED_SUBJECT
};

typedef struct formula_step {
    uint8_t op, source, reading, subject;
    uint32_t routine;
    uint32_t index; /* how many steps a jump skips; a counter's; what tells one draw from another */
    union {
        double constant;
        const void *definition; /* an effect, stat or variable, or the formula that it calls */
        const char *word;       /* a tag, or the name of a signal's number */
    };
} formula_step;

/* One name as it is written, for messages and for showing its value. */
typedef struct mention {
    const char *name;
    uint32_t offset; /* in the text */
    uint32_t needs;  /* HAS_* */
    formula_type type;
    formula_step step; /* an OP_READ, unless it has no value of its own */
} mention;

struct scape_formula {
    const formula_step *steps;
    double least, most;     /* that its result is held within */
    double unit;            /* stored units for each written one */
    double lowest, highest; /* that it can come to, by the limits of what it reads */
    const char *text;
    LIST(mention) mentions; /* each name once */
    uint32_t needs;
    uint32_t serial;        /* in its content, from 1; 0 for a host's own */
    uint32_t subject_count; /* named by a host */
    /* It reads only short cuts, so of a context it needs only two parties who are not `is_live`. */
    bool is_about_parties;
    const scape_content *content;
    arena *memory; /* that a host's own lives in */
};

typedef enum wanted_type { WANTS_NUMBER, WANTS_TRUTH, WANTS_EITHER } wanted_type;

typedef struct formula_source {
    const char *text;
    wanted_type wanted;
    const char *const *subjects;
    uint32_t subject_count;
    uint32_t salt; /* tells its draws from those of other formulas at the same moment */
    /* For a condition's short form: what `$` stands for. */
    const quantity *number;
    const def *named;
} formula_source;

typedef struct formula_mistake {
    uint32_t offset;
    char message[300];
    char unknown[104]; /* the name, if it is one that content lacks */
    size_t effort;     /* spent on a suggestion */
} formula_mistake;

/* NULL for a mistake, or with an empty message when `memory` has failed. */
scape_formula *scape_compile_formula(const scape_content *content, const formula_source *source,
                                     arena *memory, formula_mistake *mistake);

/* The same offset in characters, for a column. */
uint32_t scape_count_characters(const char *text, uint32_t offset);

/* Gives each `every` and `once` the next counter, and returns the one after. */
uint32_t scape_number_counters(const scape_formula *formula, uint32_t next);

/* Whether it names a reading. NULL names none. */
bool scape_formula_reads(const scape_formula *formula, reading_id id);

/* NEEDS_* */
static inline uint32_t lines_read_by(const scape_formula *formula)
{
    return (scape_formula_reads(formula, READ_in_sight) ? NEEDS_SIGHT : 0U) |
           (scape_formula_reads(formula, READ_clear_shot) ? NEEDS_CLEAR_SHOT : 0U);
}

static inline bool reads_target(const scape_formula *formula)
{
    return formula && (formula->needs & HAS_TARGET);
}

typedef struct formula_function {
    const char *name;
    operation op;
    uint32_t least_arguments, most_arguments;
    formula_type type;
    uint32_t needs;
    const char *usage, *doc;
} formula_function;

/* Ended by one with no name. */
extern const formula_function scape_formula_functions[];

#endif
