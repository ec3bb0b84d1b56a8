/* The player's own folder: settings, the profile and the saved run.
 *
 * A file that cannot be read, being damaged or from a newer version, is reported and left as it
 * is. Its place is taken by the next name: profile-2.bin for profile.bin. */
#ifndef DEMO_FILES_KEEPER_H
#define DEMO_FILES_KEEPER_H

#include "basics/notices.h"
#include "basics/options.h"
#include "files/settings.h"

typedef struct demo_keeper {
    const options *given;
    const scape_content *content;
    settings *chosen;
    demo_notices *notices;
    bool may_write;
    /* Each is empty if that file is not to be written. */
    char settings_path[PATH_CAPACITY];
    char profile_path[PATH_CAPACITY];
    char run_path[PATH_CAPACITY];
    settings stored;               /* as last read or written */
    settings applied;              /* as the game had them then, with --set */
    scape_profile *profile;        /* NULL if it is to be left alone */
    scape_profile *stored_profile; /* as its file has it */
    scape_bytes run;               /* the save to continue from, if there is one */
} demo_keeper;

/* Set the first four fields first. Reads the settings and applies --set. Unless the menus are
 * skipped, it reads the profile and the run of these packs too. */
void keeper_open(demo_keeper *keeper);
void keeper_close(demo_keeper *keeper);

/* Writes those that the player has changed; what --set gave is not kept. */
void keeper_store_settings(demo_keeper *keeper);

void keeper_store_run(demo_keeper *keeper, const scape_world *world);

/* If the content has changed so that part of the run is lost, the save is first copied aside. */
bool keeper_continue_run(demo_keeper *keeper, scape_world **world, scape_error *error);

#endif
