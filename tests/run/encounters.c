/* Fights: waves, triggers, locks, survival, leaders and the scenes. */
#include <math.h>

#include "run/tour.h"

#define ROOM(fields) "rooms: {test: {layout: yard, " fields "}}\n"
#define FIGHT(fields) ROOM("encounter: {" fields "}")
/* It fights, as far as a room can tell, but never moves or strikes. */
#define STUMP "enemies: {stump: {fixed: true, idle: stand, senses: {near: 4}}}\n"

static int is_locked(const scene *s)
{
    return (props_of(s, SCAPE_PROP_DOOR).items[0].flags & SCAPE_PROP_IS_LOCKED) != 0;
}

TEST(a_wave_shows_its_places_and_arrives_after_its_delay)
{
    scene *s = open_room(STUMP FIGHT("spawners: [{at: [20, 5], scatter: 1, waves: [{enemy: stump, "
                                     "count: 3, delay: 2, gap: 1}]}]"));
    run_ticks(s, 1); /* called on beat 0 */
    prop_list arrivals = props_of(s, SCAPE_PROP_ARRIVAL);
    ck_assert_uint_eq(arrivals.count, 3);
    ck_assert_uint_eq(enemies_of(s).count, 0);
    for (int index = 0; index < 3; index++) {
        scape_prop shown = arrivals.items[index];
        scape_event spawned = run_to_event(s, SCAPE_EVENT_SPAWNED, 4);
        ck_assert_int_eq(shown.when, (2 + index) * BEAT_TIME);
        ck_assert_int_eq(spawned.time, shown.when);
        ck_assert_float_le(hypotf(shown.position.x - 20, shown.position.y - 5), 1);
        ck_assert_float_eq(spawned.point.x, shown.position.x);
        ck_assert_uint_eq(view_of(s, spawned.target).awareness, SCAPE_AWARE_ENGAGED);
    }
}

TEST(enemies_still_to_arrive_count_as_alive)
{
    scene *s = open_room(STUMP FIGHT("spawners: [[{enemy: stump, count: 2, delay: 8}, stump]]"));
    run_to_beat(s, 6);
    ck_assert_uint_eq(run_of(s).enemies_left, 2);
    ck_assert_uint_eq(run_of(s).wave, 1);
    ck_assert(is_locked(s));
}

TEST(the_next_wave_follows_a_clear_and_the_doors_open_after_the_last)
{
    scene *s = open_room(STUMP FIGHT("spawners: [[{enemy: stump, count: 2}, stump], [stump]]"));
    run_to_beat(s, 20);
    enemy_list first = enemies_of(s);
    ck_assert_uint_eq(first.count, 3);
    slay(s, first.items[0].id);
    slay(s, first.items[1].id);
    run_to_beat(s, 24);
    ck_assert_uint_eq(run_of(s).wave, 1);
    slay(s, first.items[2].id);
    run_to_beat(s, 28);
    ck_assert_uint_eq(run_of(s).wave, 2);
    ck_assert_uint_eq(enemies_of(s).count, 1);
    use_prop(s, 0, props_of(s, SCAPE_PROP_DOOR).items[0]);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_DOOR_TAKEN, 0), 0);

    slay_enemies(s);
    run_ticks(s, 1);
    ck_assert(!is_locked(s));
    ck_assert_uint_eq(progress_of(s).rooms_cleared, 1);
    ck_assert_uint_eq(progress_of(s).outcome, SCAPE_OUTCOME_WON);
}

TEST(the_next_wave_follows_when_few_are_left)
{
    scene *s = open_room(STUMP FIGHT("few_left: 2, spawners: [[{enemy: stump, count: 4}, stump]]"));
    run_to_beat(s, 4);
    for (uint32_t left = 3; left >= 2; left--) {
        slay(s, enemies_of(s).items[0].id);
        run_ticks(s, 1);
        ck_assert_uint_eq(run_of(s).wave, left == 3 ? 1 : 2);
    }
}

TEST(the_next_wave_follows_on_a_timer)
{
    scene *s = open_room(STUMP FIGHT("wave_timer: 6, spawners: [[stump, stump, stump]]"));
    run_to_beat(s, 30);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_WAVE, 0), 3);
    ck_assert_int_eq(nth_event(s, SCAPE_EVENT_WAVE, 0, 1).time, 6 * BEAT_TIME);
    ck_assert_int_eq(nth_event(s, SCAPE_EVENT_WAVE, 0, 2).time, 12 * BEAT_TIME);
}

TEST(a_trigger_volume_starts_the_fight_once_and_locks_the_doors)
{
    scene *s = open_room(
        STUMP ROOM("props: [{trigger: [start_encounter], at: [10, 10], size: [0.01, 20]}],"
                   "encounter: {waits: true, spawners: [[stump]]}"));
    run_to_beat(s, 8);
    ck_assert_uint_eq(run_of(s).phase, SCAPE_ROOM_WAITING);
    ck_assert_uint_eq(run_of(s).wave, 0);
    ck_assert(!is_locked(s));
    steer(s, 1, 0, 1, 0);
    run_to_event(s, SCAPE_EVENT_ENCOUNTER_STARTED, 4);
    ck_assert_float_eq_tol(view_of(s, PLAYER).pose.position.x, 10.05f, 0.06f);
    ck_assert(is_locked(s));
    steer(s, -1, 0, 1, 0);
    run_to_beat(s, 16);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_PROP_USED, 0), 1);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_WAVE, 0), 1);
}

TEST(the_first_alert_starts_the_fight)
{
    scene *s = open_room(STUMP FIGHT("waits: true, residents: [{enemy: stump, at: [15, 10]}]"));
    run_to_beat(s, 4);
    ck_assert(!is_locked(s));
    put(s, PLAYER, 12, 10);
    run_to_event(s, SCAPE_EVENT_ENCOUNTER_STARTED, 1);
    ck_assert(is_locked(s));
}

TEST(a_player_who_stays_unseen_can_walk_past_and_gets_no_reward)
{
    scene *s = open_room(
        ROOM("reward: reward, encounter: {waits: true, residents: [{enemy: soldier,"
             " at: [15, 2], patrol: [[14, 2], [16, 2]], facing: [0, -1]}]}") "enemies: {soldier: "
                                                                             "{senses: {sight: "
                                                                             "{range: 5}}}}");
    steer(s, 1, 0, 1, 0);
    run_to_beat(s, 8);
    use_prop(s, 0, props_of(s, SCAPE_PROP_DOOR).items[0]);
    ck_assert_uint_eq(progress_of(s).outcome, SCAPE_OUTCOME_WON);
    ck_assert_uint_eq(progress_of(s).rooms_cleared, 0);
    ck_assert_uint_eq(props_of(s, SCAPE_PROP_OFFER).count, 0);
}

TEST(a_rooms_trigger_swaps_the_song_on_the_bar)
{
    scene *s = open_room(STUMP ROOM("props: [{trigger: [{play: thicket}], size: [2, 2]}],"
                                    "encounter: {residents: [{enemy: stump, at: [27, 2]}]}"));
    run_to_beat(s, 5);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_SONG_BOOKED, 0), 0);
    put(s, PLAYER, 15, 10);
    scape_event started = run_to_event(s, SCAPE_EVENT_SONG_STARTED, 4);
    ck_assert_str_eq(name_of(s, started.def), "thicket");
    ck_assert_int_eq(started.time, 8 * BEAT_TIME);
    ck_assert_int_eq(started.beat, 8 * SCAPE_BEAT);
}

TEST(residents_wander_in_their_boxes_and_patrol_their_nodes)
{
    scene *s = open_room("enemies: {walker: {senses: {near: 0.1}, idle_pace: 1}}\n" FIGHT(
        "residents: [{enemy: walker, at: [20, 4], wander: [{at: [24, 4], size: [4, 2]}]},"
        " {enemy: walker, at: [10, 16], patrol: [[10, 16], [24, 16]]}]"));
    run_to_beat(s, 8);
    float west = 30;
    float east = 0;
    for (int look = 0; look < 100; look++, run_ticks(s, 12)) {
        enemy_list both = enemies_of(s);
        scape_vec2 wanderer = both.items[0].pose.position;
        EXPECT(fabsf(wanderer.x - 24) < 2.5f && fabsf(wanderer.y - 4) < 1.5f, "it strayed");
        west = fminf(west, both.items[1].pose.position.x);
        east = fmaxf(east, both.items[1].pose.position.x);
    }
    ck_assert_float_lt(west, 11.5f);
    ck_assert_float_gt(east, 22.5f);
}

TEST(in_an_elite_room_enemies_freeze_then_vanish_without_drops_when_time_is_up)
{
    scene *s = open_room(
        STUMP FIGHT("survive: 20, traits: [freezing], residents: [{enemy: stump, count: 2}]"));
    ck_assert_int_eq(run_of(s).survive_until, 20 * SCAPE_BEAT);
    slay_enemies(s);
    run_ticks(s, 1);
    ck_assert(enemies_of(s).items[0].flags & SCAPE_IS_FROZEN);
    ck_assert_int_eq(run_to_event(s, SCAPE_EVENT_ROOM_CLEARED, 21).time, 20 * BEAT_TIME);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_THAWED, 0), 2);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_VANISHED, 0), 2);
    ck_assert_uint_eq(enemies_of(s).count, 0);
    ck_assert_uint_eq(props_of(s, SCAPE_PROP_PICKUP).count + coins_of(s, 0), 0);
}

/* The most that stand in a stock room at once, against a player who only hides. */
static uint32_t crowd_in(const char *room)
{
    scape_world_desc desc = scene_desc("players: {clio: {health: 1000000}}");
    desc.scene = SCAPE_SCENE_ROOM;
    desc.subject = scape_content_find(desc.content, SCAPE_KIND_ROOM, room);
    scene *s = open_world(&desc);
    run_to_beat(s, 40);
    return progress_of(s).enemies;
}

TEST(an_elite_room_has_more_enemies_than_a_combat_room)
{
    ck_assert_uint_gt(crowd_in("glade_trial"), crowd_in("clearing"));
    ck_assert_uint_gt(crowd_in("thicket_trial"), crowd_in("stone_circle"));
}

TEST(a_span_to_survive_lasts_even_with_nobody_left)
{
    scene *s = open_room(STUMP FIGHT("survive: 6, residents: [stump]"));
    slay_enemies(s);
    ck_assert_int_eq(run_to_event(s, SCAPE_EVENT_ROOM_CLEARED, 7).time, 6 * BEAT_TIME);
}

TEST(the_leaders_fall_ends_the_fight_and_the_rest_vanish)
{
    scene *s = open_room(STUMP FIGHT("few_left: 9, residents: [{enemy: stump, leads: true}, stump],"
                                     "spawners: [[{enemy: stump, delay: 50}]]"));
    run_to_beat(s, 2);
    slay(s, enemies_of(s).items[0].id);
    run_ticks(s, 1);
    ck_assert_uint_eq(run_of(s).phase, SCAPE_ROOM_CLEAR);
    ck_assert_uint_eq(enemies_of(s).count + props_of(s, SCAPE_PROP_ARRIVAL).count, 0);
}

TEST(bystanders_do_not_keep_a_room_locked)
{
    scene *s = open_room(STUMP FIGHT("residents: [stump, dummy, tree]"));
    slay(s, enemies_of(s).items[0].id);
    run_ticks(s, 1);
    ck_assert_uint_eq(run_of(s).phase, SCAPE_ROOM_CLEAR);
    ck_assert_uint_eq(enemies_of(s).count, 2);
}

TEST_ROUNDS(the_count_of_victories_picks_the_bosss_company, 4)
{
    static const uint32_t sizes[] = {1, 2, 3, 3};
    scape_world_desc desc = room_desc(
        STUMP FIGHT("spawners: [{to_victories: 0, waves: [stump]},"
                    "{from_victories: 1, to_victories: 1, waves: [{enemy: stump, count: 2}]},"
                    "{from_victories: 2, waves: [{enemy: stump, count: 3}]}]"));
    desc.profile = profile_with(0, (uint32_t)round, 0);
    scene *s = open_world(&desc);
    run_to_beat(s, 4);
    ck_assert_uint_eq(enemies_of(s).count, sizes[round]);
}

TEST(the_boss_sleeps_until_its_dialogue_ends)
{
    scape_world_desc desc = room_desc(NULL);
    desc.subject = scape_content_find(desc.content, SCAPE_KIND_ROOM, "boss");
    scene *s = open_world(&desc);
    scape_entity boss = enemies_of(s).items[0].id;
    for (uint32_t line = 0; line < 3; line++) {
        run_ticks(s, 2 * TICKS_PER_BEAT);
        scape_dialogue talk;
        ASSERT_OK(scape_world_dialogue(s->world, &talk, sizeof talk, &error));
        ck_assert_uint_eq(talk.line, line);
        ck_assert_str_eq(talk.speaker_key, line == 1 ? "speakers.clio" : "speakers.boss");
        ck_assert(view_of(s, boss).flags & SCAPE_IS_ASLEEP);
        interact(s, 0);
    }
    ck_assert(!(view_of(s, boss).flags & SCAPE_IS_ASLEEP));
    ck_assert_uint_eq(run_of(s).phase, SCAPE_ROOM_FIGHTING);
    ck_assert_str_eq(name_of(s, run_to_event(s, SCAPE_EVENT_SONG_STARTED, 8).def), "boss_intro");
}

static scene *open_duel(const char *enemy, uint32_t tier)
{
    scape_world_desc desc = run_desc("enemies: {heir: {extends: boss}}", 1);
    desc.scene = SCAPE_SCENE_ENEMY;
    desc.subject = scape_content_find(desc.content, SCAPE_KIND_ENEMY, enemy);
    desc.tier = tier;
    return open_world(&desc);
}

TEST(an_enemy_scene_starts_alerted_at_its_tier_and_is_won_by_the_kill)
{
    scene *s = open_duel("soldier", 2);
    enemy_list enemies = enemies_of(s);
    ck_assert_uint_eq(enemies.count, 1);
    ck_assert_uint_eq(enemies.items[0].awareness, SCAPE_AWARE_ENGAGED);
    ck_assert_int_gt(enemies.items[0].max_health,
                     enemies_of(open_duel("soldier", 1)).items[0].max_health);
    run_to_event(s, SCAPE_EVENT_DAMAGED, 16);
    ck_assert_uint_eq(progress_of(s).outcome, SCAPE_OUTCOME_PLAYING);
    slay_enemies(s);
    run_ticks(s, 1);
    ck_assert_uint_eq(progress_of(s).outcome, SCAPE_OUTCOME_WON);
}

TEST_ROUNDS(a_boss_scene_has_its_trees_but_no_dialogue_or_company, 2)
{
    scene *s = open_duel(round ? "heir" : "boss", 1);
    run_to_event(s, SCAPE_EVENT_SONG_STARTED, 1);
    run_to_beat(s, 20);
    ck_assert_uint_eq(enemies_of(s).count, 5);
    ck_assert_uint_eq(progress_of(s).enemies, 1);
    ck_assert_int_gt(count_events(s, SCAPE_EVENT_STRIKE, 0), 0);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_DIALOGUE_LINE, 0), 0);
}

TEST(a_dialogue_that_another_cuts_short_still_does_what_follows_it)
{
    scene *s = open_room("rooms: {test: {extends: boss}}\n"
                         "traits: {chatty: {when: gained, do: [{talk: keeper_after}]}}");
    give(s, PLAYER, SCAPE_KIND_TRAIT, "chatty");
    finish_dialogue(s);
    run_ticks(s, 1);
    ck_assert_uint_eq(run_of(s).phase, SCAPE_ROOM_FIGHTING);
}

TEST(a_room_full_of_props_still_has_its_doors)
{
    scene *s = open_run("rooms: {trailhead: {layout: {width: 64, height: 64, features: [&pits\n"
                        "  {ground: pit, count: 64, length: 1, width: 1, platforms: [{}]},\n"
                        "  *pits, *pits, *pits, *pits, *pits]}}}",
                        1);
    take_door(s, 0);
    ck_assert_int_gt(count_events(s, SCAPE_EVENT_LIMIT_REACHED, 0), 0);
    ck_assert_uint_eq(props_of(s, SCAPE_PROP_DOOR).count, 2);
}

TEST_ROUNDS(nothing_that_the_enemies_left_in_the_air_outlasts_the_fight, 2)
{
    scene *s = open_room(round ? "rooms: {test: {layout: yard, encounter: {residents: [{enemy: "
                                 "mortar, at: [9, 10]}]}}}"
                               : "rooms: {test: {layout: yard, encounter: {residents: [{enemy: "
                                 "shooter, at: [9, 10]}]}}}");
    run_to_event(s, round ? SCAPE_EVENT_PREVIEW : SCAPE_EVENT_SHOT, 8);
    slay_enemies(s);
    run_ticks(s, 4 * TICKS_PER_BEAT);
    ck_assert_int_eq(damage_to(s, PLAYER), 0);
}

TEST(the_first_region_ends_in_a_fight_of_elites_only)
{
    scene *s = open_run("regions: {glade: {rooms: 1}}", 1);
    advance_to(s, SCAPE_STAGE_FINALE);
    int met = 0;
    for (int beat = 0; run_of(s).phase != SCAPE_ROOM_CLEAR; beat++) {
        ck_assert_int_lt(beat, 50);
        enemy_list guardians = enemies_of(s);
        for (uint32_t index = 0; index < guardians.count; index++, met++)
            ck_assert(has_tag(s, guardians.items[index].id, "elite"));
        slay_enemies(s);
        run_ticks(s, TICKS_PER_BEAT);
    }
    ck_assert_int_gt(met, 3);
}

TEST(enemies_placed_at_random_keep_away_from_the_entry)
{
    scene *s = open_room("rooms: {test: {layout: yard, encounter: {keep_away: 15, residents: "
                         "[{enemy: melee, count: 30}]}}}");
    enemy_list placed = enemies_of(s);
    ck_assert_uint_eq(placed.count, 30);
    for (uint32_t index = 0; index < placed.count; index++)
        ck_assert_float_ge(distance_between(s, placed.items[index].id, PLAYER), 15);
}

TEST_ROUNDS(no_stride_is_long_enough_to_skip_a_trigger, 2)
{
    scene *s = open_room("players: {clio: {dash: {distance: 12, beats: 1/12}}}\n"
                         "rooms: {test: {layout: yard, props: [{trigger: [{signal: taunt}], at: "
                         "[9, 10], size: [0.1, 9]}]}}");
    if (round) {
        ASSERT_OK(scape_world_set_control(s->world, PLAYER, SCAPE_CONTROL_HOST_MOVES, &error));
        scape_placement past = {.actor = PLAYER, .pose.position = {9.5F, 10}, .velocity = {60, 0}};
        ASSERT_OK(scape_world_place(s->world, &past, 1, sizeof past, &error));
    } else {
        press_on(s, SCAPE_BUTTON_DASH, 0, 0);
    }
    run_to_event(s, SCAPE_EVENT_SIGNAL, 1);
}

TEST_ROUNDS(a_slanting_stride_sets_off_only_a_trigger_that_it_crosses, 2)
{
    scene *s = open_room("rooms: {test: {layout: yard, props: [{trigger: [{signal: taunt}], at: "
                         "[9, 10], size: [1, 1]}]}}");
    ASSERT_OK(scape_world_set_control(s->world, PLAYER, SCAPE_CONTROL_HOST_MOVES, &error));
    /* It came 3 m south-east, and passed the north-east corner 0.2 m inside it or outside. */
    scape_placement past = {
        .actor = PLAYER, .pose.position = {round ? 11.2F : 10.8F, 11}, .velocity = {180, 180}};
    ASSERT_OK(scape_world_place(s->world, &past, 1, sizeof past, &error));
    run_ticks(s, 1);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_PROP_USED, 0), !round);
}
