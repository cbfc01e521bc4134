#include "kit/widgets/dialog.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "platform/shortcut_names.h"

#include <stdlib.h>

enum {
    TITLE_HEIGHT = 28,
    SECTION_GAP = SHEET_FRAME - 2 * SHEET_PADDING - TITLE_HEIGHT,
    CHOICE_WIDTH = 140,
    SHORTCUT_HEIGHT = 26,
    KEYS_WIDTH = 150,
    LONGEST_COLUMN = 14, /* shortcuts; more are shared between two columns */
};

ui_box gui_sheet(ui_gui *gui, double width, double height, const char *icon, const char *title)
{
    ui_canvas *canvas = gui->canvas;
    const ui_box window = canvas_bounds(canvas);
    const ui_box box = box_around(box_center(window), width, lesser(height, window.h - 2 * MARGIN));
    paint_box(canvas, window, 0, color_fade(COLOR_SPACE, 0.62));
    paint_box(canvas, box, CORNER, COLOR_PANEL | 0xff000000U);
    paint_outline(canvas, box, CORNER, 1, COLOR_FAINT);

    ui_box room = box_inset(box, SHEET_PADDING, SHEET_PADDING);
    ui_box row = box_cut_top(&room, TITLE_HEIGHT, SECTION_GAP);
    art_icon(canvas, icon, box_center(box_cut_left(&row, 24, 10)), 24, COLOR_ACCENT);
    text_line(canvas, row, pen_left(FONT_HEADING, COLOR_TEXT), title);
    return room;
}

void gui_done(ui_gui *gui, ui_box box, const char *label)
{
    if (gui_button(gui, box, (ui_button){.label = label, .primary = true, .key = SDLK_RETURN}) ||
        gui_key(gui, SDLK_ESCAPE))
        overlay_dismiss(gui);
}

static bool show_choice(ui_gui *gui, ui_box *row, const char *label, bool suggested)
{
    return gui_button(
        gui, box_cut_right(row, CHOICE_WIDTH, GAP),
        (ui_button){.label = label, .primary = suggested, .key = suggested ? SDLK_RETURN : 0});
}

/* On entry `body` has the size that the content needs, and on return its place as well. */
static ui_answer draw_dialog(ui_gui *gui, const ui_question *question, ui_answer suggested,
                             ui_box *body)
{
    *body = gui_sheet(gui, body->w + 2 * SHEET_PADDING,
                      body->h + SHEET_FRAME + SECTION_GAP + BUTTON_HEIGHT, question->icon,
                      question->title);
    ui_box choices = box_cut_bottom(body, BUTTON_HEIGHT, SECTION_GAP);
    const bool yes = show_choice(gui, &choices, question->yes, suggested == ANSWER_YES);
    const bool no =
        question->no && show_choice(gui, &choices, question->no, suggested == ANSWER_NO);
    return yes ? ANSWER_YES : no || gui_key(gui, SDLK_ESCAPE) ? ANSWER_NO : ANSWER_PENDING;
}

ui_answer gui_dialog(ui_gui *gui, const ui_question *question, ui_answer suggested,
                     double body_height, ui_box *body)
{
    *body = (ui_box){.w = DIALOG_WIDTH, .h = body_height};
    return draw_dialog(gui, question, suggested, body);
}

static ui_answer ask(ui_gui *gui, const ui_question *question, ui_answer suggested)
{
    ui_box body = {.w = DIALOG_WIDTH,
                   .h = text_block_height(gui->canvas, FONT_BODY, DIALOG_WIDTH, question->text)};
    const ui_answer answer = draw_dialog(gui, question, suggested, &body);
    text_block(gui->canvas, body, pen_left(FONT_BODY, COLOR_TEXT), question->text);
    if (answer != ANSWER_PENDING)
        overlay_dismiss(gui);
    return answer;
}

ui_answer gui_ask(ui_gui *gui, ui_question question)
{
    return ask(gui, &question, ANSWER_YES);
}

ui_answer gui_confirm_destructive(ui_gui *gui, ui_question question)
{
    return ask(gui, &question, ANSWER_NO);
}

ui_answer gui_ask_to_discard(ui_gui *gui, const char *act, const char *work)
{
    const ui_string title = string_format("%s without saving?", act);
    const ui_string text = string_format("Your changes to %s will be lost.", work);
    return gui_confirm_destructive(
        gui, (ui_question){"warning", title.text, text.text, "Discard", "Keep editing"});
}

static int length_of(const ui_shortcut *list)
{
    int length = 0;
    while (list[length].keys)
        length++;
    return length;
}

ui_box gui_list_shortcuts(ui_gui *gui, const ui_shortcut *first, const ui_shortcut *second)
{
    const ui_question question = {.icon = "help", .title = "Controls", .yes = "Close"};
    const int first_count = length_of(first);
    const int count = first_count + length_of(second);
    const int columns = count > LONGEST_COLUMN ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    const double pitch = DIALOG_WIDTH + SHEET_PADDING;
    ui_box body = {.w = columns * pitch - SHEET_PADDING, .h = (double)rows * SHORTCUT_HEIGHT};
    const ui_answer answer = draw_dialog(gui, &question, ANSWER_YES, &body);
    for (int index = 0; index < count; index++) {
        const ui_shortcut *line =
            index < first_count ? &first[index] : &second[index - first_count];
        const div_t place = div(index, rows);
        ui_box row = {body.x + place.quot * pitch, body.y + (double)place.rem * SHORTCUT_HEIGHT,
                      DIALOG_WIDTH, SHORTCUT_HEIGHT};
        ui_string keys = string_format("%s", line->keys);
        shortcuts_rename(keys.text);
        text_line(gui->canvas, box_cut_left(&row, KEYS_WIDTH, GAP),
                  pen_left(FONT_BOLD, COLOR_ACCENT), keys.text);
        text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_TEXT), line->meaning);
    }
    if (answer != ANSWER_PENDING)
        overlay_dismiss(gui);
    return (ui_box){body.x, body.y + body.h + SECTION_GAP, body.w - CHOICE_WIDTH - GAP,
                    BUTTON_HEIGHT};
}
