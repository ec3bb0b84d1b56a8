/* The audio device coming and going, the display's rate, and the stamps on presses. */
#include "frontend/sitting.h"

/* A desktop of two displays, which takes the place of SDL's answers in this program. */
static int window_display;

int SDL_GetWindowDisplayIndex(SDL_Window *window)
{
    (void)window;
    return window_display;
}

int SDL_GetCurrentDisplayMode(int displayIndex, SDL_DisplayMode *mode)
{
    mode->refresh_rate = displayIndex == 1 ? 144 : 0;
    return 0;
}

TEST(frames_are_paced_by_the_display_that_the_window_is_on)
{
    demo *app = sit_down("");
    ck_assert_int_eq(canvas_frame_length(&app->canvas), SCAPE_SECOND / 60);
    window_display = 1;
    ck_assert_int_eq(canvas_frame_length(&app->canvas), SCAPE_SECOND / 144);
    window_display = 0;
    get_up(app);
}

TEST(a_press_keeps_the_time_of_its_arrival_without_its_event_being_changed)
{
    demo *app = sit_down("");
    SDL_Event event = {.type = SDL_KEYDOWN};
    uint32_t ticks = SDL_GetTicks();
    scape_time before = host_time();
    SDL_PushEvent(&event);
    scape_time after = host_time();
    ck_assert(event.common.timestamp >= ticks && event.common.timestamp <= SDL_GetTicks());
    scape_time stamp = stamps_time_of(&app->controls.stamps, &event);
    ck_assert(stamp >= before && stamp <= after);
    get_up(app);
}

static void search_for_device(demo *app, const char *driver)
{
    setenv("SDL_AUDIODRIVER", driver, 1);
    app->notices.now = app->next_device_search;
    demo_watch_device(app);
}

TEST_ROUNDS(losing_the_audio_device_pauses_a_player_and_it_is_sought_until_one_comes, 2)
{
    bool is_bot = round;
    demo *app = sit_down(is_bot ? "--scene enemy:dummy --bot" : "--scene enemy:dummy");
    run_frames(app, 30);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    ck_assert(host_find_device(&app->host));
    demo_take(app, &(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED}});
    demo_watch_device(app);
    ck_assert_int_eq(host_is_running(&app->host), is_bot);
    search_for_device(app, "none");
    ck_assert(!app->host.has_device);
    search_for_device(app, "dummy");
    ck_assert(app->host.has_device);
    ck_assert_str_eq(last_notice(app), "The sound is back.");
    if (!is_bot) screens_show(&app->screens, SCREEN_PLAY);
    ck_assert_uint_eq(host_playback(&app->host).state, SCAPE_PLAYBACK_STARTING);
    get_up(app);
}
