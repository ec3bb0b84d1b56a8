/* What each screen's menu offers. */
#include "screens/screens.h"

void menu_go(screens *ui, int next, int step)
{
    (void)step;
    screens_show(ui, (screen)next);
}

void menu_back(screens *ui, int unused, int step)
{
    (void)unused;
    screen current = ui->current;
    screen home = ui->game->now.kind == GAME_MUSIC_ONLY ? SCREEN_TITLE : SCREEN_PAUSE;
    if (current == SCREEN_CALIBRATE)
        menu_go(ui, (int)ui->after_calibration, step);
    else if (current > SCREEN_SETTINGS)
        menu_go(ui, SCREEN_SETTINGS, step);
    else if (current == SCREEN_SETTINGS || current == SCREEN_CONFIRM || current == SCREEN_WELCOME)
        menu_go(ui, (int)home, step);
    else if (current == SCREEN_PAUSE || current == SCREEN_DECK)
        menu_go(ui, SCREEN_PLAY, step);
}

enum { TO_NEW_RUN, TO_SAVED_RUN, TO_TITLE, TO_DESKTOP };

static void leave(screens *ui, int destination, int step)
{
    (void)step;
    scape_error error;
    bool has_left = true;
    if (destination == TO_DESKTOP) ui->wants_quit = true;
    if (destination == TO_NEW_RUN) has_left = game_begin(ui->game, ui->players, &error);
    if (destination == TO_SAVED_RUN) has_left = game_continue(ui->game, &error);
    if (destination == TO_TITLE) has_left = game_begin_music(ui->game, &error);
    if (!has_left) {
        report(ui->game->notices, "stopped", &error);
    } else if (destination == TO_TITLE) {
        ui->selected[SCREEN_TITLE] = 0;
        screens_show(ui, SCREEN_TITLE);
    } else if (destination != TO_DESKTOP) {
        ui->players = ui->game->now.players;
        if (destination == TO_SAVED_RUN) game_pause(ui->game); /* so that it is counted in */
        screens_show(ui, SCREEN_PLAY);
    }
}

static void count_players(screens *ui, int unused, int step)
{
    (void)unused;
    ui->players = (ui->players + (step < 0 ? SCAPE_MAX_PLAYERS - 2 : 0)) % SCAPE_MAX_PLAYERS + 1;
}

static void add_title_items(screens *ui, menu *list)
{
    *list = (menu){.top = 372, .width = 340, .row = 54};
    if (ui->game->keeper->run.data) {
        menu_add(list, "menu.continue", leave, TO_SAVED_RUN);
        menu_add(list, "menu.new_run", menu_go, SCREEN_CONFIRM);
    } else {
        menu_add(list, "menu.play", leave, TO_NEW_RUN);
    }
    char number[NUMBER_CAPACITY];
    menu_add_choice(list, "menu.players", count_players, 0, shown_number(ui->players, number));
    menu_add(list, "menu.settings", menu_go, SCREEN_SETTINGS);
    menu_add(list, "menu.quit", leave, TO_DESKTOP);
}

static void turn_page(screens *ui, int pages, int step)
{
    ui->page = (ui->page + (uint32_t)(step < 0 ? pages - 1 : 1)) % (uint32_t)pages;
}

static void add_build_items(screens *ui, menu *list)
{
    char text[NAME_CAPACITY];
    uint32_t pages = count_build_pages(ui->stage);
    *list = (menu){.top = pages > 1 ? 638 : 654, .width = 320, .row = 40};
    if (pages > 1)
        menu_add_choice(list, "deck.page", turn_page, (int)pages,
                        print_to(text, sizeof text, "%u / %u", ui->page + 1, pages));
    menu_add(list, "menu.resume", menu_back, 0);
}

menu menu_of(screens *ui)
{
    menu list = {.width = 420, .row = 50};
    bool is_kept = ui->game->now.kind == GAME_KEPT;
    switch (ui->current) {
    case SCREEN_PLAY: break;
    case SCREEN_TITLE: add_title_items(ui, &list); break;
    case SCREEN_WELCOME:
        list.title = "welcome.title";
        list.width = 520;
        menu_add(&list, "welcome.calibrate", menu_go, SCREEN_CALIBRATE);
        menu_add(&list, "welcome.skip", menu_back, 0);
        break;
    case SCREEN_CONFIRM:
        list.title = "menu.abandon_title";
        menu_add(&list, "menu.keep", menu_back, 0);
        menu_add(&list, "menu.abandon", leave, TO_NEW_RUN);
        break;
    case SCREEN_PAUSE:
        list.title = "menu.paused";
        menu_add(&list, "menu.resume", menu_back, 0);
        menu_add(&list, "menu.deck", menu_go, SCREEN_DECK);
        menu_add(&list, "menu.settings", menu_go, SCREEN_SETTINGS);
        if (is_kept) menu_add(&list, "menu.save_to_title", leave, TO_TITLE);
        menu_add(&list, is_kept ? "menu.save_and_quit" : "menu.quit", leave, TO_DESKTOP);
        break;
    case SCREEN_DECK: add_build_items(ui, &list); break;
    case SCREEN_ENDING:
        list.top = 660;
        list.width = 240;
        menu_add(&list, "menu.onward", menu_go, SCREEN_SUMMARY);
        break;
    case SCREEN_SUMMARY:
        list.top = 572;
        menu_add(&list, is_kept ? "menu.to_hub" : "menu.again", leave, TO_NEW_RUN);
        menu_add(&list, is_kept ? "menu.to_title" : "menu.quit", leave,
                 is_kept ? TO_TITLE : TO_DESKTOP);
        break;
    case SCREEN_CALIBRATE: add_calibration_items(ui, &list); break;
    default: add_settings_items(ui, &list);
    }
    if (list.title) list.top = (CANVAS_HEIGHT - list.row * (float)list.count) / 2 + 10;
    return list;
}
