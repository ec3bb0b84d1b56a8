/* Baking YAML into packs. Part of libsoundscape-author, which a shipped game need not link.
 *
 * Baking finds mistakes in the YAML itself; loading finds mistakes in what it says. Paths are
 * UTF-8. The parsers' own working memory comes from malloc, not from the allocator. */
#ifndef SCAPE_AUTHOR_H
#define SCAPE_AUTHOR_H

#include "soundscape/content.h"

/* The bytes of one layer of content. */
typedef struct scape_pack scape_pack;

/* A file held in memory. `path` is relative to the content folder, with forward slashes. */
typedef struct scape_file {
    const char *path;
    scape_bytes bytes;
} scape_file;

typedef struct scape_bake_desc {
    uint32_t size; /* set by scape_bake_desc_init */
    scape_allocator allocator;
    scape_error_callback on_error; /* receives each error in the files; may be NULL */
    void *user;
    const scape_listener *listener; /* scape_audio_listener(), or NULL to leave audio unread */
    /* Receives what bakes but may not be meant, such as a map with no walls. May be NULL. */
    scape_error_callback on_warning;
} scape_bake_desc;

/* Pass `sizeof *desc`. The calls below also take NULL for these defaults. */
SCAPE_API void scape_bake_desc_init(scape_bake_desc *desc, size_t size);

/* Bakes a folder (every .yaml and .yml file under it, in order of path, passing over hidden ones)
 * or one YAML file, leaving out `tests`. A file that is already a pack is taken as it is. Fails
 * with SCAPE_ERROR_FILE, SCAPE_ERROR_CONTENT, SCAPE_ERROR_LIMIT or SCAPE_ERROR_MEMORY. */
SCAPE_API scape_status scape_bake_path(const scape_bake_desc *desc, const char *path,
                                       scape_pack **pack, scape_error *error);

/* Bakes the .yaml and .yml files among `files`, in order of path. The others are there for
 * content to refer to. Never touches the disk. */
SCAPE_API scape_status scape_bake_files(const scape_bake_desc *desc, const scape_file *files,
                                        uint32_t file_count, scape_pack **pack, scape_error *error);

/* What to store, or to hand to scape_content_load. Lasts until the pack is destroyed. */
SCAPE_API const scape_bytes *scape_pack_bytes(const scape_pack *pack);

/* Accepts NULL. */
SCAPE_API void scape_pack_destroy(scape_pack *pack);

/* scape_content_load with a further layer for each path, as scape_bake_path reads it. */
SCAPE_API scape_status scape_content_load_paths(const scape_content_desc *desc,
                                                const char *const *paths, uint32_t path_count,
                                                scape_content **content, scape_error *error);

/* scape_content_load with one further layer, baked from files in memory. */
SCAPE_API scape_status scape_content_load_files(const scape_content_desc *desc,
                                                const scape_file *files, uint32_t file_count,
                                                scape_content **content, scape_error *error);

/* Loads as scape_content_load_paths does, for the errors alone. It also reports what would show
 * only in play: texts that a player would read and that are missing, and songs' audio files that
 * are neither in the paths' folders, or their music/ or effects/, nor among the stock game's.
 * With a `listener`, it reports audio that cannot be decoded, and a tempo or loop that plainly does
 * not fit its audio. It checks the scenario tests of the last path too, but does not play them. */
SCAPE_API scape_status scape_content_check(const scape_content_desc *desc, const char *const *paths,
                                           uint32_t path_count, scape_error *error);

/* Receives UTF-8 text piece by piece. `text` is not terminated, and lasts until it returns. */
typedef void (*scape_write_callback)(void *user, const char *text, size_t size);

/* These describe all that content can say to this version of the library: as a JSON Schema
 * (draft 7) for editors' completion, and as a Markdown page. They fail only for lack of memory. */
SCAPE_API scape_status scape_write_schema(scape_write_callback write, void *user,
                                          scape_error *error);
SCAPE_API scape_status scape_write_reference(scape_write_callback write, void *user,
                                             scape_error *error);

#endif
