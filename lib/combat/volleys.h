/* Volleys whose waves are still to come. */
#ifndef SCAPE_COMBAT_VOLLEYS_H
#define SCAPE_COMBAT_VOLLEYS_H

#include "combat/aiming.h"
#include "combat/shots.h"

#define FOR_EACH_VOLLEY(waiting, world)                                                            \
    for (volley *waiting = (world)->volleys;                                                       \
         waiting < (world)->volleys + count_of(world, POOL_VOLLEYS); waiting++)

static inline scape_beat beat_of_wave(const volley *volley, uint32_t wave)
{
    return volley->starts + wave * volley->gap;
}

static inline scape_entity id_of_line(const volley *volley, uint32_t wave, uint32_t index)
{
    return volley->first_id + wave * volley->count + index;
}

/* Whether its shots will fly level if they are left to themselves. */
static inline bool is_flat_for(const scape_world *world, const volley *volley)
{
    const projectile_def *kind = definition(world, volley->projectile);
    return !world->state.is_uneven && kind->gravity == 0 && volley->level.lift == 0;
}

/* patterns.c. Its emitter, or that of a single shot. */
const emitter_def *scape_emitter_of(const scape_world *world, const volley *volley);

/* What a waiting volley would fire from if it did so now. */
context scape_context_of_volley(const scape_world *world, const volley *volley);

/* One shot of a volley. */
typedef struct line_of_fire {
    context about; /* with its origin, aim, cause and label */
    float pace;
} line_of_fire;

/* Turns a context to the middle of a wave, as the emitter's `aim` has it, and pitches it. */
void scape_aim_wave(const scape_world *world, const volley *volley, context *about);

/* Its projectile, for aiming. */
missile scape_missile_of_volley(const scape_world *world, const volley *volley, const cause *why);

/* Works one out from the context of its wave. False if the emitter skips it. */
bool scape_lay_line(const scape_world *world, const volley *volley, const context *about,
                    uint32_t wave, uint32_t index, line_of_fire *line);

/* volleys.c */
void scape_plan_volleys(scape_world *world);

/* Shows or fires the waves that are due. */
void scape_run_volley(scape_world *world, uint32_t row);

/* Ends those of a source that belong to its move, or `all`. */
void scape_end_volleys(scape_world *world, scape_entity source, bool all);
void scape_end_all_volleys(scape_world *world);
void scape_remove_spent_volleys(scape_world *world);

#endif
