#include "dodger.h"

typedef struct step {
    const stage *stage;
    const human_limits *limits;
    dodger *dodger;
    outlook *seen;
    scape_time reacts; /* no choice can be made before this */
} step;

static void steer(const stage *stage, scape_vec2 stick)
{
    scape_world_steer(stage->world, 0, &(scape_sticks){.move = stick}, NULL);
}

/* Of a projectile with several stretches, the first that passes over the player, if any does. */
static const scape_strike *find_threat(const step *self, scape_entity id)
{
    const outlook *seen = self->seen;
    scape_vec2 place = view_of(self->stage->world, PLAYER).pose.position;
    const scape_strike *found = NULL;
    for (const scape_strike *each = seen->threats; each < seen->threats + seen->count; each++) {
        if (each->id != id) continue;
        if (depth_in(each, place, self->stage->body.radius) > 0) return each;
        found = each;
    }
    return found;
}

static bool was_announced(const outlook *seen, const scape_event *shot)
{
    for (const scape_strike *line = seen->threats; line < seen->threats + seen->count; line++)
        if ((line->flags & SCAPE_STRIKE_AIM) && line->def == shot->def &&
            line->strikes == shot->time)
            return true;
    return false;
}

/* A threat that appears on the player finds them standing, or still running from an earlier one.
 * False if only a dash that was made before it could be seen would save them. */
static bool bear_surprise(step *self, const scape_strike *threat)
{
    const stage *stage = self->stage;
    if (depth_in(threat, view_of(stage->world, PLAYER).pose.position, stage->body.radius) == 0)
        return true;
    scape_time noticed = threat->shown + self->limits->reaction;
    bool is_too_quick = threat->strikes < noticed;
    if (is_too_quick && threat->strikes <= self->dodger->protected_until) return false;
    if (!self->dodger->is_fleeing) steer(stage, (scape_vec2){0, 0});
    /* A stream of threats that each give fair warning must not hold the player for good. */
    if (!self->reacts || is_too_quick) self->reacts = noticed;
    return true;
}

static bool meet_threat(step *self, const scape_event *event)
{
    outlook *seen = self->seen;
    if (event->target <= self->dodger->newest || event->source == PLAYER) return true;
    self->dodger->newest = event->target;
    self->dodger->is_warned = true;
    if (event->kind == SCAPE_EVENT_SHOT && was_announced(seen, event)) return true;
    if (seen->now != scape_world_time(self->stage->world)) look_ahead(self->stage->world, seen);
    const scape_strike *threat = find_threat(self, event->target);
    if (!threat && event->kind == SCAPE_EVENT_STRIKE)
        threat = add_threat(seen, threat_of_event(event));
    return !threat || bear_surprise(self, threat);
}

/* False if the event is a hit. */
static bool heed(step *self, const scape_event *event)
{
    dismiss_if_summoned(self->stage, event);
    switch (event->kind) {
    case SCAPE_EVENT_PREVIEW:
    case SCAPE_EVENT_STRIKE:
    case SCAPE_EVENT_SHOT: return meet_threat(self, event);
    case SCAPE_EVENT_MOVE_STARTED:
        self->dodger->move = event->def;
        self->dodger->lands = view_of(self->stage->world, event->source).move_lands;
        return true;
    default: return !is_a_hit(self->stage, event);
    }
}

bool take_step(const stage *stage, const human_limits *limits, input chosen, dodger *self,
               outlook *seen, scape_event *hit)
{
    steer(stage, chosen.stick);
    if (chosen.defends) {
        scape_world_press(stage->world, 0, chosen.button, chosen.stamp, NULL);
        self->protected_until = chosen.stamp + SCAPE_SECOND / TICK_RATE + chosen.guard_time;
    }
    step taken = {stage, limits, self, seen, 0};
    bool is_unhurt = true;
    bool is_touched = false;
    /* Steps end on common times, so that different ways can meet. A blow that has touched the
     * player waits for a late defence before it lands, so a step goes on until that is settled, and
     * `place` stays where the blow touched. */
    for (bool is_over = false; is_unhurt && !is_over;) {
        scape_world_tick(stage->world, NULL);
        while (is_unhurt && next_event(stage, hit)) is_unhurt = heed(&taken, hit);
        scape_time now = scape_world_time(stage->world);
        scape_view body = view_of(stage->world, PLAYER);
        if (is_unhurt ? !is_touched || !(body.flags & SCAPE_IS_TOUCHED) : !is_touched)
            self->place = body.pose.position;
        is_touched = body.flags & SCAPE_IS_TOUCHED;
        is_over = !is_touched && (taken.reacts ? now >= taken.reacts : now % STEP_TIME == 0);
    }
    if (chosen.defends)
        scape_world_release(stage->world, 0, chosen.button, scape_world_time(stage->world), NULL);
    if (!is_unhurt && hit->kind == SCAPE_EVENT_DAMAGED) hit->time = hit->when;
    return is_unhurt;
}
