#include "bot/bot.h"

#include "base/memory.h"

#define PLANS_PER_SECOND 15

static const scape_bot_desc default_desc = {
    .size = sizeof(scape_bot_desc),
    .timing_sd = 20000,
    .reaction = 250000,
};

void scape_bot_desc_init(scape_bot_desc *desc, size_t size)
{
    if (!desc || size < sizeof desc->size) return;
    copy_sized(desc, size, &default_desc, sizeof default_desc);
    desc->size = (uint32_t)size;
}

scape_status scape_bot_desc_set_skill(scape_bot_desc *desc, uint32_t skill, scape_error *error)
{
    static const struct {
        scape_time reaction, timing_sd, timing_bias;
        float overlooks, aim_error;
    } skills[] = {[SCAPE_SKILL_NOVICE] = {500000, 80000, -30000, 0.15f, 15},
                  [SCAPE_SKILL_AVERAGE] = {400000, 50000, -30000, 0.08f, 8},
                  [SCAPE_SKILL_EXPERT] = {300000, 25000, -15000, 0.03f, 4}};
    REQUIRE(desc, error);
    if (desc->size < sizeof *desc)
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "fill the descriptor with scape_bot_desc_init");
    TRY(scape_check_range("skill", skill, SCAPE_SKILL_NOVICE, SCAPE_SKILL_EXPERT, error));
    desc->reaction = skills[skill].reaction;
    desc->reaction_spread = 0.25f;
    desc->overlooks = skills[skill].overlooks;
    desc->timing_sd = skills[skill].timing_sd;
    desc->timing_bias = skills[skill].timing_bias;
    desc->aim_error = skills[skill].aim_error;
    desc->is_curious = true;
    return SCAPE_OK;
}

static scape_status check_up_to(const char *name, float value, int most, scape_error *error)
{
    if (value >= 0 && value <= (float)most) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_ARGUMENT, "%s must be from 0 to %d", name, most);
}

scape_status scape_bot_create(const scape_bot_desc *desc, scape_bot **bot, scape_error *error)
{
    REQUIRE(desc, error);
    REQUIRE(bot, error);
    scape_bot_desc whole = default_desc;
    if (!overlay_desc(&whole, sizeof whole, desc))
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "fill the descriptor with scape_bot_desc_init");
    TRY(scape_check_range("kind", whole.kind, 0, SCAPE_BOT_IDLE, error));
    TRY(scape_check_range("player", whole.player, 0, SCAPE_MAX_PLAYERS - 1, error));
    TRY(scape_check_range("timing_sd", whole.timing_sd, 0, SCAPE_SECOND, error));
    TRY(scape_check_range("reaction", whole.reaction, 0, 10 * SCAPE_SECOND, error));
    TRY(scape_check_range("timing_bias", whole.timing_bias, -SCAPE_SECOND, SCAPE_SECOND, error));
    TRY(check_up_to("reaction_spread", whole.reaction_spread, 2, error));
    TRY(check_up_to("overlooks", whole.overlooks, 1, error));
    TRY(check_up_to("aim_error", whole.aim_error, 180, error));
    TRY(scape_adopt_allocator(&whole.allocator, &whole.allocator, error));
    scape_bot *made = scape_allocate(&whole.allocator, sizeof *made);
    if (!made) return FAIL(error, SCAPE_ERROR_MEMORY, "no memory for a bot");
    made->desc = whole;
    made->error_stream = derive(whole.seed, whole.player);
    *bot = made;
    return SCAPE_OK;
}

void scape_bot_destroy(scape_bot *bot)
{
    if (!bot) return;
    scape_allocator allocator = bot->desc.allocator;
    scape_release(&allocator, bot, sizeof *bot);
}

static scape_status plan(scape_bot *bot, scape_world *world, scape_error *error)
{
    const glance *seen = &bot->seen;
    const scape_view *target = scape_bot_pick_target(bot);
    scape_sticks sticks = {0};
    if (target)
        sticks = scape_bot_approach(bot, world, target);
    else
        TRY(scape_bot_run_errand(bot, world, &sticks.move, error));
    scape_bot_judge_guard(bot);
    evasion way = scape_bot_evade(bot, world, sticks.move);
    sticks.move = way.move;
    bot->input.sticks = sticks;
    bot->next_plan =
        seen->now + (way.dash ? way.dash->travel_time : SCAPE_SECOND / PLANS_PER_SECOND);
    scape_bot_plan_guard(bot, &way);
    if (!way.dash) return SCAPE_OK;
    scape_bot_press(bot, way.dash->button, seen->now, 0);
    scape_bot_note_use(bot, way.dash->def);
    return SCAPE_OK;
}

/* For a world that was rewound, or that has gone on without it. */
static void find_the_beat_again(scape_bot *bot, scape_time now)
{
    bot->next_plan = bot->next_press = bot->aimed_beat = bot->next_interaction = now;
    bot->is_committed = false;
    bot->guard.ability = bot->guard.on_trial = 0;
    bot->guard.covered_until = 0;
    memset(bot->release_times, 0, sizeof bot->release_times);
    memset(bot->abilities.uses, 0, sizeof bot->abilities.uses);
}

static scape_status decide(scape_bot *bot, scape_world *world, scape_error *error)
{
    REQUIRE(bot, error);
    if (bot->input.pressed | bot->input.released)
        bot->input = (scape_bot_input){.sticks = bot->input.sticks};
    scape_progress progress;
    TRY(scape_world_progress(world, &progress, sizeof progress, error));
    scape_time now = scape_world_time(world);
    scape_time tick_ends = now + SCAPE_SECOND / progress.tick_rate;
    if (bot->desc.kind == SCAPE_BOT_IDLE) return SCAPE_OK;
    if (now < bot->seen.now || now > bot->next_press + SCAPE_SECOND) find_the_beat_again(bot, now);
    if (!bot->is_committed) TRY(scape_bot_commit(bot, world, error));
    bool is_planning = now >= bot->next_plan;
    bool is_pressing = bot->next_press <= tick_ends;
    if (is_planning || is_pressing) TRY(scape_bot_look(bot, world, error));
    if (is_planning) TRY(plan(bot, world, error));
    if (is_pressing) TRY(scape_bot_play_step(bot, world, error));
    if (bot->guard.ability && bot->guard.press <= tick_ends) scape_bot_guard(bot);
    scape_bot_let_go(bot, tick_ends);
    return SCAPE_OK;
}

scape_status scape_bot_decide(scape_bot *bot, scape_world *world, scape_bot_input *input,
                              size_t size, scape_error *error)
{
    REQUIRE(input, error);
    REQUIRE_SIZE(size, sizeof *input, error);
    TRY(decide(bot, world, error));
    copy_sized(input, size, &bot->input, sizeof bot->input);
    return SCAPE_OK;
}

scape_status scape_bot_play(scape_bot *bot, scape_world *world, scape_error *error)
{
    TRY(decide(bot, world, error));
    bool has_looked = bot->desc.kind != SCAPE_BOT_IDLE && bot->seen.now == scape_world_time(world);
    const scape_bot_input *input = &bot->input;
    uint32_t player = bot->desc.player;
    if (has_looked) TRY(scape_world_steer(world, player, &input->sticks, error));
    for (uint32_t button = input->pressed | input->released ? SCAPE_MAX_BUTTONS : 0;
         button-- > 0;) {
        if (input->pressed & 1U << button)
            TRY(scape_world_press(world, player, button, input->stamps[button], error));
        if (input->released & 1U << button)
            TRY(scape_world_release(world, player, button, input->release_stamps[button], error));
    }
    return SCAPE_OK;
}
