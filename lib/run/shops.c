#include "run/shops.h"

#include "combat/actions.h"
#include "combat/damage.h"
#include "combat/effects.h"
#include "combat/formulas.h"
#include "combat/variables.h"
#include "run/deck.h"
#include "run/goods.h"
#include "run/props.h"

static scape_kind kind_of_goods(const scape_world *world, const prop *offer)
{
    return ((const def *)definition(world, offer->def))->table->kind;
}

/* NULL for any other offer. */
static const reroll_def *as_reroll(const scape_world *world, const prop *offer)
{
    return kind_of_goods(world, offer) == SCAPE_KIND_REROLL ? definition(world, offer->def) : NULL;
}

const variable_def *scape_currency_of(const scape_world *world, const prop *offer)
{
    const reroll_def *reroll = as_reroll(world, offer);
    if (reroll && reroll->currency) return reroll->currency;
    return ((const shop_def *)definition(world, offer->with))->currency;
}

scape_def scape_rarity_of(const scape_world *world, const prop *offer)
{
    return id_of(rarity_of(definition(world, offer->def), definition(world, offer->rarity)));
}

uint32_t scape_price_of(const scape_world *world, const prop *offer)
{
    const shop_def *shop = definition(world, offer->with);
    const slot_def *slot = definition(world, offer->slot);
    const def *goods = definition(world, offer->def);
    if (!scape_currency_of(world, offer)) return 0;
    particulars at_hand;
    context about = scape_context_of_offer(offer, &at_hand);
    const quantity *price = &slot->price;
    if (!price->formula && price->value == 0) {
        if (is_effect(goods)) price = &((const effect_def *)goods)->price;
        if (as_reroll(world, offer)) price = &as_reroll(world, offer)->price;
    }
    return (uint32_t)round_points((float)whole_of(world, price, &about) *
                                  real_of(world, &shop->markup, &about));
}

/* A slot with fixed goods, such as a weapon that an enemy drops, leaves the room's draws alone. */
static uint64_t key_of_offer(scape_world *world, const prop *offer)
{
    if (is_drawn(definition(world, offer->slot)))
        return key_in_room(world, PART_OFFERS, world->state.run.offers_drawn++);
    /* It takes the place of one that was just taken. */
    if (offer->key) return derive(offer->key, 0);
    uint64_t place;
    memcpy(&place, &offer->position, sizeof place);
    return derive(key_in_room(world, PART_OFFERS, UINT32_MAX), place);
}

/* `offer` has its shop, slot and place. False if nothing came of it. */
static bool fill_slot(scape_world *world, prop offer)
{
    offer.key = key_of_offer(world, &offer);
    const def *goods = scape_draw_goods(world, &offer);
    if (!goods) return false;
    offer.kind = SCAPE_PROP_OFFER;
    offer.def = goods->id;
    offer.price = scape_price_of(world, &offer);
    return scape_add_prop(world, &offer) != NULL;
}

void scape_stock(scape_world *world, const shop_def *shop, toss counter)
{
    for (uint32_t index = 0; index < shop->slots.count; index++) {
        float east = ((float)index - (float)(shop->slots.count - 1) / 2) * shop->spacing;
        prop offer = {
            .with = id_of(shop), .slot = id_of(shop->slots.items[index]), .home = counter.to};
        scape_land_prop(world, &offer,
                        (toss){counter.from, {counter.to.x + east, counter.to.y}, counter.floor});
        fill_slot(world, offer);
    }
}

bool scape_is_on_show(const scape_world *world, const shop_def *shop)
{
    FOR_EACH_PROP (thing, world)
        if (thing->kind == SCAPE_PROP_OFFER && thing->with == id_of(shop)) return true;
    return false;
}

/* A room may have one shop at several counters. */
static bool is_beside(const prop *offer, const prop *other)
{
    return offer->kind == SCAPE_PROP_OFFER && offer->with == other->with &&
           vec_is_zero(vec_sub(offer->home, other->home));
}

static bool was_drawn(const scape_world *world, const prop *offer)
{
    return scape_terms_of(definition(world, offer->def)) &&
           is_drawn(definition(world, offer->slot));
}

/* Those beside `bought`, or with NULL all of the shop's. The old offers stay on show until the new
 * are drawn, so that none comes again. One for which nothing else is left stays for good. */
static bool redraw(scape_world *world, scape_def shop, const prop *bought)
{
    bool is_replaced[SCAPE_MAX_PROPS], has_changed = false;
    uint32_t count = count_of(world, POOL_PROPS);
    for (uint32_t row = 0; row < count; row++) {
        prop offer = world->props[row];
        offer.rerolls += bought != NULL;
        is_replaced[row] = offer.kind == SCAPE_PROP_OFFER && offer.with == shop &&
                           (!bought || is_beside(&offer, bought)) && was_drawn(world, &offer) &&
                           fill_slot(world, offer);
        has_changed |= is_replaced[row];
    }
    for (uint32_t row = 0; has_changed && row < count; row++) {
        prop *offer = &world->props[row];
        if (is_replaced[row]) scape_remove_prop(world, offer);
        if (!bought || !is_beside(offer, bought)) continue;
        offer->rerolls++;
        offer->price = scape_price_of(world, offer);
    }
    return has_changed;
}

void scape_reroll_shop(scape_world *world, const shop_def *shop)
{
    redraw(world, id_of(shop), NULL);
}

static bool can_reroll(const scape_world *world, const prop *reroll, const actor *who)
{
    particulars at_hand;
    context about = scape_context_of_offer(reroll, &at_hand);
    if (reroll->rerolls >= (uint32_t)whole_of(world, &as_reroll(world, reroll)->times, &about))
        return false;
    FOR_EACH_PROP (offer, world)
        if (is_beside(offer, reroll) && was_drawn(world, offer) &&
            !(offer->spent_by & player_bit(world, who)))
            return true;
    return false;
}

static scape_def *weapon_slot(const scape_world *world, const prop *offer, const actor *who)
{
    const slot_def *slot = definition(world, offer->slot);
    uint32_t button = slot->wares == WARES_RANGED ? SCAPE_BUTTON_RANGED : SCAPE_BUTTON_MELEE;
    return &player_of(world, who)->weapons[button];
}

bool scape_offer_suits(const scape_world *world, const prop *offer, const actor *who)
{
    scape_kind kind = kind_of_goods(world, offer);
    if (kind == SCAPE_KIND_WEAPON) return *weapon_slot(world, offer, who) != offer->def;
    if (kind == SCAPE_KIND_REROLL) return can_reroll(world, offer, who);
    return scape_can_receive(world, &world->actors[row_of(world, who)],
                             definition(world, offer->def));
}

/* A bit for each player whom it would be given to, or who would share in it. */
static uint8_t takers_of(const scape_world *world, const prop *offer, const actor *who)
{
    scape_kind kind = kind_of_goods(world, offer);
    bool is_shared = kind == SCAPE_KIND_UPGRADE || kind == SCAPE_KIND_EDIT;
    return is_shared ? all_players(world) : player_bit(world, who);
}

/* A further stack may raise the rarity of those that are held, and never lowers it. */
static gift gift_of(const scape_world *world, const prop *offer, const actor *who)
{
    gift given = one_stack_of(definition(world, offer->def));
    const held_effect *held = find_effect(world, who, offer->def);
    const rarity_def *own =
        held ? rarity_of(&given.effect->header, definition(world, held->rarity)) : NULL;
    given.rarity = definition(world, offer->rarity);
    if (own && given.rarity && own->power > given.rarity->power) given.rarity = NULL;
    return given;
}

static void hand_over(scape_world *world, const prop *offer, uint8_t takers, const cause *why)
{
    scape_kind kind = kind_of_goods(world, offer);
    if (kind == SCAPE_KIND_EDIT) {
        scape_edit_deck(world, definition(world, offer->def));
        return;
    }
    FOR_EACH_PLAYER (who, world) {
        if (!(takers & player_bit(world, who))) continue;
        if (kind == SCAPE_KIND_WEAPON)
            *weapon_slot(world, offer, who) = offer->def;
        else
            scape_give(world, who, gift_of(world, offer, who), why);
    }
}

static void clear_away(scape_world *world, prop *taken, uint8_t takers)
{
    const shop_def *shop = definition(world, taken->with);
    if (shop->restocks) {
        scape_remove_prop(world, taken);
        prop vacant = *taken;
        vacant.def = vacant.spent_by = 0;
        fill_slot(world, vacant);
        return;
    }
    FOR_EACH_PROP (offer, world) {
        if (offer != taken && (shop->currency || !is_beside(offer, taken))) continue;
        offer->spent_by |= takers;
        if (offer->spent_by == all_players(world)) scape_remove_prop(world, offer);
    }
}

/* False if it would change nothing. A reroll is done here, since only drawing tells. */
static bool goes_through(scape_world *world, const prop *offer)
{
    if (as_reroll(world, offer)) return redraw(world, offer->with, offer);
    return kind_of_goods(world, offer) != SCAPE_KIND_EDIT ||
           scape_deck_bears(world, definition(world, offer->def));
}

void scape_take_offer(scape_world *world, prop *offer, actor *who, const cause *why)
{
    variable_place purse = {scape_currency_of(world, offer), who, 0};
    const double *funds = purse.variable ? find_value(world, purse.variable, who, 0) : NULL;

    uint32_t price = offer->price;
    bool can_pay = !funds || scape_can_spend(world, purse, price);
    if (!can_pay || !goes_through(world, offer)) {
        scape_emit_about(world, SCAPE_EVENT_OFFER_REFUSED, why->key, offer, who)->detail =
            can_pay ? SCAPE_REFUSED_FULL : SCAPE_REFUSED_PRICE;
        return;
    }
    scape_event *event =
        scape_emit_about(world, SCAPE_EVENT_OFFER_TAKEN, offer->rerolls, offer, who);
    event->detail = id_of(purse.variable);
    event->amount = (int32_t)price;
    if (funds) scape_set_variable(world, purse, *funds - price, why);
    if (as_reroll(world, offer)) return;
    uint8_t takers = takers_of(world, offer, who);
    hand_over(world, offer, takers, why);
    clear_away(world, offer, takers);
}
