#include "variables.h"

#include <math.h>
#include <stdlib.h>

/* A whole number is written in full. */
static json_t *number_as_json(double value)
{
    return value == floor(value) ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *values_of_players(const scape_world *world, uint32_t players, scape_def variable)
{
    json_t *values = json_array();
    for (scape_entity player = 1; player <= players; player++) {
        double value = 0;
        scape_world_variable(world, player, 0, variable, &value, NULL);
        json_array_append_new(values, number_as_json(value));
    }
    return values;
}

json_t *variables_as_json(const scape_world *world)
{
    scape_progress progress = progress_of(world);
    uint32_t count;
    scape_entity first_player = progress.players > 0 ? 1 : 0;
    scape_variable *variables = read_variables(world, first_player, &count);
    json_t *all = json_object();
    for (const scape_variable *each = variables; each < variables + count; each++)
        if (each->of != SCAPE_OF_EFFECT)
            json_object_set_new(all, scape_content_name(scape_world_content(world), each->def),
                                each->of == SCAPE_OF_ACTOR
                                    ? values_of_players(world, progress.players, each->def)
                                    : number_as_json(each->value));
    free(variables);
    return all;
}

void print_variables(const scape_world *world)
{
    json_t *all = variables_as_json(world);
    const char *joint = "Variables      ";
    const char *name;
    json_t *value;
    json_object_foreach (all, name, value) {
        printf("%s%s", joint, name);
        joint = ", ";
        if (json_is_number(value)) printf(" %.15g", json_number_value(value));
        for (size_t player = 0; player < json_array_size(value); player++)
            printf("%s%.15g", player ? " / " : " ",
                   json_number_value(json_array_get(value, player)));
    }
    if (json_object_size(all) > 0) putchar('\n');
    json_decref(all);
}
