#include "toy.h"

#include <stdio.h>

static const struct {
    const char *yaml;
    const char *errors;
} cases[] = {
    {"beasts:\n  wisp:\n    helth: 3",
     "1.yaml:3:5: unknown key \"helth\" in beast \"wisp\"; did you mean \"health\"?"},
    {"Beasts: {}", "1.yaml:1:1: unknown section \"Beasts\"; did you mean \"beasts\"?"},
    {"- a", "1.yaml:1:1: a content file is a map of sections, such as \"enemies:\""},
    {"beasts: [a]", "1.yaml:1:9: \"beasts\" must be a map of names, not a list"},
    {"beasts: {a: {}}", "1.yaml:1:10: \"health\" is missing in beast \"a\""},
    {"beasts: {a: {health: 1.5}}",
     "1.yaml:1:22: \"health\" must be a whole number from 1 to 1000, not \"1.5\" in beast \"a\""},
    {"game: {lives: 100%}",
     "1.yaml:1:15: \"lives\" must be a whole number from 1 to 9, not \"100%\" in \"game\""},
    {"beasts: {a: {health: 1, mood: Angry}}",
     "1.yaml:1:31: \"mood\" must be one of (calm, angry), not \"Angry\" in beast \"a\"; did you "
     "mean \"angry\"?"},
    {"beasts: {a: {health: 1, size: [1, 2, 3]}}",
     "1.yaml:1:31: \"size\" takes at most 2 values, not 3 in beast \"a\""},
    {"beasts: {a: {health: 1, health: 2}}",
     "1.yaml:1:25: \"health\" is defined twice (first at 1.yaml:1:14) in beast \"a\""},
    {"moves: {a: 1}\n---\nmoves: {a: 2}",
     "1.yaml:3:9: \"a\" is defined twice (first at 1.yaml:1:9)"},
    {"game: {lives: 1}\n---\ngame: {lives: 2}",
     "1.yaml:3:8: \"lives\" is defined twice (first at 1.yaml:1:8)"},
    {"moves: {a.b: 1}", "1.yaml:1:9: a name is one line of 1 to 100 bytes with no dot"},
    {"moves:\n  a: null", "1.yaml:2:3: there is no move \"a\" to remove"},
    {"moves:\n  a:", "1.yaml:2:3: \"a\" has no value (null removes it, {} is an empty map)"},
    {"beasts:\n  a:\n    health:",
     "1.yaml:3:5: \"health\" has no value (null removes it, {} is an empty map) in beast \"a\""},
    {"moves: {a: [rets]}",
     "1.yaml:1:13: unknown step \"rets\" in move \"a\"; did you mean \"rest\"?"},
    {"moves: {a: [hit]}", "1.yaml:1:13: \"hit\" needs a value, as in {hit: ...} in move \"a\""},
    {"moves: {a: [{beat: 1}]}",
     "1.yaml:1:13: this step needs one of (hit, rest, chain, push) in move \"a\""},
    {"moves: {a: [{hit: 1, push: 2}]}",
     "1.yaml:1:22: \"hit\" and \"push\" cannot be in the same step in move \"a\""},
    {"moves: {a: [rest, rest, rest, rest, rest]}",
     "1.yaml:1:12: \"steps\" takes at most 4 items, not 5 in move \"a\""},
    {"moves: {slam: 1, a: [{chain: slma}]}",
     "1.yaml:1:30: unknown move \"slma\" in move \"a\"; did you mean \"slam\"?"},
    {"moves: {b: {abstract: true}, a: [{chain: b}]}",
     "1.yaml:1:42: abstract move \"b\" can only be extended, not used in move \"a\""},
    {"moves: {a: {extends: b}, b: {extends: a}}",
     "1.yaml:1:39: \"extends\" goes in a circle (a -> b -> a) in move \"b\""},
    {"moves: {a: [{chain: {extends: a}}, {chain: {extends: a}}]}",
     "1.yaml:1:21: a definition nests without end, by extending one that holds it, in move \"a\""},
    {"aliases: {moves: {old: gone}}", "1.yaml:1:24: unknown move \"gone\""},
    {"beasts: {a: {health: 1, size: [4, 2]}}", "1.yaml:1:35: beast \"a\": the span is backwards"},
    {"beasts: {a: {health: 1, grudges: {a: 2}}}", "1.yaml:1:38: beast \"a\": it hates itself"},
    {"\"two\\nlines\": 1", "1.yaml:1:1: unknown section \"two lines\""},
};

TEST_ROUNDS(a_mistake_is_reported_once_with_its_place, COUNT_OF(cases))
{
    ASSERT_ERRORS(cases[round].errors, cases[round].yaml);
}

TEST(all_mistakes_come_in_one_go_and_inherited_ones_once)
{
    ASSERT_ERRORS("1.yaml:2:20: unknown key \"zzz\" in beast \"b\"\n"
                  "1.yaml:1:23: unknown move \"x\" in beast \"a\"\n"
                  "1.yaml:5:2: \"health\" is missing in beast \"e\"",
                  "{beasts: {a: {attack: x, health: 1},\n b: {health: 1,    zzz: 1},\n"
                  " c: {extends: a},\n d: {extends: b},\n e: {},\n f: {extends: e}}}");
}

TEST(a_hook_blames_an_inherited_field_once)
{
    ASSERT_ERRORS("1.yaml:1:33: beast \"a\": too big to fly",
                  "beasts: {a: {health: 99, flies: true}, b: {extends: a}}");
}

TEST(each_child_of_an_abstract_parent_answers_for_what_it_lacks)
{
    ASSERT_ERRORS("1.yaml:2:2: \"health\" is missing in beast \"b\"\n"
                  "1.yaml:3:2: \"health\" is missing in beast \"c\"",
                  "beasts: {a: {abstract: true},\n b: {extends: a},\n c: {extends: a}}");
}

TEST(using_a_removed_definition_names_the_removal)
{
    ASSERT_ERRORS(
        "1.yaml:1:28: move \"b\" is removed at 2.yaml:1:9, but is still used in move \"a\"",
        "moves: {b: 1, a: [{chain:  b}]}", "moves: {b: null}");
}

static const char *lineage(int generations, bool child_first)
{
    static char yaml[8000];
    int length = sprintf(yaml, "moves:\n  m0: 1\n");
    for (int i = 1; i <= generations; i++) {
        int number = child_first ? generations + 1 - i : i;
        length += sprintf(yaml + length, "  m%d: {extends: m%d}\n", number, number - 1);
    }
    return toy_errors((const char *const[]){yaml, NULL});
}

TEST_ROUNDS(generations_are_limited_in_either_order, 2)
{
    ck_assert_str_eq(lineage(64, round), "");
    ck_assert(strstr(lineage(65, round), "more than 64 generations"));
    ck_assert(strstr(lineage(200, round), "more than 64 generations"));
}

TEST(errors_stop_at_a_limit)
{
    char yaml[8000] = "";
    for (int i = 0; i < 300; i++) sprintf(yaml + strlen(yaml), "s%d: 1\n", i);
    const char *errors = toy_errors((const char *const[]){yaml, NULL});
    ck_assert(strstr(errors, "\"s199\"\n:0:0: stopped after 200 errors") &&
              !strstr(errors, "s200"));
}
