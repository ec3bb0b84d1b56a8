/* The causes of the commonest YAML mistakes. libyaml says only what it could not go on from. */
#ifndef SCAPE_AUTHOR_YAML_SLIPS_H
#define SCAPE_AUTHOR_YAML_SLIPS_H

#include <yaml.h>

#include "author/baker.h"

typedef struct yaml_slip {
    const char *message; /* NULL if the cause is not known */
    yaml_mark_t at;
} yaml_slip;

/* For a parser that has failed on that piece. */
yaml_slip scape_name_slip(const yaml_piece *piece, const yaml_parser_t *parser);

#endif
