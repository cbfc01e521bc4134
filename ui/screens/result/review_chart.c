#include "screens/result/review_chart.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/chart.h"
#include "screens/result/review_text.h"

enum { STRIP_HEIGHT = 14, MOST_MARKS = 40 };

#define COLOR_MISTAKE 0xffffa05cU
#define COLOR_BAD_LUCK 0xffc79bffU

typedef struct placed_chart {
    ui_chart chart;
    ui_box box;
    ui_box strip;
    const ui_findings *findings;
} placed_chart;

ui_color color_of_grade(fray_grade grade)
{
    static const ui_color colors[FRAY_GRADE_COUNT] = {
        [FRAY_GRADE_NONE] = COLOR_EDGE,         [FRAY_GRADE_DECIDED] = COLOR_FAINT,
        [FRAY_GRADE_BEST] = COLOR_GOOD,         [FRAY_GRADE_SOUND] = 0xff5f9c94U,
        [FRAY_GRADE_INACCURACY] = COLOR_ACCENT, [FRAY_GRADE_MISTAKE] = COLOR_MISTAKE,
        [FRAY_GRADE_BLUNDER] = COLOR_DANGER,
    };
    return colors[grade];
}

ui_color color_of_turn(const fray_reviewed_turn *turn)
{
    if (!is_fault(turn) && turn->fortune != FRAY_FORTUNE_ORDINARY)
        return turn->fortune == FRAY_FORTUNE_GOOD ? COLOR_GOOD : COLOR_BAD_LUCK;
    return turn->grade <= FRAY_GRADE_DECIDED ? COLOR_DIM : color_of_grade(turn->grade);
}

void draw_turn_mark(ui_canvas *canvas, ui_vec center, const fray_reviewed_turn *turn)
{
    const ui_box box = box_around(center, TURN_MARK_SIZE, TURN_MARK_SIZE);
    const ui_color color = color_of_turn(turn);
    if (is_fault(turn)) {
        paint_disc(canvas, center, TURN_MARK_SIZE / 2.0 + 1.5, COLOR_SPACE);
        paint_disc(canvas, center, TURN_MARK_SIZE / 2.0, color);
        text_line(canvas, box, pen_center(FONT_BOLD, COLOR_SPACE),
                  turn->grade == FRAY_GRADE_BLUNDER   ? "??"
                  : turn->grade == FRAY_GRADE_MISTAKE ? "?"
                                                      : "?!");
    } else if (turn->fortune != FRAY_FORTUNE_ORDINARY) {
        paint_box(canvas, box_inset(box, 1, 1), 5, COLOR_SPACE);
        art_icon(canvas, "dice", center, TURN_MARK_SIZE, color);
    } else {
        paint_disc(canvas, center, 5, color);
    }
}

static ui_vec place_of_point(const placed_chart *placed, int32_t point)
{
    return chart_place(placed->box, &placed->chart, point, placed->findings->percents[point]);
}

/* The stretch of the chart and the strip that a turn takes up. */
static ui_box column_of(const placed_chart *placed, int32_t index)
{
    const double left = place_of_point(placed, index).x;
    return (ui_box){left, placed->box.y, place_of_point(placed, index + 1).x - left,
                    placed->strip.y + placed->strip.h - placed->box.y};
}

static void draw_strip(ui_canvas *canvas, const placed_chart *placed)
{
    const ui_findings *findings = placed->findings;
    const ui_box label = {placed->box.x, placed->strip.y - 2,
                          place_of_point(placed, 0).x - placed->box.x - GAP, STRIP_HEIGHT + 4};
    text_line(canvas, label, pen_right(FONT_BODY, COLOR_DIM), "Turns");
    for (int32_t index = 0; index < findings->turn_count; index++) {
        const fray_reviewed_turn *turn = findings_turn(findings, index);
        const ui_box column = column_of(placed, index);
        const ui_box cell = {column.x, placed->strip.y, column.w, STRIP_HEIGHT};
        if (turn->side == findings->side)
            paint_box(canvas, box_inset(cell, column.w > 5 ? 1 : 0, 0), lesser(3, column.w / 4),
                      color_of_grade(turn->grade));
    }
}

static int32_t turn_under_pointer(const ui_gui *gui, const placed_chart *placed)
{
    const int32_t count = placed->findings->turn_count;
    const double share =
        progress(gui->pointer.x, place_of_point(placed, 0).x, place_of_point(placed, count).x);
    return SDL_min((int32_t)(share * count), count - 1);
}

static void offer_turn_tip(ui_gui *gui, ui_box box, const ui_findings *findings, int32_t index)
{
    const fray_reviewed_turn *turn = findings_turn(findings, index);
    if (gui_hovers(gui, box))
        gui_tooltip(gui, box,
                    string_format("Round %d: %s\n%.0f%% to %.0f%%", turn->round,
                                  turn_title(findings, turn), 100 * turn->chance_before,
                                  100 * turn->chance_after)
                        .text);
}

static ui_box mark_of(const placed_chart *placed, int32_t index)
{
    return box_around(
        vec_lerp(place_of_point(placed, index), place_of_point(placed, index + 1), 0.5),
        TURN_MARK_SIZE, TURN_MARK_SIZE);
}

typedef struct drawn_marks {
    int count;
    ui_box boxes[MOST_MARKS];
    int32_t pointed; /* the turn whose mark is pointed at, or -1 */
} drawn_marks;

/* A mark that would cover one that is drawn already is left out. */
static void show_mark(ui_gui *gui, const placed_chart *placed, int32_t index, drawn_marks *drawn)
{
    const fray_reviewed_turn *turn = findings_turn(placed->findings, index);
    if (drawn->count == MOST_MARKS || (!is_fault(turn) && turn->fortune == FRAY_FORTUNE_ORDINARY))
        return;
    const ui_box mark = mark_of(placed, index);
    for (int other = 0; other < drawn->count; other++)
        if (box_overlap(box_inset(mark, 3, 3), drawn->boxes[other]) > 0)
            return;
    drawn->boxes[drawn->count++] = mark;
    draw_turn_mark(gui->canvas, box_center(mark), turn);
    if (gui_hovers(gui, mark))
        drawn->pointed = index;
}

/* The listed moments come first, so that they are not left out. Returns as `pointed` is. */
static int32_t show_marks(ui_gui *gui, const placed_chart *placed)
{
    const ui_findings *findings = placed->findings;
    drawn_marks drawn = {.pointed = -1};
    for (int place = 0; place < findings->moment_count; place++)
        show_mark(gui, placed, findings->moments[place], &drawn);
    for (int32_t index = 0; index < findings->turn_count; index++)
        show_mark(gui, placed, index, &drawn);
    return drawn.pointed;
}

int32_t review_chart_show(ui_gui *gui, ui_box box, const ui_findings *findings, int32_t selected)
{
    const ui_series series = {
        fleet_name(fray_replay_scenario(findings->match->replay), findings->side),
        color_of_side(findings->side), findings->percents};
    placed_chart placed = {
        .chart = {.series = &series,
                  .series_count = 1,
                  .point_count = findings->turn_count + 1,
                  .step_name = "Round",
                  .unit = "%",
                  .top = 100,
                  .steps = findings->rounds,
                  .rival = color_of_side((fray_side)!findings->side),
                  .is_silent = true},
        .box = box,
        .findings = findings,
    };
    placed.strip = box_cut_bottom(&placed.box, STRIP_HEIGHT, 4);
    const ui_box chosen = column_of(&placed, selected);
    paint_box(gui->canvas, box_around(box_center(chosen), greater(chosen.w, 4), chosen.h + 6), 3,
              color_fade(COLOR_WHITE, 0.16));
    gui_chart(gui, placed.box, &placed.chart);
    draw_strip(gui->canvas, &placed);
    const int32_t marked = show_marks(gui, &placed);
    const ui_touch touch = gui_touch(gui, "Chart of turns", box);
    if (!touch.hovered)
        return selected;
    const int32_t pointed = marked >= 0 ? marked : turn_under_pointer(gui, &placed);
    paint_outline(gui->canvas, box_inset(column_of(&placed, pointed), 0, -3), 3, 1, COLOR_DIM);
    offer_turn_tip(gui, (ui_box){gui->pointer.x - 1, box.y, 2, box.h}, findings, pointed);
    return touch.clicked ? pointed : selected;
}
