#include "drawing.h"

#include <stdlib.h>

#include "../document.h"

enum { PANEL_WIDTH = 860, PANEL_HEIGHT = 720, MARGIN = 20, MAP_TOP = 72, MAP_HEIGHT = 600 };

#define OPEN_GROUND_REACH 14.0f

static const char style[] =
    "text{font:13px system-ui,sans-serif;fill:#222}.title{font-size:19px;font-weight:600}"
    ".floor{fill:#f4f1e8}.wall{fill:#4a4f57}.cover{fill:#a9a392}.pit{fill:#14161a}"
    ".threat{color:#e8a33d}.fatal{color:#d1342f}.threat,.fatal{fill:currentColor;opacity:.4}"
    ".enemy{fill:#5b3a8e}.catch{fill:#7a1512}.player{fill:#1668c7}"
    ".way{fill:none;stroke:#1668c7;stroke-width:.09;stroke-linejoin:round}";

/* Of the threats that it may have been, the one that the player was deepest in. */
static const scape_strike *culprit_of(const trap *found, float radius)
{
    const scape_strike *culprit = NULL;
    float deepest = 0;
    for (uint32_t i = 0; i < found->seen.count; i++) {
        const scape_strike *threat = &found->seen.threats[i];
        float depth = depth_in(threat, found->caught.place, radius + 0.1f);
        if (threat->strikes > found->hit.time || depth <= deepest) continue;
        deepest = depth;
        culprit = threat;
    }
    return culprit;
}

static double beat_in_move(const trap *found, scape_beat beat)
{
    return round((double)(beat - found->caught.lands) / (double)SCAPE_BEAT * 100) / 100;
}

static char *describe(const staging *plan, const stage *stage, const trap *found)
{
    const scape_strike *culprit = culprit_of(found, stage->body.radius);
    bool has_own_beat = culprit && !(culprit->flags & SCAPE_STRIKE_PROJECTILE) &&
                        culprit->strike_beat >= found->caught.lands;
    scape_def what = culprit ? culprit->def : found->hit.def;
    return text_of("%s on beat %g of %s (%s), from (%g, %g), %.1f m from the enemy",
                   found->is_exhausted ? "unavoidable" : "no escape found",
                   beat_in_move(found, has_own_beat ? culprit->strike_beat : found->hit.beat),
                   scape_content_name(plan->content, found->caught.move),
                   what ? scape_content_name(plan->content, what) : "a fall or plain damage",
                   (double)found->spot.x, (double)found->spot.y,
                   (double)metres_between(found->spot, stage->post));
}

static void draw_disc(FILE *out, const char *class, scape_vec2 centre, float radius)
{
    fprintf(out, "<circle class='%s' cx='%.2f' cy='%.2f' r='%.2f'/>\n", class, centre.x, centre.y,
            radius);
}

static void draw_shape(FILE *out, const char *class, const scape_shape *shape)
{
    float reach = shape->reach;
    float half = shape->degrees / 2 / DEGREES_PER_RADIAN;
    fprintf(out, "<g class='%s' transform='translate(%.2f %.2f) rotate(%.1f)'>", class,
            shape->origin.x, shape->origin.y,
            atan2f(shape->direction.y, shape->direction.x) * DEGREES_PER_RADIAN);
    if (shape->kind == SCAPE_SHAPE_BOX)
        fprintf(out, "<rect y='%.2f' width='%.2f' height='%.2f'/>", -shape->width / 2, reach,
                shape->width);
    else if (shape->kind == SCAPE_SHAPE_RING && shape->width < reach)
        fprintf(out, "<circle r='%.2f' fill='none' stroke='currentColor' stroke-width='%.2f'/>",
                reach - shape->width / 2, shape->width);
    else if (shape->kind == SCAPE_SHAPE_CONE && shape->degrees < 360)
        fprintf(out, "<path d='M0 0L%.2f %.2fA%.2f %.2f 0 %d 1 %.2f %.2fZ'/>", reach * cosf(half),
                -reach * sinf(half), reach, reach, shape->degrees > 180, reach * cosf(half),
                reach * sinf(half));
    else
        fprintf(out, "<circle r='%.2f'/>", reach);
    fputs("</g>\n", out);
}

static void draw_cells(FILE *out, const scape_grid *grid)
{
    static const char *const classes[SCAPE_CELL_COUNT] = {
        [SCAPE_CELL_WALL] = "wall", [SCAPE_CELL_COVER] = "cover", [SCAPE_CELL_PIT] = "pit"};
    for (uint32_t cell = 0; cell < grid->width * grid->height; cell++)
        if (classes[grid->cells[cell]])
            fprintf(out, "<rect class='%s' x='%u' y='%u' width='1.02' height='1.02'/>\n",
                    classes[grid->cells[cell]], cell % grid->width, cell / grid->width);
}

static void draw_fight(FILE *out, const stage *stage, const trap *found)
{
    for (uint32_t i = 0; i < found->seen.count; i++) {
        const scape_strike *threat = &found->seen.threats[i];
        scape_shape shape;
        scape_strike_shape_at(threat, found->hit.time, &shape);
        draw_shape(out, threat->strikes <= found->hit.time ? "fatal" : "threat", &shape);
    }
    uint32_t count;
    scape_view *others = read_views(stage->world, SCAPE_ENTITY_ENEMY, &count);
    for (uint32_t i = 0; i < count; i++)
        if (others[i].id != stage->enemy)
            draw_disc(out, "cover", others[i].pose.position, others[i].radius);
    free(others);
    draw_disc(out, "enemy", found->enemy.pose.position, found->enemy.radius);
    for (size_t i = 0; i < found->catch_count; i++)
        draw_disc(out, "catch", found->catches[i], 0.07f);

    fputs("<polyline class='way' points='", out);
    for (size_t i = 0; i < found->path_length; i++)
        fprintf(out, "%.2f,%.2f ", found->path[i].x, found->path[i].y);
    fprintf(out, "%.2f,%.2f'/>\n", found->caught.place.x, found->caught.place.y);
    draw_disc(out, "player", found->spot, stage->body.radius);
    draw_disc(out, "way", found->caught.place, stage->body.radius);
}

static void draw_legend(FILE *out)
{
    static const char *const entries[][2] = {
        {"player", "Start, longest try"},
        {"catch", "Other tries, caught"},
        {"enemy", "Enemy"},
        {"fatal", "Striking"},
        {"threat", "Still to strike"},
    };
    for (int i = 0; i < (int)(sizeof entries / sizeof *entries); i++) {
        float x = (float)(MARGIN + 8 + 170 * i);
        draw_disc(out, entries[i][0], (scape_vec2){x, MAP_TOP + MAP_HEIGHT + 20}, 7);
        fprintf(out, "<text x='%g' y='%d'>%s</text>\n", x + 14, MAP_TOP + MAP_HEIGHT + 25,
                entries[i][1]);
    }
}

static char *draw(const trap_report *about, const stage *stage, const trap *found)
{
    document picture;
    FILE *out = open_document(&picture);
    fprintf(out, "<text class='title' x='%d' y='32'>", MARGIN);
    print_escaped(out, about->title);
    fprintf(out, "</text>\n<text x='%d' y='56'>", MARGIN);
    print_escaped(out, about->words);

    scape_grid grid = grid_of(stage->world);
    float corner = grid.width ? 0 : -OPEN_GROUND_REACH;
    float width = grid.width ? (float)grid.width : 2 * OPEN_GROUND_REACH;
    float height = grid.width ? (float)grid.height : 2 * OPEN_GROUND_REACH;
    float scale = fminf((PANEL_WIDTH - 2 * MARGIN) / width, MAP_HEIGHT / height);
    fprintf(out, "</text>\n<svg x='%d' y='%d' width='%.0f' height='%.0f' viewBox='%g %g %g %g'>\n",
            MARGIN, MAP_TOP, width * scale, height * scale, corner, corner, width, height);
    fprintf(out, "<rect class='floor' x='%g' y='%g' width='%g' height='%g'/>\n", corner, corner,
            width, height);
    draw_cells(out, &grid);
    draw_fight(out, stage, found);
    fputs("</svg>\n", out);
    draw_legend(out);
    return close_document(&picture);
}

trap_report report_trap(const staging *plan, const stage *stage, const trap *found)
{
    document title;
    FILE *out = open_document(&title);
    fprintf(out, "%s, %s", scape_content_name(plan->content, plan->enemy),
            scape_content_name(plan->content, plan->move));
    if (found->follower)
        fprintf(out, " then %s", scape_content_name(plan->content, found->follower));
    trap_report made = {close_document(&title), describe(plan, stage, found), NULL};
    made.picture = draw(&made, stage, found);
    return made;
}

void free_trap_report(trap_report *self)
{
    free(self->title);
    free(self->words);
    free(self->picture);
}

int save_drawings(const trap_report *all, size_t count, const char *path)
{
    document svg;
    FILE *out = open_document(&svg);
    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%zu'>\n<style>%s</style>\n"
            "<rect width='100%%' height='100%%' fill='white'/>\n",
            PANEL_WIDTH, count * PANEL_HEIGHT, style);
    for (size_t i = 0; i < count; i++)
        fprintf(out, "<g transform='translate(0 %zu)'>\n%s</g>\n", i * PANEL_HEIGHT,
                all[i].picture);
    fputs("</svg>\n", out);
    return save_document(&svg, path);
}
