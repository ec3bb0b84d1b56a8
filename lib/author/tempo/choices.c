#include "author/tempo/choices.h"

#include "clock/exact.h"
#include "pack/decimal.h"
#include "soundscape/beat_finder.h"

bool scape_is_timing_choice(const char *key)
{
    static const char *const keys[] = {"notes", "chart", "count", "grid"};
    for (size_t index = 0; index < COUNT_OF(keys); index++)
        if (strcmp(key, keys[index]) == 0) return true;
    return false;
}

static const char *read_text(baker *bake, const node *value, const char *key)
{
    if (!value || value->kind == NODE_NULL) return NULL;
    if (value->kind == NODE_TEXT) return value->text;
    REFUSE_AT(bake, value->at, "\"%s\" takes one word or number", key);
    return NULL;
}

/* In units, from one to `most` of them if `unit` is 1, and else from 0. */
static int64_t read_number(baker *bake, const node *key, int64_t unit, int64_t most)
{
    const char *text = read_text(bake, value_of(key), key->text);
    scape_ratio written;
    int64_t count = 0, least = unit == 1;
    if (text &&
        !(scape_parse_decimal(text, &written) && (unit > 1 || written.denominator == 1) &&
          scape_count_units(written, unit, &count) && count >= least && count <= most * unit))
        REFUSE_AT(bake, value_of(key)->at, "\"%s\" is a number from %lld to %lld", key->text,
                  (long long)least, (long long)most);
    return count;
}

static const char *read_pitches(baker *bake, const node *value)
{
    if (value->kind != NODE_LIST) return read_text(bake, value, "pitch");
    if (value->count > SCAPE_MAX_NOTE_CUES) {
        REFUSE_AT(bake, value->at, "\"pitch\" lists at most %d", SCAPE_MAX_NOTE_CUES);
        return NULL;
    }
    const char *all = "";
    for (uint32_t index = 0; index < value->count; index++) {
        const char *one = read_text(bake, &value->items[index], "pitch");
        all = scape_bake_text(bake, value->at, "%s%s%.32s", all, index ? "," : "", one ? one : "")
                  .text;
    }
    return all;
}

static scape_note_cue read_note_cue(baker *bake, const node *name)
{
    scape_note_cue cue = {.name = name->text};
    const node *filter = value_of(name);
    if (filter->kind != NODE_MAP) {
        cue.track = read_text(bake, filter, "track");
        if (filter->kind == NODE_NULL)
            REFUSE_AT(bake, name->at, "cue \"%s\" needs a track, or a map such as { pitch: 36 }",
                      cue.name);
        return cue;
    }
    FOR_EACH_KEY (key, filter) {
        if (strcmp(key->text, "track") == 0)
            cue.track = read_text(bake, value_of(key), "track");
        else if (strcmp(key->text, "pitch") == 0)
            cue.pitches = read_pitches(bake, value_of(key));
        else if (strcmp(key->text, "channel") == 0)
            cue.channel = (uint32_t)read_number(bake, key, 1, 16);
        else if (strcmp(key->text, "velocity") == 0)
            cue.velocity = (uint32_t)read_number(bake, key, 1, 127);
        else if (strcmp(key->text, "apart") == 0)
            cue.apart = read_number(bake, key, SCAPE_BEAT, 10000);
        else
            REFUSE_AT(bake, key->at,
                      "unknown key \"%s\"; notes are chosen by track, pitch, channel, velocity and "
                      "apart",
                      key->text);
    }
    return cue;
}

static void read_note_cues(baker *bake, const node *notes, scape_read_desc *wanted)
{
    if (!notes || notes->kind == NODE_NULL) return;
    if (notes->kind != NODE_MAP) {
        REFUSE_AT(bake, notes->at,
                  "\"notes\" is a map from cues to notes, such as { kick: { pitch: 36 } }");
        return;
    }
    scape_note_cue *cues = TAKE(&bake->memory, scape_note_cue, notes->count / 2 + 1);
    if (!cues) return;
    FOR_EACH_KEY (name, notes) cues[wanted->note_cue_count++] = read_note_cue(bake, name);
    wanted->note_cues = cues;
}

static uint32_t read_grid(baker *bake, const node *value)
{
    static const char *const words[] = {"shift", "halve", "double"};
    uint32_t grid = 0, count = value->kind == NODE_LIST ? value->count : 1;
    for (uint32_t index = 0; index < count; index++) {
        const char *word =
            read_text(bake, value->kind == NODE_LIST ? &value->items[index] : value, "grid");
        uint32_t bit = 0;
        while (word && bit < COUNT_OF(words) && strcmp(word, words[bit]) != 0) bit++;
        if (word) grid |= UINT32_C(1) << bit;
    }
    if (grid >= (SCAPE_GRID_HALVE | SCAPE_GRID_DOUBLE))
        REFUSE_AT(bake, value->at,
                  "\"grid\" is shift, halve or double, or shift and one of the others");
    return grid;
}

static void refuse_for_other_files(baker *bake, const node *song, bool is_audio)
{
    FOR_EACH_KEY (key, song) {
        if (!scape_is_timing_choice(key->text) || value_of(key)->kind == NODE_NULL ||
            (strcmp(key->text, "grid") == 0) == is_audio)
            continue;
        REFUSE_AT(bake, key->at, "\"%s\" is for a \"timing\" that is %s", key->text,
                  is_audio ? "a tempo file, and this is audio" : "audio");
    }
}

bool scape_read_choices(baker *bake, const node *song, bool is_audio, timing_choices *choices)
{
    if (!scape_check_taken_keys(bake, song, scape_is_timing_choice)) return false;
    uint32_t errors = bake->found.count;
    refuse_for_other_files(bake, song, is_audio);
    const node *grid = node_get(song, "grid");
    choices->grid = grid ? read_grid(bake, grid) : 0;
    scape_read_desc *wanted = &choices->reading;
    scape_read_desc_init(wanted, sizeof *wanted);
    wanted->chart = read_text(bake, node_get(song, "chart"), "chart");
    read_note_cues(bake, node_get(song, "notes"), wanted);
    const char *count = read_text(bake, node_get(song, "count"), "count");
    wanted->counts_quarters = count && strcmp(count, "quarters") == 0;
    choices->asks_for_pulse = count && strcmp(count, "pulse") == 0;
    if (count && !wanted->counts_quarters && !choices->asks_for_pulse)
        REFUSE_AT(bake, node_get(song, "count")->at, "\"count\" is pulse or quarters");
    return bake->found.count == errors;
}

place scape_place_of_choice(const node *song, const scape_read_desc *wanted, const void *choice)
{
    if (choice == wanted) return node_get(song, wanted->chart ? "chart" : "timing")->at;
    size_t index = (size_t)((const scape_note_cue *)choice - wanted->note_cues);
    return node_get(song, "notes")->items[2 * index].at;
}
