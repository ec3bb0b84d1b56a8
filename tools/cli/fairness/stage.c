#include "stage.h"

#include <stdlib.h>

#include "../dropped.h"

enum { OPEN_GROUND_SIDE = 24, LONGEST_REHEARSAL = 120 * TICK_RATE };

/* Spots are a metre apart, and half that within this many metres of the enemy. */
#define CLOSE_RANGE 3.5f
#define CORNER_GAP 3.5f

#define MUST(call)                                                                                 \
    do {                                                                                           \
        scape_error error;                                                                         \
        if ((call) != SCAPE_OK) return report_error(&error, NULL);                                 \
    } while (0)

bool next_event(const stage *self, scape_event *event)
{
    if (!scape_world_next_event(self->world, event, sizeof *event)) return false;
    note_dropped(self->dropped, event);
    return true;
}

static scape_vec2 corner_post(const scape_grid *grid, uint32_t corner)
{
    return (scape_vec2){corner & 1 ? (float)grid->width - CORNER_GAP : CORNER_GAP,
                        corner & 2 ? (float)grid->height - CORNER_GAP : CORNER_GAP};
}

/* Later takes put a boss in the place of each of its trees, and any other enemy in each corner. */
static void shift_post(scape_spawn *spawns, uint32_t count, const scape_grid *grid, uint32_t take)
{
    if (count > 1) {
        scape_vec2 own = spawns[0].position;
        spawns[0].position = spawns[take % count].position;
        spawns[take % count].position = own;
    } else if (grid->width > 0 && take % 5 > 0) {
        spawns[0].position = corner_post(grid, take % 5 - 1);
    }
}

static int populate(stage *self, const scape_grid *grid, const scape_spawn *spawns,
                    uint32_t spawn_count)
{
    MUST(scape_world_set_grid(self->world, grid, &error));
    for (uint32_t i = 0; i < spawn_count; i++)
        MUST(scape_world_spawn(self->world, &spawns[i], sizeof *spawns, i ? NULL : &self->enemy,
                               &error));
    self->post = view_of(self->world, self->enemy).pose.position;
    for (scape_event event; next_event(self, &event);) continue;
    return EXIT_OK;
}

/* Takes the level, the enemy and the bystanders from its own scene, but not the waves. */
static int copy_scene(stage *self, const staging *plan, const scape_world *scene)
{
    uint32_t count;
    scape_view *views = read_views(scene, SCAPE_ENTITY_ENEMY, &count);
    scape_spawn *spawns = allocated(calloc(count + 1, sizeof *spawns));
    spawns[0] = (scape_spawn){.def = plan->enemy, .alerted = 1, .control = SCAPE_CONTROL_BRAIN_OFF};
    uint32_t spawn_count = 1;
    for (uint32_t i = 0; i < count; i++) {
        if (views[i].def == plan->enemy)
            spawns[0].position = views[i].pose.position;
        else if (views[i].team == SCAPE_TEAM_NEUTRAL)
            spawns[spawn_count++] = (scape_spawn){views[i].def, .position = views[i].pose.position};
    }
    scape_grid grid = grid_of(scene);
    shift_post(spawns, spawn_count, &grid, plan->take);
    int code = populate(self, &grid, spawns, spawn_count);
    free(spawns);
    free(views);
    return code;
}

static int build_world(stage *self, const staging *plan)
{
    scape_world_desc desc;
    scape_world_desc_init(&desc, sizeof desc);
    desc.content = plan->content;
    desc.seed = 1 + plan->take;
    desc.tick_rate = TICK_RATE;
    desc.music_lead = 0;
    desc.song = plan->song;
    desc.scene = SCAPE_SCENE_EMPTY;
    MUST(scape_world_create(&desc, &self->world, &error));
    MUST(scape_world_player(self->world, 0, &self->player, sizeof self->player, &error));
    self->body = view_of(self->world, PLAYER);

    scape_world *scene;
    desc.scene = SCAPE_SCENE_ENEMY;
    desc.subject = plan->enemy;
    MUST(scape_world_create(&desc, &scene, &error));
    int code = copy_scene(self, plan, scene);
    scape_world_destroy(scene);
    return code;
}

static bool is_free(const stage *self, scape_vec2 spot)
{
    float radius = self->body.radius;
    scape_shape body = {SCAPE_SHAPE_CIRCLE, spot, {1, 0}, radius, 0, 0};
    uint32_t others = 1 << SCAPE_TEAM_ENEMIES | 1 << SCAPE_TEAM_NEUTRAL;
    uint32_t touching = 0;
    scape_world_touching(self->world, &body, others, NULL, 0, &touching, NULL);
    scape_question reach = {
        SCAPE_QUESTION_REACH, 0, SCAPE_BLOCKED_ON_FOOT, radius, spot, spot, 0, 0};
    scape_answer answer = {0};
    scape_world_ask(self->world, &reach, &answer, 1, NULL);
    return touching == 0 && answer.value > 0;
}

/* For spots that are taken from the enemy's post. */
static int compare_nearness(const void *first, const void *second)
{
    const scape_vec2 *a = first;
    const scape_vec2 *b = second;
    float gap = (a->x * a->x + a->y * a->y) - (b->x * b->x + b->y * b->y);
    if (gap == 0) gap = a->y != b->y ? a->y - b->y : a->x - b->x;
    return (gap > 0) - (gap < 0);
}

static void find_spots(stage *self)
{
    scape_grid grid = grid_of(self->world);
    scape_vec2 corner = {0, 0};
    if (grid.width == 0) {
        grid.width = grid.height = OPEN_GROUND_SIDE;
        corner.x = corner.y = -OPEN_GROUND_SIDE / 2.0f;
    }
    self->spots = allocated(calloc(4 * (size_t)grid.width * grid.height, sizeof *self->spots));
    for (uint32_t row = 0; row < 2 * grid.height; row++) {
        for (uint32_t column = 0; column < 2 * grid.width; column++) {
            scape_vec2 spot = {corner.x + (float)column / 2, corner.y + (float)row / 2};
            bool is_wanted = (row & column & 1) || metres_between(spot, self->post) <= CLOSE_RANGE;
            if (is_wanted && is_free(self, spot))
                self->spots[self->spot_count++] =
                    (scape_vec2){spot.x - self->post.x, spot.y - self->post.y};
        }
    }
    qsort(self->spots, self->spot_count, sizeof *self->spots, compare_nearness);
    for (scape_vec2 *spot = self->spots; spot < self->spots + self->spot_count; spot++)
        *spot = (scape_vec2){spot->x + self->post.x, spot->y + self->post.y};
}

int order_move(const stage *self, scape_def move, scape_beat *due)
{
    MUST(scape_world_order_move(self->world, self->enemy, move, PLAYER, &error));
    *due = (scape_world_beat(self->world) / SCAPE_BEAT + 1) * SCAPE_BEAT;
    scape_beat present_ends = view_of(self->world, self->enemy).move_ends;
    if (present_ends > *due) *due = present_ends;
    scape_playing songs[SCAPE_MAX_PLAYINGS];
    uint32_t count;
    MUST(scape_world_schedule(self->world, songs, SCAPE_MAX_PLAYINGS, sizeof *songs, &count,
                              &error));
    if (songs[count - 1].beat > *due) *due = songs[count - 1].beat;
    return EXIT_OK;
}

static void put(const stage *self, scape_entity actor, scape_vec2 place, scape_vec2 facing)
{
    scape_placement placement = {.actor = actor, .pose = {place, facing, 0}};
    scape_world_place(self->world, &placement, 1, sizeof placement, NULL);
}

static void send_player_away(const stage *self)
{
    scape_world_set_control(self->world, PLAYER, SCAPE_CONTROL_HOST_MOVES, NULL);
    put(self, PLAYER, (scape_vec2){-1000, -1500}, (scape_vec2){0, 0});
}

void start_from(const stage *self, scape_vec2 spot)
{
    scape_world_restore(self->world, self->opening, self->opening_size, NULL);
    put(self, PLAYER, spot, (scape_vec2){0, 0});
    scape_vec2 post = view_of(self->world, self->enemy).pose.position;
    put(self, self->enemy, post, (scape_vec2){spot.x - post.x, spot.y - post.y});
}

bool is_a_hit(const stage *self, const scape_event *event)
{
    if (event->target != PLAYER) return false;
    if (event->kind == SCAPE_EVENT_EFFECT_GAINED && event->source != PLAYER)
        return scape_content_kind(scape_world_content(self->world), event->def) ==
               SCAPE_KIND_STATUS;
    return event->kind == SCAPE_EVENT_DAMAGED || event->kind == SCAPE_EVENT_FELL;
}

void dismiss_if_summoned(const stage *self, const scape_event *event)
{
    if (event->kind == SCAPE_EVENT_SPAWNED) scape_world_despawn(self->world, event->target, NULL);
}

/* A tick that the player sits out, and so must come out of unharmed. */
static void tick_without_player(const stage *self)
{
    scape_world_tick(self->world, NULL);
    for (scape_event event; next_event(self, &event);) {
        dismiss_if_summoned(self, &event);
        if (is_a_hit(self, &event) && event.kind == SCAPE_EVENT_EFFECT_GAINED)
            scape_world_take(self->world, PLAYER, event.def, NULL);
        else if (is_a_hit(self, &event))
            scape_world_heal(self->world, PLAYER, self->body.max_health, NULL);
    }
}

/* Orders a move, and stops with its first tick still to run. */
static int lead_up_to(stage *self, scape_def move)
{
    int code = order_move(self, move, &self->starts);
    if (code != EXIT_OK) return code;
    scape_time starts = scape_world_time_of(self->world, self->starts);
    while (scape_world_time(self->world) + SCAPE_SECOND / TICK_RATE + 1 < starts)
        tick_without_player(self);
    return EXIT_OK;
}

static int play_through(stage *self, scape_def move)
{
    if (!move) return EXIT_OK;
    int code = lead_up_to(self, move);
    while (code == EXIT_OK && scape_world_beat(self->world) < self->starts)
        tick_without_player(self);
    return code;
}

static uint64_t stir_cue(uint64_t hash, const outlook *seen, scape_time cued)
{
    for (const scape_strike *threat = seen->threats; threat < seen->threats + seen->count; threat++)
        if (threat->shown >= cued) hash = stir_threat(hash, threat, FINE_GRAIN);
    return hash;
}

/* A hash of what the move's later cues do, if the player is gone as soon as it has begun. */
static uint64_t rehearse(stage *self, scape_vec2 spot, outlook *seen)
{
    start_from(self, spot);
    while (scape_world_beat(self->world) < self->starts) scape_world_tick(self->world, NULL);
    send_player_away(self);
    uint64_t hash = 1;
    for (int tick = 0; tick < LONGEST_REHEARSAL; tick++) {
        scape_time cued = INT64_MAX;
        for (scape_event event; next_event(self, &event);) {
            scape_strike struck = threat_of_event(&event);
            self->has_cues |= event.kind == SCAPE_EVENT_MOVE_CUE;
            if (event.kind == SCAPE_EVENT_MOVE_CUE && tick > 0) cued = event.time;
            if (event.time < cued) continue;
            if (event.kind == SCAPE_EVENT_STRIKE) hash = stir_threat(hash, &struck, FINE_GRAIN);
            if (event.kind == SCAPE_EVENT_SHOT_SPENT)
                hash = stir_point(hash, event.point, FINE_GRAIN);
        }
        look_ahead(self->world, seen);
        hash = stir_cue(hash, seen, cued);
        if (!view_of(self->world, self->enemy).move) break;
        scape_world_tick(self->world, NULL);
    }
    return hash;
}

/* If the later cues differ with where the player stood at the start, the move keeps its aim, and
 * the search must tell its nodes apart by the enemy's facing. */
static void study_move(stage *self)
{
    outlook seen = {0};
    uint64_t first = rehearse(self, self->spots[0], &seen);
    self->remembers_aim = rehearse(self, self->spots[self->spot_count / 2], &seen) != first ||
                          rehearse(self, self->spots[self->spot_count - 1], &seen) != first;
    free(seen.threats);
}

int set_stage(stage *self, const staging *plan)
{
    *self = (stage){.dropped = plan->dropped};
    int code = build_world(self, plan);
    if (code != EXIT_OK) return code;
    find_spots(self);
    if (self->spot_count == 0)
        return report(NULL, "the room of \"%s\" has nowhere for a player to stand",
                      scape_content_name(plan->content, plan->enemy));

    send_player_away(self);
    code = play_through(self, plan->intro);
    for (uint32_t i = 0; i < plan->take && code == EXIT_OK; i++)
        code = play_through(self, plan->rest);
    if (code == EXIT_OK) code = lead_up_to(self, plan->move);
    if (code != EXIT_OK) return code;
    MUST(scape_world_set_control(self->world, PLAYER, 0, &error));

    self->opening_size = scape_world_snapshot_size(self->world);
    self->opening = allocated(malloc(self->opening_size));
    MUST(scape_world_snapshot(self->world, self->opening, self->opening_size, NULL, &error));
    study_move(self);
    return EXIT_OK;
}

void clear_stage(stage *self)
{
    scape_world_destroy(self->world);
    free(self->spots);
    free(self->opening);
}
