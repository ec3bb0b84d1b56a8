#include "support/shell.h"

/* Writes the nth YAML example of the manual's page to a file. */
#define EXAMPLE(number, file)                                                                      \
    "awk '/^```/ { n += /yaml/; on = /yaml/; next } on && n == " #number "' "                      \
    "\"$PROJECT/docs/testing-content.md\" >" file

#define ONE_TEST "echo 'tests: {%s: {script: [{beat: 1, expect: player.health == %d}]}}' >%s"

TEST(the_manuals_examples_run_as_written)
{
    ck_assert_str_eq(
        output_of(
            shell(EXAMPLE(1, "a.yaml") " && " EXAMPLE(2, "b.yaml") " && soundscape test *.yaml")),
        "ok     two_hits_build_fury\nok     a_swing_off_the_beat_deals_half\n2 passed, 0 failed\n");
}

TEST(the_manuals_finisher_scales_by_fury)
{
    output_of(shell(EXAMPLE(
        1, "a.yaml") " && echo 'tests: {a: {give: finisher, script: ["
                     "{beat: 0, who: bag, damage: 101}, {beat: 1.5, set: {fury: 4}}, "
                     "{beat: 1.5, press: melee}, {beat: 2, expect: bag.health == 99 - 6 * 1.5}], "
                     "spawn: {bag: {enemy: dummy, at: [1.2, 0]}}}}' >b.yaml && "
                     "soundscape test --pack a.yaml b.yaml"));
}

TEST(a_failure_gives_its_place_and_values_as_the_manual_shows)
{
    shell_result result = shell(EXAMPLE(
        1, "fury.yaml") " && sed -i 's/fury > 1 and[^\"]*/fury > 2/' fury.yaml && "
                        "soundscape test fury.yaml 2>log; code=$?; "
                        "grep -xFf log \"$PROJECT/docs/testing-content.md\" >&2; exit $code");
    assert_refused(result, 1, "fury.yaml:23:31: test \"two_hits_build_fury\", beat 2.5: expected");
    ck_assert_str_eq(result.out, "FAILED two_hits_build_fury\n0 passed, 1 failed\n");
}

TEST(only_picks_tests_by_part_of_their_name)
{
    output_of(shell("mkdir mod && " ONE_TEST " && " ONE_TEST, "is_whole", 100, "mod/a.yaml",
                    "is_hurt", 1, "mod/b.yaml"));
    assert_has(shell("soundscape test mod").out, "\n1 passed, 1 failed\n");
    ck_assert_str_eq(output_of(shell("soundscape test mod --only whole")),
                     "ok     is_whole\n1 passed, 0 failed\n");
    assert_refused(shell("soundscape test mod --only well"), 1, "no test has \"well\"");
    assert_refused(shell("soundscape test mod --only well --only whole"), 1,
                   "no test has \"well\"");
    assert_has(output_of(shell("soundscape test mod --only whole --events")),
               "beat 0: {kind: spawned, def: clio, target: player}");
}

TEST(a_path_with_no_tests_or_with_mistakes_fails_and_the_others_are_played)
{
    shell_result result =
        shell(ONE_TEST " && echo 'items: {}' >none.yaml && echo 'test: {}' >bad.yaml"
                       " && soundscape test none.yaml bad.yaml gone.yaml a.yaml",
              "fine", 100, "a.yaml");
    assert_refused(result, 1, "none.yaml: there are no tests");
    assert_has(result.err, "bad.yaml:1:1: unknown section \"test\"; did you mean \"tests\"?");
    assert_has(result.out, "\n1 passed, 3 failed\n");
}

TEST(tests_are_in_no_pack_and_leave_the_game_as_it_was)
{
    output_of(shell("mkdir mod && echo 'players: {clio: {speed: 6}}' >mod/a.yaml && "
                    "soundscape pack mod -o before.pack && " ONE_TEST " && "
                    "echo 'tests: {more: {extends: some, player: {speed: 9}}}' >>mod/a.yaml && "
                    "soundscape pack mod -o after.pack && cmp before.pack after.pack && "
                    "soundscape list enemies --pack mod",
                    "some", 100, "mod/b.yaml"));
    assert_refused(shell("soundscape test after.pack"), 1, "there are no tests");
}

TEST(the_stock_game_passes_its_own_tests_and_check)
{
    assert_has(output_of(shell("cd \"$PROJECT\" && soundscape check --no-stock lib/stock && "
                               "soundscape test lib/stock/tests && soundscape test lib/stock")),
               " passed, 0 failed\n");
}
