/* Saves and live reload after the content has changed. Each test runs once with each. */
#include <stdio.h>

#include "base/container.h"
#include "run/tour.h"
#include "soundscape/author.h"
#include "support/stored.h"
#include "world/stored/save.h"

#define BOTH_WAYS 2
#define BRUTE                                                                                      \
    "{health: 50, speed: 0, rules: [attack], attack: [{strike: {circle: 3, preview: 3, damage: "   \
    "7}}]}"

static char losses[4000];

static void note_loss(void *user, const scape_loss *loss)
{
    ck_assert_ptr_nonnull(strstr(loss->message, loss->name));
    size_t length = strlen(user);
    snprintf((char *)user + length, sizeof losses - length, "%c%s ",
             loss->reason == SCAPE_LOSS_REMOVED ? '-' : '~', loss->name);
}

static void change_content(scene *s, const char *yaml, int by_swap)
{
    s->content = content_with(yaml);
    losses[0] = 0;
    forget_events(s);
    if (by_swap) {
        ASSERT_OK(scape_world_swap_content(s->world, s->content, note_loss, losses, &error));
    } else {
        scape_load_desc desc = {sizeof desc, 0, s->content, .on_loss = note_loss, .user = losses};
        scape_bytes save = save_of(s->world);
        scape_world_destroy(s->world);
        ASSERT_OK(scape_world_load(&desc, &save, &s->world, &error));
    }
    collect_events(s);
}

static uint32_t threats(const scene *s)
{
    uint32_t count;
    forecast_of(s, &count);
    return count;
}

/* Entity 2 has shown its strike at the player. */
static scene *brute_mid_move(void)
{
    scene *s = open_scene("enemies: {brute: " BRUTE "}");
    spawn_alerted(s, "brute", 1.5f, 0);
    run_to_event(s, SCAPE_EVENT_PREVIEW, 4);
    ck_assert_uint_eq(threats(s), 1);
    return s;
}

TEST_ROUNDS(added_content_leaves_a_fight_as_it_was, BOTH_WAYS)
{
    scene *s = brute_mid_move();
    scape_def before = view_of(s, 2).def;
    change_content(s, "statuses: {new: {beats: 1}}\nenemies: {first: {}, brute: " BRUTE "}", round);
    ck_assert_str_eq(losses, "");
    ck_assert_uint_ne(view_of(s, 2).def, before);
    ck_assert_str_eq(scape_content_name(s->content, view_of(s, 2).def), "brute");
    ck_assert_int_eq(run_to_event(s, SCAPE_EVENT_DAMAGED, 3.4).amount, 7);
}

TEST_ROUNDS(a_renamed_enemy_keeps_its_move_through_an_alias, BOTH_WAYS)
{
    scene *s = brute_mid_move();
    change_content(s, "aliases: {enemies: {brute: ogre}}\nenemies: {ogre: " BRUTE "}", round);
    ck_assert_str_eq(losses, "");
    ck_assert_str_eq(scape_content_name(s->content, view_of(s, 2).move), "ogre.attack");
    ck_assert_int_eq(run_to_event(s, SCAPE_EVENT_DAMAGED, 3.4).amount, 7);
}

TEST_ROUNDS(a_changed_move_is_cancelled_with_its_previews, BOTH_WAYS)
{
    scene *s = brute_mid_move();
    change_content(s,
                   "enemies: {brute: {health: 50, speed: 0, rules: [attack], "
                   "attack: [{strike: {circle: 3, preview: 3, damage: 9}}]}}",
                   round);
    ck_assert_ptr_nonnull(strstr(losses, "~brute.attack "));
    ck_assert_uint_eq(view_of(s, 2).move, 0);
    ck_assert_uint_eq(threats(s), 0);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_MOVE_CANCELLED, 2), 1);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_PREVIEW_CANCELLED, 2), 1);
    ck_assert_int_eq(run_to_event(s, SCAPE_EVENT_DAMAGED, 6).amount, 9);
}

TEST_ROUNDS(a_removed_enemy_goes_with_its_previews, BOTH_WAYS)
{
    scene *s = brute_mid_move();
    scape_entity post = spawn_idle(s, "post", 9, 0);
    change_content(s, NULL, round);
    ck_assert_ptr_nonnull(strstr(losses, "-brute "));
    ck_assert(!exists(s, 2) && exists(s, post));
    ck_assert_uint_eq(threats(s), 0);
    ck_assert_uint_eq(progress_of(s).engaged, 0);
    ck_assert_uint_eq(progress_of(s).enemies, 1);
    ck_assert_uint_eq(progress_of(s).kills, 0);
}

TEST_ROUNDS(retuning_refreshes_stats_and_bodies, BOTH_WAYS)
{
    scene *s = open_scene("traits: {quick: {add: {speed: 1}}}");
    scape_entity post = spawn_idle(s, "post", 0, 9);
    give(s, PLAYER, SCAPE_KIND_TRAIT, "quick");
    hurt(s, PLAYER, 30);
    change_content(s,
                   "traits: {quick: {add: {speed: 2}}}\nplayers: {clio: {health: 150, speed: 4}}\n"
                   "enemies: {post: {health: 40, radius: 2}}",
                   round);
    ck_assert_str_eq(losses, "");
    ck_assert_int_eq(view_of(s, PLAYER).health, 150 - 30);
    ck_assert_int_eq(view_of(s, post).health, 40);
    ck_assert_float_eq(view_of(s, post).radius, 2);
    steer(s, 1, 0, 1, 0);
    run_ticks(s, 60);
    ck_assert_float_eq_tol(view_of(s, PLAYER).pose.position.x, 4 + 2, 0.01f);
}

TEST_ROUNDS(removed_effects_and_shots_go_and_a_removed_weapon_is_replaced, BOTH_WAYS)
{
    scene *s = open_scene("traits: {tough: {add: {max_health: 50}}}\n"
                          "weapons: {sling: {projectile: stone}}\n"
                          "projectiles: {stone: {speed: 1, range: 50}}");
    give(s, PLAYER, SCAPE_KIND_TRAIT, "tough");
    give(s, PLAYER, SCAPE_KIND_STATUS, "weakness");
    ASSERT_OK(scape_world_equip(s->world, PLAYER, SCAPE_BUTTON_MELEE, 0, &error));
    ASSERT_OK(scape_world_equip(s->world, PLAYER, SCAPE_BUTTON_RANGED,
                                def_named(s, SCAPE_KIND_WEAPON, "sling"), &error));
    press_on(s, SCAPE_BUTTON_RANGED, 1, 0);
    scape_entity stone = nth_event(s, SCAPE_EVENT_SHOT, 0, 0).target;
    ck_assert(exists(s, stone));
    change_content(s, NULL, round);

    ck_assert_str_eq(losses, "-sling -stone -tough ");
    ck_assert(!exists(s, stone));
    ck_assert_int_eq(view_of(s, PLAYER).max_health, 100);
    ck_assert_uint_ne(effect_on(s, PLAYER, SCAPE_KIND_STATUS, "weakness").def, 0);
    scape_player human;
    ASSERT_OK(scape_world_player(s->world, 0, &human, sizeof human, &error));
    ck_assert_uint_eq(human.weapons[SCAPE_BUTTON_MELEE], 0);
    ck_assert_str_eq(scape_content_name(s->content, human.weapons[SCAPE_BUTTON_RANGED]), "pistol");
}

TEST_ROUNDS(a_retuned_or_removed_song_goes_on_from_the_same_beat, 2 * BOTH_WAYS)
{
    int is_removed = round >= BOTH_WAYS;
    scene *s = open_scene("game: {song: tune}\nsongs: {tune: {bpm: 60, beats: 64, loop: true}}");
    run_to_beat(s, 10.5);
    change_content(s, is_removed ? NULL : "songs: {tune: {bpm: 120, beats: 64, loop: true}}",
                   round % BOTH_WAYS);
    ck_assert_str_eq(losses, is_removed ? "-tune " : "");
    scape_event beat = run_to_event(s, SCAPE_EVENT_BEAT, 1);
    ck_assert_int_eq(beat.beat, 11 * SCAPE_BEAT);
    ck_assert_double_eq_tol(beat.time, 10500 * MS + (is_removed ? 300 : 250) * MS, 2);
    ck_assert_str_eq(scape_content_name(s->content, beat.def), is_removed ? "glade" : "tune");
    change_content(s, NULL, round % BOTH_WAYS);
}

TEST(a_swap_that_fails_keeps_the_old_content)
{
    counting_allocator counter = {0};
    scape_world_desc desc = scene_desc(NULL);
    desc.allocator = counted_by(&counter);
    scape_world *world;
    ASSERT_OK(scape_world_create(&desc, &world, &error));
    const scape_content *other = content_with("players: {clio: {health: 5}}");
    uint64_t hash = scape_world_hash(world);
    ASSERT_OK(scape_world_record(world, 0, &error));
    ASSERT_FAILS(scape_world_swap_content(world, other, NULL, NULL, &error), SCAPE_ERROR_STATE,
                 "stop recording");
    scape_world_stop_recording(world);
    size_t live = counter.live_bytes;
    for (size_t nth = 1;; nth++) {
        counter.fail_at = counter.calls + nth;
        scape_status status = scape_world_swap_content(world, other, NULL, NULL, NULL);
        if (status == SCAPE_OK) break;
        ck_assert_int_eq(status, SCAPE_ERROR_MEMORY);
        ck_assert_ptr_eq(scape_world_content(world), desc.content);
        ck_assert_uint_eq(scape_world_hash(world), hash);
        ck_assert_uint_eq(counter.live_bytes, live);
    }
    ck_assert_ptr_eq(scape_world_content(world), other);
    scape_world_destroy(world);
    ck_assert_uint_eq(counter.live_bytes, 0);
}

#define SMALL_RUN(deck) "game: {run: {hub: null, deck: [" deck "]}}\n"

TEST_ROUNDS(doors_to_a_removed_room_are_drawn_again_from_what_is_left, BOTH_WAYS)
{
    scape_world_desc desc =
        scene_desc(SMALL_RUN("den, healing") "rooms: {den: {extends: healing}}");
    desc.scene = SCAPE_SCENE_RUN;
    scene *s = open_world(&desc);
    change_content(s, SMALL_RUN("healing"), round);
    ck_assert_str_eq(losses, "-den ");
    scape_prop props[SCAPE_MAX_PROPS];
    uint32_t count, doors = 0;
    ASSERT_OK(scape_world_props(s->world, props, SCAPE_MAX_PROPS, sizeof *props, &count, &error));
    for (const scape_prop *prop = props; prop < props + count; prop++) {
        if (prop->kind != SCAPE_PROP_DOOR) continue;
        ck_assert_str_eq(scape_content_name(s->content, prop->def), "healing");
        doors++;
    }
    ck_assert_uint_gt(doors, 0);
    ASSERT_OK(scape_world_deck(s->world, NULL, 0, 0, &count, &error));
    ck_assert_uint_eq(count, 1);
}

#define STALL(shop, price)                                                                         \
    "pools: {own: {}}\npowerups: {gem: {pool: own, price: " price "}}\n"                           \
    "rooms: {stall: {layout: {entry: [1, 1], doors: [[4, 1]], rows: ['......', '......']},\n"      \
    "  props: [{shop: {" shop ", slots: [{powerup: true, pools: [own]}]}}]}}"

TEST_ROUNDS(an_offer_on_show_takes_its_new_price, BOTH_WAYS)
{
    static const struct {
        const char *yaml;
        uint32_t price;
    } edits[] = {{STALL("currency: coins", "25"), 25},
                 {STALL("currency: coins, markup: 2", "25"), 50},
                 {STALL("currency: free", "25"), 0},
                 {STALL("currency: sheets", "3"), 3}};
    scape_world_desc desc = scene_desc(STALL("currency: coins", "10"));
    desc.scene = SCAPE_SCENE_ROOM;
    desc.subject = scape_content_find(desc.content, SCAPE_KIND_ROOM, "stall");
    scene *s = open_world(&desc);
    scape_entity id = props_of(s, SCAPE_PROP_OFFER).items[0].id;
    for (size_t index = 0; index < COUNT_OF(edits); index++) {
        change_content(s, edits[index].yaml, round);
        prop_list offers = props_of(s, SCAPE_PROP_OFFER);
        ck_assert(offers.count == 1 && offers.items[0].id == id);
        ck_assert_uint_eq(offers.items[0].price, edits[index].price);
    }
}

TEST_ROUNDS(the_grid_grows_for_a_larger_layout, BOTH_WAYS)
{
    scape_world_desc desc = scene_desc(NULL);
    desc.scene = SCAPE_SCENE_RUN;
    desc.max_cells = 60 * 60;
    scene *s = open_world(&desc);
    change_content(s, "layouts: {meadow: {width: 64, height: 64}}", round);
    ck_assert_uint_eq(s->world->capacities[POOL_CELLS], 64 * 64);
}

/* Where each name in a save's list of definitions begins. */
static size_t find_names(scape_bytes save, const char **names)
{
    byte_reader body, chunks[SAVE_CHUNK_END];
    ASSERT_OK(scape_open_container(save, STORED_SAVE, SAVE_VERSION, NULL, &body, &error));
    ASSERT_OK(scape_split_chunks(body, chunks, SAVE_CHUNK_END, "save", &error));
    byte_reader *in = &chunks[SAVE_NAMES];
    size_t count = scape_read_unsigned(in, 200);
    for (size_t index = 0; index < count; index++) {
        scape_read_text(in);
        names[index] = scape_read_text(in);
        scape_read_unsigned(in, UINT32_MAX);
        scape_read_u64(in);
    }
    return count;
}

/* A name that the content does not know is the same to a save as a definition that was removed. */
TEST_ROUNDS(a_run_goes_on_whatever_was_removed, 12)
{
    game *g = open_game(GAME_RUN, 20 + round);
    play_ticks(g, 100 + 700 * round);
    scape_bytes save = save_of(g->s->world);
    const char *names[200];
    size_t count = find_names(save, names);
    random_stream dice = round;
    for (size_t index = 0; index < count; index++)
        if (random_chance(&dice, round % 3 ? 0.4f : 1) && strcmp(names[index], "clio") != 0)
            *(char *)names[index] = '?';
    reseal(save);
    uint32_t depth = run_of(g->s).depth;
    scape_world_destroy(g->s->world);
    ASSERT_OK(load_save(g->s->content, save, &g->s->world, &error));
    for (int second = 0; second < 300 && run_of(g->s).depth == depth; second++) play_ticks(g, 60);
    ck_assert_uint_gt(run_of(g->s).depth, depth);
}

/* The fingerprint follows the name's end and its kind, which takes a byte. */
static void mark_as_changed(const char *name)
{
    ((char *)name)[strlen(name) + 2] ^= 1;
}

static void load_without_each_name(const scene *s, bool has_all_changed)
{
    scape_bytes save = save_of(s->world);
    const char *names[200];
    size_t count = find_names(save, names);
    for (size_t index = 0; has_all_changed && index < count; index++) mark_as_changed(names[index]);
    for (size_t index = 0; index < count; index++) {
        char initial = *names[index];
        *(char *)names[index] = '?';
        reseal(save);
        scene loaded = {.content = s->content};
        ASSERT_OK(load_save(s->content, save, &loaded.world, &error));
        uint32_t strikes;
        forecast_of(&loaded, &strikes);
        assert_save_plays_on(&loaded, 3);
        close_scene(&loaded);
        *(char *)names[index] = initial;
    }
}

/* The fuzzers' game has a definition of every kind. */
TEST_ROUNDS(a_busy_run_loads_and_saves_again_without_any_one_definition, 2)
{
    scape_content_desc how = {.size = sizeof how};
    scape_content *content;
    const char *path = "tests/fuzz/game.yaml";
    ASSERT_OK(scape_content_load_paths(&how, &path, 1, &content, &error));
    game g;
    scape_world_desc_init(&g.desc, sizeof g.desc);
    g.desc.content = content;
    g.desc.seed = round;
    g.s = open_world(&g.desc);
    ASSERT_OK(scape_bot_create(&(scape_bot_desc){.size = sizeof(scape_bot_desc)}, g.bots, &error));
    for (int stretch = 0; stretch < 8; stretch++) {
        play_ticks(&g, 197 + 23 * round);
        load_without_each_name(g.s, round % 2);
    }
    scape_bot_destroy(g.bots[0]);
    close_scene(g.s);
    scape_content_destroy(content);
}

TEST_ROUNDS(a_booked_song_keeps_its_bar_when_the_tempo_before_it_changes, BOTH_WAYS)
{
    scene *s = open_scene(NULL);
    run_to_beat(s, 1);
    ASSERT_OK(
        scape_world_play_song(s->world, def_named(s, SCAPE_KIND_SONG, "hub"), NULL, 0, &error));
    change_content(s, "songs: {glade: {bpm: 200}}", round);
    scape_event started = run_to_event(s, SCAPE_EVENT_SONG_STARTED, 4);
    ck_assert_uint_eq(started.def, def_named(s, SCAPE_KIND_SONG, "hub"));
    ck_assert_int_eq(started.time, BEAT_TIME + 3 * BEAT_TIME / 2);
}

TEST_ROUNDS(variables_are_kept_by_name_started_if_new_and_reported_if_lost, BOTH_WAYS)
{
    scene *s = open_scene("variables: {fury: {}, gone: {}, moved: {}, mana: {}, heat: {of: room}}");
    const char *const names[] = {"fury", "gone", "moved", "mana", "heat"};
    for (size_t index = 0; index < COUNT_OF(names); index++)
        set_variable(s, PLAYER, names[index], 8);
    change_content(s,
                   "variables: {added: {start: self.health}, rage: {}, moved: {of: run, start: 1}, "
                   "mana: {most: 5}, heat: {of: run}}\n"
                   "aliases: {variables: {fury: rage}}",
                   round);
    ck_assert_str_eq(losses, "-gone ~moved ");
    ck_assert_double_eq(value_of(s,
                                 "self.added == 100 and self.rage == 8 and run.moved == 1 and "
                                 "self.mana == 5 and run.heat == 8",
                                 0),
                        1);
}

TEST_ROUNDS(formulas_that_are_worked_out_anew_see_what_replaced_a_removed_weapon_or_room, BOTH_WAYS)
{
    scene *s = open_run("weapons: {sling: {extends: sword}}\nrooms: {den: {layout: yard}}\n"
                        "regions: {moor: {start: den, finale: guardian}}\n"
                        "game: {run: {hub: null, regions: [moor]}}",
                        1);
    ASSERT_OK(scape_world_equip(s->world, PLAYER, SCAPE_BUTTON_MELEE,
                                def_named(s, SCAPE_KIND_WEAPON, "sling"), &error));
    change_content(s,
                   "variables: {armed: {start: 'if(self.wields(sword), 1, 2)'},\n"
                   "  home: {of: run, start: 'if(room.is(glade), 1, 2)'}}",
                   round);
    ck_assert_double_eq(variable_of(s, PLAYER, "armed"), 1);
    ck_assert_double_eq(variable_of(s, 0, "home"), 1);
}

TEST_ROUNDS(a_removed_enemy_goes_with_the_shots_that_it_was_yet_to_fire, BOTH_WAYS)
{
    scene *s = open_scene("enemies: {gunner: {fixed: true, rules: [attack], "
                          "attack: [{fire: {projectile: seed, preview: 3}}]}}");
    spawn_alerted(s, "gunner", 5, 0);
    run_to_event(s, SCAPE_EVENT_PREVIEW, 4);
    change_content(s, NULL, round);
    ck_assert_uint_eq(threats(s), 0);
    run_to_beat(s, 8);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_SHOT, 0), 0);
}

TEST_ROUNDS(a_move_is_cancelled_whose_emitter_or_projectile_was_removed, 2 * BOTH_WAYS)
{
#define GUNNER(fire)                                                                               \
    "enemies: {gunner: {fixed: true, rules: [attack], attack: [{fire: {preview: 3, " fire "}}]}}"
    scene *s = open_scene(round < BOTH_WAYS ? GUNNER("projectile: seed, emitter: {count: 2}")
                                            : GUNNER("projectile: {speed: 2}"));
    spawn_alerted(s, "gunner", 5, 0);
    run_to_event(s, SCAPE_EVENT_PREVIEW, 4);
    change_content(s, GUNNER("projectile: seed"), round % BOTH_WAYS);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_MOVE_CANCELLED, 2), 1);
    ck_assert_uint_eq(threats(s), 0);
}
