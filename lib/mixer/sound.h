/* A sound that the host added, whole or as a stream. */
#ifndef SCAPE_MIXER_SOUND_H
#define SCAPE_MIXER_SOUND_H

#include <stdatomic.h>

#include "base/base.h"
#include "soundscape/mixer.h"

/* A stream is cut into pages, and only those near what is playing have a slot to lie in. */
#define PAGE_FRAMES SCAPE_MIXER_REQUEST_FRAMES

typedef struct stream_page {
    atomic_uint slot; /* from 1; 0 while its frames are not here */
    uint64_t wanted;  /* the last update that needed it */
} stream_page;

typedef struct stream_slot {
    stream_page *page; /* NULL while it is empty */
    uint64_t emptied;  /* it may be filled once the audio thread has taken this update */
} stream_slot;

typedef struct sound {
    scape_sound desc; /* with its own copy of the name */
    atomic_bool is_removed;
    stream_page *pages; /* NULL for a whole sound */
    uint8_t *slot_frames;

    /* The game thread's. */
    struct sound *next, *next_in_bucket;
    size_t size;
    uint64_t name_hash;
    stream_slot *slots;
    uint32_t slot_count;
    uint32_t pages_wanted;
    unsigned removed_during; /* the count of renders then */
    uint64_t released;       /* the first update after its host got it back; 0 until then */

    /* The audio thread's. */
    int64_t last_due;
} sound;

static inline size_t frame_size(const scape_sound *desc)
{
    return desc->channels * (desc->format == SCAPE_SAMPLES_INT16 ? sizeof(int16_t) : sizeof(float));
}

static inline uint8_t *frames_of_slot(const sound *source, size_t slot)
{
    return source->slot_frames + slot * PAGE_FRAMES * frame_size(&source->desc);
}

/* The frames from `first` on, or NULL for silence. Cuts `count` to as many as lie together. */
static inline const void *frames_at(const sound *source, int64_t first, int64_t *count)
{
    if (first < 0) *count = MIN(*count, -first);
    if (first < 0 || first >= source->desc.length) return NULL;
    *count = MIN(*count, source->desc.length - first);
    size_t size = frame_size(&source->desc);
    if (!source->pages) return (const uint8_t *)source->desc.frames + (size_t)first * size;
    *count = MIN(*count, PAGE_FRAMES - first % PAGE_FRAMES);
    unsigned slot = atomic_load(&source->pages[first / PAGE_FRAMES].slot);
    return slot ? frames_of_slot(source, slot - 1) + (size_t)(first % PAGE_FRAMES) * size : NULL;
}

#endif
