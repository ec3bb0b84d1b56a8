/* Every field table that content can reach, for the pages generated from them. */
#ifndef SCAPE_AUTHOR_CATALOGUE_H
#define SCAPE_AUTHOR_CATALOGUE_H

#include "base/dictionary.h"
#include "base/error.h"
#include "pack/defs/sections.h"
#include "pack/tables.h"
#include "soundscape/author.h"

typedef struct catalogue_item {
    const field_table *table;
    char title[64]; /* its noun, numbered if an earlier table has that too */
    char slug[64];  /* the title in small letters, with hyphens for spaces */
} catalogue_item;

/* The game, then the sections, then their parts as they are first used; then tests and theirs. */
typedef struct catalogue {
    arena memory;
    catalogue_item *items;
    uint32_t count;
} catalogue;

/* Release its `memory` unless this fails. */
scape_status scape_open_catalogue(catalogue *tables, scape_error *error);

const catalogue_item *scape_catalogue_item(const catalogue *tables, const field_table *table);

#endif
