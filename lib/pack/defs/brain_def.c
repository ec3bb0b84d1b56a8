#include "pack/defs/brain_def.h"

#include "pack/defs/move_def.h"
#include "pack/linker.h"

static const field sight_fields[] = {
    FIELD(sight_def, range, "range", REAL, "Metres.", METRES, .flags = FIELD_SHORTHAND),
    FIELD(sight_def, degrees, "degrees", REAL, "From edge to edge.", RANGE(1, 360),
          .fallback = "100"),
};

static const field_table sight_table = {
    PART_TABLE(sight_def, "sight", sight_fields),
    .doc = "A cone about the facing, blocked by walls.",
};

static const field senses_fields[] = {
    FIELD(senses_def, near, "near", REAL,
          "Wakes at this many metres, through walls, and never loses its target.", METRES),
    FIELD(senses_def, sight, "sight", STRUCT, "Engages what it sees.", .table = &sight_table),
    FIELD(senses_def, hearing, "hearing", REAL,
          "Walks over to look at noises and alarms; multiplies how far they carry.",
          RANGE(0, MAX_HEARING)),
    FIELD(senses_def, damage, "damage", FLAG, "Turns toward a hit and, if unaware, goes to look."),
    FIELD(senses_def, touch, "touch", FLAG, "Turns toward a foe that bumps it."),
};

const field_table scape_senses_table = {
    PART_TABLE(senses_def, "senses", senses_fields),
    .doc = "How an enemy notices foes. One with none has the game's `nearness`.",
};

#define WEIGHT RANGE(-100, 100)

static const field spot_fields[] = {
    FIELD(spot_def, pattern, "around", CHOICE,
          "Where the candidates lie: around the actor, around its target, or straight ahead as "
          "far as the way is clear.",
          WORDS("self", "target", "ahead")),
    FIELD(spot_def, distance, "distance", STRUCT, "Metres from there.",
          .table = &scape_real_range_table, .flags = FIELD_REQUIRED),
    FIELD(spot_def, tries, "tries", INT, "Random candidates.", RANGE(1, MAX_SPOT_TRIES),
          .fallback = "8"),
    FIELD(spot_def, directions, "directions", INT,
          "Instead, this many compass directions, each with no wall on the way.",
          RANGE(0, MAX_SPOT_TRIES)),
    FIELD(spot_def, range, "range", STRUCT, "The distance from the target that it prefers.",
          .table = &scape_real_range_table),
    FIELD(spot_def, in_range, "in_range", REAL, "Score lost for each metre outside that range.",
          WEIGHT, .fallback = "1"),
    FIELD(spot_def, sight, "sight", REAL, "Score for seeing the target.", WEIGHT),
    FIELD(spot_def, cover, "cover", REAL, "Score for being hidden from the target.", WEIGHT),
    FIELD(spot_def, away, "away", REAL, "Score for each metre from the target.", WEIGHT),
    FIELD(spot_def, near, "near", REAL, "Score lost for each metre that the actor must go.",
          WEIGHT),
    DEF_FIELDS,
};

static void finish_spot(void *self, linker *link)
{
    (void)link;
    spot_def *spot = self;
    for (int32_t point = 0; point < spot->directions; point++)
        spot->compass[point] = scape_direction(360 * (float)point / (float)spot->directions);
}

static void inspect_spot(const void *self, uint32_t provided, linker *link)
{
    (void)provided;
    const spot_def *spot = self;
    if (spot->directions > 0 && scape_link_is_written(link, &spot->tries))
        scape_link_objection(link, &spot->tries, "write \"tries\" or \"directions\", not both");
    bool chooses = spot->directions > 0 || spot->range.most > 0 || spot->sight != 0 ||
                   spot->cover != 0 || spot->away != 0 || spot->near != 0;
    if (spot->pattern == SPOTS_AHEAD && (chooses || scape_link_is_written(link, &spot->tries)))
        scape_link_objection(link, &spot->pattern,
                             "there is one place \"ahead\", so it takes only a \"distance\"");
    if (spot->range.most == 0 && scape_link_is_written(link, &spot->in_range))
        scape_link_objection(link, &spot->in_range, "\"in_range\" needs a \"range\"");
}

const field_table scape_spot_table = {
    DEF_TABLE(spot_def, "spot", spot_fields),
    .section = "spots",
    .doc =
        "A position query: the best of some reachable candidates, or with no scores a random one.",
    .finish = finish_spot,
    .inspect = inspect_spot,
};

static const field token_fields[] = {
    FIELD(token_def, cap, "cap", INT, "Enemies that may hold one at once.", RANGE(1, 100000),
          .flags = FIELD_SHORTHAND | FIELD_REQUIRED),
    FIELD(token_def, per_beat, "per_beat", INT, "Attacks that may land on one beat.",
          RANGE(1, 100000), .fallback = "1"),
    DEF_FIELDS,
};

const field_table scape_token_table = {
    DEF_TABLE(token_def, "token", token_fields),
    .section = "tokens",
    .kind = SCAPE_KIND_TOKEN,
    .doc = "Leave to make one kind of attack. It goes to the longest waiter, and comes back on "
           "reload, cancel, freeze or death.",
};

#define BEHAVIOUR(key, tag, doc) FIELD(rule, move, key, WORD, doc, CASE(tag))

static uint32_t while_fighting(const void *self, uint32_t around)
{
    (void)self;
    return around & ~(uint32_t)(HAS_SLUMBER | HAS_PEACE);
}

static uint32_t in_choosing(const void *self, uint32_t around)
{
    (void)self;
    return around | HAS_RULE;
}

static const field rule_fields[] = {
    GUARD_FIELDS(rule, checks, in_choosing),
    BEHAVIOUR("attack", BEHAVE_ATTACK, "Performs the enemy's own `attack`."),
    FIELD(rule, move, "perform", DEF, "Performs another move.", CASE(BEHAVE_PERFORM),
          .table = &scape_move_table, .provides = in_choosing),
    BEHAVIOUR("chase", BEHAVE_CHASE, "Takes the shortest way to the target."),
    BEHAVIOUR("trail", BEHAVE_TRAIL, "Follows the way that a player went."),
    BEHAVIOUR("surround", BEHAVE_SURROUND, "Takes the place around the target that it is given."),
    BEHAVIOUR("flee", BEHAVE_FLEE, "Backs away from the target."),
    FIELD(rule, spot, "go", DEF,
          "Walks to a spot. Until it is there, only earlier rules can interrupt.", CASE(BEHAVE_GO),
          .table = &scape_spot_table),
    BEHAVIOUR("hold", BEHAVE_HOLD, "Stands, and faces the target."),
    FIELD(rule, on_arrival, "then", DEF, "With `go`: a move to perform on arrival.",
          .table = &scape_move_table, .provides = in_choosing),
    FIELD(rule, pace, "pace", REAL, "Multiplies its speed.", RANGE(0, 10), .fallback = "1", LIVE),
    FIELD(rule, cooldown, "cooldown", STRUCT,
          "Beats before it can be chosen again. From a range, a wait is drawn on waking too.",
          .table = &scape_live_range_table),
    FIELD(rule, times, "times", INT, "How often it can be chosen; 0 for always.", RANGE(0, 255)),
    FIELD(rule, actions, "do", STRUCT, "Done when it turns to this rule.", ACTIONS,
          .provides = while_fighting),
};

static void finish_rule(void *self, linker *link)
{
    rule *choice = self;
    if (choice->behaviour == BEHAVE_PERFORM && !choice->move)
        scape_link_error(link, self, "\"perform\" needs a move");
    if (choice->behaviour == BEHAVE_GO && !choice->spot)
        scape_link_error(link, self, "\"go\" needs a spot");
    if (choice->on_arrival && choice->behaviour != BEHAVE_GO)
        scape_link_error(link, &choice->on_arrival, "\"then\" belongs with \"go\"");
}

static void inspect_rule(const void *self, uint32_t provided, linker *link)
{
    (void)provided;
    const rule *choice = self;
    bool walks = choice->behaviour != BEHAVE_HOLD && choice->behaviour != BEHAVE_ATTACK &&
                 choice->behaviour != BEHAVE_PERFORM;
    if (!walks && scape_link_is_written(link, &choice->pace))
        scape_link_objection(link, &choice->pace, "\"pace\" belongs with a rule that walks");
}

const field_table scape_rule_table = {
    PART_TABLE(rule, "rule", rule_fields),
    .doc = "On each beat an engaged enemy follows the first of its rules that it can.",
    .needs_case = true,
    .tag_offset = offsetof(rule, behaviour),
    .finish = finish_rule,
    .inspect = inspect_rule,
};

static const field series_fields[] = {
    FIELD(series_def, intro, "intro", DEF, "Performed once, first.", .table = &scape_move_table),
    FIELD(series_def, attacks, "attacks", DEF, "The moves to draw from.",
          .flags = FIELD_LIST | FIELD_REQUIRED, .table = &scape_move_table,
          .most_items = MAX_SERIES_ATTACKS),
    FIELD(series_def, draw, "draw", INT, "How many are drawn, without repeats, between rests.",
          RANGE(1, MAX_SERIES_ATTACKS), .fallback = "2"),
    FIELD(series_def, rest, "rest", DEF, "Performed after them.", .table = &scape_move_table),
    FIELD(series_def, after_rest, "after_rest", STRUCT, "Done before the next draw begins.",
          ACTIONS, .provides = while_fighting),
    DEF_FIELDS,
};

static void finish_series(void *self, linker *link)
{
    series_def *series = self;
    if ((uint32_t)series->draw > series->attacks.count)
        scape_link_error(link, &series->draw, "cannot draw %d of %u attacks without repeats",
                         (int)series->draw, (unsigned)series->attacks.count);
}

const field_table scape_series_table = {
    DEF_TABLE(series_def, "series", series_fields),
    .section = "series",
    .kind = SCAPE_KIND_SERIES,
    .doc = "A boss's phase: moves that follow one another without a gap, each to its own song.",
    .finish = finish_series,
    FINISH_READS("draw", "attacks"),
};
