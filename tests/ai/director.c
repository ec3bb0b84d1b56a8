#include <math.h>
#include <stdio.h>

#include "support/scene.h"

#define ARCHERS(token)                                                                             \
    "players: {clio: {health: 100000}}\ntokens: {bow: " token "}\n"                                \
    "enemies: {archer: {health: 9, speed: 0, reload: 1, rules: [attack],\n"                        \
    "  attack: {token: bow, cues: [{strike: {circle: 1, at: target, preview: 2}}]}}}\n"

static scene *line_up(const char *yaml, int count)
{
    scene *s = open_scene(yaml);
    for (int index = 0; index < count; index++) spawn_alerted(s, "archer", 5, (float)index);
    return s;
}

TEST(tokens_cap_how_many_attack_at_once)
{
    scene *s = line_up(ARCHERS("{cap: 2, per_beat: 9}"), 5);
    run_to_beat(s, 3.9);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_MOVE_STARTED, 0), 2);
    run_to_beat(s, 4);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_MOVE_STARTED, 0), 4);
}

TEST(tokens_are_booked_for_a_beat_so_attacks_land_one_after_another)
{
    scene *s = line_up(ARCHERS("{cap: 9, per_beat: 1}"), 4);
    run_to_beat(s, 7);
    for (int index = 0; index < 4; index++) {
        ck_assert_int_eq(nth_event(s, SCAPE_EVENT_TOKEN_BOOKED, 0, index).when,
                         (3 + index) * BEAT_TIME);
        ck_assert_int_eq(nth_event(s, SCAPE_EVENT_STRIKE, 0, index).time, (3 + index) * BEAT_TIME);
    }
}

TEST_ROUNDS(attacks_land_one_after_another_however_long_they_charge, 3)
{
    int charge = (int[]){7, 8, 20}[round];
    char yaml[200];
    (void)snprintf(yaml, sizeof yaml,
                   "tokens: {bow: {cap: 9, per_beat: 1}}\n"
                   "enemies: {archer: {rules: [attack], attack: {token: bow, charge: %d}}}",
                   charge);
    scene *s = line_up(yaml, 4);
    run_to_beat(s, 4);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_TOKEN_BOOKED, 0), 4);
    for (int index = 0; index < 4; index++)
        ck_assert_int_eq(nth_event(s, SCAPE_EVENT_TOKEN_BOOKED, 0, index).when,
                         (1 + charge + index) * BEAT_TIME);
}

TEST(attacks_that_land_as_they_start_count_against_this_beat)
{
    scene *s = line_up("tokens: {bow: {cap: 9, per_beat: 1}}\n"
                       "enemies: {archer: {rules: [attack], attack: {token: bow, length: 8}}}",
                       3);
    run_to_beat(s, 3.5);
    for (int turn = 0; turn < 3; turn++)
        ck_assert_int_eq(nth_event(s, SCAPE_EVENT_MOVE_STARTED, 0, turn).beat,
                         (1 + turn) * SCAPE_BEAT);
}

TEST(a_token_goes_to_the_longest_waiter)
{
    scene *s = line_up(ARCHERS("1"), 4);
    run_to_beat(s, 26);
    for (int turn = 0; turn < 8; turn++)
        ck_assert_uint_eq(nth_event(s, SCAPE_EVENT_TOKEN_BOOKED, 0, turn).source,
                          PLAYER + 1 + turn % 4);
}

TEST(a_move_made_while_waiting_does_not_cost_a_place_in_the_queue)
{
    scene *s = open_scene(
        "tokens: {bow: 1}\n"
        "enemies: {archer: {speed: 0, rules: [attack], attack: {token: bow, length: 8}},\n"
        "  jeerer: {extends: archer, rules: [attack, {perform: {reload: 0}, cooldown: 3, times: "
        "2}]}}");
    spawn_alerted(s, "archer", 5, 0);
    scape_entity jeerer = spawn_alerted(s, "jeerer", 5, 2);
    run_to_beat(s, 1.5);
    spawn_alerted(s, "archer", 5, 4);
    ck_assert_uint_eq(run_to_event(s, SCAPE_EVENT_TOKEN_BOOKED, 9).source, jeerer);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_MOVE_STARTED, jeerer), 2 + 1);
}

TEST_ROUNDS(a_token_returns_on_cancel_freeze_or_death, 3)
{
    scene *s = line_up(ARCHERS("1"), 2);
    run_to_beat(s, 1.5);
    if (round == 0)
        ASSERT_OK(scape_world_set_control(s->world, PLAYER + 1, SCAPE_CONTROL_BRAIN_OFF, &error));
    if (round == 1) give(s, PLAYER + 1, SCAPE_KIND_TRAIT, "freezing");
    if (round > 0) hurt(s, PLAYER + 1, 9);
    scape_event booked = run_to_event(s, SCAPE_EVENT_TOKEN_BOOKED, 1);
    ck_assert_uint_eq(booked.source, PLAYER + 2);
}

TEST(a_token_returns_if_its_move_finds_no_spot)
{
    scene *s = open_scene("enemies: {dasher: {attack: {spot: {around: self, distance: 50}}}}");
    set_map(s, "........\n");
    scape_entity dasher = spawn_alerted(s, "dasher", 4, 0.5F);
    run_to_beat(s, 1.5);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_TOKEN_BOOKED, dasher), 1);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_TOKEN_RETURNED, dasher), 1);
}

TEST(a_move_on_arrival_waits_its_turn_for_a_token)
{
    scene *s = line_up("tokens: {bow: 1}\nenemies: {archer: {reload: 99, rules: [\n"
                       "  {go: {around: self, distance: 0.1}, then: {token: bow, length: 4}}]}}",
                       3);
    run_to_beat(s, 13);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_MOVE_STARTED, 0), 3);
    for (int turn = 0; turn < 3; turn++) {
        scape_event move = nth_event(s, SCAPE_EVENT_MOVE_STARTED, 0, turn);
        ck_assert_uint_eq(move.source, PLAYER + 1 + turn);
        ck_assert_int_eq(move.beat, (2 + 4 * turn) * SCAPE_BEAT);
    }
}

#define SERIAL_ARCHERS(move)                                                                       \
    "tokens: {bow: 1}\nsongs: {jig: {bpm: 100, beats: 4}}\n"                                       \
    "enemies: {archer: {series: {draw: 1, attacks: [{token: bow, " move "}]}},\n"                  \
    "  hog: {reload: 99, rules: [attack], attack: {token: bow, length: 5}}}"

TEST_ROUNDS(series_take_turns_with_a_token_and_leave_no_gap, 3)
{
    int count = 1 + round;
    scene *s = line_up(SERIAL_ARCHERS("length: 4"), count);
    run_to_beat(s, 25);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_MOVE_STARTED, 0), 6);
    for (int turn = 0; turn < 6; turn++) {
        scape_event move = nth_event(s, SCAPE_EVENT_MOVE_STARTED, 0, turn);
        ck_assert_uint_eq(move.source, PLAYER + 1 + turn % count);
        ck_assert_int_eq(move.beat, (2 + 4 * turn) * SCAPE_BEAT);
    }
}

TEST(a_series_that_is_refused_a_token_as_its_song_starts_books_afresh)
{
    scene *s = line_up(SERIAL_ARCHERS("song: jig"), 1);
    spawn_alerted(s, "hog", 5, 2); /* it holds the token from beat 1 to 6 */
    run_to_beat(s, 13);
    ck_assert_int_eq(nth_event(s, SCAPE_EVENT_SONG_BOOKED, 0, 0).when, 4 * BEAT_TIME);
    for (int turn = 0; turn < 2; turn++) {
        scape_event move = nth_event(s, SCAPE_EVENT_MOVE_STARTED, PLAYER + 1, turn);
        ck_assert_int_eq(move.beat, (8 + 4 * turn) * SCAPE_BEAT);
        ck_assert_int_eq(nth_event(s, SCAPE_EVENT_SONG_BOOKED, 0, 1 + turn).when, move.time);
    }
}

TEST(each_kind_of_attack_has_tokens_of_its_own)
{
    scene *s = line_up(ARCHERS("1"), 1);
    spawn_alerted(s, "melee", 1.2F, 0);
    run_to_beat(s, 1);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_TOKEN_BOOKED, 0), 2);
}

TEST(melee_enemies_are_given_places_around_the_player)
{
    scene *s = open_scene(
        "game: {places: 4}\nenemies: {wolf: {speed: 4, acceptance: 2.5, rules: [surround]}}");
    for (int index = 0; index < 4; index++) spawn_alerted(s, "wolf", 8 + (float)index, 0.3F);
    run_to_beat(s, 24);
    for (scape_entity a = PLAYER + 1; a <= PLAYER + 4; a++) {
        ck_assert_float_eq_tol(distance_between(s, a, PLAYER), 2.5F, 0.25F);
        for (scape_entity b = PLAYER + 1; b < a; b++)
            ck_assert_float_gt(distance_between(s, a, b), 3);
    }
}

TEST(one_with_no_place_left_waits_a_body_behind_the_others)
{
    scene *s = open_scene(
        "game: {places: 1}\nenemies: {wolf: {radius: 0.5, acceptance: 2, rules: [surround]}}");
    spawn_alerted(s, "wolf", 3, 0);
    scape_entity late = spawn_alerted(s, "wolf", -5, 0);
    run_to_beat(s, 8);
    ck_assert_float_eq_tol(distance_between(s, late, PLAYER), 3, 0.05F);
}
