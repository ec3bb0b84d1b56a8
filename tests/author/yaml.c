#include <stdio.h>

#include "pack/toy.h"

TEST(own_keys_win_over_merged_ones_and_earlier_merges_over_later)
{
    const toy_beast *a = toy_beast_named(LINK("_x: &x {health: 1, armour: 2}\n"
                                              "_y: &y {armour: 3, delay: &d 4}\n"
                                              "beasts: {a: {health: 9, <<: [*x, *y], size: *d}}"),
                                         "a");
    ck_assert(a->health == 9 && a->armour == 2 && a->delay == 4000 && a->size.least == 4);
}

TEST(a_mistake_under_an_anchor_is_reported_once)
{
    ASSERT_ERRORS("1.yaml:1:9: unknown key \"zzz\" in move \"a\"",
                  "_x: &x {zzz: 1}\nmoves: {a: *x, b: *x}");
}

TEST(a_file_as_windows_saves_it_reads_the_same)
{
    uint64_t hash = LINK("beasts:\n  a:\n    health: 4\n")->hash;
    ck_assert(LINK("\xEF\xBB\xBF"
                   "beasts:\r\n\r\n  a:\r\n    health: 4 \r\n")
                  ->hash == hash);
}

TEST(a_quoted_null_is_text)
{
    ck_assert_str_eq(scape_content_text(LINK("text: {en: {a: 'null'}}"), NULL, "a"), "null");
}

static const char *const refused[][2] = {
    {"a:\n\tb: 1", "1.yaml:2:1: YAML is indented with spaces, not tabs"},
    {"a:\n  health:40\n  speed: 2", "1.yaml:2:9: put a space after this colon"},
    {"a:\r\n  - health:40\r\n\r\n    # why\r\n    speed: 2", "1.yaml:2:11: put a space after"},
    {"a:\n  speed: 2\n  health:40\nb: 1", "1.yaml:3:9: put a space after this colon"},
    {"a:\n  health 40\n  speed: 2", "1.yaml:2:9: a key needs a colon after it"},
    {"a:\n  speed: 2\n  health 40\nb: 1", "1.yaml:3:9: a key needs a colon after it"},
    {"a: Look out: a wasp", "1.yaml:1:12: this is the line's second key"},
    {"a:\n  b: 1\n   c: 2", "1.yaml:3:4: this key is indented under a line that has its value"},
    {"a:\n    b: 1\n  c: 2", "1.yaml:3:3: this line's indent matches none"},
    {"a: [1,\n 2", "that starts on line 1"},
    {"a: 1\nb: caf\xE9 noir", "1.yaml:2:8: invalid trailing UTF-8 octet; save the file as UTF-8"},
    {"a: &a [*a]", "1.yaml:1:8: no anchor &a ends before this point"},
    {"a: {<<: 3}", "1.yaml:1:9: \"<<\" takes a map"},
    {"a: {[1]: 2}", "1.yaml:1:5: a key must be text"},
    {"a: !include b.yaml", "1.yaml:1:4: content has no YAML tags"},
    {"a: \"x\\0y\"", "1.yaml:1:4: text cannot hold a NUL"},
};

TEST_ROUNDS(bad_yaml_is_refused_with_its_place, COUNT_OF(refused))
{
    const char *errors = toy_errors((const char *const[]){refused[round][0], NULL});
    ck_assert_msg(strstr(errors, refused[round][1]), "%s", errors);
}

TEST(nesting_is_limited)
{
    char yaml[200];
    const char *open = "[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[";
    const char *close = "]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]";
    sprintf(yaml, "_: %.62s1%.62s", open, close);
    LINK(yaml);
    sprintf(yaml, "_: %.63s1%.63s", open, close);
    ASSERT_ERRORS("1.yaml:1:66: content nests at most 63 deep", yaml);
    sprintf(yaml, "_a: &a %.60s1%.60s\n_b: &b [*a, 1]\n_c: [*b]", open, close);
    LINK(yaml);
    sprintf(yaml, "_a: &a %.60s1%.60s\n_b: &b [*a, 1]\n_c: [[*b]]", open, close);
    ASSERT_ERRORS("1.yaml:3:7: content nests at most 63 deep", yaml);
}

TEST(aliases_that_multiply_are_refused)
{
    char yaml[2000] = "_0: &a0 [x, x]\n";
    for (int i = 1; i < 40; i++)
        sprintf(yaml + strlen(yaml), "_%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
    ck_assert(
        strstr(toy_errors((const char *const[]){yaml, NULL}), "counting each use of an alias"));
}

TEST(the_order_of_files_does_not_change_the_pack)
{
    const scape_file files[] = {{"b.yml", {"b: 1", 4}},
                                {"a/c.YAML", {"c: 1", 4}},
                                {"notes.txt", {"[", 1}},
                                {"b.yml", {"b: 1", 4}}};
    scape_pack *first;
    scape_pack *second;
    ASSERT_OK(scape_bake_files(NULL, files, 3, &first, &error));
    ASSERT_OK(scape_bake_files(NULL, files + 1, 3, &second, &error));
    ck_assert_mem_eq(scape_pack_bytes(first)->data, scape_pack_bytes(second)->data,
                     scape_pack_bytes(first)->size);
    scape_pack_destroy(first);
    scape_pack_destroy(second);
    ASSERT_FAILS(scape_bake_files(NULL, files, 4, &first, &error), SCAPE_ERROR_ARGUMENT, "twice");
}
