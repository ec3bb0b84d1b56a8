/* Numbers that play would quietly hold within a limit. */
#include <stdio.h>
#include <string.h>

#include "base/base.h"
#include "support/scene.h"
#include "support/stored.h"

#define ANY_SPEED "stats: {speed: {most: 1000}}\n"
#define GUN(range, factor)                                                                         \
    "weapons: {w: {projectile: {range: " range "}, modifiers: [{range: 4}, {range: " factor "}]}}"

/* Just past the limit, what is said of that, and just within it. */
static const char *const limits[][3] = {
    {"enemies: {e: {speed: 13}}", "stat \"speed\" is from 0 to 12", "enemies: {e: {speed: 12}}"},
    {"players: {clio: {stats: {range: 0.2}}}", "stat \"range\" is from 0.25 to 3",
     "players: {clio: {stats: {range: 0.25}}}"},
    {"stats: {luck: {base: 2, most: 1}}", "stat \"luck\" is from 0 to 1",
     "stats: {luck: {base: 1, most: 1}}"},
    {ANY_SPEED "enemies: {e: {stats: {speed: 101}}}", "walks at up to 100 m a second",
     ANY_SPEED "enemies: {e: {stats: {speed: 100}}}"},
    {GUN("500", "2.1"), "flies up to 4000 m", GUN("500", "2")},
    {"items: {i: {max_stacks: 10 * 100}}", "always outside 1 to 999",
     "items: {i: {max_stacks: 9 * 111}}"},
    {"items: {i: {max_stacks: 'min(self.health, 0)'}}", "always outside 1 to 999",
     "items: {i: {max_stacks: 'min(self.health, 1)'}}"},
};

TEST_ROUNDS(a_number_past_its_limit_loads_but_is_objected_to, COUNT_OF(limits))
{
    const char *warning = warning_about(limits[round][0]);
    ck_assert_msg(strstr(warning, limits[round][1]), "\"%s\"", warning);
    ck_assert_str_eq(warning_about(limits[round][2]), "");
}

TEST(a_later_layer_may_hold_everyone_to_a_lower_limit)
{
    scene *s = open_scene("stats: {speed: {most: 1}}");
    ck_assert_float_eq(stat_of(s, PLAYER, "speed"), 1);
    ck_assert_str_eq(warning_about("stats: {speed: {most: 1}}"), "");
}

TEST(the_fastest_pace_at_the_fastest_speed_is_walked_and_saved)
{
    scene *s = open_scene(ANY_SPEED "enemies: {e: {speed: 100, rules: [{chase: true, pace: 10}]}}");
    scape_entity runner = spawn_alerted(s, "e", 900, 0);
    while (view_of(s, runner).pose.position.x > 800) run_ticks(s, 1);
    float before = view_of(s, runner).pose.position.x;
    run_ticks(s, 6);
    ck_assert_float_eq_tol(before - view_of(s, runner).pose.position.x, 100, 0.1f);
    assert_save_plays_on(s, 2);
}

TEST_ROUNDS(immunity_needs_a_word_that_some_effect_answers_to, 3)
{
    static const char *const words[] = {"tall", "statuses.poison", "venom"};
    char yaml[200];
    snprintf(yaml, sizeof yaml,
             "aliases: {statuses: {venom: poison}}\nenemies: {e: {tags: tall, immune_to: %s}}",
             words[round]);
    ASSERT_FAILS(try_content(yaml, &error), SCAPE_ERROR_CONTENT, "no effect has the name or tag");
}
