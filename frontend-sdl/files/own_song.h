/* --song: the player's music, in place of every song that loops. The boss keeps its own, whose
 * cues are its attacks. */
#ifndef DEMO_FILES_OWN_SONG_H
#define DEMO_FILES_OWN_SONG_H

#include "basics/options.h"

/* Replaces `*content`, which was loaded from the packs. On failure it is NULL. */
bool own_song_lay_over(const options *given, scape_content **content, scape_error *error);

#endif
