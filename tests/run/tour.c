#include "run/tour.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WALL "\"##############################\","
#define FLOOR "\"#............................#\","
#define SIX_FLOORS FLOOR FLOOR FLOOR FLOOR FLOOR FLOOR

const char yard_yaml[] =
    "layouts: {yard: {entry: [3, 10], doors: [[27, 8], [27, 12]], rows: [" WALL SIX_FLOORS
        SIX_FLOORS SIX_FLOORS WALL "]}}\n";

scape_world_desc run_desc(const char *yaml, uint64_t seed)
{
    static char whole[8192];
    int length = snprintf(whole, sizeof whole, "%s%s", yard_yaml, yaml ? yaml : "");
    ck_assert_int_lt(length, sizeof whole);
    scape_world_desc desc = scene_desc(whole);
    desc.scene = SCAPE_SCENE_RUN;
    desc.seed = seed;
    return desc;
}

scene *open_run(const char *yaml, uint64_t seed)
{
    scape_world_desc desc = run_desc(yaml, seed);
    return open_world(&desc);
}

scape_world_desc room_desc(const char *yaml)
{
    scape_world_desc desc = run_desc(yaml, 1);
    desc.scene = SCAPE_SCENE_ROOM;
    desc.subject = scape_content_find(desc.content, SCAPE_KIND_ROOM, "test");
    return desc;
}

scene *open_room(const char *yaml)
{
    scape_world_desc desc = room_desc(yaml);
    return open_world(&desc);
}

void close_scene(scene *s)
{
    scape_world_destroy(s->world);
    free(s->log);
    *s = (scene){0};
}

static scape_profile *profiles[16];
static size_t profile_count;

__attribute__((destructor)) static void destroy_profiles(void)
{
    while (profile_count > 0) scape_profile_destroy(profiles[--profile_count]);
}

scape_profile *profile_with(uint32_t sheets, uint32_t victories, uint32_t regions_completed)
{
    ck_assert_uint_lt(profile_count, sizeof profiles / sizeof profiles[0]);
    scape_profile **profile = &profiles[profile_count++];
    scape_earnings earnings = {regions_completed};
    ASSERT_OK(scape_profile_create(NULL, profile, &error));
    ASSERT_OK(scape_profile_set_earnings(*profile, &earnings, sizeof earnings, &error));
    ASSERT_OK(scape_profile_set_variable(*profile, "sheets", sheets, &error));
    ASSERT_OK(scape_profile_set_variable(*profile, "victories", victories, &error));
    return *profile;
}

scape_run run_of(const scene *s)
{
    scape_run run;
    ASSERT_OK(scape_world_run(s->world, &run, sizeof run, &error));
    return run;
}

uint32_t coins_of(const scene *s, uint32_t player)
{
    return (uint32_t)variable_of(s, player + 1, "coins");
}

const char *name_of(const scene *s, scape_def definition)
{
    return scape_content_name(s->content, definition);
}

int holds(const scene *s, scape_entity actor, scape_def effect)
{
    return effect_on(s, actor, scape_content_kind(s->content, effect), name_of(s, effect)).def != 0;
}

prop_list props_of(const scene *s, uint32_t kind)
{
    prop_list list;
    uint32_t count;
    ASSERT_OK(scape_world_props(s->world, list.items, SCAPE_MAX_PROPS, sizeof(scape_prop), &count,
                                &error));
    list.count = 0;
    for (uint32_t index = 0; index < count; index++)
        if (list.items[index].kind == kind) list.items[list.count++] = list.items[index];
    return list;
}

scape_prop offer_of(const scene *s, const char *goods)
{
    prop_list offers = props_of(s, SCAPE_PROP_OFFER);
    for (uint32_t index = 0; index < offers.count; index++)
        if (strcmp(name_of(s, offers.items[index].def), goods) == 0) return offers.items[index];
    return (scape_prop){0};
}

enemy_list enemies_of(const scene *s)
{
    enemy_list list;
    ASSERT_OK(scape_world_entities(s->world, SCAPE_ENTITY_ENEMY, list.items, 128,
                                   sizeof(scape_view), &list.count, &error));
    EXPECT(list.count <= 128, "%u enemies", list.count);
    return list;
}

void interact(scene *s, uint32_t player)
{
    ASSERT_OK(scape_world_press(s->world, player, SCAPE_BUTTON_INTERACT, scape_world_time(s->world),
                                &error));
    run_ticks(s, 1);
}

void use_prop(scene *s, uint32_t player, scape_prop prop)
{
    put(s, player + 1, prop.position.x, prop.position.y);
    interact(s, player);
}

void take_door(scene *s, uint32_t index)
{
    prop_list doors = props_of(s, SCAPE_PROP_DOOR);
    uint32_t depth = run_of(s).depth;
    EXPECT(index < doors.count, "%s has %u doors", name_of(s, run_of(s).room), doors.count);
    use_prop(s, 0, doors.items[index]);
    EXPECT(run_of(s).depth == depth + 1, "the door of %s stayed shut", name_of(s, run_of(s).room));
}

void finish_dialogue(scene *s)
{
    for (scape_dialogue talk;; interact(s, 0)) {
        ASSERT_OK(scape_world_dialogue(s->world, &talk, sizeof talk, &error));
        if (!talk.def) return;
    }
}

void slay(scene *s, scape_entity actor)
{
    hurt(s, actor, INT32_MAX);
}

void slay_enemies(scene *s)
{
    enemy_list enemies = enemies_of(s);
    for (uint32_t index = 0; index < enemies.count; index++)
        if (exists(s, enemies.items[index].id)) slay(s, enemies.items[index].id);
}

void win_fight(scene *s)
{
    finish_dialogue(s);
    prop_list triggers = props_of(s, SCAPE_PROP_TRIGGER);
    if (triggers.count > 0)
        put(s, PLAYER, triggers.items[0].position.x, triggers.items[0].position.y);
    for (int turn = 0; run_of(s).phase != SCAPE_ROOM_CLEAR; turn++) {
        EXPECT(turn < 1000, "%s is never cleared", name_of(s, run_of(s).room));
        slay_enemies(s);
        ASSERT_OK(scape_world_heal(s->world, PLAYER, 1000, &error));
        run_ticks(s, 12);
    }
}

void advance_to(scene *s, uint32_t stage)
{
    do {
        win_fight(s);
        take_door(s, 0);
    } while (run_of(s).stage != stage);
}

void tick_answered_by(scene *s, scene *level)
{
    while (scape_world_tick(s->world, NULL) == SCAPE_ASKING) {
        const scape_question *questions;
        static scape_answer answers[4096];
        uint32_t count;
        ASSERT_OK(scape_world_questions(s->world, &questions, &count, &error));
        ck_assert_uint_le(count, sizeof answers / sizeof *answers);
        ASSERT_OK(scape_world_ask(level->world, questions, answers, count, &error));
        ASSERT_OK(scape_world_answer(s->world, answers, count, &error));
    }
}
