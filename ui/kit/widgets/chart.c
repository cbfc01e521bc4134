#include "kit/widgets/chart.h"

#include "kit/draw/shapes.h"

enum { SCALE_WIDTH = 44, LABEL_HEIGHT = 18, LEAST_ROW = 34, LEAST_COLUMN = 44 };

typedef struct plot {
    ui_box box;
    double top;
    int stride; /* steps from one point to the next */
    int last;   /* the step at the right edge */
} plot;

double round_up_neatly(double amount)
{
    const double power = pow(10, floor(log10(greater(amount, 1))));
    const double leading = amount / power;
    return power * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
}

static ui_vec place_step(const plot *area, double step, double value)
{
    return (ui_vec){area->box.x + area->box.w * step / area->last,
                    area->box.y + area->box.h * (1 - value / area->top)};
}

static int step_at(const plot *area, int point)
{
    return SDL_min(point * area->stride, area->last);
}

static ui_vec place(const plot *area, int point, double value)
{
    return place_step(area, step_at(area, point), value);
}

/* The last point before `step`, in a chart of at least two points. `share` is how far `step` lies
 * toward the next point. */
static int point_before(const plot *area, const ui_chart *chart, double step, double *share)
{
    const int before = (int)clamp(step / area->stride, 0, chart->point_count - 2);
    *share = progress(step, step_at(area, before), step_at(area, before + 1));
    return before;
}

static double highest(const ui_chart *chart)
{
    double most = 1;
    for (int series = 0; series < chart->series_count; series++)
        for (int point = 0; point < chart->point_count; point++)
            most = greater(most, chart->series[series].values[point]);
    return most;
}

static void draw_scales(ui_canvas *canvas, const plot *area, const ui_chart *chart)
{
    const ui_box box = area->box;
    const double rise =
        chart->rival ? area->top / 2 : round_up_neatly(area->top * LEAST_ROW / box.h);
    for (int line = 0; line * rise <= area->top; line++) {
        const double y = place(area, 0, line * rise).y;
        paint_box(canvas, (ui_box){box.x, y, box.w, 1}, 0, line ? COLOR_EDGE : COLOR_FAINT);
        text_line(
            canvas,
            (ui_box){box.x - SCALE_WIDTH - GAP, y - LABEL_HEIGHT / 2.0, SCALE_WIDTH, LABEL_HEIGHT},
            pen_right(FONT_BODY, COLOR_DIM),
            (line > 0 && rise >= 1000 && area->top < 1e6 ? string_format("%gk", line * rise / 1000)
             : chart->rival ? string_format("%g%s", line * rise, chart->unit)
                            : format_short_amount(line * rise))
                .text);
    }
}

static void draw_even_steps(ui_canvas *canvas, const plot *area)
{
    const int stride = (int)round_up_neatly(area->last * LEAST_COLUMN / area->box.w);
    for (int step = 0; step <= area->last; step += stride) {
        const ui_vec foot = vec_add(place_step(area, step, 0), (ui_vec){0, 4 + LABEL_HEIGHT / 2.0});
        text_line(canvas, box_around(foot, LEAST_COLUMN, LABEL_HEIGHT),
                  pen_center(FONT_BODY, COLOR_DIM),
                  step ? format_short_amount(step).text : "Start");
    }
}

/* Labels each step where it begins, as room allows. */
static void draw_uneven_steps(ui_canvas *canvas, const plot *area, const ui_chart *chart)
{
    double taken = -HUGE_VAL;
    for (int point = 0; point + 1 < chart->point_count; point++) {
        const int32_t step = chart->steps[point + 1];
        const double x = place(area, point, 0).x;
        if (step == chart->steps[point] || x < taken)
            continue;
        paint_box(canvas, (ui_box){x, area->box.y, 1, area->box.h + LABEL_HEIGHT}, 0, COLOR_EDGE);
        const ui_string label =
            point ? string_format("%d", step) : string_format("%s %d", chart->step_name, step);
        const double width = text_width(canvas, FONT_BODY, label.text);
        text_line(canvas, (ui_box){x + 4, area->box.y + area->box.h + 3, width, LABEL_HEIGHT},
                  pen_left(FONT_BODY, COLOR_DIM), label.text);
        taken = x + width + 2 * GAP;
    }
}

/* Shades in upright strips, since the canvas has no polygons. */
static void draw_series(ui_canvas *canvas, const plot *area, const ui_chart *chart,
                        const ui_series *series)
{
    const int count = chart->point_count;
    const double strip = 1 / canvas->scale;
    const double base = place(area, 0, chart->rival ? area->top / 2 : 0).y;
    for (int column = 0; count > 1 && column * strip < area->box.w; column++) {
        const double along = column * strip / area->box.w * area->last;
        double share = 0;
        const int before = point_before(area, chart, along, &share);
        const ui_vec at = place_step(
            area, along, lerp(series->values[before], series->values[before + 1], share));
        paint_box(canvas, (ui_box){at.x, lesser(at.y, base), strip, fabs(base - at.y)}, 0,
                  color_fade(at.y > base ? chart->rival : series->color, chart->rival ? 0.4 : 0.1));
    }
    for (int point = 0; point < count; point++) {
        const ui_vec at = place(area, point, series->values[point]);
        if (point > 0)
            paint_line(canvas, place(area, point - 1, series->values[point - 1]), at, 2,
                       chart->rival ? COLOR_TEXT : series->color);
        if (!chart->rival && area->box.w * area->stride / area->last > 16)
            paint_disc(canvas, at, 3, series->color);
    }
}

static void show_values(ui_gui *gui, const plot *area, const ui_chart *chart)
{
    const double along = (gui->pointer.x - area->box.x) / area->box.w * area->last;
    double share = 0;
    int point = chart->point_count > 1 ? point_before(area, chart, along, &share) : 0;
    point += share >= 0.5;
    const int step = chart->steps ? chart->steps[point] : step_at(area, point);
    paint_box(gui->canvas, (ui_box){place(area, point, 0).x, area->box.y, 1, area->box.h}, 0,
              COLOR_DIM);
    ui_string tip = point ? string_format("%s %d", chart->step_name, step) : string_format("Start");
    for (const ui_series *series = chart->series; series < chart->series + chart->series_count;
         series++) {
        paint_disc(gui->canvas, place(area, point, series->values[point]), 5, series->color);
        tip = string_format("%s\n%s: %s%s", tip.text, series->name,
                            format_amount(series->values[point]).text, chart->unit);
    }
    gui_tooltip(gui, (ui_box){gui->pointer.x - 1, area->box.y, 2, area->box.h}, tip.text);
}

static plot plot_in(ui_box box, const ui_chart *chart)
{
    box_cut_left(&box, SCALE_WIDTH, GAP);
    box_cut_right(&box, MARGIN, 0);
    box_cut_top(&box, GAP, 0);
    box_cut_bottom(&box, LABEL_HEIGHT, 4);
    return (plot){box, chart->top > 0 ? chart->top : highest(chart) * 1.05,
                  SDL_max(chart->stride, 1),
                  SDL_max(chart->stride ? chart->last_step : chart->point_count - 1, 1)};
}

ui_vec chart_place(ui_box box, const ui_chart *chart, int point, double value)
{
    const plot area = plot_in(box, chart);
    return place(&area, point, value);
}

void gui_chart(ui_gui *gui, ui_box box, const ui_chart *chart)
{
    const plot area = plot_in(box, chart);
    if (!canvas_is_visible(gui->canvas) || area.box.w <= 0 || area.box.h <= 0)
        return;
    draw_scales(gui->canvas, &area, chart);
    if (chart->steps)
        draw_uneven_steps(gui->canvas, &area, chart);
    else
        draw_even_steps(gui->canvas, &area);
    for (int series = 0; series < chart->series_count; series++)
        draw_series(gui->canvas, &area, chart, &chart->series[series]);
    if (!chart->is_silent && gui_hovers(gui, area.box))
        show_values(gui, &area, chart);
}
