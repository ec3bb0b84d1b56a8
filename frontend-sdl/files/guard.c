#include "files/guard.h"

#include "outputs.h"
#include "system/system.h"

enum { FEWEST_DIGITS = 6 };

typedef struct input_list {
    const char *items[3 + MAX_PACKS + MAX_REPEATS + MAX_PACKS + 1];
    size_t count;
    char looks[MAX_PACKS + 1][PATH_CAPACITY];
} input_list;

static void list_inputs(input_list *inputs, const options *given, const folders *where)
{
    *inputs = (input_list){{given->replay, given->timing, where->paths[0]}, .count = 3};
    for (int index = 0; index < given->packs.count; index++)
        inputs->items[inputs->count++] = given->packs.items[index];
    for (int index = 0; index < given->stems.count; index++)
        inputs->items[inputs->count++] = given->stems.items[index];
    for (int index = 0; index < where->count; index++)
        inputs->items[inputs->count++] =
            print_to(inputs->looks[index], PATH_CAPACITY, "%s/demo.looks", where->paths[index]);
}

static bool check_with(const options *given, const char *screenshot, const input_list *inputs,
                       scape_error *error)
{
    const output outputs[] = {{"record", OUTPUT_REPLAY, given->record},
                              {"screenshot", OUTPUT_PICTURE, screenshot},
                              {"audio-out", OUTPUT_SOUND, given->audio_out},
                              {"trace", OUTPUT_TRACE, given->trace}};
    return check_outputs(outputs, COUNT_OF(outputs), inputs->items, inputs->count, error);
}

/* A screenshot's name with a # stands for each name that a frame's number could give. */
typedef struct numbered_search {
    const options *given;
    const input_list *inputs;
    scape_error *error;
    char before[PATH_CAPACITY]; /* the # */
    const char *after;
    bool is_safe;
} numbered_search;

static bool check_numbered(void *user, const char *name)
{
    numbered_search *search = user;
    const char *start = last_part_of(search->before);
    if (strncmp(name, start, strlen(start)) != 0) return true;
    const char *number = name + strlen(start);
    char path[PATH_CAPACITY];
    int most_digits = (int)strspn(number, "0123456789");
    for (int digits = FEWEST_DIGITS; search->is_safe && digits <= most_digits; digits++) {
        print_to(path, sizeof path, "%s%.*s%s", search->before, digits, number, search->after);
        if (file_exists(path))
            search->is_safe = check_with(search->given, path, search->inputs, search->error);
    }
    return search->is_safe;
}

static bool check_all_numbered(const options *given, const input_list *inputs, scape_error *error)
{
    const char *mark = given->screenshot ? strchr(given->screenshot, '#') : NULL;
    if (!mark) return true;
    numbered_search search = {given, inputs, error, .after = mark + 1, .is_safe = true};
    print_to(search.before, PATH_CAPACITY, "%.*s", (int)(mark - given->screenshot),
             given->screenshot);
    char folder[PATH_CAPACITY];
    scape_list_folder(folder_of(search.before, folder), check_numbered, &search);
    return search.is_safe;
}

bool guard_outputs(const options *given, const folders *where, scape_error *error)
{
    input_list inputs;
    list_inputs(&inputs, given, where);
    return check_with(given, given->screenshot, &inputs, error) &&
           check_all_numbered(given, &inputs, error);
}
