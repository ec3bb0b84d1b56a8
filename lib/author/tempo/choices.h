/* The keys of a song that say how its `timing` file is to be read. The baker takes them away. */
#ifndef SCAPE_AUTHOR_TEMPO_CHOICES_H
#define SCAPE_AUTHOR_TEMPO_CHOICES_H

#include "author/baker.h"
#include "soundscape/tempo_file.h"

typedef struct timing_choices {
    scape_read_desc reading;
    uint32_t grid;       /* SCAPE_GRID_* */
    bool asks_for_pulse; /* in so many words, though it is the default */
} timing_choices;

bool scape_is_timing_choice(const char *key);

/* False after an error. */
bool scape_read_choices(baker *bake, const node *song, bool is_audio, timing_choices *choices);

/* Where `wanted` itself, or one of its note cues, was written. */
place scape_place_of_choice(const node *song, const scape_read_desc *wanted, const void *choice);

#endif
