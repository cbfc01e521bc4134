/* The board: its grid, the pieces on it, and the orders that are given by pointing at it. */
#include "battle/state.h"

#include "battle/pieces.h"
#include "draw/art.h"
#include "draw/shapes.h"

enum { SQUARE_INSET = 2, SQUARE_CORNER = 6, BRACKET = 11 };

#define COLOR_GRID 0x1c8fb0ffU

static ui_box inside_square(const ui_board *board, fray_square square)
{
    return box_inset(board_square(board, square), SQUARE_INSET, SQUARE_INSET);
}

static void draw_grid(ui_canvas *canvas, const ui_board *board)
{
    const ui_box box = board->box;
    const double hair = greater(1, floor(canvas->scale)) / canvas->scale;
    for (int x = 1; x < FRAY_COLUMNS; x++)
        paint_box(canvas, (ui_box){box.x + x * board->square.x, box.y, hair, box.h}, 0, COLOR_GRID);
    for (int y = 1; y < FRAY_ROWS; y++)
        paint_box(canvas, (ui_box){box.x, box.y + y * board->square.y, box.w, hair}, 0, COLOR_GRID);
    paint_outline(canvas, box, CORNER, 1, COLOR_EDGE);
}

static void draw_brackets(ui_canvas *canvas, ui_box box, double width, ui_color color)
{
    box = box_inset(box, 1, 1);
    for (int corner = 0; corner < 4; corner++) {
        const bool right = corner % 2;
        const bool low = corner >= 2;
        const ui_vec at = {box.x + right * box.w, box.y + low * box.h};
        paint_line(canvas, at, (ui_vec){at.x + (right ? -BRACKET : BRACKET), at.y}, width, color);
        paint_line(canvas, at, (ui_vec){at.x, at.y + (low ? -BRACKET : BRACKET)}, width, color);
    }
}

/* Tints every square on which a click would do something. */
static void draw_choices(ui_canvas *canvas, const ui_board *board, const ui_battle *battle)
{
    const fray_view *view = &battle->playback.scene.view;
    const ui_color color =
        color_mix(color_of_side(view->stacks[view->acting].side), COLOR_WHITE, 0.2);
    for (int32_t index = 0; index < FRAY_COLUMNS * FRAY_ROWS; index++) {
        const fray_square square = {index % FRAY_COLUMNS, index / FRAY_COLUMNS};
        const ui_box box = inside_square(board, square);
        const ui_plan plan = plan_for(match_battle(battle->match), view, square);
        if (plan.type == PLAN_MOVE) {
            paint_box(canvas, box, SQUARE_CORNER, color_fade(color, 0.1));
            paint_outline(canvas, box, SQUARE_CORNER, 1, color_fade(color, 0.2));
            paint_disc(canvas, box_center(box), 3.5, color_fade(color, 0.55));
        } else if (plan.type == PLAN_TELEPORT) {
            art_icon(canvas, "teleport", box_center(box), 14, color_fade(color, 0.35));
        } else if (plan.type == PLAN_ATTACK) {
            paint_box(canvas, box, SQUARE_CORNER, color_fade(COLOR_DANGER, 0.1));
            draw_brackets(canvas, box, 2, COLOR_DANGER);
        }
    }
}

static void draw_dashes(ui_canvas *canvas, ui_vec from, ui_vec to, double clearance)
{
    const double bearing = vec_bearing(from, to);
    const int dashes = (int)((vec_length(vec_sub(to, from)) - 2 * clearance) / 11) + 1;
    for (int dash = 0; dash < dashes; dash++) {
        const ui_vec start = vec_toward(from, bearing, clearance + 11 * dash);
        paint_line(canvas, start, vec_toward(start, bearing, 5), 2.5, COLOR_DANGER);
    }
}

static void draw_plan(ui_canvas *canvas, const ui_board *board, const fray_view *view,
                      const ui_plan *plan)
{
    ui_vec at = board_point(board, point_of_square(view->stacks[view->acting].at));
    for (int32_t step = 0; step < plan->path.length; step++) {
        const ui_vec next = board_point(board, point_of_square(plan->path.steps[step].to));
        paint_line(canvas, step == 0 ? vec_lerp(at, next, 0.45) : at, next, 3, COLOR_TEXT);
        at = next;
    }
    if (plan->path.length > 0 || plan->type == PLAN_TELEPORT) {
        const ui_box goal = inside_square(board, plan->to);
        paint_outline(canvas, goal, SQUARE_CORNER, 2, color_fade(COLOR_TEXT, 0.8));
        paint_disc(canvas, box_center(goal), 7, COLOR_TEXT);
    }
    if (plan->type == PLAN_ATTACK) {
        const ui_box target = inside_square(board, view->stacks[plan->target].at);
        paint_box(canvas, target, SQUARE_CORNER, color_fade(COLOR_DANGER, 0.14));
        paint_outline(canvas, target, SQUARE_CORNER, 2, COLOR_DANGER);
        draw_dashes(canvas, at, box_center(target), 14);
    }
    for (int32_t step = 0; step < plan->path.length; step++) {
        if (!plan->path.steps[step].reactions)
            continue;
        const ui_vec danger = board_point(board, point_of_square(plan->path.steps[step].to));
        paint_disc(canvas, danger, 14, COLOR_DANGER);
        art_icon(canvas, "warning", danger, 18, COLOR_SPACE);
    }
}

static void draw_highlights(ui_canvas *canvas, const ui_board *board, const ui_battle *battle)
{
    const ui_scene *scene = &battle->playback.scene;
    const fray_view *view = &scene->view;
    if (view->acting != FRAY_NO_STACK && view->stacks[view->acting].presence == FRAY_ON_BOARD &&
        scene->actors[view->acting].opacity.to > 0) {
        const ui_color color = color_of_side(view->stacks[view->acting].side);
        const ui_box box = box_inset(box_around(board_point(board, scene->actors[view->acting].at),
                                                board->square.x, board->square.y),
                                     1, 1);
        paint_box(canvas, box, SQUARE_CORNER, color_fade(color, 0.1));
        paint_outline(canvas, box, SQUARE_CORNER, 2, color_fade(color, 0.9));
    }
    const fray_stack_id pointed = battle->pointing.stack;
    if (pointed != FRAY_NO_STACK && pointed != view->acting)
        paint_outline(canvas, inside_square(board, view->stacks[pointed].at), SQUARE_CORNER, 1,
                      COLOR_DIM);
}

static void explain_salvos(ui_gui *gui, const ui_board *board, const ui_scene *scene)
{
    const fray_view *view = &scene->view;
    for (const fray_salvo_view *salvo = view->salvos; salvo < view->salvos + view->salvo_count;
         salvo++) {
        const ui_vec at =
            board_point(board, scene_salvo_point(scene, salvo->id, salvo->at, scene->clock));
        const ui_box box = box_around(at, board->unit * 0.4, board->unit * 0.3);
        if (gui_hovers(gui, box))
            gui_tooltip(gui, box,
                        phrase("%s × %s\nChasing %s, with fuel for %.1f squares",
                               phrase_amount(salvo->count).text,
                               view->stacks[salvo->launcher].banks[salvo->bank].weapon->name,
                               view->stacks[salvo->target].name, salvo->fuel)
                            .text);
    }
}

static void follow_pointer(ui_battle *battle, ui_gui *gui, const ui_board *board)
{
    const fray_view *view = &battle->playback.scene.view;
    fray_square square;
    if (!gui_hovers(gui, board->box) || !board_pick(board, gui->pointer, &square))
        return;
    battle->pointing.stack = stack_on(view, square);
    explain_salvos(gui, board, &battle->playback.scene);
    if (!battle_takes_stack_orders(battle))
        return;
    battle->pointing.plan = plan_for(match_battle(battle->match), view, square);
    if (gui_touch(gui, NULL, board_square(board, square)).clicked &&
        battle->pointing.plan.type != PLAN_NONE) {
        plan_carry_out(&battle->pointing.plan, battle->match);
        battle->paused = false;
    }
}

void field_show(ui_battle *battle, ui_gui *gui, const ui_board *board)
{
    ui_canvas *canvas = gui->canvas;
    const ui_scene *scene = &battle->playback.scene;
    follow_pointer(battle, gui, board);
    if (!canvas_is_visible(canvas))
        return;
    const ui_region outside = canvas_clip(canvas, box_inset(board->box, -GAP, -GAP));
    draw_grid(canvas, board);
    if (battle_takes_stack_orders(battle))
        draw_choices(canvas, board, battle);
    draw_highlights(canvas, board, battle);
    pieces_draw_asteroids(canvas, board, &scene->view);
    if (battle->pointing.plan.type != PLAN_NONE)
        draw_plan(canvas, board, &scene->view, &battle->pointing.plan);
    pieces_draw_stacks(canvas, board, scene);
    pieces_draw_salvos(canvas, board, scene);
    pieces_draw_plates(canvas, board, scene);
    effects_draw(canvas, board, &scene->effects, scene->clock);
    canvas->clip = outside;
}
