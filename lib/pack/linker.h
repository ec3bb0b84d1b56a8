/* What a field table's `finish` hook may ask of the linker.
 *
 * Hooks run for inline structs before their holder, for named definitions in the order of
 * scape_sections, and for `game` last. After a hook reports an error, the hooks of its holders and
 * of later sections do not run. Nor does the hook of a struct that was not written at all, if its
 * table has required fields or needs a case. */
#ifndef SCAPE_PACK_LINKER_H
#define SCAPE_PACK_LINKER_H

#include "base/error.h"
#include "base/fields.h"
#include "soundscape/content.h"

/* Reports a mistake where the field at that address was written, or else at the struct being
 * finished. The address may lie in a nested struct or list. The linker names the definition. */
void scape_link_error(linker *link, const void *field_address, const char *format, ...)
    FORMAT_AT(3);

/* Zeroed, 8-byte aligned memory that lasts as long as the content. NULL fails the load. */
void *scape_link_allocate(linker *link, size_t size);

/* Every definition has been read, and can be listed and found. */
const scape_content *scape_link_content(linker *link);

#endif
