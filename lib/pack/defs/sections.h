/* The top level of content. */
#ifndef SCAPE_PACK_DEFS_SECTIONS_H
#define SCAPE_PACK_DEFS_SECTIONS_H

#include "pack/content.h"

/* NULL-terminated, each mostly after those that it uses. Ids follow this order. */
extern const field_table *const scape_sections[];

extern const field_table scape_game_table;
extern const former_definition scape_former_definitions[];

#endif
