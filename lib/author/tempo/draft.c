#include "author/tempo/draft.h"

#include <stdlib.h>

#include "pack/mistakes.h"

/* By line and column in text, and else by byte. */
static void name_place(draft *song, const char *source)
{
    if (!song->is_text) {
        scape_error cause = *song->error;
        scape_describe(song->error, song->status, "%s, at byte %zu", cause.message,
                       (size_t)(source - song->start));
        return;
    }
    uint32_t line = 1, column = 1;
    for (const char *letter = song->start; letter < source; letter++) {
        line += *letter == '\n';
        column = *letter == '\n' ? 1 : column + ((*letter & 0xc0) != 0x80);
    }
    scape_locate(song->error, song->name, line, column);
}

void scape_draft_blame(draft *song, const char *source, const void *choice, const char *format, ...)
{
    if (!draft_ok(song)) return;
    char cause[sizeof song->error->message];
    va_list arguments;
    va_start(arguments, format);
    scape_format_list(cause, sizeof cause, format, arguments);
    va_end(arguments);
    song->status = FAIL(song->error, SCAPE_ERROR_CONTENT, "%s", cause);
    song->refused = choice;
    if (source && song->error) name_place(song, source);
}

void scape_add_to_phrase(phrase *list, const char *format, ...)
{
    char item[sizeof list->text / 2];
    va_list arguments;
    va_start(arguments, format);
    scape_format_list(item, sizeof item, format, arguments);
    va_end(arguments);
    scape_list_word(list->text, sizeof list->text, item);
}

void scape_draft_add(draft *song, changes *list, change added)
{
    if (list->count == SCAPE_MAX_SONG_ITEMS && draft_ok(song))
        song->status = FAIL(song->error, SCAPE_ERROR_LIMIT,
                            "a song has at most %d changes of each kind", SCAPE_MAX_SONG_ITEMS);
    if (!draft_ok(song)) return;
    change *items = scape_arena_grow(&song->memory, list->items, list->count, sizeof added);
    if (!items) return;
    items[list->count++] = added;
    list->items = items;
}

static int compare_changes(const void *first, const void *second)
{
    const change *a = first, *b = second;
    if (a->beat != b->beat) return a->beat < b->beat ? -1 : 1;
    return ((uintptr_t)a->source > (uintptr_t)b->source) -
           ((uintptr_t)a->source < (uintptr_t)b->source);
}

void scape_sort_changes(changes *list)
{
    if (list->count) qsort(list->items, list->count, sizeof(change), compare_changes);
}

void scape_keep_last_changes(changes *list)
{
    scape_sort_changes(list);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++)
        if (i + 1 == list->count || list->items[i + 1].beat != list->items[i].beat)
            list->items[kept++] = list->items[i];
    list->count = kept;
}

/* Fills `list` of the descriptor from the draft's, making each item from the change `it`. */
#define CONVERT(type, list, counter, ...)                                                          \
    do {                                                                                           \
        type *made = TAKE(&song->memory, type, song->list.count + 1);                              \
        for (uint32_t i = 0; made && i < song->list.count; i++) {                                  \
            const change *it = &song->list.items[i];                                               \
            made[desc->counter++] = (type){it->beat, __VA_ARGS__};                                 \
            desc->length = MAX(desc->length, it->beat);                                            \
        }                                                                                          \
        desc->list = made;                                                                         \
    } while (0)

static int32_t meter_part(int64_t value)
{
    return (int32_t)CLAMP(value, INT32_MIN, INT32_MAX);
}

static void describe(draft *song, scape_song_desc *desc)
{
    scape_song_desc_init(desc, sizeof *desc);
    desc->offset = song->offset;
    desc->lead_in = song->lead_in;
    desc->length = MAX(song->length, 0);
    CONVERT(scape_tempo, tempos, tempo_count, it->ratio);
    CONVERT(scape_meter, meters, meter_count, meter_part(it->ratio.numerator),
            meter_part(it->ratio.denominator));
    CONVERT(scape_hold, stops, stop_count, it->amount);
    CONVERT(scape_hold, delays, delay_count, it->amount);
    CONVERT(scape_warp, warps, warp_count, it->amount);
    CONVERT(scape_cue, cues, cue_count, it->name);
}

/* Where the item that `culprit` lies in was written, if it is in this list. */
static void blame(const changes *list, const void *items, size_t item_size, const void *culprit,
                  const char **source)
{
    size_t index = ((uintptr_t)culprit - (uintptr_t)items) / item_size;
    if (index < list->count) *source = list->items[index].source;
}

scape_status scape_draft_finish(draft *song, const scape_allocator *allocator, scape_song **built)
{
    scape_song_desc desc;
    describe(song, &desc);
    TRY(song->status);
    TRY(scape_arena_check(&song->memory, song->error));
    const void *culprit = NULL;
    scape_error refusal;
    scape_status status = scape_song_build(&desc, allocator, built, &culprit, &refusal);
    if (status == SCAPE_OK) return status;
    if (status != SCAPE_ERROR_ARGUMENT) return FAIL(song->error, status, "%s", refusal.message);
    const char *source = NULL;
    blame(&song->tempos, desc.tempos, sizeof *desc.tempos, culprit, &source);
    blame(&song->meters, desc.meters, sizeof *desc.meters, culprit, &source);
    blame(&song->stops, desc.stops, sizeof *desc.stops, culprit, &source);
    blame(&song->delays, desc.delays, sizeof *desc.delays, culprit, &source);
    blame(&song->warps, desc.warps, sizeof *desc.warps, culprit, &source);
    scape_draft_fail(song, source, "%s", refusal.message);
    return song->status;
}
