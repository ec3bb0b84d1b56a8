/* What each event looks like. */
#include "stage/stage.h"

#define CHEST ((point){0, -0.55f})

static void emit(demo_stage *stage, const scape_event *event, particle bit)
{
    bit.born = event->time;
    stage->particles_made++;
    *APPEND(stage->particles) = bit;
}

/* Cosmetic chance, from 0 to 1, that never touches the world's. */
static float chance(const demo_stage *stage, uint32_t salt)
{
    return (float)(scramble(stage->particles_made * 4 + salt) % 1000) / 1000;
}

static void scatter(demo_stage *stage, const scape_event *event, point from, const char *name,
                    int count, float metres, colour tint)
{
    for (int index = 0; index < count; index++) {
        point travel = times(heading(360 * ((float)index + chance(stage, 0)) / (float)count),
                             metres * (0.5f + chance(stage, 1) / 2));
        emit(stage, event,
             (particle){PARTICLE_SPRITE, .seconds = 0.3f + 0.35f * chance(stage, 2), .from = from,
                        .travel = plus(travel, (point){0, -0.3f * metres}), .size = 1, .tint = tint,
                        .art = art_sprite(stage->art, name), .mirrored = travel.x < 0});
    }
}

static void ripple(demo_stage *stage, const scape_event *event, point at, float metres, colour tint)
{
    emit(stage, event,
         (particle){PARTICLE_RIPPLE, .seconds = 0.25f + metres / 12, .from = at, .size = metres,
                    .tint = tint});
}

static void announce(demo_stage *stage, const scape_event *event, const char *text)
{
    SDL_utf8strlcpy(stage->room.banner, text, sizeof stage->room.banner);
    stage->room.announced = event->time;
}

/* A status that kills is named itself, and any other blow by whoever dealt it. */
static void note_killer(demo_stage *stage, const scape_event *event)
{
    bool is_own_doing = !event->source || is_player(stage, event->source);
    scape_def dealer = stage_view(stage, event->source).def;
    if (!dealer) dealer = stage_memory(stage, event->source)->def;
    stage->room.killer =
        is_own_doing || scape_content_kind(stage->content, event->def) == SCAPE_KIND_STATUS
            ? event->def
            : dealer;
    stage->room.killed = event->time;
}

static void show_damage(demo_stage *stage, const scape_event *event)
{
    bool is_on_beat = event->flags & SCAPE_EVENT_ON_BEAT;
    bool is_big = event->flags & (SCAPE_EVENT_CRIT | SCAPE_EVENT_PERFECT);
    bool is_hurt = is_player(stage, event->target);
    bool is_blunted = event->flags & SCAPE_EVENT_SHIELDED;
    point chest = plus(event->point, CHEST);
    stage_memory(stage, event->target)->hurt = event->time;
    if (is_hurt && (event->flags & SCAPE_EVENT_FATAL)) note_killer(stage, event);
    camera_shake(stage, event->time,
                 is_hurt      ? fminf(0.02f * (float)event->amount, 0.22f)
                 : is_big     ? 0.1f
                 : is_on_beat ? 0.04f
                              : 0);
    colour tint = is_hurt ? (colour){255, 140, 130, 255} : is_on_beat && !is_blunted ? GOLD : MIST;
    emit(stage, event,
         (particle){PARTICLE_SPRITE, .seconds = 0.14f, .from = chest,
                    .size = is_on_beat ? 1.5f : 0.8f, .tint = CREAM,
                    .art = art_sprite(stage->art, "spark")});
    scatter(stage, event, chest, is_on_beat ? "note" : "dot", is_big ? 5 : 2, 1.3f, tint);
    if (!stage->chosen[DAMAGE_NUMBERS]) return;
    char text[32];
    print_to(text, sizeof text,
             is_hurt                           ? "-%d"
             : is_blunted                      ? "(%d)"
             : event->flags & SCAPE_EVENT_CRIT ? "%d!"
                                               : "%d",
             event->amount);
    add_floater(stage, event, text,
                is_blunted              ? 17.0f
                : is_big                ? 32.0f
                : is_on_beat || is_hurt ? 25.0f
                                        : 17.0f,
                tint);
}

/* Over a circle, or every so often along a line or a ring. */
static void burst_over(demo_stage *stage, const scape_event *event, const scape_shape *shape,
                       const sprite *art)
{
    particle burst = {PARTICLE_BURST, .seconds = 0.36f, .from = shape->origin,
                      .size = fminf(shape->reach, 4), .art = art};
    if (shape->kind == SCAPE_SHAPE_CIRCLE || shape->kind == SCAPE_SHAPE_CONE) {
        emit(stage, event, burst);
        return;
    }
    const scape_grid *grid = &stage->now.grid;
    float radius = shape->reach - shape->width / 2;
    float length = shape->kind == SCAPE_SHAPE_BOX ? shape->reach : 2 * PI * radius;
    int count = (int)WITHIN(length / 1.8f, 1, 60);
    for (int index = 0; index < count; index++) {
        float part = ((float)index + 0.5f) / (float)count;
        burst.from = plus(shape->origin, shape->kind == SCAPE_SHAPE_BOX
                                             ? times(shape->direction, length * part)
                                             : times(heading(360 * part), radius));
        burst.size = 1;
        burst.mirrored = index % 2;
        if (grid->width == 0 ||
            box_holds((box){1, 1, (float)grid->width - 2, (float)grid->height - 2}, burst.from))
            emit(stage, event, burst);
    }
}

static void show_strike(demo_stage *stage, const scape_event *event)
{
    const look *shown = look_of(stage, event->def);
    scape_strike_event strike;
    if (shown->figure || !scape_read_strike_event(event, &strike, sizeof strike)) return;
    scape_shape shape = strike.shape;
    actor_memory *memory = stage_memory(stage, event->source);
    bool is_on_beat = event->flags & SCAPE_EVENT_ON_BEAT;
    if (!is_player(stage, event->source)) {
        if (!shown->burst || event->time <= memory->winds_until + MILLISECOND)
            memory->attacked = event->time;
        emit(stage, event,
             (particle){PARTICLE_FLASH, .seconds = 0.22f, .shape = shape,
                        .tint = {255, 226, 190, 200}});
        if (shape.reach > 2.5f) camera_shake(stage, event->time, 0.08f);
    } else if (shape.kind == SCAPE_SHAPE_BOX || shape.kind == SCAPE_SHAPE_RING) {
        emit(
            stage, event,
            (particle){PARTICLE_FLASH, .seconds = 0.2f, .shape = shape, .tint = faded(GOLD, 0.7f)});
    } else if (!shown->burst) {
        emit(stage, event,
             (particle){PARTICLE_SLASH, .seconds = 0.22f, .shape = shape,
                        .size = is_on_beat ? 0.45f : 0.18f,
                        .mirrored = (memory->step % 2 == 0) != (shape.direction.x < 0),
                        .tint = event->flags & SCAPE_EVENT_PERFECT ? WHITE
                                : is_on_beat                       ? GOLD
                                                                   : MIST});
    }
    if (shown->burst) burst_over(stage, event, &shape, shown->burst);
}

static void show_death(demo_stage *stage, const scape_event *event)
{
    point chest = plus(event->point, CHEST);
    if (!is_player(stage, event->target))
        emit(stage, event,
             (particle){PARTICLE_GHOST, .seconds = 0.3f, .from = event->point, .travel = {0, -0.3f},
                        .size = 1, .art = look_of(stage, event->def)->figure});
    scatter(stage, event, chest, "smoke", 5, 0.9f, CREAM);
    scatter(stage, event, chest, "leaf", 7, 2, LEAF);
}

/* A shot too fast to be seen leaves a streak. */
static void show_spent_shot(demo_stage *stage, const scape_event *event)
{
    if (event->detail != SCAPE_SPENT_ON_TARGET)
        scatter(stage, event, plus(event->point, (point){0, -HAND_HEIGHT}), "dot", 3, 0.5f, CREAM);
    const actor_memory *memory = stage_memory(stage, event->source);
    scape_view shot = stage_view(stage, event->target), shooter = stage_view(stage, event->source);
    if (event->time - memory->attacked > 40 * MILLISECOND || !shot.id || !shooter.id) return;
    point flown = minus(event->point, shooter.pose.position);
    if (length_of(flown) > 1.5f && shot.team == SCAPE_TEAM_ENEMIES)
        emit(stage, event,
             (particle){PARTICLE_BOLT, .seconds = 0.25f, .from = shooter.pose.position,
                        .travel = flown, .tint = EMBER});
}

static void remember(demo_stage *stage, const scape_event *event)
{
    actor_memory *memory = stage_memory(stage, event->source);
    switch (event->kind) {
    case SCAPE_EVENT_ATTACK:
        memory->weapon = event->def;
        memory->step++;
        memory->attacked = event->time;
        break;
    case SCAPE_EVENT_SHOT: memory->attacked = event->time; break;
    case SCAPE_EVENT_PREVIEW:
        if (look_of(stage, event->def)->figure) break;
        memory->winds_from = event->time;
        memory->winds_until = event->when;
        break;
    case SCAPE_EVENT_PREVIEW_CANCELLED: memory->winds_until = 0; break;
    case SCAPE_EVENT_MOVE_STARTED:
        if (look_of(stage, event->def)->figure) memory->form = event->def;
        break;
    case SCAPE_EVENT_AWARENESS:
        if (event->detail == SCAPE_AWARE_ENGAGED) memory->noticed = event->time;
        break;
    case SCAPE_EVENT_PRESS:
        memory->pressed = event->time;
        scape_read_press_event(event, &memory->press, sizeof memory->press);
        break;
    case SCAPE_EVENT_DIALOGUE_LINE: stage->room.line_began = event->time; break;
    case SCAPE_EVENT_FELL: stage->room.fell = event->time; break;
    case SCAPE_EVENT_SAID:
        memory->spoke = event->time;
        memory->line = event->def;
        break;
    default: break;
    }
}

void stage_event(demo_stage *stage, const scape_event *event)
{
    char text[SCAPE_TEXT_CAPACITY];
    point chest = plus(event->point, CHEST);
    scape_travel_event travel = {0};
    scape_read_travel_event(event, &travel, sizeof travel);
    scape_kind kind = scape_content_kind(stage->content, event->def);
    remember(stage, event);
    switch (event->kind) {
    case SCAPE_EVENT_DAMAGED: show_damage(stage, event); break;
    case SCAPE_EVENT_STRIKE: show_strike(stage, event); break;
    case SCAPE_EVENT_SHOT_SPENT: show_spent_shot(stage, event); break;
    case SCAPE_EVENT_DIED:
    case SCAPE_EVENT_VANISHED: show_death(stage, event); break;
    case SCAPE_EVENT_ATTACK:
        if (event->flags & SCAPE_EVENT_PERFECT) ripple(stage, event, event->point, 2.6f, GOLD);
        break;
    case SCAPE_EVENT_HEALED:
        if (!is_player(stage, event->target) && event->amount > 100) break;
        add_floater(stage, event, print_to(text, sizeof text, "+%d", event->amount), 25, LEAF);
        scatter(stage, event, chest, "leaf", 6, 1, LEAF);
        break;
    case SCAPE_EVENT_SPAWNED:
    case SCAPE_EVENT_DASHED:
        scatter(stage, event, event->point, "smoke", 3, 0.6f, faded(CREAM, 0.7f));
        break;
    case SCAPE_EVENT_TELEPORTED:
    case SCAPE_EVENT_FELL:
        scatter(stage, event, chest, "smoke", 5, 0.8f, MIST);
        ripple(stage, event, travel.to, 1.4f, CREAM);
        break;
    case SCAPE_EVENT_CHAIN:
        emit(stage, event,
             (particle){PARTICLE_BOLT, .seconds = 0.28f, .from = travel.from,
                        .travel = minus(travel.to, travel.from), .size = 0.3f, .tint = TEAL});
        break;
    case SCAPE_EVENT_FROZEN:
    case SCAPE_EVENT_THAWED:
    case SCAPE_EVENT_REVIVED: ripple(stage, event, event->point, 1.6f, TEAL); break;
    case SCAPE_EVENT_PICKED_UP: scatter(stage, event, event->point, "dot", 4, 0.6f, GOLD); break;
    case SCAPE_EVENT_OFFER_TAKEN:
        scatter(stage, event, chest, "note", 8, 2, GOLD);
        if (kind != SCAPE_KIND_ITEM)
            add_floater(stage, event, shown_name(stage->wording, event->def, text), 20, CREAM);
        break;
    case SCAPE_EVENT_EFFECT_GAINED:
        if (kind == SCAPE_KIND_ITEM)
            add_floater(stage, event, shown_name(stage->wording, event->def, text), 20, CREAM);
        break;
    case SCAPE_EVENT_OFFER_REFUSED:
        add_floater(
            stage, event,
            words(stage->wording, event->detail == SCAPE_REFUSED_PRICE ? "too_dear" : "no_room"),
            18, EMBER);
        break;
    case SCAPE_EVENT_ROOM_ENTERED:
        stage_reset(stage, stage->world);
        if (event->time > 0) stage->room.entered = event->time;
        if (event->detail == SCAPE_STAGE_START)
            announce(stage, event,
                     shown_name(stage->wording, world_run(stage->world).region, text));
        break;
    case SCAPE_EVENT_ROOM_CLEARED: announce(stage, event, words(stage->wording, "cleared")); break;
    case SCAPE_EVENT_ENCOUNTER_STARTED:
        if (event->when > event->time) announce(stage, event, words(stage->wording, "survive"));
        break;
    case SCAPE_EVENT_EFFECT_LOST:
        if (event->amount > 0 || !look_of(stage, event->def)->burst) break;
        scatter(stage, event, chest, look_of(stage, event->def)->burst->name, 10, 2.4f, WHITE);
        ripple(stage, event, event->point, 2, WHITE);
        break;
    default: break;
    }
}
