/* Finding a song's cues, by beat and by name. */
#include "base/hash.h"
#include "base/sort.h"
#include "clock/song.h"

/* Names were laid out in the order given, so their addresses keep that order within a beat. */
static bool cue_precedes(const void *first, const void *second)
{
    const scape_cue *a = first, *b = second;
    return a->beat != b->beat ? a->beat < b->beat : a->name < b->name;
}

static int64_t name_key(const char *name, uint32_t cue)
{
    return (int64_t)(hash_text(name, 0) >> 33 << 32 | cue);
}

void scape_lay_cues(scape_song *song, scape_cue *cues)
{
    uint32_t count = song->desc.cue_count;
    scape_sort(cues, count, sizeof *cues, cue_precedes);
    uint64_t *keys = (uint64_t *)song->cues_by_name;
    for (uint32_t i = 0; i < count; i++) keys[i] = (uint64_t)name_key(cues[i].name, i);
    song->cues_by_name = (int64_t *)scape_sort_keys(keys, keys + count, count);
}

uint32_t scape_find_cue(const scape_song *song, const char *name, uint32_t first)
{
    uint32_t count = song->desc.cue_count;
    const int64_t *keys = song->cues_by_name;
    int64_t wanted = name_key(name, first);
    for (uint32_t i = FIRST_FROM(keys, count, wanted); i < count && keys[i] >> 32 == wanted >> 32;
         i++) {
        uint32_t cue = (uint32_t)keys[i];
        if (strcmp(song->desc.cues[cue].name, name) == 0) return cue;
    }
    return count;
}

uint32_t scape_first_cue(const scape_song *song, const char *name, scape_beat local)
{
    uint32_t first = FIRST_FROM(song->desc.cues, song->desc.cue_count, local);
    return name ? scape_find_cue(song, name, first) : first;
}
