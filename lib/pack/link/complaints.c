#include "base/hash.h"
#include "pack/link/state.h"

enum {
    MESSAGE_SIZE = sizeof((scape_error){0}).message,
    LONGEST_QUOTE = 60,
    STEPS_TO_COMPLAIN = 16
};

/* Whether another definition has already shown this complaint here, through `extends` or a YAML
 * alias, or this one has in the same words. */
static bool is_repeat(linker *link, place at, const char *format, const char *message)
{
    char key[64];
    unsigned long long spot = hash_number((uint64_t)at.line << 32 | at.column, (uintptr_t)at.file);
    const void *subject = link->subject ? (const void *)link->subject : link;
    for (int exact = 0; exact <= 1; exact++) {
        size_t length = scape_format(key, sizeof key, "%llu %llu", spot,
                                     (unsigned long long)(exact ? hash_text(message, 0) : 0));
        const void *earlier = scape_dictionary_find(&link->reported, format, key);
        if (earlier && (exact || earlier != subject)) return true;
        const char *kept = scape_arena_text(&link->scratch, key, length);
        if (kept) scape_dictionary_set(&link->reported, &link->scratch, format, kept, subject);
    }
    return false;
}

bool scape_link_spend(linker *link, uint64_t steps)
{
    if (is_exhausted(link)) return false;
    link->steps = (uint32_t)MIN(link->steps + steps, LINK_MOST_STEPS + 1);
    if (link->steps <= LINK_MOST_STEPS) return true;
    const node *name = link->subject ? link->subject->name : NULL;
    scape_add_mistake(&link->found, SCAPE_ERROR_LIMIT, name ? name->at : (place){0},
                      "loading would take more than %d steps; a long list or text counts again "
                      "for each definition that inherits or uses it",
                      LINK_MOST_STEPS);
    return false;
}

static void complain(linker *link, mistakes *list, const node *source, const char *meant,
                     const char *format, va_list arguments)
{
    if (list->count > MOST_MISTAKES || !scape_link_spend(link, STEPS_TO_COMPLAIN)) return;
    char message[MESSAGE_SIZE];
    scape_format_list(message, sizeof message, format, arguments);
    place at = source ? source->at : (place){0};
    if (at.file && is_repeat(link, at, format, message)) return;

    char subject[MESSAGE_SIZE] = "";
    const entry *about = link->subject;
    if (about == &link->game)
        scape_format(subject, sizeof subject, "\"game\"");
    else if (about && about->name)
        scape_format(subject, sizeof subject, "%s \"%s\"", about->table->noun, about->name->text);

    if (link->finishing)
        scape_add_mistake(list, SCAPE_ERROR_CONTENT, at, "%s: %s", subject, message);
    else
        scape_add_mistake(list, SCAPE_ERROR_CONTENT, at, "%s%s%s%s%s%s", message,
                          about ? " in " : "", subject, meant ? "; did you mean \"" : "",
                          meant ? meant : "", meant ? "\"?" : "");
}

void scape_complain(linker *link, const node *source, const char *meant, const char *format, ...)
{
    link->flaws++;
    va_list arguments;
    va_start(arguments, format);
    complain(link, &link->found, source, meant, format, arguments);
    va_end(arguments);
}

void scape_remark(linker *link, const node *source, const char *meant, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(link, &link->found, source, meant, format, arguments);
    va_end(arguments);
}

static mistakes *objections(linker *link)
{
    return link->review.is_strict ? &link->found : &link->warned;
}

void scape_object(linker *link, const node *source, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(link, objections(link), source, NULL, format, arguments);
    va_end(arguments);
}

bool scape_is_first_miss(linker *link, const node *source, const char *name)
{
    if (is_exhausted(link) || link->found.count > MOST_MISTAKES ||
        scape_dictionary_find(&link->missed, source, name))
        return false;
    const char *kept = scape_arena_text(&link->scratch, name, strlen(name));
    return kept && scape_dictionary_set(&link->missed, &link->scratch, source, kept, kept);
}

bool scape_consider_sparingly(linker *link, speller *guess, const char *candidate)
{
    if (link->spelling > LINK_MOST_SPELLING) {
        guess->best = NULL;
        return false;
    }
    size_t before = guess->effort;
    scape_consider(guess, candidate);
    link->spelling += guess->effort - before;
    return true;
}

bool scape_is_unread(const linker *link, const char *name)
{
    return scape_dictionary_find(&link->astray, NULL, name) ||
           (link->review.unread && scape_dictionary_find(link->review.unread, NULL, name));
}

void scape_link_error(linker *link, const void *field_address, const char *format, ...)
{
    link->flaws++;
    /* Finding the place takes a search. */
    if (link->found.count > MOST_MISTAKES || !scape_link_spend(link, link->finishing->steps))
        return;
    va_list arguments;
    va_start(arguments, format);
    complain(link, &link->found, scape_source_of(link->finishing, field_address), NULL, format,
             arguments);
    va_end(arguments);
}

static void complain_of(linker *link, mistakes *list, const def *culprit, const char *format,
                        va_list arguments)
{
    entry *finishing = link->subject;
    entry *named = scape_dictionary_find(&link->entries, culprit->table, culprit->name);
    if (named) link->subject = named;
    complain(link, list, named ? named->name : link->finishing->source, NULL, format, arguments);
    link->subject = finishing;
}

void scape_link_error_in(linker *link, const def *culprit, const char *format, ...)
{
    link->flaws++;
    va_list arguments;
    va_start(arguments, format);
    complain_of(link, &link->found, culprit, format, arguments);
    va_end(arguments);
}

void scape_link_objection_to(linker *link, const def *culprit, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain_of(link, objections(link), culprit, format, arguments);
    va_end(arguments);
}

void scape_link_objection(linker *link, const void *field_address, const char *format, ...)
{
    mistakes *list = objections(link);
    if (list->count > MOST_MISTAKES || !scape_link_spend(link, link->finishing->steps)) return;
    va_list arguments;
    va_start(arguments, format);
    complain(link, list, scape_source_of(link->finishing, field_address), NULL, format, arguments);
    va_end(arguments);
}

bool scape_refuse_blank(linker *link, const node *key)
{
    if (!is_blank(value_of(key))) return false;
    scape_complain(link, key, NULL, "\"%s\" has no value (null removes it, {} is an empty map)",
                   key->text);
    return true;
}

void scape_complain_of_repeat(linker *link, const node *key, const node *earlier)
{
    scape_complain(link, key, NULL, "\"%s\" is defined twice (first at %s:%u:%u)", key->text,
                   earlier->at.file, earlier->at.line, earlier->at.column);
}

void scape_complain_of_value(linker *link, const char *name, const char *wanted, const node *value,
                             const char *meant)
{
    if (value->kind == NODE_TEXT) {
        char quote[LONGEST_QUOTE];
        bool is_cut = value->text[scape_format(quote, sizeof quote, "%s", value->text)] != '\0';
        scape_complain(link, value, meant, "\"%s\" must be %s, not \"%s%s\"", name, wanted, quote,
                       is_cut ? "..." : "");
        return;
    }
    static const char *const found[] = {
        [NODE_NULL] = "empty", [NODE_LIST] = "a list", [NODE_MAP] = "a map"};
    scape_complain(link, value, NULL, "\"%s\" must be %s, not %s", name, wanted,
                   found[value->kind]);
}
