#include "shared/stack_marks.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/draw/text.h"

enum { TAG_ICON = 12, TAG_PADDING = 3 };

const char *objective_icon(fray_objective_type type)
{
    return type == FRAY_OBJECTIVE_SURVIVE  ? "survive"
           : type == FRAY_OBJECTIVE_ESCAPE ? "escape"
                                           : "target";
}

bool is_marked(const fray_view *view, fray_stack_id id)
{
    return view->objective.type != FRAY_OBJECTIVE_NONE &&
           view->stacks[id].parent == view->objective.stack;
}

bool has_escaped(const fray_view *view, fray_stack_id id)
{
    const fray_objective_view *objective = &view->objective;
    const fray_stack_view *stack = &view->stacks[id];
    return objective->type == FRAY_OBJECTIVE_ESCAPE && is_marked(view, id) &&
           stack->at.x == objective->column && stack->retreated >= objective->ships;
}

void draw_objective_mark(ui_canvas *canvas, ui_vec center, double size, fray_objective_type type)
{
    paint_disc(canvas, center, size / 2 + 1.5, COLOR_SPACE);
    paint_disc(canvas, center, size / 2, COLOR_OBJECTIVE);
    art_icon(canvas, objective_icon(type), center, size * 0.76, COLOR_SPACE);
}

void draw_arrival_tag(ui_canvas *canvas, ui_vec center, fray_side side, int32_t round)
{
    const ui_color color = color_of_side(side);
    const ui_string number = string_format("%d", round);
    const double width = text_width(canvas, FONT_BOLD, number.text) + TAG_ICON + 3 * TAG_PADDING;
    ui_box tag = box_around(center, width, ARRIVAL_TAG_HEIGHT);
    paint_box(canvas, tag, 4, COLOR_SPACE);
    paint_outline(canvas, tag, 4, 1, color_fade(color, 0.7));
    box_cut_left(&tag, TAG_PADDING, 0);
    art_icon(canvas, "arrival", box_center(box_cut_left(&tag, TAG_ICON, 0)), TAG_ICON, color);
    text_line(canvas, tag, pen_center(FONT_BOLD, color), number.text);
}
