/* What a field table's `finish` hook may ask of the linker.
 *
 * Hooks run once every struct has been filled, so any may read what was written anywhere. What
 * another hook derives is there only once that has run, and so they run in turns. Within a turn, an
 * inline struct goes before its holder, and definitions go in the order of scape_sections.
 *
 * A struct's hook does not run if there is a mistake in the keys that it reads, or an inner hook
 * found one; nor if it was not written at all, and its table has required fields or needs a case.
 */
#ifndef SCAPE_PACK_LINKER_H
#define SCAPE_PACK_LINKER_H

#include "base/error.h"
#include "base/fields.h"
#include "soundscape/content.h"

/* A table's `finish_turn`. It holds wherever its structs are written, named or inline. */
enum {
    FINISH_FIRST,
    FINISH_AFTER_SONGS,
    FINISH_AFTER_MOVES,
    FINISH_AFTER_ABILITIES,
    FINISH_LAST,
    FINISH_TURNS
};

/* Reports a mistake where the field at that address was written, or else at the struct being
 * finished. The address may lie in a nested struct or list. The linker names the definition. */
void scape_link_error(linker *link, const void *field_address, const char *format, ...)
    FORMAT_AT(3);

/* The same at another definition's name, for what only the whole content shows to be wrong. */
void scape_link_error_in(linker *link, const def *culprit, const char *format, ...) FORMAT_AT(3);

/* The same for what makes no sense but did load in an earlier release: `check` fails on it, and
 * a load warns. */
void scape_link_objection(linker *link, const void *field_address, const char *format, ...)
    FORMAT_AT(3);
void scape_link_objection_to(linker *link, const def *culprit, const char *format, ...)
    FORMAT_AT(3);

/* For `inspect`: objects, in the words `"key" needs ...`, if the place lacks any of `needs`. */
void scape_link_demand(linker *link, const void *field_address, const char *key, uint32_t needs,
                       uint32_t provided);

/* Compiles a condition's short form, in which `$` is the number or the definition given. NULL
 * fails the load. */
const struct scape_formula *scape_link_formula(linker *link, const char *text,
                                               const quantity *number, const def *named);

/* Whether a field within the struct being finished was set, and does not just hold its default. */
bool scape_link_is_written(linker *link, const void *field_address);

/* Zeroed, 8-byte aligned memory that lasts as long as the content. NULL fails the load. */
void *scape_link_allocate(linker *link, size_t size);

/* Counts work that a definition's own size does not account for, in steps of about the cost of
 * reading one value. False fails the load: the content has taken too many. */
bool scape_link_spend(linker *link, uint64_t steps);

/* Ask this before relying on the fields of another named definition, which may have a mistake. If
 * it has, pass over what depends on them: the load fails anyway. */
bool scape_link_can_read(linker *link, const def *other);

/* Whether a later layer has changed that definition than the one being finished. */
bool scape_link_is_newer(linker *link, const def *other);

/* Whether some definition of the table has that name or tag. A former name does not count. */
bool scape_link_knows_word(linker *link, const field_table *table, const char *word);

/* Whether no mistake has been found so far, so that every definition can be relied on. */
bool scape_link_is_sound(const linker *link);

/* For a song's `inspect`: objects if the review has heard its audio, and that does not fit. */
struct song_def;
void scape_link_hear(linker *link, const struct song_def *song);

/* Every definition has been read, and can be listed and found. */
const scape_content *scape_link_content(linker *link);

#endif
