/* A YAML file, read with errors that name the place. */
#ifndef DEMO_FILES_DOCUMENT_H
#define DEMO_FILES_DOCUMENT_H

#include <yaml.h>

#include "common.h"

typedef struct document {
    yaml_document_t tree;
    const char *path;
    scape_error *error;
} document;

typedef bool entry_reader(document *file, yaml_node_t *key, yaml_node_t *value, void *user);

/* Calls `read` for each key of the file's top mapping, until one fails. */
bool document_read(const char *path, entry_reader *read, void *user, scape_error *error);

/* The same for a mapping within it. */
bool document_each(document *file, yaml_node_t *mapping, entry_reader *read, void *user);

/* Returns false. */
bool document_refuse(document *file, const yaml_node_t *node, const char *format, ...) FORMAT_AT(3);

/* "" for anything but a scalar. */
const char *node_text(const yaml_node_t *node);
bool node_is(const yaml_node_t *node, const char *text);

/* NULL past the end, or for anything but a list. */
yaml_node_t *node_item(document *file, const yaml_node_t *list, int index);

bool document_text(document *file, const yaml_node_t *node, char *text, size_t capacity);
bool document_number(document *file, const yaml_node_t *node, float low, float high, float *value);
bool document_numbers(document *file, const yaml_node_t *list, int count, float low, float high,
                      float *values);

#endif
