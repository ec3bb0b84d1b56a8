/* soundscape/commands.h: who decides for an actor, and what brains are told. */
#include "ai/foes.h"
#include "ai/goals.h"
#include "ai/idling.h"
#include "ai/minds.h"
#include "ai/senses.h"
#include "combat/actors.h"
#include "combat/moves.h"
#include "state/height.h"
#include "state/level.h"
#include "state/music.h"
#include "state/pools.h"
#include "world/command.h"

scape_status scape_apply_control(scape_world *world, const command *order, const cause *why,
                                 scape_error *error)
{
    (void)why;
    actor *who;
    TRY(scape_get_actor(world, order->subject, &who, error));
    uint32_t allowed =
        SCAPE_CONTROL_HOST_MOVES | (player_of(world, who) ? 0 : SCAPE_CONTROL_BRAIN_OFF);
    TRY(scape_check_range("control", order->number, 0, allowed, error));

    bool turns_off = order->number & SCAPE_CONTROL_BRAIN_OFF;
    if (turns_off != ((who->flags & ACTOR_BRAIN_OFF) != 0)) {
        scape_break_off(world, who);
        scape_stand_down(world, who);
        mind_of(world, who)->next_move = 0;
        set_bits(&who->flags, ACTOR_BRAIN_OFF, turns_off);
    }
    bool was_hosted = who->flags & ACTOR_HOSTED;
    set_bits(&who->flags, ACTOR_HOSTED, order->number & SCAPE_CONTROL_HOST_MOVES);
    scape_refresh_body(world, who);
    if (was_hosted && !(who->flags & ACTOR_HOSTED))
        scape_place_near(world, who, position_of(world, who));
    return SCAPE_OK;
}

scape_status scape_world_set_control(scape_world *world, scape_entity actor, uint32_t control,
                                     scape_error *error)
{
    return SUBMIT(world, error, COMMAND_SET_CONTROL, .subject = actor, .number = control);
}

scape_status scape_apply_alert(scape_world *world, const command *order, const cause *why,
                               scape_error *error)
{
    (void)why;
    actor *who;
    actor *target = NULL;
    TRY(scape_get_enemy(world, order->subject, &who, error));
    if (order->other) TRY(scape_get_actor(world, order->other, &target, error));
    scape_alert(world, who, target);
    return SCAPE_OK;
}

scape_status scape_world_alert(scape_world *world, scape_entity actor, scape_entity target,
                               scape_error *error)
{
    return SUBMIT(world, error, COMMAND_ALERT, .subject = actor, .other = target);
}

static scape_status get_puppet(const scape_world *world, scape_entity id, actor **found,
                               scape_error *error)
{
    TRY(scape_get_enemy(world, id, found, error));
    if ((*found)->flags & ACTOR_BRAIN_OFF) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_STATE, "actor %u takes orders only with SCAPE_CONTROL_BRAIN_OFF",
                (unsigned)id);
}

scape_status scape_apply_order_walk(scape_world *world, const command *order, const cause *why,
                                    scape_error *error)
{
    (void)why;
    actor *who;
    TRY(get_puppet(world, order->subject, &who, error));
    TRY(scape_check_point(order->point, "point", error));
    TRY(scape_check_altitude(order->altitude, "elevation", error));
    if ((who->flags & ACTOR_PLANTED) || is_frozen(who))
        return FAIL(error, SCAPE_ERROR_STATE,
                    "actor %u cannot walk until its move or freeze is over",
                    (unsigned)order->subject);
    float floor = order->option ? snap_tiny(order->altitude) : floor_of(world, who);
    scape_run_errand(world, who, order->point, floor, 1);
    return SCAPE_OK;
}

scape_status scape_world_order_walk(scape_world *world, scape_entity actor, const scape_vec2 *point,
                                    scape_error *error)
{
    REQUIRE(point, error);
    return SUBMIT(world, error, COMMAND_ORDER_WALK, .subject = actor, .point = *point);
}

scape_status scape_world_order_walk_on(scape_world *world, scape_entity actor,
                                       const scape_vec2 *point, float elevation, scape_error *error)
{
    REQUIRE(point, error);
    return SUBMIT(world, error, COMMAND_ORDER_WALK, .subject = actor, .point = *point,
                  .altitude = elevation, .option = true);
}

/* The move will start with its song, on the first beat after the present move that is open. */
static scape_status book_song_of(scape_world *world, actor *who, const move_def *move,
                                 scape_error *error)
{
    scape_beat starts = scape_opening_for_move(world, AT_BEAT, who->move.ends);
    TRY(scape_book_song(world, id_of(move->song), starts, SCAPE_ENTER_START, error));
    mind_of(world, who)->next_move_starts = whole_beat_of(starts);
    return SCAPE_OK;
}

scape_status scape_apply_order_move(scape_world *world, const command *order, const cause *why,
                                    scape_error *error)
{
    (void)why;
    actor *who;
    TRY(get_puppet(world, order->subject, &who, error));
    actor *target = scape_nearest_foe(world, who);
    if (order->other) TRY(scape_get_actor(world, order->other, &target, error));
    const actor_def *kind = def_of(world, who);
    if (!order->def && !kind->attack)
        return FAIL(error, SCAPE_ERROR_NOT_FOUND, "\"%s\" has no attack of its own: name a move",
                    kind->header.name);
    scape_def move = order->def ? order->def : id_of(kind->attack);
    TRY(scape_check_def(world->content, move, SCAPE_KIND_MOVE, error));
    const move_def *ordered = definition(world, move);
    if (ordered->song) TRY(book_song_of(world, who, ordered, error));
    mover_of(world, who)->target = entity_of(world, target);
    forget_keys(world, POOL_ACTORS);
    mind_of(world, who)->next_move = move;
    mind_of(world, who)->flags |= MIND_ORDERED;
    return SCAPE_OK;
}

scape_status scape_world_order_move(scape_world *world, scape_entity actor, scape_def move,
                                    scape_entity target, scape_error *error)
{
    return SUBMIT(world, error, COMMAND_ORDER_MOVE, .subject = actor, .def = move, .other = target);
}

scape_status scape_apply_noise(scape_world *world, const command *order, const cause *why,
                               scape_error *error)
{
    (void)why;
    TRY(scape_check_point(order->point, "point", error));
    TRY(scape_check_metres(order->vector.x, "radius", error));
    TRY(scape_check_altitude(order->altitude, "elevation", error));
    vertical level = {snap_tiny(order->altitude), 0};
    scape_make_noise(world, vec_snap(order->point), order->option ? &level : NULL,
                     snap_tiny(order->vector.x), SCAPE_TEAM_ENEMIES, NULL);
    return SCAPE_OK;
}

scape_status scape_world_noise(scape_world *world, const scape_vec2 *point, float radius,
                               scape_error *error)
{
    REQUIRE(point, error);
    return SUBMIT(world, error, COMMAND_NOISE, .point = *point, .vector = {radius, 0});
}

scape_status scape_world_noise_on(scape_world *world, const scape_vec2 *point, float elevation,
                                  float radius, scape_error *error)
{
    REQUIRE(point, error);
    return SUBMIT(world, error, COMMAND_NOISE, .point = *point, .vector = {radius, 0},
                  .altitude = elevation, .option = true);
}

scape_status scape_apply_area_part(scape_world *world, const command *order, const cause *why,
                                   scape_error *error)
{
    (void)why;
    TRY(scape_check_range("area", order->number, 1, UINT32_MAX, error));
    TRY(scape_check_point(order->point, "point", error));
    TRY(scape_check_metres(order->vector.x, "half_size.x", error));
    TRY(scape_check_metres(order->vector.y, "half_size.y", error));
    area_part part = {order->number, order->kind == COMMAND_ADD_PATROL_NODE, vec_snap(order->point),
                      vec_snap(order->vector)};
    if (scape_add_area_part(world, &part)) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_LIMIT, "a level has at most %d wander boxes and patrol nodes",
                SCAPE_MAX_AREA_PARTS);
}

scape_status scape_world_add_wander_box(scape_world *world, uint32_t area, const scape_vec2 *centre,
                                        const scape_vec2 *half_size, scape_error *error)
{
    REQUIRE(centre, error);
    REQUIRE(half_size, error);
    return SUBMIT(world, error, COMMAND_ADD_WANDER_BOX, .number = area, .point = *centre,
                  .vector = *half_size);
}

scape_status scape_world_add_patrol_node(scape_world *world, uint32_t area, const scape_vec2 *point,
                                         scape_error *error)
{
    REQUIRE(point, error);
    return SUBMIT(world, error, COMMAND_ADD_PATROL_NODE, .number = area, .point = *point);
}
