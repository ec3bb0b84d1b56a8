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

typedef struct stat_value {
    const stat_def *stat;
    float value;
} stat_value;

typedef LIST(stat_value) stat_values;

#define STAT_VALUES .flags = FIELD_KEYED, .table = &scape_stat_value_table

/* base + times x the acting actor's stat */
typedef struct amount {
    float base;
    const stat_def *stat;
    float times;
} amount;

#endif
