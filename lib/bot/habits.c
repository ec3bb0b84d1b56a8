/* What a bot knows of its abilities. It reads what each does from the world, never from its button,
 * and remembers when it last used each so that it plays all that a game offers. */
#include "bot/bot.h"

/* Seconds after which it wants to use an ability again, for variety. */
#define PLAIN_NEGLECT 20
#define SPECIAL_NEGLECT 5

scape_status scape_bot_read_abilities(scape_bot *bot, const scape_world *world, scape_error *error)
{
    repertoire *own = &bot->abilities;
    if (own->count > 0 && own->read_at == scape_world_time(world)) return SCAPE_OK;
    own->read_at = scape_world_time(world);
    TRY(scape_world_abilities(world, bot->desc.player, own->items, MAX_KNOWN_ABILITIES,
                              sizeof *own->items, &own->count, error));
    own->count = MIN(own->count, MAX_KNOWN_ABILITIES);
    return SCAPE_OK;
}

static uint32_t place_of_use(const repertoire *own, scape_def ability)
{
    uint32_t oldest = 0;
    for (uint32_t index = 0; index < MAX_KNOWN_ABILITIES; index++) {
        if (own->uses[index].ability == ability || !own->uses[index].ability) return index;
        if (own->uses[index].time < own->uses[oldest].time) oldest = index;
    }
    return oldest;
}

void scape_bot_note_use(scape_bot *bot, scape_def ability)
{
    bot->abilities.uses[place_of_use(&bot->abilities, ability)] = (use){ability, bot->seen.now};
}

float scape_bot_neglect(const scape_bot *bot, const scape_ability *ability)
{
    const use *last = &bot->abilities.uses[place_of_use(&bot->abilities, ability->def)];
    bool is_plain = is_simple(ability) &&
                    (ability->distance > 0 || (is_attack(ability) && ability->cooldown == 0));
    float patience = is_plain ? PLAIN_NEGLECT : SPECIAL_NEGLECT;
    /* What it has never tried comes first, but a plain one can wait for a natural occasion. */
    scape_time since = last->ability == ability->def ? last->time
                       : is_plain                    ? 0
                                                     : -60 * SCAPE_SECOND;
    return (float)(bot->seen.now - since) / 1e6f / patience;
}

const scape_ability *scape_bot_find_ability(const scape_bot *bot, scape_def def)
{
    FOR_EACH_ABILITY (ability, bot)
        if (ability->def == def) return ability;
    return NULL;
}

void scape_bot_press(scape_bot *bot, uint32_t button, scape_time stamp, scape_time hold_for)
{
    bot->input.pressed |= 1U << button;
    bot->input.stamps[button] = stamp;
    /* Elsewhere a release means nothing, and is not worth sending. */
    FOR_EACH_ABILITY (ability, bot) {
        if (ability->button != button || ability->input == SCAPE_INPUT_PRESS) continue;
        bot->buttons_down |= 1U << button;
        bot->release_times[button] = stamp + hold_for;
    }
}

void scape_bot_let_go(scape_bot *bot, scape_time until)
{
    for (uint32_t button = 0; bot->buttons_down >> button; button++) {
        if (!(bot->buttons_down >> button & 1) || bot->release_times[button] > until) continue;
        bot->buttons_down &= ~(1U << button);
        bot->input.released |= 1U << button;
        bot->input.release_stamps[button] = bot->release_times[button];
    }
}
