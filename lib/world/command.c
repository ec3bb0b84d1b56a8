#include "world/command.h"

#include "world/recorder.h"

static command_handler *const handlers[COMMAND_KIND_END] = {
    [COMMAND_STEER] = scape_apply_steer,
    [COMMAND_PRESS] = scape_apply_press,
    [COMMAND_SET_ASSISTS] = scape_apply_assists,
    [COMMAND_SET_PACE] = scape_apply_pace,
    [COMMAND_ANSWER] = scape_apply_answer,
    [COMMAND_PLACE] = scape_apply_place,
    [COMMAND_SET_GRID] = scape_apply_grid,
    [COMMAND_PLAY_SONG] = scape_apply_song,
    [COMMAND_SPAWN] = scape_apply_spawn,
    [COMMAND_DESPAWN] = scape_apply_despawn,
    [COMMAND_DAMAGE] = scape_apply_damage,
    [COMMAND_HEAL] = scape_apply_heal,
    [COMMAND_GIVE] = scape_apply_give,
    [COMMAND_TAKE] = scape_apply_take,
    [COMMAND_EQUIP] = scape_apply_equip,
    [COMMAND_FIRE] = scape_apply_fire,
    [COMMAND_SIGNAL] = scape_apply_signal,
    [COMMAND_SET_TAG] = scape_apply_tag,
    [COMMAND_SET_CONTROL] = scape_apply_control,
    [COMMAND_ALERT] = scape_apply_alert,
    [COMMAND_ORDER_WALK] = scape_apply_order_walk,
    [COMMAND_ORDER_MOVE] = scape_apply_order_move,
    [COMMAND_NOISE] = scape_apply_noise,
    [COMMAND_ADD_WANDER_BOX] = scape_apply_area_part,
    [COMMAND_ADD_PATROL_NODE] = scape_apply_area_part,
    [COMMAND_FURNISH_ROOM] = scape_apply_furnish,
    [COMMAND_SET_VARIABLE] = scape_apply_variable,
};

/* These only set values. They raise no event, so they take no key, and a rollback that changes a
 * player's input leaves the keys of the host's other commands alone. */
static bool only_sets_values(command_kind kind)
{
    return kind <= COMMAND_PLACE;
}

static scape_status apply(scape_world *world, const command *order, scape_error *error)
{
    if (only_sets_values(order->kind)) return handlers[order->kind](world, order, NULL, error);

    uint32_t number;
    cause why = {.key = scape_key_of_command(world, order, &number), .dealt = 1};
    scape_open_work(world);
    TRY(handlers[order->kind](world, order, &why, error));
    scape_count_command(world, number);
    scape_close_command(world);
    return SCAPE_OK;
}

static scape_sticks sticks_of(const scape_world *world, const command *order)
{
    if (order->subject >= count_of(world, POOL_PLAYERS)) return (scape_sticks){0};
    const player *human = &world->players[order->subject];
    return (scape_sticks){human->move, human->aim, human->held_buttons, human->pitch,
                          human->has_pitch};
}

/* Recorded first, since that can fail, and taken back if it is refused or changes nothing. */
static scape_status record_and_apply(scape_world *world, const command *order, scape_error *error)
{
    size_t log_size = world->recording->log.size;
    scape_sticks before = sticks_of(world, order);
    TRY(scape_record_command(world, order, error));
    scape_status status = apply(world, order, error);
    scape_sticks after = sticks_of(world, order);
    bool is_idle = order->kind == COMMAND_STEER &&
                   memcmp((const uint8_t *)&before, (const uint8_t *)&after, sizeof after) == 0;
    if (status != SCAPE_OK || is_idle) world->recording->log.size = log_size;
    return status;
}

scape_status scape_submit(scape_world *world, const command *order, scape_error *error)
{
    REQUIRE(world, error);
    if (order->kind < COMMAND_STEER || order->kind >= COMMAND_KIND_END)
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "there is no command %d", (int)order->kind);
    if (order->item_count > 0 && (!order->items || order->stride == 0))
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "the list is null, or its stride is 0");
    if (order->kind != COMMAND_ANSWER) TRY(scape_check_between_ticks(world, error));
    return world->recording ? record_and_apply(world, order, error) : apply(world, order, error);
}
