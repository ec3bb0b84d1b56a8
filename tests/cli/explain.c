#include <stdio.h>

#include "support/scene.h"
#include "support/shell.h"

static scene *recorded(const char *yaml)
{
    scene *s = open_scene(yaml);
    ASSERT_OK(scape_world_record(s->world, 0, &error));
    return s;
}

static void save(const scene *s)
{
    static char bytes[1 << 20];
    size_t size;
    ASSERT_OK(scape_world_write_replay(s->world, bytes, sizeof bytes, &size, &error));
    FILE *file = fopen(output_of(shell("printf %%s \"$PWD/a.replay\"")), "wb");
    ck_assert(file && fwrite(bytes, size, 1, file) == 1 && fclose(file) == 0);
}

/* About the scene's last tick. */
static const char *explained(const scene *s, scape_entity entity)
{
    save(s);
    return output_of(shell("soundscape explain a.replay --tick %d --entity %u",
                           (int)progress_of(s).ticks, entity));
}

#define IMP                                                                                        \
    "tokens: {turn: {cap: 1}}\n"                                                                   \
    "enemies: {imp: {health: 50, speed: 0, rules: [{if: [{within: 3}], attack: true}, hold],\n"    \
    "  attack: {token: turn, cues: [{strike: {circle: 1, preview: 4, damage: 1}}]}}}"

TEST(between_beats_the_latest_decision_is_explained)
{
    scene *s = recorded(IMP);
    scape_entity imp = spawn_alerted(s, "imp", 3, 4);
    run_ticks(s, 2 * TICKS_PER_BEAT + 12);
    assert_has(explained(s, imp),
               "  On tick 72, 0.20 s earlier, it last decided:\n"
               "    Passed over rule 1 (attack if within 3): its target was out of range, 5.00 m "
               "away.\n    Followed rule 2 (hold).\n");
}

TEST(a_rule_that_a_formula_stopped_shows_it_and_each_value_in_it)
{
    scene *s = recorded("enemies: {imp: {health: 30, rules: [{if: self.health < 20, flee: true},\n"
                        "  {unless: self.health > 25, chase: true}, hold]}}");
    scape_entity imp = spawn_alerted(s, "imp", 5, 0);
    run_to_beat(s, 1);
    const char *out = explained(s, imp);
    assert_has(out, ": `self.health < 20` was false, with self.health = 30.\n");
    assert_has(out, ": `self.health > 25`, under `unless`, was true, with self.health = 30.\n");
    assert_has(output_of(shell("soundscape replay a.replay --trace --events e && "
                               "grep -m1 trace_rule e")),
               "\"about\": \"self.health < 20\"");
}

TEST(an_enemy_without_a_token_is_told_who_has_it)
{
    scene *s = recorded(IMP);
    scape_entity first = spawn_alerted(s, "imp", 2, 0);
    run_to_beat(s, 1.5);
    scape_entity second = spawn_alerted(s, "imp", -2, 0);
    run_to_beat(s, 3);
    assert_has(explained(s, second), "no token free, or that beat was fully booked; tokens are "
                                     "held by imp #2 (turn).");
    assert_has(explained(s, first), "It is charging imp.attack, for 2.00 more beats.");
}

TEST(an_enemy_that_is_idle_or_dead_is_said_to_be)
{
    scene *s = recorded(IMP);
    scape_entity imp = spawn_idle(s, "imp", 90, 0);
    run_ticks(s, 5);
    assert_has(explained(s, imp), "imp #2, at (90.0, 0.0) with 50 of 50 health, is idle");
    hurt(s, imp, 50);
    run_ticks(s, 1);
    assert_has(explained(s, imp), "imp #2 is gone.\n  On this tick it died.");
}

TEST(a_press_is_placed_against_its_beat_and_window)
{
    scene *s = recorded(NULL);
    press_on(s, SCAPE_BUTTON_MELEE, 5, -130 * MS);
    assert_has(explained(s, PLAYER), "130.0 ms before beat 2 of bar 2 of glade.\n"
                                     "  The window runs from 100 ms before to 100 ms after.\n"
                                     "  So it was early.");
    press_on(s, SCAPE_BUTTON_MELEE, 5, 10 * MS);
    assert_has(explained(s, PLAYER), "on time, but did not count: an earlier press had used up");

    /* One that reaches the world long after it was made. */
    run_to_beat(s, 8.7);
    ASSERT_OK(scape_world_press(s->world, 0, SCAPE_BUTTON_MELEE, 8 * BEAT_TIME + 120 * MS, &error));
    run_ticks(s, 1);
    assert_has(explained(s, PLAYER), "120.0 ms after beat 1 of bar 3 of glade.");
}

TEST(a_damage_figure_is_worked_out_line_by_line)
{
    scene *s = recorded("game: {off_beat_damage: 0.5}\nweapons: {sword: {damage: 10}}\n"
                        "traits: {tough: {scale: {damage_taken: 0.8}}}\n"
                        "players: {clio: {stats: {attack: 2}}}");
    scape_entity post = spawn_idle(s, "post", 1, 0);
    give(s, post, SCAPE_KIND_TRAIT, "tough");
    press_on(s, SCAPE_BUTTON_MELEE, 2, 200 * MS);
    const char *out = explained(s, post);
    assert_has(out, "On this tick post #2 took 5 damage from clio #1");
    assert_has(out, "         10  hit.base: the attack's own damage, with any weapon's\n"
                    "          2  hit.attack: the attacker's attack stat\n"
                    "        0.5  hit.timing: less than 1 for missing the beat\n");
    assert_has(out, "        0.8  hit.taken: from the target's stats and effects\n"
                    "             x0.8 from tough\n");
}

TEST(a_games_own_damage_formula_is_told_by_its_own_terms)
{
    scene *s = recorded("variables: {armour: {start: 3}}\nweapons: {sword: {damage: 10}}\n"
                        "game: {damage: 'if(hit.plain, 1, hit.base) - target.armour'}");
    scape_entity post = spawn_idle(s, "post", 1, 0);
    press_on(s, SCAPE_BUTTON_MELEE, 2, 0);
    const char *out = explained(s, post);
    assert_has(out, "took 7 damage");
    assert_has(out, "  That is `if(hit.plain, 1, hit.base) - target.armour`, rounded:\n"
                    "      false  hit.plain\n"
                    "         10  hit.base: the attack's own damage, with any weapon's\n"
                    "          3  target.armour\n");
}

/* The shield scales the hit, then stings the attacker and goes, all before the damage is dealt. */
TEST(an_effect_is_credited_to_its_own_hit_even_if_others_come_between_or_it_is_spent)
{
    scene *s = recorded("traits: {keen: {add: {attack: 4}, when: hitting, do: [expire]},\n"
                        "  brittle: {scale: {damage_taken: 2}, when: being_hit,\n"
                        "            do: [{scale: 25%}, {damage: 3}, expire]}}");
    scape_entity post = spawn_idle(s, "post", 1, 0);
    give(s, PLAYER, SCAPE_KIND_TRAIT, "keen");
    give(s, post, SCAPE_KIND_TRAIT, "brittle");
    press_on(s, SCAPE_BUTTON_MELEE, 2, 0);
    const char *out = explained(s, post);
    assert_has(out, "attack stat\n             +4 from keen\n");
    assert_has(out, "          1  hit.taken: from the target's stats and effects\n"
                    "On this tick post #2 took");
    assert_has(out, "        0.5  hit.taken: from the target's stats and effects\n"
                    "             x2 from brittle\n"
                    "             x0.25 from a trigger of brittle\n");
}

#define FURY "variables: {fury: {least: 0, per_beat: -1}}\n"

TEST(a_trigger_that_did_not_fire_shows_its_condition_and_each_value_in_it)
{
    scene *s = recorded(FURY "traits: {finisher: {when: hit, do: [{heal: 1}],\n"
                             "  if: [melee, 'on_beat and self.fury >= target.max_health / 100'],\n"
                             "  also: [{when: hit, unless: [{within: 4}], do: [{heal: 1}]},\n"
                             "         {when: dash, do: [{heal: 1}]}]}}");
    spawn_idle(s, "post", 1, 0);
    give(s, PLAYER, SCAPE_KIND_TRAIT, "finisher");
    run_to_beat(s, 1.5);
    set_variable(s, PLAYER, "fury", 5);
    press_on(s, SCAPE_BUTTON_MELEE, 2, 30 * MS);
    const char *out = explained(s, PLAYER);
    assert_has(out, "  finisher, when hit, has fired on 0 of 1 occasion.\n"
                    "    On this tick it did not fire for post #2: `on_beat and self.fury >= "
                    "target.max_health / 100` was false, with on_beat = true, self.fury = 4, "
                    "target.max_health = 1000.\n");
    assert_has(out, "`target.distance <= 4 and target.exists`, under `unless`, was true, with ");
    assert_has(out, "  finisher.also.1, when dash, is still waiting for that to happen.\n");
    assert_has(out, "It made step 1 of the combo");
}

TEST(a_trigger_that_is_held_back_before_its_conditions_says_by_what)
{
    scene *s = recorded("traits: {first: {when: being_hit, do: [cancel]},\n"
                        "         second: {when: being_hit, do: [{heal: 1}]}}");
    scape_entity post = spawn_idle(s, "post", 1, 0);
    give(s, post, SCAPE_KIND_TRAIT, "first");
    give(s, post, SCAPE_KIND_TRAIT, "second");
    press_on(s, SCAPE_BUTTON_MELEE, 2, 0);
    assert_has(explained(s, post), "did not fire for clio #1: an earlier trigger had cancelled");
}

TEST(what_happens_on_every_beat_takes_one_entry_and_hides_nothing)
{
    scene *s = recorded(FURY "traits: {calm: {when: beat, if: 'self.fury > 28', do: [{heal: 1}]}}");
    give(s, PLAYER, SCAPE_KIND_TRAIT, "calm");
    run_to_beat(s, 0.5);
    set_variable(s, PLAYER, "fury", 50);
    run_to_beat(s, 40);
    const char *out = explained(s, PLAYER);
    assert_has(out, "has fired on 21 of 41 occasions, last on tick 756.");
    assert_has(out, "  fury is 10.\n");
    assert_has(out, "it rose by 50 to 50");
    assert_has(out, "On this tick it fell by 1 to 10.\n");
    ck_assert_uint_lt(strlen(out), 600);
}

TEST(without_an_entity_everyone_is_explained)
{
    const char *out = output_of(shell("soundscape play --scene enemy:boss --seconds 12 --record a "
                                      ">/dev/null && soundscape explain a --tick 700"));
    assert_has(out, "Tick 700: 11.67 s");
    assert_has(out, ", drawn at random from the attacks of boss_phase_one.");
    assert_has(out, "clio #1 pressed");
}

/* The game itself fits in the queue. The traces that explain it do not. */
TEST(an_account_that_lost_events_says_so)
{
    scape_world_desc desc = scene_desc(IMP);
    desc.max_events = 48;
    scene *s = open_world(&desc);
    ASSERT_OK(scape_world_record(s->world, 0, &error));
    for (int i = 0; i < 30; i++) {
        spawn_alerted(s, "imp", 5, (float)(2 * i));
        run_ticks(s, 1);
    }
    run_to_beat(s, 2);
    assert_has(explained(s, PLAYER), "events were lost");
}

TEST(ticks_and_entities_outside_the_replay_are_refused)
{
    scene *s = recorded(NULL);
    run_ticks(s, 10);
    save(s);
    assert_refused(shell("soundscape explain a.replay --tick 11"), 1, "it runs from 0 to 10");
    assert_refused(shell("soundscape explain a.replay --tick 0 --entity 9"), 1, "had the id 9");
    assert_refused(shell("soundscape explain a.replay"), 2, "expected --tick");
    assert_refused(shell("echo no > b && soundscape explain b --tick 1"), 1, "b: ");
}

TEST(a_refused_ability_is_told_why_and_judged_by_its_own_grid)
{
    scene *s = recorded("abilities: {chant: {press: melee, judged_on: 1/2, cooldown: 9, recovery: "
                        "1, do: [{heal: 1}]}}\n"
                        "players: {clio: {abilities: [chant]}}");
    press_on(s, SCAPE_BUTTON_MELEE, 1.5, 20 * MS);
    const char *said = explained(s, PLAYER);
    assert_has(said, "used the ability chant");
    assert_has(said, "20.0 ms after the nearest moment that its `judged_on` names");
    ck_assert(!strstr(said, "No attack came"));
    press_on(s, SCAPE_BUTTON_MELEE, 4, 0);
    assert_has(explained(s, PLAYER), "could not use the ability chant: it was cooling down.");
}
