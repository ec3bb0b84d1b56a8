#include "music.h"

#include <string.h>
#include <strings.h>

#include "soundscape/audio_file.h"
#include "soundscape/beat_finder.h"

uint32_t option_grid(const arguments *args)
{
    static const char *const words[] = {"shift", "halve", "double", NULL};
    uint32_t grid = 0;
    const char *word;
    for (int index = 0; (word = option_at(args, "grid", index)); index++)
        grid |= UINT32_C(1) << choose(args, "--grid", word, words);
    if ((grid & SCAPE_GRID_HALVE) && (grid & SCAPE_GRID_DOUBLE))
        usage_error(args, "--grid cannot both halve and double");
    return grid;
}

static bool has_chosen(const song_source *source)
{
    return source->reading.chart || source->reading.note_cue_count;
}

static int read_audio(const song_source *source, const scape_bytes *bytes, scape_song **song)
{
    if (has_chosen(source)) return report(source->path, "audio has no tracks, pitches or charts");
    scape_error error;
    if (scape_song_from_audio(bytes, source->path, source->grid, NULL, song, &error) == SCAPE_OK)
        return EXIT_OK;
    return report_error(&error, source->path);
}

static int read_tempo_file(song_source *source, const scape_bytes *bytes, scape_song **song)
{
    const char *path = source->path;
    scape_read_desc header = {.size = sizeof header, .chart = "song"};
    source->reading.size = sizeof source->reading;
    scape_error error;
    if (scape_song_read_with(&source->reading, bytes, path, NULL, song, &error) == SCAPE_OK)
        return EXIT_OK;
    if (!has_chosen(source) &&
        scape_song_read_with(&header, bytes, path, NULL, song, NULL) == SCAPE_OK) {
        report_warning(&error, path);
        report(path, "warning: this is the timing of the header, \"song\"");
        return EXIT_OK;
    }
    return report_error(&error, path);
}

/* Such a file that cannot be read is best explained by the decoder. */
static bool is_named_as_audio(const char *path)
{
    static const char *const endings[] = {".ogg", ".wav", ".flac", ".mp3", ".opus", ".m4a", NULL};
    const char *ending = strrchr(path, '.');
    for (size_t index = 0; ending && endings[index]; index++)
        if (strcasecmp(ending, endings[index]) == 0) return true;
    return false;
}

int read_song_file(song_source *source, scape_song **song)
{
    scape_bytes bytes;
    int code = read_file(source->path, &bytes);
    if (code != EXIT_OK) return code;
    scape_audio_info info;
    source->is_audio = is_named_as_audio(source->path) ||
                       scape_audio_measure(&bytes, NULL, &info, sizeof info, NULL) == SCAPE_OK;
    code =
        source->is_audio ? read_audio(source, &bytes, song) : read_tempo_file(source, &bytes, song);
    free_file(&bytes);
    if (code != EXIT_OK || !source->grid || source->is_audio) return code;
    scape_song_destroy(*song);
    *song = NULL;
    return report(source->path, "--grid is for audio, and this is a tempo file");
}

int play_through(const scape_song *song, uint32_t kinds, scape_beat last, scape_clock **clock)
{
    scape_clock_desc desc;
    scape_clock_desc_init(&desc, sizeof desc);
    desc.song = song;
    desc.marks = kinds;
    scape_error error;
    if (scape_clock_create(&desc, clock, &error) != SCAPE_OK) return report_error(&error, NULL);
    scape_clock_advance(*clock, scape_song_time_of(song, last));
    return EXIT_OK;
}
