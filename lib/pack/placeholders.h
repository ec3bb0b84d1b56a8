/* Texts that take their numbers from a definition's own data. */
#ifndef SCAPE_PACK_PLACEHOLDERS_H
#define SCAPE_PACK_PLACEHOLDERS_H

#include "pack/content.h"

/* A placeholder may search a list, and a text may be all placeholders. */
typedef struct text_effort {
    uint64_t steps, most;
} text_effort;

/* Copies `words` with each {path} filled in. Fails with SCAPE_ERROR_CONTENT for a bad placeholder,
 * and SCAPE_ERROR_LIMIT if the result does not fit or the effort passes its most. */
scape_status scape_fill_placeholders(const scape_content *content, const def *subject,
                                     const char *language, const char *words, char *text,
                                     size_t capacity, text_effort *effort, scape_error *error);

#endif
