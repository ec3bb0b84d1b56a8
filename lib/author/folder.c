/* The files of a content folder. Nothing that content says or links to leads outside it. */
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

#include "author/baker.h"

enum { MOST_FOLDER_DEPTH = 32 };

#define LEADS_OUTSIDE "it is a link that leads outside the content folder"

bool scape_is_yaml_name(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending && (strcasecmp(ending, ".yaml") == 0 || strcasecmp(ending, ".yml") == 0);
}

static void refuse_file(baker *bake, const char *path, place from, const char *reason)
{
    if (from.file)
        scape_bake_error(bake, SCAPE_ERROR_FILE, from, "cannot read \"%s\": %s", path, reason);
    else
        scape_bake_error(bake, SCAPE_ERROR_FILE, (place){.file = path}, "%s", reason);
}

/* With links resolved; NULL with errno set. */
static const char *real_path(baker *bake, const char *path)
{
    char *real = path ? realpath(path, NULL) : NULL;
    if (!real) return NULL;
    const char *kept = scape_arena_text(&bake->memory, real, strlen(real));
    free(real);
    return kept;
}

static bool is_inside(const char *root, const char *path)
{
    size_t length = strlen(root);
    return strncmp(root, path, length) == 0 &&
           (length <= 1 || path[length] == '/' || !path[length]);
}

bool scape_leads_outside(const char *folder, const char *path)
{
    char *root = realpath(*folder ? folder : ".", NULL);
    char *real = realpath(path, NULL);
    bool is_outside = root && real && !is_inside(root, real);
    free(root);
    free(real);
    return is_outside;
}

/* NULL on success, else the reason. */
static const char *read_from_disk(baker *bake, scape_file *file)
{
    const char *path = real_path(bake, scape_join_path(&bake->memory, bake->root, file->path));
    struct stat about;
    if (!path || stat(path, &about) != 0) return strerror(errno);
    if (file->path != bake->named_file && !is_inside(bake->root, path)) return LEADS_OUTSIDE;
    if (!S_ISREG(about.st_mode)) return "it is not a plain file";
    file->bytes.size = (size_t)about.st_size;
    if (!scape_bake_fits(bake, file)) return "";
    void *data = TAKE(&bake->memory, char, file->bytes.size);
    FILE *stream = data ? fopen(path, "rb") : NULL;
    if (!stream) return strerror(errno);
    file->bytes = (scape_bytes){data, fread(data, 1, file->bytes.size, stream)};
    const char *reason = ferror(stream) ? strerror(errno) : NULL;
    fclose(stream);
    return reason;
}

bool scape_bake_fits(baker *bake, const scape_file *file)
{
    if (file->bytes.size <= (size_t)BAKE_MOST_FILE_MEGABYTES << 20) return true;
    scape_bake_error(bake, SCAPE_ERROR_LIMIT, (place){.file = file->path},
                     "a content file is at most %d MB", BAKE_MOST_FILE_MEGABYTES);
    return false;
}

const scape_file *scape_bake_open(baker *bake, const char *path, place from)
{
    scape_file *file = scape_dictionary_find(&bake->files, NULL, path);
    if (file) return scape_bake_fits(bake, file) ? file : NULL;
    file = TAKE(&bake->memory, scape_file, 1);
    if (!file) return NULL;
    file->path = path;
    const char *reason = bake->root ? read_from_disk(bake, file) : "it is not among the files";
    if (reason && *reason) refuse_file(bake, path, from, reason);
    if (!reason) scape_dictionary_set(&bake->files, &bake->memory, NULL, path, file);
    return reason ? NULL : file;
}

static bool is_absolute(const char *path)
{
    return *path == '/' || *path == '\\' || (*path && path[1] == ':');
}

bool scape_simplify_path(char *path)
{
    if (is_absolute(path)) return false;
    size_t length = 0;
    for (const char *rest = path; *(rest += strspn(rest, "/\\"));) {
        size_t size = strcspn(rest, "/\\");
        if (size == 2 && strncmp(rest, "..", 2) == 0) {
            if (length == 0) return false;
            while (length > 0 && path[--length] != '/') continue;
        } else if (size != 1 || *rest != '.') {
            if (length > 0) path[length++] = '/';
            memmove(path + length, rest, size);
            length += size;
        }
        rest += size;
    }
    path[length] = '\0';
    return true;
}

/* A file is parsed again for each reference to it. */
static const scape_file *open_referred(baker *bake, const char *path, place from)
{
    const size_t most = (size_t)BAKE_MOST_FOLLOWED_MEGABYTES << 20;
    const scape_file *file = bake->followed_bytes > most ? NULL : scape_bake_open(bake, path, from);
    if (!file) return NULL;
    bake->followed_bytes += file->bytes.size;
    if (bake->followed_bytes <= most) return file;
    scape_bake_error(bake, SCAPE_ERROR_LIMIT, from,
                     "content refers to at most %d MB of files, counting each reference",
                     BAKE_MOST_FOLLOWED_MEGABYTES);
    return NULL;
}

const scape_file *scape_bake_follow(baker *bake, const char *written, place from)
{
    int folder_length = (int)file_name_length(from);
    while (folder_length > 0 && from.file[folder_length - 1] != '/') folder_length--;
    if (is_absolute(written)) folder_length = 0;
    char *path =
        (char *)scape_bake_text(bake, from, "%.*s%s", folder_length, from.file, written).text;
    if (bake->memory.status != SCAPE_OK) return NULL;
    if (bake->root && !*bake->root) {
        const char *real = real_path(bake, path);
        return open_referred(bake, real ? real : path, from);
    }
    if (scape_simplify_path(path)) return open_referred(bake, path, from);
    scape_bake_error(bake, SCAPE_ERROR_CONTENT, from,
                     "\"%s\" must be a relative path within the content folder", written);
    return NULL;
}

/* False once the search must stop. */
static bool search(baker *bake, const char *within, int depth, uint32_t *seen)
{
    const char *folder = scape_join_path(&bake->memory, bake->root, within);
    if (folder && scape_leads_outside(bake->root, folder)) {
        refuse_file(bake, within, (place){0}, LEADS_OUTSIDE);
        return true;
    }
    DIR *entries = folder ? opendir(folder) : NULL;
    if (!entries) {
        refuse_file(bake, within, (place){0}, strerror(errno));
        return true;
    }
    bool goes_on = true;
    for (const struct dirent *found; goes_on && (found = readdir(entries));) {
        if (found->d_name[0] == '.') continue;
        node path =
            scape_bake_text(bake, (place){0}, "%s%s%s", within, *within ? "/" : "", found->d_name);
        const char *whole = scape_join_path(&bake->memory, bake->root, path.text);
        struct stat about;
        if (!whole) {
            goes_on = false;
        } else if (++*seen > BAKE_MOST_FILES || depth > MOST_FOLDER_DEPTH) {
            scape_bake_error(bake, SCAPE_ERROR_LIMIT, (place){.file = ""},
                             "a content folder holds at most %d files, %d folders deep",
                             BAKE_MOST_FILES, MOST_FOLDER_DEPTH);
            goes_on = false;
        } else if (stat(whole, &about) == 0 && S_ISDIR(about.st_mode)) {
            goes_on = search(bake, path.text, depth + 1, seen);
        } else if (scape_is_yaml_name(path.text)) {
            scape_bake_append(bake, &bake->sources, path);
        }
    }
    closedir(entries);
    return goes_on;
}

void scape_bake_find_sources(baker *bake, const char *path)
{
    struct stat about;
    if (stat(path, &about) != 0) {
        refuse_file(bake, path, (place){0}, strerror(errno));
        return;
    }
    const char *slash = strrchr(path, '/');
    bake->folder = path;
    if (!S_ISDIR(about.st_mode)) {
        bake->named_file = slash ? slash + 1 : path;
        bake->folder = scape_arena_text(&bake->memory, path, (size_t)(bake->named_file - path));
    }
    bake->root = bake->folder ? real_path(bake, *bake->folder ? bake->folder : ".") : NULL;
    uint32_t seen = 0;
    if (!bake->root)
        refuse_file(bake, "", (place){0}, strerror(errno));
    else if (bake->named_file)
        scape_bake_append(bake, &bake->sources,
                          (node){.kind = NODE_TEXT, .text = bake->named_file});
    else if (search(bake, "", 0, &seen) && bake->sources.count == 0 && bake->found.count == 0)
        refuse_file(bake, "", (place){0}, "the folder holds no .yaml file");
}
