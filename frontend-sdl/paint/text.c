#include "paint/text.h"

#define LINE_HEIGHT 1.3f
#define BASELINE 0.35f

static size_t big_endian(const uint8_t *bytes, int count)
{
    size_t value = 0;
    while (count-- > 0) value = value << 8 | *bytes++;
    return value;
}

/* stb_truetype checks no offset, and a live reload may find a font that is still being copied. */
static bool has_all_tables(const uint8_t *file, size_t size, size_t start)
{
    enum { HEADER = 12, RECORD = 16 };
    if (start + HEADER > size) return false;
    size_t end = start + HEADER + RECORD * big_endian(file + start + 4, 2);
    for (size_t record = start + HEADER; end <= size && record < end; record += RECORD)
        if (big_endian(file + record + 8, 4) + big_endian(file + record + 12, 4) > size)
            return false;
    return end <= size;
}

bool font_open(font *type, const char *path, scape_error *error)
{
    size_t size = 0;
    font_close(type);
    type->file = SDL_LoadFile(path, &size);
    if (!type->file) return fail_in(error, path, "%s", SDL_GetError());
    int start = size > 256 ? stbtt_GetFontOffsetForIndex(type->file, 0) : -1;
    if (start >= 0 && !has_all_tables(type->file, size, (size_t)start))
        return fail_in(error, path, "the font is cut short");
    return (start >= 0 && stbtt_InitFont(&type->face, type->file, start)) ||
           fail_in(error, path, "this is not a TrueType font");
}

void font_close(font *type)
{
    SDL_free(type->file);
    type->file = NULL;
}

/* The strongest coverage within `radius` of a pixel, with a soft edge. */
static uint8_t spread(const uint8_t *cover, SDL_Rect bounds, int x, int y, float radius)
{
    int reach = (int)ceilf(radius);
    float most = 0;
    for (int row = GREATER(y - reach, 0); row <= LESSER(y + reach, bounds.h - 1); row++)
        for (int column = GREATER(x - reach, 0); column <= LESSER(x + reach, bounds.w - 1);
             column++) {
            float within = radius + 1 - length_of((point){(float)(column - x), (float)(row - y)});
            most = GREATER(most, (float)cover[row * bounds.w + column] * LESSER(within, 1));
        }
    return (uint8_t)most;
}

static void make_glyph(canvas *paper, stamp *empty, const font *type, int letter, float pixels,
                       float rim)
{
    float scale = stbtt_ScaleForMappingEmToPixels(&type->face, pixels);
    int left, top, right, bottom;
    stbtt_GetCodepointBitmapBox(&type->face, letter, scale, scale, &left, &top, &right, &bottom);
    int pad = (int)ceilf(rim);
    SDL_Rect bounds = {left - pad, top - pad, right - left + 2 * pad, bottom - top + 2 * pad};
    size_t count = (size_t)bounds.w * (size_t)bounds.h;
    uint8_t *cover = allocate(count, 1);
    uint8_t *rgba = memset(allocate(count, 4), 255, count * 4);
    stbtt_MakeCodepointBitmap(&type->face, cover + pad * bounds.w + pad, right - left, bottom - top,
                              bounds.w, scale, scale, letter);
    for (int pixel = 0; pixel < (int)count; pixel++)
        rgba[pixel * 4 + 3] = spread(cover, bounds, pixel % bounds.w, pixel / bounds.w, rim);
    canvas_fill_stamp(paper, empty, rgba, bounds);
    free(rgba);
    free(cover);
}

static float advance_of(pen style, const uint32_t *letter)
{
    int advance;
    stbtt_GetCodepointHMetrics(&style.type->face, (int)*letter, &advance, NULL);
    return (float)advance * stbtt_ScaleForMappingEmToPixels(&style.type->face, style.size);
}

static void paint_letters(canvas *paper, pen style, point at, const uint32_t *letter,
                          const uint32_t *end, bool as_rim)
{
    int pixels = (int)lrintf(style.size * paper->scale);
    colour paint = as_rim ? faded(INK, (float)style.paint.a / 255) : style.paint;
    for (; letter < end; letter++) {
        float left = at.x;
        at.x += advance_of(style, letter);
        stamp *made = canvas_stamp(paper, style.type,
                                   (uint64_t)pixels << 33 | (uint64_t)*letter << 1 | as_rim);
        if (!made->is_made)
            make_glyph(paper, made, style.type, (int)*letter, (float)pixels,
                       as_rim ? fminf((float)pixels / 9, 5) : 0);
        if (!made->texture) continue;
        SDL_Rect area = made->bounds;
        area.x += (int)lrintf(left * paper->scale);
        area.y += (int)lrintf((at.y + style.size * BASELINE) * paper->scale);
        SDL_SetTextureColorMod(made->texture, paint.r, paint.g, paint.b);
        SDL_SetTextureAlphaMod(made->texture, paint.a);
        SDL_RenderCopy(paper->renderer, made->texture, NULL, &area);
    }
    canvas_breathe(paper);
}

/* Breaks at the last space that fits, or anywhere in a script or a path that has none. */
static const uint32_t *end_of_line(pen style, const uint32_t *start, float *width)
{
    const uint32_t *space = NULL;
    const uint32_t *end = start;
    float width_at_space = 0;
    *width = 0;
    for (; *end && *end != '\n'; end++) {
        if (*end == ' ') {
            space = end;
            width_at_space = *width;
        }
        float wider = *width + advance_of(style, end);
        if (style.wrap > 0 && end > start && wider > style.wrap) {
            if (space) *width = width_at_space;
            return space ? space : end;
        }
        *width = wider;
    }
    return end;
}

point paint_text(canvas *paper, pen style, point at, const char *text)
{
    const char *native = SDL_BYTEORDER == SDL_LIL_ENDIAN ? "UTF-32LE" : "UTF-32BE";
    uint32_t *letters = (uint32_t *)SDL_iconv_string(native, "UTF-8", text, strlen(text) + 1);
    point size = {0, 0};
    for (const uint32_t *start = letters; start && *start;) {
        float width;
        const uint32_t *end = end_of_line(style, start, &width);
        point left = {at.x - width * style.align, at.y + size.y};
        if (paper && style.is_outlined) paint_letters(paper, style, left, start, end, true);
        if (paper) paint_letters(paper, style, left, start, end, false);
        size = (point){fmaxf(size.x, width), size.y + style.size * LINE_HEIGHT};
        start = end + (*end == ' ' || *end == '\n');
    }
    SDL_free(letters);
    return size;
}

point measure_text(pen style, const char *text)
{
    return paint_text(NULL, style, (point){0, 0}, text);
}
