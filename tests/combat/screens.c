/* Blocking and reflecting projectiles. A `slug` comes from 6 m east at 10 m/s. */
#include <stdio.h>

#include "support/shooting.h"

#define SHOOTER 2

static scene *under_fire(const char *trait, uint32_t tick_rate)
{
    char yaml[700];
    (void)snprintf(
        yaml, sizeof yaml,
        "projectiles: {slug: {speed: 10, radius: 0.1, damage: 7, range: 9, tags: pink}}\n"
        "game: {defence_wait: 0}\n"
        "players: {clio: {radius: 0.4, stats: {attack: 2}}}\ntraits: {guard: %s}",
        trait);
    scape_world_desc desc = scene_desc(yaml);
    desc.tick_rate = tick_rate;
    scene *s = open_world(&desc);
    spawn_idle(s, "post", 6, 0);
    give(s, PLAYER, SCAPE_KIND_TRAIT, "guard");
    fire(s, SHOOTER, "slug", (scape_vec2){6, 0}, (scape_vec2){-1, 0});
    run_to_beat(s, 4);
    return s;
}

#define AT_ONCE(action) "{when: gained, do: [" action "]}"
#define SHIELD(keys) AT_ONCE("{strike: {circle: 2, harmless: true, " keys "}}")

TEST_ROUNDS(a_hazard_blocks_a_shot_where_they_first_touch, 2)
{
    scene *s = under_fire(SHIELD("lasts: 2, on_shot: [end_shot]"), round ? 20 : 240);
    scape_event spent = nth_event(s, SCAPE_EVENT_SHOT_SPENT, 0, 0);
    ck_assert_uint_eq(spent.detail, SCAPE_SPENT_BY_ACTION);
    ck_assert_float_eq_tol(spent.point.x, 2.1F, 0.005F);
    ck_assert_double_eq_tol((double)spent.time, 390000, 500);
    ck_assert_int_eq(damage_to(s, PLAYER), 0);
}

TEST_ROUNDS(a_swing_blocks_only_what_is_within_it_as_it_strikes, 2)
{
    scene *s = under_fire(round ? SHIELD("preview: 0.66, on_shot: [end_shot]")
                                : SHIELD("preview: 0.64, on_shot: [end_shot]"),
                          20);
    ck_assert_int_eq(damage_to(s, PLAYER), round ? 0 : 7);
}

TEST_ROUNDS(a_reflected_shot_is_the_same_one_and_hurts_its_shooter_with_the_reflectors_attack, 3)
{
    static const char *const traits[] = {
        SHIELD("lasts: 4, on_shot: [{if: shot.is(pink), reflect: back}]"),
        "{when: being_hit, do: [reflect]}", "{when: being_hit, do: [{reflect: shooter}]}"};
    scene *s = under_fire(traits[round], 60);
    scape_event turned = nth_event(s, SCAPE_EVENT_SHOT_TURNED, 0, 0);
    ck_assert_uint_eq(turned.target, nth_event(s, SCAPE_EVENT_SHOT, 0, 0).target);
    ck_assert_uint_eq(turned.source, PLAYER);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_SHOT, 0), 1);
    ck_assert_int_eq(damage_to(s, PLAYER), 0);
    ck_assert_int_eq(damage_to(s, SHOOTER), 7 + 2);
    double metres = round ? 5.5 + 5 : 3.9 + 3.4;
    ck_assert_double_eq_tol((double)nth_event(s, SCAPE_EVENT_DAMAGED, SHOOTER, 0).time,
                            metres * 1e5, 1000);
}

TEST(a_shot_reflected_once_it_has_hurt_does_both)
{
    scene *s = under_fire("{when: hurt, do: [reflect]}", 60);
    ck_assert_int_eq(damage_to(s, PLAYER), 7);
    ck_assert_int_eq(damage_to(s, SHOOTER), 9);
}

TEST(a_screen_acts_once_on_a_shot_that_goes_on_through_it)
{
    scene *s = under_fire(SHIELD("lasts: 4, on_shot: [{steer: {speed: \"shot.speed / 2\"}}]"), 60);
    ck_assert_double_eq_tol((double)nth_event(s, SCAPE_EVENT_DAMAGED, PLAYER, 0).time,
                            390000 + 320000, 1000);
}

TEST_ROUNDS(two_shots_that_meet_are_both_spent_unless_the_blocker_pierces, 2)
{
    scene *s = under_fire(
        round
            ? AT_ONCE(
                  "{fire: {projectile: {speed: 10, radius: 0.1, pierce: 1, on_shot: [end_shot]}}}")
            : AT_ONCE("{fire: {projectile: {speed: 10, radius: 0.1, on_shot: [end_shot]}}}"),
        20);
    ck_assert_float_eq_tol(nth_event(s, SCAPE_EVENT_SHOT_SPENT, 0, 0).point.x, 3.1F, 0.005F);
    ck_assert_int_eq(damage_to(s, SHOOTER) > 0, round);
    ck_assert_int_eq(damage_to(s, PLAYER), 0);
}

/* Each pair has a lane of its own, and there are more screens than are tried at once. */
TEST(each_of_many_screens_stops_the_shot_that_it_meets)
{
    enum { LANES = 150 };
    scene *s = open_scene("projectiles: {slug: {speed: 30, radius: 0.1, range: 20},\n"
                          "  guard: {extends: slug, on_shot: [end_shot]}}");
    spawn_idle(s, "post", -9, -9);
    for (int lane = 0; lane < LANES; lane++) {
        fire(s, PLAYER, "guard", (scape_vec2){3, (float)lane}, (scape_vec2){1, 0});
        fire(s, SHOOTER, "slug", (scape_vec2){8.5F, (float)lane}, (scape_vec2){-1, 0});
    }
    run_ticks(s, 6);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_SHOT_SPENT, 0), 2 * LANES);
}

TEST(a_parry_pressed_just_after_a_shot_has_touched_still_sends_it_back)
{
    scene *s = open_scene(
        "projectiles: {slug: {speed: 10, radius: 0.1, damage: 7, linger: 0}}\n"
        "players: {clio: {radius: 0.4}}\nabilities: {dash: {do: [{give: parrying}]}}\n"
        "statuses: {parrying: {given_to: self, beats: 1/4, when: being_hit, do: [reflect]}}");
    spawn_idle(s, "post", 6.5F, 0);
    fire(s, SHOOTER, "slug", (scape_vec2){6.5F, 0}, (scape_vec2){-1, 0});
    press_on(s, SCAPE_BUTTON_DASH, 1, 80 * MS);
    run_to_beat(s, 3);
    ck_assert_int_eq(damage_to(s, PLAYER), 0);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_DAMAGED, SHOOTER), 1);
}

#define TURN "{steer: {turn: 90}}"

/* It touches after 0.6 s, sets off again when its blow is dealt, and flies its 9 m in 0.9 s. */
TEST_ROUNDS(a_shot_that_is_steered_by_a_blow_that_waited_flies_on, 3)
{
    static const char *const whose[][2] = {{"on_hit: [" TURN "]", ""},
                                           {"", "when: being_hit, do: [" TURN "]"},
                                           {"", "when: hurt, do: [" TURN "]"}};
    char yaml[400];
    (void)snprintf(yaml, sizeof yaml,
                   "players: {clio: {radius: 0.4, mercy: 0}}\n"
                   "projectiles: {slug: {speed: 10, radius: 0.1, damage: 7, range: 9, %s}}\n"
                   "traits: {guard: {%s}}",
                   whose[round][0], whose[round][1]);
    scene *s = open_scene(yaml);
    spawn_idle(s, "post", 6.5F, 0);
    give(s, PLAYER, SCAPE_KIND_TRAIT, "guard");
    fire(s, SHOOTER, "slug", (scape_vec2){6.5F, 0}, (scape_vec2){-1, 0});
    run_to_beat(s, 4);
    ck_assert_int_eq(damage_to(s, PLAYER), 7);
    scape_event spent = nth_event(s, SCAPE_EVENT_SHOT_SPENT, 0, 1);
    ck_assert_float_eq_tol(spent.point.x, 0.5F, 0.01F);
    ck_assert_float_eq_tol(spent.point.y, -9, 0.01F);
    ck_assert_double_eq_tol((double)spent.time, (600 + 140 + 900) * MS, MS);
}
