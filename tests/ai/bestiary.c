#include <math.h>
#include <stdio.h>

#include "support/scene.h"

#define TOUGH "players: {clio: {health: 100000, mercy: 0}}\n"

static scene *duel(const char *enemy, float distance)
{
    scene *s = open_scene(TOUGH);
    spawn_alerted(s, enemy, distance, 0);
    return s;
}

#define FOE (PLAYER + 1)

/* The first in the forecast with these flags among PROJECTILE, AIM, ARROW and LOBBED. */
static scape_strike shown(const scene *s, uint32_t flags)
{
    uint32_t count;
    const scape_strike *strikes = forecast_of(s, &count);
    uint32_t kinds =
        SCAPE_STRIKE_PROJECTILE | SCAPE_STRIKE_AIM | SCAPE_STRIKE_ARROW | SCAPE_STRIKE_LOBBED;
    for (uint32_t index = 0; index < count; index++)
        if ((strikes[index].flags & kinds) == flags) return strikes[index];
    ck_abort_msg("nothing with flags %u in the forecast", flags);
    return (scape_strike){0};
}

static scape_strike next_preview(scene *s, uint32_t flags)
{
    run_to_event(s, SCAPE_EVENT_PREVIEW, 16);
    return shown(s, flags);
}

static scape_vec2 place_of(const scene *s, scape_entity id)
{
    return view_of(s, id).pose.position;
}

TEST(a_dasher_shows_an_arrow_then_rushes_along_it_hurting_what_it_touches)
{
    scene *s = duel("dasher", 4);
    scape_strike arrow = next_preview(s, SCAPE_STRIKE_ARROW);
    ck_assert_float_eq_tol(arrow.shape.direction.x, -1, 1e-4F);
    run_to_time(s, arrow.strikes - 20 * MS);
    ck_assert_float_eq(place_of(s, FOE).x, 4);
    run_to_event(s, SCAPE_EVENT_MOVE_ENDED, 3);
    ck_assert_float_eq_tol(place_of(s, FOE).x, 4 - arrow.shape.reach, 0.01F);
    ck_assert_float_lt(place_of(s, FOE).x, -1);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_DAMAGED, PLAYER), 1);
}

TEST(a_wall_stops_a_dasher_and_its_arrow)
{
    scene *s = open_scene(TOUGH);
    set_map(s, "....#......\n");
    put(s, PLAYER, 7, 0.5F);
    spawn_alerted(s, "dasher", 10, 0.5F);
    ck_assert_float_eq_tol(next_preview(s, SCAPE_STRIKE_ARROW).shape.reach, 4.5F, 0.1F);
    run_to_event(s, SCAPE_EVENT_MOVE_ENDED, 4);
    ck_assert_float_eq_tol(place_of(s, FOE).x, 5.5F, 0.1F);
}

TEST_ROUNDS(a_shooter_fires_only_if_a_sweep_as_wide_as_its_projectile_is_clear, 2)
{
    scene *s =
        open_scene(round ? "projectiles: {seed: {radius: 0.05}}\nenemies: {shooter: {speed: 0}}"
                         : "projectiles: {seed: {radius: 0.2}}\nenemies: {shooter: {speed: 0}}");
    set_map(s, "....#....\n.........\n.........\n");
    put(s, PLAYER, 1, 1.1F);
    spawn_alerted(s, "shooter", 7, 1.1F);
    run_to_beat(s, 8);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_SHOT, FOE) > 0, round);
}

TEST(a_shooter_backs_off_when_crowded)
{
    scene *s = duel("shooter", 1.5F);
    run_to_event(s, SCAPE_EVENT_PREVIEW, 6);
    ck_assert_float_gt(place_of(s, FOE).x, 3);
}

TEST_ROUNDS(a_cornered_shooter_goes_far_enough_away_and_then_resumes, 5)
{
    scape_world_desc desc = scene_desc(TOUGH);
    desc.seed = (uint64_t)round;
    scene *s = open_world(&desc);
    char rows[14 * 15 + 1];
    for (int row = 0; row < 14; row++) sprintf(rows + 15 * (size_t)row, "..............\n");
    set_map(s, rows);
    put(s, PLAYER, 2, 2);
    spawn_alerted(s, "shooter", 0.5F, 0.5F);
    run_to_event(s, SCAPE_EVENT_SHOT, 24);
    ck_assert_float_gt(distance_between(s, FOE, PLAYER), 5);
}

TEST(a_teleporter_jumps_to_reachable_spots_at_a_distance_after_random_waits)
{
    scene *s =
        open_scene(TOUGH "enemies: {teleporter: {rules: [{perform: blink, cooldown: [4, 8]}]}}\n"
                         "moves: {blink: {spot: {distance: [5, 8], tries: 16}}}");
    char rows[20 * 21 + 1];
    for (int row = 0; row < 20; row++) sprintf(rows + 21 * (size_t)row, ".......#............\n");
    set_map(s, rows);
    put(s, PLAYER, 10, 10);
    spawn_alerted(s, "teleporter", 15, 10);
    unsigned waits = 0;
    scape_event last = run_to_event(s, SCAPE_EVENT_TELEPORTED, 10);
    for (int jump = 0; jump < 30; jump++) {
        scape_event next = run_to_event(s, SCAPE_EVENT_TELEPORTED, 9);
        waits |= 1U << (next.beat - last.beat) / SCAPE_BEAT;
        last = next;
        ck_assert_float_eq_tol(distance_between(s, FOE, PLAYER), 6.5F, 1.51F);
        ck_assert_float_gt(place_of(s, FOE).x, 8);
        ck_assert_float_eq(view_of(s, FOE).previous.position.x, place_of(s, FOE).x);
    }
    ck_assert_uint_eq(waits, 0x1F << 4);
}

TEST(a_mortar_lobs_several_shells_that_rise_and_fall_on_spots_shown_from_launch)
{
    scene *s = duel("mortar", 8);
    scape_strike spot = next_preview(s, SCAPE_STRIKE_LOBBED);
    ck_assert_int_gt(count_events(s, SCAPE_EVENT_PREVIEW, FOE), 1);
    ck_assert_float_eq(spot.shape.origin.x, 0);
    run_to_time(s, (spot.shown + spot.strikes) / 2);
    scape_view shell = view_of(s, spot.id);
    ck_assert_float_eq_tol(shell.pose.position.x, 4, 0.01F);
    ck_assert_float_gt(shell.pose.height, 2);
    hurt(s, FOE, 100000); /* what is in the air still lands */
    run_to_time(s, spot.strikes - 20 * MS);
    ck_assert_float_lt(view_of(s, spot.id).pose.height, 0.5F);
    ck_assert_int_eq(run_to_event(s, SCAPE_EVENT_DAMAGED, 1).when, spot.strikes);
}

TEST(a_jumper_never_walks_and_jumps_in_arcs_along_the_compass)
{
    scene *s = open_scene(TOUGH);
    spawn_alerted(s, "jumper_poison", 11, 7.5F);
    unsigned directions = 0;
    for (int jump = 0; jump < 6; jump++) {
        scape_vec2 from = place_of(s, FOE);
        scape_event takeoff = run_to_event(s, SCAPE_EVENT_DASHED, 8);
        ck_assert_float_eq_tol(takeoff.point.x, from.x, 0.5F);
        ck_assert_float_eq_tol(takeoff.values[0] * takeoff.values[1], 0, 1e-3F);
        ck_assert_float_eq_tol(fabsf(takeoff.values[0] + takeoff.values[1]), 3, 1e-3F);
        directions |= fabsf(takeoff.values[0]) > 1 ? 1 : 2;
        run_to_time(s, (takeoff.time + takeoff.when) / 2);
        ck_assert_float_eq_tol(view_of(s, FOE).pose.height, takeoff.values[2], 0.01F);
        run_to_time(s, takeoff.when);
        ck_assert_float_eq_tol(place_of(s, FOE).y, takeoff.point.y + takeoff.values[1], 0.01F);
    }
    ck_assert_uint_eq(directions, 3);
}

TEST_ROUNDS(a_jumper_picks_the_one_of_four_directions_that_leads_toward_the_player, 4)
{
    scape_vec2 way = (scape_vec2[]){{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[round];
    scene *s = open_scene(TOUGH);
    spawn_alerted(s, "jumper_poison", -8 * way.x + 2 * way.y, -8 * way.y + 2 * way.x);
    scape_strike arrow = next_preview(s, SCAPE_STRIKE_ARROW);
    ck_assert_float_eq_tol(arrow.shape.direction.x, way.x, 1e-3F);
    ck_assert_float_eq_tol(arrow.shape.direction.y, way.y, 1e-3F);
}

TEST(a_jumper_does_not_aim_through_a_wall)
{
    scene *s = open_scene(TOUGH);
    set_map(s, "......#.....\n......#.....\n......#.....\n............\n............\n");
    put(s, PLAYER, 1, 1.5F);
    spawn_alerted(s, "jumper_poison", 8, 1.5F);
    ck_assert_float_eq_tol(next_preview(s, SCAPE_STRIKE_ARROW).shape.direction.y, 1, 1e-3F);
}

TEST(a_jumper_can_be_stunned_staggered_and_frozen)
{
    scene *s = open_scene(TOUGH "weapons: {sword: {on_hit: [{stun: 3}, stagger]}}");
    spawn_alerted(s, "jumper_poison", 1.5F, 0);
    give(s, FOE, SCAPE_KIND_TRAIT, "freezing");
    press_on(s, SCAPE_BUTTON_MELEE, 0.5, 0);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_STAGGERED, FOE), 1);
    ck_assert_int_eq(run_to_event(s, SCAPE_EVENT_MOVE_STARTED, 5).beat, 4 * SCAPE_BEAT);
    run_to_beat(s, 5.5);
    hurt(s, FOE, 1000);
    scape_vec2 frozen = place_of(s, FOE);
    run_to_beat(s, 8);
    ck_assert(place_of(s, FOE).x == frozen.x && place_of(s, FOE).y == frozen.y);
    ck_assert_float_eq(view_of(s, FOE).pose.height, 0);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_PREVIEW_CANCELLED, FOE), 1);
}

/* Has the host hold the player at the origin while it seems to run south. */
static void pretend_to_run(scene *s, float speed)
{
    ASSERT_OK(scape_world_set_control(s->world, PLAYER, SCAPE_CONTROL_HOST_MOVES, &error));
    scape_placement running = {.actor = PLAYER, .velocity = {0, speed}};
    ASSERT_OK(scape_world_place(s->world, &running, 1, sizeof running, &error));
}

#define THROWER(strike)                                                                            \
    TOUGH "enemies: {thrower: {speed: 0, attack: {cues: [{strike: {extends: shell, " strike "}}]}" \
          "}}"

TEST(a_thrower_lobs_from_its_hand_at_the_predicted_place)
{
    scene *s = duel("thrower", 6);
    pretend_to_run(s, 5);
    scape_strike lob = next_preview(s, SCAPE_STRIKE_LOBBED);
    ck_assert_float_gt(lob.shape.origin.y, 2);
    ck_assert_float_eq_tol(lob.from.x, 6, 0.5F);
}

TEST(a_lob_keeps_within_its_range)
{
    scene *s = open_scene(THROWER("lead: 2, range: [4, 7]"));
    spawn_alerted(s, "thrower", 6, 0);
    pretend_to_run(s, 50);
    scape_vec2 spot = next_preview(s, SCAPE_STRIKE_LOBBED).shape.origin;
    ck_assert_float_eq_tol(hypotf(spot.x - 6, spot.y), 7, 0.01F);
}

TEST(a_thrower_misses_more_with_distance)
{
    float miss[2] = {0};
    for (int far = 0; far < 2; far++) {
        scene *s = open_scene(THROWER("miss: 20%"));
        spawn_alerted(s, "thrower", far ? 9 : 4.5F, 0);
        for (int lob = 0; lob < 60; lob++) {
            scape_vec2 spot = next_preview(s, SCAPE_STRIKE_LOBBED).shape.origin;
            miss[far] += hypotf(spot.x, spot.y) / 60;
        }
    }
    /* The mean distance in a disc is two thirds of its radius. */
    ck_assert_float_eq_tol(miss[0], 0.9F * 2 / 3, 0.1F);
    ck_assert_float_eq_tol(miss[1], 1.8F * 2 / 3, 0.2F);
}

TEST(a_thrower_without_leave_taunts_or_moves_about)
{
    scene *s =
        open_scene(TOUGH "tokens: {lob: {cap: 1}}\nenemies: {hog: {speed: 0, rules: [attack], "
                         "attack: {token: lob, length: 999}}}");
    spawn_alerted(s, "hog", -5, 0);
    scape_entity thrower = spawn_alerted(s, "thrower", 6, 0);
    run_to_beat(s, 80);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_PREVIEW, thrower), 0);
    ck_assert_int_gt(count_events(s, SCAPE_EVENT_SAID, thrower), 0);
    ck_assert_float_ne(place_of(s, thrower).x, 6);
}

TEST(a_thrower_finds_a_spot_with_sight)
{
    scene *s = open_scene(TOUGH "enemies: {thrower: {senses: {near: 30}}}");
    set_map(s, "..............\n..............\n..............\n"
               "......#.......\n......#.......\n......#.......\n"
               "..............\n..............\n..............\n");
    put(s, PLAYER, 2, 4.5F);
    spawn_alerted(s, "thrower", 8, 4.5F);
    scape_strike lob = next_preview(s, SCAPE_STRIKE_LOBBED);
    ck_assert_float_gt(fabsf(lob.from.y - 4.5F), 1.5F);
}

TEST(up_close_a_thrower_sprays_a_cone_then_flees_while_that_cools_down)
{
    scene *s = duel("thrower", 2);
    run_to_event(s, SCAPE_EVENT_SHOT, 4);
    ck_assert_int_ge(count_events(s, SCAPE_EVENT_SHOT, FOE), 3);
    uint32_t count;
    const scape_strike *spray = forecast_of(s, &count);
    ck_assert_float_lt(spray[0].velocity.y * spray[count - 1].velocity.y, 0);
    for (uint32_t index = 0; index < count; index++) ck_assert_float_lt(spray[index].velocity.x, 0);
    run_to_event(s, SCAPE_EVENT_TOKEN_BOOKED, 8);
    ck_assert_float_gt(distance_between(s, FOE, PLAYER), 3.5F);
}

TEST_ROUNDS(a_thrower_can_switch_while_it_decides_but_not_once_it_is_committed, 2)
{
    scene *s = duel("thrower", 6);
    scape_event started = run_to_event(s, SCAPE_EVENT_MOVE_STARTED, 2);
    if (round) run_to_event(s, SCAPE_EVENT_MOVE_COMMITTED, 2);
    put(s, PLAYER, 4, 0);
    run_to_beat(s, 4.5);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_MOVE_CANCELLED, FOE), !round);
    ck_assert_int_eq(nth_event(s, SCAPE_EVENT_MOVE_COMMITTED, FOE, 0).def == started.def, round);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_SHOT, FOE) > 0, !round);
}

TEST(a_throwers_splash_grows_hits_once_and_leaves_a_puddle_that_damages_and_slows)
{
    scene *s = duel("thrower", 6);
    scape_strike lob = next_preview(s, SCAPE_STRIKE_LOBBED);
    ck_assert_float_gt(lob.growth, 0);
    put(s, PLAYER, lob.shape.origin.x + 1.2F, lob.shape.origin.y);
    ck_assert_int_gt(run_to_event(s, SCAPE_EVENT_DAMAGED, 3).time, lob.strikes + 50 * MS);
    run_to_time(s, lob.ends + 100 * MS);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_DAMAGED, PLAYER), 1);
    ck_assert_uint_eq(run_to_event(s, SCAPE_EVENT_DAMAGED, 2).def,
                      def_named(s, SCAPE_KIND_HAZARD, "sap_puddle"));
    ck_assert(effect_on(s, PLAYER, SCAPE_KIND_STATUS, "slowdown").def);
}

TEST(a_soldier_advances_calls_out_and_fires_its_modular_weapon)
{
    scene *s = open_scene(TOUGH "weapons: {carbine: {emitter: fan, projectile: poison_orb}}");
    spawn_alerted(s, "soldier", 10.5F, 0);
    run_to_event(s, SCAPE_EVENT_EFFECT_GAINED, 8);
    ck_assert_float_lt(place_of(s, FOE).x, 9.1F);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_SHOT, FOE), 3);
    /* It had an order to advance to call too, but had only just spoken. */
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_SAID, FOE), 1);
    ck_assert_uint_eq(nth_event(s, SCAPE_EVENT_SAID, FOE, 0).def,
                      def_named(s, SCAPE_KIND_SIGNAL, "call_contact"));
}

TEST_ROUNDS(a_soldier_calls_out_by_situation, 3)
{
    scene *s = open_scene(TOUGH "game: {say_gap: 1}");
    spawn_alerted(s, "soldier", (float[]){10.5F, 2.2F, 5}[round], 0);
    if (round == 2) hurt(s, FOE, view_of(s, FOE).health - 1);
    const char *line = (const char *[]){"call_advance", "call_too_close", "call_cover"}[round];
    ck_assert_uint_eq(run_to_event(s, SCAPE_EVENT_SAID, 2).def,
                      def_named(s, SCAPE_KIND_SIGNAL, line));
}

TEST(a_soldier_chooses_between_its_melee_move_running_and_shooting)
{
    scene *s = open_scene(TOUGH "enemies: {soldier: {senses: {near: 30}}}");
    spawn_alerted(s, "soldier", 1.2F, 0);
    run_to_event(s, SCAPE_EVENT_STRIKE, 3);
    run_to_beat(s, 3.5);
    put(s, PLAYER, -0.8F, 0);
    run_to_event(s, SCAPE_EVENT_SHOT, 8);
    ck_assert_float_gt(place_of(s, FOE).x, 2.5F);
}

TEST(a_hurt_soldier_takes_cover_and_heals_a_limited_number_of_times)
{
    scene *s = open_scene(TOUGH "enemies: {soldier: {health: 100, senses: {near: 30}}}");
    set_map(
        s,
        "................\n................\n................\n.......#########\n................\n"
        "................\n................\n................\n");
    put(s, PLAYER, 14, 1.5F);
    spawn_alerted(s, "soldier", 8, 1.5F);
    for (int wound = 0; wound < 3; wound++) {
        hurt(s, FOE, view_of(s, FOE).health - 20 + wound);
        run_to_beat(s, 30 * (wound + 1));
    }
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_HEALED, FOE), 2);
    ck_assert_float_gt(nth_event(s, SCAPE_EVENT_HEALED, FOE, 0).point.y, 3.5F);
}

TEST(a_drone_flies_straight_over_cover_and_pits_and_shoots_on_the_move)
{
    scene *s = open_scene(
        TOUGH "enemies: {drone: {speed: 1.5, acceptance: 4, flight: {height: 1.5, tilt: 20}}}");
    set_map(s, "........o_o_....\n");
    spawn_alerted(s, "drone", 13, 0.5F);
    run_to_event(s, SCAPE_EVENT_SHOT, 12);
    ck_assert_float_eq_tol(view_of(s, FOE).velocity.x, -1.5F, 0.01F);
    ck_assert_float_eq_tol(view_of(s, FOE).tilt, 20, 0.1F);
    run_to_beat(s, 20);
    ck_assert_float_eq_tol(distance_between(s, FOE, PLAYER), 4, 0.05F);
    ck_assert_float_eq(view_of(s, FOE).tilt, 0);
    ck_assert_float_eq(view_of(s, FOE).pose.height, 1.5F);
}

TEST_ROUNDS(a_drone_keeps_above_the_higher_of_player_and_ground_and_backs_off, 2)
{
    scene *s = open_scene(TOUGH "enemies: {drone: {flight: 1.5}}");
    spawn_alerted(s, "drone", 1, 0);
    ASSERT_OK(scape_world_set_control(s->world, PLAYER, SCAPE_CONTROL_HOST_MOVES, &error));
    scape_placement perch = {.actor = PLAYER, .pose.height = round ? 2 : -2};
    ASSERT_OK(scape_world_place(s->world, &perch, 1, sizeof perch, &error));
    run_to_beat(s, 6);
    ck_assert_float_eq_tol(view_of(s, FOE).pose.height, round ? 3.5F : 1.5F, 1e-3F);
    ck_assert_float_gt(distance_between(s, FOE, PLAYER), 3);
}

TEST(a_turret_turns_by_the_shortest_arc_at_a_capped_rate_and_fires_only_when_facing)
{
    scene *s = open_scene(TOUGH "enemies: {turret: {turn_rate: 30}}");
    spawn_as(s, "turret",
             (scape_spawn){.position = {0, 6}, .facing = {-0.5F, 0.866F}, .alerted = 1});
    run_ticks(s, 120);
    ck_assert_float_eq_tol(view_of(s, FOE).pose.facing.x, -1, 1e-3F); /* from 120 degrees to 180 */
    ck_assert_int_ge(run_to_event(s, SCAPE_EVENT_PREVIEW, 8).time, 4500 * MS);
}

TEST_ROUNDS(a_soldier_or_a_turret_fires_only_with_sight, 4)
{
    scene *s = open_scene(TOUGH "enemies: {soldier: {speed: 0}}");
    set_map(s, round % 2 ? "...#....\n" : "...o....\n");
    put(s, PLAYER, 1, 0.5F);
    spawn_as(s, round / 2 ? "turret" : "soldier",
             (scape_spawn){.position = {6, 0.5F}, .facing = {-1, 0}, .alerted = 1});
    run_to_beat(s, 8);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_SHOT, FOE) > 0, round % 2 == 0);
}

TEST_ROUNDS(hitscan_aims_behind_a_moving_player_and_hits_one_that_stands, 2)
{
    scene *s = open_scene(TOUGH);
    spawn_as(s, "turret", (scape_spawn){.position = {8, 0}, .facing = {-1, 0}, .alerted = 1});
    pretend_to_run(s, round ? 4 : 0);
    scape_strike line = next_preview(s, SCAPE_STRIKE_AIM);
    ck_assert_float_eq_tol(8 * line.shape.direction.y / -line.shape.direction.x, round ? -1 : 0,
                           0.01F);
    run_to_time(s, line.strikes + 3 * MS + DEFENCE_WAIT); /* 8 m at 3,000 m/s */
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_DAMAGED, PLAYER), !round);
}

TEST(a_pack_can_make_a_teleporting_mortar_with_a_vision_cone)
{
    scene *s = open_scene(
        TOUGH "enemies:\n"
              "  seer:\n"
              "    extends: mortar\n"
              "    idle: stand\n"
              "    senses: {near: null, sight: {range: 12, degrees: 60}}\n"
              "    rules: [{perform: blink, cooldown: 9}, {if: [in_sight], attack: true}]\n");
    spawn_idle(s, "seer", 4, 0);
    run_to_beat(s, 8);
    ck_assert_uint_eq(progress_of(s).engaged, 0);
    put(s, PLAYER, 10, 0);
    run_to_event(s, SCAPE_EVENT_TELEPORTED, 4);
    next_preview(s, SCAPE_STRIKE_LOBBED);
}
