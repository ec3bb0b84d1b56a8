/* How swing moves the straight positions within each pair of notes. */
#ifndef SCAPE_CLOCK_SWING_H
#define SCAPE_CLOCK_SWING_H

#include "clock/song.h"

/* Triplets already lilt, so only halves, quarters and so on of the swung note move. */
static inline bool swings(const scape_song *song, scape_beat first, scape_beat step)
{
    scape_ratio swing = song->desc.swing;
    scape_beat finest = song->desc.swing_note / 16;
    return 2 * swing.numerator != swing.denominator && first % finest == 0 && step % finest == 0;
}

static inline scape_beat swung_note(const scape_song *song)
{
    scape_ratio swing = song->desc.swing;
    return scale_nearest(2 * song->desc.swing_note, swing.numerator, swing.denominator);
}

static inline scape_beat swung(const scape_song *song, scape_beat straight)
{
    scape_beat note = song->desc.swing_note, first = swung_note(song);
    scape_beat into = floor_mod(straight, 2 * note);
    return straight - into +
           (into <= note ? scale_down(into, first, note)
                         : first + scale_down(into - note, 2 * note - first, note));
}

/* The first straight position that swings to `beat` or later. */
static inline scape_beat unswung(const scape_song *song, scape_beat beat)
{
    scape_beat note = song->desc.swing_note, first = swung_note(song);
    scape_beat into = floor_mod(beat, 2 * note);
    return beat - into +
           (into <= first ? scale_up(into, note, first)
                          : note + scale_up(into - first, note, 2 * note - first));
}

#endif
