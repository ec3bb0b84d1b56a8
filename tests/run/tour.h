/* Getting through rooms by the host's commands, with no need to fight well. */
#ifndef TESTS_RUN_TOUR_H
#define TESTS_RUN_TOUR_H

#include "support/scene.h"

/* An empty walled yard, 30 by 20, with the entry at (3, 10), doors at (27, 8) and (27, 12), and its
 * middle at (15, 10). Put it before a test's own YAML. */
extern const char yard_yaml[];

/* The stock game, the yard, and `yaml`, which may be NULL. */
scape_world_desc run_desc(const char *yaml, uint64_t seed);
scene *open_run(const char *yaml, uint64_t seed);

/* The room "test", which `yaml` defines. */
scape_world_desc room_desc(const char *yaml);
scene *open_room(const char *yaml);

/* One tick, with any questions answered from another world's grid. */
void tick_answered_by(scene *s, scene *level);

/* Frees its world and log early, for tests that open many. */
void close_scene(scene *s);

/* It is freed when the test ends. */
scape_profile *profile_with(uint32_t sheets, uint32_t victories, uint32_t regions_completed);

scape_run run_of(const scene *s);
uint32_t coins_of(const scene *s, uint32_t player);
const char *name_of(const scene *s, scape_def definition);
int holds(const scene *s, scape_entity actor, scape_def effect);

typedef struct prop_list {
    uint32_t count;
    scape_prop items[SCAPE_MAX_PROPS];
} prop_list;

typedef struct enemy_list {
    uint32_t count;
    scape_view items[128];
} enemy_list;

prop_list props_of(const scene *s, uint32_t kind);
enemy_list enemies_of(const scene *s);

/* Its id is 0 if those goods are not on show. */
scape_prop offer_of(const scene *s, const char *goods);

/* A press of the interact button, and the tick that it acts on. */
void interact(scene *s, uint32_t player);

/* The same, standing on a prop. */
void use_prop(scene *s, uint32_t player, scape_prop prop);
void take_door(scene *s, uint32_t index);
void finish_dialogue(scene *s);

void slay(scene *s, scape_entity actor);
void slay_enemies(scene *s);

/* Starts the room's fight if it waits, and kills all that come until the room is clear. */
void win_fight(scene *s);

/* Wins fights and takes first doors until it has just entered a room of that stage. */
void advance_to(scene *s, uint32_t stage);

#endif
