/* The files that `init` writes, which the build takes from tools/cli/starter. */
#ifndef CLI_STARTER_H
#define CLI_STARTER_H

#include "soundscape/author.h"

/* Ends with a NULL path. */
extern const scape_file starter_files[];

#endif
