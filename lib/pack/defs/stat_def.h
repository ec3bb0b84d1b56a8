/* Stats, and the numbers that name them. */
#ifndef SCAPE_PACK_DEFS_STAT_DEF_H
#define SCAPE_PACK_DEFS_STAT_DEF_H

#include "pack/defs/defs.h"

/* What the rules use a stat for. */
typedef enum stat_role {
    ROLE_NONE,
    ROLE_MAX_HEALTH,
    ROLE_ATTACK,
    ROLE_CRIT_CHANCE,
    ROLE_CRIT_DAMAGE,
    ROLE_SPEED,
    ROLE_RANGE,
    ROLE_DAMAGE_DEALT,
    ROLE_DAMAGE_TAKEN,
    ROLE_COUNT
} stat_role;

struct stat_def {
    def header;
    int32_t role;
    float base, least, most;
};

/* Whether each actor keeps its value with the plain modifiers. Roles are never negative. */
static inline bool is_cached(const stat_def *stat)
{
    return stat->role != ROLE_NONE && stat->least >= 0;
}

/* For `inspect`: objects to a base that the stat's own limits would change. */
void scape_inspect_base(const stat_def *stat, float base, const void *field_address, linker *link);

typedef struct stat_value {
    const stat_def *stat;
    quantity value;
} stat_value;

typedef LIST(stat_value) stat_values;

#define STAT_VALUES .flags = FIELD_KEYED, .table = &scape_stat_value_table

#define STAT_FACTORS .flags = FIELD_KEYED, .table = &scape_stat_factor_table

static inline bool has_formula(const stat_values *values)
{
    FOR_EACH (stat_value, entry, *values)
        if (entry->value.formula) return true;
    return false;
}

/* base + times x the acting actor's stat */
typedef struct amount {
    quantity base;
    const stat_def *stat;
    float times;
} amount;

/* The same fields, in which a percentage is of max health, or a signed one a change. */
extern const field_table scape_points_table, scape_multiple_table;

/* The damage of a hazard or a projectile is worked out as it is made, unless it reads the target.
 */
uint32_t scape_place_of_damage(const amount *damage, uint32_t around);

#endif
