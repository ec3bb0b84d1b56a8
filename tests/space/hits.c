#include "space/scene.h"

/* Rounds alternate few and many bodies; the later ones have no grid and lie far from the origin. */
static scene *crowded_scene(int round, vec2 *corner)
{
    scene *level = scene_create(round, 1);
    scene_scatter(level, 60, 50, 0.04f);
    *corner = (vec2){0, 0};
    if (round >= 4) {
        scape_space_set_grid(level->ground, 0, 0, NULL);
        *corner = (vec2){-16000, round % 4 < 2 ? -25 : 9000};
    }
    for (uint32_t i = 0; i < (round % 2 ? SCENE_BODIES : 30); i++) {
        float radius = random_real(&level->random, 0.2f, i % 50 ? 0.8f : MAX_BODY_RADIUS);
        uint32_t team = i % 100 == 3 ? TEAM(0) : TEAM(1 + i % 2);
        scene_add_body(level, vec_add(*corner, scene_any_point(level)), radius, i % 9 ? team : 0);
    }
    return level;
}

TEST_ROUNDS(a_shape_touches_the_bodies_within_their_radius_of_it, 8)
{
    vec2 corner;
    scene *level = crowded_scene(round, &corner);
    for (uint32_t i = 0; i < 200; i++) {
        scape_shape shape = {.kind = 1 + i % 4, .origin = vec_add(corner, scene_any_point(level))};
        shape.direction = scape_direction(random_real(&level->random, 0, 360));
        shape.reach = random_real(&level->random, 0, i % 5 ? 6 : 90);
        shape.width = random_real(&level->random, 0, 4);
        shape.degrees = random_real(&level->random, 0, 360);
        uint32_t teams = random_below(&level->random, 16) << BODY_TEAM_SHIFT;
        uint32_t found[SCENE_BODIES];
        uint32_t count = scape_space_touching(level->ground, &level->bodies, &shape, teams, found);
        uint32_t expected = 0;
        for (uint32_t body = 0; body < level->bodies.count; body++) {
            vec2 at = scene_body_at(level, body);
            if (!(level->bodies.flags[body] & teams)) continue;
            if (scape_shape_distance(&shape, &at) > level->bodies.radius[body]) continue;
            EXPECT(expected < count && found[expected] == body, "shape %u, body %u", i, body);
            expected++;
        }
        EXPECT(count == expected, "shape %u", i);
    }
    scene_destroy(level);
}

/* How far a shot stays from a body's rim over the first `share` of its step. */
static double closest_approach(const scene *level, uint32_t shot, uint32_t body, double share)
{
    double x = (double)level->bodies.x[body] - level->shots.x[shot];
    double y = (double)level->bodies.y[body] - level->shots.y[shot];
    double step_x = level->shots.step_x[shot];
    double step_y = level->shots.step_y[shot];
    double along = (x * step_x + y * step_y) / (step_x * step_x + step_y * step_y + 1e-30);
    along = CLAMP(along, 0, share);
    return hypot(x - along * step_x, y - along * step_y) - level->bodies.radius[body] -
           level->shots.radius[shot];
}

/* Follows a shot through everything, from its first contact if it has one. */
static void check_flight(scene *level, uint32_t shot, const shot_contact *first)
{
    const shot_arrays *shots = &level->shots;
    bool met[SCENE_BODIES] = {false};
    float wall = 1;
    shot_contact contact = first ? *first : (shot_contact){0};
    float before = 0;
    for (bool more = first; more;
         more = scape_space_next_contact(level->ground, &level->bodies, shots, &contact)) {
        EXPECT(contact.share >= before && contact.share <= 1, "shot %u", shot);
        before = contact.share;
        if (contact.body == NO_BODY) {
            wall = contact.share;
            continue;
        }
        double gap = closest_approach(level, shot, contact.body, contact.share);
        EXPECT(!met[contact.body] && gap < 1e-3 && (gap > -1e-3 || before == 0), "shot %u", shot);
        met[contact.body] = true;
    }
    for (uint32_t body = 0; body < level->bodies.count; body++) {
        bool target = level->bodies.flags[body] & shots->teams[shot];
        EXPECT(met[body] ? target : !target || closest_approach(level, shot, body, 1) > -1e-3,
               "shot %u, body %u", shot, body);
    }
    scape_question asked = {.kind = SCAPE_QUESTION_SWEEP,
                            .blocked_by = SCAPE_BLOCKED_BY_WALLS,
                            .radius = shots->radius[shot],
                            .from = {shots->x[shot], shots->y[shot]}};
    asked.to = vec_add(asked.from, (vec2){shots->step_x[shot], shots->step_y[shot]});
    scape_answer swept;
    scape_space_answer(level->ground, &asked, &swept, 1);
    EXPECT(shots->teams[shot] ? fabsf(wall - swept.value) < 1e-3 : !first, "shot %u", shot);
}

TEST_ROUNDS(a_shot_meets_everything_on_its_step_once_and_in_order, 8)
{
    vec2 corner;
    scene *level = crowded_scene(round, &corner);
    shot_arrays *shots = &level->shots;
    for (shots->count = 0; shots->count < SCENE_SHOTS - 1; shots->count++) {
        uint32_t i = shots->count;
        vec2 from = vec_add(corner, scene_any_point(level));
        vec2 heading = scape_direction(random_real(&level->random, 0, 360));
        float longest =
            i % 4 || i / 40 % 2 ? 0.6f : 34; /* four short ones are filtered another way */
        float length = i % 50 ? random_real(&level->random, 0.05f, longest) : 0;
        shots->x[i] = from.x;
        shots->y[i] = from.y;
        shots->step_x[i] = heading.x * length;
        shots->step_y[i] = heading.y * length;
        shots->radius[i] = i % 3 ? random_real(&level->random, 0, i % 7 ? 0.2f : 2) : 0;
        shots->teams[i] = random_below(&level->random, 8) << BODY_TEAM_SHIFT;
    }
    shot_contact contacts[SCENE_SHOTS];
    uint32_t count = scape_space_sweep_shots(level->ground, &level->bodies, shots, contacts);
    ck_assert_uint_gt(count, 0);
    uint32_t next = 0;
    for (uint32_t shot = 0; shot < shots->count; shot++)
        check_flight(level, shot,
                     next < count && contacts[next].shot == shot ? &contacts[next++] : NULL);
    ck_assert_uint_eq(next, count);
    scene_destroy(level);
}

TEST(ties_go_to_the_wall_and_then_the_lower_body)
{
    scene *level = scene_create(0, 1);
    scene_draw(level, ".#.|");
    for (int i = 0; i < 2; i++) scene_add_body(level, (vec2){1.5f, 0.5f}, 0.5f, TEAM(0));
    level->shots.count = 1;
    level->shots.x[0] = level->shots.y[0] = 0.5f;
    level->shots.step_x[0] = 2;
    level->shots.teams[0] = TEAM(0);
    shot_contact contact;
    ck_assert(scape_space_sweep_shots(level->ground, &level->bodies, &level->shots, &contact));
    const uint32_t order[] = {NO_BODY, 0, 1};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        ck_assert_uint_eq(contact.body, order[i]);
        ck_assert_float_eq(contact.share, 0.25f);
        ck_assert(scape_space_next_contact(level->ground, &level->bodies, &level->shots,
                                           &contact) == (i < 2));
    }
    scene_destroy(level);
}

TEST(a_far_team_is_touched_by_its_widest_body_and_by_no_less)
{
    scene *level = scene_create(0, 1);
    for (int i = 0; i < 60; i++) scene_add_body(level, (vec2){50, (float)i}, i ? 0.4f : 4, TEAM(1));
    for (int i = 0; i < 40; i++) {
        scape_shape shape = {.kind = SCAPE_SHAPE_CIRCLE, .reach = i % 2 ? 46.01f : 45.99f};
        uint32_t found[SCENE_BODIES];
        ck_assert_uint_eq(
            scape_space_touching(level->ground, &level->bodies, &shape, TEAM(1), found), i % 2);
    }
    scene_destroy(level);
}
