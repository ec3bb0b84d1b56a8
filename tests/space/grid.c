#include "space/ground.h"
#include "space/scene.h"

static uint32_t any_blockers(scene *level)
{
    return SCAPE_BLOCKED_BY_WALLS | random_below(&level->random, 4) << SCAPE_CELL_COVER;
}

TEST(outside_the_grid_is_wall_and_no_grid_is_open_ground)
{
    scene *level = scene_create(0, 1);
    scene_draw(level, ".c|o.|");
    ck_assert_int_eq(scape_space_cell(level->ground, (vec2){1.5f, 0.5f}), SCAPE_CELL_COVER);
    ck_assert_int_eq(scape_space_cell(level->ground, (vec2){0, 1}), SCAPE_CELL_PIT);
    ck_assert_int_eq(scape_space_cell(level->ground, (vec2){-0.01f, 0.5f}), SCAPE_CELL_WALL);
    ck_assert_int_eq(scape_space_cell(level->ground, (vec2){1, 9000}), SCAPE_CELL_WALL);
    vec2 point = {0.5f, 0.5f};
    ck_assert(
        !scape_grid_nearest_fit(&level->ground->grid, &point, 0.6f, SCAPE_BLOCKED_ON_FOOT, NULL));
    scape_space_set_grid(level->ground, 0, 0, NULL);
    ck_assert_int_eq(scape_space_cell(level->ground, (vec2){1, 9000}), SCAPE_CELL_FLOOR);
    ck_assert(scape_space_fits(level->ground, (vec2){-5, 0}, 4, SCAPE_BLOCKED_ON_FOOT));
    scene_destroy(level);
}

TEST(a_wall_faces_away_from_itself_on_every_side_and_corner)
{
    scene *level = scene_create(0, 1);
    scene_draw(level, ".....|.....|..#..|.....|.....|");
    for (int side = 0; side < 9; side++) {
        int column = side % 3, row = side / 3;
        vec2 away = {(float)(column - 1), (float)(row - 1)};
        vec2 point = vec_add((vec2){2.5f, 2.5f}, vec_scale(away, 0.7f));
        vec2 normal = scape_space_wall_normal(level->ground, point, 0.3f);
        EXPECT(vec_distance(normal, vec_unit_or(away, away)) < 0.01f, "%d", side);
    }
    scene_destroy(level);
}

TEST(a_default_space_takes_under_640_kilobytes)
{
    carver block = {0};
    ck_assert_ptr_null(scape_space_carve(&block, &(space_limits){4096, 256}));
    ck_assert_uint_lt(block.used, 640 << 10);
}

TEST_ROUNDS(a_disc_fits_where_no_blocked_cell_is_within_its_radius, 4)
{
    scene *level = scene_create(round, 1);
    scene_scatter(level, 40, 25, 0.1f);
    for (int i = 0; i < 2000; i++) {
        vec2 point = scene_any_point(level);
        float radius = random_real(&level->random, 0.01f, i % 4 ? 1 : MAX_BODY_RADIUS);
        uint32_t blocked_by = any_blockers(level);
        double spare = scene_clearance(level, point, blocked_by) - radius;
        bool fits = scape_space_fits(level->ground, point, radius, blocked_by);
        EXPECT(fabs(spare) < 0.003 || fits == (spare > 0), "%d", i);
    }
    scene_destroy(level);
}

TEST_ROUNDS(the_nearest_fit_fits_and_no_sampled_spot_is_much_nearer, 4)
{
    scene *level = scene_create(round, 1);
    scene_scatter(level, 24, 18, 0.25f);
    for (int i = 0; i < 40; i++) {
        vec2 wanted = vec_sub(vec_scale(scene_any_point(level), 1.2f), (vec2){2, 2});
        float radius = random_real(&level->random, 0.2f, 1.2f);
        vec2 found = wanted;
        ck_assert(scape_grid_nearest_fit(&level->ground->grid, &found, radius,
                                         SCAPE_BLOCKED_ON_FOOT, NULL));
        EXPECT(scene_clearance(level, found, SCAPE_BLOCKED_ON_FOOT) > radius - 0.003, "%d", i);
        for (int node = 0; node < 48 * 36; node++) {
            vec2 spot = vec_scale((vec2){(float)(node % 48), (float)(node - node % 48) / 48}, 0.5f);
            if (vec_distance(spot, wanted) > vec_distance(found, wanted) - 0.3f) continue;
            EXPECT(scene_clearance(level, spot, SCAPE_BLOCKED_ON_FOOT) < radius, "%d", i);
        }
    }
    scene_destroy(level);
}

TEST_ROUNDS(a_sweep_is_free_up_to_its_share_and_touches_there, 8)
{
    scene *level = scene_create(round, 1);
    scene_scatter(level, round % 2 ? 200 : 20, round % 2 ? 20 : 200, round < 4 ? 0.1f : 0.01f);
    for (int i = 0; i < 200; i++) {
        scape_question asked = {.kind = SCAPE_QUESTION_SWEEP, .blocked_by = any_blockers(level)};
        asked.radius = i % 3 ? random_real(&level->random, 0.05f, 1.5f) : 0;
        asked.from = scene_free_point(level, asked.radius, asked.blocked_by);
        asked.to = vec_lerp(asked.from, scene_any_point(level), i % 2 ? 1.1f : 0.05f);
        if (i % 5 == 0) asked.to.x = asked.from.x;
        if (i % 7 == 0) asked.to.y = asked.from.y;
        scape_answer answer;
        scape_space_answer(level->ground, &asked, &answer, 1);
        vec2 stop = vec_lerp(asked.from, asked.to, answer.value);
        if (answer.value < 1)
            EXPECT(scene_clearance(level, stop, asked.blocked_by) < asked.radius + 0.001, "%d", i);
        int samples = (int)(vec_distance(asked.from, stop) * 10);
        for (int k = 0; k < samples; k++) {
            vec2 at = vec_lerp(asked.from, stop, (float)k / (float)samples);
            EXPECT(scene_clearance(level, at, asked.blocked_by) > MAX(asked.radius - 0.003, 0),
                   "%d", i);
        }
    }
    scene_destroy(level);
}

TEST(sight_does_not_slip_between_walls_that_meet_at_a_corner)
{
    scene *level = scene_create(0, 1);
    scene_draw(level, "..#|.#.|#..|");
    vec2 from = {1.5f, 0.5f};
    ck_assert_float_eq_tol(
        scene_ask(level, SCAPE_QUESTION_SWEEP, from, (vec2){2.5f, 1.5f}, 0).value, 0.5f, 1e-4);
    ck_assert_float_eq(scene_ask(level, SCAPE_QUESTION_SWEEP, (vec2){1.5f, 1.5f}, from, 0).value,
                       0);
    scene_destroy(level);
}
