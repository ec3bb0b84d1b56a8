/* Loading content for its mistakes alone, among them those that show only once it is played. */
#include "author/listener.h"
#include "author/load.h"
#include "author/scenario/test_def.h"
#include "pack/defs/layer_def.h"
#include "soundscape/song.h"

typedef struct audio_search {
    const stack *layers;
    arena memory;
    dictionary stock_audio;
    dictionary found; /* each heir of a song asks again */
    bool knows_stock;
} audio_search;

static void list_stock_audio(audio_search *search)
{
    scape_content *stock;
    search->knows_stock = true;
    if (scape_content_load_stock(&search->memory.allocator, &stock, NULL) != SCAPE_OK) {
        search->memory.status = SCAPE_ERROR_MEMORY;
        return;
    }
    for (scape_def id = 1; id < stock->def_count; id++) {
        const scape_song_desc *song =
            stock->songs[id] ? scape_song_describe(stock->songs[id]) : NULL;
        for (uint32_t i = 0; song && i < song->layer_count; i++) {
            const char *audio = song->layers[i].audio;
            const char *kept = scape_arena_text(&search->memory, audio, strlen(audio));
            if (kept) scape_dictionary_set(&search->stock_audio, &search->memory, NULL, kept, kept);
        }
    }
    scape_content_destroy(stock);
}

/* In the last folder that has it. */
static const char *path_of_stem(audio_search *search, const char *name)
{
    for (uint32_t layer = search->layers->baked_count; layer-- > 0;) {
        const scape_pack *pack = search->layers->baked[layer];
        const char *folder = scape_arena_text(&search->memory, pack->folder, pack->folder_length);
        const char *path = folder ? scape_find_stem(&search->memory, folder, name) : NULL;
        if (path) return path;
    }
    return NULL;
}

static bool find_audio(audio_search *search, const char *name)
{
    if (path_of_stem(search, name)) return true;
    if (!search->knows_stock) list_stock_audio(search);
    return search->memory.status != SCAPE_OK ||
           scape_dictionary_find(&search->stock_audio, NULL, name);
}

static bool has_audio(void *user, const char *name)
{
    audio_search *search = user;
    if (!scape_is_audio_name(name) || scape_dictionary_find(&search->found, NULL, name))
        return true;
    if (!find_audio(search, name)) return false;
    scape_dictionary_set(&search->found, &search->memory, NULL, name, name);
    return true;
}

/* An empty file passes, as a place kept for audio that is still to be made. */
static void find_undecodable(const scape_listener *listener, const song_def *song, const char *name,
                             const scape_bytes *bytes, song_misfit *misfit)
{
    scape_audio_info info;
    scape_error error;
    if (bytes->size == 0 ||
        listener->measure(bytes, NULL, &info, sizeof info, &error) != SCAPE_ERROR_CONTENT)
        return;
    misfit->field = &song->stems;
    FOR_EACH (stem_def, stem, song->stems)
        if (stem->source.audio && strcmp(stem->source.audio, name) == 0)
            misfit->field = &stem->source.audio;
    scape_format(misfit->message, sizeof misfit->message, "audio \"%s\": %s", name, error.message);
}

static void find_misfit(void *user, const song_def *song, song_misfit *misfit)
{
    audio_search *search = user;
    const scape_allocator *allocator = &search->memory.allocator;
    const scape_listener *listener = search->layers->content.listener;
    const scape_song_desc *desc = scape_song_describe(song->song);
    scape_bytes stems[SCAPE_MAX_SONG_LAYERS] = {{0}};
    bool has_all = true;
    for (uint32_t index = 0; index < desc->layer_count && !misfit->field; index++) {
        const char *name = desc->layers[index].audio;
        const char *path = scape_is_audio_name(name) ? path_of_stem(search, name) : NULL;
        has_all = has_all && path;
        stems[index] = scape_load_stem(allocator, path);
        find_undecodable(listener, song, name, &stems[index], misfit);
    }
    /* A song is not judged by some of its stems: the rest may be the stock game's, or the host's.
     */
    if (has_all && !misfit->field) listener->find_misfit(song, stems, allocator, misfit);
    for (uint32_t index = 0; index < desc->layer_count; index++)
        scape_unload_stem(allocator, stems[index]);
}

scape_status scape_content_check(const scape_content_desc *desc, const char *const *paths,
                                 uint32_t path_count, scape_error *error)
{
    stack layers;
    TRY(scape_stack_paths(&layers, desc, paths, path_count, true, error));
    audio_search search = {.layers = &layers, .memory.allocator = layers.content.allocator};
    link_review review = {.is_strict = true,
                          .needs_texts = true,
                          .tests = &scape_test_table,
                          .has_audio = has_audio,
                          .find_misfit = layers.content.listener ? find_misfit : NULL,
                          .user = &search};
    scape_content *content = NULL;
    scape_status status = scape_link_stack(&layers, review, &content, error);
    if (status == SCAPE_OK) status = scape_arena_check(&search.memory, error);
    scape_content_destroy(content);
    scape_arena_release(&search.memory);
    return status;
}
