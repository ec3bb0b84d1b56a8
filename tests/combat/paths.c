/* The stock song is at 100 BPM, so a beat is 0.6 s. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "support/shooting.h"

#define PI 3.14159265F

static const uint32_t tick_rates[] = {20, 60, 144, 1000};

static scene *fly(const char *keys, int round)
{
    char yaml[600];
    (void)snprintf(yaml, sizeof yaml, "projectiles: {it: {range: 100, speed: 5, %s}}", keys);
    scape_world_desc desc = scene_desc(yaml);
    desc.tick_rate = tick_rates[round];
    scene *s = open_world(&desc);
    fire(s, PLAYER, "it", (scape_vec2){0, 0}, (scape_vec2){1, 0});
    return s;
}

static void expect_end(scene *s, double beat, float x, float y)
{
    scape_event spent = run_to_event(s, SCAPE_EVENT_SHOT_SPENT, 20);
    ck_assert_double_eq_tol(in_beats(spent.beat), beat, 1e-3);
    ck_assert_float_eq_tol(spent.point.x, x, 0.003F);
    ck_assert_float_eq_tol(spent.point.y, y, 0.003F);
}

TEST_ROUNDS(a_turn_comes_at_its_exact_instant_at_any_tick_rate, 4)
{
    scene *s = fly("cues: [{beat: 0.7, steer: {turn: 90}}, {beat: 1.81, end_shot: true}]", round);
    expect_end(s, 1.81, 0.7F * 3, 1.11F * 3);
}

TEST_ROUNDS(a_gradual_turn_is_an_arc_of_a_circle, 4)
{
    scene *s = fly("beats: 3, cues: [{steer: {turn: 180, beats: 2}}]", round);
    expect_end(s, 3, -3, 2 * 6 / PI);
}

TEST_ROUNDS(turning_while_speeding_up_is_an_involute, 4)
{
    /* From rest, to 10 m/s in 1.2 s and a whole turn: the integral of a t e^(iwt) is -i a T / w. */
    scene *s = fly(
        "beats: 2, cues: [{steer: {speed: 0}}, {steer: {turn: 360, speed: 10, beats: 2}}]", round);
    expect_end(s, 2, 0, -10 * 1.2F / (2 * PI));
}

TEST_ROUNDS(range_is_measured_along_the_path, 4)
{
    /* It covers 1.5 m as it stops, and the rest from beat 2 at 50 m/s. */
    scene *s = fly(
        "cues: [{steer: {speed: 0, beats: 1}}, {beat: 2, steer: {speed: 50, turn: -90}}]", round);
    expect_end(s, 2 + 98.5 / 30, 1.5F, -98.5F);
}

TEST_ROUNDS(a_drift_adds_to_its_heading, 4)
{
    expect_end(fly("beats: 2, cues: [{steer: {drift: [0, 10], beats: 1}}]", round), 2, 6, 3 + 6);
}

TEST_ROUNDS(a_weave_is_a_sine_wave, 4)
{
    expect_end(fly("beats: 1.5, weave: {width: 0.8, beats: 2}", round), 1.5, 4.5F, -0.8F);
}

TEST_ROUNDS(an_orbit_goes_round_a_moving_centre, 4)
{
    expect_end(fly("beats: 3, orbit: {radius: 1, spin: 90, widen: 0.5}", round), 3, 9, -2.5F);
}

TEST_ROUNDS(a_timeline_loops_and_counts_its_laps, 4)
{
    scene *s =
        fly("loop: 1, cues: [{beat: 1, steer: {turn: 90}}, {beat: 0.5, if: \"shot.lap == 3\", "
            "end_shot: true}]",
            round);
    expect_end(s, 3.5, 0, 1.5F);
}

TEST(an_orbit_that_follows_stays_with_its_owner_and_ends_with_it)
{
    scene *s = open_scene("projectiles: {moon: {speed: 0, follows: true, orbit: 2}}");
    put(s, PLAYER, 30, 30);
    scape_entity owner = spawn_idle(s, "post", 0, 0);
    scape_entity moon = fire(s, owner, "moon", (scape_vec2){0, 0}, (scape_vec2){1, 0});
    run_to_beat(s, 0.5);
    put(s, owner, 5, 1);
    run_to_beat(s, 1);
    ck_assert_float_eq_tol(view_of(s, moon).pose.position.x, 5, 0.003F);
    ck_assert_float_eq_tol(view_of(s, moon).pose.position.y, 3, 0.003F);
    hurt(s, owner, 5000);
    run_ticks(s, 1);
    ck_assert(view_of(s, moon).flags & SCAPE_IS_SPENT);
}

TEST(a_shot_aims_again_at_where_its_foe_is_by_then)
{
    scene *s =
        fly("cues: [{beat: 1, steer: {speed: 0}}, {beat: 2, steer: {aim: foe, speed: 10}}]", 1);
    scape_entity post = spawn_idle(s, "post", 3, -7);
    run_to_beat(s, 1.5);
    put(s, post, 3, 6.55F);
    expect_end(s, 3, 3, 6);
    ck_assert_int_gt(damage_to(s, post), 0);
}

TEST(a_cue_follows_the_song_whenever_the_shot_was_fired)
{
    scene *s =
        open_scene("game: {song: tune}\nsongs: {tune: {bpm: 100, beats: 8, loop: true, cues: "
                   "{pop: [2.5]}}}\nprojectiles: {it: {speed: 1, cues: [{cue: pop, end_shot: "
                   "true}]}}");
    run_to_beat(s, 1);
    fire(s, PLAYER, "it", (scape_vec2){0, 0}, (scape_vec2){1, 0});
    expect_end(s, 2.5, 0.9F, 0);
}

TEST(a_shot_splits_as_deep_as_its_numbers_say)
{
    scene *s =
        fly("cues: [{beat: 1, if: \"shot.first < 3\", fire: {projectile: it, emitter: {count: "
            "2, numbers: \"shot.first + 1\"}}}, {beat: 1, end_shot: true}]",
            1);
    run_to_beat(s, 6);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_SHOT, 0), 1 + 2 + 4 + 8);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_SHOT_SPENT, 0), 15);
}

TEST(the_chain_cap_ends_a_split_whose_condition_never_does)
{
    scene *s = fly("beats: 1, cues: [{beat: 0.25, if: \"1 < 2\", fire: it}]", 1);
    run_to_beat(s, 6);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_SHOT, 0), 1 + 16);
    ck_assert_uint_eq(nth_event(s, SCAPE_EVENT_LIMIT_REACHED, 0, 0).detail, SCAPE_LIMIT_CHAIN);
}

TEST_ROUNDS(a_path_that_cannot_do_what_it_says_is_refused_at_its_place, 7)
{
    static const char *const cases[][2] = {
        {"{cues: [{beat: 1, fire: it}]}", "without end"},
        {"{on_spent: [{fire: {projectile: {cues: [{strike: {circle: 1, on_strike: [{fire: "
         "it}]}}]}}}]}",
         "without end"},
        {"{cues: [{one_of: [{fire: it}, {fire: it}]}]}", "without end"},
        {"{beats: 2, cues: [{beat: 3, end_shot: true}]}", "spent by then"},
        {"{cues: [{beat: 1, vanish: true}]}", "end_shot"},
        {"{cues: [{steer: {beats: 1}}]}", "needs an"},
        {"{loop: 2}", "needs \"cues\""},
    };
    char yaml[300];
    (void)snprintf(yaml, sizeof yaml, "projectiles:\n  it:\n    %s", cases[round][0]);
    scape_error error;
    ck_assert_int_ne(try_content(yaml, &error), SCAPE_OK);
    EXPECT(strstr(error.message, cases[round][1]) && error.line == 3, "%u: %s", error.line,
           error.message);
}

#define BOX "##########\n#........#\n#........#\n#........#\n#........#\n##########\n"

TEST_ROUNDS(a_bounce_mirrors_a_shot_until_it_has_none_left, 4)
{
    scape_world_desc desc =
        scene_desc("projectiles: {it: {radius: 0.5, speed: 25, range: 50, bounces: 2}}");
    desc.tick_rate = tick_rates[round];
    scene *s = open_world(&desc);
    set_map(s, BOX);
    fire(s, PLAYER, "it", (scape_vec2){2, 2}, (scape_vec2){1, 1});
    scape_event spent = run_to_event(s, SCAPE_EVENT_SHOT_SPENT, 3);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_SHOT_TURNED, 0), 2);
    ck_assert_uint_eq(spent.detail, SCAPE_SPENT_ON_WALL);
    ck_assert_float_eq_tol(spent.point.x, 8.5F, 0.01F);
    ck_assert_float_eq_tol(spent.point.y, 2.5F, 0.01F);
}

/* The host's one wall is the line x = 4. */
static void tick_with_wall(scene *s, scape_vec2 normal)
{
    while (scape_world_tick(s->world, NULL) == SCAPE_ASKING) {
        const scape_question *asked;
        uint32_t count;
        ASSERT_OK(scape_world_questions(s->world, &asked, &count, &error));
        ck_assert_uint_eq(count, 1);
        float share = (4 - asked->from.x) / (asked->to.x - asked->from.x);
        scape_answer answer = {.value = asked->to.x > 4 ? share : 1, .point = normal};
        ASSERT_OK(scape_world_answer(s->world, &answer, 1, &error));
    }
    collect_events(s);
}

TEST_ROUNDS(a_hosts_wall_mirrors_a_shot_or_with_no_normal_sends_it_back, 2)
{
    scape_world_desc desc = scene_desc("projectiles: {it: {speed: 7, range: 10, bounces: 1}}");
    desc.flags = SCAPE_WORLD_HOST_ANSWERS;
    scene *s = open_world(&desc);
    fire(s, PLAYER, "it", (scape_vec2){0, 0}, (scape_vec2){4, 3});
    for (int tick = 0; tick < 100; tick++) tick_with_wall(s, (scape_vec2){round ? 0 : -1, 0});
    scape_event spent = nth_event(s, SCAPE_EVENT_SHOT_SPENT, 0, 0);
    ck_assert_float_eq_tol(spent.point.x, 0, 0.01F);
    ck_assert_float_eq_tol(spent.point.y, round ? 0 : 6, 0.01F);
}

TEST(a_shot_that_goes_through_walls_hits_what_is_behind_one)
{
    scene *s = open_scene("projectiles: {it: {through_walls: true}}");
    set_map(s, "...#....\n");
    scape_entity post = spawn_idle(s, "post", 6.5F, 0.5F);
    fire(s, PLAYER, "it", (scape_vec2){1, 0.5F}, (scape_vec2){1, 0});
    run_to_beat(s, 1);
    ck_assert_int_gt(damage_to(s, post), 0);
}

TEST(a_shot_that_is_steered_as_it_hits_flies_on_with_the_range_that_it_had_left)
{
    scene *s = fly("radius: 0.1, on_hit: [{steer: {turn: 180}}]", 1);
    scape_entity post = spawn_idle(s, "post", 60.5F, 0);
    run_to_beat(s, 21);
    expect_end(s, 100.0 / 3, 20, 0);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_DAMAGED, post), 1);
}

TEST(a_long_volley_waits_as_one_row_and_turns_each_shot_by_its_place)
{
    scape_world_desc desc = scene_desc(
        "traits: {spin: {when: gained, do: [{fire: {projectile: {speed: 20, range: 2, linger: 0}, "
        "preview: 1, emitter: {count: 4, spread: 90, repeats: 200, gap: 1/8, aim: compass, turn: "
        "\"135 + shot.wave * 7\", skip: \"shot.index == 1\"}}}]}}");
    desc.max_hazards = 1;
    desc.max_projectiles = 12;
    scene *s = open_world(&desc);
    give(s, PLAYER, SCAPE_KIND_TRAIT, "spin");
    run_to_beat(s, 27);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_LIMIT_REACHED, 0), 0);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_PREVIEW, 0), 600);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_SHOT, 0), 600);
    ck_assert_double_eq(in_beats(nth_event(s, SCAPE_EVENT_SHOT, 0, 599).beat), 1 + 199 / 8.0);
    float radians = (270 + 199 * 7) * PI / 180;
    scape_vec2 end = {0, 0};
    for (int index = 597; index < 600; index++) {
        scape_event spent = nth_event(s, SCAPE_EVENT_SHOT_SPENT, 0, index);
        if (spent.target == nth_event(s, SCAPE_EVENT_SHOT, 0, 599).target) end = spent.point;
    }
    ck_assert_float_eq_tol(end.x, 2 * cosf(radians), 0.003F);
    ck_assert_float_eq_tol(end.y, 2 * sinf(radians), 0.003F);
}

TEST(a_volley_goes_along_with_the_shot_that_fires_it)
{
    scene *s = fly("cues: [{fire: {projectile: {}, emitter: {repeats: 3, gap: 0.31}}}]", 1);
    run_to_beat(s, 1);
    for (int wave = 0; wave < 3; wave++)
        ck_assert_float_eq_tol(nth_event(s, SCAPE_EVENT_SHOT, 0, 1 + wave).point.x,
                               (float)wave * 0.31F * 3, 0.003F);
}

TEST_ROUNDS(what_a_shot_fires_gets_no_extra_shots_even_if_it_waits, 2)
{
    char yaml[300];
    (void)snprintf(
        yaml, sizeof yaml,
        "projectiles: {shard: {}, pod: {range: 1, on_spent: [{fire: shard, beat: %d}]}}\n"
        "traits: {twin: {when: firing, do: [{extra_shots: 2}]}}",
        round);
    scene *s = open_scene(yaml);
    fire(s, PLAYER, "pod", (scape_vec2){0, 0}, (scape_vec2){1, 0});
    give(s, PLAYER, SCAPE_KIND_TRAIT, "twin");
    run_to_beat(s, 3);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_SHOT, 0), 1 + 1);
}

TEST(the_pool_is_sized_for_shots_that_split)
{
    scene *s = open_scene(
        "projectiles:\n"
        "  shard: {speed: 1, range: 3}\n"
        "  pod: {speed: 1, cues: [{beat: 1, fire: {projectile: shard, emitter: {count: 64}}}, "
        "{beat: 1, end_shot: true}]}\n"
        "enemies: {sower: {extends: post, passive: true, traits: [{when: beat, do: [{fire: "
        "{projectile: pod, emitter: {count: 16}}}]}]}}");
    spawn_idle(s, "sower", 40, 0);
    run_to_beat(s, 8);
    ck_assert_int_gt(count_events(s, SCAPE_EVENT_SHOT, 0), 6000);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_LIMIT_REACHED, 0), 0);
}
