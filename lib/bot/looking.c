/* What a bot sees, and how long it takes to notice. */
#include "bot/bot.h"

static scape_time first_seen(const scape_bot *bot, const scape_strike *strike, scape_time now)
{
    for (uint32_t index = 0; index < bot->sighting_count; index++)
        if (bot->sightings[index].id == strike->id) return bot->sightings[index].since;
    return MIN(strike->shown, now);
}

/* A shot along a line that it was already watching is no surprise. */
static scape_time first_expected(const scape_bot *bot, const scape_strike *shot, scape_time now)
{
    const glance *before = &bot->seen;
    for (uint32_t index = 0; index < before->threat_count; index++) {
        const scape_strike *line = &before->threats[index];
        if ((line->flags & SCAPE_STRIKE_AIM) && line->source == shot->source &&
            line->strikes <= now)
            return line->shown;
    }
    return now;
}

static scape_status look_at_threats(scape_bot *bot, const scape_world *world, scape_time now,
                                    scape_error *error)
{
    uint32_t count;
    TRY(scape_world_forecast(world, 1 << SCAPE_TEAM_PLAYERS, bot->forecast, MAX_SEEN_STRIKES,
                             sizeof *bot->forecast, &count, error));
    count = MIN(count, MAX_SEEN_STRIKES);
    sighting sightings[MAX_SEEN_STRIKES];
    for (uint32_t index = 0; index < count; index++) {
        const scape_strike *strike = &bot->forecast[index];
        scape_time since = first_seen(bot, strike, now);
        if (since == now && (strike->flags & SCAPE_STRIKE_PROJECTILE))
            since = first_expected(bot, strike, now);
        sightings[index] = (sighting){strike->id, since};
    }
    memcpy(bot->sightings, sightings, count * sizeof *sightings);
    bot->sighting_count = count;

    glance *seen = &bot->seen;
    seen->threat_count = 0;
    for (uint32_t index = 0; index < count; index++)
        if (now - sightings[index].since >= bot->desc.reaction &&
            !(bot->forecast[index].flags & SCAPE_STRIKE_ARROW))
            seen->threats[seen->threat_count++] = bot->forecast[index];
    return SCAPE_OK;
}

scape_status scape_bot_look(scape_bot *bot, scape_world *world, scape_error *error)
{
    glance *seen = &bot->seen;
    TRY(scape_world_player(world, bot->desc.player, &seen->player, sizeof seen->player, error));
    TRY(scape_world_entity(world, seen->player.entity, &seen->self, sizeof seen->self, error));
    TRY(scape_world_entities(world, SCAPE_ENTITY_ENEMY, seen->enemies, MAX_SEEN_ENTITIES,
                             sizeof *seen->enemies, &seen->enemy_count, error));
    seen->enemy_count = MIN(seen->enemy_count, MAX_SEEN_ENTITIES);
    seen->now = scape_world_time(world);
    return look_at_threats(bot, world, seen->now, error);
}

float scape_bot_clear_share(scape_world *world, vec2 from, vec2 to, float radius,
                            uint32_t blocked_by)
{
    scape_question sweep = {SCAPE_QUESTION_SWEEP, 0, blocked_by, radius, from, to};
    scape_answer answer = {0};
    scape_world_ask(world, &sweep, &answer, 1, NULL);
    return answer.value;
}

vec2 scape_bot_way_to(const glance *seen, scape_world *world, vec2 goal, float near)
{
    const vec2 none = {0, 0};
    vec2 place = seen->self.pose.position;
    if (vec_distance(place, goal) <= near) return none;
    scape_question route = {SCAPE_QUESTION_ROUTE, 0,     SCAPE_BLOCKED_ON_FOOT,
                            seen->self.radius,    place, goal};
    scape_answer answer = {0};
    scape_world_ask(world, &route, &answer, 1, NULL);
    return answer.value > 0 ? vec_unit_or(vec_sub(answer.point, place), none) : none;
}
