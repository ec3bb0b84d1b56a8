/* Hazards: made by strikes, shown as previews, and resolved once a tick. */
#ifndef SCAPE_COMBAT_HAZARDS_H
#define SCAPE_COMBAT_HAZARDS_H

#include "pack/defs/move_def.h"
#include "state/world.h"

#define FOR_EACH_HAZARD(danger, world)                                                             \
    for (hazard *danger = (world)->hazards;                                                        \
         danger < (world)->hazards + count_of(world, POOL_HAZARDS); danger++)

/* Makes every copy that the definition asks for. */
void scape_strike_with(scape_world *world, const hazard_def *kind, const context *about);

/* The beat at which something with this preview lands: its cue's, or that long from now. */
scape_beat scape_landing_beat(const scape_world *world, const context *about, scape_beat preview);

/* One hazard of a definition, at a place and time, for the caller to adjust and add. */
hazard scape_draft_hazard(const scape_world *world, const hazard_def *kind, const context *about,
                          vec2 place, scape_beat strikes);

/* Gives a draft its id and announces its preview; a limit event if there is no room. */
void scape_add_hazard(scape_world *world, const hazard *draft);

/* Where a target will be, at its present velocity; a negative lead is where it was. */
static inline vec2 lead_target(const scape_world *world, const actor *target, float lead)
{
    return vec_step(position_of(world, target), velocity_of(world, target), lead);
}

/* What it covers at a beat: previews, hits and the forecast all come from here. */
scape_shape scape_hazard_shape(const scape_world *world, const hazard *danger, scape_beat beat);

/* Starts the shots and dashes whose previews are up. Runs before anything moves. */
void scape_launch_due(scape_world *world);

/* Moves hazards, strikes with those that are due, and hurts whom they touch. */
void scape_resolve_hazards(scape_world *world);

typedef enum hazard_choice {
    HAZARDS_PREVIEWED, /* by its move, and not yet struck */
    HAZARDS_HELD,      /* those too that need it alive: what follows it or lasts forever */
    HAZARDS_ALL
} hazard_choice;

/* Ends some of a source's hazards. */
void scape_end_hazards(scape_world *world, scape_entity source, hazard_choice which);
void scape_end_all_hazards(scape_world *world);

/* Removes the hazards that are over, and the marks that have run out. */
void scape_remove_spent_hazards(scape_world *world);

/* True, leaving a mark until then, unless the group has marked the victim already. */
bool scape_claim_victim(scape_world *world, uint32_t group, scape_entity victim, scape_beat until,
                        const cause *why);
void scape_forget_marks(scape_world *world);

#endif
