/* Players, enemies and what they shoot. */
#include "stage/stage.h"

#define USUAL_RADIUS 0.45f /* what the shadow, the ice and the bubble are drawn to fit */
#define BLOW_SECONDS 0.25f

typedef struct posture {
    int stance;
    float share; /* through its frames */
} posture;

look look_of_actor(demo_stage *stage, const scape_view *view)
{
    scape_def form = stage_memory(stage, view->id)->form;
    if (look_of(stage, view->move)->figure) form = view->move;
    look shown = *look_of(stage, form ? form : view->def);
    if (shown.size == 0) shown.size = 1;
    EACH (each, stage->art->tags) {
        if (each->size == 0 && !each->tint.a) continue;
        if (!scape_world_has_tag(stage->world, view->id, each->tag)) continue;
        if (each->size > 0) shown.size = WITHIN(shown.size * each->size, LEAST_SIZE, MOST_SIZE);
        if (each->tint.a) shown.tint = each->tint;
    }
    return shown;
}

static posture posture_of(const demo_stage *stage, const scape_view *view,
                          const actor_memory *memory, const look *shown)
{
    float blow = afterglow(stage, memory->attacked, BLOW_SECONDS);
    float flinch = afterglow(stage, memory->hurt, 0.35f);
    bool is_enemy = view->kind == SCAPE_ENTITY_ENEMY;
    if (view->flags & SCAPE_IS_FALLEN) return (posture){STANCE_FALLEN, 0};
    if (view->flags & SCAPE_IS_ASLEEP)
        return (posture){STANCE_ASLEEP, (float)(stage->now.beat.bar % 2)};
    if (view->flags & (SCAPE_IS_FROZEN | SCAPE_IS_HIT_STOPPED) && is_enemy)
        return (posture){STANCE_IDLE, 0};
    if (view->flags & SCAPE_IS_DASHING)
        return (posture){is_enemy ? STANCE_ATTACK : STANCE_DASH,
                         fmodf(stage->now.beat.phase * 4, 1)};
    if (blow > 0) return (posture){STANCE_ATTACK, 1 - blow};
    if (flinch > 0 && shown->stances[STANCE_HIT] != shown->figure)
        return (posture){STANCE_HIT, 1 - flinch};
    if (stage->now.time < memory->winds_until)
        return (posture){STANCE_CHARGE,
                         share_of(stage->now.time, memory->winds_from, memory->winds_until)};
    if (view->cycle == SCAPE_CYCLE_CHARGE && is_enemy && !(view->flags & SCAPE_IS_BOSS))
        return (posture){STANCE_CHARGE, 0};
    return (posture){length_of(view->velocity) > 0.4f ? STANCE_MOVE : STANCE_IDLE,
                     stage->now.beat.phase};
}

/* In steps, so that bodies of nearly one size share a stamp. */
static float fitted_metre(const demo_stage *stage, float radius)
{
    return stage->metre * roundf(8 * radius / USUAL_RADIUS + 0.49f) / 8;
}

void draw_shadow(demo_stage *stage, point at, float radius)
{
    paint_sprite(stage->canvas, art_sprite(stage->art, "shadow"),
                 (brush){.at = on_canvas(stage, at, 0), .metre = fitted_metre(stage, radius)});
}

/* A ring that closes on the player's feet with each beat, an arrowhead toward their aim, and a bar
 * that fills until they can dash again. */
static void draw_beat_ring(demo_stage *stage, const scape_view *view)
{
    point feet = on_canvas(stage, place_of(stage, view), 0);
    colour own = stage->players > 1 ? player_colour(view->id - 1) : CREAM;
    float rest = 0.55f * stage->metre;
    scape_time next = scape_world_next_reward(stage->world, stage->now.time);
    float share = share_of(stage->now.time, next - stage->now.beat.beat_length, next);
    float closing = rest + (1 - share) * 0.7f * stage->metre;
    paint_ring(stage->canvas, feet, closing - 1, closing + 1, faded(own, 0.6f * share));
    paint_ring(stage->canvas, feet, rest - 1 - 2 * stage->pulse, rest + 1 + stage->pulse,
               faded(own, 0.45f + 0.55f * stage->pulse));
    point along = times(view->pose.facing, stage->metre);
    point side = times((point){-along.y, along.x}, 0.15f);
    point base = plus(feet, times(along, 0.64f));
    outline head = {{plus(feet, times(along, 0.86f)), plus(base, side), minus(base, side)}, 3};
    paint_fill(stage->canvas, &head, own);

    box bar = {feet.x - 20, feet.y + rest + 5, 40, 8};
    read_abilities(stage, view->id - 1);
    EACH (ability, stage->abilities) {
        if (ability->charges > 0 && (ability->held_time < 0 || ability->hold_time == 0)) continue;
        draw_charge(stage, ability, bar);
        bar.y += bar.h;
    }
}

/* What an unaware watcher can see, so that it can be crept past. */
static void draw_sight(demo_stage *stage, const scape_view *view)
{
    enum { RAYS = 33 };
    scape_brain brain;
    if (scape_world_brain(stage->world, view->id, &brain, sizeof brain, NULL) != SCAPE_OK ||
        brain.sight.reach == 0 || brain.sight.degrees >= 360)
        return;
    point eye = place_of(stage, view);
    scape_question rays[RAYS];
    scape_answer ends[RAYS];
    for (int ray = 0; ray < RAYS; ray++) {
        float degrees = degrees_of(brain.sight.direction) +
                        brain.sight.degrees * ((float)ray / (RAYS - 1) - 0.5f);
        rays[ray] = (scape_question){SCAPE_QUESTION_SWEEP,
                                     view->id,
                                     SCAPE_BLOCKED_BY_WALLS,
                                     0,
                                     eye,
                                     plus(eye, times(heading(degrees), brain.sight.reach)),
                                     0,
                                     0};
    }
    if (scape_world_ask(stage->world, rays, ends, RAYS, NULL) != SCAPE_OK) return;
    outline fan = {{on_canvas(stage, eye, 0)}, 1};
    for (int ray = 0; ray < RAYS; ray++)
        outline_add(&fan, on_canvas(stage, between(eye, rays[ray].to, ends[ray].value), 0));
    paint_fill(stage->canvas, &fan, faded(CREAM, 0.14f));
}

/* A rope for each tie that has a tint. */
static void draw_ties(demo_stage *stage, const scape_view *view)
{
    read_effects(stage, view->id);
    EACH (effect, stage->effects) {
        colour tint = look_of(stage, effect->def)->tint;
        scape_view giver =
            effect->is_tie && tint.a ? stage_view(stage, effect->giver) : (scape_view){0};
        if (giver.id)
            paint_line(stage->canvas, point_on(stage, view, HAND_HEIGHT),
                       point_on(stage, &giver, HAND_HEIGHT), 0.06f * stage->metre, tint);
    }
}

void draw_footing(demo_stage *stage, const scape_view *view)
{
    draw_ties(stage, view);
    draw_shadow(stage, place_of(stage, view), view->radius);
    if (view->kind == SCAPE_ENTITY_PLAYER && !(view->flags & SCAPE_IS_FALLEN) &&
        stage->now.run.stage != SCAPE_STAGE_ENDING)
        draw_beat_ring(stage, view);
    if (view->kind == SCAPE_ENTITY_ENEMY && view->awareness != SCAPE_AWARE_ENGAGED)
        draw_sight(stage, view);
}

static void draw_held(demo_stage *stage, const scape_view *view, const actor_memory *memory,
                      const sprite *held, point feet)
{
    scape_player player = {0};
    if (view->kind == SCAPE_ENTITY_PLAYER) {
        scape_world_player(stage->world, view->id - 1, &player, sizeof player, NULL);
        bool is_ranged = memory->weapon == player.weapons[SCAPE_BUTTON_RANGED] ||
                         !player.weapons[SCAPE_BUTTON_MELEE];
        scape_def weapon = player.weapons[is_ranged ? SCAPE_BUTTON_RANGED : SCAPE_BUTTON_MELEE];
        bool is_unarmed =
            (view->flags & SCAPE_IS_FALLEN) || stage->now.run.stage == SCAPE_STAGE_ENDING;
        held = is_unarmed ? NULL : look_of(stage, weapon)->extra;
        if (is_ranged) player.weapons[SCAPE_BUTTON_MELEE] = 0;
    }
    bool is_west = view->pose.facing.x < 0;
    float blow = afterglow(stage, memory->attacked, 0.14f);
    float degrees = degrees_of(view->pose.facing);
    float out = player.entity ? 0.2f : 0;
    if (player.weapons[SCAPE_BUTTON_MELEE])
        degrees += (memory->step % 2 != is_west ? 1.0f : -1.0f) * (55 - 125 * blow * blow);
    else
        out -= 0.14f * blow;
    point grip = plus(
        feet, times((point){view->pose.facing.x * out, view->pose.facing.y * out - HAND_HEIGHT},
                    stage->metre));
    paint_sprite(stage->canvas, held,
                 (brush){.at = grip,
                         .metre = stage->metre,
                         .mirrored = is_west,
                         .degrees = is_west ? degrees - 180 : degrees});
}

/* Whichever way it faces. */
static void keep_clear(demo_stage *stage, const sprite *art, point at, float metre)
{
    float half = fmaxf(art->anchor.x, art->size.x - art->anchor.x) * metre;
    *APPEND(stage->keep_clear) =
        (box){at.x - half, at.y - art->anchor.y * metre, 2 * half, art->size.y * metre};
}

static void draw_body(demo_stage *stage, const scape_view *view, const actor_memory *memory,
                      const look *shown, point feet, float opacity)
{
    posture pose = posture_of(stage, view, memory, shown);
    const sprite *art = shown->stances[pose.stance];
    if (!art) return;
    bool is_generic = strcmp(shown->family, "generic") == 0;
    brush how = {
        .at = feet,
        .metre = shown->size * (is_generic ? fitted_metre(stage, view->radius) : stage->metre),
        .frame = view->team == SCAPE_TEAM_NEUTRAL ? view->id : frame_at(art, pose.share),
        .mirrored = (view->flags & SCAPE_IS_FLIPPED) && !(view->flags & SCAPE_IS_BOSS),
        .degrees = view->tilt * (view->velocity.x < 0 ? -1.0f : 1.0f),
        .tint = shown->tint,
    };
    bool is_calm = stage->chosen[REDUCED_FLASHING];
    bool blinks = view->kind == SCAPE_ENTITY_PLAYER && (view->flags & SCAPE_IS_INVULNERABLE);
    if (blinks && (is_calm || stage->now.time / (70 * MILLISECOND) % 2)) opacity /= 2;
    how.fade = 1 - opacity;
    keep_clear(stage, art, feet, how.metre);
    paint_sprite(stage->canvas, art, how);
    if (view->kind == SCAPE_ENTITY_PLAYER && view->id > 1) {
        how.tint = player_colour(view->id - 1);
        paint_sprite(stage->canvas, art_sprite_of(stage->art, art->name, "tint"), how);
    }
    how.is_white = true;
    how.tint = view->kind == SCAPE_ENTITY_PLAYER ? EMBER : WHITE;
    how.fade = 1 - opacity * afterglow(stage, memory->hurt, 0.14f) * (is_calm ? 0.25f : 0.8f);
    paint_sprite(stage->canvas, art, how);
}

void draw_actor(demo_stage *stage, const scape_view *view)
{
    look shown = look_of_actor(stage, view);
    const actor_memory *memory = stage_memory(stage, view->id);
    point feet = point_on(stage, view, 0);
    /* An effect's `extra` is held in place of the actor's own. */
    read_effects(stage, view->id);
    EACH (held, stage->effects)
        if (look_of(stage, held->def)->extra) shown.extra = look_of(stage, held->def)->extra;
    bool holds_behind = view->pose.facing.y < -0.3f;
    if (holds_behind) draw_held(stage, view, memory, shown.extra, feet);
    draw_body(stage, view, memory, &shown, feet, 1);
    if (!holds_behind) draw_held(stage, view, memory, shown.extra, feet);

    float metre = fitted_metre(stage, view->radius * 1.2f);
    if (view->flags & SCAPE_IS_FROZEN) {
        paint_sprite(stage->canvas, art_sprite(stage->art, "ice"),
                     (brush){.at = feet, .metre = metre});
        return;
    }
    point middle = {feet.x, feet.y - 0.5f * metre};
    EACH (each, stage->art->tags)
        if (each->extra && scape_world_has_tag(stage->world, view->id, each->tag))
            paint_sprite(stage->canvas, each->extra, (brush){.at = middle, .metre = metre});
}

/* Drawn faintly over everything, so that no crowd or tree can hide a player. */
void draw_showing_through(demo_stage *stage, const scape_view *view)
{
    point feet = point_on(stage, view, 0);
    look shown = look_of_actor(stage, view);
    draw_body(stage, view, stage_memory(stage, view->id), &shown, feet, 0.55f);
}

void draw_shot(demo_stage *stage, const scape_view *view)
{
    const look *shown = look_of(stage, view->def);
    point place = place_of(stage, view);
    if (view->kind == SCAPE_ENTITY_SHELL) {
        draw_shadow(stage, place, view->radius);
        paint_sprite(stage->canvas, art_sprite(stage->art, "projectile.shell"),
                     (brush){.at = point_on(stage, view, 0), .metre = stage->metre * 1.25f});
        return;
    }
    if (view->flags & SCAPE_IS_SPENT) return;
    bool is_weak = view->team == SCAPE_TEAM_PLAYERS && !(view->flags & SCAPE_IS_ON_BEAT);
    point at = point_on(stage, view, fmaxf(HAND_HEIGHT, -view->pose.height));
    if (view->team == SCAPE_TEAM_ENEMIES && shown->figure)
        keep_clear(stage, shown->figure, at, stage->metre);
    draw_shadow(stage, place, view->radius * 0.8f);
    /* A player's shot must never be taken for an enemy's, though it may be the same projectile. */
    const sprite *own = shown->figure && view->team == SCAPE_TEAM_PLAYERS
                            ? art_sprite_of(stage->art, shown->figure->name, "friendly")
                            : NULL;
    paint_sprite(stage->canvas, own ? own : shown->figure,
                 (brush){.at = at,
                         .metre = stage->metre * (is_weak ? 0.75f : 1.25f),
                         .degrees = shown->is_upright ? 0 : degrees_of(view->pose.facing),
                         .tint = is_weak ? MIST : shown->tint});
}
