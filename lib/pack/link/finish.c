#include "pack/link/state.h"
#include "pack/song_def.h"

void *scape_link_allocate(linker *link, size_t size)
{
    return scape_arena_take(&link->content->memory, 1, size);
}

const scape_content *scape_link_content(linker *link)
{
    return link->content;
}

static const node *find_in_record(const field_table *table, const draft *record,
                                  const uint8_t *self, uintptr_t address);

static const node *find_in_value(const field *of, const draft *value, const uint8_t *at,
                                 uintptr_t address)
{
    uintptr_t offset = address - (uintptr_t)at;
    if (value->form == DRAFT_RECORD) {
        const uint8_t *inner = at;
        if (of->type == FIELD_DEF) memcpy(&inner, at, sizeof inner);
        const node *found = find_in_record(of->table, value, inner, address);
        if (found && found->at.file) return found;
    }
    return offset < scape_value_size(of) ? value->source : NULL;
}

static const node *find_in_list(const field *of, const draft *list, const uint8_t *at,
                                uintptr_t address)
{
    if (address - (uintptr_t)at < sizeof(any_list)) return list->source;
    any_list filled;
    memcpy(&filled, at, sizeof filled);
    const uint8_t *item = filled.items;
    for (uint32_t i = 0; item && i < list->count; i++) {
        if (!is_present(list, i)) continue;
        const node *found = find_in_value(of, list->parts[i], item, address);
        if (found) return found;
        item += scape_value_size(of);
    }
    return NULL;
}

static const node *find_in_record(const field_table *table, const draft *record,
                                  const uint8_t *self, uintptr_t address)
{
    for (uint32_t i = 0; record && self && i < record->count; i++) {
        const field *of = &table->fields[i];
        const draft *part = record->parts[i];
        if (!is_set(part)) continue;
        const node *found = field_is_list(of) ? find_in_list(of, part, self + of->offset, address)
                                              : find_in_value(of, part, self + of->offset, address);
        if (found) return found;
    }
    return NULL;
}

const node *scape_source_of(const unfinished *holder, const void *field_address)
{
    const node *found =
        find_in_record(holder->table, holder->record, holder->self, (uintptr_t)field_address);
    return found && found->at.file ? found : holder->source;
}

/* From the last field, since a table's many cases come first. Only those can share an offset. */
static bool is_written_at(linker *link, const field_table *table, const draft *record,
                          size_t offset)
{
    const table_plan *plan = record ? plan_of(link, table) : NULL;
    if (!plan) return false;
    for (uint32_t i = record->count; i-- > 0;) {
        size_t within = offset - plan->fields[i].offset;
        if (within >= plan->fields[i].size) continue;
        const field *of = &table->fields[i];
        const draft *part = record->parts[i];
        if (!is_set(part) && (of->flags & FIELD_CASE)) continue;
        if (!is_set(part)) return false;
        if (field_is_list(of) || of->type != FIELD_STRUCT) return part->source != NULL;
        return part->form == DRAFT_RECORD && is_written_at(link, of->table, part, within);
    }
    return false;
}

bool scape_link_is_written(linker *link, const void *field_address)
{
    const unfinished *holder = link->finishing;
    size_t offset = (uintptr_t)field_address - (uintptr_t)holder->self;
    return is_written_at(link, holder->table, holder->record, offset);
}

bool scape_link_can_read(linker *link, const def *other)
{
    const entry *named = scape_dictionary_find(&link->entries, other->table, other->name);
    if (!named || !named->is_flawed) return true;
    link->flaws++;
    return false;
}

bool scape_link_is_newer(linker *link, const def *other)
{
    const entry *named = scape_dictionary_find(&link->entries, other->table, other->name);
    return named && named->layer > link->subject->layer;
}

bool scape_link_knows_word(linker *link, const field_table *table, const char *word)
{
    return scape_answers_to(scape_content_lookup(link->content, table, word), word) ||
           scape_dictionary_find(&link->tags, table, word);
}

bool scape_link_is_sound(const linker *link)
{
    return link->flaws == 0 && link->found.count == 0 && !is_exhausted(link);
}

static void run_hook(linker *link, unfinished *hook)
{
    uint32_t flaws = link->flaws;
    link->subject = hook->owner;
    link->finishing = hook;
    hook->table->finish(hook->self, link);
    if (hook->table->kind == SCAPE_KIND_SONG) {
        const song_def *written = hook->self;
        link->songs[written->header.id] = written->song;
    }
    hook->has_failed = link->flaws != flaws;
    hook->owner->is_flawed |= hook->has_failed;
}

static void run_turn(linker *link, uint32_t turn)
{
    uint32_t count = 0, after_failure = 0;
    for (unfinished *hook = link->hooks; hook; hook = hook->next) {
        const field_table *table = hook->table;
        if (table->finish_turn == turn && table->finish && hook->first_inner >= after_failure) {
            if (is_exhausted(link) || link->found.count > MOST_MISTAKES) return;
            run_hook(link, hook);
        }
        count++;
        if (hook->has_failed) after_failure = count;
    }
}

void scape_run_hooks(linker *link)
{
    for (uint32_t turn = 0; turn < FINISH_TURNS; turn++) run_turn(link, turn);
    link->subject = NULL;
    link->finishing = NULL;
}
