#include "kit/widgets/scroll.h"

#include "kit/draw/shapes.h"

enum { WHEEL_NOTCH = 57, LEAST_THUMB = 28, BAR_WIDTH = 5 };

static void scroll_bar(ui_gui *gui, ui_scroll *scroll, ui_box track)
{
    const double length = greater(LEAST_THUMB, track.h * track.h / (track.h + scroll->limit));
    const ui_touch touch = gui_touch(gui, NULL, track);
    if (touch.held)
        scroll->offset = scroll->limit * progress(gui->pointer.y, track.y + length / 2,
                                                  track.y + track.h - length / 2);
    ui_box bar = box_cut_right(&track, BAR_WIDTH, 0);
    paint_box(gui->canvas, bar, BAR_WIDTH, color_fade(COLOR_EDGE, 0.5));
    bar.y += (bar.h - length) * scroll->offset / scroll->limit;
    bar.h = length;
    paint_box(gui->canvas, bar, BAR_WIDTH, touch.hovered || touch.held ? COLOR_DIM : COLOR_FAINT);
}

ui_box scroll_begin(ui_gui *gui, ui_scroll *scroll, ui_box box, double content_height)
{
    const bool following = scroll->follows_end && scroll->offset >= scroll->limit;
    scroll->limit = greater(0, content_height - box.h);
    if (following)
        scroll->offset = scroll->limit;
    if (gui->input.type == INPUT_WHEEL && gui_hovers(gui, box))
        scroll->offset -= gui->input.wheel * WHEEL_NOTCH;
    scroll->offset = clamp(scroll->offset, 0, scroll->limit);

    const ui_box track = box_cut_right(&box, SCROLL_GUTTER, 0);
    if (scroll->limit > 0)
        scroll_bar(gui, scroll, track);
    scroll->outer_clip = canvas_clip(gui->canvas, box);
    scroll->outer_reach = gui->reach;
    gui->reach = box;
    return (ui_box){box.x, box.y - scroll->offset, box.w, content_height};
}

void scroll_end(ui_gui *gui, const ui_scroll *scroll)
{
    gui->canvas->clip = scroll->outer_clip;
    gui->reach = scroll->outer_reach;
}

void scroll_reveal(ui_scroll *scroll, double top, double height, double room)
{
    scroll->offset = clamp(scroll->offset, top + height - room, top);
}
