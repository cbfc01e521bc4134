#include "kit/widgets/gui.h"

#include "kit/draw/shapes.h"
#include "platform/shortcut_names.h"

#include <string.h>

enum { TIP_WIDTH = 300, TIP_PADDING = 9 };

bool gui_is_typing(const ui_gui *gui)
{
    return gui->focus.name[0] != '\0';
}

/* The keys that move through a list, or open the reference or the options. */
static bool passes_by_fields(SDL_Keycode key)
{
    return key == SDLK_UP || key == SDLK_DOWN || key == SDLK_PAGEUP || key == SDLK_PAGEDOWN ||
           key == SDLK_F2 || key == SDLK_F10;
}

static bool is_for_the_field(const ui_gui *gui, SDL_Keycode key)
{
    if (key == SDLK_TAB)
        return gui->focus.composition[0] != '\0';
    return gui_is_typing(gui) && !passes_by_fields(key);
}

void gui_begin(ui_gui *gui, ui_input input)
{
    canvas_begin(gui->canvas, input.type == INPUT_NONE);
    gui->input = input;
    gui->covers = 0;
    gui->reach = canvas_bounds(gui->canvas);
    gui->tip.text[0] = '\0';
    gui->control_count = 0;
    if (input.type != INPUT_NONE ||
        (!gui->finger.in_use && vec_length(vec_sub(gui->pointer, gui->refused_pointer)) > 0))
        gui->refused = (ui_box){0};
    if (input.type == INPUT_RELEASE)
        gui->click_pointer = gui->pointer;
    gui->rests_after_click = (gui->rests_after_click || input.type == INPUT_RELEASE) &&
                             !gui->finger.in_use &&
                             vec_length(vec_sub(gui->pointer, gui->click_pointer)) == 0;
    if (input.type == INPUT_PRESS)
        gui->held = (ui_box){0};
    if (input.type == INPUT_PRESS && !box_contains(gui->focus.box, gui->pointer))
        gui->focus = (ui_focus){0};
    gui->focus.seen = false;
    if (input.type == INPUT_KEY && is_for_the_field(gui, input.key))
        gui->input.type = INPUT_EDIT;
    ring_begin_pass(gui);
}

static double widest_line(ui_canvas *canvas, ui_string lines)
{
    double widest = 0;
    char *rest = NULL;
    for (char *line = strtok_r(lines.text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        widest = greater(widest, text_width(canvas, FONT_BODY, line));
    return widest;
}

static void draw_tooltip(ui_gui *gui)
{
    ui_canvas *canvas = gui->canvas;
    const char *text = gui->tip.text;
    const double width = lesser(widest_line(canvas, gui->tip), TIP_WIDTH);
    const double height = text_block_height(canvas, FONT_BODY, width, text);
    const ui_box anchor = gui->tip_anchor;
    ui_box box = box_around(box_center(anchor), width + 2 * TIP_PADDING, height + 2 * TIP_PADDING);
    box.y = anchor.y - GAP - box.h;
    if (box.y < MARGIN)
        box.y = anchor.y + anchor.h + GAP;
    box = box_keep_inside(box, box_inset(canvas_bounds(canvas), GAP, GAP));
    paint_box(canvas, box, 6, color_fade(COLOR_SPACE, 0.96));
    paint_outline(canvas, box, 6, 1, COLOR_FAINT);
    text_block(canvas, box_inset(box, TIP_PADDING, TIP_PADDING), pen_left(FONT_BODY, COLOR_TEXT),
               text);
}

void gui_end(ui_gui *gui)
{
    if (!gui->focus.seen)
        gui->focus = (ui_focus){0};
    ring_end_pass(gui);
    if (gui->tip.text[0])
        draw_tooltip(gui);
    if (gui->input.type == INPUT_RELEASE)
        gui->held = (ui_box){0};
}

bool gui_hovers(const ui_gui *gui, ui_box box)
{
    return gui->covers == 0 && box_contains(gui->reach, gui->pointer) &&
           box_contains(box, gui->pointer);
}

static void register_control(ui_gui *gui, const char *name, ui_box box)
{
    if (gui->covers > 0 || gui->control_count == MAX_CONTROLS ||
        !box_contains(gui->reach, box_center(box)))
        return;
    ui_control *control = &gui->controls[gui->control_count++];
    fray_text_copy(control->name, sizeof control->name, name);
    control->box = box;
}

static bool take_key(ui_gui *gui)
{
    gui->input.type = INPUT_NONE;
    gui->refused = (ui_box){0};
    return true;
}

static bool takes_press(const ui_gui *gui, ui_box box)
{
    return gui->input.type == INPUT_PRESS &&
           (!gui->finger.in_use || boxes_match(gui->finger.target.control, box));
}

ui_touch gui_touch(ui_gui *gui, const char *name, ui_box box)
{
    return gui_touch_as(gui, name, box, name ? STOP_BUTTON : STOP_NONE);
}

ui_touch gui_touch_as(ui_gui *gui, const char *name, ui_box box, ui_stop_kind kind)
{
    if (name)
        register_control(gui, name, box);
    ui_touch touch = {.hovered = gui_hovers(gui, box), .ringed = ring_stop(gui, name, box, kind)};
    if (touch.hovered && gui->input.type == INPUT_FINGER && gui->finger.target.control.w == 0)
        gui->finger.target.control = box;
    if (touch.hovered && takes_press(gui, box)) {
        if (kind != STOP_NONE)
            ring_follow_click(gui);
        gui->held = box;
        gui->input.type = INPUT_NONE;
    }
    touch.held = gui->covers == 0 && boxes_match(gui->held, box);
    touch.clicked = touch.hovered && touch.held && gui->input.type == INPUT_RELEASE;
    if (touch.clicked)
        gui->held = (ui_box){0};
    if (touch.ringed && ring_is_pressed(gui))
        touch.clicked = take_key(gui);
    return touch;
}

ui_touch gui_draggable(ui_gui *gui, const char *name, ui_box box)
{
    const ui_touch touch = gui_touch(gui, name, box);
    if (gui->input.type == INPUT_FINGER && boxes_match(gui->finger.target.control, box))
        gui->finger.target.is_draggable = true;
    return touch;
}

const char *gui_wording(const ui_gui *gui, const char *for_mouse, const char *for_finger)
{
    return gui->finger.in_use ? for_finger : for_mouse;
}

bool gui_right_click(ui_gui *gui, ui_box box)
{
    if (gui->input.type != INPUT_RIGHT_CLICK || !gui_hovers(gui, box))
        return false;
    gui->input.type = INPUT_NONE;
    return true;
}

const ui_control *gui_find(const ui_gui *gui, const char *name)
{
    for (int index = 0; index < gui->control_count; index++)
        if (strcmp(gui->controls[index].name, name) == 0)
            return &gui->controls[index];
    return NULL;
}

bool gui_key(ui_gui *gui, SDL_Keycode key)
{
    /* With Ctrl a letter is another key: Ctrl+Q must not do what Q does. */
    const bool is_command = gui->input.command && key >= SDLK_a && key <= SDLK_z;
    if (gui->covers > 0 || gui->input.type != INPUT_KEY || gui->input.key != key || is_command ||
        ring_is_pressed(gui))
        return false;
    return take_key(gui);
}

bool gui_command(ui_gui *gui, SDL_Keycode key)
{
    const bool is_key = gui->input.type == INPUT_KEY || gui->input.type == INPUT_EDIT;
    if (gui->covers > 0 || !is_key || !gui->input.command || gui->input.key != key)
        return false;
    return take_key(gui);
}

static void set_tip(ui_gui *gui, ui_box box, const char *text)
{
    fray_text_copy(gui->tip.text, sizeof gui->tip.text, text);
    shortcuts_rename(gui->tip.text);
    gui->tip_anchor = box;
}

/* A tip for a whole panel is not for each control in it. */
static bool is_ringed(ui_gui *gui, ui_box box)
{
    const ui_ring *ring = ring_shown(gui);
    return ring && !gui_is_typing(gui) && box_contains(box, box_center(ring->at.box)) &&
           box.h <= ring->at.box.h + GAP;
}

static void offer_tip(ui_gui *gui, ui_box box, const char *text, bool pointed_at)
{
    const bool is_refusing = gui->tip.text[0] && boxes_match(gui->tip_anchor, gui->refused);
    if (((pointed_at && gui->finger.gesture != GESTURE_TAP) || is_ringed(gui, box)) && !is_refusing)
        set_tip(gui, box, text);
}

/* After a click the pointer may rest on a new page's control, whose tip would hide that page. */
void gui_tooltip(ui_gui *gui, ui_box box, const char *text)
{
    offer_tip(gui, box, text, gui_hovers(gui, box) && !gui->rests_after_click);
}

void gui_refuse(ui_gui *gui, ui_box box, const char *why, bool asked)
{
    const bool tapped = gui->finger.gesture == GESTURE_TAP && gui->input.type == INPUT_RELEASE &&
                        gui_hovers(gui, box) && !boxes_match(gui->finger.target.control, box);
    if (asked || tapped) {
        gui->refused = box;
        gui->refused_pointer = gui->pointer;
    }
    if (gui->covers == 0 && boxes_match(gui->refused, box))
        set_tip(gui, box, why);
    else
        offer_tip(gui, box, why, gui_hovers(gui, box));
}

ui_box gui_panel(ui_gui *gui, ui_box box)
{
    paint_box(gui->canvas, box, CORNER, COLOR_PANEL);
    paint_outline(gui->canvas, box, CORNER, 1, COLOR_EDGE);
    return box_inset(box, PADDING, PADDING);
}

void gui_rule(ui_gui *gui, ui_box *room, double gap)
{
    box_cut_top(room, gap, 0);
    paint_box(gui->canvas, box_cut_top(room, 1, gap), 0, COLOR_EDGE);
}
