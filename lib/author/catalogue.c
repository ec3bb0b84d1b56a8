#include "author/catalogue.h"

#include "author/scenario/test_def.h"
#include "base/letters.h"
#include "base/memory.h"

const catalogue_item *scape_catalogue_item(const catalogue *tables, const field_table *table)
{
    for (uint32_t i = 0; i < tables->count; i++)
        if (tables->items[i].table == table) return &tables->items[i];
    return NULL;
}

static void add_table(catalogue *tables, const field_table *table)
{
    if (!table || scape_catalogue_item(tables, table)) return;
    catalogue_item *items =
        scape_arena_grow(&tables->memory, tables->items, tables->count, sizeof *items);
    if (!items) return;
    uint32_t number = 1;
    for (uint32_t i = 0; i < tables->count; i++)
        number += strcmp(items[i].table->noun, table->noun) == 0;
    tables->items = items;
    catalogue_item *item = &items[tables->count++];
    item->table = table;
    scape_format(item->title, sizeof item->title, number > 1 ? "%s %u" : "%s", table->noun, number);
    char *slug = item->slug;
    for (const char *letter = item->title; *letter; letter++)
        if (*letter != '\'') *slug++ = (char)(*letter == ' ' ? '-' : small_letter(*letter));
}

static void add_parts(catalogue *tables, uint32_t first)
{
    for (uint32_t i = first; i < tables->count; i++) {
        const field_table *table = tables->items[i].table;
        FOR_EACH_FIELD (item, table) add_table(tables, item->table);
    }
}

scape_status scape_open_catalogue(catalogue *tables, scape_error *error)
{
    *tables = (catalogue){0};
    TRY(scape_adopt_allocator(NULL, &tables->memory.allocator, error));
    add_table(tables, &scape_game_table);
    for (const field_table *const *table = scape_sections; *table; table++)
        add_table(tables, *table);
    add_parts(tables, 0);
    uint32_t before_tests = tables->count;
    add_table(tables, &scape_test_table);
    add_parts(tables, before_tests);
    scape_status status = scape_arena_check(&tables->memory, error);
    if (status != SCAPE_OK) scape_arena_release(&tables->memory);
    return status;
}
