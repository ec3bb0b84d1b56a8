/* UTF-8 text in a TrueType or OpenType font. */
#ifndef DEMO_PAINT_TEXT_H
#define DEMO_PAINT_TEXT_H

#include <freetype/freetype.h>

#include "paint/canvas.h"

typedef struct font {
    scape_bytes file;
    FT_Library library;
    FT_Face face;
} font;

/* Reads every glyph, so that damage shows now. Close it even after a failure. */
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
point paint_text(demo_canvas *canvas, pen style, point at, const char *text);
point measure_text(pen style, const char *text);

/* The same pen, made smaller if one line of the text would be wider than that. */
pen fitted_pen(pen style, const char *text, float width);

#endif
