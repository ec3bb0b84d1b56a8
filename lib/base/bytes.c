#include "base/bytes.h"

#include "base/memory.h"

static bool make_room(byte_writer *out, size_t size)
{
    if (size <= out->capacity - out->size) return true;
    if (!out->allocator || size > SIZE_MAX / 2 - out->size) return false;
    size_t capacity = MAX(2 * (out->size + size), 256);
    uint8_t *data = out->allocator->allocate(out->allocator->user, capacity);
    if (!data) return false;
    if (out->size > 0) memcpy(data, out->data, out->size);
    scape_release(out->allocator, out->data, out->capacity);
    out->data = data;
    out->capacity = capacity;
    return true;
}

void scape_write_bytes(byte_writer *out, const void *data, size_t size)
{
    if (size == 0) return;
    out->failed = out->failed || !make_room(out, size);
    if (!out->failed) memcpy(out->data + out->size, data, size);
    out->size += size;
}

void scape_write_u32(byte_writer *out, uint32_t value)
{
    scape_write_bytes(out, &value, sizeof value);
}

void scape_write_u64(byte_writer *out, uint64_t value)
{
    scape_write_bytes(out, &value, sizeof value);
}

void scape_write_unsigned(byte_writer *out, uint64_t value)
{
    uint8_t bytes[10];
    size_t count = 0;
    for (; value >= 0x80; value >>= 7) bytes[count++] = (uint8_t)(value | 0x80);
    bytes[count++] = (uint8_t)value;
    scape_write_bytes(out, bytes, count);
}

void scape_write_signed(byte_writer *out, int64_t value)
{
    uint64_t doubled = (uint64_t)value << 1;
    scape_write_unsigned(out, value < 0 ? ~doubled : doubled);
}

void scape_write_text(byte_writer *out, const char *text)
{
    scape_write_bytes(out, text, strlen(text) + 1);
}

size_t scape_begin_chunk(byte_writer *out, uint32_t tag)
{
    scape_write_unsigned(out, tag);
    scape_write_u32(out, 0);
    return out->size;
}

void scape_end_chunk(byte_writer *out, size_t start)
{
    uint32_t length = (uint32_t)(out->size - start);
    if (length != out->size - start) out->failed = true;
    if (!out->failed) memcpy(out->data + start - sizeof length, &length, sizeof length);
}

void scape_writer_release(byte_writer *out)
{
    if (out->allocator) scape_release(out->allocator, out->data, out->capacity);
    *out = (byte_writer){.allocator = out->allocator};
}

static void refuse(byte_reader *in)
{
    in->failed = true;
    in->left = 0;
}

const uint8_t *scape_read_bytes(byte_reader *in, size_t size)
{
    if (size > in->left) refuse(in);
    if (in->failed) return NULL;
    const uint8_t *bytes = in->data;
    if (size > 0) in->data += size;
    in->left -= size;
    return bytes;
}

static void read_fixed(byte_reader *in, void *value, size_t size)
{
    const uint8_t *bytes = scape_read_bytes(in, size);
    if (bytes) memcpy(value, bytes, size);
}

uint32_t scape_read_u32(byte_reader *in)
{
    uint32_t value = 0;
    read_fixed(in, &value, sizeof value);
    return value;
}

uint64_t scape_read_u64(byte_reader *in)
{
    uint64_t value = 0;
    read_fixed(in, &value, sizeof value);
    return value;
}

uint64_t scape_read_unsigned(byte_reader *in, uint64_t most)
{
    enum { MOST_BYTES = 10 }; /* of which the last holds one bit */
    const uint8_t *bytes = in->data;
    uint64_t value = 0;
    for (size_t at = 0, end = in->failed ? 0 : MIN(in->left, MOST_BYTES); at < end; at++) {
        value |= (uint64_t)(bytes[at] & 0x7F) << 7 * at;
        if (bytes[at] >= 0x80) continue;
        if (value > most || (at == MOST_BYTES - 1 && bytes[at] > 1)) break;
        in->data += at + 1;
        in->left -= at + 1;
        return value;
    }
    refuse(in);
    return 0;
}

int64_t scape_read_signed(byte_reader *in)
{
    uint64_t folded = scape_read_unsigned(in, UINT64_MAX);
    int64_t half = (int64_t)(folded >> 1);
    return folded & 1 ? -half - 1 : half;
}

size_t scape_character_size(const uint8_t *text, size_t left)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (text[0] < 0x80) return 1;
    size_t length = 2 + (size_t)(text[0] >= 0xE0) + (size_t)(text[0] >= 0xF0);
    if (text[0] < 0xC0 || text[0] > 0xF4 || length > left) return 0;
    uint32_t point = text[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) return 0;
        point = point << 6 | (text[i] & 0x3FU);
    }
    bool is_surrogate = point >= 0xD800 && point <= 0xDFFF;
    return point < least[length] || point > 0x10FFFF || is_surrogate ? 0 : length;
}

const char *scape_read_text(byte_reader *in)
{
    for (size_t at = 0, step = 1; at < in->left && step > 0 && !in->failed; at += step) {
        if (in->data[at] == 0) return (const char *)scape_read_bytes(in, at + 1);
        step = scape_character_size(in->data + at, in->left - at);
    }
    refuse(in);
    return "";
}

bool scape_read_chunk(byte_reader *in, uint32_t *tag, byte_reader *body)
{
    if (in->left == 0) return false;
    *tag = (uint32_t)scape_read_unsigned(in, UINT32_MAX);
    uint32_t length = scape_read_u32(in);
    *body = (byte_reader){.data = scape_read_bytes(in, length), .left = length};
    return !in->failed;
}
