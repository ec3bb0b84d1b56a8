#include <inttypes.h>

#include "../commands.h"
#include "../dropped.h"
#include "../replay_file.h"
#include "history.h"

static void print_moment(const history *self)
{
    scape_run run = {0};
    scape_world_run(self->world, &run, sizeof run, NULL);
    printf("Tick %" PRIu64 ": %.2f s, world beat %.2f%s%s.\n", self->tick,
           (double)scape_world_time(self->world) / SCAPE_SECOND,
           (double)scape_world_beat(self->world) / (double)SCAPE_BEAT, run.room ? ", in " : "",
           name_of(self, run.room));
}

static void explain_actor(const history *self, scape_entity id)
{
    putchar('\n');
    if (scape_content_kind(self->content, def_in(&self->actors, id)) == SCAPE_KIND_PLAYER)
        explain_presses(self, id);
    else
        explain_enemy(self, id);
    explain_triggers(self, id);
    explain_variables(self, id);
}

static void explain_everyone(const history *self)
{
    for (size_t i = 0; i < self->actors.count; i++) {
        visit(self, self->tick);
        scape_view view = view_of(self->world, self->actors.members[i].id);
        if (view.id && view.team != SCAPE_TEAM_NEUTRAL) explain_actor(self, view.id);
    }
}

static int tell(const history *self, scape_entity only, const char *path)
{
    if (only && !def_in(&self->actors, only))
        return report(path,
                      "no player or enemy has had the id %u by tick %" PRIu64
                      "; without --entity, those present are listed",
                      only, self->tick);
    print_moment(self);
    if (only)
        explain_actor(self, only);
    else
        explain_everyone(self);
    explain_variables(self, 0);
    putchar('\n');
    explain_damage(self, only);
    print_dropped(self->dropped);
    return EXIT_OK;
}

static int explain(const arguments *args)
{
    if (!has_option(args, "tick")) usage_error(args, "expected --tick T");
    uint64_t tick = (uint64_t)option_integer(args, "tick", 0, INT64_MAX, 0);
    scape_entity only = (scape_entity)option_integer(args, "entity", 1, UINT32_MAX, 0);
    const char *path = args->operands[0];
    scape_replay *replay;
    int code = open_replay_file(path, &replay);
    if (code != EXIT_OK) return code;

    history past;
    code = relive(&past, replay, tick, path);
    if (code == EXIT_OK) code = tell(&past, only, path);
    forget_history(&past);
    scape_replay_destroy(replay);
    return code;
}

const command explain_command = {
    .name = "explain",
    .operands = "REPLAY",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Say why enemies acted, triggers fired or not, and how presses and hits came out",
    .details = "Where nothing happened on that very tick, it explains the latest before it.\n"
               "`replay --events` gives the ticks and ids of all that happened.",
    .options =
        {
            {"tick", "T", "The tick to explain; required", 0},
            {"entity", "ID", "Only this enemy or player; the first player is 1", 0},
        },
    .run = explain,
};
