#include "kit/widgets/page_frame.h"

#include "kit/draw/art.h"
#include "kit/os/paths.h"
#include "kit/widgets/button.h"

enum { GREATEST_WIDTH = 1920, GREATEST_HEIGHT = 1120, BACK_WIDTH = 96 };

ui_box page_room(const ui_canvas *canvas)
{
    const ui_box window = box_inset(canvas_bounds(canvas), MARGIN, MARGIN);
    return box_around(box_center(window), lesser(window.w, GREATEST_WIDTH),
                      lesser(window.h, GREATEST_HEIGHT));
}

bool page_heading(ui_gui *gui, ui_box *row, const char *back_label, const char *title)
{
    const bool left =
        gui_button(gui, box_cut_left(row, BACK_WIDTH, PADDING),
                   (ui_button){.label = back_label, .icon = "menu", .key = SDLK_ESCAPE});
    text_cut(gui->canvas, row, PADDING, pen_left(FONT_HEADING, COLOR_TEXT), title);
    return left;
}

void page_empty(ui_gui *gui, ui_box room, const char *icon, const char *title, const char *text)
{
    room = gui_panel(gui, room);
    ui_box box = box_around(box_center(room), room.w, 150);
    art_icon(gui->canvas, icon, box_center(box_cut_top(&box, 56, PADDING)), 56, COLOR_FAINT);
    text_line(gui->canvas, box_cut_top(&box, 30, 4), pen_center(FONT_HEADING, COLOR_TEXT), title);
    text_block(gui->canvas, box, pen_center(FONT_BODY, COLOR_DIM), text);
}

void page_file_status(ui_gui *gui, ui_box box, ui_file_status status)
{
    ui_canvas *canvas = gui->canvas;
    const char *state = status.unsaved       ? "unsaved changes"
                        : status.last_action ? status.last_action
                                             : "";
    const char *name = status.path[0]   ? path_name(status.path)
                       : status.unsaved ? "No file yet"
                                        : status.nameless;
    if (status.unsaved &&
        text_width(canvas, FONT_BODY, name) + GAP + text_width(canvas, FONT_BODY, state) > box.w)
        state = "unsaved";
    const double width = lesser(text_width(canvas, FONT_BODY, name),
                                box.w - GAP - text_width(canvas, FONT_BODY, state));
    gui_tooltip(gui, box, status.path);
    text_line(canvas, box_cut_left(&box, width, GAP), pen_left(FONT_BODY, COLOR_DIM), name);
    text_line(canvas, box, pen_left(FONT_BODY, status.unsaved ? COLOR_ACCENT : COLOR_GOOD), state);
}
