#include "frontend/sitting.h"

#include <unistd.h>

void enter_home(void)
{
    char home[PATH_CAPACITY];
    print_to(home, sizeof home, "%s", output_of(shell("printf %%s \"$PWD\"")));
    ck_assert_int_eq(chdir(home), 0);
    setenv("XDG_DATA_HOME", home, 1);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
}

demo *sit_down(const char *arguments)
{
    char line[PATH_CAPACITY];
    return sit_down_with(print_to(line, sizeof line, "--set welcome=0 %s", arguments));
}

demo *sit_down_with(const char *arguments)
{
    static char line[PATH_CAPACITY];
    char *words[64];
    int count = 0;
    enter_home();
    ck_assert_ptr_nonnull(freopen("log", "w", stderr));
    setvbuf(stderr, NULL, _IONBF, 0);
    print_to(line, sizeof line, "demo --frames 1000000 --every 1000000 --size 320x180 %s",
             arguments);
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " ")) words[count++] = word;
    options given;
    options_parse(&given, count, words);
    demo *app = allocate(1, sizeof *app);
    scape_error error;
    ck_assert_msg(demo_open(app, &given, &error), "%s: %s", error.file, error.message);
    run_frames(app, 1);
    return app;
}

void get_up(demo *app)
{
    demo_close(app);
    ck_assert(!app->notices.has_failed);
    free(app);
}

void run_frames(demo *app, int count)
{
    for (int frame = 0; frame < count; frame++) demo_frame(app);
}

void hold_key(demo *app, SDL_Scancode key, bool is_down)
{
    SDL_Event event = {.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = is_down,
                               .keysym.scancode = key}};
    SDL_PushEvent(&event);
    run_frames(app, 1);
}

/* Each screen that a key leads to is drawn, so that the sanitizers see it. */
void tap_key(demo *app, SDL_Scancode key)
{
    screen before = app->screens.current;
    hold_key(app, key, true);
    hold_key(app, key, false);
    if (app->screens.current != before) screens_draw(&app->screens);
}

void choose_item(demo *app, const char *key)
{
    for (int tries = 0; tries < MAX_ITEMS; tries++) {
        menu list = menu_of(&app->screens);
        bool is_there =
            strcmp(list.items[app->screens.selected[app->screens.current]].key, key) == 0;
        tap_key(app, is_there ? SDL_SCANCODE_RETURN : SDL_SCANCODE_DOWN);
        if (is_there) return;
    }
    ck_abort_msg("screen %d has no %s", app->screens.current, key);
}

const char *last_notice(const demo *app)
{
    static char text[SCAPE_TEXT_CAPACITY];
    return tell_notice(&app->wording, &app->notices.told[0], text);
}

scape_view view_in(const demo *app, scape_entity id)
{
    scape_view view;
    ASSERT_OK(scape_world_entity(app->game.now.world, id, &view, sizeof view, &error));
    return view;
}

double variable_in(const demo *app, scape_entity actor, const char *name)
{
    double value;
    scape_def variable = scape_content_find(app->content, SCAPE_KIND_VARIABLE, name);
    ASSERT_OK(scape_world_variable(app->game.now.world, actor, 0, variable, &value, &error));
    return value;
}

void set_variable_in(demo *app, scape_entity actor, const char *name, double value)
{
    scape_def variable = scape_content_find(app->content, SCAPE_KIND_VARIABLE, name);
    ASSERT_OK(scape_world_set_variable(app->game.now.world, actor, 0, variable, value, &error));
}

scape_progress progress_in(const demo *app)
{
    scape_progress progress;
    ASSERT_OK(scape_world_progress(app->game.now.world, &progress, sizeof progress, &error));
    return progress;
}
