/* Watches a game for `play` and `replay`, so that both report it in the same way. */
#ifndef CLI_SPECTATOR_H
#define CLI_SPECTATOR_H

#include "cli.h"
#include "soundscape/world.h"

/* For the `options` of a command that uses a spectator. */
/* clang-format off */
#define SPECTATOR_OPTIONS \
    {"events", "FILE", "Write every event, as JSON Lines", 0}, \
    {"trace", NULL, "Add events that explain enemies' choices and each damage figure", 0}, \
    {"json", NULL, "Print only the result, as one JSON object", 0}
#define SPECTATOR_OUTPUT {"events", OUTPUT_EVENTS, NULL}
/* clang-format on */

/* Exits on wrong usage. */
void check_spectator_options(const arguments *args);

/* Runs one tick of `game`. Sets `over`, and runs none, if there are no more. */
typedef int (*game_step)(void *game, bool *over);

/* Steps the game until it is over, then prints the result. Returns an exit code, as `step` does. */
int spectate(const arguments *args, scape_world *world, uint64_t seed, game_step step, void *game);

#endif
