#include "kit/widgets/focus_ring.h"

#include "kit/draw/shapes.h"
#include "kit/widgets/input_field.h"
#include "kit/widgets/overlay.h"

#include <string.h>

enum { NO_STOP = -1, SIDEWAYS_PENALTY = 4 };

static ui_ring *ring_of(ui_focus_rings *rings, ui_overlay_pass *overlay)
{
    return overlay ? &rings->on_overlay : &rings->on_page;
}

static ui_overlay_pass *overlay_under_way(const ui_gui *gui)
{
    return gui->overlay ? gui->overlay->pass : NULL;
}

ui_ring *ring_shown(ui_gui *gui)
{
    ui_overlay_pass *overlay = overlay_under_way(gui);
    ui_ring *ring = ring_of(&gui->rings, overlay);
    return gui->covers == 0 && ring->shown && ring->overlay == overlay ? ring : NULL;
}

bool ring_is_pressed(ui_gui *gui)
{
    return gui->input.type == INPUT_KEY &&
           (gui->input.key == SDLK_RETURN || gui->input.key == SDLK_SPACE) && ring_shown(gui);
}

static bool is_same_stop(const ui_stop *a, const ui_stop *b)
{
    return a->number == b->number && strcmp(a->name, b->name) == 0;
}

bool ring_stop(ui_gui *gui, const char *name, ui_box box, ui_stop_kind kind)
{
    ui_focus_rings *rings = &gui->rings;
    if (kind == STOP_NONE || gui->covers > 0 || rings->stop_count == MAX_STOPS)
        return false;
    rings->overlay = overlay_under_way(gui);
    ui_stop *stop = &rings->stops[rings->stop_count++];
    *stop = (ui_stop){.kind = kind, .box = box, .area = gui->reach};
    fray_text_copy(stop->name, sizeof stop->name, name);
    for (const ui_stop *earlier = rings->stops; earlier < stop; earlier++)
        stop->number += strcmp(earlier->name, stop->name) == 0;
    const ui_ring *ring = ring_shown(gui);
    return ring && is_same_stop(&ring->at, stop);
}

void ring_follow_click(ui_gui *gui)
{
    ui_focus_rings *rings = &gui->rings;
    if (rings->stop_count > 0)
        *ring_of(rings, rings->overlay) =
            (ui_ring){.at = rings->stops[rings->stop_count - 1], .overlay = rings->overlay};
}

void ring_begin_pass(ui_gui *gui)
{
    gui->rings.stop_count = 0;
    if (gui->input.type == INPUT_PRESS)
        gui->rings.on_page.shown = gui->rings.on_overlay.shown = false;
}

static bool reads_before(ui_box a, ui_box b)
{
    const bool in_one_row = fabs(box_center(a).y - box_center(b).y) < lesser(a.h, b.h) / 2;
    const bool in_one_column = fabs(a.x - b.x) < 1 && fabs(a.w - b.w) < 1;
    return in_one_row ? a.x < b.x : in_one_column && a.y < b.y;
}

/* The order of a pass keeps a panel's controls together, but a row may be laid out from the right
 * and a column from the bottom. */
static void put_in_reading_order(ui_focus_rings *rings)
{
    for (int next = 1; next < rings->stop_count; next++) {
        const ui_stop stop = rings->stops[next];
        int place = next;
        for (; place > 0 && reads_before(stop.box, rings->stops[place - 1].box); place--)
            rings->stops[place] = rings->stops[place - 1];
        rings->stops[place] = stop;
    }
}

/* The field that is being typed in, or else the ring's stop. A button whose label has changed, as
 * Play does to Pause, is known by its place. */
static int present_stop(const ui_gui *gui, const ui_ring *ring)
{
    int found = NO_STOP;
    int in_its_place = NO_STOP;
    for (int index = 0; index < gui->rings.stop_count; index++) {
        const ui_stop *stop = &gui->rings.stops[index];
        if (stop->kind == STOP_FIELD && gui_is_typing(gui) &&
            strcmp(stop->name, gui->focus.name) == 0)
            return index;
        if (is_same_stop(stop, &ring->at))
            found = index;
        if (boxes_match(stop->box, ring->at.box))
            in_its_place = index;
    }
    return found != NO_STOP ? found : in_its_place;
}

static double gap_between(double start, double length, double other_start, double other_length)
{
    return greater(0, greater(other_start - start - length, start - other_start - other_length));
}

/* The nearest stop that lies in a direction, or else the same one. */
static int stop_toward(const ui_focus_rings *rings, int from, ui_vec way)
{
    const ui_stop *start = &rings->stops[from];
    const ui_box here = start->box;
    int best = from;
    double least = HUGE_VAL;
    for (int index = 0; index < rings->stop_count; index++) {
        const ui_stop *stop = &rings->stops[index];
        const ui_box there = stop->box;
        const ui_vec offset = vec_sub(box_center(there), box_center(here));
        const double ahead = offset.x * way.x + offset.y * way.y;
        const bool scrolled_away =
            !boxes_match(stop->area, start->area) && box_overlap(there, stop->area) <= 0;
        if (scrolled_away || ahead < (way.x != 0 ? here.w : here.h) / 2)
            continue;
        const double aside = way.x != 0 ? gap_between(here.y, here.h, there.y, there.h)
                                        : gap_between(here.x, here.w, there.x, there.w);
        const double distance = ahead + SIDEWAYS_PENALTY * aside;
        if (distance < least) {
            least = distance;
            best = index;
        }
    }
    return best;
}

static void move_to(ui_gui *gui, ui_ring *ring, int index)
{
    *ring = (ui_ring){gui->rings.stops[index], true, true, gui->rings.overlay};
    gui->focus = (ui_focus){0};
    gui->input.type = INPUT_NONE;
}

static void follow_tab(ui_gui *gui, ui_ring *ring)
{
    put_in_reading_order(&gui->rings);
    const int count = gui->rings.stop_count;
    const int from = present_stop(gui, ring);
    const int step = gui->input.shift ? count - 1 : 1;
    move_to(gui, ring, from != NO_STOP ? (from + step) % count : gui->input.shift ? count - 1 : 0);
    if (ring->at.kind == STOP_FIELD)
        gui_focus(gui, ring->at.name);
}

static void follow_keys(ui_gui *gui, ui_ring *ring, int from)
{
    const SDL_Keycode key = gui->input.key;
    const ui_vec way = {(key == SDLK_RIGHT) - (key == SDLK_LEFT),
                        (key == SDLK_DOWN) - (key == SDLK_UP)};
    if (key == SDLK_TAB)
        follow_tab(gui, ring);
    else if (vec_length(way) > 0 && from != NO_STOP && (ring->shown || gui_is_typing(gui)))
        move_to(gui, ring, stop_toward(&gui->rings, from, way));
}

static void draw_ring(ui_canvas *canvas, const ui_stop *stop)
{
    const ui_region outer = canvas_clip(canvas, box_inset(stop->area, -4, -4));
    paint_outline(canvas, box_inset(stop->box, -3, -3), CORNER, 2, COLOR_WHITE);
    canvas->clip = outer;
}

void ring_end_pass(ui_gui *gui)
{
    ui_focus_rings *rings = &gui->rings;
    if (rings->stop_count == 0)
        return;
    if (rings->on_overlay.overlay != rings->overlay)
        rings->on_overlay = (ui_ring){.overlay = rings->overlay};
    ui_ring *ring = ring_of(rings, rings->overlay);
    const int present = present_stop(gui, ring);
    if (present == NO_STOP)
        ring->shown = false;
    else
        ring->at = rings->stops[present];
    if (gui->input.type == INPUT_KEY)
        follow_keys(gui, ring, present);
    if (ring->shown && !gui_is_typing(gui))
        draw_ring(gui->canvas, &ring->at);
}
