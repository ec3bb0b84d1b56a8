/* Linked content, as the rest of the runtime reads it. */
#ifndef SCAPE_PACK_CONTENT_H
#define SCAPE_PACK_CONTENT_H

#include "base/dictionary.h"
#include "base/fields.h"
#include "pack/needs.h"
#include "soundscape/content.h"

enum { CONTENT_MOST_PACKS = 256 };

typedef const char *const_text;

/* What stored content took for granted, since the library once had it built in. */
typedef struct former_definition {
    const char *section, *name; /* unless some layer defines this */
    const former_key *used_by;  /* and if any has one of these keys; with NULL, always */
    const char *content;        /* this is laid beneath them all */
} former_definition;

/* What content may say. */
typedef struct content_schema {
    const field_table *const *sections; /* NULL-terminated */
    const field_table *game;
    void (*measure)(scape_content *content, arena *scratch); /* once all is sound; may be NULL */
    const former_definition *former; /* ended by one with no name; may be NULL */
} content_schema;

/* What an authoring tool adds to a load. */
struct song_def;
struct song_misfit;

typedef struct link_review {
    /* Names that files which could not be read may define or change. Nothing that this could
     * explain is reported, so if there are any, the content must not be used. */
    const dictionary *unread;
    bool is_strict; /* what would only be warned of is a mistake */
    bool needs_texts;
    const field_table *tests; /* one more section, which nothing else refers to; may be NULL */
    bool (*has_audio)(void *user, const char *name);
    void (*find_misfit)(void *user, const struct song_def *song, struct song_misfit *misfit);
    void *user;
} link_review;

/* The named definitions of a section have consecutive ids. */
typedef struct content_section {
    const field_table *table;
    uint32_t first;
    uint32_t count;
} content_section;

struct scape_content {
    const def *const *defs; /* by id; defs[0] is NULL */
    uint32_t def_count;     /* the length of `defs` */
    const void *game;
    const field_table *game_table;
    const struct scape_song *const *songs; /* by id; NULL for other kinds */
    const uint32_t *parents;               /* by id */
    const uint32_t *ids_as_written;        /* ids go by name; these are in order of appearance */
    uint64_t hash;
    content_needs needs;

    LIST(scape_bytes) packs; /* every layer, the stock game too, lowest first */
    LIST(content_section) sections;
    LIST(const_text) languages;
    LIST(const_text) tags;
    LIST(const struct scape_formula *) formulas; /* by serial, from 1 */
    dictionary names; /* definitions, within their table; and tags, within `tags` */
    dictionary texts; /* words, within their entry of `languages` */
    arena memory;
};

/* Copies a caller's descriptor, of whichever version, and checks that `more_packs` would fit. */
scape_status scape_adopt_content_desc(const scape_content_desc *given, uint32_t more_packs,
                                      scape_content_desc *adopted, scape_error *error);

/* scape_content_load with a review, which may be NULL, and then also for any schema. */
scape_status scape_content_review(const scape_content_desc *desc, const link_review *review,
                                  scape_content **content, scape_error *error);
scape_status scape_content_link(const content_schema *schema, const scape_content_desc *desc,
                                const link_review *review, scape_content **content,
                                scape_error *error);

/* A section's named definitions, in order of name. */
const def *const *scape_content_section(const scape_content *content, const field_table *table,
                                        uint32_t *count);

/* A named or inline definition, also by a former name; NULL if there is none. */
const def *scape_content_lookup(const scape_content *content, const field_table *table,
                                const char *name);

/* The same in the first of some tables that has it. The name may begin with its section, as in
 * "traits.ward". */
const def *scape_find_among(const scape_content *content, const field_table *const *tables,
                            const char *name);

/* Whether that is its name or one of its tags. False for NULL. */
bool scape_answers_to(const def *named, const char *word);

/* The entry of `languages`, or NULL. */
const const_text *scape_find_language(const scape_content *content, const char *language);

#define FOR_EACH_DEF(any, content)                                                                 \
    for (const def *const *any##_at = (content)->defs + 1, *any;                                   \
         any##_at < (content)->defs + (content)->def_count && (any = *any##_at, true); any##_at++)

/* Declares `item` as each definition of a table in turn, named or inline. */
#define FOR_EACH_OF(type, item, content, of_table)                                                 \
    FOR_EACH_DEF (item##_header, content)                                                          \
        for (type *item = (type *)item##_header; item && item##_header->table == &(of_table);      \
             item = NULL)

/* NULL for an id that is 0 or out of range. */
static inline const def *content_def(const scape_content *content, scape_def id)
{
    return content && id < content->def_count ? content->defs[id] : NULL;
}

#endif
