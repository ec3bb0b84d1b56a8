#include <math.h>
#include <string.h>

#include "support/scene.h"

#define ARGUMENT SCAPE_ERROR_ARGUMENT

/* Checks the status and the message, and that the world neither changed nor told of anything. */
#define REFUSES(s, call, expected, words)                                                          \
    do {                                                                                           \
        forget_events(s);                                                                          \
        uint64_t before = scape_world_hash((s)->world);                                            \
        ASSERT_FAILS(call, expected, words);                                                       \
        collect_events(s);                                                                         \
        ck_assert(scape_world_hash((s)->world) == before && (s)->logged == 0);                     \
    } while (0)

TEST(a_null_world_is_an_error_not_a_crash)
{
    scape_sticks sticks = {0};
    scape_view view;
    uint32_t count;
    ASSERT_FAILS(scape_world_tick(NULL, &error), ARGUMENT, "world is null");
    ASSERT_FAILS(scape_world_steer(NULL, 0, &sticks, &error), ARGUMENT, "world is null");
    ASSERT_FAILS(scape_world_spawn(NULL, NULL, 0, NULL, &error), ARGUMENT, "world is null");
    ASSERT_FAILS(scape_world_entity(NULL, 1, &view, sizeof view, &error), ARGUMENT,
                 "world is null");
    ASSERT_FAILS(scape_world_forecast(NULL, 0, NULL, 0, 0, &count, &error), ARGUMENT,
                 "world is null");
    ck_assert_int_eq(scape_world_press(NULL, 0, 0, 0, NULL), ARGUMENT);
    ck_assert_int_eq(scape_world_next_event(NULL, NULL, 0), 0);
    ck_assert_int_eq(scape_world_time(NULL), 0);
    scape_world_destroy(NULL);
}

TEST(a_stale_id_is_never_taken_for_a_newer_entity)
{
    scene *s = open_scene(NULL);
    scape_entity gone = spawn_idle(s, "post", 3, 0);
    hurt(s, gone, 1000);
    ck_assert_uint_ne(spawn_idle(s, "post", 3, 0), gone);
    scape_placement both[] = {{.actor = PLAYER, .pose.position = {9, 9}}, {.actor = gone}};
    REFUSES(s, scape_world_damage(s->world, gone, 0, 1, &error), SCAPE_ERROR_NOT_FOUND, "any more");
    REFUSES(s, scape_world_damage(s->world, PLAYER, gone, 1, &error), SCAPE_ERROR_NOT_FOUND,
            "actor 2");
    REFUSES(s, scape_world_alert(s->world, 0, 0, &error), SCAPE_ERROR_NOT_FOUND, "no actor 0");
    REFUSES(s, scape_world_despawn(s->world, PLAYER, &error), ARGUMENT, "is a player");
    REFUSES(s, scape_world_place(s->world, both, 2, sizeof *both, &error), SCAPE_ERROR_NOT_FOUND,
            "actor 2");
}

TEST_ROUNDS(numbers_that_are_not_finite_are_refused_by_name, 3)
{
    scene *s = open_scene(NULL);
    float bad = (float[]){NAN, INFINITY, -1e30F}[round];
    scape_vec2 point = {1, bad};
    scape_spawn spawn = {.def = def_named(s, SCAPE_KIND_ENEMY, "melee"), .position = point};
    scape_placement placement = {.actor = PLAYER, .pose.height = bad};
    scape_question question = {.kind = SCAPE_QUESTION_SWEEP, .radius = bad};
    scape_answer answer;
    REFUSES(s, scape_world_steer(s->world, 0, &(scape_sticks){{1, 0}, point, 0, 0, 0}, &error),
            ARGUMENT, "aim");
    REFUSES(s, scape_world_spawn(s->world, &spawn, sizeof spawn, NULL, &error), ARGUMENT,
            "position");
    REFUSES(s, scape_world_place(s->world, &placement, 1, sizeof placement, &error), ARGUMENT,
            "height");
    REFUSES(s, scape_world_noise(s->world, &(scape_vec2){0, 0}, bad, &error), ARGUMENT, "radius");
    REFUSES(s, scape_world_add_patrol_node(s->world, 1, &point, &error), ARGUMENT, "point");
    REFUSES(s, scape_world_ask(s->world, &question, &answer, 1, &error), ARGUMENT, "radius");
}

TEST(values_out_of_range_and_definitions_of_the_wrong_kind_are_refused)
{
    scene *s = open_scene(NULL);
    scape_def sword = def_named(s, SCAPE_KIND_WEAPON, "sword");
    uint8_t cells[] = {0, 0, 0, 9};
    REFUSES(s, scape_world_press(s->world, 1, 0, 0, &error), ARGUMENT, "no player 1");
    REFUSES(s, scape_world_press(s->world, 0, 5, 0, &error), ARGUMENT, "no button 5");
    REFUSES(s, scape_world_press(s->world, 0, 0, INT64_MAX, &error), ARGUMENT, "ten seconds");
    REFUSES(s, scape_world_heal(s->world, PLAYER, -1, &error), ARGUMENT, "amount is -1");
    REFUSES(s, scape_world_give(s->world, PLAYER, sword, &error), ARGUMENT,
            "\"sword\" is not a status");
    REFUSES(s, scape_world_play_song(s->world, 60000, NULL, 0, &error), SCAPE_ERROR_NOT_FOUND,
            "songs");
    REFUSES(s, scape_world_set_grid(s->world, &(scape_grid){2, 2, cells}, &error), ARGUMENT,
            "cell (1, 1) is 9");
    REFUSES(s, scape_world_set_grid(s->world, &(scape_grid){99, 99, cells}, &error),
            SCAPE_ERROR_LIMIT, "max_cells");
    ASSERT_OK(scape_world_press(s->world, 0, 0, INT64_MIN, &error));
    run_ticks(s, 1);
}

TEST(every_reader_of_a_player_refuses_one_beyond_the_last)
{
    scene *s = open_scene(NULL);
    spawn_idle(s, "post", 3, 0); /* in the row that a second player would have */
    scape_prop focus;
    scape_player player;
    scape_judgement judgement;
    uint32_t count;
    ASSERT_FAILS(scape_world_focus(s->world, 1, &focus, sizeof focus, &error), ARGUMENT,
                 "no player 1");
    ASSERT_FAILS(scape_world_player(s->world, 1, &player, sizeof player, &error), ARGUMENT,
                 "no player 1");
    ASSERT_FAILS(scape_world_judge(s->world, 1, 0, 0, &judgement, sizeof judgement, &error),
                 ARGUMENT, "no player 1");
    ASSERT_FAILS(scape_world_abilities(s->world, 1, NULL, 0, 0, &count, &error), ARGUMENT,
                 "no player 1");
}

TEST(an_enemy_with_no_attack_cannot_be_ordered_to_make_it)
{
    scene *s = open_scene(NULL);
    scape_entity post = spawn_idle(s, "post", 3, 0);
    REFUSES(s, scape_world_order_move(s->world, post, 0, 0, &error), SCAPE_ERROR_NOT_FOUND,
            "\"post\" has no attack");
}

TEST(a_full_pool_refuses_the_host_and_tells_it_of_what_content_lost)
{
    scape_world_desc desc = scene_desc(NULL);
    desc.max_actors = 2;
    desc.max_projectiles = 1;
    scene *s = open_world(&desc);
    spawn_idle(s, "post", 0, 9);
    scape_spawn spawn = {.def = def_named(s, SCAPE_KIND_ENEMY, "post")};
    REFUSES(s, scape_world_spawn(s->world, &spawn, sizeof spawn, NULL, &error), SCAPE_ERROR_LIMIT,
            "max_actors is 2");
    for (int beat = 1; beat <= 3; beat++) press_on(s, beat == 3, beat, 0);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_SHOT, 0), 1);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_LIMIT_REACHED, PLAYER), 2);

    for (int press = 0; press < SCAPE_MAX_QUEUED_PRESSES; press++)
        ASSERT_OK(scape_world_press(s->world, 0, 0, 0, &error));
    REFUSES(s, scape_world_press(s->world, 0, 0, 0, &error), SCAPE_ERROR_LIMIT, "32 presses");
}

TEST(a_bad_descriptor_is_refused_by_field)
{
    scape_world *world = NULL;
    scape_world_desc desc = scene_desc(NULL);
    desc.tick_rate = 0;
    ASSERT_FAILS(scape_world_create(&desc, &world, &error), ARGUMENT, "tick_rate is 0");
    desc.tick_rate = 60;
    desc.scene = SCAPE_SCENE_ENEMY;
    ASSERT_FAILS(scape_world_create(&desc, &world, &error), SCAPE_ERROR_NOT_FOUND,
                 "0 is not one of the enemies; it is what scape_content_find gives");
    desc.content = NULL;
    ASSERT_FAILS(scape_world_create(&desc, &world, &error), ARGUMENT, "content is null");
    memset(&desc, 0, sizeof desc);
    ASSERT_FAILS(scape_world_create(&desc, &world, &error), ARGUMENT, "scape_world_desc_init");
    ck_assert_ptr_null(world);
}

TEST(a_failed_allocation_is_an_error_and_leaks_nothing)
{
    counting_allocator counter = {.fail_at = 1};
    scape_world_desc desc = scene_desc(NULL);
    desc.allocator = counted_by(&counter);
    scape_world *world = NULL;
    ASSERT_FAILS(scape_world_create(&desc, &world, &error), SCAPE_ERROR_MEMORY, "no memory");
    ck_assert(!world && counter.live_bytes == 0);
}

TEST(a_descriptor_from_an_older_header_gets_the_defaults_for_what_it_lacks)
{
    scape_world_desc desc;
    memset(&desc, 0xEE, sizeof desc);
    scape_world_desc_init(&desc, offsetof(scape_world_desc, max_actors));
    ck_assert_uint_eq(desc.max_actors, 0xEEEEEEEE);
    desc.content = content_with(NULL);
    desc.scene = SCAPE_SCENE_EMPTY;
    scene *s = open_world(&desc);
    ck_assert_uint_ne(spawn_idle(s, "post", 3, 0), 0);
}

TEST(healing_revives_the_last_player_only_in_an_empty_scene)
{
    scene *s = open_scene(NULL);
    hurt(s, PLAYER, 1000000);
    run_ticks(s, 1);
    ck_assert_uint_eq(progress_of(s).outcome, SCAPE_OUTCOME_DIED);
    ASSERT_OK(scape_world_heal(s->world, PLAYER, 9, &error));
    ck_assert(view_of(s, PLAYER).health == 9 && progress_of(s).outcome == SCAPE_OUTCOME_PLAYING);

    scape_world_desc desc = scene_desc(NULL);
    desc.scene = SCAPE_SCENE_RUN;
    s = open_world(&desc);
    hurt(s, PLAYER, 1000000);
    run_ticks(s, 1);
    ASSERT_FAILS(scape_world_heal(s->world, PLAYER, 9, &error), SCAPE_ERROR_STATE, "run is over");
}
