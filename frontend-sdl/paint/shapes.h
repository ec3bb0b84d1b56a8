/* Smooth-edged flat shapes. */
#ifndef DEMO_PAINT_SHAPES_H
#define DEMO_PAINT_SHAPES_H

#include "paint/canvas.h"

enum { MAX_CORNERS = 256 };

typedef struct outline {
    point corners[MAX_CORNERS];
    int count;
} outline;

/* Corners that are kept elsewhere. */
typedef struct loop {
    const point *corners;
    int count;
} loop;

/* Diagonal, in units along a row. A pitch of 0 is plain paint. */
typedef struct stripes {
    float pitch, width, shift;
} stripes;

void outline_add(outline *path, point corner);
void outline_add_arc(outline *path, point centre, float radius, float from_degrees,
                     float to_degrees);

/* A hole runs the other way from its rim, and may be empty. */
void paint_loops(demo_canvas *canvas, loop rim, loop hole, stripes lines, colour paint);
void paint_loop_edge(demo_canvas *canvas, loop path, float width, colour paint);
void paint_fill(demo_canvas *canvas, const outline *path, colour paint);
void paint_edge(demo_canvas *canvas, const outline *path, float width, colour paint);

void paint_box(demo_canvas *canvas, box area, colour paint);
void paint_all(demo_canvas *canvas, colour paint);
void paint_rounded(demo_canvas *canvas, box area, float radius, colour paint);
void paint_rounded_edge(demo_canvas *canvas, box area, float radius, float width, colour paint);
void paint_disc(demo_canvas *canvas, point centre, float radius, colour paint);
void paint_ring(demo_canvas *canvas, point centre, float inner, float outer, colour paint);
void paint_line(demo_canvas *canvas, point from, point to, float width, colour paint);

/* A rounded track, filled from the left to `share`. */
void paint_bar(demo_canvas *canvas, box area, float share, colour paint);

void raster_destroy(struct raster *rows);

#endif
