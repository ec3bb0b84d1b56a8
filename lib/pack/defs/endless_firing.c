/* Finding a projectile that is sure to lead to another of its kind, and so would never end. What
 * has a condition on the way may stop by itself, and `game.chain_cap` stops it if not. */
#include "pack/defs/move_def.h"
#include "pack/defs/projectile_def.h"
#include "pack/linker.h"

#define DEEPEST 64

typedef struct search {
    const projectile_def *sought;
    linker *link;
    uint32_t depth;
} search;

static const action *first_leading_back(search *search, const action_list *actions);

static bool strikes_lead_back(search *search, const hazard_def *hazard)
{
    return hazard && !hazard->count.formula && first_leading_back(search, &hazard->on_strike);
}

static bool shots_lead_back(search *search, const fire_args *volley)
{
    if (!volley || !volley->projectile) return false;
    const emitter_def *emitter = volley->emitter;
    if (emitter && (emitter->count.formula || is_given(&emitter->skip))) return false;
    projectile_def *fired = (projectile_def *)volley->projectile;
    if (fired == search->sought) return true;
    if (fired->searched_for == id_of(search->sought)) return false;
    fired->searched_for = id_of(search->sought);
    return first_leading_back(search, &fired->actions) ||
           first_leading_back(search, &fired->on_spent) || strikes_lead_back(search, fired->burst);
}

static bool leads_back(search *search, const action *action)
{
    if (condition_count(&action->checks) > 0 || !scape_link_spend(search->link, 1)) return false;
    if (!action->extent.choices)
        return shots_lead_back(search, action->extent.volley) ||
               strikes_lead_back(search, begun_by(action, &scape_hazard_table));
    FOR_EACH (struct action, choice, action->choices)
        if (!leads_back(search, choice)) return false;
    return action->choices.count > 0;
}

static const action *first_leading_back(search *search, const action_list *actions)
{
    const action *found = NULL;
    search->depth++;
    FOR_EACH (action, action, *actions)
        if (!found && search->depth <= DEEPEST && leads_back(search, action)) found = action;
    search->depth--;
    return found;
}

void scape_refuse_endless_firing(const projectile_def *projectile, linker *link)
{
    search search = {projectile, link, 0};
    const action *action = first_leading_back(&search, &projectile->actions);
    if (!action) action = first_leading_back(&search, &projectile->on_spent);
    if (action)
        scape_link_error(link, action,
                         "this leads to another \"%s\", and so on without end; fire something "
                         "else, or add an \"if\"",
                         projectile->header.name);
}
