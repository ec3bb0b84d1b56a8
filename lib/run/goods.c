/* A slot draws in two steps: a rarity among those that still have goods for it, and then one of
 * those goods. So a rarity comes as often as its weight says, however many goods it has. */
#include "run/goods.h"

#include "combat/actions.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "run/deck.h"
#include "run/props.h"

context scape_context_of_offer(const prop *offer, particulars *at_hand)
{
    *at_hand = (particulars){.numbers = {offer->rerolls}};
    context about = context_of_nobody(offer->key);
    about.at_hand = at_hand;
    return about;
}

static bool has_all_stacks(const scape_world *world, actor *who, const def *goods)
{
    const held_effect *held = find_effect(world, who, goods->id);
    if (!held || held->until) return false;
    context holder = context_of_holder(world, who, held);
    return held->stacks >= (uint32_t)whole_of(world, &effect_of(world, held)->max_stacks, &holder);
}

static bool has(const scape_world *world, const actor *who, const char *word)
{
    return scape_wields(world, who, word, true) || scape_actor_answers_to(world, who, word);
}

bool scape_can_receive(const scape_world *world, actor *who, const def *goods)
{
    const offer_terms *terms = scape_terms_of(goods);
    FOR_EACH (const char *, word, terms->required)
        if (!has(world, who, *word)) return false;
    if (is_effect(goods) && scape_is_immune(world, who, (const effect_def *)goods)) return false;
    /* One that excludes its own tag is one of a kind, and may still stack. */
    bool is_held = find_effect(world, who, goods->id);
    FOR_EACH (const char *, word, terms->excluded)
        if (!(is_held && scape_answers_to(goods, *word)) && has(world, who, *word)) return false;
    FOR_EACH_HELD (held, world, who)
        if (held->def != goods->id &&
            answers_to_any(goods, &effect_of(world, held)->terms.excluded))
            return false;
    return !has_all_stacks(world, who, goods);
}

static bool is_on_show(const scape_world *world, const def *goods)
{
    FOR_EACH_PROP (thing, world)
        if (thing->kind == SCAPE_PROP_OFFER && thing->def == goods->id) return true;
    return false;
}

static bool is_available(const scape_world *world, const def *goods)
{
    if (is_on_show(world, goods)) return false;
    if (!is_effect(goods)) return scape_deck_bears(world, (const edit_def *)goods);
    FOR_EACH_PLAYER (who, world)
        if (has_all_stacks(world, who, goods)) return false;
    const region_def *region = ((const effect_def *)goods)->region;
    return !region ||
           region_index(&world->game->run, region) <= world->state.run.earnings.regions_completed;
}

typedef struct drawing {
    const scape_world *world;
    const slot_def *slot;
    context about;
    random_stream dice;
    scape_def *rarity; /* of what was last drawn */
} drawing;

/* Of a rarity or of goods: the most that it comes to for any player, whom goods must suit. */
static double best_weight(const drawing *draw, const quantity *weight, const def *subject)
{
    const scape_world *world = draw->world;
    const offer_terms *terms = scape_terms_of(subject);
    double best = 0;
    FOR_EACH_PLAYER (who, world) {
        cause why = {.key = derive(draw->about.cause.key, subject->key)};
        context about = scape_context_of(world, who, NULL, &why);
        about.at_hand = draw->about.at_hand;
        if (terms && (!scape_can_receive(world, who, subject) ||
                      failed_condition(world, &terms->checks, &about)))
            continue;
        double own = number_of(world, weight, &about);
        best = MAX(best, own);
    }
    return best;
}

/* Draws by weight in one pass: each entry takes the lead by its share of all so far. */
typedef struct lottery {
    const def *leader;
    double total;
    uint32_t entries;
} lottery;

/* True if it takes the lead. */
static bool enter(lottery *lots, const def *entry, double weight, random_stream *dice)
{
    if (weight <= 0) return false;
    lots->total += weight;
    lots->entries++;
    bool is_even = lots->total == weight * lots->entries;
    bool leads = is_even ? random_below(dice, lots->entries) == 0
                         : random_chance(dice, (float)(weight / lots->total));
    if (leads) lots->leader = entry;
    return leads;
}

static const def *draw_of_rarity(drawing *draw, const field_table *const *sections,
                                 const rarity_def *rarity)
{
    lottery lots = {0};
    for (const field_table *const *section = sections; *section; section++) {
        uint32_t count;
        const def *const *all = scape_content_section(draw->world->content, *section, &count);
        for (uint32_t index = 0; index < count; index++) {
            const def *goods = all[index];
            const offer_terms *terms = scape_terms_of(goods);
            if (scape_slot_admits(draw->slot, goods, rarity) && is_available(draw->world, goods))
                enter(&lots, goods, best_weight(draw, &terms->weight, goods), &draw->dice);
        }
    }
    return lots.leader;
}

/* Each rarity puts up one of its goods, and then the rarities' weights decide among those. */
static const def *draw_from(drawing *draw, const field_table *const *sections)
{
    const def *plain = draw_of_rarity(draw, sections, NULL);
    lottery lots = {plain, plain ? 1 : 0, plain ? 1 : 0};
    *draw->rarity = 0;
    uint32_t count;
    const def *const *all =
        scape_content_section(draw->world->content, &scape_rarity_table, &count);
    for (uint32_t index = 0; index < count; index++) {
        const rarity_def *rarity = (const rarity_def *)all[index];
        const def *goods = draw_of_rarity(draw, sections, rarity);
        const quantity *weight = scape_weight_in_slot(draw->slot, rarity);
        if (goods && enter(&lots, goods, best_weight(draw, weight, all[index]), &draw->dice))
            *draw->rarity = id_of(rarity);
    }
    return lots.leader;
}

static const def *draw_from_section(drawing *draw, const field_table *section)
{
    return draw_from(draw, (const field_table *const[]){section, NULL});
}

const def *scape_draw_goods(const scape_world *world, prop *offer)
{
    const slot_def *slot = definition(world, offer->slot);
    if (!is_drawn(slot)) return slot->goods;
    particulars at_hand;
    drawing draw = {world, slot, scape_context_of_offer(offer, &at_hand), offer->key,
                    &offer->rarity};
    if (slot->wares == WARES_EFFECT) return draw_from(&draw, scape_effect_tables);
    if (slot->wares == WARES_UPGRADE) return draw_from_section(&draw, &scape_upgrade_table);
    if (slot->wares == WARES_EDIT) return draw_from_section(&draw, &scape_edit_table);
    if (slot->wares == WARES_POWERUP &&
        random_chance(&draw.dice, real_of(world, &slot->chance, &draw.about))) {
        const def *powerup = draw_from_section(&draw, &scape_powerup_table);
        const def *before = definition(world, offer->def);
        /* A reroll keeps the last power-up there is, and does not trade it for an item. */
        if (powerup || (before && before->table == &scape_powerup_table)) return powerup;
    }
    return draw_from_section(&draw, &scape_item_table);
}
