#include "kit/widgets/chance_chart.h"

#include "kit/draw/shapes.h"
#include "kit/widgets/chart.h"

enum { SCALE_WIDTH = 44, LABEL_HEIGHT = 18, LABEL_WIDTH = 56, DASH = 6 };

/* A logarithmic scale draws 0 where a half would be. */
static double stretched(const ui_chance_chart *chart, double count)
{
    return chart->logarithmic ? log10(greater(count, 0.5)) : count;
}

static int32_t last_count(const ui_chance_chart *chart)
{
    return chart->points[chart->point_count - 1].count;
}

static double x_of(ui_box area, const ui_chance_chart *chart, double count)
{
    return area.x + area.w * progress(stretched(chart, count),
                                      stretched(chart, chart->points[0].count),
                                      stretched(chart, last_count(chart)));
}

static double y_of(ui_box area, double chance)
{
    return area.y + area.h * (1 - chance);
}

static ui_vec place(ui_box area, const ui_chance_chart *chart, ui_chance_point point)
{
    return (ui_vec){x_of(area, chart, point.count), y_of(area, point.chance.p)};
}

static void draw_chance_scale(ui_canvas *canvas, ui_box area, double target)
{
    for (int percent = 0; percent <= 100; percent += 25) {
        const double y = y_of(area, percent / 100.0);
        paint_box(canvas, (ui_box){area.x, y, area.w, 1}, 0, percent ? COLOR_EDGE : COLOR_FAINT);
        text_line(
            canvas,
            (ui_box){area.x - SCALE_WIDTH - GAP, y - LABEL_HEIGHT / 2.0, SCALE_WIDTH, LABEL_HEIGHT},
            pen_right(FONT_BODY, COLOR_DIM), string_format("%d%%", percent).text);
    }
    for (int along = 0; along + DASH <= area.w; along += 2 * DASH)
        paint_box(canvas, (ui_box){area.x + along, y_of(area, target), DASH, 1}, 0, COLOR_ACCENT);
}

static void draw_count_scale(ui_canvas *canvas, ui_box area, const ui_chance_chart *chart)
{
    const int32_t first = chart->points[0].count;
    const int64_t step =
        (int64_t)round_up_neatly((double)(last_count(chart) - first) * LABEL_WIDTH / area.w);
    for (int64_t count = chart->logarithmic ? 1 : first / step * step; count <= last_count(chart);
         count = chart->logarithmic ? count * 10 : count + step) {
        if (count < first)
            continue;
        const double x = x_of(area, chart, (double)count);
        paint_box(canvas, (ui_box){x, area.y + area.h, 1, 4}, 0, COLOR_FAINT);
        text_line(canvas,
                  box_around((ui_vec){x, area.y + area.h + 5 + LABEL_HEIGHT / 2.0}, LABEL_WIDTH,
                             LABEL_HEIGHT),
                  pen_center(FONT_BODY, COLOR_DIM), format_short_amount((double)count).text);
    }
}

/* Shades in upright strips, since the canvas has no polygons. */
static void draw_band(ui_canvas *canvas, ui_box area, const ui_chance_chart *chart)
{
    const double strip = 1 / canvas->scale;
    const ui_chance_point *left = chart->points;
    for (int column = 0; column * strip < area.w; column++) {
        const double x = area.x + column * strip;
        while (left + 2 < chart->points + chart->point_count &&
               x_of(area, chart, left[1].count) < x)
            left++;
        const double share =
            progress(x, x_of(area, chart, left->count), x_of(area, chart, left[1].count));
        const double top = y_of(area, lerp(left->chance.high, left[1].chance.high, share));
        const double bottom = y_of(area, lerp(left->chance.low, left[1].chance.low, share));
        paint_box(canvas, (ui_box){x, top, strip, bottom - top}, 0, color_fade(chart->color, 0.3));
    }
}

static void draw_present(ui_canvas *canvas, ui_box area, const ui_chance_chart *chart)
{
    if (chart->present < chart->points[0].count || chart->present > last_count(chart))
        return;
    const double x = x_of(area, chart, chart->present);
    paint_box(canvas, (ui_box){x, area.y, 1, area.h}, 0, COLOR_FAINT);
    text_line(canvas,
              box_around((ui_vec){x, area.y - 4 - LABEL_HEIGHT / 2.0}, LABEL_WIDTH, LABEL_HEIGHT),
              pen_center(FONT_BODY, COLOR_DIM), "Now");
}

static void draw_line(ui_canvas *canvas, ui_box area, const ui_chance_chart *chart)
{
    for (int index = 0; index < chart->point_count; index++) {
        const ui_vec at = place(area, chart, chart->points[index]);
        if (index > 0)
            paint_line(canvas, place(area, chart, chart->points[index - 1]), at, 2, chart->color);
        paint_disc(canvas, at, 2.5, chart->color);
    }
    paint_disc(canvas, place(area, chart, chart->mark), 7, COLOR_TEXT);
    paint_disc(canvas, place(area, chart, chart->mark), 4.5, chart->color);
}

static void show_figures(ui_gui *gui, ui_box area, const ui_chance_chart *chart)
{
    ui_chance_point nearest = chart->mark;
    for (int index = 0; index < chart->point_count; index++)
        if (fabs(x_of(area, chart, chart->points[index].count) - gui->pointer.x) <
            fabs(x_of(area, chart, nearest.count) - gui->pointer.x))
            nearest = chart->points[index];
    const ui_vec at = place(area, chart, nearest);
    paint_box(gui->canvas, (ui_box){at.x, area.y, 1, area.h}, 0, COLOR_DIM);
    paint_disc(gui->canvas, at, 5, chart->color);
    gui_tooltip(gui, box_around(gui->pointer, 2, 2 * MARGIN),
                string_format("%s %s%s: %s", format_amount(nearest.count).text, chart->noun,
                              fray_plural(nearest.count), format_chance(nearest.chance).text)
                    .text);
}

ui_string format_chance(fray_chance chance)
{
    return string_format("%.1f%% (%.1f to %.1f%%)", 100 * chance.p, floor(1000 * chance.low) / 10,
                         ceil(1000 * chance.high) / 10);
}

void gui_chance_chart(ui_gui *gui, ui_box box, const ui_chance_chart *chart)
{
    box_cut_left(&box, SCALE_WIDTH, GAP);
    box_cut_right(&box, MARGIN, 0);
    box_cut_top(&box, LABEL_HEIGHT, 4);
    box_cut_bottom(&box, LABEL_HEIGHT, 5);
    if (!canvas_is_visible(gui->canvas) || box.w <= 0 || box.h <= 0)
        return;
    draw_chance_scale(gui->canvas, box, chart->target);
    if (chart->point_count < 2)
        return;
    draw_count_scale(gui->canvas, box, chart);
    draw_present(gui->canvas, box, chart);
    draw_band(gui->canvas, box, chart);
    draw_line(gui->canvas, box, chart);
    if (gui_hovers(gui, box))
        show_figures(gui, box, chart);
}
