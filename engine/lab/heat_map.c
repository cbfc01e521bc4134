#include "lab/heat_map.h"

#include "core/text.h"

#include <math.h>

enum { SMALL_TEXT = 10, KEY_STEPS = 50, KEY_WIDTH = 16, LABEL_GAP = 10 };

/* The least size of a cell that shows its chance, and of one that shows the interval too. */
enum { CHANCE_WIDTH = 30, CHANCE_HEIGHT = 16, INTERVAL_WIDTH = 44, INTERVAL_HEIGHT = 34 };

static const svg_box area = {104, 92, SVG_WIDTH - 104 - 136, SVG_HEIGHT - 92 - 68};

typedef struct label {
    char text[FRAY_NAME_SIZE];
} label;

/* From the defender's blue through a pale grey to the attacker's orange. */
static label color_of(double chance)
{
    static const double stops[][3] = {{23, 98, 168}, {243, 241, 238}, {194, 76, 10}};
    const double *end = stops[chance < 0.5 ? 0 : 2];
    label color = {"#"};
    for (int32_t part = 0; part < 3; part++)
        text_append(color.text, sizeof color.text, "%02x",
                    (unsigned)nearest_whole(stops[1][part] +
                                            (end[part] - stops[1][part]) * fabs(2 * chance - 1)));
    return color;
}

/* Only what has always or never happened reads 100% or 0%. */
static label chance_text(double chance)
{
    const int32_t percent = (int32_t)nearest_whole(100 * chance);
    label shown = {""};
    if (chance > 0 && chance < 1 && percent % 100 == 0)
        text_append(shown.text, sizeof shown.text, "%s", percent ? ">99%" : "<1%");
    else
        text_append(shown.text, sizeof shown.text, "%d%%", percent);
    return shown;
}

static void draw_cell(svg *picture, svg_box cell, fray_chance chance)
{
    const bool has_chance = cell.width >= CHANCE_WIDTH && cell.height >= CHANCE_HEIGHT;
    const bool has_interval = cell.width >= INTERVAL_WIDTH && cell.height >= INTERVAL_HEIGHT;
    /* Small cells overlap a little, so that rounding leaves no seams between them. */
    const double gap = has_chance ? 1 : -0.3;
    svg_rectangle(picture, (svg_box){cell.x, cell.y, cell.width - gap, cell.height - gap},
                  color_of(chance.p).text);
    if (!has_chance)
        return;
    const double x = cell.x + cell.width / 2;
    const double y = cell.y + cell.height / 2;
    svg_pen pen = {.color = fabs(chance.p - 0.5) > 0.33 ? SVG_PAPER : SVG_INK,
                   .anchor = SVG_MIDDLE,
                   .size = has_interval ? SVG_TEXT_SIZE : SMALL_TEXT,
                   .bold = has_interval};
    svg_text(picture, x, has_interval ? y - 2 : y + 3, pen, chance_text(chance.p).text);
    if (!has_interval)
        return;
    label interval = {""};
    text_append(interval.text, sizeof interval.text, "%d–%d", (int)floor(100 * chance.low),
                (int)ceil(100 * chance.high));
    pen.size = SMALL_TEXT;
    pen.bold = false;
    svg_text(picture, x, y + 11, pen, interval.text);
}

static svg_box cell_at(const fray_sweep *sweep, int32_t column, int32_t row)
{
    const double width = area.width / sweep->axes[0].count;
    const double height = area.height / sweep->axes[1].count;
    return (svg_box){area.x + column * width, area.y + area.height - (row + 1) * height, width,
                     height};
}

static decimal value_text(const fray_sweep_axis *axis, int32_t index)
{
    return decimal_of(fray_sweep_axis_value(axis, index));
}

static void draw_axes(svg *picture, const fray_sweep *sweep)
{
    const fray_sweep_axis *across = &sweep->axes[0];
    const fray_sweep_axis *up = &sweep->axes[1];
    const svg_box size = cell_at(sweep, 0, 0);
    const double bottom = area.y + area.height;
    double widest = 0;
    for (int32_t column = 0; column < across->count; column++)
        widest = max_real(widest, svg_text_width(value_text(across, column).text, SVG_TEXT_SIZE));
    for (int32_t column = 0; column < across->count;
         column += (int32_t)ceil((widest + LABEL_GAP) / size.width))
        svg_text(picture, cell_at(sweep, column, 0).x + size.width / 2, bottom + 20,
                 (svg_pen){.color = SVG_DIM, .anchor = SVG_MIDDLE},
                 value_text(across, column).text);
    for (int32_t row = 0; row < up->count; row += (int32_t)ceil((SVG_TEXT_SIZE + 5) / size.height))
        svg_text(picture, area.x - LABEL_GAP, cell_at(sweep, 0, row).y + size.height / 2 + 4,
                 (svg_pen){.color = SVG_DIM, .anchor = SVG_END}, value_text(up, row).text);
    svg_pen pen = {.color = SVG_INK, .anchor = SVG_MIDDLE, .room = area.width};
    svg_text(picture, area.x + area.width / 2, bottom + 48, pen, across->path);
    pen.upright = true;
    pen.room = area.height;
    svg_text(picture, SVG_MARGIN + 4, area.y + area.height / 2, pen, up->path);
}

static void draw_key(svg *picture)
{
    const double x = area.x + area.width + 26;
    const double height = area.height / KEY_STEPS;
    for (int32_t step = 0; step < KEY_STEPS; step++)
        svg_rectangle(picture, (svg_box){x, area.y + step * height, KEY_WIDTH, height + 0.3},
                      color_of(1 - (step + 0.5) / KEY_STEPS).text);
    for (int32_t quarter = 0; quarter <= 4; quarter++)
        svg_text(picture, x + KEY_WIDTH + 7, area.y + area.height * (1 - quarter / 4.0) + 4,
                 (svg_pen){.color = SVG_DIM}, chance_text(quarter / 4.0).text);
    svg_text(picture, SVG_WIDTH - SVG_MARGIN, area.y + area.height / 2,
             (svg_pen){.color = SVG_INK, .anchor = SVG_MIDDLE, .upright = true}, "Attacker wins");
}

void heat_map_draw(svg *picture, const fray_sweep *sweep)
{
    const int32_t rows = sweep->axes[1].count;
    for (int32_t index = 0; index < sweep->point_count; index++)
        draw_cell(picture, cell_at(sweep, index / rows, index % rows),
                  sweep->points[index].odds.attacker_win);
    draw_axes(picture, sweep);
    draw_key(picture);
}
