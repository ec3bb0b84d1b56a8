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

static node expand_definition(baker *bake, const expansion *rule, const node *name)
{
    const node *definition = value_of(name);
    const node *reference = node_get(definition, rule->key);
    const node *path = reference ? file_named_by(reference) : NULL;
    if (!path || (path != reference && !rule->has_options)) return *definition;
    node own = {.at = definition->at, .kind = NODE_MAP};
    FOR_EACH_KEY (key, definition)
        if (value_of(key) != reference) scape_bake_put_pair(bake, &own, *key, *value_of(key));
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
