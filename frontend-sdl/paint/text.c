#include "paint/text.h"

#include <freetype/ftadvanc.h>

#include "files/store.h"

#define LINE_HEIGHT 1.3f
#define BASELINE 0.35f

/* A glyph that is larger, in ems, is left out: its picture could take all the memory there is. */
enum { WIDEST_GLYPH = 16, TALLEST_GLYPH = 6 };

bool font_open(font *type, const char *path, scape_error *error)
{
    font_close(type);
    if (!read_bytes(path, &type->file, error)) return false;
    if (FT_Init_FreeType(&type->library)) return fail_in(error, path, "cannot start FreeType");
    if (FT_New_Memory_Face(type->library, type->file.data, (FT_Long)type->file.size, 0,
                           &type->face) ||
        !FT_IS_SFNT(type->face) || !FT_IS_SCALABLE(type->face) ||
        FT_Select_Charmap(type->face, FT_ENCODING_UNICODE))
        return fail_in(error, path, "this is not a TrueType or OpenType font, or it is damaged");
    for (FT_UInt glyph = 0; glyph < (FT_UInt)type->face->num_glyphs; glyph++)
        if (FT_Load_Glyph(type->face, glyph, FT_LOAD_NO_SCALE))
            return fail_in(error, path, "the font is damaged: glyph %u cannot be read", glyph);
    return true;
}

void font_close(font *type)
{
    FT_Done_FreeType(type->library);
    free_bytes(&type->file);
    *type = (font){0};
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

/* Unhinted, so that letters keep their shapes and places at every size. NULL for none. */
static FT_GlyphSlot render(FT_Face face, uint32_t letter, int pixels)
{
    if (FT_Set_Pixel_Sizes(face, 0, (FT_UInt)pixels) ||
        FT_Load_Char(face, letter, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP))
        return NULL;
    const FT_Glyph_Metrics *size = &face->glyph->metrics;
    FT_Pos em = (FT_Pos)pixels * 64;
    if (size->width > WIDEST_GLYPH * em || size->height > TALLEST_GLYPH * em) return NULL;
    return FT_Render_Glyph(face->glyph, FT_RENDER_MODE_NORMAL) ? NULL : face->glyph;
}

static void make_glyph(demo_canvas *canvas, stamp *empty, const font *type, uint32_t letter,
                       int pixels, float rim)
{
    FT_GlyphSlot glyph = render(type->face, letter, pixels);
    if (!glyph || !glyph->bitmap.buffer) {
        canvas_fill_stamp(canvas, empty, NULL, (SDL_Rect){0});
        return;
    }
    const FT_Bitmap *drawn = &glyph->bitmap;
    int pad = (int)ceilf(rim);
    SDL_Rect bounds = {glyph->bitmap_left - pad, -glyph->bitmap_top - pad,
                       (int)drawn->width + 2 * pad, (int)drawn->rows + 2 * pad};
    size_t count = (size_t)bounds.w * (size_t)bounds.h;
    uint8_t *cover = allocate(count, 1);
    uint8_t *rgba = memset(allocate(count, 4), 255, count * 4);
    for (int row = 0; row < (int)drawn->rows; row++)
        memcpy(&cover[(row + pad) * bounds.w + pad], &drawn->buffer[row * drawn->pitch],
               drawn->width);
    for (int pixel = 0; pixel < (int)count; pixel++)
        rgba[pixel * 4 + 3] = spread(cover, bounds, pixel % bounds.w, pixel / bounds.w, rim);
    canvas_fill_stamp(canvas, empty, rgba, bounds);
    free(rgba);
    free(cover);
}

static float advance_of(pen style, const uint32_t *letter)
{
    FT_Face face = style.type->face;
    FT_Fixed advance = 0;
    FT_Get_Advance(face, FT_Get_Char_Index(face, *letter), FT_LOAD_NO_SCALE, &advance);
    return (float)advance * (style.size / (float)face->units_per_EM);
}

static void paint_letters(demo_canvas *canvas, pen style, point at, const uint32_t *letter,
                          const uint32_t *end, bool as_rim)
{
    int pixels = (int)lrintf(style.size * canvas->scale);
    colour paint = as_rim ? faded(INK, (float)style.paint.a / 255) : style.paint;
    for (; letter < end; letter++) {
        float left = at.x;
        at.x += advance_of(style, letter);
        stamp *made = canvas_stamp(canvas, style.type,
                                   (uint64_t)pixels << 33 | (uint64_t)*letter << 1 | as_rim);
        if (!made->is_made)
            make_glyph(canvas, made, style.type, *letter, pixels,
                       as_rim ? fminf((float)pixels / 9, 5) : 0);
        if (!made->texture) continue;
        SDL_Rect area = made->bounds;
        area.x += (int)lrintf(left * canvas->scale);
        area.y += (int)lrintf((at.y + style.size * BASELINE) * canvas->scale);
        SDL_SetTextureColorMod(made->texture, paint.r, paint.g, paint.b);
        SDL_SetTextureAlphaMod(made->texture, paint.a);
        SDL_RenderCopy(canvas->renderer, made->texture, NULL, &area);
    }
    canvas_breathe(canvas);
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

point paint_text(demo_canvas *canvas, pen style, point at, const char *text)
{
    const char *native = SDL_BYTEORDER == SDL_LIL_ENDIAN ? "UTF-32LE" : "UTF-32BE";
    uint32_t *letters = (uint32_t *)SDL_iconv_string(native, "UTF-8", text, strlen(text) + 1);
    point size = {0, 0};
    for (const uint32_t *start = letters; start && *start;) {
        float width;
        const uint32_t *end = end_of_line(style, start, &width);
        point left = {at.x - width * style.align, at.y + size.y};
        if (canvas && style.is_outlined) paint_letters(canvas, style, left, start, end, true);
        if (canvas) paint_letters(canvas, style, left, start, end, false);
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

pen fitted_pen(pen style, const char *text, float width)
{
    float needed = measure_text(style, text).x;
    if (needed > width) style.size = fmaxf(floorf(style.size * width / needed), 1);
    return style;
}
