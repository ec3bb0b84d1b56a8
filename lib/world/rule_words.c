/* soundscape/content.h: a brain's rule, in the keys that it was written with. */
#include "pack/content.h"
#include "pack/defs/actor_def.h"
#include "pack/defs/effect_def.h"
#include "pack/formula/formula.h"
#include "pack/tables.h"
#include "world/world.h"

static const field *case_of(const field_table *table, int32_t tag)
{
    const field *found = table->fields;
    while (found->tag != tag) found++;
    return found;
}

static size_t write_condition(char *text, size_t room, const char *joint, const condition *test)
{
    const field *key = case_of(&scape_condition_table, test->kind);
    const scape_formula *formula = test->number.formula;
    if (key->flags & FIELD_TRUTH)
        return scape_format(text, room, " %s %s", joint, test->test->text);
    size_t used = scape_format(text, room, " %s %s", joint, key->name);
    if (formula || test->named)
        return used + scape_format(text + used, room - used, " %s",
                                   formula ? formula->text : test->named->name);
    return used + (field_is_number(key)
                       ? scape_format(text + used, room - used, " %g", test->number.value)
                       : 0);
}

scape_status scape_content_rule(const scape_content *content, scape_def enemy, uint32_t index,
                                char *text, size_t capacity, scape_error *error)
{
    REQUIRE(content, error);
    REQUIRE(text, error);
    if (capacity == 0) return FAIL(error, SCAPE_ERROR_LIMIT, "capacity is 0: there is no room");
    TRY(scape_check_def(content, enemy, SCAPE_KIND_ENEMY, error));
    const actor_def *kind = (const actor_def *)content_def(content, enemy);
    if (index >= kind->rules.count)
        return FAIL(error, SCAPE_ERROR_NOT_FOUND, "\"%s\" has %u rules", kind->header.name,
                    (unsigned)kind->rules.count);

    const rule *choice = &kind->rules.items[index];
    size_t used =
        scape_format(text, capacity, "%s", case_of(&scape_rule_table, choice->behaviour)->name);
    if (choice->behaviour == BEHAVE_PERFORM)
        used += scape_format(text + used, capacity - used, " %s",
                             scape_content_name(content, id_of(choice->move)));
    FOR_EACH (condition, test, choice->checks.all)
        used += write_condition(text + used, capacity - used,
                                test == choice->checks.all.items ? "if" : "and", test);
    FOR_EACH (condition, test, choice->checks.none)
        used += write_condition(text + used, capacity - used,
                                test == choice->checks.none.items ? "unless" : "or", test);
    return SCAPE_OK;
}
