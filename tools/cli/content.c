#include "content.h"

#include "soundscape/beat_finder.h"
#include "soundscape/scenario.h"

typedef scape_status loader(const scape_content_desc *desc, const char *const *paths,
                            uint32_t path_count, scape_content **content, scape_error *error);

static void print_error(void *user, const scape_error *error)
{
    ++*(int *)user;
    report_error(error, NULL);
}

static void print_warning(void *user, const scape_error *warning)
{
    (void)user;
    report_warning(warning, NULL);
}

static int load_with(loader *load, const arguments *args, const char *option, const char *top,
                     scape_content **content)
{
    const char *paths[MAX_GIVEN + 1];
    uint32_t count = 0;
    while ((paths[count] = option_at(args, option, (int)count))) count++;
    if (top) paths[count++] = top;

    int printed = 0;
    scape_content_desc desc;
    scape_content_desc_init(&desc, sizeof desc);
    if (!has_option(args, "no-stock")) desc.stock = scape_stock_pack();
    desc.on_error = print_error;
    desc.on_warning = print_warning;
    desc.user = &printed;
    desc.listener = scape_audio_listener();
    scape_error error;
    scape_status status = content ? load(&desc, paths, count, content, &error)
                                  : scape_content_check(&desc, paths, count, &error);
    if (status == SCAPE_OK) return EXIT_OK;
    return printed ? EXIT_BAD_INPUT : report_error(&error, NULL);
}

int load_layers(const arguments *args, const char *option, const char *top, scape_content **content)
{
    return load_with(scape_content_load_paths, args, option, top, content);
}

int load_tests(const arguments *args, const char *top, scape_content **content)
{
    return load_with(scape_content_load_tests, args, "pack", top, content);
}

int load_content(const arguments *args, const char *top, scape_content **content)
{
    return load_layers(args, "pack", top, content);
}

int find_named(const scape_content *content, scape_kind kind, const char *name, scape_def *found)
{
    *found = scape_content_find(content, kind, name);
    if (*found) return EXIT_OK;
    const char *section = scape_kind_section(kind);
    return report(NULL, "\"%s\" is not among the %s; `soundscape list %s` names them", name,
                  section, section);
}
