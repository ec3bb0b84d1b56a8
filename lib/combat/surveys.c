#include "combat/surveys.h"

#include "combat/arms.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "combat/hazards.h"
#include "combat/shots.h"

typedef struct surveyor {
    const scape_world *world;
    const context *about;
    survey found;
} surveyor;

static void note_blow(surveyor *self, float reach, const amount *damage, int32_t times)
{
    const weapon_def *weapon = definition(self->world, self->about->cause.weapon);
    float each = real_of(self->world, &damage->base, self->about);
    if (weapon) each += real_of(self->world, &weapon->damage, self->about);
    self->found.reach = MAX(self->found.reach, reach);
    self->found.damage += each * (float)times;
}

static void survey_hazard(surveyor *self, const hazard_def *hazard, float carried)
{
    if (!hazard) return;
    note_blow(self, carried + scape_reach_of(self->world, hazard, self->about), &hazard->damage,
              !hazard->harmless);
}

/* Of shots side by side, one is taken to hit. */
static void survey_volley(surveyor *self, const fire_args *volley)
{
    const scape_world *world = self->world;
    cause why = self->about->cause;
    if (!why.weapon && !volley->projectile)
        why.weapon = weapon_on(world, self->about->self, SCAPE_BUTTON_RANGED);
    const weapon_def *weapon = volley->projectile ? NULL : definition(world, why.weapon);
    const projectile_def *shot = weapon ? weapon->projectile : volley->projectile;
    const emitter_def *emitter = weapon && !volley->emitter ? weapon->emitter : volley->emitter;
    if (!shot) return;
    note_blow(self, scape_ballistics(world, shot, &why).range,
              shot->burst ? &shot->burst->damage : &shot->damage,
              emitter ? whole_of(world, &emitter->repeats, self->about) : 1);
}

static void survey_dash(surveyor *self, const dash_def *dash)
{
    if (!dash) return;
    scape_beat guard = span_of(self->world, &dash->invulnerable, self->about);
    self->found.distance = real_of(self->world, &dash->distance, self->about);
    self->found.travel = span_of(self->world, &dash->beats, self->about);
    self->found.guard = MAX(self->found.guard, guard);
    survey_hazard(self, dash->touch, self->found.distance);
    survey_hazard(self, dash->landing, self->found.distance);
}

static scape_beat span_in(const surveyor *self, const quantity *in_beats, const quantity *in_ms)
{
    return span_of(self->world, in_beats, self->about) +
           scape_beats_in(self->world, span_of(self->world, in_ms, self->about),
                          &self->about->cause);
}

/* What has no end of its own, such as a block that is held, is taken to last a beat. */
static void survey_gift(surveyor *self, const action *action)
{
    const effect_def *effect = action->give.effect;
    if (!effect->defends || action->to.who > TO_SELF) return;
    scape_beat lasts = span_in(self, &action->give.beats, &action->give.ms);
    if (!lasts) lasts = span_in(self, &effect->beats, &effect->ms);
    self->found.guard = MAX(self->found.guard, lasts ? lasts : SCAPE_BEAT);
}

static void survey_action(const action *action, void *user)
{
    surveyor *self = user;
    const action_extent *extent = &action->extent;
    survey_hazard(self, begun_by(action, &scape_hazard_table), 0);
    survey_dash(self, extent->may & MAY_DODGE ? scape_dash_of(self->world, self->about->self)
                                              : begun_by(action, &scape_dash_table));
    if (extent->volley) survey_volley(self, extent->volley);
    if (is_effect(extent->begins)) survey_gift(self, action);
    if (extent->deals && action->to.who == TO_FOES)
        note_blow(self, real_of(self->world, &action->to.within, self->about), extent->deals, 1);
    scape_beat guard = extent->protects ? span_of(self->world, extent->protects, self->about) : 0;
    self->found.guard = MAX(self->found.guard, guard);
}

survey scape_survey_ability(const scape_world *world, const ability_def *ability,
                            const context *about)
{
    surveyor self = {.world = world, .about = about};
    const weapon_def *weapon = definition(world, about->cause.weapon);
    const move_def *move = ability->move;
    if (!move && weapon && weapon->combo.count > 0)
        move = combo_move(weapon, MAX(about->cause.step, 1));
    if (move)
        scape_visit_actions(&move->actions, survey_action, &self);
    else if (weapon)
        survey_volley(&self, &(fire_args){0});
    scape_visit_actions(&ability->actions, survey_action, &self);
    return self.found;
}
