/* A series plays its intro once, and then rounds of `draw` different attacks and a rest. A song
 * must be booked before it starts, so each move takes two steps:
 *
 * 1. As the present move nears its end, the next is drawn, and booked with its song for that end.
 * 2. On its beat it starts, once it has its token and its spot. If its beat has passed by then,
 *    another is drawn. */
#include "ai/series.h"

#include "ai/brains.h"
#include "ai/minds.h"
#include "combat/actions.h"
#include "combat/moves.h"
#include "state/events.h"
#include "state/music.h"

#define NEARLY_DONE_BEATS 2

/* What the move last booked is to its series. */
enum { STAGE_NONE, STAGE_INTRO, STAGE_ATTACK, STAGE_REST, STAGE_ATTACK_AFTER_REST };

/* One of those that this round has not had yet. */
static const move_def *draw_attack(scape_world *world, mind *mind, const series_def *series,
                                   uint32_t drawn_count)
{
    uint32_t skip = random_below(stream_of(world, STREAM_AI), series->attacks.count - drawn_count);
    uint32_t index = 0;
    while ((mind->series_drawn & UINT32_C(1) << index) || skip-- > 0) index++;
    mind->series_drawn |= UINT32_C(1) << index;
    return series->attacks.items[index];
}

static const move_def *pick_next(scape_world *world, mind *mind, const series_def *series)
{
    if (mind->series_stage == STAGE_NONE && series->intro) {
        mind->series_stage = STAGE_INTRO;
        return series->intro;
    }
    uint32_t drawn_count = 0;
    for (uint32_t index = 0; index < series->attacks.count; index++)
        drawn_count += mind->series_drawn >> index & 1;
    bool is_complete = drawn_count >= (uint32_t)series->draw;
    if (is_complete && series->rest && mind->series_stage != STAGE_REST) {
        mind->series_stage = STAGE_REST;
        return series->rest;
    }
    if (is_complete) mind->series_drawn = drawn_count = 0;
    mind->series_stage = is_complete ? STAGE_ATTACK_AFTER_REST : STAGE_ATTACK;
    return draw_attack(world, mind, series, drawn_count);
}

static void book_next(scape_world *world, actor *who, const series_def *series)
{
    mind *mind = mind_of(world, who);
    const move_def *move = pick_next(world, mind, series);
    bool follows_on = is_performing(world, who);
    scape_beat starts = follows_on ? who->move.ends : world->now + SCAPE_BEAT;
    if (move->song) {
        starts = scape_opening_for_move(world, follows_on ? AT_BEAT : AT_BAR, starts);
        if (scape_book_song(world, id_of(move->song), starts, SCAPE_ENTER_START, NULL) != SCAPE_OK)
            scape_report_limit(world, SCAPE_LIMIT_SONGS, &who->move.cause);
    }
    mind->next_move = id_of(move);
    mind->next_move_starts = whole_beat_of(starts);
}

static void start_booked(scape_world *world, actor *who, const series_def *series)
{
    static const uint8_t cycles[] = {[STAGE_INTRO] = SCAPE_CYCLE_CHARGE,
                                     [STAGE_ATTACK] = SCAPE_CYCLE_ATTACK,
                                     [STAGE_REST] = SCAPE_CYCLE_RELOAD,
                                     [STAGE_ATTACK_AFTER_REST] = SCAPE_CYCLE_ATTACK};
    mind *mind = mind_of(world, who);
    const move_def *move = definition(world, mind->next_move);
    mind->next_move = 0;
    set_bits(&mind->flags, MIND_WAITING, false);
    /* A series has no reload for a stagger to lengthen, so each move is a cycle of its own. */
    set_bits(&who->flags, ACTOR_STAGGERED | ACTOR_OWES_RELOAD, false);
    if (mind->series_stage == STAGE_ATTACK_AFTER_REST) {
        context about = scape_brain_context(world, who);
        about.cause.key = derive(about.cause.key, UINT32_MAX);
        scape_follow_with(world, &series->after_rest, &about);
        heed_news(world);
        if (!is_alive(who)) return;
    }
    scape_set_cycle(world, who, cycles[mind->series_stage % COUNT_OF(cycles)]);
    scape_attempt_move(world, who, move);
}

/* Late enough to keep the draw a surprise, and early enough for the host's audio. */
static bool is_nearly_done(const scape_world *world, const actor *who)
{
    scape_time slack = world->settings.music_lead + SCAPE_SECOND / world->settings.tick_rate + 1;
    scape_beat notice = beats(MAX(NEARLY_DONE_BEATS, world->state.pace.extra_preview_beats));
    return who->move.ends - world->now <= notice ||
           time_of_beat(world, who->move.ends) <
               time_of_beat(world, world->now + SCAPE_BEAT) + slack;
}

/* With longer previews a move may have to start ahead of its song. That head start comes out of the
 * idle end of the present move. */
static bool is_next_due(const scape_world *world, const actor *who)
{
    const mind *mind = mind_of(world, who);
    if (!mind->next_move || !is_alive(who)) return false;
    const move_def *present = definition(world, who->move.move);
    bool is_idle =
        !present || world->now >= MAX(who->move.lands + present->busy, who->move.starts + 1);
    int32_t early = is_idle ? scape_head_start(world, who, definition(world, mind->next_move)) : 0;
    return mind->next_move_starts <= whole_beat_of(world->now) + early;
}

/* False if the move has yet to get its token or its spot. */
static bool start_if_due(scape_world *world, actor *who, const series_def *series,
                         direction *director)
{
    if (!is_next_due(world, who)) return true;
    mind *mind = mind_of(world, who);
    const move_def *move = definition(world, mind->next_move);
    scape_return_token(world, who);
    if (mind->next_move_starts < whole_beat_of(world->now)) {
        /* One that was frozen, say, has missed its music, and books afresh. */
        mind->next_move = 0;
        return true;
    }
    if (move->token)
        scape_queue_for_token(world, who, director);
    else
        start_booked(world, who, series);
    return !move->token && !move->spot;
}

static void book_if_due(scape_world *world, actor *who, const series_def *series)
{
    const mind *mind = mind_of(world, who);
    if (mind->next_move || mind->awareness != SCAPE_AWARE_ENGAGED) return;
    if (is_performing(world, who)) {
        if (!is_nearly_done(world, who)) return;
        scape_emit_own(world, SCAPE_EVENT_MOVE_NEARLY_DONE, who, 0)->def = who->move.move;
    }
    book_next(world, who, series);
}

void scape_play_series(scape_world *world, actor *who, direction *director)
{
    const series_def *series = definition(world, mind_of(world, who)->series);
    scape_run_cues(world, who);
    heed_news(world);
    if (!is_performing(world, who)) scape_return_token(world, who);
    if (!start_if_due(world, who, series, director)) return;
    book_if_due(world, who, series);
    /* With a head start, a move may be due as soon as it is drawn. */
    start_if_due(world, who, series, director);
}

void scape_play_series_in_turn(scape_world *world, actor *who, direction *director)
{
    if (!is_next_due(world, who)) return;
    mind *mind = mind_of(world, who);
    const series_def *series = definition(world, mind->series);
    const move_def *move = definition(world, mind->next_move);
    if (scape_book_token(world, who, move, director)) {
        start_booked(world, who, series);
        if (!move->spot) book_if_due(world, who, series);
    } else if (!move->song) {
        mind->next_move_starts++;
    }
}

void scape_change_series(scape_world *world, actor *who, const series_def *series)
{
    scape_break_off(world, who);
    mind *mind = mind_of(world, who);
    mind->series = id_of(series);
    mind->series_stage = STAGE_NONE;
    mind->series_drawn = 0;
    mind->next_move = 0;
}
