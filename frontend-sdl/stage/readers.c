/* What an actor holds and can do, and which of content's variables are shown for whom. */
#include "stage/stage.h"

uint32_t read_effects(demo_stage *stage, scape_entity id)
{
    READ_ALL(stage->effects, scape_world_effects, stage->world, id);
    return stage->effects.count;
}

uint32_t read_build(demo_stage *stage, uint32_t player)
{
    uint32_t kept = 0;
    read_effects(stage, player + 1);
    EACH (held, stage->effects) {
        scape_kind kind = scape_content_kind(stage->content, held->def);
        if (kind == SCAPE_KIND_POWERUP || kind == SCAPE_KIND_ITEM || kind == SCAPE_KIND_UPGRADE ||
            (kind == SCAPE_KIND_TRAIT && look_of(stage, held->def)->figure))
            stage->effects.items[kept++] = *held;
    }
    return stage->effects.count = kept;
}

uint32_t read_abilities(demo_stage *stage, uint32_t player)
{
    READ_ALL(stage->abilities, scape_world_abilities, stage->world, player);
    return stage->abilities.count;
}

void draw_charge(demo_stage *stage, const scape_ability *ability, box area)
{
    scape_time spent = ability->recharged - ability->cooldown;
    if (ability->hold_time > 0 && ability->held_time >= 0)
        paint_bar(stage->canvas, area, share_of(ability->held_time, 0, ability->hold_time), GOLD);
    else if (ability->charges < ability->most_charges)
        paint_bar(stage->canvas, area, share_of(stage->now.time, spent, ability->recharged), TEAL);
}

static bool is_at_start(const scape_world *world, scape_entity actor,
                        const scape_variable *variable)
{
    scape_value start = {0};
    scape_content_read(scape_world_content(world), variable->def, "start", &start, sizeof start,
                       NULL);
    if (start.formula) scape_world_evaluate(world, start.formula, &actor, 1, &start.number, NULL);
    return fabs(variable->value - WITHIN(start.number, variable->least, variable->most)) < 1e-6;
}

/* Every actor has every variable of actors, a player's purse included. So unless its look says
 * whose it is, an enemy shows one only while it differs from what it started as. */
static bool is_shown(const demo_stage *stage, scape_entity actor, const scape_variable *variable)
{
    if (variable->show == SCAPE_SHOW_NONE) return false;
    if (variable->show == SCAPE_SHOW_METER && variable->most <= variable->least) return false;
    if (!(OWN_VARIABLES >> variable->of & 1)) return true;
    const char *wanted = look_of(stage, variable->def)->shown_for;
    if (wanted) return is_player(stage, actor) == is_word(wanted, "players");
    return is_player(stage, actor) || variable->effect ||
           !is_at_start(stage->world, actor, variable);
}

uint32_t read_variables(demo_stage *stage, scape_entity actor, uint32_t scopes)
{
    uint32_t kept = 0;
    READ_ALL(stage->variables, scape_world_variables, stage->world, actor);
    EACH (variable, stage->variables)
        if (scopes >> variable->of & 1 && is_shown(stage, actor, variable))
            stage->variables.items[kept++] = *variable;
    return stage->variables.count = kept;
}

const sprite *icon_of_variable(const demo_stage *stage, const scape_variable *variable)
{
    const sprite *own = look_of(stage, variable->def)->figure;
    return own ? own : look_of(stage, variable->effect)->figure;
}

void draw_meter(demo_stage *stage, const scape_variable *variable, box area)
{
    /* With no `least`, it is empty at zero. */
    double empty = variable->least > -SCAPE_MAX_NUMBER ? variable->least : 0;
    double share =
        variable->most > empty ? (variable->value - empty) / (variable->most - empty) : 0;
    colour tint = look_of(stage, variable->def)->tint;
    paint_bar(stage->canvas, area, (float)WITHIN(share, 0, 1), tint.a ? tint : TEAL);
}
