/* One fight with no window: face the enemy, swing on every beat, and print the blows.
 *
 *   cc minimal.c $(pkg-config --cflags --libs soundscape) -o minimal */
#include <stdio.h>

#include <soundscape/soundscape.h>

static void face_the_enemy(scape_world *world)
{
    scape_view actors[2]; /* the player comes first */
    uint32_t count = 0;
    scape_world_entities(world, SCAPE_ENTITY_PLAYER | SCAPE_ENTITY_ENEMY, actors, 2, sizeof *actors,
                         &count, NULL);
    if (count < 2) return;
    scape_sticks sticks = {0};
    sticks.aim.x = actors[1].pose.position.x - actors[0].pose.position.x;
    sticks.aim.y = actors[1].pose.position.y - actors[0].pose.position.y;
    scape_world_steer(world, 0, &sticks, NULL);
}

static void react(scape_world *world, const scape_event *event)
{
    /* A press is judged on its stamp, so it is on the beat although the tick has passed. */
    if (event->kind == SCAPE_EVENT_BEAT)
        scape_world_press(world, 0, SCAPE_BUTTON_MELEE, event->time, NULL);
    if (event->kind == SCAPE_EVENT_DAMAGED)
        printf("%5.2f s: the %s takes %d%s\n", (double)event->time / SCAPE_SECOND,
               event->target == 1 ? "player" : "enemy", event->amount,
               event->flags & SCAPE_EVENT_ON_BEAT ? ", on the beat" : "");
}

static scape_status fight(scape_world *world, scape_error *error)
{
    scape_progress progress = {0};
    while (progress.outcome == SCAPE_OUTCOME_PLAYING) {
        face_the_enemy(world);
        scape_status status = scape_world_tick(world, error);
        if (status != SCAPE_OK) return status;
        for (scape_event event; scape_world_next_event(world, &event, sizeof event);)
            react(world, &event);
        scape_world_progress(world, &progress, sizeof progress, NULL);
    }
    puts(progress.outcome == SCAPE_OUTCOME_WON ? "won" : "died");
    return SCAPE_OK;
}

int main(void)
{
    scape_error error;
    scape_content *content = NULL;
    scape_world *world = NULL;
    scape_status status = scape_content_load_stock(NULL, &content, &error);

    scape_world_desc desc;
    scape_world_desc_init(&desc, sizeof desc);
    desc.content = content;
    desc.seed = 7;
    desc.scene = SCAPE_SCENE_ENEMY;
    desc.subject = scape_content_find(content, SCAPE_KIND_ENEMY, "melee");

    if (status == SCAPE_OK) status = scape_world_create(&desc, &world, &error);
    if (status == SCAPE_OK) status = fight(world, &error);
    if (status != SCAPE_OK) fprintf(stderr, "%s\n", error.message);

    scape_world_destroy(world);
    scape_content_destroy(content);
    return status != SCAPE_OK;
}
