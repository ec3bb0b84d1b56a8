/* Finding and reading the audio files that songs name. */

#include "author/baker.h"
#include "author/listener.h"
#include "base/letters.h"
#include "base/memory.h"
#include "system/system.h"

/* Not an event of the host's audio middleware, say, or a path with a scheme or a mount point, as in
 * `res://` or `romfs:/`. One letter is a drive. */
bool scape_is_audio_name(const char *name)
{
    static const char *const endings[] = {".ogg",  ".wav",  ".flac", ".mp3",
                                          ".opus", ".aiff", ".aif",  ".oga"};
    size_t scheme = strcspn(name, ":/\\");
    if (scheme > 1 && name[scheme] == ':' && name[scheme + 1] == '/') return false;
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++)
        if (same_word(ending, endings[i])) return true;
    return false;
}

static const char *const subfolders[] = {"", "music", "effects"};

const scape_file *scape_find_stem_among(arena *memory, const dictionary *files, const char *name)
{
    char *simple = scape_arena_text(memory, name, strlen(name));
    if (!simple || !scape_simplify_path(simple)) return NULL;
    for (size_t i = 0; i < COUNT_OF(subfolders); i++) {
        const char *path = scape_join_path(memory, subfolders[i], simple);
        const scape_file *file = path ? scape_dictionary_find(files, NULL, path) : NULL;
        if (file) return file;
    }
    return NULL;
}

const char *scape_find_stem(arena *memory, const char *folder, const char *name)
{
    char *simple = scape_arena_text(memory, name, strlen(name));
    if (!simple || !scape_simplify_path(simple)) return NULL;
    for (size_t i = 0; i < COUNT_OF(subfolders); i++) {
        const char *within = scape_join_path(memory, subfolders[i], name);
        const char *path = within ? scape_join_path(memory, folder, within) : NULL;
        file_facts about;
        if (path && scape_file_facts(path, &about) && about.is_plain)
            return scape_leads_outside(folder, path) ? NULL : path;
    }
    return NULL;
}

scape_bytes scape_load_stem(const scape_allocator *allocator, const char *path)
{
    file_facts about;
    if (!path || !scape_file_facts(path, &about) || about.size == 0 || about.size > INT32_MAX)
        return (scape_bytes){0};
    FILE *stream = scape_open_to_read(path);
    void *data = stream ? scape_allocate(allocator, (size_t)about.size) : NULL;
    scape_bytes bytes = {data, data ? (size_t)about.size : 0};
    if (data && fread(data, 1, bytes.size, stream) < bytes.size) {
        scape_unload_stem(allocator, bytes);
        bytes = (scape_bytes){0};
    }
    if (stream) fclose(stream);
    return bytes;
}

void scape_unload_stem(const scape_allocator *allocator, scape_bytes bytes)
{
    if (bytes.data) scape_release(allocator, (void *)bytes.data, bytes.size);
}
