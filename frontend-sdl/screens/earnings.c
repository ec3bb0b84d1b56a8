/* What the profile keeps, for the title and the summary. */
#include "screens/screens.h"

enum { MOST_BLANKS = 9 };

static double earned(const demo_stage *stage, const scape_profile *profile, scape_def variable)
{
    const char *name;
    for (uint32_t index = 0; (name = scape_profile_variable_name(profile, index)); index++)
        if (scape_content_find(stage->content, SCAPE_KIND_VARIABLE, name) == variable)
            return scape_profile_variable(profile, name);
    double value = 0;
    scape_world_variable(stage->world, 1, 0, variable, &value, NULL);
    return value;
}

char *tell_earnings(demo_stage *stage, const scape_profile *profile, const char *key,
                    char text[SCAPE_TEXT_CAPACITY])
{
    char path[NAME_CAPACITY], numbers[MOST_BLANKS][NUMBER_CAPACITY];
    const char *blanks[MOST_BLANKS + 1] = {0};
    scape_def told[MOST_BLANKS];
    scape_value name;
    print_to(path, sizeof path, "meta.demo.blanks.%s", key);
    bool has_own =
        scape_content_read(stage->content, 0, path, &name, sizeof name, NULL) == SCAPE_OK;
    bool has_all = true, has_any = false;
    uint32_t count = 0, others = 0;
    for (; count < MOST_BLANKS &&
           scape_content_read_item(has_own ? stage->content : stage->wording->stock, 0, path, count,
                                   &name, sizeof name, NULL) == SCAPE_OK;
         count++) {
        told[count] = scape_content_find(stage->content, SCAPE_KIND_VARIABLE, name.text);
        double value = earned(stage, profile, told[count]);
        blanks[count] = shown_number(value, numbers[count]);
        has_all &= told[count] != 0;
        has_any |= value != 0;
    }
    *text = 0;
    if (has_all && (has_any || count == 0)) fill_words(stage->wording, key, blanks, text);

    read_variables(stage, 0, 1 << SCAPE_OF_PROFILE);
    EACH (variable, stage->variables) {
        bool is_told = false;
        for (uint32_t index = 0; has_all && index < count; index++)
            is_told |= told[index] == variable->def;
        variable->value = earned(stage, profile, variable->def);
        if (!is_told) stage->variables.items[others++] = *variable;
    }
    stage->variables.count = others;
    return text;
}
