#include "ai/brains.h"

#include "ai/goals.h"
#include "ai/idling.h"
#include "ai/jams.h"
#include "ai/minds.h"
#include "ai/senses.h"
#include "ai/series.h"
#include "ai/songs.h"
#include "ai/spots.h"
#include "combat/actions.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "combat/moves.h"
#include "state/events.h"
#include "state/music.h"
#include "state/targets.h"

context scape_brain_context(const scape_world *world, actor *who)
{
    cause why = scape_cause_of(world, who, key_of_now(world, who->key));
    return scape_context_of(world, who, living_target(world, who), &why);
}

static int32_t reload_after(const scape_world *world, const context *about, const move_def *move)
{
    const actor *who = about->self;
    double own = number_of(world, &move->reload, about);
    int32_t reload =
        own >= 0 ? (int32_t)(own + 0.5) : whole_of(world, &def_of(world, who)->reload, about);
    const tier_def *tier = scape_tier_of(world, who);
    return tier && reload > 1 ? MAX(reload - tier->faster_reload, 1) : reload;
}

void scape_begin_move(scape_world *world, actor *who, const move_def *move, const vec2 *spot,
                      float floor)
{
    context about = scape_brain_context(world, who);
    if (spot) about.point = *spot;
    if (move->song) about.lands = scape_start_of_song(world, who, move);
    if (!move->mobile) scape_walk(world, who, GAIT_STAND, about.origin, 0, 0);
    scape_start_move(world, move, &about, spot != NULL);
    who->move.point_floor = floor;

    mind *mind = mind_of(world, who);
    bool charges = who->move.lands > who->move.starts;
    mind->reload = reload_after(world, &about, move);
    mind->is_mobile = move->mobile;
    mind->cycle_ends = whole_beat_of(charges ? who->move.lands : who->move.ends);
    if (!runs_series(world, who))
        scape_set_cycle(world, who, charges ? SCAPE_CYCLE_CHARGE : SCAPE_CYCLE_ATTACK);
    if (move->actions.count > 0) scape_run_triggers(world, WHEN_ATTACK, &about, 0);
    heed_news(world);
}

void scape_attempt_move(scape_world *world, actor *who, const move_def *move)
{
    if (move->spot)
        scape_seek_spot_for(world, who, move);
    else
        scape_begin_move(world, who, move, NULL, 0);
}

static void begin_reload(scape_world *world, actor *who)
{
    mind *mind = mind_of(world, who);
    int32_t reload = mind->reload + ((who->flags & ACTOR_OWES_RELOAD) != 0);
    set_bits(&who->flags, ACTOR_OWES_RELOAD, false);
    scape_return_token(world, who);
    mind->cycle_ends = whole_beat_of(world->now) + reload;
    if (reload > 0) scape_set_cycle(world, who, SCAPE_CYCLE_RELOAD);
    if (!mind->is_mobile) mover_of(world, who)->gait = GAIT_FACE_TARGET;
}

static void advance_cycle(scape_world *world, actor *who)
{
    mind *mind = mind_of(world, who);
    whole_beat now = whole_beat_of(world->now);
    if (mind->cycle == SCAPE_CYCLE_CHARGE && now >= mind->cycle_ends) {
        mind->cycle_ends = whole_beat_of(who->move.ends);
        scape_set_cycle(world, who, SCAPE_CYCLE_ATTACK);
    }
    scape_run_cues(world, who);
    heed_news(world);
    if (mind->cycle == SCAPE_CYCLE_ATTACK && now >= mind->cycle_ends) begin_reload(world, who);
    if (mind->cycle != SCAPE_CYCLE_MOVE && now >= mind->cycle_ends) {
        set_bits(&who->flags, ACTOR_STAGGERED, false);
        scape_set_cycle(world, who, SCAPE_CYCLE_MOVE);
    }
}

/* On each beat of a move's decision part it may switch or cancel; on the last, it commits. */
static void decide_again(scape_world *world, actor *who)
{
    const move_def *move = definition(world, who->move.move);
    if (!move || move->decide == 0) return;
    scape_beat commits = who->move.starts + beats(move->decide);
    if (world->now > commits) return;
    if (scape_has_second_thoughts(world, who))
        scape_break_off(world, who);
    else if (world->now == commits)
        scape_emit_own(world, SCAPE_EVENT_MOVE_COMMITTED, who, 0)->def = id_of(move);
}

static void obey_orders(scape_world *world, actor *who)
{
    mind *mind = mind_of(world, who);
    if (!(mind->flags & MIND_ORDERED)) return;
    const move_def *move = definition(world, mind->next_move);
    whole_beat now = whole_beat_of(world->now);
    bool is_busy = mind->series ? is_performing(world, who) : mind->cycle != SCAPE_CYCLE_MOVE;
    if (move->song ? now < mind->next_move_starts : is_busy) return;
    set_bits(&mind->flags, MIND_ORDERED, false);
    mind->move_rule = NO_RULE;
    /* A song does not wait, so one that was frozen, say, has missed the move. */
    if (!move->song || now == mind->next_move_starts) scape_attempt_move(world, who, move);
    mind->next_move = 0;
}

static void think(scape_world *world, actor *who, float beat_seconds, direction *director)
{
    mind *mind = mind_of(world, who);
    bool has_brain = !(who->flags & ACTOR_BRAIN_OFF);
    if (has_brain && mind->awareness == SCAPE_AWARE_ENGAGED) scape_review_target(world, who);
    if (runs_series(world, who)) {
        scape_play_series(world, who, director);
        return;
    }
    if (mind->cycle == SCAPE_CYCLE_CHARGE) decide_again(world, who);
    bool was_in_cycle = mind->cycle != SCAPE_CYCLE_MOVE;
    if (was_in_cycle) advance_cycle(world, who);
    if (!is_conscious(who)) return;
    if (scape_check_progress(world, who, beat_seconds)) return;
    if (!has_brain) {
        obey_orders(world, who);
        return;
    }
    if (mind->cycle != SCAPE_CYCLE_MOVE && !mind->is_mobile) return;
    if (mind->awareness == SCAPE_AWARE_ENGAGED)
        scape_choose(world, who, was_in_cycle ? NO_MOVES : ANY_RULE, director);
    else if (mind->cycle == SCAPE_CYCLE_MOVE)
        scape_idle(world, who);
}

void scape_think(scape_world *world)
{
    whole_beat now = whole_beat_of(world->now);
    float beat_seconds =
        (float)(world->now_time - time_of_beat(world, world->now - SCAPE_BEAT)) / 1e6f;
    direction director = {0};
    FOR_EACH_ENEMY (who, world)
        if (who->born < now && is_conscious(who)) think(world, who, beat_seconds, &director);
    scape_serve_waiters(world, &director);
}

VERB(wake)
{
    if (is_alive(who) && !player_of(world, who)) scape_alert(world, who, NULL);
}

VERB(series)
{
    if (is_alive(who) && !player_of(world, who)) scape_change_series(world, who, deed->series);
}
