#include "stage/stage.h"

#define FLOATER_SECONDS 0.8f
#define FLOATER_SPEED 1.3f /* metres a second, for all alike, so that none catches another up */

static float slowing(float share)
{
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

/* A crescent at the rim of the swing, whose tail catches up with its head. */
static void draw_slash(demo_stage *stage, const particle *swing, float share)
{
    enum { STEPS = 24 };
    const scape_shape *shape = &swing->shape;
    float span =
        (shape->kind == SCAPE_SHAPE_CONE ? shape->degrees : 360) * (swing->mirrored ? -1.0f : 1.0f);
    float start = degrees_of(shape->direction) - span / 2;
    float head = fminf(0.55f + share * 2.5f, 1);
    float tail = share * share * 0.9f;
    point centre = on_canvas(stage, shape->origin, HAND_HEIGHT / 2);
    outline path = {.count = 0};
    outline_add_arc(&path, centre, shape->reach * stage->metre, start + span * tail,
                    start + span * head);
    for (int step = STEPS - 1; step > 0; step--) {
        float along = (float)step / STEPS;
        float depth = swing->size * sinf(along * along * PI) * (1 - share / 2);
        outline_add(&path,
                    plus(centre, times(heading(start + span * (tail + (head - tail) * along)),
                                       shape->reach * (1 - depth) * stage->metre)));
    }
    paint_fill(stage->canvas, &path, faded(swing->tint, 1.6f * (1 - share)));
}

static void draw_bolt(demo_stage *stage, const particle *bolt, float share)
{
    int joints = bolt->size > 0 ? 6 : 1;
    point from = on_canvas(stage, bolt->from, HAND_HEIGHT);
    for (int joint = 1; joint <= joints; joint++) {
        point to = plus(bolt->from, times(bolt->travel, (float)joint / (float)joints));
        if (joint < joints)
            to = plus(to, times(heading((float)(scramble((uint32_t)(bolt->born + joint)) % 360)),
                                bolt->size));
        to = on_canvas(stage, to, HAND_HEIGHT);
        paint_line(stage->canvas, from, to, 9 * (1 - share), bolt->tint);
        paint_line(stage->canvas, from, to, 3.5f * (1 - share), WHITE);
        from = to;
    }
}

static void draw_particle(demo_stage *stage, const particle *bit, float share)
{
    demo_canvas *canvas = stage->canvas;
    point at = on_canvas(stage, plus(bit->from, times(bit->travel, slowing(share))), 0);
    float brightness = stage->chosen[REDUCED_FLASHING] ? 0.35f : 1;
    brush how = {.at = at,
                 .metre = roundf(bit->size * stage->metre / 4) * 4,
                 .tint = bit->tint,
                 .mirrored = bit->mirrored};
    switch (bit->kind) {
    case PARTICLE_SPRITE: how.fade = share * share; break;
    case PARTICLE_BURST:
        how.frame = frame_at(bit->art, share);
        how.fade = fmaxf(3 * share - 2, 0);
        break;
    case PARTICLE_GHOST:
        how.is_white = true;
        how.fade = 1 - (1 - share) * brightness;
        break;
    case PARTICLE_FLASH:
        fill_shape(stage, &bit->shape, faded(bit->tint, (1 - share) * brightness));
        return;
    case PARTICLE_SLASH: draw_slash(stage, bit, share); return;
    case PARTICLE_RIPPLE: {
        float radius = bit->size * stage->metre * slowing(share);
        paint_ring(canvas, at, radius - 7 * (1 - share), radius,
                   faded(bit->tint, 1.5f * (1 - share)));
        return;
    }
    case PARTICLE_BOLT: draw_bolt(stage, bit, share); return;
    default: return;
    }
    paint_sprite(canvas, bit->art, how);
}

static float age_of(const demo_stage *stage, scape_time born)
{
    return fmaxf(seconds_of(stage->now.time - born), 0);
}

void forget_spent_particles(demo_stage *stage)
{
    uint32_t particles = 0, floaters = 0;
    EACH (bit, stage->particles)
        if (age_of(stage, bit->born) < bit->seconds) stage->particles.items[particles++] = *bit;
    EACH (each, stage->floaters)
        if (age_of(stage, each->born) < FLOATER_SECONDS) stage->floaters.items[floaters++] = *each;
    stage->particles.count = particles;
    stage->floaters.count = floaters;
}

/* Notes rise from the players while a dialogue that has a `burst` goes on. */
static void draw_song(demo_stage *stage, const sprite *note)
{
    for (uint32_t index = 0; note && index < 12; index++) {
        float share = fmodf(seconds_of(stage->now.time) / 3 + (float)index / 12, 1);
        point way = {(float)(scramble(index) % 100) / 25 - 1 + 0.3f * sinf(9 * share), -2};
        point at = plus(stage_view(stage, 1).pose.position, times(way, share));
        paint_sprite(stage->canvas, note,
                     (brush){.at = on_canvas(stage, at, 1.2f),
                             .metre = stage->metre,
                             .tint = GOLD,
                             .fade = share * share});
    }
}

void draw_particles(demo_stage *stage)
{
    EACH (bit, stage->particles) draw_particle(stage, bit, age_of(stage, bit->born) / bit->seconds);
    draw_song(stage, look_of(stage, stage->now.dialogue.def)->burst);
}

box area_of_floater(const demo_stage *stage, const floater *shown, scape_time time)
{
    point at = on_canvas(stage, shown->from, seconds_of(time - shown->born) * FLOATER_SPEED);
    point size = {shown->width + 14, shown->style.size}; /* so that two never read as one */
    return (box){at.x - size.x / 2, at.y - size.y / 2, size.x, size.y};
}

/* It takes the nearest place where it touches no other. In a crowd with no such place, one more
 * could not be read anyway. */
void add_floater(demo_stage *stage, const scape_event *event, const char *text, float size,
                 colour tint)
{
    static const point places[] = {{0, 0},  {-1, 0},  {1, 0},  {0, -1}, {-1, -1}, {1, -1},
                                   {0, -2}, {-1, -2}, {1, -2}, {-2, 0}, {2, 0},   {0, -3}};
    floater added = {event->time, .style = bold_pen(stage, size, tint, ALIGN_CENTRE)};
    SDL_utf8strlcpy(added.text, text, sizeof added.text);
    added.width = measure_text(added.style, added.text).x;
    scape_view body = stage_view(stage, event->target);
    look shown = look_of_actor(stage, &body);
    float tall = body.health && shown.figure ? shown.figure->anchor.y * shown.size : 1.3f;
    for (size_t index = 0; index < COUNT_OF(places); index++) {
        added.from = plus(event->point,
                          (point){1.1f * places[index].x, 0.6f * places[index].y - tall - 0.7f});
        box wanted = area_of_floater(stage, &added, event->time);
        bool is_free = true;
        EACH (other, stage->floaters)
            is_free &= !boxes_meet(wanted, area_of_floater(stage, other, event->time));
        if (!is_free) continue;
        *APPEND(stage->floaters) = added;
        return;
    }
}

void draw_floaters(demo_stage *stage, bool only_if_clear)
{
    EACH (each, stage->floaters) {
        box area = area_of_floater(stage, each, stage->now.time);
        bool is_clear = true;
        EACH (taken, stage->keep_clear) is_clear &= !boxes_meet(area, *taken);
        pen style = each->style;
        style.paint = faded(style.paint, 4 * afterglow(stage, each->born, FLOATER_SECONDS));
        if (is_clear || !only_if_clear)
            paint_text(stage->canvas, style, (point){area.x + area.w / 2, area.y + area.h / 2},
                       each->text);
    }
}
