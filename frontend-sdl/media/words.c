#include "media/words.h"

const char *language_of(const demo_wording *wording)
{
    return *wording->chosen->language ? wording->chosen->language : NULL;
}

/* A replay brings its own content. */
static const scape_content *content_in_play(const demo_wording *wording)
{
    return wording->world ? scape_world_content(wording->world) : wording->content;
}

const char *content_words(const demo_wording *wording, const char *key)
{
    const char *found = scape_content_text(content_in_play(wording), language_of(wording), key);
    return found ? found : key;
}

const char *words_if_any(const demo_wording *wording, const char *key)
{
    char whole[2 * NAME_CAPACITY];
    print_to(whole, sizeof whole, "demo.%s", key);
    const char *found = scape_content_text(wording->content, language_of(wording), whole);
    return found ? found : scape_content_text(wording->stock, language_of(wording), whole);
}

const char *words(const demo_wording *wording, const char *key)
{
    const char *found = words_if_any(wording, key);
    return found ? found : key;
}

char *fill_words(const demo_wording *wording, const char *key, const char *const *blanks,
                 char text[SCAPE_TEXT_CAPACITY])
{
    int count = 0;
    while (blanks[count]) count++;
    size_t length = 0;
    *text = 0;
    for (const char *from = words(wording, key); *from; length += strlen(text + length)) {
        bool is_blank = from[0] == '{' && from[1] >= '1' && from[1] < '1' + count && from[2] == '}';
        print_to(text + length, SCAPE_TEXT_CAPACITY - length, is_blank ? "%s" : "%.1s",
                 is_blank ? blanks[from[1] - '1'] : from);
        from += is_blank ? 3 : 1;
    }
    return text;
}

char *count_words(const demo_wording *wording, const char *key, long long first, long long second,
                  char text[SCAPE_TEXT_CAPACITY])
{
    char numbers[2][24];
    const char *const blanks[] = {print_to(numbers[0], 24, "%lld", first),
                                  print_to(numbers[1], 24, "%lld", second), NULL};
    return fill_words(wording, key, blanks, text);
}

char *shown_text(const demo_wording *wording, scape_entity reader, scape_def definition,
                 const char *part, char text[SCAPE_TEXT_CAPACITY])
{
    for (; definition; definition = scape_content_parent(content_in_play(wording), definition))
        if (scape_world_format(wording->world, reader, definition, language_of(wording), part, text,
                               SCAPE_TEXT_CAPACITY, NULL) == SCAPE_OK)
            return text;
    *text = 0;
    return text;
}

char *shown_name(const demo_wording *wording, scape_def definition, char text[SCAPE_TEXT_CAPACITY])
{
    if (*shown_text(wording, 0, definition, "name", text)) return text;
    return print_to(text, SCAPE_TEXT_CAPACITY, "%s",
                    scape_content_name(content_in_play(wording), definition));
}

char *shown_number(double value, char text[NUMBER_CAPACITY])
{
    /* Adding zero turns -0 into 0. */
    return print_to(text, NUMBER_CAPACITY, "%.15g",
                    (fabs(value) < 1e12 ? round(value * 100) / 100 : round(value)) + 0.0);
}

char *name_of_door(const demo_wording *wording, const scape_prop *door,
                   char text[SCAPE_TEXT_CAPACITY])
{
    if (!door->def) return print_to(text, SCAPE_TEXT_CAPACITY, "%s", words(wording, "way_out"));
    return shown_name(wording, door->def, text);
}

char *label_of_control(const demo_wording *wording, control which, char name[NAME_CAPACITY])
{
    char key[2 * NAME_CAPACITY];
    print_to(key, sizeof key, "control.%s", control_name(which, name));
    for (char *space; (space = strchr(key, ' '));) *space = '_';
    const char *label = words_if_any(wording, key);
    /* Bindings go by a key's place, and labels by what the player's layout prints on it. */
    if (!label && which < MOUSE_BUTTONS)
        label = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)which));
    return label && *label ? print_to(name, NAME_CAPACITY, "%s", label) : name;
}

char *label_of_action(const demo_wording *wording, action what, char name[NAME_CAPACITY])
{
    return label_of_control(wording, settings_control(wording->chosen, what, wording->names_pad),
                            name);
}
