#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"

enum { MAX_FILE_MIB = 512, FIRST_READ = 1 << 16 };

/* A line of 0 is unknown. */
static void print_place(const char *file, size_t line, uint32_t column)
{
    if (file && line)
        fprintf(stderr, "%s:%zu:%u: ", file, line, column ? column : 1);
    else
        fprintf(stderr, "%s: ", file ? file : "soundscape");
}

int report(const char *file, const char *format, ...)
{
    print_place(file, 0, 0);
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
    return EXIT_BAD_INPUT;
}

int report_line(const char *file, size_t line, const char *format, ...)
{
    print_place(file, line, 0);
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
    return EXIT_BAD_INPUT;
}

static void print_error(const scape_error *error, const char *file, const char *prefix)
{
    print_place(error->file[0] ? error->file : file, error->line, error->column);
    fprintf(stderr, "%s%s\n", prefix, error->message);
}

int report_error(const scape_error *error, const char *file)
{
    print_error(error, file, "");
    return EXIT_BAD_INPUT;
}

void report_warning(const scape_error *warning, const char *file)
{
    print_error(warning, file, "warning: ");
}

/* Grows as it reads, since a pipe has no size to ask for. */
static int read_stream(FILE *stream, const char *path, scape_bytes *bytes)
{
    for (size_t room = FIRST_READ; room <= (size_t)MAX_FILE_MIB << 20; room *= 2) {
        char *data = allocated(realloc((void *)bytes->data, room));
        bytes->data = data;
        bytes->size += fread(data + bytes->size, 1, room - bytes->size, stream);
        if (ferror(stream)) return report(path, "cannot read: %s", strerror(errno));
        if (bytes->size < room) {
            data[bytes->size] = '\0';
            return EXIT_OK;
        }
    }
    return report(path, "the file must be smaller than %d MiB", MAX_FILE_MIB);
}

int read_file(const char *path, scape_bytes *bytes)
{
    *bytes = (scape_bytes){0};
    FILE *stream = fopen(path, "rb");
    if (!stream) return report(path, "cannot read: %s", strerror(errno));
    int code = read_stream(stream, path, bytes);
    fclose(stream);
    if (code != EXIT_OK) free_file(bytes);
    return code;
}

void free_file(scape_bytes *bytes)
{
    free((void *)bytes->data);
    *bytes = (scape_bytes){0};
}

int guard_outputs(const arguments *args)
{
    output outputs[MAX_OUTPUTS];
    size_t output_count = 0;
    for (; output_count < MAX_OUTPUTS && args->command->outputs[output_count].option;
         output_count++) {
        outputs[output_count] = args->command->outputs[output_count];
        outputs[output_count].path = option_text(args, outputs[output_count].option);
    }
    const char **inputs =
        allocated(calloc((size_t)args->operand_count + MAX_GIVEN, sizeof *inputs));
    size_t input_count = 0;
    for (int i = 0; i < args->operand_count; i++) inputs[input_count++] = args->operands[i];
    for (int i = 0; i < args->given_count; i++)
        if (strcmp(args->given[i].name, "pack") == 0 || strcmp(args->given[i].name, "against") == 0)
            inputs[input_count++] = args->given[i].value;
    scape_error error;
    bool is_safe = check_outputs(outputs, output_count, inputs, input_count, &error);
    free((void *)inputs);
    return is_safe ? EXIT_OK : report_error(&error, NULL);
}

int write_file(const char *path, const void *data, size_t size)
{
    scape_error error;
    return write_output(path, data, size, &error) ? EXIT_OK : report_error(&error, NULL);
}

void print_piece(void *stream, const char *text, size_t size)
{
    fwrite(text, 1, size, stream);
}

int print_json(FILE *stream, json_t *value)
{
    /* Nine digits tell any two floats apart. */
    bool written = value && json_dumpf(value, stream, JSON_REAL_PRECISION(9)) == 0 &&
                   fputc('\n', stream) != EOF;
    json_decref(value);
    return written ? EXIT_OK : report(NULL, "cannot write JSON: %s", strerror(errno));
}
