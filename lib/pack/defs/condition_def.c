#include "pack/defs/action_def.h"

#include "pack/linker.h"

const condition *scape_find_condition(const guard *checks, condition_kind kind)
{
    FOR_EACH (condition, test, checks->all)
        if (test->kind == (int32_t)kind) return test;
    FOR_EACH (condition, test, checks->none)
        if (test->kind == (int32_t)kind) return test;
    return NULL;
}

void scape_refuse_counting(const guard *checks, linker *link)
{
    if (scape_find_condition(checks, IF_EVERY) || scape_find_condition(checks, IF_ONCE))
        scape_link_error(link, &checks->all,
                         "\"every\" and \"once\" count how often a trigger fires, so they belong "
                         "in the \"if\" beside a \"when\"");
}

#define WORD_CASE(key, tag, doc) FIELD(condition, count, key, WORD, doc, CASE(tag))

static const field condition_fields[] = {
    WORD_CASE("on_beat", IF_ON_BEAT, "The attack was pressed on time."),
    WORD_CASE("off_beat", IF_OFF_BEAT, "The attack was pressed, and missed the beat."),
    WORD_CASE("perfect", IF_PERFECT, "The attack completes a combo that was all on time."),
    WORD_CASE("crit", IF_CRIT, "The hit is critical."),
    FIELD(condition, count, "grade", INT, "The press earned at least this grade of its song.",
          CASE(IF_GRADE), RANGE(1, 255)),
    FIELD(condition, count, "step", INT, "The attack is this step of the combo.", CASE(IF_STEP),
          RANGE(1, 255)),
    WORD_CASE("melee", IF_MELEE, "The attack came from a player's melee button."),
    WORD_CASE("ranged", IF_RANGED, "The attack came from a player's ranged button."),
    FIELD(condition, weapon, "weapon", DEF, "The attack came from this weapon.", CASE(IF_WEAPON),
          .table = &scape_weapon_table),
    FIELD(condition, count, "every", INT, "Holds each nth time that the conditions before it do.",
          CASE(IF_EVERY), RANGE(1, 255)),
    WORD_CASE("once", IF_ONCE, "Holds the first time that the conditions before it do."),
    FIELD(condition, value, "chance", REAL, "Holds by this chance.", CASE(IF_CHANCE), SHARE),
    FIELD(condition, effect, "has", DEF, "The actor has this status.", CASE(IF_HAS),
          .table = &scape_status_table),
    FIELD(condition, effect, "target_has", DEF, "The target has this status.", CASE(IF_TARGET_HAS),
          .table = &scape_status_table),
    FIELD(condition, effect, "has_trait", DEF, "The actor has this trait.", CASE(IF_HAS_TRAIT),
          .table = &scape_trait_table),
    FIELD(condition, effect, "target_has_trait", DEF, "The target has this trait.",
          CASE(IF_TARGET_HAS_TRAIT), .table = &scape_trait_table),
    FIELD(condition, value, "health_below", REAL, "The actor has less than this share of health.",
          CASE(IF_HEALTH_BELOW), SHARE),
    FIELD(condition, value, "target_health_below", REAL,
          "The target has less than this share of health.", CASE(IF_TARGET_HEALTH_BELOW), SHARE),
    FIELD(condition, value, "within", REAL, "The target's centre is at most this many metres away.",
          CASE(IF_WITHIN), METRES),
    FIELD(condition, value, "beyond", REAL,
          "The target's centre is more than this many metres away.", CASE(IF_BEYOND), METRES),
    WORD_CASE("in_sight", IF_IN_SIGHT, "In a brain's rule: no wall hides the target."),
    WORD_CASE("clear_shot", IF_CLEAR_SHOT,
              "In a brain's rule: its widest projectile would pass every wall on the way."),
    FIELD(condition, value, "facing_within", REAL,
          "The actor faces the target to within this many degrees.", CASE(IF_FACING_WITHIN),
          RANGE(0, 180)),
    WORD_CASE("cornered", IF_CORNERED, "It fled for the last beat and got nowhere."),
    WORD_CASE("in_combat", IF_IN_COMBAT, "Some enemy is engaged."),
};

const field_table scape_condition_table = {
    PART_TABLE(condition, "condition", condition_fields),
    .doc = "One test, in a list under `if` or `unless`: a bare word, or a map with one key.",
    .needs_case = true,
    .tag_offset = offsetof(condition, kind),
};
