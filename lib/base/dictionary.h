/* Finds values by name within a scope, which is any address. It cannot be walked, so nothing can
 * come to depend on the order of addresses. */
#ifndef SCAPE_BASE_DICTIONARY_H
#define SCAPE_BASE_DICTIONARY_H

#include "base/arena.h"

/* Starts as all zeros. */
typedef struct dictionary {
    struct dictionary_slot *slots;
    uint32_t capacity;
    uint32_t count;
} dictionary;

/* NULL if there is none. */
void *scape_dictionary_find(const dictionary *names, const void *scope, const char *name);

/* Adds or replaces a value. Keeps `name` without copying it. False once the arena has failed. */
bool scape_dictionary_set(dictionary *names, arena *memory, const void *scope, const char *name,
                          const void *value);

#endif
