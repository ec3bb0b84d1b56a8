/* One bake: files in, a list of documents out. It knows YAML, and no schema. */
#ifndef SCAPE_AUTHOR_BAKER_H
#define SCAPE_AUTHOR_BAKER_H

#include "base/dictionary.h"
#include "pack/mistakes.h"
#include "soundscape/author.h"

enum {
    BAKE_MOST_FILE_MEGABYTES = 64,
    BAKE_MOST_FOLLOWED_MEGABYTES = 512,
    BAKE_MOST_RECORDING_MEGABYTES = 240,
    BAKE_MOST_HEARD_MEGABYTES = 4000,
    BAKE_MOST_FILES = 100000
};

/* The keys in all that could not be baked. Any may name a definition that the linker cannot see.
 */
typedef struct unread_words {
    arena memory;
    dictionary words;
    bool is_everything; /* there is no telling what is missing, so nothing can be linked */
} unread_words;

typedef struct baker {
    arena memory;
    mistakes found, warned;
    const scape_listener *listener; /* may be NULL */
    const char *folder;             /* on disk, as the caller named it; NULL for files in memory */
    const char *root;               /* the same with links resolved; "" to follow paths anywhere */
    const char *named_file;         /* when the caller named one file, not a folder */
    node sources;                   /* a list of the paths to bake */
    dictionary files;               /* in memory or already read, by path */
    uint32_t node_count;
    uint64_t followed_bytes, heard_bytes; /* of other files, and of audio */
    node documents;
    bool keeps_tests;      /* for a pack that is linked at once, and never stored */
    bool keeps_references; /* to maps and tempo files, which are then not read */
    node meanings_unused;  /* the keys of rooms' legends that some map had no use for */
    dictionary meanings_used;
    unread_words *unread; /* if given, a bake with errors still makes a pack of the rest */
} baker;

static inline void doubt_everything(baker *bake)
{
    if (bake->unread) bake->unread->is_everything = true;
}

struct scape_pack {
    scape_bytes bytes;
    byte_writer out;
    scape_allocator allocator;
    size_t size;
    size_t folder_length; /* without the name of a pack that was baked already */
    char folder[];        /* what errors put before its file names */
};

/* bake.c */
scape_status scape_begin_bake(baker *bake, const scape_bake_desc *desc, scape_error *error);
scape_status scape_begin_bake_of_files(baker *bake, const scape_bake_desc *desc,
                                       const scape_file *files, uint32_t file_count,
                                       scape_error *error);
/* Adds their documents. Gives the file that the caller named if it is a pack already. */
const scape_file *scape_read_sources(baker *bake);
/* Reads the sources, and releases the baker. */
scape_status scape_finish_bake(baker *bake, scape_pack **pack, scape_error *error);

/* Reports at a place whose file is relative to the folder. */
void scape_bake_error(baker *bake, scape_status status, place at, const char *format, ...)
    FORMAT_AT(4);
void scape_bake_warning(baker *bake, place at, const char *format, ...) FORMAT_AT(3);
#define REFUSE_AT(bake, at, ...) scape_bake_error(bake, SCAPE_ERROR_CONTENT, at, __VA_ARGS__)
/* The end of a message that suggests a word; "" for NULL. */
const char *scape_did_you_mean(baker *bake, const char *meant);

/* salvage.c: a list of the file's documents, or after an error of what could be saved of them. */
node scape_read_documents(baker *bake, const scape_file *file);
/* Adds one to the unread words. */
void scape_bake_doubt(baker *bake, const char *word, size_t length);

typedef struct yaml_piece {
    const char *text;
    size_t size;
    place at; /* of its start */
    dictionary *anchors;
    bool is_value; /* so all of it has that place */
} yaml_piece;

/* yaml.c: adds to a list of documents; false after an error. */
bool scape_parse_yaml(baker *bake, const yaml_piece *piece, node *documents);
/* One value that another kind of file holds as text. All of it has the place `at`. */
node scape_bake_yaml_value(baker *bake, const char *text, place at);

/* folder.c */
bool scape_is_yaml_name(const char *path);
bool scape_bake_fits(baker *bake, const scape_file *file);
/* Works out each "." and ".." in place. False if the path is absolute or climbs above its start. */
bool scape_simplify_path(char *path);
/* Whether `path` exists and, with links resolved, is not within `folder`. */
bool scape_leads_outside(const char *folder, const char *path);
/* Sets the folder, which is `path` or holds it, and lists the sources. */
void scape_bake_find_sources(baker *bake, const char *path);
/* A file in the content folder; NULL after an error at `from`. */
const scape_file *scape_bake_open(baker *bake, const char *path, place from);
/* The same for a path written in a file, and relative to it. */
const scape_file *scape_bake_follow(baker *bake, const char *written, place from);
/* Audio is large, so it is held only while it is being heard. Any other file stays open. */
void scape_bake_close(baker *bake, const scape_file *file);

/* expand.c: replaces each reference to a file, such as a song's `timing`, by what that says. */
void scape_bake_expand(baker *bake, node *document);
/* The linker never sees the keys that say how to read a file, so the baker refuses those that are
 * written twice or left blank, at any depth. `is_taken` picks which of the map's own keys to look
 * at, or is NULL for all. False after errors. */
bool scape_check_taken_keys(baker *bake, const node *map, bool (*is_taken)(const char *key));

/* The text of `tiled: FILE` or `tiled: { file: FILE }`; NULL if it is neither. */
static inline const node *file_named_by(const node *reference)
{
    const node *name = reference->kind == NODE_MAP ? node_get(reference, "file") : reference;
    return name && name->kind == NODE_TEXT ? name : NULL;
}

/* tempo/expand.c, tiled/room.c and tiled/legend.c */
void scape_expand_timing(baker *bake, const scape_file *file, const node *song, node *into);
node scape_combine_timing(baker *bake, const node *song, const node *read);
void scape_expand_tiled(baker *bake, const scape_file *file, const node *room, node *into);
void scape_warn_of_unused_meanings(baker *bake);

/* nodes.c: building nodes. Lists and maps start empty. Running out of memory fails the bake later,
 * so these need no checks. */
static inline node empty_node(place at, node_kind kind)
{
    return (node){.at = at, .kind = kind};
}

node scape_bake_text(baker *bake, place at, const char *format, ...) FORMAT_AT(3);
void scape_bake_append(baker *bake, node *list, node item);
void scape_bake_put(baker *bake, node *map, const char *key, node value);
/* The same, under a key that keeps the place where it was written. */
void scape_bake_put_pair(baker *bake, node *map, node key, node value);

/* The map with those keys of `defaults` that it lacks. */
node scape_bake_merge(baker *bake, const node *map, const node *defaults);
/* Likewise, but where both have a key, its maps are joined in turn and its lists run on. */
node scape_bake_join(baker *bake, const node *map, const node *more);

#endif
