#include <jansson.h>

#include "support/shell.h"

/* Lasts until the next call. */
static json_t *play(const char *options)
{
    static json_t *result;
    json_decref(result);
    result = json_loads(output_of(shell("soundscape play --json %s", options)), 0, NULL);
    ck_assert(json_is_object(result));
    return result;
}

static json_int_t number(const json_t *object, const char *key)
{
    ck_assert_msg(json_is_integer(json_object_get(object, key)), "no number \"%s\"", key);
    return json_integer_value(json_object_get(object, key));
}

static const char *text(const json_t *object, const char *key)
{
    ck_assert_msg(json_is_string(json_object_get(object, key)), "no text \"%s\"", key);
    return json_string_value(json_object_get(object, key));
}

TEST(a_lost_game_is_a_success)
{
    json_t *result = play("--seed 5 --bot idle --scene enemy:melee");
    ck_assert_str_eq(text(result, "outcome"), "died");
    ck_assert_int_eq(number(result, "seed"), 5);
    ck_assert_int_gt(number(result, "damage_taken"), 0);
    const char *zeros[] = {"kills", "rooms_cleared", "on_beat", "off_beat", "damage_dealt"};
    for (size_t i = 0; i < sizeof zeros / sizeof *zeros; i++)
        ck_assert_int_eq(number(result, zeros[i]), 0);
    ck_assert_int_le(number(result, "combat_ticks"), number(result, "ticks"));
    ck_assert_uint_eq(strspn(text(result, "hash"), "0123456789abcdef"), 16);
    ck_assert(json_is_object(json_object_get(result, "powerups")));
}

TEST(a_run_clears_rooms_and_tells_of_them)
{
    ck_assert_int_gt(number(play("--seed 1 --seconds 240"), "rooms_cleared"), 0);
    output_of(shell("soundscape play --seed 1 --seconds 240 | grep ' cleared [a-z]'"));
}

TEST(the_time_limit_ends_a_game_on_its_tick)
{
    json_t *result = play("--bot idle --seconds 2 --players 3");
    ck_assert_str_eq(text(result, "outcome"), "timeout");
    ck_assert_int_eq(number(result, "ticks"), 120);
    ck_assert_int_eq(number(result, "players"), 3);
}

TEST(a_seed_decides_the_whole_game)
{
    output_of(shell("game() { soundscape play --json --seconds 60 --seed $1 | cut -d, -f2-; }; "
                    "test \"$(game 3)\" = \"$(game 3)\" && test \"$(game 3)\" != \"$(game 4)\""));
}

TEST(sloppy_timing_misses_beats_unless_assisted)
{
    ck_assert_int_eq(number(play("--scene enemy:golem --timing-sd 0"), "off_beat"), 0);
    ck_assert_int_gt(number(play("--scene enemy:golem --timing-sd 300"), "off_beat"), 0);
    json_t *assisted = play("--scene enemy:golem --timing-sd 300 --assist");
    ck_assert_int_eq(number(assisted, "off_beat"), 0);
    ck_assert_int_gt(number(assisted, "on_beat"), 0);
}

TEST(powerups_count_the_times_that_they_take_effect)
{
    output_of(shell("mkdir mod && echo 'powerups:\n"
                    "  gloat: { when: kill, do: [{ heal: 1 }] }\n"
                    "  wince: { when: kill, do: [{ heal: 1 }] }' >mod/powerups.yaml"));
    json_t *result = play("--pack mod --scene enemy:melee --give gloat");
    ck_assert_int_eq(number(result, "kills"), 1);
    ck_assert_int_eq(number(json_object_get(result, "powerups"), "gloat"), 1);
    ck_assert_uint_eq(json_object_size(json_object_get(result, "powerups")), 1);

    result = play("--pack mod --scene enemy:melee --give wince --bot idle");
    ck_assert_int_eq(number(json_object_get(result, "powerups"), "wince"), 0);
}

TEST(events_are_json_lines_that_add_up_to_the_result)
{
    json_t *result = play("--scene enemy:melee --events log");
    json_int_t attacks = 0;
    const char *lines = output_of(shell("cat log"));
    for (const char *end; (end = strchr(lines, '\n')); lines = end + 1) {
        json_t *event = json_loadb(lines, (size_t)(end - lines), 0, NULL);
        attacks += strcmp(text(event, "kind"), "attack") == 0;
        json_decref(event);
    }
    ck_assert_int_gt(attacks, 0);
    ck_assert_int_eq(attacks, number(result, "on_beat") + number(result, "off_beat"));
}

TEST(tracing_adds_events_and_changes_nothing)
{
    output_of(shell("fight() { soundscape play --json --scene enemy:melee $*; }; "
                    "fight --events plain >a && fight --events traced --trace >b && cmp a b && "
                    "grep -q trace_damage traced && ! grep -q trace_damage plain"));
}

TEST(bad_values_are_wrong_usage)
{
    assert_refused(shell("soundscape play --seed"), 2, "--seed needs a value");
    assert_refused(shell("soundscape play --seed 1x"), 2, "not \"1x\"");
    assert_refused(shell("soundscape play --seed 99999999999999999999"), 2, "whole number");
    assert_refused(shell("soundscape play --players 5"), 2, "from 1 to 4");
    assert_refused(shell("soundscape play --timing-sd nan"), 2, "from 0 to 1000");
    assert_refused(shell("soundscape play --bot lazy"), 2, "choose from rhythm, masher, idle");
    assert_refused(shell("soundscape play --scene golem"), 2, "enemy:NAME");
}

TEST(an_option_that_would_do_nothing_is_wrong_usage)
{
    assert_refused(shell("soundscape play --tier 2"), 2, "--tier needs a --scene");
    assert_refused(shell("soundscape play --tier 2 --scene run"), 2, "--tier needs a --scene");
    assert_refused(shell("soundscape play --trace"), 2, "with --events");
    assert_refused(shell("soundscape replay game --trace"), 2, "with --events");
}

TEST(unknown_names_and_unusable_paths_are_bad_input)
{
    assert_refused(shell("soundscape play --scene enemy:nobody"), 1, "soundscape list enemies");
    assert_refused(shell("soundscape play --scene room:nowhere"), 1, "soundscape list rooms");
    assert_refused(shell("soundscape play --give nothing"), 1, "soundscape list powerups");
    assert_refused(shell("soundscape play --pack absent"), 1, "absent: ");
    assert_refused(shell("soundscape play --events no/log"), 1, "no/log: cannot write");
    assert_refused(shell("soundscape play --seconds 1 --record no/game"), 1, "no/game: cannot");
    assert_refused(shell("soundscape play --seconds 60 --events /dev/full"), 1, "cannot write");
}

TEST(the_result_and_the_events_name_any_games_variables)
{
    const char *out = output_of(shell(
        "echo 'variables: {ammo: {start: 1e14}, heat: {of: room, per_beat: 0.25}}' >a.yaml && "
        "soundscape play --pack a.yaml --scene enemy:dummy --players 2 --seconds 1 --json"));
    assert_has(out, "\"ammo\": [100000000000000, 100000000000000]");
    assert_has(out, "\"heat\": 0.");
    out = output_of(shell("soundscape play --pack \"$PROJECT/examples/night_market\" --events e && "
                          "grep -m1 '\"picked_up\".*\"leaf\"' e"));
    assert_has(out, " for 3 leaves\n");
    assert_has(out, "\"about\": \"leaves\"");
}

TEST(a_profile_is_made_and_carries_its_earnings_into_the_next_game)
{
    output_of(shell("mkdir rich && echo 'game: {run: {hub: {extends: camp, on_enter: "
                    "[{add: {sheets: 1000}}]}}}' > rich/rich.yaml"));
    json_t *first = play("--pack rich --skill average --seconds 40 --profile me.profile");
    size_t bought = json_array_size(json_object_get(first, "upgrades"));
    ck_assert_uint_gt(bought, 0);
    json_t *next = play("--bot idle --seconds 1 --profile me.profile");
    ck_assert_uint_eq(json_array_size(json_object_get(next, "upgrades")), bought);
    ck_assert_uint_eq(json_array_size(json_object_get(play("--seconds 1"), "upgrades")), 0);
}

TEST(a_file_that_is_no_profile_is_left_alone)
{
    output_of(shell("echo notes > me.profile; ! soundscape play --seconds 1 --profile me.profile "
                    "2>said && grep -q me.profile said && test \"$(cat me.profile)\" = notes"));
}

TEST(a_gift_may_be_a_weapon)
{
    output_of(shell("soundscape play --scene enemy:golem --give hammer --give bow --events e.jsonl "
                    "&& grep -q '\"hammer\"' e.jsonl && ! grep -q '\"sword\".*on_beat' e.jsonl"));
}
