/* What the names in a formula stand for. */
#include "pack/defs/effect_def.h"
#include "pack/defs/variable_def.h"
#include "pack/formula/compiler.h"
#include "pack/tables.h"

#define AS_READING(name, prefix, word, type, takes, needs, doc)                                    \
    {prefix, word, TYPE_##type, TAKES_##takes, needs, doc},
const reading scape_readings[READING_COUNT] = {READINGS(AS_READING)};

static const char *const actor_subjects[FIRST_NAMED_SUBJECT] = {"", "self", "target", "giver",
                                                                "player"};
static const uint32_t subject_needs[FIRST_NAMED_SUBJECT] = {0, HAS_SELF, HAS_TARGET, HAS_EFFECT, 0};

void scape_mention(compiler *reader, uint32_t offset, mention name)
{
    if (reader->has_failed) return;
    const char *text = reader->source->text + offset;
    size_t length = reader->last_end - offset;
    for (const mention *known = reader->mentions;
         known && known < reader->mentions + reader->mention_count; known++)
        if (strncmp(known->name, text, length) == 0 && !known->name[length]) return;
    name.name = scape_arena_text(reader->memory, text, length);
    name.offset = offset;
    mention *all =
        scape_arena_grow(reader->memory, reader->mentions, reader->mention_count, sizeof name);
    if (!all || !name.name) return;
    reader->mentions = all;
    all[reader->mention_count++] = name;
}

bool scape_formula_reads(const scape_formula *formula, reading_id id)
{
    if (!formula) return false;
    FOR_EACH (mention, name, formula->mentions)
        if (name->step.op == OP_READ && name->step.reading == id) return true;
    return false;
}

static void consider_section(const compiler *reader, speller *guess, const field_table *table)
{
    uint32_t count;
    const def *const *all = scape_content_section(reader->content, table, &count);
    for (uint32_t index = 0; index < count; index++) scape_consider(guess, all[index]->name);
}

static void refuse_unknown(compiler *reader, const token *word, const speller *guess,
                           const char *noun)
{
    if (reader->has_failed) return;
    memcpy(reader->mistake->unknown, word->text, sizeof word->text);
    reader->mistake->effort = guess->effort;
    scape_refuse_formula(reader, word->offset, guess->best, "unknown %s \"%s\"", noun, word->text);
}

static token take_word(compiler *reader, const char *wanted)
{
    token word = reader->next;
    if (word.kind != TOKEN_WORD) scape_refuse_token(reader, wanted);
    scape_advance_token(reader);
    return word;
}

static const def *parse_effect(compiler *reader)
{
    token word = take_word(reader, "the name of an effect");
    if (take_token(reader, ".")) {
        token section = word;
        word = take_word(reader, "the name of an effect");
        for (const field_table *const *table = scape_effect_tables; *table; table++) {
            const def *found = scape_content_lookup(reader->content, *table, word.text);
            if (found && strcmp((*table)->section, section.text) == 0) return found;
        }
    } else {
        const def *found = scape_find_among(reader->content, scape_effect_tables, word.text);
        if (found) return found;
    }
    speller guess = {.word = word.text};
    for (const field_table *const *table = scape_effect_tables; *table; table++)
        consider_section(reader, &guess, *table);
    refuse_unknown(reader, &word, &guess, "effect");
    return NULL;
}

static const def *parse_named(compiler *reader, const field_table *table)
{
    token word = take_word(reader, "a name");
    const def *found = scape_content_lookup(reader->content, table, word.text);
    if (found) return found;
    speller guess = {.word = word.text};
    consider_section(reader, &guess, table);
    refuse_unknown(reader, &word, &guess, table->noun);
    return NULL;
}

static const char *parse_tag(compiler *reader)
{
    const scape_content *content = reader->content;
    token word = take_word(reader, "a tag or a name");
    const char *tag = scape_dictionary_find(&content->names, &content->tags, word.text);
    if (tag) return tag;
    FOR_EACH (content_section, section, content->sections) {
        const def *named = scape_content_lookup(content, section->table, word.text);
        if (named) return named->name;
    }
    speller guess = {.word = word.text};
    FOR_EACH (const_text, known, content->tags) scape_consider(&guess, *known);
    FOR_EACH (content_section, section, content->sections)
        consider_section(reader, &guess, section->table);
    refuse_unknown(reader, &word, &guess, "tag or name");
    return NULL;
}

static void parse_argument(compiler *reader, argument_kind takes, formula_step *step)
{
    if (takes == TAKES_NOTHING) return;
    scape_demand_token(reader, "(");
    const def *given = reader->source->named;
    if (given && !take_token(reader, "$")) given = NULL;
    if (takes == TAKES_EFFECT)
        step->definition = given ? given : parse_effect(reader);
    else if (takes != TAKES_TAG)
        step->definition =
            parse_named(reader, takes == TAKES_BUTTON ? &scape_button_table : &scape_ability_table);
    else
        step->word = given ? given->name : parse_tag(reader);
    scape_demand_token(reader, ")");
}

static value_source source_of(const formula_step *step)
{
    if (step->reading >= READ_base && step->reading <= READ_taken) return FROM_FACTOR;
    if (step->subject != SUBJECT_SELF && step->subject != SUBJECT_TARGET) return FROM_READING;
    switch (step->reading) {
    case READ_health: return FROM_HEALTH;
    case READ_max_health: return FROM_MAX_HEALTH;
    case READ_x: return FROM_X;
    case READ_y: return FROM_Y;
    case READ_STAT: return is_cached(step->definition) ? FROM_CACHED_STAT : FROM_READING;
    case READ_VARIABLE: return FROM_ACTOR_VARIABLE;
    default: return FROM_READING;
    }
}

static operand add_name(compiler *reader, uint32_t offset, mention name, double least, double most)
{
    name.step.op = OP_READ;
    name.step.source = (uint8_t)source_of(&name.step);
    scape_add_step(reader, name.step);
    scape_mention(reader, offset, name);
    bool is_health = name.step.reading == READ_health || name.step.reading == READ_max_health ||
                     name.step.reading == READ_damage;
    /* What belongs to an actor that is gone reads as 0. */
    return (operand){name.type,    offset, MIN(least, 0),
                     MAX(most, 0), NULL,   is_health ? IS_HEALTH : IS_OTHER};
}

static const reading *find_reading(const char *prefix, const char *word)
{
    for (const reading *row = scape_readings; row < scape_readings + READING_COUNT; row++)
        if (is_same(row->word, word) && is_same(row->prefix, prefix)) return row;
    return NULL;
}

static operand add_reading(compiler *reader, uint32_t offset, mention name, const reading *row)
{
    name.step.reading = (uint8_t)(row - scape_readings);
    name.needs |= row->needs;
    name.type = row->type;
    parse_argument(reader, row->takes, &name.step);
    return add_name(reader, offset, name, -SCAPE_MAX_NUMBER, SCAPE_MAX_NUMBER);
}

static const char *prefix_of(const variable_def *variable)
{
    return scape_variable_scopes[variable->of];
}

static operand add_variable(compiler *reader, uint32_t offset, mention name,
                            const variable_def *variable)
{
    name.step.reading = READ_VARIABLE;
    name.step.definition = variable;
    name.needs |= variable->of == OF_EFFECT ? HAS_EFFECT : 0;
    return add_name(reader, offset, name,
                    variable->least.formula ? -SCAPE_MAX_NUMBER : variable->least.value,
                    variable->most.formula ? SCAPE_MAX_NUMBER : variable->most.value);
}

/* Says how a name is written that exists, but under another prefix. */
static bool refuse_misplaced(compiler *reader, uint32_t offset, const token *word)
{
    const variable_def *variable = (const variable_def *)scape_content_lookup(
        reader->content, &scape_variable_table, word->text);
    const char *prefix = variable ? prefix_of(variable) : NULL;
    if (!prefix && scape_content_lookup(reader->content, &scape_stat_table, word->text))
        prefix = "actor";
    for (const reading *row = scape_readings; !prefix && row < scape_readings + READING_COUNT;
         row++)
        if (strcmp(row->word, word->text) == 0) prefix = row->prefix;
    if (!prefix) return false;
    char meant[2 * sizeof word->text];
    scape_format(meant, sizeof meant, "%s%s%s", strcmp(prefix, "actor") == 0 ? "self" : prefix,
                 *prefix ? "." : "", word->text);
    scape_refuse_formula(reader, offset, meant, "unknown name \"%.*s\"", (int)(word->end - offset),
                         reader->source->text + offset);
    return true;
}

static void refuse_member(compiler *reader, uint32_t offset, const char *prefix, const token *word)
{
    if (refuse_misplaced(reader, offset, word)) return;
    speller guess = {.word = word->text};
    for (const reading *row = scape_readings; row < scape_readings + READING_COUNT; row++)
        if (strcmp(row->prefix, prefix) == 0) scape_consider(&guess, row->word);
    if (*prefix) consider_section(reader, &guess, &scape_variable_table);
    if (strcmp(prefix, "actor") == 0) consider_section(reader, &guess, &scape_stat_table);
    if (!*prefix) {
        for (const formula_function *function = scape_formula_functions; function->name; function++)
            scape_consider(&guess, function->name);
        FOR_EACH_FIELD (item, &scape_condition_table) scape_consider(&guess, item->name);
    }
    refuse_unknown(reader, word, &guess, "name");
}

/* The word after the dot. `name` has its subject. */
static operand parse_member(compiler *reader, uint32_t offset, const char *prefix, mention name)
{
    token word = take_word(reader, "a name after the dot");
    if (strcmp(prefix, "signal") == 0) {
        name.step.reading = READ_SIGNAL_NUMBER;
        name.step.word = scape_arena_text(reader->memory, word.text, strlen(word.text));
        name.needs = HAS_SIGNAL;
        return add_name(reader, offset, name, -SCAPE_MAX_NUMBER, SCAPE_MAX_NUMBER);
    }
    const reading *row = find_reading(prefix, word.text);
    const variable_def *variable = (const variable_def *)scape_content_lookup(
        reader->content, &scape_variable_table, word.text);
    const stat_def *stat =
        (const stat_def *)scape_content_lookup(reader->content, &scape_stat_table, word.text);
    if (variable && strcmp(prefix_of(variable), prefix) != 0) variable = NULL;
    if (strcmp(prefix, "actor") != 0) stat = NULL;
    if (variable && (stat || row))
        scape_refuse_formula(reader, word.offset, NULL,
                             "\"%s\" is both a variable and %s; rename the variable", word.text,
                             stat ? "a stat" : "a name that formulas already have");
    if (row) return add_reading(reader, offset, name, row);
    if (variable) return add_variable(reader, offset, name, variable);
    if (!stat) {
        refuse_member(reader, offset, prefix, &word);
        return (operand){.offset = offset};
    }
    name.step.reading = READ_STAT;
    name.step.definition = stat;
    return add_name(reader, offset, name, stat->least, stat->most);
}

static const char *find_prefix(const compiler *reader, const char *word, mention *name,
                               speller *guess)
{
    const formula_source *source = reader->source;
    /* A host's own names come first, so that it may call someone `player`. */
    for (uint32_t subject = FIRST_NAMED_SUBJECT + source->subject_count;
         subject-- > SUBJECT_SELF;) {
        bool is_named = subject >= FIRST_NAMED_SUBJECT;
        const char *known =
            is_named ? source->subjects[subject - FIRST_NAMED_SUBJECT] : actor_subjects[subject];
        if (guess) scape_consider(guess, known);
        if (strcmp(known, word) != 0) continue;
        bool is_party = is_named && subject < FIRST_NAMED_SUBJECT + 2;
        name->step.subject =
            (uint8_t)(is_party ? subject - FIRST_NAMED_SUBJECT + SUBJECT_SELF : subject);
        name->needs = is_named ? 0 : subject_needs[subject];
        return "actor";
    }
    for (const reading *row = scape_readings; row < scape_readings + READING_COUNT; row++) {
        if (!*row->prefix || is_same(row->prefix, "actor")) continue;
        if (guess) scape_consider(guess, row->prefix);
        if (is_same(row->prefix, word)) return row->prefix;
    }
    if (guess) scape_consider(guess, "signal");
    return strcmp(word, "signal") == 0 ? "signal" : NULL;
}

operand scape_parse_name(compiler *reader, const token *first)
{
    mention name = {0};
    const reading *bare = is_next(reader, ".") ? NULL : find_reading("", first->text);
    if (bare) return add_reading(reader, first->offset, name, bare);
    const char *prefix = find_prefix(reader, first->text, &name, NULL);
    if (take_token(reader, ".")) {
        if (prefix) return parse_member(reader, first->offset, prefix, name);
        speller guess = {.word = first->text};
        find_prefix(reader, first->text, &name, &guess);
        refuse_unknown(reader, first, &guess, "subject");
    } else if (prefix && !scape_find_field(&scape_condition_table, first->text)) {
        scape_refuse_formula(reader, first->offset, NULL, "\"%s\" needs a dot and a name after it",
                             first->text);
    } else if (scape_find_field(&scape_condition_table, first->text)) {
        scape_refuse_formula(reader, first->offset, NULL, "\"%s\" needs a value, as in {%s: ...}",
                             first->text, first->text);
    } else {
        refuse_member(reader, first->offset, "", first);
    }
    return (operand){.offset = first->offset};
}
