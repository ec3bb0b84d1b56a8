#include "audio/clips.h"

#include <SDL.h>
#include <sndfile.h>

enum { MOST_MINUTES = 60, MOST_CHANNELS = 8, HIGHEST_RATE = 384000, CHUNK = 2048 };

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

static void read_frames(clip *audio, SNDFILE *file, const SF_INFO *format)
{
    /* Read as floats, since lossy files overshoot full scale and would wrap around as integers. */
    float chunk[CHUNK * MOST_CHANNELS];
    *audio = (clip){allocate((size_t)format->frames, sizeof *audio->frames), 0,
                    (uint32_t)format->samplerate};
    sf_count_t count;
    while ((count = sf_readf_float(file, chunk, LESSER(CHUNK, format->frames - audio->length))) > 0)
        for (sf_count_t frame = 0; frame < count; frame++, audio->length++)
            for (int side = 0; side < 2; side++) {
                float value = chunk[frame * format->channels + side % format->channels] * 32768;
                audio->frames[audio->length][side] = (int16_t)lrintf(WITHIN(value, -32768, 32767));
            }
}

static SNDFILE *open_audio(const char *path, SF_INFO *format, scape_error *error)
{
    *format = (SF_INFO){0};
    SNDFILE *file = sf_open(path, SFM_READ, format);
    if (!file) {
        fail_in(error, path, "cannot read it as audio: %s", sf_strerror(NULL));
        return NULL;
    }
    if (format->channels <= MOST_CHANNELS && format->samplerate <= HIGHEST_RATE &&
        format->frames <= (sf_count_t)MOST_MINUTES * 60 * format->samplerate)
        return file;
    sf_close(file);
    fail_in(error, path, "audio must be whole, with at most %d channels, %d Hz and %d minutes",
            MOST_CHANNELS, HIGHEST_RATE, MOST_MINUTES);
    return NULL;
}

bool clip_decode(clip *audio, const char *path, scape_error *error)
{
    SF_INFO format;
    SNDFILE *file = open_audio(path, &format, error);
    if (!file) return false;
    read_frames(audio, file, &format);
    sf_close(file);
    return true;
}

bool clip_measure(const char *path, double *seconds, scape_error *error)
{
    SF_INFO format;
    SNDFILE *file = open_audio(path, &format, error);
    if (!file) return false;
    *seconds = (double)format.frames / format.samplerate;
    sf_close(file);
    return true;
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

void clips_refresh(clip_shelf *shelf)
{
    char path[PATH_CAPACITY];
    scape_error unused;
    for (entry *each = shelf->first; each; each = each->next) {
        SDL_LockMutex(each->decoding);
        if (each->fingerprint != locate(shelf, each, path, &unused)) {
            free(each->audio.frames);
            each->audio = (clip){0};
            each->is_tried = false;
        }
        SDL_UnlockMutex(each->decoding);
    }
}
