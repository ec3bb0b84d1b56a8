/* The deck, the doors drawn from it, and edits to it. */
#include <string.h>

#include "run/tour.h"

#define CARDS(deck, more)                                                                          \
    "rooms: {a: {layout: yard}, b: {layout: yard}, c: {layout: yard}, d: {layout: yard}" more      \
    "}\n"                                                                                          \
    "regions: {glade: {rooms: 40}}\ngame: {run: {deck: [" deck "]}}\n"

static uint32_t count_cards(const scene *s, const char *room)
{
    scape_card cards[SCAPE_MAX_CARDS];
    uint32_t count;
    uint32_t found = 0;
    ASSERT_OK(scape_world_deck(s->world, cards, SCAPE_MAX_CARDS, sizeof *cards, &count, &error));
    for (uint32_t index = 0; index < count; index++)
        found += !room || strcmp(name_of(s, cards[index].room), room) == 0;
    return found;
}

TEST_ROUNDS(every_card_comes_once_before_the_deck_is_reshuffled, 3)
{
    scene *s = open_run(CARDS("a, b, c, d", ""), (uint64_t)round);
    for (int pass = 0; pass < 8; pass++) {
        int seen = 0;
        for (int room = 0; room < 2; room++) {
            take_door(s, 0);
            prop_list doors = props_of(s, SCAPE_PROP_DOOR);
            ck_assert_uint_eq(doors.count, 2);
            for (int door = 0; door < 2; door++)
                seen |= 1 << (name_of(s, doors.items[door].def)[0] - 'a');
        }
        ck_assert_int_eq(seen, 15);
    }
}

TEST_ROUNDS(doors_are_distinct_unless_the_deck_has_one_kind, 2)
{
    scene *s = open_run(round ? CARDS("a", "") : CARDS("a, a, a, a, a, b", ""), 1);
    for (int room = 0; room < 20; room++) {
        take_door(s, 0);
        prop_list doors = props_of(s, SCAPE_PROP_DOOR);
        ck_assert_uint_eq(doors.count, 2);
        ck_assert_int_eq(doors.items[0].def == doors.items[1].def, round);
    }
}

TEST(the_door_taken_leads_to_the_room_that_it_showed)
{
    scene *s = open_run(CARDS("a, b, c, d", ""), 1);
    take_door(s, 0);
    for (uint32_t room = 0; room < 8; room++) {
        scape_def shown = props_of(s, SCAPE_PROP_DOOR).items[room % 2].def;
        take_door(s, room % 2);
        ck_assert_uint_eq(run_of(s).card, shown);
    }
}

TEST(a_cards_variants_take_turns_and_keep_to_their_region_and_step)
{
    scene *s = open_run(
        CARDS("card", ", card: {variants: [a, b, late, away]}, late: {layout: yard, from_step: 5},"
                      " away: {layout: yard, regions: [thicket]}"),
        1);
    take_door(s, 0);
    for (uint32_t step = 1; step < 20; step++) {
        scape_def before = run_of(s).room;
        take_door(s, 0);
        ck_assert_uint_ne(run_of(s).room, before);
        ck_assert_str_ne(name_of(s, run_of(s).room), "away");
        if (step <= 5) ck_assert_int_eq(strcmp(name_of(s, run_of(s).room), "late") == 0, step == 5);
    }
}

/* With these cards, none of the stock game's removals can be borne. */
#define EDITING(deck, edits)                                                                       \
    CARDS(deck, ", trailhead: {props: [{shop: {slots: [edit, edit, edit, edit, edit, edit, edit, " \
                "edit]}}]}")                                                                       \
    "edits: {" edits "}\n"

TEST(one_edit_may_be_taken_and_it_changes_what_comes)
{
    scene *s = open_run(EDITING("a, b", "swap: {remove: [a], add: [c, c]}"), 1);
    take_door(s, 0);
    use_prop(s, 0, offer_of(s, "swap"));
    ck_assert_uint_eq(props_of(s, SCAPE_PROP_OFFER).count, 0);
    ck_assert_uint_eq(count_cards(s, "c"), 2);
    ck_assert_uint_eq(count_cards(s, NULL), 3);
    for (int room = 0; room < 6; room++) {
        take_door(s, 0);
        prop_list doors = props_of(s, SCAPE_PROP_DOOR);
        for (int door = 0; door < 2; door++)
            ck_assert_str_ne(name_of(s, doors.items[door].def), "a");
    }
}

TEST(an_edit_ends_with_the_run)
{
    scape_world_desc desc = run_desc(EDITING("a, b", "more: {add: [c]}"), 1);
    scape_profile *profile = profile_with(0, 0, 0);
    desc.profile = profile;
    scene *s = open_world(&desc);
    take_door(s, 0);
    use_prop(s, 0, offer_of(s, "more"));
    slay(s, PLAYER);
    run_ticks(s, 1);
    ASSERT_OK(scape_world_update_profile(s->world, profile, &error));
    ck_assert_uint_eq(count_cards(s, "c"), 1);
    ck_assert_uint_eq(count_cards(open_world(&desc), "c"), 0);
}

TEST(no_edit_is_offered_that_would_empty_the_deck_or_remove_what_it_lacks)
{
    scene *s = open_run(
        EDITING("a, b",
                "all: {remove: [a, b]}, twice: {remove: [a, a], add: [c]}, one: {remove: [a]}"),
        1);
    take_door(s, 0);
    ck_assert_uint_ne(offer_of(s, "one").id, 0);
    ck_assert_uint_eq(offer_of(s, "all").id, 0);
    ck_assert_uint_eq(offer_of(s, "twice").id, 0);
}

TEST(a_second_edit_that_would_now_empty_the_deck_is_refused)
{
    scene *s = open_run(
        CARDS("a, b",
              ", trailhead: {props: [{shop: {currency: coins, slots: [edit, edit, edit, edit, "
              "edit, edit]}}]}") "edits: {first: {remove: [a]}, second: {remove: [b]}}",
        1);
    take_door(s, 0);
    use_prop(s, 0, offer_of(s, "first"));
    use_prop(s, 0, offer_of(s, "second"));
    ck_assert_uint_eq(nth_event(s, SCAPE_EVENT_OFFER_REFUSED, 0, 0).detail, SCAPE_REFUSED_FULL);
    ck_assert_uint_eq(count_cards(s, NULL), 1);
}
