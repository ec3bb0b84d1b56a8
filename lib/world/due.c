/* The part of a tick in which time passes: every source of due things, and the loop over them. */
#include "ai/brains.h"
#include "ai/senses.h"
#include "ai/spots.h"
#include "combat/actions.h"
#include "combat/defence.h"
#include "combat/delays.h"
#include "combat/effects.h"
#include "combat/hazards.h"
#include "combat/motion.h"
#include "combat/moves.h"
#include "combat/players.h"
#include "combat/screens.h"
#include "combat/shots.h"
#include "combat/song_cues.h"
#include "combat/timers.h"
#include "combat/variables.h"
#include "combat/volleys.h"
#include "combat/watches.h"
#include "run/platforms.h"
#include "run/run.h"
#include "state/events.h"
#include "state/level.h"
#include "state/music.h"
#include "world/world.h"

#define TOLD_MARKS (SCAPE_MARK_SEGMENT | SCAPE_MARK_BEAT | SCAPE_MARK_EVENT | SCAPE_MARK_CUE)
#define ENDING_MARKS (SCAPE_MARK_LOOP | SCAPE_MARK_END)

static void tell_of_mark(scape_world *world, const scape_mark *mark)
{
    uint32_t kind = SCAPE_EVENT_SONG_STARTED;
    uint32_t detail = 0;
    if (mark->kind == SCAPE_MARK_BEAT) {
        kind = SCAPE_EVENT_BEAT;
        detail = (uint32_t)(mark->beat_in_bar / SCAPE_BEAT);
    } else if (mark->kind == SCAPE_MARK_EVENT) {
        const scape_song_desc *song = scape_song_describe(world->content->songs[mark->song]);
        kind = SCAPE_EVENT_TIMING;
        detail = (uint32_t)song->events[mark->index].type;
    } else if (mark->kind == SCAPE_MARK_CUE) {
        kind = SCAPE_EVENT_CUE;
        detail = mark->index;
    }
    scape_event *event = scape_emit(world, kind, key_of_now(world, detail), NULL, NULL);
    event->def = mark->song;
    event->detail = detail;
    event->amount = (int32_t)mark->bar;
    if (kind == SCAPE_EVENT_TIMING) scape_cue_platforms(world, detail);
}

static bool is_awaited(const scape_world *world, occasion when)
{
    return world->game->belongings.occasions >> when & 1;
}

static bool ends_a_song(const scape_world *world, const scape_mark *mark)
{
    if (mark->kind != SCAPE_MARK_SEGMENT) return mark->kind & ENDING_MARKS;
    return scape_schedule_follows_end(&world->schedule, world->content->songs, mark->segment);
}

static void plan_music(scape_world *world)
{
    scape_book_beat(world, DUE_MUSIC, 0, world->state.next_mark);
}

static void pass_marks(scape_world *world)
{
    world_state *state = &world->state;
    song_list songs = world->content->songs;
    uint32_t kinds = TOLD_MARKS | (is_awaited(world, WHEN_SONG_END) ? ENDING_MARKS : 0);
    mark_walk walk = {.beat = state->next_mark, .last = world->now, .kinds = kinds};
    for (scape_mark mark; scape_schedule_walk(&world->schedule, songs, &walk, &mark);) {
        if (world->scratch.marks_told++ >= MOST_MARKS_A_TICK) {
            scape_report_limit(world, SCAPE_LIMIT_MUSIC, &(cause){.key = key_of_now(world, 0)});
            walk.last = state->beat;
            break;
        }
        if (mark.kind & TOLD_MARKS) tell_of_mark(world, &mark);
        if (mark.kind == SCAPE_MARK_CUE && is_awaited(world, WHEN_CUE))
            scape_tell_of_cue(world, &mark, 0);
        if ((kinds & ENDING_MARKS) && ends_a_song(world, &mark))
            scape_raise_for_all(world, WHEN_SONG_END, key_of_now(world, 0));
        if (mark.kind != SCAPE_MARK_BEAT) continue;
        world->tick_beat = mark.beat;
        scape_drift_variables(world);
        scape_beat_actors(world);
        scape_book_now(world, DUE_SENSES, 0);
        scape_book_now(world, DUE_THOUGHT, 0);
    }
    scape_schedule_forget(&world->schedule, world->now_time);
    state->next_mark = scape_schedule_next_mark(&world->schedule, songs, kinds, walk.last + 1);
    plan_music(world);
}

typedef struct source {
    /* Books what the state says is due, as a tick begins. NULL if only others book it. */
    void (*plan)(scape_world *world);
    /* Keeps an appointment. A source has one of these two, by whether it has rows. */
    void (*keep)(scape_world *world);
    void (*keep_row)(scape_world *world, uint32_t row);
    /* Follows, if keeping it asked questions about space. */
    void (*heed)(scape_world *world);
} source;

static const source sources[DUE_KIND_COUNT] = {
    [DUE_MUSIC] = {plan_music, .keep = pass_marks},
    [DUE_OMENS] = {scape_plan_omens, .keep = scape_keep_omens},
    [DUE_SUBBEAT] = {scape_plan_subdivisions, .keep = scape_subdivide},
    [DUE_TIMERS] = {scape_plan_timers, .keep_row = scape_run_timers},
    [DUE_WATCHES] = {scape_plan_watches, .keep_row = scape_keep_watch},
    [DUE_PRESSES] = {scape_plan_presses, .keep_row = scape_take_presses},
    [DUE_SENSES] = {.keep = scape_ask_senses, .heed = scape_heed_senses},
    [DUE_THOUGHT] = {.keep = scape_think, .heed = scape_heed_spots},
    [DUE_CUES] = {scape_plan_moves, .keep_row = scape_run_move},
    [DUE_DELAYS] = {scape_plan_delays, .keep = scape_run_delays},
    [DUE_VOLLEY] = {scape_plan_volleys, .keep_row = scape_run_volley},
    [DUE_BLOWS] = {scape_plan_blows, .keep = scape_settle_due_blows},
    [DUE_LAUNCH] = {.keep_row = scape_launch},
    [DUE_WALLS] = {.keep = scape_ask_about_walls, .heed = scape_heed_walls},
    [DUE_TAKEOFF] = {.keep_row = scape_take_off},
    [DUE_SCREEN] = {.keep_row = scape_run_screens},
    [DUE_SHOT] = {.keep_row = scape_land_shot},
    [DUE_FLIGHT] = {scape_plan_shots, .keep = scape_aim_shots, .heed = scape_heed_shot_answers},
    [DUE_NEWCOMER] = {.keep = scape_review_hazards},
    [DUE_HAZARD] = {scape_plan_hazards, .keep_row = scape_run_hazard,
                    .heed = scape_heed_hazard_answers},
    [DUE_ROOM] = {scape_plan_room, .keep = scape_run_room},
};

void scape_plan_due(scape_world *world)
{
    scape_open_agenda(world);
    world->scratch.marks_told = 0;
    UNROLLED
    for (size_t kind = 0; kind < DUE_KIND_COUNT; kind++)
        if (sources[kind].plan) sources[kind].plan(world);
}

bool scape_run_due(scape_world *world)
{
    const agenda *due = &world->agenda;
    for (;;) {
        /* This comes first, since the tick resumes here once the host has answered. */
        while (world->inquiry.count > 0) {
            if (!scape_answer_questions(world)) return false;
            sources[due->current.kind].heed(world);
            scape_start_next_batch(world);
        }
        scape_settle_facts(world);
        if (!scape_take_appointment(world)) break;
        const source *owner = &sources[due->current.kind];
        if (owner->keep_row)
            owner->keep_row(world, current_row(due));
        else
            owner->keep(world);
    }
    scape_close_agenda(world);
    return true;
}
