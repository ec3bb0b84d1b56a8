#include "content.h"

#include "soundscape/author.h"

void report_each(void *count, const scape_error *error)
{
    report_error(error, NULL);
    ++*(int *)count;
}

int load_content(const arguments *args, const char *top, scape_content **content)
{
    const char *paths[MAX_GIVEN + 1];
    int count = 0;
    while ((paths[count] = option_at(args, "pack", count))) count++;
    if (top) paths[count++] = top;

    int reported = 0;
    scape_content_desc desc;
    scape_content_desc_init(&desc, sizeof desc);
    desc.stock = scape_stock_pack();
    desc.on_error = report_each;
    desc.user = &reported;
    scape_error error;
    if (scape_content_load_paths(&desc, paths, (uint32_t)count, content, &error) == SCAPE_OK)
        return EXIT_OK;
    return reported ? EXIT_BAD_INPUT : report_error(&error, NULL);
}

int find_definition(const scape_content *content, scape_kind kind, const char *name,
                    scape_def *found)
{
    *found = scape_content_find(content, kind, name);
    if (*found) return EXIT_OK;
    const char *section = scape_kind_section(kind);
    return report(NULL, "\"%s\" is not among the %s; `soundscape list %s` names them", name,
                  section, section);
}
