/* No walker or flyer is stuck for good while there is a way. */
#include <math.h>
#include <string.h>

#include "base/random.h"
#include "run/tour.h"
#include "state/world.h"

#define CAST                                                                                       \
    "players: {clio: {health: 100000}}\n"                                                          \
    "enemies: {walker: {speed: 4, acceptance: 1.5, rules: [chase]},\n"                             \
    "  mouse: {extends: walker, radius: 0.2}, ogre: {extends: walker, radius: 0.8},\n"             \
    "  moth: {extends: walker, flight: 1}, ringer: {extends: walker, rules: [surround]},\n"        \
    "  tracker: {extends: walker, rules: [trail]}, pillar: {extends: post, radius: 0.5},\n"        \
    "  oak: {neutral: true, fixed: true, radius: 0.9}}\n"

static scape_entity spawn_puppet(scene *s, const char *enemy, scape_vec2 place)
{
    return spawn_as(s, enemy, (scape_spawn){.position = place, .control = SCAPE_CONTROL_BRAIN_OFF});
}

static scape_entity send(scene *s, const char *enemy, scape_vec2 from, scape_vec2 to)
{
    scape_entity puppet = spawn_puppet(s, enemy, from);
    ASSERT_OK(scape_world_order_walk(s->world, puppet, &to, &error));
    return puppet;
}

static float metres_from(const scene *s, scape_entity actor, scape_vec2 point)
{
    scape_vec2 place = view_of(s, actor).pose.position;
    return hypotf(place.x - point.x, place.y - point.y);
}

static scene *open_with_no_player(void)
{
    scape_world_desc desc = scene_desc(CAST);
    desc.players = 0;
    return open_world(&desc);
}

TEST_ROUNDS(two_who_meet_head_on_pass_in_the_open_and_in_a_corridor, 2)
{
    scene *s = open_with_no_player();
    if (round) set_map(s, "....................\n");
    const scape_vec2 west = {3.5F, 0.5F}, east = {16.5F, 0.5F};
    scape_entity eastward = send(s, "walker", west, east);
    scape_entity westward = send(s, "walker", east, west);
    run_to_beat(s, 25);
    ck_assert_float_lt(metres_from(s, eastward, east), 0.1F);
    ck_assert_float_lt(metres_from(s, westward, west), 0.1F);
}

#define TWO_GAPS                                                                                   \
    "........#........\n........#........\n.................\n........#........\n"                 \
    "........#........\n........#........\n.................\n........#........\n"

TEST_ROUNDS(chasers_take_the_other_gap_when_one_is_filled, 3)
{
    scene *s = open_scene(CAST);
    set_map(s, TWO_GAPS);
    put(s, PLAYER, 15.5F, 2.5F);
    spawn_idle(s, "pillar", 8.5F, 2.5F);
    scape_entity first = spawn_alerted(s, "walker", 3.5F, 2.5F);
    for (int more = 0; more < 5 * round; more++) spawn_alerted(s, "walker", 2, 0.5F * (float)more);
    run_to_beat(s, 20 + 30 * round);
    for (int index = 0; index <= 5 * round; index++)
        ck_assert_float_gt(view_of(s, first + (scape_entity)index).pose.position.x, 9);
}

TEST(a_chaser_finds_the_other_gap_when_the_host_answers)
{
    scene *level = open_scene(NULL);
    set_map(level, TWO_GAPS);
    scape_world_desc desc = scene_desc(CAST);
    desc.flags = SCAPE_WORLD_HOST_ANSWERS;
    scene *s = open_world(&desc);
    put(s, PLAYER, 15.5F, 2.5F);
    spawn_idle(s, "pillar", 8.5F, 2.5F);
    scape_entity walker = spawn_alerted(s, "walker", 3.5F, 2.5F);
    for (int tick = 0; tick < 60 * 60; tick++) {
        tick_answered_by(s, level);
        /* The host's own collision. */
        scape_vec2 from = view_of(s, walker).previous.position;
        put(level, PLAYER, from.x, from.y);
        scape_vec2 wish = view_of(s, walker).velocity;
        steer(level, wish.x / 5.5F, wish.y / 5.5F, 0, 0);
        run_ticks(level, 1);
        scape_vec2 to = view_of(level, PLAYER).pose.position;
        if (metres_from(s, walker, to) > 0.001F) put(s, walker, to.x, to.y);
    }
    ck_assert_float_lt(distance_between(s, walker, PLAYER), 1.6F);
}

TEST(nobody_squeezes_through_a_fixed_body_in_the_only_gap)
{
    scene *s = open_scene(CAST);
    set_map(s, ".....#.....\n...........\n.....#.....\n");
    put(s, PLAYER, 10, 1.5F);
    spawn_idle(s, "pillar", 5.5F, 1.5F);
    spawn_puppet(s, "walker", (scape_vec2){4.5F, 1.5F});
    scape_entity walker = spawn_alerted(s, "walker", 1, 1.5F);
    run_to_beat(s, 100);
    ck_assert_float_lt(view_of(s, walker).pose.position.x, 5);
}

TEST(a_patrol_gets_round_a_fixed_body_in_its_gap)
{
    scene *s = open_with_no_player();
    set_map(s, TWO_GAPS);
    spawn_idle(s, "pillar", 8.5F, 2.5F);
    for (int node = 0; node < 2; node++)
        ASSERT_OK(
            scape_world_add_patrol_node(s->world, 1, &(scape_vec2){node ? 14 : 3, 2.5F}, &error));
    scape_entity guard = spawn_as(s, "walker", (scape_spawn){.position = {3, 2.5F}, .area = 1});
    int crossings = 0;
    for (int beat = 1; beat < 200; beat++) {
        run_to_beat(s, beat);
        float x = view_of(s, guard).pose.position.x;
        crossings += crossings % 2 ? x < 5 : x > 12;
    }
    ck_assert_int_ge(crossings, 3);
}

/* Each lane has a wall across it with two gaps, and a pillar fills the gap that is straight ahead.
 */
static int beats_for_all_to_get_round(int lanes)
{
    enum { MOST_LANES = 110 };
    static const char lane[] = "............\n.....#......\n............\n############\n";
    static char rows[MOST_LANES * sizeof lane];
    for (int index = 0; index < lanes; index++)
        memcpy(rows + (size_t)index * (sizeof lane - 1), lane, sizeof lane);
    scape_world_desc desc = scene_desc(CAST);
    desc.players = 0;
    desc.max_cells = sizeof rows;
    scene *s = open_world(&desc);
    set_map(s, rows);
    scape_entity walkers[MOST_LANES];
    for (int index = 0; index < lanes; index++) {
        float y = 4 * (float)index + 0.5F;
        spawn_idle(s, "pillar", 5.5F, y);
        walkers[index] = send(s, "walker", (scape_vec2){1.5F, y}, (scape_vec2){10.5F, y});
    }
    int beat = 0;
    for (int index = 0; index < lanes; index++)
        while (view_of(s, walkers[index]).pose.position.x < 10 && beat < 99) run_to_beat(s, ++beat);
    return beat;
}

/* Among so many, some make an unlucky sidestep and stick again, which costs three beats a time. */
TEST(a_wait_for_a_detour_is_not_a_setback_in_a_hundred_jams_at_once)
{
    int alone = beats_for_all_to_get_round(1);
    ck_assert_int_lt(alone, 20);
    ck_assert_int_le(beats_for_all_to_get_round(110), alone + 2 * 3);
}

/* The host holds it still on a detour, at a new place and against a pillar. */
TEST(the_first_sidestep_at_a_place_is_short_even_on_a_detour)
{
    scene *s = open_scene(CAST);
    set_map(s, TWO_GAPS);
    put(s, PLAYER, 15.5F, 2.5F);
    spawn_idle(s, "pillar", 8.5F, 2.5F);
    scape_entity walker = spawn_alerted(s, "walker", 3.5F, 2.5F);
    const mover *mover = mover_of(s->world, find_actor(s->world, walker));
    for (int tick = 0; !(mover->escapes & ESCAPE_DETOUR); tick++) {
        ck_assert_int_lt(tick, 20 * TICKS_PER_BEAT);
        run_ticks(s, 1);
    }
    const scape_vec2 held = {3.5F, 6.5F};
    spawn_idle(s, "pillar", held.x + 0.95F, held.y);
    for (int tick = 0; !(mover->escapes & ESCAPE_SIDESTEP); tick++) {
        ck_assert_int_lt(tick, 4 * TICKS_PER_BEAT);
        put(s, walker, held.x, held.y);
        run_ticks(s, 1);
    }
    ck_assert_float_eq_tol(metres_from(s, walker, mover->waypoint), 1.5F, 0.1F);
}

/* The player stands ever closer behind the wall. */
TEST_ROUNDS(a_stock_shooter_comes_round_a_wall_and_hits, 12)
{
    scene *s = open_scene(NULL);
    set_map(s, "....................\n....................\n....................\n"
               "..........#.........\n..........#.........\n..........#.........\n"
               "..........#.........\n..........#.........\n....................\n"
               "....................\n....................\n");
    put(s, PLAYER, (float[]){13, 12, 11.5F}[round / 4], 5.5F);
    spawn_alerted(s, (const char *[]){"drone", "shooter", "melee", "dasher"}[round % 4], 5, 5.5F);
    run_to_event(s, SCAPE_EVENT_DAMAGED, 50);
}

enum { WIDTH = 20, HEIGHT = 14, ROW = WIDTH + 1, SEEDS = 150 };

static void draw_walls(char *rows, random_stream *dice)
{
    memset(rows, '.', ROW * HEIGHT);
    for (int y = 0; y < HEIGHT; y++) rows[y * ROW + WIDTH] = '\n';
    rows[ROW * HEIGHT] = 0;
    for (int wall = 0; wall < 9; wall++) {
        int x = random_int(dice, 0, WIDTH - 1);
        int y = random_int(dice, 0, HEIGHT - 1);
        int runs_east = random_int(dice, 0, 1);
        char kind = "###o_"[random_below(dice, 5)];
        for (int left = random_int(dice, 2, 10); left > 0 && x < WIDTH && y < HEIGHT; left--) {
            rows[y * ROW + x] = kind;
            x += runs_east;
            y += !runs_east;
        }
    }
}

static scape_vec2 any_floor(const char *rows, random_stream *dice)
{
    int cell;
    do cell = random_int(dice, 0, ROW * HEIGHT - 1);
    while (rows[cell] != '.');
    return (scape_vec2){(float)(cell % ROW) + 0.5F, floorf((float)cell / ROW) + 0.5F};
}

static void wall_in(char *rows, scape_view body)
{
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (fabsf((float)x + 0.5F - body.pose.position.x) < body.radius + 0.499F &&
                fabsf((float)y + 0.5F - body.pose.position.y) < body.radius + 0.499F)
                rows[y * ROW + x] = '#';
}

/* Blockers go on the very path that it would take. It must arrive if it could with each fixed one
 * made a wall. */
TEST_ROUNDS(on_random_maps_whoever_has_a_way_arrives, 6)
{
    const char *kind =
        (const char *[]){"walker", "mouse", "ogre", "moth", "ringer", "tracker"}[round];
    scape_world_desc desc = scene_desc(CAST);
    scene *level = open_world(&desc);
    int tried = 0;
    for (desc.seed = 1; desc.seed <= SEEDS; desc.seed++) {
        random_stream dice = derive(desc.seed, (uint64_t)round);
        char rows[ROW * HEIGHT + 1];
        draw_walls(rows, &dice);
        desc.tick_rate = desc.seed % 3 ? 30 : 60;
        scene *s = open_world(&desc);
        set_map(s, rows);
        bool is_ordered = desc.seed % 2 && round < 4;
        scape_vec2 start = any_floor(rows, &dice);
        scape_vec2 goal = any_floor(rows, &dice);
        ASSERT_OK(scape_world_set_control(s->world, PLAYER, SCAPE_CONTROL_HOST_MOVES, &error));
        put(s, PLAYER, is_ordered ? -9 : goal.x, goal.y);
        scape_entity walker =
            is_ordered ? send(s, kind, start, goal) : spawn_alerted(s, kind, start.x, start.y);
        scape_view body = view_of(s, walker);
        uint32_t terrain = round == 3 ? SCAPE_BLOCKED_BY_WALLS : SCAPE_BLOCKED_ON_FOOT;
        scape_question way = {SCAPE_QUESTION_REACH, 0,    terrain, body.radius,
                              body.pose.position,   goal, 0,       0};
        scape_vec2 corners[64];
        uint32_t count;
        ASSERT_OK(scape_world_path(s->world, &way, corners, 64, &count, &(float){0}, &error));
        for (int blocker = 0; blocker < 4 && count > 1; blocker++) {
            uint32_t leg = random_below(&dice, count - 1);
            float share = random_real(&dice, 0, 1);
            scape_vec2 place = vec_lerp(corners[leg], corners[leg + 1], share);
            uint32_t sort = random_below(&dice, 5);
            if (vec_distance(place, goal) < 3) continue;
            if (sort == 0)
                send(s, "walker", place, start);
            else if (sort == 1)
                spawn_puppet(s, "walker", place);
            else
                wall_in(rows,
                        view_of(s, spawn_idle(s, sort == 2 ? "oak" : "pillar", place.x, place.y)));
        }
        set_map(level, rows);
        scape_answer answer;
        ASSERT_OK(scape_world_ask(level->world, &way, &answer, 1, &error));
        bool starts_free = rows[(int)way.from.y * ROW + (int)way.from.x] != '#';
        if (answer.value > 0 && starts_free) {
            tried++;
            for (int beat = 1; metres_from(s, walker, goal) > 1.7F; beat++) {
                EXPECT(beat < 150, "seed %d: a %s is stuck", (int)desc.seed, kind);
                run_to_beat(s, beat);
            }
        }
        close_scene(s);
    }
    ck_assert_int_gt(tried, 10);
}
