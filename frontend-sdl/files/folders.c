#include "files/folders.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <sys/stat.h>

enum { DEEPEST = 16 };

#define CLIMBS_OUT "it must be a relative path within the pack's folder"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

bool file_exists(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0;
}

static bool find_assets(char path[PATH_CAPACITY], scape_error *error)
{
    char *base = SDL_GetBasePath();
    const char *beside = base ? base : "./";
    bool found = file_exists(print_to(path, PATH_CAPACITY, "%sassets", beside)) ||
                 file_exists(print_to(path, PATH_CAPACITY, "%s../share/soundscape/assets", beside));
    if (!found) fail_in(error, path, "the assets are neither here nor in %sassets", beside);
    SDL_free(base);
    return found;
}

bool folders_open(folders *where, const options *given, scape_error *error)
{
    where->own_audio = given->stems;
    where->count = 1 + given->packs.count;
    for (int index = 0; index < given->packs.count; index++) {
        char path[PATH_CAPACITY];
        struct stat about;
        print_to(path, sizeof path, "%s", given->packs.items[index]);
        bool is_file = stat(path, &about) == 0 && !S_ISDIR(about.st_mode);
        print_to(where->paths[1 + index], PATH_CAPACITY, "%s", is_file ? dirname(path) : path);
    }
    return find_assets(where->paths[0], error);
}

static bool climbs_out(const char *name)
{
    if (*name == '/') return true;
    for (int depth = 0; *(name += strspn(name, "/"));) {
        size_t length = strcspn(name, "/");
        if (length == 2 && strncmp(name, "..", 2) == 0)
            depth--;
        else if (length != 1 || *name != '.')
            depth++;
        if (depth < 0) return true;
        name += length;
    }
    return false;
}

static bool is_inside(const char *folder, const char *path)
{
    char root[PATH_CAPACITY];
    char real[PATH_CAPACITY];
    if (!realpath(folder, root) || !realpath(path, real)) return false;
    size_t length = strlen(root);
    return strncmp(root, real, length) == 0 && (length == 1 || real[length] == '/');
}

const char *folders_reach(const folders *where, int index, const char *within, const char *name,
                          char path[PATH_CAPACITY])
{
    const char *folder = where->paths[index];
    struct stat about;
    if (snprintf(path, PATH_CAPACITY, "%s/%s%s", folder, within, name) >= PATH_CAPACITY)
        return strerror(ENAMETOOLONG);
    if (*name == '/' || climbs_out(path + strlen(folder) + 1)) return CLIMBS_OUT;
    if (stat(path, &about) != 0) return strerror(errno);
    /* Links among the assets are an installer's, not a stranger's. */
    if (index > 0 && !is_inside(folder, path))
        return "it is a link that leads outside the pack's folder";
    return S_ISREG(about.st_mode) ? NULL : "it is not a plain file";
}

bool folders_find_audio(const folders *where, const char *name, char path[PATH_CAPACITY],
                        scape_error *error)
{
    static const char *const subfolders[] = {"", "music/", "effects/"};
    for (int index = 0; index < where->own_audio.count; index++)
        if (strcmp(name, print_to(path, PATH_CAPACITY, OWN_AUDIO_NAME, index + 1)) == 0) {
            print_to(path, PATH_CAPACITY, "%s", where->own_audio.items[index]);
            return true;
        }
    if (climbs_out(name)) return fail_in(error, name, CLIMBS_OUT);
    for (int index = where->count - 1; index >= 0; index--)
        for (size_t sub = 0; sub < COUNT_OF(subfolders); sub++) {
            const char *refusal = folders_reach(where, index, subfolders[sub], name, path);
            if (file_exists(path)) return !refusal || fail_in(error, path, "%s", refusal);
        }
    return fail_in(error, name, "there is no such audio file in the packs or the assets");
}

static uint64_t fingerprint_below(const char *path, int depth)
{
    struct stat about;
    if (stat(path, &about) != 0 || depth > DEEPEST) return 0;
    struct stat itself;
    bool is_link = depth > 0 && lstat(path, &itself) == 0 && S_ISLNK(itself.st_mode);
    if (is_link && S_ISDIR(about.st_mode)) return 0;
    DIR *folder = opendir(path);
    if (!folder) {
        uint64_t print = (uint64_t)about.st_mtim.tv_sec * 1000000000 +
                         (uint64_t)about.st_mtim.tv_nsec + (uint64_t)about.st_size;
        for (const char *letter = path; *letter; letter++) print = print * 31 + (uint8_t)*letter;
        return print;
    }
    uint64_t sum = 0;
    char below[PATH_CAPACITY];
    for (const struct dirent *each; (each = readdir(folder));)
        if (each->d_name[0] != '.')
            sum += fingerprint_below(print_to(below, sizeof below, "%s/%s", path, each->d_name),
                                     depth + 1);
    closedir(folder);
    return sum;
}

uint64_t fingerprint_of(const char *path)
{
    return fingerprint_below(path, 0);
}
