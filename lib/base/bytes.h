/* The portable encoding of stored formats: little-endian, with numbers in as few bytes as they
 * need. Failure sticks, so a run of calls is checked once at its end. */
#ifndef SCAPE_BASE_BYTES_H
#define SCAPE_BASE_BYTES_H

#include "base/base.h"

/* With an adopted `allocator` it grows, and must be released. Without one it fills `data` up to
 * `capacity` and then only counts, so `size` tells how much room was needed. */
typedef struct byte_writer {
    const scape_allocator *allocator;
    uint8_t *data;
    size_t capacity;
    size_t size;
    bool failed; /* `data` lacks some of what was written */
} byte_writer;

void scape_write_bytes(byte_writer *out, const void *data, size_t size);
void scape_write_u32(byte_writer *out, uint32_t value);
void scape_write_u64(byte_writer *out, uint64_t value);
void scape_write_unsigned(byte_writer *out, uint64_t value); /* 1 to 10 bytes */
void scape_write_signed(byte_writer *out, int64_t value);    /* 1 to 10 bytes */
void scape_write_text(byte_writer *out, const char *text);

/* A chunk is a tag, a length and a body of under 4 GB, so readers can pass over tags that they do
 * not know. Chunks nest. Hand what `begin` returns to `end`. */
size_t scape_begin_chunk(byte_writer *out, uint32_t tag);
void scape_end_chunk(byte_writer *out, size_t start);

void scape_writer_release(byte_writer *out);

/* After a failure every read gives zero, or "". */
typedef struct byte_reader {
    const uint8_t *data;
    size_t left;
    bool failed;
} byte_reader;

/* Points into the input; NULL after a failure. */
const uint8_t *scape_read_bytes(byte_reader *in, size_t size);
uint32_t scape_read_u32(byte_reader *in);
uint64_t scape_read_u64(byte_reader *in);
uint64_t scape_read_unsigned(byte_reader *in, uint64_t most); /* fails above `most` */
int64_t scape_read_signed(byte_reader *in);
const char *scape_read_text(byte_reader *in); /* points into the input; fails unless UTF-8 */

/* The bytes of the UTF-8 character at `text`, or 0 if it is malformed. `left` is at least 1. */
size_t scape_character_size(const uint8_t *text, size_t left);

/* False at the end of the input, or on failure. */
bool scape_read_chunk(byte_reader *in, uint32_t *tag, byte_reader *body);

#endif
