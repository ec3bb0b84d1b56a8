#include "pack/defs/stat_def.h"

#include "pack/formula/formula.h"
#include "pack/linker.h"

#define STAT_RANGE RANGE(-1000000, 1000000)

static void finish_stat(void *self, linker *link)
{
    stat_def *stat = self;
    if (stat->most < stat->least)
        scape_link_error(link, &stat->most, "\"most\" is below \"least\"");
}

/* A later layer may mean to hold everyone within narrower limits. */
void scape_inspect_base(const stat_def *stat, float base, const void *field_address, linker *link)
{
    if ((base < stat->least || base > stat->most) && scape_link_can_read(link, &stat->header) &&
        !scape_link_is_newer(link, &stat->header))
        scape_link_objection(link, field_address,
                             "stat \"%s\" is from %g to %g, so %g would not count; change the "
                             "stat's \"%s\" too",
                             stat->header.name, (double)stat->least, (double)stat->most,
                             (double)base, base < stat->least ? "least" : "most");
}

static void inspect_stat(const void *self, uint32_t provided, linker *link)
{
    (void)provided;
    const stat_def *stat = self;
    if (!scape_link_is_written(link, &stat->base)) return;
    if (stat->role == ROLE_MAX_HEALTH || stat->role == ROLE_SPEED)
        scape_link_objection(link, &stat->base, "this stat's base is each actor's own \"%s\"",
                             stat->role == ROLE_SPEED ? "speed" : "health");
    else
        scape_inspect_base(stat, stat->base, &stat->base, link);
}

static const field stat_fields[] = {
    FIELD(stat_def, role, "role", CHOICE, "What the rules use it for. One stat to a role.",
          WORDS("none", "max_health", "attack", "crit_chance", "crit_damage", "speed", "range",
                "damage_dealt", "damage_taken")),
    FIELD(stat_def, base, "base", REAL, "Its value for an actor that sets none.", STAT_RANGE,
          .flags = FIELD_SHORTHAND),
    FIELD(stat_def, least, "least", REAL, "Modifiers never take it lower.", STAT_RANGE),
    FIELD(stat_def, most, "most", REAL, "Modifiers never take it higher.", STAT_RANGE,
          .fallback = "1000000"),
    DEF_FIELDS,
};

const field_table scape_stat_table = {
    DEF_TABLE(stat_def, "stat", stat_fields),
    .section = "stats",
    .kind = SCAPE_KIND_STAT,
    .doc = "A number that every actor has: (base + everything added) x everything scaled.",
    .finish = finish_stat,
    .inspect = inspect_stat,
    FINISH_READS("least", "most"),
};

static const field stat_value_fields[] = {
    FIELD(stat_value, stat, "stat", DEF, "The stat.", .table = &scape_stat_table),
    FIELD(stat_value, value, "value", REAL, "The number.", STAT_RANGE,
          .flags = FIELD_LIVE | FIELD_SHARE),
};

static const field stat_factor_fields[] = {
    FIELD(stat_value, stat, "stat", DEF, "The stat.", .table = &scape_stat_table),
    FIELD(stat_value, value, "value", REAL, "The factor.", STAT_RANGE,
          .flags = FIELD_LIVE | FIELD_FACTOR),
};

const field_table scape_stat_factor_table = {
    PART_TABLE(stat_value, "stat factor", stat_factor_fields),
    .doc = "Written as a map from stats to factors. `1.2`, `120%` and `+20%` are the same.",
};

const field_table scape_stat_value_table = {
    PART_TABLE(stat_value, "stat value", stat_value_fields),
    .doc = "Written as a map from stats to numbers: `{ attack: 2, speed: 0.5 }`.",
};

#define AMOUNT_FIELDS(percentages)                                                                 \
    FIELD(amount, base, "base", REAL, "A number.", POINTS,                                         \
          .flags = FIELD_SHORTHAND | FIELD_LIVE | (percentages)),                                  \
        FIELD(amount, stat, "stat", DEF, "A stat of the acting actor, added to it.",               \
              .table = &scape_stat_table, .flags = FIELD_SHORTHAND),                               \
        FIELD(amount, times, "times", REAL, "Multiplies the stat.", FACTOR, .fallback = "1")

static const field amount_fields[] = {AMOUNT_FIELDS(0)};
static const field points_fields[] = {AMOUNT_FIELDS(FIELD_SHARE)};
static const field multiple_fields[] = {AMOUNT_FIELDS(FIELD_FACTOR)};

const field_table scape_amount_table = {
    PART_TABLE(amount, "amount", amount_fields),
    .doc = "A number, a formula, a stat's name, or `{ base: 5, stat: attack, times: 0.5 }`.",
};

const field_table scape_points_table = {
    PART_TABLE(amount, "amount of health", points_fields),
    .doc = "An amount. Written as a percentage, it is that share of the max health of whom it is "
           "done to.",
};

const field_table scape_multiple_table = {
    PART_TABLE(amount, "multiple", multiple_fields),
    .doc = "An amount. `1.2`, `120%` and `+20%` are the same.",
};

uint32_t scape_place_of_damage(const amount *damage, uint32_t around)
{
    return reads_target(damage->base.formula) ? scape_afterward(damage, around) | HAS_OTHER
                                              : around;
}
