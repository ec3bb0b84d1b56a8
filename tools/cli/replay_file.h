#ifndef CLI_REPLAY_FILE_H
#define CLI_REPLAY_FILE_H

#include "cli.h"
#include "soundscape/replay.h"

/* Returns an exit code. A replay made under other rules opens, with a warning. */
int open_replay_file(const char *path, scape_replay **replay);

#endif
