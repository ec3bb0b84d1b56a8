/* Formulas are compiled once every definition is filled, since they may name any of them. */
#include "base/hash.h"
#include "pack/formula/formula.h"
#include "pack/link/state.h"

static link_formula *add_formula(linker *link, const node *source)
{
    scape_formula *formula = TAKE(&link->content->memory, scape_formula, 1);
    link_formula *all =
        scape_arena_grow(&link->scratch, link->formulas, link->formula_count, sizeof *all);
    if (!formula || !all) return NULL;
    link->formulas = all;
    entry *owner = link->subject;
    uint64_t salt =
        hash_text(owner->table->section ? owner->name->text : "", ++owner->formula_count);
    all[link->formula_count] = (link_formula){formula, NULL, NULL, source, owner, (uint32_t)salt};
    formula->serial = ++link->formula_count;
    return &all[link->formula_count - 1];
}

void scape_defer_formula(linker *link, const field *of, const draft *value, quantity *to)
{
    link_formula *added = add_formula(link, value->source);
    if (!added) return;
    added->of = of;
    added->holder = to;
    *to = (quantity){.formula = added->formula};
}

void scape_complain_of_formula(linker *link, const link_formula *written, uint32_t offset,
                               const char *message)
{
    node within = *written->source;
    if (written->of) within.at.column += scape_count_characters(within.text, offset);
    const unfinished *finishing = link->finishing;
    entry *subject = link->subject;
    link->finishing = &(unfinished){0};
    link->subject = written->owner;
    scape_complain(link, &within, NULL, "%s", message);
    link->finishing = finishing;
    link->subject = subject;
}

static void adopt(const link_formula *written, const scape_formula *compiled)
{
    uint32_t serial = written->formula->serial;
    *written->formula = *compiled;
    written->formula->serial = serial;
}

static bool compile(linker *link, const link_formula *written, formula_source source)
{
    if (!scape_link_spend(link, 16 + strlen(source.text) / 2)) return false;
    source.salt = written->salt;
    formula_mistake mistake;
    const scape_formula *made =
        scape_compile_formula(link->content, &source, &link->content->memory, &mistake);
    if (made) {
        adopt(written, made);
        return true;
    }
    link->flaws++;
    written->owner->is_flawed = true;
    if (scape_link_spend(link, mistake.effort / 16) && !scape_is_unread(link, mistake.unknown))
        scape_complain_of_formula(link, written, mistake.offset, mistake.message);
    return false;
}

static void list_tags(linker *link)
{
    scape_content *content = link->content;
    const char **tags = NULL;
    for (uint32_t id = 1; id < content->def_count; id++) {
        FOR_EACH (const_text, tag, content->defs[id]->tags) {
            if (!*tag) continue;
            scape_dictionary_set(&link->tags, &link->scratch, content->defs[id]->table, *tag, *tag);
            if (scape_dictionary_find(&content->names, &content->tags, *tag)) continue;
            tags = scape_arena_grow(&content->memory, tags, content->tags.count, sizeof *tags);
            if (!tags) return;
            content->tags.items = tags;
            tags[content->tags.count++] = *tag;
            scape_dictionary_set(&content->names, &content->memory, &content->tags, *tag, *tag);
        }
    }
}

static wanted_type type_wanted_by(const field *of)
{
    if (of->flags & FIELD_TRUTH) return WANTS_TRUTH;
    return field_has_range(of) ? WANTS_NUMBER : WANTS_EITHER;
}

/* A bare percentage has meanings that it lacks in a formula, where it is just a hundredth. */
static void check_percentages(linker *link, const link_formula *written)
{
    const field *of = written->of;
    const char *text = written->source->text;
    if (!strchr(text, '%')) return;
    if ((of->flags & FIELD_FACTOR) && strchr("+-", text[0]))
        scape_complain_of_formula(link, written, 0,
                                  "a formula gives the whole factor, so begin it with 1, as in \"1 "
                                  "+ 20% * effect.stacks\"");
    else if ((of->flags & FIELD_SHARE) && of->least >= 0 && written->formula->highest <= 1)
        scape_complain_of_formula(link, written, 0,
                                  "a formula gives points, so say what it is a share of, as in "
                                  "\"10% * self.max_health\"");
}

/* A result is held within its key's range, so one that is never in it says nothing. */
static void check_range(linker *link, const link_formula *written)
{
    const scape_formula *formula = written->formula;
    if (formula->lowest > formula->most + FORMULA_TOLERANCE ||
        formula->highest < formula->least - FORMULA_TOLERANCE)
        scape_object(link, written->source, "the formula for \"%s\" is always outside %g to %g",
                     written->of->name, formula->least, formula->most);
}

void scape_compile_formulas(linker *link)
{
    list_tags(link);
    for (uint32_t index = 0; index < link->formula_count && link->found.count <= MOST_MISTAKES;
         index++) {
        const link_formula *written = &link->formulas[index];
        const field *of = written->of;
        link->subject = written->owner;
        if (!compile(link, written,
                     (formula_source){.text = written->source->text, .wanted = type_wanted_by(of)}))
            continue;
        scape_formula *formula = written->formula;
        if (field_has_range(of)) {
            formula->least = of->least;
            formula->most = of->most;
        }
        check_percentages(link, written);
        check_range(link, written);
        formula->unit = field_unit(of);
        written->holder->value =
            CLAMP(formula->highest, formula->least, formula->most) * formula->unit;
    }
    link->subject = NULL;
}

/* The text with its `$` spelt out, for those who read it. */
static const char *spell_out(linker *link, const char *text, const quantity *number,
                             const def *named)
{
    const char *blank = strchr(text, '$');
    if (!blank) return text;
    char digits[32];
    scape_format(digits, sizeof digits, "%g", named ? 0 : number->value);
    const char *value = named ? named->name : number->formula ? number->formula->text : digits;
    const char *format = !named && number->formula ? "%.*s(%s)%s" : "%.*s%s%s";
    size_t size = strlen(text) + strlen(value) + 2;
    char *whole = scape_link_allocate(link, size);
    if (whole) scape_format(whole, size, format, (int)(blank - text), text, value, blank + 1);
    return whole;
}

static bool compile_short_form(linker *link, const link_formula *written, const char *text,
                               const quantity *number, const def *named)
{
    formula_source source = {
        .text = text, .wanted = WANTS_TRUTH, .number = named ? NULL : number, .named = named};
    if (!compile(link, written, source)) return false;
    scape_formula *formula = written->formula;
    formula->text = spell_out(link, text, number, named);
    for (uint32_t index = 0; index < formula->mentions.count; index++) {
        mention *name = (mention *)&formula->mentions.items[index];
        name->name = spell_out(link, name->name, number, named);
    }
    return true;
}

/* Sixteen letters that no other number has. */
static void spell_bits(double number, char *letters)
{
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    for (int index = 0; index < 16; index++, bits >>= 4) letters[index] = (char)('a' + bits % 16);
}

/* Kinds of enemy inherit the same few conditions, so those that are alike share their steps. Dice
 * and counters make each one different. */
const scape_formula *scape_link_formula(linker *link, const char *text, const quantity *number,
                                        const def *named)
{
    const scape_formula *argument = named ? NULL : number->formula;
    if (argument && !argument->steps) return NULL;
    const link_formula *written = add_formula(link, link->finishing->source);
    if (!written) return NULL;
    char letters[17] = "";
    if (!named) spell_bits(number->value, letters);
    const void *scope = named ? (const void *)named : text;
    const char *key = named ? text : letters;
    const scape_formula *alike =
        argument ? NULL : scape_dictionary_find(&link->short_forms, scope, key);
    if (alike) {
        adopt(written, alike);
        return scape_link_spend(link, 1) ? written->formula : NULL;
    }
    if (!compile_short_form(link, written, text, number, named)) return NULL;
    if (argument || (written->formula->needs & (HAS_DICE | HAS_COUNTERS))) return written->formula;
    key = scape_arena_text(&link->scratch, key, strlen(key));
    if (key) scape_dictionary_set(&link->short_forms, &link->scratch, scope, key, written->formula);
    return written->formula;
}

void scape_publish_formulas(linker *link)
{
    const scape_formula **all =
        TAKE(&link->content->memory, const scape_formula *, link->formula_count + 1);
    if (!all) return;
    for (uint32_t index = 0; index < link->formula_count; index++)
        all[index + 1] = link->formulas[index].formula;
    link->content->formulas.items = all;
    link->content->formulas.count = link->formula_count + 1;
}
