/* The whole demo, which only the files of this folder see. Its parts are in the folders below, and
 * each includes only those before it: basics, files, play, paint, media, stage, hud, screens,
 * input. To learn how to host the library, read play/host.c. */
#ifndef DEMO_DEMO_H
#define DEMO_DEMO_H

#include "input/input.h"
#include "play/recorder.h"

typedef struct demo {
    options options;
    settings settings;
    demo_notices notices;
    folders folders;
    demo_keeper keeper;
    demo_host host;
    demo_recorder recorder;
    demo_game game;
    demo_canvas canvas;
    art art;
    demo_wording wording;
    demo_sounds sounds;
    demo_stage stage;
    screens screens;
    controls controls;
    output_draft trace_draft;

    scape_content *content;
    scape_content *stock;   /* for the words and looks that `content` lacks */
    uint64_t fingerprint;   /* of the packs, as last loaded */
    uint32_t warning_count; /* about them */
    char first_warning[SCAPE_TEXT_CAPACITY];

    int64_t frame;
    scape_time began;                                      /* host time */
    scape_time frame_due, next_reload, next_device_search; /* since then */
    bool has_lost_device;
} demo;

/* options.c. Exits after --help, and on wrong usage. */
void options_parse(options *given, int argc, char **argv);

/* demo.c. Close it even if opening fails. */
bool demo_open(demo *app, const options *given, scape_error *error);
void demo_close(demo *app);

/* loop.c */
void demo_frame(demo *app);
void demo_take(demo *app, const SDL_Event *event);
void demo_watch_device(demo *app);

/* content.c */
bool content_open(demo *app, scape_error *error);
/* Takes up what was loaded, and tells the player of whatever in it does nothing. */
void content_review(demo *app);
void content_reload_if_saved(demo *app);
/* For --song alone: F4 goes round the ways to count its beats. */
void content_try_next_grid(demo *app);

#endif
