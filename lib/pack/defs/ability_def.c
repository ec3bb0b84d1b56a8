#include "pack/defs/ability_def.h"

#include "pack/content.h"
#include "pack/defs/move_def.h"
#include "pack/linker.h"

#define USUAL_RECOVERY (3 * SCAPE_BEAT / 4)

static const field button_fields[] = {
    FIELD(button_def, number, "number", INT,
          "What hosts call it. Left out, it takes the first that is free. It may take the place of "
          "one of the usual four, which are 0 to 3.",
          RANGE(-1, SCAPE_MAX_BUTTONS - 1), .fallback = "-1"),
    DEF_FIELDS,
};

const field_table scape_button_table = {
    DEF_TABLE(button_def, "button", button_fields),
    .section = "buttons",
    .kind = SCAPE_KIND_BUTTON,
    .doc = "Written `name: {}`. `melee`, `ranged`, `dash` and `interact` are always there.",
};

static void finish_beat_range(void *self, linker *link)
{
    beat_range *range = self;
    if (!scape_link_is_written(link, &range->most)) range->most = MAX(range->least, range->most);
    if (range->most < range->least)
        scape_link_error(link, &range->most, "a range is written from least to most");
}

static const field beat_range_fields[] = {
    FIELD(beat_range, least, "least", BEATS, "The least.", RANGE(0, 64), .flags = FIELD_SHORTHAND),
    FIELD(beat_range, most, "most", BEATS, "The most; the same as the least if left out.",
          RANGE(0, 64)),
};

static const field_table beat_range_table = {
    PART_TABLE(beat_range, "range of beats", beat_range_fields),
    .doc = "Written `[1/2, 2]`, both included, or `1` for exactly that.",
    .is_tuple = true,
    .finish = finish_beat_range,
};

#define BUTTON_CASE(case_tag, more)                                                                \
    .table = &scape_button_table, .flags = FIELD_CASE | (more), .tag = (case_tag)

static const field step_fields[] = {
    FIELD(written_step, button, "press", DEF, "A press of this button.",
          BUTTON_CASE(SCAPE_INPUT_PRESS, FIELD_SHORTHAND)),
    FIELD(written_step, button, "release", DEF, "Its release.",
          BUTTON_CASE(SCAPE_INPUT_RELEASE, 0)),
    FIELD(written_step, rest, "rest", BEATS, "This many beats more before the next step.",
          RANGE(0.01, 64), .fallback = "1", CASE(STEP_RESTS)),
    FIELD(written_step, on_beat, "on_beat", FLAG, "It must have been on time."),
    FIELD(written_step, grade, "grade", INT, "And have earned at least this grade.",
          RANGE(0, SCAPE_MAX_GRADES)),
};

static void finish_step(void *self, linker *link)
{
    const written_step *step = self;
    if (step->input == STEP_RESTS && (step->on_beat || step->grade > 0))
        scape_link_error(link, self, "a rest is not judged");
}

static const field_table step_table = {
    PART_TABLE(written_step, "step", step_fields),
    .doc = "Written `light`, `rest`, `{ rest: 1/2 }` or `{ press: light, grade: 1 }`.",
    .needs_case = true,
    .tag_offset = offsetof(written_step, input),
    .finish = finish_step,
};

static const field reward_fields[] = {
    FIELD(reward_rule, types, "events", CHOICES, "The song's timing events of these types.",
          WORDS("down_beat", "up_beat", "off_beat"), .flags = FIELD_SHORTHAND),
    FIELD(reward_rule, every, "every", BEATS,
          "Or a grid of this many beats from each bar line, whatever events the song has.",
          RANGE(1.0 / 64, 64), .flags = FIELD_SHORTHAND),
    FIELD(reward_rule, window, "window", MILLIS, "Each way, where not the song's.", RANGE(1, 1000)),
};

static void finish_rewards(void *self, linker *link)
{
    const reward_rule *rule = self;
    if (rule->types && rule->every)
        scape_link_error(link, &rule->every, "write \"events\" or \"every\", not both");
}

static const field_table reward_table = {
    PART_TABLE(reward_rule, "timing", reward_fields),
    .doc = "Written `1/2`, `down_beat`, or `{ every: 1/2, window: 60 }`.",
    .finish = finish_rewards,
};

static uint32_t in_ability(const void *self, uint32_t around)
{
    const ability_def *ability = self;
    uint32_t armed = ability->weapon || ability->slot ? HAS_WEAPON : 0;
    return scape_by_a_player(self, around) | HAS_ATTACK | armed;
}

/* A player's move has no target, and harms nobody for want of one. */
static uint32_t in_its_move(const void *self, uint32_t around)
{
    (void)self;
    return around & ~(uint32_t)HAS_PARTY;
}

/* Hosts ask for these at any time, to show them. */
static uint32_t at_any_time(const void *self, uint32_t around)
{
    (void)self;
    return around & (HAS_SELF | HAS_PLAYER);
}

#define NAMES .flags = FIELD_LIST, .most_items = 64

static const field ability_fields[] = {
    FIELD(ability_def, button, "press", DEF, "It is used by pressing this button.",
          BUTTON_CASE(SCAPE_INPUT_PRESS, 0)),
    FIELD(ability_def, button, "hold", DEF, "Or uses itself once this has been down for `held`.",
          BUTTON_CASE(SCAPE_INPUT_HOLD, 0)),
    FIELD(ability_def, button, "release", DEF, "Or by letting this go, after at least `held`.",
          BUTTON_CASE(SCAPE_INPUT_RELEASE, 0)),
    FIELD(ability_def, held, "held", BEATS,
          "Judged beats that the button has been down. Of several, the longest that fits is used.",
          DURATION),
    FIELD(ability_def, repeat, "repeat", BEATS, "A `hold` is used again this often while it lasts.",
          RANGE(1.0 / 64, 10000)),
    FIELD(ability_def, after, "after", STRUCT,
          "The steps that must lead up to the press of its button. Of several sequences, the "
          "longest that fits is used.",
          .flags = FIELD_LIST, .table = &step_table, .most_items = 4 * MAX_SEQUENCE),
    FIELD(ability_def, gap, "gap", STRUCT, "Judged beats from each step to the next, rests aside.",
          .table = &beat_range_table, .fallback = "1"),
    FIELD(ability_def, track_name, "track", TEXT,
          "Abilities with one word here keep a place of their own, in sequences and in the combo."),
    GUARD_FIELDS(ability_def, checks, NULL),

    FIELD(ability_def, is_judged, "judged", FLAG, "Whether its timing matters at all.",
          .fallback = "true"),
    FIELD(ability_def, judged_on, "judged_on", STRUCT,
          "What it aims at; by default the events that the song `rewards`.",
          .table = &reward_table),
    FIELD(
        ability_def, off_beat, "off_beat", CHOICE,
        "Off the beat it acts, does nothing, or does nothing and is still paid for. With the last "
        "two, every step of its sequence must be on the beat.",
        WORDS("acts", "ignored", "wasted")),
    FIELD(ability_def, on_miss, "on_miss", STRUCT, "Done when it is tried off the beat.", ACTIONS),
    FIELD(ability_def, counts_from_press, "counts_from", CHOICE,
          "Its durations run from the judged beat of an on-time press, or always from the press.",
          WORDS("beat", "press")),

    FIELD(ability_def, costs, "cost", STRUCT, "Variables that it needs this much of, and takes.",
          .flags = FIELD_KEYED, .table = &scape_assignment_table, .provides = at_any_time),
    FIELD(ability_def, cooldown, "cooldown", BEATS, "Until a charge is back, one after another.",
          DURATION, LIVE),
    FIELD(ability_def, charges, "charges", INT, "Uses that it can store.", RANGE(1, 999), LIVE,
          .fallback = "1", .provides = at_any_time),
    FIELD(ability_def, recovery, "recovery", BEATS,
          "Before another ability can begin. By default its weapon's; or until its move's last cue "
          "has landed, and for an attack 0.75 more.",
          RANGE(0, 10000), LIVE),
    FIELD(ability_def, speed, "speed", REAL,
          "The share of its user's speed left during its recovery, and while its button is held.",
          RANGE(0, 10), .fallback = "1", .flags = FIELD_LIVE | FIELD_FACTOR,
          .provides = at_any_time),
    FIELD(ability_def, anytime, "anytime", FLAG, "It waits for no recovery, and cuts none short."),
    FIELD(ability_def, cancels, "cancels", TEXT,
          "Names or tags of abilities, or `any`, whose recovery and move it cuts short.", NAMES),
    FIELD(ability_def, cancelled_by, "cancelled_by", TEXT, "Those that do so to it.", NAMES),

    FIELD(ability_def, slot, "slot", CHOICE, "It wields the weapon that the player has there.",
          WORDS("none", "melee", "ranged")),
    FIELD(ability_def, weapon, "weapon", DEF, "Or this one.", .table = &scape_weapon_table),
    FIELD(ability_def, move, "move", DEF,
          "It plays this; by default the next step of its weapon's combo.",
          .table = &scape_move_table, .provides = in_its_move),
    FIELD(ability_def, actions, "do", STRUCT, "Done as it is used, beside any move.", ACTIONS),
    FIELD(ability_def, is_attack, "attack", FLAG,
          "An attack counts in the combo, sets off `attack` triggers, and is weaker off the beat. "
          "By default it is one if it has a weapon, or can hit other than by dashing."),
    DEF_FIELDS,
};

static void lay_out_steps(ability_def *ability, linker *link)
{
    sequence_step *steps = scape_link_allocate(link, (ability->after.count + 1) * sizeof *steps);
    if (!steps) return;
    uint32_t count = 0;
    beat_range gap = ability->gap;
    FOR_EACH (written_step, step, ability->after) {
        if (step->input == STEP_RESTS) {
            if (count == 0) scape_link_error(link, step, "a sequence cannot begin with a rest");
            gap = (beat_range){gap.least + step->rest, gap.most + step->rest};
            continue;
        }
        bool is_strict = step->on_beat || step->grade > 0 || ability->off_beat != MISS_ACTS;
        steps[count++] = (sequence_step){step->button, step->input == SCAPE_INPUT_RELEASE,
                                         merit_of(is_strict, (uint32_t)step->grade), gap};
        gap = ability->gap;
    }
    steps[count++] = (sequence_step){ability->button, false, 0, gap};
    if (count > MAX_SEQUENCE)
        scape_link_error(link, &ability->after, "a sequence has at most %d presses and releases",
                         MAX_SEQUENCE);
    ability->steps.items = steps;
    ability->steps.count = count;
}

static void note_blow(const action *action, void *can_hit)
{
    *(bool *)can_hit |= (action->extent.may & (MAY_HIT | MAY_DISPLACE)) == MAY_HIT;
}

static void derive_defaults(ability_def *ability, linker *link)
{
    const move_def *move = ability->move;
    ability->may = scape_what_may_be_done(&ability->actions);
    if (!scape_link_is_written(link, &ability->is_attack)) {
        ability->is_attack = is_armed(ability);
        scape_visit_actions(&ability->actions, note_blow, &ability->is_attack);
        if (move) scape_visit_actions(&move->actions, note_blow, &ability->is_attack);
    }
    if (scape_link_is_written(link, &ability->recovery)) return;
    ability->takes_weapons_recovery = is_armed(ability);
    scape_beat last_cue = move ? move->charge * SCAPE_BEAT + move->busy : 0;
    scape_beat usual = last_cue + (ability->is_attack ? USUAL_RECOVERY : 0);
    ability->recovery.value = (double)(ability->repeat ? MIN(usual, ability->repeat) : usual);
}

static void refuse_unless(bool makes_sense, const void *key, const char *why, linker *link)
{
    if (!makes_sense && scape_link_is_written(link, key)) scape_link_error(link, key, "%s", why);
}

static void check_companions(const ability_def *ability, linker *link)
{
    bool is_judged = ability->is_judged;
    const char *unjudged = "this is about timing, and the ability has \"judged: false\"";
    refuse_unless(ability->input != SCAPE_INPUT_PRESS, &ability->held,
                  "\"held\" belongs with \"hold\" or \"release\"", link);
    refuse_unless(ability->input == SCAPE_INPUT_HOLD, &ability->repeat,
                  "\"repeat\" belongs with \"hold\"", link);
    refuse_unless(ability->after.count > 0, &ability->gap.least, "\"gap\" belongs with \"after\"",
                  link);
    refuse_unless(is_given(&ability->cooldown), &ability->charges,
                  "\"charges\" need a \"cooldown\" to come back by", link);
    refuse_unless(!ability->slot, &ability->weapon, "write \"slot\" or \"weapon\", not both", link);
    refuse_unless(!ability->anytime, &ability->cancels,
                  "what is used \"anytime\" cuts nothing short; write one or the other", link);
    refuse_unless(is_judged, &ability->off_beat, unjudged, link);
    refuse_unless(is_judged, &ability->on_miss, unjudged, link);
    refuse_unless(is_judged, &ability->judged_on.types, unjudged, link);
    refuse_unless(is_judged, &ability->judged_on.every, unjudged, link);
    refuse_unless(is_judged, &ability->judged_on.window, unjudged, link);
}

static void finish_ability(void *self, linker *link)
{
    ability_def *ability = self;
    lay_out_steps(ability, link);
    if (ability->move && !scape_link_can_read(link, &ability->move->header)) return;
    derive_defaults(ability, link);
    check_companions(ability, link);
    bool lasts = is_given(&ability->recovery) || ability->input != SCAPE_INPUT_PRESS;
    refuse_unless(lasts, &ability->speed, "\"speed\" needs a \"recovery\" or a held button", link);
    FOR_EACH (assignment, cost, ability->costs)
        if (cost->variable->of == OF_EFFECT)
            scape_link_error(link, cost, "\"%s\" is of an effect, and so cannot be a cost",
                             cost->variable->header.name);
}

static bool is_among(const word_list *words, const ability_def *ability)
{
    FOR_EACH (const char *, word, *words)
        if (strcmp(*word, "any") == 0 || scape_answers_to(&ability->header, *word)) return true;
    return false;
}

bool scape_cancels(const ability_def *next, const ability_def *busy)
{
    return !next->anytime &&
           (is_among(&next->cancels, busy) || is_among(&busy->cancelled_by, next));
}

static void check_names(const word_list *words, linker *link)
{
    FOR_EACH (const char *, word, *words)
        if (strcmp(*word, "any") != 0 && !scape_link_knows_word(link, &scape_ability_table, *word))
            scape_link_error(link, word, "no ability has the name or tag \"%s\"", *word);
}

static bool some_song_has(uint32_t types, linker *link)
{
    uint32_t count;
    const def *const *songs =
        scape_content_section(scape_link_content(link), &scape_song_table, &count);
    for (uint32_t index = 0; index < count; index++) {
        if (!scape_link_spend(link, 1) || !scape_link_can_read(link, songs[index])) return true;
        const scape_song_desc *song = scape_song_describe(((const song_def *)songs[index])->song);
        for (uint32_t event = 0; event < song->event_count; event++)
            if (types >> song->events[event].type & 1) return true;
    }
    return false;
}

static void inspect_ability(const void *self, uint32_t provided, linker *link)
{
    (void)provided;
    const ability_def *ability = self;
    check_names(&ability->cancels, link);
    check_names(&ability->cancelled_by, link);
    FOR_EACH (assignment, cost, ability->costs)
        if (!cost->value.formula && scape_link_can_read(link, &cost->variable->header) &&
            cost->value.value > cost->variable->most.value)
            scape_link_error(link, &cost->value, "it can never be used: \"%s\" is at most %g",
                             cost->variable->header.name, cost->variable->most.value);
    if (ability->judged_on.types && !some_song_has(ability->judged_on.types, link))
        scape_link_error(link, &ability->judged_on.types,
                         "no song has such \"events\"; for a grid, write `judged_on: 1/2`");
}

const field_table scape_ability_table = {
    DEF_TABLE(ability_def, "ability", ability_fields),
    .section = "abilities",
    .kind = SCAPE_KIND_ABILITY,
    .doc = "What a press, a hold or a release does. A player has those that the game, the player "
           "and its effects list. [Abilities](abilities.md) explains them.",
    .needs_case = true,
    .tag_offset = offsetof(ability_def, input),
    .finish = finish_ability,
    .finish_turn = FINISH_AFTER_MOVES,
    .provides = in_ability,
    .inspect = inspect_ability,
};
