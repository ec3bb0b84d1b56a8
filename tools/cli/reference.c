/* The two descriptions of content that come from the library's own field tables. */
#include "commands.h"
#include "soundscape/author.h"

static int describe(const arguments *args)
{
    scape_error error;
    scape_status status = args->command == &schema_command
                              ? scape_write_schema(print_piece, stdout, &error)
                              : scape_write_reference(print_piece, stdout, &error);
    return status == SCAPE_OK ? EXIT_OK : report_error(&error, NULL);
}

const command schema_command = {
    .name = "schema",
    .summary = "Print the JSON Schema of content files, for editors",
    .details = "Save it, and begin each file with: # yaml-language-server: $schema=FILE.json",
    .run = describe,
};

const command reference_command = {
    .name = "reference",
    .summary = "Print every key that content can set, as Markdown",
    .run = describe,
};
