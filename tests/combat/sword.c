#include "support/scene.h"

/* The blade reaches 2 m, and on the beat half as far again. A post's radius is 0.4 m. */
#define SWORD                                                                                      \
    "weapons: {sword: {damage: 10, combo: [[{strike: {cone: {radius: 2, degrees: 90}, "            \
    "beyond: 50%}}]]}}\n"                                                                          \
    "players: {clio: {stats: {attack: 2}}}\n"

static int swing_at(scene *s, float x, float y, scape_time late_by)
{
    scape_entity post = spawn_idle(s, "post", x, y);
    press_on(s, SCAPE_BUTTON_MELEE, 1, late_by);
    run_to_beat(s, 3);
    return damage_to(s, post);
}

TEST(an_on_beat_swing_deals_weapon_plus_attack)
{
    ck_assert_int_eq(swing_at(open_scene(SWORD), 1.5F, 0, 0), 12);
}

TEST(an_off_beat_swing_deals_half)
{
    ck_assert_int_eq(swing_at(open_scene(SWORD), 1.5F, 0, 200 * MS), 6);
}

TEST(an_on_beat_swing_reaches_beyond_the_blade_and_no_further)
{
    ck_assert_int_eq(swing_at(open_scene(SWORD), 3.39F, 0, 0), 12);
    ck_assert_int_eq(swing_at(open_scene(SWORD), 3.41F, 0, 0), 0);
}

TEST(an_off_beat_swing_misses_beyond_the_blade)
{
    ck_assert_int_eq(swing_at(open_scene(SWORD), 2.39F, 0, 200 * MS), 6);
    ck_assert_int_eq(swing_at(open_scene(SWORD), 2.41F, 0, 200 * MS), 0);
}

TEST_ROUNDS(a_range_bonus_enlarges_only_the_extra_shape, 3)
{
    scene *s = open_scene(SWORD "traits: {long: {add: {range: 1}}}");
    give(s, PLAYER, SCAPE_KIND_TRAIT, "long");
    float distance = (float[]){4.39F, 4.41F, 2.41F}[round];
    ck_assert_int_eq(swing_at(s, distance, 0, round == 2 ? 200 * MS : 0), round == 0 ? 12 : 0);
}

TEST(a_swing_goes_where_the_player_aims)
{
    scene *s = open_scene(SWORD);
    scape_entity east = spawn_idle(s, "post", 1.5F, 0);
    steer(s, 0, 0, 0, -1);
    ck_assert_int_eq(swing_at(s, 0, -1.5F, 0), 12);
    ck_assert_int_eq(damage_to(s, east), 0);
}

TEST(a_swing_that_lasts_and_overlaps_itself_hurts_each_enemy_once)
{
    scene *s = open_scene("weapons: {sword: {damage: 10, combo: [[{strike: {cone: {radius: 2, "
                          "degrees: 180}, turn: [-30, 30], lasts: 0.9}}]]}}");
    scape_entity other = spawn_idle(s, "post", 1, 1);
    swing_at(s, 1, -1, 0);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_DAMAGED, 0), 2);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_DAMAGED, other), 1);
}

TEST(the_stock_sword_has_an_extra_shape_on_the_beat_only)
{
    scape_player player;
    ASSERT_OK(scape_world_player(open_scene(NULL)->world, 0, &player, sizeof player, &error));
    float edge = player.reach[SCAPE_BUTTON_MELEE] + 0.39F;
    ck_assert_int_gt(swing_at(open_scene(NULL), edge, 0, 0), 0);
    ck_assert_int_eq(swing_at(open_scene(NULL), edge, 0, 200 * MS), 0);
}

TEST(damage_multiplies_every_factor_and_rounds_once)
{
    scene *s = open_scene(SWORD "traits:\n"
                                "  keen: {add: {crit_chance: 1, attack: 3}}\n"
                                "  warded: {when: being_hit, do: [{scale: 90%}]}\n"
                                "statuses: {weakness: {scale: {damage_dealt: 60%}}}");
    ASSERT_OK(scape_world_set_tracing(s->world, 1, &error));
    give(s, PLAYER, SCAPE_KIND_TRAIT, "keen");
    give(s, PLAYER, SCAPE_KIND_STATUS, "weakness");
    give(s, spawn_idle(s, "post", 1.5F, 0), SCAPE_KIND_TRAIT, "warded");
    press_on(s, SCAPE_BUTTON_MELEE, 1, 200 * MS);
    /* 15 x 0.5 x 1.5 x 0.6 x 0.9 is 6.075; rounding at each step would give 8, 12, 7, 6 or so. */
    scape_event hit = nth_event(s, SCAPE_EVENT_DAMAGED, 0, 0);
    ck_assert_int_eq(hit.amount, 6);
    ck_assert_uint_eq(hit.flags, SCAPE_EVENT_CRIT | SCAPE_EVENT_SHIELDED);
    scape_event trace = nth_event(s, SCAPE_EVENT_TRACE_DAMAGE, 0, 0);
    const float factors[SCAPE_FACTOR_COUNT] = {10, 5, 0.5F, 1.5F, 0.6F, 0.9F};
    for (int factor = 0; factor < SCAPE_FACTOR_COUNT; factor++)
        ck_assert_float_eq_tol(trace.values[factor], factors[factor], 1e-6F);
}

TEST(rounding_waits_for_the_last_factor)
{
    scene *s = open_scene("weapons: {sword: {damage: 1}}\nplayers: {clio: {stats: {attack: 2, "
                          "crit_chance: 1, crit_damage: 4}}}");
    ck_assert_int_eq(swing_at(s, 1.5F, 0, 200 * MS), 6); /* 3 x 0.5 x 4, not 2 x 4 */
}

TEST(a_hit_deals_at_least_one)
{
    scene *s = open_scene("enemies: {post: {stats: {damage_taken: 0.001}}}");
    ck_assert_int_eq(swing_at(s, 1.5F, 0, 0), 1);
}

TEST(crits_come_by_the_crit_chance)
{
    scene *s = open_scene("players: {clio: {stats: {crit_chance: 25%}}}\n"
                          "enemies: {post: {health: 100000}}");
    spawn_idle(s, "post", 1.5F, 0);
    for (int beat = 1; beat <= 400; beat++) press_on(s, SCAPE_BUTTON_MELEE, beat, 0);
    int crits = 0;
    FOR_EACH_EVENT (event, s)
        crits += event->kind == SCAPE_EVENT_DAMAGED && (event->flags & SCAPE_EVENT_CRIT);
    ck_assert_double_eq_tol(crits, 100, 30);
}

TEST_ROUNDS(bow_hammer_and_axe_are_player_weapons, 3)
{
    scene *s = open_scene(NULL);
    scape_def weapon =
        def_named(s, SCAPE_KIND_WEAPON, (const char *[]){"bow", "hammer", "axe"}[round]);
    ASSERT_OK(scape_world_equip(s->world, PLAYER, SCAPE_BUTTON_MELEE, weapon, &error));
    ck_assert_int_gt(swing_at(s, round == 0 ? 11 : 1.5F, 0, 0), 0);
    ck_assert_uint_eq(nth_event(s, SCAPE_EVENT_ATTACK, PLAYER, 0).def, weapon);
}
