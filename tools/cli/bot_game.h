/* A game that bots play. `balance` shares it with `play`, so that any run can be watched again. */
#ifndef CLI_BOT_GAME_H
#define CLI_BOT_GAME_H

#include "cli.h"
#include "soundscape/bot.h"

/* clang-format off */
#define TIME_LIMIT_OPTION {"seconds", "N", "Stop with a timeout after this much game time; 3600", 0}
/* clang-format on */

scape_time option_time_limit(const arguments *args);

/* Start with `limit` set, and the rest zero. */
typedef struct bot_game {
    scape_time limit;
    scape_world *world;
    scape_bot *bots[SCAPE_MAX_PLAYERS];
} bot_game;

/* These return exit codes. A step runs one tick, or sets `over` if there are no more. */
int start_bot_game(bot_game *self, const scape_world_desc *desc, scape_bot_desc bot);
int step_bot_game(bot_game *self, bool *over);

/* Also after a failure. */
void end_bot_game(bot_game *self);

/* "won" or "died", or "timeout" for a game that was still being played. */
const char *outcome_name(uint32_t outcome);

#endif
