/* Effects that follow the playing song's cues. */
#ifndef SCAPE_COMBAT_SONG_CUES_H
#define SCAPE_COMBAT_SONG_CUES_H

#include "pack/defs/effect_def.h"
#include "state/world.h"

/* The numbers at hand in `when: cue`. */
enum { CUE_INDEX, CUE_NOTICE };

/* How much earlier the longer-previews assist makes a trigger's warnings, for one holder. */
static inline scape_beat extra_notice(const scape_world *world, const trigger *trigger,
                                      const actor *holder)
{
    bool is_lengthened = trigger->warns && holder->team != SCAPE_TEAM_PLAYERS;
    return is_lengthened ? beats(world->state.pace.extra_preview_beats) : 0;
}

/* Sets off the triggers that take that much notice of a cue, which may be none. */
void scape_tell_of_cue(scape_world *world, const scape_mark *cue, scape_beat notice);

/* The cues that are yet to come, on the agenda. */
void scape_plan_omens(scape_world *world);
void scape_keep_omens(scape_world *world);

#endif
