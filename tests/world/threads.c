/* `make races` runs this file under ThreadSanitizer. */
#include <pthread.h>
#include <stdlib.h>

#include "soundscape/soundscape.h"
#include "support/test.h"

enum { WORLDS = 8, TICKS = 1800, TICKS_BETWEEN_SAVES = 600, CAPACITY = 1 << 20 };

typedef struct job {
    const scape_content *content;
    uint32_t index;
    scape_status status;
    scape_progress progress;
    uint64_t hash;
} job;

#define OR_RETURN(call)                                                                            \
    do {                                                                                           \
        scape_status status = (call);                                                              \
        if (status != SCAPE_OK) return status;                                                     \
    } while (0)

/* Beside the tick, these are what read the shared content. */
static scape_status read_and_store(const scape_content *content, scape_world *world, void *buffer)
{
    uint32_t count;
    size_t size;
    OR_RETURN(scape_world_entities(world, SCAPE_ENTITY_ANY, buffer, 1024, sizeof(scape_view),
                                   &count, NULL));
    OR_RETURN(scape_world_forecast(world, ~0U, buffer, 1024, sizeof(scape_strike), &count, NULL));
    OR_RETURN(scape_content_format(content, scape_content_at(content, SCAPE_KIND_POWERUP, 0), NULL,
                                   "description", buffer, CAPACITY, NULL));
    OR_RETURN(scape_world_write_replay(world, buffer, CAPACITY, &size, NULL));
    OR_RETURN(scape_world_snapshot(world, buffer, CAPACITY, &size, NULL));
    OR_RETURN(scape_world_restore(world, buffer, size, NULL));
    OR_RETURN(scape_world_save(world, buffer, CAPACITY, &size, NULL));

    scape_load_desc desc;
    scape_load_desc_init(&desc, sizeof desc);
    desc.content = content;
    scape_world *loaded;
    OR_RETURN(scape_world_load(&desc, &(scape_bytes){buffer, size}, &loaded, NULL));
    scape_world_destroy(loaded);
    return SCAPE_OK;
}

static scape_status play(job *work, void *buffer)
{
    scape_world_desc desc;
    scape_world_desc_init(&desc, sizeof desc);
    desc.content = work->content;
    desc.seed = work->index;
    if (work->index % 2) {
        desc.scene = SCAPE_SCENE_ENEMY;
        desc.subject = scape_content_find(work->content, SCAPE_KIND_ENEMY, "boss");
    }
    scape_bot_desc settings;
    scape_bot_desc_init(&settings, sizeof settings);
    scape_world *world;
    scape_bot *bot;
    OR_RETURN(scape_world_create(&desc, &world, NULL));
    OR_RETURN(scape_world_record(world, TICKS_BETWEEN_SAVES, NULL));
    OR_RETURN(scape_bot_create(&settings, &bot, NULL));
    for (int tick = 1; tick <= TICKS; tick++) {
        OR_RETURN(scape_bot_play(bot, world, NULL));
        OR_RETURN(scape_world_tick(world, NULL));
        scape_world_read_events(world, buffer, 1024, sizeof(scape_event));
        if (tick % TICKS_BETWEEN_SAVES == 0)
            OR_RETURN(read_and_store(work->content, world, buffer));
    }
    work->hash = scape_world_hash(world);
    OR_RETURN(scape_world_progress(world, &work->progress, sizeof work->progress, NULL));
    scape_bot_destroy(bot);
    scape_world_destroy(world);
    return SCAPE_OK;
}

static void *run_job(void *work)
{
    void *buffer = malloc(CAPACITY);
    ((job *)work)->status = play(work, buffer);
    free(buffer);
    return NULL;
}

TEST(eight_worlds_on_eight_threads_share_one_content_and_play_as_they_do_alone)
{
    scape_content *content;
    ASSERT_OK(scape_content_load_stock(NULL, &content, &error));
    job jobs[WORLDS];
    pthread_t threads[WORLDS];
    for (uint32_t index = 0; index < WORLDS; index++) {
        jobs[index] = (job){.content = content, .index = index};
        ck_assert_int_eq(pthread_create(&threads[index], NULL, run_job, &jobs[index]), 0);
    }
    for (uint32_t index = 0; index < WORLDS; index++) pthread_join(threads[index], NULL);

    for (uint32_t index = 0; index < WORLDS; index++) {
        job alone = {.content = content, .index = index};
        run_job(&alone);
        ck_assert_int_eq(jobs[index].status, SCAPE_OK);
        ck_assert_uint_gt(jobs[index].progress.damage_dealt, 0);
        ck_assert_uint_eq(jobs[index].hash, alone.hash);
    }
    scape_content_destroy(content);
}
