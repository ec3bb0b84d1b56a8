/* A song in content. */
#ifndef SCAPE_PACK_SONG_DEF_H
#define SCAPE_PACK_SONG_DEF_H

#include "base/fields.h"
#include "soundscape/song.h"

typedef struct song_def {
    def header;
    const scape_song *song;
} song_def;

extern const field_table scape_song_table;

#endif
