#include <math.h>
#include <stdbool.h>

#include "run/tour.h"

#define SENTRIES                                                                                   \
    "players: {clio: {health: 100000, speed: 6, noise: 1}}\n"                                      \
    "enemies:\n"                                                                                   \
    "  sentry: {health: 9999, speed: 4, idle: stand, search: 3, rules: [chase]}\n"                 \
    "  watcher: {extends: sentry, senses: {sight: {range: 8, degrees: 90}}}\n"                     \
    "  listener: {extends: sentry, senses: {hearing: 1}}\n"                                        \
    "  touchy: {extends: watcher, senses: {touch: true, damage: true}}\n"                          \
    "  crier: {extends: watcher, alarm: 7, senses: {hearing: 1}}\n"

static uint32_t awareness_of(const scene *s, scape_entity enemy)
{
    return view_of(s, enemy).awareness;
}

static scape_memory memory_of(const scene *s, scape_entity enemy, uint32_t sense)
{
    scape_brain brain;
    ASSERT_OK(scape_world_brain(s->world, enemy, &brain, sizeof brain, &error));
    return brain.memories[sense];
}

static const struct {
    scape_vec2 player;
    uint32_t awareness;
} sightings[] = {
    {{12, 4.5F}, SCAPE_AWARE_ENGAGED},   {{12.7F, 4.5F}, SCAPE_AWARE_IDLE}, /* range */
    {{7.5F, 7.3F}, SCAPE_AWARE_ENGAGED}, {{7.5F, 7.7F}, SCAPE_AWARE_IDLE},  /* angle */
    {{3, 4.5F}, SCAPE_AWARE_IDLE},                                          /* behind */
    {{10.5F, 1.5F}, SCAPE_AWARE_IDLE},                                      /* a wall */
};

TEST_ROUNDS(sight_is_a_cone_that_walls_block_and_low_cover_does_not, 6)
{
    scene *s = open_scene(SENTRIES);
    set_map(s, "..............\n..............\n........#.....\n..............\n........o.....\n"
               "..............\n..............\n..............\n..............\n");
    put(s, PLAYER, sightings[round].player.x, sightings[round].player.y);
    scape_entity watcher = spawn_idle(s, "watcher", 4.5F, 4.5F);
    run_to_beat(s, 2);
    ck_assert_uint_eq(awareness_of(s, watcher), sightings[round].awareness);
}

TEST_ROUNDS(noise_grows_with_speed_and_the_hearer_walks_over_to_look, 2)
{
    scene *s = open_scene(SENTRIES);
    scape_entity listener = spawn_idle(s, "listener", 1, 4);
    steer(s, round ? 1 : 0.5F, 0, 0, 0);
    run_ticks(s, 20);
    steer(s, 0, 0, 0, 0);
    run_ticks(s, 1);
    put(s, PLAYER, 50, 0);
    ck_assert_uint_eq(awareness_of(s, listener),
                      round ? SCAPE_AWARE_INVESTIGATING : SCAPE_AWARE_IDLE);
    run_to_beat(s, 4);
    ck_assert_int_eq(view_of(s, listener).pose.position.y < 1, round);
    run_to_beat(s, 9);
    ck_assert_uint_eq(awareness_of(s, listener), SCAPE_AWARE_IDLE);
}

TEST(each_stimulus_is_remembered_with_its_age)
{
    scene *s = open_scene(SENTRIES);
    scape_entity listener = spawn_idle(s, "listener", 30, 0);
    run_to_beat(s, 1);
    ASSERT_OK(scape_world_noise(s->world, &(scape_vec2){33, 1}, 5, &error));
    run_to_beat(s, 4);
    ck_assert_int_eq(memory_of(s, listener, SCAPE_SENSE_SOUND).age, 3 * SCAPE_BEAT);
    ck_assert_float_eq(memory_of(s, listener, SCAPE_SENSE_SOUND).point.x, 33);
    ck_assert_int_lt(memory_of(s, listener, SCAPE_SENSE_SIGHT).age, 0);
}

TEST(an_alarm_is_heard_by_allies_and_does_not_echo)
{
    scene *s = open_scene(SENTRIES);
    spawn_as(s, "crier", (scape_spawn){.position = {4, 0}, .facing = {-1, 0}});
    scape_entity hearer = spawn_idle(s, "crier", 9, 0);
    scape_entity beyond = spawn_idle(s, "crier", 13, 0);
    run_to_beat(s, 12);
    ck_assert_int_eq(nth_event(s, SCAPE_EVENT_AWARENESS, hearer, 0).amount, SCAPE_SENSE_SOUND);
    ck_assert_uint_eq(awareness_of(s, hearer), SCAPE_AWARE_ENGAGED);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_AWARENESS, beyond), 0);
}

TEST_ROUNDS(with_the_damage_sense_a_hit_from_behind_brings_it_to_look, 2)
{
    scene *s = open_scene(SENTRIES);
    scape_entity enemy = spawn_idle(s, round ? "touchy" : "watcher", 14, 0);
    ASSERT_OK(scape_world_damage(s->world, enemy, PLAYER, 1, &error));
    run_to_beat(s, 1);
    ck_assert_uint_eq(awareness_of(s, enemy), round ? SCAPE_AWARE_INVESTIGATING : SCAPE_AWARE_IDLE);
    ck_assert_int_eq(view_of(s, enemy).pose.facing.x < 0, round);
    run_to_beat(s, 6);
    ck_assert_int_eq(awareness_of(s, enemy) == SCAPE_AWARE_ENGAGED, round);
}

TEST(in_mid_fight_a_hit_from_behind_makes_it_glance_round)
{
    scape_world_desc desc = scene_desc(
        "enemies: {imp: {health: 99, speed: 0, senses: {near: 9, damage: true}, rules: [hold]}}");
    desc.players = 2;
    scene *s = open_world(&desc);
    put(s, 1, 3, 0);
    put(s, 2, -8, 0);
    scape_entity imp = spawn_alerted(s, "imp", 0, 0);
    run_to_beat(s, 1);
    ASSERT_OK(scape_world_damage(s->world, imp, 2, 1, &error));
    run_to_beat(s, 1.95);
    ck_assert_float_lt(view_of(s, imp).pose.facing.x, -0.99F);
    run_to_beat(s, 3);
    ck_assert_float_gt(view_of(s, imp).pose.facing.x, 0.99F);
    ck_assert_uint_eq(view_of(s, imp).target, 1);
}

TEST_ROUNDS(with_the_touch_sense_a_bump_turns_it_round, 2)
{
    scene *s = open_scene(SENTRIES);
    scape_entity enemy = spawn_idle(s, round ? "touchy" : "watcher", 0.82F, 0);
    run_to_beat(s, 2);
    ck_assert_int_eq(view_of(s, enemy).pose.facing.x < 0, round);
    ck_assert_int_eq(awareness_of(s, enemy) == SCAPE_AWARE_ENGAGED, round);
}

TEST(a_bump_engages_one_that_has_no_eyes)
{
    scene *s = open_scene(SENTRIES "  mole: {extends: sentry, senses: {touch: true}}");
    scape_entity mole = spawn_idle(s, "mole", 0.82F, 0);
    run_to_beat(s, 1);
    ck_assert_uint_eq(awareness_of(s, mole), SCAPE_AWARE_ENGAGED);
}

TEST(a_glimpse_lost_for_less_than_a_beat_is_not_losing_sight)
{
    scene *s = open_scene(SENTRIES);
    scape_entity watcher =
        spawn_as(s, "watcher", (scape_spawn){.position = {3, 0}, .facing = {-1, 0}});
    run_to_beat(s, 3.5);
    put(s, PLAYER, 0, 300);
    run_to_beat(s, 4.2);
    put(s, PLAYER, 0, 0);
    run_to_beat(s, 8);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_AWARENESS, watcher), 1);
}

TEST(on_losing_sight_it_goes_to_the_last_known_place_searches_and_gives_up)
{
    scene *s = open_scene(SENTRIES);
    scape_entity watcher =
        spawn_as(s, "watcher", (scape_spawn){.position = {7.5F, 0}, .facing = {-1, 0}});
    run_to_event(s, SCAPE_EVENT_AWARENESS, 1);
    put(s, PLAYER, 0, 300);
    ck_assert_uint_eq(run_to_event(s, SCAPE_EVENT_AWARENESS, 3).detail, SCAPE_AWARE_SEARCHING);
    scape_event gave_up = run_to_event(s, SCAPE_EVENT_AWARENESS, 12);
    ck_assert_uint_eq(gave_up.detail, SCAPE_AWARE_IDLE);
    ck_assert_float_lt(hypotf(gave_up.point.x, gave_up.point.y), 1);
    ck_assert_uint_eq(view_of(s, watcher).target, 0);
}

TEST(one_that_goes_to_look_turns_about_when_it_gets_there)
{
    scene *s = open_scene(SENTRIES);
    scape_entity listener = spawn_idle(s, "listener", 30, 0);
    ASSERT_OK(scape_world_noise(s->world, &(scape_vec2){33, 0}, 5, &error));
    float furthest_round = 1;
    while (in_beats(scape_world_beat(s->world)) < 6) {
        run_ticks(s, 1);
        furthest_round = fminf(furthest_round, view_of(s, listener).pose.facing.x);
    }
    ck_assert_float_lt(furthest_round, 0.5F);
}

TEST(enemies_target_the_nearest_living_player_with_hysteresis)
{
    scape_world_desc desc =
        scene_desc("game: {retarget_margin: 2}\nenemies: {imp: {speed: 0, rules: [hold]}}");
    desc.players = 2;
    scene *s = open_world(&desc);
    put(s, 1, -5, 0);
    put(s, 2, 6, 0);
    scape_entity imp = spawn_alerted(s, "imp", 0, 0);
    ck_assert_uint_eq(view_of(s, imp).target, 1);
    put(s, 2, 3.1F, 0);
    run_to_beat(s, 1);
    ck_assert_uint_eq(view_of(s, imp).target, 1);
    put(s, 2, 2.9F, 0);
    run_to_beat(s, 2);
    ck_assert_uint_eq(view_of(s, imp).target, 2);
    hurt(s, 2, 100000);
    run_to_beat(s, 3);
    ck_assert_uint_eq(view_of(s, imp).target, 1);
    ck_assert_uint_eq(progress_of(s).outcome, SCAPE_OUTCOME_PLAYING);
    hurt(s, 1, 100000);
    run_to_beat(s, 4);
    ck_assert_uint_eq(progress_of(s).engaged, 0);
    ck_assert_uint_eq(progress_of(s).outcome, SCAPE_OUTCOME_DIED);
}

TEST(an_ally_fights_the_enemies_and_they_fight_back)
{
    scene *s = open_scene("enemies: {melee: {health: 500}}");
    scape_entity ally = spawn_as(s, "melee", (scape_spawn){.position = {40, 0}, .is_ally = 1});
    scape_entity enemy = spawn_idle(s, "melee", 44, 0);
    run_to_beat(s, 16);
    ck_assert(damage_to(s, ally) > 0 && damage_to(s, enemy) > 0);
    ck_assert_int_eq(damage_to(s, PLAYER), 0);
}

TEST(in_a_crowd_of_both_teams_each_picks_its_nearest_foe)
{
    enum { EACH = 100 };
    scene *s = open_scene(NULL);
    scape_entity ids[2][EACH];
    for (int index = 0; index < 2 * EACH; index++) {
        scape_vec2 place = {(float)(50 + index * 37 % 101 + index % 2 * 60),
                            (float)(index * 53 % 89) + (float)index / 500};
        ids[index % 2][index / 2] =
            spawn_as(s, "melee", (scape_spawn){.position = place, .is_ally = index % 2});
    }
    for (int index = 0; index < 2 * EACH; index++) {
        scape_entity who = ids[index % 2][index / 2];
        float least = index % 2 ? 1e9F : distance_between(s, who, PLAYER);
        for (int foe = 0; foe < EACH; foe++)
            least = fminf(least, distance_between(s, who, ids[1 - index % 2][foe]));
        ASSERT_OK(scape_world_alert(s->world, who, 0, &error));
        ck_assert_float_eq_tol(distance_between(s, who, view_of(s, who).target), least, 0.001F);
    }
}

TEST_ROUNDS(one_spawned_alerted_engages_the_nearest_of_any_number_of_far_foes, 2)
{
    scene *s = open_scene(NULL);
    int foes = round ? 40 : 32;
    scape_entity nearest = 0;
    for (int post = 0; post < foes; post++) nearest = spawn_idle(s, "post", 100 - (float)post, 0);
    scape_entity ally = spawn_as(s, "melee", (scape_spawn){.is_ally = 1, .alerted = 1});
    ck_assert_uint_eq(view_of(s, ally).awareness, SCAPE_AWARE_ENGAGED);
    ck_assert_uint_eq(view_of(s, ally).target, nearest);
}

/* West of the wall, a watcher that faces east sees nothing of what is east of it. */
#define WALLED                                                                                     \
    "......#.....\n......#.....\n......#.....\n......#.....\n......#.....\n......#.....\n"         \
    "......#.....\n......#.....\n......#.....\n......#.....\n......#.....\n......#.....\n"
#define STILL_WATCHERS                                                                             \
    SENTRIES "  eye: {extends: watcher, fixed: true, rules: [hold],\n"                             \
             "    senses: {sight: {range: 12, degrees: 170}}}\n"

static scape_entity spawn_ally(scene *s, float x, float y)
{
    return spawn_as(s, "post", (scape_spawn){.position = {x, y}, .is_ally = 1});
}

static scene *open_walled(uint32_t players, bool host_answers)
{
    scape_world_desc desc = scene_desc(STILL_WATCHERS);
    desc.players = players;
    desc.flags = host_answers ? SCAPE_WORLD_HOST_ANSWERS : 0;
    scene *s = open_world(&desc);
    if (!host_answers) set_map(s, WALLED);
    return s;
}

TEST_ROUNDS(the_last_of_a_crowd_of_watchers_sees_a_player_at_once, 4)
{
    int crowd = round % 2 ? 120 : 10;
    scene *level = open_walled(1, false);
    scene *s = open_walled(1, round / 2);
    put(s, PLAYER, 2.5F, 6);
    for (int index = 0; index < crowd; index++) spawn_ally(s, 7.5F, 4 + (float)index / 30);
    for (int index = 1; index < crowd; index++) spawn_idle(s, "eye", 5, 4 + (float)index / 30);
    scape_entity last = spawn_idle(s, "eye", 0.5F, 6);
    for (int tick = 0; tick < 60 / 7; tick++) tick_answered_by(s, level);
    ck_assert_uint_eq(view_of(s, last).target, PLAYER);
    ck_assert_uint_eq(progress_of(s).engaged, 1);
}

TEST_ROUNDS(a_whole_crowd_of_watchers_looks_on_the_beat, 2)
{
    enum { CROWD = 200, HIDDEN = 30 };
    scene *level = open_walled(1, false);
    scene *s = open_walled(1, round);
    put(s, PLAYER, 11, 11);
    for (int index = 0; index < HIDDEN; index++) spawn_ally(s, 7.5F, 4 + (float)index / 10);
    for (int index = 0; index < CROWD; index++) spawn_idle(s, "eye", 1, 4 + (float)index / 50);
    for (int tick = 0; tick < TICKS_PER_BEAT - 1; tick++) tick_answered_by(s, level);
    ck_assert_uint_eq(progress_of(s).engaged, 0);
    put(s, PLAYER, 4, 6);
    tick_answered_by(s, level);
    ck_assert_uint_eq(progress_of(s).engaged, CROWD);
}

TEST(nearer_foes_behind_a_wall_do_not_hide_one_in_plain_sight)
{
    scene *s = open_walled(1, false);
    put(s, PLAYER, 11, 11);
    for (int index = 0; index < 100; index++) spawn_ally(s, 7.5F, 1 + (float)index / 100);
    scape_entity seen = spawn_ally(s, 5.5F, 10);
    scape_entity eye = spawn_idle(s, "eye", 4, 1);
    run_to_beat(s, 2);
    ck_assert_uint_eq(view_of(s, eye).target, seen);
}

TEST_ROUNDS(a_watcher_turns_only_to_a_nearer_foe_that_it_sees, 4)
{
    bool is_player = round % 2;
    scene *level = open_walled(1, false);
    scene *s = open_walled(1 + is_player, round / 2);
    put(s, PLAYER, 5.5F, 11);
    scape_entity nearer = is_player ? 2 : spawn_ally(s, 0, 0);
    put(s, nearer, 7.5F, 2);
    scape_entity eye = spawn_idle(s, "eye", 4, 2);
    for (int tick = 0; tick < 20 * TICKS_PER_BEAT; tick++) tick_answered_by(s, level);
    collect_events(s);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_AWARENESS, eye), 1);
    ck_assert_uint_eq(view_of(s, eye).target, PLAYER);
    put(s, nearer, 1, 2);
    for (int tick = 0; tick < 60 / 7; tick++) tick_answered_by(s, level);
    ck_assert_uint_eq(view_of(s, eye).target, nearer);
}

TEST(a_watcher_whose_target_dies_prefers_a_foe_that_it_sees)
{
    scene *s = open_walled(1, false);
    put(s, PLAYER, 5.5F, 11);
    spawn_ally(s, 7.5F, 2);
    scape_entity first = spawn_ally(s, 5.5F, 2);
    scape_entity eye = spawn_idle(s, "eye", 4, 2);
    run_to_beat(s, 2);
    ck_assert_uint_eq(view_of(s, eye).target, first);
    hurt(s, first, 100000);
    run_to_beat(s, 3);
    ck_assert_uint_eq(view_of(s, eye).target, PLAYER);
}
