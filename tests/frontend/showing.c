/* What is on the screen, compared by its pixels. */
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "frontend/sitting.h"

static void clear_screen(demo *app)
{
    SDL_SetRenderDrawColor(app->canvas.renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(app->canvas.renderer);
}

static uint64_t hash_of_screen(const demo *app)
{
    static uint8_t pixels[180][320][3];
    ck_assert_int_eq(SDL_RenderReadPixels(app->canvas.renderer, &(SDL_Rect){0, 0, 320, 180},
                                          SDL_PIXELFORMAT_RGB24, pixels, sizeof pixels[0]),
                     0);
    return XXH3_64bits(pixels, sizeof pixels);
}

/* The menu alone, on that frame of the song. A beat is 36 frames. */
static uint64_t menu_on(demo *app, uint64_t frame)
{
    while (progress_in(app).ticks < frame) run_frames(app, 1);
    screens_draw(&app->screens);
    menu list = menu_of(&app->screens);
    clear_screen(app);
    menu_draw(&app->screens, &list);
    return hash_of_screen(app);
}

TEST(menu_items_move_on_the_beat_and_rest_before_the_next)
{
    demo *app = sit_down("");
    uint64_t at_rest = menu_on(app, 70);
    ck_assert_uint_ne(menu_on(app, 75), at_rest);
    ck_assert_uint_eq(menu_on(app, 106), at_rest);
    get_up(app);
}

/* The cards alone, with the player so far from the only offer. `words` are its power-up's. */
static uint64_t cards_with(const char *words, float distance)
{
    output_of(shell("echo 'pools: {own: {}}\npowerups: {charm: {pool: own}}\n"
                    "rooms: {stall: {layout: nook, props: [{shop: {slots: [{powerup: "
                    "true, pools: [own]}]}}]}}\n"
                    "text: {en: {powerups: {charm: {%s}}}}' >mod.yaml",
                    words));
    demo *app = sit_down("--pack mod.yaml --scene room:stall");
    scape_prop offer;
    ASSERT_OK(
        scape_world_props(app->game.now.world, &offer, 1, sizeof offer, &(uint32_t){0}, &error));
    scape_placement beside = {1, .pose.position = plus(offer.position, (point){-distance, 0})};
    ASSERT_OK(scape_world_place(app->game.now.world, &beside, 1, sizeof beside, &error));
    run_frames(app, 60);
    screens_draw(&app->screens);
    clear_screen(app);
    draw_cards(&app->stage);
    uint64_t hash = hash_of_screen(app);
    get_up(app);
    return hash;
}

TEST_ROUNDS(a_powerups_name_description_and_extra_text_show_only_when_a_player_is_near, 3)
{
    const char *plain = "name: Charm, description: Glows.";
    const char *other =
        (const char *[]){"name: Amulet, description: Glows.", "name: Charm, description: Hums.",
                         "name: Charm, description: Glows., extra: Warm."}[round];
    ck_assert_uint_ne(cards_with(other, 1), cards_with(plain, 1));
    ck_assert_uint_eq(cards_with(other, 4), cards_with(plain, 4));
}

static uint64_t hash_of_build(demo *app, uint32_t pages)
{
    uint64_t sum = 0;
    for (uint32_t page = 0; page < pages; page++) {
        clear_screen(app);
        draw_build(&app->stage, page);
        sum += hash_of_screen(app);
    }
    return sum;
}

TEST(a_build_of_any_size_is_read_whole_and_shown_page_by_page)
{
    output_of(shell("seq 60 | sed 's/.*/---\\nvariables: {power_&: {}}\\n"
                    "powerups: {charm_&: {when: dash, do: [{heal: self.power_&}]}}\\n"
                    "text: {en: {powerups.charm_&.description: \"Heals {do.heal}\"}}/' >mod.yaml"));
    demo *app = sit_down("--pack mod.yaml --scene enemy:dummy");
    for (int index = 1; index <= 60; index++) {
        char name[NAME_CAPACITY];
        print_to(name, sizeof name, "charm_%d", index);
        ASSERT_OK(scape_world_give(app->game.now.world, 1,
                                   scape_content_find(app->content, SCAPE_KIND_POWERUP, name),
                                   &error));
    }
    ck_assert_uint_eq(read_build(&app->stage, 0), 60);
    tap_key(app, SDL_SCANCODE_TAB);
    /* No description is given up for room: a change to any one changes some page. */
    uint32_t pages = count_build_pages(&app->stage);
    ck_assert_uint_gt(pages, 1);
    uint64_t before = hash_of_build(app, pages);
    choose_item(app, "deck.page");
    ck_assert_uint_eq(app->screens.page, 1);
    for (int index = 1; index <= 60; index += 59) {
        char name[NAME_CAPACITY];
        set_variable_in(app, 1, print_to(name, sizeof name, "power_%d", index), 7);
        uint64_t after = hash_of_build(app, pages);
        ck_assert_uint_ne(after, before);
        before = after;
    }
    get_up(app);
}

TEST(numbers_that_come_together_keep_apart)
{
    demo *app = sit_down("--scene enemy:dummy --size 1280x720");
    for (int hit = 0; hit < 6; hit++) {
        stage_event(&app->stage, &(scape_event){.kind = SCAPE_EVENT_DAMAGED,
                                                .target = 1 + hit % 2,
                                                .amount = 23,
                                                .time = app->stage.now.time});
        run_frames(app, hit % 3 * 3);
    }
    const demo_stage *stage = &app->stage;
    ck_assert_uint_eq(stage->floaters.count, 6);
    EACH (one, stage->floaters)
        for (const floater *other = stage->floaters.items; other < one; other++)
            ck_assert(!boxes_meet(area_of_floater(stage, one, stage->now.time),
                                  area_of_floater(stage, other, stage->now.time)));
    get_up(app);
}

TEST_ROUNDS(the_death_screen_names_the_killer, 2)
{
    output_of(shell("echo 'players: {clio: {health: 2}}' >mod.yaml"));
    demo *app = sit_down(round ? "--pack mod.yaml --scene enemy:dummy"
                               : "--pack mod.yaml --scene enemy:golem");
    scape_def poison = scape_content_find(app->content, SCAPE_KIND_STATUS, "poison");
    if (round) ASSERT_OK(scape_world_give(app->game.now.world, 1, poison, &error));
    while (app->screens.current == SCREEN_PLAY && app->frame < 2000) run_frames(app, 1);
    screens_draw(&app->screens);
    char text[SCAPE_TEXT_CAPACITY];
    ck_assert_str_eq(tell_death(&app->stage, text),
                     round ? "Felled by: Poison" : "Felled by: Golem");
    get_up(app);
}

TEST(a_crowd_loses_none_of_its_flashes_or_memories)
{
    demo *app = sit_down("--scene enemy:dummy");
    uint32_t before = app->stage.particles.count;
    for (scape_entity id = 100; id < 2100; id++)
        stage_event(&app->stage,
                    &(scape_event){.kind = SCAPE_EVENT_STRIKE, .source = id, .time = id});
    ck_assert_uint_eq(app->stage.particles.count, before + 2000);
    for (scape_entity id = 100; id < 2100; id++)
        EXPECT(stage_memory(&app->stage, id)->attacked == id, "%u", id);
    run_frames(app, 60);
    ck_assert_uint_eq(app->stage.particles.count, 0);
    get_up(app);
}

TEST(players_who_part_in_a_large_room_all_stay_in_view)
{
    output_of(
        shell("(echo 'rooms: {plain: {layout: plain}}\nlayouts:\n  plain:\n    entry: [3, 3]\n"
              "    doors: [[9, 9]]\n    rows:'; yes $(printf %%064d 0 | tr 0 .) | "
              "head -n 64 | sed 's/^/    - /') >mod.yaml"));
    demo *app = sit_down("--pack mod.yaml --scene room:plain --players 2");
    scape_placement apart[] = {{1, .pose.position = {3, 3}}, {2, .pose.position = {60, 60}}};
    ASSERT_OK(scape_world_place(app->game.now.world, apart, 2, sizeof *apart, &error));
    run_frames(app, 90);
    for (scape_entity id = 1; id <= 2; id++)
        ck_assert(box_holds((box){0, 0, app->canvas.size.x, app->canvas.size.y},
                            on_canvas(&app->stage, view_in(app, id).pose.position, 0)));
    get_up(app);
}

TEST(what_the_world_drops_is_told_once)
{
    demo *app = sit_down("--scene enemy:dummy");
    scape_event lost = {.kind = SCAPE_EVENT_EVENTS_LOST};
    game_present(&app->game, &lost);
    game_present(&app->game, &lost);
    ck_assert_ptr_nonnull(strstr(last_notice(app), scape_event_warning(&lost)));
    ck_assert_str_eq(output_of(shell("wc -l <log")), "1\n");
    get_up(app);
}

/* The names of the variables that are shown, each followed by a space. */
static const char *shown_for(demo *app, scape_entity actor, uint32_t scopes)
{
    static char names[1024];
    *names = 0;
    uint32_t count = read_variables(&app->stage, actor, scopes);
    for (uint32_t index = 0; index < count; index++)
        print_to(names + strlen(names), sizeof names - strlen(names), "%s ",
                 scape_content_name(app->content, app->stage.variables.items[index].def));
    return names;
}

static scape_entity enemy_in(const demo *app)
{
    scape_view enemy;
    ASSERT_OK(scape_world_entities(app->game.now.world, SCAPE_ENTITY_ENEMY, &enemy, 1, sizeof enemy,
                                   &(uint32_t){0}, &error));
    return enemy.id;
}

TEST(a_variable_that_asks_is_shown_for_those_whom_it_concerns)
{
    output_of(shell("echo 'variables:\n"
                    "  ammo: {start: \"self.max_health / 7\", show: count}\n"
                    "  poise: {most: 9, show: meter, meta: {demo: {for: enemies}}}\n"
                    "  secret: {start: 1}\n"
                    "  charges: {of: effect, start: 3, show: count}\n"
                    "  alarm: {of: room, most: 5, show: meter}\n"
                    "powerups: {wand: {when: dash, do: [{add: {charges: -1}}]}}' >mod.yaml"));
    demo *app = sit_down("--pack mod.yaml --scene enemy:dummy --give wand");
    scape_entity enemy = enemy_in(app);
    ck_assert_double_eq_tol(variable_in(app, 1, "ammo"), 100.0 / 7, 1e-6);
    ck_assert_str_eq(shown_for(app, 1, OWN_VARIABLES), "ammo coins charges ");
    ck_assert_str_eq(shown_for(app, 0, SHARED_VARIABLES), "alarm sheets ");
    ck_assert_str_eq(shown_for(app, enemy, OWN_VARIABLES), "poise ");
    set_variable_in(app, enemy, "ammo", 0);
    ck_assert_str_eq(shown_for(app, enemy, OWN_VARIABLES), "ammo poise ");
    get_up(app);
}

static uint64_t hash_of_hud(demo *app)
{
    screens_draw(&app->screens);
    clear_screen(app);
    draw_hud(&app->stage);
    return hash_of_screen(app);
}

TEST_ROUNDS(each_of_many_variables_changes_the_hud_and_all_keep_to_their_place, 2)
{
    output_of(shell("(echo variables:; seq -f '  own_%%g: {show: meter, most: 9}' 12; "
                    "seq -f '  all_%%g: {of: run, show: meter, most: 9}' 12) >mod.yaml"));
    demo *app = sit_down(round ? "--pack mod.yaml --scene enemy:dummy --players 4"
                               : "--pack mod.yaml --scene enemy:dummy");
    for (int index = 0; index < 24; index++) {
        char name[NAME_CAPACITY];
        print_to(name, sizeof name, "%s_%d", index % 2 ? "own" : "all", 1 + index / 2);
        uint64_t before = hash_of_hud(app);
        set_variable_in(app, app->game.now.players, name, 9);
        EXPECT(hash_of_hud(app) != before, "%s is not drawn", name);
    }
    for (uint32_t count = 0; count <= 300; count++)
        EXPECT(height_of_readouts(count, (point){256, 130}) <= 130, "%u overflow", count);
    get_up(app);
}

TEST(a_description_shows_a_formulas_present_value_for_its_reader)
{
    output_of(shell("cp -R \"$PROJECT/examples/night_market\" mod"));
    demo *app = sit_down("--pack mod --scene enemy:dummy --players 2");
    set_variable_in(app, 2, "groove", 9);
    scape_def showboat = scape_content_find(app->content, SCAPE_KIND_POWERUP, "showboat");
    char text[SCAPE_TEXT_CAPACITY];
    assert_has(shown_text(&app->wording, 1, showboat, "description", text), "attack: 0 just now");
    assert_has(shown_text(&app->wording, 2, showboat, "description", text), "attack: 3 just now");
    ck_assert_str_eq(output_of(shell("cat log")), "");
    get_up(app);
}

TEST(the_title_tells_what_the_profile_keeps_of_any_variable)
{
    output_of(shell("echo 'variables: {gems: {of: profile, show: count}}' >mod.yaml"));
    demo *app = sit_down("--pack mod.yaml");
    ASSERT_OK(scape_profile_set_variable(app->keeper.profile, "gems", 4, &error));
    ASSERT_OK(scape_profile_set_variable(app->keeper.profile, "victories", 2, &error));
    char text[SCAPE_TEXT_CAPACITY];
    ck_assert_str_eq(tell_earnings(&app->stage, app->keeper.profile, "earnings", text),
                     "Music sheets: 0     Victories: 2");
    ck_assert_uint_eq(app->stage.variables.count, 1);
    ck_assert_double_eq(app->stage.variables.items[0].value, 4);
    get_up(app);
}
