#include "space/scene.h"

static bool is_open(const scene *level, int x, int y)
{
    return !scene_blocks(level, x, y, SCAPE_BLOCKED_ON_FOOT);
}

static bool improve_cell(const scene *level, double *metres, int x, int y)
{
    double *own = &metres[y * level->width + x];
    double before = *own;
    if (!is_open(level, x, y)) return false;
    for (int to_y = y - 1; to_y <= y + 1; to_y++) {
        for (int to_x = x - 1; to_x <= x + 1; to_x++) {
            if (!is_open(level, to_x, to_y) || !is_open(level, x, to_y) || !is_open(level, to_x, y))
                continue;
            double step = to_x != x && to_y != y ? sqrt(2) : 1;
            *own = MIN(*own, metres[to_y * level->width + to_x] + step);
        }
    }
    return *own < before;
}

static void relax_until_stable(const scene *level, vec2 goal, double *metres)
{
    int count = level->width * level->height;
    for (int i = 0; i < count; i++) metres[i] = INFINITY;
    metres[(int)goal.y * level->width + (int)goal.x] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < count; i++)
            changed |= improve_cell(level, metres, i % level->width, i / level->width);
    }
}

static void check_corners(scene *level, const vec2 *corners, uint32_t count, float length)
{
    for (uint32_t i = 1; i < count; i++) {
        length -= vec_distance(corners[i - 1], corners[i]);
        EXPECT(scene_ask(level, SCAPE_QUESTION_SWEEP, corners[i - 1], corners[i], 0.5f).value == 1,
               "leg %u", i);
    }
    EXPECT(fabsf(length) < 1e-3, "%g left over", length);
}

TEST_ROUNDS(fields_and_paths_are_as_short_as_any_way, 24)
{
    scene *level = scene_create(round, 1);
    scene_scatter(level, 30 + round, 24, 0.1f * (float)(1 + round % 6));
    vec2 goal = scene_free_point(level, 0.4f, SCAPE_BLOCKED_ON_FOOT);
    static double shortest[SCENE_CELLS];
    static float field[SCENE_CELLS];
    relax_until_stable(level, goal, shortest);
    scape_space_distances(level->ground, goal, 0.4f, SCAPE_BLOCKED_ON_FOOT, field);
    for (int i = 0; i < level->width * level->height; i++) {
        int row = i / level->width;
        vec2 from = {(float)(i % level->width) + 0.5f, (float)row + 0.5f};
        vec2 corners[200];
        float length;
        uint32_t count = scape_space_path(level->ground, from, goal, 0.4f, SCAPE_BLOCKED_ON_FOOT,
                                          corners, COUNT_OF(corners), &length);
        if (isinf(shortest[i])) {
            EXPECT(field[i] < 0 && count == 0, "cell %d", i);
            continue;
        }
        EXPECT(fabs(field[i] - shortest[i]) < 1e-3, "cell %d", i);
        EXPECT(count && fabs(length - shortest[i]) < 1e-3, "cell %d", i);
        check_corners(level, corners, count, length);
    }
    scene_destroy(level);
}

/* Walks a lone body as a world does, asking again every sixth tick and on arrival. */
static vec2 follow(scene *level, uint32_t kind, vec2 from, vec2 to, float radius, int ticks)
{
    level->bodies.count = 0;
    scene_add_body(level, from, radius, SCAPE_BLOCKED_ON_FOOT);
    vec2 waypoint = from;
    for (int tick = 0; tick < ticks && vec_distance(from, to) > 0.1f; tick++) {
        if (tick % 6 == 0 || vec_distance(from, waypoint) < 0.1f)
            waypoint = scene_ask(level, kind, from, to, radius).point;
        scene_wish(level, 0, vec_limit(vec_scale(vec_sub(waypoint, from), 60), 8));
        scape_space_move(level->ground, &level->bodies, TICK);
        from = scene_body_at(level, 0);
    }
    return from;
}

TEST_ROUNDS(walking_at_waypoints_arrives_without_snagging, 40)
{
    scene *level = scene_create(round, 1);
    scene_scatter(level, 40, 30, round % 2 ? 0.12f : 0.25f);
    for (int i = 0; i < 30; i++) {
        float radius = random_real(&level->random, 0.3f, 1.25f);
        vec2 from = scene_free_point(level, radius, SCAPE_BLOCKED_ON_FOOT);
        vec2 to = scene_free_point(level, radius, SCAPE_BLOCKED_ON_FOOT);
        if (scene_ask(level, SCAPE_QUESTION_REACH, from, to, radius).value == 0) continue;
        float length;
        scape_space_path(level->ground, from, to, radius, SCAPE_BLOCKED_ON_FOOT, NULL, 0, &length);
        int ticks = (int)((MAX(length, vec_distance(from, to)) * 1.1f + 5) / 8 * 60);
        uint32_t kind = i % 2 ? SCAPE_QUESTION_CHASE : SCAPE_QUESTION_ROUTE;
        vec2 end = follow(level, kind, from, to, radius, ticks);
        EXPECT(vec_distance(end, to) < 0.2f, "walk %d, radius %g, ends at %g %g, not %g %g", i,
               radius, end.x, end.y, to.x, to.y);
    }
    scene_destroy(level);
}

TEST(a_body_uses_any_passage_as_wide_as_itself)
{
    scene *level = scene_create(0, 1);
    scene_draw(level, "...#...|.......|.......|...#...|...#...|...#...|");
    vec2 from = {1.5f, 4.5f};
    vec2 to = {5.5f, 4.5f};
    ck_assert_float_lt(vec_distance(follow(level, SCAPE_QUESTION_CHASE, from, to, 1, 120), to),
                       0.2);
    ck_assert_float_eq(scene_ask(level, SCAPE_QUESTION_REACH, from, to, 1.1f).value, 0);
    ck_assert_float_eq(scene_ask(level, SCAPE_QUESTION_ROUTE, from, to, 1.1f).value, 0);
    scene_destroy(level);
}

TEST(a_big_body_gets_as_near_as_it_can_to_a_goal_in_a_niche)
{
    scene *level = scene_create(0, 1);
    scene_draw(level, ".......###|.......###|.......###|...#...###|...#......|...#...###|"
                      "...#...###|");
    vec2 from = {1.2f, 5.8f};
    vec2 to = {9.5f, 4.5f};
    ck_assert_float_eq(scene_ask(level, SCAPE_QUESTION_CHASE, from, to, 1.2f).value, 1);
    vec2 end = follow(level, SCAPE_QUESTION_CHASE, from, to, 1.2f, 200);
    ck_assert_float_lt(vec_distance(end, (vec2){5.5f, 4.5f}), 0.5);
    scene_destroy(level);
}

TEST_ROUNDS(answers_do_not_depend_on_what_was_asked_before_or_on_capacity, 4)
{
    scene *busy = scene_create(round, 1);
    scene *fresh = scene_create(round, 3);
    scene_scatter(busy, 64, 64, 0.2f);
    scene_scatter(fresh, 64, 64, 0.2f);
    vec2 goals[12];
    for (size_t i = 0; i < COUNT_OF(goals); i++) goals[i] = scene_any_point(busy);
    scape_question asked[1100]; /* more than one batch */
    scape_answer answers[COUNT_OF(asked)];
    for (size_t i = 0; i < COUNT_OF(asked); i++) {
        asked[i].kind = i % 4 ? SCAPE_QUESTION_CHASE : 1 + random_below(&busy->random, 4);
        asked[i].blocked_by = i % 3 ? SCAPE_BLOCKED_ON_FOOT : SCAPE_BLOCKED_BY_WALLS;
        asked[i].radius = random_real(&busy->random, 0.2f, 1.2f);
        asked[i].from = scene_any_point(busy);
        asked[i].to = goals[random_below(&busy->random, round % 2 ? COUNT_OF(goals) : 2)];
    }
    scape_space_answer(busy->ground, asked, answers, COUNT_OF(asked));
    for (size_t i = 0; i < COUNT_OF(asked); i++) {
        scape_answer alone;
        scape_space_set_grid(fresh->ground, 64, 64, fresh->cells);
        scape_space_answer(fresh->ground, &asked[i], &alone, 1);
        EXPECT(alone.value == answers[i].value && alone.point.x == answers[i].point.x &&
                   alone.point.y == answers[i].point.y,
               "question %zu", i);
    }
    scene_destroy(busy);
    scene_destroy(fresh);
}

/* Bodies two cells wide share their fields, whatever their exact radius. */
TEST_ROUNDS(a_chase_does_not_depend_on_the_radius_of_whoever_asked_first, 8)
{
    scene *level = scene_create(round, 1);
    scene_scatter(level, 20, 20, 0.3f);
    for (int i = 0; i < 300; i++) {
        vec2 from = scene_free_point(level, 1, SCAPE_BLOCKED_ON_FOOT);
        vec2 to = scene_any_point(level);
        scape_space_set_grid(level->ground, 20, 20, level->cells);
        scape_answer alone = scene_ask(level, SCAPE_QUESTION_CHASE, from, to, 0.55f);
        scape_space_set_grid(level->ground, 20, 20, level->cells);
        scene_ask(level, SCAPE_QUESTION_CHASE, from, to, 0.95f);
        scape_answer second = scene_ask(level, SCAPE_QUESTION_CHASE, from, to, 0.55f);
        EXPECT(alone.value == second.value && vec_is_zero(vec_sub(alone.point, second.point)),
               "question %d", i);
    }
    scene_destroy(level);
}
