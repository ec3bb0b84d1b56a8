#include "paint/sprite.h"

#include <stb_image_resize.h>

enum { LARGEST_STAMP = 8192 };

static void make_stamp(demo_canvas *canvas, stamp *empty, const sprite *art, const brush *how)
{
    const SDL_Rect *cut = empty->source;
    float pixels = how->metre * canvas->scale;
    int width = WITHIN((int)lrintf(art->size.x * pixels), 1, LARGEST_STAMP);
    int height = WITHIN((int)lrintf(art->size.y * pixels), 1, LARGEST_STAMP);
    uint32_t *scaled = allocate((size_t)width * (size_t)height, sizeof *scaled);
    uint8_t *rgba = (uint8_t *)scaled;
    stbir_resize_uint8_generic(
        art->atlas.rgba + ((size_t)cut->y * (size_t)art->atlas.width + (size_t)cut->x) * 4, cut->w,
        cut->h, art->atlas.width * 4, rgba, width, height, 0, 4, 3, 0, STBIR_EDGE_CLAMP,
        STBIR_FILTER_CATMULLROM, STBIR_COLORSPACE_LINEAR, NULL);
    for (int pixel = 0; how->is_white && pixel < width * height; pixel++)
        memset(&scaled[pixel], 255, 3);
    for (uint32_t *row = scaled; how->mirrored && row < scaled + width * height; row += width)
        for (int x = 0; x < width / 2; x++) {
            uint32_t left = row[x];
            row[x] = row[width - 1 - x];
            row[width - 1 - x] = left;
        }
    int left = (int)lrintf(art->anchor.x * pixels);
    canvas_fill_stamp(canvas, empty, rgba,
                      (SDL_Rect){how->mirrored ? left - width : -left,
                                 -(int)lrintf(art->anchor.y * pixels), width, height});
    free(scaled);
}

void paint_sprite(demo_canvas *canvas, const sprite *art, brush how)
{
    if (!art || how.fade >= 1 || how.grow <= -1) return;
    float zoom = 1 + how.grow;
    float reach = (art->size.x + art->size.y) * how.metre * zoom;
    if (!box_holds((box){-reach, -reach, canvas->size.x + 2 * reach, canvas->size.y + 2 * reach},
                   how.at))
        return;
    uint64_t variant = (uint64_t)lrintf(how.metre * canvas->scale * 16) * 4 +
                       (how.mirrored ? 2 : 0) + how.is_white;
    stamp *made =
        canvas_stamp(canvas, &art->frames[how.frame % (uint32_t)art->frame_count], variant);
    if (!made->is_made) make_stamp(canvas, made, art, &how);
    colour tint = faded(how.tint.a ? how.tint : WHITE, 1 - how.fade);
    SDL_SetTextureColorMod(made->texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(made->texture, tint.a);
    SDL_FPoint pivot = {roundf((float)-made->bounds.x * zoom),
                        roundf((float)-made->bounds.y * zoom)};
    SDL_FRect area = {floorf(how.at.x * canvas->scale + 0.51f) - pivot.x,
                      floorf(how.at.y * canvas->scale + 0.51f) - pivot.y,
                      roundf((float)made->bounds.w * zoom), roundf((float)made->bounds.h * zoom)};
    SDL_RenderCopyExF(canvas->renderer, made->texture, NULL, &area, how.degrees, &pivot,
                      SDL_FLIP_NONE);
    if (area.w * area.h > 3000) canvas_breathe(canvas);
}

uint32_t frame_at(const sprite *art, float share)
{
    if (!art) return 0;
    return (uint32_t)WITHIN((int)(share * (float)art->frame_count), 0, art->frame_count - 1);
}

static void paint_centred(demo_canvas *canvas, const sprite *art, float size, brush how)
{
    if (!art) return;
    how.metre = size / fmaxf(art->size.x, art->size.y);
    how.at = plus(how.at, times(minus(art->anchor, times(art->size, 0.5f)), how.metre));
    paint_sprite(canvas, art, how);
}

void paint_icon(demo_canvas *canvas, const sprite *art, point at, float size, float fade)
{
    paint_centred(canvas, art, size, (brush){.at = at, .fade = fade});
}

void paint_tinted_icon(demo_canvas *canvas, const sprite *art, point at, float size, colour tint)
{
    paint_centred(canvas, art, size, (brush){.at = at, .tint = tint});
}
