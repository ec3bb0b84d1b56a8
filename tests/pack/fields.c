#include "toy.h"

#include <stdio.h>

static const toy_beast *beast(const char *fields)
{
    static char yaml[1000];
    snprintf(yaml, sizeof yaml, "beasts: {a: {health: 5, %s}, b: {health: 1}}", fields);
    return toy_beast_named(LINK(yaml), "a");
}

TEST(each_scalar_type_is_read_in_its_unit)
{
    const toy_beast *a = beast("armour: 25%, delay: 0.5, tempo: 137.5, flies: yes, mood: angry, "
                               "senses: sound, attack: [{beat: 1/3, hit: 7}]");
    ck_assert_int_eq(a->health, 5);
    ck_assert_float_eq(a->armour, 0.25f);
    ck_assert_int_eq(a->delay, 500);
    ck_assert(a->tempo.numerator == 275 && a->tempo.denominator == 2);
    ck_assert(a->flies);
    ck_assert_int_eq(a->mood, 1);
    ck_assert_uint_eq(a->senses, 2);
    ck_assert_int_eq(a->attack->steps.items[0].beat, SCAPE_BEAT / 3);
}

TEST(absent_fields_and_structs_take_their_defaults)
{
    const toy_beast *a = beast("");
    ck_assert_float_eq(a->armour, 0.1f);
    ck_assert_uint_eq(a->senses, 1 | 4);
    ck_assert_float_eq(a->size.least, 1);
    ck_assert(!a->attack && !a->friends.items);
    ck_assert_int_eq(((const toy_game *)LINK("")->game)->lives, 3);
}

TEST(inner_hooks_run_before_their_holder)
{
    ck_assert_float_eq(beast("size: 3")->bulk, 15);
}

TEST(a_flat_list_of_numbers_is_one_tuple)
{
    ck_assert_uint_eq(beast("ranges: [2, 4]")->ranges.count, 1);
    const toy_beast *a = beast("ranges: [[2, 4], 6]");
    ck_assert_uint_eq(a->ranges.count, 2);
    ck_assert_float_eq(a->ranges.items[0].most, 4);
    ck_assert_float_eq(a->ranges.items[1].least, 6);
}

TEST(one_value_is_a_list_of_one)
{
    const toy_beast *a = beast("friends: b");
    ck_assert_uint_eq(a->friends.count, 1);
    ck_assert_str_eq(a->friends.items[0]->header.name, "b");
}

TEST(numbers_and_lists_go_to_their_own_shorthands)
{
    ck_assert_float_eq(beast("attack: 2")->attack->speed, 2);
    const toy_step *steps = beast("attack: [rest, push, {rest, beat: 2}]")->attack->steps.items;
    ck_assert_int_eq(steps[0].verb, TOY_REST);
    ck_assert_int_eq(steps[1].verb, TOY_PUSH);
    ck_assert_float_eq(steps[1].push.least, 1);
    ck_assert_int_eq(steps[2].verb, TOY_REST);
}

TEST(named_definitions_may_refer_to_each_other)
{
    const scape_content *content =
        LINK("beasts: {a: {health: 1, friends: b}, b: {health: 2, grudges: {a: 3}}}");
    const toy_beast *a = toy_beast_named(content, "a");
    ck_assert_ptr_eq(a->friends.items[0]->grudges.items[0].beast, a);
}

TEST(definitions_are_listed_as_they_first_appear)
{
    const scape_content *content =
        LINK("beasts: {z: {health: 1}, base: {abstract: true}, m: {health: 1}}",
             "beasts: {a: {health: 1}, z: {health: 2}}");
    static const char *const names[] = {"z", "m", "a", ""};
    ck_assert_uint_eq(scape_content_count(content, SCAPE_KIND_ENEMY), 3);
    for (uint32_t i = 0; i < 4; i++)
        ck_assert_str_eq(
            scape_content_name(content, scape_content_at(content, SCAPE_KIND_ENEMY, i)), names[i]);
    ck_assert_uint_eq(scape_content_find(content, SCAPE_KIND_ENEMY, "base"), 0);
}

TEST(inline_definitions_are_found_by_a_path_of_their_own)
{
    const scape_content *content = LINK("beasts: {a: {health: 1, attack: [rest, {chain: 4}]}}\n"
                                        "moves: {a: [{chain: 1}]}");
    scape_def inner = scape_content_find(content, SCAPE_KIND_MOVE, "a.attack.1.chain");
    ck_assert_float_eq(((const toy_move *)content->defs[inner])->speed, 4);
    ck_assert_uint_eq(scape_content_kind(content, inner), SCAPE_KIND_MOVE);
    ck_assert_uint_eq(scape_content_count(content, SCAPE_KIND_MOVE), 1);
    for (uint32_t id = 1; id < content->def_count; id++) {
        const def *each = content->defs[id];
        ck_assert_ptr_eq(scape_content_lookup(content, each->table, each->name), each);
    }
}

TEST(the_hash_follows_values_not_how_they_are_written)
{
    uint64_t hash = LINK("beasts: {a: {health: 5, attack: [rest], size: [1, 2]}}")->hash;
    ck_assert(hash == LINK("text: {en: {hi: Hello}}\nbeasts:\n  a: {health: 9, armour: 0.1}",
                           "beasts: {a: {size: {most: 2}, attack: {steps: rest}, health: 5.0}}")
                          ->hash);
    ck_assert(hash != LINK("beasts: {a: {health: 6, attack: [rest], size: [1, 2]}}")->hash);
    ck_assert(hash != LINK("beasts: {a: {health: 5, attack: [push], size: [1, 2]}}")->hash);
    ck_assert(hash != LINK("beasts: {b: {health: 5, attack: [rest], size: [1, 2]}}")->hash);
}
