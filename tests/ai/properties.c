/* Properties that hold for every stock enemy, at any tempo, tick rate and length of preview. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "support/scene.h"

enum { MOST_IDS = 1 << 14, TOKEN_CAP = 2, COPIES = 3, BEATS = 72 };

typedef struct setting {
    const char *bpm;
    uint32_t tick_rate, extra_preview_beats;
} setting;

static const setting settings[] = {
    {"100", 60, 0}, {"128", 60, 0}, {"137.5", 60, 0}, {"137.5", 20, 4}, {"128", 144, 1},
};

/* What the forecast said of a hazard. */
typedef struct promise {
    scape_strike fixed; /* when it first stopped tracking */
    scape_time fixed_at;
    int is_open;
} promise;

typedef struct watch {
    scene *s;
    setting with;
    size_t read;
    promise promises[MOST_IDS];
    int tokens_out[MOST_IDS];
    int strikes;
} watch;

static int was_cut_short(const watch *w, const scape_event *cycle)
{
    for (const scape_event *near = w->s->log + w->read; near < w->s->log + w->s->logged; near++) {
        int is_cut = near->kind == SCAPE_EVENT_DIED || near->kind == SCAPE_EVENT_FROZEN ||
                     near->kind == SCAPE_EVENT_VANISHED;
        if (is_cut && near->target == cycle->source) return 1;
        if (near->kind == SCAPE_EVENT_MOVE_CANCELLED && near->source == cycle->source) return 1;
    }
    return 0;
}

static int is_burst(const watch *w, const scape_event *strike)
{
    return strstr(scape_content_name(w->s->content, strike->def), ".burst") != NULL;
}

static void check_strike(watch *w, const scape_event *event)
{
    /* A burst is forecast as its projectile, from launch. */
    if (is_burst(w, event)) return;
    const char *name = scape_content_name(w->s->content, event->def);
    promise *said = &w->promises[event->target];
    const scape_strike *shown = &said->fixed;
    EXPECT(said->is_open && shown->id, "%s struck unannounced", name);
    scape_time beat_before = scape_world_time_of(w->s->world, event->beat - SCAPE_BEAT);
    EXPECT(said->fixed_at <= beat_before + SCAPE_SECOND / w->with.tick_rate + 1,
           "%s was fixed too late", name);
    EXPECT(shown->strike_beat == event->beat && shown->strikes == event->time, "%s moved in time",
           name);
    EXPECT(shown->shape.kind == event->detail && shown->shape.origin.x == event->point.x &&
               shown->shape.origin.y == event->point.y &&
               shown->shape.direction.x == event->values[0] &&
               shown->shape.direction.y == event->values[1] &&
               shown->full_reach == event->values[2] && shown->shape.width == event->values[3] &&
               shown->shape.degrees == event->values[4],
           "%s changed shape", name);
    said->is_open = 0;
    w->strikes++;
}

static int is_forecast(const scene *s, scape_entity id)
{
    uint32_t count;
    const scape_strike *strikes = forecast_of(s, &count);
    for (uint32_t index = 0; index < count; index++)
        if (strikes[index].id == id) return 1;
    return 0;
}

static void check_event(watch *w, const scape_event *event)
{
    EXPECT(event->target < MOST_IDS, "too many entities");
    switch (event->kind) {
    case SCAPE_EVENT_CYCLE:
        EXPECT(event->beat % SCAPE_BEAT == 0 || was_cut_short(w, event), "at beat %f",
               in_beats(event->beat));
        break;
    case SCAPE_EVENT_PREVIEW: w->promises[event->target].is_open = 1; break;
    case SCAPE_EVENT_PREVIEW_CANCELLED: w->promises[event->target].is_open = 0; break;
    case SCAPE_EVENT_STRIKE: check_strike(w, event); break;
    case SCAPE_EVENT_SHOT:
        w->strikes++;
        EXPECT(is_forecast(w->s, event->target) ||
                   (view_of(w->s, event->target).flags & SCAPE_IS_SPENT),
               "a shot is missing from the forecast");
        break;
    case SCAPE_EVENT_TOKEN_BOOKED:
        EXPECT(++w->tokens_out[event->def] <= TOKEN_CAP, "over the cap");
        break;
    case SCAPE_EVENT_TOKEN_RETURNED:
        EXPECT(--w->tokens_out[event->def] >= 0, "returned twice");
        break;
    default: EXPECT(event->kind > SCAPE_EVENT_LIMIT_REACHED, "a limit was met"); break;
    }
}

static void check_tick(watch *w)
{
    for (size_t index = w->read; index < w->s->logged; index++) check_event(w, &w->s->log[index]);
    w->read = w->s->logged;
    uint32_t count;
    const scape_strike *strikes = forecast_of(w->s, &count);
    for (uint32_t index = 0; index < count; index++) {
        promise *said = &w->promises[strikes[index].id];
        if (said->fixed.id || (strikes[index].flags & SCAPE_STRIKE_TRACKING)) continue;
        said->fixed = strikes[index];
        said->fixed_at = scape_world_time(w->s->world);
    }
}

/* Whatever left the forecast before its time must have said that it was cancelled. */
static void check_nothing_vanished(const watch *w)
{
    for (scape_entity id = 0; id < MOST_IDS; id++) {
        const promise *said = &w->promises[id];
        if (said->is_open && said->fixed.strikes > scape_world_time(w->s->world))
            EXPECT(is_forecast(w->s, id), "preview %u vanished silently", id);
    }
}

static int watch_enemy(const scape_content *content, const char *name, setting with)
{
    static watch w;
    scape_world_desc desc;
    scape_world_desc_init(&desc, sizeof desc);
    desc.content = content;
    desc.scene = SCAPE_SCENE_EMPTY;
    desc.tick_rate = with.tick_rate;
    memset(&w, 0, sizeof w);
    w.s = open_world(&desc);
    w.with = with;
    ASSERT_OK(
        scape_world_set_pace(w.s->world, &(scape_pace){100, with.extra_preview_beats}, &error));
    scape_entity first = spawn_alerted(w.s, name, 5, 0);
    scape_entity copies = view_of(w.s, first).flags & SCAPE_IS_BOSS ? 1 : COPIES;
    for (scape_entity copy = 1; copy < copies; copy++)
        spawn_alerted(w.s, name, -4, 3 * (float)copy);
    give(w.s, first + copies - 1, SCAPE_KIND_TRAIT, "freezing");

    for (int tick = 0; in_beats(scape_world_beat(w.s->world)) < BEATS; tick++) {
        float pace = tick % 200 < 90 ? 0.7F : 0;
        steer(w.s, pace * cosf((float)tick / 40), pace * sinf((float)tick / 40), 0, 0);
        run_ticks(w.s, 1);
        if (tick % 331 == 330 && copies > 1) hurt(w.s, first + copies - 1, 1000000);
        if (tick == 1000) hurt(w.s, first, 1000000);
        check_tick(&w);
        if (tick % 331 == 330 || tick == 1000) check_nothing_vanished(&w);
    }
    for (scape_entity id = first; id < first + copies; id++)
        if (exists(w.s, id)) ASSERT_OK(scape_world_despawn(w.s->world, id, &error));
    collect_events(w.s);
    check_tick(&w);
    check_nothing_vanished(&w);
    for (int token = 0; token < MOST_IDS; token++)
        EXPECT(w.tokens_out[token] == 0, "%s leaks", name);
    return w.strikes;
}

TEST_ROUNDS(every_enemy_keeps_to_the_beat_its_previews_and_its_tokens, 5)
{
    char yaml[256];
    (void)snprintf(
        yaml, sizeof yaml,
        "players: {clio: {health: 1000000}}\nsongs: {test: {bpm: %s}}\ngame: {song: test}\n"
        "tokens: {melee: {cap: 2}, ranged: {cap: 2}, lob: {cap: 2}}",
        settings[round].bpm);
    const scape_content *content = content_with(yaml);
    for (uint32_t index = 0; index < scape_content_count(content, SCAPE_KIND_ENEMY); index++) {
        const char *name =
            scape_content_name(content, scape_content_at(content, SCAPE_KIND_ENEMY, index));
        int strikes = watch_enemy(content, name, settings[round]);
        ck_assert_msg(strikes > 0 || strstr("dummy tree post", name), "%s never attacked", name);
    }
}
