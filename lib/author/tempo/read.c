/* Tells the formats apart. */
#include "author/tempo/draft.h"
#include "base/memory.h"
#include "soundscape/tempo_file.h"

#include <strings.h>

static bool begins(const char *start, const char *end, const char *word)
{
    return (size_t)(end - start) >= strlen(word) && strncasecmp(start, word, strlen(word)) == 0;
}

static void read_text(draft *song)
{
    scape_draft_decode(song);
    for (slice rest = {song->start, song->end}; draft_ok(song) && !is_empty(rest);) {
        slice line = scape_take_until(&rest, '\n');
        if (begins(line.start, line.end, "osu file format") ||
            scape_slice_is(line, "[TimingPoints]")) {
            scape_read_osu(song);
            return;
        }
        slice tag = line;
        if (begins(line.start, line.end, "#") && scape_take_until(&tag, ':').end < line.end) {
            scape_read_stepmania(song);
            return;
        }
    }
    scape_draft_fail(song, NULL,
                     song->start == song->end
                         ? "the file is empty"
                         : "this is not a MIDI, StepMania (.sm, .ssc) or osu! (.osu) file");
}

static void read_any(draft *song)
{
    if (begins(song->start, song->end, "MThd") || begins(song->start, song->end, "RIFF"))
        scape_read_midi(song);
    else if (begins(song->start, song->end, "PK\3\4"))
        scape_draft_fail(song, NULL,
                         "this is a zip archive, such as .osz or .smzip; unpack it first");
    else if (begins(song->start, song->end, "OggS") || begins(song->start, song->end, "ID3") ||
             begins(song->start, song->end, "fLaC"))
        scape_draft_fail(song, NULL, "this is audio, not a MIDI, StepMania or osu! file");
    else
        read_text(song);
}

scape_status scape_song_read(const scape_bytes *bytes, const char *name,
                             const scape_allocator *allocator, scape_song **song,
                             scape_error *error)
{
    REQUIRE(bytes, error);
    REQUIRE(song, error);
    if (bytes->size) REQUIRE(bytes->data, error);
    const char *start = bytes->size ? bytes->data : "";
    draft read = {
        .name = name ? name : "", .start = start, .end = start + bytes->size, .error = error};
    TRY(scape_adopt_allocator(allocator, &read.memory.allocator, error));
    if (bytes->size > (size_t)SCAPE_MAX_TEMPO_FILE_MEGABYTES << 20)
        read.status = FAIL(error, SCAPE_ERROR_LIMIT, "a tempo file may be at most %d MB",
                           SCAPE_MAX_TEMPO_FILE_MEGABYTES);
    else
        read_any(&read);
    scape_status status = scape_draft_finish(&read, &read.memory.allocator, song);
    if (status != SCAPE_OK && error) scape_locate(error, read.name, error->line, error->column);
    scape_arena_release(&read.memory);
    return status;
}
