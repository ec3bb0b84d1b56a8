/* Keys, pads and screens. The first song is at 100 BPM: a beat is 36 frames. */
#include "frontend/sitting.h"

static SDL_Joystick *plug_in(demo *app)
{
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    ck_assert_ptr_nonnull(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    run_frames(app, 2);
    return pad;
}

static void tap_button(demo *app, SDL_Joystick *pad, SDL_GameControllerButton button)
{
    for (int is_down = 1; is_down >= 0; is_down--) {
        SDL_JoystickSetVirtualButton(pad, button, is_down);
        run_frames(app, 1);
    }
}

static void run_to_beat(demo *app, int frames_late)
{
    int frames = 0;
    do run_frames(app, 1);
    while (progress_in(app).ticks % 36 != (uint64_t)frames_late && ++frames < 1000);
    ck_assert_msg(frames < 1000, "the world stands still: %s", last_notice(app));
}

TEST(a_pad_goes_from_the_title_into_play)
{
    demo *app = sit_down("");
    SDL_Joystick *pad = plug_in(app);
    tap_button(app, pad, SDL_CONTROLLER_BUTTON_A);
    ck_assert_int_eq(app->screens.current, SCREEN_PLAY);
    point start = view_in(app, 1).pose.position;
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, INT16_MAX);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, INT16_MIN);
    run_frames(app, 30);
    ck_assert_float_gt(view_in(app, 1).pose.position.x, start.x + 1);
    ck_assert_float_eq_tol(view_in(app, 1).pose.facing.y, -1, 0.01);
    tap_button(app, pad, SDL_CONTROLLER_BUTTON_START);
    ck_assert_int_eq(app->screens.current, SCREEN_PAUSE);
    get_up(app);
}

TEST(a_pad_wins_a_fight_on_the_beat)
{
    demo *app = sit_down("--scene enemy:melee");
    SDL_Joystick *pad = plug_in(app);
    for (int beat = 0; beat < 20 && progress_in(app).kills == 0; beat++) {
        run_to_beat(app, 0);
        tap_button(app, pad, SDL_CONTROLLER_BUTTON_X);
    }
    ck_assert_int_eq(progress_in(app).outcome, SCAPE_OUTCOME_WON);
    ck_assert_int_eq(progress_in(app).off_beat, 0);
    uint64_t won_by = progress_in(app).ticks;
    run_frames(app, 120);
    ck_assert_int_eq(app->screens.current, SCREEN_SUMMARY);
    ck_assert_int_eq(app->screens.result.outcome, SCAPE_OUTCOME_WON);
    ck_assert_uint_le(app->screens.result.ticks, won_by);
    get_up(app);
}

TEST(the_keyboard_and_a_pad_are_two_players_until_it_is_unplugged)
{
    demo *app = sit_down("--scene enemy:dummy --players 2");
    SDL_Joystick *pad = plug_in(app);
    point first = view_in(app, 1).pose.position;
    point second = view_in(app, 2).pose.position;
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, INT16_MAX);
    hold_key(app, SDL_SCANCODE_A, true);
    run_frames(app, 30);
    screens_draw(&app->screens);
    ck_assert_float_lt(view_in(app, 1).pose.position.x, first.x - 1);
    ck_assert_float_gt(view_in(app, 2).pose.position.x, second.x + 1);
    SDL_JoystickDetachVirtual(0);
    run_frames(app, 2);
    ck_assert_int_eq(app->screens.current, SCREEN_PAUSE);
    get_up(app);
}

TEST(a_press_is_judged_on_its_stamp_less_the_input_delay)
{
    demo *app = sit_down("--scene enemy:dummy --set input_offset=200");
    run_to_beat(app, 12);
    tap_key(app, SDL_SCANCODE_J);
    scape_press_event press = stage_memory(&app->stage, 1)->press;
    ck_assert(press.is_on_beat);
    ck_assert_int_le(llabs(press.error), 1);
    get_up(app);
}

TEST(losing_focus_pauses_and_resuming_counts_four_beats_in)
{
    demo *app = sit_down("--scene enemy:dummy");
    run_to_beat(app, 9);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    run_frames(app, 200);
    ck_assert_int_eq(progress_in(app).ticks, 9);
    hold_key(app, SDL_SCANCODE_ESCAPE, true);
    hold_key(app, SDL_SCANCODE_J, true);
    /* The fourth click is the beat that had last passed, nine frames before the pause. */
    run_frames(app, 3 * 36 + 9 - 2);
    ck_assert_int_eq(progress_in(app).ticks, 9);
    run_frames(app, 10);
    ck_assert_float_eq_tol(progress_in(app).ticks, 19, 1.5);
    ck_assert_int_eq(progress_in(app).on_beat + progress_in(app).off_beat, 0);
    get_up(app);
}

TEST(a_slower_game_takes_fewer_ticks_a_second)
{
    demo *app = sit_down("--scene enemy:dummy --set tempo=75");
    run_frames(app, 399);
    ck_assert_int_eq(progress_in(app).ticks, 300);
    get_up(app);
}

static bool shows_dash_bar(demo *app)
{
    screens_draw(&app->screens);
    point feet = on_canvas(&app->stage, view_in(app, 1).pose.position, 0);
    SDL_Rect column = {(int)feet.x - 14, (int)feet.y, 1, 60};
    colour pixels[60];
    SDL_RenderReadPixels(app->canvas.renderer, &column, SDL_PIXELFORMAT_RGBA32, pixels,
                         sizeof *pixels);
    for (int row = 0; row < column.h; row++)
        if (memcmp(&pixels[row], &TEAL, sizeof *pixels) == 0) return true;
    return false;
}

/* At this speed, as in real time, frames fall between ticks. */
TEST(the_dashs_bar_shows_only_while_it_recovers)
{
    demo *app = sit_down("--scene enemy:dummy --set tempo=75 --size 1280x720");
    ck_assert(!shows_dash_bar(app));
    tap_key(app, SDL_SCANCODE_SPACE);
    run_frames(app, 30);
    ck_assert(shows_dash_bar(app));
    get_up(app);
}

TEST(calibration_rebinding_and_assists_are_kept_between_runs)
{
    demo *app = sit_down("--set captions=1");
    choose_item(app, "menu.settings");
    choose_item(app, "menu.sound");
    choose_item(app, "menu.calibrate");
    run_frames(app, 60 + 9 - 2); /* 150 ms after the first click */
    for (int tap = 0; tap < CALIBRATION_TAPS; tap++) {
        tap_key(app, SDL_SCANCODE_SPACE);
        run_frames(app, 58);
    }
    tap_key(app, SDL_SCANCODE_SPACE); /* on the click that never came */
    run_frames(app, 58);
    screens_draw(&app->screens);
    choose_item(app, "calibration.apply");
    choose_item(app, "menu.back");
    choose_item(app, "menu.controls");
    choose_item(app, "action.dash");
    tap_key(app, SDL_SCANCODE_APOSTROPHE);
    choose_item(app, "action.up");
    tap_key(app, SDL_SCANCODE_S);
    choose_item(app, "menu.back");
    choose_item(app, "menu.assists");
    choose_item(app, "setting.always_on_beat");
    get_up(app);

    app = sit_down("");
    ck_assert_float_eq_tol(app->settings.values[AUDIO_OFFSET], 150, 1.5);
    ck_assert_int_eq(app->settings.values[ALWAYS_ON_BEAT], 1);
    ck_assert_int_eq(app->settings.values[CAPTIONS], 0);
    ck_assert_int_eq(settings_control(&app->settings, ACTION_DASH, false), SDL_SCANCODE_APOSTROPHE);
    ck_assert_int_eq(settings_control(&app->settings, ACTION_UP, false), SDL_SCANCODE_S);
    ck_assert_int_eq(settings_control(&app->settings, ACTION_DOWN, false), SDL_SCANCODE_W);
    get_up(app);
}

TEST(the_first_launch_offers_calibration_once)
{
    for (int launch = 0; launch < 2; launch++) {
        demo *app = sit_down_with("");
        ck_assert_int_eq(app->screens.current, launch ? SCREEN_TITLE : SCREEN_WELCOME);
        if (!launch) {
            choose_item(app, "welcome.calibrate");
            ck_assert_int_eq(app->screens.current, SCREEN_CALIBRATE);
            tap_key(app, SDL_SCANCODE_ESCAPE);
            ck_assert_int_eq(app->screens.current, SCREEN_TITLE);
        }
        get_up(app);
    }
}

static void expect_step(demo *app, const char *name)
{
    screens_draw(&app->screens);
    ck_assert_str_eq(scape_content_name(app->content, lesson_step(&app->stage)), name);
}

static void tap_on_beats(demo *app, SDL_Scancode key, int times, int frames_late)
{
    for (int beat = 0; beat < times; beat++) {
        run_to_beat(app, frames_late);
        tap_key(app, key);
    }
}

static void stand_at(demo *app, point place)
{
    scape_placement there = {1, .pose.position = place};
    ASSERT_OK(scape_world_place(app->game.now.world, &there, 1, sizeof there, &error));
}

TEST(the_lesson_has_a_real_shield_to_break_and_real_warnings_to_dodge)
{
    demo *app = sit_down("");
    choose_item(app, "menu.play");
    expect_step(app, "lesson_move");
    hold_key(app, SDL_SCANCODE_D, true);
    run_frames(app, 20);
    hold_key(app, SDL_SCANCODE_D, false);
    expect_step(app, "lesson_beat");
    tap_on_beats(app, SDL_SCANCODE_J, 4, 0);
    expect_step(app, "lesson_shoot");
    tap_on_beats(app, SDL_SCANCODE_K, 3, 0);
    run_frames(app, 120);

    scape_view dummy;
    ASSERT_OK(scape_world_entities(app->game.now.world, SCAPE_ENTITY_ENEMY, &dummy, 1, sizeof dummy,
                                   &(uint32_t){0}, &error));
    stand_at(app, plus(dummy.pose.position, (point){1.3f, 0}));
    tap_on_beats(app, SDL_SCANCODE_J, 3, 18);
    expect_step(app, "lesson_shield");
    ck_assert(scape_world_has_tag(app->game.now.world, dummy.id, "shielded"));
    tap_on_beats(app, SDL_SCANCODE_J, 4, 0);
    ck_assert(!scape_world_has_tag(app->game.now.world, dummy.id, "shielded"));
    expect_step(app, "lesson_dash");
    tap_on_beats(app, SDL_SCANCODE_SPACE, 3, 0);

    run_frames(app, 20 * 36);
    expect_step(app, "lesson_dodge");
    ck_assert_uint_gt(progress_in(app).damage_taken, 0);
    for (int bar = 0; bar < 4; bar++) {
        run_frames(app, 4 * 36 - (int)((progress_in(app).ticks + 72) % 144));
        stand_at(app, (point){bar % 2 ? 9 : 17, 13});
    }
    run_frames(app, 144);
    expect_step(app, "lesson_leave");
    ck_assert_int_eq(view_in(app, 1).health, view_in(app, 1).max_health);

    app->settings.values[LESSON] = 0;
    run_frames(app, 2);
    expect_step(app, "");
    get_up(app);
}

TEST(a_replay_pauses_seeks_and_ends_on_the_recorded_hash)
{
    demo *app = sit_down("--bot --scene enemy:golem --record fight.replay");
    run_frames(app, 599);
    uint64_t hash = scape_world_hash(app->game.now.world);
    get_up(app);

    app = sit_down("--replay fight.replay --debug");
    tap_key(app, SDL_SCANCODE_SPACE);
    tap_key(app, SDL_SCANCODE_RIGHT);
    ck_assert_int_eq(progress_in(app).ticks, 301);
    tap_key(app, SDL_SCANCODE_COMMA);
    ck_assert_int_eq(progress_in(app).ticks, 300);
    screens_draw(&app->screens);
    tap_key(app, SDL_SCANCODE_SPACE);
    run_frames(app, 400);
    ck_assert_uint_eq(scape_world_hash(app->game.now.world), hash);
    get_up(app);
}

static void click_at(demo *app, point spot)
{
    for (int is_down = 1; is_down >= 0; is_down--) {
        SDL_PushEvent(
            &(SDL_Event){.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                    .button = SDL_BUTTON_LEFT,
                                    .state = is_down,
                                    .x = (int)(spot.x * app->canvas.scale),
                                    .y = (int)(spot.y * app->canvas.scale)}});
        run_frames(app, 1);
    }
}

TEST(the_mouse_aims_at_what_it_points_to_in_a_window_of_any_shape)
{
    demo *app = sit_down("--scene enemy:dummy --size 900x1000");
    run_frames(app, 120);
    click_at(app, on_canvas(&app->stage, plus(view_in(app, 1).pose.position, (point){-3, 4}),
                            HAND_HEIGHT));
    run_frames(app, 8);
    ck_assert_int_eq(progress_in(app).on_beat + progress_in(app).off_beat, 1);
    ck_assert_float_eq_tol(view_in(app, 1).pose.facing.x, -0.6, 0.05);
    ck_assert_float_eq_tol(view_in(app, 1).pose.facing.y, 0.8, 0.05);
    get_up(app);
}

TEST(a_bot_plays_a_whole_run_through_to_the_ending)
{
    output_of(shell("echo 'game: {run: {victories_for_ending: 1}}\nplayers: {clio: {health: 9000, "
                    "stats: {attack: 12}}}' >easy.yaml"));
    demo *app = sit_down("--bot --pack easy.yaml --every 240 --set captions=1");
    while (app->screens.current == SCREEN_PLAY && app->frame < 200000) run_frames(app, 1);
    ck_assert_int_eq(app->screens.current, SCREEN_ENDING);
    run_frames(app, 240);
    choose_item(app, "menu.onward");
    ck_assert_int_eq(app->screens.current, SCREEN_SUMMARY);
    ck_assert_int_eq(progress_in(app).outcome, SCAPE_OUTCOME_WON);
    get_up(app);
}

TEST_ROUNDS(calibration_takes_more_taps_from_an_uneven_player_and_refuses_random_ones, 2)
{
    demo *app = sit_down("");
    screens_show(&app->screens, SCREEN_CALIBRATE);
    for (uint32_t tap = 0; tap < MOST_TAPS; tap++) {
        int late = round ? (int)(scramble(tap) % 1000) : 150 + 60 * ((int)tap % 3 - 1);
        calibration_tap(&app->screens,
                        app->screens.clicks_from + tap * SCAPE_SECOND + late * MILLISECOND);
    }
    run_frames(app, 100);
    ck_assert_uint_gt(app->screens.tap_count, CALIBRATION_TAPS);
    ck_assert_str_eq(menu_of(&app->screens).items[0].key,
                     round ? "calibration.retry" : "calibration.apply");
    if (!round) ck_assert_int_le(abs(menu_of(&app->screens).items[0].subject - 150), 3);
    get_up(app);
}
