/* soundscape/entities.h: what there is to draw. */
#include "base/sort.h"
#include "combat/climbs.h"
#include "combat/damage.h"
#include "combat/defence.h"
#include "combat/effects.h"
#include "combat/hazards.h"
#include "run/props.h"
#include "state/music.h"
#include "world/world.h"

#define SHELL_RADIUS 0.25f
#define SHELL_PRIORITY 10
#define FLAT_PRIORITY (-10)

static uint32_t flag_if(bool condition, uint32_t flag)
{
    return condition ? flag : 0;
}

static uint32_t flags_of(const scape_world *world, const actor *who)
{
    uint32_t holds = *holds_of(world, who);
    return flag_if(mover_of(world, who)->facing.x < 0, SCAPE_IS_FLIPPED) |
           flag_if(is_frozen(who), SCAPE_IS_FROZEN) |
           flag_if(player_of(world, who) && scape_is_touched(world, who), SCAPE_IS_TOUCHED) |
           flag_if(holds & HOLD_STUNNED, SCAPE_IS_STUNNED) |
           flag_if(holds & HOLD_DASHING, SCAPE_IS_DASHING) |
           flag_if(holds & HOLD_HIT_STOP, SCAPE_IS_HIT_STOPPED) |
           flag_if(is_invulnerable(world, who), SCAPE_IS_INVULNERABLE) |
           flag_if(who->flags & ACTOR_STAGGERED, SCAPE_IS_STAGGERED) |
           flag_if(who->flags & ACTOR_DEAD, SCAPE_IS_FALLEN) |
           flag_if(who->flags & ACTOR_ASLEEP, SCAPE_IS_ASLEEP) |
           flag_if(who->flags & ACTOR_HOSTED, SCAPE_IS_HOSTED) |
           flag_if(who->flags & ACTOR_BRAIN_OFF, SCAPE_IS_PASSIVE) |
           flag_if(mind_of(world, who)->series, SCAPE_IS_BOSS);
}

static scape_view view_of_actor(const scape_world *world, uint32_t row)
{
    const actor *who = &world->actors[row];
    const actor_def *kind = def_of(world, who);
    const mover *mover = &world->movers[row];
    vec2 velocity = velocity_of(world, who);
    bool leans = kind->flight.height > 0 && mover->top_speed > 0;
    return (scape_view){
        .id = world->ids[row],
        .kind = player_of(world, who) ? SCAPE_ENTITY_PLAYER : SCAPE_ENTITY_ENEMY,
        .def = who->def,
        .flags = flags_of(world, who),
        .previous = {{world->previous_x[row], world->previous_y[row]},
                     mover->previous_facing,
                     who->previous_height},
        .pose = {position_at(world, row), mover->facing, who->height},
        .velocity = velocity,
        .tilt = leans ? kind->flight.tilt * MIN(vec_length(velocity) / mover->top_speed, 1) : 0,
        .radius = world->bodies.radius[row],
        .priority = kind->priority,
        .team = who->team,
        .tag = who->tag,
        .wish = {world->bodies.wish_x[row], world->bodies.wish_y[row]},
        .wish_height = who->wish_height,
        .health = who->health,
        .max_health = who->max_health,
        .cycle = world->minds[row].cycle,
        .awareness = world->minds[row].awareness,
        .target = mover->target,
        .move = who->move.move,
        .move_starts = who->move.starts,
        .move_lands = who->move.lands,
        .move_ends = who->move.ends,
        .elevation = who->elevation,
        .floor = floor_of(world, who),
        .stature = stature_of(kind),
    };
}

static scape_view view_of_shot(const scape_world *world, uint32_t row)
{
    const shot *flying = &world->shots[row];
    const shot_arrays *flights = &world->flights;
    vec2 place = shot_position(world, row);
    vec2 step = shot_step(world, row);
    vec2 facing = has_path(world, row) ? scape_shot_heading(world, row) : flying->direction;
    float flown = 1 - (float)(flights->teams[row] ? flying->unflown : 0) / UINT16_MAX;
    const trajectory *course = &world->trajectories[row];
    trajectory before =
        scape_trajectory_after(*course, gravity_of_shot(world, row), -flown * world->tick_seconds);
    return (scape_view){
        .id = world->shot_ids[row],
        .kind = SCAPE_ENTITY_PROJECTILE,
        .def = flying->def,
        .flags = flag_if(facing.x < 0, SCAPE_IS_FLIPPED) |
                 flag_if(!flights->teams[row], SCAPE_IS_SPENT) |
                 flag_if(flying->cause.flags & CAUSE_ON_BEAT, SCAPE_IS_ON_BEAT),
        .previous = {vec_step(place, step, -flown), facing, before.level.lift},
        .pose = {place, facing, course->level.lift},
        .velocity = vec_scale(step, flights->teams[row] ? (float)world->settings.tick_rate : 0),
        .radius = flights->radius[row],
        .priority = ((const projectile_def *)definition(world, flying->def))->priority,
        .team = team_behind(&flying->cause),
        .elevation = course->level.floor + CHEST,
        .floor = world->state.is_uneven ? scape_level_of_shot(world, row).floor : 0,
        .climb = course->climb,
    };
}

static bool is_shell(const scape_world *world, const hazard *hazard)
{
    const hazard_def *kind = definition(world, hazard->def);
    return kind && kind->arc > 0 && !(hazard->flags & (HAZARD_STRUCK | HAZARD_OVER));
}

static scape_pose pose_of_shell(const scape_world *world, const hazard *hazard, scape_beat beat)
{
    const hazard_def *kind = definition(world, hazard->def);
    float share = share_of_span(beat, hazard->shown, hazard->strikes);
    vec2 heading =
        vec_unit_or(vec_sub(hazard->shape.origin, hazard->from), hazard->shape.direction);
    float drop = hazard->from_level.floor + hazard->from_level.lift - hazard->level.floor;
    return (scape_pose){vec_lerp(hazard->from, hazard->shape.origin, share), heading,
                        (4 * kind->arc * share + drop) * (1 - share)};
}

static scape_view view_of_shell(const scape_world *world, const hazard *hazard)
{
    scape_time tick = SCAPE_SECOND / world->settings.tick_rate;
    scape_view view = {
        .id = hazard->id,
        .kind = SCAPE_ENTITY_SHELL,
        .def = hazard->def,
        .previous = pose_of_shell(world, hazard, beat_at_time(world, world->state.time - tick)),
        .pose = pose_of_shell(world, hazard, world->state.beat),
        .radius = SHELL_RADIUS,
        .priority = SHELL_PRIORITY,
        .team = team_behind(&hazard->cause),
        .elevation = hazard->level.floor,
        .floor = hazard->level.floor,
    };
    view.climb = (view.pose.height - view.previous.height) * (float)world->settings.tick_rate;
    view.flags = flag_if(view.pose.facing.x < 0, SCAPE_IS_FLIPPED);
    view.velocity = vec_scale(vec_sub(view.pose.position, view.previous.position),
                              (float)world->settings.tick_rate);
    return view;
}

static bool is_seen(const prop *thing)
{
    return thing->kind && thing->kind != SCAPE_PROP_TRIGGER;
}

static scape_view view_of_prop(const scape_world *world, const prop *thing)
{
    bool is_flat = thing->kind == SCAPE_PROP_PLATFORM || thing->kind == SCAPE_PROP_ARRIVAL;
    return (scape_view){
        .id = thing->id,
        .kind = SCAPE_ENTITY_PROP,
        .def = thing->def,
        .previous = {thing->previous, {1, 0}, 0},
        .pose = {thing->position, {1, 0}, 0},
        .velocity =
            vec_scale(vec_sub(thing->position, thing->previous), (float)world->settings.tick_rate),
        .radius = scape_prop_radius(world, thing),
        .priority = is_flat ? FLAT_PRIORITY : 0,
        .team = SCAPE_TEAM_NEUTRAL,
        .elevation = thing->elevation,
        .floor = thing->elevation,
    };
}

static void list_view(const listing *list, scape_view view)
{
    add_to_listing(list, &view, sizeof view);
}

static void list_rows(const scape_world *world, const listing *list, uint32_t first, uint32_t end,
                      scape_view (*view_of)(const scape_world *, uint32_t))
{
    uint32_t row = first;
    for (; row < end && !listing_is_full(list); row++) list_view(list, view_of(world, row));
    *list->count += end - row;
}

static void list_enemies(const scape_world *world, const listing *list)
{
    uint32_t first = count_of(world, POOL_PLAYERS);
    uint32_t end = count_of(world, POOL_ACTORS);
    for (uint32_t row = first; row < end && world->state.dead > 0; row++) {
        if (!is_gone(world, &world->actors[row])) continue;
        list_rows(world, list, first, row, view_of_actor);
        first = row + 1;
    }
    list_rows(world, list, first, end, view_of_actor);
}

scape_status scape_world_entities(const scape_world *world, uint32_t kinds, scape_view *views,
                                  uint32_t capacity, size_t stride, uint32_t *count,
                                  scape_error *error)
{
    REQUIRE(world, error);
    listing list;
    TRY(scape_open_listing(&list, views, capacity, stride, count, error));
    if (kinds & SCAPE_ENTITY_PLAYER)
        list_rows(world, &list, 0, count_of(world, POOL_PLAYERS), view_of_actor);
    if (kinds & SCAPE_ENTITY_ENEMY) list_enemies(world, &list);
    if (kinds & SCAPE_ENTITY_PROJECTILE)
        list_rows(world, &list, 0, count_of(world, POOL_SHOTS), view_of_shot);
    FOR_EACH_HAZARD (hazard, world)
        if ((kinds & SCAPE_ENTITY_SHELL) && is_shell(world, hazard))
            list_view(&list, view_of_shell(world, hazard));
    FOR_EACH_PROP (thing, world)
        if ((kinds & SCAPE_ENTITY_PROP) && is_seen(thing))
            list_view(&list, view_of_prop(world, thing));
    return SCAPE_OK;
}

static bool find_view(const scape_world *world, scape_entity id, scape_view *view)
{
    const actor *who = find_present(world, id);
    if (who) {
        *view = view_of_actor(world, row_of(world, who));
        return true;
    }
    uint32_t row = scape_find_row(world->shot_ids, count_of(world, POOL_SHOTS), id);
    if (row != NO_ROW) {
        *view = view_of_shot(world, row);
        return true;
    }
    const hazard *hazard = scape_find_hazard(world, id);
    if (hazard && is_shell(world, hazard)) {
        *view = view_of_shell(world, hazard);
        return true;
    }
    const prop *thing = scape_find_prop(world, id);
    if (!thing || !is_seen(thing)) return false;
    *view = view_of_prop(world, thing);
    return true;
}

scape_status scape_world_entity(const scape_world *world, scape_entity id, scape_view *view,
                                size_t size, scape_error *error)
{
    REQUIRE(world, error);
    REQUIRE(view, error);
    REQUIRE_SIZE(size, sizeof *view, error);
    scape_view whole;
    if (!find_view(world, id, &whole))
        return FAIL(error, SCAPE_ERROR_NOT_FOUND, "there is no entity %u", (unsigned)id);
    copy_sized(view, size, &whole, sizeof whole);
    return SCAPE_OK;
}

static bool is_drawn_first(const void *first, const void *second)
{
    const scape_view *a = first;
    const scape_view *b = second;
    if (a->priority != b->priority) return a->priority < b->priority;
    if (a->pose.position.y != b->pose.position.y) return a->pose.position.y < b->pose.position.y;
    return a->id < b->id;
}

void scape_sort_for_drawing(scape_view *views, uint32_t count, size_t stride)
{
    if (views && stride >= offsetof(scape_view, team))
        scape_sort(views, count, stride, is_drawn_first);
}
