#include "toy.h"

#define GOLEM                                                                                      \
    "moves: {slam: {steps: [{hit: 9}], speed: 1}}\n"                                               \
    "beasts:\n"                                                                                    \
    "  golem: {health: 100, armour: 2, size: [2, 4], attack: [{hit: 5}, rest],\n"                  \
    "          grudges: {wisp: 1, imp: 2}}\n"                                                      \
    "  greater: {extends: golem, health: 140}\n"                                                   \
    "  wisp: {health: 1, attack: slam}\n"                                                          \
    "  imp: {health: 1}\n"

static const toy_beast *modded(const char *mod, const char *name)
{
    return toy_beast_named(LINK(GOLEM, mod), name);
}

TEST(a_mod_of_the_parent_reaches_the_child)
{
    const toy_beast *greater = modded("beasts: {golem: {armour: 7, health: 1}}", "greater");
    ck_assert_float_eq(greater->armour, 7);
    ck_assert_int_eq(greater->health, 140);
}

TEST(lists_and_tuples_replace)
{
    const toy_beast *golem = modded("beasts: {golem: {attack: [rest], size: 3}}", "golem");
    ck_assert_uint_eq(golem->attack->steps.count, 1);
    ck_assert_float_eq(golem->size.most, 3);
}

TEST(keyed_lists_merge_by_key)
{
    const toy_beast *greater =
        modded("beasts: {greater: {grudges: {golem: 3, imp: 5, wisp: null}}}", "greater");
    ck_assert_uint_eq(greater->grudges.count, 2);
    ck_assert_float_eq(greater->grudges.items[0].weight, 5);
    ck_assert_str_eq(greater->grudges.items[1].beast->header.name, "golem");
}

TEST(null_brings_back_the_default)
{
    ck_assert_float_eq(modded("beasts: {golem: {armour: null}}", "golem")->armour, 0.1f);
    ck_assert_ptr_null(modded("beasts: {greater: {attack: ~}}", "greater")->attack);
}

TEST(null_removes_a_definition_and_a_later_one_starts_afresh)
{
    const char *removal = "beasts: {greater: null}";
    ck_assert_uint_eq(scape_content_count(LINK(GOLEM, removal), SCAPE_KIND_ENEMY), 3);
    const scape_content *content = LINK(GOLEM, removal, "beasts: {greater: {health: 2}}");
    ck_assert_ptr_null(toy_beast_named(content, "greater")->attack);
}

TEST(an_empty_section_changes_nothing)
{
    ck_assert_int_eq(modded("beasts:\ngame:\ntext:\n", "golem")->health, 100);
}

TEST(a_map_merges_with_an_inherited_shorthand)
{
    const toy_move *attack = modded("beasts: {greater: {attack: {token: x}}}", "greater")->attack;
    ck_assert_uint_eq(attack->steps.count, 2);
    ck_assert_str_eq(attack->token, "x");
}

TEST(a_map_over_a_name_extends_it)
{
    const scape_content *content = LINK(GOLEM, "beasts: {wisp: {attack: {speed: 2}}}");
    const toy_move *attack = toy_beast_named(content, "wisp")->attack;
    ck_assert_float_eq(attack->speed, 2);
    ck_assert_int_eq(attack->steps.items[0].damage, 9);
    ck_assert_str_eq(scape_content_name(content, scape_content_parent(content, attack->header.id)),
                     "slam");
}

TEST(an_inline_definition_with_its_own_parent_starts_afresh)
{
    const toy_beast *greater = modded("beasts: {greater: {attack: {extends: slam}}}", "greater");
    ck_assert_int_eq(greater->attack->steps.items[0].damage, 9);
}

TEST(each_inheritor_has_its_own_inline_definition)
{
    const scape_content *content = LINK(GOLEM);
    const def *own = &toy_beast_named(content, "golem")->attack->header;
    const def *inherited = &toy_beast_named(content, "greater")->attack->header;
    ck_assert_str_eq(inherited->name, "greater.attack");
    ck_assert(own->id != inherited->id && own->fingerprint == inherited->fingerprint);
}

TEST(another_case_replaces_the_inherited_one)
{
    const scape_content *content =
        LINK("game: {opening: {beat: 2, push: [3, 4]}}", "game: {opening: {hit: 6}}");
    const toy_step *opening = &((const toy_game *)content->game)->opening;
    ck_assert(opening->verb == TOY_HIT && opening->damage == 6 && opening->push.most == 0);
    ck_assert_int_eq(opening->beat, 2 * SCAPE_BEAT);
}

TEST(parents_pass_over_abstract_definitions)
{
    const scape_content *content = LINK("beasts: {c: {extends: b}, a: {health: 3},\n"
                                        "         b: {extends: a, abstract: true, armour: 4}}");
    const toy_beast *c = toy_beast_named(content, "c");
    ck_assert(c->health == 3 && c->armour == 4);
    ck_assert_str_eq(scape_content_name(content, scape_content_parent(content, c->header.id)), "a");
}

TEST(former_names_find_renamed_definitions)
{
    const scape_content *content = LINK("aliases: {beasts: {oldest: older, older: a}}\n"
                                        "beasts: {a: {health: 1}, b: {extends: older}}\n"
                                        "game: {hero: oldest}");
    const toy_beast *a = toy_beast_named(content, "a");
    ck_assert_ptr_eq(((const toy_game *)content->game)->hero, a);
    ck_assert_uint_eq(scape_content_find(content, SCAPE_KIND_ENEMY, "oldest"), a->header.id);
}
