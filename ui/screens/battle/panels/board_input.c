/* The board, and the orders that are given by pointing at it, by tapping it or with the square
 * cursor. */
#include "screens/battle/panels/panels.h"

#include "screens/battle/panels/board_overlays.h"
#include "screens/battle/panels/board_pieces.h"
#include "screens/battle/panels/stack_labels.h"
#include "shared/board/board_marks.h"
#include "shared/board/terrain.h"

/* Of their two kinds of missile, bases launch the one that is forecast to do more damage. */
static void choose_missile(ui_panels *panels, ui_click_plan *plan)
{
    double damage[2];
    for (int32_t bank = 0; bank < 2; bank++) {
        const fray_aim aim = {panels->playback->scene.view.acting, plan->to, bank, plan->target};
        damage[bank] = forecast_cache_get(&panels->forecasts, match_battle(panels->match), &aim)
                           ->forecast.damage;
    }
    plan_set_banks(plan, match_battle(panels->match), &panels->playback->scene.view,
                   1U << (damage[1] > damage[0]));
}

static void point_at_square(ui_panels *panels, fray_square square)
{
    const fray_view *view = &panels->playback->scene.view;
    ui_click_plan *plan = &panels->pointing.plan;
    panels->pointing.stack = stack_on(view, square);
    if (panels->pointing.stack == FRAY_NO_STACK)
        panels->pointing.stack = arrival_on(view, square);
    if (!human_may_order_stack(panels->orders))
        return;
    *plan = click_plan_for(match_battle(panels->match), view, &panels->orders->selection, square);
    if (view->stacks[view->acting].is_colony && plan->bank_count == 2)
        choose_missile(panels, plan);
}

/* Once the target is destroyed, the banks that are left are refused, and so stay loaded. */
static void carry_out_plan(ui_panels *panels)
{
    fray_order orders[MAX_PLAN_ORDERS];
    const int count = plan_orders(&panels->pointing.plan, orders);
    for (int index = 0; index < count; index++) {
        orders_give(panels->orders, orders[index]);
        if (step_ends_turn(match_last_step(panels->match)))
            return;
    }
}

/* The square of the enemy that follows the one on `square` in the list of stacks. */
static fray_square next_enemy(const fray_view *view, fray_square square)
{
    const fray_stack_id last = stack_on(view, square);
    for (int32_t step = 1; step <= view->stack_count; step++) {
        const fray_stack_view *stack = &view->stacks[(last + step) % view->stack_count];
        if (stack->side != view->stacks[view->acting].side && stack->presence == FRAY_ON_BOARD)
            return stack->at;
    }
    return square;
}

static void steer_cursor(ui_cursor *cursor, ui_gui *gui, const fray_view *view)
{
    const int32_t right = gui_key(gui, SDLK_RIGHT) - gui_key(gui, SDLK_LEFT);
    const int32_t down = gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP);
    const bool cycling = gui_key(gui, SDLK_TAB);
    if (right == 0 && down == 0 && !cycling)
        return;
    const fray_square from = cursor->shown ? cursor->at : view->stacks[view->acting].at;
    const fray_square stepped = {SDL_clamp(from.x + right, 0, FRAY_COLUMNS - 1),
                                 SDL_clamp(from.y + down, 0, FRAY_ROWS - 1)};
    *cursor = (ui_cursor){true, cycling ? next_enemy(view, from) : stepped, gui->pointer};
}

static void follow_cursor(ui_panels *panels, ui_gui *gui)
{
    ui_cursor *cursor = &panels->cursor;
    if (gui->input.type == INPUT_PRESS || vec_length(vec_sub(gui->pointer, cursor->pointer)) > GAP)
        cursor->shown = false;
    if (!human_may_order_stack(panels->orders) || gui->covers > 0)
        return;
    steer_cursor(cursor, gui, &panels->playback->scene.view);
    if (!cursor->shown)
        return;
    point_at_square(panels, cursor->at);
    if (gui_key(gui, SDLK_RETURN))
        carry_out_plan(panels);
}

/* A preview ends with the position that it was made in, so that one tap never acts by surprise. */
static void follow_preview(ui_panels *panels, const ui_gui *gui)
{
    const fray_view *view = &panels->playback->scene.view;
    ui_preview *preview = &panels->preview;
    if (!gui->finger.in_use || gui->covers > 0 ||
        preview->in_turn != human_may_order_stack(panels->orders) ||
        (preview->in_turn && preview->hash != view->hash))
        preview->shown = false;
    if (!preview->shown)
        return;
    if (preview->in_turn)
        point_at_square(panels, preview->at);
    else if (preview->stack != FRAY_NO_STACK && preview->stack < view->stack_count &&
             view->stacks[preview->stack].presence == FRAY_ON_BOARD)
        panels->pointing.stack = preview->stack;
}

static void show_preview(ui_panels *panels, fray_square square)
{
    panels->preview = (ui_preview){true, human_may_order_stack(panels->orders), square,
                                   panels->pointing.stack, panels->playback->scene.view.hash};
}

static void tap_square(ui_panels *panels, fray_square square)
{
    ui_preview *preview = &panels->preview;
    if (preview->shown && fray_distance(preview->at, square) == 0) {
        preview->shown = false;
        carry_out_plan(panels);
    } else {
        show_preview(panels, square);
    }
}

static void follow_pointer(ui_panels *panels, ui_gui *gui, const ui_grid *board)
{
    fray_square square;
    if (!gui_hovers(gui, board->box) || !board_pick(board, gui->pointer, &square))
        return;
    point_at_square(panels, square);
    salvo_labels_explain(gui, board, &panels->playback->scene, &panels->dangers);
    if (!human_may_order_stack(panels->orders)) {
        if (gui->finger.in_use && gui->input.type == INPUT_PRESS)
            show_preview(panels, square);
    } else if (gui_touch(gui, NULL, board_square(board, square)).clicked) {
        if (gui->finger.in_use)
            tap_square(panels, square);
        else
            carry_out_plan(panels);
    }
}

static void follow_input(ui_panels *panels, ui_gui *gui, const ui_grid *board)
{
    const fray_view *view = &panels->playback->scene.view;
    if (selection_follow(&panels->orders->selection, view) && view->acting != FRAY_NO_STACK)
        panels->cursor.at = view->stacks[view->acting].at;
    follow_preview(panels, gui);
    follow_cursor(panels, gui);
    if (!panels->cursor.shown)
        follow_pointer(panels, gui, board);
}

void board_input_show(ui_panels *panels, ui_gui *gui, const ui_grid *board)
{
    ui_canvas *canvas = gui->canvas;
    const ui_scene *scene = &panels->playback->scene;
    if (canvas_is_visible(canvas))
        danger_map_follow(&panels->dangers, panels->orders);
    follow_input(panels, gui, board);
    if (!canvas_is_visible(canvas))
        return;
    board_draw_grid(canvas, board);
    board_draw_escape_edge(canvas, board, &scene->view);
    board_draw_asteroids(canvas, board, &scene->view);
    board_draw_arrivals(canvas, board, &scene->view);
    board_overlays_draw_under(canvas, board, panels);
    pieces_draw_stacks(canvas, board, scene);
    pieces_draw_salvos(canvas, board, scene);
    effects_draw(canvas, board, &scene->effects, scene->clock);
    stack_labels_draw(canvas, board, scene);
    board_overlays_draw_over(canvas, board, panels);
    salvo_labels_draw(canvas, board, scene, &panels->dangers);
    effects_draw_text(canvas, board, &scene->effects, scene->clock);
}
