/* Reading the command line. */
#include <errno.h>
#include <getopt.h>
#include <stdarg.h>

#include "demo.h"
#include "soundscape/beat_finder.h"

static const struct {
    char code;
    const char *name;
    const char *value;
    const char *help;
} specs[] = {
    {'s', "seed", "N", "the seed of the run; by default a new one, or 1 with --frames"},
    {'p', "pack", "PATH", "lay a content folder or pack over the game, and reload it when saved"},
    {'n', "no-stock", NULL, "play the packs alone, without the stock game"},
    {'c', "scene", "S", "play only enemy:NAME or room:NAME"},
    {'g', "give", "POWERUP", "start with it; may be repeated"},
    {'P', "players", "N", "1 to 4 on this machine"},
    {'b', "bot", NULL, "watch the rhythm bot play"},
    {'r', "replay", "FILE", "watch a recording"},
    {'T', "test", "NAME", "watch a scenario test of the last --pack"},
    {'R', "record", "FILE", "write a recording of the last game played"},
    {'m', "song", "AUDIO", "play to your own music; repeat it for a song in several stems"},
    {'B', "bpm", "N", "the song's tempo, if it is not to be found from the audio"},
    {'o', "offset", "MS", "where in the song its first beat is"},
    {'t', "timing", "FILE", "or take both from a MIDI, StepMania or osu! file"},
    {'G', "grid", "HOW",
     "shift the beats that are found by half a beat, or halve or double them (F4)"},
    {'S', "set", "NAME=N", "change a setting for now, as in --set captions=1"},
    {'d', "debug", NULL, "start with the debug overlay (F3) on"},
    {'w', "software", NULL, "draw without the graphics card"},
    {'z', "size", "WxH", "of the window; 1280x720"},
    {'f', "frames", "N", "run N sixtieths of a second on a simulated clock, then exit"},
    {'e', "every", "N", "with --frames, draw one frame in N; 60"},
    {'i', "screenshot", "FILE.png", "write the last frame; with # in the name, each one drawn"},
    {'a', "audio-out", "FILE.wav", "with --frames, write the mixed audio"},
    {'l', "trace", "FILE.tsv", "write every event and press, as it happens"},
    {'v', "version", NULL, "show the version"},
    {'h', "help", NULL, "show this"},
};

static _Noreturn void show_help(void)
{
    puts("Usage: soundscape-demo [OPTION]...\nInto the Soundscape, the game that comes with "
         "libsoundscape.\n");
    for (size_t index = 0; index < COUNT_OF(specs); index++) {
        char usage[NAME_CAPACITY];
        print_to(usage, sizeof usage, "%s %s", specs[index].name,
                 specs[index].value ? specs[index].value : "");
        printf("  --%-20s %s\n", usage, specs[index].help);
    }
    puts("\n--bot, --scene, --replay and --test skip the menus and leave your profile alone.\n"
         "Each set of packs has a profile and a saved run of its own.");
    exit(EXIT_SUCCESS);
}

FORMAT_AT(1) static _Noreturn void refuse(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    fputs("soundscape-demo: ", stderr);
    vfprintf(stderr, format, values);
    va_end(values);
    fputs("\nTry soundscape-demo --help.\n", stderr);
    exit(EXIT_USAGE);
}

static double number(const char *name, double low, double high)
{
    char *end;
    double value = strtod(optarg, &end);
    if (end == optarg || *end || !(value >= low && value <= high))
        refuse("--%s takes a number from %g to %g, not \"%s\"", name, low, high, optarg);
    return value;
}

static uint64_t whole(const char *name, unsigned long long low, unsigned long long high)
{
    char *end;
    errno = 0;
    unsigned long long value = strtoull(optarg, &end, 10);
    if (end == optarg || *end || errno || strchr(optarg, '-') || value < low || value > high)
        refuse("--%s takes a whole number from %llu to %llu, not \"%s\"", name, low, high, optarg);
    return value;
}

static void add(text_list *list, const char *name, int most)
{
    if (list->count == most) refuse("--%s may be given at most %d times", name, most);
    list->items[list->count++] = optarg;
}

static void take_grid(options *given)
{
    given->grid |= strcmp(optarg, "shift") == 0    ? SCAPE_GRID_SHIFT
                   : strcmp(optarg, "halve") == 0  ? SCAPE_GRID_HALVE
                   : strcmp(optarg, "double") == 0 ? SCAPE_GRID_DOUBLE
                                                   : SCAPE_GRID_HALVE | SCAPE_GRID_DOUBLE;
    if (given->grid >= (SCAPE_GRID_HALVE | SCAPE_GRID_DOUBLE))
        refuse("--grid takes shift, and halve or double");
}

static void take_size(options *given)
{
    char *end;
    long width = strtol(optarg, &end, 10);
    long height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    if (*end || width < 320 || height < 180 || width > 8192 || height > 8192)
        refuse("--size takes a size from 320x180 to 8192x8192, not \"%s\"", optarg);
    given->width = (int)width;
    given->height = (int)height;
}

static void take(options *given, int code, const char *name)
{
    switch (code) {
    case 's':
        given->seed = whole(name, 0, UINT64_MAX);
        given->has_seed = true;
        break;
    case 'p': add(&given->packs, name, MAX_PACKS); break;
    case 'n': given->no_stock = true; break;
    case 'c': given->scene = optarg; break;
    case 'g': add(&given->gifts, name, MAX_REPEATS); break;
    case 'P': given->players = (uint32_t)whole(name, 1, SCAPE_MAX_PLAYERS); break;
    case 'b': given->bot = true; break;
    case 'r': given->replay = optarg; break;
    case 'T': given->test = optarg; break;
    case 'R': given->record = optarg; break;
    case 'm': add(&given->stems, name, MAX_REPEATS); break;
    case 'B': given->bpm = number(name, 20, 400); break;
    case 'o': given->offset_ms = number(name, -60000, 600000); break;
    case 't': given->timing = optarg; break;
    case 'G': take_grid(given); break;
    case 'S': add(&given->assignments, name, MAX_REPEATS); break;
    case 'd': given->debug = true; break;
    case 'w': given->software = true; break;
    case 'z': take_size(given); break;
    case 'f': given->frames = (int64_t)whole(name, 1, 100000000); break;
    case 'e': given->every = (int64_t)whole(name, 1, 100000000); break;
    case 'i': given->screenshot = optarg; break;
    case 'a': given->audio_out = optarg; break;
    case 'l': given->trace = optarg; break;
    case 'v': printf("soundscape-demo %s\n", scape_version()); exit(EXIT_SUCCESS);
    default: show_help();
    }
}

static void check_together(const options *given)
{
    bool has_song = given->stems.count > 0;
    if (!has_song && (given->bpm > 0 || given->timing)) refuse("--bpm and --timing go with --song");
    if (given->grid && !given->finds_beats) refuse("--grid goes with --song alone");
    if (given->timing && given->bpm > 0) refuse("give either --bpm or --timing");
    if (given->offset_ms != 0 && given->bpm == 0) refuse("--offset goes with --bpm");
    if (given->audio_out && !given->frames) refuse("--audio-out goes with --frames");
    if (given->every && !given->frames) refuse("--every goes with --frames");
    if (given->no_stock && !given->packs.count) refuse("--no-stock goes with --pack");
    if (given->replay && (given->bot || given->scene || given->record || given->gifts.count ||
                          given->has_seed || given->players > 1))
        refuse("a replay cannot take --bot, --scene, --give, --seed, --players or --record");
    if (given->test && !given->packs.count) refuse("--test goes with --pack");
    if (given->test && (given->bot || given->scene || given->replay || given->record || has_song ||
                        given->has_seed || given->players > 1 || given->gifts.count))
        refuse("a test sets its own scene, so it cannot take --bot, --scene, --give, --seed, "
               "--players, --song, --replay or --record");
    if (given->gifts.count && !given->bot && !given->scene)
        refuse("--give goes with --bot or --scene");
    if (given->scene && strncmp(given->scene, "enemy:", 6) != 0 &&
        strncmp(given->scene, "room:", 5) != 0)
        refuse("--scene takes enemy:NAME or room:NAME, not \"%s\"", given->scene);
    settings trial = {0};
    scape_error error;
    for (int index = 0; index < given->assignments.count; index++)
        if (!settings_assign(&trial, given->assignments.items[index], &error))
            refuse("--set: %s", error.message);
}

void options_parse(options *given, int argc, char **argv)
{
    struct option known[COUNT_OF(specs) + 1] = {{0}};
    for (size_t index = 0; index < COUNT_OF(specs); index++)
        known[index] =
            (struct option){specs[index].name, specs[index].value != NULL, NULL, specs[index].code};
    *given = (options){.seed = 1, .players = 1, .width = CANVAS_WIDTH, .height = CANVAS_HEIGHT};
    optind = 1;
    for (int index = 0; optind < argc;) {
        const char *typed = argv[optind];
        int code = getopt_long(argc, argv, "+:h", known, &index);
        if (code == -1) break;
        if (code == ':') refuse("%s needs a value", typed);
        if (code == '?') refuse("there is no option %s", typed);
        take(given, code, specs[index].name);
    }
    if (optind < argc) refuse("\"%s\" is not an option", argv[optind]);
    given->finds_beats = given->stems.count > 0 && given->bpm == 0 && !given->timing;
    check_together(given);
    if (!given->every) given->every = 60;
}
