/* Enemies that commands end keep their rows until the next tick, which no host may notice. */
#include "base/random.h"
#include "support/stored.h"

#define MOST_ENEMIES 40

static scene *open_small_scene(void)
{
    scape_world_desc desc = scene_desc("players: { clio: { health: 1000000 } }\n");
    desc.max_actors = MOST_ENEMIES + 1;
    return open_world(&desc);
}

static void assert_present(const scene *s, const scape_entity *ids, uint32_t count)
{
    scape_view views[MOST_ENEMIES];
    uint32_t listed, touched;
    ASSERT_OK(scape_world_entities(s->world, SCAPE_ENTITY_ENEMY, views, MOST_ENEMIES, sizeof *views,
                                   &listed, &error));
    scape_shape everywhere = {.kind = SCAPE_SHAPE_CIRCLE, .reach = 500};
    ASSERT_OK(scape_world_touching(s->world, &everywhere, 1 << SCAPE_TEAM_ENEMIES, NULL, 0,
                                   &touched, &error));
    EXPECT(listed == count && touched == count, "%u listed and %u touched of %u", listed, touched,
           count);
    for (uint32_t index = 0; index < count; index++)
        EXPECT(views[index].id == ids[index], "%u is listed for %u", views[index].id, ids[index]);
}

static void assert_copies_agree(const scene *s)
{
    scape_world *copy;
    ASSERT_OK(load_save(s->content, save_of(s->world), &copy, &error));
    assert_same_state(s->world, copy);
    scape_bytes snapshot = snapshot_of(s->world);
    ASSERT_OK(scape_world_tick(copy, &error));
    uint64_t after_a_tick = scape_world_hash(copy);
    ASSERT_OK(scape_world_tick(s->world, &error));
    ck_assert_uint_eq(scape_world_hash(s->world), after_a_tick);
    ASSERT_OK(scape_world_restore(s->world, snapshot.data, snapshot.size, &error));
    scape_world_destroy(copy);
}

TEST_ROUNDS(an_ended_enemy_is_gone_at_once_and_its_place_can_be_taken, 4)
{
    scene *s = open_small_scene();
    random_stream dice = derive(7, (uint64_t)round);
    scape_entity ids[MOST_ENEMIES];
    uint32_t count = 0;
    for (int step = 0; step < 600; step++) {
        bool is_filling = step / 100 % 2 == 0;
        if (count < MOST_ENEMIES &&
            (count == 0 || random_chance(&dice, is_filling ? 0.8f : 0.3f))) {
            ids[count++] = spawn_alerted(s, step % 2 ? "mortar" : "golem", (float)(step % 7), 2);
        } else {
            uint32_t index = random_below(&dice, count);
            scape_entity id = ids[index];
            if (step % 2)
                ASSERT_OK(scape_world_despawn(s->world, id, &error));
            else
                hurt(s, id, 1000000);
            EXPECT(!exists(s, id), "%u can still be read", id);
            ASSERT_FAILS(scape_world_heal(s->world, id, 1, &error), SCAPE_ERROR_NOT_FOUND,
                         "any more");
            memmove(ids + index, ids + index + 1, (--count - index) * sizeof *ids);
        }
        if (step % 37 == 0) assert_copies_agree(s);
        if (step % 50 == 0) run_ticks(s, 2 * TICKS_PER_BEAT);
        assert_present(s, ids, count);
    }
}

TEST(despawning_an_enemy_takes_its_preview_out_of_the_forecast_at_once)
{
    scene *s = open_small_scene();
    scape_entity golems[] = {spawn_alerted(s, "golem", 2, 0), spawn_alerted(s, "golem", -2, 0)};
    for (size_t index = 0; index < COUNT_OF(golems); index++) {
        uint32_t count;
        run_to_event(s, SCAPE_EVENT_PREVIEW, 16);
        scape_entity source = forecast_of(s, &count)->source;
        ASSERT_OK(scape_world_despawn(s->world, source, &error));
        const scape_strike *strikes = forecast_of(s, &count);
        for (uint32_t row = 0; row < count; row++) ck_assert_uint_ne(strikes[row].source, source);
        assert_copies_agree(s);
    }
}

TEST(the_diff_does_not_say_that_an_ended_enemy_exists)
{
    scene *roomy = open_scene(NULL);
    scape_world_desc desc = scene_desc(NULL);
    desc.max_actors = 2;
    scene *full = open_world(&desc);
    scape_entity post = spawn_idle(roomy, "post", 3, 0);
    ASSERT_OK(scape_world_despawn(roomy->world, post, &error));
    ASSERT_OK(scape_world_despawn(full->world, spawn_idle(full, "post", 3, 0), &error));

    scape_difference found;
    ASSERT_OK(scape_world_diff(roomy->world, full->world, &found, sizeof found, &error));
    ck_assert_uint_eq(found.entity, post);
    ck_assert_str_eq(found.field, "awaits_removal");
    ck_assert_str_eq(found.first, "yes");
    ck_assert_str_eq(found.second, "no");
}
