/* The window, as something to paint on. Coordinates are units: the window is at least 1280 by 720
 * of them, whatever its size and pixel density. */
#ifndef DEMO_PAINT_CANVAS_H
#define DEMO_PAINT_CANVAS_H

#include <SDL.h>

#include "basics/common.h"

enum { CANVAS_WIDTH = 1280, CANVAS_HEIGHT = 720 };

typedef SDL_Color colour;
typedef SDL_FRect box;

#define WHITE ((colour){255, 255, 255, 255})
#define CREAM ((colour){255, 246, 224, 255})
#define INK ((colour){27, 20, 44, 255})
#define DUSK ((colour){58, 50, 88, 255})
#define MIST ((colour){184, 180, 208, 255})
#define GOLD ((colour){255, 202, 72, 255})
#define TEAL ((colour){72, 220, 200, 255})
#define LEAF ((colour){140, 226, 104, 255})
#define EMBER ((colour){255, 78, 74, 255})

typedef struct demo_canvas {
    SDL_Window *window;
    SDL_Renderer *renderer;
    int width; /* in pixels */
    int height;
    float scale; /* pixels a unit */
    point size;  /* in units */
    struct stamp *stamps;
    int stamp_count;
    int64_t stamp_pixels;
    struct raster *raster;
    uint64_t last_pump;
} demo_canvas;

/* A picture made at the very size at which it is shown, and kept: sharper than scaling a larger
 * one, and a plain copy for the software renderer. */
typedef struct stamp {
    const void *source;
    uint64_t variant;
    SDL_Texture *texture; /* NULL until it is made, and for an empty picture */
    SDL_Rect bounds;      /* in pixels, around its anchor */
    bool is_made;
} stamp;

/* Software rendering gives the same pixels on every machine. */
bool canvas_open(demo_canvas *canvas, const char *title, int width, int height, bool in_software,
                 scape_error *error);
void canvas_close(demo_canvas *canvas);

/* Takes up the window's present size. */
void canvas_begin(demo_canvas *canvas);

/* Of the display that the window is on now. */
scape_time canvas_frame_length(const demo_canvas *canvas);

/* Painting a frame can take long. Called between strokes, this lets SDL collect input meanwhile,
 * so that presses are stamped when they happen. */
void canvas_breathe(demo_canvas *canvas);

bool canvas_save_png(demo_canvas *canvas, const char *path, scape_error *error);

/* From the window's own coordinates, as the mouse gives them. */
point canvas_point(const demo_canvas *canvas, int x, int y);

/* Lasts until the next call. */
stamp *canvas_stamp(demo_canvas *canvas, const void *source, uint64_t variant);
void canvas_fill_stamp(demo_canvas *canvas, stamp *empty, const uint8_t *rgba, SDL_Rect bounds);
void canvas_forget_stamps(demo_canvas *canvas);

static inline colour faded(colour paint, float opacity)
{
    paint.a = (uint8_t)((float)paint.a * WITHIN(opacity, 0, 1));
    return paint;
}

static inline bool box_holds(box area, point spot)
{
    return spot.x >= area.x && spot.x < area.x + area.w && spot.y >= area.y &&
           spot.y < area.y + area.h;
}

static inline bool boxes_meet(box one, box other)
{
    return one.x < other.x + other.w && other.x < one.x + one.w && one.y < other.y + other.h &&
           other.y < one.y + one.h;
}

#endif
