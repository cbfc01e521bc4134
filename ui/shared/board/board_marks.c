#include "shared/board/board_marks.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/draw/text.h"
#include "shared/portraits.h"
#include "shared/stack_marks.h"

#include <starfray/battle.h>

enum { LEAST_LABELLED_UNIT = 50, DASHES_A_SIDE = 6, EDGE_BANDS = 12, LINE = 17 };

fray_stack_id arrival_on(const fray_view *view, fray_square square)
{
    fray_stack_id next = FRAY_NO_STACK;
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        const fray_stack_view *stack = &view->stacks[id];
        if (stack->presence == FRAY_TO_COME && fray_distance(stack->at, square) == 0 &&
            (next == FRAY_NO_STACK || stack->arrives < view->stacks[next].arrives))
            next = id;
    }
    return stack_on(view, square) == FRAY_NO_STACK ? next : FRAY_NO_STACK;
}

void board_draw_escape_edge(ui_canvas *canvas, const ui_grid *board, const fray_view *view)
{
    const fray_objective_view *objective = &view->objective;
    if (objective->type != FRAY_OBJECTIVE_ESCAPE)
        return;
    const double outward = objective->column == 0 ? -1 : 1;
    const ui_box first = board_square(board, (fray_square){objective->column, 0});
    const double edge = box_center(first).x + outward * first.w / 2;
    for (int band = 1; band <= EDGE_BANDS; band++) {
        const double width = first.w * band / EDGE_BANDS;
        paint_box(canvas,
                  (ui_box){lesser(edge, edge - outward * width), first.y, width, board->box.h}, 0,
                  color_fade(COLOR_OBJECTIVE, band == EDGE_BANDS ? 0.05 : 0.012));
    }
    paint_box(canvas, (ui_box){edge - 1 - outward, first.y, 2, board->box.h}, 0, COLOR_OBJECTIVE);
    const double arm = board->unit * 0.13;
    for (int32_t y = 0; y < FRAY_ROWS; y++) {
        const ui_vec tip = {edge - outward * arm, first.y + (y + 0.5) * first.h};
        for (int barb = -1; barb <= 1; barb += 2)
            paint_line(canvas, tip, vec_add(tip, (ui_vec){-outward * arm, barb * arm}), 1 + arm / 6,
                       color_mix(COLOR_SPACE, COLOR_OBJECTIVE, 0.7));
    }
}

static void draw_dashed_frame(ui_canvas *canvas, ui_box box, ui_color color)
{
    const ui_vec corners[] = {{box.x, box.y},
                              {box.x + box.w, box.y},
                              {box.x + box.w, box.y + box.h},
                              {box.x, box.y + box.h}};
    for (int side = 0; side < 4; side++) {
        const ui_vec next = corners[(side + 1) % 4];
        for (int dash = 0; dash < DASHES_A_SIDE; dash++)
            paint_line(canvas, vec_lerp(corners[side], next, (dash + 0.25) / DASHES_A_SIDE),
                       vec_lerp(corners[side], next, (dash + 0.75) / DASHES_A_SIDE), 1, color);
    }
}

static void draw_arrival(ui_canvas *canvas, const ui_grid *board, const fray_view *view,
                         fray_stack_id id)
{
    const fray_stack_view *stack = &view->stacks[id];
    const ui_color color = color_of_side(stack->side);
    const bool labelled = board->unit >= LEAST_LABELLED_UNIT;
    ui_box box = box_inset(board_square(board, stack->at), 3, 3);
    const ui_vec corner = {box.x + MARK_SIZE / 2.0, box.y + MARK_SIZE / 2.0};
    if (labelled) {
        draw_dashed_frame(canvas, box, color_fade(color, 0.55));
        ui_box row = box_inset(box_cut_bottom(&box, LINE + 2, 0), 4, 0);
        text_cut(canvas, &row, 2, pen_left(FONT_BOLD, color_fade(color, 0.85)),
                 format_short_amount(stack->start).text);
        const ui_string round = string_format("round %d", stack->arrives);
        if (text_width(canvas, FONT_BODY, round.text) + 4 <= row.w)
            text_line(canvas, row, pen_right(FONT_BODY, COLOR_DIM), round.text);
        else
            draw_arrival_tag(canvas, row, stack->side, stack->arrives);
    }
    art_draw(canvas, (ui_sprite){ship_art(stack->design).text, stack->side,
                                 board->unit * (labelled ? 0.66 : 1), box_center(box),
                                 stack->side == FRAY_ATTACKER ? 0 : M_PI, 0.62});
    if (!labelled)
        text_line(canvas, box_inset(box, -LINE, 0), pen_center(FONT_BOLD, COLOR_TEXT),
                  string_format("%d", stack->arrives).text);
    else if (is_marked(view, id))
        draw_objective_mark(canvas, corner, MARK_SIZE, view->objective.type);
}

void board_draw_arrivals(ui_canvas *canvas, const ui_grid *board, const fray_view *view)
{
    for (fray_stack_id id = 0; id < view->stack_count; id++)
        if (arrival_on(view, view->stacks[id].at) == id)
            draw_arrival(canvas, board, view, id);
}
