/* The content that a command works on: the stock game, with the user's layers over it. */
#ifndef CLI_CONTENT_H
#define CLI_CONTENT_H

#include "cli.h"
#include "soundscape/content.h"

#define PACK_OPTION                                                                                \
    {                                                                                              \
        "pack", "PATH", "A content folder or baked pack, laid over the stock game; repeatable", 0  \
    }

/* A scape_error_callback that prints each error and counts it in the int at `count`. */
void report_each(void *count, const scape_error *error);

/* Like those in io.c, these print their errors and return an exit code. */

/* The stock game, then each --pack in order, then `top` unless it is NULL. */
int load_content(const arguments *args, const char *top, scape_content **content);

/* `kind` is one that `soundscape list` shows. */
int find_definition(const scape_content *content, scape_kind kind, const char *name,
                    scape_def *found);

#endif
