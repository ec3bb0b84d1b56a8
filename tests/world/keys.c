/* An event's key does not depend on ids, on order, or on what else happened. */
#include <stdbool.h>

#include "support/scene.h"

static void command(scene *s, int which)
{
    if (which == 0) spawn_alerted(s, "melee", 1.5F, 0);
    if (which == 1) spawn_idle(s, "melee", 90, 0);
    if (which == 2) hurt(s, PLAYER, 1);
    if (which == 3) give(s, PLAYER, SCAPE_KIND_STATUS, "poison");
}

static bool has_key(const scene *s, uint64_t key)
{
    FOR_EACH_EVENT (event, s)
        if (event->key == key) return true;
    return false;
}

TEST_ROUNDS(keys_outlast_other_commands_their_order_and_new_definitions, 4)
{
    scene *alone = open_scene(NULL);
    scene *busy = open_scene("statuses: {aaa: {beats: 1}}\nenemies: {aaa: {health: 1}}");
    command(alone, round);
    for (int which = 3; which >= 0; which--) command(busy, (which + round) % 4);
    run_to_beat(alone, 3.5);
    run_to_beat(busy, 3.5);
    FOR_EACH_EVENT (event, alone)
        if (event->source || event->target)
            EXPECT(has_key(busy, event->key), "%s", scape_event_name(event->kind));
}

/* By turns, and more than the world has room to remember. */
TEST(commands_that_are_alike_have_keys_of_their_own)
{
    scape_world_desc desc = scene_desc(NULL);
    desc.max_actors = 3;
    desc.max_projectiles = 0;
    scene *s = open_world(&desc);
    scape_entity posts[] = {spawn_idle(s, "post", 9, 0), spawn_idle(s, "post", -9, 0)};
    forget_events(s);
    for (int blow = 0; blow < 400; blow++) hurt(s, posts[blow % 3 == 0], 1);
    ck_assert_uint_eq(s->logged, 400);
    FOR_EACH_EVENT (event, s)
        for (const scape_event *earlier = s->log; earlier < event; earlier++)
            EXPECT(earlier->key != event->key, "two blows share a key");
}

/* Each post is spawned, and then hurt twice alike. */
static uint64_t sum_of_keys(int posts, bool is_backwards)
{
    scape_world_desc desc = scene_desc(NULL);
    desc.max_actors = 1 + (uint32_t)posts;
    scene *s = open_world(&desc);
    for (int post = 0; post < posts; post++)
        spawn_idle(s, "post", (float)(is_backwards ? posts - post : post + 1), 9);
    for (int blow = 0; blow < 2 * posts; blow++) hurt(s, PLAYER + 1 + blow % posts, 1);
    uint64_t sum = 0;
    FOR_EACH_EVENT (event, s) sum += event->key;
    return sum;
}

TEST(commands_for_a_whole_crowd_keep_their_keys_in_any_order)
{
    ck_assert_uint_eq(sum_of_keys(1000, false), sum_of_keys(1000, true));
}

TEST(a_variable_of_an_effect_keeps_its_key_whichever_actor_has_the_effects_number)
{
    uint64_t keys[2];
    for (int is_crowded = 0; is_crowded < 2; is_crowded++) {
        scape_world_desc desc =
            scene_desc("variables: {charge: {of: effect}}\nstatuses: {hex: {beats: 9}}");
        desc.max_actors = 4096;
        scene *s = open_world(&desc);
        scape_def hex = def_named(s, SCAPE_KIND_STATUS, "hex");
        for (scape_def id = 0; is_crowded && id < hex; id++) spawn_idle(s, "post", (float)id, 9);
        give(s, PLAYER, SCAPE_KIND_STATUS, "hex");
        ASSERT_OK(scape_world_set_variable(s->world, PLAYER, hex,
                                           def_named(s, SCAPE_KIND_VARIABLE, "charge"), 1, &error));
        collect_events(s);
        keys[is_crowded] = nth_event(s, SCAPE_EVENT_VARIABLE_CHANGED, PLAYER, 0).key;
    }
    ck_assert_uint_eq(keys[0], keys[1]);
}
