#include "screens/result/choice_board.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "shared/board/board_marks.h"
#include "shared/board/terrain.h"
#include "shared/portraits.h"

enum { COUNT_HEIGHT = 14, DASH = 5 };

#define LINE_WIDTH 2.5

/* In squares. A portrait leaves a margin, which so small a board cannot spare. */
#define SHIP_SIZE 1.2

static ui_vec center_of(const ui_grid *board, fray_square square)
{
    return grid_point(board, point_of_square(square));
}

static bool is_shown(const fray_stack_view *stack)
{
    return stack->presence == FRAY_ON_BOARD || stack->is_colony;
}

static void draw_stack(ui_canvas *canvas, const ui_grid *board, const fray_stack_view *stack)
{
    const double size = (stack->is_colony ? 1 : SHIP_SIZE) * board->unit;
    draw_stack_portrait(canvas, box_around(center_of(board, stack->at), size, size), stack);
}

static void show_count(ui_gui *gui, const ui_grid *board, const fray_stack_view *stack)
{
    ui_canvas *canvas = gui->canvas;
    const ui_box square = board_square(board, stack->at);
    const ui_string count = format_short_amount(stack->condition.count);
    const double width = text_width(canvas, FONT_SMALL, count.text) + 5;
    const ui_box tag = {square.x + square.w - width, square.y + square.h - COUNT_HEIGHT, width,
                        COUNT_HEIGHT};
    paint_box(canvas, tag, 3, color_fade(COLOR_SPACE, 0.8));
    text_line(canvas, tag, pen_center(FONT_SMALL, color_of_side(stack->side)), count.text);
    if (gui_hovers(gui, square))
        gui_tooltip(
            gui, square,
            string_format("%s: %s", stack->name, format_amount(stack->condition.count).text).text);
}

static void draw_move(ui_canvas *canvas, const ui_grid *board, fray_square from, fray_square to,
                      ui_color color)
{
    const double angle = vec_bearing(center_of(board, from), center_of(board, to));
    const ui_vec head = center_of(board, to);
    paint_box(canvas, box_inset(board_square(board, to), 1, 1), 4, color_fade(color, 0.22));
    paint_line(canvas, vec_toward(center_of(board, from), angle, 0.35 * board->unit), head,
               LINE_WIDTH, color);
    for (int wing = -1; wing <= 1; wing += 2)
        paint_line(canvas, head, vec_toward(head, angle + wing * 2.6, 0.3 * board->unit),
                   LINE_WIDTH, color);
}

static void draw_shot(ui_canvas *canvas, const ui_grid *board, fray_square from, fray_square to)
{
    const ui_vec start = center_of(board, from);
    const ui_vec end = center_of(board, to);
    const double radius = 0.5 * board->unit;
    const double angle = vec_bearing(start, end);
    const double length = vec_length(vec_sub(end, start)) - radius;
    for (int along = (int)(0.3 * board->unit); along < length; along += 2 * DASH)
        paint_line(canvas, vec_toward(start, angle, along),
                   vec_toward(start, angle, lesser(along + DASH, length)), 2, COLOR_WHITE);
    paint_outline(canvas, box_around(end, 2 * radius, 2 * radius), radius, 2, COLOR_WHITE);
}

static void draw_orders(ui_canvas *canvas, const ui_grid *board, const fray_view *view,
                        const fray_choice *choice, ui_color color)
{
    fray_square at = view->stacks[view->acting].at;
    for (const fray_order *order = choice->orders; order < choice->orders + choice->order_count;
         order++) {
        if (order->type == FRAY_ORDER_MOVE || order->type == FRAY_ORDER_TELEPORT) {
            draw_move(canvas, board, at, order->to, color);
            at = order->to;
        } else if (order->type == FRAY_ORDER_FIRE) {
            draw_shot(canvas, board, at, view->stacks[order->target].at);
        } else if (order->type == FRAY_ORDER_RETREAT) {
            paint_disc(canvas, center_of(board, at), 0.4 * board->unit,
                       color_fade(COLOR_SPACE, 0.7));
            art_icon(canvas, "retreat", center_of(board, at), 0.6 * board->unit, color);
        }
    }
}

void choice_board_show(ui_gui *gui, ui_box box, const fray_view *view, const fray_choice *choice,
                       ui_color color)
{
    ui_canvas *canvas = gui->canvas;
    const ui_grid board = board_fit(box);
    paint_box(canvas, board.box, CORNER, COLOR_SPACE);
    board_draw_grid(canvas, &board);
    board_draw_escape_edge(canvas, &board, view);
    board_draw_asteroids(canvas, &board, view);
    paint_outline(canvas, board_square(&board, view->stacks[view->acting].at), 4, 2, color);
    for (fray_stack_id id = 0; id < view->stack_count; id++)
        if (is_shown(&view->stacks[id]))
            draw_stack(canvas, &board, &view->stacks[id]);
    draw_orders(canvas, &board, view, choice, color);
    for (fray_stack_id id = 0; id < view->stack_count; id++)
        if (is_shown(&view->stacks[id]))
            show_count(gui, &board, &view->stacks[id]);
    for (const fray_salvo_view *salvo = view->salvos; salvo < view->salvos + view->salvo_count;
         salvo++)
        art_icon(canvas, "missile", grid_point(&board, (ui_vec){salvo->at.x, salvo->at.y}),
                 0.45 * board.unit, color_of_side(view->stacks[salvo->launcher].side));
}
