#include "pack/defs/actor_def.h"

#include "pack/defs/ability_def.h"
#include "pack/defs/effect_def.h"
#include "pack/defs/game_def.h"
#include "pack/defs/move_def.h"
#include "pack/defs/weapon_def.h"
#include "pack/formula/formula.h"
#include "pack/linker.h"
#include "space/space.h"

static uint32_t in_own_stats(const void *self, uint32_t around)
{
    (void)self;
    return HAS_SELF | (around & HAS_ANYBODY);
}

static uint32_t at_birth(const void *self, uint32_t around)
{
    (void)self;
    return HAS_INNATE | (around & (HAS_ANYBODY | HAS_AMMUNITION));
}

static const field tier_fields[] = {
    FIELD(tier_def, add, "add", STRUCT, "Added to the enemy's stats.", STAT_VALUES,
          .provides = in_own_stats),
    FIELD(tier_def, scale, "scale", STRUCT, "Multiplies the enemy's stats.", STAT_FACTORS,
          .provides = in_own_stats),
    FIELD(tier_def, faster_reload, "faster_reload", INT,
          "Beats taken off a reload, which stays at least one.", DURATION),
    FIELD(tier_def, drops, "drops", STRUCT, "Added to the enemy's drops.", DROPS,
          .provides = scape_at_a_death),
    DEF_FIELDS,
};

const field_table scape_tier_table = {
    DEF_TABLE(tier_def, "tier", tier_fields),
    .section = "tiers",
    .doc = "One row of the table by which enemies grow harder.",
};

#define ACCELERATION RANGE(0, 1000)

static const field skating_fields[] = {
    FIELD(skating_def, acceleration, "acceleration", REAL, "Metres a second squared, with input.",
          ACCELERATION, .fallback = "14"),
    FIELD(skating_def, glide, "glide", REAL, "The share of speed lost a second without input.",
          RANGE(0.01, 20), .fallback = "1.2"),
    FIELD(skating_def, brake_above, "brake_above", REAL,
          "Above this speed, reversing the input brakes once.", SPEED, .fallback = "3"),
    FIELD(skating_def, brake, "brake", REAL, "Metres a second that it takes off.", SPEED,
          .fallback = "3"),
    FIELD(skating_def, slope_speed, "slope_speed", REAL, "The share of top speed left on a slope.",
          SHARE, .fallback = "70%"),
    FIELD(skating_def, slope_pull, "slope_pull", REAL,
          "Acceleration downhill without input, at first.", ACCELERATION, .fallback = "2"),
    FIELD(skating_def, slope_pull_growth, "slope_pull_growth", REAL,
          "How much that grows each second.", ACCELERATION, .fallback = "4"),
    DEF_FIELDS,
};

const field_table scape_skating_table = {
    DEF_TABLE(skating_def, "skating profile", skating_fields),
    .section = "skating",
    .doc = "Movement with momentum, for players.",
};

static const field flight_fields[] = {
    FIELD(flight_def, height, "height", REAL,
          "Metres above the higher of its target and the ground.", RANGE(0, 100),
          .flags = FIELD_SHORTHAND),
    FIELD(flight_def, climb, "climb", REAL, "Metres a second, up or down.", SPEED, .fallback = "3"),
    FIELD(flight_def, tilt, "tilt", REAL, "Degrees that it leans at full speed.", RANGE(0, 90),
          .fallback = "20"),
};

static const field_table flight_table = {
    PART_TABLE(flight_def, "flight", flight_fields),
    .doc = "It flies straight over cover and pits, and round walls.",
};

static uint32_t by_itself(const void *self, uint32_t around)
{
    (void)self;
    return around & (HAS_SELF | HAS_ANYBODY | HAS_DICE);
}

#define ACTOR_FIELDS                                                                               \
    FIELD(actor_def, health, "health", REAL, "The base of its max health.", RANGE(1, 1000000),     \
          .fallback = "30"),                                                                       \
        FIELD(actor_def, speed, "speed", REAL, "The base of its speed, in metres a second.",       \
              RANGE(0, MAX_SPEED), .fallback = "3"),                                               \
        FIELD(actor_def, stats, "stats", STRUCT, "The bases of its other stats.", STAT_VALUES,     \
              .provides = in_own_stats),                                                           \
        FIELD(actor_def, radius, "radius", REAL, "Of its body, in metres.",                        \
              RANGE(0.1, MAX_BODY_RADIUS), .fallback = "0.4"),                                     \
        FIELD(actor_def, stature, "stature", REAL,                                                 \
              "Metres from its feet to its top: 1.8, or for a flyer its width.", RANGE(0.1, 100)), \
        FIELD(actor_def, turn_rate, "turn_rate", REAL, "Degrees a second.", RANGE(0, 100000),      \
              .fallback = "540"),                                                                  \
        FIELD(actor_def, traits, "traits", DEF, "Those it is born with.", .flags = FIELD_LIST,     \
              .table = &scape_trait_table, .most_items = MAX_INNATE_TRAITS, .provides = at_birth), \
        FIELD(actor_def, immunities, "immune", CHOICES, "What it ignores.",                        \
              WORDS("stun", "stagger", "freeze", "knockback")),                                    \
        FIELD(actor_def, immune_to, "immune_to", TEXT,                                             \
              "The names or tags of effects that cannot be given to it.", .flags = FIELD_LIST,     \
              .most_items = 64),                                                                   \
        FIELD(actor_def, mercy, "mercy", MILLIS, "How long a hit leaves it invulnerable.", MOMENT, \
              LIVE, .provides = by_itself),                                                        \
        FIELD(actor_def, priority, "priority", INT, "For drawing: higher is on top.",              \
              RANGE(-1000, 1000))

static uint32_t in_own_dash(const void *self, uint32_t around)
{
    return scape_afterward(self, around | HAS_ATTACK);
}

static const field player_fields[] = {
    ACTOR_FIELDS,
    FIELD(actor_def, weapon, "melee", DEF, "The weapon in its melee slot.",
          .table = &scape_weapon_table),
    FIELD(actor_def, ranged, "ranged", DEF, "The weapon in its ranged slot.",
          .table = &scape_weapon_table),
    FIELD(actor_def, dash, "dash", DEF, "What the action `dodge` does.", .table = &scape_dash_table,
          .provides = in_own_dash),
    FIELD(actor_def, dash_cooldown, "dash_cooldown", BEATS,
          "The cooldown of the usual ability `dash`.", DURATION, .fallback = "1", LIVE),
    FIELD(actor_def, abilities, "abilities", DEF, "Its own, which are tried before the game's.",
          ABILITIES),
    FIELD(actor_def, skating, "skating", DEF, "Moves with momentum.",
          .table = &scape_skating_table),
    FIELD(actor_def, aim_help, "aim_help", REAL,
          "Degrees by which the pitch that a player gives may bend toward a foe in line.",
          RANGE(0, 180)),
    FIELD(actor_def, noise, "noise", REAL, "Metres that it can be heard for each metre a second.",
          RANGE(0, 100), .fallback = "1"),
    DEF_FIELDS,
};

static void finish_actor(void *self, linker *link)
{
    const actor_def *kind = self;
    FOR_EACH (const char *, word, kind->immune_to)
        if (*word && !scape_is_effect_word(*word, link))
            scape_link_error(link, word, "no effect has the name or tag \"%s\"", *word);
}

static void inspect_bases(const actor_def *kind, linker *link)
{
    const game_def *game = scape_link_content(link)->game;
    const stat_def *health = game->roles[ROLE_MAX_HEALTH], *speed = game->roles[ROLE_SPEED];
    FOR_EACH (stat_value, entry, kind->stats) {
        if (entry->stat->role == ROLE_MAX_HEALTH) health = NULL;
        if (entry->stat->role == ROLE_SPEED) speed = NULL;
        if (entry->value.formula) continue;
        scape_inspect_base(entry->stat, (float)entry->value.value, &entry->value, link);
        if (entry->stat->role == ROLE_SPEED && entry->value.value > MAX_SPEED)
            scape_link_objection(link, &entry->value, "an actor walks at up to %d m a second",
                                 MAX_SPEED);
    }
    if (health && scape_link_is_written(link, &kind->health))
        scape_inspect_base(health, kind->health, &kind->health, link);
    if (speed && scape_link_is_written(link, &kind->speed))
        scape_inspect_base(speed, kind->speed, &kind->speed, link);
}

static void inspect_player(const void *self, uint32_t provided, linker *link)
{
    (void)provided;
    const actor_def *player = self;
    inspect_bases(player, link);
    scape_inspect_abilities(&player->abilities, link);
}

const field_table scape_player_table = {
    DEF_TABLE(actor_def, "player", player_fields),
    .section = "players",
    .kind = SCAPE_KIND_PLAYER,
    .doc = "An actor that input decides for.",
    .finish = finish_actor,
    FINISH_READS("immune_to"),
    .provides = scape_by_a_player,
    .inspect = inspect_player,
};

static uint32_t by_a_rule(const void *self, uint32_t around)
{
    (void)self;
    return around | HAS_RULE;
}

static const field enemy_fields[] = {
    ACTOR_FIELDS,
    FIELD(actor_def, neutral, "neutral", FLAG, "On no team: it is never hit, and never wakes."),
    FIELD(actor_def, passive, "passive", FLAG, "It starts with its brain off, and can be hit."),
    FIELD(actor_def, fixed, "fixed", FLAG, "Nothing pushes it, and it does not walk."),
    FIELD(actor_def, asleep, "asleep", FLAG, "It senses nothing and takes no hit until a `wake`."),
    FIELD(actor_def, flight, "flight", STRUCT, "It flies.", .table = &flight_table),
    FIELD(actor_def, tiers, "tiers", DEF, "Its own table of tiers, in place of the game's.",
          .flags = FIELD_LIST, .table = &scape_tier_table, .most_items = 255),
    FIELD(actor_def, weapon, "weapon", DEF, "What a bare `fire` fires.",
          .table = &scape_weapon_table),
    FIELD(actor_def, attack, "attack", DEF, "Its main move.", .table = &scape_move_table,
          .provides = by_a_rule),
    FIELD(actor_def, reload, "reload", INT, "Beats after a move.", DURATION, .fallback = "1", LIVE),
    FIELD(actor_def, acceptance, "acceptance", REAL, "It stops this many metres from its target.",
          METRES, .fallback = "1.2"),
    FIELD(actor_def, senses, "senses", STRUCT, "How it notices foes.",
          .table = &scape_senses_table),
    FIELD(actor_def, alarm, "alarm", REAL,
          "Metres that its cry carries when it finds a foe itself.", METRES),
    FIELD(actor_def, search_beats, "search", INT, "Beats that it looks around before giving up.",
          DURATION, .fallback = "6"),
    FIELD(actor_def, idling, "idle", CHOICE,
          "What it does out of combat, unless it is given a patrol.", WORDS("wander", "stand")),
    FIELD(actor_def, idle_pace, "idle_pace", REAL, "The share of its speed that it idles at.",
          RANGE(0, 10), .fallback = "40%"),
    FIELD(actor_def, wander_radius, "wander_radius", REAL,
          "Metres from where it spawned, unless it is given an area.", METRES, .fallback = "3"),
    FIELD(actor_def, wander_pause, "wander_pause", STRUCT, "Beats between strolls.",
          .table = &scape_int_range_table),
    FIELD(actor_def, rules, "rules", STRUCT,
          "Its brain. Left out, one with an `attack` closes to its `acceptance`, and attacks.",
          .flags = FIELD_LIST, .table = &scape_rule_table, .most_items = MAX_RULES),
    FIELD(actor_def, series, "series", DEF, "In place of rules: the series that it starts with.",
          .table = &scape_series_table),
    FIELD(actor_def, drops, "drops", STRUCT, "What it leaves when it dies in a room.", DROPS,
          .provides = scape_at_a_death),
    DEF_FIELDS,
};

typedef struct armoury {
    actor_def *enemy;
    linker *link;
} armoury;

static void note_volley(const action *action, void *user)
{
    const armoury *armoury = user;
    const fire_args *volley = action->extent.volley;
    if (scape_link_spend(armoury->link, 1) && volley && volley->projectile)
        armoury->enemy->shot_radius =
            MAX(armoury->enemy->shot_radius, (float)volley->projectile->radius.value);
}

static void note_volleys(actor_def *enemy, const move_def *move, linker *link)
{
    if (move) scape_visit_actions(&move->actions, note_volley, &(armoury){enemy, link});
}

static void check_volleys(const actor_def *enemy, const move_def *move, linker *link)
{
    const weapon_def *weapon = enemy->weapon;
    FOR_EACH (action, action, move->actions)
        if ((action->extent.needs & HAS_AMMUNITION) &&
            (!weapon || (!weapon->projectile && scape_link_can_read(link, &weapon->header))))
            scape_link_error(link, enemy,
                             "move \"%s\" fires with no projectile, so the enemy needs a "
                             "\"weapon\" that has one",
                             move->header.name);
}

#define ARRIVAL_SLACK 0.5 /* metres */

static void give_usual_rules(actor_def *enemy, linker *link)
{
    rule *rules = scape_link_allocate(link, 2 * sizeof *rules);
    condition *is_near = scape_link_allocate(link, sizeof *is_near);
    if (!rules || !is_near) return;
    is_near->number.value = MAX(enemy->acceptance, 2 * enemy->radius) + ARRIVAL_SLACK;
    scape_make_within(is_near, link);
    if (!is_near->test) return;
    rules[0] = (rule){.behaviour = BEHAVE_ATTACK, .pace.value = 1};
    rules[1] = (rule){.behaviour = BEHAVE_CHASE, .pace.value = 1};
    rules[0].checks.all.items = is_near;
    /* One that cannot come closer attacks from where it is. */
    rules[0].checks.all.count = !enemy->fixed && enemy->speed > 0;
    enemy->rules.items = rules;
    enemy->rules.count = 2;
}

static void finish_enemy(void *self, linker *link)
{
    actor_def *enemy = self;
    finish_actor(self, link);
    if (enemy->series && enemy->rules.count > 0)
        scape_link_error(link, &enemy->series, "an enemy has \"rules\" or a \"series\", not both");
    bool has_own_rules = scape_link_is_written(link, &enemy->rules);
    if (enemy->attack && !enemy->series && is_fighter(enemy) && !has_own_rules)
        give_usual_rules(enemy, link);
    note_volleys(enemy, enemy->attack, link);
    if (enemy->series)
        FOR_EACH (const move_def *, move, enemy->series->attacks) note_volleys(enemy, *move, link);
    FOR_EACH (rule, choice, enemy->rules) {
        const move_def *move = rule_move(enemy, choice);
        note_volleys(enemy, choice->move, link);
        note_volleys(enemy, choice->on_arrival, link);
        if (move && has_own_rules && scape_link_can_read(link, &move->header))
            check_volleys(enemy, move, link);
        if (!move && choice->behaviour == BEHAVE_ATTACK)
            scape_link_error(link, &enemy->rules, "a rule says \"attack\", but it has no attack");
        for (uint32_t index = 0; index < condition_count(&choice->checks); index++)
            enemy->lines |= lines_read_by(condition_at(&choice->checks, index)->test);
    }
}

static void inspect_changed_weapon(const actor_def *enemy, linker *link)
{
    const effect_def *const *changer = NULL;
    FOR_EACH (const effect_def *, trait, enemy->traits) {
        const effect_def *effect = *trait;
        bool does_more = effect->occasions > 1 || effect->add.count + effect->scale.count > 0;
        FOR_EACH (weapon_change, change, effect->weapons) {
            if (change->swap) return;
            if (!does_more) changer = trait;
        }
    }
    if (changer && !enemy->weapon)
        scape_link_objection(link, changer, "this trait changes weapons, and it has no \"weapon\"");
}

static bool is_always_followed(const actor_def *enemy, const rule *choice)
{
    return !rule_move(enemy, choice) && !choice->spot && condition_count(&choice->checks) == 0 &&
           choice->times == 0 && choice->cooldown.most.value == 0 &&
           choice->cooldown.least.value == 0;
}

static void inspect_enemy(const void *self, uint32_t provided, linker *link)
{
    (void)provided;
    const actor_def *enemy = self;
    for (uint32_t index = 1; index < enemy->rules.count; index++)
        if (is_always_followed(enemy, &enemy->rules.items[index - 1]))
            scape_link_objection(link, &enemy->rules.items[index],
                                 "this rule is never reached, as the one before it is always "
                                 "followed; put it first, or give that one an \"if\"");
    if (enemy->weapon && scape_link_can_read(link, &enemy->weapon->header) &&
        !enemy->weapon->projectile)
        scape_link_objection(link, &enemy->weapon,
                             "an enemy only fires its weapon, and this has no \"projectile\"; make "
                             "its move the enemy's \"attack\"");
    if (enemy->neutral && (enemy->rules.count > 0 || enemy->series))
        scape_link_objection(link, &enemy->neutral,
                             "a \"neutral\" never wakes, so it cannot follow rules or a series");
    if (enemy->neutral && enemy->drops.count > 0)
        scape_link_objection(link, &enemy->neutral,
                             "a \"neutral\" never dies, so it has no \"drops\"; use \"passive\" "
                             "for something to break");
    inspect_changed_weapon(enemy, link);
    inspect_bases(enemy, link);
}

static uint32_t in_enemy(const void *self, uint32_t around)
{
    (void)around;
    const weapon_def *weapon = ((const actor_def *)self)->weapon;
    uint32_t armed = weapon ? HAS_WEAPON | (weapon->projectile ? HAS_AMMUNITION : 0) : 0;
    return HAS_SELF | HAS_BRAIN | HAS_OTHER | HAS_BEAT | HAS_MOMENT | armed;
}

const field_table scape_enemy_table = {
    DEF_TABLE(actor_def, "enemy", enemy_fields),
    .section = "enemies",
    .kind = SCAPE_KIND_ENEMY,
    .doc =
        "An actor that a brain decides for, in a cycle on the beat: move, charge, attack, reload.",
    .finish = finish_enemy,
    .finish_turn = FINISH_AFTER_MOVES,
    .provides = in_enemy,
    .inspect = inspect_enemy,
    FINISH_READS("series", "rules", "attack", "weapon", "immune_to"),
};
