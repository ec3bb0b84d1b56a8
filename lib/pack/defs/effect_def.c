#include "pack/defs/effect_def.h"

#include "pack/linker.h"

#define OCCASION_WORDS                                                                             \
    WORDS("never", "beat", "gained", "attack", "dash", "firing", "hitting", "hit", "being_hit",    \
          "hurt", "dying", "death", "kill", "thaw", "alerted", "signal", "run_start",              \
          "room_start", "room_clear", "pickup")

/* `path` leads from the owner to the trigger's members. */
#define TRIGGER_FIELDS(owner, path)                                                                \
    FIELD(owner, path when, "when", CHOICE, "What sets it off.", OCCASION_WORDS),                  \
        FIELD(owner, path signal, "signal", DEF, "For `when: signal`: which one.",                 \
              .table = &scape_signal_table),                                                       \
        GUARD_FIELDS(owner, path checks),                                                          \
        FIELD(owner, path actions, "do", STRUCT, "What happens, in order.", ACTIONS)

static bool suits_occasion(const action *deed, int32_t when)
{
    bool is_hit = when == WHEN_HITTING || when == WHEN_BEING_HIT;
    switch (deed->verb) {
    case DO_SCALE: return is_hit;
    case DO_EXTRA_SHOTS: return when == WHEN_FIRING;
    case DO_CANCEL: return is_hit || when == WHEN_FIRING || when == WHEN_DYING;
    default: return true;
    }
}

static void finish_trigger(void *self, linker *link)
{
    trigger *rule = self;
    if (rule->when == WHEN_NEVER && rule->actions.count > 0)
        scape_link_error(link, &rule->actions, "\"do\" needs a \"when\"");
    if ((rule->when == WHEN_SIGNAL) != (rule->signal != NULL))
        scape_link_error(link, &rule->when, "\"when: signal\" and \"signal\" go together");
    if (scape_find_condition(&rule->checks, IF_EVERY) &&
        scape_find_condition(&rule->checks, IF_ONCE))
        scape_link_error(link, &rule->checks.all, "a trigger has \"every\" or \"once\", not both");
    FOR_EACH (action, deed, rule->actions)
        if (!suits_occasion(deed, rule->when))
            scape_link_error(link, &rule->actions,
                             "nothing of that kind is pending here: \"scale\" needs hitting or "
                             "being_hit, \"extra_shots\" firing, and \"cancel\" those or dying");
}

static const field trigger_fields[] = {TRIGGER_FIELDS(trigger, )};

static const field_table trigger_table = {
    PART_TABLE(trigger, "trigger", trigger_fields),
    .doc = "When something happens to the holder, if the conditions hold, do the actions. In "
           "`firing`, `hitting`, `being_hit` and `dying` it is still pending and can be changed.",
    .finish = finish_trigger,
};

static void finish_effect(void *self, linker *link)
{
    effect_def *effect = self;
    finish_trigger(&effect->first, link);
    for (uint32_t index = 0; index < trigger_count(effect); index++)
        effect->occasions |= UINT32_C(1) << trigger_at(effect, index)->when;
    if (effect->max_beats < effect->beats)
        scape_link_error(link, &effect->beats, "\"beats\" is above \"max_beats\", %d",
                         (int)effect->max_beats);
}

#define EFFECT_FIELDS                                                                              \
    FIELD(effect_def, add, "add", STRUCT, "Added to the holder's stats.", STAT_VALUES),            \
        FIELD(effect_def, scale, "scale", STRUCT, "Multiplies the holder's stats.", STAT_VALUES),  \
        TRIGGER_FIELDS(effect_def, first.),                                                        \
        FIELD(effect_def, also, "also", STRUCT, "Further triggers.", .flags = FIELD_LIST,          \
              .table = &trigger_table, .most_items = MAX_TRIGGERS - 1),                            \
        FIELD(effect_def, marks, "marks", CHOICES, "How its holder is shown.",                     \
              WORDS("elite", "shielded")),                                                         \
        FIELD(effect_def, skating, "skating", DEF, "A player who holds it moves by this profile.", \
              .table = &scape_skating_table)

#define EFFECT_TABLE(table_noun, table_section, table_kind, table_fields)                          \
    DEF_TABLE(effect_def, table_noun, table_fields),                                               \
        .section = (table_section), .kind = (table_kind), .finish = finish_effect,                 \
        FINISH_READS("when", "signal", "if", "unless", "do", "also", "beats", "max_beats")

static const field status_fields[] = {
    EFFECT_FIELDS,
    FIELD(effect_def, beats, "beats", INT, "How long one application lasts.", RANGE(1, 10000),
          .fallback = "4"),
    FIELD(effect_def, max_beats, "max_beats", INT, "Applying it again adds time, up to this.",
          RANGE(1, 10000), .fallback = "16"),
};

#define PRICE_FIELD FIELD(effect_def, price, "price", INT, "In a shop that is not free.", POINTS)

static const field trait_fields[] = {
    EFFECT_FIELDS,
    FIELD(effect_def, drops, "drops", STRUCT, "Added to those of an enemy that holds it.", DROPS),
};

static const field powerup_fields[] = {
    EFFECT_FIELDS,
    PRICE_FIELD,
    FIELD(effect_def, pool, "pool", DEF, "The pool that shops draw it from.",
          .table = &scape_pool_table),
};

static const field upgrade_fields[] = {
    EFFECT_FIELDS,
    PRICE_FIELD,
    FIELD(effect_def, region, "region", DEF, "It is offered once the profile has reached this.",
          .table = &scape_region_table),
};

static const field item_fields[] = {EFFECT_FIELDS, PRICE_FIELD};

const field_table scape_status_table = {
    EFFECT_TABLE("status", "statuses", SCAPE_KIND_STATUS, status_fields),
    .doc = "An effect that wears off. Its strength never stacks.",
};

const field_table scape_trait_table = {
    EFFECT_TABLE("trait", "traits", SCAPE_KIND_TRAIT, trait_fields),
    .doc = "An effect that an actor is born with or granted, such as being elite.",
};

const field_table scape_powerup_table = {
    EFFECT_TABLE("power-up", "powerups", SCAPE_KIND_POWERUP, powerup_fields),
    .is_offered = true,
    .doc = "An effect that a player keeps for the run. One of each can be held.",
};

const field_table scape_upgrade_table = {
    EFFECT_TABLE("upgrade", "upgrades", SCAPE_KIND_UPGRADE, upgrade_fields),
    .is_offered = true,
    .doc = "An effect that the profile keeps from run to run.",
};

const field_table scape_item_table = {
    EFFECT_TABLE("item", "items", SCAPE_KIND_ITEM, item_fields),
    .is_offered = true,
    .doc = "An effect that a player keeps for the run, and whose modifiers stack.",
};
