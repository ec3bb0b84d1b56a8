/* The linker's stages, in order:
 *
 *   draft   checks what each pack says against the field tables, and spells out shorthands
 *   merge   lays drafts over one another, first by layer and then by `extends`
 *   fill    turns the merged drafts into structs, and names into pointers
 *   compile turns formulas into steps
 *   finish  runs the tables' hooks
 *   places  holds each action, condition and formula to what its place provides
 *
 * A value is drafted once, where it was written, so its mistakes are reported once. Every stage
 * runs whatever the earlier ones found, and passes over only the hooks that would read a flaw.
 */
#ifndef SCAPE_PACK_LINK_STATE_H
#define SCAPE_PACK_LINK_STATE_H

#include "pack/content.h"
#include "pack/linker.h"
#include "pack/mistakes.h"
#include "pack/tables.h"

enum { LINK_MOST_DEPTH = 128, LINK_MOST_ANCESTORS = 64, LINK_LONGEST_NAME = 100 };

/* Inheritance and references repeat work that takes no memory, so its own limit is needed. */
enum { LINK_MOST_STEPS = 20000000, LINK_MOST_SPELLING = 200000000 };

typedef enum draft_form {
    DRAFT_REMOVED, /* null: as if never set, whatever lies beneath */
    DRAFT_MISTAKE, /* already reported */
    DRAFT_SCALAR,
    DRAFT_FORMULA, /* its text is in `source` */
    DRAFT_NAME,    /* a reference, in `source` */
    DRAFT_LIST,    /* parts: the items */
    DRAFT_KEYED,   /* parts: records whose `source` is their key */
    DRAFT_RECORD   /* parts: one for each field of the table, NULL where it is not set */
} draft_form;

/* How far a record can be trusted. With any doubt, what it lacks may only be misspelt. */
typedef enum doubt {
    DOUBT_NONE,
    DOUBT_BESIDE_HOOK, /* only in fields that its hook does not read */
    DOUBT_ALL,
    DOUBT_PARENT /* also in what it and the records within it inherit */
} doubt;

/* Never changed once built, so merged drafts share their parts. */
typedef struct draft {
    draft_form form;
    uint32_t count; /* of `parts` */
    const node *source;
    union {
        struct {
            union {
                bool flag;
                int32_t whole;
                uint32_t bits;
                float real;
                int64_t units;
                scape_ratio ratio;
                const char *text;
                double number;
                quantity live;
                const node *meta;
            } value;
            uint64_t hash;
        };
        struct {
            const struct draft **parts;
            const node *extends;
            const node *origin; /* the lowest record merged into this one */
            doubt doubt;
        };
    };
} draft;

static inline bool is_set(const draft *value)
{
    return value && value->form != DRAFT_REMOVED;
}

/* False for a key that a later layer or a child has removed. */
static inline bool is_present(const draft *list, uint32_t index)
{
    return list->form == DRAFT_LIST || is_set(list->parts[index]->parts[1]);
}

/* A named definition, or `game`. */
typedef struct entry {
    const field_table *table;
    const node *name;     /* in the last layer that had it */
    const draft *written; /* after layers; NULL once removed */
    const draft *merged;  /* after `extends` too */
    struct entry *parent;
    void *linked; /* NULL if abstract or removed */
    uint32_t layer;
    uint32_t ancestors;
    uint32_t formula_count;
    bool is_abstract;
    bool is_merging;
    bool is_flawed; /* so its fields cannot be relied on */
} entry;

typedef struct link_section {
    const field_table *table;
    entry **entries;
    uint32_t count;
} link_section;

/* A filled struct whose hook has yet to run. */
typedef struct unfinished {
    const field_table *table;
    void *self;
    const draft *record; /* NULL if it was not written */
    const node *source;
    entry *owner;
    struct unfinished *next;
    uint32_t first_inner; /* its inner structs are the ones from this index up to itself */
    uint32_t steps;       /* that filling it took, and that a search of it takes */
    bool has_failed;
} unfinished;

/* A formula, and where it was written. */
typedef struct link_formula {
    struct scape_formula *formula;
    const field *of;  /* NULL for a condition's short form */
    quantity *holder; /* likewise */
    const node *source;
    entry *owner;
    uint32_t salt;
} link_formula;

/* A line of a string table, an alias, or a key of `game`. */
typedef struct link_line {
    const void *scope;
    const char *key;
    const node *name, *value;
    uint32_t layer;
} link_line;

typedef struct line_list {
    link_line **items;
    uint32_t count;
    dictionary by_key;
} line_list;

/* What is worked out once for each field of a table. */
typedef struct field_plan {
    uint64_t name_hash;
    const draft *fallback;
    uint32_t offset, size; /* in its struct */
    bool is_always_filled; /* even if it is not written, since `defaults` cannot hold it */
} field_plan;

typedef LIST(const field *) field_list;

/* The fields of a struct that each pass of places.c goes into. */
typedef struct field_ways {
    field_list to_definitions, to_formulas;
} field_ways;

typedef struct table_plan {
    const field_table *table;
    field_plan *fields;
    uint8_t *defaults; /* its struct, as that is before anything is written */
    field_list required;
    field_ways *ways; /* by the tag of the case that is chosen, or 0 */
    int32_t last_tag;
} table_plan;

enum { RECENT_PLANS = 256 };

struct linker {
    const content_schema *schema;
    scape_content *content;
    arena scratch;
    mistakes found, warned;
    link_review review;
    dictionary astray;   /* names that a mistake leaves in doubt, as in a misspelt section */
    uint32_t flaws;      /* mistakes met, whether reported now, before or not at all */
    dictionary reported; /* to show an inherited mistake once */
    dictionary missed;   /* unknown names, within the node that uses them */
    uint32_t steps;      /* above LINK_MOST_STEPS once that has been reported */
    size_t spelling;     /* the effort spent on suggesting names and texts */
    entry *subject;      /* what messages say they are about; may be NULL */

    uint32_t layer;
    link_section *sections;
    uint32_t section_count;
    entry game;
    dictionary entries;                           /* within their table */
    dictionary keys;                              /* within their keyed draft */
    dictionary tags;                              /* within each table that has them */
    dictionary plans;                             /* "" within a table */
    const table_plan *recent_plans[RECENT_PLANS]; /* by the table's address */
    line_list texts, aliases, settings;
    const char **languages; /* room for them all, since entries of it are scopes */

    uint32_t merging; /* how many entries wait for their parent */
    uint32_t depth;
    bool is_too_deep, is_subject_unread;
    const def **defs;
    uint32_t *parents;
    const struct scape_song **songs;
    uint32_t def_count;
    unfinished *hooks, *last_hook;
    uint32_t hook_count, inspected_count;
    const unfinished *finishing;

    link_formula *formulas; /* by serial, from 1 */
    uint32_t formula_count;
    dictionary short_forms; /* compiled already; see formulas.c */
};

/* Whether memory or steps have run out. */
static inline bool is_exhausted(const linker *link)
{
    return link->scratch.status != SCAPE_OK || link->content->memory.status != SCAPE_OK ||
           link->steps > LINK_MOST_STEPS;
}

/* complaints.c. Reports a mistake in the subject; `meant` is a suggestion, or NULL. */
void scape_complain(linker *link, const node *source, const char *meant, const char *format, ...)
    FORMAT_AT(4);
/* The same for something that leaves the subject sound. */
void scape_remark(linker *link, const node *source, const char *meant, const char *format, ...)
    FORMAT_AT(4);
/* The same for what would load: see scape_link_objection. */
void scape_object(linker *link, const node *source, const char *format, ...) FORMAT_AT(3);
/* Whether to report that the name used there is unknown. Each heir of a definition meets its
 * mistakes again, and looking for what was meant takes a search. */
bool scape_is_first_miss(linker *link, const node *source, const char *name);
/* scape_consider, for lists that content can make long. False once it is time to give up. */
bool scape_consider_sparingly(linker *link, speller *guess, const char *candidate);
/* Whether a mistake elsewhere may have hidden a definition of this name, or a change to it. */
bool scape_is_unread(const linker *link, const char *name);
/* Whether the key was left with no value, which is reported: only `null` removes. */
bool scape_refuse_blank(linker *link, const node *key);
void scape_complain_of_repeat(linker *link, const node *key, const node *earlier);
/* `"name" must be <wanted>, not <what was written>` */
void scape_complain_of_value(linker *link, const char *name, const char *wanted, const node *value,
                             const char *meant);

/* scalars.c */
bool scape_read_scalar(linker *link, const field *of, const char *name, const node *value,
                       draft *into);
bool scape_read_flag(linker *link, const char *name, const node *value, bool *flag);

/* draft.c. These never return NULL. `name` is the key that messages cite. */
const draft *scape_draft_field(linker *link, const field *of, const char *name, const node *value);
const draft *scape_draft_definition(linker *link, const field_table *table, const node *name,
                                    const node *value);
const draft *scape_draft_fallback(linker *link, const field *of);

/* flow.c. Reads the library's own YAML, such as "{a: [0, 'b, c']}", into nodes with no place. */
const node *scape_read_flow(linker *link, const char *text);

/* former.c. The map, with any of the table's former keys as they are written today. */
const node *scape_rewrite_former_keys(linker *link, const field_table *table, const node *map);

/* Lays down what stored content relies on without defining it. `layers` are lists of documents. */
void scape_add_former_definitions(linker *link, const node *layers, uint32_t count);

/* meta.c. Maps merge by key, and null removes. The copy lasts as long as the content. */
const node *scape_merge_meta(linker *link, const node *base, const node *over);
const node *scape_keep_meta(linker *link, const node *meta);

/* formulas.c */
void scape_defer_formula(linker *link, const field *of, const draft *value, quantity *to);
void scape_compile_formulas(linker *link);
void scape_publish_formulas(linker *link);

/* Reports a mistake at an offset in a formula's text. */
void scape_complain_of_formula(linker *link, const link_formula *written, uint32_t offset,
                               const char *message);

/* places.c */
void scape_check_places(linker *link);

/* merge.c */
const draft *scape_merge_records(linker *link, const field_table *table, const draft *base,
                                 const draft *over);
/* The record with all that it inherits, and the entry that it extends or NULL. */
const draft *scape_inherit(linker *link, const field_table *table, const draft *record,
                           entry **parent);
void scape_merge_entry(linker *link, entry *named);

/* layers.c */
void scape_add_layer(linker *link, const node *documents);
link_section *scape_find_section(const linker *link, const char *name);
void scape_complain_of_section(linker *link, const node *key);
/* Follows aliases. Complains at `source` and returns NULL if there is none. */
entry *scape_find_entry(linker *link, const field_table *table, const char *name,
                        const node *source);
/* The same for any of a field's tables. */
entry *scape_find_entry_for(linker *link, const field *of, const char *name, const node *source);

/* Lays a line over any earlier one of its key. */
void scape_add_line(linker *link, line_list *lines, link_line line);

/* aliases.c */
void scape_add_aliases(linker *link, const node *sections);
entry *scape_follow_alias(linker *link, const field_table *table, const char *name);
void scape_publish_aliases(linker *link);

/* fill.c */
void scape_fill_definitions(linker *link);

/* plans.c. Both are NULL if memory has run out. */
const table_plan *scape_find_plan(linker *link, const field_table *table);

static inline const table_plan *plan_of(linker *link, const field_table *table)
{
    const table_plan **recent = &link->recent_plans[(uintptr_t)table / 32 % RECENT_PLANS];
    if (!*recent || (*recent)->table != table) *recent = scape_find_plan(link, table);
    return *recent;
}

/* order.c */
void scape_order_definitions(linker *link);

/* finish.c */
void scape_run_hooks(linker *link);
const node *scape_source_of(const unfinished *holder, const void *field_address);

/* review.c. The value is a scalar or a name. */
void scape_review_entry(linker *link, const entry *named);
void scape_review_value(linker *link, const field *of, const draft *value, const node *source);

/* texts.c */
void scape_add_texts(linker *link, const node *languages);
void scape_publish_texts(linker *link);
void scape_check_texts(linker *link);

#endif
