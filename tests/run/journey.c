/* The whole run: hub, regions, victories, death, and what the profile keeps. */
#include "run/tour.h"
#include "support/stored.h"

/* Straight from each region's start to its finale. */
#define SHORT_RUN "regions: {glade: {rooms: 0}, thicket: {rooms: 0}}\n"

static scene *open_from(const scape_profile *profile, const char *yaml)
{
    scape_world_desc desc = run_desc(yaml, 1);
    desc.profile = profile;
    return open_world(&desc);
}

typedef struct earned {
    uint32_t sheets, victories, regions_completed;
} earned;

static earned update(const scene *s, scape_profile *profile)
{
    scape_earnings earnings;
    ASSERT_OK(scape_world_update_profile(s->world, profile, &error));
    ASSERT_OK(scape_profile_earnings(profile, &earnings, sizeof earnings, &error));
    return (earned){(uint32_t)scape_profile_variable(profile, "sheets"),
                    (uint32_t)scape_profile_variable(profile, "victories"),
                    earnings.regions_completed};
}

static scape_def song_playing(scene *s)
{
    scape_position position;
    run_to_beat(s, in_beats(scape_world_beat(s->world)) + 16);
    ASSERT_OK(scape_world_position(s->world, scape_world_time(s->world), &position, sizeof position,
                                   &error));
    return position.song;
}

TEST(a_run_goes_from_the_hub_through_both_regions_to_a_victory)
{
    scene *s = open_run("regions: {glade: {rooms: 3}, thicket: {rooms: 2}}", 1);
    ck_assert_uint_eq(run_of(s).stage, SCAPE_STAGE_HUB);
    advance_to(s, SCAPE_STAGE_FINALE);
    ck_assert_str_eq(name_of(s, run_of(s).room), "guardian");
    ck_assert_uint_eq(run_of(s).depth, 1 + 3 + 1);
    ck_assert(has_tag(s, enemies_of(s).items[0].id, "elite"));
    ck_assert_uint_eq(props_of(s, SCAPE_PROP_DOOR).count, 0);
    advance_to(s, SCAPE_STAGE_FINALE);
    ck_assert_str_eq(name_of(s, run_of(s).room), "boss");
    ck_assert_uint_eq(run_of(s).depth, 5 + 1 + 2 + 1);
    ck_assert_uint_eq(run_of(s).regions_completed, 1);
    ck_assert_uint_eq(progress_of(s).outcome, SCAPE_OUTCOME_PLAYING);
    win_fight(s);
    ck_assert_uint_eq(progress_of(s).outcome, SCAPE_OUTCOME_WON);
    ck_assert_double_eq(variable_of(s, 0, "victories"), 1);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_RUN_STARTED, 0), 1);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_RUN_ENDED, 0), 1);
}

TEST(each_region_has_its_own_song_and_rising_tiers)
{
    static const uint32_t tiers[] = {1, 1, 2, 2, 3, 3};
    scene *s = open_run("regions: {glade: {rooms: 2, tier: [1, 2]}, thicket: {rooms: 0, tier: 3}}\n"
                        "rooms: {boss: {extra_tiers: 0}}\ngame: {run: {deck: [healing]}}",
                        1);
    ck_assert_str_eq(name_of(s, song_playing(s)), "hub");
    for (int room = 0; room < 6; room++) {
        win_fight(s);
        take_door(s, 0);
        ck_assert_uint_eq(run_of(s).tier, tiers[room]);
        if (room % 4 == 0)
            ck_assert_str_eq(name_of(s, song_playing(s)), room ? "thicket" : "glade");
    }
}

TEST(later_runs_start_from_the_region_reached_or_from_the_beginning)
{
    scape_profile *profile = profile_with(0, 0, 0);
    scene *s = open_from(profile, SHORT_RUN);
    ck_assert_uint_eq(props_of(s, SCAPE_PROP_DOOR).count, 1);
    advance_to(s, SCAPE_STAGE_FINALE);
    ck_assert_uint_eq(update(s, profile).regions_completed, 0);
    win_fight(s);
    ck_assert_uint_eq(update(s, profile).regions_completed, 1);

    for (uint32_t door = 0; door < 2; door++) {
        scene *later = open_from(profile, SHORT_RUN);
        take_door(later, door);
        ck_assert_str_eq(name_of(later, run_of(later).region), door ? "glade" : "thicket");
        /* Only a run that skips a region gets a head start. */
        ck_assert_int_eq(props_of(later, SCAPE_PROP_OFFER).count > 0, door == 0);
    }
}

TEST(death_ends_the_run_and_keeps_only_sheets_and_upgrades)
{
    const char *yaml =
        "rooms: {camp: {props: [{shop: {currency: sheets, slots: [{upgrade: true, price: 2}]}}],"
        " on_enter: [{drop: {pickup: sheet, count: 3}}, {drop: coin}]}}";
    scape_profile *profile = profile_with(4, 0, 0);
    scene *s = open_from(profile, yaml);
    scape_prop upgrade = props_of(s, SCAPE_PROP_OFFER).items[0];
    use_prop(s, 0, upgrade);
    give(s, PLAYER, SCAPE_KIND_POWERUP, "echo");
    give(s, PLAYER, SCAPE_KIND_ITEM, "speed");
    take_door(s, 0);
    ck_assert_uint_ge(coins_of(s, 0), 1);
    forget_events(s);
    slay(s, PLAYER);
    run_ticks(s, 1);
    ck_assert_uint_eq(nth_event(s, SCAPE_EVENT_RUN_ENDED, 0, 0).detail, SCAPE_OUTCOME_DIED);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_PROFILE_CHANGED, 0), 1);
    ck_assert_uint_eq(update(s, profile).sheets, 4 - 2 + 3);
    ck_assert_uint_eq(update(s, profile).sheets, 4 - 2 + 3);

    scene *next = open_from(profile, yaml);
    ck_assert_double_eq(variable_of(next, 0, "sheets"), 5);
    ck_assert(holds(next, PLAYER, upgrade.def));
    ck_assert_uint_eq(effect_on(next, PLAYER, SCAPE_KIND_POWERUP, "echo").def, 0);
    ck_assert_uint_eq(effect_on(next, PLAYER, SCAPE_KIND_ITEM, "speed").def, 0);
    ck_assert_uint_eq(coins_of(next, 0), 0);
}

/* In the boss's room, with the boss one blow from its final death. */
static scene *reach_last_blow(const scape_profile *profile)
{
    scene *s =
        open_from(profile, SHORT_RUN
                  "enemies: {boss: {traits: [sleeper], drops: [{pickup: sheet, count: 8}]}}\n"
                  "tiers: {tier_2: {drops: []}}");
    advance_to(s, SCAPE_STAGE_FINALE);
    finish_dialogue(s);
    return s;
}

TEST_ROUNDS(falling_on_the_same_tick_as_the_boss_is_a_win_but_a_tick_sooner_is_not, 2)
{
    scene *s = reach_last_blow(profile_with(0, 0, 1));
    slay(s, PLAYER);
    run_ticks(s, round);
    slay_enemies(s);
    run_ticks(s, 2);
    ck_assert_uint_eq(progress_of(s).outcome, round ? SCAPE_OUTCOME_DIED : SCAPE_OUTCOME_WON);
    ck_assert_double_eq(variable_of(s, 0, "victories"), !round);
    ck_assert_double_eq(variable_of(s, 0, "sheets"), round ? 0 : 8);
}

TEST(falling_with_the_last_guardian_is_a_death)
{
    scene *s =
        open_run(SHORT_RUN "rooms: {guardian: {encounter: {waits: false, spawners: []}}}", 1);
    advance_to(s, SCAPE_STAGE_FINALE);
    slay(s, PLAYER);
    slay_enemies(s);
    run_ticks(s, 2);
    ck_assert_uint_eq(progress_of(s).outcome, SCAPE_OUTCOME_DIED);
}

TEST(the_third_victory_opens_the_way_to_the_ending)
{
    scape_profile *profile = profile_with(0, 0, 1);
    for (uint32_t victories = 1; victories <= 3; victories++) {
        scene *s = reach_last_blow(profile);
        win_fight(s);
        ck_assert_uint_eq(update(s, profile).victories, victories);
        ck_assert_uint_eq(run_of(s).has_ending, victories == 3);
        ck_assert_int_eq(count_events(s, SCAPE_EVENT_ENDING, 0), victories == 3);
        ck_assert_uint_eq(props_of(s, SCAPE_PROP_DOOR).count, victories == 3);
        if (victories < 3) continue;
        take_door(s, 0);
        ck_assert_uint_eq(run_of(s).stage, SCAPE_STAGE_ENDING);
        ck_assert_str_eq(name_of(s, song_playing(s)), "ending");
        ck_assert_uint_eq(update(s, profile).victories, 3);
    }
}

TEST(poison_left_by_the_last_fight_does_not_cost_the_ending)
{
    scene *s = reach_last_blow(profile_with(0, 2, 1));
    hurt(s, PLAYER, view_of(s, PLAYER).health - 1);
    give(s, PLAYER, SCAPE_KIND_STATUS, "poison");
    slay_enemies(s);
    run_ticks(s, 4 * TICKS_PER_BEAT);
    take_door(s, 0);
    ck_assert_uint_eq(run_of(s).stage, SCAPE_STAGE_ENDING);
}

TEST(a_trail_does_not_lead_through_the_door_into_the_next_room)
{
    scene *s = open_run("enemies: {tracker: {speed: 4, rules: [trail]}}\n"
                        "rooms: {camp: {layout: yard, props: []}, trailhead: {layout: yard}}",
                        1);
    put(s, PLAYER, 12, 8);
    steer(s, 1, 0, 0, 0);
    run_to_beat(s, 4);
    steer(s, 0, 0, 0, 0);
    take_door(s, 0);
    scape_entity tracker = spawn_alerted(s, "tracker", 12, 8);
    run_to_beat(s, 10);
    ck_assert_float_lt(distance_between(s, tracker, PLAYER), 1.3F);
}

TEST_ROUNDS(an_upgrade_is_offered_once_its_region_is_reached_and_never_again_when_held, 2)
{
    scape_profile *profile = profile_with(1000, 0, (uint32_t)round);
    scene *s = open_from(profile, "upgrades: {early: {}, late: {region: thicket}}");
    int purchases = 0;
    for (int index = 0; index < (int)props_of(s, SCAPE_PROP_OFFER).count; index++) {
        scape_prop offer = props_of(s, SCAPE_PROP_OFFER).items[index];
        if (offer.currency != def_named(s, SCAPE_KIND_VARIABLE, "sheets")) continue;
        ck_assert(!holds(s, PLAYER, offer.def));
        use_prop(s, 0, offer);
        ck_assert_int_lt(++purchases, 100);
        index = -1;
    }
    ck_assert(holds(s, PLAYER, def_named(s, SCAPE_KIND_UPGRADE, "early")));
    ck_assert_int_eq(holds(s, PLAYER, def_named(s, SCAPE_KIND_UPGRADE, "late")), round);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_PROFILE_CHANGED, 0), purchases);
}

TEST(a_profile_keeps_upgrades_that_the_content_lacks_or_has_renamed)
{
    scape_profile *profile = profile_with(0, 0, 0);
    ASSERT_OK(scape_profile_add_upgrade(profile, "from_a_mod", &error));
    ASSERT_OK(scape_profile_add_upgrade(profile, "old_name", &error));
    scene *s =
        open_from(profile, "upgrades: {new_name: {}}\naliases: {upgrades: {old_name: new_name}}");
    ck_assert(holds(s, PLAYER, def_named(s, SCAPE_KIND_UPGRADE, "new_name")));
    update(s, profile);
    ck_assert_str_eq(scape_profile_upgrade(profile, 0), "from_a_mod");
    ck_assert_str_eq(scape_profile_upgrade(profile, 1), "old_name");
    ck_assert_ptr_null(scape_profile_upgrade(profile, 2));
}

TEST(a_full_profile_refuses_an_update_whole)
{
    scape_profile *profile = profile_with(7, 0, 0);
    for (int index = 0; index < SCAPE_MAX_UPGRADES - 1; index++)
        ASSERT_OK(scape_profile_add_upgrade(
            profile, (char[]){(char)('a' + index / 16), (char)('a' + index % 16), 0}, &error));
    scene *s = open_run(NULL, 1);
    give(s, PLAYER, SCAPE_KIND_UPGRADE, "whetstone");
    give(s, PLAYER, SCAPE_KIND_UPGRADE, "nest_egg");
    ASSERT_FAILS(scape_world_update_profile(s->world, profile, &error), SCAPE_ERROR_LIMIT,
                 "the most it can");
    ck_assert_ptr_null(scape_profile_upgrade(profile, SCAPE_MAX_UPGRADES - 1));
    ck_assert_double_eq(variable_of(open_from(profile, NULL), 0, "sheets"), 7);
}

TEST(a_scene_earns_nothing_for_the_profile)
{
    scene *s = open_room("rooms: {test: {layout: yard}}");
    ASSERT_FAILS(scape_world_update_profile(s->world, profile_with(0, 0, 0), &error),
                 SCAPE_ERROR_STATE, "whole run");
}

TEST(the_keeper_talks_when_spoken_to_and_knows_the_count_of_victories)
{
    for (uint32_t victories = 0; victories < 10; victories += 9) {
        scene *s = open_from(profile_with(0, victories, 0), NULL);
        scape_prop keeper = props_of(s, SCAPE_PROP_FIXTURE).items[1];
        use_prop(s, 0, keeper);
        scape_event line = nth_event(s, SCAPE_EVENT_DIALOGUE_LINE, keeper.id, 0);
        ck_assert_str_eq(name_of(s, line.def), victories ? "keeper_after" : "keeper_welcome");
        ck_assert(props_of(s, SCAPE_PROP_FIXTURE).items[1].flags & SCAPE_PROP_IS_TALKING);
        finish_dialogue(s);
        ck_assert_uint_eq(props_of(s, SCAPE_PROP_FIXTURE).items[1].flags, 0);
    }
}

TEST(what_a_rooms_start_gives_never_adds_up)
{
    scene *s = open_run(
        "game: {run: {deck: [healing]}}\nstatuses: {glow: {beats: 50, max_beats: 500}}\n"
        "powerups: {dawn: {when: room_start, do: [{apply: glow, to: self}, {grant: ward}]}}",
        1);
    give(s, PLAYER, SCAPE_KIND_POWERUP, "dawn");
    for (int room = 0; room < 3; room++) take_door(s, 0);
    ck_assert_uint_eq(effect_on(s, PLAYER, SCAPE_KIND_STATUS, "glow").beats_left, 50);
    ck_assert_uint_eq(effect_on(s, PLAYER, SCAPE_KIND_TRAIT, "ward").stacks, 1);
}

TEST(loading_a_save_does_not_start_its_room_again)
{
    scene *s = open_run("powerups: {dawn: {when: room_start, do: [{heal: 5}]}}", 1);
    run_ticks(s, 1);
    give(s, PLAYER, SCAPE_KIND_POWERUP, "dawn");
    int32_t health = view_of(s, PLAYER).health;
    hurt(s, PLAYER, 50);
    take_door(s, 0);
    scape_bytes save = save_of(s->world);
    scape_world_destroy(s->world);
    ASSERT_OK(load_save(s->content, save, &s->world, &error));
    run_ticks(s, 2);
    ck_assert_int_eq(view_of(s, PLAYER).health, health - 50 + 5);
}

TEST(a_whole_run_allocates_nothing_and_reaches_no_limit)
{
    counting_allocator counter = {0};
    scape_world_desc desc = run_desc(NULL, 2);
    desc.allocator = counted_by(&counter);
    scene *s = open_world(&desc);
    size_t calls = counter.calls;
    advance_to(s, SCAPE_STAGE_FINALE);
    advance_to(s, SCAPE_STAGE_FINALE);
    win_fight(s);
    ck_assert_uint_eq(counter.calls, calls);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_LIMIT_REACHED, 0), 0);

    /* A rollback tells events apart by their keys, so no two of the run's own may share one. */
    FOR_EACH_EVENT (event, s)
        for (const scape_event *other = s->log;
             event->kind >= SCAPE_EVENT_ROOM_WANTED && other < event; other++)
            EXPECT(event->key != other->key, "two \"%s\" events", scape_event_name(event->kind));
    close_scene(s);
}

TEST(every_stock_name_has_its_words)
{
    static const scape_kind kinds[] = {SCAPE_KIND_STAT,    SCAPE_KIND_STATUS,  SCAPE_KIND_POWERUP,
                                       SCAPE_KIND_UPGRADE, SCAPE_KIND_ITEM,    SCAPE_KIND_WEAPON,
                                       SCAPE_KIND_ENEMY,   SCAPE_KIND_PICKUP,  SCAPE_KIND_ROOM,
                                       SCAPE_KIND_REGION,  SCAPE_KIND_FIXTURE, SCAPE_KIND_EDIT};
    scape_content *stock;
    char text[SCAPE_TEXT_CAPACITY];
    ASSERT_OK(scape_content_load_stock(NULL, &stock, &error));
    for (size_t index = 0; index < sizeof kinds / sizeof *kinds; index++) {
        scape_def each;
        for (uint32_t place = 0; (each = scape_content_at(stock, kinds[index], place)); place++) {
            ASSERT_OK(scape_content_format(stock, each, NULL, "name", text, sizeof text, &error));
            if (kinds[index] >= SCAPE_KIND_STATUS && kinds[index] <= SCAPE_KIND_WEAPON)
                ASSERT_OK(scape_content_format(stock, each, NULL, "description", text, sizeof text,
                                               &error));
        }
    }
    scape_content_destroy(stock);
}

TEST_ROUNDS(every_stock_line_has_its_words, 4)
{
    scene *s = open_from(profile_with(0, (uint32_t)round, 1), SHORT_RUN);
    use_prop(s, 0, props_of(s, SCAPE_PROP_FIXTURE).items[1]);
    for (int talks = 0; talks < (round < 2 ? 2 : 3); talks++) {
        if (talks > 0) advance_to(s, talks == 1 ? SCAPE_STAGE_FINALE : SCAPE_STAGE_ENDING);
        scape_dialogue talk;
        do {
            ASSERT_OK(scape_world_dialogue(s->world, &talk, sizeof talk, &error));
            ck_assert_ptr_nonnull(scape_content_text(s->content, NULL, talk.text_key));
            if (talk.speaker_key)
                ck_assert_ptr_nonnull(scape_content_text(s->content, NULL, talk.speaker_key));
            interact(s, 0);
        } while (talk.line + 1 < talk.lines);
    }
}

TEST(an_enemy_that_is_left_behind_is_engaged_no_more)
{
    scene *s = open_run(NULL, 1);
    spawn_alerted(s, "melee", 5, 5);
    ck_assert_uint_eq(progress_of(s).engaged, 1);
    take_door(s, 0);
    ck_assert_uint_eq(progress_of(s).engaged, 0);
}

TEST_ROUNDS(a_room_takes_back_its_trait_unless_the_player_had_earned_it, 2)
{
    scene *s =
        open_run("traits: {sure: {add: {speed: 1}}, boon: {when: gained, do: [{give: sure}]}}\n"
                 "rooms: {test: {layout: yard, player_traits: [sure]}}\n"
                 "regions: {glade: {start: test}}\ngame: {run: {hub: {layout: yard}}}",
                 1);
    if (round) give(s, PLAYER, SCAPE_KIND_TRAIT, "boon");
    take_door(s, 0);
    ck_assert(has_tag(s, PLAYER, "sure"));
    take_door(s, 0);
    ck_assert_int_eq(has_tag(s, PLAYER, "sure"), round);
}

TEST(the_time_in_the_hub_is_told_apart_from_the_runs_own)
{
    scene *s = open_run(SHORT_RUN, 1);
    run_to_beat(s, 10);
    ck_assert_uint_eq(run_of(s).hub_ticks, 360);
    advance_to(s, SCAPE_STAGE_START);
    uint32_t left_at = run_of(s).hub_ticks;
    ck_assert(left_at >= 360 && left_at < 420);
    advance_to(s, SCAPE_STAGE_FINALE);
    ck_assert_uint_eq(run_of(s).hub_ticks, left_at);
}

/* With no hardship, one and two. The fourth fight is the last, whose pay the victory gathers. */
TEST_ROUNDS(each_hardship_pays_a_sheet_for_every_second_fight_won_and_lasts_one_run, 3)
{
    const char *yaml = "rooms: {den: {layout: yard, encounter: {residents: [melee]}},\n"
                       "  lair: {extends: den}, rest: {layout: yard}}\n"
                       "regions: {glade: {start: rest, rooms: 3, finale: lair}}\n"
                       "game: {run: {regions: [glade], deck: [den]}}";
    scape_profile *profile = profile_with(0, 1, 0);
    scene *s = open_from(profile, yaml);
    scape_def shop = def_named(s, SCAPE_KIND_SHOP, "hardships");
    prop_list offers = props_of(s, SCAPE_PROP_OFFER);
    int taken = 0;
    for (uint32_t index = 0; index < offers.count && taken < round; index++) {
        if (offers.items[index].shop != shop) continue;
        use_prop(s, 0, offers.items[index]);
        taken++;
    }
    take_door(s, 0);
    take_door(s, 0);
    for (int won = 1; won <= 4; won++) {
        win_fight(s);
        if (won < 4) take_door(s, 0);
        ck_assert_uint_eq(update(s, profile).sheets, won / 2 * round);
    }
    ck_assert_uint_eq(progress_of(s).outcome, SCAPE_OUTCOME_WON);
    ck_assert(!has_tag(open_from(profile, yaml), PLAYER, "hardship"));
}
