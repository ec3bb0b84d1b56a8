/* Keyboard, mouse and pads, turned into the world's sticks and presses, or into menu commands. */
#ifndef DEMO_INPUT_INPUT_H
#define DEMO_INPUT_INPUT_H

#include "input/stamps.h"
#include "screens/screens.h"

typedef struct controls {
    screens *ui;
    demo_wording *wording;                       /* is told which kind of device was used last */
    SDL_GameController *pads[SCAPE_MAX_PLAYERS]; /* a pad keeps its slot while others come and go */
    bool is_down[1 + SCAPE_MAX_PLAYERS][CONTROL_COUNT]; /* the keyboard and mouse, then each pad */
    press_stamps stamps;
} controls;

void input_open(controls *devices, screens *ui, demo_wording *wording);
void input_close(controls *devices);

void input_take(controls *devices, const SDL_Event *event);

/* Gives the world what is held now. */
void input_steer(const controls *devices);

#endif
