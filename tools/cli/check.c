#include "commands.h"
#include "content.h"

static int check(const arguments *args)
{
    int code = load_content(args, args->operands[0], NULL);
    if (code == EXIT_OK) printf("%s: no errors\n", args->operands[0]);
    return code;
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
