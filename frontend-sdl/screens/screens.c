/* Which screen is up, and where input goes. */
#include "screens/screens.h"

#include "files/trace.h"

/* Leaves headroom for the sum of all layers and effects at full volume. */
#define FULL_GAIN 0.8f
#define SUMMARY_DELAY (1800 * MILLISECOND)
/* Presses meant for the fight must not dismiss what follows it. */
#define GUARD_TIME (600 * MILLISECOND)

static const char *const screen_names[SCREEN_COUNT] = {
    "title",   "confirm",  "play",  "pause",   "deck",    "summary",  "ending",
    "welcome", "settings", "sound", "assists", "display", "controls", "calibrate"};

void screens_show(screens *ui, screen next)
{
    screen last = ui->current;
    ui->current = next;
    ui->opened = ui->game->notices->now;
    trace_screen(ui->trace, screen_names[next], scape_world_time(ui->stage->world));
    if (next > last) ui->selected[next] = 0;
    if (next == SCREEN_DECK) ui->page = 0;
    if (last == SCREEN_WELCOME) ui->chosen->values[WELCOME] = 0;
    if (last != SCREEN_CALIBRATE)
        ui->after_calibration = last == SCREEN_WELCOME ? SCREEN_TITLE : SCREEN_SOUND;
    if (last == SCREEN_CALIBRATE) calibration_end(ui);
    if (next == SCREEN_CALIBRATE) calibration_begin(ui);
    if (last >= SCREEN_WELCOME) keeper_store_settings(ui->game->keeper);
    if (next == SCREEN_PAUSE || next == SCREEN_DECK) {
        if (host_is_running(ui->game->host)) game_pause(ui->game);
    } else if (next == SCREEN_PLAY && !host_is_running(ui->game->host)) {
        host_resume(ui->game->host, game_takes_input(ui->game) ? 4 : 0);
    }
}

void screens_apply_settings(screens *ui)
{
    const int *chosen = ui->chosen->values;
    int music = ui->current == SCREEN_CALIBRATE ? 0 : chosen[MUSIC_VOLUME];
    host_adjust(ui->game->host, FULL_GAIN * (float)music / 100,
                FULL_GAIN * (float)chosen[EFFECTS_VOLUME] / 100,
                (scape_offsets){chosen[AUDIO_OFFSET] * MILLISECOND,
                                chosen[INPUT_OFFSET] * MILLISECOND,
                                chosen[DISPLAY_OFFSET] * MILLISECOND});
    SDL_SetWindowFullscreen(ui->stage->canvas->window,
                            chosen[FULLSCREEN] ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    game_apply_assists(ui->game);
}

void screens_interrupt(screens *ui)
{
    if (ui->current == SCREEN_PLAY && game_takes_input(ui->game)) screens_show(ui, SCREEN_PAUSE);
}

void screens_nudge(screens *ui, bool is_vertical, bool is_forward)
{
    menu list = menu_of(ui);
    if (ui->awaits_control) return;
    if (is_vertical)
        menu_move(ui, &list, is_forward ? 1 : -1);
    else
        menu_choose(ui, &list, is_forward ? 1 : -1);
}

void screens_point(screens *ui, point mouse)
{
    ui->mouse = mouse;
    menu list = menu_of(ui);
    if (!ui->awaits_control) menu_point(ui, &list);
}

/* The arrows, Return and Escape always work, whatever has been bound. */
static void take_in_menu(screens *ui, control which, bool repeats)
{
    static const control arrows[][2] = {{SDL_SCANCODE_UP, PAD(DPAD_UP)},
                                        {SDL_SCANCODE_DOWN, PAD(DPAD_DOWN)},
                                        {SDL_SCANCODE_LEFT, PAD(DPAD_LEFT)},
                                        {SDL_SCANCODE_RIGHT, PAD(DPAD_RIGHT)}};
    screen current = ui->current;
    if ((current == SCREEN_SUMMARY || current == SCREEN_ENDING) &&
        ui->game->notices->now < ui->opened + GUARD_TIME)
        return;
    menu list = menu_of(ui);
    bool accepts = which == SDL_SCANCODE_RETURN || which == SDL_SCANCODE_KP_ENTER ||
                   which == SDL_SCANCODE_SPACE || which == PAD(A);
    bool leaves = which == SDL_SCANCODE_ESCAPE || which == PAD(B) || which == PAD(START) ||
                  (current == SCREEN_DECK && settings_binds(ui->chosen, ACTION_DECK, which));
    if (repeats && (accepts || leaves)) return;
    if (accepts) {
        menu_choose(ui, &list, 0);
    } else if (leaves) {
        menu_back(ui, 0, 0);
    } else if (which == MOUSE_BUTTONS + SDL_BUTTON_LEFT) {
        menu_click(ui, &list);
    } else {
        int way = -1;
        for (int each = 0; each < 4; each++)
            if (which == arrows[each][0] || which == arrows[each][1] ||
                (way < 0 && settings_binds(ui->chosen, (action)(ACTION_UP + each), which)))
                way = each;
        if (way >= 0) screens_nudge(ui, way < 2, way % 2);
    }
}

static bool take_in_play(screens *ui, control which, bool pauses)
{
    if (pauses)
        screens_show(ui, SCREEN_PAUSE);
    else if (settings_binds(ui->chosen, ACTION_DECK, which))
        screens_show(ui, SCREEN_DECK);
    else
        return false;
    return true;
}

bool screens_take(screens *ui, control which, scape_time stamp, bool repeats)
{
    bool pauses = which == SDL_SCANCODE_ESCAPE || which == PAD(START);
    if (which == SDL_SCANCODE_F3) {
        ui->shows_debug ^= !repeats;
    } else if (which == SDL_SCANCODE_F11) {
        ui->chosen->values[FULLSCREEN] ^= !repeats;
        screens_apply_settings(ui);
    } else if (ui->awaits_control) {
        ui->awaits_control = repeats;
        if (!pauses && !repeats) settings_bind(ui->chosen, ui->rebound, which);
    } else if (ui->current == SCREEN_PLAY) {
        return (ui->game->now.replay && replay_take(ui, which)) || repeats ||
               take_in_play(ui, which, pauses);
    } else if (ui->current != SCREEN_CALIBRATE || pauses || repeats ||
               !calibration_tap(ui, stamp)) {
        take_in_menu(ui, which, repeats);
    }
    return true;
}

void screens_event(screens *ui, const scape_event *event)
{
    if (event->kind == SCAPE_EVENT_RUN_STARTED && ui->game->now.kind == GAME_KEPT) {
        ui->chosen->values[LESSON] = 0;
        keeper_store_settings(ui->game->keeper);
    }
    if ((event->kind == SCAPE_EVENT_ROOM_ENTERED && event->detail == SCAPE_STAGE_ENDING) ||
        (event->kind == SCAPE_EVENT_RUN_ENDED && !world_run(ui->stage->world).has_ending))
        ui->summary_due = event->time + SUMMARY_DELAY;
}

/* In the hub, the first player holds the trait `lesson` for as long as the setting is on. */
static void offer_lesson(const screens *ui)
{
    scape_world *world = ui->stage->world;
    scape_def lesson = scape_content_find(ui->stage->content, SCAPE_KIND_TRAIT, "lesson");
    if (!lesson || ui->game->now.kind != GAME_KEPT || world_run(world).stage != SCAPE_STAGE_HUB)
        return;
    bool has_it = scape_world_has_tag(world, 1, "lesson");
    if (ui->chosen->values[LESSON] && !has_it) scape_world_give(world, 1, lesson, NULL);
    if (!ui->chosen->values[LESSON] && has_it) scape_world_take(world, 1, lesson, NULL);
}

void screens_update(screens *ui)
{
    const moment *now = &ui->stage->now;
    bool hides_cursor = ui->current == SCREEN_PLAY && game_takes_input(ui->game);
    SDL_ShowCursor(hides_cursor ? SDL_DISABLE : SDL_ENABLE);
    if (ui->current == SCREEN_CALIBRATE) calibration_update(ui);
    if (ui->current != SCREEN_PLAY || ui->game->now.replay) return;
    offer_lesson(ui);
    if (ui->result.outcome == SCAPE_OUTCOME_PLAYING) ui->result = world_progress(ui->stage->world);
    if (!ui->summary_due || now->time < ui->summary_due || now->dialogue.text_key) return;
    ui->summary_due = 0;
    screens_show(ui, now->run.stage == SCAPE_STAGE_ENDING ? SCREEN_ENDING : SCREEN_SUMMARY);
}

static void draw_play(screens *ui)
{
    demo_stage *stage = ui->stage;
    if (stage->now.run.stage != SCAPE_STAGE_ENDING) draw_hud(stage);
    draw_lesson(stage);
    draw_cards(stage);
    if (ui->game->now.replay) draw_replay_bar(ui);
    if (ui->shows_debug) draw_debug(stage);
    if (game_takes_input(ui->game) && ui->aims_by_mouse)
        paint_icon(stage->canvas, art_sprite(stage->art, "hud.crosshair"), ui->mouse, 30, 0);
}

void screens_draw(screens *ui)
{
    demo_stage *stage = ui->stage;
    if (ui->game->now.kind == GAME_MUSIC_ONLY) {
        draw_backdrop(stage);
    } else {
        stage_draw(stage);
        if (ui->current != SCREEN_PLAY && ui->current != SCREEN_ENDING)
            paint_all(stage->canvas, faded(INK, 0.6f));
    }
    switch (ui->current) {
    case SCREEN_PLAY: draw_play(ui); break;
    case SCREEN_TITLE: draw_title(stage, ui->game->keeper->profile); break;
    case SCREEN_DECK: draw_build(stage, ui->page); break;
    case SCREEN_SUMMARY: draw_summary(stage, ui->result); break;
    case SCREEN_ENDING: draw_ending(stage, seconds_of(ui->game->notices->now - ui->opened)); break;
    case SCREEN_CALIBRATE: draw_calibration(ui); break;
    default: break;
    }
    menu list = menu_of(ui);
    menu_draw(ui, &list);
    draw_messages(stage, ui->game->notices, ui->current == SCREEN_PLAY);
}
