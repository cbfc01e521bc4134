/* The round, and the order in which the stacks act. */
#include "battle/state.h"

#include "draw/shapes.h"
#include "looks.h"

enum { ROUND_WIDTH = 168, CHIP = 40, CHIP_GAP = 4, DIVIDER_WIDTH = 52, NAME_WIDTH = 190 };

static void draw_round(ui_canvas *canvas, ui_box box, const fray_view *view)
{
    const ui_phrase round = phrase("Round %d", view->round);
    text_line(canvas, box_cut_left(&box, text_width(canvas, FONT_HEADING, round.text), 6),
              pen_left(FONT_HEADING, COLOR_TEXT), round.text);
    box.y += 2;
    text_line(canvas, box, pen_left(FONT_BODY, COLOR_DIM), phrase("/ %d", view->max_rounds).text);
}

static void show_chip(ui_battle *battle, ui_gui *gui, ui_box *row, fray_stack_id id, bool later)
{
    const fray_view *view = &battle->playback.scene.view;
    const fray_stack_view *stack = &view->stacks[id];
    if (row->w < CHIP || stack->presence != FRAY_ON_BOARD)
        return;
    ui_canvas *canvas = gui->canvas;
    const ui_box box = box_cut_left(row, CHIP, CHIP_GAP);
    const ui_color color = color_of_side(stack->side);
    const bool acting = !later && id == view->acting;
    paint_box(canvas, box, 6, color_fade(color, acting ? 0.3 : 0.12));
    draw_stack_portrait(canvas, box_inset(box, 2, 2), stack);
    paint_outline(canvas, box, 6, acting ? 2 : 1, color_fade(color, acting ? 1 : 0.5));
    if (gui_hovers(gui, box))
        battle->pointing.stack = id;
    else if (later)
        paint_box(canvas, box, 6, color_fade(COLOR_PANEL, 0.55));
}

void turn_bar_show(ui_battle *battle, ui_gui *gui, ui_box box)
{
    const fray_view *view = &battle->playback.scene.view;
    gui_panel(gui, box);
    ui_box row = box_inset(box, PADDING, (box.h - CHIP) / 2);
    draw_round(gui->canvas, box_cut_left(&row, ROUND_WIDTH, 0), view);
    const char *name = fray_replay_scenario(battle->match->replay)->name;
    const double name_width = lesser(NAME_WIDTH, text_width(gui->canvas, FONT_BODY, name));
    text_line(gui->canvas, box_cut_right(&row, name_width, GAP), pen_right(FONT_BODY, COLOR_DIM),
              name);

    if (view->acting != FRAY_NO_STACK)
        show_chip(battle, gui, &row, view->acting, false);
    for (int32_t index = 0; index < view->waiting_count; index++)
        show_chip(battle, gui, &row, view->waiting[index], false);
    if (view->next_round_count == 0 || view->round == view->max_rounds ||
        row.w < DIVIDER_WIDTH + CHIP + CHIP_GAP)
        return;
    const ui_box divider = box_cut_left(&row, DIVIDER_WIDTH, CHIP_GAP);
    text_line(gui->canvas, divider, pen_center(FONT_BODY, COLOR_FAINT), "next");
    gui_tooltip(gui, divider, "The order of the next round");
    for (int32_t index = 0; index < view->next_round_count; index++)
        show_chip(battle, gui, &row, view->next_round[index], true);
}
