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

int32_t marked_in_fleet(const fray_view *view)
{
    const fray_stack_id marked = view->objective.stack;
    if (view->objective.type == FRAY_OBJECTIVE_NONE || marked == FRAY_NO_STACK)
        return -1;
    int32_t place = 0;
    for (fray_stack_id id = 0; id < marked; id++)
        place += view->stacks[id].side == view->stacks[marked].side && !view->stacks[id].is_colony;
    return place;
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

void draw_arrival_tag(ui_canvas *canvas, ui_box box, fray_side side, int32_t round)
{
    const ui_color color = color_of_side(side);
    const ui_string number = string_format("%d", round);
    const double bare = text_width(canvas, FONT_BOLD, number.text) + 2 * TAG_PADDING;
    const double icon = bare + TAG_ICON + TAG_PADDING <= box.w ? TAG_ICON + TAG_PADDING : 0;
    ui_box tag = box_around(box_center(box_cut_bottom(&box, ARRIVAL_TAG_HEIGHT, 0)), bare + icon,
                            ARRIVAL_TAG_HEIGHT);
    paint_box(canvas, tag, 4, COLOR_SPACE);
    paint_outline(canvas, tag, 4, 1, color_fade(color, 0.7));
    if (icon > 0)
        art_icon(canvas, "arrival",
                 box_center(box_cut_left(&tag, icon + TAG_PADDING, -TAG_PADDING)), TAG_ICON, color);
    text_line(canvas, tag, pen_center(FONT_BOLD, color), number.text);
}

void draw_stack_marks(ui_canvas *canvas, ui_box portrait, const fray_stack *stack, fray_side side,
                      fray_objective_type marked_for)
{
    const double size = lesser(MARK_SIZE, portrait.w * 0.4);
    if (marked_for != FRAY_OBJECTIVE_NONE)
        draw_objective_mark(canvas, (ui_vec){portrait.x + size / 2, portrait.y + size / 2}, size,
                            marked_for);
    if (stack->arrives > 1)
        draw_arrival_tag(canvas, portrait, side, stack->arrives);
}
