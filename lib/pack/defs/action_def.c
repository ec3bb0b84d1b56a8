#include "pack/defs/action_def.h"

#include "clock/song.h"
#include "pack/content.h"
#include "pack/defs/actor_def.h"
#include "pack/defs/effect_def.h"
#include "pack/defs/move_def.h"
#include "pack/defs/projectile_def.h"
#include "pack/linker.h"
#include "pack/node.h"

#define POINTS_OF_HEALTH .table = &scape_points_table

static const field selector_fields[] = {
    FIELD(selector, who, "who", CHOICE,
          "By default the target for what harms, and the actor itself for the rest. `giver` gave "
          "the effect whose trigger this is, and `tied` are all who are tied to the actor.",
          WORDS("default", "self", "target", "foes", "allies", "giver", "tied"),
          .flags = FIELD_SHORTHAND),
    FIELD(selector, within, "within", REAL, "For foes and allies: metres.", METRES, LIVE,
          .fallback = "1000"),
    FIELD(selector, nearest, "nearest", INT, "Only this many, nearest first; 0 for all.",
          RANGE(0, 64), LIVE),
    FIELD(selector, by, "by", NUMBER,
          "A score for each, as `target`, such as `-target.health` or `random(0, 1)`.", ANY_NUMBER,
          LIVE),
    FIELD(selector, best, "best", INT, "With `by`: only this many, highest score first.",
          RANGE(0, MOST_CHOSEN), LIVE, .fallback = "1"),
    FIELD(selector, around_target, "around_target", FLAG,
          "Measure from the target, and leave it out, instead of from the actor."),
    FIELD(selector, any_floor, "any_floor", FLAG, "Those on other floors too."),
};

static const field_table selector_table = {
    PART_TABLE(selector, "selector", selector_fields),
    .doc = "Whom an action is done to: `self`, or `{ who: foes, within: 4, nearest: 2 }`.",
};

/* Only a press keeps a projectile on the beat, since it arrives whenever it does. */
static uint32_t in_flight(const void *self, uint32_t around)
{
    (void)self;
    return around & ~(uint32_t)(around & HAS_PRESS ? 0 : HAS_BEAT);
}

static const field fire_fields[] = {
    FIELD(fire_args, projectile, "projectile", DEF,
          "What flies; by default the weapon's, which outside a press is a player's ranged one.",
          .table = &scape_projectile_table, .flags = FIELD_SHORTHAND, .provides = in_flight),
    FIELD(fire_args, emitter, "emitter", DEF, "The pattern; by default the weapon's, or one shot.",
          .table = &scape_emitter_table),
    FIELD(fire_args, preview, "preview", BEATS, "The lines of fire show this long before.",
          DURATION),
    FIELD(fire_args, lead, "lead", REAL,
          "Aims at the target's position + velocity x this many seconds. Negative lags behind.",
          RANGE(-10, 10), LIVE),
    FIELD(fire_args, pitch, "pitch", REAL,
          "Degrees above level. Left out, they are pitched at the target, or as a player aims.",
          RANGE(-90, 90), LIVE),
    FIELD(fire_args, height, "height", REAL,
          "Metres above the floor at which they start. Left out, the middle of the shooter.",
          RANGE(0.01, 1000), LIVE),
    FIELD(fire_args, spares_target, "spares_target", FLAG,
          "They start by passing through the target, as shards from a hit on it should."),
};

static void finish_volley(void *self, linker *link)
{
    fire_args *volley = self;
    volley->has_pitch = scape_link_is_written(link, &volley->pitch);
}

static const field_table fire_table = {
    PART_TABLE(fire_args, "volley", fire_fields),
    .doc = "Projectiles, fired along the aim.",
    .finish = finish_volley,
};

/* Each foe that it might leap to is the target. */
static uint32_t at_a_link(const void *self, uint32_t around)
{
    (void)self;
    return around | HAS_OTHER;
}

static const field chain_fields[] = {
    FIELD(chain_args, damage, "damage", STRUCT, "Plain damage to each foe reached.",
          POINTS_OF_HEALTH, .provides = at_a_link),
    FIELD(chain_args, jumps, "jumps", INT, "How many foes it reaches.", RANGE(1, 64), LIVE,
          .fallback = "3"),
    FIELD(chain_args, range, "range", REAL, "The longest jump, in metres.", METRES, LIVE,
          .fallback = "5"),
    GUARD_FIELDS(chain_args, only, at_a_link),
};

static const field_table chain_table = {
    PART_TABLE(chain_args, "chain", chain_fields),
    .doc = "Leaps from the target to the nearest foe not yet reached that, as the target, passes "
           "its conditions, and on from there.",
};

static const field heal_fields[] = {
    FIELD(heal_args, health, "health", STRUCT, "Points of health.", POINTS_OF_HEALTH,
          .flags = FIELD_SHORTHAND),
    FIELD(heal_args, share, "share", REAL, "A share of max health, added to that.", SHARE, LIVE),
};

static const field_table heal_table = {
    PART_TABLE(heal_args, "healing", heal_fields),
    .doc = "Written `5`, or `40%` for a share of max health.",
};

#define EFFECT_FIELD                                                                               \
    FIELD(                                                                                         \
        give_args, effect, "effect", DEF,                                                          \
        "A status, trait, power-up, upgrade or item. If two have one name, write `traits.NAME`.",  \
        ANY_EFFECT, .flags = FIELD_SHORTHAND | FIELD_REQUIRED, .formerly = "status")

static const field give_fields[] = {
    EFFECT_FIELD,
    FIELD(give_args, beats, "beats", BEATS, "How long; by default the effect's own.", DURATION,
          LIVE),
    FIELD(give_args, ms, "ms", MILLIS, "Or how long in milliseconds.", LONG_MOMENT, LIVE),
    FIELD(give_args, stacks, "stacks", INT, "How many; by default one.", RANGE(0, MAX_STACKS),
          LIVE),
    FIELD(give_args, rarity, "rarity", DEF,
          "One of its rarities; by default the first, or that in which it is held.",
          .table = &scape_rarity_table),
};

static void finish_give(void *self, linker *link)
{
    const give_args *give = self;
    if (give->beats.value > 0 && give->ms.value > 0)
        scape_link_error(link, &give->ms, "write \"beats\" or \"ms\", not both");
}

static const field_table give_table = {
    PART_TABLE(give_args, "effect to give", give_fields),
    .doc = "Written `poison`, or `{ effect: poison, beats: 1.5, stacks: 2 }`.",
    .finish = finish_give,
};

static const field take_fields[] = {
    EFFECT_FIELD,
    FIELD(give_args, stacks, "stacks", INT, "How many; by default all.", RANGE(0, MAX_STACKS),
          LIVE),
};

static const field_table take_table = {
    PART_TABLE(give_args, "effect to take", take_fields),
    .doc = "Written `poison`, or `{ effect: poison, stacks: 1 }`.",
};

static const field assignment_fields[] = {
    FIELD(assignment, variable, "variable", DEF, "The variable.", .table = &scape_variable_table),
    FIELD(assignment, value, "value", NUMBER, "The number. True is 1 and false 0.", LIVE),
};

const field_table scape_assignment_table = {
    PART_TABLE(assignment, "assignment", assignment_fields),
    .doc = "Written as a map from variables to numbers: `{ fury: \"self.fury + 1\" }`.",
};

static const field number_fields[] = {
    FIELD(assignment, name, "name", TEXT, "One of those that the signal `carries`."),
    FIELD(assignment, value, "value", NUMBER, "The number.", LIVE),
};

static const field_table number_table = {
    PART_TABLE(assignment, "signal's number", number_fields),
    .doc = "Written as a map from names to numbers: `{ power: self.fury }`.",
};

static const field spawn_fields[] = {
    FIELD(spawn_args, enemy, "enemy", DEF, "What appears, on the actor's team and at its tier.",
          .table = &scape_enemy_table, .flags = FIELD_SHORTHAND | FIELD_REQUIRED),
    FIELD(spawn_args, count, "count", INT, "How many.", RANGE(0, 64), LIVE, .fallback = "1"),
    FIELD(spawn_args, scatter, "scatter", REAL, "Metres around the place.", METRES, LIVE,
          .fallback = "1"),
    FIELD(spawn_args, line, "line", REAL,
          "Or they stand in a line behind it, this many metres apart, and each is summoned by "
          "the one before.",
          RANGE(0, 100), LIVE),
};

static void finish_spawn(void *self, linker *link)
{
    const spawn_args *summons = self;
    if (is_given(&summons->line) && scape_link_is_written(link, &summons->scatter))
        scape_link_error(link, &summons->line, "write \"scatter\" or \"line\", not both");
}

static const field_table spawn_table = {
    PART_TABLE(spawn_args, "summons", spawn_fields),
    .finish = finish_spawn,
    .doc = "Written `melee`, or `{ enemy: melee, count: 2 }`.",
};

static const field play_fields[] = {
    FIELD(play_args, song, "song", DEF, "The song.", .table = &scape_song_table,
          .flags = FIELD_SHORTHAND | FIELD_REQUIRED),
    FIELD(play_args, at, "at", CHOICE, "The boundary of the current song on which it starts.",
          MUSIC_BOUNDARY_WORDS, .fallback = "bar"),
};

static const field_table play_table = {
    PART_TABLE(play_args, "song change", play_fields),
    .doc = "Does nothing if that song is looping already.",
};

static void measure_strike(const action *action, action_extent *extent)
{
    extent->begins = &action->hazard->header;
    extent->lead = action->hazard->preview;
    extent->warns = action->hazard->lands != NULL;
}

static void measure_fire(const action *action, action_extent *extent)
{
    extent->volley = &action->fire;
    extent->lead = action->fire.preview;
    extent->needs |= action->fire.projectile ? 0 : HAS_AMMUNITION;
}

static void measure_steer(const action *action, action_extent *extent)
{
    extent->steering = &action->steer;
}

static void measure_dash(const action *action, action_extent *extent)
{
    extent->lead = action->dash->preview;
    extent->busy = (scape_beat)action->dash->beats.value;
    extent->begins = &action->dash->header;
    extent->needs |= action->dash->heading == HEADING_POINT ? HAS_SPOT : 0;
}

static void measure_protect(const action *action, action_extent *extent)
{
    extent->protects = &action->number;
}

static void measure_damage(const action *action, action_extent *extent)
{
    extent->deals = &action->amount;
}

static void measure_give(const action *action, action_extent *extent)
{
    extent->begins = &action->give.effect->header;
}

static void measure_spawn(const action *action, action_extent *extent)
{
    extent->summons = &action->spawn;
    if (is_fighter(action->spawn.enemy)) extent->may |= MAY_SUMMON_FIGHTERS;
}

static void measure_signal(const action *action, action_extent *extent)
{
    extent->signal = action->signal;
}

static void measure_extra_shots(const action *action, action_extent *extent)
{
    extent->extra_shots = &action->number;
}

static void measure_series(const action *action, action_extent *extent)
{
    extent->begins = &action->series->header;
}

static void measure_drop(const action *action, action_extent *extent)
{
    extent->loot = &action->drop;
}

static void measure_talk(const action *action, action_extent *extent)
{
    extent->dialogues = &action->dialogues;
}

static void measure_assignments(const action *action, action_extent *extent)
{
    extent->assignments = &action->assignments;
    FOR_EACH (assignment, entry, action->assignments) {
        if (entry->variable->of == OF_EFFECT) extent->needs |= HAS_EFFECT;
        if (entry->variable->of == OF_ACTOR && action->to.who == TO_DEFAULT)
            extent->needs |= HAS_SELF;
    }
}

static void measure_choices(const action *action, action_extent *extent)
{
    extent->choices = &action->choices;
    FOR_EACH (struct action, choice, action->choices) {
        extent->lead = MAX(extent->lead, choice->extent.lead - choice->beat);
        extent->busy = MAX(extent->busy, choice->extent.busy + choice->beat);
        extent->warns |= choice->extent.warns;
        extent->may |= choice->extent.may;
    }
}

static uint32_t by_any_enemy(const void *self, uint32_t around)
{
    return scape_by_nobody(self, around) | HAS_SELF | HAS_BRAIN | HAS_OTHER | HAS_BEAT |
           HAS_WEAPON | HAS_AMMUNITION;
}

static uint32_t among_choices(const void *self, uint32_t around)
{
    (void)self;
    return around | HAS_CHOICE;
}

#define VERB_IS(more) .flags = FIELD_CASE | (more)
#define VERB_TAKES(value_table) VERB_IS(0), .table = &(value_table)
#define AS_VERB_FIELD(id, key, goes_to, needs, may, measure, member, type, doc, ...)               \
    FIELD(action, member, #key, type, doc, .tag = DO_##id, __VA_ARGS__),
#define FORMER_VERB(key, id, of)                                                                   \
    FIELD(action, give.effect, key, DEF, "", VERB_IS(FIELD_FORMER), .tag = (id), .table = &(of))

/* The verbs come first, in the order of their constants. */
static const field action_fields[] = {
    VERBS(AS_VERB_FIELD) FORMER_VERB("grant", DO_GIVE, scape_trait_table),
    FORMER_VERB("cure", DO_TAKE, scape_status_table),
    FORMER_VERB("revoke", DO_TAKE, scape_trait_table),
    FIELD(action, beat, "beat", BEATS,
          "When it lands: in a move, from the end of the charge; elsewhere, from its cause.",
          DURATION),
    FIELD(action, cue, "cue", TEXT,
          "In a move with a song, it runs on each cue of this name; elsewhere, on the playing "
          "song's next."),
    GUARD_FIELDS(action, checks, NULL),
    FIELD(action, to, "to", STRUCT,
          "Whom it is done to. Its conditions and formulas then have each of them as the target.",
          .table = &selector_table),
    FIELD(action, weight, "weight", REAL, "In a `one_of`: how likely it is beside the others.",
          POINTS, LIVE, .fallback = "1"),
    FIELD(action, pick, "pick", INT,
          "Which of a `one_of` or a `talk`, from 0. The last serves for the rest.", POINTS, LIVE),
    FIELD(action, with, "with", STRUCT, "The numbers that a `signal` carries.",
          .flags = FIELD_KEYED, .table = &number_table),
    DEF_FIELDS,
};

typedef struct verb_row {
    recipient goes_to;
    uint32_t needs, may;
    void (*measure)(const action *action, action_extent *extent);
} verb_row;

#define AS_VERB_ROW(id, key, goes_to, needs, may, measure, ...)                                    \
    [DO_##id] = {GOES_TO_##goes_to, needs, may, measure},
static const verb_row verb_rows[] = {VERBS(AS_VERB_ROW)};

static void check_companions(action *action, linker *link)
{
    if (action->cue && action->beat != 0)
        scape_link_error(link, &action->cue, "an action has a \"beat\" or a \"cue\", not both");
    action->picks = scape_link_is_written(link, &action->pick);
    if (action->picks && !action->extent.choices && !action->extent.dialogues)
        scape_link_error(link, &action->pick, "\"pick\" belongs with \"one_of\" or \"talk\"");
    if (action->with.count > 0 && !action->extent.signal) {
        scape_link_error(link, &action->with, "\"with\" belongs with \"signal\"");
        return;
    }
    FOR_EACH (assignment, number, action->with)
        if (scape_link_can_read(link, &action->signal->header) &&
            place_in_signal(action->signal, number->name) == action->signal->carries.count)
            scape_link_error(link, &number->name,
                             "signal \"%s\" does not list \"%s\" under \"carries\"",
                             action->signal->header.name, number->name);
}

/* False if no effect has the tag. */
static bool mark_revocable(const char *tag, linker *link)
{
    const scape_content *content = scape_link_content(link);
    bool is_known = !scape_link_spend(link, 1 + content->def_count / 16);
    FOR_EACH_DEF (any, content)
        if (is_effect(any) && scape_answers_to(any, tag))
            is_known = ((effect_def *)any)->is_revocable = true;
    return is_known;
}

static void finish_action(void *self, linker *link)
{
    action *action = self;
    const field *key = &action_fields[action->verb - 1];
    if (key->type == FIELD_DEF && !action->hazard) {
        scape_link_error(link, self, "\"%s\" needs a %s", key->name, key->table->noun);
        return;
    }
    if (action->verb == DO_TAKE) ((effect_def *)action->give.effect)->is_revocable = true;
    if (action->verb == DO_TAKE_ALL && !(action->tag && mark_revocable(action->tag, link)))
        scape_link_error(link, self, "no effect has the tag \"%s\"",
                         action->tag ? action->tag : "");
    const verb_row *row = &verb_rows[action->verb];
    action->goes_to = row->goes_to;
    if (row->goes_to == GOES_TO_HOLDER)
        action->goes_to = action->give.effect->goes_to_target ? GOES_TO_TARGET : GOES_TO_ACTOR;
    action->extent.may = row->may;
    action->extent.needs = row->needs;
    if (row->measure) row->measure(action, &action->extent);
    action->extent.warns |= action->extent.lead > 0;
    check_companions(action, link);
    if (row->goes_to == GOES_TO_HOLDER || action->verb == DO_TAKE) {
        if (!scape_link_is_written(link, &action->give.stacks))
            action->give.stacks.value = action->verb == DO_TAKE ? MAX_STACKS : 1;
    }
}

/* An action that waits is done after whatever was pending, and with its `to` as the target. */
static uint32_t at_its_moment(const void *self, uint32_t around)
{
    const action *action = self;
    if (action->beat > 0 || action->cue)
        around = scape_in_time(around) & ~(uint32_t)HAS_ALL_PENDING;
    if (action->to.who != TO_DEFAULT && action->to.who != TO_SELF) around |= HAS_OTHER;
    return (around | HAS_OWN_TIME) & ~(uint32_t)HAS_CHOICE;
}

static uint32_t needed_to_reach(const action *action, uint32_t provided)
{
    bool is_done_to_it = action->goes_to < GOES_TO_PLACE || action->goes_to == GOES_TO_EVERYONE;
    uint32_t itself = HAS_SELF | (is_done_to_it ? HAS_LIFE : 0);
    if (action->goes_to == GOES_TO_ENEMY) itself |= HAS_BRAIN;
    if (action->extent.may & MAY_WAKE && is_done_to_it) itself |= HAS_SLUMBER;
    switch ((selection)action->to.who) {
    case TO_DEFAULT:
        if (action->goes_to == GOES_TO_TARGET) return HAS_PARTY;
        if (action->goes_to == GOES_TO_VICTIM && (provided & HAS_TERMS))
            return HAS_LIFE | HAS_PARTY;
        return action->goes_to < GOES_TO_PLACE ? itself : 0;
    case TO_SELF: return itself;
    case TO_TARGET: return HAS_TARGET | (is_done_to_it ? HAS_PARTY : 0);
    case TO_GIVER: return HAS_EFFECT;
    case TO_TIED: return HAS_SELF;
    default: return action->to.around_target ? HAS_TARGET : 0;
    }
}

static void inspect_volley(const fire_args *volley, uint32_t provided, linker *link)
{
    if (!volley) return;
    if (is_given(&volley->lead))
        scape_link_demand(link, &volley->lead, "lead", HAS_TARGET, provided);
    if (is_given(&volley->lead) && volley->emitter && volley->emitter->aim != AIM_AS_GIVEN)
        scape_link_objection(link, &volley->lead, "its emitter's \"aim\" replaces the \"lead\"");
    if (volley->spares_target)
        scape_link_demand(link, &volley->spares_target, "spares_target", HAS_TARGET, provided);
}

static void inspect_scores(const selector *to, linker *link)
{
    if (scape_link_is_written(link, &to->by) && !to->by.formula)
        scape_link_objection(link, &to->by, "\"by\" is a formula, or all would score the same");
    if (scape_link_is_written(link, &to->best) && !to->by.formula)
        scape_link_objection(link, &to->best, "\"best\" needs a \"by\" to score them");
}

static void inspect_choices(const action *among, linker *link)
{
    bool is_sent = among->to.who != TO_DEFAULT && among->to.who != TO_SELF;
    FOR_EACH (action, choice, among->choices) {
        if (among->picks && (choice->weight.formula || choice->weight.value != 1))
            scape_link_objection(link, choice, "with a \"pick\", a choice has no \"weight\"");
        if (is_sent && choice->to.who == TO_DEFAULT && choice->goes_to <= GOES_TO_ENEMY)
            scape_link_objection(link, choice,
                                 "this would be done to the actor, wherever its \"one_of\" is "
                                 "sent; say `to: target` or `to: self`");
    }
}

static void inspect_action(const void *self, uint32_t provided, linker *link)
{
    const action *action = self;
    const char *key = action_fields[action->verb - 1].name;
    uint32_t then = action->beat > 0 || action->cue ? scape_in_time(provided) : provided;
    uint32_t lacking = (action->extent.needs & ~at_its_moment(action, provided)) |
                       (needed_to_reach(action, then) & ~then);
    scape_link_demand(link, self, key, lacking, 0);
    inspect_volley(action->extent.volley, at_its_moment(action, provided), link);
    if (action->cue) scape_check_cue(&action->cue, link);
    if (action->verb == DO_GIVE && !action->give.stacks.formula &&
        scape_link_can_read(link, &action->give.effect->header) &&
        action->give.stacks.value > action->give.effect->max_stacks.value)
        scape_link_objection(link, &action->give.stacks, "this is more than its \"max_stacks\", %g",
                             action->give.effect->max_stacks.value);
    if (action->verb == DO_GIVE && action->give.rarity &&
        scape_link_can_read(link, &action->give.effect->header) &&
        !is_among_rarities(&action->give.effect->terms.rarities, action->give.rarity))
        scape_link_objection(link, &action->give.rarity, "the effect does not come in this rarity");
    if ((action->extent.needs & HAS_HELD) && action->to.who != TO_DEFAULT &&
        action->to.who != TO_SELF)
        scape_link_objection(link, &action->to,
                             "\"%s\" is done to the effect's holder; use \"take\"", key);
    if ((action->extent.needs & HAS_PLAYER) && action->to.who == TO_FOES)
        scape_link_objection(link, &action->to,
                             "\"%s\" is for players, and no foe of theirs is one", key);
    if (scape_link_is_written(link, &action->weight))
        scape_link_demand(link, &action->weight, "weight", HAS_CHOICE, provided);
    if (action->extent.choices) inspect_choices(action, link);
    inspect_scores(&action->to, link);
    bool is_team = action->to.who == TO_FOES || action->to.who == TO_ALLIES;
    if (!is_team &&
        (scape_link_is_written(link, &action->to.within) || action->to.nearest.value > 0 ||
         action->to.by.formula || action->to.around_target || action->to.any_floor))
        scape_link_objection(link, &action->to,
                             "only `who: foes` and `who: allies` are chosen by distance");
    if ((action->extent.choices && action->choices.count == 0) ||
        (action->extent.dialogues && action->dialogues.count == 0))
        scape_link_objection(link, self, "\"%s\" has nothing to choose from", key);
}

void scape_check_cue(const char *const *name, linker *link)
{
    uint32_t count;
    const def *const *songs =
        scape_content_section(scape_link_content(link), &scape_song_table, &count);
    for (uint32_t index = 0; index < count; index++) {
        if (!scape_link_spend(link, 1 + (*name ? extra_nodes_for(*name) : 0)) ||
            !scape_link_can_read(link, songs[index]))
            return;
        const scape_song *song = ((const song_def *)songs[index])->song;
        if ((*name ? scape_find_cue(song, *name, 0) : 0) < song->desc.cue_count) return;
    }
    if (*name)
        scape_link_objection(link, name, "no song has a cue \"%s\"", *name);
    else
        scape_link_objection(link, name, "no song has any cues");
}

const field_table scape_action_table = {
    DEF_TABLE(action, "action", action_fields),
    .doc = "One thing done: a map with one verb, or a bare word for a verb that takes nothing.",
    .needs_case = true,
    .tag_offset = offsetof(action, verb),
    .finish = finish_action,
    .provides = at_its_moment,
    .inspect = inspect_action,
    .former_keys = FORMER_KEYS({"talk", NULL, "pick", "profile.victories", true}),
};

void scape_visit_actions(const action_list *actions, action_visitor *visit, void *user)
{
    FOR_EACH (action, action, *actions) {
        if (action->extent.choices)
            scape_visit_actions(action->extent.choices, visit, user);
        else
            visit(action, user);
    }
}

uint32_t scape_what_may_be_done(const action_list *actions)
{
    uint32_t may = 0;
    FOR_EACH (action, action, *actions) may |= action->extent.may;
    return may;
}
