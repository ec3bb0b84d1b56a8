#include "combat/ties.h"

#include "combat/actions.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "combat/motion.h"
#include "combat/timers.h"
#include "state/events.h"
#include "state/height.h"

/* A rigid tie that is stretched by more metres than this was parted by a teleport or a wall. */
#define MOST_STRETCH 2.0f

/* NULL unless the effect has one that is in force. */
static const tie_def *tie_of(const scape_world *world, const actor *who, const held_effect *held)
{
    const tie_def *tie = effect_of(world, held)->tie;
    return tie && scape_is_in_force(world, who, held, NULL) ? tie : NULL;
}

uint32_t scape_find_tied(const scape_world *world, const actor *giver, uint32_t *rows)
{
    uint32_t found, count = 0;
    const uint32_t *holders =
        scape_find_interested(world, tie_to(entity_of(world, giver)), false, &found);
    for (const uint32_t *row = holders; row < holders + found; row++) {
        if (*row == row_of(world, giver) || !is_alive(&world->actors[*row])) continue;
        if (rows) rows[count] = *row;
        count++;
    }
    return count;
}

bool scape_is_carried(const scape_world *world, const actor *who)
{
    if (!world->game->belongings.has_ties) return false;
    FOR_EACH_HELD (held, world, who) {
        const tie_def *tie = tie_of(world, who, held);
        if (tie && tie->kind == TIE_CARRIES) return true;
    }
    return false;
}

void scape_set_down(scape_world *world, actor *who, const tie_def *tie)
{
    bool is_in_the_air = *holds_of(world, who) & (HOLD_FLYING | HOLD_DASHING);
    if (tie && tie->kind == TIE_CARRIES && !is_in_the_air) scape_set_height(world, who, 0);
}

/* It is left to wear off, so that a long line can come apart without making one long chain. */
static void cut(scape_world *world, const actor *who, held_effect *held)
{
    held->until = MAX(world->now, 1);
    if (effect_of(world, held)->loses_one_stack) held->stacks = 1;
    scape_wind_timers(world, who);
}

void scape_cut_ties_to(scape_world *world, const actor *giver)
{
    if (!world->game->belongings.has_ties) return;
    uint32_t count;
    const uint32_t *holders =
        scape_find_interested(world, tie_to(entity_of(world, giver)), false, &count);
    for (const uint32_t *row = holders; row < holders + count; row++)
        FOR_EACH_HELD (held, world, &world->actors[*row])
            if (held->source == entity_of(world, giver) && effect_of(world, held)->tie)
                cut(world, &world->actors[*row], held);
}

/* Where its wish will take it in the step that the holder is about to make. */
static vec2 next_place(const scape_world *world, const actor *who, const actor *holder)
{
    uint32_t row = row_of(world, who);
    bool has_moved = (who->flags & ACTOR_HOSTED) && !(holder->flags & ACTOR_HOSTED);
    vec2 wish = {world->bodies.wish_x[row], world->bodies.wish_y[row]};
    return vec_step(position_at(world, row), wish, has_moved ? 0 : world->tick_seconds);
}

/* In the rest, `self` is the holder and `target` the giver. */

static vec2 direction_of_offset(const scape_world *world, const tie_def *tie, const context *about)
{
    vec2 ahead = tie->is_by_compass ? (vec2){1, 0} : mover_of(world, about->target)->facing;
    return vec_snap(vec_rotate(ahead, scape_direction(real_of(world, &tie->turn, about))));
}

static void rejoin(scape_world *world, const context *about, float distance)
{
    vec2 anchor = position_of(world, about->target);
    if (vec_distance(about->origin, anchor) <= distance + MOST_STRETCH) return;
    /* No wall lies within the giver's own body. */
    float beside = MIN(distance, radius_of(world, about->target));
    scape_teleport(world, about->self, vec_step(anchor, about->aim, -beside),
                   floor_of(world, about->target), &about->cause);
}

static void pull(scape_world *world, const tie_def *tie, const context *about)
{
    actor *who = about->self;
    float distance = real_of(world, &tie->distance, about);
    float speed = real_of(world, &tie->speed, about);
    if (speed == 0) rejoin(world, about, distance);
    vec2 anchor = next_place(world, about->target, who);
    vec2 free = next_place(world, who, who);
    vec2 goal = tie->kind == TIE_CARRIES
                    ? vec_step(anchor, direction_of_offset(world, tie, about), distance)
                    : vec_add(anchor, vec_limit(vec_sub(free, anchor), distance));
    if (tie->kind == TIE_DRAGS && vec_distance(free, anchor) <= distance) return;
    vec2 wish = vec_scale(vec_sub(goal, position_of(world, who)), (float)world->settings.tick_rate);
    set_wish(world, row_of(world, who), vec_snap(speed > 0 ? vec_limit(wish, speed) : wish));
}

static void lift(scape_world *world, const tie_def *tie, const context *about)
{
    actor *who = about->self;
    const actor *giver = about->target;
    if (!(who->flags & ACTOR_HOSTED)) scape_set_altitude(world, who, giver->elevation, who->height);
    scape_set_height(world, who, giver->height + real_of(world, &tie->height, about));
}

static void turn(scape_world *world, const tie_def *tie, const context *about)
{
    mover *mover = mover_of(world, about->self);
    vec2 away =
        tie->kind == TIE_CARRIES
            ? direction_of_offset(world, tie, about)
            : vec_unit_or(vec_sub(about->origin, position_of(world, about->target)), mover->facing);
    mover->facing = vec_snap(vec_scale(away, tie->faces == FACES_AWAY ? 1 : -1));
}

static void keep_tie(scape_world *world, actor *who, held_effect *held, const tie_def *tie)
{
    actor *giver = find_living(world, held->source);
    cause why = {.key = derive(key_of_now(world, who->key), tie->header.key), .effect = held->def};
    context about = scape_context_of(world, who, giver, &why);
    float breaks = real_of(world, &tie->breaks, &about);
    if (!giver || giver == who ||
        (breaks > 0 && vec_distance(about.origin, about.point) > breaks)) {
        cut(world, who, held);
        return;
    }
    if (tie->kind != TIE_BOND) pull(world, tie, &about);
    if (tie->kind == TIE_CARRIES) lift(world, tie, &about);
    if (tie->faces != FACES_FREELY) turn(world, tie, &about);
}

/* A summoner comes before what it summoned, so one pass in order of id draws a whole line taut. */
void scape_pull_ties(scape_world *world, uint32_t hosted)
{
    if (!world->game->belongings.has_ties) return;
    FOR_EACH_ACTOR (who, world) {
        if (!is_alive(who) || (world->bodies.flags[row_of(world, who)] & BODY_HOSTED) != hosted)
            continue;
        FOR_EACH_HELD (held, world, who) {
            const tie_def *tie = tie_of(world, who, held);
            if (tie)
                keep_tie(world, who, held, tie);
            else
                scape_set_down(world, who, effect_of(world, held)->tie);
        }
    }
}
