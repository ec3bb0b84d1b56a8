/* Each call twice: first for Linux and macOS, then for Windows. */
#ifdef __APPLE__
#define _DARWIN_C_SOURCE /* NOLINT: _XOPEN_SOURCE alone hides the cores and the finer times */
#define st_mtim st_mtimespec
#endif

#include "system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>

static bool is_folder(const char *path)
{
    int cause = errno;
    file_facts facts;
    bool is_there = scape_file_facts(path, &facts) && facts.is_folder;
    errno = cause;
    return is_there;
}

#ifndef _WIN32

#include <dirent.h>
#include <unistd.h>

bool scape_file_facts(const char *path, file_facts *facts)
{
    struct stat about;
    if (stat(path, &about) != 0) return false;
    uint64_t changed =
        (uint64_t)about.st_mtim.tv_sec * 1000000000 + (uint64_t)about.st_mtim.tv_nsec;
    *facts = (file_facts){S_ISREG(about.st_mode),  S_ISDIR(about.st_mode),
                          (uint64_t)about.st_size, changed,
                          (uint64_t)about.st_dev,  about.st_ino};
    return true;
}

bool scape_is_link(const char *path)
{
    struct stat about;
    return lstat(path, &about) == 0 && S_ISLNK(about.st_mode);
}

bool scape_read_link(const char *path, char *target, size_t capacity)
{
    ssize_t length = readlink(path, target, capacity - 1);
    if (length >= 0) target[length] = '\0';
    return length >= 0;
}

char *scape_real_path(const char *path)
{
    return realpath(path, NULL);
}

FILE *scape_open_to_read(const char *path)
{
    return fopen(path, "rb");
}

bool scape_list_folder(const char *path, bool (*visit)(void *user, const char *name), void *user)
{
    DIR *folder = opendir(path);
    if (!folder) return false;
    /* Only errno tells a failure from the end of the folder. */
    const struct dirent *found;
    do errno = 0;
    while ((found = readdir(folder)) && visit(user, found->d_name));
    int cause = found ? 0 : errno;
    closedir(folder);
    errno = cause;
    return cause == 0;
}

bool scape_make_folder(const char *path, bool is_private)
{
    return mkdir(path, is_private ? 0700 : 0777) == 0 || is_folder(path);
}

bool scape_move_file(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool scape_flush_file(FILE *file)
{
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

void scape_flush_folder(const char *path)
{
    int folder = open(path, O_RDONLY);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

bool scape_lock_file(const char *path)
{
    int file = open(path, O_WRONLY | O_CREAT, 0666);
    return file < 0 || lockf(file, F_TLOCK, 0) == 0 || (errno != EAGAIN && errno != EACCES);
}

FILE *scape_open_text(text_stream *text)
{
    *text = (text_stream){0};
    return text->stream = open_memstream(&text->text, &text->size);
}

bool scape_close_text(text_stream *text)
{
    bool is_whole = !ferror(text->stream);
    return fclose(text->stream) == 0 && is_whole;
}

int scape_core_count(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (int)cores : 1;
}

void scape_prepare_terminal(void)
{
}

void scape_print_shell_word(FILE *stream, const char *word)
{
    const char *quote = strpbrk(word, " \t\n!\"#$&'()*;<=>?[\\]^`{|}~") ? "'" : "";
    fprintf(stream, "%s%s", quote, *word == '-' ? "./" : "");
    for (; *word; word++) fprintf(stream, *word == '\'' ? "'\\%c'" : "%c", *word);
    fputs(quote, stream);
}

#else

#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <windows.h>

enum {
    MOST_LETTERS = 4096,
    SHARED_WITH_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE
};

/* The path in UTF-16, until the end of the block. One that cannot be converted is empty, and so
 * names nothing. */
#define WIDE(path) widen(path, (wchar_t[MOST_LETTERS]){0})

static wchar_t *widen(const char *path, wchar_t *wide)
{
    int room = MOST_LETTERS - 2; /* for a pattern's ending */
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, room)) *wide = 0;
    return wide;
}

static bool fail_with_errno(void)
{
    DWORD cause = GetLastError();
    bool is_missing = cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND;
    bool is_denied = cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION;
    errno = is_missing ? ENOENT : is_denied ? EACCES : cause == ERROR_DIRECTORY ? ENOTDIR : EINVAL;
    return false;
}

static bool open_to_ask(const char *path, HANDLE *file)
{
    *file = CreateFileW(WIDE(path), 0, SHARED_WITH_ALL, NULL, OPEN_EXISTING,
                        FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return *file != INVALID_HANDLE_VALUE || fail_with_errno();
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

bool scape_file_facts(const char *path, file_facts *facts)
{
    HANDLE file;
    if (!open_to_ask(path, &file)) return false;
    BY_HANDLE_FILE_INFORMATION about = {0};
    bool is_on_disk =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about);
    CloseHandle(file);
    facts->is_folder = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    facts->is_plain = is_on_disk && !facts->is_folder;
    facts->size = joined(about.nFileSizeHigh, about.nFileSizeLow);
    facts->changed =
        joined(about.ftLastWriteTime.dwHighDateTime, about.ftLastWriteTime.dwLowDateTime);
    facts->device = about.dwVolumeSerialNumber;
    facts->number = joined(about.nFileIndexHigh, about.nFileIndexLow);
    return true;
}

/* Files that a cloud drive keeps are reparse points too, but stand for no other name. */
bool scape_is_link(const char *path)
{
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(WIDE(path), &found);
    return search != INVALID_HANDLE_VALUE && FindClose(search) &&
           (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}

bool scape_read_link(const char *path, char *target, size_t capacity)
{
    (void)path, (void)target, (void)capacity;
    return false;
}

char *scape_real_path(const char *path)
{
    HANDLE file;
    if (!open_to_ask(path, &file)) return NULL;
    wchar_t wide[MOST_LETTERS] = {0};
    /* Some virtual drives cannot say, and have no links either. */
    if (!GetFinalPathNameByHandleW(file, wide, MOST_LETTERS, 0))
        GetFullPathNameW(WIDE(path), MOST_LETTERS, wide, NULL);
    CloseHandle(file);

    /* \\?\C:\x becomes C:/x, and \\?\UNC\host\x becomes //host/x. */
    for (wchar_t *slash = wide; (slash = wcschr(slash, L'\\'));) *slash = L'/';
    wchar_t *start = wide + (wcsncmp(wide, L"//?/", 4) == 0 ? 4 : 0);
    if (wcsncmp(start, L"UNC/", 4) == 0) *(start += 2) = L'/';
    int size = WideCharToMultiByte(CP_UTF8, 0, start, -1, NULL, 0, NULL, NULL);
    char *real = *start ? malloc((size_t)size) : NULL;
    if (real) WideCharToMultiByte(CP_UTF8, 0, start, -1, real, size, NULL, NULL);
    if (!*start) errno = ENAMETOOLONG;
    return real;
}

FILE *scape_open_to_read(const char *path)
{
    return _wfopen(WIDE(path), L"rb");
}

bool scape_list_folder(const char *path, bool (*visit)(void *user, const char *name), void *user)
{
    wchar_t *pattern = WIDE(path);
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(*pattern ? wcscat(pattern, L"/*") : pattern, &found);
    if (search == INVALID_HANDLE_VALUE) return fail_with_errno();
    char name[3 * MAX_PATH];
    bool goes_on;
    do {
        WideCharToMultiByte(CP_UTF8, 0, found.cFileName, -1, name, sizeof name, NULL, NULL);
        goes_on = visit(user, name);
    } while (goes_on && FindNextFileW(search, &found));
    bool is_listed = !goes_on || GetLastError() == ERROR_NO_MORE_FILES || fail_with_errno();
    FindClose(search);
    return is_listed;
}

bool scape_make_folder(const char *path, bool is_private)
{
    (void)is_private; /* it inherits that from the user's own folders */
    return CreateDirectoryW(WIDE(path), NULL) || fail_with_errno() || is_folder(path);
}

bool scape_move_file(const char *from, const char *to)
{
    return MoveFileExW(WIDE(from), WIDE(to), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
           fail_with_errno();
}

bool scape_flush_file(FILE *file)
{
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

void scape_flush_folder(const char *path)
{
    (void)path; /* scape_move_file has written through */
}

bool scape_lock_file(const char *path)
{
    return CreateFileW(WIDE(path), GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, 0, NULL) !=
               INVALID_HANDLE_VALUE ||
           GetLastError() != ERROR_SHARING_VIOLATION;
}

/* There are no streams in memory. "TD" keeps a file in the cache, and deletes it on closing. */
FILE *scape_open_text(text_stream *text)
{
    wchar_t folder[MAX_PATH + 1], path[MAX_PATH];
    bool is_made = GetTempPathW(MAX_PATH + 1, folder) && GetTempFileNameW(folder, L"scp", 0, path);
    *text = (text_stream){.stream = is_made || fail_with_errno() ? _wfopen(path, L"w+bTD") : NULL};
    return text->stream;
}

bool scape_close_text(text_stream *text)
{
    text->size = (size_t)ftell(text->stream);
    text->text = ferror(text->stream) ? NULL : calloc(text->size + 1, 1);
    bool is_whole = text->text && fseek(text->stream, 0, SEEK_SET) == 0 &&
                    fread(text->text, 1, text->size, text->stream) == text->size;
    return fclose(text->stream) == 0 && is_whole;
}

int scape_core_count(void)
{
    SYSTEM_INFO about;
    GetSystemInfo(&about);
    return (int)about.dwNumberOfProcessors;
}

void scape_prepare_terminal(void)
{
    for (int stream = 0; stream <= 2; stream++) _setmode(stream, _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode;
    if (GetConsoleMode(errors, &mode))
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void scape_print_shell_word(FILE *stream, const char *word)
{
    const char *quote = strpbrk(word, " \t!#$&'(),;=@^`{}") ? "\"" : "";
    const char *tail =
        *word && word[strlen(word) - 1] == '\\' ? "." : ""; /* or it escapes the quote */
    fprintf(stream, "%s%s%s%s%s", quote, *word == '-' ? "./" : "", word, tail, quote);
}

#endif
