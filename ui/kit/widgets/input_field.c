#include "kit/widgets/input_field.h"

#include "kit/draw/shapes.h"
#include "kit/widgets/line_editing.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIELD_PADDING = 10, STEPPER_WIDTH = 26, SIGN_REACH = 5 };

typedef struct field_view {
    const char *name;
    ui_box box;
    ui_box room; /* for the text */
    ui_pen pen;
    ui_line line;
} field_view;

static bool has_focus(const ui_gui *gui, const char *name)
{
    return strcmp(gui->focus.name, name) == 0;
}

static void take_focus(ui_gui *gui, const char *name)
{
    gui->focus = (ui_focus){.seen = true, .caret = SIZE_MAX};
    fray_text_copy(gui->focus.name, sizeof gui->focus.name, name);
}

void gui_focus(ui_gui *gui, const char *name)
{
    if (!gui->finger.in_use)
        take_focus(gui, name);
}

void gui_keep_focus(ui_gui *gui, const char *name)
{
    if (gui->covers > 0 || gui_is_typing(gui) || ring_shown(gui) || gui->input.type == INPUT_PRESS)
        return;
    gui_focus(gui, name);
    if (gui->input.type == INPUT_KEY &&
        (gui->input.key == SDLK_RETURN || gui->input.key == SDLK_ESCAPE))
        gui->input.type = INPUT_EDIT;
}

static double width_before(ui_canvas *canvas, const field_view *view, size_t place)
{
    char start[FRAY_PATH_SIZE];
    snprintf(start, sizeof start, "%.*s", (int)place, view->line.text);
    return text_width(canvas, view->pen.font, start);
}

static size_t place_under_pointer(const ui_gui *gui, const field_view *view)
{
    const char *text = view->line.text;
    const double wanted = gui->pointer.x - view->room.x + gui->focus.scrolled;
    size_t place = 0;
    for (double before = 0; text[place]; place = line_next(text, place)) {
        const double after = width_before(gui->canvas, view, line_next(text, place));
        if (wanted < (before + after) / 2)
            break;
        before = after;
    }
    return place;
}

/* The first click selects everything, as most fields are typed afresh. Later ones place the
 * caret, and dragging selects. */
static ui_touch follow_pointer(ui_gui *gui, const field_view *view)
{
    const ui_input_type type = gui->input.type;
    const ui_touch touch = gui_touch_as(gui, view->name, view->box, STOP_FIELD);
    if (!has_focus(gui, view->name)) {
        if (touch.clicked)
            take_focus(gui, view->name);
    } else if (touch.held && (type == INPUT_PRESS || type == INPUT_DRAG)) {
        gui->focus.caret = place_under_pointer(gui, view);
        if (type == INPUT_PRESS)
            gui->focus.anchor = gui->focus.caret;
    }
    return touch;
}

static void take_key(ui_gui *gui, ui_line line, ui_typed *typed)
{
    const SDL_Keycode key = gui->input.key;
    typed->entered = key == SDLK_RETURN;
    typed->escaped = key == SDLK_ESCAPE;
    if (typed->entered || typed->escaped)
        gui->focus.name[0] = '\0';
    else if (!line_press(line, &gui->input))
        return;
    gui->input.type = INPUT_NONE;
}

static ui_typed take_input(ui_gui *gui, const field_view *view)
{
    ui_focus *focus = &gui->focus;
    char before[FRAY_PATH_SIZE];
    snprintf(before, sizeof before, "%s", view->line.text);
    focus->seen = true;
    focus->box = view->box;
    /* Something else, such as undo, may have changed the text. */
    focus->caret = line_snap(before, focus->caret);
    focus->anchor = line_snap(before, focus->anchor);
    ui_typed typed = {0};
    if (gui->input.type == INPUT_COMPOSITION) {
        fray_text_copy(focus->composition, sizeof focus->composition, gui->input.text);
    } else if (gui->input.type == INPUT_TEXT) {
        focus->composition[0] = '\0';
        line_insert(view->line, gui->input.text);
        gui->input.type = INPUT_NONE;
    } else if (gui->input.type == INPUT_EDIT && !focus->composition[0]) {
        take_key(gui, view->line, &typed);
    }
    typed.changed = strcmp(before, view->line.text) != 0;
    return typed;
}

static void draw_typing(ui_gui *gui, const field_view *view)
{
    ui_canvas *canvas = gui->canvas;
    ui_focus *focus = &gui->focus;
    const ui_box room = view->room;
    const ui_font font = view->pen.font;
    const char *text = view->line.text;
    char shown[FRAY_PATH_SIZE + sizeof focus->composition];
    snprintf(shown, sizeof shown, "%.*s%s%s", (int)focus->caret, text, focus->composition,
             text + focus->caret);
    const double width = text_width(canvas, font, shown);
    const double composed = text_width(canvas, font, focus->composition);
    const double caret = width_before(canvas, view, focus->caret);
    const double anchor = composed > 0 ? caret : width_before(canvas, view, focus->anchor);
    if (width <= room.w)
        focus->scrolled = view->pen.align == ALIGN_CENTER ? (width - room.w) / 2 : 0;
    else
        focus->scrolled = clamp(focus->scrolled, greater(0, caret + composed - room.w),
                                lesser(caret + composed, width - room.w));

    const double left = room.x - focus->scrolled;
    const double height = font_line_height(font);
    const double top = box_center(room).y - height / 2;
    const ui_region outer = canvas_clip(canvas, box_inset(room, -2, 0));
    paint_box(canvas, (ui_box){left + lesser(caret, anchor), top, fabs(caret - anchor), height}, 0,
              color_fade(COLOR_SHIELD, 0.35));
    text_line(canvas, (ui_box){left, room.y, width, room.h}, pen_left(font, COLOR_TEXT), shown);
    paint_box(canvas, (ui_box){left + caret, top + height, composed, 1}, 0, COLOR_ACCENT);
    paint_box(canvas, (ui_box){left + caret + composed, top, 1.5, height}, 0, COLOR_ACCENT);
    canvas->clip = outer;
}

static void draw_background(ui_canvas *canvas, ui_box box, bool hovered, bool focused)
{
    paint_box(canvas, box, 6, color_fade(COLOR_SPACE, 0.75));
    paint_outline(canvas, box, 6, 1, focused ? COLOR_ACCENT : hovered ? COLOR_FAINT : COLOR_EDGE);
}

static bool is_live(const ui_gui *gui, const char *name)
{
    return gui->covers == 0 && has_focus(gui, name);
}

ui_typed gui_text_field(ui_gui *gui, ui_box box, ui_text_field field)
{
    const field_view view = {field.name,
                             box,
                             box_inset(box, FIELD_PADDING, 0),
                             pen_left(field.font, COLOR_TEXT),
                             {field.text, field.size, false, &gui->focus}};
    const ui_touch touch = follow_pointer(gui, &view);
    const ui_typed typed = is_live(gui, field.name) ? take_input(gui, &view) : (ui_typed){0};
    const bool focused = is_live(gui, field.name);
    draw_background(gui->canvas, box, touch.hovered, focused);
    if (!field.text[0] && field.placeholder && !(focused && gui->focus.composition[0]))
        text_line(gui->canvas, view.room, pen_left(field.font, COLOR_FAINT), field.placeholder);
    if (focused)
        draw_typing(gui, &view);
    else
        text_line(gui->canvas, view.room, view.pen, field.text);
    if (field.tip && !focused)
        gui_tooltip(gui, box, field.tip);
    return typed;
}

static bool stepper(ui_gui *gui, ui_box box, const ui_number_field *field, int64_t value, bool up)
{
    const bool stuck = up ? value >= field->most : value <= field->least;
    const ui_touch touch =
        gui_touch_as(gui, string_format("%s %c", field->name, up ? '+' : '-').text, box, STOP_NONE);
    const ui_color fill = color_mix(COLOR_RAISED, touch.held ? COLOR_SPACE : COLOR_WHITE,
                                    touch.hovered && !stuck ? 0.15 : 0);
    paint_box(gui->canvas, box_inset(box, 2, 2), 4, color_fade(fill, stuck ? 0.45 : 1));
    const ui_color ink = stuck ? COLOR_FAINT : COLOR_TEXT;
    paint_box(gui->canvas, box_around(box_center(box), 2 * SIGN_REACH, 2), 0, ink);
    if (up)
        paint_box(gui->canvas, box_around(box_center(box), 2, 2 * SIGN_REACH), 0, ink);
    if (stuck)
        gui_tooltip(gui, box, up ? "It goes no higher" : "It goes no lower");
    return touch.clicked && !stuck;
}

static int64_t steps_asked(ui_gui *gui, ui_box box, const ui_number_field *field, int64_t value)
{
    int64_t steps = 0;
    if (gui->input.type == INPUT_WHEEL && gui_hovers(gui, box)) {
        steps = (int64_t)gui->input.wheel;
        gui->input.type = INPUT_NONE;
    }
    if (is_live(gui, field->name))
        steps += gui_key(gui, SDLK_UP) - gui_key(gui, SDLK_DOWN);
    steps -= stepper(gui, box_cut_left(&box, STEPPER_WIDTH, 0), field, value, false);
    return steps + stepper(gui, box_cut_right(&box, STEPPER_WIDTH, 0), field, value, true);
}

static void select_digits(ui_focus *focus, int64_t value)
{
    snprintf(focus->digits, sizeof focus->digits, "%" PRId64, value);
    focus->anchor = 0;
    focus->caret = strlen(focus->digits);
}

static int64_t typed_value(const ui_focus *focus, const ui_number_field *field, int64_t otherwise)
{
    const int64_t typed = strtoll(focus->digits, NULL, 10);
    return focus->digits[0] ? SDL_clamp(typed, field->least, field->most) : otherwise;
}

bool gui_number_field(ui_gui *gui, ui_box box, int64_t *value, ui_number_field field)
{
    ui_focus *focus = &gui->focus;
    const ui_box middle = box_inset(box, STEPPER_WIDTH, 0);
    const field_view view = {field.name,
                             middle,
                             middle,
                             pen_center(FONT_BOLD, COLOR_TEXT),
                             {focus->digits, sizeof focus->digits, true, focus}};
    const int64_t before = *value;
    const bool was_focused = has_focus(gui, field.name);
    const ui_touch touch = follow_pointer(gui, &view);
    draw_background(gui->canvas, box, touch.hovered, is_live(gui, field.name));
    if (field.tip && !was_focused)
        gui_tooltip(gui, box, field.tip);
    const int64_t steps = steps_asked(gui, box, &field, before);
    if (steps != 0)
        *value = SDL_clamp(before + steps * SDL_max(field.step, 1), field.least, field.most);
    if (!is_live(gui, field.name)) {
        text_line(gui->canvas, middle, view.pen, string_format("%" PRId64, *value).text);
        return *value != before;
    }
    if (focus->caret == SIZE_MAX || steps != 0 || typed_value(focus, &field, *value) != *value)
        select_digits(focus, *value);
    if (take_input(gui, &view).changed)
        *value = typed_value(focus, &field, *value);
    draw_typing(gui, &view);
    return *value != before;
}

bool gui_count_field(ui_gui *gui, ui_box box, int32_t *value, ui_number_field field)
{
    int64_t wide = *value;
    const bool changed = gui_number_field(gui, box, &wide, field);
    *value = (int32_t)wide;
    return changed;
}
