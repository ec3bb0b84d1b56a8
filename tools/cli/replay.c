#include "commands.h"
#include "replay_file.h"
#include "spectator.h"

typedef struct playback {
    const arguments *args;
    scape_replay *replay;
} playback;

static scape_replay_info describe(const scape_replay *replay)
{
    scape_replay_info info = {0};
    scape_replay_describe(replay, &info, sizeof info, NULL);
    return info;
}

static int replay_tick(void *user, bool *over)
{
    const playback *self = user;
    scape_replay_info info = describe(self->replay);
    *over = info.tick == info.last_tick;
    scape_error error;
    if (*over || scape_replay_step(self->replay, &error) == SCAPE_OK) return EXIT_OK;

    json_int_t tick = (json_int_t)describe(self->replay).diverged_at;
    if (tick && has_option(self->args, "json"))
        print_json(stdout, json_pack("{sI}", "diverged_at", tick));
    return report_error(&error, self->args->operands[0]);
}

static int replay(const arguments *args)
{
    check_spectator_options(args);
    playback self = {args, NULL};
    int code = open_replay_file(args->operands[0], &self.replay);
    if (code != EXIT_OK) return code;
    code = spectate(args, scape_replay_world(self.replay), describe(self.replay).seed, replay_tick,
                    &self);
    scape_replay_destroy(self.replay);
    return code;
}

const command replay_command = {
    .name = "replay",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Simulate a recorded game again, and check that it comes out the same",
    .details = "Prints what `play` printed, or names the first tick that differs and fails.\n"
               "A replay holds its own content, so it needs no --pack.",
    .options = {SPECTATOR_OPTIONS},
    .outputs = {SPECTATOR_OUTPUT},
    .run = replay,
};
