#include "replay_file.h"

int open_replay_file(const char *path, scape_replay **replay)
{
    scape_bytes bytes;
    int code = read_file(path, &bytes);
    if (code != EXIT_OK) return code;

    scape_error error;
    scape_status status = scape_replay_open(&bytes, NULL, replay, &error);
    free_file(&bytes);
    if (status != SCAPE_OK) return report_error(&error, path);

    /* Only a warning: the change of rules may not touch this game. */
    if (scape_replay_verify_rules(*replay, &error) != SCAPE_OK) report_warning(&error, path);
    return EXIT_OK;
}
