/* Warnings on real frames, as eyes without green or without red cones see them.
 *
 * The simulation is that of Machado, Oliveira and Fernandes (2009) at full severity, and contrast
 * is WCAG's ratio of luminances, between a pixel of the warning and the floor that it covers. Set
 * SHOW_CONTRAST to have the figures printed. */
#include "frontend/sitting.h"

enum { WIDTH = 1280, HEIGHT = 720, EDGE_REACH = 4, FILL_REACH = 11 };

typedef colour frame[HEIGHT][WIDTH];

/* Deuteranopia, then protanopia, in linear light. */
static const float eyes[2][3][3] = {{{0.367322f, 0.860646f, -0.227968f},
                                     {0.280085f, 0.672501f, 0.047413f},
                                     {-0.011820f, 0.042940f, 0.968881f}},
                                    {{0.152286f, 1.052583f, -0.204868f},
                                     {0.114503f, 0.786281f, 0.099216f},
                                     {-0.003882f, -0.048116f, 1.051998f}}};

static float luminance(colour seen, int eye)
{
    static const float weights[3] = {0.2126f, 0.7152f, 0.0722f};
    static float linear[256];
    for (int level = 0; linear[255] == 0; level++) {
        float share = level / 255.0f;
        linear[level] = share <= 0.04045f ? share / 12.92f : powf((share + 0.055f) / 1.055f, 2.4f);
    }
    float sum = 0;
    for (int part = 0; part < 3; part++) {
        const float *row = eyes[eye][part];
        float light = row[0] * linear[seen.r] + row[1] * linear[seen.g] + row[2] * linear[seen.b];
        sum += weights[part] * WITHIN(light, 0, 1);
    }
    return sum;
}

static void photograph(demo *app, frame pixels)
{
    stage_draw(&app->stage);
    ck_assert_int_eq(SDL_RenderReadPixels(app->canvas.renderer, NULL, SDL_PIXELFORMAT_RGBA32,
                                          pixels, sizeof *pixels),
                     0);
}

static frame bare, warned, busy;

/* The best within `reach` pixels along a line; for whichever eye sees less of it. */
static float contrast_near(point spot, point way, int reach)
{
    float best[2] = {1, 1};
    for (int step = -reach; step <= reach; step++)
        for (int eye = 0; eye < 2; eye++) {
            int x = (int)(spot.x + way.x * step), y = (int)(spot.y + way.y * step);
            float ratio =
                (luminance(warned[y][x], eye) + 0.05f) / (luminance(bare[y][x], eye) + 0.05f);
            best[eye] = fmaxf(best[eye], fmaxf(ratio, 1 / ratio));
        }
    return fminf(best[0], best[1]);
}

typedef struct worst {
    float edge, fill;
} worst;

/* Every stretch of the outline, and the inside within half a stripe's pitch of any point, must
 * stand out. */
static void measure(demo *app, const scape_strike *strike, worst *found)
{
    static point points[SCAPE_MAX_WARNING_POINTS];
    const demo_stage *stage = &app->stage;
    scape_warning warning;
    ASSERT_OK(scape_strike_warning(stage->world, strike, stage->now.time, points, COUNT_OF(points),
                                   &warning, sizeof warning, &error));
    scape_figure area = strike->flags & SCAPE_STRIKE_ACTIVE ? warning.fill : warning.area;
    ck_assert_uint_gt(area.triangles.count, 0);
    for (uint32_t index = 0; index < area.outline.count; index++) {
        const point *rim = points + area.outline.first;
        point from = rim[index], to = rim[(index + 1) % area.outline.count],
              along = minus(to, from);
        if (length_of(along) < 1e-3f) continue;
        point across = times((point){-along.y, along.x}, 1 / length_of(along));
        found->edge = fminf(found->edge, contrast_near(on_canvas(stage, between(from, to, 0.5f), 0),
                                                       across, EDGE_REACH));
    }
    for (uint32_t index = 0; index < area.triangles.count; index += 3) {
        const point *corner = points + area.triangles.first + index;
        for (int step = 1; step < 8; step++) {
            point inside = between(corner[0], between(corner[1], corner[2], 0.5f), step / 8.0f);
            point spot = on_canvas(stage, inside, 0);
            found->fill = fminf(found->fill, fmaxf(contrast_near(spot, (point){1, 0}, FILL_REACH),
                                                   contrast_near(spot, (point){0, 1}, FILL_REACH)));
        }
    }
}

/* Each way in which a warning is drawn, early and late, around a point. */
static void lay_warnings(demo *app, point middle)
{
    const struct {
        scape_shape shape;
        uint32_t flags;
        const char *hazard;
    } kinds[] = {{{SCAPE_SHAPE_CIRCLE, .reach = 1.3f}, 0, "shell"},
                 {{SCAPE_SHAPE_CONE, .reach = 2, .degrees = 100}, 0, ""},
                 {{SCAPE_SHAPE_BOX, .reach = 2, .width = 2}, 0, "root_line"},
                 {{SCAPE_SHAPE_RING, .reach = 1.4f, .width = 0.9f}, 0, "root_ring"},
                 {{SCAPE_SHAPE_BOX, .reach = 2, .width = 1}, SCAPE_STRIKE_ARROW, ""},
                 {{SCAPE_SHAPE_BOX, .reach = 2, .width = 0.3f}, SCAPE_STRIKE_AIM, ""},
                 {{SCAPE_SHAPE_CIRCLE, .reach = 1.1f}, 0, "poison_puddle"},
                 {{SCAPE_SHAPE_CIRCLE, .reach = 1.1f}, SCAPE_STRIKE_ACTIVE, "poison_puddle"},
                 {{SCAPE_SHAPE_CIRCLE, .reach = 1.1f}, SCAPE_STRIKE_ACTIVE, "weakness_puddle"},
                 {{SCAPE_SHAPE_CIRCLE, .reach = 1.1f}, SCAPE_STRIKE_ACTIVE, "slowdown_puddle"},
                 {{SCAPE_SHAPE_CIRCLE, .reach = 1.3f}, SCAPE_STRIKE_ACTIVE, "sap_puddle"},
                 {{SCAPE_SHAPE_BOX, .reach = 2, .width = 0.4f}, SCAPE_STRIKE_ACTIVE, "laser"}};
    scape_time now = app->stage.now.time;
    for (int index = 0; index < 2 * (int)COUNT_OF(kinds); index++) {
        bool is_active = kinds[index / 2].flags & SCAPE_STRIKE_ACTIVE;
        scape_time left = is_active ? 0 : index % 2 ? SCAPE_SECOND / 5 : SCAPE_SECOND;
        scape_strike strike = {
            .def = scape_content_find(app->content, SCAPE_KIND_HAZARD, kinds[index / 2].hazard),
            .flags = kinds[index / 2].flags,
            .hurts = 1 << SCAPE_TEAM_PLAYERS,
            .shape = kinds[index / 2].shape,
            .shape_time = now + left,
            .shown = now + left - SCAPE_SECOND,
            .strikes = now + left,
            .ends = now + left + (is_active ? SCAPE_SECOND : 0)};
        int row = index / 6;
        strike.shape.origin = plus(middle, (point){4.0f * (index % 6) - 10.5f, 3.4f * row - 5.1f});
        strike.shape.direction = (point){1, 0};
        *APPEND(app->stage.now.strikes) = strike;
    }
}

/* An open field, with nobody on it, whose floor is that sprite. */
static void clear_field(demo *app, const sprite *floor)
{
    app->stage.now.grid = (scape_grid){0};
    app->stage.now.views.count = app->stage.now.props.count = app->stage.now.strikes.count = 0;
    app->art.looks.items[app->stage.now.run.room].extra = floor;
}

static bool is_floor(const char *name)
{
    const char *part = strrchr(name, '.');
    return is_word(name, "ice_floor") || is_word(name, "platform") ||
           (part &&
            (is_word(part, ".floor") || is_word(part, ".slope_east") || is_word(part, ".pit")));
}

TEST(every_warning_has_three_to_one_contrast_on_every_floor_without_red_or_green)
{
    demo *app = sit_down("--scene enemy:dummy --size 1280x720");
    worst all = {INFINITY, INFINITY};
    int floors = 0;
    EACH (floor, app->art.sprites) {
        if (!is_floor(floor->name)) continue;
        floors++;
        clear_field(app, floor);
        paint_all(&app->canvas, INK);
        photograph(app, bare);
        lay_warnings(app, app->stage.camera);
        paint_all(&app->canvas, INK);
        photograph(app, warned);
        worst found = {INFINITY, INFINITY};
        EACH (strike, app->stage.now.strikes) {
            measure(app, strike, &found);
            EXPECT(found.edge >= 3 && found.fill >= 3, "warning %td on %s: edge %.2f, fill %.2f",
                   strike - app->stage.now.strikes.items, floor->name, found.edge, found.fill);
        }
        if (getenv("SHOW_CONTRAST"))
            printf("%-22s edge %.2f, fill %.2f\n", floor->name, found.edge, found.fill);
        all = (worst){fminf(all.edge, found.edge), fminf(all.fill, found.fill)};
    }
    if (getenv("SHOW_CONTRAST"))
        printf("%d floors: edge %.2f, fill %.2f\n", floors, all.edge, all.fill);
    ck_assert_int_ge(floors, 24);
    get_up(app);
}

static int difference(colour one, colour other)
{
    return GREATER(abs(one.r - other.r), GREATER(abs(one.g - other.g), abs(one.b - other.b)));
}

/* Whatever is the same over two quite different floors is opaque, and is an enemy's or a warning's.
 * A storm of the player's blows, all over it, must change none of that. */
TEST(the_players_effects_and_numbers_cover_no_enemy_and_no_warning)
{
    demo *app = sit_down("--scene enemy:greater_golem --size 1280x720");
    demo_stage *stage = &app->stage;
    while (stage->now.strikes.count == 0) run_frames(app, 1);
    run_frames(app, 40);
    scape_strike strike = stage->now.strikes.items[0];
    scape_view golem = view_in(app, strike.source);
    stage->now.grid = (scape_grid){0};
    app->art.looks.items[stage->now.run.room].extra = art_sprite(&app->art, "ice_floor");
    photograph(app, bare);
    app->art.looks.items[stage->now.run.room].extra = art_sprite(&app->art, "thicket.pit");
    photograph(app, warned);

    for (int blow = 0; blow < 60; blow++) {
        scape_event event = {blow % 2 ? SCAPE_EVENT_DAMAGED : SCAPE_EVENT_STRIKE,
                             SCAPE_EVENT_ON_BEAT,
                             .time = stage->now.time - blow * MILLISECOND,
                             .source = 1,
                             .target = 999,
                             .detail = SCAPE_SHAPE_CIRCLE,
                             .amount = 888,
                             .point =
                                 plus(golem.pose.position, times(heading(37 * blow), blow / 15.0f)),
                             .values = {1, 0, 2}};
        stage_event(stage, &event);
    }
    photograph(app, busy);
    int solid = 0, covered = 0, changed = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            bool is_solid = difference(bare[y][x], warned[y][x]) == 0;
            solid += is_solid;
            changed += difference(busy[y][x], warned[y][x]) > 2;
            covered += is_solid && difference(busy[y][x], warned[y][x]) > 2;
        }
    ck_assert(solid > 10000 && changed > 30000);
    ck_assert_int_eq(covered, 0);
    get_up(app);
}
