/* The settings of the game as a whole. */
#ifndef SCAPE_PACK_DEFS_GAME_DEF_H
#define SCAPE_PACK_DEFS_GAME_DEF_H

#include "pack/defs/actor_def.h"
#include "pack/defs/run_def.h"

#define MAX_CHAIN_CAP 16
#define MAX_PLACES 32

typedef struct layer_settings {
    int32_t at; /* a music_boundary */
    float danger_below, danger_until;
} layer_settings;

typedef struct game_def {
    const actor_def *player;
    const song_def *song;
    layer_settings layers;

    float off_beat_damage, off_beat_range;
    int32_t combo_length, combo_idle_beats;
    scape_time input_buffer;
    float knockback_drag;
    int32_t chain_cap;

    tier_list tiers;
    float nearness;
    float retarget_margin;
    int32_t places;
    int32_t say_gap;
    float patrol_radius, trail_spacing;

    run_settings run;

    const stat_def *roles[ROLE_COUNT]; /* derived; NULL where no stat has the role */
} game_def;

#endif
