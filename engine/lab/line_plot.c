#include "lab/line_plot.h"

#include "core/text.h"

#include <math.h>

enum { LEGEND_BASELINE = 98, SWATCH_WIDTH = 24, MOST_TICKS = 10, MOST_DOTS = 60, LABEL_GAP = 10 };

#define BAND_OPACITY "0.2"

static const svg_box area = {84, 122, SVG_WIDTH - 84 - 44, SVG_HEIGHT - 122 - 68};

typedef struct x_scale {
    double low;
    double high;
    bool logarithmic;
} x_scale;

static x_scale scale_of(const line_plot *plot)
{
    const double first = plot->point_count > 0 ? plot->points[0].x : 1;
    const double last = plot->point_count > 0 ? plot->points[plot->point_count - 1].x : 1;
    if (first == last)
        return (x_scale){first - 1, first + 1, false};
    return (x_scale){min_real(first, last), max_real(first, last), plot->logarithmic};
}

/* A logarithmic scale draws 0 where a half would be. */
static double stretched(const x_scale *scale, double value)
{
    return scale->logarithmic ? log10(max_real(value, 0.5)) : value;
}

static double x_of(const x_scale *scale, double value)
{
    const double low = stretched(scale, scale->low);
    return area.x +
           area.width * (stretched(scale, value) - low) / (stretched(scale, scale->high) - low);
}

static double y_of(double chance)
{
    return area.y + area.height * (1 - chance);
}

static void draw_tick(svg *picture, const x_scale *scale, double value)
{
    const double x = x_of(scale, value);
    svg_line(picture, (svg_box){x, area.y, 0, area.height}, SVG_GRID, false);
    svg_text(picture, x, y_of(0) + 22, (svg_pen){.color = SVG_DIM, .anchor = SVG_MIDDLE},
             decimal_of(round(value * 1e6) / 1e6 + 0.0).text);
}

/* 1, 2 or 5 times a power of ten, and whole if every value is. */
static double tick_step(const line_plot *plot, const x_scale *scale)
{
    const double least = (scale->high - scale->low) / MOST_TICKS;
    double power = 1e-6;
    while (power * 10 < least)
        power *= 10;
    const double leading = least / power;
    const double step = power * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
    for (int32_t index = 0; index < plot->point_count; index++)
        if (plot->points[index].x != floor(plot->points[index].x))
            return step;
    return max_real(round(step), 1);
}

static void draw_x_ticks(svg *picture, const line_plot *plot, const x_scale *scale)
{
    if (scale->logarithmic) {
        for (int64_t power = 1; (double)power <= scale->high; power *= 10)
            if ((double)power >= scale->low)
                draw_tick(picture, scale, (double)power);
        return;
    }
    const double slack = 1e-9; /* so that rounding loses no tick at either end */
    const double step = tick_step(plot, scale);
    const int64_t last = (int64_t)floor(scale->high / step + slack);
    for (int64_t tick = (int64_t)ceil(scale->low / step - slack); tick <= last; tick++)
        draw_tick(picture, scale, (double)tick * step);
}

static void draw_axes(svg *picture, const line_plot *plot, const x_scale *scale)
{
    draw_x_ticks(picture, plot, scale);
    for (int32_t percent = 0; percent <= 100; percent += 25) {
        char label[FRAY_ID_SIZE] = "";
        text_append(label, sizeof label, "%d%%", percent);
        const double y = y_of(percent / 100.0);
        svg_line(picture, (svg_box){area.x, y, area.width, 0}, percent ? SVG_GRID : SVG_DIM, false);
        svg_text(picture, area.x - LABEL_GAP, y + 4, (svg_pen){.color = SVG_DIM, .anchor = SVG_END},
                 label);
    }
    svg_pen pen = {.color = SVG_INK, .anchor = SVG_MIDDLE, .room = area.width};
    svg_text(picture, area.x + area.width / 2, y_of(0) + 48, pen, plot->x_label);
    pen.upright = true;
    svg_text(picture, SVG_MARGIN + 4, y_of(0.5), pen, "Share of battles");
}

static void add_vertex(svg *picture, double x, double chance)
{
    growing_text_format(picture, "%s,%s ", svg_number(x).text, svg_number(y_of(chance)).text);
}

static void draw_band(svg *picture, const line_plot *plot, const x_scale *scale, int32_t line)
{
    const plot_point *points = plot->points;
    /* The outline gives the band of a lone point a width. */
    growing_text_format(
        picture, "<polygon fill=\"%s\" stroke=\"%s\" stroke-width=\"%d\" opacity=\"%s\" points=\"",
        plot->colors[line], plot->colors[line], plot->point_count == 1 ? SWATCH_WIDTH : 0,
        BAND_OPACITY);
    for (int32_t index = 0; index < plot->point_count; index++)
        add_vertex(picture, x_of(scale, points[index].x), points[index].chances[line].high);
    for (int32_t index = plot->point_count - 1; index >= 0; index--)
        add_vertex(picture, x_of(scale, points[index].x), points[index].chances[line].low);
    growing_text_format(picture, "\"/>\n");
}

static void draw_line(svg *picture, const line_plot *plot, const x_scale *scale, int32_t line)
{
    const plot_point *const end = plot->points + plot->point_count;
    growing_text_format(
        picture,
        "<polyline fill=\"none\" stroke=\"%s\" stroke-width=\"2\" stroke-linejoin=\"round\" "
        "points=\"",
        plot->colors[line]);
    for (const plot_point *point = plot->points; point < end; point++)
        add_vertex(picture, x_of(scale, point->x), point->chances[line].p);
    growing_text_format(picture, "\"/>\n");
    for (const plot_point *point = plot->points; plot->point_count <= MOST_DOTS && point < end;
         point++)
        svg_dot(picture, x_of(scale, point->x), y_of(point->chances[line].p), 2.8,
                plot->colors[line]);
}

/* Writes the name that follows a swatch at `x`, and gives the place of the next swatch. */
static double name_swatch(svg *picture, double x, const char *name)
{
    svg_text(picture, x + SWATCH_WIDTH + 7, LEGEND_BASELINE, (svg_pen){.color = SVG_INK}, name);
    return x + 2 * SWATCH_WIDTH + svg_text_width(name, SVG_TEXT_SIZE);
}

static void draw_legend(svg *picture, const line_plot *plot)
{
    const double middle = LEGEND_BASELINE - 4.5;
    double x = area.x;
    for (int32_t line = 0; line < plot->line_count; line++) {
        svg_rectangle(picture, (svg_box){x, middle - 1.5, SWATCH_WIDTH, 3}, plot->colors[line]);
        x = name_swatch(picture, x, plot->names[line]);
    }
    growing_text_format(picture, "<g opacity=\"%s\">", BAND_OPACITY);
    svg_rectangle(picture, (svg_box){x, middle - 6, SWATCH_WIDTH, 12},
                  plot->line_count == 1 ? plot->colors[0] : SVG_DIM);
    growing_text_format(picture, "</g>\n");
    x = name_swatch(picture, x, "95% interval");
    if (plot->target > 0) {
        char name[FRAY_ID_SIZE] = "";
        text_append(name, sizeof name, "Target, %s%%",
                    decimal_of(round(plot->target * 1e8) / 1e6).text);
        svg_line(picture, (svg_box){x, middle, SWATCH_WIDTH, 0}, SVG_INK, true);
        name_swatch(picture, x, name);
    }
}

/* The label goes below and to the right, which a rising line leaves free. */
static void draw_mark(svg *picture, const line_plot *plot, const x_scale *scale)
{
    const double x = min_real(max_real(x_of(scale, plot->mark.x), area.x), area.x + area.width);
    const double chance = plot->mark.chances[0].p;
    const double y = y_of(chance);
    svg_line(picture, (svg_box){x, y, 0, y_of(0) - y}, SVG_INK, true);
    svg_dot(picture, x, y, 8, SVG_PAPER);
    svg_dot(picture, x, y, 6.5, SVG_INK);
    svg_dot(picture, x, y, 4, plot->colors[0]);
    const bool fits = x + svg_text_width(plot->mark_label, SVG_TEXT_SIZE) < area.x + area.width;
    svg_text(picture, fits ? x + LABEL_GAP : x - LABEL_GAP,
             chance < 0.2 ? y - 28
                          : max_real(y, chance >= plot->target ? y_of(plot->target) : 0) + 26,
             (svg_pen){.color = SVG_INK, .anchor = fits ? SVG_START : SVG_END, .bold = true},
             plot->mark_label);
}

void line_plot_draw(svg *picture, const line_plot *plot)
{
    const x_scale scale = scale_of(plot);
    draw_legend(picture, plot);
    draw_axes(picture, plot, &scale);
    if (plot->target > 0)
        svg_line(picture, (svg_box){area.x, y_of(plot->target), area.width, 0}, SVG_INK, true);
    for (int32_t line = plot->line_count - 1; line >= 0; line--) {
        draw_band(picture, plot, &scale, line);
        draw_line(picture, plot, &scale, line);
    }
    if (plot->mark_label)
        draw_mark(picture, plot, &scale);
}
