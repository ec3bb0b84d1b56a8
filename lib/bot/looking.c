/* What a bot sees, and how long it takes to notice. */
#include "base/memory.h"
#include "base/sort.h"
#include "bot/bot.h"

/* A list of the world's, as one of its readers gives it. */
typedef struct list_reader {
    scape_status (*read)(const scape_world *world, void *items, uint32_t capacity, uint32_t *count,
                         scape_error *error);
    float (*distance)(const void *item, vec2 place);
    size_t item_size;
    uint32_t most;
} list_reader;

typedef struct ranked {
    float distance;
    uint32_t index;
} ranked;

static bool is_nearer(const void *a, const void *b)
{
    const ranked *first = a;
    const ranked *second = b;
    if (first->distance != second->distance) return first->distance < second->distance;
    return first->index < second->index;
}

/* Of more than it can attend to, a bot takes the nearest, as a person would. */
static scape_status read_nearest(const scape_bot *bot, const scape_world *world,
                                 const list_reader *list, void *items, uint32_t *count,
                                 scape_error *error)
{
    TRY(list->read(world, items, list->most, count, error));
    uint32_t total = *count;
    if (total <= list->most) return SCAPE_OK;
    *count = list->most;
    size_t size = total * (list->item_size + sizeof(ranked));
    ranked *order = scape_allocate(&bot->desc.allocator, size);
    if (!order) return FAIL(error, SCAPE_ERROR_MEMORY, "no memory for all that a bot sees");
    uint8_t *all = (uint8_t *)(order + total);
    scape_status status = list->read(world, all, total, &(uint32_t){0}, error);
    for (uint32_t index = 0; index < total; index++)
        order[index] = (ranked){
            list->distance(all + index * list->item_size, bot->seen.self.pose.position), index};
    scape_sort(order, total, sizeof *order, is_nearer);
    for (uint32_t index = 0; index < list->most; index++)
        memcpy((uint8_t *)items + index * list->item_size,
               all + order[index].index * list->item_size, list->item_size);
    scape_release(&bot->desc.allocator, order, size);
    return status;
}

static scape_status read_threats(const scape_world *world, void *items, uint32_t capacity,
                                 uint32_t *count, scape_error *error)
{
    return scape_world_forecast(world, 1 << SCAPE_TEAM_PLAYERS, items, capacity,
                                sizeof(scape_strike), count, error);
}

static float distance_to_threat(const void *item, vec2 place)
{
    return scape_shape_distance(&((const scape_strike *)item)->shape, &place);
}

static scape_status read_enemies(const scape_world *world, void *items, uint32_t capacity,
                                 uint32_t *count, scape_error *error)
{
    return scape_world_entities(world, SCAPE_ENTITY_ENEMY, items, capacity, sizeof(scape_view),
                                count, error);
}

/* Bystanders and allies come last. */
static float distance_to_enemy(const void *item, vec2 place)
{
    const scape_view *view = item;
    return view->team == SCAPE_TEAM_ENEMIES ? vec_distance(view->pose.position, place) : FLT_MAX;
}

/* A shot along a line that it was already watching is no surprise. */
static bool was_expected(const scape_bot *bot, const scape_strike *shot, scape_time now)
{
    const glance *before = &bot->seen;
    for (uint32_t index = 0; index < before->threat_count; index++) {
        const scape_strike *line = &before->threats[index];
        if ((line->flags & SCAPE_STRIKE_AIM) && line->source == shot->source &&
            line->strikes <= now)
            return true;
    }
    return false;
}

static scape_time time_noticed(const scape_bot *bot, const scape_strike *strike, scape_time now)
{
    for (uint32_t index = 0; index < bot->sighting_count; index++)
        if (bot->sightings[index].id == strike->id) return bot->sightings[index].noticed;
    if ((strike->flags & SCAPE_STRIKE_PROJECTILE) && was_expected(bot, strike, now)) return now;
    return scape_bot_notices(bot, strike, MIN(strike->shown, now));
}

static scape_status look_at_threats(scape_bot *bot, const scape_world *world, scape_time now,
                                    scape_error *error)
{
    uint32_t count;
    list_reader threats = {read_threats, distance_to_threat, sizeof(scape_strike),
                           MAX_SEEN_STRIKES};
    TRY(read_nearest(bot, world, &threats, bot->forecast, &count, error));
    sighting sightings[MAX_SEEN_STRIKES];
    for (uint32_t index = 0; index < count; index++) {
        const scape_strike *strike = &bot->forecast[index];
        sightings[index] = (sighting){strike->id, time_noticed(bot, strike, now)};
    }
    memcpy(bot->sightings, sightings, count * sizeof *sightings);
    bot->sighting_count = count;

    glance *seen = &bot->seen;
    seen->threat_count = 0;
    for (uint32_t index = 0; index < count; index++)
        if (now >= sightings[index].noticed && !(bot->forecast[index].flags & SCAPE_STRIKE_ARROW))
            seen->threats[seen->threat_count++] = bot->forecast[index];
    return SCAPE_OK;
}

scape_status scape_bot_look(scape_bot *bot, scape_world *world, scape_error *error)
{
    glance *seen = &bot->seen;
    TRY(scape_world_player(world, bot->desc.player, &seen->player, sizeof seen->player, error));
    TRY(scape_world_entity(world, seen->player.entity, &seen->self, sizeof seen->self, error));
    list_reader enemies = {read_enemies, distance_to_enemy, sizeof(scape_view), MAX_SEEN_ENTITIES};
    TRY(read_nearest(bot, world, &enemies, seen->enemies, &seen->enemy_count, error));
    seen->now = scape_world_time(world);
    return look_at_threats(bot, world, seen->now, error);
}

float scape_bot_clear_share(scape_world *world, vec2 from, vec2 to, float radius,
                            uint32_t blocked_by)
{
    scape_question sweep = {SCAPE_QUESTION_SWEEP, 0, blocked_by, radius, from, to, 0, 0};
    scape_answer answer = {0};
    scape_world_ask(world, &sweep, &answer, 1, NULL);
    return answer.value;
}

bool scape_bot_has_line(const glance *seen, scape_world *world, const scape_view *target)
{
    return scape_bot_clear_share(world, seen->self.pose.position, target->pose.position, 0.1f,
                                 SCAPE_BLOCKED_BY_WALLS) >= 1;
}

vec2 scape_bot_way_to(const glance *seen, scape_world *world, vec2 goal, float near)
{
    const vec2 none = {0, 0};
    vec2 place = seen->self.pose.position;
    if (vec_distance(place, goal) <= near) return none;
    scape_question route = {
        SCAPE_QUESTION_ROUTE, 0, SCAPE_BLOCKED_ON_FOOT, seen->self.radius, place, goal, 0, 0};
    scape_answer answer = {0};
    scape_world_ask(world, &route, &answer, 1, NULL);
    return answer.value > 0 ? vec_unit_or(vec_sub(answer.point, place), none) : none;
}
