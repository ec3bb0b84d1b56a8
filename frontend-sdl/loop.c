/* One frame: input, ticks, music, picture. The audio device sets the pace, and the world is ticked
 * until it has caught up with what is being heard. */
#include "demo.h"

enum { SIMULATED_RATE = 60 };

void demo_take(demo *app, const SDL_Event *event)
{
    if (event->type == SDL_QUIT) app->screens.wants_quit = true;
    /* Any output counts, since sdl2-compat does not say whether it was the one in use. */
    if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture)
        app->has_lost_device |= app->host.has_device;
    if (event->type != SDL_KEYDOWN || event->key.keysym.scancode != SDL_SCANCODE_F4 ||
        !app->options.finds_beats)
        input_take(&app->controls, event);
    else if (!event->key.repeat)
        content_try_next_grid(app);
}

/* Losing the audio device, or finding one again, puts the game on another clock. So a fight is
 * paused, and whatever plays on is started again from where it was. */
void demo_watch_device(demo *app)
{
    bool had_device = app->host.has_device;
    if (!app->has_lost_device || (!had_device && app->notices.now < app->next_device_search))
        return;
    app->next_device_search = app->notices.now + SCAPE_SECOND;
    if (had_device)
        host_drop_device(&app->host);
    else if (!host_find_device(&app->host))
        return;
    app->has_lost_device = had_device;
    fputs(had_device ? "the audio device was lost\n" : "the audio device is back\n", stderr);
    notify(&app->notices, had_device ? "audio_lost" : "audio_back", NULL);
    screens_interrupt(&app->screens);
    if (app->screens.current == SCREEN_CALIBRATE) screens_show(&app->screens, SCREEN_CALIBRATE);
}

/* Waiting on events, and not on the display, stamps each press when it happens. */
static void take_input(demo *app)
{
    /* Counting from when the last was due keeps the rate exact, though waits are whole ms. */
    scape_time length = canvas_frame_length(&app->canvas);
    app->frame_due = GREATER(app->frame_due, app->notices.now - length / 2) + length;
    scape_time deadline = app->began + app->frame_due;
    for (SDL_Event event;;) {
        int wait =
            app->options.frames ? 0 : (int)GREATER((deadline - host_time()) / MILLISECOND, 0);
        if (SDL_WaitEventTimeout(&event, wait))
            demo_take(app, &event);
        else if (wait == 0)
            return;
    }
}

static void take_screenshot(demo *app)
{
    const char *name = app->options.screenshot;
    const char *mark = name ? strchr(name, '#') : NULL;
    if (!name || (!mark && !app->screens.wants_quit)) return;
    char numbered[PATH_CAPACITY];
    if (mark)
        name = print_to(numbered, sizeof numbered, "%.*s%06lld%s", (int)(mark - name), name,
                        (long long)app->frame, mark + 1);
    scape_error error;
    if (canvas_save_png(&app->canvas, name, &error)) return;
    report_failure(&app->notices, NULL, &error);
    app->screens.wants_quit = true;
}

static void draw(demo *app)
{
    canvas_begin(&app->canvas);
    screens_draw(&app->screens);
    take_screenshot(app);
    SDL_RenderPresent(app->canvas.renderer);
}

void demo_frame(demo *app)
{
    take_input(app);
    demo_watch_device(app);
    bool is_simulated = app->options.frames > 0;
    app->frame++;
    app->notices.now =
        is_simulated ? app->frame * SCAPE_SECOND / SIMULATED_RATE : host_time() - app->began;
    if (app->frame == app->options.frames) app->screens.wants_quit = true;

    scape_time now = is_simulated ? app->notices.now : app->began + app->notices.now;
    recorder_advance(&app->recorder, app->host.mixer, app->host.buffer_frames, now);
    content_reload_if_saved(app);
    input_steer(&app->controls);
    game_advance(&app->game, now);
    stage_update(&app->stage, &app->host);
    screens_update(&app->screens);
    host_mix(&app->host);
    if (!is_simulated || app->screens.wants_quit || app->frame % app->options.every == 0) draw(app);
}
