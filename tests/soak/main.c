/* soak GAME RUNS HOURS [FIRST_SEED], where GAME is `stock` or the folder of a whole game. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "soak/soak.h"
#include "soundscape/author.h"

#define LONGEST_RUN (3600 * SCAPE_SECOND)
#define LONGEST_MASHING (LONGEST_RUN * 3 / 4)

static const char *game_name;
static uint32_t seed, mashers_relieved;

static void name_the_run(int signal_number)
{
    (void)signal_number;
    /* NOLINTNEXTLINE(bugprone-signal-handler,cert-msc54-cpp,cert-sig30-c): only abort raises it */
    (void)fprintf(stderr, "to see it again: soak %s 1 0 %u\n", game_name, seed);
}

static void report_timeout(const table *game)
{
    scape_run run;
    MUST(scape_world_run(game->world, &run, sizeof run, &error));
    printf("run %u timed out in \"%s\", with %u players and %u enemies\n", seed,
           scape_content_name(scape_world_content(game->world), run.room), game->players,
           game->progress.enemies);
    uint32_t count;
    const scape_view *views = check_entities(game->world, &count);
    for (const scape_view *view = views; view < views + count; view++)
        printf("  %s at %.2f, %.2f, with health %d, flags %#x, awareness %u\n",
               scape_content_name(scape_world_content(game->world), view->def),
               view->pose.position.x, view->pose.position.y, view->health, view->flags,
               view->awareness);
}

static void set_if_known(const scape_content *content, scape_profile *profile, const char *variable,
                         uint32_t value)
{
    if (scape_content_find(content, SCAPE_KIND_VARIABLE, variable))
        MUST(scape_profile_set_variable(profile, variable, value, &error));
}

static scape_progress play_run(const scape_content *content)
{
    random_stream dice = derive(seed, 0);
    scape_earnings earned = {seed / 16 % 3};
    scape_profile *profile;
    MUST(scape_profile_create(NULL, &profile, &error));
    MUST(scape_profile_set_earnings(profile, &earned, sizeof earned, &error));
    set_if_known(content, profile, "sheets", random_below(&dice, 40));
    set_if_known(content, profile, "victories", seed / 4 % 4);
    scape_world_desc desc;
    scape_world_desc_init(&desc, sizeof desc);
    desc.content = content;
    desc.profile = profile;
    desc.seed = seed;
    desc.players = 1 + seed % SCAPE_MAX_PLAYERS;
    if (seed % 7 == 0) desc.tick_rate = seed % 3 ? 30 : 120;

    table game = open_table(&desc, &dice);
    while (game.progress.outcome == SCAPE_OUTCOME_PLAYING &&
           scape_world_time(game.world) < LONGEST_RUN) {
        /* A game may need the beat, say to reload, and a masher can dodge for ever without it. */
        if (game.has_masher && scape_world_time(game.world) >= LONGEST_MASHING) {
            seat_rhythm_bots(&game);
            mashers_relieved++;
        }
        play_checked_tick(&game);
        if (game.progress.ticks % 1999 == 0) scape_world_destroy(copy_through_save(game.world));
    }
    if (game.progress.outcome == SCAPE_OUTCOME_PLAYING) report_timeout(&game);
    MUST(scape_world_update_profile(game.world, profile, &error));
    scape_profile_destroy(profile);
    close_table(&game);
    return game.progress;
}

static scape_content *load_game(void)
{
    scape_content *content;
    scape_content_desc desc;
    scape_content_desc_init(&desc, sizeof desc);
    desc.stock = NULL;
    if (strcmp(game_name, "stock") == 0)
        MUST(scape_content_load_stock(NULL, &content, &error));
    else
        MUST(scape_content_load_paths(&desc, &game_name, 1, &content, &error));
    return content;
}

int main(int count, char **arguments)
{
    if (count < 4) give_up("usage: soak GAME RUNS HOURS [FIRST_SEED]");
    game_name = arguments[1];
    uint32_t runs = strtoul(arguments[2], NULL, 10), hours = strtoul(arguments[3], NULL, 10);
    uint32_t first = count > 4 ? strtoul(arguments[4], NULL, 10) : 0;
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    scape_content *content = load_game();
    if (hours > 0) play_one_long_world(content, hours);

    (void)signal(SIGABRT, name_the_run);
    uint32_t outcomes[SCAPE_OUTCOME_DIED + 1] = {0};
    unsigned long long ticks = 0;
    for (seed = first; seed < first + runs; seed++) {
        scape_progress end = play_run(content);
        outcomes[end.outcome]++;
        ticks += end.ticks;
    }
    printf("%s: %u runs of %llu ticks in all: %u won, %u died, %u timed out; rhythm bots took over "
           "%u\n",
           game_name, runs, ticks, outcomes[SCAPE_OUTCOME_WON], outcomes[SCAPE_OUTCOME_DIED],
           outcomes[SCAPE_OUTCOME_PLAYING], mashers_relieved);
    scape_content_destroy(content);
    return outcomes[SCAPE_OUTCOME_PLAYING] > 0;
}
