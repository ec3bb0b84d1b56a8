#include "base/sort.h"

typedef struct item_heap {
    uint8_t *items;
    size_t stride;
    bool (*is_before)(const void *a, const void *b);
} item_heap;

static uint8_t *item(const item_heap *heap, size_t index)
{
    return heap->items + index * heap->stride;
}

static void swap(const item_heap *heap, size_t first, size_t second)
{
    uint8_t *a = item(heap, first);
    uint8_t *b = item(heap, second);
    size_t done = 0;
    for (uint64_t word; done + sizeof word <= heap->stride; done += sizeof word) {
        memcpy(&word, a + done, sizeof word);
        memcpy(a + done, b + done, sizeof word);
        memcpy(b + done, &word, sizeof word);
    }
    for (; done < heap->stride; done++) {
        uint8_t byte = a[done];
        a[done] = b[done];
        b[done] = byte;
    }
}

static void sink(const item_heap *heap, size_t parent, size_t count)
{
    for (size_t child; (child = 2 * parent + 1) < count; parent = child) {
        if (child + 1 < count && heap->is_before(item(heap, child), item(heap, child + 1))) child++;
        if (!heap->is_before(item(heap, parent), item(heap, child))) return;
        swap(heap, parent, child);
    }
}

void scape_sort(void *items, uint32_t count, size_t stride,
                bool (*is_before)(const void *a, const void *b))
{
    item_heap heap = {items, stride, is_before};
    for (size_t parent = count / 2; parent-- > 0;) sink(&heap, parent, count);
    for (size_t last = count; last-- > 1;) {
        swap(&heap, 0, last);
        sink(&heap, 0, last);
    }
}

/* A radix sort, from the lowest digit up. It stops at the highest bit in which any keys differ. */
uint64_t *scape_sort_keys(uint64_t *keys, uint64_t *spare, uint32_t count)
{
    /* Wider digits take fewer passes, but each pass has more counts to add up. */
    enum { MOST_BITS = 8, MANY_KEYS = 256 };
    int digit_bits = count < MANY_KEYS ? 5 : MOST_BITS;
    size_t last_digit = ((size_t)1 << digit_bits) - 1;
    uint64_t differing = 0;
    for (size_t i = 0; i < count; i++) differing |= keys[i] ^ keys[0];
    for (int shift = 32; shift < 64 && differing >> shift; shift += digit_bits) {
        uint32_t starts[(1 << MOST_BITS) + 1];
        memset(starts, 0, (last_digit + 2) * sizeof *starts);
        for (size_t i = 0; i < count; i++) starts[(keys[i] >> shift & last_digit) + 1]++;
        for (size_t digit = 0; digit < last_digit; digit++) starts[digit + 1] += starts[digit];
        for (size_t i = 0; i < count; i++) spare[starts[keys[i] >> shift & last_digit]++] = keys[i];
        uint64_t *sorted = spare;
        spare = keys;
        keys = sorted;
    }
    return keys;
}
