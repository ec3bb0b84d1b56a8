#include "base/container.h"

#include "base/error.h"
#include "base/hash.h"

enum { MARK_SIZE = 4, HEADER_SIZE = 20, CHECKSUM_SIZE = 8 };

static const uint8_t magic[MARK_SIZE] = {0x89, 'S', 'C', 'P'};

static const struct {
    const char *mark;
    const char *noun;
} kinds[] = {[STORED_PACK] = {"pack", "pack"},
             [STORED_PROFILE] = {"prof", "profile"},
             [STORED_SAVE] = {"save", "save"},
             [STORED_REPLAY] = {"play", "replay"}};

size_t scape_begin_container(byte_writer *out, stored_kind kind, uint32_t version)
{
    size_t start = out->size;
    scape_write_bytes(out, magic, MARK_SIZE);
    scape_write_bytes(out, kinds[kind].mark, MARK_SIZE);
    scape_write_u32(out, version);
    scape_write_u64(out, 0);
    return start;
}

void scape_end_container(byte_writer *out, size_t start)
{
    uint64_t checksum = 0;
    if (!out->failed) {
        uint64_t length = out->size - start - HEADER_SIZE;
        memcpy(out->data + start + HEADER_SIZE - sizeof length, &length, sizeof length);
        checksum = scape_hash(out->data + start, out->size - start, 0);
    }
    scape_write_u64(out, checksum);
}

bool scape_is_container(scape_bytes bytes)
{
    return bytes.data && bytes.size >= MARK_SIZE && memcmp(bytes.data, magic, MARK_SIZE) == 0;
}

static scape_status check_kind(const uint8_t *mark, stored_kind kind, scape_error *error)
{
    for (size_t found = 0; found < COUNT_OF(kinds); found++) {
        if (memcmp(mark, kinds[found].mark, MARK_SIZE) != 0) continue;
        if (found == kind) return SCAPE_OK;
        return FAIL(error, SCAPE_ERROR_DAMAGED, "this is a %s, not a %s", kinds[found].noun,
                    kinds[kind].noun);
    }
    return FAIL(error, SCAPE_ERROR_DAMAGED, "this is not a soundscape %s", kinds[kind].noun);
}

scape_status scape_open_container(scape_bytes bytes, stored_kind kind, uint32_t newest,
                                  uint32_t *version, byte_reader *body, scape_error *error)
{
    const char *noun = kinds[kind].noun;
    if (!scape_is_container(bytes))
        return FAIL(error, SCAPE_ERROR_DAMAGED, "this is not a soundscape %s", noun);
    if (bytes.size < HEADER_SIZE + CHECKSUM_SIZE)
        return FAIL(error, SCAPE_ERROR_DAMAGED, "the %s is cut short", noun);

    byte_reader in = {.data = bytes.data, .left = bytes.size};
    scape_read_bytes(&in, MARK_SIZE);
    TRY(check_kind(scape_read_bytes(&in, MARK_SIZE), kind, error));
    uint32_t found = scape_read_u32(&in);
    uint64_t length = scape_read_u64(&in);
    size_t present = in.left - CHECKSUM_SIZE;
    if (length > present) return FAIL(error, SCAPE_ERROR_DAMAGED, "the %s is cut short", noun);
    if (length < present)
        return FAIL(error, SCAPE_ERROR_DAMAGED, "the %s has stray bytes after its end", noun);

    const uint8_t *data = scape_read_bytes(&in, present);
    if (scape_read_u64(&in) != scape_hash(bytes.data, HEADER_SIZE + present, 0))
        return FAIL(error, SCAPE_ERROR_DAMAGED, "the %s is corrupt: its checksum differs", noun);
    if (found > newest)
        return FAIL(error, SCAPE_ERROR_VERSION,
                    "the %s has format version %u, and this library reads up to %u", noun, found,
                    newest);
    if (version) *version = found;
    *body = (byte_reader){.data = data, .left = present};
    return SCAPE_OK;
}
