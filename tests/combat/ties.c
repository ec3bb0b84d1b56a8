/* Linked bodies. */
#include <math.h>

#include "run/tour.h"
#include "support/stored.h"

/* The player summons `tail`, whose trait has these keys. */
#define TAIL(keys, summons)                                                                        \
    "traits: {bound: {" keys "}}\n"                                                                \
    "enemies: {tail: {passive: true, traits: [bound]}}\n"                                          \
    "powerups: {call: {when: gained, do: [{spawn: {enemy: tail, " summons "}}]}}\n"
#define FIRST_TAIL (PLAYER + 1)

static scene *open_with_tail(const char *yaml, uint32_t tick_rate)
{
    scape_world_desc desc = scene_desc(yaml);
    desc.tick_rate = tick_rate;
    scene *s = open_world(&desc);
    give(s, PLAYER, SCAPE_KIND_POWERUP, "call");
    return s;
}

static scape_vec2 place_of(const scene *s, scape_entity id)
{
    return view_of(s, id).pose.position;
}

TEST_ROUNDS(a_line_stays_taut_round_a_bend_at_any_tick_rate, 3)
{
    scene *s = open_with_tail(TAIL("tie: {length: 1}", "count: 5, line: 1"),
                              (uint32_t[]){20, 60, 240}[round]);
    for (int step = 0; step < 20; step++) {
        steer(s, cosf(0.1f * (float)step), sinf(0.1f * (float)step), 1, 0);
        run_to_beat(s, 0.25 * (step + 1));
        for (scape_entity id = FIRST_TAIL; id < FIRST_TAIL + 5; id++)
            ck_assert_float_eq_tol(distance_between(s, id, id - 1), 1, 1e-3f);
    }
    assert_save_plays_on(s, 30);
}

TEST(a_slack_rope_does_not_move_its_holder)
{
    scene *s = open_with_tail(TAIL("tie: {length: 30}", "line: 2"), 60);
    steer(s, 1, 0, 1, 0);
    run_to_beat(s, 2);
    ck_assert_float_eq(place_of(s, FIRST_TAIL).x, -2);
}

TEST(what_is_carried_keeps_its_place_and_pushes_nobody)
{
    scene *s = open_with_tail(TAIL("tie: {offset: 0.2, turn: 90, faces: away}", "scatter: 0"), 60);
    steer(s, 1, 0, 1, 0);
    run_to_beat(s, 2);
    ck_assert_float_eq(place_of(s, PLAYER).y, 0);
    ck_assert_float_eq_tol(place_of(s, FIRST_TAIL).x, place_of(s, PLAYER).x, 1e-4f);
    ck_assert_float_eq_tol(place_of(s, FIRST_TAIL).y, 0.2f, 1e-4f);
    ck_assert_float_eq(view_of(s, FIRST_TAIL).pose.facing.y, 1);
}

TEST(a_turn_that_grows_makes_an_orbit_which_by_compass_ignores_the_facing)
{
    scene *s = open_with_tail(
        TAIL("tie: {offset: 2, turn: 90 * effect.age, by_compass: true}", "scatter: 0"), 60);
    steer(s, 0, 0, 0, 1);
    run_to_beat(s, 2);
    ck_assert_float_eq_tol(place_of(s, FIRST_TAIL).x, -2, 0.01f);
}

TEST_ROUNDS(a_rigid_tie_follows_a_teleport_and_one_with_a_speed_is_reeled_in, 2)
{
    scene *s = open_with_tail(round ? TAIL("tie: {length: 1, speed: 10}", "line: 1")
                                    : TAIL("tie: {length: 1}", "line: 1"),
                              60);
    put(s, PLAYER, 50, 0);
    run_ticks(s, 60);
    ck_assert_float_eq_tol(place_of(s, FIRST_TAIL).x, round ? 9 : 49.5f, round ? 0.01f : 0.5f);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_TELEPORTED, FIRST_TAIL), !round);
}

TEST(a_long_line_that_dies_with_its_head_comes_apart_at_one_instant)
{
    scene *s = open_with_tail(TAIL("tie: {}, when: lost, do: [vanish]", "count: 40, line: 1"), 60);
    run_to_beat(s, 1);
    ck_assert_uint_eq(effect_on(s, FIRST_TAIL + 9, SCAPE_KIND_TRAIT, "bound").giver,
                      FIRST_TAIL + 8);
    ck_assert(effect_on(s, FIRST_TAIL + 9, SCAPE_KIND_TRAIT, "bound").is_tie);
    hurt(s, FIRST_TAIL + 1, 1000);
    run_ticks(s, 1);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_VANISHED, 0), 38);
    ck_assert(exists(s, FIRST_TAIL));
}

TEST(a_tie_is_lost_when_it_is_stretched_too_far_or_has_no_giver)
{
    scene *s = open_with_tail(TAIL("tie: {breaks: 5}", "line: 1"), 60);
    scape_entity stray = spawn_idle(s, "tail", 0, 9);
    put(s, PLAYER, 3.9f, 0);
    run_ticks(s, 2);
    ck_assert(has_tag(s, FIRST_TAIL, "bound"));
    ck_assert(!has_tag(s, stray, "bound"));
    put(s, PLAYER, 4.1f, 0);
    run_ticks(s, 1);
    ck_assert(!has_tag(s, FIRST_TAIL, "bound"));
}

TEST(a_body_that_the_host_moves_is_given_the_pull_as_its_wish)
{
    scene *s = open_with_tail(TAIL("tie: {length: 1, speed: 4}", "line: 6"), 60);
    ASSERT_OK(scape_world_set_control(s->world, FIRST_TAIL,
                                      SCAPE_CONTROL_HOST_MOVES | SCAPE_CONTROL_BRAIN_OFF, &error));
    run_ticks(s, 2);
    ck_assert_float_eq(place_of(s, FIRST_TAIL).x, -6);
    ck_assert_float_eq_tol(view_of(s, FIRST_TAIL).wish.x, 4, 1e-4f);
}

TEST(keys_that_a_tie_would_ignore_are_objected_to)
{
    ck_assert_ptr_nonnull(strstr(warning_about("traits: {a: {tie: {length: 1, turn: 9}}}"),
                                 "belong with \"offset\""));
    ck_assert_ptr_nonnull(
        strstr(warning_about("traits: {a: {tie: {speed: 1}}}"), "\"speed\" belongs with"));
    ASSERT_FAILS(try_content("traits: {a: {tie: {length: 1, offset: 1}}}", &error),
                 SCAPE_ERROR_CONTENT, "offset");
}
