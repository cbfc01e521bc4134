#include "widgets/dialog.h"

#include "draw/art.h"
#include "draw/shapes.h"
#include "widgets/button.h"

enum {
    DIALOG_WIDTH = 520,
    DIALOG_PADDING = 24,
    TITLE_HEIGHT = 28,
    SECTION_GAP = 16,
    CHOICE_WIDTH = 140,
    SHORTCUT_HEIGHT = 26,
    KEYS_WIDTH = 150,
};

ui_answer gui_dialog(ui_gui *gui, const ui_question *question, double body_height, ui_box *body)
{
    ui_canvas *canvas = gui->canvas;
    const ui_box window = canvas_bounds(canvas);
    const double height =
        body_height + TITLE_HEIGHT + BUTTON_HEIGHT + 2 * (SECTION_GAP + DIALOG_PADDING);
    const ui_box box =
        box_around(box_center(window), DIALOG_WIDTH, lesser(height, window.h - 2 * MARGIN));
    paint_box(canvas, window, 0, color_fade(COLOR_SPACE, 0.62));
    paint_box(canvas, box, CORNER, COLOR_PANEL | 0xff000000U);
    paint_outline(canvas, box, CORNER, 1, COLOR_FAINT);

    *body = box_inset(box, DIALOG_PADDING, DIALOG_PADDING);
    ui_box title = box_cut_top(body, TITLE_HEIGHT, SECTION_GAP);
    art_icon(canvas, question->icon, box_center(box_cut_left(&title, 24, 10)), 24, COLOR_ACCENT);
    text_line(canvas, title, pen_left(FONT_HEADING, COLOR_TEXT), question->title);

    ui_box choices = box_cut_bottom(body, BUTTON_HEIGHT, SECTION_GAP);
    const bool yes =
        gui_button(gui, box_cut_right(&choices, CHOICE_WIDTH, GAP),
                   (ui_button){.label = question->yes, .primary = true, .key = SDLK_RETURN});
    const bool no = question->no && gui_button(gui, box_cut_right(&choices, CHOICE_WIDTH, GAP),
                                               (ui_button){.label = question->no});
    return yes ? ANSWER_YES : no || gui_key(gui, SDLK_ESCAPE) ? ANSWER_NO : ANSWER_PENDING;
}

ui_answer gui_ask(ui_gui *gui, ui_question question)
{
    const double height =
        text_block_height(gui->canvas, FONT_BODY, DIALOG_WIDTH - 2 * DIALOG_PADDING, question.text);
    ui_box body;
    const ui_answer answer = gui_dialog(gui, &question, height, &body);
    text_block(gui->canvas, body, pen_left(FONT_BODY, COLOR_TEXT), question.text);
    return answer;
}

static double height_of(const ui_shortcut *list)
{
    double height = 0;
    for (; list->keys; list++)
        height += SHORTCUT_HEIGHT;
    return height;
}

static void draw_shortcuts(ui_canvas *canvas, ui_box *body, const ui_shortcut *list)
{
    for (; list->keys; list++) {
        ui_box row = box_cut_top(body, SHORTCUT_HEIGHT, 0);
        text_line(canvas, box_cut_left(&row, KEYS_WIDTH, GAP), pen_left(FONT_BOLD, COLOR_ACCENT),
                  list->keys);
        text_line(canvas, row, pen_left(FONT_BODY, COLOR_TEXT), list->meaning);
    }
}

bool gui_list_shortcuts(ui_gui *gui, const ui_shortcut *first, const ui_shortcut *second)
{
    const ui_question question = {.icon = "help", .title = "Controls", .yes = "Close"};
    ui_box body;
    const ui_answer answer =
        gui_dialog(gui, &question, height_of(first) + height_of(second), &body);
    draw_shortcuts(gui->canvas, &body, first);
    draw_shortcuts(gui->canvas, &body, second);
    return answer != ANSWER_PENDING;
}
