#include "picture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { DOT = 2 }; /* pixels each way, in a letter */

picture new_picture(int width, int height)
{
    return (picture){width, height, allocated(calloc((size_t)width, (size_t)height))};
}

void draw_box(picture *image, int x, int y, int width, int height, uint8_t ink)
{
    int west = x > 0 ? x : 0;
    int east = x + width < image->width ? x + width : image->width;
    for (int row = y > 0 ? y : 0; row < y + height && row < image->height && west < east; row++)
        memset(image->inks + (size_t)row * (size_t)image->width + west, ink, (size_t)(east - west));
}

/* Narrows the shares of a line, from 0 to 1, to those at which one coordinate is on the picture. */
static void clip(double from, double step, int side, double *first, double *last)
{
    if (step == 0) {
        if (from < 0 || from > side) *last = -1;
        return;
    }
    *first = fmax(*first, fmin(-from / step, (side - from) / step));
    *last = fmin(*last, fmax(-from / step, (side - from) / step));
}

void draw_line(picture *image, scape_vec2 from, scape_vec2 to, uint8_t ink)
{
    double east = (double)to.x - from.x, south = (double)to.y - from.y;
    double first = 0, last = 1;
    clip(from.x, east, image->width, &first, &last);
    clip(from.y, south, image->height, &first, &last);
    if (first > last) return;
    int steps = 1 + (int)((last - first) * fmax(fabs(east), fabs(south)));
    for (int step = 0; step <= steps; step++) {
        double share = first + (last - first) * step / steps;
        draw_box(image, (int)(from.x + east * share) - 1, (int)(from.y + south * share) - 1, 2, 2,
                 ink);
    }
}

/* Five rows of five dots, each row two octal digits. Most letters use only the last three. */
static uint32_t dots_of(char letter)
{
    static const uint32_t digits[] = {00705050507, 00206020207, 00701070407, 00701070107,
                                      00505070101, 00704070107, 00704070507, 00701010202,
                                      00705070507, 00705070107};
    static const uint32_t capitals[] = {
        00205070505, 00605060506, 00304040403, 00605050506, 00704060407, 00704060404, 00304050503,
        00505070505, 00702020207, 00101010502, 00505060505, 00404040407, 02133252121, 02131252321,
        00205050502, 00605060404, 00205050603, 00605060505, 00304020106, 00702020202, 00505050507,
        00505050502, 02121253321, 00505020505, 00505020202, 00701020407};
    if (letter >= '0' && letter <= '9') return digits[letter - '0'];
    if (letter >= 'a' && letter <= 'z') return capitals[letter - 'a'];
    return letter >= 'A' && letter <= 'Z' ? capitals[letter - 'A'] : 0;
}

static int columns_of(char letter)
{
    return strchr("MNWmnw", letter) ? 5 : 3;
}

int text_width(const char *text)
{
    int width = 0;
    for (; *text; text++) width += (columns_of(*text) + 1) * DOT;
    return width;
}

void draw_text(picture *image, int x, int y, const char *text, uint8_t ink)
{
    enum { ROWS = LETTER_HEIGHT / DOT, BITS_A_ROW = 6 };
    for (; *text; text++) {
        int columns = columns_of(*text);
        for (int row = 0; row < ROWS; row++)
            for (int column = 0; column < columns; column++)
                if (dots_of(*text) >> ((ROWS - 1 - row) * BITS_A_ROW + columns - 1 - column) & 1)
                    draw_box(image, x + column * DOT, y + row * DOT, DOT, DOT, ink);
        x += (columns + 1) * DOT;
    }
}

static uint8_t *put_big_endian(uint8_t *to, uint32_t value, int size)
{
    while (size-- > 0) *to++ = (uint8_t)(value >> 8 * size);
    return to;
}

enum { CHUNK_HEAD = 8, CHUNK_TAIL = 4 };

/* Frames the data that lies from CHUNK_HEAD past `chunk` up to `end`. Gives the next chunk. */
static uint8_t *close_chunk(uint8_t *chunk, const char *type, uint8_t *end)
{
    uint32_t size = (uint32_t)(end - chunk) - CHUNK_HEAD;
    uint8_t *checked = put_big_endian(chunk, size, 4);
    for (int i = 0; i < 4; i++) checked[i] = (uint8_t)type[i];
    return put_big_endian(end, (uint32_t)crc32(0, checked, size + 4), CHUNK_TAIL);
}

int write_png(const picture *image, const uint32_t *palette, size_t ink_count, const char *maker,
              const char *path)
{
    enum { BITS = 8, INDEXED = 3, ROOM_FOR_HEADS = 200 };
    /* Each row begins with its filter, of which 0 is none. */
    size_t width = (size_t)image->width, height = (size_t)image->height;
    uint8_t *rows = allocated(calloc(height, width + 1));
    for (size_t y = 0; y < height; y++)
        memcpy(rows + y * (width + 1) + 1, image->inks + y * width, width);
    uLong rows_size = (uLong)(height * (width + 1));
    uLongf packed_size = compressBound(rows_size);
    uint8_t *file =
        allocated(calloc(packed_size + 3 * ink_count + strlen(maker) + ROOM_FOR_HEADS, 1));

    uint8_t *chunk = file + sprintf((char *)file, "\x89PNG\r\n\x1A\n");
    uint8_t *end = put_big_endian(chunk + CHUNK_HEAD, (uint32_t)width, 4);
    end = put_big_endian(put_big_endian(end, (uint32_t)height, 4), BITS << 8 | INDEXED, 2);
    chunk = close_chunk(chunk, "IHDR", put_big_endian(end, 0, 3));
    end = chunk + CHUNK_HEAD;
    chunk = close_chunk(chunk, "tEXt", end + sprintf((char *)end, "Software%c%s", 0, maker));
    end = chunk + CHUNK_HEAD;
    for (size_t i = 0; i < ink_count; i++) end = put_big_endian(end, palette[i], 3);
    chunk = close_chunk(chunk, "PLTE", end);
    bool is_packed = compress(chunk + CHUNK_HEAD, &packed_size, rows, rows_size) == Z_OK;
    chunk = close_chunk(chunk, "IDAT", chunk + CHUNK_HEAD + packed_size);
    chunk = close_chunk(chunk, "IEND", chunk + CHUNK_HEAD);

    int code =
        is_packed ? write_file(path, file, (size_t)(chunk - file)) : report(path, "out of memory");
    free(rows);
    free(file);
    return code;
}
