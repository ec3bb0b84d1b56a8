#include "space/scene.h"

static void run(scene *level, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) scape_space_move(level->ground, &level->bodies, TICK);
}

static float overlap_of(const scene *level, uint32_t a, uint32_t b)
{
    return level->bodies.radius[a] + level->bodies.radius[b] -
           vec_distance(scene_body_at(level, a), scene_body_at(level, b));
}

static void chase(scene *level, uint32_t first, vec2 goal, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        for (uint32_t i = first; i < level->bodies.count; i++) {
            vec2 at = scene_body_at(level, i);
            vec2 next =
                scene_ask(level, SCAPE_QUESTION_CHASE, at, goal, level->bodies.radius[i]).point;
            scene_wish(level, i, vec_scale(vec_unit_or(vec_sub(next, at), (vec2){0, 0}), 3.5f));
        }
        run(level, 1);
    }
}

TEST(a_body_slides_along_a_wall_at_the_speed_it_has_along_it)
{
    scene *level = scene_create(0, 1);
    scene_draw(level, "........|########|");
    scene_add_body(level, (vec2){1, 0.5f}, 0.4f, SCAPE_BLOCKED_ON_FOOT);
    scene_wish(level, 0, (vec2){3, 4});
    run(level, 60);
    ck_assert_float_eq_tol(level->bodies.x[0], 4, 1e-3);
    ck_assert_float_eq_tol(level->bodies.y[0], 0.6f, 1e-3);
    scene_destroy(level);
}

TEST_ROUNDS(no_speed_or_crowd_puts_a_body_in_or_through_a_wall, 6)
{
    scene *level = scene_create(round, 1);
    scene_scatter(level, 30, 20, 0.1f);
    for (int y = 0; y < 20; y++) level->cells[y * 30 + 15] = SCAPE_CELL_WALL;
    scape_space_set_grid(level->ground, 30, 20, level->cells);
    bool west[120];
    for (uint32_t i = 0; i < COUNT_OF(west); i++) {
        float radius = random_real(&level->random, 0.02f, i % 8 ? 0.5f : 1.3f);
        uint32_t blockers = i % 3 ? SCAPE_BLOCKED_ON_FOOT : SCAPE_BLOCKED_BY_WALLS;
        scene_add_body(level, scene_free_point(level, radius, blockers), radius,
                       blockers | (i % 5 ? 0 : BODY_DRIVEN));
        west[i] = level->bodies.x[i] < 15;
    }
    for (int tick = 0; tick < 100; tick++) {
        for (uint32_t i = 0; i < COUNT_OF(west) && tick % 20 == 0; i++) {
            vec2 heading = scape_direction(random_real(&level->random, 0, 360));
            scene_wish(level, i, vec_scale(heading, round % 2 ? 6 : 40 * (float)(1 + round * 3)));
        }
        run(level, 1);
        for (uint32_t i = 0; i < COUNT_OF(west); i++) {
            double room = scene_clearance(level, scene_body_at(level, i),
                                          level->bodies.flags[i] & BODY_BLOCKED_BY);
            EXPECT(room > level->bodies.radius[i] - 0.003, "body %u, tick %d", i, tick);
            EXPECT(west[i] == (level->bodies.x[i] < 15), "body %u, tick %d", i, tick);
        }
    }
    scene_destroy(level);
}

TEST(a_body_put_inside_a_wall_comes_out_on_the_near_side)
{
    scene *level = scene_create(0, 1);
    scene_draw(level, ".##.|");
    scene_add_body(level, (vec2){2.2f, 0.5f}, 0.4f, SCAPE_BLOCKED_ON_FOOT);
    run(level, 1);
    ck_assert_float_eq_tol(level->bodies.x[0], 3.4f, 1e-3);
    scene_destroy(level);
}

TEST(flags_decide_who_gives_way)
{
    const struct {
        uint32_t flags;
        float own_x, other_x;
    } cases[] = {{0, -0.1f, 0.9f},
                 {BODY_DRIVEN, -0.1f, 0.9f},
                 {BODY_GHOST, 0, 0.8f},
                 {BODY_PLANTED, 0, 1},
                 {BODY_HOSTED, 0, 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scene *level = scene_create(0, 1);
        scene_add_body(level, (vec2){0, 0}, 0.5f, cases[i].flags);
        scene_add_body(level, (vec2){0.8f, 0}, 0.5f, 0);
        if (cases[i].flags == BODY_HOSTED) scene_wish(level, 0, (vec2){5, 5});
        run(level, 1);
        ck_assert_float_eq_tol(level->bodies.x[0], cases[i].own_x, 1e-3);
        ck_assert_float_eq_tol(level->bodies.x[1], cases[i].other_x, 1e-3);
        scene_destroy(level);
    }
}

TEST_ROUNDS(bodies_on_one_spot_spread_out, 2)
{
    scene *level = scene_create(0, 1);
    for (int i = 0; i < (round ? 100 : 2); i++) scene_add_body(level, (vec2){-900, 3}, 0.4f, 0);
    run(level, 240);
    for (uint32_t a = 0; a < level->bodies.count; a++)
        for (uint32_t b = 0; b < a; b++) EXPECT(overlap_of(level, a, b) < 0.02f, "%u, %u", a, b);
    scene_destroy(level);
}

/* Ghosts touch nobody, but enough of them make the step sort the bodies rather than try all pairs.
 */
TEST_ROUNDS(a_sorted_crowd_moves_exactly_as_one_tested_pair_by_pair, 12)
{
    scene *scenes[] = {scene_create(round, 1), scene_create(round, 2)};
    for (int k = 0; k < 2; k++) {
        scene *level = scenes[k];
        level->width = level->height = 7;
        vec2 corner = {(float)round * 1301 - 8000, (float)round * 7};
        for (uint32_t i = 0; i < (k ? 40 + 25 * (uint32_t)(round + 1) : 40); i++) {
            const float radii[] = {0.4f, 0.5f, 0.3f, 0.4f, 0.7f, 0.7f, 0.4f, round % 3 ? 1.2f : 4};
            vec2 at = vec_step(corner, scene_any_point(level), i < 40 ? 1 : 8);
            scene_add_body(level, at, radii[i % COUNT_OF(radii)], i < 40 ? 0 : BODY_GHOST);
            if (i < 40) scene_wish(level, i, vec_sub(corner, at));
        }
        run(level, 60);
    }
    ck_assert_mem_eq(scenes[0]->bodies.x, scenes[1]->bodies.x, 40 * sizeof(float));
    ck_assert_mem_eq(scenes[0]->bodies.y, scenes[1]->bodies.y, 40 * sizeof(float));
    for (int k = 0; k < 2; k++) scene_destroy(scenes[k]);
}

static float mean_speed_over_a_tick(scene *level)
{
    vec2 before[SCENE_BODIES];
    uint32_t count = level->bodies.count;
    for (uint32_t i = 0; i < count; i++) before[i] = scene_body_at(level, i);
    run(level, 1);
    float total = 0;
    for (uint32_t i = 0; i < count; i++) total += vec_distance(before[i], scene_body_at(level, i));
    return total / (float)count / TICK;
}

TEST(a_crowd_pressing_on_a_cornered_player_comes_to_rest_and_overlaps_little)
{
    scene *level = scene_create(0, 1);
    scene_scatter(level, 30, 30, 0);
    scene_add_body(level, (vec2){0.4f, 0.4f}, 0.4f, SCAPE_BLOCKED_ON_FOOT | BODY_DRIVEN);
    for (int i = 0; i < 200; i++)
        scene_add_body(level, scene_free_point(level, 0.4f, SCAPE_BLOCKED_ON_FOOT), 0.4f,
                       SCAPE_BLOCKED_ON_FOOT);
    chase(level, 1, (vec2){0.4f, 0.4f}, 900);
    float total = 0;
    float touching = 0;
    for (uint32_t a = 0; a < level->bodies.count; a++) {
        EXPECT(vec_length(scene_body_at(level, a)) < 16, "body %u lags", a);
        for (uint32_t b = 0; b < a; b++) {
            total += MAX(overlap_of(level, a, b), 0);
            touching += overlap_of(level, a, b) > 0 ? 1 : 0;
        }
    }
    ck_assert_float_lt(total / touching, 0.05f);
    ck_assert_float_lt(mean_speed_over_a_tick(level), 0.3f);
    ck_assert(
        scape_space_fits(level->ground, scene_body_at(level, 0), 0.4f, SCAPE_BLOCKED_ON_FOOT));
    scene_destroy(level);
}

TEST_ROUNDS(a_crowd_does_not_jam_in_a_doorway, 6)
{
    scene *level = scene_create(round, 1);
    scene_scatter(level, 40, 12, 0);
    for (int y = 0; y < 12; y++) level->cells[y * 40 + 12] = y != 6;
    scape_space_set_grid(level->ground, 40, 12, level->cells);
    for (int i = 0; i < 30; i++) {
        vec2 at = scene_any_point(level);
        scene_add_body(level, (vec2){at.x / 4, at.y}, round % 2 ? 0.4f : 0.48f,
                       SCAPE_BLOCKED_ON_FOOT);
    }
    chase(level, 0, (vec2){35, 6}, 1500);
    for (uint32_t i = 0; i < 30; i++) EXPECT(level->bodies.x[i] > 13, "body %u", i);
    scene_destroy(level);
}

TEST(a_body_that_fits_nowhere_gets_its_centre_out_of_the_wall_and_stays_there)
{
    scene *level = scene_create(1, 1);
    scene_draw(level, "#######|#####.#|#######|");
    uint32_t body = scene_add_body(level, (vec2){1.5f, 1.5f}, 2, SCAPE_BLOCKED_ON_FOOT);
    for (int tick = 0; tick < 3; tick++) {
        scape_space_move(level->ground, &level->bodies, TICK);
        ck_assert_float_eq_tol(scene_body_at(level, body).x, 5.05f, 0.01f);
        ck_assert_float_eq_tol(scene_body_at(level, body).y, 1.5f, 0.01f);
    }
    scene_destroy(level);
}
