/* A transport playing a world: ticks, events and presses. */
#include "host/transport.h"
#include "soundscape/abilities.h"
#include "world/world.h"

scape_time scape_world_played(const scape_transport *self)
{
    return self->world->state.time;
}

scape_position scape_world_played_position(const scape_transport *self)
{
    const scape_world *world = self->world;
    return scape_schedule_position(&world->schedule, world->content->songs, world->state.time);
}

/* `catch_up`, in world time. */
static scape_time longest_hitch(const scape_transport *self)
{
    scape_ratio rate = last_run(self->deck)->rate;
    return scale_down(self->desc.catch_up, rate.numerator, rate.denominator);
}

static bool is_out_of_reach(const scape_transport *self, scape_time world_time)
{
    scape_time gap = world_time - scape_world_played(self);
    return !follows_track(self) && MAX(gap, -gap - self->tick_length) > longest_hitch(self);
}

/* How far the world should have got. */
static scape_time due_time(const scape_transport *self)
{
    return scape_played_at(self->deck, MAX(self->hearing.seen, self->deck->runs[0].outer));
}

void scape_open_world_frame(scape_transport *self)
{
    self->tempo_percent = self->world->state.pace.tempo_percent;
    self->frame_limit = scape_world_played(self) + longest_hitch(self);
    self->offered = NEVER;
    /* The program stood still while the audio ran on, and nobody should die of that. Or the world
     * has been restored to another time. */
    if (is_out_of_reach(self, due_time(self))) scape_rejoin(self);
}

bool scape_is_tick_due(const scape_transport *self)
{
    scape_time due = due_time(self);
    return !is_stopped(self) && scape_world_played(self) < MIN(due, self->frame_limit) &&
           !is_out_of_reach(self, due);
}

/* A host that lets a tick go by, as when it waits for a peer, is not asked again in that frame. */
static scape_status offer_tick(scape_transport *self)
{
    if (self->offered == scape_world_played(self)) return SCAPE_OK;
    self->offered = scape_world_played(self);
    return SCAPE_TICK_DUE;
}

static scape_status advance_world(scape_transport *self, scape_event *event, size_t size,
                                  scape_error *error)
{
    scape_world *world = self->world;
    while (!scape_world_next_event(world, event, size)) {
        const inquiry *questions = &world->inquiry;
        if (questions->is_open && !questions->is_answered) return SCAPE_ASKING;
        /* A tick that has begun is finished even in a pause. */
        if (!questions->is_open && !scape_is_tick_due(self)) return SCAPE_OK;
        if (!questions->is_open && self->desc.flags & SCAPE_TRANSPORT_HOST_TICKS)
            return offer_tick(self);
        TRY(scape_world_tick(world, error));
    }
    return SCAPE_HAPPENED;
}

static scape_status refuse_seek(scape_transport *self, scape_time time, scape_error *error)
{
    (void)self, (void)time;
    return FAIL(error, SCAPE_ERROR_STATE,
                "a live world cannot seek: restore or load it, and play it again");
}

void scape_take_world(scape_transport *self, scape_world *world, const subject *kind)
{
    self->world = world;
    self->tick_length = SCAPE_SECOND / world->settings.tick_rate;
    scape_take_subject(self, kind);
}

scape_status scape_transport_play(scape_transport *transport, scape_world *world,
                                  scape_error *error)
{
    static const subject live_world = {.played = scape_world_played,
                                       .position = scape_world_played_position,
                                       .open_frame = scape_open_world_frame,
                                       .advance = advance_world,
                                       .seek = refuse_seek};
    REQUIRE(transport, error);
    scape_drop_subject(transport);
    if (world) scape_take_world(transport, world, &live_world);
    return SCAPE_OK;
}

/* False if the player could not have been playing along then. */
static bool find_stamp(scape_transport *self, scape_time host_time, scape_time *stamp)
{
    scape_time heard = scape_transport_stamp(self, host_time);
    return !is_stopped(self) && scape_run_of_press(self->deck, heard, stamp) &&
           !is_out_of_reach(self, MAX(*stamp, scape_world_played(self)));
}

/* Checked here too, since what is pressed in a pause never reaches the world. */
static scape_status check_input(const scape_transport *transport, uint32_t player, uint32_t button,
                                scape_error *error)
{
    REQUIRE(transport, error);
    if (!transport->world || transport->replay)
        return FAIL(error, SCAPE_ERROR_STATE, "the transport is not playing a live world");
    TRY(scape_check_player(transport->world, player, error));
    if (scape_content_button(transport->world->content, button)) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_ARGUMENT, "there is no button %u", (unsigned)button);
}

scape_status scape_transport_press(scape_transport *transport, uint32_t player, uint32_t button,
                                   scape_time host_time, scape_error *error)
{
    TRY(check_input(transport, player, button, error));
    scape_time stamp;
    if (!find_stamp(transport, host_time, &stamp)) return SCAPE_OK;
    return scape_world_press(transport->world, player, button, stamp, error);
}

/* Whether the last thing that waits for a tick with this button is a release. */
static bool is_being_released(const player *human, uint32_t button)
{
    for (uint32_t index = human->press_count; index-- > 0;)
        if (human->presses[index].button == button) return human->presses[index].is_release;
    return false;
}

scape_status scape_transport_release(scape_transport *transport, uint32_t player, uint32_t button,
                                     scape_time host_time, scape_error *error)
{
    TRY(check_input(transport, player, button, error));
    scape_world *world = transport->world;
    scape_time stamp;
    if (!find_stamp(transport, host_time, &stamp)) {
        /* A button that is tapped through a pause must not fill the queue. */
        if (is_being_released(&world->players[player], button)) return SCAPE_OK;
        stamp = scape_world_time(world);
    }
    return scape_world_release(world, player, button, stamp, error);
}
