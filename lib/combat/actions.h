/* Running content's conditions and actions. */
#ifndef SCAPE_COMBAT_ACTIONS_H
#define SCAPE_COMBAT_ACTIONS_H

#include "state/height.h"
#include "state/registry.h"

/* A fresh cause in an actor's name, or nobody's. */
cause scape_cause_of(const scape_world *world, const actor *who, uint64_t key);

/* An actor acting from where it stands, aimed at a target that may be NULL. */
context scape_context_of(const scape_world *world, actor *who, actor *target, const cause *why);

/* What follows from a hazard or a projectile at a place, whose source may be gone. Unless it is
 * then given a level with `detach`, it is at its source's. */
static inline context context_at(const scape_world *world, const cause *why, vec2 place, vec2 aim)
{
    actor *source = find_living(world, why->source);
    return (context){.cause = *why, .self = source, .origin = place, .point = place, .aim = aim};
}

/* Adds a link to a chain of effects. False, with a limit event, past the cap or the tick's budget.
 */
bool scape_lengthen_chain(scape_world *world, cause *why);

/* The depth of a defence that acts although its chain has ended. It cannot strike back. */
#define PAST_THE_CAP UINT8_MAX

/* Counts toward the actions that one tick or command may do, since selectors and copies multiply
 * without any chain. False, with one limit event, once they are used up. */
bool scape_afford(scape_world *world, uint32_t actions, const cause *why);

/* At once, whatever its `beat`. */
void scape_do(scape_world *world, const action *action, const context *about);

/* Does the choice that was made `among` those of a `one_of`, in its own time. */
void scape_do_choice(scape_world *world, const action *among, const action *choice,
                     const context *about);

/* Which of `count` an action's `pick` chooses. */
uint32_t scape_pick(const scape_world *world, const action *action, const context *about,
                    uint32_t count);

/* Each in turn, or on its `beat`. */
void scape_do_all(scape_world *world, const action_list *actions, const context *about);

/* Likewise, counting from a moment that is still to come: in `lead`, plus the `extra` by which
 * previews are lengthened. Each preview starts in time for its action to land on its own beat. */
void scape_do_ahead(scape_world *world, const action_list *actions, const context *about,
                    scape_beat lead, scape_beat extra);

/* As scape_do_all, and as a further link in the chain: a hazard's `on_hit`, say. */
void scape_follow_with(scape_world *world, const action_list *actions, const context *about);

/* As scape_borrow_rows, with a limit event if the chain has nested too deep for that. */
uint32_t *scape_borrow_in_chain(scape_world *world, uint32_t most, const cause *why);

/* The rows of the living actors of a team that touch a shape, by id, or NULL after a limit event.
 * The caller ends with release_rows. */
uint32_t *scape_select(scape_world *world, const scape_shape *shape, uint32_t team,
                       const cause *why, uint32_t *count);

/* The same for those that scape_find_interested finds. */
uint32_t *scape_select_interested(scape_world *world, interest what, bool with_the_live,
                                  const cause *why, uint32_t *count);

/* The rows of the nearest actors that a filter accepts, nearest first. It must refuse the dead.
 * `checks` are the conditions that it asks: if those count, they are asked of all in reach. */
uint32_t scape_select_nearest(scape_world *world, nearest_request request, const guard *checks,
                              const cause *why, uint32_t rows[MOST_NEAREST]);

static inline scape_shape circle_at(vec2 centre, float radius)
{
    return (scape_shape){SCAPE_SHAPE_CIRCLE, centre, {1, 0}, radius, 0, 0};
}

#endif
