#include "state/events.h"

#include "soundscape/run.h"

static scape_event *slot_at(event_queue *queue, uint32_t index)
{
    uint32_t slot = queue->first + index;
    return &queue->ring[slot < queue->capacity ? slot : slot - queue->capacity];
}

/* The last slot is kept for the notice that the queue overflowed. */
static scape_event *next_slot(scape_world *world)
{
    event_queue *queue = &world->events;
    if (queue->count + 1 < queue->capacity) return slot_at(queue, queue->count++);
    if (queue->count < queue->capacity)
        *slot_at(queue, queue->count++) = (scape_event){
            .kind = SCAPE_EVENT_EVENTS_LOST,
            .key = key_of_now(world, SCAPE_EVENT_EVENTS_LOST),
            .time = world->now_time,
            .beat = world->now,
        };
    scape_event *notice = slot_at(queue, queue->count - 1);
    if (notice->amount < INT32_MAX) notice->amount++;
    return &queue->lost;
}

scape_event *scape_emit(scape_world *world, uint32_t kind, uint64_t key, const actor *source,
                        const actor *target)
{
    scape_event *event = next_slot(world);
    const actor *subject = target ? target : source;
    *event = world->events.blank;
    event->kind = kind;
    event->key = derive(key + kind, subject ? subject->key : 0);
    event->time = world->now_time;
    event->beat = world->now;
    event->source = entity_of(world, source);
    event->target = entity_of(world, target);
    if (subject) {
        event->point = position_of(world, subject);
        event->tag = subject->tag;
    }
    if (subject && world->state.is_uneven) {
        event->elevation = subject->elevation;
        event->height = subject->height;
    }
    return event;
}

scape_event *scape_emit_caused(scape_world *world, uint32_t kind, const cause *why,
                               const actor *target)
{
    scape_event *event = scape_emit(world, kind, why->key, NULL, target);
    event->source = why->source;
    event->flags = why->flags & CAUSE_EVENT_FLAGS;
    return event;
}

scape_event *scape_emit_own(scape_world *world, uint32_t kind, const actor *who, uint32_t detail)
{
    scape_event *event = scape_emit(world, kind, key_of_now(world, detail), who, NULL);
    event->detail = detail;
    return event;
}

void scape_report_limit(scape_world *world, uint32_t limit, const cause *why)
{
    scape_emit_caused(world, SCAPE_EVENT_LIMIT_REACHED, why, NULL)->detail = limit;
}

fact *scape_post(scape_world *world, fact_kind kind, const context *about)
{
    /* One slot past the capacity takes what does not fit. */
    scratch *scratch = &world->scratch;
    fact *posted = &scratch->facts[scratch->fact_capacity];
    bool must_yield = kind == FACT_ACTION && !side_of(&about->cause);
    if (scratch->fact_count < scratch->fact_capacity - (must_yield ? scratch->facts_kept : 0))
        posted = &scratch->facts[scratch->fact_count++];
    else
        scape_report_limit(world, SCAPE_LIMIT_ACTIONS, &about->cause);
    *posted = (fact){.kind = kind, .about = *about};
    posted->about.pending = NULL;
    if (about->at_hand) {
        posted->at_hand = *about->at_hand;
        posted->about.at_hand = &posted->at_hand;
    }
    return posted;
}

void scape_note_earnings(scape_world *world, uint64_t key)
{
    if (world->settings.scene != SCAPE_SCENE_RUN || world->scratch.has_noted_earnings) return;
    world->scratch.has_noted_earnings = true;
    scape_emit(world, SCAPE_EVENT_PROFILE_CHANGED, key, NULL, NULL);
}
