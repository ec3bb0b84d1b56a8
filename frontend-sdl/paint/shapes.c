/* SDL's triangles have jagged edges, and are slow in software. Here a shape becomes horizontal
 * runs of pixels, sampled four times a row, and runs of equal coverage are filled in one call. */
#include "paint/shapes.h"

enum { SAMPLES = 4, MAX_CROSSINGS = 48, BATCH = 256 };

typedef struct row {
    int count;
    struct {
        int16_t x;
        int16_t turn;
    } crossings[MAX_CROSSINGS];
} row;

typedef struct raster {
    row *rows;
    int capacity;
    int top;
    int bottom;
} raster;

void raster_destroy(raster *rows)
{
    if (rows) free(rows->rows);
    free(rows);
}

static raster *begin_shape(demo_canvas *canvas)
{
    if (!canvas->raster || canvas->raster->capacity < canvas->height) {
        raster_destroy(canvas->raster);
        canvas->raster = allocate(1, sizeof *canvas->raster);
        *canvas->raster =
            (raster){allocate((size_t)canvas->height, sizeof(row)), canvas->height, 0, 0};
    }
    canvas->raster->top = canvas->height;
    canvas->raster->bottom = -1;
    return canvas->raster;
}

static void add_crossing(row *line, int x, int turn)
{
    int at = 0;
    while (at < line->count && line->crossings[at].x < x) at++;
    if (at == line->count || line->crossings[at].x != x) {
        if (line->count == MAX_CROSSINGS) return;
        for (int later = line->count++; later > at; later--)
            line->crossings[later] = line->crossings[later - 1];
        line->crossings[at].x = (int16_t)x;
        line->crossings[at].turn = 0;
    }
    line->crossings[at].turn = (int16_t)(line->crossings[at].turn + turn);
}

/* Notes where a side crosses each sample line. The lines are staggered sideways, so that upright
 * edges are smoothed too. */
static void add_side(const demo_canvas *canvas, point from, point to, int turn)
{
    static const float stagger[SAMPLES] = {0.375f, 0.875f, 0.125f, 0.625f};
    if (from.y == to.y) return;
    point upper = times(from.y < to.y ? from : to, canvas->scale);
    point lower = times(from.y < to.y ? to : from, canvas->scale);
    int first = (int)ceilf(WITHIN(upper.y, 0, (float)canvas->height) * SAMPLES - 0.5f);
    int end = (int)ceilf(WITHIN(lower.y, 0, (float)canvas->height) * SAMPLES - 0.5f);
    if (first >= end) return;
    raster *rows = canvas->raster;
    rows->top = LESSER(rows->top, first / SAMPLES);
    rows->bottom = GREATER(rows->bottom, (end - 1) / SAMPLES);
    float slope = (lower.x - upper.x) / (lower.y - upper.y);
    for (int sample = first; sample < end; sample++) {
        float x = upper.x + (((float)sample + 0.5f) / SAMPLES - upper.y) * slope +
                  stagger[sample % SAMPLES];
        add_crossing(&rows->rows[sample / SAMPLES], (int)WITHIN(x, 0, (float)canvas->width),
                     from.y < to.y ? turn : -turn);
    }
}

/* A loop added with the opposite `turn` cuts a hole. */
static void add_loop(const demo_canvas *canvas, loop path, int turn)
{
    for (int corner = 0; corner < path.count; corner++)
        add_side(canvas, path.corners[corner], path.corners[(corner + 1) % path.count], turn);
}

static loop loop_of(const outline *path)
{
    return (loop){path->corners, path->count};
}

static void fill_runs(demo_canvas *canvas, const SDL_Rect *runs, int count, colour paint)
{
    if (count == 0) return;
    SDL_SetRenderDrawBlendMode(canvas->renderer,
                               paint.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, paint.r, paint.g, paint.b, paint.a);
    SDL_RenderFillRects(canvas->renderer, runs, count);
    canvas_breathe(canvas);
}

/* Each of a row's sample lines adds 1 to the winding where it is inside the shape, so the winding
 * between two crossings is how well those pixels are covered. */
static void end_shape(demo_canvas *canvas, stripes lines, colour paint)
{
    SDL_Rect runs[SAMPLES + 1][BATCH];
    int counts[SAMPLES + 1] = {0};
    int pitch = lines.pitch > 0 ? (int)ceilf(lines.pitch * canvas->scale) : INT16_MAX;
    int width = lines.pitch > 0 ? (int)ceilf(lines.width * canvas->scale) : pitch;
    int shift = (int)lrintf(lines.shift * canvas->scale) % pitch - pitch - width / 2;
    for (int y = canvas->raster->top; y <= canvas->raster->bottom; y++) {
        row *line = &canvas->raster->rows[y];
        for (int at = 0, winding = 0; at + 1 < line->count; at++) {
            winding += line->crossings[at].turn;
            int level = LESSER(abs(winding), SAMPLES);
            int from = line->crossings[at].x, to = line->crossings[at + 1].x;
            for (int x = from - (from + y - shift) % pitch; level > 0 && x < to; x += pitch) {
                int left = GREATER(x, from), right = LESSER(x + width, to);
                if (left < right)
                    runs[level][counts[level]++] = (SDL_Rect){left, y, right - left, 1};
                if (counts[level] < BATCH) continue;
                fill_runs(canvas, runs[level], BATCH, faded(paint, (float)level / SAMPLES));
                counts[level] = 0;
            }
        }
        line->count = 0;
    }
    for (int level = 1; level <= SAMPLES; level++)
        fill_runs(canvas, runs[level], counts[level], faded(paint, (float)level / SAMPLES));
}

void outline_add(outline *path, point corner)
{
    if (path->count < MAX_CORNERS) path->corners[path->count++] = corner;
}

void outline_add_arc(outline *path, point centre, float radius, float from_degrees,
                     float to_degrees)
{
    float span = to_degrees - from_degrees;
    int steps = (int)WITHIN(fabsf(span) / 60 * sqrtf(fmaxf(radius, 0)), 2, 120);
    for (int step = 0; step <= steps; step++)
        outline_add(
            path,
            plus(centre, times(heading(from_degrees + span * (float)step / (float)steps), radius)));
}

void paint_loops(demo_canvas *canvas, loop rim, loop hole, stripes lines, colour paint)
{
    begin_shape(canvas);
    add_loop(canvas, rim, 1);
    add_loop(canvas, hole, 1);
    end_shape(canvas, lines, paint);
}

void paint_fill(demo_canvas *canvas, const outline *path, colour paint)
{
    paint_loops(canvas, loop_of(path), (loop){0}, (stripes){0}, paint);
}

static point normal_of(point from, point to)
{
    point along = minus(to, from);
    return times((point){-along.y, along.x}, 1 / fmaxf(length_of(along), 1e-6f));
}

static point widened(loop path, int corner, float distance)
{
    point here = path.corners[corner % path.count];
    point before = normal_of(path.corners[(corner + path.count - 1) % path.count], here);
    point after = normal_of(here, path.corners[(corner + 1) % path.count]);
    float mitre = fmaxf(1 + before.x * after.x + before.y * after.y, 0.3f);
    return plus(here, times(plus(before, after), distance / mitre));
}

/* The band between the loop made wider and the loop made narrower. */
void paint_loop_edge(demo_canvas *canvas, loop path, float width, colour paint)
{
    if (path.count == 0) return;
    begin_shape(canvas);
    for (int turn = -1; turn <= 1; turn += 2) {
        float distance = (float)-turn * width / 2;
        point from = widened(path, 0, distance);
        for (int corner = 1; corner <= path.count; corner++) {
            point to = widened(path, corner, distance);
            add_side(canvas, from, to, turn);
            from = to;
        }
    }
    end_shape(canvas, (stripes){0}, paint);
}

void paint_edge(demo_canvas *canvas, const outline *path, float width, colour paint)
{
    paint_loop_edge(canvas, loop_of(path), width, paint);
}

void paint_box(demo_canvas *canvas, box area, colour paint)
{
    enum { STRIP = 64 }; /* so that input is collected during a large fill */
    int left = (int)lrintf(area.x * canvas->scale);
    int width = (int)lrintf((area.x + area.w) * canvas->scale) - left;
    int bottom = (int)lrintf((area.y + area.h) * canvas->scale);
    for (int y = (int)lrintf(area.y * canvas->scale); y < bottom; y += STRIP)
        fill_runs(canvas, &(SDL_Rect){left, y, width, LESSER(STRIP, bottom - y)}, 1, paint);
}

void paint_all(demo_canvas *canvas, colour paint)
{
    if (paint.a) paint_box(canvas, (box){0, 0, canvas->size.x, canvas->size.y}, paint);
}

static outline rounded(box area, float radius)
{
    outline path = {.count = 0};
    radius = fminf(radius, fminf(area.w, area.h) / 2 - 0.01f);
    point near = {area.x + radius, area.y + radius};
    point far = {area.x + area.w - radius, area.y + area.h - radius};
    outline_add_arc(&path, far, radius, 0, 90);
    outline_add_arc(&path, (point){near.x, far.y}, radius, 90, 180);
    outline_add_arc(&path, near, radius, 180, 270);
    outline_add_arc(&path, (point){far.x, near.y}, radius, 270, 360);
    return path;
}

void paint_rounded(demo_canvas *canvas, box area, float radius, colour paint)
{
    outline path = rounded(area, radius);
    paint_fill(canvas, &path, paint);
}

void paint_rounded_edge(demo_canvas *canvas, box area, float radius, float width, colour paint)
{
    outline path = rounded(area, radius);
    paint_edge(canvas, &path, width, paint);
}

void paint_disc(demo_canvas *canvas, point centre, float radius, colour paint)
{
    paint_ring(canvas, centre, 0, radius, paint);
}

void paint_ring(demo_canvas *canvas, point centre, float inner, float outer, colour paint)
{
    outline rim = {.count = 0};
    outline hole = {.count = 0};
    outline_add_arc(&rim, centre, outer, 0, 360);
    if (inner > 0) outline_add_arc(&hole, centre, inner, 360, 0);
    paint_loops(canvas, loop_of(&rim), loop_of(&hole), (stripes){0}, paint);
}

void paint_line(demo_canvas *canvas, point from, point to, float width, colour paint)
{
    point side = times(normal_of(from, to), width / 2);
    outline path = {{plus(from, side), plus(to, side), minus(to, side), minus(from, side)}, 4};
    paint_fill(canvas, &path, paint);
}

void paint_bar(demo_canvas *canvas, box area, float share, colour paint)
{
    float rim = fminf(area.h / 4, 3);
    paint_rounded(canvas, area, area.h / 2, INK);
    box inside = {area.x + rim, area.y + rim, area.w - 2 * rim, area.h - 2 * rim};
    paint_rounded(canvas, inside, inside.h / 2, DUSK);
    inside.w *= fminf(share, 1);
    if (share > 0) paint_rounded(canvas, inside, inside.h / 2, paint);
}
