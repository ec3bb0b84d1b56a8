#include "commands.h"
#include "content.h"

static int check(const arguments *args)
{
    scape_content *content;
    int code = load_content(args, args->operands[0], &content);
    if (code != EXIT_OK) return code;
    printf("%s: no errors\n", args->operands[0]);
    scape_content_destroy(content);
    return EXIT_OK;
}

const command check_command = {
    .name = "check",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Report all the errors in a content folder",
    .details = "DIR may also be one YAML file or a baked pack. It is checked as the top layer.",
    .options = {CONTENT_OPTIONS},
    .run = check,
};
