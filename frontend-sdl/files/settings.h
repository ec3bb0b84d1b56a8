/* What the player has chosen, kept between runs as YAML. */
#ifndef DEMO_FILES_SETTINGS_H
#define DEMO_FILES_SETTINGS_H

#include <SDL.h>

#include "common.h"

typedef enum setting {
    MUSIC_VOLUME,
    EFFECTS_VOLUME,
    AUDIO_OFFSET,
    INPUT_OFFSET,
    DISPLAY_OFFSET,
    TIMING_WINDOW,
    ALWAYS_ON_BEAT,
    HOLD_TO_REPEAT,
    TEMPO,
    EXTRA_PREVIEW,
    FULLSCREEN,
    REDUCED_FLASHING,
    SHAKE,
    CAPTIONS,
    DAMAGE_NUMBERS,
    AUDIO_BUFFER,
    LESSON,
    SETTING_COUNT
} setting;

typedef struct setting_spec {
    const char *name;
    const char *unit; /* the text key that shows a value; NULL for a switch */
    int initial;
    int low;
    int high;
    int step;
} setting_spec;

extern const setting_spec setting_specs[SETTING_COUNT];

/* The first four are the SCAPE_BUTTON_*. */
typedef enum action {
    ACTION_MELEE,
    ACTION_RANGED,
    ACTION_DASH,
    ACTION_INTERACT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_DECK,
    ACTION_COUNT
} action;

extern const char *const action_names[ACTION_COUNT];

/* Anything that can be pressed: 0 for nothing, a scancode, or one of these plus SDL's number. */
typedef int control;
enum {
    MOUSE_BUTTONS = SDL_NUM_SCANCODES,
    PAD_BUTTONS = MOUSE_BUTTONS + 8,
    PAD_TRIGGERS = PAD_BUTTONS + 32,
    CONTROL_COUNT = PAD_TRIGGERS + SDL_CONTROLLER_AXIS_MAX
};

#define PAD(name) (PAD_BUTTONS + SDL_CONTROLLER_BUTTON_##name)

enum { BINDINGS = 4 };

typedef struct settings {
    int values[SETTING_COUNT];
    control bindings[ACTION_COUNT][BINDINGS];
    char language[NAME_CAPACITY]; /* empty for the content's first */
} settings;

void settings_init(settings *chosen);
void settings_reset_bindings(settings *chosen);

/* Both leave the settings as they were on failure. */
bool settings_read(settings *chosen, const char *path, scape_error *error);
bool settings_assign(settings *chosen, const char *name_equals_value, scape_error *error);

enum { SETTINGS_TEXT_CAPACITY = 4096 };
char *settings_text(const settings *chosen, char text[SETTINGS_TEXT_CAPACITY]);

/* Replaces the action's first control on that kind of device. An action that had the new control
 * gets the replaced one, if there was one. */
void settings_bind(settings *chosen, action what, control pressed);

bool settings_binds(const settings *chosen, action what, control which);

/* The action's first control on a pad, or on the keyboard and mouse; 0 if it has none. */
control settings_control(const settings *chosen, action what, bool on_pad);

/* As the file has it, such as "Left Shift", "key 100", "mouse 1" or "pad x". Empty for no control.
 */
char *control_name(control which, char name[NAME_CAPACITY]);

#endif
