#include "combat/sequences.h"

/* The first of the steps from `index` on that the ability's track heeds, or PLAYED_STEPS. */
static uint32_t next_heeded(const scape_world *world, const player *player,
                            const ability_def *ability, uint32_t index)
{
    uint32_t heeded = world->game->controls.track_inputs[ability->track];
    while (index < PLAYED_STEPS && !(player->played[index].input & heeded)) index++;
    return index;
}

beat_range scape_beats_for_step(const scape_world *world, const sequence_step *step,
                                const played_step *before)
{
    scape_beat lilt = scape_schedule_lilt(&world->schedule, world->content->songs, world->now);
    return (beat_range){before->beat + step->gap.least - lilt,
                        before->beat + step->gap.most + lilt};
}

/* Walks back from the last step wanted and the latest played, a pair at a time. Each played step
 * must be the right input, good enough, and the right gap before the one after it. */
const played_step *scape_match_steps(const scape_world *world, const player *player,
                                     const ability_def *ability, uint32_t count,
                                     const played_step *newest)
{
    const played_step *last = NULL, *later = NULL;
    for (uint32_t index = 0, step = count; step-- > 0;) {
        const played_step *played = later ? NULL : newest;
        if (!played) {
            index = next_heeded(world, player, ability, index);
            if (index == PLAYED_STEPS) return NULL;
            played = &player->played[index++];
        }
        const sequence_step *wanted = &ability->steps.items[step];
        if (played->input != input_of_step(wanted) || played->merit < wanted->least_merit)
            return NULL;
        if (later) {
            beat_range allowed = scape_beats_for_step(world, wanted + 1, played);
            if (later->beat < allowed.least || later->beat > allowed.most) return NULL;
        }
        later = played;
        if (!last) last = played;
    }
    return later && !later->is_inner ? last : NULL;
}

void scape_note_step(const scape_world *world, player *player, played_step step)
{
    if (!(step.input & world->game->controls.remembered_inputs)) return;
    memmove(player->played + 1, player->played, (PLAYED_STEPS - 1) * sizeof step);
    player->played[0] = step;
}

void scape_claim_steps(const scape_world *world, player *player, const ability_def *ability)
{
    for (uint32_t index = 0, left = ability->steps.count - 1; left > 0; left--) {
        index = next_heeded(world, player, ability, index);
        if (index == PLAYED_STEPS) return;
        player->played[index++].is_inner = true;
    }
}
