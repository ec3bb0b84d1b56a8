/* Adding, finding and removing sounds. */
#include "base/hash.h"
#include "mixer/mixer.h"

#define LONGEST_SECONDS 86400
/* A stream has room for what is wanted now and for what a jump will want, and a few pages more. */
#define STREAM_SECONDS 3
#define SPARE_SLOTS 16

sound *scape_find_sound(const scape_mixer *mixer, const char *name)
{
    uint64_t hash = hash_text(name, 0);
    for (sound *each = mixer->game.by_name[hash % NAME_BUCKETS]; each; each = each->next_in_bucket)
        if (each->name_hash == hash && strcmp(each->desc.name, name) == 0) return each;
    return NULL;
}

scape_status scape_need_sound(const scape_mixer *mixer, const char *name, sound **found,
                              scape_error *error)
{
    REQUIRE(mixer, error);
    REQUIRE(name, error);
    *found = scape_find_sound(mixer, name);
    if (*found) return SCAPE_OK;
    return FAIL(error, SCAPE_ERROR_NOT_FOUND, "no sound \"%s\" has been added to the mixer", name);
}

void scape_free_sounds(scape_mixer *mixer, uint64_t update)
{
    mixer->game.has_released = false;
    for (sound **link = &mixer->game.sounds; *link;) {
        sound *each = *link;
        if (each->released && each->released <= update) {
            *link = each->next;
            scape_release(&mixer->desc.allocator, each, each->size);
        } else {
            mixer->game.has_released |= each->released != 0;
            link = &each->next;
        }
    }
}

static scape_status check_sound(const scape_sound *desc, scape_error *error)
{
    REQUIRE(desc->name, error);
    if (desc->length == 0) return SCAPE_OK;
    TRY(scape_check_range("a sound's rate", desc->rate, 1, MOST_RATE, error));
    TRY(scape_check_range("channels", desc->channels, 1, 2, error));
    TRY(scape_check_range("format", desc->format, 0, SCAPE_SAMPLES_INT16, error));
    TRY(scape_check_range("length", desc->length, 0, (int64_t)LONGEST_SECONDS * desc->rate, error));
    TRY(scape_check_range("loop_end", desc->loop_end, 0, desc->length, error));
    TRY(scape_check_range("loop_start", desc->loop_start, 0, MAX(desc->loop_end - 1, 0), error));
    if (desc->stinger && !desc->frames)
        return FAIL(error, SCAPE_ERROR_ARGUMENT, "a stinger must be whole, and not streamed");
    return SCAPE_OK;
}

/* With no block yet, only to measure one. */
static size_t carve(const scape_sound *desc, sound *made)
{
    size_t pages = desc->frames ? 0 : (size_t)ceil_div(desc->length, PAGE_FRAMES);
    size_t slots = pages ? STREAM_SECONDS * desc->rate / PAGE_FRAMES + SPARE_SLOTS : 0;
    carver block = {(uint8_t *)made, 0};
    CARVE(&block, sound, 1);
    char *name = CARVE(&block, char, strlen(desc->name) + 1);
    stream_page *page_table = CARVE(&block, stream_page, pages);
    stream_slot *slot_table = CARVE(&block, stream_slot, slots);
    uint8_t *slot_frames = CARVE(&block, uint8_t, slots * PAGE_FRAMES * frame_size(desc));
    if (!made) return block.used;
    made->desc = *desc;
    made->desc.name = memcpy(name, desc->name, strlen(desc->name) + 1);
    made->pages = pages ? page_table : NULL;
    made->slots = slot_table;
    made->slot_count = (uint32_t)slots;
    made->slot_frames = slot_frames;
    return block.used;
}

scape_status scape_mixer_add(scape_mixer *mixer, const scape_sound *sound, size_t size,
                             scape_error *error)
{
    REQUIRE(mixer, error);
    REQUIRE(sound, error);
    REQUIRE_SIZE(size, sizeof *sound, error);
    scape_sound desc;
    copy_sized(&desc, sizeof desc, sound, size);
    TRY(check_sound(&desc, error));
    if (scape_find_sound(mixer, desc.name))
        return FAIL(error, SCAPE_ERROR_STATE, "the mixer has a sound \"%s\" already", desc.name);
    struct sound *made = scape_allocate(&mixer->desc.allocator, carve(&desc, NULL));
    if (!made) return FAIL(error, SCAPE_ERROR_MEMORY, "no memory for a sound");
    made->size = carve(&desc, made);
    made->name_hash = hash_text(desc.name, 0);
    made->last_due = -NEVER;
    made->next = mixer->game.sounds;
    mixer->game.sounds = made;
    struct sound **bucket = &mixer->game.by_name[made->name_hash % NAME_BUCKETS];
    made->next_in_bucket = *bucket;
    *bucket = made;
    if (mixer->game.has_released) scape_free_sounds(mixer, atomic_load(&mixer->adopted));
    return SCAPE_OK;
}

/* The audio thread looks at the flag before it reads any frames. So once the flag is up, only a
 * render that was already under way can still read them. */
scape_status scape_mixer_remove(scape_mixer *mixer, const char *name, scape_error *error)
{
    sound *leaving;
    TRY(scape_need_sound(mixer, name, &leaving, error));
    bool was_removed = atomic_exchange(&leaving->is_removed, true);
    unsigned renders = atomic_load(&mixer->renders);
    if (!was_removed) leaving->removed_during = renders;
    if (renders % 2 == 1 && renders == leaving->removed_during)
        return FAIL(error, SCAPE_ERROR_STATE, "\"%s\" is being rendered: call again", name);
    scape_free_sounds(mixer, atomic_load(&mixer->adopted));
    leaving->released = mixer->game.updates + 1;
    mixer->game.has_released = true;
    sound **link = &mixer->game.by_name[leaving->name_hash % NAME_BUCKETS];
    while (*link != leaving) link = &(*link)->next_in_bucket;
    *link = leaving->next_in_bucket;
    return SCAPE_OK;
}

const char *scape_mixer_missing(const scape_mixer *mixer)
{
    if (!mixer) return NULL;
    const score music = scape_read_score(mixer);
    if (!music.schedule) return NULL;
    for (const song_segment *segment = segment_at_time(music.schedule, music.played);
         segment <= last_segment(music.schedule); segment++) {
        const scape_song_desc *song = scape_song_describe(music.songs[segment->song]);
        for (uint32_t index = 0; index < song->layer_count; index++) {
            const char *audio = song->layers[index].audio;
            if (!scape_find_sound(mixer, audio)) return audio;
        }
    }
    return NULL;
}
