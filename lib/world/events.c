/* soundscape/events.h */
#include "world/world.h"

uint32_t scape_world_read_events(scape_world *world, scape_event *events, uint32_t capacity,
                                 size_t stride)
{
    if (!world || !events || !is_struct_size(stride, sizeof *events)) return 0;
    event_queue *queue = &world->events;
    uint32_t count = MIN(capacity, queue->count);
    for (uint32_t done = 0, run; done < count; done += run) {
        run = stride == sizeof *events ? MIN(count - done, queue->capacity - queue->first) : 1;
        copy_sized((uint8_t *)events + done * stride, run * stride, &queue->ring[queue->first],
                   run * sizeof *events);
        queue->first += run;
        if (queue->first == queue->capacity) queue->first = 0;
    }
    queue->count -= count;
    /* A queue that is read every tick then stays in the same few cache lines. */
    if (queue->count == 0) queue->first = 0;
    return count;
}

int32_t scape_world_next_event(scape_world *world, scape_event *event, size_t size)
{
    return (int32_t)scape_world_read_events(world, event, 1, size);
}

scape_status scape_world_set_tracing(scape_world *world, int32_t on, scape_error *error)
{
    REQUIRE(world, error);
    world->is_tracing = on != 0;
    return SCAPE_OK;
}

const char *scape_event_name(uint32_t kind)
{
    static const char *const names[] = {
        [SCAPE_EVENT_EVENTS_LOST] = "events_lost",
        [SCAPE_EVENT_LIMIT_REACHED] = "limit_reached",
        [SCAPE_EVENT_STOPPED] = "stopped",
        [SCAPE_EVENT_STARTING] = "starting",
        [SCAPE_EVENT_RATE_CHANGED] = "rate_changed",
        [SCAPE_EVENT_COUNT_IN] = "count_in",
        [SCAPE_EVENT_BEAT] = "beat",
        [SCAPE_EVENT_TIMING] = "timing",
        [SCAPE_EVENT_CUE] = "cue",
        [SCAPE_EVENT_SONG_BOOKED] = "song_booked",
        [SCAPE_EVENT_SONG_STARTED] = "song_started",
        [SCAPE_EVENT_LAYERS_BOOKED] = "layers_booked",
        [SCAPE_EVENT_PRESS] = "press",
        [SCAPE_EVENT_ATTACK] = "attack",
        [SCAPE_EVENT_COMBO_RESET] = "combo_reset",
        [SCAPE_EVENT_ABILITY] = "ability",
        [SCAPE_EVENT_ABILITY_REFUSED] = "ability_refused",
        [SCAPE_EVENT_DODGED] = "dodged",
        [SCAPE_EVENT_SPAWNED] = "spawned",
        [SCAPE_EVENT_DAMAGED] = "damaged",
        [SCAPE_EVENT_HEALED] = "healed",
        [SCAPE_EVENT_DIED] = "died",
        [SCAPE_EVENT_VANISHED] = "vanished",
        [SCAPE_EVENT_STUNNED] = "stunned",
        [SCAPE_EVENT_STAGGERED] = "staggered",
        [SCAPE_EVENT_FROZEN] = "frozen",
        [SCAPE_EVENT_THAWED] = "thawed",
        [SCAPE_EVENT_DASHED] = "dashed",
        [SCAPE_EVENT_TELEPORTED] = "teleported",
        [SCAPE_EVENT_EFFECT_GAINED] = "effect_gained",
        [SCAPE_EVENT_EFFECT_LOST] = "effect_lost",
        [SCAPE_EVENT_EFFECT_TRIGGERED] = "effect_triggered",
        [SCAPE_EVENT_REVIVED] = "revived",
        [SCAPE_EVENT_VARIABLE_CHANGED] = "variable_changed",
        [SCAPE_EVENT_MOVE_STARTED] = "move_started",
        [SCAPE_EVENT_MOVE_COMMITTED] = "move_committed",
        [SCAPE_EVENT_MOVE_CUE] = "move_cue",
        [SCAPE_EVENT_MOVE_NEARLY_DONE] = "move_nearly_done",
        [SCAPE_EVENT_MOVE_ENDED] = "move_ended",
        [SCAPE_EVENT_MOVE_CANCELLED] = "move_cancelled",
        [SCAPE_EVENT_PREVIEW] = "preview",
        [SCAPE_EVENT_PREVIEW_CANCELLED] = "preview_cancelled",
        [SCAPE_EVENT_STRIKE] = "strike",
        [SCAPE_EVENT_SHOT] = "shot",
        [SCAPE_EVENT_SHOT_SPENT] = "shot_spent",
        [SCAPE_EVENT_SHOT_TURNED] = "shot_turned",
        [SCAPE_EVENT_CHAIN] = "chain",
        [SCAPE_EVENT_CYCLE] = "cycle",
        [SCAPE_EVENT_AWARENESS] = "awareness",
        [SCAPE_EVENT_SAID] = "said",
        [SCAPE_EVENT_SIGNAL] = "signal",
        [SCAPE_EVENT_TOKEN_BOOKED] = "token_booked",
        [SCAPE_EVENT_TOKEN_RETURNED] = "token_returned",
        [SCAPE_EVENT_TRACE_RULE] = "trace_rule",
        [SCAPE_EVENT_TRACE_DAMAGE] = "trace_damage",
        [SCAPE_EVENT_TRACE_TRIGGER] = "trace_trigger",
        [SCAPE_EVENT_TRACE_TERM] = "trace_term",
        [SCAPE_EVENT_TRACE_MODIFIER] = "trace_modifier",
        [SCAPE_EVENT_ROOM_WANTED] = "room_wanted",
        [SCAPE_EVENT_ROOM_ENTERED] = "room_entered",
        [SCAPE_EVENT_ENCOUNTER_STARTED] = "encounter_started",
        [SCAPE_EVENT_WAVE] = "wave",
        [SCAPE_EVENT_ROOM_CLEARED] = "room_cleared",
        [SCAPE_EVENT_DOOR_TAKEN] = "door_taken",
        [SCAPE_EVENT_RUN_STARTED] = "run_started",
        [SCAPE_EVENT_REGION_COMPLETED] = "region_completed",
        [SCAPE_EVENT_RUN_ENDED] = "run_ended",
        [SCAPE_EVENT_ENDING] = "ending",
        [SCAPE_EVENT_PROFILE_CHANGED] = "profile_changed",
        [SCAPE_EVENT_PROP_APPEARED] = "prop_appeared",
        [SCAPE_EVENT_PICKED_UP] = "picked_up",
        [SCAPE_EVENT_OFFER_TAKEN] = "offer_taken",
        [SCAPE_EVENT_OFFER_REFUSED] = "offer_refused",
        [SCAPE_EVENT_PROP_USED] = "prop_used",
        [SCAPE_EVENT_PLATFORM] = "platform",
        [SCAPE_EVENT_FELL] = "fell",
        [SCAPE_EVENT_DIALOGUE_LINE] = "dialogue_line",
        [SCAPE_EVENT_DIALOGUE_ENDED] = "dialogue_ended",
    };
    return kind < COUNT_OF(names) && names[kind] ? names[kind] : "unknown";
}
