/* The open list of a search: a binary heap that knows where each item lies, so that an item found
 * again by a shorter way moves up instead of being listed twice. */
#ifndef SCAPE_SPACE_HEAP_H
#define SCAPE_SPACE_HEAP_H

#include "base/base.h"

/* An entry is its rank above its item, so ties go to the lower item. */
#define ITEM_BITS 21

typedef struct open_heap {
    uint64_t *entries;
    uint32_t *places; /* of each item that is in it */
    uint32_t count;
} open_heap;

static inline uint32_t item_of(uint64_t entry)
{
    return (uint32_t)(entry & ((1U << ITEM_BITS) - 1));
}

static inline void put_entry(open_heap *open, uint32_t place, uint64_t entry)
{
    open->entries[place] = entry;
    open->places[item_of(entry)] = place;
}

/* Adds an item, or lowers the rank of one that is in it. */
static inline void offer_item(open_heap *open, uint32_t item, uint64_t rank, bool is_new)
{
    uint64_t entry = rank << ITEM_BITS | item;
    uint32_t place = is_new ? open->count++ : open->places[item];
    for (; place && entry < open->entries[(place - 1) / 2]; place = (place - 1) / 2)
        put_entry(open, place, open->entries[(place - 1) / 2]);
    put_entry(open, place, entry);
}

static inline uint32_t take_best(open_heap *open)
{
    uint32_t best = item_of(open->entries[0]);
    uint64_t last = open->entries[--open->count];
    uint32_t place = 0;
    for (uint32_t child = 1; child < open->count; child = 2 * place + 1) {
        /* One past the end it finds `last` itself, which does no harm. */
        child += open->entries[child + 1] < open->entries[child];
        if (last <= open->entries[child]) break;
        put_entry(open, place, open->entries[child]);
        place = child;
    }
    put_entry(open, place, last);
    return best;
}

#endif
