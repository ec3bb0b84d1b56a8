/* Content and profiles. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "classes.h"
#include "soundscape/author.h"
#include "soundscape/tempo_file.h"

#define MAX_PATH_LENGTH 1024

shared_content *content_share(const scape_content *content, scape_replay *replay)
{
    shared_content *shared = zeroed(sizeof *shared);
    *shared = (shared_content){content, replay, 0};
    return shared;
}

void content_use(shared_content **holder, shared_content *shared)
{
    shared_content *old = *holder;
    *holder = shared;
    if (shared) shared->users++;
    if (!old || --old->users) return;
    if (old->replay)
        scape_replay_destroy(old->replay);
    else
        scape_content_destroy((scape_content *)old->content);
    free(old);
}

const scape_content *content_of(const instance *self)
{
    const shared_content *shared = self->type == &content_class ? ((const gd_content *)self)->shared
                                   : self->type == &world_class ? ((const gd_node *)self)->shared
                                                                : NULL;
    return shared ? shared->content : NULL;
}

/* Content may have many mistakes, and each is shown as it is found. */
typedef struct reporter {
    const char *path, *shown_as;
    bool has_reported;
} reporter;

static scape_error as_shown(const reporter *to, const scape_error *error)
{
    scape_error shown = *error;
    size_t length = to->path ? strlen(to->path) : 0;
    if (length && !strncmp(error->file, to->path, length))
        snprintf(shown.file, sizeof shown.file, "%s%s", to->shown_as, error->file + length);
    return shown;
}

static void report(void *user, const scape_error *error)
{
    reporter *to = user;
    scape_error shown = as_shown(to, error);
    engine_error("content", &shown);
    to->has_reported = true;
}

static void warn(void *user, const scape_error *warning)
{
    scape_error shown = as_shown(user, warning);
    engine_warning("content", &shown);
}

static scape_status unless_reported(const reporter *to, scape_status status, scape_error *error)
{
    if (status != SCAPE_OK && to->has_reported) error->message[0] = '\0';
    return status;
}

scape_status gd_library__bake(const char *path, const char *shown_as, variant *pack,
                              scape_error *error)
{
    reporter to = {path, shown_as, false};
    scape_bake_desc desc;
    scape_bake_desc_init(&desc, sizeof desc);
    desc.on_error = report;
    desc.on_warning = warn;
    desc.user = &to;
    scape_pack *baked;
    TRY(unless_reported(&to, scape_bake_path(&desc, path, &baked, error), error));
    *pack = variant_bytes(scape_pack_bytes(baked)->data, scape_pack_bytes(baked)->size);
    scape_pack_destroy(baked);
    return SCAPE_OK;
}

scape_status gd_library__read_song(const scape_bytes *bytes, const char *name, variant *song,
                                   scape_error *error)
{
    scape_song *read;
    TRY(scape_song_read(bytes, name, NULL, &read, error));
    *song = form_give(NULL, &scape_song_desc_form, scape_song_describe(read));
    scape_song_destroy(read);
    return SCAPE_OK;
}

scape_status gd_content__link(gd_content *self, const scape_bytes *packs, uint32_t count,
                              const char *const *folders, uint32_t folder_count, gd_flag has_stock,
                              scape_error *error)
{
    reporter to = {0};
    scape_content_desc desc;
    scape_content_desc_init(&desc, sizeof desc);
    desc.packs = packs;
    desc.pack_count = count;
    desc.folders = folder_count == count ? folders : NULL;
    desc.stock = has_stock ? scape_stock_pack() : NULL;
    desc.on_error = report;
    desc.on_warning = warn;
    desc.user = &to;
    scape_content *content;
    TRY(unless_reported(&to, scape_content_load(&desc, &content, error), error));
    content_use(&self->shared, content_share(content, NULL));
    return SCAPE_OK;
}

void gd_content_get_names(const scape_content *content, scape_kind kind, variant *names)
{
    uint32_t count = scape_content_count(content, kind);
    *names = variant_list(TYPE(ARRAY), count);
    for (uint32_t index = 0; index < count; index++)
        *variant_item(names, index) =
            variant_name(scape_content_name(content, scape_content_at(content, kind, index)));
}

void gd_content_get_parent(const scape_content *content, scape_def definition, variant *path)
{
    *path = def_path(content, scape_content_parent(content, definition));
}

static variant read_whole(const scape_content *content, scape_def def, const char *path,
                          const scape_value *value);

/* A definition within another is given by name, since it may lead back to the first. */
static variant read_item(const scape_content *content, scape_def def, const char *path,
                         uint32_t index, const scape_value *item)
{
    if (item->def) return def_path(content, item->def);
    char inner[MAX_PATH_LENGTH], number[16];
    snprintf(number, sizeof number, "%u", index);
    int length = snprintf(inner, sizeof inner, "%s%s%s", path, path[0] ? "." : "",
                          item->key[0] ? item->key : number);
    return length < MAX_PATH_LENGTH ? read_whole(content, def, inner, item) : NIL;
}

static variant read_whole(const scape_content *content, scape_def def, const char *path,
                          const scape_value *value)
{
    switch (value->type) {
    case SCAPE_VALUE_NONE: return NIL;
    case SCAPE_VALUE_NUMBER: return variant_real(value->number);
    case SCAPE_VALUE_FLAG: return variant_bool(value->number != 0);
    case SCAPE_VALUE_TEXT:
    case SCAPE_VALUE_FORMULA: return variant_text(value->text);
    default: break;
    }
    bool is_list = value->type == SCAPE_VALUE_LIST;
    variant whole =
        is_list ? variant_list(TYPE(ARRAY), value->count) : variant_empty(TYPE(DICTIONARY));
    for (uint32_t index = 0; index < value->count; index++) {
        scape_value item;
        if (scape_content_read_item(content, def, path, index, &item, sizeof item, NULL)) continue;
        variant read = read_item(content, def, path, index, &item);
        variant key = variant_name(item.key);
        if (is_list)
            *variant_item(&whole, index) = read;
        else
            variant_put(&whole, &key, read);
        variant_drop(&key);
    }
    return whole;
}

void gd_content_read(const scape_content *content, scape_def definition, const char *path,
                     variant *value)
{
    scape_value found;
    if (scape_content_read(content, definition, path, &found, sizeof found, NULL) == SCAPE_OK)
        *value = read_whole(content, definition, path, &found);
}

static void end_content(instance *self)
{
    content_use(&((gd_content *)self)->shared, NULL);
}

const class_def content_class = {"SoundscapeContentCore", "Resource",         "Resource",
                                 &content_members,        sizeof(gd_content), .end = end_content};

scape_status gd_profile_load(gd_profile *self, const scape_bytes *bytes, scape_error *error)
{
    scape_profile *loaded;
    TRY(scape_profile_load(bytes, NULL, &loaded, error));
    scape_profile_destroy(self->profile);
    self->profile = loaded;
    return SCAPE_OK;
}

static void begin_profile(instance *self)
{
    scape_profile_create(NULL, &((gd_profile *)self)->profile, NULL);
}

static void end_profile(instance *self)
{
    scape_profile_destroy(((gd_profile *)self)->profile);
}

const class_def profile_class = {"SoundscapeProfile", "RefCounted",       "RefCounted",
                                 &profile_members,    sizeof(gd_profile), .begin = begin_profile,
                                 .end = end_profile};
