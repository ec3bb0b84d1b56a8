/* Field tables: each content struct is described once, and that description drives loading,
 * validation, error messages, the JSON Schema and the content reference. */
#ifndef SCAPE_BASE_FIELDS_H
#define SCAPE_BASE_FIELDS_H

#include "base/base.h"

/* A list in linked content. `type` is the element, so a list of references is LIST(x_def *). */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type const *items;                                                                         \
        uint32_t count;                                                                            \
    }

/* Declares `item` as a pointer to each element in turn. */
#define FOR_EACH(type, item, list)                                                                 \
    for (type const *item = (list).items; item && item < (list).items + (list).count; item++)

typedef enum field_type {
    FIELD_WORD,    /* stores nothing: a case that takes no value, written as a bare word */
    FIELD_FLAG,    /* bool */
    FIELD_INT,     /* int32_t */
    FIELD_REAL,    /* float; "25%" is 0.25 */
    FIELD_BEATS,   /* scape_beat; written 2, 0.25 or 1/3 */
    FIELD_MILLIS,  /* scape_time, written in milliseconds */
    FIELD_NUMBER,  /* double, for whole numbers that must be exact */
    FIELD_RATIO,   /* scape_ratio; written 137.5 or 325662/44100 */
    FIELD_TEXT,    /* const char *; NULL when not set */
    FIELD_CHOICE,  /* int32_t: the index of one of `words` */
    FIELD_CHOICES, /* uint32_t: a bit for each of `words`; written as a word or a list of them */
    FIELD_META,    /* const node *: any YAML, kept as it is and left out of every hash */
    FIELD_STRUCT,  /* a struct described by `table`, in place */
    FIELD_DEF /* a pointer to a definition of `table`, by name or written inline; may be NULL */
} field_type;

enum field_flag {
    /* A LIST of the type. One value stands for a list of one. */
    FIELD_LIST = 1 << 0,
    /* A LIST of structs written as a map: each key fills the first field of `table`, and its value
     * the second. Unlike a list it merges by key across layers and `extends`. */
    FIELD_KEYED = 1 << 1,
    FIELD_REQUIRED = 1 << 2,
    /* At most one case of a table may be set, and its `tag` is stored at the table's `tag_offset`.
     * Cases may share a union. A bare word picks a case with its defaults. A layer or child that
     * sets another case replaces the inherited one. */
    FIELD_CASE = 1 << 3,
    /* Takes the value when the struct is written as a number, a word or a list instead of a map.
     * A table may have one shorthand for each of the three. */
    FIELD_SHORTHAND = 1 << 4,
    /* For `check`: the text, or the name referred to, is the key of words that a player reads. */
    FIELD_TEXT_KEY = 1 << 5,
    FIELD_SHOWN = 1 << 6, /* a player reads the name of the definition referred to */
    FIELD_AUDIO = 1 << 7, /* the text may name an audio file */
    FIELD_REVIEWED = FIELD_TEXT_KEY | FIELD_SHOWN | FIELD_AUDIO,

    /* A number that may be written as a formula, and so is stored as a quantity. */
    FIELD_LIVE = 1 << 8,
    FIELD_TRUTH = 1 << 9,   /* its formula is true or false */
    FIELD_FACTOR = 1 << 10, /* it multiplies, so +20% is 1.2 and -20% is 0.8 */
    FIELD_SHARE = 1 << 11,  /* written with %, it is a share of something */

    FIELD_COMMON = 1 << 12, /* every definition has it, so the reference says it once */
    FIELD_FORMER = 1 << 13  /* stored content may have it, and the reference leaves it out */
};

/* A number that is read while playing. */
typedef struct quantity {
    /* In the unit that its field's type stores. For a formula: the most that it can come to. */
    double value;
    const struct scape_formula *formula; /* NULL for a plain number */
    bool is_share;
} quantity;

/* What a place in content provides (pack/defs/places.h), from what is provided `around` it. */
typedef uint32_t place_rule(const void *owner, uint32_t around);

/* A key that stored content may have, and what is written in its place today. */
typedef struct former_key {
    const char *key, *value; /* with a NULL value, any */
    const char *new_key;
    const char *new_value; /* which the old value follows; NULL for null */
    bool is_added;         /* beside a list of several, unless it is there */
} former_key;

typedef struct field_table field_table;

typedef struct field {
    const char *name;
    field_type type;
    size_t offset;
    const char *doc; /* one sentence for designers, with the unit */
    uint32_t flags;
    const char *fallback;     /* the default, as a designer would write it; NULL for zero */
    double least, most;       /* inclusive, in written units; required for numbers */
    uint32_t most_items;      /* of a list; 0 for the general limit */
    int32_t tag;              /* of a case; never 0 */
    const char *const *words; /* NULL-terminated */
    const field_table *table;
    /* The tables in which a name is looked for, in order, if not just `table`. NULL-terminated. */
    const field_table *const *among;
    const char *formerly; /* its key in stored content, by which fingerprints still know it */
    place_rule *provides; /* to what it holds; NULL for all that its owner has */
} field;

/* The linker, as a table's hooks see it (pack/linker.h). */
typedef struct linker linker;

struct field_table {
    const char *noun;    /* "enemy", for messages */
    const char *section; /* "enemies", if such definitions can be named at the top level */
    const char *doc;
    size_t size;
    const field *fields;
    uint32_t field_count;
    uint32_t kind;       /* SCAPE_KIND_*, for definitions that hosts can list; else 0 */
    bool is_def;         /* begins with a `def` header, so that state can refer to it */
    bool is_tuple;       /* may be written as a list of its fields in order: [x, y] */
    bool needs_case;     /* one of its cases must be set */
    bool is_offered;     /* a player chooses it by its name and description */
    uint8_t finish_turn; /* FINISH_* of pack/linker.h, if its hook reads what others derive */
    size_t tag_offset;   /* of an int32_t, if it has cases */
    /* Checks across fields and fills derived ones. Runs once all content has been read, in the
     * order that pack/linker.h gives. */
    void (*finish)(void *self, linker *link);
    /* The keys that its checks depend on, so that it can run beside a mistake in any other.
     * NULL-terminated; NULL for all. */
    const char *const *finish_reads;

    /* What it provides to its fields, given all the places that use it. Having one makes its named
     * definitions starting points, since play or a host can reach them from anywhere. */
    place_rule *provides;
    /* Demands what it needs of its place. Runs after every `finish`, and only beside one. */
    void (*inspect)(const void *self, uint32_t provided, linker *link);

    const former_key *former_keys; /* ended by one with no key */
};

/* The first member of every definition, named or inline. */
typedef struct def {
    uint32_t id; /* from 1; what world state and hosts hold */
    const field_table *table;
    const char *name; /* its key, or for an inline one its path: "golem.attack.0.strike" */
    uint64_t
        key; /* of its kind and name, for event keys, since ids depend on the rest of the content */
    uint64_t fingerprint; /* of its fields after layers and `extends`, not of its place */
    LIST(const char *) tags;
    const struct node *meta; /* a map, or NULL */
} def;

#define FIELD(owner, member, key, field_kind, ...)                                                 \
    {                                                                                              \
        .name = (key), .type = FIELD_##field_kind, .offset = offsetof(owner, member),              \
        .doc = __VA_ARGS__                                                                         \
    }
#define META_FIELD(owner, member)                                                                  \
    FIELD(owner, member, "meta", META, "A host's own data, which the rules never read.",           \
          .flags = FIELD_COMMON)
/* The last fields of every definition. */
#define DEF_FIELDS                                                                                 \
    FIELD(def, tags, "tags", TEXT, "Words by which formulas and hosts can tell it.",               \
          .flags = FIELD_LIST | FIELD_COMMON, .most_items = 64, .formerly = "marks"),              \
        META_FIELD(def, meta)
#define RANGE(low, high) .least = (low), .most = (high)
#define FIELDS(array) .fields = (array), .field_count = COUNT_OF(array)

#endif
