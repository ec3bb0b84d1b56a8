/* What hazards do once they exist. */
#include "combat/hazards.h"

#include "combat/actions.h"
#include "combat/damage.h"
#include "combat/motion.h"
#include "combat/shots.h"
#include "state/events.h"
#include "state/music.h"
#include "state/pools.h"

/* Reduced before it becomes a float, so that an endless laser stays smooth for days. */
static float degrees_spun(float spin, scape_beat elapsed)
{
    double degrees = (double)spin * (double)elapsed / (double)SCAPE_BEAT;
    return (float)(degrees - 360 * (double)(int64_t)(degrees / 360));
}

scape_shape scape_hazard_shape(const scape_world *world, const hazard *danger, scape_beat beat)
{
    scape_shape shape = danger->shape;
    const hazard_def *kind = definition(world, danger->def);
    if (!kind || danger->ends == danger->strikes) return shape;
    beat = CLAMP(beat, danger->strikes, danger->ends);
    float share = share_of_span(beat, danger->strikes, danger->ends);
    if (kind->grows) shape.reach *= share;
    if (!(danger->flags & HAZARD_FOLLOWS))
        shape.origin = vec_step(shape.origin, danger->travel, share);
    if (kind->spin != 0) {
        vec2 spun = scape_direction(degrees_spun(kind->spin, beat - danger->strikes));
        shape.direction = vec_rotate(shape.direction, spun);
    }
    return shape;
}

static void follow_source(const scape_world *world, hazard *danger)
{
    const actor *source = find_actor(world, danger->cause.source);
    if (!source) return;
    vec2 place = position_of(world, source);
    danger->shape.origin = vec_add(place, vec_sub(danger->shape.origin, danger->from));
    danger->from = place;
}

static void chase_target(const scape_world *world, hazard *danger, const hazard_chase *chase)
{
    const actor *target = find_living(world, danger->target);
    if (!target || world->state.beat > danger->strikes - chase->lock) return;
    vec2 gap = vec_sub(position_of(world, target), danger->shape.origin);
    float speed = vec_length(gap) < chase->slow_within ? chase->slow_speed : chase->speed;
    danger->shape.origin =
        vec_add(danger->shape.origin, vec_limit(gap, speed * world->tick_seconds));
}

static context context_of_hazard(const scape_world *world, const hazard *danger,
                                 const scape_shape *shape)
{
    context about = context_at(world, &danger->cause, shape->origin, shape->direction);
    about.target = find_actor(world, danger->target);
    return about;
}

void scape_launch_due(scape_world *world)
{
    FOR_EACH_HAZARD (danger, world) {
        if (!danger->launches || danger->strikes > world->state.beat ||
            (danger->flags & HAZARD_OVER))
            continue;
        danger->flags |= HAZARD_STRUCK | HAZARD_OVER;
        go_to_beat(world, danger->strikes);
        if (danger->flags & HAZARD_FOLLOWS) follow_source(world, danger);
        context about = context_of_hazard(world, danger, &danger->shape);
        const def *what = definition(world, danger->launches);
        if (what->table == &scape_projectile_table)
            scape_launch_shot(world, (const projectile_def *)what, &about);
        else if (about.self)
            scape_start_dash(world, about.self, (const dash_def *)what, danger->travel,
                             &about.cause);
    }
    go_to_tick_end(world);
}

static void strike(scape_world *world, hazard *danger, const hazard_def *kind)
{
    danger->flags |= HAZARD_STRUCK;
    const scape_shape *shape = &danger->shape;
    scape_event *event = scape_emit_caused(world, SCAPE_EVENT_STRIKE, &danger->cause, NULL);
    event->target = danger->id;
    event->def = danger->def;
    event->point = shape->origin;
    event->detail = shape->kind;
    float outline[] = {shape->direction.x, shape->direction.y, shape->reach, shape->width,
                       shape->degrees};
    memcpy(event->values, outline, sizeof outline);
    context about = context_of_hazard(world, danger, shape);
    scape_follow_with(world, &kind->on_strike, &about);
}

static bool claims(scape_world *world, const hazard *danger, const hazard_def *kind,
                   const actor *victim)
{
    if (!can_be_hit(world, victim) || (kind->on_ground && victim->height > 0)) return false;
    if (!(danger->flags & HAZARD_REMEMBERS)) return true;
    scape_beat until = kind->repeat ? world->now + kind->repeat : MAX(danger->ends, world->now) + 1;
    return scape_claim_victim(world, danger->group, entity_of(world, victim), until,
                              &danger->cause);
}

static void hurt_those_touching(scape_world *world, const hazard *danger, const hazard_def *kind)
{
    scape_shape shape = scape_hazard_shape(world, danger, world->now);
    uint32_t count;
    uint32_t *rows = scape_select(world, &shape, foes_of(&danger->cause), &danger->cause, &count);
    if (!rows) return;
    blow what = {danger->def, kind->harmless ? NULL : &kind->damage, kind->plain, &kind->on_hit};
    context hit = context_at(world, &danger->cause, shape.origin, shape.direction);
    for (uint32_t index = 0; index < count; index++) {
        actor *victim = &world->actors[rows[index]];
        if (!claims(world, danger, kind, victim)) continue;
        hit.cause = danger->cause;
        if (kind->repeat) hit.cause.key = key_of_now(world, hit.cause.key);
        if (!is_alive(hit.self)) hit.self = NULL;
        hit.target = victim;
        hit.point = position_of(world, victim);
        hit.aim = vec_unit_or(vec_sub(hit.point, shape.origin), shape.direction);
        scape_land(world, &what, &hit);
    }
    release_rows(world, rows);
}

static bool is_carried(const hazard *danger)
{
    return (danger->flags & HAZARD_FOLLOWS) && !vec_is_zero(danger->travel);
}

static void resolve(scape_world *world, hazard *danger)
{
    if ((danger->flags & HAZARD_FOLLOWS) && !is_carried(danger)) follow_source(world, danger);
    const hazard_def *kind = definition(world, danger->def);
    if (!kind) return;
    if (kind->chase.speed > 0) chase_target(world, danger, &kind->chase);
    if (danger->strikes > world->state.beat) return;

    if (!(danger->flags & HAZARD_STRUCK)) {
        go_to_beat(world, danger->strikes);
        strike(world, danger, kind);
    }
    /* A dash's hazard strikes where the dash began, and only then goes along with it. */
    if (is_carried(danger)) follow_source(world, danger);
    go_to_beat(world, MIN(danger->ends, world->state.beat));
    hurt_those_touching(world, danger, kind);
    if (danger->ends <= world->state.beat) danger->flags |= HAZARD_OVER;
}

void scape_resolve_hazards(scape_world *world)
{
    /* Those made on the way, such as an explosion on a kill, have their turn in this same pass. */
    FOR_EACH_HAZARD (danger, world)
        if (!(danger->flags & HAZARD_OVER)) resolve(world, danger);
    go_to_tick_end(world);
}

static bool is_chosen(const hazard *danger, hazard_choice which)
{
    bool is_previewed = (danger->flags & (HAZARD_BOUND | HAZARD_STRUCK)) == HAZARD_BOUND;
    bool is_held = (danger->flags & HAZARD_FOLLOWS) || danger->ends == NEVER;
    return is_previewed || is_carried(danger) || (which == HAZARDS_HELD && is_held) ||
           which == HAZARDS_ALL;
}

static void end_early(scape_world *world, hazard *danger)
{
    if (danger->flags & HAZARD_OVER) return;
    danger->flags |= HAZARD_OVER;
    world->state.ended_hazards++;
    if ((danger->flags & HAZARD_STRUCK) || danger->strikes <= danger->shown) return;
    scape_event *event =
        scape_emit_caused(world, SCAPE_EVENT_PREVIEW_CANCELLED, &danger->cause, NULL);
    event->target = danger->id;
    event->def = danger->def ? danger->def : danger->launches;
    event->point = danger->shape.origin;
}

static uint64_t source_at(const scape_world *world, uint32_t row)
{
    return world->hazards[row].cause.source;
}

void scape_end_hazards(scape_world *world, scape_entity source, hazard_choice which)
{
    buckets *index = &world->scratch.hazards_by_source;
    uint32_t row =
        scape_last_in_bucket(index, world, count_of(world, POOL_HAZARDS), source_at, source);
    for (; row != NO_ROW; row = index->next[row])
        if (source_at(world, row) == source && is_chosen(&world->hazards[row], which))
            end_early(world, &world->hazards[row]);
}

void scape_end_all_hazards(scape_world *world)
{
    FOR_EACH_HAZARD (danger, world) end_early(world, danger);
}

void scape_remove_spent_hazards(scape_world *world)
{
    hazard *kept = world->hazards;
    FOR_EACH_HAZARD (danger, world) {
        if (danger->flags & HAZARD_OVER) continue;
        if (kept != danger) *kept = *danger;
        kept++;
    }
    world->state.counts[POOL_HAZARDS] = (uint32_t)(kept - world->hazards);
    world->state.ended_hazards = 0;
    forget_buckets(&world->scratch.hazards_by_source);
    scape_forget_marks(world);
}
