/* The player's own folder: settings, the profile and the saved run.
 *
 * A file that cannot be read, being damaged or from a newer version, is reported and left as it
 * is. Its place is taken by the next name: profile-2.bin for profile.bin. */
#ifndef DEMO_FILES_KEEPER_H
#define DEMO_FILES_KEEPER_H

#include "files/settings.h"
#include "game.h"

typedef struct keeper {
    bool may_write;
    /* Each is empty if that file is not to be written. */
    char settings_path[PATH_CAPACITY];
    char profile_path[PATH_CAPACITY];
    char run_path[PATH_CAPACITY];
    settings stored;
    scape_profile *profile; /* NULL if it is to be left alone */
    uint32_t stored_sheets; /* as its file has them */
    scape_bytes run;        /* the save to continue from, if there is one */
} keeper;

/* Without `is_own_game` it only reads the settings. */
void keeper_open(demo *app, bool is_own_game);
void keeper_close(demo *app);

/* Writes those that the player has changed; what --set gave is not kept. */
void keeper_store_settings(demo *app);

void keeper_store_run(demo *app, const scape_world *world);
bool keeper_load_run(demo *app, bool reports_losses, scape_world **world, scape_error *error);

#endif
