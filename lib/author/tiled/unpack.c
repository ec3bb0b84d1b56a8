/* The encodings of a layer's tiles. Nothing is unpacked beyond the size that the layer states. */
#define ZLIB_CONST
#include <stdlib.h>
#include <zlib.h>
#include <zstd.h>

#include "author/tiled/reader.h"

#define BLANKS " \t\r\n"
#define DAMAGED SIZE_MAX

/* Each gives how many bytes it found, or DAMAGED, and keeps no more than `room`. */

static size_t from_list(map_reader *in, const json_t *list, uint32_t *ids, size_t room)
{
    for (size_t i = 0; i < MIN(json_array_size(list), room / sizeof *ids); i++) {
        if (scape_tree_tile_id(json_array_get(list, i), &ids[i])) continue;
        REFUSE(in, "tile number %zu of its data must be a whole number from 0 to %u", i + 1,
               UINT32_MAX);
        break;
    }
    return json_array_size(list) * sizeof *ids;
}

static size_t from_csv(const char *text, uint32_t *ids, size_t room)
{
    size_t count = 0;
    for (; *(text += strspn(text, BLANKS)); count++) {
        char *end;
        unsigned long long id = strtoull(text, &end, 10);
        if (end == text || id > UINT32_MAX) return DAMAGED;
        if (count < room / sizeof *ids) ids[count] = (uint32_t)id;
        text = end + strspn(end, BLANKS);
        if (*text && *text++ != ',') return DAMAGED;
    }
    return count * sizeof *ids;
}

static size_t from_base64(const char *text, uint8_t *bytes, size_t room)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = 0;
    uint32_t bits = 0;
    uint32_t held = 0;
    for (; *text; text++) {
        const char *digit = strchr(digits, *text);
        if (!digit && strchr(BLANKS "=", *text)) continue;
        if (!digit) return DAMAGED;
        bits = bits << 6 | (uint32_t)(digit - digits);
        held += 6;
        if (held < 8) continue;
        held -= 8;
        if (size < room) bytes[size] = (uint8_t)(bits >> held);
        size++;
    }
    return size;
}

static size_t from_deflate(scape_bytes packed, uint8_t *bytes, size_t room)
{
    enum { ZLIB_OR_GZIP = 32 };
    z_stream stream = {.next_in = packed.data, .avail_in = (uInt)packed.size};
    stream.next_out = bytes;
    stream.avail_out = (uInt)room;
    if (inflateInit2(&stream, MAX_WBITS + ZLIB_OR_GZIP) != Z_OK) return DAMAGED;
    int result = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    return result == Z_STREAM_END ? stream.total_out : DAMAGED;
}

static size_t from_zstd(scape_bytes packed, uint8_t *bytes, size_t room)
{
    size_t size = ZSTD_decompress(bytes, room, packed.data, packed.size);
    return ZSTD_isError(size) ? DAMAGED : size;
}

static size_t from_compressed(map_reader *in, const char *text, bool is_zstd, uint8_t *bytes,
                              size_t room)
{
    uint8_t *data = TAKE(&in->bake->memory, uint8_t, strlen(text));
    scape_bytes packed = {data, data ? from_base64(text, data, strlen(text)) : DAMAGED};
    if (packed.size == DAMAGED) return DAMAGED;
    return (is_zstd ? from_zstd : from_deflate)(packed, bytes, room);
}

uint32_t *scape_unpack_tiles(map_reader *in, const json_t *layer, const json_t *chunk, size_t count)
{
    uint32_t *ids = TAKE(&in->bake->memory, uint32_t, count);
    if (!ids) return NULL;
    size_t room = count * sizeof *ids;
    const json_t *data = json_object_get(chunk, "data");
    const char *text = json_is_string(data) ? json_string_value(data) : "";
    const char *encoding = scape_tree_text(in, layer, "encoding");
    const char *compression = scape_tree_text(in, layer, "compression");
    bool is_zstd = strcmp(compression, "zstd") == 0;

    size_t size;
    if (json_is_array(data)) {
        size = from_list(in, data, ids, room);
    } else if (!*encoding || strcmp(encoding, "csv") == 0) {
        size = from_csv(text, ids, room);
    } else if (strcmp(encoding, "base64") != 0) {
        REFUSE(in, "unknown encoding \"%s\"; Tiled has csv and base64", encoding);
        return NULL;
    } else if (!*compression) {
        size = from_base64(text, (uint8_t *)ids, room);
    } else if (is_zstd || strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0) {
        size = from_compressed(in, text, is_zstd, (uint8_t *)ids, room);
    } else {
        REFUSE(in, "unknown compression \"%s\"; Tiled has zlib, gzip and zstd", compression);
        return NULL;
    }
    if (size == room) return ids;
    if (size == DAMAGED || size % sizeof *ids != 0)
        REFUSE(in, "its data is damaged, or holds more than its %zu tiles", count);
    else
        REFUSE(in, "its data holds %zu tiles, but its size needs %zu", size / sizeof *ids, count);
    return NULL;
}
