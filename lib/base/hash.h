/* One hash for checksums, fingerprints and look-ups: XXH3, the same on every platform. */
#ifndef SCAPE_BASE_HASH_H
#define SCAPE_BASE_HASH_H

#include "base/base.h"

uint64_t scape_hash(const void *data, size_t size, uint64_t seed);

static inline uint64_t hash_text(const char *text, uint64_t seed)
{
    return scape_hash(text, strlen(text), seed);
}

static inline uint64_t hash_number(uint64_t number, uint64_t seed)
{
    return scape_hash(&number, sizeof number, seed);
}

#endif
