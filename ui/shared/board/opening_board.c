#include "shared/board/opening_board.h"

#include "kit/draw/shapes.h"
#include "kit/widgets/gui.h"
#include "shared/board/board_marks.h"
#include "shared/board/terrain.h"
#include "shared/portraits.h"
#include "shared/stack_marks.h"

#define COLOR_NEBULA 0x40a050e0U

void opening_board_deploy(ui_opening_board *opening, const fray_scenario *scenario, uint64_t seed)
{
    opening_board_release(opening);
    opening->setup = fray_setup_create(scenario, NULL);
    opening->nebula = scenario->tactical.nebula;
    fray_battle *battle = opening->setup ? fray_battle_create(opening->setup, seed, NULL) : NULL;
    if (battle)
        fray_battle_view(battle, &opening->deployed);
    fray_battle_destroy(battle);
}

void opening_board_release(ui_opening_board *opening)
{
    fray_setup_destroy(opening->setup);
    *opening = (ui_opening_board){0};
}

static void draw_stacks(ui_canvas *canvas, const ui_grid *board, const fray_view *view)
{
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        const fray_stack_view *stack = &view->stacks[id];
        const ui_vec center = grid_point(board, point_of_square(stack->at));
        if (stack->presence == FRAY_TO_COME || stack->presence == FRAY_RESERVED)
            continue;
        shine_spot(canvas, center, board->unit * 0.8, color_fade(color_of_side(stack->side), 0.3));
        draw_stack_portrait(canvas, box_around(center, board->unit, board->unit), stack);
    }
    if (marked_in_fleet(view) >= 0) {
        const ui_box square = board_square(board, view->stacks[view->objective.stack].at);
        paint_outline(canvas, square, 3, 1.5, COLOR_OBJECTIVE);
        draw_objective_mark(canvas, (ui_vec){square.x + 1, square.y}, 13, view->objective.type);
    }
}

void opening_board_draw(const ui_opening_board *opening, ui_canvas *canvas, ui_box box)
{
    const ui_grid board = board_fit(box);
    paint_box(canvas, board.box, CORNER, color_fade(COLOR_SPACE, 0.8));
    if (opening->nebula)
        paint_box(canvas, board.box, CORNER, COLOR_NEBULA);
    board_draw_grid(canvas, &board);
    board_draw_escape_edge(canvas, &board, &opening->deployed);
    board_draw_asteroids(canvas, &board, &opening->deployed);
    board_draw_arrivals(canvas, &board, &opening->deployed);
    draw_stacks(canvas, &board, &opening->deployed);
}
