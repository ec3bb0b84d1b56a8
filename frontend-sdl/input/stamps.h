/* When each press or release arrived, to the microsecond. SDL stamps whole milliseconds. */
#ifndef DEMO_INPUT_STAMPS_H
#define DEMO_INPUT_STAMPS_H

#include <SDL.h>

#include "basics/common.h"

enum { STAMP_MEMORY_MS = 256 };

/* The times are kept beside the events, since sdl2-compat shows a watcher only a copy of each. */
typedef struct press_stamps {
    struct {
        uint32_t timestamp; /* SDL's */
        scape_time arrived;
    } presses[STAMP_MEMORY_MS];
} press_stamps;

/* `stamps` must stay where it is until SDL_Quit. */
void stamps_watch(press_stamps *stamps);

/* The host time at which SDL received a press. */
scape_time stamps_time_of(const press_stamps *stamps, const SDL_Event *event);

#endif
