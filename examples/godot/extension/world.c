/* A world's life, and those of its calls that need more than their arguments converted. */
#include <stdlib.h>

#include "classes.h"

struct gd_snapshot {
    instance base;
    void *bytes;
    size_t size;
};

void gd_world_stop_bots(gd_node *self)
{
    for (size_t player = 0; player < SCAPE_MAX_PLAYERS; player++) {
        scape_bot_destroy(self->bots[player]);
        self->bots[player] = NULL;
    }
}

scape_status gd_world_start_bot(gd_node *self, const scape_bot_desc *bot, uint32_t skill,
                                scape_error *error)
{
    if (!self->world) return fail(error, SCAPE_ERROR_STATE, "it has not been started");
    scape_player player;
    TRY(scape_world_player(self->world, bot->player, &player, sizeof player, error));
    scape_bot_desc desc = *bot;
    if (skill) TRY(scape_bot_desc_set_skill(&desc, skill, error));
    scape_bot *made;
    TRY(scape_bot_create(&desc, &made, error));
    scape_bot_destroy(self->bots[bot->player]);
    self->bots[bot->player] = made;
    return SCAPE_OK;
}

/* A replay's world belongs to the replay, and that to its shared content. */
static scape_status replace_world(gd_node *self, scape_world *world, shared_content *shared,
                                  scape_replay *replay, scape_error *error)
{
    scape_world *owned = self->replay ? NULL : self->world;
    self->world = world;
    self->replay = replay;
    self->serial++;
    self->limits_met = 0;
    self->event = (scape_event){0};
    scape_status status = node_play(self, error);
    scape_world_destroy(owned);
    content_use(&self->shared, shared);
    gd_world_stop_bots(self);
    gd_world__forget_entities(self);
    return status;
}

static scape_status require_linked(const gd_content *content, scape_error *error)
{
    return content->shared ? SCAPE_OK : fail(error, SCAPE_ERROR_CONTENT, "the content has errors");
}

scape_status gd_world__start(gd_node *self, gd_content *content, gd_profile *profile,
                             const scape_world_desc *desc, scape_def room, scape_def enemy,
                             scape_error *error)
{
    TRY(require_linked(content, error));
    scape_world_desc full = *desc;
    full.content = content->shared->content;
    full.profile = profile->profile;
    full.subject = room ? room : enemy;
    scape_world *world;
    TRY(scape_world_create(&full, &world, error));
    return replace_world(self, world, content->shared, NULL, error);
}

static void warn_of_loss(void *user, const scape_loss *loss)
{
    (void)user;
    godot.print_warning(loss->message, "load", "Soundscape", 0, false);
}

scape_status gd_world__load(gd_node *self, gd_content *content, const scape_bytes *save,
                            scape_error *error)
{
    TRY(require_linked(content, error));
    scape_load_desc desc;
    scape_load_desc_init(&desc, sizeof desc);
    desc.content = content->shared->content;
    desc.on_loss = warn_of_loss;
    scape_world *world;
    TRY(scape_world_load(&desc, save, &world, error));
    return replace_world(self, world, content->shared, NULL, error);
}

scape_status gd_world__open_replay(gd_node *self, const scape_bytes *replay, scape_error *error)
{
    scape_replay *opened;
    TRY(scape_replay_open(replay, NULL, &opened, error));
    scape_world *world = scape_replay_world(opened);
    return replace_world(self, world, content_share(scape_world_content(world), opened), opened,
                         error);
}

scape_status gd_world__swap_content(gd_node *self, gd_content *content, scape_error *error)
{
    TRY(require_linked(content, error));
    if (self->replay) return fail(error, SCAPE_ERROR_STATE, "a replay keeps its own content");
    TRY(scape_world_swap_content(self->world, content->shared->content, warn_of_loss, NULL, error));
    content_use(&self->shared, content->shared);
    self->event = (scape_event){0};
    gd_world__forget_entities(self);
    return SCAPE_OK;
}

void gd_world__share_content(gd_node *self, gd_content *content)
{
    content_use(&content->shared, self->shared);
}

void gd_world_stop(gd_node *self)
{
    replace_world(self, NULL, NULL, NULL, NULL);
}

gd_flag gd_world_is_started(gd_node *self)
{
    return self->world != NULL;
}

gd_flag gd_world_is_replaying(gd_node *self)
{
    return self->replay != NULL;
}

gd_flag gd_world_has_entity(const scape_world *world, scape_entity id)
{
    scape_view view;
    return scape_world_entity(world, id, &view, sizeof view, NULL) == SCAPE_OK;
}

void gd_world__text_of(const scape_world *world, scape_def definition, const char *part,
                       const char *language, variant *text)
{
    char words[SCAPE_TEXT_CAPACITY];
    scape_player first = {0};
    scape_world_player(world, 0, &first, sizeof first, NULL);
    if (scape_world_format(world, first.entity, definition, language, part, words, sizeof words,
                           NULL) == SCAPE_OK)
        *text = variant_text(words);
}

/* The library trusts a snapshot, so its bytes are kept out of scripts' reach. */
scape_status gd_world_snapshot(const scape_world *world, variant *snapshot, scape_error *error)
{
    gd_snapshot *made = (gd_snapshot *)instance_create(&snapshot_class);
    *snapshot = variant_object(made->base.object);
    made->size = scape_world_snapshot_size(world);
    made->bytes = zeroed(made->size);
    scape_status status = scape_world_snapshot(world, made->bytes, made->size, NULL, error);
    if (status != SCAPE_OK) variant_drop(snapshot);
    return status;
}

scape_status gd_world_restore(scape_world *world, gd_snapshot *snapshot, scape_error *error)
{
    return scape_world_restore(world, snapshot->bytes, snapshot->size, error);
}

scape_status gd_world_update_profile(const scape_world *world, gd_profile *profile,
                                     scape_error *error)
{
    return scape_world_update_profile(world, profile->profile, error);
}

scape_status gd_world_evaluate(const scape_world *world, const char *formula, scape_entity actor,
                               scape_entity target, double *value, scape_error *error)
{
    scape_formula_desc desc;
    scape_formula_desc_init(&desc, sizeof desc);
    desc.content = scape_world_content(world);
    desc.text = formula;
    scape_formula *compiled;
    TRY(scape_formula_compile(&desc, &compiled, error));
    scape_status status =
        scape_world_evaluate(world, compiled, (scape_entity[]){actor, target}, 2, value, error);
    scape_formula_destroy(compiled);
    return status;
}

scape_status gd_world_get_grid(const scape_world *world, gd_grid *grid, scape_error *error)
{
    scape_grid own;
    TRY(scape_world_grid(world, &own, error));
    *grid = (gd_grid){own.width, own.height, {own.cells, (size_t)own.width * own.height}};
    return SCAPE_OK;
}

scape_status gd_world_set_grid(scape_world *world, const gd_grid *grid, scape_error *error)
{
    if (grid->cells.size != (uint64_t)grid->width * grid->height)
        return fail(error, SCAPE_ERROR_ARGUMENT, "cells must hold width times height bytes");
    return scape_world_set_grid(world, &(scape_grid){grid->width, grid->height, grid->cells.data},
                                error);
}

static void end_world(instance *ended)
{
    gd_node *self = (gd_node *)ended;
    gd_world_stop(self);
    cast_destroy(self->cast);
    output_release(self->output);
}

const class_def world_class = {"SoundscapeWorldCore", "SoundscapeTransport", "Node",
                               &world_members,        sizeof(gd_node),       .end = end_world};

static void end_snapshot(instance *self)
{
    free(((gd_snapshot *)self)->bytes);
}

const class_def snapshot_class = {"SoundscapeSnapshot", "RefCounted",        "RefCounted",
                                  &snapshot_members,    sizeof(gd_snapshot), .end = end_snapshot};
