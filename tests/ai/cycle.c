#include <math.h>
#include <stdio.h>

#include "support/scene.h"

#define TOUGH "players: {clio: {health: 100000}}\n"
#define BRUTE                                                                                      \
    TOUGH "enemies: {brute: {extends: melee, health: 10000, reload: 2, attack: [{strike: {cone: "  \
          "{radius: 3, degrees: 90}, preview: 2, damage: 9}}]}}\n"

static double beat_of_cycle(const scene *s, scape_entity enemy, int index, uint32_t expected)
{
    scape_event event = nth_event(s, SCAPE_EVENT_CYCLE, enemy, index);
    ck_assert_uint_eq(event.detail, expected);
    return in_beats(event.beat);
}

TEST(the_cycle_is_move_charge_attack_reload_on_whole_beats)
{
    scene *s = open_scene(BRUTE);
    scape_entity brute = spawn_alerted(s, "brute", 1.2F, 0);
    run_to_beat(s, 8);
    ck_assert_double_eq(beat_of_cycle(s, brute, 0, SCAPE_CYCLE_CHARGE), 1);
    ck_assert_double_eq(beat_of_cycle(s, brute, 1, SCAPE_CYCLE_ATTACK), 3);
    ck_assert_double_eq(beat_of_cycle(s, brute, 2, SCAPE_CYCLE_RELOAD), 4);
    ck_assert_double_eq(beat_of_cycle(s, brute, 3, SCAPE_CYCLE_MOVE), 6);
    ck_assert_double_eq(beat_of_cycle(s, brute, 4, SCAPE_CYCLE_CHARGE), 7);
    ck_assert_int_eq(nth_event(s, SCAPE_EVENT_DAMAGED, PLAYER, 0).when, 3 * BEAT_TIME);
}

TEST_ROUNDS(a_moves_own_reload_replaces_the_enemys_unless_it_is_negative, 3)
{
    char yaml[200];
    (void)snprintf(yaml, sizeof yaml,
                   "enemies: {poser: {health: 9, speed: 0, reload: 2, rules: [attack],\n"
                   "  attack: {length: 1, reload: %d}}}",
                   (int[]){1, 4, -1}[round]);
    scene *s = open_scene(yaml);
    scape_entity poser = spawn_alerted(s, "poser", 1.2F, 0);
    run_to_beat(s, 8);
    double rests = beat_of_cycle(s, poser, 1, SCAPE_CYCLE_RELOAD);
    ck_assert_double_eq(beat_of_cycle(s, poser, 2, SCAPE_CYCLE_MOVE) - rests,
                        ((double[]){1, 4, 2})[round]);
}

TEST(an_enemy_made_on_a_beat_first_acts_on_the_next)
{
    scene *s = open_scene(
        BRUTE
        "traits: {caller: {when: beat, if: [once], do: [{spawn: {enemy: brute, scatter: 0}}]}}");
    give(s, spawn_idle(s, "post", 1.2F, 0), SCAPE_KIND_TRAIT, "caller");
    scape_event spawned = run_to_event(s, SCAPE_EVENT_SPAWNED, 2);
    ck_assert_int_eq(spawned.beat, SCAPE_BEAT);
    ck_assert_int_eq(run_to_event(s, SCAPE_EVENT_CYCLE, 3).beat, 2 * SCAPE_BEAT);
}

TEST(enemies_act_on_a_beat_in_order_of_id)
{
    scene *s = open_scene(BRUTE);
    scape_entity first = spawn_alerted(s, "brute", 1.5F, 0);
    scape_entity second = spawn_alerted(s, "brute", -1, 0);
    run_to_beat(s, 1);
    ck_assert_uint_eq(nth_event(s, SCAPE_EVENT_CYCLE, 0, 0).source, first);
    ck_assert_uint_eq(nth_event(s, SCAPE_EVENT_CYCLE, 0, 1).source, second);
}

TEST_ROUNDS(what_the_preview_shows_is_exactly_what_gets_hit, 40)
{
    scene *s = open_scene(BRUTE);
    spawn_alerted(s, "brute", 1.2F, 0);
    run_to_event(s, SCAPE_EVENT_PREVIEW, 2);
    uint32_t count;
    scape_strike shown = forecast_of(s, &count)[0];
    scape_vec2 place = {-3 + 0.1F * (float)round, 1.4F + sinf((float)round)};
    put(s, PLAYER, place.x, place.y);
    run_to_time(s, shown.strikes);
    place = view_of(s, PLAYER).pose.position;
    run_to_time(s, shown.strikes + DEFENCE_WAIT);
    ck_assert_int_eq(damage_to(s, PLAYER) > 0, scape_shape_distance(&shown.shape, &place) <= 0.4F);
}

TEST(nothing_shoves_an_enemy_off_the_place_that_it_showed)
{
    scene *s = open_scene(BRUTE);
    scape_entity brute = spawn_alerted(s, "brute", 1.2F, 0);
    run_to_event(s, SCAPE_EVENT_PREVIEW, 2);
    float shown_from = view_of(s, brute).pose.position.x;
    steer(s, 1, 0, 1, 0);
    press_on(s, SCAPE_BUTTON_MELEE, 2, 0);
    run_to_beat(s, 3);
    ck_assert_int_gt(damage_to(s, brute), 0);
    ck_assert_float_eq(view_of(s, brute).pose.position.x, shown_from);
}

TEST(death_is_immediate_and_cancels_the_preview)
{
    scene *s = open_scene(BRUTE);
    scape_entity brute = spawn_alerted(s, "brute", 1.2F, 0);
    scape_event preview = run_to_event(s, SCAPE_EVENT_PREVIEW, 2);
    run_ticks(s, 7);
    hurt(s, brute, 10000);
    ck_assert(!exists(s, brute));
    ck_assert_uint_eq(nth_event(s, SCAPE_EVENT_PREVIEW_CANCELLED, brute, 0).target, preview.target);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_TOKEN_RETURNED, brute), 1);
    run_to_beat(s, 5);
    ck_assert_int_eq(damage_to(s, PLAYER), 0);
}

TEST(a_melee_hit_stuns_briefly)
{
    scene *s =
        open_scene("weapons: {sword: {on_hit: [{stun: 0.5}]}}\n"
                   "enemies: {runner: {health: 99, speed: 0.5, acceptance: 0.9, rules: [chase]}}");
    scape_entity runner = spawn_alerted(s, "runner", 2.3F, 0);
    press_on(s, SCAPE_BUTTON_MELEE, 2, 0);
    float was = view_of(s, runner).pose.position.x;
    run_ticks(s, TICKS_PER_BEAT / 2);
    ck_assert_float_eq(view_of(s, runner).pose.position.x, was);
    run_ticks(s, 2);
    ck_assert_float_lt(view_of(s, runner).pose.position.x, was);
}

TEST_ROUNDS(stagger_adds_one_beat_of_reload_once_in_a_cycle, 3)
{
    scene *s = open_scene(BRUTE "weapons: {sword: {on_hit: [stagger]}}");
    scape_entity brute = spawn_alerted(s, "brute", 1.2F, 0);
    if (round != 1) press_on(s, SCAPE_BUTTON_MELEE, 2, 0); /* while it charges */
    if (round != 0) press_on(s, SCAPE_BUTTON_MELEE, 5, 0); /* while it reloads */
    run_to_beat(s, 14);
    ck_assert_double_eq(beat_of_cycle(s, brute, 3, SCAPE_CYCLE_MOVE), 7);
    ck_assert_double_eq(beat_of_cycle(s, brute, 7, SCAPE_CYCLE_MOVE), 13);
}

TEST_ROUNDS(the_sword_stuns_and_staggers_but_the_pistol_does_not, 2)
{
    scene *s = open_scene(BRUTE);
    spawn_alerted(s, "brute", 1.2F, 0);
    press_on(s, round ? SCAPE_BUTTON_MELEE : SCAPE_BUTTON_RANGED, 2, 0);
    run_to_beat(s, 2.5);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_STUNNED, 0), round);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_STAGGERED, 0), round);
}

TEST(an_enemy_wanders_until_nearness_wakes_it)
{
    scene *s =
        open_scene("game: {nearness: 6}\nenemies: {imp: {wander_radius: 2, rules: [chase]}}");
    scape_entity imp = spawn_idle(s, "imp", 20, 0);
    float furthest = 0;
    for (int beat = 0; beat < 40; beat++) {
        run_to_beat(s, beat);
        scape_vec2 place = view_of(s, imp).pose.position;
        furthest = fmaxf(furthest, hypotf(place.x - 20, place.y));
    }
    ck_assert_float_eq_tol(furthest, 1.5F, 0.51F);
    ck_assert_uint_eq(progress_of(s).engaged, 0);
    put(s, PLAYER, view_of(s, imp).pose.position.x - 5, 0);
    ck_assert_int_eq(run_to_event(s, SCAPE_EVENT_AWARENESS, 0.5).amount, SCAPE_SENSE_NEAR);
    ck_assert_uint_eq(progress_of(s).engaged, 1);
}

TEST(the_host_can_switch_a_brain_off_and_on)
{
    scene *s = open_scene(BRUTE);
    scape_entity brute = spawn_alerted(s, "brute", 1.2F, 0);
    run_to_event(s, SCAPE_EVENT_PREVIEW, 2);
    ASSERT_OK(scape_world_set_control(s->world, brute, SCAPE_CONTROL_BRAIN_OFF, &error));
    run_to_beat(s, 12);
    ck_assert_int_eq(damage_to(s, PLAYER), 0);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_PREVIEW_CANCELLED, brute), 1);
    ASSERT_OK(scape_world_set_control(s->world, brute, 0, &error));
    run_to_event(s, SCAPE_EVENT_DAMAGED, 5);
}

TEST(every_stock_enemy_scales_by_tier)
{
    scene *s = open_scene(NULL);
    for (uint32_t index = 0; index < scape_content_count(s->content, SCAPE_KIND_ENEMY); index++) {
        const char *name =
            scape_content_name(s->content, scape_content_at(s->content, SCAPE_KIND_ENEMY, index));
        scape_entity low = spawn_as(s, name, (scape_spawn){.position = {99, 0}, .tier = 1});
        scape_entity high = spawn_as(s, name, (scape_spawn){.position = {99, 9}, .tier = 3});
        ck_assert_int_gt(view_of(s, high).max_health, view_of(s, low).max_health);
        ck_assert_float_gt(stat_of(s, high, "damage_dealt"), stat_of(s, low, "damage_dealt"));
    }
}

TEST(a_tier_sets_health_damage_and_reload_and_the_last_serves_beyond)
{
    scene *s = open_scene(
        BRUTE "game: {tiers: [{}, {scale: {max_health: 3, damage_dealt: 2}, faster_reload: 5}]}");
    scape_entity brute =
        spawn_as(s, "brute", (scape_spawn){.position = {1.2F, 0}, .tier = 9, .alerted = 1});
    run_to_beat(s, 5);
    ck_assert_int_eq(view_of(s, brute).health, 30000);
    ck_assert_int_eq(damage_to(s, PLAYER), 18);
    ck_assert_double_eq(beat_of_cycle(s, brute, 3, SCAPE_CYCLE_MOVE), 5);
}

static int count_reasons(const scene *s, uint32_t why)
{
    int count = 0;
    FOR_EACH_EVENT (event, s)
        count += event->kind == SCAPE_EVENT_TRACE_RULE && event->detail == why;
    return count;
}

TEST(tracing_says_why_an_enemy_could_not_attack)
{
    scene *s = open_scene(TOUGH "tokens: {melee: {cap: 1}}");
    set_map(s, "........#...\n........#...\n........#...\n");
    put(s, PLAYER, 3, 1.5F);
    spawn_alerted(s, "melee", 1.8F, 1.5F);
    spawn_alerted(s, "melee", 4.2F, 1.5F);
    spawn_alerted(s, "shooter", 9.5F, 1.5F);
    run_to_beat(s, 1.5);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_TRACE_RULE, 0), 0);
    ASSERT_OK(scape_world_set_tracing(s->world, 1, &error));
    run_to_beat(s, 4);
    ck_assert_int_gt(count_reasons(s, SCAPE_WHY_NO_TOKEN), 0);
    ck_assert_int_gt(count_reasons(s, SCAPE_WHY_NO_SIGHT), 0);
    ck_assert_int_gt(count_reasons(s, SCAPE_WHY_OUT_OF_RANGE), 0);
    ck_assert_int_gt(count_reasons(s, SCAPE_WHY_CHOSEN), 0);
}

TEST_ROUNDS(tracing_gives_the_formula_that_stopped_a_rule_and_its_terms, 2)
{
    scene *s = open_scene(
        round ? "enemies: {imp: {health: 30, rules: [{unless: self.health > 20, flee: true}]}}"
              : "enemies: {imp: {health: 30, rules: [{if: [in_combat, self.health < 20], flee: "
                "true}]}}");
    scape_entity imp = spawn_alerted(s, "imp", 5, 0);
    ASSERT_OK(scape_world_set_tracing(s->world, 1, &error));
    run_to_beat(s, 1);
    const scape_event *passed = s->log;
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_TRACE_RULE, imp), 1);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_TRACE_TERM, imp), 1);
    while (passed->kind != SCAPE_EVENT_TRACE_RULE) passed++;
    ck_assert_uint_eq(passed->detail, round ? SCAPE_WHY_UNLESS : SCAPE_WHY_CONDITION);
    const scape_formula *formula = scape_content_formula(s->content, (uint32_t)passed->when);
    ck_assert_str_eq(scape_formula_text(formula), round ? "self.health > 20" : "self.health < 20");
    const scape_event *term = passed + 1;
    ck_assert(term->kind == SCAPE_EVENT_TRACE_TERM && term->when == passed->when);
    ck_assert_str_eq(scape_formula_name(formula, (uint32_t)term->amount), "self.health");
    ck_assert_float_eq(term->values[0], 30);
}

TEST(a_target_that_is_too_near_is_not_traced_as_out_of_range)
{
    scene *s = open_scene("enemies: {imp: {rules: [{unless: [{within: 3}], flee: true}]}}");
    spawn_alerted(s, "imp", 2, 0);
    ASSERT_OK(scape_world_set_tracing(s->world, 1, &error));
    run_to_beat(s, 1);
    ck_assert_int_eq(count_reasons(s, SCAPE_WHY_OUT_OF_RANGE), 0);
    ck_assert_int_eq(count_reasons(s, SCAPE_WHY_UNLESS), 1);
}
