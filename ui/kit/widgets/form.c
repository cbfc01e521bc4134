#include "kit/widgets/form.h"

#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"

enum { TRACK_WIDTH = 36, TRACK_HEIGHT = 20, KNOB_RADIUS = 7, SEGMENT_GAP = 4 };

ui_box form_row(ui_gui *gui, ui_box *room, double label_width, const char *label, const char *tip)
{
    ui_box row = box_cut_top(room, FORM_ROW, GAP);
    if (tip)
        gui_tooltip(gui, row, tip);
    text_line(gui->canvas, box_cut_left(&row, label_width, GAP), pen_left(FONT_BODY, COLOR_DIM),
              label);
    return row;
}

bool gui_switch(ui_gui *gui, ui_box box, const char *label, bool *on, const char *tip)
{
    gui_tooltip(gui, box, tip);
    const ui_touch touch = gui_touch(gui, label, box);
    if (touch.clicked)
        *on = !*on;
    const ui_box track =
        box_around(box_center(box_cut_left(&box, TRACK_WIDTH, 10)), TRACK_WIDTH, TRACK_HEIGHT);
    const ui_color fill =
        color_mix(*on ? COLOR_ACCENT : COLOR_EDGE, touch.held ? COLOR_SPACE : COLOR_WHITE,
                  touch.hovered ? 0.2 : 0);
    const double travel = (TRACK_WIDTH - TRACK_HEIGHT) / 2.0;
    paint_box(gui->canvas, track, TRACK_HEIGHT / 2.0, fill);
    paint_disc(gui->canvas, vec_add(box_center(track), (ui_vec){*on ? travel : -travel, 0}),
               KNOB_RADIUS, *on ? COLOR_SPACE : COLOR_DIM);
    text_line(gui->canvas, box, pen_left(FONT_BODY, *on || touch.hovered ? COLOR_TEXT : COLOR_DIM),
              label);
    return touch.clicked;
}

bool gui_segments(ui_gui *gui, ui_box box, const char *const *labels, int count, int *chosen)
{
    const int before = *chosen;
    const double width = (box.w + SEGMENT_GAP) / count - SEGMENT_GAP;
    for (int index = 0; index < count; index++)
        if (gui_button(gui, box_cut_left(&box, width, SEGMENT_GAP),
                       (ui_button){.label = labels[index], .primary = index == before}))
            *chosen = index;
    return *chosen != before;
}

ui_touch gui_quiet_segment(ui_gui *gui, ui_box box, const char *name, const char *label,
                           bool chosen)
{
    const ui_touch touch = gui_touch(gui, name, box);
    if (chosen || touch.hovered)
        paint_box(
            gui->canvas, box, 5,
            color_mix(COLOR_RAISED, chosen ? COLOR_ACCENT : COLOR_WHITE, touch.held ? 0.02 : 0.12));
    if (chosen)
        paint_outline(gui->canvas, box, 5, 1.5, COLOR_ACCENT);
    text_line(gui->canvas, box_inset(box, 4, 0),
              pen_center(FONT_BOLD, chosen ? COLOR_ACCENT : COLOR_TEXT), label);
    return touch;
}

bool gui_choice_frame(ui_gui *gui, ui_box *room, const char *name)
{
    const ui_touch touch = gui_touch(gui, name, *room);
    const ui_color fill =
        color_mix(COLOR_RAISED, touch.held ? COLOR_SPACE : COLOR_WHITE, touch.hovered ? 0.1 : 0);
    paint_box(gui->canvas, *room, 6, fill);
    paint_outline(gui->canvas, *room, 6, 1,
                  color_mix(fill, COLOR_WHITE, touch.hovered ? 0.35 : 0.1));
    *room = box_inset(*room, 10, 0);
    const ui_vec tip = vec_add(box_center(box_cut_right(room, 10, GAP)), (ui_vec){0, 2});
    paint_line(gui->canvas, vec_add(tip, (ui_vec){-4, -4}), tip, 1.6, COLOR_DIM);
    paint_line(gui->canvas, vec_add(tip, (ui_vec){4, -4}), tip, 1.6, COLOR_DIM);
    return touch.clicked;
}

bool gui_choice(ui_gui *gui, ui_box box, const char *name, const char *shown)
{
    const bool clicked = gui_choice_frame(gui, &box, name);
    text_line(gui->canvas, box, pen_left(FONT_BOLD, COLOR_TEXT), shown);
    return clicked;
}
