/* The room's cells, and the forest around it, which nods on the beat. */
#include "demo.h"

#define NOD_METRES 0.09f

typedef struct tiles {
    const sprite *floor, *decor, *cover, *pit, *pit_north, *wall_face, *wall_top, *wall_deep;
    const sprite *pit_edges[3];
    const sprite *slopes[4];
} tiles;

static const char *place_name(const demo *app)
{
    const scape_run *run = &app->stage.run;
    if (run->stage == SCAPE_STAGE_HUB || run->stage == SCAPE_STAGE_ENDING) return "hub";
    if (run->region) return art_look(app->art, run->region)->family;
    return app->stage.has_boss ? "thicket" : "glade";
}

static const sprite *tile(const demo *app, const char *member)
{
    const sprite *own = art_sprite_of(app->art, place_name(app), member);
    return own ? own : art_sprite_of(app->art, "glade", member);
}

static tiles tiles_of(const demo *app)
{
    return (tiles){tile(app, "floor"),
                   tile(app, "decor"),
                   tile(app, "cover"),
                   tile(app, "pit"),
                   tile(app, "pit_north"),
                   tile(app, "wall_face"),
                   tile(app, "wall_top"),
                   tile(app, "wall_deep"),
                   {tile(app, "pit_east"), tile(app, "pit_south"), tile(app, "pit_west")},
                   {tile(app, "slope_east"), tile(app, "slope_south"), tile(app, "slope_west"),
                    tile(app, "slope_north")}};
}

static int cell_at(const scape_grid *grid, int x, int y)
{
    if (grid->width == 0) return SCAPE_CELL_FLOOR;
    if (x < 0 || y < 0 || x >= (int)grid->width || y >= (int)grid->height) return SCAPE_CELL_WALL;
    return grid->cells[y * (int)grid->width + x];
}

static bool is_deep(const scape_grid *grid, int x, int y)
{
    for (int around = 0; around < 9; around++)
        if (cell_at(grid, x + around % 3 - 1, y + around / 3 - 1) != SCAPE_CELL_WALL) return false;
    return true;
}

/* No floor shows around its tree. Its shade is laid late, to hide previews that leave the room. */
static bool is_shaded(const scape_grid *grid, int x, int y)
{
    return cell_at(grid, x, y) == SCAPE_CELL_WALL && cell_at(grid, x, y + 1) == SCAPE_CELL_WALL &&
           cell_at(grid, x - 1, y) == SCAPE_CELL_WALL && cell_at(grid, x + 1, y) == SCAPE_CELL_WALL;
}

static SDL_Rect visible_cells(const demo *app, int margin)
{
    const stage *scene = &app->stage;
    return (SDL_Rect){(int)floorf(-scene->origin.x / scene->metre) - margin,
                      (int)floorf(-scene->origin.y / scene->metre) - margin,
                      (int)(app->canvas.size.x / scene->metre) + 2 + 2 * margin,
                      (int)(app->canvas.size.y / scene->metre) + 2 + 2 * margin};
}

static uint32_t variety(int x, int y)
{
    return scramble((uint32_t)x * 7919 + scramble((uint32_t)y));
}

static void put(demo *app, const sprite *art, int x, int y, float lift)
{
    point centre = {(float)x + 0.5f, (float)y + 0.5f};
    paint_sprite(&app->canvas, art,
                 (brush){.at = on_canvas(&app->stage, centre, lift),
                         .metre = app->stage.metre,
                         .frame = variety(x, y) >> 8});
}

/* Half of the plants rise on each beat, and all of them on the first of a bar. */
static float nod(const stage *scene, int x, int y)
{
    int64_t beat = scene->beat.beat_in_bar / SCAPE_BEAT;
    return beat == 0 || (variety(x, y) >> 4 & 1) == (beat & 1) ? NOD_METRES * scene->pulse : 0;
}

static void put_pit(demo *app, const tiles *set, int x, int y)
{
    static const SDL_Point sides[] = {{1, 0}, {0, 1}, {-1, 0}};
    const scape_grid *grid = &app->stage.grid;
    put(app, cell_at(grid, x, y - 1) == SCAPE_CELL_PIT ? set->pit : set->pit_north, x, y, 0);
    for (size_t side = 0; side < COUNT_OF(sides); side++)
        if (cell_at(grid, x + sides[side].x, y + sides[side].y) != SCAPE_CELL_PIT)
            put(app, set->pit_edges[side], x, y, 0);
}

/* A room's own floor has no slope tiles, so its slopes are shaded and marked. */
static void put_own_floor(demo *app, const sprite *floor, int cell, int x, int y)
{
    put(app, floor, x, y, 0);
    if (cell < SCAPE_CELL_SLOPE_EAST) return;
    float metre = app->stage.metre;
    point centre = on_canvas(&app->stage, (point){(float)x + 0.5f, (float)y + 0.5f}, 0);
    point down = times(heading(90 * (float)(cell - SCAPE_CELL_SLOPE_EAST)), 0.14f * metre);
    point back = minus(centre, down);
    point side = times((point){-down.y, down.x}, 1.8f);
    paint_box(&app->canvas, (box){centre.x - metre / 2, centre.y - metre / 2, metre, metre},
              faded(DUSK, 0.13f));
    paint_fill(&app->canvas,
               &(outline){{plus(centre, down), plus(back, side), centre, minus(back, side)}, 4},
               faded(WHITE, 0.6f));
}

void draw_floor(demo *app)
{
    const scape_grid *grid = &app->stage.grid;
    tiles set = tiles_of(app);
    SDL_Rect seen = visible_cells(app, 0);
    const sprite *own_floor = art_look(app->art, app->stage.run.room)->extra;
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            int cell = cell_at(grid, x, y);
            if (cell == SCAPE_CELL_PIT)
                put_pit(app, &set, x, y);
            else if (own_floor && cell != SCAPE_CELL_WALL)
                put_own_floor(app, own_floor, cell, x, y);
            else if (cell >= SCAPE_CELL_SLOPE_EAST)
                put(app, set.slopes[cell - SCAPE_CELL_SLOPE_EAST], x, y, 0);
            else if (!is_shaded(grid, x, y))
                put(app, set.floor, x, y, 0);
            if (cell == SCAPE_CELL_FLOOR && !own_floor && variety(x, y) % 8 == 0)
                put(app, set.decor, x, y, nod(&app->stage, x, y));
        }
        canvas_breathe(&app->canvas);
    }
}

static void draw_deep_forest(demo *app, const tiles *set, SDL_Rect seen)
{
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++)
            if (is_shaded(&app->stage.grid, x, y)) put(app, set->pit, x, y, 0);
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++)
            if ((x + y) % 2 == 0 && is_deep(&app->stage.grid, x, y))
                put(app, set->wall_deep, x, y, nod(&app->stage, x, y) - 0.4f);
}

void draw_walls(demo *app, int *row, float until_y)
{
    const scape_grid *grid = &app->stage.grid;
    SDL_Rect seen = visible_cells(app, 1);
    if (*row >= seen.y + seen.h || (float)*row + 0.5f > until_y) return;
    tiles set = tiles_of(app);
    if (*row < seen.y) {
        draw_deep_forest(app, &set, seen);
        *row = seen.y;
    }
    for (; *row < seen.y + seen.h && (float)*row + 0.5f <= until_y; ++*row)
        for (int x = seen.x, y = *row; x < seen.x + seen.w; x++) {
            int cell = cell_at(grid, x, y);
            if (cell == SCAPE_CELL_COVER) put(app, set.cover, x, y, 0);
            if (cell != SCAPE_CELL_WALL || is_deep(grid, x, y)) continue;
            if (cell_at(grid, x, y + 1) != SCAPE_CELL_WALL) put(app, set.wall_face, x, y, 0);
            put(app, set.wall_top, x, y, nod(&app->stage, x, y));
        }
}

/* Fireflies, which take turns to glow on the beat. */
void draw_motes(demo *app)
{
    const stage *scene = &app->stage;
    SDL_Rect seen = visible_cells(app, 1);
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            /* Only over the trees, where they cannot be taken for shots. */
            if (variety(y, x) % 9 != 0 || !is_deep(&scene->grid, x, y)) continue;
            float drift = seconds_of(scene->time) * 0.5f + (float)(variety(x, y) % 100);
            point at = on_canvas(
                scene,
                (point){(float)x + 0.5f + 0.5f * sinf(drift), (float)y + 0.4f * cosf(1.3f * drift)},
                0);
            float glow = nod(scene, x, y) / NOD_METRES;
            paint_disc(&app->canvas, at, 5 + 7 * glow, faded(GOLD, 0.18f));
            paint_disc(&app->canvas, at, 1.8f + 1.5f * glow, faded(GOLD, 0.7f + glow));
        }
}
