#include "kit/widgets/button.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"

#include <SDL_keyboard.h>

enum { ICON_SIZE = 18 };

static void offer_tooltip(ui_gui *gui, ui_box box, const ui_button *button)
{
    const char *tip = button->tip ? button->tip : button->icon_only ? button->label : NULL;
    if (tip && button->key)
        gui_tooltip(gui, box, string_format("%s  [%s]", tip, SDL_GetKeyName(button->key)).text);
    else if (tip && button->command)
        gui_tooltip(gui, box,
                    string_format("%s  [Ctrl+%s]", tip, SDL_GetKeyName(button->command)).text);
    else if (tip)
        gui_tooltip(gui, box, tip);
}

static void draw_face(ui_canvas *canvas, ui_box box, const ui_button *button, ui_color ink)
{
    if (button->icon_only) {
        art_icon(canvas, button->icon, box_center(box), ICON_SIZE, ink);
        return;
    }
    const ui_font font = box.h > BUTTON_HEIGHT + GAP ? FONT_HEADING : FONT_BOLD;
    const double wanted =
        text_width(canvas, font, button->label) + (button->icon ? ICON_SIZE + GAP : 0);
    ui_box face = box_around(box_center(box), lesser(wanted, box.w - GAP), box.h);
    if (button->icon)
        art_icon(canvas, button->icon, box_center(box_cut_left(&face, ICON_SIZE, GAP)), ICON_SIZE,
                 ink);
    text_line(canvas, face, pen_left(font, ink), button->label);
}

static bool takes_key(ui_gui *gui, const ui_button *button)
{
    return (button->key && gui_key(gui, button->key)) ||
           (button->command && gui_command(gui, button->command));
}

/* Says why the button is disabled. Its key is left in the input, as another control may have a use
 * for it. */
static void refuse(ui_gui *gui, ui_box box, const ui_button *button)
{
    const ui_input input = gui->input;
    ring_stop(gui, button->label, box, STOP_BUTTON);
    gui_refuse(gui, box, button->refusal, takes_key(gui, button));
    gui->input = input;
}

bool gui_button(ui_gui *gui, ui_box box, ui_button button)
{
    if (button.refusal) {
        refuse(gui, box, &button);
        paint_box(gui->canvas, box, 6, color_fade(COLOR_RAISED, 0.45));
        draw_face(gui->canvas, box, &button, COLOR_FAINT);
        return false;
    }
    offer_tooltip(gui, box, &button);
    const ui_touch touch = gui_touch(gui, button.label, box);
    const bool pressed = touch.held && touch.hovered;
    ui_color fill = button.primary ? COLOR_ACCENT : COLOR_RAISED;
    if (pressed)
        fill = color_mix(fill, COLOR_SPACE, 0.25);
    else if (touch.hovered)
        fill = color_mix(fill, COLOR_WHITE, button.primary ? 0.35 : 0.1);
    paint_box(gui->canvas, box, 6, fill);
    paint_outline(gui->canvas, box, 6, 1, color_mix(fill, COLOR_WHITE, touch.hovered ? 0.35 : 0.1));
    box.y += pressed ? 1 : 0;
    draw_face(gui->canvas, box, &button, button.primary ? COLOR_SPACE : COLOR_TEXT);
    return touch.clicked || takes_key(gui, &button);
}

bool gui_tool(ui_gui *gui, ui_box box, const char *label, const char *icon, SDL_Keycode key,
              const char *refusal)
{
    return gui_button(
        gui, box,
        (ui_button){
            .label = label, .icon = icon, .icon_only = true, .key = key, .refusal = refusal});
}

bool gui_help_button(ui_gui *gui, ui_box box, const char *subject, const char *tip)
{
    const ui_touch touch = gui_touch(gui, string_format("About %s", subject).text, box);
    gui_tooltip(gui, box, tip);
    art_icon(gui->canvas, "help", box_center(box), ICON_SIZE - 2,
             touch.hovered ? COLOR_ACCENT : COLOR_FAINT);
    return touch.clicked;
}
