/* UTF-8 text in a TrueType font. */
#ifndef DEMO_PAINT_TEXT_H
#define DEMO_PAINT_TEXT_H

#include <stb_truetype.h>

#include "paint/canvas.h"

typedef struct font {
    uint8_t *file;
    stbtt_fontinfo face;
} font;

bool font_open(font *type, const char *path, scape_error *error);
void font_close(font *type);

#define ALIGN_CENTRE 0.5f
#define ALIGN_RIGHT 1.0f

typedef struct pen {
    const font *type;
    float size;
    colour paint;
    float align;
    float wrap;       /* the width at which lines break; 0 for none */
    bool is_outlined; /* to be read against anything */
} pen;

/* `at.y` is the middle of the first line. Returns the size of the whole. */
point paint_text(canvas *paper, pen style, point at, const char *text);
point measure_text(pen style, const char *text);

#endif
