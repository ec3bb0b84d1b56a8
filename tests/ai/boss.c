#include <math.h>
#include <stdio.h>
#include <string.h>

#include "support/scene.h"

#define TOUGH "players: {clio: {health: 100000, mercy: 0}}\n"
#define BOSS (PLAYER + 1)
#define TREES 3

static scene *arena_with(const char *yaml, uint64_t seed)
{
    scape_world_desc desc = scene_desc(yaml);
    desc.seed = seed;
    scene *s = open_world(&desc);
    char rows[20 * 25 + 1];
    for (size_t row = 0; row < 20; row++)
        (void)sprintf(rows + 25 * row, "........................\n");
    set_map(s, rows);
    put(s, PLAYER, 6, 10);
    spawn_idle(s, "boss", 12, 10);
    for (int tree = 0; tree < TREES; tree++) spawn_idle(s, "tree", 4 + 8 * (float)tree, 3);
    return s;
}

static void wake(scene *s)
{
    ASSERT_OK(
        scape_world_signal(s->world, 0, def_named(s, SCAPE_KIND_SIGNAL, "boss_wakes"), &error));
}

static const char *name_of(const scene *s, scape_def def)
{
    return scape_content_name(s->content, def);
}

/* Runs until a boss that knows only this attack starts it; that is world beat 12. */
static scene *facing_only(const char *attack)
{
    char yaml[256];
    (void)snprintf(yaml, sizeof yaml, TOUGH "series: {boss_phase_one: {attacks: [%s], draw: 1}}",
                   attack);
    scene *s = arena_with(yaml, 1);
    wake(s);
    run_to_beat(s, 11.9);
    forget_events(s);
    return s;
}

static void run_to_song_beat(scene *s, double beat)
{
    run_to_beat(s, 12 + beat);
}

static scape_strike only_strike(const scene *s)
{
    uint32_t count;
    const scape_strike *strikes = forecast_of(s, &count);
    ck_assert_uint_eq(count, 1);
    return strikes[0];
}

TEST(the_boss_sleeps_until_its_signal_then_plays_its_intro_once)
{
    scene *s = arena_with(TOUGH, 1);
    put(s, PLAYER, 10, 10);
    press_on(s, SCAPE_BUTTON_MELEE, 1, 0);
    run_to_beat(s, 9.5);
    ck_assert(view_of(s, BOSS).flags & SCAPE_IS_ASLEEP);
    ck_assert_int_eq(damage_to(s, BOSS) + count_events(s, SCAPE_EVENT_MOVE_STARTED, BOSS), 0);
    wake(s);
    run_to_beat(s, 200);
    int intros = 0;
    FOR_EACH_EVENT (event, s)
        intros += event->kind == SCAPE_EVENT_SONG_STARTED &&
                  strcmp(name_of(s, event->def), "boss_intro") == 0;
    ck_assert_int_eq(intros, 1);
    ck_assert_int_eq(nth_event(s, SCAPE_EVENT_MOVE_STARTED, BOSS, 0).beat, 12 * SCAPE_BEAT);
}

TEST(the_boss_takes_hits_but_ignores_stun_stagger_and_freeze)
{
    scene *s = arena_with(
        TOUGH "weapons: {sword: {on_hit: [{stun: 9}, stagger, {freeze: 9, to: target}]}}", 1);
    wake(s);
    put(s, PLAYER, 10, 10);
    press_on(s, SCAPE_BUTTON_MELEE, 1, 0);
    ck_assert_int_gt(damage_to(s, BOSS), 0);
    ck_assert_uint_eq(
        view_of(s, BOSS).flags & (SCAPE_IS_STUNNED | SCAPE_IS_STAGGERED | SCAPE_IS_FROZEN), 0);
}

TEST(powerups_take_the_boss_for_an_enemy)
{
    scene *s = arena_with(TOUGH, 1);
    wake(s);
    give(s, PLAYER, SCAPE_KIND_POWERUP, "venom_edge");
    put(s, PLAYER, 10, 10);
    press_on(s, SCAPE_BUTTON_MELEE, 1, 0);
    ck_assert(effect_on(s, BOSS, SCAPE_KIND_STATUS, "poison").def);
}

static uint32_t place_written(const scene *s, scape_def move)
{
    uint32_t place = 0;
    while (place < scape_content_count(s->content, SCAPE_KIND_MOVE) &&
           scape_content_at(s->content, SCAPE_KIND_MOVE, place) != move)
        place++;
    return place;
}

/* Checks rounds of `draw` different attacks and a rest, from the move after the intro. */
static unsigned check_series(const scene *s, int draw, int rounds)
{
    scape_def first = def_named(s, SCAPE_KIND_MOVE, draw == 2 ? "boss_roots" : "boss_roots_fast");
    unsigned ever_drawn = 0;
    unsigned drawn = 0;
    for (int index = 0; index < rounds * (draw + 1); index++) {
        scape_event before = nth_event(s, SCAPE_EVENT_MOVE_STARTED, BOSS, index);
        scape_event move = nth_event(s, SCAPE_EVENT_MOVE_STARTED, BOSS, index + 1);
        ck_assert_int_eq(move.time, before.when);
        if (index % (draw + 1) == draw) {
            ck_assert(strstr(name_of(s, move.def), "boss_rest"));
            drawn = 0;
            continue;
        }
        uint32_t place = place_written(s, move.def) - place_written(s, first);
        ck_assert_uint_lt(place, 6);
        ck_assert(!(drawn & 1U << place));
        drawn |= 1U << place;
        ever_drawn |= drawn;
    }
    return ever_drawn;
}

TEST(a_series_is_two_of_six_attacks_without_repeats_then_a_rest_and_a_swap)
{
    scene *s = arena_with(TOUGH, 3);
    wake(s);
    run_to_beat(s, 13 + 20 * 40);
    ck_assert_uint_eq(check_series(s, 2, 20), 0x3F);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_TELEPORTED, BOSS), 2 * 20);
    scape_event boss = nth_event(s, SCAPE_EVENT_TELEPORTED, BOSS, 0);
    scape_event tree = nth_event(s, SCAPE_EVENT_TELEPORTED, BOSS, 1);
    ck_assert_int_eq(boss.beat, 52 * SCAPE_BEAT);
    ck_assert(boss.values[0] == tree.point.x && boss.values[1] == tree.point.y);
    ck_assert(tree.values[0] == boss.point.x && tree.values[1] == boss.point.y);
    for (scape_entity each = BOSS + 1; each <= BOSS + TREES; each++)
        ck_assert_int_gt(count_events(s, SCAPE_EVENT_TELEPORTED, each), 0);
}

TEST(each_move_has_its_own_song_announced_ahead_and_its_events_in_order)
{
    scene *s = arena_with(TOUGH, 1);
    wake(s);
    run_to_beat(s, 100);
    for (int index = 0; index < 6; index++) {
        scape_event booked = nth_event(s, SCAPE_EVENT_SONG_BOOKED, 0, index);
        scape_event started = nth_event(s, SCAPE_EVENT_MOVE_STARTED, BOSS, index);
        ck_assert_str_eq(name_of(s, booked.def), name_of(s, started.def));
        ck_assert_int_eq(booked.when, started.time);
        ck_assert_int_ge(booked.when - booked.time, 150 * MS);
        ck_assert_int_eq(nth_event(s, SCAPE_EVENT_SONG_STARTED, 0, index + 1).time, started.time);
        ck_assert_int_eq(nth_event(s, SCAPE_EVENT_MOVE_NEARLY_DONE, BOSS, index).time,
                         started.when - 2 * BEAT_TIME);
        ck_assert_int_eq(nth_event(s, SCAPE_EVENT_MOVE_ENDED, BOSS, index).time, started.when);
    }
}

TEST(moving_a_cue_in_the_song_moves_the_attack)
{
    scene *s = arena_with(TOUGH "series: {boss_phase_one: {attacks: [boss_spike], draw: 1}}\n"
                                "songs: {boss_spike: {cues: {warn: [1.25], strike: [3.5]}}}",
                          1);
    wake(s);
    run_to_song_beat(s, 16);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_PREVIEW, BOSS), 1);
    ck_assert_double_eq(in_beats(nth_event(s, SCAPE_EVENT_MOVE_CUE, BOSS, 0).beat), 13.25);
    ck_assert_double_eq(in_beats(nth_event(s, SCAPE_EVENT_PREVIEW, BOSS, 0).beat), 13.25);
    ck_assert_int_eq(nth_event(s, SCAPE_EVENT_DAMAGED, PLAYER, 0).when,
                     scape_world_time_of(s->world, 31 * SCAPE_BEAT / 2));
}

TEST(at_zero_health_it_clears_its_hazards_and_reawakens_for_phase_two)
{
    scene *s = arena_with(TOUGH, 5);
    wake(s);
    run_to_song_beat(s, 0.5);
    uint32_t count;
    forecast_of(s, &count);
    ck_assert_uint_gt(count, 0);
    forget_events(s);
    hurt(s, BOSS, 1000000);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_PREVIEW_CANCELLED, BOSS), count);
    forecast_of(s, &count);
    ck_assert_uint_eq(count, 0);
    ck_assert_int_eq(view_of(s, BOSS).health, view_of(s, BOSS).max_health);

    run_to_beat(s, 25 + 12 * 56);
    ck_assert_uint_eq(check_series(s, 3, 12), 0x3F);
    int last = count_events(s, SCAPE_EVENT_BEAT, 0) - 1;
    for (int index = 4; index <= last; index++)
        ck_assert_int_eq(nth_event(s, SCAPE_EVENT_BEAT, 0, index).time -
                             nth_event(s, SCAPE_EVENT_BEAT, 0, index - 1).time,
                         500 * MS);
    hurt(s, BOSS, 1000000);
    ck_assert(!exists(s, BOSS));
}

TEST(a_boss_that_poison_fells_on_a_beat_books_no_more_of_phase_one)
{
    scene *s = facing_only("boss_spike");
    run_to_song_beat(s, 4.5);
    hurt(s, BOSS, view_of(s, BOSS).health - 1);
    give(s, BOSS, SCAPE_KIND_STATUS, "poison");
    ck_assert_str_eq(name_of(s, run_to_event(s, SCAPE_EVENT_SONG_BOOKED, 4).def),
                     "boss_intro_fast");
}

TEST(phase_twos_laser_never_stops_sweeping_until_the_boss_dies)
{
    scene *s = arena_with(TOUGH "hazards: {laser: {spin: 9}}", 1);
    wake(s);
    hurt(s, BOSS, 1000000);
    scape_def laser = def_named(s, SCAPE_KIND_HAZARD, "laser");
    scape_vec2 before = {0, 0};
    for (int beat = 12; beat < 200; beat++) {
        run_to_beat(s, beat);
        uint32_t count;
        scape_strike beam = forecast_of(s, &count)[0];
        ck_assert(beam.def == laser && (beam.flags & SCAPE_STRIKE_ACTIVE) &&
                  beam.ends == INT64_MAX);
        ck_assert_float_eq_tol(beam.shape.origin.x, view_of(s, BOSS).pose.position.x, 0.01F);
        float sine = before.x * beam.shape.direction.y - before.y * beam.shape.direction.x;
        if (beat > 12) ck_assert_float_eq_tol(asinf(sine) * 180 / 3.14159265F, 9, 0.01F);
        before = beam.shape.direction;
    }
    int burns = 0;
    FOR_EACH_EVENT (event, s) burns += event->kind == SCAPE_EVENT_DAMAGED && event->def == laser;
    ck_assert_int_ge(burns, 3);
    hurt(s, BOSS, 1000000);
    uint32_t count;
    const scape_strike *left = forecast_of(s, &count);
    for (uint32_t index = 0; index < count; index++) ck_assert_uint_ne(left[index].def, laser);
}

static int is_covered(const scene *s, scape_vec2 point)
{
    uint32_t count;
    const scape_strike *strikes = forecast_of(s, &count);
    for (uint32_t index = 0; index < count; index++)
        if (scape_shape_distance(&strikes[index].shape, &point) < 0) return 1;
    return 0;
}

TEST_ROUNDS(roots_and_rings_are_two_interleaved_sets_that_take_turns, 2)
{
    scene *s = facing_only(round ? "boss_rings" : "boss_roots");
    unsigned covered[4] = {0};
    for (int turn = 0; turn < 4; turn++) {
        run_to_song_beat(s, 4 * turn + 1);
        uint32_t count;
        const scape_strike *set = forecast_of(s, &count);
        ck_assert_uint_eq(count, round ? 5 : 7);
        ck_assert_uint_eq(set[0].shape.kind, round ? SCAPE_SHAPE_RING : SCAPE_SHAPE_BOX);
        ck_assert_int_eq(set[0].strike_beat, (14 + 4 * turn) * SCAPE_BEAT);
        for (int band = 0; band < 6; band++)
            covered[turn] |= (unsigned)is_covered(s, (scape_vec2){13 + 2 * (float)band, 10})
                             << band;
    }
    ck_assert(covered[0] == 0x15 || covered[0] == 0x2A);
    ck_assert_uint_eq(covered[1], covered[0] ^ 0x3F);
    ck_assert(covered[2] == covered[0] && covered[3] == covered[1]);
}

TEST(a_single_root_previews_under_the_player_and_strikes_there_several_times)
{
    scene *s = facing_only("boss_spike");
    for (int root = 0; root < 5; root++) {
        put(s, PLAYER, 3 + (float)root, 15);
        run_to_song_beat(s, 3 * root);
        ck_assert_float_eq(only_strike(s).shape.origin.x, 3 + (float)root);
        if (root % 2) put(s, PLAYER, 20, 15);
        run_to_song_beat(s, 3 * root + 2.5);
    }
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_STRIKE, BOSS), 5);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_DAMAGED, PLAYER), 3);
}

static scene *assisted(const char *yaml, int extra_beats)
{
    scene *s = arena_with(yaml, 1);
    ASSERT_OK(scape_world_set_pace(s->world, &(scape_pace){100, (uint32_t)extra_beats}, &error));
    wake(s);
    return s;
}

TEST_ROUNDS(longer_previews_start_even_before_their_song_and_strike_on_the_same_cues, 5)
{
    scene *s =
        assisted(TOUGH "series: {boss_phase_one: {attacks: [boss_spike, boss_spike]}}", round);
    run_to_song_beat(s, 56);
    /* After the intro, after an attack, and after a rest. */
    static const int songs_start[] = {12, 28, 52};
    for (int root = 0; root < 15; root++) {
        scape_event preview = nth_event(s, SCAPE_EVENT_PREVIEW, BOSS, root);
        ck_assert_int_eq(preview.when, (songs_start[root / 5] + 2 + 3 * (root % 5)) * BEAT_TIME);
        ck_assert_int_eq(preview.when - preview.time, (2 + round) * BEAT_TIME);
        ck_assert_int_eq(nth_event(s, SCAPE_EVENT_STRIKE, BOSS, root).time, preview.when);
    }
    for (int song = 0; song < 2; song++)
        ck_assert_int_eq(nth_event(s, SCAPE_EVENT_SONG_BOOKED, 0, 1 + song).when,
                         songs_start[song] * BEAT_TIME);
}

TEST(a_head_start_never_cuts_off_a_cue_of_the_move_before)
{
    scene *s = assisted(TOUGH "series: {boss_phase_one: {attacks: [boss_spike], draw: 1}}\n"
                              "moves: {boss_intro: {cues: [{beat: 7, spawn: post}]}}",
                        4);
    ck_assert_int_eq(run_to_event(s, SCAPE_EVENT_PREVIEW, 12).beat, 11 * SCAPE_BEAT);
    ck_assert_int_eq(progress_of(s).enemies, 1 + 1);
}

TEST(an_early_preview_after_a_rest_shows_where_the_boss_has_gone)
{
    scene *s = assisted(TOUGH "series: {boss_phase_one: {attacks: [boss_aura], draw: 1}}", 2);
    run_to_song_beat(s, 16 + 8 - 2);
    ck_assert_float_eq(view_of(s, BOSS).pose.position.y, 3);
    ck_assert_float_eq(only_strike(s).shape.origin.y, 3);
}

TEST(a_homing_shot_follows_slows_when_near_and_explodes_on_the_next_cue)
{
    scene *s = facing_only("boss_homing");
    float x[4];
    for (int beat = 0; beat < 4; beat++) {
        run_to_song_beat(s, beat);
        x[beat] = only_strike(s).shape.origin.x;
        ck_assert_int_eq((only_strike(s).flags & SCAPE_STRIKE_TRACKING) != 0, beat < 3);
    }
    ck_assert_float_gt(x[0] - x[1], 2 * (x[2] - x[3]));
    ck_assert_float_gt(x[2] - x[3], 0);
    run_to_song_beat(s, 16);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_STRIKE, BOSS), 3);
    ck_assert_float_eq(nth_event(s, SCAPE_EVENT_STRIKE, BOSS, 0).point.x, x[3]);
    ck_assert_int_eq(nth_event(s, SCAPE_EVENT_DAMAGED, PLAYER, 0).when,
                     scape_world_time_of(s->world, 16 * SCAPE_BEAT));
}

TEST(an_aura_grows_to_its_limit_and_only_its_outer_band_hurts)
{
    scene *s = facing_only("boss_aura");
    put(s, PLAYER, 1, 10);
    run_to_song_beat(s, 2.5);
    scape_strike ring = only_strike(s);
    ck_assert_float_eq_tol(ring.shape.reach, ring.full_reach / 2, 0.01F);
    put(s, PLAYER, 10, 10); /* inside the band */
    run_to_song_beat(s, 4.1);
    ck_assert_int_eq(ring.ends, 16 * BEAT_TIME);
    put(s, PLAYER, 12 - ring.full_reach - 0.5F, 10); /* beyond the limit */
    run_to_song_beat(s, 9.1);
    ck_assert_int_eq(damage_to(s, PLAYER), 0);
    put(s, PLAYER, 7, 10);
    run_to_song_beat(s, 16);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_DAMAGED, PLAYER), 1);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_STRIKE, BOSS), 3);
}

TEST(the_bosss_mortar_launches_and_bursts_on_cues_and_leaves_puddles_of_random_statuses)
{
    scene *s = facing_only("boss_mortar");
    run_to_song_beat(s, 0);
    uint32_t count;
    scape_strike shell = forecast_of(s, &count)[0];
    ck_assert(shell.flags & SCAPE_STRIKE_LOBBED);
    ck_assert_int_eq(shell.strike_beat, 14 * SCAPE_BEAT);
    run_to_song_beat(s, 16);
    const char *const puddles[] = {"poison_puddle", "weakness_puddle", "slowdown_puddle"};
    int total = 0;
    for (int kind = 0; kind < 3; kind++) {
        int left = 0;
        FOR_EACH_EVENT (event, s)
            left += event->kind == SCAPE_EVENT_STRIKE &&
                    event->def == def_named(s, SCAPE_KIND_HAZARD, puddles[kind]);
        ck_assert_int_gt(left, 0);
        total += left;
    }
    ck_assert_int_eq(total, 4 * count);
}

TEST(a_boss_that_can_be_frozen_starts_no_move_without_its_song)
{
    scene *s = arena_with(TOUGH "enemies: {boss: {immune: stun}}\n"
                                "traits: {chill: {when: gained, do: [{freeze: 4}]}}",
                          1);
    wake(s);
    run_to_beat(s, 10.5); /* the first attack is booked for beat 12 */
    give(s, BOSS, SCAPE_KIND_TRAIT, "chill");
    forget_events(s);
    scape_event move = run_to_event(s, SCAPE_EVENT_MOVE_STARTED, 12);
    ck_assert_int_eq(nth_event(s, SCAPE_EVENT_SONG_BOOKED, 0, 0).when, move.time);
}

TEST(a_stagger_ends_with_the_move_of_a_series_in_which_it_came)
{
    scene *s =
        open_scene("weapons: {sword: {on_hit: [stagger]}}\n"
                   "enemies: {ogre: {health: 999, series: {draw: 1, attacks: [{length: 4}]}}}");
    scape_entity ogre = spawn_alerted(s, "ogre", 1.5F, 0);
    press_on(s, SCAPE_BUTTON_MELEE, 3, 0);
    ck_assert(view_of(s, ogre).flags & SCAPE_IS_STAGGERED);
    run_to_beat(s, 6.5);
    ck_assert(!(view_of(s, ogre).flags & SCAPE_IS_STAGGERED));
    press_on(s, SCAPE_BUTTON_MELEE, 7, 0);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_STAGGERED, ogre), 2);
}

TEST(a_series_move_that_needs_a_spot_runs_its_length)
{
    scene *s = open_scene("enemies: {hopper: {series: {draw: 1, attacks: [\n"
                          "  {length: 4, spot: {around: self, distance: 2}}]}}}");
    spawn_alerted(s, "hopper", 5, 0);
    run_to_beat(s, 10);
    for (int index = 0; index < 3; index++)
        ck_assert_int_eq(nth_event(s, SCAPE_EVENT_MOVE_STARTED, 0, index).beat,
                         (2 + 4 * index) * SCAPE_BEAT);
}

TEST_ROUNDS(one_beat_songs_keep_every_cue_with_longer_previews, 5)
{
    scene *s =
        open_scene(TOUGH "songs: {tap: {bpm: 100, beats: 1, cues: {go: [0]}}}\n"
                         "enemies: {tapper: {series: {draw: 1, attacks: [\n"
                         "  {song: tap, cues: [{cue: go, strike: {circle: 1, preview: 1}}]}]}}}");
    ASSERT_OK(scape_world_set_pace(s->world, &(scape_pace){100, (uint32_t)round}, &error));
    spawn_alerted(s, "tapper", 5, 0);
    run_to_beat(s, 20);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_STRIKE, 0), 17); /* on beats 4 to 20 */
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_LIMIT_REACHED, 0), 0);
}

TEST(a_pack_can_add_a_second_boss)
{
    scene *s = open_scene(
        TOUGH "songs:\n"
              "  waltz: {bpm: 137.5, beats: 6, cues: {spin: [0, 3], bite: [2, 5]}}\n"
              "enemies:\n"
              "  dancer:\n"
              "    series:\n"
              "      attacks:\n"
              "        - {song: waltz, cues: [{cue: spin, strike: {circle: 9, lands: bite}}]}\n"
              "        - {song: waltz, cues: [{cue: bite, spawn: drone}]}\n");
    scape_entity dancer = spawn_alerted(s, "dancer", 5, 0);
    run_to_beat(s, 16);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_STRIKE, dancer), 2);
    ck_assert_int_eq(progress_of(s).enemies, 1 + 2);
    ck_assert_int_eq(nth_event(s, SCAPE_EVENT_MOVE_STARTED, dancer, 2).time,
                     4 * BEAT_TIME + 5236364);
}

TEST(ordered_moves_bring_their_songs_and_follow_without_a_gap)
{
    scene *s = arena_with(TOUGH, 1);
    ASSERT_OK(scape_world_set_control(s->world, BOSS, SCAPE_CONTROL_BRAIN_OFF, &error));
    ASSERT_OK(scape_world_alert(s->world, BOSS, PLAYER, &error));
    scape_def spike = def_named(s, SCAPE_KIND_MOVE, "boss_spike");
    ASSERT_OK(scape_world_order_move(s->world, BOSS, spike, PLAYER, &error));
    scape_event first = run_to_event(s, SCAPE_EVENT_MOVE_STARTED, 2);
    ck_assert_int_eq(only_strike(s).strike_beat, first.beat + 2 * SCAPE_BEAT);

    scape_def fast = def_named(s, SCAPE_KIND_MOVE, "boss_spike_fast");
    ASSERT_OK(scape_world_order_move(s->world, BOSS, fast, PLAYER, &error));
    run_to_beat(s, in_beats(first.beat) + 16.5);
    ck_assert_int_eq(view_of(s, BOSS).move_starts, first.beat + 16 * SCAPE_BEAT);
    ck_assert_int_eq(only_strike(s).strikes, first.time + 16 * BEAT_TIME + 2 * (500 * MS));
}
