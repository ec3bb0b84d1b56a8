/* The picture of the world. It only reads: nothing here changes the game. */
#ifndef DEMO_STAGE_STAGE_H
#define DEMO_STAGE_STAGE_H

#include "media/art.h"
#include "media/words.h"
#include "paint/shapes.h"
#include "play/host.h"

enum { MEMORY_BUCKETS = 512 };

#define LONG_AGO (-60 * SCAPE_SECOND)
#define HAND_HEIGHT 0.42f

typedef enum particle_kind {
    PARTICLE_SPRITE,
    PARTICLE_BURST,
    PARTICLE_GHOST,
    PARTICLE_FLASH,
    PARTICLE_SLASH,
    PARTICLE_RIPPLE,
    PARTICLE_BOLT
} particle_kind;

/* Its whole life follows from its age, so it needs no updating and stands still in a pause. */
typedef struct particle {
    particle_kind kind;
    scape_time born;
    float seconds;
    point from;
    point travel; /* metres in all, slowing */
    float size;
    colour tint;
    const sprite *art;
    bool mirrored;
    scape_shape shape;
} particle;

/* A number or a name that floats up. */
typedef struct floater {
    scape_time born;
    point from;
    pen style;
    float width;
    char text[NAME_CAPACITY];
} floater;

/* What has lately happened to an actor or a prop. */
typedef struct actor_memory {
    struct actor_memory *next; /* in its bucket */
    scape_entity id;
    scape_def def;
    scape_time seen, hurt, attacked, winds_from, winds_until, noticed, spoke, pressed;
    scape_press_event press;
    scape_def line;
    scape_def weapon;
    scape_def form; /* the last move that gave it another look */
    uint32_t step;
} actor_memory;

/* What the stage forgets at each door. */
typedef struct room_memory {
    bool is_framed;
    bool has_boss;
    float zoom; /* `metre`, before rounding */
    float shake;
    scape_time shaken, entered, line_began, announced;
    char banner[NAME_CAPACITY];
    scape_def killer; /* of the last player to fall; 0 if it has no name */
    scape_time killed, fell;
    actor_memory *actors[MEMORY_BUCKETS];
} room_memory;

typedef struct demo_stage {
    demo_canvas *canvas;
    const art *art;
    const demo_wording *wording;
    const int *chosen; /* the settings' values */
    scape_world *world;
    const scape_content *content;
    uint32_t players;

    moment now;
    float pulse;  /* 1 on the beat, dying away */
    point camera; /* metres */
    point origin; /* where the world's origin is on the canvas */
    float metre;  /* in the canvas's units */
    room_memory room;
    LIST_OF(particle) particles; /* oldest first */
    LIST_OF(floater) floaters;
    LIST_OF(box) keep_clear; /* the actors and warnings of this frame */
    uint32_t particles_made, frames;

    /* What readers.c last read. */
    LIST_OF(scape_effect) effects;
    LIST_OF(scape_variable) variables;
    LIST_OF(scape_ability) abilities;
    point corners[SCAPE_MAX_WARNING_POINTS]; /* of the warning being drawn */
} demo_stage;

/* stage.c. Set the first four fields, then give it a world. */
void stage_reset(demo_stage *stage, scape_world *world);
void stage_close(demo_stage *stage);
void stage_update(demo_stage *stage, const demo_host *host);
void stage_draw(demo_stage *stage);
actor_memory *stage_memory(demo_stage *stage, scape_entity id);
const scape_view *stage_boss(const demo_stage *stage);
/* All zeros if it is gone. */
scape_view stage_view(const demo_stage *stage, scape_entity id);
colour player_colour(uint32_t player);

/* readers.c. Each fills one of the stage's lists, and returns its length. */
uint32_t read_effects(demo_stage *stage, scape_entity id);
/* The effects that a player has collected. */
uint32_t read_build(demo_stage *stage, uint32_t player);
uint32_t read_abilities(demo_stage *stage, uint32_t player);
/* Those that are to be shown. `scopes` has a bit for each SCAPE_OF_* that is wanted. */
uint32_t read_variables(demo_stage *stage, scape_entity actor, uint32_t scopes);
enum {
    OWN_VARIABLES = 1 << SCAPE_OF_ACTOR | 1 << SCAPE_OF_EFFECT,
    SHARED_VARIABLES = 1 << SCAPE_OF_ROOM | 1 << SCAPE_OF_RUN | 1 << SCAPE_OF_PROFILE
};
/* Its own icon, or else that of the effect that it is of; or NULL. */
const sprite *icon_of_variable(const demo_stage *stage, const scape_variable *variable);
void draw_meter(demo_stage *stage, const scape_variable *variable, box area);
/* A bar for its hold or its cooldown, if either is running. */
void draw_charge(demo_stage *stage, const scape_ability *ability, box area);

/* camera.c */
void camera_follow(demo_stage *stage, float seconds);
void camera_shake(demo_stage *stage, scape_time when, float metres);

/* ground.c. Walls are drawn a row at a time, between the things that stand among them. */
void draw_floor(demo_stage *stage);
void draw_motes(demo_stage *stage);
void draw_walls(demo_stage *stage, int *row, float until_y);

/* warnings.c. The first draws what cannot hurt the players, and the second what can. */
void draw_friendly_strikes(demo_stage *stage);
void draw_warnings(demo_stage *stage);
void fill_shape(demo_stage *stage, const scape_shape *shape, colour paint);
void edge_shape(demo_stage *stage, const scape_shape *shape, float width, colour paint);

/* actors.c, badges.c and props.c. An actor's look has the size and tint of its tags. */
look look_of_actor(demo_stage *stage, const scape_view *view);
void draw_shadow(demo_stage *stage, point at, float radius);
void draw_footing(demo_stage *stage, const scape_view *view);
void draw_actor(demo_stage *stage, const scape_view *view);
void draw_showing_through(demo_stage *stage, const scape_view *view);
void draw_shot(demo_stage *stage, const scape_view *view);
void draw_badges(demo_stage *stage, const scape_view *view);
void draw_pointer_to(demo_stage *stage, point place, colour paint);
void draw_platform(demo_stage *stage, const scape_prop *prop);
void draw_prop(demo_stage *stage, const scape_prop *prop);
void draw_prop_label(demo_stage *stage, const scape_prop *prop);
const sprite *icon_of_prop(const demo_stage *stage, const scape_prop *prop);
/* With its currency's icon, and its name if `is_named` or if it has no icon. */
void draw_price(demo_stage *stage, const scape_prop *offer, pen style, point at, bool is_named);

/* reactions.c, particles.c and debug.c */
void stage_event(demo_stage *stage, const scape_event *event);
void add_floater(demo_stage *stage, const scape_event *event, const char *text, float size,
                 colour tint);
box area_of_floater(const demo_stage *stage, const floater *shown, scape_time time);
void forget_spent_particles(demo_stage *stage);
void draw_particles(demo_stage *stage);
void draw_floaters(demo_stage *stage, bool only_if_clear);
void draw_debug(demo_stage *stage);

static inline const look *look_of(const demo_stage *stage, scape_def definition)
{
    return art_look(stage->art, definition);
}

static inline bool is_player(const demo_stage *stage, scape_entity id)
{
    return id > 0 && id <= stage->players;
}

static inline pen bold_pen(const demo_stage *stage, float size, colour paint, float align)
{
    return (pen){&stage->art->bold, size, paint, align, 0, true};
}

/* Centred, and outlined to be read against anything. */
static inline void draw_label(demo_stage *stage, point at, float size, colour paint,
                              const char *text)
{
    paint_text(stage->canvas, bold_pen(stage, size, paint, ALIGN_CENTRE), at, text);
}

static inline point on_canvas(const demo_stage *stage, point place, float height)
{
    return plus(stage->origin, times((point){place.x, place.y - height}, stage->metre));
}

static inline point place_of(const demo_stage *stage, const scape_view *view)
{
    return between(view->previous.position, view->pose.position, stage->now.playback.blend);
}

/* On the canvas, so many metres above its feet. */
static inline point point_on(const demo_stage *stage, const scape_view *view, float height)
{
    float rise = (view->pose.height - view->previous.height) * stage->now.playback.blend;
    return on_canvas(stage, place_of(stage, view), view->previous.height + rise + height);
}

/* 1 when something happens, falling to 0 over `seconds`. */
static inline float afterglow(const demo_stage *stage, scape_time when, float seconds)
{
    return WITHIN(1 - seconds_of(stage->now.time - when) / seconds, 0, 1);
}

#endif
