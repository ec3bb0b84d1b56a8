#include "files/clips.h"

#include <SDL.h>

#include "files/store.h"

typedef struct entry {
    struct entry *next;
    SDL_mutex *decoding;
    bool is_tried;
    uint64_t fingerprint;
    clip audio;
    char name[];
} entry;

struct clip_shelf {
    const folders *where;
    entry *first;
    entry **end;
    SDL_Thread *worker;
    SDL_sem *waiting; /* counts the entries that the worker has not come to */
    SDL_atomic_t is_closing;
};

static clip clip_of(const scape_audio_info *info)
{
    clip audio = {allocate((size_t)info->length, sizeof *audio.frames), info->length,
                  info->loop_start, info->loop_end, info->rate};
    for (int64_t frame = 0; frame < info->length; frame++)
        for (uint32_t side = 0; side < 2; side++) {
            /* Lossy files overshoot full scale. */
            float value = info->frames[frame * info->channels + side % info->channels] * 32768;
            audio.frames[frame][side] = (int16_t)lrintf(WITHIN(value, -32768, 32767));
        }
    return audio;
}

bool clip_decode(clip *audio, const char *path, scape_error *error)
{
    scape_bytes bytes;
    if (!read_bytes(path, &bytes, error)) return false;
    scape_audio *decoded = NULL;
    bool is_read = scape_audio_decode(&bytes, path, 2, NULL, &decoded, error) == SCAPE_OK;
    free_bytes(&bytes);
    if (is_read) *audio = clip_of(scape_audio_describe(decoded));
    scape_audio_destroy(decoded);
    return is_read;
}

/* The file's fingerprint, or 0 if there is none. */
static uint64_t locate(const clip_shelf *shelf, const entry *wanted, char path[PATH_CAPACITY],
                       scape_error *error)
{
    return folders_find_audio(shelf->where, wanted->name, path, error) ? fingerprint_of(path) : 0;
}

static void decode_once(const clip_shelf *shelf, entry *wanted)
{
    SDL_LockMutex(wanted->decoding);
    if (!wanted->is_tried) {
        char path[PATH_CAPACITY];
        scape_error error = {0};
        wanted->fingerprint = locate(shelf, wanted, path, &error);
        if (!wanted->fingerprint || !clip_decode(&wanted->audio, path, &error))
            fprintf(stderr, "%s\n", describe_error(&error, path, sizeof path));
        wanted->is_tried = true;
    }
    SDL_UnlockMutex(wanted->decoding);
}

static int decode_ahead(void *user)
{
    clip_shelf *shelf = user;
    for (entry **next = &shelf->first;; next = &(*next)->next) {
        SDL_SemWait(shelf->waiting);
        if (SDL_AtomicGet(&shelf->is_closing)) return 0;
        decode_once(shelf, *next);
    }
}

clip_shelf *clips_create(const folders *where)
{
    clip_shelf *shelf = allocate(1, sizeof *shelf);
    *shelf = (clip_shelf){.where = where, .end = &shelf->first, .waiting = SDL_CreateSemaphore(0)};
    shelf->worker = SDL_CreateThread(decode_ahead, "decoder", shelf);
    return shelf;
}

void clips_destroy(clip_shelf *shelf)
{
    if (!shelf) return;
    SDL_AtomicSet(&shelf->is_closing, 1);
    SDL_SemPost(shelf->waiting);
    SDL_WaitThread(shelf->worker, NULL);
    SDL_DestroySemaphore(shelf->waiting);
    for (entry *each = shelf->first, *next; each; each = next) {
        next = each->next;
        SDL_DestroyMutex(each->decoding);
        free(each->audio.frames);
        free(each);
    }
    free(shelf);
}

static entry *entry_named(clip_shelf *shelf, const char *name)
{
    for (entry *each = shelf->first; each; each = each->next)
        if (strcmp(each->name, name) == 0) return each;
    size_t size = strlen(name) + 1;
    entry *added = allocate(1, sizeof *added + size);
    memcpy(added->name, name, size);
    added->decoding = SDL_CreateMutex();
    *shelf->end = added;
    shelf->end = &added->next;
    SDL_SemPost(shelf->waiting);
    return added;
}

const clip *clips_get(clip_shelf *shelf, const char *name)
{
    entry *wanted = entry_named(shelf, name);
    decode_once(shelf, wanted);
    return wanted->audio.length > 0 ? &wanted->audio : NULL;
}

void clips_prepare(clip_shelf *shelf, const char *name)
{
    entry_named(shelf, name);
}

void clips_refresh(clip_shelf *shelf, scape_mixer *mixer)
{
    char path[PATH_CAPACITY];
    scape_error unused;
    for (entry *each = shelf->first; each; each = each->next) {
        SDL_LockMutex(each->decoding);
        if (each->fingerprint != locate(shelf, each, path, &unused)) {
            while (scape_mixer_remove(mixer, each->name, NULL) == SCAPE_ERROR_STATE) SDL_Delay(1);
            free(each->audio.frames);
            each->audio = (clip){0};
            each->is_tried = false;
        }
        SDL_UnlockMutex(each->decoding);
    }
}
