#include "bot_game.h"

#include <string.h>

#include "content.h"
#include "readers.h"

enum { HOUR = 3600, MAX_SECONDS = 100 * HOUR, MAX_TIER = 99, MAX_REACTION_MS = 10000 };

scape_time option_time_limit(const arguments *args)
{
    return option_integer(args, "seconds", 1, MAX_SECONDS, HOUR) * SCAPE_SECOND;
}

const char *const skill_names[] = {"exact", "novice", "average", "expert", NULL};

scape_bot_desc bot_of_skill(const arguments *args, uint32_t skill)
{
    scape_bot_desc bot;
    scape_bot_desc_init(&bot, sizeof bot);
    if (skill) scape_bot_desc_set_skill(&bot, skill, NULL);
    bot.reaction =
        option_integer(args, "reaction", 0, MAX_REACTION_MS, bot.reaction / MILLISECOND) *
        MILLISECOND;
    return bot;
}

static const char *after(const char *prefix, const char *text)
{
    size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 && text[length] ? text + length : NULL;
}

void read_scene(const arguments *args, scape_world_desc *desc)
{
    desc->tier = (uint32_t)option_integer(args, "tier", 1, MAX_TIER, desc->tier);
    const char *scene = option_text(args, "scene");
    if (!scene || strcmp(scene, "run") == 0) {
        if (has_option(args, "tier"))
            usage_error(args, "--tier needs a --scene; a whole run sets its own tiers");
        return;
    }
    desc->scene = after("enemy:", scene) ? SCAPE_SCENE_ENEMY : SCAPE_SCENE_ROOM;
    if (!after("enemy:", scene) && !after("room:", scene))
        usage_error(args, "--scene takes enemy:NAME, room:NAME or run, not \"%s\"", scene);
}

int find_subject(const arguments *args, scape_world_desc *desc)
{
    if (desc->scene == SCAPE_SCENE_RUN) return EXIT_OK;
    scape_kind kind = desc->scene == SCAPE_SCENE_ENEMY ? SCAPE_KIND_ENEMY : SCAPE_KIND_ROOM;
    return find_named(desc->content, kind, strchr(option_text(args, "scene"), ':') + 1,
                      &desc->subject);
}

/* A weapon that fires goes in the ranged slot. */
static int give_named(scape_world *world, scape_entity player, const char *name)
{
    static const scape_kind kinds[] = {SCAPE_KIND_POWERUP, SCAPE_KIND_UPGRADE, SCAPE_KIND_ITEM,
                                       SCAPE_KIND_TRAIT,   SCAPE_KIND_STATUS,  SCAPE_KIND_WEAPON};
    const scape_content *content = scape_world_content(world);
    scape_def found = 0;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds && !found; i++)
        found = scape_content_find(content, kinds[i], name);
    if (!found) return find_named(content, SCAPE_KIND_POWERUP, name, &found);
    scape_error error;
    scape_value shot = {0};
    scape_status status;
    if (scape_content_kind(content, found) == SCAPE_KIND_WEAPON) {
        scape_content_read(content, found, "projectile", &shot, sizeof shot, NULL);
        status = scape_world_equip(
            world, player, shot.def ? SCAPE_BUTTON_RANGED : SCAPE_BUTTON_MELEE, found, &error);
    } else {
        status = scape_world_give(world, player, found, &error);
    }
    return status == SCAPE_OK ? EXIT_OK : report_error(&error, NULL);
}

int equip_players(const arguments *args, scape_world *world)
{
    int code = EXIT_OK;
    scape_player player;
    for (uint32_t index = 0;
         scape_world_player(world, index, &player, sizeof player, NULL) == SCAPE_OK; index++) {
        player.assists.flags |= SCAPE_ASSIST_ALWAYS_ON_BEAT;
        if (has_option(args, "assist"))
            scape_world_set_assists(world, index, &player.assists, NULL);
        const char *name;
        for (int i = 0; code == EXIT_OK && (name = option_at(args, "give", i)); i++)
            code = give_named(world, player.entity, name);
    }
    return code;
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
    scape_progress progress = progress_of(self->world);
    *over =
        progress.outcome != SCAPE_OUTCOME_PLAYING || scape_world_time(self->world) >= self->limit;
    if (*over) return EXIT_OK;

    scape_error error;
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
