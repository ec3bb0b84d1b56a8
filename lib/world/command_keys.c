/* A command's key says what it is and when, never where it came among the others. Only commands
 * that are alike in all of that are told apart by their order.
 *
 * To count those, each command since the last tick leaves a number in POOL_COMMANDS: a hash of what
 * it is, plus how many like it came before. So alike commands hold a run of consecutive numbers,
 * and the next of them takes the first free number after that run. */
#include "soundscape/commands.h"
#include "state/pools.h"
#include "world/command.h"

static uint64_t key_of_entity(const scape_world *world, scape_entity id)
{
    const actor *who = find_actor(world, id);
    return who ? who->key : 0;
}

/* The command has not been checked yet, so it may name anything. */
static uint64_t key_of_any_def(const scape_world *world, scape_def id)
{
    const def *found = content_def(world->content, id);
    return found ? found->key : 0;
}

static uint64_t key_of_point(vec2 point)
{
    uint32_t bits[2];
    point = vec_snap(point);
    memcpy(bits, &point, sizeof bits);
    return (uint64_t)bits[0] << 32 | bits[1];
}

static uint64_t likeness_of(const scape_world *world, const command *order)
{
    uint64_t key = derive(order->kind, key_of_any_def(world, order->def));
    if (order->kind == COMMAND_SPAWN && order->item_count == 1) {
        scape_spawn spawn;
        read_item(order, 0, &spawn, sizeof spawn);
        return derive(key + key_of_any_def(world, spawn.def), key_of_point(spawn.position));
    }
    if (order->kind == COMMAND_PLAY_SONG) return key;
    key = derive(key + key_of_entity(world, order->subject), (uint64_t)order->amount);
    if (!order->other) return key;
    return derive(key, order->kind == COMMAND_SET_VARIABLE ? key_of_any_def(world, order->other)
                                                           : key_of_entity(world, order->other));
}

static uint64_t number_at(const scape_world *world, uint32_t row)
{
    return world->commands[row];
}

static bool is_taken(scape_world *world, uint32_t number)
{
    FOR_EACH_ROW_WITH_KEY (row, world, POOL_COMMANDS, number_at, number) return true;
    return false;
}

/* The length of the run that starts at `first`, by doubling strides and then by bisection. */
static uint32_t count_alike(scape_world *world, uint32_t first)
{
    uint32_t count = count_of(world, POOL_COMMANDS);
    if (count == 0) return 0;
    /* Most often it is like the command before it, or like none. */
    uint32_t after_last = world->commands[count - 1] + 1 - first;
    if (after_last <= count && !is_taken(world, first + after_last)) return after_last;
    uint32_t least = 0, most = 0;
    for (; most < count && is_taken(world, first + most); most = 2 * most + 1) least = most + 1;
    while (least < most) {
        uint32_t middle = least + (most - least) / 2;
        if (is_taken(world, first + middle))
            least = middle + 1;
        else
            most = middle;
    }
    return most;
}

uint64_t scape_key_of_command(scape_world *world, const command *order, uint32_t *number)
{
    uint64_t when = ~(uint64_t)world->state.time;
    *number = 0;
    if (!has_room(world, POOL_COMMANDS)) return derive(when, world->state.commands_this_tick);
    uint64_t what = likeness_of(world, order);
    uint32_t alike = count_alike(world, (uint32_t)what);
    *number = (uint32_t)what + alike;
    return derive(derive(when, what), alike);
}

void scape_count_command(scape_world *world, uint32_t number)
{
    /* A tick has emptied the pool since its rows were last filed. */
    if (count_of(world, POOL_COMMANDS) == 0) forget_keys(world, POOL_COMMANDS);
    world->state.commands_this_tick++;
    if (has_room(world, POOL_COMMANDS))
        world->commands[world->state.counts[POOL_COMMANDS]++] = number;
}
