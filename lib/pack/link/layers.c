/* The top level of a pack: which definitions there are, and what each layer does to them. */
#include "pack/link/state.h"

link_section *scape_find_section(const linker *link, const char *name)
{
    for (uint32_t i = 0; i < link->section_count; i++)
        if (strcmp(link->sections[i].table->section, name) == 0) return &link->sections[i];
    return NULL;
}

static const char *nearest_name(linker *link, const field_table *table, const char *name)
{
    const link_section *section = scape_find_section(link, table->section);
    if (!section || link->found.count > MOST_MISTAKES || link->spelling > LINK_MOST_SPELLING)
        return NULL;
    speller guess = {.word = name};
    bool goes_on = true;
    for (uint32_t i = 0; goes_on && i < section->count; i++, link->spelling++)
        if (section->entries[i]->written)
            goes_on = scape_consider_sparingly(link, &guess, section->entries[i]->name->text);
    return guess.best;
}

entry *scape_find_entry(linker *link, const field_table *table, const char *name,
                        const node *source)
{
    entry *named = scape_follow_alias(link, table, name);
    if (named) return named;
    if (is_exhausted(link) || scape_is_unread(link, name) ||
        !scape_is_first_miss(link, source, name)) {
        link->flaws++;
        return NULL;
    }
    const entry *removed = scape_dictionary_find(&link->entries, table, name);
    if (removed)
        scape_complain(link, source, NULL, "%s \"%s\" is removed at %s:%u:%u, but is still used",
                       table->noun, name, removed->name->at.file, removed->name->at.line,
                       removed->name->at.column);
    else
        scape_complain(link, source, nearest_name(link, table, name), "unknown %s \"%s\"",
                       table->noun, name);
    return NULL;
}

entry *scape_find_entry_for(linker *link, const field *of, const char *name, const node *source)
{
    const field_table *likeliest = of->table;
    speller guess = {.word = name};
    for (const field_table *const *table = of->among; table && *table; table++) {
        entry *named = scape_follow_alias(link, *table, name_within(*table, name));
        if (named) return named;
    }
    for (const field_table *const *table = of->among; table && *table; table++) {
        const char *nearest = nearest_name(link, *table, name);
        if (nearest) scape_consider(&guess, nearest);
        if (nearest && guess.best == nearest) likeliest = *table;
    }
    return scape_find_entry(link, likeliest, name, source);
}

void scape_add_line(linker *link, line_list *lines, link_line line)
{
    line.layer = link->layer;
    link_line *held = scape_dictionary_find(&lines->by_key, line.scope, line.key);
    if (held && held->layer == line.layer) {
        scape_complain_of_repeat(link, line.name, held->name);
        return;
    }
    if (!held) {
        held = TAKE(&link->scratch, link_line, 1);
        link_line **items =
            scape_arena_grow(&link->scratch, lines->items, lines->count, sizeof(link_line *));
        if (!held || !items) return;
        lines->items = items;
        items[lines->count++] = held;
        scape_dictionary_set(&lines->by_key, &link->scratch, line.scope, line.key, held);
    }
    *held = line;
}

/* Dots belong to inline paths and text keys, and a name is listed on one line. */
static bool is_good_name(const char *name)
{
    size_t length = 0;
    for (; name[length]; length++)
        if (length == LINK_LONGEST_NAME || name[length] == '.' || (uint8_t)name[length] < ' ')
            return false;
    return length > 0;
}

static entry *add_entry(linker *link, link_section *section, const char *name)
{
    entry *named = TAKE(&link->scratch, entry, 1);
    entry **entries =
        scape_arena_grow(&link->scratch, section->entries, section->count, sizeof(entry *));
    if (!named || !entries) return NULL;
    named->table = section->table;
    section->entries = entries;
    entries[section->count++] = named;
    scape_dictionary_set(&link->entries, &link->scratch, section->table, name, named);
    return named;
}

static void lay_over(linker *link, entry *named, const node *key)
{
    link->subject = named;
    const draft *over = scape_draft_definition(link, named->table, key, value_of(key));
    named->written =
        named->written ? scape_merge_records(link, named->table, named->written, over) : over;
    const node *abstract = named->table->section ? node_get(value_of(key), "abstract") : NULL;
    if (abstract) named->is_abstract = false;
    if (abstract && abstract->kind != NODE_NULL &&
        !scape_read_flag(link, "abstract", abstract, &named->is_abstract))
        scape_dictionary_set(&link->astray, &link->scratch, NULL, key->text, key);
    link->subject = NULL;
}

static void add_definition(linker *link, link_section *section, const node *key)
{
    const field_table *table = section->table;
    if (!is_good_name(key->text)) {
        scape_complain(link, key, NULL, "a name is one line of 1 to %d bytes with no dot",
                       LINK_LONGEST_NAME);
        return;
    }
    entry *named = scape_dictionary_find(&link->entries, table, key->text);
    if (named && named->layer == link->layer) {
        scape_complain_of_repeat(link, key, named->name);
        return;
    }
    if (scape_refuse_blank(link, key)) {
        scape_dictionary_set(&link->astray, &link->scratch, NULL, key->text, key);
        return;
    }
    bool removes = value_of(key)->kind == NODE_NULL;
    if (removes && !named) {
        if (!scape_is_unread(link, key->text))
            scape_complain(link, key, nearest_name(link, table, key->text),
                           "there is no %s \"%s\" to remove", table->noun, key->text);
        return;
    }
    if (!named) named = add_entry(link, section, key->text);
    if (!named) return;
    named->name = key;
    named->layer = link->layer;
    if (removes) {
        named->written = NULL;
        named->is_abstract = false;
    } else {
        lay_over(link, named, key);
    }
}

/* The files of a layer may share `game` between them, but not one of its keys. */
static void add_game(linker *link, const node *key)
{
    FOR_EACH_KEY (setting, value_of(key)) {
        const link_line *held =
            scape_dictionary_find(&link->settings.by_key, &link->game, setting->text);
        /* Drafting reports a key that repeats within one map. */
        if (held && held->value == key) continue;
        scape_add_line(
            link, &link->settings,
            (link_line){.scope = &link->game, .key = setting->text, .name = setting, .value = key});
    }
    link->game.name = key;
    link->game.layer = link->layer;
    lay_over(link, &link->game, key);
}

void scape_complain_of_section(linker *link, const node *key)
{
    speller guess = {.word = key->text};
    /* Each is as near to "test" and to "texts", and the first of two equals wins. */
    scape_consider(&guess, strchr(key->text, 'x') ? "text" : "tests");
    for (uint32_t i = 0; i < link->section_count; i++)
        scape_consider(&guess, link->sections[i].table->section);
    scape_consider(&guess, "game");
    scape_consider(&guess, "text");
    scape_consider(&guess, "aliases");
    scape_complain(link, key, guess.best, "unknown section \"%s\"", key->text);
}

/* What a misspelt section holds is not missing, and is not reported as such. */
static void set_aside(linker *link, const node *section)
{
    speller guess = {.word = section->text};
    scape_consider(&guess, "game");
    scape_consider(&guess, "text");
    if (guess.best) scape_dictionary_set(&link->astray, &link->scratch, NULL, guess.best, section);
    if (value_of(section)->kind != NODE_MAP) return;
    FOR_EACH_KEY (name, value_of(section))
        scape_dictionary_set(&link->astray, &link->scratch, NULL, name->text, name);
}

static void add_section(linker *link, const node *key)
{
    const node *value = value_of(key);
    link_section *section = scape_find_section(link, key->text);
    bool is_game = strcmp(key->text, "game") == 0;
    bool is_text = strcmp(key->text, "text") == 0;
    if (!section && !is_game && !is_text && strcmp(key->text, "aliases") != 0) {
        scape_complain_of_section(link, key);
        set_aside(link, key);
    } else if (value->kind != NODE_MAP) {
        if (value->kind != NODE_NULL)
            scape_complain_of_value(link, key->text, "a map of names", value, NULL);
    } else if (section) {
        FOR_EACH_KEY (name, value) add_definition(link, section, name);
    } else if (is_game) {
        add_game(link, key);
    } else if (is_text) {
        scape_add_texts(link, value);
    } else {
        scape_add_aliases(link, value);
    }
}

void scape_add_layer(linker *link, const node *documents)
{
    link->layer++;
    for (uint32_t i = 0; i < documents->count; i++) {
        const node *document = &documents->items[i];
        if (document->kind == NODE_NULL) continue;
        if (document->kind != NODE_MAP) {
            scape_complain(link, document, NULL,
                           "a content file is a map of sections, such as \"enemies:\"");
            continue;
        }
        /* A key with an underscore is a home for YAML anchors. */
        FOR_EACH_KEY (key, document)
            if (key->text[0] != '_') add_section(link, key);
    }
}
