/* Saves: a whole world at any tick, as portable bytes that name the content they use, so that they
 * outlast changes to it and to the library. Live reload is the same thing, done in place. */
#ifndef SCAPE_SAVE_H
#define SCAPE_SAVE_H

#include "soundscape/world.h"

/* Sets `size` to the bytes that the save takes, and writes it unless `buffer` is NULL. Fails with
 * SCAPE_ERROR_LIMIT if `capacity` is less, and SCAPE_ERROR_STATE while a tick waits for answers. */
SCAPE_API scape_status scape_world_save(const scape_world *world, void *buffer, size_t capacity,
                                        size_t *size, scape_error *error);

enum {
    SCAPE_LOSS_REMOVED = 1, /* the content lacks it, so what used it is gone or replaced */
    SCAPE_LOSS_CHANGED = 2  /* it is defined differently, so what was under way was cancelled */
};

/* One definition whose part in a world could not be kept. */
typedef struct scape_loss {
    uint32_t reason; /* SCAPE_LOSS_* */
    scape_kind kind;
    const char *name;    /* as it was saved */
    const char *message; /* a sentence for a developer's log */
} scape_loss;

/* Called once for each loss, and only when the load succeeds. `loss` lasts until it returns. */
typedef void (*scape_loss_callback)(void *user, const scape_loss *loss);

typedef struct scape_load_desc {
    uint32_t size; /* set by scape_load_desc_init */
    uint32_t reserved;
    const scape_content *content; /* must outlive the world */
    scape_allocator allocator;
    scape_loss_callback on_loss; /* may be NULL */
    void *user;
} scape_load_desc;

/* Pass sizeof *desc. */
SCAPE_API void scape_load_desc_init(scape_load_desc *desc, size_t size);

/* Makes a world from a save, which is untrusted input. With unchanged content it continues exactly
 * as the saved one would have. Fails with SCAPE_ERROR_DAMAGED, or with SCAPE_ERROR_VERSION for a
 * save in a newer format. */
SCAPE_API scape_status scape_world_load(const scape_load_desc *desc, const scape_bytes *save,
                                        scape_world **world, scape_error *error);

/* Live reload: carries the world over to other content as a save would, after which the old may be
 * destroyed. Unread events are dropped, and every scape_def and snapshot from before is stale. On
 * any failure the world keeps its old content. Fails with SCAPE_ERROR_STATE while it records, or
 * while a tick waits. `on_loss` may be NULL. */
SCAPE_API scape_status scape_world_swap_content(scape_world *world, const scape_content *content,
                                                scape_loss_callback on_loss, void *user,
                                                scape_error *error);

#endif
