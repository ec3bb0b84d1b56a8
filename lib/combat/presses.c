/* When each of a player's inputs is taken: queued presses and releases, holds, and the assist that
 * repeats a held button. */
#include "combat/abilities.h"
#include "combat/attempts.h"
#include "combat/defence.h"
#include "combat/players.h"
#include "state/music.h"

bool scape_queue_press(player *player, press added)
{
    if (player->press_count == SCAPE_MAX_QUEUED_PRESSES) return false;
    uint32_t place = 0;
    for (; place < player->press_count && player->presses[place].stamp <= added.stamp; place++)
        added.repeat += player->presses[place].stamp == added.stamp;
    memmove(&player->presses[place + 1], &player->presses[place],
            (player->press_count++ - place) * sizeof added);
    player->presses[place] = added;
    return true;
}

static press take_first_press(player *player)
{
    press first = player->presses[0];
    memmove(player->presses, player->presses + 1, --player->press_count * sizeof first);
    memset(&player->presses[player->press_count], 0, sizeof first);
    return first;
}

/* When a button that is down next uses a `hold`, or NEVER. */
static scape_beat next_hold(const scape_world *world, const actor *who, uint32_t *button)
{
    const player *player = player_of(world, who);
    scape_beat first = NEVER;
    ability_walk walk = scape_abilities_under_way(world, who);
    for (const ability_def *ability; (ability = scape_next_ability(&walk));) {
        const button_state *state = &player->buttons[ability->button->number];
        if (ability->input != SCAPE_INPUT_HOLD) continue;
        scape_beat beat =
            scape_next_hold(player, ability, MAX(state->held_until, world->now - MOST_SLIP));
        if (beat >= first) continue;
        first = beat;
        *button = (uint32_t)ability->button->number;
    }
    return first;
}

static void take_holds(scape_world *world, actor *who, scape_beat until)
{
    uint32_t button = 0;
    for (scape_beat beat; (beat = next_hold(world, who, &button)) <= until;) {
        player_of(world, who)->buttons[button].held_until = beat;
        input held = {derive(derive(who->key, (uint64_t)beat), ~(uint64_t)button),
                      time_of_beat(world, beat),
                      beat,
                      button,
                      SCAPE_INPUT_HOLD,
                      false};
        if (can_act(who)) scape_take_input(world, who, &held);
    }
}

static input input_of(const scape_world *world, const actor *who, const press *pressed)
{
    const player *player = player_of(world, who);
    input made = {.key = derive(derive(who->key, (uint64_t)pressed->stamp), pressed->repeat) | 1,
                  .stamp = pressed->stamp,
                  .beat = world->now,
                  .button = pressed->button,
                  .kind = pressed->is_release ? SCAPE_INPUT_RELEASE : SCAPE_INPUT_PRESS};
    made.is_stale = pressed->stamp - player->assists.offset < world->now_time - JUDGING_HISTORY;
    if (made.is_stale)
        made.stamp = world->now_time;
    else if (made.stamp < world->now_time)
        made.beat = MIN(scape_beat_of_stamp(world, made.stamp), world->now);
    return made;
}

static void take_press(scape_world *world, actor *who, const press *pressed)
{
    player *player = player_of(world, who);
    button_state *button = &player->buttons[pressed->button];
    if (pressed->is_release && !button->is_down) return;
    input made = input_of(world, who, pressed);
    scape_settle_blows_before(world, who, made.stamp - player->assists.offset);
    take_holds(world, who, made.beat);
    if (pressed->is_release) button->is_down = false;
    if (can_act(who)) scape_take_input(world, who, &made);
    scape_use_buffered(world, who);
}

/* The attack that the hold-to-repeat assist would press, or NULL. */
static const ability_def *repeated_attack(const scape_world *world, const actor *who)
{
    const player *player = player_of(world, who);
    if (!(player->assists.flags & SCAPE_ASSIST_HOLD_TO_REPEAT)) return NULL;
    uint32_t buttons = player->held_buttons & ~world->game->controls.held_buttons;
    ability_walk walk = abilities_on(world, who, buttons);
    for (const ability_def *ability; (ability = scape_next_ability(&walk));)
        if (ability->is_attack && ability->steps.count == 1) return ability;
    return NULL;
}

/* The first beat from `from` on at which it does, or NEVER. */
static scape_beat next_repeat(const scape_world *world, const player *player,
                              const ability_def *attack, scape_beat from)
{
    if (!attack) return NEVER;
    from = MAX(from, MAX(world->tick_starts.beat, player->used_event) + 1);
    return scape_schedule_next_by(&world->schedule, world->content->songs, &attack->judged_on,
                                  from);
}

static void repeat_held_button(scape_world *world, actor *who)
{
    const player *player = player_of(world, who);
    const ability_def *attack = repeated_attack(world, who);
    if (!attack || next_repeat(world, player, attack, world->now) > world->now) return;
    press repeated = {world->now_time + player->assists.offset, (uint16_t)attack->button->number,
                      false, SCAPE_MAX_QUEUED_PRESSES};
    take_press(world, who, &repeated);
}

static void book_presses(scape_world *world, uint32_t row)
{
    actor *who = &world->actors[row];
    const player *player = &world->players[row];
    scape_beat beat = next_repeat(world, player, repeated_attack(world, who), world->now + 1);
    scape_book_beat(world, DUE_PRESSES, row, beat);
    scape_book_beat(world, DUE_PRESSES, row, next_hold(world, who, &(uint32_t){0}));
    for (uint32_t lane = 0; lane < BUFFER_COUNT; lane++)
        if (player->buffered[lane].is_waiting)
            scape_book_beat(
                world, DUE_PRESSES, row,
                scape_ready_beat(world, who, definition(world, player->buffered[lane].ability)));
    scape_time time = scape_combos_run_out(world, player);
    if (player->press_count > 0) time = MIN(time, player->presses[0].stamp);
    scape_book_time(world, DUE_PRESSES, row, time);
}

/* A `hold` that is gained while its button is down does not make up for the time before. */
static void pass_holds(const scape_world *world, player *player)
{
    for (uint32_t number = 0; world->game->controls.held_buttons >> number; number++) {
        button_state *button = &player->buttons[number];
        if (button->is_down) button->held_until = MAX(button->held_until, world->now);
    }
}

void scape_plan_presses(scape_world *world)
{
    for (uint32_t row = 0; row < count_of(world, POOL_PLAYERS); row++) {
        pass_holds(world, &world->players[row]);
        book_presses(world, row);
    }
}

void scape_take_presses(scape_world *world, uint32_t row)
{
    actor *who = &world->actors[row];
    player *player = &world->players[row];
    scape_use_buffered(world, who);
    while (player->press_count > 0 && player->presses[0].stamp <= world->now_time) {
        press pressed = take_first_press(player);
        take_press(world, who, &pressed);
    }
    take_holds(world, who, world->now);
    repeat_held_button(world, who);
    scape_reset_idle_combos(world, who);
    book_presses(world, row);
}
