/* The C side of race.sh, which describes the work. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "soundscape/soundscape.h"

enum { ENTITIES = 1000, TICKS = 600, EVENTS = 4096 };

static scape_error error;
static scape_view views[ENTITIES];
static scape_event events[EVENTS];

static void check(scape_status status)
{
    if (status == SCAPE_OK) return;
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
}

static void write_scene(const scape_content *content, FILE *file)
{
    scape_world_desc desc;
    scape_world_desc_init(&desc, sizeof desc);
    desc.content = content;
    desc.scene = SCAPE_SCENE_EMPTY;
    desc.max_actors = ENTITIES;
    scape_world *world;
    check(scape_world_create(&desc, &world, &error));
    scape_spawn spawn = {.def = scape_content_find(content, SCAPE_KIND_ENEMY, "melee"),
                         .alerted = 1};
    for (int i = 1; i < ENTITIES; i++) {
        div_t place = div(i, 32);
        spawn.position = (scape_vec2){(float)place.rem - 15.5f, (float)place.quot - 15.5f};
        check(scape_world_spawn(world, &spawn, sizeof spawn, NULL, &error));
    }
    static char save[1 << 22];
    size_t size;
    check(scape_world_save(world, save, sizeof save, &size, &error));
    fwrite(save, 1, size, file);
    scape_world_destroy(world);
}

static void measure(const scape_content *content, FILE *file)
{
    static char save[1 << 22];
    scape_bytes bytes = {save, fread(save, 1, sizeof save, file)};
    scape_load_desc desc;
    scape_load_desc_init(&desc, sizeof desc);
    desc.content = content;
    scape_world *world;
    check(scape_world_load(&desc, &bytes, &world, &error));

    double sum = 0;
    clock_t start = clock();
    for (int tick = 0; tick < TICKS; tick++) {
        check(scape_world_heal(world, 1, 100, &error));
        check(scape_world_tick(world, &error));
        sum += scape_world_read_events(world, events, EVENTS, sizeof *events);
        uint32_t count;
        check(scape_world_entities(world, SCAPE_ENTITY_ANY, views, ENTITIES, sizeof *views, &count,
                                   &error));
        for (const scape_view *view = views; view < views + ENTITIES; view++)
            sum += (double)view->pose.position.x + view->pose.position.y + view->health;
    }
    double microseconds = (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC / TICKS;
    printf("%.1f %.0f %016" PRIx64 "\n", microseconds, sum, scape_world_hash(world));
    scape_world_destroy(world);
}

int main(int argc, char **argv)
{
    (void)argv;
    scape_content *content;
    check(scape_content_load_stock(NULL, &content, &error));
    if (argc > 1)
        write_scene(content, stdout);
    else
        measure(content, stdin);
    scape_content_destroy(content);
    return EXIT_SUCCESS;
}
