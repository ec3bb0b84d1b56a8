/* The profile and the saved run. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "files/store.h"
#include "frontend/sitting.h"
#include "support/scene.h"

static demo *begin_run(void)
{
    demo *app = sit_down("");
    choose_item(app, "menu.play");
    run_frames(app, 50);
    return app;
}

static uint32_t sheets_of(const demo *app)
{
    return (uint32_t)scape_profile_variable(app->keeper.profile, "sheets");
}

static uint32_t sheets_in_run(const demo *app)
{
    return (uint32_t)variable_in(app, 0, "sheets");
}

/* A bot takes the first player's place until the world has done something. */
static void play_until(demo *app, bool (*is_done)(const demo *))
{
    scape_bot_desc desc;
    scape_bot_desc_init(&desc, sizeof desc);
    ASSERT_OK(scape_bot_create(&desc, &app->game.now.bots[0], &error));
    for (int frame = 0; frame < 100000 && !is_done(app); frame++) run_frames(app, 1);
    ck_assert(is_done(app));
}

static bool has_sheets(const demo *app)
{
    return sheets_in_run(app) > 0;
}

TEST(a_run_continues_where_it_was_left)
{
    demo *app = begin_run();
    hold_key(app, SDL_SCANCODE_D, true);
    run_frames(app, 20);
    uint64_t ticks = progress_in(app).ticks;
    point place = view_in(app, 1).pose.position;
    get_up(app);

    app = sit_down("");
    choose_item(app, "menu.continue");
    ck_assert_uint_eq(progress_in(app).ticks, ticks);
    ck_assert_float_eq(view_in(app, 1).pose.position.x, place.x);
    ck_assert_uint_eq(host_playback(&app->host).count, 1);
    get_up(app);
}

TEST(a_death_and_its_sheets_are_recorded_at_once)
{
    enter_home();
    pid_t child = fork();
    if (child == 0) {
        demo *app = begin_run();
        play_until(app, has_sheets);
        while (progress_in(app).outcome == SCAPE_OUTCOME_PLAYING) {
            scape_world_damage(app->game.now.world, 1, 0, 100000, NULL);
            run_frames(app, 1);
        }
        _exit((int)sheets_in_run(app));
    }
    int status;
    waitpid(child, &status, 0);
    demo *app = sit_down("");
    ck_assert_str_eq(menu_of(&app->screens).items[0].key, "menu.play");
    ck_assert_uint_gt(sheets_of(app), 0);
    ck_assert_uint_eq(sheets_of(app), WEXITSTATUS(status));
    get_up(app);
}

TEST(a_kill_while_writing_loses_nothing)
{
    get_up(begin_run());
    demo *app = sit_down("");
    choose_item(app, "menu.continue");
    for (int kill_number = 0; kill_number < 25; kill_number++) {
        pid_t child = fork();
        if (child == 0)
            for (;;) keeper_store_run(&app->keeper, app->game.now.world);
        SDL_Delay(1 + kill_number % 7);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        keeper_close(&app->keeper);
        app->keeper =
            (demo_keeper){&app->options, app->content, &app->settings, .notices = &app->notices};
        keeper_open(&app->keeper);
        ck_assert_ptr_nonnull(app->keeper.run.data);
    }
    ck_assert_str_eq(output_of(shell("cat log")), "");
    get_up(app);
}

TEST_ROUNDS(an_unreadable_file_is_reported_and_left_as_it_is, 4)
{
    static const char *const cases[][3] = {
        {"profile.bin", "truncate -s -3 profile.bin", "profile-2.bin"},
        {"run.bin", "printf XXXX | dd of=run.bin bs=1 seek=200 conv=notrunc", "run-2.bin"},
        {"profile.bin", "printf '\\177' | dd of=profile.bin bs=1 seek=8 conv=notrunc",
         "profile-2.bin"},
        {"settings.yaml", "echo 'music_volume: loud' >settings.yaml", "settings.yaml"},
    };
    const char *const *test = cases[round];
    get_up(begin_run());
    output_of(shell("cd " PLAYER_FOLDER " && %s && cp %s ../../before", test[1], test[0]));
    demo *app = sit_down("");
    ck_assert_ptr_nonnull(strstr(last_notice(app), test[0]));
    choose_item(app, app->keeper.run.data ? "menu.continue" : "menu.play");
    get_up(app);
    output_of(shell("grep %s log && cd " PLAYER_FOLDER " && cmp %s ../../before && test -s %s",
                    test[0], test[0], test[2]));
}

static void write_profile(const char *name, uint32_t sheets)
{
    enter_home();
    output_of(shell("mkdir -p " PLAYER_FOLDER));
    scape_profile *profile;
    char bytes[1024];
    size_t size;
    char path[PATH_CAPACITY];
    ASSERT_OK(scape_profile_create(NULL, &profile, &error));
    ASSERT_OK(scape_profile_set_variable(profile, "sheets", sheets, &error));
    ASSERT_OK(scape_profile_save(profile, bytes, sizeof bytes, &size, &error));
    print_to(path, sizeof path, PLAYER_FOLDER "%s", name);
    ck_assert(replace_file(path, bytes, size, &(scape_error){0}));
    scape_profile_destroy(profile);
}

TEST(deleting_a_damaged_file_does_not_hide_the_one_that_took_its_place)
{
    write_profile("profile-2.bin", 40);
    demo *app = begin_run();
    ck_assert_uint_eq(sheets_of(app), 40);
    get_up(app);
    ck_assert_str_eq(output_of(shell("cd " PLAYER_FOLDER " && echo *.bin")),
                     "profile-2.bin run.bin\n");
}

TEST(a_run_of_another_profile_takes_nothing_from_one_that_was_brought_back)
{
    get_up(begin_run());
    output_of(shell("cp " PLAYER_FOLDER "run.bin before"));
    write_profile("profile.bin", 40);
    demo *app = begin_run();
    ck_assert_uint_eq(sheets_in_run(app), 40);
    get_up(app);
    output_of(shell("grep 'another profile' log && cmp before " PLAYER_FOLDER "run.bin.other"));
}

/* A folder in the way of one file's draft stops the writing there, as a kill would. */
TEST_ROUNDS(a_purchase_that_is_half_written_is_made_whole_or_not_at_all, 3)
{
    static const char *const writes[] = {"run.bin.next", "profile.bin", "run.bin"};
    write_profile("profile.bin", 400);
    demo *app = begin_run();
    output_of(shell("mkdir " PLAYER_FOLDER "%s.new", writes[round]));
    const scape_prop *offer = app->stage.now.props.items;
    while (offer->currency != scape_content_find(app->content, SCAPE_KIND_VARIABLE, "sheets"))
        offer++;
    scape_placement beside = {.actor = 1, .pose.position = offer->position};
    ASSERT_OK(scape_world_place(app->game.now.world, &beside, 1, sizeof beside, &error));
    tap_key(app, SDL_SCANCODE_E);
    uint32_t left = sheets_in_run(app);
    ck_assert_uint_lt(left, 400);
    get_up(app);

    output_of(shell("rmdir " PLAYER_FOLDER "*.new"));
    bool is_paid = round == 2;
    app = sit_down("");
    choose_item(app, "menu.continue");
    ck_assert_uint_eq(sheets_in_run(app), is_paid ? left : 400);
    ck_assert_uint_eq(sheets_of(app), is_paid ? left : 400);
    ck_assert_int_eq(scape_profile_upgrade(app->keeper.profile, 0) != NULL, is_paid);
    get_up(app);
    ck_assert_str_eq(output_of(shell("cd " PLAYER_FOLDER " && echo run*")), "run.bin\n");
}

TEST(a_file_that_is_a_link_stays_one)
{
    write_profile("profile.bin", 40);
    output_of(shell("echo 'shake: 50' >mine && cd " PLAYER_FOLDER " && ln -s ../../mine "
                    "settings.yaml && ln -s ../../unplugged/run.bin ."));
    demo *app = begin_run();
    tap_key(app, SDL_SCANCODE_F11);
    get_up(app);
    output_of(shell("grep 'fullscreen: 1' mine && cd " PLAYER_FOLDER
                    " && test -L settings.yaml && test -L run.bin && test -s run-2.bin"));
}

TEST(any_binding_is_read_back_as_it_was_written)
{
    enter_home();
    for (control key = 1; key < MOUSE_BUTTONS; key++) {
        settings written;
        settings read;
        settings_init(&written);
        settings_init(&read);
        memset(written.bindings, 0, sizeof written.bindings);
        written.bindings[ACTION_DASH][0] = key;
        char text[SETTINGS_TEXT_CAPACITY];
        FILE *file = fopen("settings.yaml", "w");
        ck_assert(file && fputs(settings_text(&written, text), file) >= 0 && fclose(file) == 0);
        scape_error error;
        ck_assert_msg(settings_read(&read, "settings.yaml", &error), "%s", error.message);
        ck_assert_mem_eq(read.bindings, written.bindings, sizeof read.bindings);
    }
}

TEST(a_second_copy_plays_without_saving)
{
    enter_home();
    demo *app = begin_run();
    shell_result second = shell("soundscape-demo --frames 1");
    assert_refused(second, 0, "another copy of the demo is using it");
    get_up(app);
}

TEST(bots_and_scenes_leave_the_profile_alone)
{
    enter_home();
    output_of(shell("soundscape-demo --bot --frames 900 --every 900 && soundscape-demo --scene "
                    "room:shop --frames 9"));
    ck_assert_str_eq(output_of(shell("ls")), "");
}

/* Plays until there is a saved run, and returns whether there was one to continue. */
static bool visit(const char *arguments)
{
    demo *app = sit_down(arguments);
    bool had_run = app->keeper.run.data;
    choose_item(app, had_run ? "menu.continue" : "menu.play");
    run_frames(app, 10);
    get_up(app);
    return had_run;
}

TEST(each_set_of_packs_keeps_its_own_progress_while_it_is_edited)
{
    write_profile("profile.bin", 40);
    ck_assert(!visit(""));
    output_of(shell("cat " PLAYER_FOLDER "*.bin >before && mkdir -p a b/a && "
                    "echo 'players: {clio: {health: 7}}' | tee a/x.yaml b/a/x.yaml"));
    ck_assert(!visit("--pack a"));
    ck_assert(!visit("--pack b/a"));
    ck_assert(!visit("--pack a --pack b/a"));
    output_of(shell("echo 'enemies: {wisp: {health: 9}}' >a/y.yaml"));
    ck_assert(visit("--pack ./b/../a/"));
    ck_assert(visit("--pack b/a --pack a"));
    output_of(shell("cat " PLAYER_FOLDER "*.bin | cmp - before"));
}

TEST(a_game_without_the_stock_one_takes_up_what_the_first_version_saved)
{
    output_of(shell("cp -R \"$PROJECT/lib/stock\" own"));
    visit("");
    output_of(shell("cd libsoundscape && mv demo demo-no-stock "
                    "&& cat demo-no-stock/*.bin >../before"));
    ck_assert(visit("--no-stock --pack own"));
    output_of(shell("cat libsoundscape/demo-no-stock/*.bin | cmp - before"));
}

TEST(a_run_that_is_put_aside_never_replaces_an_earlier_one)
{
    get_up(begin_run());
    output_of(shell("echo earlier >" PLAYER_FOLDER "run.bin.other"));
    write_profile("profile.bin", 40);
    get_up(sit_down(""));
    output_of(
        shell("cd " PLAYER_FOLDER " && grep earlier run.bin.other && test -s run.bin.other-2"));
}

TEST(a_run_that_loses_something_to_changed_content_is_kept_as_it_was)
{
    output_of(shell("echo 'powerups: {charm: {}}' >mod.yaml"));
    demo *app = sit_down("--pack mod.yaml");
    choose_item(app, "menu.play");
    scape_def charm = scape_content_find(app->content, SCAPE_KIND_POWERUP, "charm");
    ASSERT_OK(scape_world_give(app->game.now.world, 1, charm, &error));
    get_up(app);
    output_of(shell("echo 'powerups: {amulet: {}}' >mod.yaml && cp " PLAYER_FOLDER
                    "packs/*/run.bin before"));
    ck_assert(visit("--pack mod.yaml"));
    output_of(shell("cmp before " PLAYER_FOLDER "packs/*/run.bin.before"));
}

TEST_ROUNDS(settings_that_were_edited_during_play_are_not_overwritten, 2)
{
    demo *app = sit_down("");
    output_of(shell("echo 'shake: %s' >" PLAYER_FOLDER "settings.yaml", round ? "lots" : "50"));
    tap_key(app, SDL_SCANCODE_F11);
    get_up(app);
    ck_assert_str_eq(
        output_of(shell("grep -E '^(shake|fullscreen)' " PLAYER_FOLDER "settings.yaml | sort")),
        round ? "shake: lots\n" : "fullscreen: 1\nshake: 50\n");
}

#define TWO_PURSES                                                                                 \
    "echo 'variables: {gems: {of: profile, start: 5}, debt: {of: profile}}' >mod.yaml"

/* One variable falls as another rises, so neither file is simply ahead of the other. */
TEST_ROUNDS(any_change_to_any_variables_of_the_profile_is_kept_whole_or_not_at_all, 3)
{
    static const char *const writes[] = {"run.bin.next", "profile.bin", "run.bin"};
    output_of(shell(TWO_PURSES));
    visit("--pack mod.yaml");
    demo *app = sit_down("--pack mod.yaml");
    choose_item(app, "menu.continue");
    output_of(shell("cd " PLAYER_FOLDER "packs/* && mkdir %s.new", writes[round]));
    set_variable_in(app, 0, "gems", 2);
    set_variable_in(app, 0, "debt", 7);
    get_up(app);

    output_of(shell("rmdir " PLAYER_FOLDER "packs/*/*.new"));
    bool counts = round == 2;
    app = sit_down("--pack mod.yaml");
    choose_item(app, "menu.continue");
    ck_assert_double_eq(variable_in(app, 0, "gems"), counts ? 2 : 5);
    ck_assert_double_eq(variable_in(app, 0, "debt"), counts ? 7 : 0);
    ck_assert_double_eq(scape_profile_variable(app->keeper.profile, "gems"), counts ? 2 : 5);
    ck_assert_double_eq(scape_profile_variable(app->keeper.profile, "debt"), counts ? 7 : 0);
    get_up(app);
}

TEST_ROUNDS(a_run_is_still_the_profiles_own_after_a_variable_is_renamed_capped_or_removed, 3)
{
    static const char *const edits[] = {
        "{jewels: {of: profile}}\naliases: {variables: {gems: jewels}}",
        "{gems: {of: profile, most: 3}}", "{other: {}}"};
    output_of(shell(TWO_PURSES));
    visit("--pack mod.yaml");
    output_of(shell("echo 'variables: %s' >mod.yaml", edits[round]));
    ck_assert(visit("--pack mod.yaml"));
}

TEST(a_games_own_buttons_get_keys_and_keep_a_rebinding_by_name)
{
    const scape_content *first =
        content_with("buttons: {parry: {meta: {demo: {keys: [Q]}}}, load: {}}");
    const scape_content *second = content_with("buttons: {bomb: {}, jump: {}, parry: {}}");
    enter_home();
    settings chosen;
    settings_init(&chosen);
    settings_adopt_buttons(&chosen, first);
    ck_assert_int_eq(settings_control(&chosen, action_of_button(4), false), SDL_SCANCODE_R);
    ck_assert_int_eq(settings_control(&chosen, action_of_button(5), false), SDL_SCANCODE_Q);
    settings_bind(&chosen, action_of_button(5), SDL_SCANCODE_R);
    ck_assert_int_eq(settings_control(&chosen, action_of_button(4), false), SDL_SCANCODE_Q);

    char text[SETTINGS_TEXT_CAPACITY];
    FILE *file = fopen("settings.yaml", "w");
    ck_assert(file && fputs(settings_text(&chosen, text), file) >= 0 && fclose(file) == 0);
    scape_error error;
    settings_init(&chosen);
    ck_assert_msg(settings_read(&chosen, "settings.yaml", &error), "%s", error.message);
    settings_adopt_buttons(&chosen, second);
    static const control expected[] = {SDL_SCANCODE_Q, SDL_SCANCODE_F, SDL_SCANCODE_R};
    for (uint32_t own = 0; own < 3; own++)
        ck_assert_int_eq(settings_control(&chosen, action_of_button(4 + own), false),
                         expected[own]);
}
