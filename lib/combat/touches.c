/* A hazard in a tick: it strikes, hurts each foe at the instant that it can, and ends. */
#include "combat/actions.h"
#include "combat/damage.h"
#include "combat/hazards.h"
#include "combat/screens.h"
#include "combat/sweeps.h"
#include "state/events.h"
#include "state/level.h"
#include "state/pools.h"

static void strike(scape_world *world, hazard *hazard, const hazard_def *kind)
{
    hazard->flags |= HAZARD_STRUCK;
    /* A dash's hazard strikes where the dash began, and only then goes along with it. */
    if ((hazard->flags & HAZARD_FOLLOWS) && !rides_a_dash(hazard))
        scape_follow_source(world, hazard);
    const scape_shape *shape = &hazard->shape;
    scape_event *event = scape_tell_of_hazard(world, SCAPE_EVENT_STRIKE, hazard);
    event->detail = shape->kind;
    float outline[] = {shape->direction.x, shape->direction.y, shape->reach,
                       shape->width,       shape->degrees,     hazard->slope};
    memcpy(event->values, outline, sizeof outline);
    context about = context_of_hazard(world, hazard);
    scape_follow_with(world, &kind->on_strike, &about);
    if (kind->on_shot.count > 0) scape_raise_screen(world, hazard);
}

static bool is_in_reach(const hazard_def *kind, const actor *victim)
{
    /* Its height is that of the tick's end, by when a jumper may have come down. */
    bool is_jumping = victim->dash.height > 0 && !(victim->flags & ACTOR_HOSTED);
    return can_be_hurt(victim) && !(kind->on_ground && (is_jumping || victim->height > 0));
}

/* The beat until which a victim is protected from a hazard, or marked by it. */
static scape_beat shielded_until(scape_world *world, const hazard *hazard, const actor *victim)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it is a row of the world's. */
    if (!(hazard->flags & HAZARD_REMEMBERS)) return victim->protected_until;
    scape_beat marked = scape_marked_until(world, hazard->group, entity_of(world, victim));
    return MAX(victim->protected_until, marked);
}

/* The beat from which a hazard may hurt a victim, and not before now. */
static scape_beat open_from(scape_world *world, const hazard *hazard, const actor *victim)
{
    if (victim->mercy_until > world->state.time) return NEVER;
    scape_beat from = victim->mercy_until > world->now_time
                          ? scape_beat_of_stamp(world, victim->mercy_until)
                          : world->now;
    scape_beat shielded = shielded_until(world, hazard, victim);
    return MAX(from, shielded);
}

/* Books the next instant at which a hazard that has struck can hurt someone, or else its end.
 * With `has_just_hurt`, whoever it could hurt now was spared, by a wall say, until the next tick.
 */
static void book_next_touch(scape_world *world, uint32_t row, bool has_just_hurt)
{
    const hazard *hazard = &world->hazards[row];
    const hazard_def *kind = definition(world, hazard->def);
    scape_beat last = MIN(hazard->ends - 1, world->state.beat);
    scape_beat first = hazard->ends;
    uint32_t count = 0;
    uint32_t *rows = last >= world->now ? scape_select_near(world, hazard, last, &count) : NULL;
    for (uint32_t index = 0; index < count; index++) {
        const actor *victim = &world->actors[rows[index]];
        if (!is_in_reach(kind, victim)) continue;
        scape_beat from = open_from(world, hazard, victim);
        if (from > last || from >= first) continue;
        scape_beat touch = scape_first_touch(world, hazard, rows[index], from, last);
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
    const hazard *hazard = &world->hazards[row];
    if (hazard->flags & HAZARD_STRUCK)
        book_next_touch(world, row, false);
    else
        scape_book_beat(world, hazard->launches ? DUE_LAUNCH : DUE_HAZARD, row, hazard->strikes);
}

void scape_review_hazards(scape_world *world)
{
    forget_strides(world);
    for (uint32_t row = 0; row < count_of(world, POOL_HAZARDS); row++)
        if ((world->hazards[row].flags & (HAZARD_STRUCK | HAZARD_OVER)) == HAZARD_STRUCK)
            book_next_touch(world, row, false);
}

static bool claims(scape_world *world, const hazard *hazard, const actor *victim, const cause *why)
{
    if (!can_be_hit(world, victim)) return false;
    if (!(hazard->flags & HAZARD_REMEMBERS)) return true;
    hit_mark mark = {.victim = entity_of(world, victim), .group = hazard->group};
    if (hazard->period) {
        mark.until = MAX(beat_of_cause(world, why) + hazard->period, world->now + 1);
    } else {
        mark.until = MAX(hazard->ends, world->now) + 1;
        mark.hazard = hazard->id;
    }
    return scape_claim_victim(world, &mark, why);
}

static void hurt(scape_world *world, const hazard *hazard, const scape_shape *shape, actor *victim)
{
    const hazard_def *kind = definition(world, hazard->def);
    context hit = context_at(world, &hazard->cause, shape->origin, shape->direction);
    /* Only the strike itself is as early or late as the press behind it. */
    if (world->now > hazard->strikes) {
        hit.cause.slip = 0;
        if (shielded_until(world, hazard, victim) < world->now) steady_contact(world, &hit.cause);
    }
    if (!claims(world, hazard, victim, &hit.cause)) return;
    if (hazard->period) hit.cause.key = key_of_now(world, hit.cause.key);
    detach(&hit, level_of_hazard(hazard), hazard->slope);
    hit.target = victim;
    hit.point = position_of(world, victim);
    hit.aim = vec_unit_or(vec_sub(hit.point, shape->origin), shape->direction);
    blow what = scape_blow_of(&kind->header, hazard->damage);
    if (hazard->flags & HAZARD_REMEMBERS) what.group = hazard->group;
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
vec2 scape_hazard_eye(const hazard *hazard, const hazard_def *kind, const scape_shape *shape)
{
    if (!is_swung(kind)) return shape->origin;
    if (!(hazard->flags & HAZARD_FOLLOWS)) return hazard->from;
    return vec_add(hazard->from, vec_sub(shape->origin, hazard->shape.origin));
}

static void ask_about_shelter(scape_world *world, const hazard *hazard, const scape_shape *shape,
                              const actor *victim)
{
    const hazard_def *kind = definition(world, hazard->def);
    scape_question line =
        line_question(hazard->id, within_bounds(scape_hazard_eye(hazard, kind, shape)),
                      position_of(world, victim), 0);
    ask(world, (asker){row_of(world, victim), 0},
        between_levels(line, is_swung(kind) ? hazard->from_level : level_of_hazard(hazard),
                       level_of_actor(world, victim)));
}

/* Or, where walls may shelter them, asks first. */
static void hurt_those_touching(scape_world *world, const hazard *hazard, const hazard_def *kind)
{
    uint32_t count;
    uint32_t *rows = scape_select_near(world, hazard, world->now, &count);
    if (!rows) return;
    scape_shape shape = scape_shape_in_tick(world, hazard, world->now);
    for (uint32_t index = 0; index < count; index++) {
        actor *victim = &world->actors[rows[index]];
        if (!is_in_reach(kind, victim) ||
            !scape_touches(world, hazard, &shape, rows[index], world->now))
            continue;
        if (!can_meet_walls(world, kind))
            hurt(world, hazard, &shape, victim);
        else if (open_from(world, hazard, victim) <= world->now)
            ask_about_shelter(world, hazard, &shape, victim);
    }
    release_rows(world, rows);
}

static void go_on_or_end(scape_world *world, uint32_t row)
{
    hazard *hazard = &world->hazards[row];
    if (hazard->ends <= world->now) hazard->flags |= HAZARD_OVER;
    /* However short its `repeat`, a tick must end. */
    if (!(hazard->flags & HAZARD_OVER) && scape_afford(world, 1, &hazard->cause))
        book_next_touch(world, row, true);
}

void scape_run_hazard(scape_world *world, uint32_t row)
{
    hazard *hazard = &world->hazards[row];
    if (hazard->flags & HAZARD_OVER) return;
    const hazard_def *kind = definition(world, hazard->def);
    bool is_striking = !(hazard->flags & HAZARD_STRUCK);
    if (is_striking) strike(world, hazard, kind);
    if (is_striking || world->now < hazard->ends) hurt_those_touching(world, hazard, kind);
    if (world->inquiry.count == 0) go_on_or_end(world, row);
}

void scape_heed_hazard_answers(scape_world *world)
{
    const inquiry *batch = &world->inquiry;
    uint32_t row = current_row(&world->agenda);
    const hazard *hazard = &world->hazards[row];
    scape_shape shape = scape_shape_in_tick(world, hazard, world->now);
    for (uint32_t index = 0; index < batch->count; index++)
        if (batch->answers[index].value >= 1)
            hurt(world, hazard, &shape, &world->actors[batch->askers[index].row]);
    go_on_or_end(world, row);
}
