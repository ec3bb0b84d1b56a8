/* Where each shot of a volley leaves from, and which way. Firing, previews and the forecast all
 * come here, and every draw follows from the volley's key, so they agree. */
#include "combat/actions.h"
#include "combat/climbs.h"
#include "combat/formulas.h"
#include "combat/timelines.h"
#include "combat/volleys.h"

const emitter_def *scape_emitter_of(const scape_world *world, const volley *volley)
{
    static const emitter_def single = {.count.value = 1,
                                       .repeats.value = 1,
                                       .spread.value = 10,
                                       .speed.value = 1,
                                       .is_foreseeable = true};
    return volley->emitter ? definition(world, volley->emitter) : &single;
}

context scape_context_of_volley(const scape_world *world, const volley *volley)
{
    context about = context_at(world, &volley->cause, volley->origin, volley->aim);
    about.target = find_actor(world, volley->target);
    about.shot = volley->parent;
    uint32_t parent = shot_row(world, volley->parent.id);
    vertical level = volley->level;
    if ((volley->flags & VOLLEY_FOLLOWS) && about.self) {
        about.origin = position_of(world, about.self);
        level = level_of_actor(world, about.self);
    } else if (!(volley->flags & VOLLEY_FOLLOWS) && parent != NO_ROW) {
        about.origin = scape_shot_place(world, parent);
        level = scape_level_of_shot(world, parent);
    }
    if (volley->flags & VOLLEY_KEEPS_LIFT) level.lift = volley->level.lift;
    detach(&about, level, volley->slope);
    return about;
}

missile scape_missile_of_volley(const scape_world *world, const volley *volley, const cause *why)
{
    const projectile_def *kind = definition(world, volley->projectile);
    ballistics flight = scape_ballistics(world, kind, why);
    return missile_of(kind, &flight);
}

void scape_aim_wave(const scape_world *world, const volley *volley, context *about)
{
    emitter_aim aim = (emitter_aim)scape_emitter_of(world, volley)->aim;
    const actor *foe =
        aim == AIM_AT_FOE ? scape_nearest_foe_of(world, &volley->cause, about->origin) : NULL;
    about->aim = aim == AIM_BY_COMPASS ? (vec2){1, 0} : volley->aim;
    if (foe) about->aim = vec_unit_or(vec_sub(position_of(world, foe), about->origin), about->aim);
    if (!foe && (volley->flags & VOLLEY_PITCHES_AT_TARGET)) foe = about->target;
    if (!foe || (volley->flags & VOLLEY_HAS_PITCH) || is_flat_for(world, volley)) return;
    missile sent = scape_missile_of_volley(world, volley, &about->cause);
    about->slope = scape_slope_to_hit(world, about, foe, position_of(world, foe), &sent);
}

/* A line strays alike in every wave. */
static float stray_of(const scape_world *world, const volley *volley, uint32_t index)
{
    if (volley->jitter == 0) return 0;
    random_stream dice = derive(derive(world->settings.seed, volley->cause.key), index);
    return random_real(&dice, -1, 1) * volley->jitter;
}

static void give_numbers(const scape_world *world, const emitter_def *emitter, context *each)
{
    float numbers[SHOT_NUMBERS] = {0};
    for (uint32_t index = 0; index < emitter->numbers.count; index++)
        numbers[index] = snap_tiny(real_of(world, &emitter->numbers.items[index], each));
    memcpy(each->shot.numbers, numbers, emitter->numbers.count * sizeof *numbers);
}

bool scape_lay_line(const scape_world *world, const volley *volley, const context *about,
                    uint32_t wave, uint32_t index, line_of_fire *line)
{
    const emitter_def *emitter = scape_emitter_of(world, volley);
    context *each = &line->about;
    *each = *about;
    each->cause.key = derive(volley->cause.key, (uint64_t)index << 32 | wave);
    each->shot.index = (uint16_t)index;
    each->shot.wave = (uint16_t)wave;
    if (number_of(world, &emitter->skip, each) != 0) return false;

    float degrees = ((float)index - (float)(volley->count - 1) / 2) * volley->spread +
                    stray_of(world, volley, index) + real_of(world, &emitter->turn, each);
    vec2 start = {real_of(world, &emitter->offset, each), real_of(world, &emitter->across, each)};
    line->pace = real_of(world, &emitter->speed, each);
    if (emitter->numbers.count > 0) give_numbers(world, emitter, each);
    each->aim = vec_snap(vec_rotate(about->aim, scape_direction(degrees)));
    each->origin = vec_add(about->origin, vec_rotate(vec_snap(start), each->aim));
    each->shot.lap = 0;
    return true;
}
