#include "screens/battle/panels/board_overlays.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/battle/panels/danger_marks.h"
#include "shared/portraits.h"

enum { SQUARE_INSET = 2, SQUARE_CORNER = 6, BRACKET = 11 };

static ui_box inside_square(const ui_grid *board, fray_square square)
{
    return box_inset(board_square(board, square), SQUARE_INSET, SQUARE_INSET);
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

/* That of the enemy that is pointed at, or else pinned. */
static void draw_reach(ui_canvas *canvas, const ui_grid *board, const ui_panels *panels)
{
    const fray_view *view = &panels->playback->scene.view;
    const fray_stack_id id = panels->pointing.stack != FRAY_NO_STACK ? panels->pointing.stack
                                                                     : stack_card_pinned(panels);
    if (id == FRAY_NO_STACK || view->stacks[id].side == view->stacks[view->acting].side)
        return;
    fray_reach reach;
    fray_battle_reach(match_battle(panels->match), id, &reach);
    reach_draw(canvas, board, &reach);
}

/* Highlights every square on which a click would do something. */
static void draw_choices(ui_canvas *canvas, const ui_grid *board, const ui_panels *panels)
{
    const fray_view *view = &panels->playback->scene.view;
    const fray_stack_view *stack = &view->stacks[view->acting];
    const ui_color color = color_mix(color_of_side(stack->side), COLOR_WHITE, 0.35);
    for (int32_t index = 0; index < SQUARE_COUNT; index++) {
        const ui_box box = inside_square(board, square_at(index));
        const ui_click_plan plan = click_plan_for(match_battle(panels->match), view,
                                                  &panels->orders->selection, square_at(index));
        if (plan.type == PLAN_ATTACK) {
            paint_box(canvas, box, SQUARE_CORNER, color_fade(COLOR_DANGER, 0.1));
            draw_brackets(canvas, box, 2, COLOR_DANGER);
        }
        if (plan.type != PLAN_MOVE && plan.type != PLAN_TELEPORT)
            continue;
        paint_box(canvas, box, SQUARE_CORNER, color_fade(COLOR_SHIELD, 0.09));
        danger_draw_tint(canvas, box, SQUARE_CORNER, &panels->dangers,
                         danger_on(&panels->dangers, plan.to, plan.teleports), stack);
        if (plan.teleports)
            art_icon(canvas, "teleport", box_center(box), 18, color_fade(color, 0.55));
        else
            paint_disc(canvas, box_center(box), 3.5, color_fade(color, 0.7));
    }
}

static bool is_on_path(const fray_path *path, fray_square square)
{
    for (int32_t step = 0; step < path->length; step++)
        if (fray_distance(path->steps[step].to, square) == 0)
            return true;
    return false;
}

static void draw_losses(ui_canvas *canvas, const ui_grid *board, const ui_panels *panels)
{
    const fray_view *view = &panels->playback->scene.view;
    const fray_stack_view *stack = &view->stacks[view->acting];
    const bool teleports = selection_teleports(&panels->orders->selection, stack);
    for (int32_t index = 0; index < SQUARE_COUNT; index++) {
        const fray_square at = square_at(index);
        const bool stays = fray_distance(at, stack->at) == 0;
        danger_draw_figure(canvas, inside_square(board, at), &panels->dangers,
                           danger_on(&panels->dangers, at, teleports && !stays), stack,
                           stays || is_on_path(&panels->pointing.plan.path, at));
    }
}

static void draw_dashes(ui_canvas *canvas, ui_vec from, ui_vec to, double clearance, ui_color color)
{
    const double bearing = vec_bearing(from, to);
    const int dashes = (int)((vec_length(vec_sub(to, from)) - 2 * clearance) / 11) + 1;
    for (int dash = 0; dash < dashes; dash++) {
        const ui_vec start = vec_toward(from, bearing, clearance + 11 * dash);
        paint_line(canvas, start, vec_toward(start, bearing, 5), 2.5, color);
    }
}

static void draw_plan(ui_canvas *canvas, const ui_grid *board, const fray_view *view,
                      const ui_click_plan *plan)
{
    ui_vec at = grid_point(board, point_of_square(view->stacks[view->acting].at));
    for (int32_t step = 0; step < plan->path.length; step++) {
        const ui_vec next = grid_point(board, point_of_square(plan->path.steps[step].to));
        paint_line(canvas, step == 0 ? vec_lerp(at, next, 0.45) : at, next, 3, COLOR_TEXT);
        at = next;
    }
    if (plan->teleports)
        at = grid_point(board, point_of_square(plan->to));
    for (fray_stack_id id = 0; id < view->stack_count; id++)
        if (plan->enemies_hit & 1U << id)
            paint_outline(canvas, inside_square(board, view->stacks[id].at), SQUARE_CORNER, 2,
                          COLOR_DANGER);
    if (plan->path.length > 0 || plan->teleports) {
        const ui_box goal = inside_square(board, plan->to);
        paint_outline(canvas, goal, SQUARE_CORNER, 2, color_fade(COLOR_TEXT, 0.8));
        paint_disc(canvas, box_center(goal), 7, COLOR_TEXT);
    }
    if (plan->type == PLAN_ATTACK) {
        const ui_box target = inside_square(board, view->stacks[plan->target].at);
        paint_box(canvas, target, SQUARE_CORNER, color_fade(COLOR_DANGER, 0.14));
        paint_outline(canvas, target, SQUARE_CORNER, 2, COLOR_DANGER);
        draw_dashes(canvas, at, box_center(target), 14, COLOR_TEXT);
    }
}

/* A sign on each step that draws fire, with a line from each stack that fires. */
static void draw_reactions(ui_canvas *canvas, const ui_grid *board, const fray_view *view,
                           const fray_path *path)
{
    for (const fray_path_step *step = path->steps; step < path->steps + path->length; step++) {
        if (!step->reactions)
            continue;
        const ui_vec danger = grid_point(board, point_of_square(step->to));
        for (fray_stack_id id = 0; id < view->stack_count; id++)
            if (step->reactions & 1U << id)
                draw_dashes(canvas, danger, grid_point(board, point_of_square(view->stacks[id].at)),
                            18, COLOR_DANGER);
        paint_disc(canvas, danger, 14, COLOR_DANGER);
        art_icon(canvas, "warning", danger, 18, COLOR_SPACE);
    }
}

static void draw_blast_warnings(ui_canvas *canvas, const ui_grid *board, const fray_view *view,
                                uint32_t friends)
{
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        if (!(friends & 1U << id))
            continue;
        const ui_box box = inside_square(board, view->stacks[id].at);
        const ui_vec corner = {box.x + box.w - 13, box.y + 13};
        paint_outline(canvas, box, SQUARE_CORNER, 2, COLOR_ACCENT);
        paint_disc(canvas, corner, 12, COLOR_ACCENT);
        art_icon(canvas, "warning", corner, 16, COLOR_SPACE);
    }
}

static void draw_arrow(ui_canvas *canvas, ui_vec from, ui_vec tip)
{
    const double bearing = vec_bearing(from, tip);
    paint_line(canvas, from, tip, 4, COLOR_GOOD);
    for (int barb = -1; barb <= 1; barb += 2)
        paint_line(canvas, tip, vec_toward(tip, bearing + barb * 0.6, -14), 4, COLOR_GOOD);
}

static void draw_hint_square(ui_canvas *canvas, ui_box box)
{
    paint_box(canvas, box, SQUARE_CORNER, color_fade(COLOR_GOOD, 0.2));
    paint_outline(canvas, box, SQUARE_CORNER, 2.5, COLOR_GOOD);
}

static void draw_hint_badge(ui_canvas *canvas, ui_box square, const char *icon)
{
    const ui_vec corner = {square.x + square.w - 8, square.y + 8};
    paint_disc(canvas, corner, 14, COLOR_SPACE);
    paint_disc(canvas, corner, 12.5, COLOR_GOOD);
    art_icon(canvas, icon, corner, 16, COLOR_SPACE);
}

static void draw_hint_path(ui_canvas *canvas, const ui_grid *board, fray_square from,
                           const fray_path *path)
{
    ui_vec at = grid_point(board, point_of_square(from));
    for (int32_t step = 0; step < path->length; step++) {
        const ui_vec next = grid_point(board, point_of_square(path->steps[step].to));
        const ui_vec start = step == 0 ? vec_lerp(at, next, 0.45) : at;
        if (step == path->length - 1)
            draw_arrow(canvas, start, next);
        else
            paint_line(canvas, start, next, 4, COLOR_GOOD);
        at = next;
    }
}

static void draw_hint(ui_canvas *canvas, const ui_grid *board, const ui_panels *panels)
{
    ui_advice advice;
    if (!hint_advice(panels->orders, &advice))
        return;
    const fray_view *view = &panels->playback->scene.view;
    const fray_stack_view *stack = &view->stacks[view->acting];
    const ui_click_plan plan = advice_plan(&advice, match_battle(panels->match), view);
    const fray_order aim = advice_last_order(&advice);
    const ui_box goal = inside_square(board, plan.to);
    if (fray_distance(plan.to, stack->at) > 0)
        draw_hint_square(canvas, goal);
    draw_hint_path(canvas, board, stack->at, &plan.path);
    if (advice.choices[0].order.type == FRAY_ORDER_TELEPORT)
        art_icon(canvas, "teleport", box_center(goal), 26, COLOR_GOOD);
    draw_reactions(canvas, board, view, &plan.path);
    draw_blast_warnings(canvas, board, view, plan.friends_hit);
    if (aim.type == FRAY_ORDER_FIRE) {
        const ui_box target = inside_square(board, view->stacks[aim.target].at);
        draw_dashes(canvas, box_center(goal),
                    vec_toward(box_center(target),
                               vec_bearing(box_center(target), box_center(goal)), target.h * 0.35),
                    20, COLOR_GOOD);
        draw_brackets(canvas, target, 4, COLOR_GOOD);
        draw_hint_badge(canvas, target, icon_of_part(stack->banks[aim.bank].weapon));
    } else if (aim.type == FRAY_ORDER_RETREAT || aim.type == FRAY_ORDER_END) {
        draw_hint_badge(canvas, goal, aim.type == FRAY_ORDER_END ? "end-turn" : "retreat");
    }
}

static void draw_highlights(ui_canvas *canvas, const ui_grid *board, const ui_panels *panels)
{
    const ui_scene *scene = &panels->playback->scene;
    const fray_view *view = &scene->view;
    if (view->acting != FRAY_NO_STACK && view->stacks[view->acting].presence == FRAY_ON_BOARD &&
        scene->poses[view->acting].opacity.to > 0) {
        const ui_color color = color_of_side(view->stacks[view->acting].side);
        const ui_box box = box_inset(box_around(grid_point(board, scene->poses[view->acting].at),
                                                board->square.x, board->square.y),
                                     1, 1);
        paint_box(canvas, box, SQUARE_CORNER, color_fade(color, 0.1));
        paint_outline(canvas, box, SQUARE_CORNER, 2, color_fade(color, 0.9));
    }
    const fray_stack_id pointed = panels->pointing.stack;
    if (pointed != FRAY_NO_STACK && pointed != view->acting)
        paint_outline(canvas, inside_square(board, view->stacks[pointed].at), SQUARE_CORNER, 1,
                      COLOR_DIM);
    const fray_stack_id pinned = stack_card_pinned(panels);
    if (pinned != FRAY_NO_STACK && view->stacks[pinned].presence == FRAY_ON_BOARD)
        paint_outline(canvas,
                      box_inset(box_around(grid_point(board, scene->poses[pinned].at),
                                           board->square.x, board->square.y),
                                SQUARE_INSET, SQUARE_INSET),
                      SQUARE_CORNER, 1.5, COLOR_ACCENT);
}

void board_overlays_draw_under(ui_canvas *canvas, const ui_grid *board, const ui_panels *panels)
{
    const fray_view *view = &panels->playback->scene.view;
    const ui_pointing *pointing = &panels->pointing;
    if (human_may_order_stack(panels->orders)) {
        draw_choices(canvas, board, panels);
        draw_reach(canvas, board, panels);
        if (match_human_count(panels->match) == FRAY_SIDE_COUNT)
            paint_outline(canvas, box_inset(board->box, -2, -2), CORNER, 3,
                          color_of_side(view->stacks[view->acting].side));
    }
    draw_highlights(canvas, board, panels);
    if (pointing->plan.type != PLAN_NONE) {
        draw_plan(canvas, board, view, &pointing->plan);
        draw_reactions(canvas, board, view, &pointing->plan.path);
    }
}

void board_overlays_draw_over(ui_canvas *canvas, const ui_grid *board, const ui_panels *panels)
{
    const fray_view *view = &panels->playback->scene.view;
    if (human_may_order_stack(panels->orders))
        draw_losses(canvas, board, panels);
    draw_blast_warnings(canvas, board, view, panels->pointing.plan.friends_hit);
    draw_hint(canvas, board, panels);
    if ((panels->cursor.shown || panels->preview.shown) && human_may_order_stack(panels->orders)) {
        const fray_square at = panels->cursor.shown ? panels->cursor.at : panels->preview.at;
        const ui_box box = box_inset(board_square(board, at), -3, -3);
        draw_brackets(canvas, box, 7, COLOR_SPACE);
        draw_brackets(canvas, box, 4, COLOR_WHITE);
    }
}
