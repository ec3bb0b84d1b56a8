/* Tempo files. The bytes decide the format, so these targets differ only in their seeds. */
#include "soundscape/tempo_file.h"

#include "fuzz/fuzz.h"

static void run_tempo(scape_bytes input)
{
    scape_song *song;
    scape_error error;
    if (!succeeded(scape_song_read(&input, "song", &capped, &song, &error), &error)) return;
    script choices = script_seeded_by(input);
    play_song(song, 16, &choices);
    scape_song_destroy(song);

    static const char yaml[] = "songs: {a: {timing: song}}";
    const scape_file files[] = {{"mod.yaml", {yaml, sizeof yaml - 1}}, {"song", input}};
    if (one_in(&choices, 64)) try_files(files, COUNT_OF(files), &choices);
}

const fuzz_target midi_target = {"midi", run_tempo, NULL, NULL};
const fuzz_target osu_target = {"osu", run_tempo, NULL, NULL};
const fuzz_target stepmania_target = {"stepmania", run_tempo, NULL, NULL};
