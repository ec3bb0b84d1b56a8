#include <math.h>

#include "run/tour.h"

#define WALKER                                                                                     \
    "enemies: {walker: {speed: 4, acceptance: 1.5, rules: [chase]},\n"                             \
    "  big: {extends: walker, radius: 0.9}, tracker: {extends: walker, rules: [trail]}}\n"

TEST(a_walker_stops_at_its_acceptance_radius)
{
    scene *s = open_scene(WALKER);
    scape_entity walker = spawn_alerted(s, "walker", 7, 3);
    run_to_beat(s, 8);
    ck_assert_float_eq_tol(distance_between(s, walker, PLAYER), 1.5F, 0.02F);
}

TEST(movement_is_continuous_between_beats)
{
    scene *s = open_scene(WALKER);
    scape_entity walker = spawn_alerted(s, "walker", 40, 0);
    run_to_beat(s, 1);
    for (int tick = 0; tick < 3 * TICKS_PER_BEAT; tick++) {
        run_ticks(s, 1);
        ck_assert_float_eq_tol(view_of(s, walker).velocity.x, -4, 0.01F);
    }
}

TEST_ROUNDS(walkers_path_round_walls_cover_and_pits_by_a_gap_that_they_fit, 2)
{
    scene *s = open_scene(WALKER);
    set_map(s, ".....#.....\n"
               ".....#.....\n"
               "...........\n"
               ".....o.....\n"
               "....._.....\n"
               "....._.....\n"
               "...........\n"
               "...........\n"
               "...........\n");
    put(s, PLAYER, 1.5F, 1.5F);
    scape_entity walker = spawn_alerted(s, round ? "big" : "walker", 9.5F, 1.5F);
    float lowest = 0;
    for (int tick = 0; tick < 14 * TICKS_PER_BEAT; tick++) {
        run_ticks(s, 1);
        lowest = fmaxf(lowest, view_of(s, walker).pose.position.y);
    }
    ck_assert_float_lt(distance_between(s, walker, PLAYER), 1.55F);
    ck_assert_int_eq(lowest > 6, round);
}

TEST(walkers_keep_apart)
{
    scene *s = open_scene(WALKER);
    for (int index = 0; index < 12; index++) spawn_alerted(s, "walker", 8, 0);
    run_to_beat(s, 12);
    for (scape_entity a = PLAYER + 1; a <= PLAYER + 12; a++)
        for (scape_entity b = PLAYER; b < a; b++)
            ck_assert_float_gt(distance_between(s, a, b), 0.7F);
}

TEST(one_that_makes_no_progress_sidesteps_and_starts_over)
{
    scene *s = open_scene(WALKER);
    spawn_idle(s, "post", 5, 0);
    scape_entity walker = spawn_alerted(s, "walker", 5.8F, 0);
    run_to_beat(s, 2.9);
    ck_assert_float_eq_tol(view_of(s, walker).pose.position.y, 0, 0.01F);
    run_to_beat(s, 9);
    ck_assert_float_lt(distance_between(s, walker, PLAYER), 1.55F);
}

TEST_ROUNDS(a_trail_follower_goes_the_way_the_player_went, 2)
{
    scene *s = open_scene(WALKER "players: {clio: {speed: 10}}");
    scape_entity enemy = spawn_alerted(s, round ? "tracker" : "walker", -2, 0);
    steer(s, 1, 0, 0, 0);
    run_ticks(s, 60);
    steer(s, 0, 1, 0, 0);
    run_ticks(s, 60);
    steer(s, 0, 0, 0, 0);
    float nearest = 99;
    for (int tick = 0; tick < 360; tick++) {
        run_ticks(s, 1);
        scape_vec2 place = view_of(s, enemy).pose.position;
        nearest = fminf(nearest, hypotf(place.x - 10, place.y));
    }
    ck_assert_int_eq(nearest < 1, round);
    ck_assert_float_lt(distance_between(s, enemy, PLAYER), 1.55F);
}

TEST_ROUNDS(a_trail_follower_goes_round_where_it_cannot_follow, 2)
{
    scene *s = open_scene(WALKER "enemies: {ogre: {extends: tracker, radius: 0.9}}");
    /* The player dashes over a pit, or slips through a gap that is too narrow for the ogre. */
    set_map(s, round ? "......##............\n....................\n......##............\n"
                       "......##............\n......##............\n....................\n"
                       "....................\n....................\n"
                     : "......__............\n......__............\n......__............\n"
                       "......__............\n......__............\n....................\n"
                       "....................\n....................\n");
    put(s, PLAYER, 5.5F, 1.5F);
    steer(s, 1, 0, 0, 0);
    press_on(s, SCAPE_BUTTON_DASH, 0, 0);
    run_to_beat(s, 3);
    steer(s, 0, 0, 0, 0);
    scape_entity enemy = spawn_alerted(s, round ? "ogre" : "tracker", 2, 1.5F);
    run_to_beat(s, 24);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_FELL, 0), 0);
    ck_assert_float_lt(distance_between(s, enemy, PLAYER), 1.55F);
}

TEST(a_trail_follower_that_changes_target_joins_the_new_trail_where_it_is_nearest)
{
    scape_world_desc desc = scene_desc(WALKER);
    desc.players = 2;
    scene *s = open_world(&desc);
    put(s, PLAYER, 26, 0);
    put(s, PLAYER + 1, 0, 5);
    ASSERT_OK(scape_world_steer(s->world, 1, &(scape_sticks){.move = {1, 0}}, &error));
    run_to_beat(s, 6);
    ASSERT_OK(scape_world_steer(s->world, 1, &(scape_sticks){0}, &error));
    scape_entity enemy = spawn_alerted(s, "tracker", 24, 0);
    run_to_beat(s, 8);
    hurt(s, PLAYER, 1000);
    run_to_beat(s, 14);
    ck_assert_float_lt(distance_between(s, enemy, PLAYER + 1), 1.55F);
}

TEST(wandering_visits_each_assigned_volume_that_can_be_reached)
{
    scene *s = open_scene("enemies: {imp: {speed: 10, senses: {near: 0.1}}}");
    set_map(s, "............#...\n............#...\n............#...\n");
    put(s, PLAYER, 15, 0.5F);
    for (int box = 0; box < 3; box++)
        ASSERT_OK(scape_world_add_wander_box(s->world, 7,
                                             &(scape_vec2){(float[]){1.5F, 10, 14.5F}[box], 1.5F},
                                             &(scape_vec2){0.5F, 0.5F}, &error));
    scape_entity imp = spawn_as(s, "imp", (scape_spawn){.position = {6, 1.5F}, .area = 7});
    int visits[2] = {0};
    for (int beat = 1; beat < 120; beat++) {
        run_to_beat(s, beat);
        scape_brain brain;
        ASSERT_OK(scape_world_brain(s->world, imp, &brain, sizeof brain, &error));
        ck_assert_float_lt(brain.goal.x, 10.6F);
        visits[0] += view_of(s, imp).pose.position.x < 2.5F;
        visits[1] += view_of(s, imp).pose.position.x > 9;
    }
    ck_assert(visits[0] > 0 && visits[1] > 0);
}

TEST(wandering_gives_up_on_a_volume_that_cannot_be_reached)
{
    scene *s = open_scene("enemies: {imp: {senses: {near: 0.1}}}");
    set_map(s, "...#...\n");
    ASSERT_OK(scape_world_add_wander_box(s->world, 1, &(scape_vec2){5.5F, 0.5F},
                                         &(scape_vec2){1, 0}, &error));
    scape_entity imp = spawn_as(s, "imp", (scape_spawn){.position = {2.5F, 0.5F}, .area = 1});
    run_to_beat(s, 20);
    ck_assert_float_eq(view_of(s, imp).pose.position.x, 2.5F);
}

TEST(a_patrol_follows_a_spline_through_its_nodes_in_order_turning_smoothly)
{
    scene *s =
        open_scene("enemies: {guard: {speed: 3, idle_pace: 1, turn_rate: 180, senses: {near: 1}}}");
    const scape_vec2 nodes[] = {{20, 0}, {30, 0}, {30, 10}, {20, 10}};
    for (int node = 0; node < 4; node++)
        ASSERT_OK(scape_world_add_patrol_node(s->world, 3, &nodes[node], &error));
    scape_entity guard = spawn_as(s, "guard", (scape_spawn){.position = nodes[0], .area = 3});
    int passed = 0;
    float least_y = 0;
    for (int tick = 0; tick < 30 * 60; tick++) {
        run_ticks(s, 1);
        scape_view view = view_of(s, guard);
        scape_vec2 next = nodes[(passed + 1) % 4];
        passed += hypotf(view.pose.position.x - next.x, view.pose.position.y - next.y) <= 0.8F;
        least_y = fminf(least_y, view.pose.position.y);
        float turn = view.pose.facing.x * view.previous.facing.x +
                     view.pose.facing.y * view.previous.facing.y;
        EXPECT(turn >= cosf(3.01F * 3.14159265F / 180), "tick %d", tick);
    }
    ck_assert_int_ge(passed, 8);
    /* Midway along a side of 10 m, the spline bows out by an eighth of it. */
    ck_assert_float_eq_tol(least_y, -1.25F, 0.2F);
}

TEST(a_patrol_goes_round_a_block_that_its_spline_runs_through)
{
    scene *s = open_scene("enemies: {guard: {speed: 8, senses: {near: 0.1}}}");
    set_map(s, "..................\n.....########.....\n.....########.....\n.....########.....\n"
               ".....########.....\n.....########.....\n..................\n..................\n");
    put(s, PLAYER, 0.5F, 7.5F);
    for (int node = 0; node < 2; node++)
        ASSERT_OK(
            scape_world_add_patrol_node(s->world, 1, &(scape_vec2){node ? 15 : 3, 3.5F}, &error));
    scape_entity guard = spawn_as(s, "guard", (scape_spawn){.position = {3, 3.5F}, .area = 1});
    int crossings = 0;
    for (int tick = 0; tick < 60 * TICKS_PER_BEAT; tick++) {
        run_ticks(s, 1);
        float x = view_of(s, guard).pose.position.x;
        crossings += crossings % 2 ? x < 4 : x > 14;
    }
    ck_assert_int_ge(crossings, 4);
}

static scape_vec2 spot_chosen_by(const char *yaml, uint64_t seed)
{
    scape_world_desc desc = scene_desc(yaml);
    desc.seed = seed;
    scene *s = open_world(&desc);
    set_map(s, "....................\n"
               "....................\n"
               "....................\n"
               "....................\n"
               "....................\n"
               ".......#############\n"
               "....................\n"
               "....................\n"
               "....................\n"
               "....................\n");
    put(s, PLAYER, 17, 2.5F);
    scape_entity scout = spawn_alerted(s, "scout", 8, 4.4F);
    run_to_beat(s, 1);
    scape_brain brain;
    ASSERT_OK(scape_world_brain(s->world, scout, &brain, sizeof brain, &error));
    return brain.goal;
}

#define SCOUT(scores)                                                                              \
    "enemies: {scout: {rules: [{go: {distance: [2.5, 4.5], tries: 16, " scores "}}]}}"

/* Whether the line to the player at (17, 2.5) passes north of the wall's corner at (7, 5). */
static int has_sight(scape_vec2 spot)
{
    return spot.y < 5 || (spot.x < 7 && spot.y - 5 < (7 - spot.x) / 4);
}

TEST_ROUNDS(position_queries_score_by_sight_cover_range_and_distance, 12)
{
    ck_assert(has_sight(spot_chosen_by(SCOUT("sight: 1"), (uint64_t)round)));
    ck_assert(!has_sight(spot_chosen_by(SCOUT("cover: 1"), (uint64_t)round)));
    ck_assert_float_lt(spot_chosen_by(SCOUT("away: 1"), (uint64_t)round).x, 6.5F);
    ck_assert_float_gt(spot_chosen_by(SCOUT("range: [5, 6]"), (uint64_t)round).x, 9.5F);
}

TEST(a_far_walker_leaves_the_chase_for_its_own_goal_near_the_target)
{
    scene *s = open_scene("enemies: {scout: {speed: 10, rules: [{go: {around: target, distance: "
                          "[9, 9]}, times: 1}, hold]}}");
    scape_entity scout = spawn_alerted(s, "scout", 70, 0);
    run_to_beat(s, 20);
    ck_assert_float_eq_tol(distance_between(s, scout, PLAYER), 9, 1);
}

TEST(a_whole_crowd_sets_off_on_the_beat)
{
    scene *s = open_scene(NULL);
    scape_entity crowd[40];
    for (int i = 0; i < 40; i++) crowd[i] = spawn_alerted(s, "melee", 20, (float)i - 20);
    run_ticks(s, TICKS_PER_BEAT);
    for (int i = 0; i < 40; i++) ck_assert_float_eq(view_of(s, crowd[i]).wish.x, 0);
    run_ticks(s, 1);
    for (int i = 0; i < 40; i++) ck_assert_float_lt(view_of(s, crowd[i]).wish.x, -2);
}

TEST(a_chaser_of_a_far_army_goes_round_the_walls_between)
{
    enum { WIDTH = 60, HEIGHT = 12 };
    char rows[(WIDTH + 1) * HEIGHT + 1] = "";
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x <= WIDTH; x++) {
            int is_wall = (x == 10 && y > 2) || (x == 30 && y < HEIGHT - 3);
            rows[y * (WIDTH + 1) + x] = (x == WIDTH ? "\n" : is_wall ? "#" : ".")[0];
        }
    scene *s = open_scene(NULL);
    set_map(s, rows);
    for (int i = 0; i < 40; i++)
        spawn_idle(s, "post", 55.5f + (float)(i % 4), 1.5f + floorf((float)i / 4));
    scape_entity ally =
        spawn_as(s, "melee", (scape_spawn){.position = {2, 8}, .is_ally = 1, .alerted = 1});
    run_to_event(s, SCAPE_EVENT_DAMAGED, 45);
    ck_assert_float_gt(view_of(s, ally).pose.position.x, 53);
}

TEST(one_who_chases_an_army_finds_its_way_out_of_a_long_dead_end)
{
    enum { WIDTH = 110, HEIGHT = 36 };
    scene *s = open_scene(WALKER);
    static char rows[(WIDTH + 1) * HEIGHT + 1];
    /* A pocket that opens to the west, with 30 m of wall between its end and the army. */
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            int is_block = x >= 5 && x < 80 && y >= 3 && y < 33;
            int is_pocket = x < 50 && y >= 16 && y < 20;
            rows[y * (WIDTH + 1) + x] = is_block && !is_pocket ? '#' : '.';
        }
        rows[y * (WIDTH + 1) + WIDTH] = '\n';
    }
    set_map(s, rows);
    for (int post = 0; post < 40; post++)
        spawn_idle(s, "post", 90 + (float)(post % 10), 16 + (float)(post >> 3));
    scape_entity ally =
        spawn_as(s, "walker", (scape_spawn){.position = {45, 18}, .alerted = 1, .is_ally = 1});
    run_to_beat(s, 110);
    ck_assert_float_gt(view_of(s, ally).pose.position.x, 85);
}

TEST(a_rule_that_finds_no_spot_keeps_its_use)
{
    scene *s = open_scene("enemies: {imp: {speed: 0, rules: [{times: 1, perform: {spot: {around: "
                          "self, distance: 20}, cues: [teleport]}}]}}");
    set_map(s, "........\n");
    scape_entity imp = spawn_alerted(s, "imp", 4, 0.5F);
    run_to_beat(s, 8);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_TELEPORTED, imp), 0);
    ASSERT_OK(scape_world_set_grid(s->world, &(scape_grid){0}, &error));
    run_to_beat(s, 24);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_TELEPORTED, imp), 1);
}

TEST_ROUNDS(all_of_a_crowd_find_their_spots_on_one_beat, 2)
{
    enum { CROWD = 200 };
    scene *s = open_scene(round ? "tokens: {hop: {cap: 999, per_beat: 999}}\n"
                                  "enemies: {imp: {rules: [attack], attack: {token: hop, spot: "
                                  "{distance: 2, tries: 16, sight: 1}}}}"
                                : "enemies: {imp: {rules: [attack], attack: {spot: "
                                  "{distance: 2, tries: 16, sight: 1}}}}");
    for (int index = 0; index < CROWD; index++) spawn_alerted(s, "imp", 9, (float)index);
    run_to_beat(s, 1);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_MOVE_STARTED, 0), CROWD);
}

TEST(all_of_a_crowd_find_their_spots_on_one_beat_when_the_host_answers)
{
    enum { CROWD = 200 };
    scene *level = open_scene(NULL);
    scape_world_desc desc = scene_desc(
        "enemies: {imp: {rules: [attack], attack: {spot: {distance: 2, tries: 16, sight: 1}}}}");
    desc.flags = SCAPE_WORLD_HOST_ANSWERS;
    scene *s = open_world(&desc);
    for (int index = 0; index < CROWD; index++) spawn_alerted(s, "imp", 9, (float)index);
    for (int tick = 0; tick < TICKS_PER_BEAT; tick++) tick_answered_by(s, level);
    collect_events(s);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_MOVE_STARTED, 0), CROWD);
}
