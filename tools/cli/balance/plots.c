#include "plots.h"

#include <math.h>

#include "../document.h"

enum { WIDTH = 880, CURVE_HEIGHT = 320, NAMES_END = 230, BARS_END = 720, HEAD = 26 };

/* Maps values from `low` to `high` onto pixels, with a mark every `step`. */
typedef struct axis {
    double low, high, step;
    double from, to;
} axis;

static axis axis_over(double low, double high, double from, double to)
{
    double rough = fmax(high - low, 1) / 8;
    double step = pow(10, floor(log10(rough)));
    step *= rough > 5 * step ? 10 : rough > 2 * step ? 5 : rough > step ? 2 : 1;
    low = floor(low / step) * step;
    return (axis){low, fmax(ceil(high / step) * step, low + step), step, from, to};
}

static double along(const axis *line, double value)
{
    return line->from + (value - line->low) / (line->high - line->low) * (line->to - line->from);
}

static int marks_of(const axis *line)
{
    return (int)lround((line->high - line->low) / line->step) + 1;
}

static double mark_at(const axis *line, int mark)
{
    return (round(line->low / line->step) + mark) * line->step;
}

static void open_plot(FILE *out, int height)
{
    fprintf(out, "<svg viewBox='0 0 %d %d'>\n", WIDTH, height);
}

static void plot_curve(FILE *out, const figures *all, int side, const axis *x, const axis *y)
{
    /* Side by side, so that the intervals do not hide each other. */
    double shift = is_comparison(all) ? 8 * side - 4 : 0;
    const timing_figures *end = all->timings + all->timing_count;
    fprintf(out, "<g class='side%d'><polyline class='curve' points='", side);
    for (const timing_figures *at = all->timings; at < end; at++)
        if (at->wins[side].count > 0)
            fprintf(out, "%.1f,%.1f ", along(x, at->timing_sd) + shift,
                    along(y, 100 * at->wins[side].value));
    fputs("'/>\n", out);
    for (const timing_figures *at = all->timings; at < end; at++) {
        const estimate *wins = &at->wins[side];
        double place = along(x, at->timing_sd) + shift;
        if (wins->count == 0) continue;
        fprintf(out,
                "<path class='range' d='M%.1f %.1fh8m-4 0V%.1fm-4 0h8'/>"
                "<circle cx='%.1f' cy='%.1f' r='5'/>\n",
                place - 4, along(y, 100 * wins->low), along(y, 100 * wins->high), place,
                along(y, 100 * wins->value));
    }
    fputs("</g>\n", out);
}

void plot_win_rates(FILE *out, const figures *all)
{
    axis x = axis_over(0, all->timings[all->timing_count - 1].timing_sd, 70, WIDTH - 30);
    axis y = axis_over(0, 100, CURVE_HEIGHT - 50, 12);
    open_plot(out, CURVE_HEIGHT);
    for (int mark = 0; mark < marks_of(&y); mark++) {
        double level = along(&y, mark_at(&y, mark));
        fprintf(out,
                "<path class='grid' d='M54 %.1fH%d'/><text class='mark end' x='46' y='%.1f'>%g%%"
                "</text>\n",
                level, WIDTH - 10, level + 4, mark_at(&y, mark));
    }
    for (int mark = 0; mark < marks_of(&x); mark++)
        fprintf(out, "<text class='mark middle' x='%.1f' y='%d'>%g</text>\n",
                along(&x, mark_at(&x, mark)), CURVE_HEIGHT - 28, mark_at(&x, mark));
    fprintf(out,
            "<text class='mark middle' x='%d' y='%d'>Timing error: the standard deviation of the "
            "bot's presses, in ms</text>\n",
            WIDTH / 2, CURVE_HEIGHT - 6);
    for (int side = 0; side < SIDE_COUNT; side++)
        if (all->packs[side]) plot_curve(out, all, side, &x, &y);
    fputs("</svg>\n", out);
}

static axis axis_for(const ranking *table, double scale)
{
    double low = 0;
    double high = 0;
    for (size_t i = 0; i < table->count; i++) {
        for (int side = 0; side < SIDE_COUNT; side++) {
            const estimate *each = &table->rows[i].sides[side];
            low = fmin(low, fmin(each->low, each->value) * scale);
            high = fmax(high, fmax(each->high, each->value) * scale);
        }
    }
    return axis_over(low, high, NAMES_END + 20, BARS_END);
}

static void plot_estimate(FILE *out, const estimate *shown, int side, double y, const axis *x,
                          const plot_style *style)
{
    if (shown->count == 0 && shown->high == 0) return;
    double value = shown->value * style->scale;
    double low = shown->low * style->scale;
    double high = shown->high * style->scale;
    bool may_be_chance = style->is_difference && low <= 0 && high >= 0;
    fprintf(out, "<g class='side%d%s'><title>%.1f to %.1f%s</title>", side,
            may_be_chance ? " faint" : "", low, high, style->unit);
    if (style->is_difference)
        fprintf(out, "<circle cx='%.1f' cy='%.1f' r='4.5'/>", along(x, value), y);
    else
        fprintf(out, "<path class='bar' d='M%.1f %.1fH%.1f'/>", along(x, 0), y, along(x, value));
    fprintf(out, "<path class='range' d='M%.1f %.1fH%.1f'/>", along(x, low), y, along(x, high));
    fprintf(out, "<text class='end' x='%d' y='%.1f'>%s%.1f%s</text>", BARS_END + 90, y + 4,
            style->is_difference && value > 0 ? "+" : "", value, style->unit);
    fprintf(out, "<text class='mark end' x='%d' y='%.1f'>%zu</text></g>\n", WIDTH - 4, y + 4,
            shown->count);
}

void plot_ranking(FILE *out, const ranking *table, int sides, const plot_style *style)
{
    enum { LINE = 15, GAP = 8 };
    int pitch = sides * LINE + GAP;
    int height = HEAD + (int)table->count * pitch;
    axis x = axis_for(table, style->scale);
    open_plot(out, height);
    for (int i = 0; i < (int)table->count; i += 2)
        fprintf(out, "<rect class='stripe' y='%d' width='%d' height='%d'/>", HEAD + i * pitch,
                WIDTH, pitch);
    for (int mark = 0; mark < marks_of(&x); mark++) {
        double value = mark_at(&x, mark);
        fprintf(out,
                "<path class='%s' d='M%.1f %dV%d'/><text class='mark middle' x='%.1f' y='16'>%g"
                "</text>\n",
                value == 0 ? "zero" : "grid", along(&x, value), HEAD - 4, height, along(&x, value),
                value);
    }
    fprintf(out, "<text class='mark end' x='%d' y='16'>%s</text>\n", WIDTH - 4, style->counted);
    for (int i = 0; i < (int)table->count; i++) {
        int top = HEAD + i * pitch;
        fprintf(out, "<text class='end' x='%d' y='%d'>", NAMES_END, top + pitch / 2 + 5);
        print_escaped(out, table->rows[i].name);
        fputs("</text>\n", out);
        for (int side = 0; side < sides; side++)
            plot_estimate(out, &table->rows[i].sides[side], side,
                          top + (GAP + LINE) / 2.0 + side * LINE, &x, style);
    }
    fputs("</svg>\n", out);
}
