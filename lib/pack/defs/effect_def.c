#include "pack/defs/effect_def.h"

#include "clock/song.h"
#include "pack/defs/ability_def.h"
#include "pack/formula/formula.h"
#include "pack/linker.h"

_Static_assert(OCCASION_COUNT <= 32, "an actor has a bit for each occasion");

#define AS_OCCASION_WORD(id, word, ...) word,
static const char *const occasion_words[] = {OCCASIONS(AS_OCCASION_WORD) NULL};

#define AS_OCCASION_ROW(id, word, holder, provides) {holder, provides},
static const struct {
    uint32_t holder, provides;
} occasions[] = {OCCASIONS(AS_OCCASION_ROW)};

/* What the occasion itself has put an end to. */
static const uint32_t ended_by[OCCASION_COUNT] = {
    [WHEN_LOST] = HAS_HELD,        [WHEN_DEATH] = HAS_LIFE,
    [WHEN_KILL] = HAS_PARTY,       [WHEN_ALERTED] = HAS_SLUMBER | HAS_PEACE,
    [WHEN_ROOM_CLEAR] = HAS_PEACE, [WHEN_WAVE] = HAS_PEACE};

/* Only an enemy's attack has a target before it hits. */
static uint32_t in_trigger(const void *self, uint32_t holder)
{
    int32_t when = ((const trigger *)self)->when;
    uint32_t provided = (holder | HAS_MOMENT | occasions[when].provides) & ~ended_by[when];
    if (!(holder & HAS_PLAYER) && (when == WHEN_ATTACK || when == WHEN_FIRING))
        provided |= HAS_TARGET;
    if (!(holder & HAS_PLAYER) && (when == WHEN_ATTACK || when == WHEN_DASH ||
                                   when == WHEN_FIRING || when == WHEN_HITTING || when == WHEN_HIT))
        provided &= ~(uint32_t)HAS_PRESS;
    return provided;
}

static uint32_t in_triggers_guard(const void *self, uint32_t holder)
{
    return in_trigger(self, holder) | HAS_COUNTERS;
}

static bool changes_the_body(const stat_values *values)
{
    FOR_EACH (stat_value, entry, *values)
        if (entry->stat &&
            (entry->stat->role == ROLE_MAX_HEALTH || entry->stat->role == ROLE_SPEED))
            return true;
    return false;
}

/* Most stats are read when they are needed, as in a hit, and their modifiers see what is at hand.
 */
static uint32_t in_modifiers(const void *self, uint32_t holder)
{
    const effect_def *effect = self;
    if (changes_the_body(&effect->add) || changes_the_body(&effect->scale) || effect->forbids ||
        effect->skating || effect->tie)
        return holder;
    return holder | HAS_TARGET | HAS_ATTACK | HAS_HIT | HAS_WEAPON | HAS_DICE;
}

static uint32_t in_first_trigger(const void *self, uint32_t holder)
{
    return in_trigger(&((const effect_def *)self)->first, holder);
}

/* Which weapon and dash are in hand is asked at any time, and the rest during an attack. */
static uint32_t in_modifiers_guard(const effect_def *effect, uint32_t holder)
{
    uint32_t provided = in_modifiers(effect, holder);
    if (changes_the_dash(effect) || effect->abilities.count > 0) return holder;
    FOR_EACH (weapon_change, change, effect->weapons)
        provided &= change->swap ? holder : holder | HAS_ATTACK | HAS_WEAPON;
    return provided;
}

static uint32_t in_first_guard(const void *self, uint32_t holder)
{
    const effect_def *effect = self;
    return effect->first.when == WHEN_NEVER ? in_modifiers_guard(effect, holder) | HAS_COUNTERS
                                            : in_triggers_guard(&effect->first, holder);
}

static uint32_t at_any_time(const void *self, uint32_t holder)
{
    (void)self;
    return holder & ~(uint32_t)HAS_DICE;
}

/* `path` leads from the owner to the trigger's members. */
#define TRIGGER_FIELDS(owner, path, guard_rule, action_rule)                                       \
    FIELD(owner, path when, "when", CHOICE, "What sets it off.", .words = occasion_words),         \
        FIELD(owner, path signal, "signal", DEF, "For `when: signal`: which one.",                 \
              .table = &scape_signal_table),                                                       \
        FIELD(owner, path variable, "variable", DEF, "For `when: changed`: which one.",            \
              .table = &scape_variable_table),                                                     \
        FIELD(owner, path cue, "cue", TEXT,                                                        \
              "For `when: cue`: which one, if not any. Its actions land on it, so their previews " \
              "start ahead."),                                                                     \
        FIELD(owner, path after, "after", BEATS,                                                   \
              "For `when: still`: the beats that it has stood, by default 1. For `when: moved`: "  \
              "the least that it had.",                                                            \
              RANGE(0.25, 10000), LIVE, .provides = at_any_time),                                  \
        FIELD(owner, path per_beat, "per_beat", INT,                                               \
              "For `when: beat`: it comes this many times in each beat, evenly spaced.",           \
              RANGE(1, MAX_PER_BEAT), LIVE, .fallback = "1", .provides = at_any_time),             \
        GUARD_FIELDS(owner, path checks, guard_rule),                                              \
        FIELD(owner, path actions, "do", STRUCT, "What happens, in order.", ACTIONS,               \
              .provides = (action_rule))

static void finish_trigger(void *self, linker *link)
{
    trigger *rule = self;
    if (rule->when == WHEN_NEVER && rule->actions.count > 0)
        scape_link_error(link, &rule->actions, "\"do\" needs a \"when\"");
    if ((rule->when == WHEN_SIGNAL) != (rule->signal != NULL))
        scape_link_error(link, &rule->when, "\"when: signal\" and \"signal\" go together");
    if ((rule->when == WHEN_CHANGED) != (rule->variable != NULL))
        scape_link_error(link, &rule->when, "\"when: changed\" and \"variable\" go together");
    if (rule->cue && rule->when != WHEN_CUE)
        scape_link_error(link, &rule->cue, "\"cue\" here belongs with \"when: cue\"");
    if (is_given(&rule->after) && rule->when != WHEN_STILL && rule->when != WHEN_MOVED)
        scape_link_error(link, &rule->after,
                         "\"after\" belongs with \"when: still\" or \"when: moved\"");
    if (rule->when == WHEN_STILL && !is_given(&rule->after)) rule->after.value = (double)SCAPE_BEAT;
    if (rule->when != WHEN_BEAT && scape_link_is_written(link, &rule->per_beat))
        scape_link_error(link, &rule->per_beat, "\"per_beat\" belongs with \"when: beat\"");
    if (rule->variable) ((variable_def *)rule->variable)->is_watched = true;
    rule->has_no_other = !(occasions[rule->when].provides & HAS_TARGET);
    FOR_EACH (action, action, rule->actions) {
        uint32_t lacking = action->extent.needs & HAS_ALL_PENDING & ~occasions[rule->when].provides;
        if (lacking) scape_link_error(link, action, "this needs %s", scape_words_for_need(lacking));
        if (rule->when != WHEN_CUE || !action->extent.warns) continue;
        rule->warns = true;
        if (!action->cue) rule->lead = MAX(rule->lead, action->extent.lead - action->beat);
    }
}

static void inspect_trigger(const void *self, uint32_t holder, linker *link)
{
    const trigger *rule = self;
    scape_link_demand(link, &rule->when, occasion_words[rule->when], occasions[rule->when].holder,
                      holder);
    if (rule->when == WHEN_CUE) scape_check_cue(&rule->cue, link);
}

static void inspect_further_trigger(const void *self, uint32_t holder, linker *link)
{
    inspect_trigger(self, holder, link);
    if (((const trigger *)self)->when == WHEN_NEVER)
        scape_link_objection(link, self, "this trigger needs a \"when\"");
}

static const field trigger_fields[] = {TRIGGER_FIELDS(trigger, , in_triggers_guard, in_trigger)};

static const field_table trigger_table = {
    PART_TABLE(trigger, "trigger", trigger_fields),
    .doc = "When something happens to the holder, if the conditions hold, do the actions. In "
           "`firing`, `hitting`, `being_hit` and `dying` it is still pending and can be changed.",
    .finish = finish_trigger,
    .inspect = inspect_further_trigger,
};

static bool has_conditional_modifiers(const effect_def *effect)
{
    return effect->first.when == WHEN_NEVER && condition_count(&effect->first.checks) > 0;
}

static bool are_steady(const stat_values *values)
{
    FOR_EACH (stat_value, entry, *values) {
        if (!entry->value.formula) continue;
        FOR_EACH (mention, name, entry->value.formula->mentions)
            if (name->step.reading != READ_own_stacks && name->step.reading != READ_power)
                return false;
    }
    return true;
}

static void finish_duration(effect_def *effect, linker *link)
{
    bool has_beats = scape_link_is_written(link, &effect->beats);
    if (scape_link_is_written(link, &effect->ms)) {
        if (has_beats && effect->beats.value > 0)
            scape_link_error(link, &effect->ms, "write \"beats\" or \"ms\", not both");
        effect->beats = (quantity){0};
    }
    if (scape_link_is_written(link, &effect->max_beats) && has_beats && !effect->beats.formula &&
        !effect->max_beats.formula && effect->max_beats.value > 0 &&
        effect->max_beats.value < effect->beats.value)
        scape_link_error(link, &effect->beats, "\"beats\" is above \"max_beats\", %g",
                         effect->max_beats.value / (double)SCAPE_BEAT);
}

static bool changes_damage_taken(const stat_values *values)
{
    FOR_EACH (stat_value, entry, *values)
        if (entry->stat && entry->stat->role == ROLE_DAMAGE_TAKEN) return true;
    return false;
}

static void finish_effect(void *self, linker *link)
{
    effect_def *effect = self;
    finish_trigger(&effect->first, link);
    finish_duration(effect, link);
    scape_check_rarities(&effect->terms.rarities, link);
    if (effect->kept == KEPT_BY_PROFILE && effect->terms.rarities.count > 1)
        scape_link_error(link, &effect->terms.rarities,
                         "a profile keeps no rarity, so what it keeps can come in only one");
    for (uint32_t index = 0; index < trigger_count(effect); index++) {
        const trigger *rule = trigger_at(effect, index);
        effect->occasions |= UINT32_C(1) << rule->when;
        if (rule->when == WHEN_STILL) ((trigger *)rule)->counter = effect->counter_count++;
        for (uint32_t place = 0; place < condition_count(&rule->checks); place++)
            effect->counter_count = scape_number_counters(condition_at(&rule->checks, place)->test,
                                                          effect->counter_count);
    }
    if (effect->counter_count > MAX_EFFECT_VALUES)
        scape_link_error(link, self,
                         "an effect has at most %d of \"every\", \"once\" and \"still\"",
                         MAX_EFFECT_VALUES);
    effect->is_live = has_conditional_modifiers(effect) || has_formula(&effect->add) ||
                      has_formula(&effect->scale);
    effect->is_steady = !has_conditional_modifiers(effect) && are_steady(&effect->add) &&
                        are_steady(&effect->scale);
    effect->defends = (effect->occasions >> WHEN_BEING_HIT & 1) ||
                      (effect->forbids & FORBIDS_BEING_HURT) ||
                      changes_damage_taken(&effect->add) || changes_damage_taken(&effect->scale);
}

static uint32_t in_effect(const void *self, uint32_t around)
{
    uint32_t kind = ((const def *)self)->table->kind;
    uint32_t holders =
        kind == SCAPE_KIND_STATUS || kind == SCAPE_KIND_TRAIT ? HAS_ANYBODY : HAS_PLAYER;
    holders |= HAS_AMMUNITION;
    return HAS_SELF | HAS_EFFECT | (around & HAS_INNATE ? holders & around : holders);
}

static void inspect_effect(const void *self, uint32_t around, linker *link)
{
    const effect_def *effect = self;
    uint32_t holder = in_effect(self, around);
    inspect_trigger(&effect->first, holder, link);
    for (uint32_t index = 0;
         has_conditional_modifiers(effect) && index < condition_count(&effect->first.checks);
         index++) {
        const condition *test = condition_at(&effect->first.checks, index);
        if (test->test && (test->test->needs & HAS_COUNTERS))
            scape_link_demand(link, test, "if", HAS_COUNTERS, 0);
    }
    scape_inspect_terms(self, link);
    if (effect->skating) scape_link_demand(link, &effect->skating, "skating", HAS_PLAYER, holder);
    if (effect->dash) scape_link_demand(link, &effect->dash, "dash", HAS_PLAYER, holder);
    if (scape_link_is_written(link, &effect->dash_cooldown))
        scape_link_demand(link, &effect->dash_cooldown, "dash_cooldown", HAS_PLAYER, holder);
    if (effect->forbids & FORBIDS_LOYALTY)
        scape_link_demand(link, &effect->forbids, "loyalty", HAS_BRAIN, holder);
    if (effect->abilities.count > 0)
        scape_link_demand(link, &effect->abilities, "abilities", HAS_PLAYER, holder);
    scape_inspect_abilities(&effect->abilities, link);
    if (effect->drops.count > 0)
        scape_link_demand(link, &effect->drops, "drops", HAS_BRAIN, holder);
    if (has_conditional_modifiers(effect) && effect->add.count + effect->scale.count == 0 &&
        !effect->forbids && !effect->skating && !effect->tie && !changes_arms(effect))
        scape_link_objection(link, condition_at(&effect->first.checks, 0),
                             "with no \"when\", conditions are for modifiers, and it has none");
}

static uint32_t in_players_dash(const void *self, uint32_t holder)
{
    (void)self;
    return (holder & ~(uint32_t)(HAS_BRAIN | HAS_EFFECT)) | HAS_MOMENT | HAS_ATTACK;
}

static uint32_t as_it_is_given(const void *self, uint32_t holder)
{
    (void)self;
    return holder | HAS_DICE;
}

/* The arguments are the defaults by which the kinds differ. */
#define EFFECT_FIELDS(usual_beats, usual_max_beats, usual_stacks, usual_keeping, usual_holder)     \
    FIELD(effect_def, add, "add", STRUCT,                                                          \
          "Added to the holder's stats, for each stack. A percentage of max health, speed or "     \
          "attack is a share of it.",                                                              \
          STAT_VALUES, .provides = in_modifiers),                                                  \
        FIELD(effect_def, scale, "scale", STRUCT,                                                  \
              "Multiplies the holder's stats, for each stack.", STAT_FACTORS,                      \
              .provides = in_modifiers),                                                           \
        FIELD(effect_def, forbids, "forbids", CHOICES,                                             \
              "What its holder cannot do. One that cannot think drops its move, and its `beat` "   \
              "triggers rest. An enemy with no loyalty fights for the other side.",                \
              WORDS("moving", "thinking", "being_hurt", "loyalty")),                               \
        FIELD(effect_def, skating, "skating", DEF, "A player who holds it moves by this profile.", \
              .table = &scape_skating_table),                                                      \
        FIELD(effect_def, tie, "tie", DEF, "Binds its holder to whoever gave it.",                 \
              .table = &scape_tie_table),                                                          \
        FIELD(effect_def, weapons, "weapons", STRUCT, "What it does to its holder's weapons.",     \
              .flags = FIELD_LIST, .table = &scape_weapon_change_table, .most_items = 16),         \
        FIELD(effect_def, dash, "dash", DEF, "A player who holds it dashes by this.",              \
              .table = &scape_dash_table, .provides = in_players_dash),                            \
        FIELD(effect_def, dash_cooldown, "dash_cooldown", REAL,                                    \
              "Multiplies a player's dash cooldown, for each stack.", RANGE(0, 100),               \
              .fallback = "1", .flags = FIELD_LIVE | FIELD_FACTOR, .provides = as_it_is_given),    \
        FIELD(effect_def, abilities, "abilities", DEF,                                             \
              "A player who holds it has these, and they are tried before its own.", ABILITIES),   \
        TRIGGER_FIELDS(effect_def, first., in_first_guard, in_first_trigger),                      \
        FIELD(effect_def, also, "also", STRUCT, "Further triggers.", .flags = FIELD_LIST,          \
              .table = &trigger_table, .most_items = MAX_TRIGGERS - 1),                            \
        FIELD(effect_def, beats, "beats", BEATS, "How long it lasts; 0 for no end.", DURATION,     \
              LIVE, .fallback = (usual_beats), .provides = as_it_is_given),                        \
        FIELD(effect_def, ms, "ms", MILLIS, "Or how long in milliseconds.", LONG_MOMENT, LIVE,     \
              .provides = as_it_is_given),                                                         \
        FIELD(effect_def, again, "again", CHOICE,                                                  \
              "Given again, its time is added to what is left, starts afresh, or stays as it is.", \
              WORDS("extends", "restarts", "keeps")),                                              \
        FIELD(effect_def, max_beats, "max_beats", BEATS,                                           \
              "Its time adds up to no more than this; 0 for no limit.", DURATION, LIVE,            \
              .fallback = (usual_max_beats), .provides = as_it_is_given),                          \
        FIELD(effect_def, max_stacks, "max_stacks", INT,                                           \
              "Given again, it gains a stack, up to this many.", RANGE(1, MAX_STACKS), LIVE,       \
              .fallback = (usual_stacks)),                                                         \
        FIELD(effect_def, loses_one_stack, "wears_off", CHOICE,                                    \
              "When its time is up it goes, or loses one stack and starts afresh.",                \
              WORDS("whole", "by_stack")),                                                         \
        FIELD(                                                                                     \
            effect_def, kept, "kept", CHOICE,                                                      \
            "A player keeps it at most until the end of the room, of the run, or in the profile.", \
            WORDS("room", "run", "profile"), .fallback = (usual_keeping)),                         \
        FIELD(effect_def, goes_to_target, "given_to", CHOICE,                                      \
              "Whom `give` gives it to unless told.", WORDS("self", "target"),                     \
              .fallback = (usual_holder)),                                                         \
        FIELD(effect_def, drops, "drops", STRUCT, "Added to those of an enemy that holds it.",     \
              DROPS, .provides = scape_at_a_death),                                                \
        FIELD(effect_def, price, "price", INT, "In a shop that is not free.", POINTS, LIVE,        \
              .provides = scape_in_a_shop),                                                        \
        OFFER_FIELDS(effect_def)

#define EFFECT_TABLE(table_noun, table_section, table_kind, table_fields)                          \
    DEF_TABLE(effect_def, table_noun, table_fields),                                               \
        .section = (table_section), .kind = (table_kind), .finish = finish_effect,                 \
        .provides = in_effect, .inspect = inspect_effect,                                          \
        FINISH_READS("when", "signal", "variable", "if", "unless", "do", "also", "beats", "ms",    \
                     "max_beats", "cue", "after", "per_beat", "kept", "rarity", "requires",        \
                     "excludes", "offer_if", "weight")

static const field status_fields[] = {
    EFFECT_FIELDS("4", "16", "1", "room", "target"),
    DEF_FIELDS,
};
static const field trait_fields[] = {
    EFFECT_FIELDS(NULL, NULL, "1", "run", NULL),
    DEF_FIELDS,
};

static const field powerup_fields[] = {
    EFFECT_FIELDS(NULL, NULL, "1", "run", NULL),
    FIELD(effect_def, pool, "pool", DEF, "The pool that shops draw it from.",
          .table = &scape_pool_table),
    DEF_FIELDS,
};

static const field upgrade_fields[] = {
    EFFECT_FIELDS(NULL, NULL, "1", "profile", NULL),
    FIELD(effect_def, region, "region", DEF, "It is offered once the profile has reached this.",
          .table = &scape_region_table),
    DEF_FIELDS,
};

static const field item_fields[] = {
    EFFECT_FIELDS(NULL, NULL, "999", "run", NULL),
    DEF_FIELDS,
};

const field_table scape_status_table = {
    EFFECT_TABLE("status", "statuses", SCAPE_KIND_STATUS, status_fields),
    .doc = "An effect that by default goes to the target, and wears off.",
};

const field_table scape_trait_table = {
    EFFECT_TABLE("trait", "traits", SCAPE_KIND_TRAIT, trait_fields),
    .doc = "An effect that an actor is born with or given, such as being elite.",
};

const field_table scape_powerup_table = {
    EFFECT_TABLE("power-up", "powerups", SCAPE_KIND_POWERUP, powerup_fields),
    .is_offered = true,
    .doc = "An effect that shops offer, and that by default a player keeps one of for the run.",
};

const field_table scape_upgrade_table = {
    EFFECT_TABLE("upgrade", "upgrades", SCAPE_KIND_UPGRADE, upgrade_fields),
    .is_offered = true,
    .doc = "An effect that by default the profile keeps from run to run.",
};

const field_table scape_item_table = {
    EFFECT_TABLE("item", "items", SCAPE_KIND_ITEM, item_fields),
    .is_offered = true,
    .doc = "An effect that by default a player keeps for the run, and that stacks.",
};

const field_table *const scape_effect_tables[] = {&scape_status_table,  &scape_trait_table,
                                                  &scape_powerup_table, &scape_upgrade_table,
                                                  &scape_item_table,    NULL};

bool scape_is_effect_word(const char *word, linker *link)
{
    for (const field_table *const *table = scape_effect_tables; *table; table++)
        if (scape_link_knows_word(link, *table, word)) return true;
    return false;
}
