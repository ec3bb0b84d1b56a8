#include "author/baker.h"

/* In a definition of `section`, `key: FILE` stands for the keys that `read` puts in `into`, which
 * `combine` lays beneath the definition's own. */
typedef struct expansion {
    const char *section;
    const char *key;
    bool has_options; /* so it may be written `key: { file: FILE, ... }` */
    void (*read)(baker *bake, const scape_file *file, const node *definition, node *into);
    node (*combine)(baker *bake, const node *own, const node *read);
} expansion;

static const expansion expansions[] = {
    {"songs", "timing", false, scape_expand_timing, scape_combine_timing},
    {"rooms", "tiled", true, scape_expand_tiled, scape_bake_join},
    {0},
};

static void refuse_repeat(baker *bake, const node *key, place first)
{
    REFUSE_AT(bake, key->at, "\"%s\" is given twice (first on line %u)", key->text, first.line);
}

static void check_keys(baker *bake, const node *holder, bool (*is_taken)(const char *key),
                       dictionary *seen)
{
    for (uint32_t i = 0; holder->kind == NODE_LIST && i < holder->count; i++)
        check_keys(bake, &holder->items[i], NULL, seen);
    if (holder->kind != NODE_MAP) return;
    FOR_EACH_KEY (key, holder) {
        if (is_taken && !is_taken(key->text)) continue;
        /* An alias leads to the same keys again. */
        const node *first = scape_dictionary_find(seen, holder->items, key->text);
        if (!first) scape_dictionary_set(seen, &bake->memory, holder->items, key->text, key);
        if (first && first != key)
            refuse_repeat(bake, key, first->at);
        else if (is_blank(value_of(key)))
            REFUSE_AT(bake, key->at, "\"%s\" has no value", key->text);
        else
            check_keys(bake, value_of(key), NULL, seen);
    }
}

bool scape_check_taken_keys(baker *bake, const node *map, bool (*is_taken)(const char *key))
{
    uint32_t errors = bake->found.count;
    check_keys(bake, map, is_taken, &(dictionary){0});
    return bake->found.count == errors;
}

static node expand_definition(baker *bake, const expansion *rule, const node *name)
{
    const node *definition = value_of(name);
    const node *reference = node_get(definition, rule->key);
    const node *path = reference ? file_named_by(reference) : NULL;
    if (!path || (path != reference && !rule->has_options)) return *definition;
    node own = {.at = definition->at, .kind = NODE_MAP};
    FOR_EACH_KEY (key, definition) {
        if (strcmp(key->text, rule->key) != 0)
            scape_bake_put_pair(bake, &own, *key, *value_of(key));
        else if (value_of(key) != reference)
            refuse_repeat(bake, key, reference->at);
    }
    node read = {.at = reference->at, .kind = NODE_MAP};
    uint32_t errors = bake->found.count;
    const scape_file *file = scape_bake_follow(bake, path->text, path->at);
    if (file) {
        rule->read(bake, file, definition, &read);
        scape_bake_close(bake, file);
    }
    if (bake->found.count > errors) scape_bake_doubt(bake, name->text, strlen(name->text));
    return rule->combine(bake, &own, &read);
}

void scape_bake_expand(baker *bake, node *document)
{
    if (document->kind != NODE_MAP) return;
    for (const expansion *rule = expansions; rule->section; rule++) {
        FOR_EACH_KEY (key, document) {
            const node *section = value_of(key);
            if (section->kind != NODE_MAP || strcmp(key->text, rule->section) != 0) continue;
            /* The baker made these nodes, so it may change them. */
            FOR_EACH_KEY (name, section)
                *(node *)value_of(name) = expand_definition(bake, rule, name);
        }
    }
}
