/* The room's cells, and the forest around it, which nods on the beat. */
#include "stage/stage.h"

#define NOD_METRES 0.09f

typedef struct tiles {
    const sprite *floor, *decor, *cover, *pit, *pit_north, *wall_face, *wall_top, *wall_deep;
    const sprite *pit_edges[3];
    const sprite *slopes[4];
} tiles;

/* A place with further looks, such as glade_2 and glade_3, takes them in turn as it goes deeper.
 * The ending has the hub's last. */
static void name_place(const demo_stage *stage, char name[NAME_CAPACITY])
{
    const scape_run *run = &stage->now.run;
    bool is_ending = run->stage == SCAPE_STAGE_ENDING;
    const char *family = is_ending || run->stage == SCAPE_STAGE_HUB ? "hub"
                         : run->region          ? look_of(stage, run->region)->family
                         : stage->room.has_boss ? "thicket"
                                                : "glade";
    uint32_t looks = 1;
    while (art_sprite_of(stage->art, print_to(name, NAME_CAPACITY, "%s_%u", family, looks + 1),
                         "floor"))
        looks++;
    uint32_t which = is_ending ? looks : 1 + run->step * looks / (run->steps + 1);
    print_to(name, NAME_CAPACITY, which > 1 ? "%s_%u" : "%s", family, which);
}

static const sprite *tile(const demo_stage *stage, const char *place, const char *member)
{
    const sprite *own = art_sprite_of(stage->art, place, member);
    return own ? own : art_sprite_of(stage->art, "glade", member);
}

static tiles tiles_of(const demo_stage *stage)
{
    char place[NAME_CAPACITY];
    name_place(stage, place);
    return (tiles){tile(stage, place, "floor"),
                   tile(stage, place, "decor"),
                   tile(stage, place, "cover"),
                   tile(stage, place, "pit"),
                   tile(stage, place, "pit_north"),
                   tile(stage, place, "wall_face"),
                   tile(stage, place, "wall_top"),
                   tile(stage, place, "wall_deep"),
                   {tile(stage, place, "pit_east"), tile(stage, place, "pit_south"),
                    tile(stage, place, "pit_west")},
                   {tile(stage, place, "slope_east"), tile(stage, place, "slope_south"),
                    tile(stage, place, "slope_west"), tile(stage, place, "slope_north")}};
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

static SDL_Rect visible_cells(const demo_stage *stage, int margin)
{
    return (SDL_Rect){(int)floorf(-stage->origin.x / stage->metre) - margin,
                      (int)floorf(-stage->origin.y / stage->metre) - margin,
                      (int)(stage->canvas->size.x / stage->metre) + 2 + 2 * margin,
                      (int)(stage->canvas->size.y / stage->metre) + 2 + 2 * margin};
}

static uint32_t variety(int x, int y)
{
    return scramble((uint32_t)x * 7919 + scramble((uint32_t)y));
}

static void put(demo_stage *stage, const sprite *art, int x, int y, float lift)
{
    point centre = {(float)x + 0.5f, (float)y + 0.5f};
    paint_sprite(stage->canvas, art,
                 (brush){.at = on_canvas(stage, centre, lift),
                         .metre = stage->metre,
                         .frame = variety(x, y) >> 8});
}

/* Half of the plants rise on each beat, and all of them on the first of a bar. */
static float nod(const demo_stage *stage, int x, int y)
{
    int64_t beat = stage->now.beat.beat_in_bar / SCAPE_BEAT;
    return beat == 0 || (variety(x, y) >> 4 & 1) == (beat & 1) ? NOD_METRES * stage->pulse : 0;
}

static void put_pit(demo_stage *stage, const tiles *set, int x, int y)
{
    static const SDL_Point sides[] = {{1, 0}, {0, 1}, {-1, 0}};
    const scape_grid *grid = &stage->now.grid;
    put(stage, cell_at(grid, x, y - 1) == SCAPE_CELL_PIT ? set->pit : set->pit_north, x, y, 0);
    for (size_t side = 0; side < COUNT_OF(sides); side++)
        if (cell_at(grid, x + sides[side].x, y + sides[side].y) != SCAPE_CELL_PIT)
            put(stage, set->pit_edges[side], x, y, 0);
}

/* A room's own floor has no slope tiles, so its slopes are shaded and marked. */
static void put_own_floor(demo_stage *stage, const sprite *floor, int cell, int x, int y)
{
    put(stage, floor, x, y, 0);
    if (cell < SCAPE_CELL_SLOPE_EAST) return;
    float metre = stage->metre;
    point centre = on_canvas(stage, (point){(float)x + 0.5f, (float)y + 0.5f}, 0);
    point down = times(heading(90 * (float)(cell - SCAPE_CELL_SLOPE_EAST)), 0.14f * metre);
    point back = minus(centre, down);
    point side = times((point){-down.y, down.x}, 1.8f);
    paint_box(stage->canvas, (box){centre.x - metre / 2, centre.y - metre / 2, metre, metre},
              faded(DUSK, 0.13f));
    paint_fill(stage->canvas,
               &(outline){{plus(centre, down), plus(back, side), centre, minus(back, side)}, 4},
               faded(WHITE, 0.6f));
}

void draw_floor(demo_stage *stage)
{
    const scape_grid *grid = &stage->now.grid;
    tiles set = tiles_of(stage);
    SDL_Rect seen = visible_cells(stage, 0);
    const sprite *own_floor = look_of(stage, stage->now.run.room)->extra;
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            int cell = cell_at(grid, x, y);
            if (cell == SCAPE_CELL_PIT)
                put_pit(stage, &set, x, y);
            else if (own_floor && cell != SCAPE_CELL_WALL)
                put_own_floor(stage, own_floor, cell, x, y);
            else if (cell >= SCAPE_CELL_SLOPE_EAST)
                put(stage, set.slopes[cell - SCAPE_CELL_SLOPE_EAST], x, y, 0);
            else if (!is_shaded(grid, x, y))
                put(stage, set.floor, x, y, 0);
            if (cell == SCAPE_CELL_FLOOR && !own_floor && variety(x, y) % 8 == 0)
                put(stage, set.decor, x, y, nod(stage, x, y));
        }
        canvas_breathe(stage->canvas);
    }
}

static void draw_deep_forest(demo_stage *stage, const tiles *set, SDL_Rect seen)
{
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++)
            if (is_shaded(&stage->now.grid, x, y)) put(stage, set->pit, x, y, 0);
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++)
            if ((x + y) % 2 == 0 && is_deep(&stage->now.grid, x, y))
                put(stage, set->wall_deep, x, y, nod(stage, x, y) - 0.4f);
}

void draw_walls(demo_stage *stage, int *row, float until_y)
{
    const scape_grid *grid = &stage->now.grid;
    SDL_Rect seen = visible_cells(stage, 1);
    if (*row >= seen.y + seen.h || (float)*row + 0.5f > until_y) return;
    tiles set = tiles_of(stage);
    if (*row < seen.y) {
        draw_deep_forest(stage, &set, seen);
        *row = seen.y;
    }
    for (; *row < seen.y + seen.h && (float)*row + 0.5f <= until_y; ++*row)
        for (int x = seen.x, y = *row; x < seen.x + seen.w; x++) {
            int cell = cell_at(grid, x, y);
            if (cell == SCAPE_CELL_COVER) put(stage, set.cover, x, y, 0);
            if (cell != SCAPE_CELL_WALL || is_deep(grid, x, y)) continue;
            if (cell_at(grid, x, y + 1) != SCAPE_CELL_WALL) put(stage, set.wall_face, x, y, 0);
            put(stage, set.wall_top, x, y, nod(stage, x, y));
        }
}

/* Fireflies, which take turns to glow on the beat. */
void draw_motes(demo_stage *stage)
{
    SDL_Rect seen = visible_cells(stage, 1);
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            /* Only over the trees, where they cannot be taken for shots. */
            if (variety(y, x) % 9 != 0 || !is_deep(&stage->now.grid, x, y)) continue;
            float drift = seconds_of(stage->now.time) * 0.5f + (float)(variety(x, y) % 100);
            point at = on_canvas(
                stage,
                (point){(float)x + 0.5f + 0.5f * sinf(drift), (float)y + 0.4f * cosf(1.3f * drift)},
                0);
            float glow = nod(stage, x, y) / NOD_METRES;
            paint_disc(stage->canvas, at, 5 + 7 * glow, faded(GOLD, 0.18f));
            paint_disc(stage->canvas, at, 1.8f + 1.5f * glow, faded(GOLD, 0.7f + glow));
        }
}
