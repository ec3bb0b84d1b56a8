/* Why an enemy did what it did, and what keeps it from attacking. */
#include <math.h>
#include <stdlib.h>

#include "history.h"

static double beats_until(const history *self, scape_beat beat)
{
    return (double)(beat - scape_world_beat(self->world)) / (double)SCAPE_BEAT;
}

static double metres_between(scape_vec2 a, scape_vec2 b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

static scape_brain brain_of(const history *self, scape_entity enemy)
{
    scape_brain brain = {.rule = -1};
    scape_world_brain(self->world, enemy, &brain, sizeof brain, NULL);
    return brain;
}

static void print_rule(const history *self, scape_entity enemy, int32_t index)
{
    char words[400] = "";
    scape_content_rule(self->content, def_in(&self->actors, enemy), (uint32_t)index, words,
                       sizeof words, NULL);
    printf("rule %d (%s)", index + 1, words);
}

static void print_token_holders(const history *self, scape_entity waiting)
{
    const char *joint = "; tokens are held by ";
    for (size_t i = 0; i < self->actors.count; i++) {
        scape_entity other = self->actors.members[i].id;
        scape_def token = brain_of(self, other).token;
        if (!token || other == waiting) continue;
        printf("%s%s (%s)", joint, label_of(self, other).text, name_of(self, token));
        joint = ", ";
    }
}

static void print_reason(const history *self, const entry *traced)
{
    static const char *const reasons[] = {
        [SCAPE_WHY_OUT_OF_RANGE] = "its target was out of range",
        [SCAPE_WHY_NO_SIGHT] = "its sight of the target, or its line of fire, did not allow it",
        [SCAPE_WHY_NOT_FACING] = "it was not facing the way that the rule asks",
        [SCAPE_WHY_NO_TOKEN] = "the director had no token free, or that beat was fully booked",
        [SCAPE_WHY_COOLING_DOWN] = "the rule was cooling down",
        [SCAPE_WHY_USED_UP] = "it had used the rule as often as it may",
        [SCAPE_WHY_STUNNED] = "it was stunned, and could not dash, jump or teleport",
        [SCAPE_WHY_NO_SPOT] = "it found no spot to go to",
        [SCAPE_WHY_JUST_RELOADED] = "a beat must pass between one move's reload and the next move",
    };
    const scape_event *trace = &traced->event;
    if (trace->detail == SCAPE_WHY_CONDITION || trace->detail == SCAPE_WHY_UNLESS) {
        print_condition(self, traced,
                        trace->detail == SCAPE_WHY_UNLESS ? ", under `unless`, was true"
                                                          : " was false");
        return;
    }
    fputs(reasons[trace->detail], stdout);
    scape_view target = view_of(self->world, trace->target);
    /* It decided before anyone moved on this tick. */
    if (trace->detail == SCAPE_WHY_OUT_OF_RANGE && target.id)
        printf(", %.2f m away", metres_between(trace->point, target.previous.position));
    if (trace->detail == SCAPE_WHY_NO_TOKEN) print_token_holders(self, trace->source);
}

static void print_awareness(const scape_event *event)
{
    static const char *const changes[] = {
        [SCAPE_AWARE_IDLE] = "Went back to idling",
        [SCAPE_AWARE_INVESTIGATING] = "Went to investigate",
        [SCAPE_AWARE_ENGAGED] = "Engaged",
        [SCAPE_AWARE_SEARCHING] = "Lost sight of its target and began to search",
    };
    static const char *const causes[] = {
        [SCAPE_SENSE_NEAR] = ", because a foe came near",
        [SCAPE_SENSE_SIGHT] = ", because it saw a foe",
        [SCAPE_SENSE_SOUND] = ", because it heard something",
        [SCAPE_SENSE_DAMAGE] = ", because it was hit",
        [SCAPE_SENSE_TOUCH] = ", because it was bumped",
        [SCAPE_SENSE_COUNT] = "",
    };
    bool was_ordered = event->detail == SCAPE_AWARE_ENGAGED && event->amount == SCAPE_SENSE_COUNT;
    printf("%s%s", changes[event->detail],
           was_ordered ? ", because the room, a signal or the host alerted it"
                       : causes[event->amount]);
}

static void print_part_in_series(const history *self, const scape_event *started)
{
    static const char *const parts[] = {
        [SCAPE_PART_ATTACK] = "drawn at random from the attacks of",
        [SCAPE_PART_INTRO] = "the intro of",
        [SCAPE_PART_REST] = "the rest that follows each draw of attacks in",
    };
    uint32_t count;
    scape_known_move *moves =
        read_moves(self->content, def_in(&self->actors, started->source), &count);
    for (uint32_t i = 0; i < count; i++) {
        if (moves[i].move != started->def || !moves[i].series) continue;
        printf(", %s %s", parts[moves[i].part], name_of(self, moves[i].series));
        break;
    }
    free(moves);
}

static bool is_decision(const scape_event *event, scape_entity enemy)
{
    return event->source == enemy &&
           (event->kind == SCAPE_EVENT_TRACE_RULE || event->kind == SCAPE_EVENT_MOVE_STARTED ||
            event->kind == SCAPE_EVENT_MOVE_CANCELLED || event->kind == SCAPE_EVENT_AWARENESS);
}

static void print_decision(const history *self, const entry *decided)
{
    const scape_event *event = &decided->event;
    fputs("    ", stdout);
    if (event->kind == SCAPE_EVENT_AWARENESS) {
        print_awareness(event);
    } else if (event->kind == SCAPE_EVENT_MOVE_STARTED) {
        printf("Began %s", name_of(self, event->def));
        if (view_of(self->world, event->source).flags & SCAPE_IS_BOSS)
            print_part_in_series(self, event);
    } else if (event->kind == SCAPE_EVENT_MOVE_CANCELLED) {
        printf("Broke off %s", name_of(self, event->def));
    } else if (event->detail == SCAPE_WHY_CHOSEN) {
        fputs("Followed ", stdout);
        print_rule(self, event->source, event->amount);
    } else {
        fputs("Passed over ", stdout);
        print_rule(self, event->source, event->amount);
        fputs(": ", stdout);
        print_reason(self, decided);
    }
    puts(".");
}

static void print_move(const history *self, const scape_view *view)
{
    double until_it_lands = beats_until(self, view->move_lands);
    if (until_it_lands > 0)
        printf("  It is charging %s, for %.2f more beats.\n", name_of(self, view->move),
               until_it_lands);
    else
        printf("  It is performing %s, for %.2f more beats.\n", name_of(self, view->move),
               beats_until(self, view->move_ends));
}

static void print_hindrances(const history *self, const scape_view *view)
{
    static const struct {
        uint32_t flag;
        const char *words;
    } hindrances[] = {
        {SCAPE_IS_ASLEEP, "It is asleep, and does nothing until it is woken."},
        {SCAPE_IS_PASSIVE, "Its brain is off, so it only follows the host's orders."},
        {SCAPE_IS_FROZEN, "It is frozen, and decides nothing until it thaws."},
        {SCAPE_IS_STUNNED, "It is stunned, and cannot walk."},
        {SCAPE_IS_STAGGERED, "It is staggered, which adds a beat to its reload."},
    };
    for (size_t i = 0; i < sizeof hindrances / sizeof *hindrances; i++)
        if (view->flags & hindrances[i].flag) printf("  %s\n", hindrances[i].words);
    if (view->move)
        print_move(self, view);
    else if (view->cycle == SCAPE_CYCLE_RELOAD)
        puts("  It is reloading, so it cannot attack yet.");
}

static void print_state(const history *self, const scape_view *view)
{
    static const char *const moods[] = {
        [SCAPE_AWARE_IDLE] = "idle: it has noticed nobody, so it tries none of its rules",
        [SCAPE_AWARE_INVESTIGATING] = "investigating, and will not attack until it finds someone",
        [SCAPE_AWARE_ENGAGED] = "engaged",
        [SCAPE_AWARE_SEARCHING] = "searching for the target that it lost sight of",
    };
    scape_vec2 place = view->pose.position;
    printf("%s, at (%.1f, %.1f) with %d of %d health, is %s", label_of(self, view->id).text,
           place.x, place.y, view->health, view->max_health, moods[view->awareness]);
    scape_view target = view_of(self->world, view->target);
    if (view->awareness == SCAPE_AWARE_ENGAGED && target.id)
        printf(" with %s, %.1f m away", label_of(self, target.id).text,
               metres_between(place, target.pose.position));
    puts(".");
    print_hindrances(self, view);

    scape_brain brain = brain_of(self, view->id);
    if (brain.token) printf("  It holds a %s token.\n", name_of(self, brain.token));
    if (brain.is_waiting) puts("  It is in the queue for an attack token.");
    if (!view->move && metres_between(place, brain.goal) > view->radius)
        printf("  It is heading for (%.1f, %.1f).\n", brain.goal.x, brain.goal.y);
}

static bool is_end(const scape_event *event, scape_entity enemy)
{
    return event->target == enemy &&
           (event->kind == SCAPE_EVENT_DIED || event->kind == SCAPE_EVENT_VANISHED);
}

static void print_end(const history *self, scape_entity enemy)
{
    printf("%s is gone.\n", label_of(self, enemy).text);
    const entry *end = latest(self, is_end, enemy);
    if (!end) return;
    print_when(self, "  ", end->tick);
    puts(end->event.kind == SCAPE_EVENT_DIED ? " it died." : " it was removed.");
}

void explain_enemy(const history *self, scape_entity enemy)
{
    visit(self, self->tick);
    scape_view view = view_of(self->world, enemy);
    if (view.id)
        print_state(self, &view);
    else
        print_end(self, enemy);

    const entry *last = latest(self, is_decision, enemy);
    if (!last) {
        puts("  It has decided nothing so far.");
        return;
    }
    visit(self, last->tick);
    print_when(self, "  ", last->tick);
    puts(" it last decided:");
    for (const entry *each = first_of_tick(self, last); each <= last; each++)
        if (is_decision(&each->event, enemy)) print_decision(self, each);
}
