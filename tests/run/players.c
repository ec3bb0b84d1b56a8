/* Two or more players in one run. */
#include "run/tour.h"

#define SECOND 2 /* the second player's entity */

/* In a region's first room, which holds what `fields` say. */
#define START(fields)                                                                              \
    "enemies: {stump: {fixed: true, idle: stand}}\n"                                               \
    "rooms: {trailhead: {layout: yard, " fields "}}\n"
#define GUARDED START("encounter: {residents: [{enemy: stump, at: [27, 2]}]}, reward: reward")

static scene *open_party(const char *yaml, uint32_t players)
{
    scape_world_desc desc = run_desc(yaml, 1);
    desc.players = players;
    scene *s = open_world(&desc);
    take_door(s, 0);
    return s;
}

TEST(a_fallen_player_returns_when_the_room_is_cleared)
{
    scene *s =
        open_party(GUARDED "players: {clio: {health: 100}}\ngame: {run: {revive_share: 30%}}", 2);
    slay(s, SECOND);
    run_to_beat(s, 4);
    ck_assert_uint_eq(progress_of(s).outcome, SCAPE_OUTCOME_PLAYING);
    ck_assert(view_of(s, SECOND).flags & SCAPE_IS_FALLEN);
    slay_enemies(s);
    run_ticks(s, 1);
    ck_assert_int_eq(view_of(s, SECOND).health, 30);
}

TEST(a_player_who_falls_outside_a_fight_returns_at_the_door)
{
    scene *s = open_party(START("song: glade"), 2);
    slay(s, SECOND);
    take_door(s, 0);
    ck_assert(!(view_of(s, SECOND).flags & SCAPE_IS_FALLEN));
}

TEST(a_fallen_player_returns_without_their_statuses)
{
    scene *s = open_party(GUARDED, 2);
    give(s, SECOND, SCAPE_KIND_STATUS, "poison");
    slay(s, SECOND);
    win_fight(s);
    ck_assert(!effect_on(s, SECOND, SCAPE_KIND_STATUS, "poison").def);
}

TEST(a_fallen_player_does_not_keep_the_danger_layer_playing)
{
    scene *s = open_party(GUARDED, 2);
    slay(s, SECOND);
    run_to_beat(s, 8);
    scape_music music;
    ASSERT_OK(scape_world_music(s->world, &music, sizeof music, &error));
    ck_assert(!(music.layers_after & SCAPE_LAYER_DANGER));
}

TEST(a_dash_ends_at_the_door_that_another_player_takes)
{
    scene *s = open_party(START("song: glade"), 2);
    ASSERT_OK(
        scape_world_press(s->world, 1, SCAPE_BUTTON_DASH, scape_world_time(s->world), &error));
    run_ticks(s, 1);
    ck_assert(view_of(s, SECOND).flags & SCAPE_IS_DASHING);
    take_door(s, 0);
    ck_assert(!(view_of(s, SECOND).flags & SCAPE_IS_DASHING));
}

TEST(a_player_who_fell_over_a_pit_returns_on_firm_ground)
{
    scene *s = open_party(
        "enemies: {stump: {fixed: true, idle: stand}}\n"
        "rooms: {trailhead: {encounter: {residents: [{enemy: stump, at: [1, 0.5]}]}, layout: "
        "{counters: [[2, 1]], entry: [2, 2], doors: [[1, 3]], rows: ['.....__..', '.....__..', "
        "'.....__..', "
        "'.....__..']}}}",
        2);
    put(s, SECOND, 6, 2);
    slay(s, SECOND);
    slay_enemies(s);
    run_ticks(s, 2);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_FELL, 0), 0);
    ck_assert_int_eq(view_of(s, SECOND).health,
                     nth_event(s, SCAPE_EVENT_REVIVED, SECOND, 0).amount);
}

TEST(a_fallen_player_takes_no_pickup_and_sets_off_no_trigger)
{
    scene *s = open_party(START("props: [{pickup: coin, at: [9, 4]}, {trigger: [{signal: taunt}], "
                                "at: [9, 4], size: [2, 2]}]"),
                          2);
    slay(s, SECOND);
    put(s, SECOND, 9, 4);
    run_ticks(s, 2);
    ck_assert_uint_eq(coins_of(s, 1), 0);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_SIGNAL, 0), 0);
}

TEST(the_run_ends_when_all_have_fallen)
{
    scene *s = open_party(GUARDED, 4);
    for (scape_entity player = 1; player <= 4; player++) {
        ck_assert_uint_eq(progress_of(s).outcome, SCAPE_OUTCOME_PLAYING);
        slay(s, player);
        run_ticks(s, 1);
    }
    ck_assert_uint_eq(progress_of(s).outcome, SCAPE_OUTCOME_DIED);
}

TEST(each_player_has_their_own_pick_of_a_reward)
{
    scene *s = open_party(GUARDED, 2);
    win_fight(s);
    prop_list offers = props_of(s, SCAPE_PROP_OFFER);
    use_prop(s, 0, offers.items[0]);
    use_prop(s, 0, offers.items[2]);
    ck_assert(!holds(s, PLAYER, offers.items[2].def));
    ck_assert_uint_eq(props_of(s, SCAPE_PROP_OFFER).items[2].usable_by, 2);
    use_prop(s, 1, offers.items[2]);
    ck_assert(holds(s, SECOND, offers.items[2].def));
    ck_assert(!holds(s, SECOND, offers.items[0].def));
    ck_assert_uint_eq(props_of(s, SCAPE_PROP_OFFER).count, 0);
}

TEST(each_player_has_their_own_coins)
{
    scene *s = open_party(START("props: [{pickup: {currency: coins, worth: 9}, at: [9, 4]},"
                                " {shop: {currency: coins, slots: [{item: true, price: 4}]}}]"),
                          2);
    put(s, SECOND, 9, 4);
    run_ticks(s, 1);
    for (uint32_t player = 0; player < 2; player++)
        use_prop(s, player, props_of(s, SCAPE_PROP_OFFER).items[0]);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_OFFER_REFUSED, PLAYER), 1);
    ck_assert_uint_eq(coins_of(s, 0), 0);
    ck_assert_uint_eq(coins_of(s, 1), 5);
}

TEST(the_first_player_through_a_door_chooses_for_all)
{
    scene *s = open_party(START("song: glade"), 2);
    prop_list doors = props_of(s, SCAPE_PROP_DOOR);
    put(s, PLAYER, doors.items[0].position.x, doors.items[0].position.y);
    use_prop(s, 1, doors.items[1]);
    ck_assert_uint_eq(run_of(s).card, doors.items[1].def);
    ck_assert_float_lt(distance_between(s, PLAYER, SECOND), 2);
    ck_assert_float_lt(view_of(s, PLAYER).pose.position.x, 4);
}

TEST(two_doors_on_one_tick_lead_to_one_room)
{
    scene *s = open_party(START("song: glade"), 2);
    prop_list doors = props_of(s, SCAPE_PROP_DOOR);
    forget_events(s);
    put(s, SECOND, doors.items[1].position.x, doors.items[1].position.y);
    ASSERT_OK(
        scape_world_press(s->world, 1, SCAPE_BUTTON_INTERACT, scape_world_time(s->world), &error));
    use_prop(s, 0, doors.items[0]);
    run_ticks(s, 2);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_DOOR_TAKEN, 0), 1);
    ck_assert_uint_eq(run_of(s).card, nth_event(s, SCAPE_EVENT_DOOR_TAKEN, 0, 0).def);
    ck_assert_uint_eq(run_of(s).depth, 2);
}

/* Both stand by a fixture whose dialogue has two lines, and then a signal. */
static scene *open_chat(void)
{
    scene *s =
        open_party(START("props: [{fixture: gossip}]") "fixtures: {gossip: {do: [{talk: chat}]}}\n"
                                                       "dialogues: {chat: {lines: [ending.1, "
                                                       "ending.2], then: [{signal: taunt}]}}",
                   2);
    put(s, PLAYER, 14, 10);
    put(s, SECOND, 16, 10);
    forget_events(s);
    return s;
}

static void both_interact(scene *s)
{
    ASSERT_OK(
        scape_world_press(s->world, 1, SCAPE_BUTTON_INTERACT, scape_world_time(s->world), &error));
    interact(s, 0);
}

TEST_ROUNDS(two_presses_on_one_tick_begin_advance_or_end_a_dialogue_as_one_does, 3)
{
    scene *s = open_chat();
    for (int press = 0; press < 3; press++) {
        if (press == round)
            both_interact(s);
        else
            interact(s, 1);
        ck_assert_int_eq(count_events(s, SCAPE_EVENT_DIALOGUE_LINE, 0), press == 0 ? 1 : 2);
        ck_assert_int_eq(count_events(s, SCAPE_EVENT_DIALOGUE_ENDED, 0), press == 2);
        ck_assert_int_eq(count_events(s, SCAPE_EVENT_SIGNAL, 0), press == 2);
    }
    interact(s, 0);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_DIALOGUE_LINE, 0), 3);
}

TEST(waves_grow_with_the_party)
{
    scene *s = open_party(
        START("encounter: {spawners: [[{enemy: stump, count: 4}]]}") "game: {run: "
                                                                     "{extra_per_player: 50%}}",
        3);
    ck_assert_int_eq(run_to_event(s, SCAPE_EVENT_WAVE, 1).amount, 4 + 2 * 2);
}

TEST(an_upgrade_is_bought_for_all_and_its_shop_is_stocked_once)
{
    scape_world_desc desc = run_desc("rooms: {camp: {props: [{shop: {slots: [upgrade]}}]}}\n"
                                     "shops: {starting_items: {slots: [item, item]}}",
                                     1);
    scape_profile *profile = profile_with(0, 0, 0);
    ASSERT_OK(scape_profile_add_upgrade(profile, "travel_kit", &error));
    desc.profile = profile;
    desc.players = 2;
    scene *s = open_world(&desc);
    scape_prop offer = props_of(s, SCAPE_PROP_OFFER).items[0];
    use_prop(s, 1, offer);
    ck_assert(holds(s, PLAYER, offer.def) && holds(s, SECOND, offer.def));
    take_door(s, 0);
    prop_list offers = props_of(s, SCAPE_PROP_OFFER);
    int items = 0;
    for (uint32_t index = 0; index < offers.count; index++)
        items += offers.items[index].shop == def_named(s, SCAPE_KIND_SHOP, "starting_items");
    ck_assert_int_eq(items, 2);
}

TEST(every_player_is_there_before_a_trait_of_the_first_makes_anything)
{
    scape_world_desc desc =
        scene_desc("players: {clio: {traits: [{when: gained, do: [{spawn: {enemy: post}}]}]}}");
    desc.players = 3;
    scene *s = open_world(&desc);
    for (scape_entity id = 1; id <= 6; id++)
        ck_assert_uint_eq(view_of(s, id).kind, id <= 3 ? SCAPE_ENTITY_PLAYER : SCAPE_ENTITY_ENEMY);
}
