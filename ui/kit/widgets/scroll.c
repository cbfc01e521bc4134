#include "kit/widgets/scroll.h"

#include "kit/draw/shapes.h"

enum { WHEEL_NOTCH = 57, LEAST_THUMB = 28, BAR_WIDTH = 5, RING_LEAD = 24 };

static void scroll_bar(ui_gui *gui, ui_scroll *scroll, ui_box track)
{
    const double length = greater(LEAST_THUMB, track.h * track.h / (track.h + scroll->limit));
    const ui_touch touch = gui_draggable(gui, NULL, track);
    if (touch.held)
        scroll->offset = scroll->limit * progress(gui->pointer.y, track.y + length / 2,
                                                  track.y + track.h - length / 2);
    ui_box bar = box_cut_right(&track, BAR_WIDTH, 0);
    paint_box(gui->canvas, bar, BAR_WIDTH, color_fade(COLOR_EDGE, 0.5));
    bar.y += (bar.h - length) * scroll->offset / scroll->limit;
    bar.h = length;
    paint_box(gui->canvas, bar, BAR_WIDTH, touch.hovered || touch.held ? COLOR_DIM : COLOR_FAINT);
}

/* Brings the ring's control into sight, with some of its neighbour. */
static void follow_ring(ui_gui *gui, ui_scroll *scroll, ui_box area)
{
    ui_ring *ring = ring_shown(gui);
    if (!ring || !ring->moved || !boxes_match(ring->at.area, area))
        return;
    const ui_box box = box_inset(ring->at.box, 0, -RING_LEAD);
    scroll_reveal(scroll, box.y - area.y + scroll->offset, lesser(box.h, area.h), area.h);
    ring->moved = false;
}

/* The bar is a stop for the ring, so that keys can scroll what has no controls. */
static void follow_keys(ui_gui *gui, ui_scroll *scroll, ui_box track)
{
    if (!ring_stop(gui, "Scroll bar", track, STOP_BUTTON))
        return;
    scroll->offset += (gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP)) * WHEEL_NOTCH +
                      (gui_key(gui, SDLK_PAGEDOWN) - gui_key(gui, SDLK_PAGEUP)) * track.h;
}

static void follow_finger(ui_gui *gui, ui_scroll *scroll, ui_box box)
{
    ui_box *area = &gui->finger.target.scroll_area;
    if (gui->input.type == INPUT_FINGER && scroll->limit > 0 && gui_hovers(gui, box))
        *area = box;
    if (gui->input.type == INPUT_SCROLL && gui->covers == 0 && boxes_match(*area, box))
        scroll->offset -= gui->input.distance;
}

ui_box scroll_begin(ui_gui *gui, ui_scroll *scroll, ui_box box, double content_height)
{
    const bool following = scroll->follows_end && scroll->offset >= scroll->limit;
    scroll->limit = greater(0, content_height - box.h);
    if (following)
        scroll->offset = scroll->limit;
    if (gui->input.type == INPUT_WHEEL && gui_hovers(gui, box))
        scroll->offset -= gui->input.wheel * WHEEL_NOTCH;
    follow_finger(gui, scroll, box);
    const ui_box track = box_cut_right(&box, SCROLL_GUTTER, 0);
    if (scroll->limit > 0)
        follow_keys(gui, scroll, track);
    follow_ring(gui, scroll, box);
    scroll->offset = clamp(scroll->offset, 0, scroll->limit);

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
