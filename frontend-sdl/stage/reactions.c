/* What each event looks like. */
#include "stage/stage.h"

#define CHEST ((point){0, -0.55f})

static void emit(stage *scene, const scape_event *event, particle bit)
{
    bit.born = event->time;
    scene->particles_made++;
    *APPEND(scene->particles) = bit;
}

/* Cosmetic chance, from 0 to 1, that never touches the world's. */
static float chance(const stage *scene, uint32_t salt)
{
    return (float)(scramble(scene->particles_made * 4 + salt) % 1000) / 1000;
}

static void scatter(stage *scene, const scape_event *event, point from, const char *name, int count,
                    float metres, colour tint)
{
    for (int index = 0; index < count; index++) {
        point travel = times(heading(360 * ((float)index + chance(scene, 0)) / (float)count),
                             metres * (0.5f + chance(scene, 1) / 2));
        emit(scene, event,
             (particle){PARTICLE_SPRITE, .seconds = 0.3f + 0.35f * chance(scene, 2), .from = from,
                        .travel = plus(travel, (point){0, -0.3f * metres}), .size = 1, .tint = tint,
                        .art = art_sprite(scene->art, name), .mirrored = travel.x < 0});
    }
}

static void ripple(stage *scene, const scape_event *event, point at, float metres, colour tint)
{
    emit(scene, event,
         (particle){PARTICLE_RIPPLE, .seconds = 0.25f + metres / 12, .from = at, .size = metres,
                    .tint = tint});
}

static void announce(stage *scene, const scape_event *event, const char *text)
{
    SDL_utf8strlcpy(scene->room.banner, text, sizeof scene->room.banner);
    scene->room.announced = event->time;
}

/* A status that kills is named itself, and any other blow by whoever dealt it. */
static void note_killer(stage *scene, const scape_event *event)
{
    bool is_own_doing = !event->source || is_player(scene, event->source);
    scape_def dealer = stage_view(scene, event->source).def;
    if (!dealer) dealer = stage_memory(scene, event->source)->def;
    scene->room.killer =
        is_own_doing || scape_content_kind(scene->content, event->def) == SCAPE_KIND_STATUS
            ? event->def
            : dealer;
    scene->room.killed = event->time;
}

static void show_damage(stage *scene, const scape_event *event)
{
    bool is_on_beat = event->flags & SCAPE_EVENT_ON_BEAT;
    bool is_big = event->flags & (SCAPE_EVENT_CRIT | SCAPE_EVENT_PERFECT);
    bool is_hurt = is_player(scene, event->target);
    bool is_blunted = event->flags & SCAPE_EVENT_SHIELDED;
    point chest = plus(event->point, CHEST);
    stage_memory(scene, event->target)->hurt = event->time;
    if (is_hurt && (event->flags & SCAPE_EVENT_FATAL)) note_killer(scene, event);
    camera_shake(scene, event->time,
                 is_hurt      ? fminf(0.02f * (float)event->amount, 0.22f)
                 : is_big     ? 0.1f
                 : is_on_beat ? 0.04f
                              : 0);
    colour tint = is_hurt ? (colour){255, 140, 130, 255} : is_on_beat && !is_blunted ? GOLD : MIST;
    emit(scene, event,
         (particle){PARTICLE_SPRITE, .seconds = 0.14f, .from = chest,
                    .size = is_on_beat ? 1.5f : 0.8f, .tint = CREAM,
                    .art = art_sprite(scene->art, "spark")});
    scatter(scene, event, chest, is_on_beat ? "note" : "dot", is_big ? 5 : 2, 1.3f, tint);
    if (!scene->chosen[DAMAGE_NUMBERS]) return;
    char text[32];
    print_to(text, sizeof text,
             is_hurt                           ? "-%d"
             : is_blunted                      ? "(%d)"
             : event->flags & SCAPE_EVENT_CRIT ? "%d!"
                                               : "%d",
             event->amount);
    add_floater(scene, event, text,
                is_blunted              ? 17.0f
                : is_big                ? 32.0f
                : is_on_beat || is_hurt ? 25.0f
                                        : 17.0f,
                tint);
}

/* Over a circle, or every so often along a line or a ring. */
static void burst_over(stage *scene, const scape_event *event, const scape_shape *shape,
                       const sprite *art)
{
    particle burst = {PARTICLE_BURST, .seconds = 0.36f, .from = shape->origin,
                      .size = fminf(shape->reach, 4), .art = art};
    if (shape->kind == SCAPE_SHAPE_CIRCLE || shape->kind == SCAPE_SHAPE_CONE) {
        emit(scene, event, burst);
        return;
    }
    const scape_grid *grid = &scene->now.grid;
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
            emit(scene, event, burst);
    }
}

static void show_strike(stage *scene, const scape_event *event)
{
    const look *shown = look_of(scene, event->def);
    scape_strike_event strike;
    if (shown->figure || !scape_read_strike_event(event, &strike, sizeof strike)) return;
    scape_shape shape = strike.shape;
    actor_memory *memory = stage_memory(scene, event->source);
    bool is_on_beat = event->flags & SCAPE_EVENT_ON_BEAT;
    if (!is_player(scene, event->source)) {
        if (!shown->burst || event->time <= memory->winds_until + MILLISECOND)
            memory->attacked = event->time;
        emit(scene, event,
             (particle){PARTICLE_FLASH, .seconds = 0.22f, .shape = shape,
                        .tint = {255, 226, 190, 200}});
        if (shape.reach > 2.5f) camera_shake(scene, event->time, 0.08f);
    } else if (shape.kind == SCAPE_SHAPE_BOX || shape.kind == SCAPE_SHAPE_RING) {
        emit(
            scene, event,
            (particle){PARTICLE_FLASH, .seconds = 0.2f, .shape = shape, .tint = faded(GOLD, 0.7f)});
    } else if (!shown->burst) {
        emit(scene, event,
             (particle){PARTICLE_SLASH, .seconds = 0.22f, .shape = shape,
                        .size = is_on_beat ? 0.45f : 0.18f,
                        .mirrored = (memory->step % 2 == 0) != (shape.direction.x < 0),
                        .tint = event->flags & SCAPE_EVENT_PERFECT ? WHITE
                                : is_on_beat                       ? GOLD
                                                                   : MIST});
    }
    if (shown->burst) burst_over(scene, event, &shape, shown->burst);
}

static void show_death(stage *scene, const scape_event *event)
{
    point chest = plus(event->point, CHEST);
    if (!is_player(scene, event->target))
        emit(scene, event,
             (particle){PARTICLE_GHOST, .seconds = 0.3f, .from = event->point, .travel = {0, -0.3f},
                        .size = 1, .art = look_of(scene, event->def)->figure});
    scatter(scene, event, chest, "smoke", 5, 0.9f, CREAM);
    scatter(scene, event, chest, "leaf", 7, 2, LEAF);
}

/* A shot too fast to be seen leaves a streak. */
static void show_spent_shot(stage *scene, const scape_event *event)
{
    if (event->detail != SCAPE_SPENT_ON_TARGET)
        scatter(scene, event, plus(event->point, (point){0, -HAND_HEIGHT}), "dot", 3, 0.5f, CREAM);
    const actor_memory *memory = stage_memory(scene, event->source);
    scape_view shot = stage_view(scene, event->target), shooter = stage_view(scene, event->source);
    if (event->time - memory->attacked > 40 * MILLISECOND || !shot.id || !shooter.id) return;
    point flown = minus(event->point, shooter.pose.position);
    if (length_of(flown) > 1.5f && shot.team == SCAPE_TEAM_ENEMIES)
        emit(scene, event,
             (particle){PARTICLE_BOLT, .seconds = 0.25f, .from = shooter.pose.position,
                        .travel = flown, .tint = EMBER});
}

static void remember(stage *scene, const scape_event *event)
{
    actor_memory *memory = stage_memory(scene, event->source);
    switch (event->kind) {
    case SCAPE_EVENT_ATTACK:
        memory->weapon = event->def;
        memory->step++;
        memory->attacked = event->time;
        break;
    case SCAPE_EVENT_SHOT: memory->attacked = event->time; break;
    case SCAPE_EVENT_PREVIEW:
        if (look_of(scene, event->def)->figure) break;
        memory->winds_from = event->time;
        memory->winds_until = event->when;
        break;
    case SCAPE_EVENT_PREVIEW_CANCELLED: memory->winds_until = 0; break;
    case SCAPE_EVENT_MOVE_STARTED:
        if (look_of(scene, event->def)->figure) memory->form = event->def;
        break;
    case SCAPE_EVENT_AWARENESS:
        if (event->detail == SCAPE_AWARE_ENGAGED) memory->noticed = event->time;
        break;
    case SCAPE_EVENT_PRESS:
        memory->pressed = event->time;
        scape_read_press_event(event, &memory->press, sizeof memory->press);
        break;
    case SCAPE_EVENT_DIALOGUE_LINE: scene->room.line_began = event->time; break;
    case SCAPE_EVENT_FELL: scene->room.fell = event->time; break;
    case SCAPE_EVENT_SAID:
        memory->spoke = event->time;
        memory->line = event->def;
        break;
    default: break;
    }
}

void stage_event(stage *scene, const scape_event *event)
{
    char text[SCAPE_TEXT_CAPACITY];
    point chest = plus(event->point, CHEST);
    scape_travel_event travel = {0};
    scape_read_travel_event(event, &travel, sizeof travel);
    scape_kind kind = scape_content_kind(scene->content, event->def);
    remember(scene, event);
    switch (event->kind) {
    case SCAPE_EVENT_DAMAGED: show_damage(scene, event); break;
    case SCAPE_EVENT_STRIKE: show_strike(scene, event); break;
    case SCAPE_EVENT_SHOT_SPENT: show_spent_shot(scene, event); break;
    case SCAPE_EVENT_DIED:
    case SCAPE_EVENT_VANISHED: show_death(scene, event); break;
    case SCAPE_EVENT_ATTACK:
        if (event->flags & SCAPE_EVENT_PERFECT) ripple(scene, event, event->point, 2.6f, GOLD);
        break;
    case SCAPE_EVENT_HEALED:
        if (!is_player(scene, event->target) && event->amount > 100) break;
        add_floater(scene, event, print_to(text, sizeof text, "+%d", event->amount), 25, LEAF);
        scatter(scene, event, chest, "leaf", 6, 1, LEAF);
        break;
    case SCAPE_EVENT_SPAWNED:
    case SCAPE_EVENT_DASHED:
        scatter(scene, event, event->point, "smoke", 3, 0.6f, faded(CREAM, 0.7f));
        break;
    case SCAPE_EVENT_TELEPORTED:
    case SCAPE_EVENT_FELL:
        scatter(scene, event, chest, "smoke", 5, 0.8f, MIST);
        ripple(scene, event, travel.to, 1.4f, CREAM);
        break;
    case SCAPE_EVENT_CHAIN:
        emit(scene, event,
             (particle){PARTICLE_BOLT, .seconds = 0.28f, .from = travel.from,
                        .travel = minus(travel.to, travel.from), .size = 0.3f, .tint = TEAL});
        break;
    case SCAPE_EVENT_FROZEN:
    case SCAPE_EVENT_THAWED:
    case SCAPE_EVENT_REVIVED: ripple(scene, event, event->point, 1.6f, TEAL); break;
    case SCAPE_EVENT_PICKED_UP: scatter(scene, event, event->point, "dot", 4, 0.6f, GOLD); break;
    case SCAPE_EVENT_OFFER_TAKEN:
        scatter(scene, event, chest, "note", 8, 2, GOLD);
        if (kind != SCAPE_KIND_ITEM)
            add_floater(scene, event, shown_name(scene->book, event->def, text), 20, CREAM);
        break;
    case SCAPE_EVENT_EFFECT_GAINED:
        if (kind == SCAPE_KIND_ITEM)
            add_floater(scene, event, shown_name(scene->book, event->def, text), 20, CREAM);
        break;
    case SCAPE_EVENT_OFFER_REFUSED:
        add_floater(
            scene, event,
            words(scene->book, event->detail == SCAPE_REFUSED_PRICE ? "too_dear" : "no_room"), 18,
            EMBER);
        break;
    case SCAPE_EVENT_ROOM_ENTERED:
        stage_reset(scene, scene->world);
        if (event->time > 0) scene->room.entered = event->time;
        if (event->detail == SCAPE_STAGE_START)
            announce(scene, event, shown_name(scene->book, world_run(scene->world).region, text));
        break;
    case SCAPE_EVENT_ROOM_CLEARED: announce(scene, event, words(scene->book, "cleared")); break;
    case SCAPE_EVENT_ENCOUNTER_STARTED:
        if (event->when > event->time) announce(scene, event, words(scene->book, "survive"));
        break;
    case SCAPE_EVENT_EFFECT_LOST:
        if (event->amount > 0 || !look_of(scene, event->def)->burst) break;
        scatter(scene, event, chest, look_of(scene, event->def)->burst->name, 10, 2.4f, WHITE);
        ripple(scene, event, event->point, 2, WHITE);
        break;
    default: break;
    }
}
