/* Buttons and abilities taken together: their numbers, their tracks, and which can never be used.
 */
#include "pack/content.h"
#include "pack/defs/ability_def.h"
#include "pack/defs/effect_def.h"
#include "pack/defs/game_def.h"
#include "pack/linker.h"

static bool is_usual(const def *any)
{
    static const char *const names[] = {"melee", "ranged", "dash", "interact"};
    for (size_t index = 0; index < COUNT_OF(names); index++)
        if (strcmp(any->name, names[index]) == 0) return true;
    return false;
}

static void claim_number(controls_plan *plan, const button_def *button, linker *link)
{
    const button_def **holder = &plan->buttons[button->number];
    if (*holder && !is_usual(&(*holder)->header) && !is_usual(&button->header))
        scape_link_error_in(link, &button->header, "button \"%s\" has number %d too",
                            (*holder)->header.name, (int)button->number);
    if (!*holder || is_usual(&(*holder)->header)) *holder = button;
}

static void number_buttons(controls_plan *plan, linker *link)
{
    const scape_content *content = scape_link_content(link);
    FOR_EACH_OF (button_def, button, content, scape_button_table)
        if (button->number >= 0) claim_number(plan, button, link);
    FOR_EACH_OF (button_def, button, content, scape_button_table) {
        if (button->number >= 0) continue;
        button->number = 0;
        while (button->number < SCAPE_MAX_BUTTONS - 1 && plan->buttons[button->number])
            button->number++;
        if (plan->buttons[button->number])
            scape_link_error_in(link, &button->header,
                                "a game has at most %d buttons; give it the \"number\" of a usual "
                                "one that the game does without",
                                SCAPE_MAX_BUTTONS);
        plan->buttons[button->number] = button;
    }
}

/* Track 0 is that of abilities which name none. */
static void find_track(controls_plan *plan, const char **names, ability_def *ability, linker *link)
{
    if (!ability->track_name) return;
    for (uint32_t track = 1; track < MAX_TRACKS; track++) {
        if (!names[track]) names[track] = ability->track_name;
        if (strcmp(names[track], ability->track_name) != 0) continue;
        ability->track = track;
        plan->last_track = MAX(plan->last_track, track);
        return;
    }
    scape_link_error_in(link, &ability->header, "a game names at most %d tracks", MAX_TRACKS - 1);
}

static void note_inputs(controls_plan *plan, const ability_def *ability)
{
    if (ability->steps.count > 1 || ability->is_attack)
        FOR_EACH (sequence_step, step, ability->steps)
            plan->track_inputs[ability->track] |= input_of_step(step);
    if (ability->input != SCAPE_INPUT_PRESS)
        plan->held_buttons |= UINT32_C(1) << ability->button->number;
}

static void mark_listed(bool *is_listed, const ability_list *abilities)
{
    FOR_EACH (const ability_def *, ability, *abilities) is_listed[id_of(*ability)] = true;
}

static void refuse_unlisted(linker *link)
{
    const scape_content *content = scape_link_content(link);
    bool *is_listed = scape_link_allocate(link, content->def_count);
    if (!is_listed) return;
    mark_listed(is_listed, &((const game_def *)content->game)->abilities);
    FOR_EACH_DEF (any, content) {
        if (is_effect(any)) mark_listed(is_listed, &((const effect_def *)any)->abilities);
        if (any->table == &scape_player_table)
            mark_listed(is_listed, &((const actor_def *)any)->abilities);
    }
    FOR_EACH_DEF (any, content)
        if (any->table == &scape_ability_table && !is_listed[any->id] && !is_usual(any) &&
            scape_link_is_sound(link))
            scape_link_objection_to(link, any,
                                    "it can never be used, as no player or effect lists it under "
                                    "\"abilities\"; list it, or mark it \"abstract\"");
}

void scape_plan_controls(controls_plan *plan, linker *link)
{
    number_buttons(plan, link);
    if (!scape_link_is_sound(link)) return;
    const char *tracks[MAX_TRACKS] = {NULL};
    FOR_EACH_OF (ability_def, ability, scape_link_content(link), scape_ability_table) {
        find_track(plan, tracks, ability, link);
        note_inputs(plan, ability);
    }
    FOR_EACH_OF (ability_def, ability, scape_link_content(link), scape_ability_table)
        if (ability->steps.count > 1) plan->remembered_inputs |= plan->track_inputs[ability->track];
    refuse_unlisted(link);
}

/* Whether `pattern` fits whenever the first `count` steps of `played` are played. */
static bool always_fits(const ability_def *pattern, const ability_def *played, uint32_t count)
{
    if (pattern->steps.count > count || condition_count(&pattern->checks) > 0 ||
        pattern->costs.count > 0)
        return false;
    const sequence_step *step = played->steps.items + count - pattern->steps.count;
    FOR_EACH (sequence_step, wanted, pattern->steps) {
        bool is_in_time =
            wanted->gap.least <= step->gap.least && wanted->gap.most >= step->gap.most;
        if (input_of_step(wanted) != input_of_step(step) ||
            wanted->least_merit > step->least_merit ||
            (wanted != pattern->steps.items && !is_in_time))
            return false;
        step++;
    }
    return pattern->steps.count == 1 || pattern->track == played->track;
}

bool scape_hides(const ability_def *earlier, const ability_def *later)
{
    return earlier->input == later->input && earlier->held == later->held &&
           earlier->repeat == later->repeat && earlier->steps.count == later->steps.count &&
           always_fits(earlier, later, later->steps.count);
}

/* What the first `count` steps of a sequence are sure to set off, or NULL. */
static const ability_def *used_after(const ability_list *abilities, const ability_def *played,
                                     uint32_t count)
{
    const ability_def *used = NULL;
    FOR_EACH (const ability_def *, each, *abilities) {
        if (input_of_step(own_step(*each)) != input_of_step(&played->steps.items[count - 1]))
            continue;
        if (condition_count(&(*each)->checks) > 0 || (*each)->costs.count > 0 ||
            (*each)->input != SCAPE_INPUT_PRESS)
            return NULL;
        if (always_fits(*each, played, count) &&
            (!used || (*each)->steps.count > used->steps.count))
            used = *each;
    }
    return used;
}

/* Half a beat covers a late press and the input buffer. */
static void check_way_through(const ability_list *abilities, const ability_def *const *entry,
                              linker *link)
{
    const ability_def *ability = *entry;
    for (uint32_t done = 1; done < ability->steps.count; done++) {
        const ability_def *busy = used_after(abilities, ability, done);
        const ability_def *next =
            done + 1 < ability->steps.count ? used_after(abilities, ability, done + 1) : ability;
        scape_beat gap = ability->steps.items[done].gap.most;
        if (!busy || !next || next->anytime || scape_cancels(next, busy) ||
            busy->takes_weapons_recovery || busy->recovery.formula ||
            (scape_beat)busy->recovery.value < gap + SCAPE_BEAT / 2)
            continue;
        scape_link_error(link, entry,
                         "\"%s\" can never be used: its step %u sets off \"%s\", which is still "
                         "recovering at the next; add a rest, or let it be cancelled",
                         ability->header.name, (unsigned)done, busy->header.name);
        return;
    }
}

void scape_inspect_abilities(const ability_list *abilities, linker *link)
{
    if (!scape_link_is_sound(link)) return;
    FOR_EACH (const ability_def *, later, *abilities) {
        if (!scape_link_spend(link, (uint64_t)abilities->count * (*later)->steps.count)) return;
        for (const ability_def *const *earlier = abilities->items; earlier < later; earlier++) {
            if (!scape_hides(*earlier, *later)) continue;
            scape_link_error(link, later,
                             "\"%s\" can never be used, as \"%s\" comes first and fits whenever it "
                             "does; put it first, or give that one an \"if\"",
                             (*later)->header.name, (*earlier)->header.name);
            return;
        }
        check_way_through(abilities, later, link);
    }
}
