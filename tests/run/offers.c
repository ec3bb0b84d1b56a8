/* Weights, rarities, prerequisites, exclusions and rerolls. */
#include "base/base.h"
#include "run/tour.h"
#include "support/stored.h"

#define SHOP(fields)                                                                               \
    "shops: {stall: {" fields "}}\nrooms: {test: {layout: yard, props: [{shop: stall}]}}\n"
#define ONE_SLOT SHOP("slots: [{effect: ware}]")
#define SEEDS 400

/* The share of seeds on which it is offered. */
static double share_of(const char *yaml, const char *goods)
{
    scape_world_desc desc = room_desc(yaml);
    int count = 0;
    for (desc.seed = 0; desc.seed < SEEDS; desc.seed++) {
        scene *s = open_world(&desc);
        scape_prop props[8];
        uint32_t total;
        ASSERT_OK(scape_world_props(s->world, props, 8, sizeof *props, &total, &error));
        for (uint32_t index = 0; index < total; index++)
            count += props[index].kind == SCAPE_PROP_OFFER &&
                     !strcmp(name_of(s, props[index].def), goods);
        close_scene(s);
    }
    return (double)count / SEEDS;
}

#define RANKED                                                                                     \
    "variables: {luck: {of: run, start: 2}}\n"                                                     \
    "rarities: {common: 3, rare: 'run.luck / 2'}\n"                                                \
    "items: {gem: {tags: ware, rarity: rare}, a: {tags: ware, rarity: common},"                    \
    "b: {tags: ware, rarity: common}, c: {tags: ware, rarity: common}}\n"

static const struct {
    const char *yaml;
    double share;
} odds[] = {
    {"items: {gem: {tags: ware, weight: 3}, a: {tags: ware}}\n" ONE_SLOT, 0.75},
    {"items: {gem: {tags: ware, weight: 'self.health / 400'}, a: {tags: ware}}\n" ONE_SLOT, 0.2},
    {"items: {gem: {tags: ware, weight: 0}, a: {tags: ware}}\n" ONE_SLOT, 0},
    {"items: {gem: {tags: ware, offer_if: 'run.depth > 3'}, a: {tags: ware}}\n" ONE_SLOT, 0},
    {"items: {gem: {tags: ware, requires: [sword, clio]}}\n" ONE_SLOT, 1},
    {"items: {gem: {tags: ware, requires: [sword, axe]}}\n" ONE_SLOT, 0},
    {"items: {gem: {tags: ware, excludes: pistol}}\n" ONE_SLOT, 0},
    {RANKED ONE_SLOT, 0.25},
    {RANKED SHOP("slots: [{effect: ware, rarity: rare}]"), 1},
    {RANKED SHOP("slots: [{effect: ware, rarity_weights: {rare: 9}}]"), 0.75},
    {RANKED SHOP("slots: [item]"), 0.2}, /* the stock items have no rarity */
};

TEST_ROUNDS(goods_are_drawn_as_often_as_their_terms_say, COUNT_OF(odds))
{
    double expected = odds[round].share;
    ck_assert_double_eq_tol(share_of(odds[round].yaml, "gem"), expected,
                            expected > 0 && expected < 1 ? 0.07 : 1e-9);
}

TEST(a_host_reads_an_offers_rarity)
{
    scene *s = open_room(RANKED SHOP("slots: [{item: true, rarity: rare}]"));
    ck_assert_uint_eq(offer_of(s, "gem").rarity, def_named(s, SCAPE_KIND_RARITY, "rare"));
}

TEST(a_slot_sells_any_kind_of_effect)
{
    scene *s = open_room(
        "statuses: {haste: {tags: ware, price: 3}}\ntraits: {bold: {tags: ware, price: 4}}\n" SHOP(
            "currency: coins, slots: [{effect: ware}, {effect: ware}, {effect: ware}]"));
    ck_assert_uint_eq(props_of(s, SCAPE_PROP_OFFER).count, 2);
    assert_save_plays_on(s, 1);
    set_variable(s, PLAYER, "coins", 10);
    use_prop(s, 0, offer_of(s, "haste"));
    use_prop(s, 0, offer_of(s, "bold"));
    ck_assert(has_tag(s, PLAYER, "haste") && has_tag(s, PLAYER, "bold"));
    ck_assert_uint_eq(coins_of(s, 0), 3);
}

TEST_ROUNDS(an_exclusion_works_both_ways_on_what_is_on_show, 2)
{
    scene *s =
        open_room("items: {fire: {tags: ware, excludes: cold}, ice: {tags: [ware, cold]}}\n" SHOP(
            "currency: coins, slots: [{effect: ware}, {effect: ware}]"));
    use_prop(s, 0, offer_of(s, round ? "fire" : "ice"));
    ck_assert_uint_ne(offer_of(s, round ? "ice" : "fire").id, 0);
    ck_assert_uint_eq(offer_of(s, round ? "ice" : "fire").usable_by, 0);
}

TEST(a_prerequisite_opens_the_next_offer)
{
    scene *s =
        open_room("powerups: {spark: {tags: ware}, blaze: {tags: ware, requires: spark}}\n" SHOP(
            "restocks: true, slots: [{effect: ware}]"));
    use_prop(s, 0, offer_of(s, "spark"));
    ck_assert_uint_ne(offer_of(s, "blaze").id, 0);
}

#define DICE(fields) "rerolls: {dice: {" fields "}}\n"
#define REROLLING SHOP("currency: coins, slots: [powerup, powerup, {melee: axe}, {reroll: dice}]")

TEST(a_reroll_replaces_what_was_drawn_and_its_price_rises)
{
    scene *s = open_room(DICE("price: '10 + 5 * shop.rerolls'") REROLLING);
    set_variable(s, PLAYER, "coins", 30);
    for (uint32_t price = 10; price <= 15; price += 5) {
        prop_list before = props_of(s, SCAPE_PROP_OFFER);
        ck_assert_uint_eq(offer_of(s, "dice").price, price);
        use_prop(s, 0, offer_of(s, "dice"));
        ck_assert_uint_eq(props_of(s, SCAPE_PROP_OFFER).count, 4);
        for (uint32_t index = 0; index < 4; index++) {
            scape_def goods = before.items[index].def;
            bool was_drawn = scape_content_kind(s->content, goods) == SCAPE_KIND_POWERUP;
            ck_assert_int_eq(offer_of(s, name_of(s, goods)).id == 0, was_drawn);
        }
        assert_save_plays_on(s, 2);
    }
    use_prop(s, 0, offer_of(s, "dice"));
    ck_assert_uint_eq(nth_event(s, SCAPE_EVENT_OFFER_REFUSED, PLAYER, 0).detail,
                      SCAPE_REFUSED_PRICE);
    ck_assert_uint_eq(coins_of(s, 0), 5);

    s->content = content_with(NULL);
    ASSERT_OK(scape_world_swap_content(s->world, s->content, NULL, NULL, &error));
    run_ticks(s, 1);
    ck_assert_uint_eq(props_of(s, SCAPE_PROP_OFFER).count, 0);
}

TEST(a_free_reward_can_be_rerolled_so_many_times_for_a_currency_of_its_own)
{
    scene *s = open_room(DICE("price: 2, currency: coins, times: 1")
                             SHOP("slots: [powerup, {reroll: dice}]"));
    set_variable(s, PLAYER, "coins", 9);
    use_prop(s, 0, offer_of(s, "dice"));
    ck_assert_uint_eq(coins_of(s, 0), 7);
    ck_assert_uint_eq(offer_of(s, "dice").usable_by, 0);
    use_prop(s, 0, props_of(s, SCAPE_PROP_OFFER).items[1]);
    ck_assert_uint_eq(props_of(s, SCAPE_PROP_OFFER).count, 0);
}

TEST(a_reroll_with_nothing_else_to_draw_costs_nothing)
{
    scene *s =
        open_room(DICE("price: 2") "pools: {tiny: {}}\npowerups: {lone: {pool: tiny}}\n" SHOP(
            "currency: coins, slots: [{powerup: true, pools: tiny}, {reroll: dice}]"));
    set_variable(s, PLAYER, "coins", 9);
    use_prop(s, 0, offer_of(s, "dice"));
    ck_assert_uint_eq(nth_event(s, SCAPE_EVENT_OFFER_REFUSED, PLAYER, 0).detail,
                      SCAPE_REFUSED_FULL);
    ck_assert_uint_eq(coins_of(s, 0), 9);
    ck_assert_uint_ne(offer_of(s, "lone").id, 0);
}

#define LEVER_ROOM                                                                                 \
    DICE("")                                                                                       \
    "shops: {stall: {currency: coins, slots: [item, {reroll: dice}]}}\n"                           \
    "rooms: {test: {layout: yard, props: [{shop: stall}, {fixture: {do: [{reroll: stall}]}, at: "  \
    "[8, 5]}]}}"

TEST(a_fixture_rerolls_a_shop)
{
    scene *s = open_room(LEVER_ROOM);
    scape_def before = props_of(s, SCAPE_PROP_OFFER).items[0].def;
    use_prop(s, 0, props_of(s, SCAPE_PROP_FIXTURE).items[0]);
    ck_assert_uint_eq(props_of(s, SCAPE_PROP_OFFER).count, 2);
    ck_assert_uint_eq(offer_of(s, name_of(s, before)).id, 0);
}

TEST(the_bot_gets_past_endless_free_rerolls)
{
    scene *s = open_room(LEVER_ROOM);
    scape_bot_desc desc;
    scape_bot *bot;
    scape_bot_desc_init(&desc, sizeof desc);
    ASSERT_OK(scape_bot_create(&desc, &bot, &error));
    for (int tick = 0; tick < 1800 && progress_of(s).outcome == SCAPE_OUTCOME_PLAYING; tick++) {
        ASSERT_OK(scape_bot_play(bot, s->world, &error));
        run_ticks(s, 1);
    }
    scape_bot_destroy(bot);
    ck_assert_uint_eq(progress_of(s).outcome, SCAPE_OUTCOME_WON);
}

static const char *const impossible[][2] = {
    {"items: {a: {requires: swrod}}", "name or tag \"swrod\""},
    {"items: {a: {excludes: swrod}}", "name or tag \"swrod\""},
    {"items: {a: {requires: b}, b: {requires: a}}", "never be offered"},
    {"items: {a: {requires: axe, excludes: axe}}", "never be offered"},
    {"items: {a: {offer_if: 'false'}}", "never true"},
    {"statuses: {a: {weight: 2}}", "no shop has a slot"},
    {"rarities: {myth: 0}\nitems: {a: {rarity: myth}}", "no shop has a slot"},
    {"shops: {a: {slots: [{effect: nothing}]}}", "nothing suits it"},
    {"rarities: {myth: 1}\nshops: {a: {slots: [{item: true, rarity: myth}]}}", "nothing suits it"},
    {DICE("") "shops: {a: {slots: [{melee: axe}, {reroll: dice}]}}", "a slot that draws"},
    {DICE("price: 1") "shops: {a: {slots: [item, {reroll: dice}]}}", "needs a \"currency\""},
};

TEST_ROUNDS(check_objects_to_an_offer_that_can_never_be_made, COUNT_OF(impossible))
{
    const char *warning = warning_about(impossible[round][0]);
    ck_assert_msg(strstr(warning, impossible[round][1]), "%s", warning);
}

TEST(check_accepts_a_circle_that_a_gift_breaks)
{
    ck_assert_str_eq(warning_about("items: {a: {requires: b}, b: {requires: a}}\n"
                                   "pickups: {box: {do: [{give: a}]}}"),
                     "");
}

#define KEEN                                                                                       \
    "rarities: {common: 1, epic: {weight: 1, power: 3}}\n"                                         \
    "items: {keen: {tags: ware, max_stacks: 2, rarity: [common, epic], add: {attack: "             \
    "effect.power}}}\n"

TEST(a_common_stack_does_not_lower_an_epic_one)
{
    scene *s = open_room(KEEN "traits: {boon: {when: gained, do: [{give: {effect: keen, rarity: "
                              "epic}}]}}\n" SHOP("slots: [{effect: ware, rarity: common}]"));
    float attack = stat_of(s, PLAYER, "attack");
    give(s, PLAYER, SCAPE_KIND_TRAIT, "boon");
    use_prop(s, 0, offer_of(s, "keen"));
    ck_assert_float_eq(stat_of(s, PLAYER, "attack"), attack + 2 * 3);
}

TEST(nobody_pays_for_an_effect_that_they_are_immune_to)
{
    scene *s = open_room("players: {clio: {immune_to: [ware]}}\n"
                         "items: {gem: {tags: ware}}\n" ONE_SLOT);
    ck_assert_uint_eq(offer_of(s, "gem").usable_by, 0);
}

TEST(fixed_goods_that_are_restocked_are_taken_under_a_new_key_each_time)
{
    scene *s = open_room(SHOP("restocks: true, slots: [{melee: axe}, {melee: sword}]"));
    for (int pick = 0; pick < 3; pick++) use_prop(s, 0, offer_of(s, pick == 1 ? "sword" : "axe"));
    ck_assert_uint_ne(nth_event(s, SCAPE_EVENT_OFFER_TAKEN, PLAYER, 0).key,
                      nth_event(s, SCAPE_EVENT_OFFER_TAKEN, PLAYER, 2).key);
}
