/* What players come by: pickups, and the shops that offer everything else. */
#ifndef SCAPE_PACK_DEFS_LOOT_DEF_H
#define SCAPE_PACK_DEFS_LOOT_DEF_H

#include "pack/defs/action_def.h"

struct pickup_def {
    def header;
    int32_t currency; /* SCAPE_CURRENCY_* */
    int32_t worth;
    float radius, magnet, speed;
    action_list actions;
};

typedef enum wares {
    WARES_ITEM = 1,
    WARES_POWERUP,
    WARES_UPGRADE,
    WARES_EDIT,
    WARES_MELEE,
    WARES_RANGED
} wares;

typedef struct slot_def {
    def header;
    int32_t wares;
    LIST(const signal_def *) pools;
    const weapon_def *weapon;
    float chance;
    int32_t price;
} slot_def;

#define MAX_SLOTS 8

struct shop_def {
    def header;
    int32_t currency; /* SCAPE_CURRENCY_* */
    LIST(const slot_def *) slots;
    float markup, spacing;
    bool restocks;
};

typedef LIST(const room_def *) room_list;

typedef struct edit_def {
    def header;
    room_list add, remove;
} edit_def;

#endif
