/* Where the demo's own files are: its assets, then each pack's folder. */
#ifndef DEMO_FILES_FOLDERS_H
#define DEMO_FILES_FOLDERS_H

#include "common.h"

enum { MAX_PACKS = 16 };

typedef struct folders {
    char paths[MAX_PACKS + 1][PATH_CAPACITY]; /* lowest layer first, without a final slash */
    int count;
} folders;

/* The assets are beside the program in a build folder, and in ../share/soundscape once installed.
 * A pack that is one file lends the folder that it is in. */
bool folders_open(folders *where, const char *const *packs, int pack_count, scape_error *error);

/* The uppermost folder's file of this name, in any of `subfolders`, a list that ends with NULL.
 * An absolute name stands for itself. */
bool folders_find(const folders *where, const char *const *subfolders, const char *name,
                  char path[PATH_CAPACITY]);

bool file_exists(const char *path);

/* Changes whenever a file under `path` is saved, added or removed. Hidden files do not count. */
uint64_t fingerprint_of(const char *path);

#endif
