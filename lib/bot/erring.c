/* How a bot errs, and its whims. */
#include "bot/bot.h"

/* Twelve uniform draws sum to very nearly a normal one. */
static float normal_draw(random_stream *stream)
{
    float sum = -6;
    for (int draw = 0; draw < 12; draw++) sum += random_real(stream, 0, 1);
    return sum;
}

/* As (1 + x / n) to the n, which is the same on every platform. */
static double exponential(double power)
{
    double result = 1 + power / 65536;
    for (int doubling = 0; doubling < 16; doubling++) result *= result;
    return result;
}

/* One thing always gets the same draws, whenever and however often the bot looks at it. */
static random_stream stream_for(const scape_bot *bot, uint64_t thing)
{
    return derive(derive(bot->desc.seed, bot->desc.player), thing);
}

scape_time scape_bot_timing_error(scape_bot *bot)
{
    return bot->desc.timing_bias +
           (scape_time)(normal_draw(&bot->error_stream) * (float)bot->desc.timing_sd);
}

vec2 scape_bot_unsteady_aim(scape_bot *bot, vec2 aim)
{
    if (bot->desc.aim_error == 0) return aim;
    return vec_rotate(aim, scape_direction(normal_draw(&bot->error_stream) * bot->desc.aim_error));
}

scape_time scape_bot_notices(const scape_bot *bot, const scape_strike *threat, scape_time shown)
{
    const scape_bot_desc *desc = &bot->desc;
    if (desc->reaction_spread == 0 && desc->overlooks == 0) return shown + desc->reaction;
    random_stream stream = stream_for(bot, threat->id);
    double slowness = exponential(normal_draw(&stream) * desc->reaction_spread);
    scape_time reaction = (scape_time)((double)desc->reaction * slowness);
    if (!random_chance(&stream, desc->overlooks)) return shown + reaction;
    /* What lasts is noticed once it has begun to hurt, but a shot has come and gone by then. */
    return threat->flags & SCAPE_STRIKE_PROJECTILE ? INT64_MAX
                                                   : MAX(threat->strikes, shown) + reaction;
}

float scape_bot_whim(const scape_bot *bot, scape_entity prop)
{
    random_stream stream = stream_for(bot, ~(uint64_t)prop);
    return bot->desc.is_curious ? random_real(&stream, 0, 1) : 0;
}
