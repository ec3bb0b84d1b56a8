/* One world and its bots, with what must hold for a whole game on top of what always must. */
#include "soak/soak.h"

table open_table(const scape_world_desc *desc, random_stream *dice)
{
    static const scape_time errors[] = {0, 10000, 20000, 20000, 40000, 80000, 200000};
    table game = {.players = desc->players};
    MUST(scape_world_create(desc, &game.world, &error));
    scape_bot_desc bot;
    scape_bot_desc_init(&bot, sizeof bot);
    for (bot.player = 0; bot.player < desc->players; bot.player++) {
        bot.seed = random_bits(dice);
        bot.kind = random_below(dice, 4) ? SCAPE_BOT_RHYTHM : SCAPE_BOT_MASHER;
        bot.timing_sd = errors[random_below(dice, COUNT_OF(errors))];
        bot.reaction = random_int(dice, 100000, 500000);
        game.has_masher |= bot.kind == SCAPE_BOT_MASHER;
        MUST(scape_bot_create(&bot, &game.bots[bot.player], &error));
    }
    return game;
}

void seat_rhythm_bots(table *game)
{
    scape_bot_desc bot;
    scape_bot_desc_init(&bot, sizeof bot);
    for (bot.player = 0; bot.player < game->players; bot.player++) {
        scape_bot_destroy(game->bots[bot.player]);
        MUST(scape_bot_create(&bot, &game->bots[bot.player], &error));
    }
    game->has_masher = false;
}

void close_table(table *game)
{
    for (uint32_t player = 0; player < game->players; player++)
        scape_bot_destroy(game->bots[player]);
    scape_world_destroy(game->world);
}

static void read_events(table *game, scape_time before)
{
    for (scape_event event; scape_world_next_event(game->world, &event, sizeof event);) {
        check_event(game->world, &event);
        if (event.kind == SCAPE_EVENT_EVENTS_LOST ||
            (event.kind == SCAPE_EVENT_LIMIT_REACHED && event.detail != SCAPE_LIMIT_CHAIN))
            give_up("%s, with detail %u", scape_event_name(event.kind), event.detail);
        INSIST(event.time <= scape_world_time(game->world));
        if (event.kind != SCAPE_EVENT_BEAT) continue;
        INSIST(event.time >= before && event.beat % SCAPE_BEAT == 0);
        INSIST(game->beats++ == 0 || event.beat == game->last_beat.beat + SCAPE_BEAT);
        game->last_beat = event;
    }
}

static void check_actors(const table *game)
{
    scape_grid grid;
    MUST(scape_world_grid(game->world, &grid, &error));
    uint32_t count, players = 0, enemies = 0;
    const scape_view *views = check_entities(game->world, &count);
    for (const scape_view *view = views; view < views + count; view++) {
        if (!(view->kind & (SCAPE_ENTITY_PLAYER | SCAPE_ENTITY_ENEMY))) break;
        players += view->kind == SCAPE_ENTITY_PLAYER;
        enemies += view->team == SCAPE_TEAM_ENEMIES;
        INSIST(view->health > 0 || (view->flags & (SCAPE_IS_FALLEN | SCAPE_IS_FROZEN)));
        scape_vec2 at = view->pose.position;
        INSIST(at.x >= 0 && at.y >= 0 && at.x < (float)grid.width && at.y < (float)grid.height);
        INSIST(grid.cells[(uint32_t)at.y * grid.width + (uint32_t)at.x] != SCAPE_CELL_WALL);
    }
    INSIST(players == game->players && enemies == game->progress.enemies);
    INSIST(game->progress.engaged <= enemies);
}

void play_checked_tick(table *game)
{
    scape_time before = scape_world_time(game->world);
    scape_progress last = game->progress;
    for (uint32_t player = 0; player < game->players; player++)
        MUST(scape_bot_play(game->bots[player], game->world, &error));
    MUST(scape_world_tick(game->world, &error));

    scape_progress *now = &game->progress;
    MUST(scape_world_progress(game->world, now, sizeof *now, &error));
    INSIST(scape_world_time(game->world) == (scape_time)now->ticks * SCAPE_SECOND / now->tick_rate);
    INSIST(now->ticks == last.ticks + 1 && now->kills >= last.kills);
    read_events(game, before);
    check_actors(game);
    check_forecast(game->world);
}
