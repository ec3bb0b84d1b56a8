#include "commands.h"

static int print_version(const arguments *args)
{
    (void)args;
    printf("soundscape %s\n", scape_version());
    return EXIT_OK;
}

const command version_command = {
    .name = "version",
    .summary = "Print the library's version",
    .run = print_version,
};
