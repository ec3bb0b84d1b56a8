#include <math.h>

#include "support/scene.h"

#define CLIO                                                                                       \
    "players: {clio: {speed: 6, turn_rate: 540, mercy: 500, dash_cooldown: 2,\n"                   \
    "  dash: {distance: 3, beats: 1/3, invulnerable: 0.5}}}\n"

static float x_of(const scene *s, scape_entity id)
{
    return view_of(s, id).pose.position.x;
}

static float speed_of(const scene *s)
{
    return view_of(s, PLAYER).velocity.x;
}

TEST(the_player_moves_and_aims_independently_and_turns_toward_the_aim)
{
    scene *s = open_scene(CLIO);
    steer(s, 0, 5, -1, -0.001F);
    run_ticks(s, 10);
    scape_view view = view_of(s, PLAYER);
    ck_assert_float_eq_tol(view.pose.position.y, 1, 1e-4F);
    ck_assert_float_eq_tol(view.previous.position.y, 0.9F, 1e-4F);
    ck_assert_float_eq_tol(view.pose.facing.y, -1, 1e-4F); /* 90 degrees in a sixth of a second */
    run_ticks(s, 11);
    ck_assert_float_eq_tol(view_of(s, PLAYER).pose.facing.x, -1, 1e-4F);
    ck_assert(view_of(s, PLAYER).flags & SCAPE_IS_FLIPPED);
}

TEST(a_dash_covers_its_distance_the_way_the_player_moves_then_cools_down)
{
    scene *s = open_scene(CLIO);
    ASSERT_OK(scape_world_press(s->world, 0, SCAPE_BUTTON_DASH, 0, &error));
    steer(s, 0, 1, 1, 0);
    run_ticks(s, 1);
    steer(s, 0, 0, 1, 0);
    press_on(s, SCAPE_BUTTON_DASH, 1, 0);
    ck_assert_float_eq_tol(view_of(s, PLAYER).pose.position.y, 3, 1e-3F);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_DASHED, PLAYER), 1);
    press_on(s, SCAPE_BUTTON_DASH, 3, 0);
    run_to_beat(s, 4);
    ck_assert_float_eq_tol(x_of(s, PLAYER), 3, 1e-3F);
}

#define FENCE                                                                                      \
    "enemies: {post: {attack: [{strike: {box: {length: 20, width: 0.5}, at: arena, "               \
    "turn: 90, offset: -10, forever: true, repeat: 0.1, damage: 5}}]}}\n"

static scene *fenced(void)
{
    scene *s = open_scene(CLIO FENCE);
    ASSERT_OK(scape_world_order_move(s->world, spawn_idle(s, "post", 1.5F, 8), 0, 0, &error));
    run_to_beat(s, 2);
    return s;
}

TEST(a_dash_crosses_a_hazard_that_walking_does_not)
{
    scene *dashing = fenced();
    press_on(dashing, SCAPE_BUTTON_DASH, 3, 0);
    run_to_beat(dashing, 5);
    ck_assert_float_gt(x_of(dashing, PLAYER), 2.5F);
    ck_assert_int_eq(damage_to(dashing, PLAYER), 0);

    scene *walking = fenced();
    steer(walking, 1, 0, 0, 0);
    run_to_beat(walking, 5);
    ck_assert_int_eq(damage_to(walking, PLAYER), 5);
}

TEST(a_hit_grants_brief_invulnerability)
{
    scene *s = fenced();
    put(s, PLAYER, 1.5F, 0);
    scape_event first = run_to_event(s, SCAPE_EVENT_DAMAGED, 1);
    ck_assert(view_of(s, PLAYER).flags & SCAPE_IS_INVULNERABLE);
    ck_assert_int_eq(run_to_event(s, SCAPE_EVENT_DAMAGED, 2).time - first.time, 500 * MS);
}

TEST(a_stunned_player_cannot_dash)
{
    scene *s = open_scene("traits: {dazed: {when: gained, do: [{stun: 2, to: self}]}}");
    give(s, PLAYER, SCAPE_KIND_TRAIT, "dazed");
    press_on(s, SCAPE_BUTTON_DASH, 1, 0);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_DASHED, PLAYER), 0);
    press_on(s, SCAPE_BUTTON_DASH, 2.5, 0);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_DASHED, PLAYER), 1);
}

TEST(a_wall_stops_a_dash)
{
    scene *s = open_scene(CLIO);
    set_map(s, "..#...\n");
    press_on(s, SCAPE_BUTTON_DASH, 1, 0);
    run_to_beat(s, 2);
    ck_assert_float_eq_tol(x_of(s, PLAYER), 1.6F, 0.02F);
}

TEST_ROUNDS(knockback_is_data, 2)
{
    scene *s = open_scene(
        round ? "weapons: {sword: {on_hit: [{knockback: 3}]}}\nenemies: {post: {fixed: false}}"
              : "weapons: {sword: {on_hit: []}}\nenemies: {post: {fixed: false}}");
    scape_entity post = spawn_idle(s, "post", 1.5F, 0);
    press_on(s, SCAPE_BUTTON_MELEE, 1, 0);
    run_to_beat(s, 4);
    ck_assert_float_eq_tol(x_of(s, post), round ? 4.5F : 1.5F, 0.05F);
}

TEST_ROUNDS(knockback_carries_as_far_at_any_tick_rate, 3)
{
    scape_world_desc desc =
        scene_desc("game: {knockback_drag: 20}\nenemies: {post: {fixed: false}}\n"
                   "weapons: {sword: {on_hit: [{knockback: 0.7}]}}");
    desc.tick_rate = (uint32_t[]){20, 144, 1000}[round];
    scene *s = open_world(&desc);
    scape_entity post = spawn_idle(s, "post", 1.5F, 0);
    press_on(s, SCAPE_BUTTON_MELEE, 1, 0);
    run_to_beat(s, 3);
    ck_assert_float_eq_tol(x_of(s, post), 2.2F, 0.02F);
}

TEST(hit_stop_holds_one_actor_while_the_music_and_the_others_go_on)
{
    scene *s = open_scene(CLIO "weapons: {sword: {on_hit: [{hit_stop: 700, to: self}]}}");
    spawn_idle(s, "post", 1.5F, 0);
    scape_entity runner = spawn_alerted(s, "melee", -30, 0);
    press_on(s, SCAPE_BUTTON_MELEE, 1, 0);
    float runner_was = x_of(s, runner);
    steer(s, -1, 0, 0, 0);
    run_ticks(s, 42);
    ck_assert_float_eq(x_of(s, PLAYER), 0);
    ck_assert_float_gt(x_of(s, runner), runner_was + 1);
    ck_assert_int_eq(nth_event(s, SCAPE_EVENT_BEAT, 0, 2).time, 2 * BEAT_TIME);
    run_ticks(s, 1);
    ck_assert_float_lt(x_of(s, PLAYER), 0);
}

#define SKATES                                                                                     \
    "players: {clio: {speed: 6, skating: {acceleration: 6, glide: 1, brake_above: 4, "             \
    "brake: 2, slope_speed: 50%, slope_pull: 0.5, slope_pull_growth: 1}}}"

static scene *skating_at(float speed)
{
    scene *s = open_scene(SKATES);
    steer(s, 1, 0, 0, 0);
    run_ticks(s, (int)(speed * 10));
    ck_assert_float_eq_tol(speed_of(s), speed, 0.01F);
    return s;
}

TEST(a_skater_keeps_its_velocity_on_release_and_glides_to_rest)
{
    scene *s = skating_at(6);
    steer(s, 0, 0, 0, 0);
    run_ticks(s, 60);
    ck_assert_float_eq_tol(speed_of(s), 6 * expf(-1), 0.05F);
    run_ticks(s, 300);
    ck_assert_float_eq(speed_of(s), 0);
}

/* Each tick of gliding halves its speed exactly. */
TEST(a_gliding_skater_stops_only_below_five_centimetres_a_second)
{
    scape_world_desc desc = scene_desc("players: {clio: {speed: 0.1, skating: {glide: 16}}}");
    desc.tick_rate = 32;
    scene *s = open_world(&desc);
    steer(s, 1, 0, 0, 0);
    run_ticks(s, 1);
    steer(s, 0, 0, 0, 0);
    run_ticks(s, 1);
    ck_assert_float_eq_tol(speed_of(s), 0.05F, 0.001F);
    run_ticks(s, 1);
    ck_assert_float_eq(speed_of(s), 0);
}

TEST(reversing_above_the_threshold_brakes_with_one_impulse)
{
    scene *s = open_scene(SKATES "\ntraits: {fast: {add: {speed: 4}}}");
    give(s, PLAYER, SCAPE_KIND_TRAIT, "fast");
    steer(s, 1, 0, 0, 0);
    run_ticks(s, 120);
    steer(s, -1, 0, 0, 0);
    run_ticks(s, 10);
    ck_assert_float_eq_tol(speed_of(s), 10 - 2 - 1, 0.01F);
}

TEST(reversing_below_the_threshold_only_slows)
{
    scene *s = skating_at(3);
    steer(s, -1, 0, 0, 0);
    run_ticks(s, 10);
    ck_assert_float_eq_tol(speed_of(s), 2, 0.01F);
}

TEST(a_slope_lowers_top_speed_and_pulls_ever_harder_without_input)
{
    scene *s = open_scene(SKATES);
    set_map(s, ">>>>>>>>>>>>>>>>>>>>>>>>\n");
    put(s, PLAYER, 1, 0.5F);
    run_ticks(s, 1);
    float gains[2];
    for (int half = 0; half < 2; half++) {
        float before = speed_of(s);
        run_ticks(s, 30);
        gains[half] = speed_of(s) - before;
    }
    ck_assert_float_gt(gains[0], 0);
    ck_assert_float_gt(gains[1], gains[0]);
    steer(s, 1, 0, 0, 0);
    run_ticks(s, 120);
    ck_assert_float_eq_tol(speed_of(s), 3, 0.01F);
}

TEST_ROUNDS(a_slope_pulls_as_far_at_any_tick_rate, 3)
{
    scape_world_desc desc = scene_desc(SKATES);
    desc.tick_rate = (uint32_t[]){20, 144, 1000}[round];
    scene *s = open_world(&desc);
    set_map(s, ">>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>\n");
    put(s, PLAYER, 40, 0.5F);
    run_to_time(s, 2 * SCAPE_SECOND);
    /* v' = 0.5 + t - v, from rest, for two seconds. */
    ck_assert_float_eq_tol(x_of(s, PLAYER), 40 + 1.43F, 0.1F);
}

TEST(a_wall_takes_a_skaters_speed_so_that_it_can_push_off_at_once)
{
    scene *s = open_scene(SKATES);
    set_map(s, "......#\n");
    put(s, PLAYER, 1, 0.5F);
    steer(s, 1, 0, 0, 0);
    run_ticks(s, 120);
    float at_the_wall = x_of(s, PLAYER);
    steer(s, -1, 0, 0, 0);
    run_ticks(s, 15);
    ck_assert_float_lt(x_of(s, PLAYER), at_the_wall - 0.1F);
}
