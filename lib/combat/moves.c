#include "combat/moves.h"

#include "combat/actions.h"
#include "combat/actors.h"
#include "combat/hazards.h"
#include "state/events.h"
#include "state/holds.h"
#include "state/music.h"
#include "state/news.h"

static int32_t extra_preview_for(const scape_world *world, const actor *who)
{
    return who->team == SCAPE_TEAM_PLAYERS ? 0 : (int32_t)world->state.pace.extra_preview_beats;
}

int32_t scape_charge_beats(const scape_world *world, const actor *who, const move_def *move)
{
    if (move->song) return 0;
    bool warns = move->charge > 0;
    FOR_EACH (move_cue, cue, move->cues) warns |= cue->can_lengthen;
    return warns ? move->charge + extra_preview_for(world, who) : 0;
}

int32_t scape_head_start(const scape_world *world, const actor *who, const move_def *move)
{
    if (!move->song) return 0;
    int32_t extra = extra_preview_for(world, who);
    scape_beat needed = 0;
    FOR_EACH (move_cue, cue, move->cues)
        if (cue->can_lengthen) needed = MAX(needed, beats(extra) + cue->lead - cue->beat);
    return (int32_t)MIN(ceil_div(needed, SCAPE_BEAT), extra);
}

/* Beats from the move's start, or from the judged beat of its press. */
static scape_beat delay_of_cue(const performance *performance, const move_cue *cue)
{
    scape_beat lead = cue->lead + (cue->can_lengthen ? beats(performance->extra_preview) : 0);
    return MAX(
        performance->lands + cue->beat - lead - (performance->starts + performance->cause.slip), 0);
}

/* The first cues answer a press at once, and the later ones keep to the music. */
static scape_beat beat_of_cue(const performance *performance, const move_cue *cue)
{
    /* A move that joins its song part of the way through leaves out what it cannot warn of. */
    if (performance->lands < performance->starts + performance->cause.slip &&
        performance->lands + cue->beat - cue->lead < performance->starts)
        return NEVER;
    scape_beat delay = delay_of_cue(performance, cue);
    return performance->starts + (delay > 0 ? MAX(performance->cause.slip + delay, 0) : 0);
}

static void book_move(scape_world *world, uint32_t row)
{
    const performance *performance = &world->actors[row].move;
    scape_beat next = MIN(performance->next_cue, performance->ends);
    if (next <= world->state.beat) scape_book_beat(world, DUE_CUES, row, next);
}

static scape_beat first_cue_from(const performance *performance, const move_def *move,
                                 scape_beat from)
{
    scape_beat first = NEVER;
    FOR_EACH (move_cue, cue, move->cues) {
        scape_beat beat = beat_of_cue(performance, cue);
        if (beat >= from) first = MIN(first, beat);
    }
    return first;
}

static scape_event *tell(scape_world *world, uint32_t kind, const actor *who, uint32_t detail)
{
    scape_event *event = scape_emit(world, kind, derive(who->move.cause.key, detail), who, NULL);
    event->def = who->move.move;
    event->target = who->move.target;
    event->detail = detail;
    return event;
}

static void stop_performing(scape_world *world, actor *who, uint32_t kind)
{
    tell(world, kind, who, 0);
    memset(&who->move, 0, sizeof who->move);
    set_bits(holds_of(world, who), HOLD_PERFORMING, false);
    set_bits(&who->flags, ACTOR_PLANTED, false);
    scape_refresh_body(world, who);
}

void scape_start_move(scape_world *world, const move_def *move, const context *about,
                      bool has_point)
{
    actor *who = about->self;
    if (is_performing(world, who)) stop_performing(world, who, SCAPE_EVENT_MOVE_ENDED);
    who->move = (performance){
        .cause = about->cause,
        .starts = world->now,
        .lands = beat_of_cause(world, &about->cause) + beats(scape_charge_beats(world, who, move)),
        .move = id_of(move),
        .target = entity_of(world, about->target),
        .point = about->point,
        .aim = move->aiming == AIM_FACING ? mover_of(world, who)->facing : about->aim,
        .extra_preview = extra_preview_for(world, who),
        .has_point = has_point,
    };
    performance *performance = &who->move;
    if (move->song && !player_of(world, who)) performance->lands = about->lands;
    performance->ends = MAX(performance->lands + beats(move->length), performance->starts);
    performance->next_cue = first_cue_from(performance, move, performance->starts);
    *holds_of(world, who) |= HOLD_PERFORMING;
    book_move(world, row_of(world, who));
    if (!move->mobile && !player_of(world, who)) {
        who->flags |= ACTOR_PLANTED;
        scape_refresh_body(world, who);
        mover_of(world, who)->facing = performance->aim;
    }
    tell(world, SCAPE_EVENT_MOVE_STARTED, who, 0)->when = time_of_beat(world, performance->ends);
}

static context context_of_cue(const scape_world *world, actor *who, const move_def *move)
{
    const performance *performance = &who->move;
    context about =
        scape_context_of(world, who, find_actor(world, performance->target), &performance->cause);
    if (performance->has_point) about.point = performance->point;
    if (move->aiming == AIM_AT_START) about.aim = performance->aim;
    if (move->aiming == AIM_FACING) about.aim = mover_of(world, who)->facing;
    return about;
}

/* False if one of them ended the move. */
static bool run_cues_now(scape_world *world, actor *who, const move_def *move)
{
    const performance *performance = &who->move;
    uint64_t key = performance->cause.key;
    scape_beat due = performance->next_cue;
    for (uint32_t index = 0; index < move->cues.count; index++) {
        const move_cue *cue = &move->cues.items[index];
        if (beat_of_cue(performance, cue) != due) continue;
        context about = context_of_cue(world, who, move);
        about.cause.key = derive(key, index);
        about.cause.slip += delay_of_cue(performance, cue) - (due - performance->starts);
        about.lands = performance->lands + cue->beat;
        tell(world, SCAPE_EVENT_MOVE_CUE, who, index);
        scape_do(world, &move->actions.items[cue->action], &about);
        if (!is_performing(world, who) || performance->cause.key != key) return false;
    }
    return true;
}

void scape_run_cues(scape_world *world, actor *who)
{
    performance *performance = &who->move;
    if (!is_performing(world, who)) return;
    const move_def *move = definition(world, performance->move);
    while (performance->next_cue <= world->now) {
        if (!run_cues_now(world, who, move)) return;
        performance->next_cue = first_cue_from(performance, move, performance->next_cue + 1);
    }
    if (performance->ends <= world->now)
        stop_performing(world, who, SCAPE_EVENT_MOVE_ENDED);
    else
        book_move(world, row_of(world, who));
}

void scape_plan_moves(scape_world *world)
{
    FOR_EACH_WITH_HOLDS (row, world, HOLD_PERFORMING) book_move(world, row);
}

void scape_run_move(scape_world *world, uint32_t row)
{
    scape_run_cues(world, &world->actors[row]);
}

void scape_interrupt(scape_world *world, actor *who)
{
    scape_end_hazards(world, entity_of(world, who), HAZARDS_PREVIEWED);
    if (is_performing(world, who)) stop_performing(world, who, SCAPE_EVENT_MOVE_CANCELLED);
    set_bits(&who->flags, ACTOR_STAGGERED, false);
    tell_brain(world, who, NEWS_INTERRUPTED);
}

void scape_stagger(scape_world *world, actor *who, const cause *why)
{
    if ((def_of(world, who)->immunities & IMMUNE_STAGGER) || (who->flags & ACTOR_STAGGERED) ||
        is_frozen(who))
        return;
    player *player = player_of(world, who);
    if (player) {
        player->attack_ready = MAX(player->attack_ready, beat_of_cause(world, why) + SCAPE_BEAT);
        player->recovering = 0;
    } else {
        who->flags |= ACTOR_STAGGERED;
        tell_brain(world, who, NEWS_STAGGERED);
    }
    scape_emit_caused(world, SCAPE_EVENT_STAGGERED, why, who);
}
