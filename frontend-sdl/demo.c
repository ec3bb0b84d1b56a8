/* Starting up, joining the parts together, and shutting down. */
#include "demo.h"

#include "files/guard.h"
#include "files/trace.h"

static void present(void *user, const scape_event *event)
{
    demo *app = user;
    sound_event(&app->sounds, event, app->stage.camera.x);
    if (event->kind >= SCAPE_EVENT_STOPPED && event->kind <= SCAPE_EVENT_COUNT_IN) return;
    stage_event(&app->stage, event);
    screens_event(&app->screens, event);
    trace_event(app->screens.trace, app->game.now.world, event);
}

static void show_world(void *user)
{
    demo *app = user;
    app->wording.world = app->game.now.world;
    stage_reset(&app->stage, app->game.now.world);
    app->screens.result = world_progress(app->game.now.world);
    app->screens.summary_due = 0;
    art_dress(&app->art, app->stage.content, app->stock, NULL, NULL);
}

static void join_parts(demo *app)
{
    const options *given = &app->options;
    app->keeper = (demo_keeper){given, .chosen = &app->settings, .notices = &app->notices};
    app->game = (demo_game){.given = given,
                            .chosen = &app->settings,
                            .host = &app->host,
                            .keeper = &app->keeper,
                            .notices = &app->notices,
                            .on_event = present,
                            .on_world = show_world,
                            .user = app};
    app->wording.chosen = &app->settings;
    app->sounds = (demo_sounds){&app->host, &app->art, &app->wording, &app->notices};
    app->stage =
        (demo_stage){&app->canvas, &app->art, &app->wording, .chosen = app->settings.values};
    app->screens = (screens){&app->stage,
                             &app->game,
                             &app->settings,
                             &app->sounds,
                             .players = given->players,
                             .shows_debug = given->debug};
}

static bool open_files(demo *app, scape_error *error)
{
    const options *given = &app->options;
    if (!content_open(app, error) || !folders_open(&app->folders, given, error) ||
        !guard_outputs(given, &app->folders, error) || !art_open(&app->art, &app->folders, error))
        return false;
    settings_init(&app->settings);
    keeper_open(&app->keeper);
    if (given->audio_out && !recorder_open(&app->recorder, given->audio_out, error)) return false;
    if (given->trace) app->screens.trace = trace_open(&app->trace_draft, given->trace, error);
    return app->screens.trace || !given->trace;
}

static bool open_devices(demo *app, scape_error *error)
{
    const options *given = &app->options;
    if (given->frames) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_DEFAULT);
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return fail_in(error, NULL, "cannot open a window: %s", SDL_GetError());
    if (is_word(SDL_GetCurrentVideoDriver(), "offscreen") && !SDL_GetHint(SDL_HINT_VIDEODRIVER))
        return fail_in(error, NULL,
                       "there is no display; --frames and `soundscape play` need none");
    input_open(&app->controls, &app->screens, &app->wording);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    app->host.buffer_frames = app->settings.values[AUDIO_BUFFER];
    app->host.is_recorded = given->audio_out;
    if (!canvas_open(&app->canvas, words(&app->wording, "title"), given->width, given->height,
                     given->software || given->frames, error) ||
        !host_open(&app->host, &app->folders, given->frames > 0, error))
        return false;
    if (!given->frames && !host_find_device(&app->host)) {
        fprintf(stderr, "no audio device, so playing without sound: %s\n", SDL_GetError());
        notify(&app->notices, "no_audio", NULL);
    }
    return true;
}

static bool begin_game(demo *app, scape_error *error)
{
    const options *given = &app->options;
    if (skips_menus(given)) {
        app->screens.current = SCREEN_PLAY;
        return given->replay ? game_begin_replay(&app->game, error)
                             : game_begin(&app->game, given->players, error);
    }
    if (!game_begin_music(&app->game, error)) return false;
    if (app->settings.values[WELCOME] && app->settings.values[AUDIO_OFFSET] == 0)
        screens_show(&app->screens, SCREEN_WELCOME);
    return true;
}

bool demo_open(demo *app, const options *given, scape_error *error)
{
    app->options = *given;
    join_parts(app);
    if (!open_files(app, error) || !open_devices(app, error)) return false;
    screens_apply_settings(&app->screens);
    content_review(app);
    app->began = host_time();
    if (!begin_game(app, error)) return false;
    /* A trace takes its name as soon as the game has begun, so that it can be followed. */
    if (!trace_publish(&app->trace_draft, &app->screens.trace, error)) return false;
    /* Simulated time begins with the music, so that a recording's time is the world's. */
    if (given->frames) game_advance(&app->game, 0);
    host_mix(&app->host);
    return true;
}

void demo_close(demo *app)
{
    scape_error error;
    game_end(&app->game);
    keeper_close(&app->keeper);
    stage_close(&app->stage);
    host_close(&app->host);
    discard_draft(&app->trace_draft);
    if (app->screens.trace && !close_draft(&app->trace_draft, app->screens.trace, &error))
        report_failure(&app->notices, NULL, &error);
    recorder_close(&app->recorder, &app->notices);
    input_close(&app->controls);
    canvas_close(&app->canvas);
    art_close(&app->art);
    scape_content_destroy(app->stock);
    scape_content_destroy(app->content);
    SDL_Quit();
}
