#include "space/scene.h"

static bool is_not_a_third(const void *user, uint32_t body)
{
    (void)user;
    return body % 3 != 0;
}

static uint32_t nearest_of_all(const scene *level, vec2 point, uint32_t team)
{
    uint32_t found = NO_BODY;
    float least = FLT_MAX;
    for (uint32_t body = 0; body < level->bodies.count; body++) {
        float distance = vec_distance_squared(point, scene_body_at(level, body));
        if (!(level->bodies.flags[body] & team) || body % 3 == 0 || distance >= least) continue;
        least = distance;
        found = body;
    }
    return found;
}

/* On whole metres or one spot, so that many stand equally far, and asked enough to grow trees. */
TEST_ROUNDS(the_nearest_body_is_the_first_of_those_least_far, 8)
{
    scene *level = scene_create(round, 1);
    const body_filter filter = {is_not_a_third, NULL};
    for (int wave = 0; wave < 3; wave++) {
        for (int i = 0; i < 3 * round * round; i++) {
            float x = (float)random_int(&level->random, 0, round % 2 ? 40 : 0);
            float y = (float)random_int(&level->random, 0, round % 3 ? 12 : 0);
            scene_add_body(level, (vec2){x, y}, 0.4f, TEAM(i % 2));
        }
        scape_space_bodies_changed(level->ground);
        for (int i = 0; i < 300; i++) {
            vec2 point = {(float)random_int(&level->random, -20, 60), 0};
            point.y = (float)random_int(&level->random, -20, 30);
            ck_assert_uint_eq(
                scape_space_nearest(level->ground, &level->bodies, point, TEAM(i % 2), &filter),
                nearest_of_all(level, point, TEAM(i % 2)));
        }
    }
    scene_destroy(level);
}
