#include "pack/placeholders.h"

#include "pack/decimal.h"
#include "pack/mistakes.h"
#include "pack/tables.h"

enum { PATH_SIZE = 256, KEY_SIZE = 512, MOST_UNWRAPS = 8 };

/* A value in linked content. */
typedef struct cursor {
    const field *of;
    const uint8_t *at;
    bool is_list;
} cursor;

#define LOAD(type, at) (*(type const *)(const void *)(at))

static cursor field_of(const uint8_t *self, const field *of)
{
    return (cursor){of, self + of->offset, field_is_list(of)};
}

static cursor item_of(cursor list, uint32_t index)
{
    const uint8_t *items = LOAD(any_list, list.at).items;
    return (cursor){list.of, items + index * scape_value_size(list.of), false};
}

/* The struct under the cursor, or NULL. */
static const uint8_t *struct_at(cursor here)
{
    if (here.is_list) return NULL;
    if (here.of->type == FIELD_DEF) return LOAD(const uint8_t *, here.at);
    return here.of->type == FIELD_STRUCT ? here.at : NULL;
}

static bool is_live(const field_table *table, const uint8_t *self, const field *of)
{
    return !(of->flags & FIELD_CASE) || LOAD(int32_t, self + table->tag_offset) == of->tag;
}

/* A text, choice or definition as content names it; NULL for any other value. */
static const char *word_at(cursor here)
{
    if (here.is_list) return NULL;
    if (here.of->type == FIELD_TEXT) return LOAD(const_text, here.at);
    if (here.of->type == FIELD_CHOICE) {
        /* A hook may have stored a value of its own. */
        for (int32_t i = 0; here.of->words[i]; i++)
            if (i == LOAD(int32_t, here.at)) return here.of->words[i];
    }
    const uint8_t *self = struct_at(here);
    return self && here.of->table->is_def ? LOAD(def, self).name : NULL;
}

static bool enter_field(cursor *here, const char *name)
{
    const uint8_t *self = struct_at(*here);
    const field *of = self ? scape_find_field(here->of->table, name) : NULL;
    if (!of || !is_live(here->of->table, self, of)) return false;
    *here = field_of(self, of);
    return true;
}

/* By index, by key, or into the first item that has such a field. */
static bool enter_list(cursor *here, const char *name, text_effort *effort)
{
    uint32_t count = LOAD(any_list, here->at).count;
    bool is_keyed = here->of->flags & FIELD_KEYED;
    scape_ratio index;
    if (!is_keyed && scape_parse_decimal(name, &index)) {
        if (index.denominator != 1 || index.numerator < 0 || index.numerator >= count) return false;
        *here = item_of(*here, (uint32_t)index.numerator);
        return true;
    }
    for (uint32_t i = 0; i < count && ++effort->steps <= effort->most; i++) {
        cursor item = item_of(*here, i);
        if (is_keyed) {
            const field *pair = here->of->table->fields;
            const char *key = word_at(field_of(item.at, &pair[0]));
            if (!key || strcmp(key, name) != 0) continue;
            item = field_of(item.at, &pair[1]);
        } else if (!enter_field(&item, name)) {
            continue;
        }
        *here = item;
        return true;
    }
    return false;
}

static bool enter_shorthand(cursor *here, written_as form)
{
    const field *of = struct_at(*here) ? scape_find_shorthand(here->of->table, form) : NULL;
    return of && enter_field(here, of->name);
}

static bool enter(cursor *here, const char *name, text_effort *effort)
{
    if (here->is_list) return enter_list(here, name, effort);
    if (enter_field(here, name)) return true;
    cursor list = *here;
    if (!enter_shorthand(&list, AS_LIST) || !list.is_list || !enter_list(&list, name, effort))
        return false;
    *here = list;
    return true;
}

static scape_status follow(cursor *here, const char *path, text_effort *effort, scape_error *error)
{
    for (const char *rest = path;; rest++) {
        char name[PATH_SIZE];
        rest += scape_format(name, sizeof name, "%.*s", (int)strcspn(rest, "."), rest);
        if (!enter(here, name, effort)) {
            speller guess = {.word = name};
            if (here->of->table) {
                FOR_EACH_FIELD (item, here->of->table) scape_consider(&guess, item->name);
            }
            if (guess.best && strcmp(guess.best, name) != 0)
                return FAIL(error, SCAPE_ERROR_CONTENT,
                            "{%s} finds no \"%s\"; did you mean \"%s\"?", path, name, guess.best);
            return FAIL(error, SCAPE_ERROR_CONTENT, "{%s} finds no \"%s\"", path, name);
        }
        if (!*rest) return SCAPE_OK;
    }
}

/* Steps into what could have been written as one value: a list of one, or a shorthand. */
static void unwrap(cursor *here)
{
    for (int i = 0; i < MOST_UNWRAPS; i++) {
        const char *name = word_at(*here);
        if (name && !strchr(name, '.')) return;
        if (here->is_list && LOAD(any_list, here->at).count == 1)
            *here = item_of(*here, 0);
        else if (!enter_shorthand(here, AS_NUMBER) && !enter_shorthand(here, AS_WORD))
            return;
    }
}

static double number_at(cursor here)
{
    switch (here.of->type) {
    case FIELD_INT: return LOAD(int32_t, here.at);
    case FIELD_REAL: return (double)LOAD(float, here.at);
    case FIELD_BEATS: return (double)LOAD(scape_beat, here.at) / (double)SCAPE_BEAT;
    case FIELD_MILLIS: return (double)LOAD(scape_time, here.at) / 1000;
    default: {
        scape_ratio ratio = LOAD(scape_ratio, here.at);
        return (double)ratio.numerator / (double)MAX(ratio.denominator, 1);
    }
    }
}

/* Six significant digits, so that a float's 1234.56 does not read 1234.5601. */
static double rounded(double number)
{
    double size = number < 0 ? -number : number;
    if (size < 10 || size >= 1e6) return number;
    double scale = 10000;
    while (size * scale >= 1e6) scale /= 10;
    return (double)(int64_t)(number * scale + (number < 0 ? -0.5 : 0.5)) / scale;
}

static const char *text_of(const scape_content *content, const def *subject, const char *language,
                           const char *part)
{
    if (!subject->table->section) return NULL;
    char key[KEY_SIZE];
    scape_format(key, sizeof key, "%s.%s.%s", subject->table->section, subject->name, part);
    return scape_content_text(content, language, key);
}

typedef struct filling {
    const scape_content *content;
    const def *subject;
    const char *language;
    text_effort *effort;
    byte_writer out;
} filling;

static scape_status write_value(filling *text, char *path, scape_error *error)
{
    size_t length = strlen(path);
    bool is_percent = length > 0 && path[length - 1] == '%';
    if (is_percent) path[length - 1] = '\0';
    const field root = {.type = FIELD_STRUCT, .table = text->subject->table};
    cursor here = {&root, (const uint8_t *)text->subject, false};
    TRY(follow(&here, path, text->effort, error));
    unwrap(&here);

    char digits[32];
    const char *word = is_percent ? NULL : word_at(here);
    if (word && struct_at(here)) {
        text->effort->steps += text->content->languages.count / 8;
        const char *name =
            text_of(text->content, (const def *)struct_at(here), text->language, "name");
        if (name) word = name;
    } else if (field_is_number(here.of) && !here.is_list) {
        scape_format(digits, sizeof digits, is_percent ? "%g%%" : "%g",
                     rounded(number_at(here) * (is_percent ? 100 : 1)));
        word = digits;
    }
    text->effort->steps += 1 + (word ? extra_nodes_for(word) : 0);
    if (!word)
        return FAIL(error, SCAPE_ERROR_CONTENT, "{%s} is not one number%s", path,
                    is_percent ? "" : " or name");
    scape_write_bytes(&text->out, word, strlen(word));
    return SCAPE_OK;
}

scape_status scape_fill_placeholders(const scape_content *content, const def *subject,
                                     const char *language, const char *words, char *text,
                                     size_t capacity, text_effort *effort, scape_error *error)
{
    filling filled = {content, subject, language, effort, {.capacity = capacity}};
    filled.out.data = (uint8_t *)text;
    while (*words && !filled.out.failed) {
        if (effort->steps > effort->most) return FAIL(error, SCAPE_ERROR_LIMIT, "too many steps");
        size_t length = strcspn(words, "{}");
        if (length > 0) {
            scape_write_bytes(&filled.out, words, length);
        } else if (words[0] == words[1]) {
            scape_write_bytes(&filled.out, words, 1);
            length = 2;
        } else {
            length = 2 + strcspn(words + 1, "{}");
            if (words[0] != '{' || words[length - 1] != '}' || length > PATH_SIZE)
                return FAIL(error, SCAPE_ERROR_CONTENT,
                            "a brace has no partner; write {{ or }} for a plain one");
            char path[PATH_SIZE];
            scape_format(path, sizeof path, "%.*s", (int)length - 2, words + 1);
            TRY(write_value(&filled, path, error));
        }
        words += length;
    }
    scape_write_text(&filled.out, "");
    if (filled.out.failed)
        return FAIL(error, SCAPE_ERROR_LIMIT, "the text does not fit in %zu bytes", capacity);
    return SCAPE_OK;
}

scape_status scape_content_format(const scape_content *content, scape_def definition,
                                  const char *language, const char *part, char *text,
                                  size_t capacity, scape_error *error)
{
    REQUIRE(content, error);
    REQUIRE(part, error);
    REQUIRE(text, error);
    const def *subject = content_def(content, definition);
    if (!subject) return FAIL(error, SCAPE_ERROR_NOT_FOUND, "no definition has id %u", definition);
    const char *words = text_of(content, subject, language, part);
    if (!words)
        return FAIL(error, SCAPE_ERROR_NOT_FOUND, "%s \"%s\" has no text \"%s\"",
                    subject->table->noun, subject->name, part);

    /* Loading checked each text in its own language, but one that falls back takes names from
     * another, and may have grown past the promised capacity. */
    char filled[SCAPE_TEXT_CAPACITY];
    text_effort effort = {.most = UINT64_MAX};
    if (scape_fill_placeholders(content, subject, language, words, filled, sizeof filled, &effort,
                                NULL))
        TRY(scape_fill_placeholders(content, subject, NULL, words, filled, sizeof filled, &effort,
                                    error));
    size_t size = strlen(filled) + 1;
    if (size > capacity) return FAIL(error, SCAPE_ERROR_LIMIT, "the text needs %zu bytes", size);
    memcpy(text, filled, size);
    return SCAPE_OK;
}
