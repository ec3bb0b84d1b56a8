/* Working out how much each actor can come to hold, so that nothing that content gives is lost. */
#include "clock/song.h"
#include "pack/defs/effect_def.h"
#include "pack/defs/game_def.h"
#include "pack/formula/formula.h"
#include "pack/linker.h"
#include "pack/node.h"

/* Room on each enemy for what its host gives it, at the least. */
#define LEAST_ENEMY_EFFECTS 10
#define MAX_CUE_LEADS 256

static variable_list assign_slots(linker *link, variable_scope first, variable_scope last)
{
    uint32_t count;
    const def *const *all =
        scape_content_section(scape_link_content(link), &scape_variable_table, &count);
    const variable_def **items = scape_link_allocate(link, count * sizeof(variable_def *));
    variable_list list = {items, 0};
    for (uint32_t index = 0; items && index < count; index++) {
        variable_def *variable = (variable_def *)all[index];
        if (variable->of < (int32_t)first || variable->of > (int32_t)last) continue;
        variable->slot = list.count;
        items[list.count++] = variable;
    }
    return list;
}

static void check_count(const game_def *game, uint32_t count, variable_scope of, uint32_t most,
                        linker *link)
{
    if (count > most)
        scape_link_error(link, game, "a game has at most %u variables with \"of: %s\", not %u",
                         (unsigned)most, scape_variable_scopes[of], (unsigned)count);
}

static void plan_variables(game_def *game, linker *link)
{
    belongings_plan *plan = &game->belongings;
    plan->of_actor = assign_slots(link, OF_ACTOR, OF_ACTOR);
    plan->of_effect = assign_slots(link, OF_EFFECT, OF_EFFECT);
    plan->shared = assign_slots(link, OF_ROOM, OF_PROFILE);
    const variable_def **live =
        scape_link_allocate(link, plan->of_actor.count * sizeof(variable_def *));
    plan->with_live_starts.items = live;
    FOR_EACH (const variable_def *, variable, plan->of_actor)
        if (live && (*variable)->start.formula) live[plan->with_live_starts.count++] = *variable;
    if (plan->with_live_starts.count > MAX_LIVE_STARTS)
        scape_link_error(link, game, "at most %d variables of actors have a formula for \"start\"",
                         MAX_LIVE_STARTS);
    uint32_t kept = 0;
    FOR_EACH (const variable_def *, variable, plan->shared) kept += (*variable)->of == OF_PROFILE;
    check_count(game, plan->of_actor.count, OF_ACTOR, MAX_ACTOR_VARIABLES, link);
    check_count(game, plan->of_effect.count, OF_EFFECT, MAX_EFFECT_VALUES, link);
    check_count(game, kept, OF_PROFILE, MAX_PROFILE_VARIABLES, link);
}

static void note_variable(effect_def *effect, const variable_def *variable)
{
    if (variable && variable->of == OF_EFFECT)
        effect->variables |= UINT64_C(1) << variable->slot % MAX_EFFECT_VALUES;
}

static void note_formula(effect_def *effect, const scape_formula *formula)
{
    if (!formula) return;
    FOR_EACH (mention, name, formula->mentions)
        if (name->step.op == OP_READ && name->step.reading == READ_VARIABLE)
            note_variable(effect, name->step.definition);
}

static void note_assignments(const action *action, void *effect)
{
    if (!action->extent.assignments) return;
    FOR_EACH (assignment, entry, *action->extent.assignments)
        note_variable(effect, entry->variable);
}

static void note_numbers(effect_def *effect, const def *part)
{
    const LIST(field) keys = {part->table->fields, part->table->field_count};
    FOR_EACH (field, key, keys)
        if (key->flags & FIELD_LIVE)
            note_formula(
                effect,
                ((const quantity *)(const void *)((const char *)part + key->offset))->formula);
}

static void note_change(effect_def *effect, const weapon_change *change)
{
    note_formula(effect, change->recovery.formula);
    FOR_EACH (const modifier_def *, modifier, change->modifiers) {
        if (!*modifier) continue;
        note_numbers(effect, &(*modifier)->header);
        scape_visit_actions(&(*modifier)->on_hit, note_assignments, effect);
        scape_visit_actions(&(*modifier)->on_wall, note_assignments, effect);
    }
}

static void note_variables_of(effect_def *effect)
{
    FOR_EACH (stat_value, entry, effect->add) note_formula(effect, entry->value.formula);
    FOR_EACH (stat_value, entry, effect->scale) note_formula(effect, entry->value.formula);
    note_formula(effect, effect->dash_cooldown.formula);
    FOR_EACH (weapon_change, change, effect->weapons) note_change(effect, change);
    if (effect->tie) note_numbers(effect, &effect->tie->header);
    for (uint32_t index = 0; index < trigger_count(effect); index++) {
        const trigger *rule = trigger_at(effect, index);
        note_variable(effect, rule->variable);
        note_formula(effect, rule->after.formula);
        note_formula(effect, rule->per_beat.formula);
        scape_visit_actions(&rule->actions, note_assignments, effect);
        for (uint32_t place = 0; place < condition_count(&rule->checks); place++)
            note_formula(effect, condition_at(&rule->checks, place)->test);
    }
}

static uint32_t next_cue_called(const scape_song *song, const char *name, uint32_t from)
{
    return name ? scape_find_cue(song, name, from) : from;
}

/* The most cues of a name, or of any, within one beat. */
static uint32_t density_in(const scape_song *song, const char *name, linker *link)
{
    const scape_cue *cues = song->desc.cues;
    uint32_t oldest = next_cue_called(song, name, 0), within = 0, most = 0;
    uint64_t steps = 1 + (name ? extra_nodes_for(name) : 0);
    for (uint32_t cue = oldest; scape_link_spend(link, steps) && cue < song->desc.cue_count;
         cue = next_cue_called(song, name, cue + 1)) {
        for (within++; cues[cue].beat - cues[oldest].beat >= SCAPE_BEAT; within--)
            oldest = next_cue_called(song, name, oldest + 1);
        most = MAX(most, within);
    }
    return most;
}

static void note_cue_lead(belongings_plan *plan, const trigger *rule, linker *link)
{
    FOR_EACH (scape_beat, lead, plan->cue_leads)
        if (*lead == rule->lead) return;
    if (!plan->cue_leads.items)
        plan->cue_leads.items = scape_link_allocate(link, MAX_CUE_LEADS * sizeof(scape_beat));
    if (plan->cue_leads.count == MAX_CUE_LEADS)
        scape_link_error(link, rule, "triggers warn of cues by at most %d different spans",
                         MAX_CUE_LEADS);
    else if (plan->cue_leads.items)
        ((scape_beat *)plan->cue_leads.items)[plan->cue_leads.count++] = rule->lead;
}

static void plan_cue_trigger(belongings_plan *plan, trigger *rule, linker *link)
{
    uint32_t count;
    const def *const *songs =
        scape_content_section(scape_link_content(link), &scape_song_table, &count);
    for (uint32_t index = 0; index < count && scape_link_spend(link, 1); index++) {
        if (!scape_link_can_read(link, songs[index])) continue;
        uint32_t density = density_in(((const song_def *)songs[index])->song, rule->cue, link);
        rule->density = MAX(rule->density, density);
    }
    plan->has_delays |= rule->warns;
    if (rule->warns) note_cue_lead(plan, rule, link);
}

static uint32_t subdivisions_of(const effect_def *effect)
{
    uint32_t all = 0;
    for (uint32_t index = 0; index < trigger_count(effect); index++) {
        const quantity *times = &trigger_at(effect, index)->per_beat;
        uint32_t most = UINT32_C(1) << (int)CLAMP(times->value + 0.5, 1, MAX_PER_BEAT);
        all |= times->formula ? 2 * most - 1 : most;
    }
    return all & ~UINT32_C(3);
}

typedef struct census {
    bool *is_given; /* by id */
    uint32_t effects, given, most_counters, most_innate, most_from_room;
} census;

static void note_given(census *census, const effect_def *effect)
{
    census->given += effect && !census->is_given[id_of(effect)];
    census->is_given[id_of(effect)] = true;
}

static void count_definition(game_def *game, census *census, const def *any, linker *link)
{
    belongings_plan *plan = &game->belongings;
    if (is_effect(any)) {
        effect_def *effect = (effect_def *)any;
        census->effects++;
        census->most_counters = MAX(census->most_counters, effect->counter_count);
        plan->has_live_stats |= effect->is_live;
        plan->has_ties |= effect->tie != NULL;
        plan->occasions |= effect->occasions;
        plan->subdivisions |= subdivisions_of(effect);
        note_variables_of(effect);
        for (uint32_t index = 0; index < trigger_count(effect); index++)
            if (trigger_at(effect, index)->when == WHEN_CUE)
                plan_cue_trigger(plan, (trigger *)trigger_at(effect, index), link);
    } else if (any->table == &scape_action_table) {
        const action *action = (const struct action *)any;
        plan->has_delays |= action->beat > 0 || action->cue || action->extent.choices;
        if (is_effect(action->extent.begins))
            note_given(census, (const effect_def *)action->extent.begins);
        if (action->extent.may & MAY_FREEZE) note_given(census, game->freeze);
    } else if (any->table == &scape_enemy_table || any->table == &scape_player_table) {
        census->most_innate = MAX(census->most_innate, ((const actor_def *)any)->traits.count);
        plan->has_live_stats |= has_formula(&((const actor_def *)any)->stats);
    } else if (any->table == &scape_tier_table) {
        const tier_def *tier = (const tier_def *)any;
        plan->has_live_stats |= has_formula(&tier->add) || has_formula(&tier->scale);
    } else if (any->table == &scape_room_table) {
        census->most_from_room =
            MAX(census->most_from_room, 1 + ((const room_def *)any)->encounter.traits.count);
    } else if (any->table == &scape_variable_table) {
        const quantity *drift = &((const variable_def *)any)->per_beat;
        plan->has_drift |= drift->formula || drift->value != 0;
    }
}

void scape_plan_belongings(game_def *game, linker *link)
{
    plan_variables(game, link);
    const scape_content *content = scape_link_content(link);
    census census = {.is_given = scape_link_allocate(link, content->def_count)};
    if (!census.is_given) return;
    for (scape_def id = 1; id < content->def_count; id++)
        count_definition(game, &census, content->defs[id], link);

    /* An actor holds each effect once, and a player may come by any of them. */
    belongings_plan *plan = &game->belongings;
    uint32_t on_enemy =
        MAX(census.given + census.most_innate + census.most_from_room + game->enemy_traits.count,
            LEAST_ENEMY_EFFECTS);
    plan->values_per_effect = plan->of_effect.count + census.most_counters;
    plan->player_slots = census.effects;
    plan->enemy_slots = MIN(on_enemy, census.effects);
}
