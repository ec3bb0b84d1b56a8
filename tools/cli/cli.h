/* What the commands of `soundscape` share. A command is one file that defines a `command`, with a
 * line in commands.h. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

#include "../common/outputs.h"
#include "soundscape/core.h"
#include "system/system.h"

enum { EXIT_OK = 0, EXIT_BAD_INPUT = 1, EXIT_USAGE = 2 };

enum { MILLISECOND = SCAPE_SECOND / 1000 };

enum { MAX_OPTIONS = 24, MAX_GIVEN = 256, MAX_OUTPUTS = 3 };

typedef struct option_spec {
    const char *name;  /* without the dashes */
    const char *value; /* what help calls its value, or NULL if it takes none */
    const char *help;
    char letter; /* the short form, or 0 */
} option_spec;

typedef struct arguments arguments;

typedef struct command {
    const char *name;
    const char *operands; /* as help shows them: "FILE", or NULL */
    int min_operands;
    int max_operands;
    const char *summary;
    const char *details;              /* more for the command's own help, or NULL */
    option_spec options[MAX_OPTIONS]; /* besides --help */
    output outputs[MAX_OUTPUTS];      /* the options that name a file to write; with no path */
    int (*run)(const arguments *args);
} command;

struct arguments {
    const command *command;
    char *const *operands;
    int operand_count;
    struct {
        const char *name;
        const char *value;
    } given[MAX_GIVEN];
    int given_count;
};

#define PRINTF_AT(index) __attribute__((format(printf, index, (index) + 1)))

/* options.c. These exit on wrong usage, so read all options before acquiring anything. */

/* Also exits after --help. argv[0] is the command's name. */
void parse_arguments(const command *chosen, int argc, char **argv, arguments *args);
_Noreturn void usage_error(const arguments *args, const char *format, ...) PRINTF_AT(2);
bool has_option(const arguments *args, const char *name);
/* The value given last, or NULL. */
const char *option_text(const arguments *args, const char *name);
/* The values of a repeated option in order, then NULL. */
const char *option_at(const arguments *args, const char *name, int index);
int64_t option_integer(const arguments *args, const char *name, int64_t low, int64_t high,
                       int64_t fallback);
double option_number(const arguments *args, const char *name, double low, double high,
                     double fallback);
/* The index of `word` in a list that ends with NULL; `what` names it in the error. */
int choose(const arguments *args, const char *what, const char *word, const char *const *choices);

/* memory.c. These end the program when memory runs out. */

/* Passes on what an allocation returned. */
void *allocated(void *memory) __attribute__((returns_nonnull));
/* The array, moved if need be, with room for one more than its `count` items. */
void *with_room(void *items, size_t count, size_t *room, size_t item_size);
/* Formatted text, for free(). */
char *text_of(const char *format, ...) PRINTF_AT(1);
/* Adds to the count under a name in a JSON object. */
void add_to_tally(json_t *tally, const char *name, json_int_t amount);

/* io.c. Each prints its error and returns an exit code, so that calls chain while it is EXIT_OK. */

/* `file:line:column: message`, with as much of the place as is known. `file` stands in where the
 * error names none, and may be NULL. All three return EXIT_BAD_INPUT. */
int report_error(const scape_error *error, const char *file);
int report(const char *file, const char *format, ...) PRINTF_AT(2);
int report_line(const char *file, size_t line, const char *format, ...) PRINTF_AT(3);

/* As report_error, with "warning:" before the message. */
void report_warning(const scape_error *warning, const char *file);

/* Release the bytes with free_file. A NUL follows them. */
int read_file(const char *path, scape_bytes *bytes);
void free_file(scape_bytes *bytes);

/* Refuses any of the command's outputs that would destroy a file. Its inputs are its operands and
 * its layers of content. */
int guard_outputs(const arguments *args);

/* Leaves an existing file as it was unless all the bytes are written. */
int write_file(const char *path, const void *data, size_t size);

/* A scape_write_callback to a FILE. */
void print_piece(void *stream, const char *text, size_t size);

/* Writes one line of JSON and releases the value. NULL, from a failed json_pack, is an error. */
int print_json(FILE *stream, json_t *value);

#endif
