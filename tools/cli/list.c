#include "commands.h"
#include "content.h"

static scape_kind choose_kind(const arguments *args)
{
    const char *sections[SCAPE_KIND_END] = {0};
    scape_kind kinds[SCAPE_KIND_END];
    int count = 0;
    for (scape_kind kind = SCAPE_KIND_NONE + 1; kind < SCAPE_KIND_END; kind++) {
        sections[count] = scape_kind_section(kind);
        if (sections[count]) kinds[count++] = kind;
    }
    return kinds[choose(args, "section", args->operands[0], sections)];
}

static int list(const arguments *args)
{
    scape_kind kind = choose_kind(args);
    scape_content *content;
    int code = load_content(args, NULL, &content);
    if (code != EXIT_OK) return code;
    for (uint32_t i = 0; i < scape_content_count(content, kind); i++)
        puts(scape_content_name(content, scape_content_at(content, kind, i)));
    scape_content_destroy(content);
    return EXIT_OK;
}

const command list_command = {
    .name = "list",
    .operands = "SECTION",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Name the enemies, powerups, upgrades, weapons, rooms, songs...",
    .details = "Prints one name a line, in the order in which they were defined.",
    .options = {CONTENT_OPTIONS},
    .run = list,
};
