/* Every stock power-up and upgrade, shown by playing one scene with it and without it. */
#include <string.h>

#include "run/tour.h"

/* The player stands at (15, 10) facing east, with a post in reach ahead and three beyond reach. */
#define RANGE_YAML                                                                                 \
    "enemies: {watcher: {fixed: true, senses: {near: 99}}}\n"                                      \
    "rooms: {trailhead: {layout: yard, encounter: {residents: [{enemy: post, at: [16.4, 10]},"     \
    " {enemy: post, at: [17.95, 10]}, {enemy: post, at: [12.8, 10]}, {enemy: post, at: [15, "      \
    "12.2]},"                                                                                      \
    " {enemy: watcher, at: [28, 2]}]}}}\n"

typedef enum deed {
    STAND,
    SWING,
    SHOOT,
    DASH,
    GET_HURT,
    GET_KILLED,
    KILL,
    KILL_MANY,
    CLEAR,
    COLLECT
} deed;
typedef enum measure {
    HARM_AHEAD,
    HARM_AROUND,
    SHOTS,
    HEALTH,
    AFFLICTED,
    STUNS,
    STAT,
    LOOT,
    OFFERS
} measure;

typedef struct showing {
    const char *name;
    deed deed;
    measure measure;
    const char *of;     /* the status or stat measured */
    const char *status; /* that every post has */
    const char *with;   /* a power-up or item held either way */
    int needs_beat;     /* off the beat it must do nothing */
} showing;

static const showing powerups[] = {
    {"echo", SWING, HARM_AHEAD, .needs_beat = 1},
    {"whirlwind", SWING, HARM_AROUND, .needs_beat = 1},
    {"blade_wave", SWING, HARM_AROUND, .needs_beat = 1},
    {"split_shot", SHOOT, SHOTS, .needs_beat = 1},
    {"encore", SHOOT, SHOTS, .needs_beat = 1},
    {"long_reach", SWING, HARM_AROUND, .needs_beat = 1},
    {"crescendo", SWING, HARM_AHEAD, .needs_beat = 1},
    {"coda", SWING, HARM_AHEAD, .needs_beat = 0},
    {"sharp_ear", STAND, STAT, .of = "crit_chance"},
    {"last_stand", SWING, HARM_AHEAD, .needs_beat = 0},
    {"glass_harp", SWING, HARM_AHEAD, .needs_beat = 0},
    {"shockwave", DASH, HARM_AHEAD, .needs_beat = 0},
    {"fireworks", KILL, HARM_AROUND, .needs_beat = 0},
    {"venom_edge", SWING, AFFLICTED, .of = "poison", .needs_beat = 1},
    {"sapping_shot", SHOOT, AFFLICTED, .of = "weakness", .needs_beat = 1},
    {"frostbite", SWING, AFFLICTED, .of = "slowdown", .needs_beat = 1},
    {"storm_caller", SWING, HARM_AROUND, .status = "poison", .needs_beat = 1},
    {"static", SWING, HARM_AROUND, .with = "sure_crit"},
    {"thunderclap", SHOOT, HARM_AROUND, .needs_beat = 1},
    {"spore_trail", DASH, AFFLICTED, .of = "poison"},
    {"plague", KILL, AFFLICTED, .of = "poison", .status = "poison"},
    {"fester", SWING, HARM_AHEAD, .status = "poison"},
    {"shatter", SWING, HARM_AHEAD, .with = "frostbite", .needs_beat = 1},
    {"deep_freeze", SHOOT, STUNS, .with = "frostbite", .needs_beat = 1},
    {"lullaby", STAND, AFFLICTED, .of = "slowdown"},
    {"embers", SHOOT, HARM_AROUND, .needs_beat = 1},
    {"bark_skin", GET_HURT, HEALTH, .needs_beat = 0},
    {"resonance", GET_HURT, HEALTH, .needs_beat = 1},
    {"mending_melody", SWING, HEALTH, .needs_beat = 1},
    {"harvest", KILL, HEALTH, .needs_beat = 1},
    {"reaper", KILL, HEALTH, .status = "weakness"},
    {"interlude", CLEAR, HEALTH, .needs_beat = 0},
    {"thorns", GET_HURT, HARM_AROUND, .needs_beat = 0},
    {"dread", GET_HURT, AFFLICTED, .of = "weakness"},
    {"second_wind", GET_KILLED, HEALTH, .needs_beat = 0},
    {"quickstep", SWING, STAT, .of = "speed", .needs_beat = 1},
    {"busker", KILL, LOOT, .needs_beat = 1},
    {"lucky_penny", COLLECT, HEALTH, .needs_beat = 0},
};

static const showing upgrades[] = {
    {"overture", STAND, OFFERS, .of = "powerups"},
    {"travel_kit", STAND, OFFERS, .of = "items"},
    {"herbalist", KILL_MANY, LOOT, .of = "vial"},
    {"nest_egg", STAND, LOOT, .of = "coin"},
    {"stout_heart", STAND, STAT, .of = "max_health"},
    {"whetstone", SWING, HARM_AHEAD, .needs_beat = 0},
    {"deep_roots", CLEAR, HEALTH, .needs_beat = 0},
    {"perfect_pitch", STAND, STAT, .of = "crit_chance"},
    {"collector", KILL_MANY, LOOT, .of = "sheet"},
    {"da_capo", GET_KILLED, HEALTH, .needs_beat = 0},
};

static void attack(scene *s, uint32_t button, int times, int is_on_beat)
{
    for (int beat = 1; beat <= times; beat++) press_on(s, button, beat, is_on_beat ? 0 : 250 * MS);
    run_ticks(s, TICKS_PER_BEAT - 12);
}

static void kill_elites(scene *s)
{
    for (int kills = 0; kills < 200; kills++) {
        scape_spawn spawn = {.position = {15, 10},
                             .trait = def_named(s, SCAPE_KIND_TRAIT, "elite")};
        ASSERT_OK(
            scape_world_damage(s->world, spawn_as(s, "post", spawn), PLAYER, INT32_MAX, &error));
        run_ticks(s, 6);
    }
}

static void perform(scene *s, deed what, const enemy_list *posts, int is_on_beat)
{
    switch (what) {
    case STAND: run_to_beat(s, 12); break;
    case SWING: attack(s, SCAPE_BUTTON_MELEE, 4, is_on_beat); break;
    case SHOOT: attack(s, SCAPE_BUTTON_RANGED, 4, is_on_beat); break;
    case DASH: attack(s, SCAPE_BUTTON_DASH, 1, is_on_beat); break;
    case GET_HURT:
        /* After a long run of combos, which some wards are earned by. */
        attack(s, SCAPE_BUTTON_MELEE, 30, is_on_beat);
        hurt(s, PLAYER, 5);
        run_ticks(s, 2);
        break;
    case GET_KILLED: slay(s, PLAYER); break;
    case KILL:
        hurt(s, posts->items[0].id, view_of(s, posts->items[0].id).health - 5);
        attack(s, SCAPE_BUTTON_MELEE, 1, is_on_beat);
        break;
    case KILL_MANY: kill_elites(s); break;
    case CLEAR:
        slay(s, posts->items[4].id);
        run_ticks(s, 1);
        break;
    case COLLECT:
        for (int post = 0; post < 4; post++) slay(s, posts->items[post].id);
        slay(s, posts->items[4].id);
        run_to_beat(s, 4);
        break;
    }
}

static float take_measure(const scene *s, const showing *show, const enemy_list *posts)
{
    int total = 0;
    switch (show->measure) {
    case HARM_AHEAD: return (float)damage_to(s, posts->items[0].id);
    case HARM_AROUND:
        for (int post = 1; post < 4; post++) total += damage_to(s, posts->items[post].id);
        return (float)total;
    case SHOTS: return (float)count_events(s, SCAPE_EVENT_SHOT, 0);
    case STUNS: return (float)count_events(s, SCAPE_EVENT_STUNNED, 0);
    case HEALTH: return (float)view_of(s, PLAYER).health;
    case STAT: return stat_of(s, PLAYER, show->of);
    default: break;
    }
    FOR_EACH_EVENT (event, s) {
        const char *name = name_of(s, event->def);
        int is_prop = event->kind == SCAPE_EVENT_PROP_APPEARED;
        if (show->measure == AFFLICTED)
            total += event->kind == SCAPE_EVENT_EFFECT_GAINED && event->target != PLAYER &&
                     strcmp(name, show->of) == 0;
        else if (show->measure == LOOT)
            total += is_prop && strcmp(name, show->of ? show->of : "coin") == 0;
        else if (is_prop && event->detail == SCAPE_PROP_OFFER)
            total += strcmp(scape_kind_section(scape_content_kind(s->content, event->def)),
                            show->of) == 0;
    }
    return (float)total;
}

/* Everyone starts at a quarter of their health. */
static float outcome(const scape_world_desc *desc, const showing *show, scape_kind kind,
                     int is_held, int is_on_beat)
{
    scene *s = open_world(desc);
    if (is_held) give(s, PLAYER, kind, show->name);
    if (show->with) give(s, PLAYER, SCAPE_KIND_POWERUP, show->with);
    take_door(s, 0);
    put(s, PLAYER, 15, 10);
    enemy_list posts = enemies_of(s);
    for (int post = 0; post < 4; post++) {
        hurt(s, posts.items[post].id, posts.items[post].health * 3 / 4);
        if (show->status) give(s, posts.items[post].id, SCAPE_KIND_STATUS, show->status);
    }
    if (show->deed != GET_HURT) hurt(s, PLAYER, view_of(s, PLAYER).health * 3 / 4);
    perform(s, show->deed, &posts, is_on_beat);
    return take_measure(s, show, &posts);
}

static void expect_it_to_tell(const showing *show, scape_kind kind)
{
    scape_world_desc desc = run_desc(RANGE_YAML "powerups: {sure_crit: {add: {crit_chance: 1}}}\n"
                                                "tiers: {tier_1: {scale: {max_health: 4}}}",
                                     1);
    float with = outcome(&desc, show, kind, 1, 1);
    float without = outcome(&desc, show, kind, 0, 1);
    ck_assert_msg(with > without, "%s gives %g, and nothing gives %g", show->name, (double)with,
                  (double)without);
    if (show->needs_beat)
        ck_assert_msg(outcome(&desc, show, kind, 1, 0) == outcome(&desc, show, kind, 0, 0),
                      "%s works off the beat", show->name);
}

#define COUNT(array) (sizeof(array) / sizeof *(array))

TEST_ROUNDS(each_powerup_has_its_effect, COUNT(powerups))
{
    expect_it_to_tell(&powerups[round], SCAPE_KIND_POWERUP);
}

TEST_ROUNDS(each_upgrade_has_its_effect, COUNT(upgrades))
{
    expect_it_to_tell(&upgrades[round], SCAPE_KIND_UPGRADE);
}

TEST(none_is_left_out_of_those_tables)
{
    ck_assert_uint_eq(scape_content_count(content_with(NULL), SCAPE_KIND_POWERUP), COUNT(powerups));
    ck_assert_uint_eq(scape_content_count(content_with(NULL), SCAPE_KIND_UPGRADE), COUNT(upgrades));
}

TEST(every_third_on_beat_hit_chains_lightning_to_poisoned_enemies_only)
{
    scene *s = open_scene("statuses: {poison: {beats: 99, max_beats: 99}}");
    give(s, PLAYER, SCAPE_KIND_POWERUP, "storm_caller");
    spawn_idle(s, "post", 1.4f, 0);
    scape_entity clean = spawn_idle(s, "post", 4, 0);
    scape_entity poisoned = spawn_idle(s, "post", 5, 2);
    give(s, poisoned, SCAPE_KIND_STATUS, "poison");
    for (int beat = 1; beat <= 7; beat++) {
        press_on(s, SCAPE_BUTTON_MELEE, beat, beat == 2 ? 150 * MS : 0);
        run_ticks(s, 2);
        ck_assert_int_eq(count_events(s, SCAPE_EVENT_CHAIN, poisoned), (beat - 1) / 3);
    }
    ck_assert_int_eq(damage_to(s, clean), 0);
}

TEST(holding_everything_at_once_stays_within_the_chain_cap_and_the_pools)
{
    static const scape_kind kinds[] = {SCAPE_KIND_POWERUP, SCAPE_KIND_UPGRADE, SCAPE_KIND_ITEM};
    scape_world_desc desc =
        room_desc("players: {clio: {health: 100000}}\n"
                  "rooms: {test: {layout: yard, encounter: {few_left: 10, spawners: [[&w {enemy:"
                  " [melee, golem, shooter, dasher], count: 30}, *w, *w, *w, *w, *w]]}}}");
    desc.players = 4;
    desc.tier = 4;
    scene *s = open_world(&desc);
    for (scape_entity player = 1; player <= 4; player++) {
        put(s, player, 14 + (float)player, 10);
        for (int kind = 0; kind < 3; kind++)
            for (uint32_t index = 0; index < scape_content_count(s->content, kinds[kind]); index++)
                give(s, player, kinds[kind],
                     name_of(s, scape_content_at(s->content, kinds[kind], index)));
    }
    for (int beat = 1; beat <= 120; beat++) {
        for (uint32_t player = 0; player < 4; player++) {
            uint32_t button =
                beat % 7 == 0 ? SCAPE_BUTTON_DASH : (uint32_t)(beat / 3 + (int)player) % 2;
            ASSERT_OK(scape_world_press(s->world, player, button, beat * BEAT_TIME, &error));
        }
        run_to_beat(s, beat);
    }
    ck_assert_uint_gt(progress_of(s).kills, 200);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_LIMIT_REACHED, 0), 0);
    ck_assert_int_eq(count_events(s, SCAPE_EVENT_EVENTS_LOST, 0), 0);
}
