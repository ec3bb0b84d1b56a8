#include "world/stored/format_1.h"

#include "combat/effects.h"
#include "combat/hazards.h"
#include "pack/formula/formula.h"
#include "run/encounter.h"
#include "run/layers.h"
#include "run/route.h"
#include "soundscape/music.h"
#include "state/pools.h"
#include "world/stored/save.h"

enum { TRIGGERS_1 = 4, PLAYER_EFFECTS_1 = 96 };

typedef struct effect_1 {
    scape_def def;
    scape_entity source;
    scape_beat since, until;
    uint32_t stacks;
    uint8_t counts[TRIGGERS_1];
} effect_1;

typedef struct attack_1 {
    uint8_t slot;
} attack_1;

/* An actor's record, or a player's. */
typedef struct holder_1 {
    scape_beat frozen_until;
    scape_beat dash_ready;
    uint64_t dash_key;
    attack_1 buffered;
    uint32_t coins;
    effect_1 effects[PLAYER_EFFECTS_1];
} holder_1;

typedef struct run_1 {
    earnings_1 earnings;
} run_1;

typedef struct layers_1 {
    scape_beat beat;
    uint16_t before, after; /* SCAPE_LAYER_* */
    uint32_t in_danger;
} layers_1;

typedef struct state_1 {
    layers_1 layers;
    run_1 run;
} state_1;

// clang-format off
const stored_table scape_stored_earnings_1 = {STORED_TABLE(earnings_1,
    STORED(earnings_1, sheets, ANY_U32),
    STORED(earnings_1, victories, ANY_U32))};

static const stored_table stored_run = {STORED_TABLE(run_1,
    STORED(run_1, earnings, AS_STRUCT(scape_stored_earnings_1)))};

static const stored_table stored_layers = {STORED_TABLE(layers_1,
    STORED(layers_1, beat, AS_BEAT_OR_NEVER),
    STORED(layers_1, before, AS_U16(UINT16_MAX)),
    STORED(layers_1, after, AS_U16(UINT16_MAX)),
    STORED(layers_1, in_danger, AS_U32(0, 1)))};

static const stored_table stored_state = {STORED_TABLE(state_1,
    STORED(state_1, layers, AS_STRUCT(stored_layers)),
    STORED(state_1, run, AS_STRUCT(stored_run)))};

static const stored_table stored_effect = {STORED_TABLE(effect_1,
    STORED(effect_1, def, AS_EFFECT),
    STORED(effect_1, source, AS_ENTITY),
    STORED_REFINED(effect_1, since),
    STORED_REFINED(effect_1, until),
    STORED(effect_1, stacks, AS_U32(0, MAX_STACKS)),
    STORED(effect_1, counts, ANY_U8))};

static const stored_table stored_attack = {STORED_TABLE(attack_1,
    STORED(attack_1, slot, AS_U8(SCAPE_WEAPON_SLOTS - 1)))};

static const stored_table stored_holder = {STORED_TABLE(holder_1,
    STORED_REFINED(holder_1, frozen_until),
    STORED(holder_1, dash_ready, AS_BEAT),
    STORED(holder_1, dash_key, ANY_U64),
    STORED(holder_1, buffered, AS_STRUCT(stored_attack)),
    STORED(holder_1, coins, ANY_U32),
    STORED(holder_1, effects, AS_STRUCT(stored_effect)))};
// clang-format on

static void restore_value(scape_world *world, name_reader *names, const char *name,
                          const actor *who, uint32_t count)
{
    const def *variable = scape_content_lookup(world->content, &scape_variable_table, name);
    double *value = variable ? find_value(world, (const variable_def *)variable, who, 0) : NULL;
    if (!value) return;
    *value = count;
    names->has_values[variable->id] = true;
}

/* Each trigger had one count, for its `every` or its `once`. */
static void restore_counts(const effect_def *effect, const uint8_t *counts, double *counters)
{
    for (uint32_t index = 0; index < MIN(trigger_count(effect), TRIGGERS_1); index++) {
        const guard *checks = &trigger_at(effect, index)->checks;
        for (uint32_t place = 0; place < condition_count(checks); place++)
            for (const formula_step *step = condition_at(checks, place)->test->steps;
                 step->op != OP_END; step++)
                if (step->op == OP_EVERY || step->op == OP_ONCE)
                    counters[step->index] = counts[index];
    }
}

static void restore_holder(scape_world *world, name_reader *names, actor *who,
                           const holder_1 *saved)
{
    for (const effect_1 *old = saved->effects; old < saved->effects + PLAYER_EFFECTS_1; old++) {
        const held_effect *held =
            scape_restore_effect(world, names, who,
                                 (held_effect){old->def, old->source, old->since, old->until,
                                               (uint16_t)old->stacks, false, 0});
        if (held)
            restore_counts(effect_of(world, held), old->counts, counters_of(world, who, held));
    }
    const effect_def *freeze = world->game->freeze;
    if (freeze && (*holds_of(world, who) & HOLD_ROOTED) && saved->frozen_until > 0) {
        scape_restore_effect(
            world, names, who,
            (held_effect){id_of(freeze), 0, world->state.beat, saved->frozen_until, 1, false, 0});
        who->forbidden = (uint8_t)freeze->forbids;
    }
}

static void restore_layer(scape_world *world, const layers_1 *saved, uint32_t bit, bool is_in)
{
    const layer_def *layer = scape_layer_of_bit(world, bit);
    if (!layer || !has_room(world, POOL_LAYERS)) return;
    float before = saved->before & bit ? 1 : 0, after = saved->after & bit ? 1 : 0;
    scape_beat length = after < before ? layer->rule.fade_out : layer->rule.fade_in;
    world->layers[scape_add_row(world, POOL_LAYERS)] =
        (layer_state){.earlier = {.from = before, .to = before},
                      .latest = {saved->beat, length, before, after},
                      .owner = id_of(layer),
                      .is_in = is_in};
}

static scape_def usual_ability(const scape_world *world, const char *name)
{
    return id_of(scape_content_lookup(world->content, &scape_ability_table, name));
}

/* The weapons and the dash were built in. */
static void restore_controls(const scape_world *world, player *human, const holder_1 *saved)
{
    scape_def dash = usual_ability(world, "dash");
    human->cooldowns[0] = (cooldown){
        saved->dash_ready, CLAMP(saved->dash_ready - world->state.beat, 0, beats(10000)), dash, 0};
    if (saved->dash_key)
        human->buffered[ANYTIME] = (attempt){.key = saved->dash_key,
                                             .ability = dash,
                                             .is_waiting = true,
                                             .button = SCAPE_BUTTON_DASH};
    attempt *attack = &human->buffered[IN_TURN];
    attack->button = saved->buffered.slot;
    if (attack->is_waiting)
        attack->ability = usual_ability(world, attack->button ? "ranged" : "melee");
}

scape_status scape_migrate_save_1(const byte_reader *chunks, name_reader *names, scape_world *world,
                                  scape_error *error)
{
    state_1 state = {0};
    record_reader reader = {.in = chunks[SAVE_STATE], .names = names};
    scape_read_record(&reader, &stored_state, &state);
    TRY(scape_check_reader(&reader, "save", error));
    restore_layer(world, &state.layers, SCAPE_LAYER_COMBAT,
                  state.layers.after & SCAPE_LAYER_COMBAT);
    restore_layer(world, &state.layers, SCAPE_LAYER_DANGER, state.layers.in_danger);
    restore_value(world, names, "sheets", NULL, state.run.earnings.sheets);
    restore_value(world, names, "victories", NULL, state.run.earnings.victories);

    /* These records were read once already, which held their counts within the pools. */
    const uint32_t players =
        scape_key_of(&(stored_field){.name = "players", .type = STORED_STRUCT});
    const uint32_t actors = scape_key_of(&(stored_field){.name = "actors", .type = STORED_STRUCT});
    reader.in = chunks[SAVE_POOLS];
    for (uint32_t key, count; scape_next_field(&reader, &key, &count);) {
        if (key != players && key != actors) {
            scape_skip_field(&reader, key, count);
            continue;
        }
        for (uint32_t row = 0; row < count && !reader.in.failed; row++) {
            holder_1 saved = {0};
            scape_read_record(&reader, &stored_holder, &saved);
            if (reader.in.failed) break;
            restore_holder(world, names, &world->actors[row], &saved);
            if (key != players) continue;
            restore_value(world, names, "coins", &world->actors[row], saved.coins);
            restore_controls(world, &world->players[row], &saved);
        }
    }
    return scape_check_reader(&reader, "save", error);
}

void scape_complete_save_1(scape_world *world)
{
    FOR_EACH_HAZARD (hazard, world) {
        const hazard_def *kind = definition(world, hazard->def);
        if (!kind) continue;
        hazard->period = (scape_beat)(kind->repeat.value + 0.5);
        hazard->spin = (float)kind->spin.value;
    }
    scape_choose_spawners(world);
    world->state.run.has_ending =
        world->state.outcome == SCAPE_OUTCOME_WON && scape_deserves_ending(world);
}

/* It numbered the named definitions of these sections in the order written. */
scape_def scape_renumber_1(const scape_content *content, scape_def id)
{
    static const char *const sections[] = {
        "stats",    "signals",     "songs",    "tokens",    "tiers", "skating",
        "statuses", "traits",      "powerups", "upgrades",  "items", "hazards",
        "dashes",   "projectiles", "emitters", "modifiers", "spots", "moves",
        "weapons",  "series",      "players",  "enemies"};
    for (size_t index = 0; id > 0 && index < COUNT_OF(sections); index++) {
        FOR_EACH (content_section, section, content->sections) {
            if (strcmp(section->table->section, sections[index]) != 0) continue;
            if (id <= section->count) return content->ids_as_written[section->first + id - 1];
            id -= section->count;
        }
    }
    return 0;
}
