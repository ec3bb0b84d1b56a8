/* Distance fields, paths and sight, against libtcod. Its paths cut corners, so they are shorter. */
#include <libtcod/bresenham.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "bench/stage.h"

#define SIGHT_RANGE 16
#define ROOT_TWO 1.41421356f

typedef struct survey {
    arena level;
    int count;
    scape_question *questions; /* new for each repetition, so that no cache holds the answers */
    bool is_sight;
    double own_total, peer_total;

    scape_world *world;
    scape_answer *answers;
    float *distances;

    TCOD_map_t map;
    TCOD_dijkstra_t dijkstra;
    TCOD_path_t path;
} survey;

static vec2 open_cell_near(arena *level, vec2 from)
{
    for (;;) {
        int x = (int)from.x + random_int(&level->random, -SIGHT_RANGE, SIGHT_RANGE);
        int y = (int)from.y + random_int(&level->random, -SIGHT_RANGE, SIGHT_RANGE);
        if (!arena_is_wall(level, x, y)) return (vec2){(float)x + 0.5f, (float)y + 0.5f};
    }
}

static void draw_questions(void *state)
{
    survey *both = state;
    for (int i = 0; i < both->count; i++) {
        scape_question *asked = &both->questions[i];
        *asked = (scape_question){.kind = SCAPE_QUESTION_SWEEP,
                                  .blocked_by = SCAPE_BLOCKED_BY_WALLS,
                                  .radius = both->is_sight ? 0 : BODY_RADIUS,
                                  .from = arena_open_cell(&both->level)};
        asked->to = both->is_sight ? open_cell_near(&both->level, asked->from)
                                   : arena_open_cell(&both->level);
    }
}

static void flow_ours(void *state)
{
    survey *both = state;
    int side = both->level.side;
    for (const scape_question *asked = both->questions; asked < both->questions + both->count;
         asked++) {
        MUST(scape_world_distances(both->world, asked, both->distances, (uint32_t)(side * side),
                                   &bench_error));
        both->own_total += both->distances[(int)asked->from.y * side + (int)asked->from.x];
    }
}

static void flow_peer(void *state)
{
    survey *both = state;
    for (const scape_question *asked = both->questions; asked < both->questions + both->count;
         asked++) {
        TCOD_dijkstra_compute(both->dijkstra, (int)asked->to.x, (int)asked->to.y);
        both->peer_total +=
            TCOD_dijkstra_get_distance(both->dijkstra, (int)asked->from.x, (int)asked->from.y);
    }
}

static void path_ours(void *state)
{
    survey *both = state;
    for (int i = 0; i < both->count; i++) {
        vec2 corners[256];
        uint32_t count;
        float length;
        MUST(scape_world_path(both->world, &both->questions[i], corners, COUNT_OF(corners), &count,
                              &length, &bench_error));
        both->own_total += length;
    }
}

static void path_peer(void *state)
{
    survey *both = state;
    for (const scape_question *asked = both->questions; asked < both->questions + both->count;
         asked++) {
        int x = (int)asked->from.x;
        int y = (int)asked->from.y;
        TCOD_path_compute(both->path, x, y, (int)asked->to.x, (int)asked->to.y);
        for (int to_x, to_y; TCOD_path_walk(both->path, &to_x, &to_y, false); x = to_x, y = to_y)
            both->peer_total += to_x != x && to_y != y ? ROOT_TWO : 1;
    }
}

static void sight_ours(void *state)
{
    survey *both = state;
    MUST(scape_world_ask(both->world, both->questions, both->answers, (uint32_t)both->count,
                         &bench_error));
    int clear = 0;
    for (int i = 0; i < both->count; i++) clear += both->answers[i].value == 1;
    both->own_total += clear;
}

static void sight_peer(void *state)
{
    survey *both = state;
    for (const scape_question *asked = both->questions; asked < both->questions + both->count;
         asked++) {
        int x = (int)asked->from.x;
        int y = (int)asked->from.y;
        TCOD_bresenham_data_t line;
        TCOD_line_init_mt(x, y, (int)asked->to.x, (int)asked->to.y, &line);
        bool clear = true;
        while (clear && !TCOD_line_step_mt(&x, &y, &line))
            clear = both->level.cells[y * both->level.side + x] != SCAPE_CELL_WALL;
        both->peer_total += clear;
    }
}

static survey survey_create(int side, int count)
{
    survey both = {.level = arena_create(side, 0), .count = count, .map = TCOD_map_new(side, side)};
    both.questions = bench_allocate((size_t)count, sizeof *both.questions);
    both.answers = bench_allocate((size_t)count, sizeof *both.answers);
    both.distances = bench_allocate((size_t)side * (size_t)side, sizeof *both.distances);
    both.world = stage_create(stage_desc(0), side, side, both.level.cells);
    for (int i = 0; i < side * side; i++) {
        bool open = both.level.cells[i] != SCAPE_CELL_WALL;
        TCOD_map_set_properties(both.map, i % side, i / side, open, open);
    }
    both.dijkstra = TCOD_dijkstra_new(both.map, ROOT_TWO);
    both.path = TCOD_path_new_using_map(both.map, ROOT_TWO);
    return both;
}

static void survey_destroy(survey *both)
{
    TCOD_path_delete(both->path);
    TCOD_dijkstra_delete(both->dijkstra);
    TCOD_map_delete(both->map);
    scape_world_destroy(both->world);
    free(both->distances);
    free(both->answers);
    free(both->questions);
    arena_destroy(&both->level);
}

static void race_on_grid(const char *name, int side, int count, void (*ours)(void *),
                         void (*peer)(void *))
{
    const int repetitions = 21;
    survey both = survey_create(side, count);
    both.is_sight = ours == sight_ours;
    contender race[] = {{"ours", &both, draw_questions, ours, 0},
                        {"libtcod", &both, NULL, peer, 0}};
    bench_race(race, COUNT_OF(race), repetitions, count);
    double asked = (double)count * repetitions;
    bench_report(name, side, &race[0], &race[1],
                 both.is_sight ? "share clear %.2f (peer %.2f)" : "mean length %.1f m (peer %.1f)",
                 both.own_total / asked, both.peer_total / asked);
    survey_destroy(&both);
}

BENCH_CASE(flow)
{
    race_on_grid("flow", 64, 40, flow_ours, flow_peer);
    race_on_grid("flow", 256, 4, flow_ours, flow_peer);
}

BENCH_CASE(path)
{
    race_on_grid("path", 64, 400, path_ours, path_peer);
    race_on_grid("path", 256, 40, path_ours, path_peer);
}

BENCH_CASE(sight)
{
    race_on_grid("sight", 64, 10000, sight_ours, sight_peer);
    race_on_grid("sight", 256, 10000, sight_ours, sight_peer);
}
