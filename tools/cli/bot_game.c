#include "bot_game.h"

enum { HOUR = 3600, MAX_SECONDS = 100 * HOUR };

scape_time option_time_limit(const arguments *args)
{
    return option_integer(args, "seconds", 1, MAX_SECONDS, HOUR) * SCAPE_SECOND;
}

int start_bot_game(bot_game *self, const scape_world_desc *desc, scape_bot_desc bot)
{
    scape_error error;
    if (scape_world_create(desc, &self->world, &error) != SCAPE_OK)
        return report_error(&error, NULL);
    for (bot.player = 0; bot.player < desc->players; bot.player++) {
        bot.seed = desc->seed * SCAPE_MAX_PLAYERS + bot.player;
        if (scape_bot_create(&bot, &self->bots[bot.player], &error) != SCAPE_OK)
            return report_error(&error, NULL);
    }
    return EXIT_OK;
}

int step_bot_game(bot_game *self, bool *over)
{
    scape_error error;
    scape_progress progress;
    if (scape_world_progress(self->world, &progress, sizeof progress, &error) != SCAPE_OK)
        return report_error(&error, NULL);
    *over =
        progress.outcome != SCAPE_OUTCOME_PLAYING || scape_world_time(self->world) >= self->limit;
    if (*over) return EXIT_OK;

    for (uint32_t i = 0; i < progress.players; i++)
        if (scape_bot_play(self->bots[i], self->world, &error) != SCAPE_OK)
            return report_error(&error, NULL);
    return scape_world_tick(self->world, &error) == SCAPE_OK ? EXIT_OK : report_error(&error, NULL);
}

void end_bot_game(bot_game *self)
{
    for (int i = 0; i < SCAPE_MAX_PLAYERS; i++) scape_bot_destroy(self->bots[i]);
    scape_world_destroy(self->world);
}

const char *outcome_name(uint32_t outcome)
{
    return outcome == SCAPE_OUTCOME_WON    ? "won"
           : outcome == SCAPE_OUTCOME_DIED ? "died"
                                           : "timeout";
}
