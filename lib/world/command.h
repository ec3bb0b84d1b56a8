/* Every change that a host makes to a world is one plain value, checked and applied in one place,
 * so that a replay can store it and apply it again as untrusted input. */
#ifndef SCAPE_WORLD_COMMAND_H
#define SCAPE_WORLD_COMMAND_H

#include "world/world.h"

/* Replays store these numbers: add new ones at the end. */
typedef enum command_kind {
    COMMAND_STEER = 1,
    COMMAND_PRESS,
    COMMAND_SET_ASSISTS,
    COMMAND_SET_PACE,
    COMMAND_ANSWER,
    COMMAND_PLACE,
    COMMAND_SET_GRID,
    COMMAND_PLAY_SONG,
    COMMAND_SPAWN,
    COMMAND_DESPAWN,
    COMMAND_DAMAGE,
    COMMAND_HEAL,
    COMMAND_GIVE,
    COMMAND_TAKE,
    COMMAND_EQUIP,
    COMMAND_FIRE,
    COMMAND_SIGNAL,
    COMMAND_SET_TAG,
    COMMAND_SET_CONTROL,
    COMMAND_ALERT,
    COMMAND_ORDER_WALK,
    COMMAND_ORDER_MOVE,
    COMMAND_NOISE,
    COMMAND_ADD_WANDER_BOX,
    COMMAND_ADD_PATROL_NODE,
    COMMAND_FURNISH_ROOM,
    COMMAND_SET_VARIABLE,
    COMMAND_KIND_END
} command_kind;

/* Each kind uses the fields that it needs, and leaves the rest zero. */
typedef struct command {
    command_kind kind;
    uint32_t subject; /* an actor's id, or a player's index */
    uint32_t other;
    scape_def def;
    uint32_t number, option;
    int64_t amount;
    vec2 point, vector;
    float altitude, pitch;

    /* A list, for the kinds that have one. Items need not be aligned. */
    const void *items;
    uint32_t item_count;
    size_t stride;
} command;

/* Checks a command and applies it, or fails and changes nothing. */
scape_status scape_submit(scape_world *world, const command *order, scape_error *error);

/* The key of a command's events. Once it has succeeded, count it with the `number` given. */
uint64_t scape_key_of_command(scape_world *world, const command *order, uint32_t *number);
void scape_count_command(scape_world *world, uint32_t number);

/* A handler checks everything before it changes anything. `why` is the host's own cause. */
typedef scape_status command_handler(scape_world *world, const command *order, const cause *why,
                                     scape_error *error);

command_handler scape_apply_steer, scape_apply_press, scape_apply_assists, scape_apply_pace,
    scape_apply_answer, scape_apply_place, scape_apply_grid, scape_apply_song, scape_apply_spawn,
    scape_apply_despawn, scape_apply_damage, scape_apply_heal, scape_apply_give, scape_apply_take,
    scape_apply_equip, scape_apply_fire, scape_apply_signal, scape_apply_tag, scape_apply_control,
    scape_apply_alert, scape_apply_order_walk, scape_apply_order_move, scape_apply_noise,
    scape_apply_area_part, scape_apply_furnish, scape_apply_variable;

static inline void read_item(const command *order, uint32_t index, void *item, size_t size)
{
    copy_sized(item, size, (const uint8_t *)order->items + index * order->stride, order->stride);
}

/* Submits a command written as its fields. */
#define SUBMIT(world, error, ...) scape_submit(world, &(command){__VA_ARGS__}, error)

#endif
