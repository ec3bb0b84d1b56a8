#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli.h"

enum { MAX_FILE_MIB = 512, FIRST_READ = 1 << 16 };

int report(const char *file, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s: ", file ? file : "soundscape");
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    return EXIT_BAD_INPUT;
}

int report_error(const scape_error *error, const char *file)
{
    if (error->file[0]) file = error->file;
    if (!file || !error->line) return report(file, "%s", error->message);
    fprintf(stderr, "%s:%u:%u: %s\n", file, error->line, error->column ? error->column : 1,
            error->message);
    return EXIT_BAD_INPUT;
}

/* Grows as it reads, since a pipe has no size to ask for. */
static int read_stream(FILE *stream, const char *path, scape_bytes *bytes)
{
    for (size_t room = FIRST_READ; room <= (size_t)MAX_FILE_MIB << 20; room *= 2) {
        char *data = allocated(realloc((void *)bytes->data, room));
        bytes->data = data;
        bytes->size += fread(data + bytes->size, 1, room - bytes->size, stream);
        if (ferror(stream)) return report(path, "cannot read: %s", strerror(errno));
        if (bytes->size < room) {
            data[bytes->size] = '\0';
            return EXIT_OK;
        }
    }
    return report(path, "the file must be smaller than %d MiB", MAX_FILE_MIB);
}

int read_file(const char *path, scape_bytes *bytes)
{
    *bytes = (scape_bytes){0};
    FILE *stream = fopen(path, "rb");
    if (!stream) return report(path, "cannot read: %s", strerror(errno));
    int code = read_stream(stream, path, bytes);
    fclose(stream);
    if (code != EXIT_OK) free_file(bytes);
    return code;
}

void free_file(scape_bytes *bytes)
{
    free((void *)bytes->data);
    *bytes = (scape_bytes){0};
}

int check_writable(const char *path)
{
    if (!path || access(path, W_OK) == 0) return EXIT_OK;
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    if (errno == ENOENT && access(dirname(copy), W_OK) == 0) return EXIT_OK;
    return report(path, "cannot write: %s", strerror(errno));
}

static bool write_all(const char *path, const void *data, size_t size)
{
    FILE *stream = fopen(path, "wb");
    if (!stream) return false;
    bool written = size == 0 || fwrite(data, size, 1, stream) == 1;
    return fclose(stream) == 0 && written;
}

static bool replace_file(const char *path, const void *data, size_t size)
{
    char draft[PATH_MAX + 32];
    snprintf(draft, sizeof draft, "%s.%ld.part", path, (long)getpid());
    if (write_all(draft, data, size) && rename(draft, path) == 0) return true;
    int cause = errno;
    remove(draft);
    errno = cause;
    return false;
}

int write_file(const char *path, const void *data, size_t size)
{
    /* A device, a pipe or a link is written through, not replaced. */
    struct stat existing;
    bool special = lstat(path, &existing) == 0 && !S_ISREG(existing.st_mode);
    if (special ? write_all(path, data, size) : replace_file(path, data, size)) return EXIT_OK;
    return report(path, "cannot write: %s", strerror(errno));
}

void print_piece(void *stream, const char *text, size_t size)
{
    fwrite(text, 1, size, stream);
}

int print_json(FILE *stream, json_t *value)
{
    /* Nine digits tell any two floats apart. */
    bool written = value && json_dumpf(value, stream, JSON_REAL_PRECISION(9)) == 0 &&
                   fputc('\n', stream) != EOF;
    json_decref(value);
    return written ? EXIT_OK : report(NULL, "cannot write JSON: %s", strerror(errno));
}
