#include <stdio.h>

#include "author/baker.h"

node scape_bake_text(baker *bake, place at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = TAKE(&bake->memory, char, size);
    va_start(arguments, format);
    if (text) vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return (node){.at = at, .kind = NODE_TEXT, .text = text ? text : ""};
}

void scape_bake_append(baker *bake, node *list, node item)
{
    node *items = scape_arena_grow(&bake->memory, (node *)list->items, list->count, sizeof item);
    if (!items) return;
    items[list->count++] = item;
    list->items = items;
}

void scape_bake_put_pair(baker *bake, node *map, node key, node value)
{
    scape_bake_append(bake, map, key);
    scape_bake_append(bake, map, value);
    map->count -= map->count % 2; /* a key whose value found no memory */
}

void scape_bake_put(baker *bake, node *map, const char *key, node value)
{
    scape_bake_put_pair(bake, map, scape_bake_text(bake, value.at, "%s", key), value);
}

node scape_bake_merge(baker *bake, const node *map, const node *defaults)
{
    node merged = *map;
    node *items = TAKE(&bake->memory, node, (size_t)map->count + defaults->count);
    if (!items) return merged;
    dictionary own = {0};
    FOR_EACH_KEY (key, map) scape_dictionary_set(&own, &bake->memory, NULL, key->text, key);
    merged.items = items;
    merged.count = 0;
    FOR_EACH_KEY (key, defaults) {
        if (scape_dictionary_find(&own, NULL, key->text)) continue;
        items[merged.count++] = *key;
        items[merged.count++] = *value_of(key);
    }
    for (uint32_t i = 0; i < map->count; i++) items[merged.count++] = map->items[i];
    return merged;
}

static node join_values(baker *bake, const node *value, const node *more)
{
    if (value->kind == NODE_MAP && more->kind == NODE_MAP)
        return scape_bake_join(bake, value, more);
    if (value->kind == NODE_NULL || more->kind != NODE_LIST || more->count == 0) return *value;
    node list = {.at = value->at, .kind = NODE_LIST};
    for (uint32_t i = 0; i < more->count; i++) scape_bake_append(bake, &list, more->items[i]);
    /* One value stands for a list of one. */
    if (value->kind != NODE_LIST) scape_bake_append(bake, &list, *value);
    for (uint32_t i = 0; value->kind == NODE_LIST && i < value->count; i++)
        scape_bake_append(bake, &list, value->items[i]);
    return list;
}

node scape_bake_join(baker *bake, const node *map, const node *more)
{
    node joined = {.at = map->at, .kind = NODE_MAP};
    FOR_EACH_KEY (key, map) {
        const node *other = node_get(more, key->text);
        scape_bake_put_pair(bake, &joined, *key,
                            other ? join_values(bake, value_of(key), other) : *value_of(key));
    }
    return scape_bake_merge(bake, &joined, more);
}
