/* Shots that climb and fall, and the forecast of them. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "support/stored.h"
#include "support/storeys.h"

#define AT(x, y) ((scape_vec2){x, y})
#define IDLE ((scape_spawn){0})
#define PUPPET ((scape_spawn){.control = SCAPE_CONTROL_BRAIN_OFF})

/* A `kite` hovers at 4 m, and is 0.8 m tall. A shot leaves a walker at 0.9 m. */
#define KITE "kite: {extends: post, flight: 4}"

static scene *open_with_gun(const char *projectile, const char *player, uint32_t flags)
{
    char yaml[400];
    (void)snprintf(yaml, sizeof yaml,
                   "enemies: {" KITE "}\n"
                   "weapons: {gun: {damage: 1, projectile: {radius: 0.1, %s}}}\n"
                   "players: {clio: {ranged: gun, %s}}",
                   projectile, player);
    return open_storeys(yaml, flags);
}

static int hits_on(const scene *s, scape_entity target)
{
    int hits = 0;
    FOR_EACH_EVENT (event, s) hits += event->kind == SCAPE_EVENT_DAMAGED && event->target == target;
    return hits;
}

static void shoot(scene *s, int beat)
{
    press_in_storeys(s, SCAPE_BUTTON_RANGED, beat);
    run_storeys_to(s, beat + 4);
}

TEST_ROUNDS(a_pitched_shot_hits_a_flyer_that_a_level_one_misses, 4)
{
    scene *s = open_with_gun(round % 2 ? "speed: 3000" : "speed: 12", "",
                             round / 2 ? SCAPE_WORLD_HOST_ANSWERS : 0);
    stand(s, PLAYER, AT(20, 0), 0, 0);
    scape_entity walker = spawn_on(s, "post", AT(30, 0), 0, IDLE);
    scape_entity kite = spawn_on(s, "kite", AT(23.5F, 0), 0, IDLE);
    pitch_aim(s, 0);
    shoot(s, 1);
    ck_assert(hits_on(s, kite) == 0 && hits_on(s, walker) == 1);
    pitch_aim(s, 45);
    shoot(s, 6);
    ck_assert(hits_on(s, kite) == 1 && hits_on(s, walker) == 1);
    pitch_aim(s, 60);
    shoot(s, 11);
    ck_assert(hits_on(s, kite) == 1 && hits_on(s, walker) == 1);
}

TEST(a_pitched_shot_keeps_its_speed_and_its_range)
{
    scene *s = open_with_gun("speed: 10, range: 10", "", 0);
    pitch_aim(s, 30);
    press_in_storeys(s, SCAPE_BUTTON_RANGED, 1);
    scape_event fired = nth_event(s, SCAPE_EVENT_SHOT, PLAYER, 0);
    scape_view shot = view_of(s, fired.target);
    ck_assert_float_eq_tol(shot.climb, 5, 1e-3F);
    ck_assert_float_eq_tol(shot.elevation + shot.pose.height, 0.9F + 5 * 0.6F, 0.01F);
    ck_assert_float_eq_tol(shot.pose.height - shot.previous.height, 5 / 60.0F, 1e-3F);
    run_storeys_to(s, 4);
    scape_event spent = nth_event(s, SCAPE_EVENT_SHOT_SPENT, PLAYER, 0);
    ck_assert_int_le(llabs(spent.time - fired.time - SCAPE_SECOND), 100);
    ck_assert_float_eq_tol(spent.point.x, 5 * sqrtf(3), 0.01F);
    ck_assert_float_eq_tol(spent.elevation + spent.height, 5.9F, 0.01F);
}

TEST(the_world_pitches_for_a_player_who_has_no_pitch_but_not_at_another_floor)
{
    scene *s = open_with_gun("speed: 12", "", 0);
    scape_entity above = spawn_on(s, "post", AT(3, 0), UPSTAIRS, IDLE);
    scape_entity kite = spawn_on(s, "kite", AT(9, 0), 0, IDLE);
    shoot(s, 1);
    ck_assert(hits_on(s, kite) == 1 && hits_on(s, above) == 0);
}

/* The middle half of the kite is 43 to 47 degrees up. */
TEST_ROUNDS(aim_help_bends_a_pitch_by_no_more_than_its_degrees, 2)
{
    scene *s = open_with_gun("speed: 12", round ? "aim_help: 24" : "aim_help: 22", 0);
    scape_entity kite = spawn_on(s, "kite", AT(3.5F, 0), 0, IDLE);
    pitch_aim(s, 20);
    shoot(s, 1);
    ck_assert_int_eq(hits_on(s, kite), round);
}

TEST(a_hosts_floor_stops_a_shot_and_its_edge_does_not)
{
    scene *s = open_with_gun("speed: 3000, range: 30", "", SCAPE_WORLD_HOST_ANSWERS);
    scape_entity over_head = spawn_on(s, "post", AT(4, 0), UPSTAIRS, IDLE);
    pitch_aim(s, 45);
    shoot(s, 1);
    scape_event spent = nth_event(s, SCAPE_EVENT_SHOT_SPENT, PLAYER, 0);
    ck_assert(hits_on(s, over_head) == 0 && spent.detail == SCAPE_SPENT_ON_WALL);
    ck_assert_float_eq_tol(spent.elevation + spent.height, UPSTAIRS, 0.01F);

    scape_entity in_the_yard = spawn_on(s, "post", AT(13.5F, 9), 0, IDLE);
    stand(s, PLAYER, AT(9.5F, 9), UPSTAIRS, 0);
    pitch_aim(s, -45);
    shoot(s, 6);
    ck_assert_int_eq(hits_on(s, in_the_yard), 1);
}

/* From 0.9 m at 10 m/s each way, it is up for (10 + sqrt(100 + 18)) / 10 seconds. */
TEST_ROUNDS(a_shot_with_gravity_lands_where_its_arc_does_and_bursts_there, 2)
{
    scene *s = open_with_gun("speed: 14.14214, range: 99, gravity: 10, burst: {circle: 1}", "",
                             round ? SCAPE_WORLD_HOST_ANSWERS : 0);
    stand(s, PLAYER, AT(20, 0), 0, 0);
    scape_entity passed_over = spawn_on(s, "post", AT(30, 0), 0, IDLE);
    scape_entity beside = spawn_on(s, "post", AT(41, 1), 0, IDLE);
    pitch_aim(s, 45);
    shoot(s, 1);
    scape_event spent = nth_event(s, SCAPE_EVENT_SHOT_SPENT, PLAYER, 0);
    ck_assert_float_eq_tol(spent.point.x, 20 + 10 + sqrtf(118), 0.01F);
    ck_assert_float_eq_tol(spent.elevation + spent.height, 0, 0.01F);
    ck_assert(hits_on(s, passed_over) == 0 && hits_on(s, beside) == 1);
}

TEST(a_shot_bounces_off_the_ground_and_goes_on)
{
    scene *s = open_with_gun("speed: 12, bounces: 1", "", 0);
    scape_entity kite = spawn_on(s, "kite", AT(0.9F + 4.4F, 0), 0, IDLE);
    pitch_aim(s, -45);
    shoot(s, 1);
    ck_assert_float_eq_tol(nth_event(s, SCAPE_EVENT_SHOT_TURNED, PLAYER, 0).point.x, 0.9F, 0.01F);
    ck_assert_int_eq(hits_on(s, kite), 1);
}

TEST(a_homing_shot_climbs_to_a_flyer_and_ignores_another_floor)
{
    scene *s = open_with_gun("speed: 8, homing: 360", "", 0);
    scape_entity below = spawn_on(s, "post", AT(3, 1), -UPSTAIRS, IDLE);
    scape_entity kite = spawn_on(s, "kite", AT(6, -2), 0, IDLE);
    pitch_aim(s, 0);
    shoot(s, 1);
    ck_assert(hits_on(s, kite) == 1 && hits_on(s, below) == 0);
}

TEST(a_host_fires_from_an_altitude_at_a_pitch)
{
    scene *s = open_with_gun("speed: 12", "", 0);
    scape_entity kite = spawn_on(s, "kite", AT(5, 0), 0, IDLE);
    scape_def bolt = def_named(s, SCAPE_KIND_PROJECTILE, "bolt");
    ASSERT_OK(scape_world_fire_pitched(s->world, PLAYER, bolt, &AT(0, 0), 3, &AT(1, 0), 0, &error));
    run_storeys_to(s, 2);
    ck_assert_int_eq(hits_on(s, kite), 0);
    ASSERT_OK(
        scape_world_fire_pitched(s->world, PLAYER, bolt, &AT(0, 0), 9.4F, &AT(1, 0), -45, &error));
    run_storeys_to(s, 4);
    ck_assert_int_gt(hits_on(s, kite), 0);
}

static scene *open_with_attack(const char *body, const char *attack)
{
    char yaml[600];
    (void)snprintf(yaml, sizeof yaml,
                   "players: {clio: {health: 10000}}\n"
                   "enemies: {post: {stature: 1}, " KITE ", gunner: {speed: 0, %s, attack: [%s]}}",
                   body, attack);
    return open_storeys(yaml, 0);
}

static const struct {
    const char *body, *fire;
    float own, targets;
    int hits;
} duels[] = {
    {"radius: 0.4", "projectile: bolt", 0, UPSTAIRS, 1},
    {"radius: 0.4", "projectile: bolt", UPSTAIRS, 0, 1},
    {"flight: 7", "projectile: bolt, preview: 1", 0, 0, 1},
    {"radius: 0.4", "projectile: {speed: 12, gravity: 10, damage: 1}", 0, UPSTAIRS, 1},
    {"radius: 0.4", "projectile: {speed: 9, gravity: 10, damage: 1}", 0, 0, 1},
    {"radius: 0.4", "projectile: {damage: 1, cues: [{beat: 0.5, steer: {aim: foe}}]}, pitch: 30", 0,
     0, 1},
    {"radius: 0.4", "projectile: bolt, pitch: 0", 0, UPSTAIRS, 0},
    {"flight: 7", "projectile: bolt, pitch: 0", 0, 0, 0},
    {"flight: 7", "projectile: bolt, pitch: 0, height: 1", 0, 0, 1},
    {"radius: 0.4", "projectile: bolt, pitch: 0, height: 2.2", 0, 0, 0},
};

TEST_ROUNDS(an_enemy_pitches_at_its_target_unless_content_says_how, COUNT_OF(duels))
{
    char attack[200];
    (void)snprintf(attack, sizeof attack, "{fire: {%s}}", duels[round].fire);
    scene *s = open_with_attack(duels[round].body, attack);
    stand(s, PLAYER, AT(20, 0), duels[round].targets, 0);
    scape_entity gunner = spawn_on(s, "gunner", AT(27, 0), duels[round].own, PUPPET);
    ASSERT_OK(scape_world_order_move(s->world, gunner, 0, PLAYER, &error));
    run_storeys_to(s, 8);
    ck_assert_int_eq(hits_on(s, PLAYER), duels[round].hits);
}

TEST_ROUNDS(a_screen_stops_shots_only_at_its_own_height_and_sends_them_back_up, 2)
{
    char yaml[500];
    (void)snprintf(
        yaml, sizeof yaml,
        "signals: {go: {}}\n"
        "traits: {warder: {when: signal, signal: go, do: [{strike: {circle: 1, lasts: 9, "
        "harmless: true, height: 2, lift: %d, on_shot: [reflect]}}]}}\n"
        "players: {clio: {traits: [warder]}}\n"
        "enemies: {gunner: {extends: post, flight: 4, attack: [{fire: bolt}]}}",
        round ? 0 : 6);
    scene *s = open_storeys(yaml, 0);
    scape_entity gunner = spawn_on(s, "gunner", AT(8, 0), 0, PUPPET);
    ASSERT_OK(scape_world_signal(s->world, PLAYER, def_named(s, SCAPE_KIND_SIGNAL, "go"), &error));
    ASSERT_OK(scape_world_order_move(s->world, gunner, 0, PLAYER, &error));
    run_storeys_to(s, 8);
    ck_assert_int_eq(hits_on(s, gunner) > 0, round);
    ck_assert_int_eq(hits_on(s, PLAYER) > 0, !round);
}

static const char *const foreseen[] = {
    "{strike: {circle: 6, preview: 1, plain: true, damage: 1}}",
    "{strike: {circle: 6, height: 1, lift: 2, preview: 1, plain: true, damage: 1}}",
    "{strike: {circle: 6, on_ground: true, preview: 1, plain: true, damage: 1}}",
    "{strike: {box: {length: 9, width: 2}, pitched: true, preview: 1, plain: true, damage: 1}}",
    "{fire: {projectile: {radius: 1, pierce: 32, damage: 1}}}",
    "{fire: {projectile: {radius: 1, pierce: 32, gravity: 12, damage: 1}, pitch: 40}}",
    ("{fire: {projectile: {radius: 1, pierce: 32, gravity: 6, damage: 1,"
     " weave: {width: 1, beats: 2}}, pitch: 20}}"),
};

/* Whether the forecast has a body touched when it is swollen or shrunk by a few centimetres. */
static int is_foreseen(const scape_strike *strikes, uint32_t count, scape_view body, float by)
{
    body.radius += by;
    body.elevation -= by;
    body.floor -= by;
    body.stature += 2 * by;
    for (const scape_strike *strike = strikes; strike < strikes + count; strike++)
        for (scape_time time = strike->strikes; time <= strike->ends; time += 2 * MS)
            if (scape_strike_touches(strike, time, &body)) return 1;
    return 0;
}

TEST_ROUNDS(the_forecast_says_who_is_hit_at_any_height, 3 * COUNT_OF(foreseen))
{
    enum { BODIES = 30 };
    scene *s = open_with_attack("radius: 0.4", foreseen[round / 3]);
    stand(s, PLAYER, AT(28, 0), UPSTAIRS, 0);
    scape_entity gunner = spawn_on(s, "gunner", AT(20, 0), 0, PUPPET);
    random_stream dice = (uint64_t)round;
    scape_entity bodies[BODIES];
    for (int index = 0; index < BODIES; index++) {
        float x = random_real(&dice, 22, 30);
        scape_vec2 place = {x, random_real(&dice, -1.5F, 1.5F)};
        float elevation = index % 3 ? random_real(&dice, 0, 6) : 0;
        bodies[index] =
            spawn_on(s, index % 4 ? "post" : "kite", place, elevation, (scape_spawn){.is_ally = 1});
    }
    ASSERT_OK(scape_world_order_move(s->world, gunner, 0, PLAYER, &error));
    uint32_t count = 0;
    const scape_strike *strikes;
    while (strikes = forecast_of(s, &count), count == 0) tick_storeys(s->world);
    run_storeys_to(s, 9);
    int hits = 0;
    for (int index = 0; index < BODIES; index++) {
        int is_hit = hits_on(s, bodies[index]) > 0;
        scape_view body = view_of(s, bodies[index]);
        EXPECT(is_hit == is_foreseen(strikes, count, body, is_hit ? 0.03F : -0.03F), "body %d",
               index);
        hits += is_hit;
    }
    ck_assert(hits > 0 && hits < BODIES);
}

static void fight_on_two_storeys(scape_world *world, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        int64_t step = scape_world_time(world) * 60 / SCAPE_SECOND + 1;
        scape_sticks sticks = {.aim = {1, (float)(step % 7 - 3) / 9},
                               .pitch = (float)(step * 13 % 120 - 80)};
        ASSERT_OK(scape_world_steer(world, 0, &sticks, &error));
        if (step % 18 == 0)
            ASSERT_OK(
                scape_world_press(world, 0, SCAPE_BUTTON_RANGED, scape_world_time(world), &error));
        tick_storeys(world);
    }
}

TEST_ROUNDS(a_fight_on_two_storeys_rewinds_saves_and_replays, 2)
{
    scene *s = open_with_gun("speed: 9, gravity: 5, bounces: 2", "health: 10000",
                             round ? SCAPE_WORLD_HOST_ANSWERS : 0);
    ASSERT_OK(scape_world_record(s->world, 1, &error));
    stand(s, PLAYER, AT(9.5F, 1), UPSTAIRS, 0);
    static const char *const enemies[] = {"drone", "shooter", "mortar", "golem", "teleporter"};
    for (size_t index = 0; index < COUNT_OF(enemies); index++)
        spawn_on(s, enemies[index], AT(14, 3 + (float)index), 0, (scape_spawn){.alerted = 1});
    fight_on_two_storeys(s->world, 200);
    scape_bytes replay_bytes = replay_of(s->world);
    scape_replay *replay;
    ASSERT_OK(scape_replay_open(&replay_bytes, NULL, &replay, &error));
    ASSERT_OK(scape_replay_seek(replay, 200, &error));
    assert_same_state(scape_replay_world(replay), s->world);
    scape_replay_destroy(replay);
    scape_world_stop_recording(s->world);

    scape_bytes snapshot = snapshot_of(s->world);
    scape_world *loaded;
    ASSERT_OK(load_save(s->content, save_of(s->world), &loaded, &error));
    fight_on_two_storeys(s->world, 50);
    ASSERT_OK(scape_world_restore(s->world, snapshot.data, snapshot.size, &error));
    fight_on_two_storeys(s->world, 300);
    fight_on_two_storeys(loaded, 300);
    assert_same_state(loaded, s->world);
    ck_assert_uint_gt(progress_of(s).damage_taken, 0);
    scape_world_destroy(loaded);
}
