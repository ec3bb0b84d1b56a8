/* Setting off the triggers of the effects that an actor holds. */
#include "combat/actions.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "combat/song_cues.h"
#include "combat/timers.h"
#include "combat/watches.h"
#include "soundscape/commands.h"
#include "state/events.h"
#include "state/pools.h"

/* A trigger's actions act as the holder, with the judgement of whatever set it off. */
static context context_for(scape_world *world, const context *about, const held_effect *held,
                           uint32_t index)
{
    const effect_def *effect = effect_of(world, held);
    const trigger *trigger = trigger_at(effect, index);
    context own = *about;
    own.lands = 0;
    own.origin = position_of(world, about->self);
    own.is_detached = false;
    own.slope = 0;
    own.has_no_other =
        trigger->has_no_other || (trigger->when == WHEN_SIGNAL && !about->cause.source);
    own.is_on_a_beat =
        trigger->when == WHEN_BEAT && beat_of_cause(world, &about->cause) % SCAPE_BEAT == 0;
    /* One cause, such as a chain of lightning, can set a trigger off once for each victim. */
    uint64_t key = derive(about->cause.key + about->self->key, effect->header.key + index);
    own.cause =
        scape_cause_of(world, about->self, derive(key, about->target ? about->target->key : 0));
    own.cause.slip = about->cause.slip;
    own.cause.effect = held->def;
    own.cause.depth = about->cause.depth;
    /* The team is always the holder's: the cause may be poison that it gave, acting for its victim.
     */
    own.cause.flags |= (uint8_t)(about->cause.flags & ~CAUSE_BY_PLAYERS);
    if (about->cause.source == own.cause.source) own.cause.weapon = about->cause.weapon;
    own.cause.ability = about->cause.ability;
    own.cause.held = about->cause.held;
    own.cause.step = about->cause.step;
    own.cause.grade = about->cause.grade;
    return own;
}

static bool waits_for(const trigger *trigger, occasion when, const context *about)
{
    const void *subject = trigger->signal ? (const void *)trigger->signal : trigger->variable;
    return trigger->when == (int32_t)when && (!subject || id_of(subject) == about->at_hand->by);
}

static bool is_its_subdivision(const scape_world *world, const trigger *trigger,
                               const context *about, const held_effect *held)
{
    scape_beat beat = beat_of_cause(world, &about->cause);
    if (beat % SCAPE_BEAT == 0) return true;
    context holder = context_of_holder(world, about->self, held);
    return next_subdivision(beat, whole_of(world, &trigger->per_beat, &holder)) == beat;
}

/* Triggers that wait for one occasion may each mean another cue, part of a beat or span of
 * stillness. */
static bool is_its_moment(scape_world *world, const trigger *trigger, const context *about,
                          const held_effect *held)
{
    if (trigger->when == WHEN_CUE) {
        const double *numbers = about->at_hand->numbers;
        const scape_cue *cues =
            scape_song_describe(world->content->songs[about->at_hand->by])->cues;
        return (scape_beat)numbers[CUE_NOTICE] ==
                   trigger->lead + extra_notice(world, trigger, about->self) &&
               (!trigger->cue ||
                strcmp(cues[(uint32_t)numbers[CUE_INDEX]].name, trigger->cue) == 0);
    }
    if (trigger->when == WHEN_BEAT) return is_its_subdivision(world, trigger, about, held);
    return !is_given(&trigger->after) || scape_claim_stand(world, about->self, held, trigger);
}

/* Why a trigger that waits for this cannot even ask its conditions, or SCAPE_WHY_CHOSEN. */
static uint32_t hindrance(const scape_world *world, occasion when, const context *about,
                          const held_effect *held)
{
    if (about->pending && about->pending->is_cancelled) return SCAPE_WHY_CANCELLED;
    if (when != WHEN_LOST && (held->is_leaving || !is_held_for(world, held, &about->cause)))
        return SCAPE_WHY_WORN_OFF;
    if ((when == WHEN_BEAT || when == WHEN_CUE) && is_frozen(about->self)) return SCAPE_WHY_FROZEN;
    if (when == WHEN_BEAT && held->since >= world->now) return SCAPE_WHY_JUST_GAINED;
    if (when == WHEN_SKIPPED_BEAT && held->since >= beat_of_cause(world, &about->cause))
        return SCAPE_WHY_JUST_GAINED;
    /* An extra attack does not earn itself another. */
    bool can_feed_itself = when == WHEN_HIT || when == WHEN_FIRING || when == WHEN_BEING_HEALED;
    return can_feed_itself && about->cause.effect == held->def ? SCAPE_WHY_OWN_DOING
                                                               : SCAPE_WHY_CHOSEN;
}

static void trace(scape_world *world, const context *own, uint32_t index, uint32_t why,
                  const condition *failed)
{
    if (!world->is_tracing) return;
    scape_event *event =
        scape_emit(world, SCAPE_EVENT_TRACE_TRIGGER, own->cause.key, own->self, own->target);
    event->def = own->cause.effect;
    event->amount = (int32_t)index;
    event->detail = why;
    if (failed) scape_trace_failure(world, event, failed, own);
}

static void run_trigger(scape_world *world, const context *about, const held_effect *held,
                        uint32_t index)
{
    const trigger *trigger = trigger_at(effect_of(world, held), index);
    uint32_t why = hindrance(world, (occasion)trigger->when, about, held);
    if (why != SCAPE_WHY_CHOSEN && !world->is_tracing) return;
    context own = context_for(world, about, held, index);
    const condition *failed =
        why == SCAPE_WHY_CHOSEN ? failed_condition(world, &trigger->checks, &own) : NULL;
    if (failed)
        why = is_forbidding(&trigger->checks, failed) ? SCAPE_WHY_UNLESS : SCAPE_WHY_CONDITION;
    if (why == SCAPE_WHY_CHOSEN && !scape_lengthen_chain(world, &own.cause)) {
        /* A long chain must not be a way round a shield, a freeze or a second life. */
        if (trigger->when == WHEN_BEING_HIT || trigger->when == WHEN_DYING)
            own.cause.depth = PAST_THE_CAP;
        else
            why = SCAPE_WHY_CHAIN_CAP;
    }
    trace(world, &own, index, why, failed);
    if (why != SCAPE_WHY_CHOSEN) return;
    scape_emit(world, SCAPE_EVENT_EFFECT_TRIGGERED, own.cause.key, own.self, own.target)->def =
        own.cause.effect;
    if (trigger->warns)
        scape_do_ahead(world, &trigger->actions, &own, trigger->lead,
                       extra_notice(world, trigger, own.self));
    else
        scape_do_all(world, &trigger->actions, &own);
}

static void run_effect(scape_world *world, occasion when, const context *about, scape_def id)
{
    const effect_def *effect = definition(world, id);
    for (uint32_t index = 0; index < trigger_count(effect); index++) {
        if (!waits_for(trigger_at(effect, index), when, about)) continue;
        /* Looked up each time, since any trigger may give or take effects. */
        const held_effect *held = find_effect(world, about->self, id);
        if (held && is_its_moment(world, trigger_at(effect, index), about, held))
            run_trigger(world, about, held, index);
    }
}

void scape_run_triggers(scape_world *world, occasion when, const context *about, scape_def only)
{
    if (!awaits(about->self, when)) return;
    if (only) {
        run_effect(world, when, about, only);
        return;
    }
    /* They are listed first, since any of them may give or take effects. */
    scape_def *waiting = scape_borrow_in_chain(world, about->self->effect_count, &about->cause);
    if (!waiting) return;
    uint32_t count = 0;
    FOR_EACH_HELD (held, world, about->self)
        if (effect_of(world, held)->occasions >> when & 1) waiting[count++] = held->def;
    keep_rows(world, waiting, count);
    for (uint32_t index = 0; index < count; index++) run_effect(world, when, about, waiting[index]);
    release_rows(world, waiting);
}

void scape_raise(scape_world *world, occasion when, actor *who, actor *target, const cause *why)
{
    if (!awaits(who, when)) return;
    context about = scape_context_of(world, who, target, why);
    scape_run_triggers(world, when, &about, 0);
}

void scape_raise_for_all(scape_world *world, occasion when, uint64_t key)
{
    FOR_EACH_ACTOR (who, world)
        if (is_alive(who)) scape_raise(world, when, who, NULL, &(cause){.key = derive(key, when)});
}

static void deliver(scape_world *world, const particulars *sent, const context *from, actor *to)
{
    if (!is_alive(to) || !awaits(to, WHEN_SIGNAL) || !scape_afford(world, 1, &from->cause)) return;
    context about = scape_context_of(world, to, from->self, &from->cause);
    about.at_hand = sent;
    scape_run_triggers(world, WHEN_SIGNAL, &about, 0);
}

void scape_send_signal(scape_world *world, const particulars *sent, const context *from, actor *to)
{
    scape_event *event = scape_emit_caused(world, SCAPE_EVENT_SIGNAL, &from->cause, to);
    event->def = sent->by;
    for (int index = 0; index < SCAPE_MAX_SIGNAL_NUMBERS; index++)
        event->values[index] = (float)sent->numbers[index];
    if (to) {
        deliver(world, sent, from, to);
        return;
    }
    event->point = from->origin;
    uint32_t count;
    uint32_t *rows =
        scape_select_interested(world, interest_in(sent->by), false, &from->cause, &count);
    if (!rows) return;
    for (uint32_t index = 0; index < count; index++)
        deliver(world, sent, from, &world->actors[rows[index]]);
    release_rows(world, rows);
}
