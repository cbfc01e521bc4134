/* The objective in words, and how near it is. */
#include "screens/battle/panels/panels.h"

#include "kit/draw/shapes.h"
#include "shared/stack_marks.h"

enum { LINE = 19, METER_HEIGHT = 6, METER_GAP = 5, MOST_SEGMENTS = 30, ICON_ROOM = 26 };

int goal_panel_lines(const ui_panels *panels, ui_goal_line lines[FRAY_SIDE_COUNT])
{
    const fray_view *view = &panels->playback->scene.view;
    const fray_side owner = view->objective.side;
    fray_objective_progress progress;
    if (!fray_view_objective(view, &progress))
        return 0;
    const int count = match_human_count(panels->match) == 1 ? 1 : FRAY_SIDE_COUNT;
    for (int index = 0; index < count; index++) {
        const fray_side side =
            match_human_side(panels->match, index == 0 ? owner : (fray_side)!owner);
        lines[index] =
            (ui_goal_line){side, string_format("%s", goal_of_side(&progress, owner, side))};
    }
    return count;
}

/* A survival has a segment for each round, if they fit. */
static void draw_meter(ui_canvas *canvas, ui_box box, const fray_objective_view *objective,
                       double share)
{
    const bool counted =
        objective->type == FRAY_OBJECTIVE_SURVIVE && objective->rounds <= MOST_SEGMENTS;
    const int32_t segments = counted ? objective->rounds : 1;
    const double width = (box.w + 3) / segments - 3;
    for (int32_t segment = 0; segment < segments; segment++)
        paint_meter(canvas, box_cut_left(&box, width, 3),
                    counted ? round(share * segments) - segment : share,
                    color_of_side(objective->side));
}

static ui_string explanation(const ui_panels *panels, const fray_objective_progress *progress)
{
    const fray_view *view = &panels->playback->scene.view;
    const fray_objective_type type = view->objective.type;
    return string_format(
        "The %s's objective: %s.\nThat side wins as soon as it is met, and loses as soon as it no "
        "longer can be.%s",
        fray_side_name(view->objective.side), progress->goal,
        type == FRAY_OBJECTIVE_SURVIVE
            ? ""
            : string_format(" It has until the end of round %d.", last_round(view)).text);
}

static double height_of(ui_canvas *canvas, const ui_goal_line *line, double width)
{
    return lesser(text_block_height(canvas, FONT_BOLD, width, line->text.text), 2 * LINE);
}

void goal_panel_show(ui_panels *panels, ui_gui *gui, ui_box *side)
{
    const fray_view *view = &panels->playback->scene.view;
    fray_objective_progress progress;
    if (!fray_view_objective(view, &progress))
        return;
    ui_canvas *canvas = gui->canvas;
    ui_goal_line lines[FRAY_SIDE_COUNT];
    const int count = goal_panel_lines(panels, lines);
    const double width = side->w - 2 * MARGIN - ICON_ROOM - GAP;
    double height = 2 * GAP + LINE + METER_GAP + METER_HEIGHT + 2;
    for (int index = 0; index < count; index++)
        height += height_of(canvas, &lines[index], width);
    const ui_box box = box_cut_top(side, height, GAP);
    gui_panel(gui, box);
    paint_outline(canvas, box, CORNER, 1, color_fade(COLOR_OBJECTIVE, 0.55));
    gui_tooltip(gui, box, explanation(panels, &progress).text);

    ui_box room = box_inset(box, MARGIN, GAP);
    room.h -= 2;
    draw_meter(canvas, box_cut_bottom(&room, METER_HEIGHT, METER_GAP), &view->objective,
               progress.share);
    draw_objective_mark(canvas, box_center(box_cut_left(&room, ICON_ROOM, GAP)), ICON_ROOM,
                        view->objective.type);
    for (const ui_goal_line *line = lines; line < lines + count; line++)
        text_block(canvas, box_cut_top(&room, height_of(canvas, line, width), 0),
                   pen_left(FONT_BOLD, count == 1 ? COLOR_TEXT : color_of_side(line->side)),
                   line->text.text);
    text_line(canvas, room, pen_left(FONT_BODY, COLOR_DIM), capitalised(progress.state).text);
}
