#include "screens/screens.h"

static void adjust(screens *ui, int which, int step)
{
    const setting_spec *spec = &setting_specs[which];
    int *value = &ui->chosen->values[which];
    int moved = *value + (step < 0 ? -spec->step : spec->step);
    /* Choosing goes round; the arrows stop at the ends. */
    if (!spec->unit)
        *value = !*value;
    else if (step == 0 && *value == spec->high)
        *value = spec->low;
    else
        *value = WITHIN(moved, spec->low, spec->high);
    screens_apply_settings(ui);
}

static void add_settings(screens *ui, menu *list, setting first, setting last)
{
    char key[NAME_CAPACITY];
    char text[SCAPE_TEXT_CAPACITY];
    for (setting which = first; which <= last; which++) {
        const setting_spec *spec = &setting_specs[which];
        int value = ui->chosen->values[which];
        const char *unit = spec->unit ? spec->unit : value ? "enabled" : "disabled";
        count_words(ui->stage->wording, print_to(key, sizeof key, "unit.%s", unit), value, 0, text);
        menu_add_choice(list, print_to(key, sizeof key, "setting.%s", spec->name), adjust,
                        (int)which, text);
    }
}

static uint32_t language_index(const screens *ui)
{
    const char *name;
    for (uint32_t index = 0; (name = scape_content_language(ui->game->content, index)); index++)
        if (strcmp(name, ui->chosen->language) == 0) return index;
    return 0;
}

static void change_language(screens *ui, int count, int step)
{
    uint32_t index = (language_index(ui) + (uint32_t)(step < 0 ? count - 1 : 1)) % (uint32_t)count;
    print_to(ui->chosen->language, NAME_CAPACITY, "%s",
             scape_content_language(ui->game->content, index));
}

static void add_language(screens *ui, menu *list)
{
    uint32_t count = 0;
    while (scape_content_language(ui->game->content, count)) count++;
    if (count > 1)
        menu_add_choice(list, "setting.language", change_language, (int)count,
                        scape_content_language(ui->game->content, language_index(ui)));
}

static void rebind(screens *ui, int what, int step)
{
    (void)step;
    ui->awaits_control = true;
    ui->rebound = (action)what;
}

static void reset_controls(screens *ui, int subject, int step)
{
    (void)subject;
    (void)step;
    settings_reset_bindings(ui->chosen);
    settings_adopt_buttons(ui->chosen, ui->game->content);
}

/* A button goes by the content's words for it, or else by the demo's, or else by its name. */
static void add_control(screens *ui, menu *list, action what, scape_def button)
{
    char key[NAME_CAPACITY];
    char names[2][NAME_CAPACITY];
    char text[SCAPE_TEXT_CAPACITY];
    const char *name = button ? scape_content_name(ui->game->content, button) : action_names[what];
    print_to(key, sizeof key, "action.%s", name);
    if (button && scape_content_format(ui->game->content, button, language_of(ui->stage->wording),
                                       "name", text, sizeof text, NULL) == SCAPE_OK)
        name = text;
    else if (words_if_any(ui->stage->wording, key))
        name = key;
    menu_item *item = menu_add(list, name, rebind, (int)what);
    const char *const blanks[] = {
        label_of_control(ui->stage->wording, settings_control(ui->chosen, what, false), names[0]),
        label_of_control(ui->stage->wording, settings_control(ui->chosen, what, true), names[1]),
        NULL};
    bool is_awaited = ui->awaits_control && ui->rebound == what;
    print_to(item->value, sizeof item->value, "%s",
             is_awaited ? words(ui->stage->wording, "menu.press_any")
                        : fill_words(ui->stage->wording, "menu.binding", blanks, text));
}

static void add_controls(screens *ui, menu *list)
{
    for (uint32_t number = 0; number < SCAPE_MAX_BUTTONS; number++) {
        scape_def button = scape_content_button(ui->game->content, number);
        if (button) add_control(ui, list, action_of_button(number), button);
    }
    for (action what = ACTION_UP; what < ACTION_COUNT; what++) add_control(ui, list, what, 0);
    menu_add(list, "menu.reset_controls", reset_controls, 0);
    list->row = fminf(42, floorf(520 / (float)(list->count + 1)));
}

void add_settings_items(screens *ui, menu *list)
{
    list->width = 600;
    list->row = 46;
    switch (ui->current) {
    case SCREEN_SOUND:
        list->title = "menu.sound";
        add_settings(ui, list, MUSIC_VOLUME, DISPLAY_OFFSET);
        menu_add(list, "menu.calibrate", menu_go, SCREEN_CALIBRATE);
        break;
    case SCREEN_ASSISTS:
        list->title = "menu.assists";
        add_settings(ui, list, TIMING_WINDOW, EXTRA_PREVIEW);
        add_settings(ui, list, LESSON, LESSON);
        break;
    case SCREEN_DISPLAY:
        list->title = "menu.display";
        add_settings(ui, list, FULLSCREEN, DAMAGE_NUMBERS);
        add_language(ui, list);
        break;
    case SCREEN_CONTROLS:
        list->title = "menu.controls";
        add_controls(ui, list);
        break;
    default:
        *list = (menu){.title = "menu.settings", .width = 420, .row = 50};
        menu_add(list, "menu.sound", menu_go, SCREEN_SOUND);
        menu_add(list, "menu.assists", menu_go, SCREEN_ASSISTS);
        menu_add(list, "menu.display", menu_go, SCREEN_DISPLAY);
        menu_add(list, "menu.controls", menu_go, SCREEN_CONTROLS);
    }
    menu_add(list, "menu.back", menu_back, 0);
}
