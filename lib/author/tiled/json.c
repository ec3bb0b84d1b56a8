/* Tiled's JSON. Jansson keeps no places, so they are found by a second pass over the text. */
#include "author/tiled/reader.h"
#include "base/bytes.h"

typedef struct json_text {
    const char *next;
    uint32_t line, column;
    bool has_failed;
} json_text;

/* Jansson quotes the text as far as it has read, which may be part of a character. */
static void mend_characters(char *message)
{
    for (size_t left = strlen(message), size; left > 0; message += size, left -= size) {
        size = scape_character_size((const uint8_t *)message, left);
        if (size == 0) *message = '?';
        size = MAX(size, 1);
    }
}

/* Each takes Jansson a hundred times the memory of its text. */
static size_t count_holders(const char *text, size_t size)
{
    size_t count = 0;
    for (size_t index = 0; index < size; index++) count += text[index] == '{' || text[index] == '[';
    return count;
}

static char take(json_text *text)
{
    char byte = *text->next++;
    text->line += byte == '\n';
    text->column = byte == '\n' ? 0 : text->column + (((uint8_t)byte & 0xC0) != 0x80);
    return byte;
}

/* From just within its quotes to just past them. Gives its length as written. */
static size_t pass_string(json_text *text)
{
    const char *start = text->next;
    for (char byte; (byte = take(text)) != '"';)
        if (byte == '\\') take(text);
    return (size_t)(text->next - 1 - start);
}

/* NULL for what is a designer's own data, or too small to need a place. */
static json_t *member_to_place(const json_t *holder, const char *written, size_t length)
{
    static const char *const opaque[] = {"value", "polygon", "polyline", "tileproperties"};
    char key[32];
    if (length >= sizeof key) return NULL;
    memcpy(key, written, length);
    key[length] = '\0';
    for (size_t i = 0; i < COUNT_OF(opaque); i++)
        if (strcmp(key, opaque[i]) == 0) return NULL;
    json_t *member = json_object_get(holder, key);
    return json_is_object(member) && strcmp(key, "properties") == 0 ? NULL : member;
}

/* Walks the text of an object or an array, from just within its bracket, beside `holder`: what
 * Jansson made of it, or NULL. Jansson has found the text sound, and not too deep. */
static void add_places(json_text *text, json_t *holder, bool is_object)
{
    uint32_t line = text->line, column = text->column;
    json_t *member = NULL;
    size_t index = 0;
    bool wants_key = is_object;
    for (char byte; (byte = take(text)) != '}' && byte != ']';) {
        if (byte == '"') {
            const char *key = text->next;
            size_t length = pass_string(text);
            if (wants_key) member = member_to_place(holder, key, length);
            wants_key = false;
        } else if (byte == ',') {
            index++;
            wants_key = is_object;
        } else if (byte == '{' || byte == '[') {
            add_places(text, is_object ? member : json_array_get(holder, index), byte == '{');
        }
    }
    if (!json_is_object(holder)) return;
    text->has_failed |= json_object_set_new_nocheck(holder, "@line", json_integer(line)) != 0 ||
                        json_object_set_new_nocheck(holder, "@column", json_integer(column)) != 0;
}

json_t *scape_tree_of_json(baker *bake, const scape_file *file)
{
    if (count_holders(file->bytes.data, file->bytes.size) > MAP_MOST_JSON_HOLDERS) {
        scape_bake_error(bake, SCAPE_ERROR_LIMIT, (place){.file = file->path},
                         "a JSON file holds at most %d objects and arrays", MAP_MOST_JSON_HOLDERS);
        return NULL;
    }
    json_error_t error;
    json_t *root = json_loadb(file->bytes.data, file->bytes.size, 0, &error);
    if (!root && *error.text) {
        mend_characters(error.text);
        place at = {file->path, (uint32_t)MAX(error.line, 0), (uint32_t)MAX(error.column, 1)};
        scape_bake_error(bake, SCAPE_ERROR_CONTENT, at, "this is not JSON as Tiled saves it: %s",
                         error.text);
        return NULL;
    }
    json_text text = {.next = file->bytes.data, .line = 1};
    while (root && take(&text) != '{') continue;
    if (root) add_places(&text, root, true);
    /* Jansson gives no reason when its memory runs out. */
    if (!root || text.has_failed) bake->memory.status = SCAPE_ERROR_MEMORY;
    return root;
}
