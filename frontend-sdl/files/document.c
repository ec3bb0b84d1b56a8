#include "files/document.h"

#include <errno.h>
#include <stdarg.h>

static bool fail_at(document *file, yaml_mark_t mark, const char *message)
{
    fail_in(file->error, file->path, "%s", message);
    file->error->line = (uint32_t)mark.line + 1;
    file->error->column = (uint32_t)mark.column + 1;
    return false;
}

bool document_refuse(document *file, const yaml_node_t *node, const char *format, ...)
{
    char message[sizeof file->error->message];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    return fail_at(file, node->start_mark, message);
}

/* Below the syntax, libyaml knows no line. */
static bool fail_to_parse(document *file, const yaml_parser_t *parser)
{
    if (parser->error == YAML_READER_ERROR)
        return fail_in(file->error, file->path, "it is not UTF-8 text: %s at byte %zu",
                       parser->problem, parser->problem_offset + 1);
    return fail_at(file, parser->problem_mark, parser->problem ? parser->problem : "no memory");
}

bool document_read(const char *path, entry_reader *read, void *user, scape_error *error)
{
    FILE *stream = fopen(path, "rb");
    if (!stream) return fail_in(error, path, "%s", strerror(errno));
    document file = {.path = path, .error = error};
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_file(&parser, stream);
    bool is_read = yaml_parser_load(&parser, &file.tree) || fail_to_parse(&file, &parser);
    if (is_read) {
        yaml_node_t *root = yaml_document_get_root_node(&file.tree);
        is_read = !root || document_each(&file, root, read, user);
        yaml_document_delete(&file.tree);
    }
    yaml_parser_delete(&parser);
    fclose(stream);
    return is_read;
}

bool document_each(document *file, yaml_node_t *mapping, entry_reader *read, void *user)
{
    /* As when all the lines of a section are commented out. */
    if (mapping->type == YAML_SCALAR_NODE && node_is(mapping, "")) return true;
    if (mapping->type != YAML_MAPPING_NODE)
        return document_refuse(file, mapping, "expected keys with values, as in { name: value }");
    for (const yaml_node_pair_t *pair = mapping->data.mapping.pairs.start;
         pair < mapping->data.mapping.pairs.top; pair++)
        if (!read(file, yaml_document_get_node(&file->tree, pair->key),
                  yaml_document_get_node(&file->tree, pair->value), user))
            return false;
    return true;
}

const char *node_text(const yaml_node_t *node)
{
    return node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : "";
}

bool node_is(const yaml_node_t *node, const char *text)
{
    return strcmp(node_text(node), text) == 0;
}

yaml_node_t *node_item(document *file, const yaml_node_t *list, int index)
{
    if (list->type != YAML_SEQUENCE_NODE ||
        index >= list->data.sequence.items.top - list->data.sequence.items.start)
        return NULL;
    return yaml_document_get_node(&file->tree, list->data.sequence.items.start[index]);
}

bool document_text(document *file, const yaml_node_t *node, char *text, size_t capacity)
{
    if (!*node_text(node) || strlen(node_text(node)) >= capacity)
        return document_refuse(file, node, "expected a name of 1 to %zu bytes", capacity - 1);
    print_to(text, capacity, "%s", node_text(node));
    return true;
}

bool document_number(document *file, const yaml_node_t *node, float low, float high, float *value)
{
    char *end;
    float number = strtof(node_text(node), &end);
    if (end == node_text(node) || *end || !(number >= low && number <= high))
        return document_refuse(file, node, "expected a number from %g to %g", low, high);
    *value = number;
    return true;
}

bool document_numbers(document *file, const yaml_node_t *list, int count, float low, float high,
                      float *values)
{
    if (!node_item(file, list, count - 1) || node_item(file, list, count))
        return document_refuse(file, list, "expected a list of %d numbers", count);
    for (int index = 0; index < count; index++)
        if (!document_number(file, node_item(file, list, index), low, high, &values[index]))
            return false;
    return true;
}
