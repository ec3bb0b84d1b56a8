/* The values of a game's own variables, whatever they are called. */
#ifndef CLI_VARIABLES_H
#define CLI_VARIABLES_H

#include "readers.h"

/* Each name with its value, or for a variable of actors with a list of the players' values. */
json_t *variables_as_json(const scape_world *world);

/* The same as a line of a game's result, if there are any. */
void print_variables(const scape_world *world);

#endif
