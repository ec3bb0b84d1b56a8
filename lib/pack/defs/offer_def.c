#include "pack/defs/offer_def.h"

#include "pack/defs/effect_def.h"
#include "pack/defs/loot_def.h"
#include "pack/formula/formula.h"
#include "pack/linker.h"

static const field rarity_fields[] = {
    FIELD(rarity_def, weight, "weight", REAL,
          "How often a slot draws it. Goods with no rarity have a weight of 1 between them.",
          POINTS, .flags = FIELD_LIVE | FIELD_SHORTHAND, .fallback = "1"),
    FIELD(rarity_def, power, "power", NUMBER,
          "What `effect.power` is, for an effect that is held in this rarity.", POINTS,
          .fallback = "1"),
    DEF_FIELDS,
};

const field_table scape_rarity_table = {
    DEF_TABLE(rarity_def, "rarity", rarity_fields),
    .section = "rarities",
    .kind = SCAPE_KIND_RARITY,
    .doc = "A class of goods, which is drawn as often however many goods it has.",
    .provides = scape_for_a_customer,
};

static const field reroll_fields[] = {
    FIELD(reroll_def, price, "price", INT, "It may read `shop.rerolls`, to rise with each.", POINTS,
          LIVE),
    FIELD(reroll_def, currency, "currency", DEF, "What it is paid from, if not the shop's.",
          .table = &scape_variable_table),
    FIELD(reroll_def, times, "times", INT,
          "How many one shop sells. Left out, there is no end to them.", POINTS, LIVE,
          .fallback = "1000000"),
    DEF_FIELDS,
};

static void finish_reroll(void *self, linker *link)
{
    scape_check_currency(&((const reroll_def *)self)->currency, link);
}

const field_table scape_reroll_table = {
    DEF_TABLE(reroll_def, "reroll", reroll_fields),
    .section = "rerolls",
    .kind = SCAPE_KIND_REROLL,
    .is_offered = true,
    .doc = "An offer that draws the others of its shop afresh.",
    .finish = finish_reroll,
    FINISH_READS("currency"),
    .provides = scape_in_a_shop,
};

const offer_terms *scape_terms_of(const def *goods)
{
    if (is_effect(goods)) return &((const effect_def *)goods)->terms;
    return goods && goods->table == &scape_edit_table ? &((const edit_def *)goods)->terms : NULL;
}

static bool is_named(const scape_content *content, const def *any)
{
    uint32_t count;
    const def *const *all = scape_content_section(content, any->table, &count);
    return count > 0 && any->id >= all[0]->id && any->id <= all[count - 1]->id;
}

void scape_check_rarities(const rarity_list *rarities, linker *link)
{
    FOR_EACH (const rarity_def *, rarity, *rarities)
        if (*rarity && !is_named(scape_link_content(link), &(*rarity)->header))
            scape_link_error(link, rarity, "define a rarity under \"rarities\", and name it here");
}

static bool can_be_had(const def *any)
{
    return is_effect(any) || any->table == &scape_weapon_table || any->table == &scape_player_table;
}

static bool is_known(const char *word, linker *link)
{
    return scape_is_effect_word(word, link) ||
           scape_link_knows_word(link, &scape_weapon_table, word) ||
           scape_link_knows_word(link, &scape_player_table, word);
}

/* Whether a player could come to meet a prerequisite, without what the terms exclude. */
static bool can_be_met(const char *word, const offer_terms *terms, linker *link)
{
    const scape_content *content = scape_link_content(link);
    if (!scape_link_spend(link, 1 + content->def_count / 16)) return true;
    FOR_EACH_DEF (any, content)
        if (can_be_had(any) && (!is_effect(any) || scape_terms_of(any)->is_attainable) &&
            scape_answers_to(any, word) && !answers_to_any(any, &terms->excluded))
            return true;
    return false;
}

static const char *const *first_unmet(const offer_terms *terms, linker *link)
{
    FOR_EACH (const char *, word, terms->required)
        if (!can_be_met(*word, terms, link)) return word;
    return NULL;
}

void scape_plan_offers(linker *link)
{
    const scape_content *content = scape_link_content(link);
    FOR_EACH_DEF (any, content) {
        const action *action =
            any->table == &scape_action_table ? (const struct action *)any : NULL;
        if (action && action->verb == DO_GIVE && action->give.effect)
            ((effect_def *)action->give.effect)->terms.is_attainable = true;
        if (any->table == &scape_trait_table) ((effect_def *)any)->terms.is_attainable = true;
    }
    for (bool has_grown = true; has_grown && scape_link_spend(link, content->def_count / 16);) {
        has_grown = false;
        FOR_EACH_DEF (any, content) {
            offer_terms *terms = is_effect(any) ? &((effect_def *)any)->terms : NULL;
            if (terms && !terms->is_attainable && !first_unmet(terms, link))
                has_grown = terms->is_attainable = true;
        }
    }
}

static bool can_draw(const slot_def *slot, const def *goods)
{
    const offer_terms *terms = scape_terms_of(goods);
    if (!terms || !can_be_positive(&terms->weight)) return false;
    FOR_EACH (const rarity_def *, rarity, terms->rarities)
        if (scape_slot_admits(slot, goods, *rarity) &&
            can_be_positive(scape_weight_in_slot(slot, *rarity)))
            return true;
    return scape_slot_admits(slot, goods, NULL);
}

static bool is_drawn_somewhere(const def *goods, linker *link)
{
    const scape_content *content = scape_link_content(link);
    if (!scape_link_spend(link, 1 + content->def_count / 16)) return true;
    if (!is_named(content, goods)) return false;
    FOR_EACH_DEF (any, content)
        if (any->table == &scape_slot_table && can_draw((const slot_def *)any, goods)) return true;
    return false;
}

static bool refuse_unknown(const word_list *words, linker *link)
{
    FOR_EACH (const char *, word, *words) {
        if (is_known(*word, link)) continue;
        scape_link_objection(link, word, "no effect, weapon or player has the name or tag \"%s\"",
                             *word);
        return true;
    }
    return false;
}

static bool is_plainly_false(const scape_formula *test)
{
    const formula_step *steps = test ? test->steps : NULL;
    return steps && steps[0].op == OP_CONSTANT && steps[0].constant == 0 && steps[1].op == OP_END;
}

void scape_inspect_terms(const def *goods, linker *link)
{
    const offer_terms *terms = scape_terms_of(goods);
    if (refuse_unknown(&terms->required, link) || refuse_unknown(&terms->excluded, link)) return;
    const char *const *unmet = first_unmet(terms, link);
    if (unmet)
        scape_link_objection(link, unmet,
                             "it can never be offered: whatever is \"%s\" is excluded by it, or "
                             "has prerequisites that go round in a circle",
                             *unmet);
    FOR_EACH (condition, test, terms->checks.all)
        if (is_plainly_false(test->test))
            scape_link_objection(link, test, "it can never be offered: this is never true");
    bool is_meant_for_shops = terms->required.count + terms->checks.all.count > 0 ||
                              terms->rarities.count > 0 ||
                              scape_link_is_written(link, &terms->weight);
    if (is_meant_for_shops && can_be_positive(&terms->weight) && !is_drawn_somewhere(goods, link))
        scape_link_objection(link, goods, "it can never be offered: no shop has a slot for it");
}

static bool has_goods(const slot_def *slot, const field_table *section, linker *link)
{
    uint32_t count;
    const def *const *all = scape_content_section(scape_link_content(link), section, &count);
    for (uint32_t index = 0; index < count; index++)
        if (!scape_link_can_read(link, all[index]) || can_draw(slot, all[index])) return true;
    return !scape_link_spend(link, count / 16);
}

void scape_inspect_slot(const void *self, uint32_t provided, linker *link)
{
    (void)provided;
    const slot_def *slot = self;
    if (!is_drawn(slot) || has_goods(slot, &scape_edit_table, link)) return;
    for (const field_table *const *section = scape_effect_tables; *section; section++)
        if (has_goods(slot, *section, link)) return;
    scape_link_objection(link, self, "this slot can never offer anything: nothing suits it");
}
