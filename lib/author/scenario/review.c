/* What can be known to be wrong with a test before it is played. */
#include "author/scenario/test_def.h"
#include "pack/defs/game_def.h"
#include "pack/defs/layout_def.h"
#include "pack/link/state.h"

enum { EVENT_KIND_LIMIT = 256 };

static void refuse_unknown(linker *link, const void *address, const char *noun,
                           const speller *guess)
{
    if (guess->best)
        scape_link_error(link, address, "unknown %s \"%s\"; did you mean \"%s\"?", noun,
                         guess->word, guess->best);
    else
        scape_link_error(link, address, "unknown %s \"%s\"", noun, guess->word);
}

/* A copy that outlasts the linker. */
static place keep_place(linker *link, place at)
{
    const char *file = at.file ? at.file : "";
    at.file =
        scape_arena_text(&link->content->memory, file, file_name_length((place){.file = file}));
    return at;
}

bool scape_is_meant_by(const scape_content *content, scape_def definition, const char *word)
{
    const char *name = scape_content_name(content, definition);
    const char *section = scape_kind_section(scape_content_kind(content, definition));
    size_t length = strlen(word);
    return (section && strcmp(section, word) == 0) ||
           scape_content_has_tag(content, definition, word) ||
           (strncmp(name, word, length) == 0 && name[length] == '.');
}

static void find_kind(event_pattern *pattern, linker *link)
{
    speller guess = {.word = pattern->kind_name};
    for (uint32_t kind = 1; kind < EVENT_KIND_LIMIT; kind++) {
        const char *name = scape_event_name(kind);
        bool is_of_transport = kind >= SCAPE_EVENT_STOPPED && kind <= SCAPE_EVENT_COUNT_IN;
        if (is_of_transport || strcmp(name, scape_event_name(0)) == 0) continue;
        if (strcmp(name, guess.word) == 0) pattern->kind = kind;
        scape_consider(&guess, name);
    }
    if (!pattern->kind) refuse_unknown(link, &pattern->kind_name, "event", &guess);
}

static void check_def_name(const event_pattern *pattern, linker *link)
{
    const scape_content *content = link->content;
    if (scape_is_unread(link, pattern->def_name) || !scape_link_spend(link, content->def_count / 8))
        return;
    for (scape_def id = 1; id < content->def_count; id++)
        if (content->defs[id]->table != &scape_test_table &&
            scape_is_meant_by(content, id, pattern->def_name))
            return;
    speller guess = {.word = pattern->def_name};
    for (scape_def id = 1; id < content->def_count; id++)
        if (content->defs[id]->table != &scape_test_table)
            scape_consider_sparingly(link, &guess, content->defs[id]->name);
    refuse_unknown(link, &pattern->def_name, "name or tag", &guess);
}

void scape_finish_pattern(void *self, linker *link)
{
    event_pattern *pattern = self;
    pattern->has_amount = scape_link_is_written(link, &pattern->amount);
    pattern->has_detail = scape_link_is_written(link, &pattern->detail);
    pattern->has_count = scape_link_is_written(link, &pattern->count.least) ||
                         scape_link_is_written(link, &pattern->count.most);
    pattern->has_place =
        scape_link_is_written(link, &pattern->at.x) || scape_link_is_written(link, &pattern->at.y);
    if (!pattern->has_place && scape_link_is_written(link, &pattern->within))
        scape_link_error(link, &pattern->within, "\"within\" goes with \"at\"");
    if (pattern->kind_name) find_kind(pattern, link);
    if (pattern->def_name) check_def_name(pattern, link);
}

static void allow_if(linker *link, bool is_allowed, const void *address, const char *key,
                     const char *companion)
{
    if (!is_allowed && scape_link_is_written(link, address))
        scape_link_error(link, address, "\"%s\" goes with %s", key, companion);
}

static void check_signal(const test_step *step, linker *link)
{
    if (!step->signal || !scape_link_can_read(link, &step->signal->header)) return;
    FOR_EACH (named_number, number, step->with) {
        if (place_in_signal(step->signal, number->name) < step->signal->carries.count) continue;
        speller guess = {.word = number->name};
        FOR_EACH (const_text, name, step->signal->carries) scape_consider(&guess, *name);
        refuse_unknown(link, &number->name, "number of the signal", &guess);
    }
}

static void check_values(const test_step *step, linker *link)
{
    FOR_EACH (named_number, value, step->values)
        if ((value->variable->of == OF_EFFECT) != (step->effect != NULL))
            scape_link_error(link, &value->variable,
                             step->effect ? "\"%s\" is not a variable of an effect"
                                          : "\"%s\" is a variable of an effect; name the `effect`",
                             value->variable->header.name);
}

void scape_finish_step(void *self, linker *link)
{
    test_step *step = self;
    const node *source = step->kind == STEP_EXPECT
                             ? scape_source_of(link->finishing, &step->formula)
                             : link->finishing->source;
    step->at = keep_place(link, source->at);

    allow_if(link, !is_expectation(step), &step->who, "who", "what an actor does or has done");
    allow_if(link, step->kind == STEP_DAMAGE, &step->by, "by", "\"damage\"");
    allow_if(link, step->kind == STEP_SET, &step->effect, "effect", "\"set\"");
    allow_if(link, step->kind == STEP_SIGNAL, &step->with, "with", "\"signal\"");
    allow_if(link, step->kind == STEP_PLACE, &step->elevation, "elevation", "\"place\"");
    allow_if(link, step->kind == STEP_PLACE, &step->height, "height", "\"place\"");
    step->has_elevation = scape_link_is_written(link, &step->elevation);
    step->has_height = scape_link_is_written(link, &step->height);
    allow_if(link, counts_events(step), &step->since, "since", "\"event\" or \"no_event\"");
    allow_if(link, step->times > 1, &step->every, "every", "\"times\"");
    if (step->since > step->beat)
        scape_link_error(link, &step->since, "\"since\" is later than the step's \"beat\"");
    if (step->beat + (step->times - 1) * step->every > MOST_TEST_BEATS * SCAPE_BEAT)
        scape_link_error(link, &step->times, "a test ends by beat %d", MOST_TEST_BEATS);
    if (step->kind == STEP_NO_EVENT && step->pattern.has_count)
        scape_link_error(link, &step->pattern.count, "\"count\" goes with \"event\"");
    if (step->kind == STEP_SIGNAL) check_signal(step, link);
    if (step->kind == STEP_SET) check_values(step, link);
}

static bool is_word(const char *name)
{
    for (const char *letter = name; *letter; letter++) {
        bool is_letter = (*letter | ' ') >= 'a' && (*letter | ' ') <= 'z';
        bool is_digit = *letter >= '0' && *letter <= '9' && letter > name;
        if (!is_letter && !is_digit && *letter != '_' && (uint8_t)*letter < 0x80) return false;
    }
    return *name;
}

static bool list_cast(test_def *test, linker *link)
{
    static const char *const players[SCAPE_MAX_PLAYERS] = {"player", "player2", "player3",
                                                           "player4"};
    const char **cast = scape_link_allocate(link, SCAPE_MAX_SUBJECTS * sizeof *cast);
    if (!cast) return false;
    test->cast.items = cast;
    for (int32_t index = 0; index < test->players; index++)
        cast[test->cast.count++] = players[index];
    FOR_EACH (test_spawn, spawn, test->spawns) {
        cast[test->cast.count++] = spawn->name;
        if (!is_word(spawn->name))
            scape_link_error(link, &spawn->name,
                             "formulas cannot say \"%s\"; use letters, digits and _", spawn->name);
        for (int32_t index = 0; index < test->players; index++)
            if (strcmp(spawn->name, players[index]) == 0)
                scape_link_error(link, &spawn->name, "\"%s\" is a player's name", spawn->name);
    }
    return true;
}

static void cast_role(const test_def *test, role *part, linker *link)
{
    if (!part->name) return;
    for (uint32_t index = 0; index < test->cast.count; index++)
        if (strcmp(test->cast.items[index], part->name) == 0) part->number = index + 1;
    if (part->number) return;
    speller guess = {.word = part->name};
    FOR_EACH (const_text, name, test->cast) scape_consider(&guess, *name);
    refuse_unknown(link, &part->name, "actor", &guess);
}

scape_status scape_compile_expectation(const scape_content *content, const test_def *test,
                                       const test_step *step, const scape_allocator *allocator,
                                       scape_formula **formula, scape_error *error)
{
    scape_formula_desc desc;
    scape_formula_desc_init(&desc, sizeof desc);
    desc.content = content;
    desc.text = step->formula;
    desc.subjects = test->cast.items;
    desc.subject_count = test->cast.count;
    desc.allocator = *allocator;
    desc.is_test = 1;
    return scape_formula_compile(&desc, formula, error);
}

static void check_formula(const test_def *test, const test_step *step, linker *link)
{
    if (!scape_link_spend(link, 16 + strlen(step->formula) / 2)) return;
    scape_formula *formula = NULL;
    scape_error error;
    scape_status status = scape_compile_expectation(link->content, test, step,
                                                    &link->scratch.allocator, &formula, &error);
    scape_formula_destroy(formula);
    if (status == SCAPE_ERROR_MEMORY) link->scratch.status = status;
    if (status != SCAPE_ERROR_CONTENT) return;
    node within = *scape_source_of(link->finishing, &step->formula);
    within.at.column += error.column - 1;
    scape_complain(link, &within, NULL, "%s", error.message);
}

static void check_step(const test_def *test, test_step *step, linker *link)
{
    cast_role(test, &step->who, link);
    cast_role(test, &step->by, link);
    if (counts_events(step)) {
        cast_role(test, &step->pattern.source, link);
        cast_role(test, &step->pattern.target, link);
    }
    if (step->kind == STEP_EXPECT) check_formula(test, step, link);
    if (step->who.name && !step->who.number) return;

    uint32_t players = (uint32_t)test->players;
    bool is_enemy = step->who.number > players;
    if (step->kind <= STEP_AIM && is_enemy)
        scape_link_error(link, &step->who, "only a player has buttons and sticks");
    if (step->kind == STEP_PERFORM &&
        (!is_enemy || test->spawns.items[step->who.number - players - 1].actor.has_brain))
        scape_link_error(link, &step->move,
                         "\"perform\" needs \"who\" to be an enemy with \"brain: false\"");
}

static void check_map(const test_def *test, linker *link)
{
    if (test->map.count == 0 || !test->has_start)
        scape_link_error(link, &test->map, "a \"map\" needs rows, and \"at\" for the player");
    FOR_EACH (const_text, row, test->map) {
        size_t width = strlen(*row);
        if (width == 0 || width > MOST_MAP_SIDE || width != strlen(test->map.items[0]))
            scape_link_error(link, row, "the rows of a map are of one length, from 1 to %d",
                             MOST_MAP_SIDE);
        else if (strspn(*row, LAYOUT_SYMBOLS) < width)
            scape_link_error(link, row, "a map is drawn with these alone: %s", LAYOUT_SYMBOLS);
    }
}

/* The song keeps its windows, meter, cues and stems, and loses what ties its beats to its audio. */
static void pace_song(test_def *test, linker *link)
{
    const song_def *model = test->song ? test->song : ((const game_def *)link->content->game)->song;
    if (!model || link->game.is_flawed || !scape_link_can_read(link, &model->header)) return;
    song_def *song = &test->paced->song;
    def header = song->header;
    *song = *model;
    song->header = header;
    song->header.tags = model->header.tags;
    song->tempos.items = &test->paced->tempo;
    song->tempos.count = 1;
    song->form.meter_count = song->form.cue_count = song->form.layer_count = 0;
    song->form.loop_seconds = (scape_ratio){0};
    song->form.offset = 0;
    scape_song_table.finish(song, link);
    link->songs[header.id] = song->song;
    test->song = song;
}

void scape_finish_test(void *self, linker *link)
{
    test_def *test = self;
    test->at = keep_place(link, link->finishing->source->at);
    test->has_start =
        scape_link_is_written(link, &test->start.x) || scape_link_is_written(link, &test->start.y);
    allow_if(link, places_players(test), &test->elevation, "elevation",
             "\"at\" in a room or a run");
    if (test->paced) pace_song(test, link);
    if (test->ground == ON_MAP) check_map(test, link);
    if (test->seed != (double)(uint64_t)test->seed)
        scape_link_error(link, &test->seed, "\"seed\" must be a whole number");
    FOR_EACH (named_number, value, test->profile)
        if (value->variable->of != OF_PROFILE)
            scape_link_error(link, &value->variable,
                             "\"%s\" is not a variable of the profile; `set` it on beat 0",
                             value->variable->header.name);
    if (!list_cast(test, link)) return;

    bool expects = false;
    FOR_EACH (test_step, step, test->script) {
        check_step(test, (test_step *)step, link);
        expects |= is_expectation(step);
    }
    if (!expects)
        scape_link_error(link, &test->script,
                         "the script checks nothing; add an \"expect\", \"event\" or \"no_event\"");
}
