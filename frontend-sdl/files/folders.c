#include "files/folders.h"

#include <SDL.h>
#include <dirent.h>
#include <libgen.h>
#include <sys/stat.h>

enum { DEEPEST = 16 };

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

bool folders_open(folders *where, const char *const *packs, int pack_count, scape_error *error)
{
    where->count = 1 + pack_count;
    for (int index = 0; index < pack_count; index++) {
        char path[PATH_CAPACITY];
        struct stat about;
        print_to(path, sizeof path, "%s", packs[index]);
        bool is_file = stat(path, &about) == 0 && !S_ISDIR(about.st_mode);
        print_to(where->paths[1 + index], PATH_CAPACITY, "%s", is_file ? dirname(path) : path);
    }
    return find_assets(where->paths[0], error);
}

bool folders_find(const folders *where, const char *const *subfolders, const char *name,
                  char path[PATH_CAPACITY])
{
    if (name[0] == '/') return file_exists(print_to(path, PATH_CAPACITY, "%s", name));
    for (int index = where->count - 1; index >= 0; index--)
        for (const char *const *sub = subfolders; *sub; sub++)
            if (file_exists(
                    print_to(path, PATH_CAPACITY, "%s/%s%s", where->paths[index], *sub, name)))
                return true;
    return false;
}

static uint64_t fingerprint_below(const char *path, int depth)
{
    struct stat about;
    if (stat(path, &about) != 0 || depth > DEEPEST) return 0;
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
