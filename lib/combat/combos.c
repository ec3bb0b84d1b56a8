/* Counting a player's attacks into combos, one for each track. */
#include "combat/abilities.h"
#include "state/events.h"
#include "state/music.h"

#define USUAL_COMBO_LENGTH 3

uint32_t scape_combo_length(const scape_world *world, const weapon_def *weapon)
{
    if (world->game->combo_length > 0) return (uint32_t)world->game->combo_length;
    return CLAMP(weapon ? weapon->combo.count : 0, USUAL_COMBO_LENGTH, UINT8_MAX);
}

uint32_t scape_next_combo_step(const scape_world *world, const player *player, uint32_t track,
                               const weapon_def *weapon)
{
    return player->combo[track] < scape_combo_length(world, weapon) ? player->combo[track] + 1 : 1;
}

static void reset_combo(scape_world *world, actor *who, uint32_t track)
{
    player *player = player_of(world, who);
    player->combo[track] = player->combo_on_beat[track] = 0;
    uint64_t key = (uint64_t)player->combo_beat[track] + ((uint64_t)track << 32);
    scape_emit(world, SCAPE_EVENT_COMBO_RESET, key, who, NULL);
}

/* The step goes round whatever the timing; a perfect combo is a run of on-beat attacks as long as
 * the combo, from whichever step it began. */
void scape_count_into_combo(scape_world *world, actor *who, const attempt *attack, cause *why)
{
    player *player = player_of(world, who);
    const weapon_def *weapon = definition(world, why->weapon);
    uint32_t track = ((const ability_def *)definition(world, attack->ability))->track;
    uint32_t length = scape_combo_length(world, weapon);
    uint32_t *on_beat = &player->combo_on_beat[track];
    if (player->combo[track] > 0 &&
        attack->beat - player->combo_beat[track] > world->game->combo_idle_beats)
        reset_combo(world, who, track);
    player->combo[track] = scape_next_combo_step(world, player, track, weapon);
    if (*on_beat >= length) *on_beat = 0;
    *on_beat = attack->is_on_beat ? *on_beat + 1 : 0;
    player->combo_beat[track] = attack->beat;
    player->last_track = track;
    if (why->flags & CAUSE_ON_BEAT) world->state.tally.on_beat++;
    if (why->flags & CAUSE_OFF_BEAT) world->state.tally.off_beat++;
    why->step = (uint8_t)player->combo[track];
    if (*on_beat == length) why->flags |= CAUSE_PERFECT;
}

/* From then on, a press would be nearest to a beat too late to carry the combo on. It may be
 * given as NEVER while it is past this tick. */
static scape_time runs_out(const scape_world *world, const player *player, uint32_t track)
{
    if (player->combo[track] == 0 || player->buffered[IN_TURN].is_waiting) return NEVER;
    scape_beat last = beats((int64_t)player->combo_beat[track] + world->game->combo_idle_beats);
    last += SCAPE_BEAT / 2;
    if (last > world->state.beat && player->assists.offset >= 0) return NEVER;
    return time_of_beat(world, last) + player->assists.offset;
}

scape_time scape_combos_run_out(const scape_world *world, const player *player)
{
    scape_time first = NEVER;
    for (uint32_t track = 0; track <= world->game->controls.last_track; track++) {
        scape_time time = runs_out(world, player, track);
        first = MIN(first, time);
    }
    return first;
}

void scape_reset_idle_combos(scape_world *world, actor *who)
{
    for (uint32_t track = 0; track <= world->game->controls.last_track; track++)
        if (runs_out(world, player_of(world, who), track) <= world->now_time)
            reset_combo(world, who, track);
}
