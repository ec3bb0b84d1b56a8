#include "play/game.h"

#include <time.h>

#include "files/store.h"
#include "outputs.h"

enum { CHECK_INTERVAL = 60 };

static void destroy(session *over)
{
    for (uint32_t player = 0; player < SCAPE_MAX_PLAYERS; player++)
        scape_bot_destroy(over->bots[player]);
    if (!over->replay && !over->test) scape_world_destroy(over->world);
    scape_replay_destroy(over->replay);
    scape_test_destroy(over->test);
    *over = (session){0};
}

static void write_recording(demo_game *game)
{
    /* A game that failed to start must not replace an earlier recording. */
    if (game->notices->has_failed && game->notices->now == 0) return;
    scape_error error;
    size_t size = 0;
    scape_world_write_replay(game->now.world, NULL, 0, &size, NULL);
    void *bytes = allocate(size, 1);
    if (scape_world_write_replay(game->now.world, bytes, size, &size, &error) != SCAPE_OK ||
        !write_output(game->given->record, bytes, size, &error))
        report_failure(game->notices, "cannot_save", &error);
    free(bytes);
}

void game_end(demo_game *game)
{
    if (!game->now.world) return;
    game_pause(game);
    if (game->now.is_recording) write_recording(game);
    host_play(game->host, NULL, NULL);
    destroy(&game->now);
}

static bool take_over(demo_game *game, session next)
{
    game_end(game);
    next.players = world_progress(next.world).players;
    if (game->given->record && next.kind != GAME_MUSIC_ONLY)
        next.is_recording = scape_world_record(next.world, CHECK_INTERVAL, NULL) == SCAPE_OK;
    game->now = next;
    game->on_world(game->user);
    game_apply_assists(game);
    host_play(game->host, next.world, next.replay);
    return true;
}

static scape_world_desc usual_world(const demo_game *game, uint32_t players)
{
    scape_world_desc desc;
    scape_world_desc_init(&desc, sizeof desc);
    desc.content = game->content;
    desc.players = players;
    desc.seed = game->given->seed;
    if (!game->given->has_seed && !game->given->frames)
        desc.seed = scramble((uint32_t)time(NULL) ^ (uint32_t)host_time());
    return desc;
}

bool game_begin_music(demo_game *game, scape_error *error)
{
    scape_world_desc desc = usual_world(game, 0);
    desc.scene = SCAPE_SCENE_EMPTY;
    desc.song = scape_content_find(game->content, SCAPE_KIND_SONG, "hub");
    session next = {.kind = GAME_MUSIC_ONLY};
    return host_create_world(game->host, desc, &next.world, error) && take_over(game, next);
}

static bool find(const demo_game *game, scape_kind kind, const char *name, scape_def *found,
                 scape_error *error)
{
    const char *section = scape_kind_section(kind);
    *found = scape_content_find(game->content, kind, name);
    return *found ||
           fail_in(error, NULL, "there is no \"%s\" among the %s; `soundscape list %s` names them",
                   name, section, section);
}

static bool choose_scene(const demo_game *game, scape_world_desc *desc, scape_error *error)
{
    const char *scene = game->given->scene;
    if (!scene) return true;
    bool is_enemy = scene[0] == 'e';
    desc->scene = is_enemy ? SCAPE_SCENE_ENEMY : SCAPE_SCENE_ROOM;
    return find(game, is_enemy ? SCAPE_KIND_ENEMY : SCAPE_KIND_ROOM, strchr(scene, ':') + 1,
                &desc->subject, error);
}

static bool equip_player(const demo_game *game, session *next, uint32_t player, uint64_t seed,
                         scape_error *error)
{
    for (int index = 0; index < game->given->gifts.count; index++) {
        scape_def gift;
        if (!find(game, SCAPE_KIND_POWERUP, game->given->gifts.items[index], &gift, error) ||
            scape_world_give(next->world, player + 1, gift, error) != SCAPE_OK)
            return false;
    }
    scape_bot_desc bot;
    scape_bot_desc_init(&bot, sizeof bot);
    bot.player = player;
    bot.seed = seed;
    return !game->given->bot || scape_bot_create(&bot, &next->bots[player], error) == SCAPE_OK;
}

static void report_test_failure(void *game, const scape_error *failure)
{
    report_failure(((demo_game *)game)->notices, "test_failed", failure);
}

static bool begin_test(demo_game *game, scape_error *error)
{
    scape_test_desc desc;
    scape_test_desc_init(&desc, sizeof desc);
    desc.content = game->content;
    desc.name = game->given->test;
    desc.on_event = game_present;
    desc.on_failure = report_test_failure;
    desc.user = game;
    session next = {.kind = GAME_UNKEPT};
    if (scape_test_create(&desc, &next.test, error) != SCAPE_OK) return false;
    next.world = scape_test_world(next.test);
    game->notices->has_failed = false; /* the exit status is that of the last playing */
    return take_over(game, next);
}

bool game_begin(demo_game *game, uint32_t players, scape_error *error)
{
    if (game->given->test) return begin_test(game, error);
    scape_world_desc desc = usual_world(game, players);
    desc.profile = game->keeper->profile;
    session next = {.kind = desc.profile ? GAME_KEPT : GAME_UNKEPT, .wants_keeping = true};
    bool is_ready =
        choose_scene(game, &desc, error) && host_create_world(game->host, desc, &next.world, error);
    for (uint32_t player = 0; is_ready && player < players; player++)
        is_ready = equip_player(game, &next, player, desc.seed, error);
    if (is_ready) return take_over(game, next);
    destroy(&next);
    return false;
}

bool game_continue(demo_game *game, scape_error *error)
{
    session next = {.kind = GAME_KEPT};
    return keeper_continue_run(game->keeper, &next.world, error) && take_over(game, next);
}

bool game_begin_replay(demo_game *game, scape_error *error)
{
    scape_bytes bytes;
    if (!read_bytes(game->given->replay, &bytes, error)) return false;
    session next = {.kind = GAME_UNKEPT};
    scape_status opened = scape_replay_open(&bytes, NULL, &next.replay, error);
    free_bytes(&bytes);
    if (opened != SCAPE_OK) {
        print_to(error->file, sizeof error->file, "%s", game->given->replay);
        return false;
    }
    next.world = scape_replay_world(next.replay);
    return take_over(game, next);
}

/* The scene stops as the script ends, so that it can be looked at. Resuming lets it play on. */
static scape_status tick_test(demo_game *game, scape_error *error)
{
    uint32_t before = scape_test_outcome(game->now.test);
    scape_status status = scape_test_tick(game->now.test, error);
    uint32_t outcome = scape_test_outcome(game->now.test);
    if (outcome != before) game_pause(game);
    if (outcome != before && outcome == SCAPE_TEST_PASSED)
        notify(game->notices, "test_passed", game->given->test);
    return status;
}

static scape_status tick(void *user, scape_error *error)
{
    const session *now = &((demo_game *)user)->now;
    if (now->test) return tick_test(user, error);
    scape_status status = SCAPE_OK;
    for (uint32_t player = 0; status == SCAPE_OK && player < now->players; player++)
        if (now->bots[player]) status = scape_bot_play(now->bots[player], now->world, error);
    return status == SCAPE_OK ? scape_world_tick(now->world, error) : status;
}

void game_present(void *user, const scape_event *event)
{
    demo_game *game = user;
    game->on_event(game->user, event);
    game->now.wants_keeping |=
        event->kind == SCAPE_EVENT_PROFILE_CHANGED || event->kind == SCAPE_EVENT_RUN_ENDED ||
        event->kind == SCAPE_EVENT_ROOM_ENTERED || event->kind == SCAPE_EVENT_ROOM_CLEARED;
    const char *warning = scape_event_warning(event);
    uint64_t limit = 1ULL << (event->kind == SCAPE_EVENT_LIMIT_REACHED ? event->detail % 64 : 0);
    if (!warning || (game->now.limits_met & limit)) return;
    game->now.limits_met |= limit;
    scape_error error;
    fail_in(&error, NULL, "%s", warning);
    report(game->notices, "dropped", &error);
}

void game_advance(demo_game *game, scape_time now)
{
    scape_error error;
    if (!host_advance(game->host, now, (frame_calls){tick, game_present, game}, &error)) {
        game_pause(game);
        report_failure(game->notices, "stopped", &error);
    }
    if (game->now.kind == GAME_KEPT && game->now.wants_keeping)
        keeper_store_run(game->keeper, game->now.world);
    game->now.wants_keeping = false;
}

void game_pause(demo_game *game)
{
    host_pause(game->host);
    if (game->now.kind == GAME_KEPT) keeper_store_run(game->keeper, game->now.world);
}

bool game_takes_input(const demo_game *game)
{
    return game->now.players > 0 && !game->now.replay && !game->now.test && !game->now.bots[0];
}

void game_apply_assists(demo_game *game)
{
    if (game->now.players == 0 || game->now.replay || game->now.test) return;
    const int *chosen = game->chosen->values;
    scape_assists assists = {
        .window_percent = (uint32_t)chosen[TIMING_WINDOW],
        .flags = (chosen[ALWAYS_ON_BEAT] ? SCAPE_ASSIST_ALWAYS_ON_BEAT : 0U) |
                 (chosen[HOLD_TO_REPEAT] ? SCAPE_ASSIST_HOLD_TO_REPEAT : 0U),
    };
    scape_pace pace = {(uint32_t)chosen[TEMPO], (uint32_t)chosen[EXTRA_PREVIEW]};
    scape_world_set_pace(game->now.world, &pace, NULL);
    for (uint32_t player = 0; player < game->now.players; player++)
        scape_world_set_assists(game->now.world, player, &assists, NULL);
}

void game_seek(demo_game *game, scape_time by)
{
    scape_error error;
    if (scape_transport_seek(game->host->transport, scape_world_time(game->now.world) + by,
                             &error) != SCAPE_OK)
        report(game->notices, "stopped", &error);
    game->on_world(game->user);
}
