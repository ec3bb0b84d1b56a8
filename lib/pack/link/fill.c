/* Each fill returns a hash of what it filled, which adds up to the definitions' fingerprints. Saves
 * store those, so they cannot change. The content's own hash is a sum over each value and the way
 * to it, in which no order counts that does not matter, and no default. */
#include "base/hash.h"
#include "base/random.h"
#include "pack/link/state.h"

enum { PATH_SIZE = 1024 };

/* The way from a named definition to the value being filled. */
typedef struct trail {
    const struct trail *before;
    const char *name; /* NULL for a list's item, "" for a step that paths leave out */
    uint32_t index;
    const node *source; /* the nearest thing on it that has a place */
    uint64_t hash;      /* of all its steps */
} trail;

static uint64_t fill_record(linker *link, const field_table *table, const draft *record,
                            uint8_t *self, const trail *way);

static trail step(const trail *way, const char *name, uint32_t index, const draft *value)
{
    bool has_place = value && value->source && value->source->at.file;
    return (trail){way, name, index, has_place ? value->source : way->source, way->hash};
}

/* A record or a list counts by its parts, and a case also by being chosen. */
static uint64_t count_in_content(linker *link, const field *of, const draft *value, uint64_t hash,
                                 const trail *way)
{
    uint64_t own = value->form == DRAFT_RECORD ? 0 : hash;
    if (own || of->type == FIELD_DEF || (of->flags & (FIELD_CASE | FIELD_LIST)))
        link->content->hash += derive(way->hash, own);
    return hash;
}

/* Cuts it short as scape_format does. */
static size_t append(char *text, size_t length, size_t size, const char *part)
{
    size_t added = strlen(part);
    if (added >= size - length)
        return length + scape_format(text + length, size - length, "%s", part);
    memcpy(text + length, part, added + 1);
    return length + added;
}

static size_t write_path(const trail *way, char *text, size_t size)
{
    if (!way->before) return append(text, 0, size, way->name);
    size_t length = write_path(way->before, text, size);
    if (!way->name) return length + scape_format(text + length, size - length, ".%u", way->index);
    return *way->name ? append(text, append(text, length, size, "."), size, way->name) : length;
}

/* An enemy and a weapon of one name would give their moves one path, so the later one is told apart
 * by its section, and failing that by its id. */
static const char *name_inline(linker *link, const field_table *table, const trail *way)
{
    char path[PATH_SIZE];
    size_t length = write_path(way, path, sizeof path - 16);
    const char *section = link->subject->table->section;
    if (section && scape_content_lookup(link->content, table, path)) {
        length = scape_format(path, sizeof path, "%s.", section);
        length += write_path(way, path + length, sizeof path - 16 - length);
    }
    if (scape_content_lookup(link->content, table, path))
        length += scape_format(path + length, sizeof path - length, ".%u", link->def_count);
    return scape_arena_text(&link->content->memory, path, length);
}

/* Gives the next id to a definition, or with NULL to none. */
static void enrol(linker *link, def *header, const field_table *table, const char *name)
{
    const def **defs = scape_arena_grow(&link->scratch, link->defs, link->def_count, sizeof(def *));
    uint32_t *parents =
        scape_arena_grow(&link->scratch, link->parents, link->def_count, sizeof *parents);
    if (is_exhausted(link)) return;
    link->defs = defs;
    link->parents = parents;
    if (header) {
        *header = (def){.id = link->def_count, .table = table, .name = name};
        header->key = hash_text(name, hash_text(table->noun, 0));
        scape_dictionary_set(&link->content->names, &link->content->memory, table, name, header);
    }
    defs[link->def_count++] = header;
}

static uint64_t fill_definition(linker *link, def *header, const draft *record, const entry *parent,
                                const trail *way)
{
    if (is_exhausted(link)) return 0;
    while (parent && !parent->linked) parent = parent->parent;
    if (parent) link->parents[header->id] = ((const def *)parent->linked)->id;
    return header->fingerprint = fill_record(link, header->table, record, (uint8_t *)header, way);
}

static uint64_t fill_struct(linker *link, const field_table *table, const draft *record,
                            uint8_t *self, const trail *way)
{
    entry *parent = NULL;
    if (record) record = scape_inherit(link, table, record, &parent);
    if (!table->is_def) return fill_record(link, table, record, self, way);
    enrol(link, (def *)self, table, name_inline(link, table, way));
    return fill_definition(link, (def *)self, record, parent, way);
}

static const void *resolve(linker *link, const field *of, const char *name, const trail *way)
{
    const entry *named = scape_find_entry_for(link, of, name, way->source);
    if (named && named->is_abstract)
        scape_complain(link, way->source, NULL, "abstract %s \"%s\" can only be extended, not used",
                       named->table->noun, name);
    return named ? named->linked : NULL;
}

static uint64_t fill_value(linker *link, const field *of, const draft *value, uint8_t *to,
                           const trail *way)
{
    if (is_exhausted(link)) return 0;
    bool is_text = of->type == FIELD_TEXT && value->form == DRAFT_SCALAR;
    if (!scape_link_spend(link, 1 + (is_text ? extra_nodes_for(value->value.text) : 0))) return 0;
    if ((of->flags & FIELD_REVIEWED) && (value->form == DRAFT_SCALAR || value->form == DRAFT_NAME))
        scape_review_value(link, of, value, way->source);
    link->flaws += value->form == DRAFT_MISTAKE;
    if (value->form == DRAFT_FORMULA) {
        scape_defer_formula(link, of, value, (quantity *)(void *)to);
        return value->hash;
    }
    if (value->form == DRAFT_SCALAR && of->type == FIELD_META) {
        const node *kept = scape_keep_meta(link, value->value.meta);
        memcpy(to, &kept, sizeof(node *));
        return 0;
    }
    if (value->form == DRAFT_SCALAR) {
        memcpy(to, &value->value, scape_value_size(of));
        return value->hash;
    }
    if (value->form == DRAFT_NAME) {
        const def *target = resolve(link, of, value->source->text, way);
        memcpy(to, &target, sizeof(def *));
        if (!target || !target->name) return 0;
        return hash_text(target->name, target->table == of->table ? 0 : target->table->kind);
    }
    if (value->form != DRAFT_RECORD) return 0;
    if (of->type == FIELD_STRUCT) return fill_struct(link, of->table, value, to, way);
    uint8_t *inner = scape_link_allocate(link, of->table->size);
    memcpy(to, &inner, sizeof inner);
    return inner ? fill_struct(link, of->table, value, inner, way) : 0;
}

static uint64_t fill_list(linker *link, const field *of, const draft *list, uint8_t *to,
                          const trail *way)
{
    uint32_t count = 0;
    if (is_exhausted(link)) return 0;
    for (uint32_t i = 0; i < list->count; i++) count += is_present(list, i);
    if (!scape_link_spend(link, list->count - count)) return 0;
    if (count > field_most_items(of))
        scape_complain(link, way->source, NULL, "\"%s\" takes at most %u items, not %u", of->name,
                       field_most_items(of), count);
    if (count == 0 && (of->flags & FIELD_REQUIRED))
        scape_complain(link, way->source, NULL, "\"%s\" needs at least one item", of->name);
    size_t size = scape_value_size(of);
    uint8_t *item = count ? scape_arena_take(&link->content->memory, count, size) : NULL;
    if (!item) return 0;
    memcpy(to, &(any_list){item, count}, sizeof(any_list));

    uint64_t hash = 0;
    for (uint32_t i = 0, position = 0; i < list->count; i++) {
        if (!is_present(list, i)) continue;
        const draft *value = list->parts[i];
        trail next = step(way, list->form == DRAFT_KEYED ? value->source->text : NULL, i, value);
        /* A map whose keys are definitions, such as stats, means the same in any order. */
        bool is_unordered = list->form == DRAFT_KEYED && of->table->fields[0].type == FIELD_DEF;
        next.hash = is_unordered ? hash_text(next.name, way->hash) : derive(way->hash, position++);
        uint64_t filled = fill_value(link, of, value, item, &next);
        hash = hash_number(count_in_content(link, of, value, filled, &next), hash);
        item += size;
    }
    return hash;
}

static bool is_default(const field *of, const field_plan *plan, uint64_t filled)
{
    const draft *fallback = plan->fallback;
    return !(of->flags & FIELD_CASE) && fallback && fallback->form == DRAFT_SCALAR &&
           fallback->hash == filled;
}

static uint64_t fill_field(linker *link, const field *of, const field_plan *plan,
                           const draft *value, uint8_t *self, const trail *way)
{
    bool is_implied = (of->flags & FIELD_SHORTHAND) && (of->flags & FIELD_LIST);
    trail next = step(way, is_implied ? "" : of->name, 0, value);
    next.hash = derive(way->hash, plan->name_hash);
    uint8_t *to = self + of->offset;
    if (!value) return fill_struct(link, of->table, NULL, to, &next);
    if (value->form == DRAFT_LIST || value->form == DRAFT_KEYED)
        return fill_list(link, of, value, to, &next);
    uint64_t filled = fill_value(link, of, value, to, &next);
    return is_default(of, plan, filled) ? filled : count_in_content(link, of, value, filled, &next);
}

static void refuse_no_case(linker *link, const field_table *table, const node *source)
{
    char words[160] = "";
    FOR_EACH_FIELD (item, table)
        if ((item->flags & (FIELD_CASE | FIELD_FORMER)) == FIELD_CASE)
            scape_list_word(words, sizeof words, item->name);
    scape_complain(link, source, NULL, "this %s needs one of (%s)", table->noun, words);
}

static bool has_case(const field_table *table, const draft *record)
{
    for (uint32_t i = 0; record && i < record->count; i++)
        if (is_set(record->parts[i]) && (table->fields[i].flags & FIELD_CASE)) return true;
    return false;
}

/* Whether all that the table demands is there. Only a struct that was written is at fault. */
static bool check_demands(linker *link, const field_table *table, const draft *record)
{
    const table_plan *plan = plan_of(link, table);
    if (!plan) return false;
    bool is_at_fault = record && record->doubt == DOUBT_NONE && !link->is_subject_unread;
    bool is_complete = true;
    FOR_EACH (const field *, of, plan->required) {
        const draft *part = record ? record->parts[*of - table->fields] : NULL;
        if (is_set(part)) continue;
        is_complete = false;
        if (is_at_fault)
            scape_complain(link, part ? part->source : record->origin, NULL, "\"%s\" is missing",
                           (*of)->name);
    }
    if (!table->needs_case || has_case(table, record)) return is_complete;
    if (is_at_fault) refuse_no_case(link, table, record->origin);
    return false;
}

/* Clears `can_finish` for a flaw in a field that the table's hook reads. */
static uint64_t fill_fields(linker *link, const field_table *table, const draft *record,
                            uint8_t *self, const trail *way, bool *can_finish)
{
    const table_plan *whole = plan_of(link, table);
    if (!whole) return 0;
    size_t header = table->is_def ? sizeof(def) : 0;
    memcpy(self + header, whole->defaults + header, table->size - header);
    const field_plan *plan = whole->fields;
    const draft *const *parts = record ? record->parts : NULL;
    uint64_t hash = 0;
    for (size_t i = 0, count = table->field_count; i < count; i++) {
        const draft *value = parts ? parts[i] : NULL;
        if (!is_set(value)) {
            if (plan[i].is_always_filled)
                fill_field(link, &table->fields[i], &plan[i], plan[i].fallback, self, way);
            continue;
        }
        const field *of = &table->fields[i];
        uint32_t flaws = link->flaws;
        uint64_t filled = fill_field(link, of, &plan[i], value, self, way);
        if (link->flaws != flaws && scape_hook_reads(table, of)) *can_finish = false;
        if (of->flags & FIELD_CASE)
            memcpy(self + table->tag_offset, &of->tag, sizeof of->tag);
        else if (of->type == FIELD_META || is_default(of, &plan[i], filled))
            continue;
        /* A sum of what differs from the defaults survives fields being added or reordered. */
        hash += hash_number(filled, plan[i].name_hash);
    }
    return hash;
}

static void add_hook(linker *link, unfinished hook)
{
    unfinished *added = TAKE(&link->scratch, unfinished, 1);
    if (!added) return;
    *added = hook;
    *(link->last_hook ? &link->last_hook->next : &link->hooks) = added;
    link->last_hook = added;
    link->hook_count++;
    link->inspected_count += hook.table->inspect != NULL;
}

static uint64_t fill_record(linker *link, const field_table *table, const draft *record,
                            uint8_t *self, const trail *way)
{
    if (link->is_too_deep || is_exhausted(link)) return 0;
    if (link->depth == LINK_MOST_DEPTH) {
        scape_complain(link, way->source, NULL,
                       "a definition nests without end, by extending one that holds it,");
        link->is_too_deep = true;
        return 0;
    }
    uint32_t first_inner = link->hook_count, steps_before = link->steps;
    doubt doubted = record ? record->doubt : DOUBT_NONE;
    if (link->is_subject_unread) doubted = DOUBT_ALL;
    link->flaws += doubted != DOUBT_NONE;
    bool can_finish = check_demands(link, table, record) && doubted < DOUBT_ALL;
    link->depth++;
    uint64_t hash = fill_fields(link, table, record, self, way, &can_finish);
    link->depth--;
    if ((table->finish || table->inspect) && can_finish && !link->is_too_deep)
        add_hook(link,
                 (unfinished){table, self, record, way->source, link->subject,
                              .first_inner = first_inner, .steps = link->steps - steps_before});
    return hash;
}

/* Every named definition gets its address first, so that they can refer to each other freely. */
static void place_section(linker *link, const link_section *section, content_section *placed)
{
    *placed = (content_section){.table = section->table, .first = link->def_count};
    for (uint32_t i = 0; i < section->count; i++) {
        entry *named = section->entries[i];
        scape_merge_entry(link, named);
        if (!named->written || named->is_abstract) continue;
        named->linked = scape_link_allocate(link, section->table->size);
        enrol(link, named->linked, section->table, named->name->text);
        placed->count++;
    }
}

static void fill_entry(linker *link, entry *named)
{
    if (!named->linked || is_exhausted(link)) return;
    link->subject = named;
    link->is_too_deep = false;
    trail way = {.name = named->name ? named->name->text : "game", .source = named->name};
    way.hash = hash_text(way.name, hash_text(named->table->noun, 0));
    link->content->hash += way.hash;
    link->is_subject_unread = false;
    for (const entry *each = named; each; each = each->parent)
        link->is_subject_unread |= scape_is_unread(link, each->name ? each->name->text : "game");
    uint32_t flaws = link->flaws;
    if (named == &link->game)
        fill_record(link, named->table, named->written, named->linked, &way);
    else
        fill_definition(link, named->linked, named->merged, named->parent, &way);
    named->is_flawed = link->flaws != flaws;
    if (!link->is_subject_unread) scape_review_entry(link, named);
    link->subject = NULL;
}

void scape_fill_definitions(linker *link)
{
    scape_content *content = link->content;
    content_section *sections = TAKE(&content->memory, content_section, link->section_count);
    if (!sections) return;
    content->sections.items = sections;
    content->sections.count = link->section_count;

    enrol(link, NULL, NULL, NULL);
    for (uint32_t i = 0; i < link->section_count; i++)
        place_section(link, &link->sections[i], &sections[i]);
    for (const link_section *s = link->sections; s < link->sections + link->section_count; s++)
        for (uint32_t i = 0; i < s->count; i++) fill_entry(link, s->entries[i]);
    content->game = link->game.linked = scape_link_allocate(link, link->game.table->size);
    if (!link->game.written && !scape_is_unread(link, "game") &&
        !check_demands(link, link->game.table, NULL))
        scape_complain(link, NULL, NULL, "content that replaces the stock game needs a \"game\"");
    fill_entry(link, &link->game);
}
