/* The tick. */
#include "ai/minds.h"
#include "ai/routes.h"
#include "ai/senses.h"
#include "ai/steering.h"
#include "combat/effects.h"
#include "combat/hazards.h"
#include "combat/motion.h"
#include "combat/players.h"
#include "combat/shots.h"
#include "run/confirming.h"
#include "run/layers.h"
#include "run/rooms.h"
#include "run/run.h"
#include "run/sections.h"
#include "space/lanes.h"
#include "state/level.h"
#include "state/music.h"
#include "world/recorder.h"

static void start_first_room(scape_world *world)
{
    scape_open_work(world);
    scape_start_first_room(world);
    scape_settle_facts(world);
}

/* The present stays at the tick's start until the agenda moves it. */
static void open_tick(scape_world *world)
{
    world_state *state = &world->state;
    if (state->run.awaits_first_tick) start_first_room(world);
    scape_remove_leftovers(world);
    scape_open_work(world);
    state->ticks++;
    state->time = (scape_time)state->ticks * SCAPE_SECOND / world->settings.tick_rate;
    state->beat = beat_at_time(world, state->time);
    state->commands_this_tick = state->counts[POOL_COMMANDS] = 0;
    world->tick_beat = NEVER;
}

static void move(scape_world *world)
{
    scape_refresh_live_actors(world);
    scape_settle_facts(world);
    scape_steer_players(world);
    scape_steer_enemies(world, 0);
    scape_move_bodies(world);
}

static void catch_up(scape_world *world)
{
    scape_step_shots(world);
    scape_carry_hazards(world);
    scape_tend_props(world);
    scape_settle_facts(world);
}

/* On a beat, senses have had their turn ahead of thought. */
static void sense_between_beats(scape_world *world)
{
    if (world->tick_beat == NEVER) scape_ask_senses(world);
}

static bool has_hosted_bodies(const scape_world *world)
{
    uint32_t count = count_of(world, POOL_ACTORS);
    return next_with_bits(world->bodies.flags, BODY_HOSTED, 0, count) < count;
}

/* The host moves its bodies after the tick, so their wishes can heed all that happened in it. */
static void wish_for_hosted(scape_world *world)
{
    if (!has_hosted_bodies(world)) return;
    scape_steer_enemies(world, BODY_HOSTED);
    scape_hold_hosted(world);
}

static void ask_the_way(scape_world *world)
{
    scape_ask_routes(world);
    scape_ask_about_landings(world);
}

static void take_the_way(scape_world *world)
{
    scape_heed_landings(world);
    scape_heed_routes(world);
}

static void follow_the_fight(scape_world *world)
{
    scape_settle_facts(world);
    scape_advance_room(world);
    scape_settle_facts(world);
    scape_judge_outcome(world);
    scape_follow_sections(world);
    scape_direct_layers(world);
}

bool scape_answer_questions(scape_world *world)
{
    inquiry *batch = &world->inquiry;
    if (!host_answers(world)) {
        scape_space_answer(world->ground, batch->questions, batch->answers, batch->count);
        return true;
    }
    batch->is_open = !batch->is_answered;
    batch->is_answered = false;
    return !batch->is_open;
}

static bool heed(scape_world *world, void (*take_answers)(scape_world *))
{
    while (world->inquiry.count > 0) {
        if (!scape_answer_questions(world)) return false;
        take_answers(world);
        scape_start_next_batch(world);
    }
    return true;
}

static bool heed_routes(scape_world *world)
{
    return heed(world, take_the_way);
}

static bool heed_senses(scape_world *world)
{
    return heed(world, scape_heed_senses);
}

typedef enum phase_name {
    PHASE_OPEN,
    PHASE_MOVE,
    PHASE_DUE,
    PHASE_CATCH_UP,
    PHASE_SENSES,
    PHASE_ROUTES,
    PHASE_HOSTED,
    PHASE_RUN,
    PHASE_CLOSE,
    PHASE_COUNT
} phase_name;

typedef struct phase {
    void (*begin)(scape_world *world);
    /* False while the host has questions to answer, and then called again. May be NULL. */
    bool (*finish)(scape_world *world);
} phase;

/* Bodies move first, so that each one's path through the tick is known to all that is due in it. */
static const phase phases[PHASE_COUNT] = {
    [PHASE_OPEN] = {open_tick, NULL},
    [PHASE_MOVE] = {move, NULL},
    [PHASE_DUE] = {scape_plan_due, scape_run_due},
    [PHASE_CATCH_UP] = {catch_up, NULL},
    [PHASE_SENSES] = {sense_between_beats, heed_senses},
    [PHASE_ROUTES] = {ask_the_way, heed_routes},
    [PHASE_HOSTED] = {wish_for_hosted, NULL},
    [PHASE_RUN] = {follow_the_fight, NULL},
    [PHASE_CLOSE] = {scape_close_tick, NULL},
};

static scape_status run_tick(scape_world *world)
{
    uint32_t resumed = world->phase;
    UNROLLED
    for (uint32_t index = PHASE_OPEN; index < PHASE_COUNT; index++) {
        if (index < resumed) continue;
        world->phase = index;
        if (!world->inquiry.is_open) phases[index].begin(world);
        if (phases[index].finish && !phases[index].finish(world)) return SCAPE_ASKING;
    }
    world->phase = PHASE_OPEN;
    return SCAPE_OK;
}

void scape_abandon_tick(scape_world *world)
{
    heed_news(world);
    world->phase = world->inquiry.count = world->scratch.fact_count = 0;
    world->inquiry.waiting_count = world->inquiry.served_count = 0;
    world->inquiry.is_open = world->inquiry.is_answered = false;
    scape_close_agenda(world);
}

scape_status scape_world_tick(scape_world *world, scape_error *error)
{
    REQUIRE(world, error);
    if (world->inquiry.is_open && !world->inquiry.is_answered)
        return FAIL(error, SCAPE_ERROR_STATE, "the tick's %u questions are not answered yet",
                    (unsigned)world->inquiry.count);
    TRY(run_tick(world));
    if (world->recording) scape_record_tick(world);
    return SCAPE_OK;
}
