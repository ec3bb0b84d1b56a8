/* The world in play, and who plays it: people, bots, a replay or a scenario test. */
#ifndef DEMO_PLAY_GAME_H
#define DEMO_PLAY_GAME_H

#include "files/keeper.h"
#include "play/host.h"
#include "soundscape/scenario.h"

typedef enum game_kind {
    GAME_MUSIC_ONLY, /* an empty world, which gives the menus their beat */
    GAME_KEPT,       /* a run that is saved, and counts toward the profile */
    GAME_UNKEPT,     /* a scene, a test, a replay or a bot's run */
} game_kind;

/* One world, from its beginning to its end. */
typedef struct session {
    game_kind kind;
    scape_world *world;
    scape_replay *replay; /* owns `world`, if there is one */
    scape_test *test;     /* likewise */
    scape_bot *bots[SCAPE_MAX_PLAYERS];
    uint32_t players;
    uint64_t limits_met; /* a bit for each SCAPE_LIMIT_* that has been told of */
    bool wants_keeping;
    bool is_recording;
} session;

typedef struct demo_game {
    session now;
    const options *given;
    const settings *chosen;
    const scape_content *content; /* of the next session */
    demo_host *host;
    demo_keeper *keeper;
    demo_notices *notices;
    /* Whoever shows the game is told of each event, and when it must start afresh. */
    void (*on_event)(void *user, const scape_event *event);
    void (*on_world)(void *user);
    void *user;
} demo_game;

/* Each ends the session before it, unless it fails. */
bool game_begin_music(demo_game *game, scape_error *error);
bool game_begin(demo_game *game, uint32_t players, scape_error *error);
bool game_continue(demo_game *game, scape_error *error);
bool game_begin_replay(demo_game *game, scape_error *error);
void game_end(demo_game *game);

/* Runs the world up to what is heard at that host time. */
void game_advance(demo_game *game, scape_time now);
void game_present(void *user, const scape_event *event);
/* Also saves. */
void game_pause(demo_game *game);
void game_apply_assists(demo_game *game);
/* Moves a replay by this much time, either way. */
void game_seek(demo_game *game, scape_time by);

bool game_takes_input(const demo_game *game);

#endif
