/* Hazards (hitboxes): made by strikes, shown as previews (telegraphs), and swept through each tick.
 */
#ifndef SCAPE_COMBAT_HAZARDS_H
#define SCAPE_COMBAT_HAZARDS_H

#include "combat/actions.h"
#include "pack/defs/move_def.h"
#include "state/world.h"

#define FOR_EACH_HAZARD(danger, world)                                                             \
    for (hazard *danger = (world)->hazards;                                                        \
         danger < (world)->hazards + count_of(world, POOL_HAZARDS); danger++)

/* NULL once it has been removed. */
const hazard *scape_find_hazard(const scape_world *world, scape_entity id);

/* Its own definition, or for an arrow that of the dash which it shows. */
static inline scape_def def_of_hazard(const hazard *hazard)
{
    return hazard->def ? hazard->def : hazard->launches;
}

/* Makes every copy that the definition asks for. */
void scape_strike_with(scape_world *world, const hazard_def *kind, const context *about);

/* How long something with this preview waits to land: until its cue's beat, or just that long. */
scape_beat scape_landing_delay(const scape_world *world, const context *about, scape_beat preview);

/* From its anchor, along the aim, for whoever makes it now. */
float scape_reach_of(const scape_world *world, const hazard_def *kind, const context *about);

typedef struct dash_course {
    scape_beat starts, ends;
    vec2 travel;
    bool rides_a_dash; /* all the way; else it strikes at the end */
} dash_course;

/* The same for a dash's `touch` or `landing`, at `about->origin` and in the dash's own time. */
void scape_strike_in_dash(scape_world *world, const hazard_def *kind, const context *about,
                          const dash_course *course);

/* Gives a draft its id and announces its preview; a limit event if there is no room. */
void scape_add_hazard(scape_world *world, const hazard *draft);

/* Where a target will be, at its present velocity; a negative lead is where it was. */
static inline vec2 lead_target(const scape_world *world, const actor *target, float lead)
{
    return vec_step(position_of(world, target), velocity_of(world, target), lead);
}

/* What it covers at a beat: previews, hits and the forecast all come from here. */
scape_shape scape_hazard_shape(const scape_world *world, const hazard *hazard, scape_beat beat);

/* The point from which walls hide those that it would hit. */
vec2 scape_hazard_eye(const hazard *hazard, const hazard_def *kind, const scape_shape *shape);

/* How far it has spun by then, as a rotation. */
vec2 scape_hazard_turn(const hazard *hazard, scape_beat beat);

/* It is carried along by one. */
static inline bool rides_a_dash(const hazard *hazard)
{
    return (hazard->flags & HAZARD_FOLLOWS) && !vec_is_zero(hazard->travel);
}

/* The altitudes that it spans at its origin. */
static inline band band_of_hazard(const hazard *hazard)
{
    if (hazard->height == 0) return storey_at(hazard->level);
    float underside = hazard->level.floor + hazard->level.lift;
    return (band){underside, underside + hazard->height};
}

/* It reaches all who fly or jump over its floor, however high. */
static inline bool fills_its_floor(const hazard *hazard)
{
    return hazard->height == 0 && !(hazard->flags & HAZARD_SPARES_FLYERS);
}

/* Gives a draft its level, height and slope, once it has its shape. `anchor` is where it is laid.
 */
void scape_raise_hazard(scape_world *world, hazard *draft, const context *about, vertical anchor);

/* The level of what follows from it: its middle if it has a height. */
static inline vertical level_of_hazard(const hazard *hazard)
{
    if (hazard->height == 0) return hazard->level;
    return (vertical){hazard->level.floor, hazard->level.lift + hazard->height / 2 - CHEST};
}

/* An event that says which hazard it is and where, for the caller to finish. */
scape_event *scape_tell_of_hazard(scape_world *world, uint32_t kind, const hazard *hazard);

static inline context context_of_hazard(const scape_world *world, const hazard *hazard)
{
    context about =
        context_at(world, &hazard->cause, hazard->shape.origin, hazard->shape.direction);
    about.target = find_actor(world, hazard->target);
    detach(&about, level_of_hazard(hazard), hazard->slope);
    return about;
}

static inline void forget_strides(scape_world *world)
{
    world->scratch.longest_strides[0] = world->scratch.longest_strides[1] = -1;
}

/* Lets a hazard chase its target for the rest of the tick, and puts it on the agenda. */
void scape_plan_hazard(scape_world *world, hazard *hazard);
void scape_plan_hazards(scape_world *world);

/* Books its launch, its strike, its next touch or its end. */
void scape_book_hazard(scape_world *world, uint32_t row);

/* Books again those that have struck, once the bodies about them have changed. */
void scape_review_hazards(scape_world *world);

/* Starts the dash whose preview is up. */
void scape_launch(scape_world *world, uint32_t row);

/* Strikes, hurts or ends. One that walls stop asks whom they shelter, and hurts once it is told. */
void scape_run_hazard(scape_world *world, uint32_t row);
void scape_heed_hazard_answers(scape_world *world);

/* Brings a hazard that follows its source, or all that do, to where the tick leaves that. */
void scape_follow_source(const scape_world *world, hazard *hazard);
void scape_carry_hazards(scape_world *world);

typedef enum hazard_choice {
    HAZARDS_PREVIEWED, /* by its move, and not yet struck */
    HAZARDS_HELD,      /* those too that need it alive: what follows it or lasts forever */
    HAZARDS_ALL
} hazard_choice;

/* Ends some of a source's hazards, and its volleys likewise. */
void scape_end_hazards(scape_world *world, scape_entity source, hazard_choice which);
void scape_end_all_hazards(scape_world *world);

/* Removes the hazards that are over, and the marks that have run out. */
void scape_remove_spent_hazards(scape_world *world);

/* True, leaving the mark, unless its group has marked its victim already. */
bool scape_claim_victim(scape_world *world, const hit_mark *mark, const cause *why);

/* A beat long past if the group has not marked the victim. */
scape_beat scape_marked_until(scape_world *world, uint32_t group, scape_entity victim);

void scape_unmark(scape_world *world, uint32_t group, scape_entity victim);
void scape_forget_marks(scape_world *world);

#endif
