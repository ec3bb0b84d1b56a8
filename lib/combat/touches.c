/* A hazard in a tick: it strikes, hurts each foe at the instant that it can, and ends. */
#include "combat/actions.h"
#include "combat/damage.h"
#include "combat/hazards.h"
#include "combat/screens.h"
#include "combat/sweeps.h"
#include "state/events.h"
#include "state/level.h"
#include "state/pools.h"

static void strike(scape_world *world, hazard *danger, const hazard_def *kind)
{
    danger->flags |= HAZARD_STRUCK;
    /* A dash's hazard strikes where the dash began, and only then goes along with it. */
    if ((danger->flags & HAZARD_FOLLOWS) && !rides_a_dash(danger))
        scape_follow_source(world, danger);
    const scape_shape *shape = &danger->shape;
    scape_event *event = scape_tell_of_hazard(world, SCAPE_EVENT_STRIKE, danger);
    event->detail = shape->kind;
    float outline[] = {shape->direction.x, shape->direction.y, shape->reach,
                       shape->width,       shape->degrees,     danger->slope};
    memcpy(event->values, outline, sizeof outline);
    context about = context_of_hazard(world, danger);
    scape_follow_with(world, &kind->on_strike, &about);
    if (kind->on_shot.count > 0) scape_raise_screen(world, danger);
}

static bool is_in_reach(const hazard_def *kind, const actor *victim)
{
    /* Its height is that of the tick's end, by when a jumper may have come down. */
    bool is_jumping = victim->dash.height > 0 && !(victim->flags & ACTOR_HOSTED);
    return can_be_hurt(victim) && !(kind->on_ground && (is_jumping || victim->height > 0));
}

/* The beat until which a victim is protected from a hazard, or marked by it. */
static scape_beat shielded_until(scape_world *world, const hazard *danger, const actor *victim)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it is a row of the world's. */
    if (!(danger->flags & HAZARD_REMEMBERS)) return victim->protected_until;
    scape_beat marked = scape_marked_until(world, danger->group, entity_of(world, victim));
    return MAX(victim->protected_until, marked);
}

/* The beat from which a hazard may hurt a victim, and not before now. */
static scape_beat open_from(scape_world *world, const hazard *danger, const actor *victim)
{
    if (victim->mercy_until > world->state.time) return NEVER;
    scape_beat from = victim->mercy_until > world->now_time
                          ? scape_beat_of_stamp(world, victim->mercy_until)
                          : world->now;
    scape_beat shielded = shielded_until(world, danger, victim);
    return MAX(from, shielded);
}

/* Books the next instant at which a hazard that has struck can hurt someone, or else its end.
 * With `has_just_hurt`, whoever it could hurt now was spared, by a wall say, until the next tick.
 */
static void book_next_touch(scape_world *world, uint32_t row, bool has_just_hurt)
{
    const hazard *danger = &world->hazards[row];
    const hazard_def *kind = definition(world, danger->def);
    scape_beat last = MIN(danger->ends - 1, world->state.beat);
    scape_beat first = danger->ends;
    uint32_t count = 0;
    uint32_t *rows = last >= world->now ? scape_select_near(world, danger, last, &count) : NULL;
    for (uint32_t index = 0; index < count; index++) {
        const actor *victim = &world->actors[rows[index]];
        if (!is_in_reach(kind, victim)) continue;
        scape_beat from = open_from(world, danger, victim);
        if (from > last || from >= first) continue;
        scape_beat touch = scape_first_touch(world, danger, rows[index], from, last);
        /* Mercy runs on while the song stops, so a beat alone may not say when it ends. */
        if (victim->mercy_until > world->now_time &&
            touch == scape_beat_of_stamp(world, victim->mercy_until))
            scape_book_time(world, DUE_HAZARD, row, victim->mercy_until);
        else if (touch > world->now || !has_just_hurt)
            first = MIN(first, touch);
    }
    if (rows) release_rows(world, rows);
    scape_book_beat(world, DUE_HAZARD, row, first);
}

void scape_book_hazard(scape_world *world, uint32_t row)
{
    const hazard *danger = &world->hazards[row];
    if (danger->flags & HAZARD_STRUCK)
        book_next_touch(world, row, false);
    else
        scape_book_beat(world, danger->launches ? DUE_LAUNCH : DUE_HAZARD, row, danger->strikes);
}

void scape_review_hazards(scape_world *world)
{
    forget_strides(world);
    for (uint32_t row = 0; row < count_of(world, POOL_HAZARDS); row++)
        if ((world->hazards[row].flags & (HAZARD_STRUCK | HAZARD_OVER)) == HAZARD_STRUCK)
            book_next_touch(world, row, false);
}

static bool claims(scape_world *world, const hazard *danger, const actor *victim, const cause *why)
{
    if (!can_be_hit(world, victim)) return false;
    if (!(danger->flags & HAZARD_REMEMBERS)) return true;
    hit_mark mark = {.victim = entity_of(world, victim), .group = danger->group};
    if (danger->period) {
        mark.until = MAX(beat_of_cause(world, why) + danger->period, world->now + 1);
    } else {
        mark.until = MAX(danger->ends, world->now) + 1;
        mark.hazard = danger->id;
    }
    return scape_claim_victim(world, &mark, why);
}

static void hurt(scape_world *world, const hazard *danger, const scape_shape *shape, actor *victim)
{
    const hazard_def *kind = definition(world, danger->def);
    context hit = context_at(world, &danger->cause, shape->origin, shape->direction);
    /* Only the strike itself is as early or late as the press behind it. */
    if (world->now > danger->strikes) {
        hit.cause.slip = 0;
        if (shielded_until(world, danger, victim) < world->now) steady_contact(world, &hit.cause);
    }
    if (!claims(world, danger, victim, &hit.cause)) return;
    if (danger->period) hit.cause.key = key_of_now(world, hit.cause.key);
    detach(&hit, level_of_hazard(danger), danger->slope);
    hit.target = victim;
    hit.point = position_of(world, victim);
    hit.aim = vec_unit_or(vec_sub(hit.point, shape->origin), shape->direction);
    blow what = scape_blow_of(&kind->header, danger->damage);
    if (danger->flags & HAZARD_REMEMBERS) what.group = danger->group;
    scape_land(world, &what, &hit);
}

static bool can_meet_walls(const scape_world *world, const hazard_def *kind)
{
    return kind->walls == WALLS_STOP && (world->state.grid_width > 0 || host_answers(world));
}

static bool is_swung(const hazard_def *kind)
{
    return kind->anchor == ANCHOR_SELF && kind->arc == 0;
}

/* A swing comes from whoever swings it, even if its shape is set off to the far side of a wall. */
vec2 scape_hazard_eye(const hazard *danger, const hazard_def *kind, const scape_shape *shape)
{
    if (!is_swung(kind)) return shape->origin;
    if (!(danger->flags & HAZARD_FOLLOWS)) return danger->from;
    return vec_add(danger->from, vec_sub(shape->origin, danger->shape.origin));
}

static void ask_about_shelter(scape_world *world, const hazard *danger, const scape_shape *shape,
                              const actor *victim)
{
    const hazard_def *kind = definition(world, danger->def);
    scape_question line =
        line_question(danger->id, within_bounds(scape_hazard_eye(danger, kind, shape)),
                      position_of(world, victim), 0);
    ask(world, (asker){row_of(world, victim), 0},
        between_levels(line, is_swung(kind) ? danger->from_level : level_of_hazard(danger),
                       level_of_actor(world, victim)));
}

/* Or, where walls may shelter them, asks first. */
static void hurt_those_touching(scape_world *world, const hazard *danger, const hazard_def *kind)
{
    uint32_t count;
    uint32_t *rows = scape_select_near(world, danger, world->now, &count);
    if (!rows) return;
    scape_shape shape = scape_shape_in_tick(world, danger, world->now);
    for (uint32_t index = 0; index < count; index++) {
        actor *victim = &world->actors[rows[index]];
        if (!is_in_reach(kind, victim) ||
            !scape_touches(world, danger, &shape, rows[index], world->now))
            continue;
        if (!can_meet_walls(world, kind))
            hurt(world, danger, &shape, victim);
        else if (open_from(world, danger, victim) <= world->now)
            ask_about_shelter(world, danger, &shape, victim);
    }
    release_rows(world, rows);
}

static void go_on_or_end(scape_world *world, uint32_t row)
{
    hazard *danger = &world->hazards[row];
    if (danger->ends <= world->now) danger->flags |= HAZARD_OVER;
    /* However short its `repeat`, a tick must end. */
    if (!(danger->flags & HAZARD_OVER) && scape_afford(world, 1, &danger->cause))
        book_next_touch(world, row, true);
}

void scape_run_hazard(scape_world *world, uint32_t row)
{
    hazard *danger = &world->hazards[row];
    if (danger->flags & HAZARD_OVER) return;
    const hazard_def *kind = definition(world, danger->def);
    bool is_striking = !(danger->flags & HAZARD_STRUCK);
    if (is_striking) strike(world, danger, kind);
    if (is_striking || world->now < danger->ends) hurt_those_touching(world, danger, kind);
    if (world->inquiry.count == 0) go_on_or_end(world, row);
}

void scape_heed_hazard_answers(scape_world *world)
{
    const inquiry *batch = &world->inquiry;
    uint32_t row = current_row(&world->agenda);
    const hazard *danger = &world->hazards[row];
    scape_shape shape = scape_shape_in_tick(world, danger, world->now);
    for (uint32_t index = 0; index < batch->count; index++)
        if (batch->answers[index].value >= 1)
            hurt(world, danger, &shape, &world->actors[batch->askers[index].row]);
    go_on_or_end(world, row);
}
