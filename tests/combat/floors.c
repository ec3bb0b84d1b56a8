/* What keeps to one floor, and how hazards reach up and down. */
#include <math.h>
#include <stdio.h>

#include "base/base.h"
#include "support/shell.h"
#include "support/storeys.h"

#define AT(x, y) ((scape_vec2){x, y})
#define IDLE ((scape_spawn){0})
#define ALERTED ((scape_spawn){.alerted = 1})
#define PUPPET ((scape_spawn){.control = SCAPE_CONTROL_BRAIN_OFF})

/* The player does `deed` on the signal `go`. A `kite` hovers at 6 m, and is 0.8 m tall. */
static scene *open_with_deed(const char *deed)
{
    char yaml[600];
    (void)snprintf(yaml, sizeof yaml,
                   "signals: {go: {}}\n"
                   "traits: {doer: {when: signal, signal: go, do: [%s]}}\n"
                   "enemies: {kite: {extends: post, flight: 6}}\n"
                   "players: {clio: {traits: [doer]}}",
                   deed);
    return open_storeys(yaml, 0);
}

static void do_deed(scene *s)
{
    ASSERT_OK(scape_world_signal(s->world, PLAYER, def_named(s, SCAPE_KIND_SIGNAL, "go"), &error));
    run_storeys_to(s, in_beats(scape_world_beat(s->world)) + 3);
}

static const char *const harms[] = {
    "{strike: {circle: 5, damage: 1}}",
    "{strike: {ring: {radius: 6, width: 1}, grows: true, lasts: 1, damage: 1}}",
    "{strike: {circle: 4, at: point, arc: 3, preview: 1, damage: 1}}",
    "{strike: {circle: 4, on_ground: true, damage: 1}}",
    ("{strike: {circle: 0.1, harmless: true,"
     " on_strike: [{strike: {circle: 4, damage: 1}, beat: 1}]}}"),
    "{dash: {distance: 3, touch: {circle: 1, damage: 1}}}",
    "{dash: {distance: 3, height: 1, landing: {circle: 2, damage: 1}}}",
    "{damage: 1, to: {who: foes, within: 20}}",
    "{damage: 1, to: {who: foes, nearest: 1}}",
    "{chain: {damage: 1, jumps: 3, range: 9}}",
};

TEST_ROUNDS(what_a_player_does_stays_on_their_floor, 2 * COUNT_OF(harms))
{
    scene *s = open_with_deed(harms[round / 2]);
    float own = round % 2 ? UPSTAIRS : 0;
    stand(s, PLAYER, AT(0, 0), own, 0);
    scape_entity beside = spawn_on(s, "post", AT(3, 0), own, IDLE);
    scape_entity across = spawn_on(s, "post", AT(2, 0), UPSTAIRS - own, IDLE);
    do_deed(s);
    ck_assert_int_gt(damage_to(s, beside), 0);
    ck_assert_int_eq(damage_to(s, across), 0);
}

TEST(a_selector_can_take_in_every_floor)
{
    scene *s = open_with_deed("{damage: 1, to: {who: foes, any_floor: true}}");
    scape_entity above = spawn_on(s, "post", AT(2, 0), UPSTAIRS, IDLE);
    do_deed(s);
    ck_assert_int_eq(damage_to(s, above), 1);
}

TEST(a_height_alone_is_another_floor_once_it_is_more_than_a_jump)
{
    scene *s = open_with_deed("{strike: {circle: 5, plain: true, damage: 1}}");
    scape_entity low = spawn_on(s, "post", AT(2, 0), 0, IDLE);
    scape_entity high = spawn_on(s, "post", AT(2, 0), 0, IDLE);
    stand(s, high, AT(2, 0), 0, 10);
    stand(s, PLAYER, AT(0, 0), 0, 2);
    do_deed(s);
    ck_assert(damage_to(s, low) == 1 && damage_to(s, high) == 0);
    stand(s, PLAYER, AT(0, 0), 0, 10);
    do_deed(s);
    ck_assert(damage_to(s, low) == 1 && damage_to(s, high) == 1);
}

TEST(a_strike_reaches_a_high_flyer_only_for_a_player_who_has_no_pitch)
{
    scene *s = open_with_deed("{strike: {circle: 5, plain: true, damage: 1}}");
    scape_entity kite = spawn_on(s, "kite", AT(2, 0), 0, IDLE);
    do_deed(s);
    ck_assert_int_eq(damage_to(s, kite), 1);
    pitch_aim(s, 0);
    do_deed(s);
    ck_assert_int_eq(damage_to(s, kite), 1);
}

TEST(a_high_flyers_strike_reaches_its_floor)
{
    scene *s =
        open_scene("enemies: {hawk: {flight: 6, speed: 0, rules: [{if: [{within: 2}], attack: "
                   "true}], attack: [{strike: {circle: 2, damage: 1}}]}}");
    spawn_alerted(s, "hawk", 1.5F, 0);
    run_to_beat(s, 3);
    ck_assert_int_gt(damage_to(s, PLAYER), 0);
}

/* Each body is 1.8 m tall. */
static const struct {
    const char *extent;
    float height;
    int is_hit;
} extents[] = {{"height: 0.5", 0.45F, 1},
               {"height: 0.5", 0.55F, 0},
               {"height: 1, lift: 1.9", 0, 0},
               {"height: 1, lift: 1.9", 0.15F, 1},
               {"height: 20", 19, 1},
               {"height: 1, lift: -4", -4.5F, 1},
               {"height: self.health / 10", 3, 1},
               {"height: self.health / 100", 3, 0}};

TEST_ROUNDS(a_hazard_with_a_height_hits_just_the_bodies_that_it_overlaps, COUNT_OF(extents))
{
    char deed[100];
    (void)snprintf(deed, sizeof deed, "{strike: {circle: 5, plain: true, damage: 1, %s}}",
                   extents[round].extent);
    scene *s = open_with_deed(deed);
    stand(s, PLAYER, AT(0, 0), UPSTAIRS, 0);
    scape_entity post = spawn_on(s, "post", AT(2, 0), 0, IDLE);
    stand(s, post, AT(2, 0), UPSTAIRS, extents[round].height);
    do_deed(s);
    ck_assert_int_eq(damage_to(s, post), extents[round].is_hit);
}

TEST(a_pitched_beam_passes_over_a_walker_to_a_flyer_and_keeps_its_length)
{
    scene *s = open_with_deed(
        "{strike: {box: {length: 10, width: 0.4}, pitched: true, plain: true, damage: 1}}");
    scape_entity walker = spawn_on(s, "post", AT(3, 0), 0, IDLE);
    scape_entity kite = spawn_on(s, "kite", AT(5.5F, 0), 0, IDLE);
    pitch_aim(s, 45);
    do_deed(s);
    ck_assert(damage_to(s, walker) == 0 && damage_to(s, kite) == 1);
    scape_event strike = nth_event(s, SCAPE_EVENT_STRIKE, PLAYER, 0);
    ck_assert_float_eq_tol(strike.values[2], 10 / sqrtf(2), 1e-3F);
    ck_assert_float_eq_tol(strike.values[5], 1, 1e-3F);
    ck_assert_float_eq_tol(strike.elevation + strike.height, 0.9F, 1e-3F);
    pitch_aim(s, 0);
    do_deed(s);
    ck_assert(damage_to(s, walker) == 1 && damage_to(s, kite) == 1);
}

TEST(a_hazard_that_follows_its_source_goes_upstairs_with_it)
{
    scene *s = open_with_deed(
        "{strike: {circle: 5, follows: true, forever: true, plain: true, damage: 1}}");
    scape_entity above = spawn_on(s, "post", AT(2, 0), UPSTAIRS, IDLE);
    do_deed(s);
    ck_assert_int_eq(damage_to(s, above), 0);
    stand(s, PLAYER, AT(0, 0), UPSTAIRS, 0);
    scape_entity below = spawn_on(s, "post", AT(2, 0), 0, IDLE);
    run_storeys_to(s, 4);
    ck_assert(damage_to(s, above) == 1 && damage_to(s, below) == 0);
}

TEST(a_shell_is_lobbed_to_its_targets_floor)
{
    scene *s = open_storeys("enemies: {lobber: {attack: [{strike: shell}]}}", 0);
    stand(s, PLAYER, AT(8, 0), UPSTAIRS, 0);
    scape_entity lobber = spawn_on(s, "lobber", AT(14, 9), 0, PUPPET);
    scape_entity below = spawn_on(s, "post", AT(8, 0), 0, (scape_spawn){.is_ally = 1});
    ASSERT_OK(scape_world_order_move(s->world, lobber, 0, PLAYER, &error));
    run_storeys_to(s, 1);
    scape_event preview = nth_event(s, SCAPE_EVENT_PREVIEW, lobber, 0);
    run_storeys_to(s, in_beats(preview.beat) + 1);
    /* Half way there: half of the 4 m between the floors, and all of its arc. */
    scape_view shell = view_of(s, preview.target);
    ck_assert_float_eq_tol(shell.elevation + shell.pose.height, 2 + 4, 0.1F);
    run_storeys_to(s, 6);
    ck_assert(damage_to(s, PLAYER) > 0 && damage_to(s, below) == 0);
}

static const char *const senses[] = {"near: 9", "hearing: 1", "touch: true",
                                     "sight: {range: 20, degrees: 360}"};

TEST_ROUNDS(no_sense_passes_through_a_floor, 2 * COUNT_OF(senses))
{
    char yaml[200];
    (void)snprintf(yaml, sizeof yaml, "enemies: {guard: {speed: 0, senses: {%s}}}",
                   senses[round / 2]);
    scene *s = open_storeys(yaml, round % 2 ? SCAPE_WORLD_HOST_ANSWERS : 0);
    scape_entity beside = spawn_on(s, "guard", AT(0.8F, 0), 0, IDLE);
    scape_entity above = spawn_on(s, "guard", AT(0.8F, 0), UPSTAIRS, IDLE);
    scape_placement running = {.actor = PLAYER, .velocity = {0, 3}};
    ASSERT_OK(scape_world_place(s->world, &running, 1, sizeof running, &error));
    run_storeys_to(s, 2);
    ck_assert_uint_ne(view_of(s, beside).awareness, SCAPE_AWARE_IDLE);
    ck_assert_uint_eq(view_of(s, above).awareness, SCAPE_AWARE_IDLE);
}

TEST(a_host_can_say_that_a_balcony_is_in_sight)
{
    scene *s =
        open_storeys("enemies: {guard: {speed: 0, senses: {sight: {range: 20, degrees: 360}}}}",
                     SCAPE_WORLD_HOST_ANSWERS);
    stand(s, PLAYER, AT(16, 9), 0, 0);
    scape_entity at_edge = spawn_on(s, "guard", AT(9.5F, 9), UPSTAIRS, IDLE);
    scape_entity further_in = spawn_on(s, "guard", AT(2, 9), UPSTAIRS, IDLE);
    run_storeys_to(s, 2);
    ck_assert_uint_eq(view_of(s, at_edge).awareness, SCAPE_AWARE_ENGAGED);
    ck_assert_uint_eq(view_of(s, further_in).awareness, SCAPE_AWARE_IDLE);
}

TEST(a_noise_on_a_floor_is_heard_only_there)
{
    scene *s = open_storeys("enemies: {guard: {speed: 0, senses: {hearing: 1}}}", 0);
    scape_entity below = spawn_on(s, "guard", AT(5, 0), 0, IDLE);
    scape_entity above = spawn_on(s, "guard", AT(5, 0), UPSTAIRS, IDLE);
    ASSERT_OK(scape_world_noise_on(s->world, &AT(4, 0), UPSTAIRS, 9, &error));
    run_storeys_to(s, 1);
    ck_assert_uint_eq(view_of(s, above).awareness, SCAPE_AWARE_INVESTIGATING);
    ck_assert_uint_eq(view_of(s, below).awareness, SCAPE_AWARE_IDLE);
}

TEST(an_enemy_under_its_target_takes_the_ramp_before_it_swings)
{
    scene *s = open_storeys("players: {clio: {health: 10000}}", SCAPE_WORLD_HOST_ANSWERS);
    stand(s, PLAYER, AT(6, 1), UPSTAIRS, 0);
    scape_entity golem = spawn_on(s, "golem", AT(6, 4), 0, ALERTED);
    run_storeys_to(s, 40);
    ck_assert_float_eq(nth_event(s, SCAPE_EVENT_STRIKE, golem, 0).elevation, UPSTAIRS);
    ck_assert_int_gt(damage_to(s, PLAYER), 0);
}

TEST(a_puppet_can_be_sent_to_another_floor)
{
    scene *s = open_storeys(NULL, SCAPE_WORLD_HOST_ANSWERS);
    scape_entity walker = spawn_on(s, "melee", AT(6, 4), 0, PUPPET);
    ASSERT_OK(scape_world_order_walk_on(s->world, walker, &AT(6, 4), UPSTAIRS, &error));
    run_storeys_to(s, 20);
    ck_assert_float_eq(view_of(s, walker).elevation, UPSTAIRS);
    ck_assert_float_eq_tol(view_of(s, walker).pose.position.x, 6, 0.9F);
}

TEST(a_teleport_lands_on_the_ground_that_the_host_found)
{
    scene *s = open_storeys("enemies: {ghost: {attack: {spot: {around: target, distance: 6}, "
                            "charge: 1, cues: [teleport]}}}",
                            SCAPE_WORLD_HOST_ANSWERS);
    stand(s, PLAYER, AT(10, -20), UPSTAIRS, 0);
    scape_entity ghost = spawn_on(s, "ghost", AT(0, -20), 0, ALERTED);
    run_storeys_to(s, 60);
    int landings[2] = {0};
    FOR_EACH_EVENT (event, s) {
        if (event->kind != SCAPE_EVENT_TELEPORTED || event->target != ghost) continue;
        int is_on_deck = event->values[0] < 10;
        ck_assert_float_eq(event->values[2], is_on_deck ? UPSTAIRS : 0);
        landings[is_on_deck]++;
    }
    ck_assert(landings[0] > 0 && landings[1] > 0);
}

TEST(a_flyer_hovers_over_its_targets_floor)
{
    scene *s = open_storeys("players: {clio: {health: 10000}}", 0);
    stand(s, PLAYER, AT(9, 9), UPSTAIRS, 0);
    scape_entity drone = spawn_on(s, "drone", AT(13, 9), 0, ALERTED);
    run_storeys_to(s, 4);
    scape_view view = view_of(s, drone);
    ck_assert_float_eq_tol(view.elevation + view.pose.height, UPSTAIRS + 1.4F, 1e-3F);
    ck_assert_float_eq_tol(view.floor, UPSTAIRS, 1e-3F);
}

TEST_ROUNDS(bodies_push_each_other_only_on_one_floor, 2)
{
    scene *s = open_scene("enemies: {lump: {passive: true}}");
    /* A crowd is sorted into bins, and a few are not. */
    for (int extra = 0; extra < 60 * round; extra++) spawn_idle(s, "lump", (float)extra, 30);
    scape_entity below = spawn_idle(s, "lump", 5, 0);
    scape_spawn upstairs = {.position = {5.1F, 0}, .elevation = UPSTAIRS};
    scape_entity above[] = {spawn_as(s, "lump", upstairs), spawn_as(s, "lump", upstairs)};
    run_ticks(s, 30);
    ck_assert_float_eq(view_of(s, below).pose.position.x, 5);
    ck_assert_float_gt(distance_between(s, above[0], above[1]), 0.75F);
}

TEST(drops_and_summons_stay_on_their_floor_and_are_picked_up_only_there)
{
    scene *s = open_storeys("traits: {splits: {when: death, do: [{spawn: post}, {drop: vial}]}}\n"
                            "enemies: {jar: {extends: post, traits: [splits]}}",
                            0);
    hurt(s, spawn_on(s, "jar", AT(0, 0), UPSTAIRS, IDLE), 1000);
    run_storeys_to(s, 1);
    scape_event drop = nth_event(s, SCAPE_EVENT_PROP_APPEARED, 0, 0);
    ck_assert_float_eq(view_of(s, drop.target).elevation, UPSTAIRS);
    ck_assert_float_eq(view_of(s, nth_event(s, SCAPE_EVENT_SPAWNED, 0, 2).target).floor, UPSTAIRS);
    stand(s, PLAYER, drop.point, 0, 0);
    run_storeys_to(s, 2);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_PICKED_UP, 0), 0);
    stand(s, PLAYER, drop.point, UPSTAIRS, 0);
    run_storeys_to(s, 3);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_PICKED_UP, 0), 1);
}

TEST(formulas_read_heights_and_count_the_way_to_another_floor)
{
    scene *s = open_with_deed("{heal: 1}");
    scape_entity above = spawn_on(s, "post", AT(3, 0), UPSTAIRS, IDLE);
    scape_entity kite = spawn_on(s, "kite", AT(3, 0), 0, IDLE);
    pitch_aim(s, -30);
    ck_assert_double_eq(value_of(s, "target.distance", above), 5);
    ck_assert_double_eq(value_of(s, "target.distance", kite), 3);
    ck_assert_double_eq(value_of(s, "10 * target.elevation + target.height", above), 40);
    ck_assert_double_eq(value_of(s, "10 * target.elevation + target.height", kite), 6);
    ck_assert_double_eq(value_of(s, "if(target.on_same_floor, 1, 2)", above), 2);
    ck_assert_double_eq(value_of(s, "if(target.on_same_floor, 1, 2)", kite), 1);
    ck_assert_double_eq(value_of(s, "self.pitch", 0), -30);
}

TEST(heights_that_are_no_numbers_or_mean_nothing_are_refused)
{
    scene *s = open_scene(NULL);
    uint64_t before = scape_world_hash(s->world);
    scape_placement placement = {.actor = PLAYER, .elevation = NAN};
    ASSERT_FAILS(scape_world_place(s->world, &placement, 1, sizeof placement, &error),
                 SCAPE_ERROR_ARGUMENT, "elevation is");
    ASSERT_FAILS(scape_world_steer(s->world, 0, &(scape_sticks){.pitch = 91}, &error),
                 SCAPE_ERROR_ARGUMENT, "-90 to 90");
    ck_assert_uint_eq(scape_world_hash(s->world), before);
    ck_assert_ptr_nonnull(strstr(
        warning_about("enemies: {a: {attack: [{strike: {circle: 1, lift: 1}}]}}"), "a \"height\""));
    ck_assert_ptr_nonnull(
        strstr(warning_about("enemies: {a: {attack: [{strike: {circle: 1, pitched: true}}]}}"),
               "a box or a cone"));
}

TEST(scenario_tests_place_and_aim_at_heights_as_the_manual_shows)
{
    const char *said =
        output_of(shell("awk '/^```/ { on = /yaml/; next } on' "
                        "\"$PROJECT/docs/height.md\" >manual.yaml && soundscape test "
                        "manual.yaml \"$PROJECT/tests/combat/height.yaml\""));
    ck_assert_ptr_nonnull(strstr(said, "3 passed, 0 failed"));
}
