#include <stdio.h>
#include <string.h>

#include "support/scene.h"

/* As "series/move:part", each followed by a space. */
static const char *moves_of(const char *enemy)
{
    const scape_content *content = content_with(
        "moves: {a: [stagger], b: [stagger], c: [{series: last}], d: [{series: first}], e: "
        "[stagger]}\n"
        "series:\n"
        "  first: {intro: a, attacks: [b], rest: e, draw: 1}\n"
        "  second: {attacks: [c], draw: 1}\n"
        "  last: {attacks: [d], draw: 1}\n"
        "traits: {angry: {when: hurt, do: [{one_of: [{series: second}, {grant: angry}]}]}}\n"
        "enemies:\n"
        "  hydra: {health: 9, series: first, traits: [{when: beat, do: [{grant: angry}]}]}\n"
        "  grunt:\n"
        "    {health: 9, attack: a, rules: [attack, {perform: b}, {go: {distance: 2}, then: "
        "e}]}\n");
    scape_known_move moves[8];
    uint32_t count;
    ASSERT_OK(scape_content_moves(content, scape_content_find(content, SCAPE_KIND_ENEMY, enemy),
                                  moves, 8, sizeof *moves, &count, &error));
    static char text[200];
    text[0] = '\0';
    for (uint32_t i = 0; i < count; i++)
        (void)sprintf(text + strlen(text), "%s/%s:%u ",
                      scape_content_name(content, moves[i].series),
                      scape_content_name(content, moves[i].move), moves[i].part);
    return text;
}

TEST(an_enemy_knows_its_attack_and_the_moves_of_its_rules_once_each)
{
    ck_assert_str_eq(moves_of("grunt"), "/a:0 /b:0 /e:0 ");
    ck_assert_str_eq(moves_of("post"), "");
}

TEST(a_boss_knows_every_phase_that_it_can_reach)
{
    ck_assert_str_eq(moves_of("hydra"), "first/a:1 first/b:0 first/e:2 second/c:0 last/d:0 ");
}

TEST(only_an_enemy_has_moves_to_list)
{
    const scape_content *content = content_with(NULL);
    uint32_t count;
    ck_assert_int_eq(scape_content_moves(content, scape_content_at(content, SCAPE_KIND_SONG, 0),
                                         NULL, 0, 0, &count, NULL),
                     SCAPE_ERROR_ARGUMENT);
}

TEST(a_rule_reads_back_in_the_keys_that_it_was_written_with)
{
    const scape_content *content =
        content_with("enemies: {grunt: {health: 9, rules: [chase, {perform: blink,\n"
                     "  if: [{within: 2.5}, in_sight], unless: [{has: poison}, {step: 2}]}]}}");
    scape_def grunt = scape_content_find(content, SCAPE_KIND_ENEMY, "grunt");
    char text[100];
    ASSERT_OK(scape_content_rule(content, grunt, 1, text, sizeof text, &error));
    ck_assert_str_eq(text, "perform blink if within 2.5 and in_sight unless has poison or step 2");
    ASSERT_OK(scape_content_rule(content, grunt, 1, text, 8, &error));
    ck_assert_str_eq(text, "perform");
    ASSERT_FAILS(scape_content_rule(content, grunt, 1, text, 0, &error), SCAPE_ERROR_LIMIT,
                 "no room");
    ck_assert_int_eq(scape_content_rule(content, grunt, 2, text, sizeof text, NULL),
                     SCAPE_ERROR_NOT_FOUND);
}
