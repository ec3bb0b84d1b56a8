#include <stdlib.h>

#include "bot_game.h"
#include "commands.h"
#include "content.h"
#include "soundscape/soundscape.h"
#include "spectator.h"

typedef struct game {
    scape_world_desc desc;
    scape_bot_desc bot_desc;
    bot_game bots;
    const char *record_path, *profile_path; /* either may be NULL */
    scape_profile *profile;
} game;

static void read_options(const arguments *args, game *self)
{
    scape_world_desc *desc = &self->desc;
    scape_world_desc_init(desc, sizeof *desc);
    desc->seed = (uint64_t)option_integer(args, "seed", 0, INT64_MAX, 1);
    desc->players = (uint32_t)option_integer(args, "players", 1, SCAPE_MAX_PLAYERS, desc->players);
    read_scene(args, desc);
    check_spectator_options(args);

    static const char *const bots[] = {
        [SCAPE_BOT_RHYTHM] = "rhythm",
        [SCAPE_BOT_MASHER] = "masher",
        [SCAPE_BOT_IDLE] = "idle",
        NULL,
    };
    scape_bot_desc *bot = &self->bot_desc;
    const char *skill = option_text(args, "skill");
    *bot = bot_of_skill(args, skill ? (uint32_t)choose(args, "skill", skill, skill_names) : 0);
    const char *kind = option_text(args, "bot");
    if (kind) bot->kind = (uint32_t)choose(args, "bot", kind, bots);
    if (has_option(args, "timing-sd"))
        bot->timing_sd = (scape_time)(option_number(args, "timing-sd", 0, 1000, 0) * MILLISECOND);

    self->bots.limit = option_time_limit(args);
    self->record_path = option_text(args, "record");
    self->profile_path = option_text(args, "profile");
    if (self->profile_path && desc->scene != SCAPE_SCENE_RUN)
        usage_error(args, "a scene earns nothing for a --profile; use --give for upgrades");
}

static int open_profile(game *self)
{
    scape_error error;
    scape_bytes bytes = {0};
    bool is_new = is_name_free(self->profile_path);
    int code = is_new ? EXIT_OK : read_file(self->profile_path, &bytes);
    if (code == EXIT_OK &&
        (is_new ? scape_profile_create(NULL, &self->profile, &error)
                : scape_profile_load(&bytes, NULL, &self->profile, &error)) != SCAPE_OK)
        code = report_error(&error, self->profile_path);
    free_file(&bytes);
    self->desc.profile = self->profile;
    return code;
}

static int write_profile(const game *self)
{
    scape_error error;
    size_t size;
    if (scape_world_update_profile(self->bots.world, self->profile, &error) != SCAPE_OK ||
        scape_profile_save(self->profile, NULL, 0, &size, &error) != SCAPE_OK)
        return report_error(&error, self->profile_path);
    void *bytes = allocated(malloc(size));
    int code = scape_profile_save(self->profile, bytes, size, &size, &error) == SCAPE_OK
                   ? write_file(self->profile_path, bytes, size)
                   : report_error(&error, self->profile_path);
    free(bytes);
    return code;
}

static int set_up(const arguments *args, game *self)
{
    scape_world_desc *desc = &self->desc;
    int code = find_subject(args, desc);
    if (code == EXIT_OK && self->profile_path) code = open_profile(self);
    if (code == EXIT_OK) code = start_bot_game(&self->bots, desc, self->bot_desc);
    if (code != EXIT_OK) return code;

    scape_error error;
    if (self->record_path && scape_world_record(self->bots.world, 0, &error) != SCAPE_OK)
        return report_error(&error, NULL);
    return equip_players(args, self->bots.world);
}

static int write_recording(const scape_world *world, const char *path)
{
    scape_error error;
    size_t size;
    if (scape_world_write_replay(world, NULL, 0, &size, &error) != SCAPE_OK)
        return report_error(&error, path);
    void *bytes = allocated(malloc(size));
    int code = scape_world_write_replay(world, bytes, size, &size, &error) == SCAPE_OK
                   ? write_file(path, bytes, size)
                   : report_error(&error, path);
    free(bytes);
    return code;
}

static int play_tick(void *user, bool *over)
{
    game *self = user;
    int code = step_bot_game(&self->bots, over);
    if (code == EXIT_OK && *over && self->profile) code = write_profile(self);
    if (code != EXIT_OK || !*over || !self->record_path) return code;
    return write_recording(self->bots.world, self->record_path);
}

static int play(const arguments *args)
{
    game self = {0};
    read_options(args, &self);
    scape_content *content = NULL;
    int code = load_content(args, NULL, &content);
    self.desc.content = content;
    if (code == EXIT_OK) code = set_up(args, &self);
    if (code == EXIT_OK) code = spectate(args, self.bots.world, self.desc.seed, play_tick, &self);

    end_bot_game(&self.bots);
    scape_profile_destroy(self.profile);
    scape_content_destroy(content);
    return code;
}

const command play_command = {
    .name = "play",
    .summary = "Let bots play a game, with no window",
    .details = "The same options always give the same game. A lost game is not an error.",
    .options =
        {
            {"seed", "N", "Decides the rooms, the loot and the bots' slips; 1", 0},
            {"bot", "KIND", "rhythm (the default), masher or idle", 0},
            SKILL_OPTION,
            {"timing-sd", "MS", "The standard deviation of its timing; 20, or its skill's", 0},
            HELP_OPTIONS,
            {"players", "N", "From 1 to 4; 1", 0},
            SCENE_OPTIONS,
            {"profile", "FILE", "Start from this profile, or a new one, and write it back", 0},
            TIME_LIMIT_OPTION,
            {"record", "FILE", "Write a replay", 0},
            SPECTATOR_OPTIONS,
            CONTENT_OPTIONS,
        },
    .outputs = {{"record", OUTPUT_REPLAY, NULL},
                {"profile", OUTPUT_PROFILE, NULL},
                SPECTATOR_OUTPUT},
    .run = play,
};
