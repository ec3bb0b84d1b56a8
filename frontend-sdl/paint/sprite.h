/* Pictures cut from an atlas. */
#ifndef DEMO_PAINT_SPRITE_H
#define DEMO_PAINT_SPRITE_H

#include "files/picture.h"
#include "paint/canvas.h"

enum { MAX_FRAMES = 32 };

typedef struct sprite {
    const char *name;
    picture atlas; /* not its own */
    point size;    /* metres */
    point anchor;  /* from its top left */
    SDL_Rect frames[MAX_FRAMES];
    int frame_count;
} sprite;

/* All but `at` and `metre` may be left zero. */
typedef struct brush {
    point at;
    float metre; /* its length in units. Each value makes a stamp: animate `grow` instead */
    float grow;  /* 0.5 is half as large again */
    float degrees;
    float fade; /* 1 is invisible */
    uint32_t frame;
    colour tint;
    bool mirrored; /* left to right, before turning */
    bool is_white;
} brush;

/* A NULL sprite paints nothing. */
void paint_sprite(demo_canvas *canvas, const sprite *art, brush how);

/* The frame that is `share` of the way through an animation. */
uint32_t frame_at(const sprite *art, float share);

/* Centred on `at`, with its longer side `size` units. */
void paint_icon(demo_canvas *canvas, const sprite *art, point at, float size, float fade);
void paint_tinted_icon(demo_canvas *canvas, const sprite *art, point at, float size, colour tint);

#endif
