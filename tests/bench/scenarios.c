/* The length of our path for each scenario of a Moving AI grid benchmark. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "bench/stage.h"

#define LINE_BYTES (SCAPE_MAX_GRID_SIDE + 64)

static FILE *open_file(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file) bench_fail("%s: %s", path, strerror(errno));
    return file;
}

static int side_after(const char *line, const char *word, int so_far)
{
    if (strncmp(line, word, strlen(word)) != 0) return so_far;
    long side = strtol(line + strlen(word), NULL, 10);
    return side <= SCAPE_MAX_GRID_SIDE ? (int)side : 0;
}

static scape_world *load_map(const char *path)
{
    FILE *file = open_file(path);
    char line[LINE_BYTES];
    int width = 0;
    int height = 0;
    while (fgets(line, sizeof line, file) && strncmp(line, "map", 3) != 0) {
        width = side_after(line, "width", width);
        height = side_after(line, "height", height);
    }
    if (width < 1 || height < 1)
        bench_fail("%s: expected a width and a height from 1 to %d", path, SCAPE_MAX_GRID_SIDE);
    uint8_t *cells = bench_allocate((size_t)width, (size_t)height);
    for (int y = 0; y < height; y++) {
        if (!fgets(line, sizeof line, file) || strcspn(line, "\r\n") != (size_t)width)
            bench_fail("%s: row %d of the map is not %d cells long", path, y + 1, width);
        for (int x = 0; x < width; x++)
            cells[y * width + x] = strchr(".GS", line[x]) ? SCAPE_CELL_FLOOR : SCAPE_CELL_WALL;
    }
    fclose(file);
    scape_world *world = stage_create(stage_desc(0), width, height, cells);
    free(cells);
    return world;
}

/* A scenario is a bucket, a map, its width and height, a start, a goal and the optimal length. */
static bool read_ends(char *line, scape_question *route)
{
    float *wanted[] = {NULL,           NULL,           NULL,         NULL,
                       &route->from.x, &route->from.y, &route->to.x, &route->to.y};
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        const char *word = strtok(i ? NULL : line, " \t\r\n");
        if (!word) return false;
        if (!wanted[i]) continue;
        char *end;
        *wanted[i] = (float)strtol(word, &end, 10) + 0.5f;
        if (*end) return false;
    }
    return true;
}

BENCH_COMMAND(scenarios, "FILE.map FILE.map.scen", 2)
{
    scape_world *world = load_map(operands[0]);
    FILE *file = open_file(operands[1]);
    char line[LINE_BYTES];
    for (int number = 1; fgets(line, sizeof line, file); number++) {
        if ((number == 1 && strstr(line, "version")) || !line[strspn(line, " \t\r\n")]) continue;
        scape_question route = {.blocked_by = SCAPE_BLOCKED_ON_FOOT, .radius = BODY_RADIUS};
        if (!read_ends(line, &route)) bench_fail("%s:%d: not a scenario", operands[1], number);
        uint32_t corners;
        float length;
        MUST(scape_world_path(world, &route, NULL, 0, &corners, &length, &bench_error));
        printf("%.5f\n", corners ? length : -1);
    }
    fclose(file);
    scape_world_destroy(world);
}
