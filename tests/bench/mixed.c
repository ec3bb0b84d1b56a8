/* Every stock enemy at once, in the arena and in places less kind. These have no peer: they show
 * that the cost of an enemy does not grow with the crowd, and how bad the worst tick is. */
#include <stdlib.h>

#include "bench/bench.h"
#include "bench/stage.h"

#define MAX_TYPES 64
#define MAZE_PITCH 4 /* passages three cells wide, and a wall */

typedef struct brawl {
    const char *name;
    uint32_t players;
    bool is_maze, is_cornered;
} brawl;

static uint32_t list_types(scape_def *types)
{
    static const char *const names[] = {
        "melee",      "golem",   "greater_golem", "dasher",          "shooter",
        "teleporter", "mortar",  "jumper_poison", "jumper_weakness", "jumper_slowdown",
        "thrower",    "soldier", "drone",         "turret"};
    for (size_t i = 0; i < COUNT_OF(names); i++) types[i] = stage_find(SCAPE_KIND_ENEMY, names[i]);
    return COUNT_OF(names);
}

/* Each square opens to the north or to the west, which leaves exactly one way between any two. */
static void build_maze(arena *level)
{
    for (int y = 0; y < level->side; y++) {
        for (int x = 0; x < level->side; x++) {
            int column = x / MAZE_PITCH;
            int row = y / MAZE_PITCH;
            bool opens_north = column == 0 || (row && derive((uint64_t)column, (uint64_t)row) % 2);
            bool west_wall = column && x % MAZE_PITCH == 0;
            bool north_wall = row && y % MAZE_PITCH == 0;
            level->cells[y * level->side + x] =
                (west_wall && (north_wall || opens_north)) || (north_wall && !opens_north);
        }
    }
}

static void place_players(const brawl *fight, const arena *level, scape_world *world, int tick)
{
    for (uint32_t player = 0; player < fight->players; player++) {
        vec2 at = arena_target(level, tick);
        vec2 middle = {(float)level->side / 2, (float)level->side / 2};
        at = vec_add(middle, vec_rotate(vec_sub(at, middle), scape_direction(90 * (float)player)));
        stage_place_player(world, player, fight->is_cornered ? (vec2){0.5f, 0.5f} : at);
    }
}

static scape_world *stage_brawl(const brawl *fight, const arena *level)
{
    scape_world_desc desc = stage_desc((uint32_t)level->body_count);
    desc.players = fight->players;
    scape_world *world = stage_create(desc, level->side, level->side, level->cells);
    place_players(fight, level, world, 0);
    scape_def types[MAX_TYPES];
    uint32_t type_count = list_types(types);
    for (uint32_t i = 0; i < (uint32_t)level->body_count; i++)
        stage_spawn(world, types[i % type_count],
                    vec_scale(level->starts[i], fight->is_cornered ? 0.4f : 1));
    stage_await_beat(world);
    return world;
}

static void time_brawl(const brawl *fight, int enemies, int repetitions)
{
    arena level = arena_for_crowd(enemies);
    if (fight->is_maze) build_maze(&level);
    /* Every repetition does the same work, so the least time of a tick is the one without noise. */
    double times[ARENA_TICKS];
    for (int run = 0; run < repetitions; run++) {
        scape_world *world = stage_brawl(fight, &level);
        for (int tick = 0; tick < ARENA_TICKS; tick++) {
            place_players(fight, &level, world, tick + 1);
            double start = bench_now_ns();
            stage_tick(world, 0);
            double taken = bench_now_ns() - start;
            times[tick] = run ? MIN(times[tick], taken) : taken;
        }
        scape_world_destroy(world);
    }
    contender ours = {0};
    for (int tick = 0; tick < ARENA_TICKS; tick++) ours.ns += times[tick] / ARENA_TICKS;
    double median = bench_median(times, ARENA_TICKS);
    bench_report(fight->name, enemies, &ours, NULL,
                 "%.0f ns an enemy; worst tick %.1f times the median", ours.ns / enemies,
                 times[ARENA_TICKS - 1] / median);
    arena_destroy(&level);
}

static void time_at_three_sizes(brawl fight)
{
    time_brawl(&fight, 300, 5);
    time_brawl(&fight, 1000, 3);
    time_brawl(&fight, 10000, 2);
}

BENCH_CASE(mixed)
{
    time_at_three_sizes((brawl){.name = "mixed", .players = 1});
}

BENCH_CASE(party)
{
    time_at_three_sizes((brawl){.name = "party", .players = 4});
}

BENCH_CASE(maze)
{
    time_at_three_sizes((brawl){.name = "maze", .players = 1, .is_maze = true});
}

BENCH_CASE(corner)
{
    time_at_three_sizes((brawl){.name = "corner", .players = 1, .is_cornered = true});
}
