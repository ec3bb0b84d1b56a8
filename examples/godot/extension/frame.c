/* The frame loop: ticks, the script's answers about space, and events as signals.
 *
 * Any handler may stop, restart or free the node, so nothing read before one is used after it. */
#include "classes.h"

#define MAX_SIGNAL_ARGUMENTS 8

variant node_call(gd_node *self, const char *name, variant *arguments, size_t count)
{
    variant object = variant_object(self->base.object);
    return variant_call(&object, name, arguments, count);
}

scape_status node_play(gd_node *self, scape_error *error)
{
    scape_transport *transport = output_transport(self->output);
    if (!transport) return SCAPE_OK;
    if (self->clock) return scape_transport_play_clock(transport, self->clock, error);
    if (self->replay) return scape_transport_play_replay(transport, self->replay, error);
    return scape_transport_play(transport, self->world, error);
}

scape_playback node_playback(const gd_node *self)
{
    scape_playback playback = {0};
    scape_transport_playback(output_transport(self->output), &playback, sizeof playback, NULL);
    return playback;
}

static const event_signal *find_signal(const members *all, uint32_t kind)
{
    for (size_t index = 0; index < all->signal_count; index++)
        if (all->signals[index].kind == kind) return &all->signals[index];
    return NULL;
}

static void emit(gd_node *self, const scape_event *event)
{
    const char *warning = scape_event_warning(event);
    uint64_t limit = 1ULL << (event->kind == SCAPE_EVENT_LIMIT_REACHED ? event->detail % 64 : 0);
    if (warning && !(self->limits_met & limit)) {
        self->limits_met |= limit;
        godot.print_warning(warning, "tick", "Soundscape", 0, false);
    }

    const event_signal *signal = find_signal(&transport_members, event->kind);
    if (!signal) signal = find_signal(&world_members, event->kind);
    if (!signal) return;
    self->event = *event;
    variant arguments[1 + MAX_SIGNAL_ARGUMENTS] = {variant_copy(known_name(signal->name))};
    for (size_t at = 0; at < signal->count; at++)
        arguments[1 + at] = form_give(content_of(&self->base), signal->arguments[at].form,
                                      (const char *)event + signal->arguments[at].offset);
    variant_discard(node_call(self, "emit_signal", arguments, 1 + signal->count));
}

/* False if a handler has replaced the world. */
static bool announce(gd_node *self, const char *signal)
{
    uint64_t serial = self->serial;
    variant_discard(ASK_SCRIPT(self, "emit_signal", variant_copy(known_name(signal))));
    return self->serial == serial;
}

/* A tick cannot be left open, so the grid answers if the script fails to. */
static scape_status answer(gd_node *self, scape_error *error)
{
    struct {
        const void *items;
        uint32_t count;
    } questions, answers = {0};
    const scape_question *asked;
    TRY(scape_world_questions(self->world, &asked, &questions.count, error));
    questions.items = asked;
    form list = {FORM_LIST, .item = &scape_question_form, .count_at = sizeof(void *)};
    uint64_t serial = self->serial;
    variant given = ASK_SCRIPT(self, "_answer", form_give(NULL, &list, &questions));
    call c = {0};
    list.item = &scape_answer_form;
    scape_status status = SCAPE_OK;
    if (self->serial == serial &&
        (form_take(&c, &list, "answers", &given, &answers) != SCAPE_OK ||
         scape_world_answer(self->world, answers.items, answers.count, &c.error) != SCAPE_OK)) {
        engine_error("answer", &c.error);
        scape_answer *own = call_memory(&c, questions.count * sizeof *own);
        scape_world_ask(self->world, asked, own, questions.count, NULL);
        status = scape_world_answer(self->world, own, questions.count, error);
    }
    call_end(&c);
    variant_drop(&given);
    return status;
}

static scape_status tick(gd_node *self, scape_error *error)
{
    if (self->replay) return scape_replay_step(self->replay, error);
    for (size_t player = 0; player < SCAPE_MAX_PLAYERS; player++)
        if (self->bots[player]) TRY(scape_bot_play(self->bots[player], self->world, error));
    if (!announce(self, "ticking")) return SCAPE_OK;
    uint64_t serial = self->serial;
    scape_status status;
    while ((status = scape_world_tick(self->world, error)) == SCAPE_ASKING) {
        TRY(answer(self, error));
        if (self->serial != serial) return SCAPE_OK;
    }
    if (status == SCAPE_OK) announce(self, "ticked");
    return status;
}

static scape_status run_frame(gd_node *self, scape_time now, scape_error *error)
{
    while (self->base.object && self->output) {
        scape_event event;
        scape_status status =
            scape_transport_frame(output_transport(self->output), now, &event, sizeof event, error);
        if (status == SCAPE_HAPPENED)
            emit(self, &event);
        else if (status == SCAPE_TICK_DUE)
            TRY(tick(self, error));
        else
            return status;
    }
    return SCAPE_OK;
}

static scape_status run_ticks(gd_node *self, int64_t ticks, scape_error *error)
{
    if (!self->world) return fail(error, SCAPE_ERROR_STATE, "it has not been started");
    for (uint64_t serial = self->serial; self->base.object && self->serial == serial;) {
        scape_event event;
        if (scape_world_next_event(self->world, &event, sizeof event))
            emit(self, &event);
        else if (ticks-- > 0)
            TRY(tick(self, error));
        else
            break;
    }
    return SCAPE_OK;
}

static scape_status run_alone(gd_node *self, scape_status (*run)(gd_node *, int64_t, scape_error *),
                              int64_t amount, scape_error *error)
{
    if (self->is_running)
        return fail(error, SCAPE_ERROR_STATE, "it cannot tick from one of its own signals");
    self->is_running = true;
    scape_status status = run(self, amount, error);
    self->is_running = false;
    return status;
}

scape_status gd_transport__advance(gd_node *self, scape_time now, scape_error *error)
{
    return run_alone(self, run_frame, now, error);
}

scape_status gd_world_step(gd_node *self, uint32_t ticks, scape_error *error)
{
    return run_alone(self, run_ticks, ticks, error);
}

void gd_world_get_event(gd_node *self, scape_event *event)
{
    *event = self->event;
}

const class_def transport_class = {"SoundscapeTransport", "Node", .members = &transport_members};
