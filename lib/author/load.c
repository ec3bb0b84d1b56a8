/* Baking and linking in one call. */
#include "author/baker.h"
#include "pack/content.h"

/* The caller's descriptor, with room for more packs. */
typedef struct stack {
    scape_content_desc content;
    scape_bake_desc bake;
    scape_bytes packs[CONTENT_MOST_PACKS];
    const char *folders[CONTENT_MOST_PACKS];
    scape_pack *baked[CONTENT_MOST_PACKS];
} stack;

static scape_status begin(stack *layers, const scape_content_desc *desc, uint32_t more,
                          scape_error *error)
{
    *layers = (stack){0};
    scape_content_desc *known = &layers->content;
    TRY(scape_adopt_content_desc(desc, more, known, error));
    for (uint32_t i = 0; i < known->pack_count; i++) {
        layers->packs[i] = known->packs[i];
        if (known->folders) layers->folders[i] = known->folders[i];
    }
    known->size = sizeof *known;
    known->packs = layers->packs;
    known->folders = layers->folders;
    layers->bake =
        (scape_bake_desc){sizeof layers->bake, known->allocator, known->on_error, known->user};
    return SCAPE_OK;
}

static scape_status finish(stack *layers, scape_status status, uint32_t baked_count,
                           scape_content **content, scape_error *error)
{
    for (uint32_t i = 0; status == SCAPE_OK && i < baked_count; i++) {
        layers->folders[layers->content.pack_count] = layers->baked[i]->folder;
        layers->packs[layers->content.pack_count++] = layers->baked[i]->bytes;
    }
    if (status == SCAPE_OK) status = scape_content_load(&layers->content, content, error);
    for (uint32_t i = 0; i < baked_count; i++) scape_pack_destroy(layers->baked[i]);
    return status;
}

scape_status scape_content_load_paths(const scape_content_desc *desc, const char *const *paths,
                                      uint32_t path_count, scape_content **content,
                                      scape_error *error)
{
    if (path_count > 0) REQUIRE(paths, error);
    stack layers;
    TRY(begin(&layers, desc, path_count, error));
    scape_status status = SCAPE_OK;
    for (uint32_t i = 0; i < path_count; i++) {
        scape_status baked = scape_bake_path(&layers.bake, paths[i], &layers.baked[i],
                                             status == SCAPE_OK ? error : NULL);
        if (status == SCAPE_OK) status = baked;
    }
    return finish(&layers, status, path_count, content, error);
}

scape_status scape_content_load_files(const scape_content_desc *desc, const scape_file *files,
                                      uint32_t file_count, scape_content **content,
                                      scape_error *error)
{
    stack layers;
    TRY(begin(&layers, desc, 1, error));
    TRY(scape_bake_files(&layers.bake, files, file_count, &layers.baked[0], error));
    return finish(&layers, SCAPE_OK, 1, content, error);
}
