/* How hazards move, start the dashes that they show, and are ended. */
#include "combat/hazards.h"

#include "combat/actions.h"
#include "combat/motion.h"
#include "combat/paths.h"
#include "combat/volleys.h"
#include "state/events.h"
#include "state/music.h"
#include "state/pools.h"

const hazard *scape_find_hazard(const scape_world *world, scape_entity id)
{
    const hazard *first = world->hazards;
    uint32_t count = count_of(world, POOL_HAZARDS);
    for (; count > 1; count -= count / 2)
        if (first[count / 2].id <= id) first += count / 2;
    return count && first->id == id ? first : NULL;
}

vec2 scape_hazard_turn(const hazard *hazard, scape_beat beat)
{
    return turned_by((double)hazard->spin * (double)(beat - hazard->strikes) / (double)SCAPE_BEAT);
}

scape_shape scape_hazard_shape(const scape_world *world, const hazard *hazard, scape_beat beat)
{
    scape_shape shape = hazard->shape;
    const hazard_def *kind = definition(world, hazard->def);
    if (!kind || hazard->ends == hazard->strikes) return shape;
    beat = CLAMP(beat, hazard->strikes, hazard->ends);
    float share = share_of_span(beat, hazard->strikes, hazard->ends);
    if (kind->grows) shape.reach *= share;
    if (!(hazard->flags & HAZARD_FOLLOWS))
        shape.origin = vec_step(shape.origin, hazard->travel, share);
    if (hazard->spin != 0) {
        vec2 spun = scape_hazard_turn(hazard, beat);
        shape.direction = vec_rotate(shape.direction, spun);
        shape.origin = vec_add(shape.origin, vec_sub(vec_rotate(hazard->arm, spun), hazard->arm));
    }
    return shape;
}

void scape_follow_source(const scape_world *world, hazard *hazard)
{
    const actor *source = find_actor(world, hazard->cause.source);
    if (!source) return;
    vec2 place = position_of(world, source);
    hazard->shape.origin = vec_add(place, vec_sub(hazard->shape.origin, hazard->from));
    hazard->from = place;
    if (!world->state.is_uneven) return;
    vertical level = level_of_actor(world, source);
    hazard->level.floor =
        bounded_altitude(hazard->level.floor - hazard->from_level.floor + level.floor);
    hazard->level.lift =
        bounded_altitude(hazard->level.lift - hazard->from_level.lift + level.lift);
    hazard->from_level = level;
}

void scape_carry_hazards(scape_world *world)
{
    FOR_EACH_HAZARD (hazard, world)
        if (hazard->flags & HAZARD_FOLLOWS) scape_follow_source(world, hazard);
}

static void turn_toward(hazard *hazard, vec2 place, float degrees)
{
    scape_shape *shape = &hazard->shape;
    vec2 toward = vec_unit_or(vec_sub(place, hazard->from), shape->direction);
    vec2 turned = scape_turn_toward(shape->direction, toward, degrees);
    vec2 rotation = {vec_dot(shape->direction, turned), vec_cross(shape->direction, turned)};
    shape->origin =
        vec_add(hazard->from, vec_rotate(vec_sub(shape->origin, hazard->from), rotation));
    shape->direction = vec_snap(turned);
    hazard->travel = vec_snap(vec_rotate(hazard->travel, rotation));
    hazard->arm = vec_snap(vec_rotate(hazard->arm, rotation));
}

/* From now until it locks or the tick ends: fast while it is far, then slowly. */
static void chase_target(const scape_world *world, hazard *hazard, const hazard_chase *chase)
{
    const actor *target = find_living(world, hazard->target);
    scape_beat locks = hazard->strikes - chase->lock;
    if (!target || locks <= world->now) return;
    scape_time until = locks > world->state.beat ? world->state.time : time_of_beat(world, locks);
    float seconds = (float)MAX(until - world->now_time, 0) / 1e6f;
    if (chase->turn > 0) turn_toward(hazard, position_of(world, target), chase->turn * seconds);
    if (chase->speed == 0) return;
    vec2 gap = vec_sub(position_of(world, target), hazard->shape.origin);
    float fast = CLAMP(vec_length(gap) - chase->slow_within, 0, chase->speed * seconds);
    float slow = MAX(seconds - fast / chase->speed, 0) * chase->slow_speed;
    hazard->shape.origin = vec_add(hazard->shape.origin, vec_limit(gap, fast + slow));
    hazard->level.floor = floor_of(world, target);
}

void scape_plan_hazard(scape_world *world, hazard *hazard)
{
    const hazard_def *kind = definition(world, hazard->def);
    if (kind && chases(kind)) chase_target(world, hazard, &kind->chase);
    if (hazard->strikes <= world->state.beat)
        scape_book_hazard(world, (uint32_t)(hazard - world->hazards));
}

void scape_plan_hazards(scape_world *world)
{
    forget_strides(world);
    FOR_EACH_HAZARD (hazard, world)
        if (!(hazard->flags & HAZARD_OVER)) scape_plan_hazard(world, hazard);
}

void scape_launch(scape_world *world, uint32_t row)
{
    hazard *hazard = &world->hazards[row];
    if (hazard->flags & HAZARD_OVER) return;
    hazard->flags |= HAZARD_STRUCK | HAZARD_OVER;
    if (hazard->flags & HAZARD_FOLLOWS) scape_follow_source(world, hazard);
    context about = context_of_hazard(world, hazard);
    if (about.self)
        scape_start_dash(world, about.self, definition(world, hazard->launches), hazard->travel,
                         hazard->period, &about.cause);
}

static bool is_chosen(const hazard *hazard, hazard_choice which)
{
    bool is_previewed = (hazard->flags & (HAZARD_BOUND | HAZARD_STRUCK)) == HAZARD_BOUND;
    bool is_held = (hazard->flags & HAZARD_FOLLOWS) || hazard->ends == NEVER;
    return is_previewed || rides_a_dash(hazard) || (which == HAZARDS_HELD && is_held) ||
           which == HAZARDS_ALL;
}

scape_event *scape_tell_of_hazard(scape_world *world, uint32_t kind, const hazard *hazard)
{
    scape_event *event = scape_emit_caused(world, kind, &hazard->cause, NULL);
    event->target = hazard->id;
    event->def = def_of_hazard(hazard);
    event->point = hazard->shape.origin;
    event->elevation = hazard->level.floor;
    if (hazard->height == 0) return event;
    const hazard_def *own = definition(world, hazard->def);
    event->height = hazard->level.lift + (!own || own->pitched ? hazard->height / 2 : 0);
    return event;
}

static void end_early(scape_world *world, hazard *hazard)
{
    if (hazard->flags & HAZARD_OVER) return;
    hazard->flags |= HAZARD_OVER;
    world->state.ended_hazards++;
    if ((hazard->flags & HAZARD_STRUCK) || hazard->strikes <= hazard->shown) return;
    scape_tell_of_hazard(world, SCAPE_EVENT_PREVIEW_CANCELLED, hazard);
}

static uint64_t source_at(const scape_world *world, uint32_t row)
{
    return world->hazards[row].cause.source;
}

void scape_end_hazards(scape_world *world, scape_entity source, hazard_choice which)
{
    if (count_of(world, POOL_VOLLEYS) > 0) scape_end_volleys(world, source, which == HAZARDS_ALL);
    FOR_EACH_ROW_WITH_KEY (row, world, POOL_HAZARDS, source_at, source)
        if (is_chosen(&world->hazards[row], which)) end_early(world, &world->hazards[row]);
}

void scape_end_all_hazards(scape_world *world)
{
    scape_end_all_volleys(world);
    FOR_EACH_HAZARD (hazard, world) end_early(world, hazard);
    for (uint32_t row = 0; row < count_of(world, POOL_BLOWS); row++) world->blows[row].by = 0;
}

void scape_remove_spent_hazards(scape_world *world)
{
    hazard *kept = world->hazards;
    FOR_EACH_HAZARD (hazard, world) {
        if (hazard->flags & HAZARD_OVER) continue;
        if (kept != hazard) *kept = *hazard;
        kept++;
    }
    world->state.counts[POOL_HAZARDS] = (uint32_t)(kept - world->hazards);
    forget_keys(world, POOL_HAZARDS);
    if (count_of(world, POOL_VOLLEYS) > 0) scape_remove_spent_volleys(world);
    scape_forget_marks(world);
    world->state.ended_hazards = 0;
}
