/* The menus, and which screen is up. */
#ifndef DEMO_SCREENS_SCREENS_H
#define DEMO_SCREENS_SCREENS_H

#include "hud/hud.h"
#include "media/sounds.h"
#include "play/game.h"

typedef enum screen {
    SCREEN_TITLE,
    SCREEN_CONFIRM,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_DECK,
    SCREEN_SUMMARY,
    SCREEN_ENDING,
    /* Settings are stored on leaving any of the rest. */
    SCREEN_WELCOME,
    SCREEN_SETTINGS,
    SCREEN_SOUND,
    SCREEN_ASSISTS,
    SCREEN_DISPLAY,
    SCREEN_CONTROLS,
    SCREEN_CALIBRATE,
    SCREEN_COUNT
} screen;

enum { MAX_ITEMS = 24, CALIBRATION_TAPS = 12, MOST_TAPS = 48 };

typedef struct screens {
    demo_stage *stage;
    demo_game *game;
    settings *chosen;
    const demo_sounds *sounds;
    FILE *trace; /* or NULL */

    screen current;
    int selected[SCREEN_COUNT];
    scape_time opened; /* by the notices' `now` */
    point mouse;
    bool aims_by_mouse;
    bool shows_debug;
    bool wants_quit;
    bool awaits_control; /* to bind to `rebound` */
    action rebound;
    uint32_t players;       /* of the next run */
    scape_time summary_due; /* world time; 0 for never */
    scape_progress result;  /* as the game ended: the world ticks on behind its summary */
    uint32_t page;          /* of the build */

    screen after_calibration;
    scape_time taps[MOST_TAPS]; /* at least CALIBRATION_TAPS, and more from an uneven player */
    scape_time tapped;          /* the last, by the notices' `now` */
    uint32_t tap_count;
    scape_time clicks_from; /* audio time */
    int64_t clicks;
} screens;

/* `step` is -1 or 1 from the arrows, and 0 when the item is chosen. */
typedef void menu_action(screens *ui, int subject, int step);

typedef struct menu_item {
    char key[NAME_CAPACITY]; /* of its label; KEY_hint is shown while it is selected */
    menu_action *act;
    int subject;
    char value[2 * NAME_CAPACITY];
    bool has_arrows;
} menu_item;

/* Built afresh whenever it is needed. */
typedef struct menu {
    menu_item items[MAX_ITEMS];
    int count;
    const char *title; /* a key; a menu with a title has a panel */
    float top;
    float width;
    float row;
} menu;

/* screens.c. Set the first five fields and `players` first. */
void screens_show(screens *ui, screen next);
void screens_apply_settings(screens *ui);
/* True if the press was for a screen, and not for the game. */
bool screens_take(screens *ui, control which, scape_time stamp, bool repeats);
void screens_nudge(screens *ui, bool is_vertical, bool is_forward);
void screens_point(screens *ui, point mouse);
void screens_interrupt(screens *ui);
void screens_event(screens *ui, const scape_event *event);
void screens_update(screens *ui);
void screens_draw(screens *ui);

/* menu.c */
menu_item *menu_add(menu *list, const char *key, menu_action *act, int subject);
/* One with arrows, which shows a value. */
void menu_add_choice(menu *list, const char *key, menu_action *act, int subject, const char *value);
void menu_move(screens *ui, const menu *list, int by);
void menu_choose(screens *ui, const menu *list, int step);
bool menu_point(screens *ui, const menu *list);
void menu_click(screens *ui, const menu *list);
void menu_draw(screens *ui, const menu *list);

/* menus.c and settings_menus.c */
menu menu_of(screens *ui);
void menu_go(screens *ui, int next, int step);
void menu_back(screens *ui, int unused, int step);
void add_settings_items(screens *ui, menu *list);

/* title.c, build.c and summary.c. A profile is given where the world has none of its own. */
void draw_backdrop(demo_stage *stage);
void draw_title(demo_stage *stage, const scape_profile *profile);
void draw_ending(demo_stage *stage, float seconds);
uint32_t count_build_pages(demo_stage *stage);
void draw_build(demo_stage *stage, uint32_t page);
void draw_summary(demo_stage *stage, scape_progress result);
char *tell_death(const demo_stage *stage, char text[SCAPE_TEXT_CAPACITY]);

/* earnings.c. The text `key` with the profile's variables in its blanks, or "" if the game lacks
 * any of them or all are 0. Leaves in the stage's `variables` the others that ask to be shown. */
char *tell_earnings(demo_stage *stage, const scape_profile *profile, const char *key,
                    char text[SCAPE_TEXT_CAPACITY]);

/* replay_bar.c */
bool replay_take(screens *ui, control which);
void draw_replay_bar(screens *ui);

/* calibration.c */
void calibration_begin(screens *ui);
void calibration_end(screens *ui);
bool calibration_tap(screens *ui, scape_time stamp);
void calibration_update(screens *ui);
void add_calibration_items(screens *ui, menu *list);
void draw_calibration(screens *ui);

#endif
