/* The stored fields of the run, and of what stands in its rooms. */
#include "pack/defs/game_def.h"
#include "state/run.h"
#include "state/stored.h"

#define AS_SPAN AS_I64(0, MOST_BEATS *SCAPE_BEAT)
#define AS_ROOM AS_DEF(&scape_room_table)

// clang-format off
const stored_table scape_stored_prop = {STORED_TABLE(prop,
    STORED(prop, key, ANY_U64),
    STORED(prop, due, AS_BEAT),
    STORED(prop, position, AS_VECTOR),
    STORED(prop, previous, AS_VECTOR),
    STORED(prop, half_size, AS_VECTOR),
    STORED(prop, home, AS_VECTOR),
    STORED(prop, travel, AS_VECTOR),
    STORED(prop, id, AS_ID),
    STORED(prop, def, AS_DEF(&scape_pickup_table, &scape_powerup_table, &scape_item_table,
                             &scape_upgrade_table, &scape_weapon_table, &scape_edit_table,
                             &scape_room_table, &scape_platform_table, &scape_fixture_table,
                             &scape_volume_table, &scape_enemy_table, &scape_status_table,
                             &scape_trait_table, &scape_reroll_table), .is_replaced = true),
    STORED(prop, with, AS_DEF(&scape_shop_table, &scape_region_table, &scape_trait_table),
           .is_replaced = true),
    STORED(prop, slot, AS_DEF(&scape_slot_table)),
    STORED(prop, price, ANY_U32),
    STORED(prop, rerolls, ANY_U32),
    STORED(prop, elevation, AS_METRES),
    STORED(prop, rarity, AS_DEF(&scape_rarity_table)),
    STORED(prop, unused, AS_PADDING),
    STORED(prop, kind, AS_U8(SCAPE_PROP_ARRIVAL)),
    STORED(prop, stage, AS_U8(SCAPE_STAGE_ENDING)),
    STORED(prop, spent_by, ANY_U8),
    STORED(prop, is_gone, AS_U8(1)))};

const stored_table scape_stored_site = {STORED_TABLE(scape_site,
    STORED(scape_site, kind, AS_U32(0, SCAPE_SITE_COUNTER)),
    STORED(scape_site, point, AS_VECTOR),
    STORED(scape_site, elevation, AS_METRES))};

const stored_table scape_stored_card = {STORED_TABLE(scape_card,
    STORED(scape_card, room, AS_ROOM),
    STORED(scape_card, is_drawn, AS_U32(0, 1)))};

const stored_table scape_stored_earnings = {STORED_TABLE(scape_earnings,
    STORED(scape_earnings, regions_completed, ANY_U32))};

static const stored_table stored_encounter = {STORED_TABLE(encounter_state,
    STORED(encounter_state, started, AS_BEAT),
    STORED(encounter_state, wave_called, AS_BEAT),
    STORED(encounter_state, survive, AS_SPAN),
    STORED(encounter_state, wave_timer, AS_SPAN),
    STORED(encounter_state, idle_spawners, ANY_U64),
    STORED(encounter_state, wave, ANY_U32),
    STORED(encounter_state, arriving, ANY_U32, .is_derived = true),
    STORED(encounter_state, has_leaders, AS_U32(0, 1)),
    STORED(encounter_state, had_residents, AS_U32(0, 1)),
    STORED(encounter_state, was_won, AS_U32(0, 1)),
    STORED(encounter_state, unused, AS_PADDING))};

static const stored_table stored_dialogue = {STORED_TABLE(dialogue_state,
    STORED(dialogue_state, def, AS_DEF(&scape_dialogue_table)),
    STORED(dialogue_state, line, ANY_U32),
    STORED(dialogue_state, prop, AS_ENTITY))};

const stored_table scape_stored_run = {STORED_TABLE(run_state,
    STORED(run_state, room_key, ANY_U64),
    STORED(run_state, encounter, AS_STRUCT(stored_encounter)),
    STORED(run_state, earnings, AS_STRUCT(scape_stored_earnings)),
    STORED(run_state, region, AS_DEF(&scape_region_table), .is_replaced = true),
    STORED(run_state, card, AS_ROOM),
    STORED(run_state, room, AS_ROOM, .is_replaced = true),
    STORED(run_state, recent, AS_ROOM),
    STORED(run_state, has_ending, AS_U32(0, 1)),
    STORED(run_state, music_moves_on, AS_U32(0, 1)),
    STORED(run_state, hub_ticks, ANY_U32),
    STORED(run_state, unused, AS_PADDING),
    STORED(run_state, stage, AS_U32(0, SCAPE_STAGE_ENDING)),
    STORED(run_state, phase, AS_U32(0, SCAPE_ROOM_CLEAR)),
    STORED(run_state, depth, ANY_U32),
    STORED(run_state, step, ANY_U32),
    STORED(run_state, tier, AS_U32(0, UINT8_MAX)),
    STORED(run_state, counters_used, ANY_U32),
    STORED(run_state, offers_drawn, ANY_U32),
    STORED(run_state, spent_props, ANY_U32, .is_derived = true),
    STORED(run_state, door_taken, AS_ENTITY),
    STORED(run_state, has_started, AS_U32(0, 1)),
    STORED(run_state, awaits_first_tick, AS_U32(0, 1)),
    STORED(run_state, has_unconfirmed_ways, AS_U32(0, 1)),
    STORED(run_state, holds_on, AS_U8(1)),
    STORED(run_state, dialogue, AS_STRUCT(stored_dialogue)),
    STORED(run_state, firm_ground, AS_VECTOR))};
// clang-format on
