#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"

/* What getopt_long returns for a command's first option: past every letter. */
enum { FIRST_CODE = 256 };

static const option_spec help_option = {"help", NULL, "Print this help", 'h'};

static int count_options(const command *chosen)
{
    int count = 0;
    while (count < MAX_OPTIONS && chosen->options[count].name) count++;
    return count;
}

/* The command's own options, then --help. */
static const option_spec *spec_at(const command *chosen, int index)
{
    return index < count_options(chosen) ? &chosen->options[index] : &help_option;
}

static const option_spec *spec_of_code(const command *chosen, int code)
{
    for (int i = 0; code && i <= count_options(chosen); i++)
        if (code == FIRST_CODE + i || code == spec_at(chosen, i)->letter) return spec_at(chosen, i);
    return NULL;
}

static void print_help(const command *chosen)
{
    printf("Usage: soundscape %s [OPTION]...%s%s\n%s.\n", chosen->name, chosen->operands ? " " : "",
           chosen->operands ? chosen->operands : "", chosen->summary);
    if (chosen->details) printf("\n%s\n", chosen->details);
    puts("\nOptions:");
    for (int i = 0; i <= count_options(chosen); i++) {
        const option_spec *spec = spec_at(chosen, i);
        char letter[] = {'-', spec->letter, ',', '\0'};
        char form[64];
        snprintf(form, sizeof form, "--%s %s", spec->name, spec->value ? spec->value : "");
        printf("  %3s %-18s %s\n", spec->letter ? letter : "", form, spec->help);
    }
}

void usage_error(const arguments *args, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    fprintf(stderr, "soundscape %s: ", args->command->name);
    vfprintf(stderr, format, values);
    fprintf(stderr, "\nTry `soundscape %s --help`.\n", args->command->name);
    va_end(values);
    exit(EXIT_USAGE);
}

static _Noreturn void refuse_option(const arguments *args, const char *typed)
{
    const option_spec *spec = spec_of_code(args->command, optopt);
    if (spec) usage_error(args, "--%s %s value", spec->name, spec->value ? "needs a" : "takes no");
    if (optopt) usage_error(args, "unknown option \"-%c\"", optopt);
    usage_error(args, "unknown option \"%s\"", typed);
}

static void take_operands(arguments *args, int count, char **operands)
{
    const command *chosen = args->command;
    if (count < chosen->min_operands) usage_error(args, "expected %s", chosen->operands);
    if (count > chosen->max_operands)
        usage_error(args, "unexpected \"%s\"", operands[chosen->max_operands]);
    args->operands = operands;
    args->operand_count = count;
}

void parse_arguments(const command *chosen, int argc, char **argv, arguments *args)
{
    struct option longs[MAX_OPTIONS + 2] = {0};
    char letters[2 * MAX_OPTIONS + 2] = "";
    char *letter = letters;
    for (int i = 0; i <= count_options(chosen); i++) {
        const option_spec *spec = spec_at(chosen, i);
        int takes = spec->value ? required_argument : no_argument;
        longs[i] = (struct option){spec->name, takes, NULL, FIRST_CODE + i};
        if (spec->letter) *letter++ = spec->letter;
        if (spec->letter && spec->value) *letter++ = ':';
    }

    *args = (arguments){.command = chosen};
    opterr = 0;
    for (int code; (code = getopt_long(argc, argv, letters, longs, NULL)) != -1;) {
        const option_spec *spec = spec_of_code(chosen, code);
        if (!spec) refuse_option(args, argv[optind - 1]);
        if (spec == &help_option) {
            print_help(chosen);
            exit(EXIT_OK);
        }
        if (args->given_count == MAX_GIVEN) usage_error(args, "more than %d options", MAX_GIVEN);
        args->given[args->given_count].name = spec->name;
        args->given[args->given_count++].value = spec->value ? optarg : "";
    }
    take_operands(args, argc - optind, argv + optind);
}

const char *option_at(const arguments *args, const char *name, int index)
{
    for (int i = 0; i < args->given_count; i++)
        if (strcmp(args->given[i].name, name) == 0 && index-- == 0) return args->given[i].value;
    return NULL;
}

const char *option_text(const arguments *args, const char *name)
{
    for (int i = args->given_count; i-- > 0;)
        if (strcmp(args->given[i].name, name) == 0) return args->given[i].value;
    return NULL;
}

bool has_option(const arguments *args, const char *name)
{
    return option_text(args, name) != NULL;
}

int64_t option_integer(const arguments *args, const char *name, int64_t low, int64_t high,
                       int64_t fallback)
{
    const char *text = option_text(args, name);
    if (!text) return fallback;
    char *end;
    errno = 0;
    int64_t value = strtoll(text, &end, 10);
    if (end == text || *end || errno || value < low || value > high)
        usage_error(args, "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
                    name, low, high, text);
    return value;
}

double option_number(const arguments *args, const char *name, double low, double high,
                     double fallback)
{
    const char *text = option_text(args, name);
    if (!text) return fallback;
    char *end;
    double value = strtod(text, &end);
    if (end == text || *end || !(value >= low && value <= high))
        usage_error(args, "--%s takes a number from %g to %g, not \"%s\"", name, low, high, text);
    return value;
}

int choose(const arguments *args, const char *what, const char *word, const char *const *choices)
{
    char list[512] = "";
    for (int i = 0; choices[i]; i++) {
        if (strcmp(word, choices[i]) == 0) return i;
        size_t used = strlen(list);
        snprintf(list + used, sizeof list - used, "%s%s", i ? ", " : "", choices[i]);
    }
    usage_error(args, "unknown %s \"%s\"; choose from %s", what, word, list);
}
