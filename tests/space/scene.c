#include "space/scene.h"

#include "space/ground.h"

#include <stdlib.h>

static scene *lay_out(carver *block, uint32_t roominess)
{
    scene *placed = CARVE(block, scene, 1);
    space_limits limits = {SCENE_CELLS * roominess, SCENE_BODIES * roominess};
    scene made = {.ground = scape_space_carve(block, &limits)};
    float **columns[] = {&made.bodies.x,       &made.bodies.y,      &made.bodies.wish_x,
                         &made.bodies.wish_y,  &made.bodies.radius, &made.bodies.brake_x,
                         &made.bodies.brake_y, &made.shots.x,       &made.shots.y,
                         &made.shots.step_x,   &made.shots.step_y,  &made.shots.radius};
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        *columns[i] = CARVE(block, float, SCENE_BODIES + LANE_SLACK);
    made.bodies.flags = CARVE(block, uint32_t, SCENE_BODIES + LANE_SLACK);
    made.shots.teams = CARVE(block, uint32_t, SCENE_SHOTS + LANE_SLACK);
    if (placed) *placed = made;
    return placed;
}

scene *scene_create(int seed, uint32_t roominess)
{
    carver measure = {0};
    lay_out(&measure, roominess);
    carver block = {calloc(1, measure.used), 0};
    scene *made = lay_out(&block, roominess);
    made->random = derive(77, (uint64_t)seed);
    return made;
}

void scene_destroy(scene *made)
{
    free(made);
}

static void use_cells(scene *level, int width, int height)
{
    level->width = width;
    level->height = height;
    scape_space_set_grid(level->ground, (uint32_t)width, (uint32_t)height, level->cells);
}

void scene_draw(scene *level, const char *rows)
{
    static const char kinds[] = ".#co";
    int count = 0;
    for (const char *letter = rows; *letter; letter++)
        if (*letter != '|') level->cells[count++] = (uint8_t)(strchr(kinds, *letter) - kinds);
    int width = (int)strcspn(rows, "|");
    use_cells(level, width, count / width);
}

void scene_scatter(scene *level, int width, int height, float share)
{
    memset(level->cells, 0, sizeof level->cells);
    for (int left = (int)((float)(width * height) * share); left > 0;) {
        int west = random_int(&level->random, 0, width - 1);
        int north = random_int(&level->random, 0, height - 1);
        int east = west + random_int(&level->random, 1, 3);
        int south = north + random_int(&level->random, 1, 3);
        int kind = random_int(&level->random, -1, SCAPE_CELL_SLOPE_EAST);
        for (int y = north; y < MIN(south, height); y++)
            for (int x = west; x < MIN(east, width); x++, left--)
                level->cells[y * width + x] = (uint8_t)MAX(kind, SCAPE_CELL_WALL);
    }
    use_cells(level, width, height);
}

uint32_t scene_add_body(scene *level, vec2 at, float radius, uint32_t flags)
{
    uint32_t body = level->bodies.count++;
    level->bodies.x[body] = at.x;
    level->bodies.y[body] = at.y;
    level->bodies.radius[body] = radius;
    level->bodies.brake_x[body] = level->bodies.brake_y[body] = 0;
    level->bodies.flags[body] = flags;
    scape_space_bodies_changed(level->ground);
    return body;
}

vec2 scene_body_at(const scene *level, uint32_t body)
{
    return (vec2){level->bodies.x[body], level->bodies.y[body]};
}

void scene_wish(scene *level, uint32_t body, vec2 velocity)
{
    level->bodies.wish_x[body] = velocity.x;
    level->bodies.wish_y[body] = velocity.y;
}

vec2 scene_any_point(scene *level)
{
    float x = random_real(&level->random, 0, (float)level->width);
    float y = random_real(&level->random, 0, (float)level->height);
    return (vec2){x, y};
}

vec2 scene_free_point(scene *level, float radius, uint32_t blocked_by)
{
    vec2 point = scene_any_point(level);
    EXPECT(scape_grid_nearest_fit(&level->ground->grid, &point, radius, blocked_by, NULL),
           "no room");
    return point;
}

scape_answer scene_ask(scene *level, uint32_t kind, vec2 from, vec2 to, float radius)
{
    scape_question question = {kind, 0, SCAPE_BLOCKED_ON_FOOT, radius, from, to, 0, 0};
    scape_answer answer;
    scape_space_answer(level->ground, &question, &answer, 1);
    return answer;
}

bool scene_blocks(const scene *level, int x, int y, uint32_t blocked_by)
{
    bool inside = x >= 0 && y >= 0 && x < level->width && y < level->height;
    return blocked_by >> (inside ? level->cells[y * level->width + x] : SCAPE_CELL_WALL) & 1;
}

double scene_clearance(const scene *level, vec2 point, uint32_t blocked_by)
{
    double nearest = 25;
    for (int y = (int)point.y - 5; y <= (int)point.y + 5; y++) {
        for (int x = (int)point.x - 5; x <= (int)point.x + 5; x++) {
            if (!scene_blocks(level, x, y, blocked_by)) continue;
            double across = point.x - CLAMP((double)point.x, x, x + 1);
            double down = point.y - CLAMP((double)point.y, y, y + 1);
            nearest = MIN(nearest, across * across + down * down);
        }
    }
    return sqrt(nearest);
}
