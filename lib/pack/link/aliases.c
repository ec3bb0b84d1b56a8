/* Former names, by which references and stored data find renamed definitions. */
#include "pack/link/state.h"

enum { MOST_RENAMES = 64 };

static void add_renames(linker *link, const field_table *table, const node *renames)
{
    FOR_EACH_KEY (old, renames) {
        const node *value = value_of(old);
        if (scape_refuse_blank(link, old)) continue;
        if (value->kind == NODE_TEXT || value->kind == NODE_NULL)
            scape_add_line(
                link, &link->aliases,
                (link_line){.scope = table, .key = old->text, .name = old, .value = value});
        else
            scape_complain_of_value(link, old->text, "its new name", value, NULL);
    }
}

void scape_add_aliases(linker *link, const node *sections)
{
    FOR_EACH_KEY (key, sections) {
        const link_section *section = scape_find_section(link, key->text);
        const node *renames = value_of(key);
        if (!section)
            scape_complain_of_section(link, key);
        else if (renames->kind == NODE_MAP)
            add_renames(link, section->table, renames);
        else if (renames->kind != NODE_NULL)
            scape_complain_of_value(link, key->text, "a map of old names to new", renames, NULL);
    }
}

/* A definition wins over an alias of its name. */
entry *scape_follow_alias(linker *link, const field_table *table, const char *name)
{
    for (int step = 0; step <= MOST_RENAMES; step++) {
        if (is_exhausted(link) || !scape_link_spend(link, 1 + extra_nodes_for(name))) break;
        entry *named = scape_dictionary_find(&link->entries, table, name);
        if (named && named->written) return named;
        const link_line *alias = scape_dictionary_find(&link->aliases.by_key, table, name);
        if (!alias || alias->value->kind != NODE_TEXT) break;
        name = alias->value->text;
    }
    return NULL;
}

void scape_publish_aliases(linker *link)
{
    for (uint32_t i = 0; i < link->aliases.count && !is_exhausted(link); i++) {
        const link_line *alias = link->aliases.items[i];
        if (alias->value->kind != NODE_TEXT) continue;
        const entry *named = scape_follow_alias(link, alias->scope, alias->key);
        if (named && named->linked)
            scape_dictionary_set(&link->content->names, &link->content->memory, alias->scope,
                                 alias->key, named->linked);
        /* An alias of something that a later layer removes goes with it. */
        if (!named && !scape_dictionary_find(&link->entries, alias->scope, alias->value->text))
            scape_find_entry(link, alias->scope, alias->value->text, alias->value);
    }
}
