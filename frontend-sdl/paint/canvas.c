#include "paint/canvas.h"

#include <stb_image_write.h>

#include "outputs.h"
#include "paint/shapes.h"

enum { STAMP_SLOTS = 8192, PUMPS_A_SECOND = 2000, USUAL_REFRESH_RATE = 60 };
/* A sprite that grows has a stamp for each size. */
enum { MOST_STAMP_PIXELS = 64 << 20 };

bool canvas_open(demo_canvas *canvas, const char *title, int width, int height, bool in_software,
                 scape_error *error)
{
    *canvas = (demo_canvas){.stamps = allocate(STAMP_SLOTS, sizeof *canvas->stamps)};
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    if (in_software) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    canvas->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                      height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    /* No vertical sync: presses would go unstamped while presenting blocks. */
    if (canvas->window)
        canvas->renderer =
            SDL_CreateRenderer(canvas->window, -1, in_software ? SDL_RENDERER_SOFTWARE : 0);
    if (!canvas->renderer) return fail_in(error, NULL, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(canvas->window, CANVAS_WIDTH / 4, CANVAS_HEIGHT / 4);
    canvas_begin(canvas);
    return true;
}

void canvas_close(demo_canvas *canvas)
{
    if (canvas->stamps) canvas_forget_stamps(canvas);
    free(canvas->stamps);
    raster_destroy(canvas->raster);
    if (canvas->renderer) SDL_DestroyRenderer(canvas->renderer);
    if (canvas->window) SDL_DestroyWindow(canvas->window);
    *canvas = (demo_canvas){0};
}

void canvas_begin(demo_canvas *canvas)
{
    SDL_GetRendererOutputSize(canvas->renderer, &canvas->width, &canvas->height);
    point pixels = {(float)GREATER(canvas->width, 1), (float)GREATER(canvas->height, 1)};
    float scale = fminf(pixels.x / CANVAS_WIDTH, pixels.y / CANVAS_HEIGHT);
    if (scale != canvas->scale) canvas_forget_stamps(canvas);
    canvas->scale = scale;
    canvas->size = times(pixels, 1 / scale);
}

/* SDL_GetWindowDisplayMode would give the mode for full screen, and not the desktop's. */
scape_time canvas_frame_length(const demo_canvas *canvas)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(canvas->window), &mode);
    return SCAPE_SECOND / (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE);
}

void canvas_breathe(demo_canvas *canvas)
{
    SDL_RenderFlush(canvas->renderer);
    uint64_t now = SDL_GetPerformanceCounter();
    if (now - canvas->last_pump < SDL_GetPerformanceFrequency() / PUMPS_A_SECOND) return;
    canvas->last_pump = now;
    SDL_PumpEvents();
}

static void write_piece(void *file, void *bytes, int size)
{
    fwrite(bytes, 1, (size_t)size, file);
}

bool canvas_save_png(demo_canvas *canvas, const char *path, scape_error *error)
{
    output_draft draft;
    FILE *file = open_draft(&draft, path, error);
    if (!file) return false;
    int pitch = canvas->width * 3;
    uint8_t *pixels = allocate((size_t)canvas->height, (size_t)pitch);
    SDL_Rect all = {0, 0, canvas->width, canvas->height};
    const char *fault = NULL;
    if (SDL_RenderReadPixels(canvas->renderer, &all, SDL_PIXELFORMAT_RGB24, pixels, pitch) != 0)
        fault = SDL_GetError();
    else if (!stbi_write_png_to_func(write_piece, file, all.w, all.h, 3, pixels, pitch))
        fault = "out of memory";
    free(pixels);
    if (fault) discard_draft(&draft);
    return close_draft(&draft, file, error) &&
           (!fault || fail_in(error, path, "cannot take the screenshot: %s", fault));
}

point canvas_point(const demo_canvas *canvas, int x, int y)
{
    int width;
    int height;
    SDL_GetWindowSize(canvas->window, &width, &height);
    return times((point){(float)x, (float)y}, canvas->size.x / (float)GREATER(width, 1));
}

stamp *canvas_stamp(demo_canvas *canvas, const void *source, uint64_t variant)
{
    if (canvas->stamp_count > STAMP_SLOTS / 2 || canvas->stamp_pixels > MOST_STAMP_PIXELS)
        canvas_forget_stamps(canvas);
    uint32_t hash =
        scramble((uint32_t)(uintptr_t)source ^ scramble((uint32_t)(variant ^ variant >> 29)));
    for (;; hash++) {
        stamp *slot = &canvas->stamps[hash % STAMP_SLOTS];
        if (!slot->source) {
            *slot = (stamp){.source = source, .variant = variant};
            canvas->stamp_count++;
        }
        if (slot->source == source && slot->variant == variant) return slot;
    }
}

void canvas_fill_stamp(demo_canvas *canvas, stamp *empty, const uint8_t *rgba, SDL_Rect bounds)
{
    canvas->stamp_pixels += (int64_t)bounds.w * bounds.h;
    empty->is_made = true;
    empty->bounds = bounds;
    if (SDL_RectEmpty(&bounds)) return;
    bool is_opaque = true;
    for (int pixel = 0; pixel < bounds.w * bounds.h; pixel++)
        is_opaque &= rgba[pixel * 4 + 3] == 255;
    /* These two formats are the ones that the software renderer has fast paths for. */
    uint32_t format = is_opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    void *converted = allocate((size_t)bounds.w * (size_t)bounds.h, 4);
    SDL_ConvertPixels(bounds.w, bounds.h, SDL_PIXELFORMAT_RGBA32, rgba, bounds.w * 4, format,
                      converted, bounds.w * 4);
    empty->texture = SDL_CreateTexture(canvas->renderer, format, SDL_TEXTUREACCESS_STREAMING,
                                       bounds.w, bounds.h);
    SDL_UpdateTexture(empty->texture, NULL, converted, bounds.w * 4);
    SDL_SetTextureBlendMode(empty->texture, is_opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    free(converted);
}

void canvas_forget_stamps(demo_canvas *canvas)
{
    for (stamp *slot = canvas->stamps; slot < canvas->stamps + STAMP_SLOTS; slot++)
        if (slot->texture) SDL_DestroyTexture(slot->texture);
    memset(canvas->stamps, 0, STAMP_SLOTS * sizeof *canvas->stamps);
    canvas->stamp_count = 0;
    canvas->stamp_pixels = 0;
}
