#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "commands.h"
#include "starter.h"

/* Makes the folders that lead to a file. */
static int make_folders(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(path, 0777) != 0 && errno != EEXIST)
            return report(path, "cannot make the folder: %s", strerror(errno));
        *slash = '/';
    }
    return EXIT_OK;
}

static int add_file(const char *folder, const char *name, scape_bytes bytes)
{
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s", folder, name) >= (int)sizeof path)
        return report(folder, "%s", strerror(ENAMETOOLONG));
    int code = make_folders(path);
    return code == EXIT_OK ? write_file(path, bytes.data, bytes.size) : code;
}

static int add_schema(const char *folder)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    bool is_made = stream && scape_write_schema(print_piece, stream, NULL) == SCAPE_OK;
    if (stream && (ferror(stream) | fclose(stream)) != 0) is_made = false;
    scape_bytes schema = {text, size};
    int code = is_made ? add_file(folder, "schema.json", schema) : report(folder, "out of memory");
    free_file(&schema);
    return code;
}

/* Hidden files, such as those of a fresh repository, are not in the way. */
static int refuse_used(const char *folder)
{
    DIR *entries = opendir(folder);
    if (!entries) return errno == ENOENT ? EXIT_OK : report(folder, "%s", strerror(errno));
    const struct dirent *found;
    while ((found = readdir(entries)) && found->d_name[0] == '.') continue;
    closedir(entries);
    return found ? report(folder, "the folder is not empty; name a new or an empty one") : EXIT_OK;
}

static int init(const arguments *args)
{
    const char *folder = args->operands[0];
    if (!*folder) usage_error(args, "name the folder to start");
    int code = refuse_used(folder);
    for (const scape_file *file = starter_files; code == EXIT_OK && file->path; file++)
        code = add_file(folder, file->path, file->bytes);
    if (code == EXIT_OK) code = add_schema(folder);
    if (code != EXIT_OK) return code;
    const char *quote = strchr(folder, ' ') ? "\"" : "";
    printf("%s holds a new enemy, a power-up and a room drawn in Tiled.\n", folder);
    printf("  Play it:   soundscape-demo --pack %s%s%s --scene room:den\n", quote, folder, quote);
    printf("  Check it:  soundscape check %s%s%s\n", quote, folder, quote);
    return EXIT_OK;
}

const command init_command = {
    .name = "init",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Start a content folder that plays at once",
    .details =
        "DIR must be new or empty. It gets commented examples, a Tiled map with a tileset to\n"
        "draw with, and schema.json for completion in editors.",
    .run = init,
};
