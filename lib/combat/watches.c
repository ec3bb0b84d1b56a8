#include "combat/watches.h"

#include "combat/effects.h"
#include "combat/formulas.h"
#include "combat/sweeps.h"
#include "state/events.h"
#include "state/level.h"
#include "state/music.h"

static void raise_now(scape_world *world, occasion when, actor *who, scape_beat slip)
{
    cause why = {.key = derive(key_of_now(world, who->key), when), .slip = slip};
    scape_raise(world, when, who, NULL, &why);
}

/* Skipped beats. */

/* The first rewarding event that is yet to be looked at, and when it is too late for it. */
static instant next_to_close(const scape_world *world, const player *player)
{
    song_list songs = world->content->songs;
    scape_beat oldest = beat_at_time(world, MAX(world->tick_starts.time - JUDGING_HISTORY, 0));
    scape_beat event =
        scape_schedule_next_reward(&world->schedule, songs, MAX(player->watched_from, oldest));
    if (event == NEVER) return (instant){NEVER, NEVER};
    float scale = (float)player->assists.window_percent / 100;
    return (instant){event, scape_schedule_too_late(&world->schedule, songs, event, scale) +
                                player->assists.offset};
}

static void watch_beats(scape_world *world, actor *who)
{
    player *player = player_of(world, who);
    instant next;
    while ((next = next_to_close(world, player)).time <= world->now_time) {
        player->watched_from = next.beat + 1;
        /* Those that closed before this tick did so while nobody was watching. */
        if (next.time > world->tick_starts.time && player->earned_event < next.beat && can_act(who))
            raise_now(world, WHEN_SKIPPED_BEAT, who,
                      CLAMP(next.beat - world->now, -MOST_SLIP, MOST_SLIP));
    }
    scape_book_time(world, DUE_WATCHES, row_of(world, who), next.time);
}

/* Standing still. While an actor is moving, `still_since` is the soonest that it can have stopped:
 * the end of the tick, or of its dash. Being jostled or carried is no movement of its own. */

static bool is_on_the_move(const scape_world *world, const actor *who)
{
    uint32_t row = row_of(world, who);
    vec2 wish = {world->bodies.wish_x[row], world->bodies.wish_y[row]};
    return (world->holds[row] & HOLD_DASHING) ||
           !vec_is_zero(vec_snap(who->flags & ACTOR_HOSTED ? who->hosted_velocity : wish));
}

static scape_beat still_since(const actor *who, const held_effect *held)
{
    return MAX(who->still_since, held->since);
}

/* Tells one stand from the next in a counter, which starts at 0 and holds up to 1e15. */
static double number_of_stand(const actor *who, const held_effect *held)
{
    return (double)(still_since(who, held) % (INT64_C(1) << 48) + 1);
}

/* When it will have stood for long enough; NEVER once a `still` trigger has come for this stand. */
static scape_beat end_of_wait(const scape_world *world, actor *who, const held_effect *held,
                              const trigger *trigger)
{
    if (trigger->when == WHEN_STILL &&
        counters_of(world, who, held)[trigger->counter] == number_of_stand(who, held))
        return NEVER;
    context holder = context_of_holder(world, who, held);
    return still_since(who, held) + span_of(world, &trigger->after, &holder);
}

bool scape_claim_stand(scape_world *world, actor *who, const held_effect *held,
                       const trigger *trigger)
{
    if (end_of_wait(world, who, held, trigger) > world->now) return false;
    if (trigger->when == WHEN_STILL)
        counters_of(world, who, held)[trigger->counter] = number_of_stand(who, held);
    return true;
}

static void book_stillness(scape_world *world, actor *who)
{
    if (who->is_moving) return;
    FOR_EACH_HELD (held, world, who) {
        const effect_def *effect = effect_of(world, held);
        for (uint32_t index = 0; index < trigger_count(effect); index++) {
            const trigger *trigger = trigger_at(effect, index);
            if (trigger->when != WHEN_STILL) continue;
            scape_beat due = end_of_wait(world, who, held, trigger);
            scape_book_beat(world, DUE_WATCHES, row_of(world, who), MAX(due, who->stood_until + 1));
        }
    }
}

static void plan_stillness(scape_world *world, actor *who)
{
    if (!is_on_the_move(world, who))
        who->is_moving = false;
    else if (who->is_moving)
        who->still_since = world->state.beat;
    else
        scape_book_now(world, DUE_WATCHES, row_of(world, who));
    book_stillness(world, who);
}

static void watch_stillness(scape_world *world, actor *who)
{
    if (who->is_moving) return;
    if (is_on_the_move(world, who)) {
        raise_now(world, WHEN_MOVED, who, 0);
        who->is_moving = true;
        who->still_since = world->state.beat;
        return;
    }
    /* An instant can be visited twice, and must be told of only once. */
    if (who->stood_until < world->now) {
        who->stood_until = world->now;
        raise_now(world, WHEN_STILL, who, 0);
    }
    book_stillness(world, who);
}

/* Walls. They are found by questions, so that a host's own count too. A dash is straight, and is
 * swept once as a whole. A knockback mingles with walking, and is swept a stride at a time. */

static void ask_about_way(scape_world *world, const actor *who, vec2 from, vec2 way)
{
    uint32_t row = row_of(world, who);
    scape_question sweep = question_for(world, row, SCAPE_QUESTION_SWEEP, vec_add(from, way));
    sweep.from = within_bounds(from);
    sweep.blocked_by &= ~(uint32_t)SCAPE_BLOCKED_BY_PITS;
    ask(world, (asker){row, who->wall_watch}, sweep);
}

/* Whether its place is where the part of its dash that is done has left it. */
static bool is_yet_to_stride(const actor *who)
{
    return who->dash.share_done == 0 || (who->flags & ACTOR_HOSTED);
}

static float share_behind(const scape_world *world, const actor *who)
{
    if (is_yet_to_stride(who)) return who->dash.share_done;
    return share_of_span(world->now, who->dash.starts, who->dash.ends);
}

static void ask_about_dash(scape_world *world, const actor *who)
{
    vec2 from = is_yet_to_stride(who) ? position_of(world, who)
                                      : scape_place_at(world, row_of(world, who), world->now);
    ask_about_way(world, who, from, vec_scale(who->dash.travel, 1 - share_behind(world, who)));
}

/* Only what it covers in the knockback's own direction counts. */
static void ask_about_knockback(scape_world *world, const actor *who)
{
    uint32_t row = row_of(world, who);
    vec2 wish = {world->bodies.wish_x[row], world->bodies.wish_y[row]};
    vec2 from = {world->previous_x[row], world->previous_y[row]};
    if (who->flags & ACTOR_HOSTED) {
        wish = who->knockback;
        from = position_at(world, row);
    }
    vec2 direction = vec_unit_or(who->knockback, vec_unit_or(wish, (vec2){0, 0}));
    float metres = vec_dot(wish, direction) * world->tick_seconds;
    if (metres > 0) ask_about_way(world, who, from, vec_scale(direction, metres));
}

void scape_ask_about_walls(scape_world *world)
{
    FOR_EACH_ACTOR (who, world) {
        if (who->wall_watch == WALL_IN_STRIDE) {
            ask_about_knockback(world, who);
            who->wall_watch = WALL_UNKNOWN;
        } else if (awaits(who, WHEN_WALL) && who->wall_watch == WALL_UNKNOWN &&
                   (*holds_of(world, who) & HOLD_DASHING)) {
            ask_about_dash(world, who);
        }
    }
}

void scape_heed_walls(scape_world *world)
{
    const inquiry *batch = &world->inquiry;
    for (uint32_t index = 0; index < batch->count; index++) {
        asker subject = batch->askers[index];
        actor *who = &world->actors[subject.row];
        bool is_dash = subject.subject != WALL_IN_STRIDE;
        double share = MAX(batch->answers[index].value, 0);
        if (share >= 1) {
            if (is_dash) who->wall_watch = WALL_SETTLED;
            continue;
        }
        scape_beat starts = is_dash ? who->dash.starts : world->tick_starts.beat;
        scape_beat ends = is_dash ? who->dash.ends : world->state.beat;
        if (is_dash) share += (1 - share) * share_behind(world, who);
        who->wall_watch = WALL_AHEAD;
        who->wall_due = starts + (scape_beat)(share * (double)(ends - starts));
        scape_book_beat(world, DUE_WATCHES, subject.row, who->wall_due);
    }
}

static void book_wall(scape_world *world, const actor *who)
{
    if (who->wall_watch == WALL_AHEAD)
        scape_book_beat(world, DUE_WATCHES, row_of(world, who), who->wall_due);
    else if (who->wall_watch == WALL_UNKNOWN && (*holds_of(world, who) & HOLD_DASHING))
        scape_book_now(world, DUE_WALLS, 0);
}

static void plan_wall(scape_world *world, actor *who)
{
    uint8_t holds = *holds_of(world, who) & (HOLD_KNOCKED | HOLD_DASHING | HOLD_HIT_STOP);
    if (who->wall_watch == WALL_UNKNOWN && holds == HOLD_KNOCKED) {
        who->wall_watch = WALL_IN_STRIDE;
        scape_book_now(world, DUE_WALLS, 0);
    }
    book_wall(world, who);
}

static void watch_wall(scape_world *world, actor *who)
{
    if (who->wall_watch == WALL_AHEAD && who->wall_due <= world->now) {
        who->wall_watch = WALL_SETTLED;
        raise_now(world, WHEN_WALL, who, 0);
    }
    book_wall(world, who);
}

/* All of them. */

static bool awaits_skips(const scape_world *world, const actor *who)
{
    return awaits(who, WHEN_SKIPPED_BEAT) && player_of(world, who);
}

static void book_skips(scape_world *world, const actor *who)
{
    scape_time closes = next_to_close(world, player_of(world, who)).time;
    scape_book_time(world, DUE_WATCHES, row_of(world, who), closes);
}

void scape_begin_watching(scape_world *world, actor *who, uint32_t awaited)
{
    if (!(awaited & STILLNESS_OCCASIONS)) {
        who->is_moving = is_on_the_move(world, who);
        who->still_since = who->is_moving ? world->state.beat : world->now;
    }
    if (!(awaited >> WHEN_WALL & 1) && who->wall_watch == WALL_AHEAD)
        who->wall_watch = WALL_UNKNOWN;
    if (awaits(who, WHEN_STILL)) book_stillness(world, who);
    if (awaits(who, WHEN_WALL)) book_wall(world, who);
    if (awaits_skips(world, who)) book_skips(world, who);
}

void scape_watch_dash(scape_world *world, actor *who)
{
    who->wall_watch = WALL_UNKNOWN;
    if (who->occasions & STILLNESS_OCCASIONS)
        scape_book_now(world, DUE_WATCHES, row_of(world, who));
    if (awaits(who, WHEN_WALL)) book_wall(world, who);
}

void scape_plan_watches(scape_world *world)
{
    FOR_EACH_RESTLESS (who, world) {
        if (!is_alive(who)) continue;
        if (who->occasions & STILLNESS_OCCASIONS) plan_stillness(world, who);
        if (awaits(who, WHEN_WALL)) plan_wall(world, who);
        if (awaits_skips(world, who)) book_skips(world, who);
    }
}

void scape_keep_watch(scape_world *world, uint32_t row)
{
    actor *who = &world->actors[row];
    if (is_alive(who) && awaits(who, WHEN_WALL)) watch_wall(world, who);
    if (is_alive(who) && (who->occasions & STILLNESS_OCCASIONS)) watch_stillness(world, who);
    if (is_alive(who) && awaits_skips(world, who)) watch_beats(world, who);
}
