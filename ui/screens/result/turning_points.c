#include "screens/result/turning_points.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/chart.h"
#include "shared/app_state.h"

enum { ROW_HEIGHT = 24, BADGE = 20, ROUND_WIDTH = 76, CHANGE_WIDTH = 100 };

fray_side charted_side(const ui_match *match)
{
    return match_human_side(match, FRAY_ATTACKER);
}

static void follow_job(ui_turning_points *points, ui_app *app, ui_match *match)
{
    if (!points->job && canvas_is_visible(app->gui.canvas))
        points->job = win_history_start(app->jobs, match);
    if (points->history.count == 0 && job_read(points->job, &points->history))
        points->swing_count = win_history_swings(&points->history, match->replay, points->swings);
}

static ui_color color_of_swing(const ui_swing *swing)
{
    return color_of_side(swing->change > 0 ? FRAY_ATTACKER : FRAY_DEFENDER);
}

static void draw_badge(ui_canvas *canvas, ui_box box, const ui_swing *swing, int number, bool lit)
{
    paint_disc(canvas, box_center(box), BADGE / 2.0 + 1.5, lit ? COLOR_WHITE : COLOR_SPACE);
    paint_disc(canvas, box_center(box), BADGE / 2.0 - 0.5, color_of_swing(swing));
    text_line(canvas, box, pen_center(FONT_BOLD, COLOR_SPACE), string_format("%d", number).text);
}

static void show_row(ui_gui *gui, ui_box row, const ui_swing *swing, int number,
                     const double *percents, bool lit)
{
    ui_canvas *canvas = gui->canvas;
    if (lit)
        paint_box(canvas, box_inset(row, -6, 0), 6, COLOR_RAISED);
    draw_badge(canvas, box_cut_left(&row, BADGE, GAP), swing, number, false);
    art_icon(canvas, "play", box_center(box_cut_right(&row, 14, GAP)), 14,
             lit ? COLOR_ACCENT : COLOR_DIM);
    text_line(
        canvas, box_cut_right(&row, CHANGE_WIDTH, 4), pen_right(FONT_BOLD, color_of_swing(swing)),
        string_format("%.0f%% to %.0f%%", percents[swing->point - 1], percents[swing->point]).text);
    text_line(canvas, box_cut_left(&row, ROUND_WIDTH, GAP), pen_left(FONT_BODY, COLOR_DIM),
              string_format("Round %d", swing->round).text);
    text_line(canvas, row, pen_left(FONT_BODY, COLOR_TEXT), swing->cause.words.text);
    if (text_width(canvas, FONT_BODY, swing->cause.words.text) > row.w)
        gui_tooltip(gui, row, swing->cause.words.text);
}

/* A swing is both a badge on the chart and a row under it. Returns whether either was clicked. */
static bool show_swing(ui_gui *gui, ui_box badge, ui_box row, const ui_swing *swing, int number,
                       const double *percents)
{
    const ui_touch on_badge = gui_touch(gui, string_format("Mark %d", number).text, badge);
    const ui_touch on_row = gui_touch(gui, string_format("Swing %d", number).text, row);
    const bool lit = on_badge.hovered || on_row.hovered;
    draw_badge(gui->canvas, badge, swing, number, lit);
    show_row(gui, row, swing, number, percents, lit);
    gui_tooltip(gui, badge,
                string_format("%s\n%s to watch it  [%d]", swing->cause.words.text,
                              gui_wording(gui, "Click", "Tap"), number)
                    .text);
    return on_badge.clicked || on_row.clicked || gui_key(gui, SDLK_0 + number);
}

void turning_points_show(ui_turning_points *points, ui_app *app, ui_match *match, ui_box room)
{
    ui_gui *gui = &app->gui;
    follow_job(points, app, match);
    const ui_win_history *history = &points->history;
    if (history->count == 0) {
        text_line(gui->canvas, room, pen_center(FONT_BODY, COLOR_DIM), "Working out the chances…");
        return;
    }
    const fray_side side = charted_side(match);
    double percents[MOST_POINTS];
    for (int point = 0; point < history->count; point++)
        percents[point] =
            100 * (side == FRAY_ATTACKER ? history->chances[point] : 1 - history->chances[point]);
    const ui_series series = {fleet_name(fray_replay_scenario(match->replay), side),
                              color_of_side(side), percents};
    const ui_chart chart = {
        .series = &series,
        .series_count = 1,
        .point_count = history->count,
        .step_name = "Round",
        .unit = "%",
        .top = 100,
        .steps = history->rounds,
        .rival = color_of_side(side == FRAY_ATTACKER ? FRAY_DEFENDER : FRAY_ATTACKER)};
    const int row_count = SDL_max(points->swing_count, 1);
    ui_box rows = box_cut_bottom(&room, row_count * ROW_HEIGHT, 2);
    rows.y += 4;
    gui_chart(gui, room, &chart);
    if (points->swing_count == 0)
        text_line(gui->canvas, rows, pen_center(FONT_BODY, COLOR_DIM),
                  "No one turn swung this battle.");
    ui_vec badge = {-HUGE_VAL, 0};
    for (int index = 0; index < points->swing_count; index++) {
        const ui_swing *swing = &points->swings[index];
        const ui_vec middle =
            vec_lerp(chart_place(room, &chart, swing->point - 1, percents[swing->point - 1]),
                     chart_place(room, &chart, swing->point, percents[swing->point]), 0.5);
        /* Badges of neighbouring turns stand side by side. */
        badge = (ui_vec){greater(middle.x, fabs(middle.y - badge.y) < BADGE ? badge.x + BADGE : 0),
                         middle.y};
        if (show_swing(gui, box_around(badge, BADGE, BADGE), box_cut_top(&rows, ROW_HEIGHT, 0),
                       swing, index + 1, percents))
            navigation_go(
                app, (ui_destination){SCREEN_BATTLE, .match = match, .step = swing->cause.step});
    }
}

void turning_points_release(ui_turning_points *points)
{
    job_cancel(points->job);
    points->job = NULL;
}
