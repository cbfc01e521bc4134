/* The row of switches for the acting stack's banks, its teleporter and whether it closes in. */
#include "screens/battle/panels/panels.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "shared/device_looks.h"
#include "shared/portraits.h"

enum { WIDEST_SWITCH = 200, SWITCH_GAP = 4, KEY_SIZE = 16, LEAST_BODY_WIDTH = 120 };

typedef struct bank_switch {
    const char *name; /* for gui_find */
    char key;
    const char *icon;
    const char *label;
    const char *state;
    const char *supply;
    const char *tip;
    bool usable;
    bool live; /* it takes input */
    bool on;
    bool firing; /* in the plan that is previewed */
} bank_switch;

static void draw_face(ui_canvas *canvas, ui_box box, const bank_switch *face)
{
    const ui_color ink = !face->usable ? COLOR_FAINT : face->on ? COLOR_TEXT : COLOR_DIM;
    const ui_color signal = face->firing ? COLOR_DANGER : face->on ? COLOR_ACCENT : ink;
    box = box_inset(box, 6, 3);
    const bool is_narrow =
        box.w < LEAST_BODY_WIDTH || text_width(canvas, FONT_BODY, face->label) > box.w;
    const ui_font font = is_narrow ? FONT_SMALL : FONT_BODY;
    text_line(canvas, box_cut_top(&box, box.h / 2, 0), pen_left(font, ink), face->label);
    if (face->live) {
        const ui_box key =
            box_around(box_center(box_cut_left(&box, KEY_SIZE, 4)), KEY_SIZE, KEY_SIZE);
        paint_box(canvas, key, 3, face->on ? signal : COLOR_EDGE);
        text_line(canvas, key, pen_center(FONT_BOLD, face->on ? COLOR_SPACE : ink),
                  string_format("%c", SDL_toupper(face->key)).text);
    }
    text_cut(canvas, &box, 0, pen_right(font, ink), face->supply);
    if (box.w > text_width(canvas, font, face->state) + 22)
        art_icon(canvas, face->icon, box_center(box_cut_left(&box, 16, 4)), 15, signal);
    text_line(canvas, box, pen_left(font, signal), face->state);
}

static bool show_switch(ui_gui *gui, ui_box box, const bank_switch *face)
{
    const bool enabled = face->live && face->usable;
    const ui_touch touch = enabled ? gui_touch(gui, face->name, box) : (ui_touch){0};
    const ui_color signal = face->firing ? COLOR_DANGER : COLOR_ACCENT;
    ui_color fill = face->on ? color_mix(COLOR_RAISED, signal, face->firing ? 0.12 : 0)
                             : color_fade(COLOR_RAISED, enabled ? 0.8 : 0.35);
    if (touch.hovered)
        fill = color_mix(fill, touch.held ? COLOR_SPACE : COLOR_WHITE, touch.held ? 0.25 : 0.1);
    const bool pressed = face->live && gui_key(gui, face->key);
    gui_refuse(gui, box, string_format("%s\n%s", face->label, face->tip).text, pressed && !enabled);
    paint_box(gui->canvas, box, 6, fill);
    paint_outline(gui->canvas, box, 6, face->firing ? 2 : 1,
                  face->on ? color_fade(signal, 0.8) : COLOR_EDGE);
    draw_face(gui->canvas, box, face);
    return touch.clicked || (enabled && pressed);
}

static void describe_unready(bank_switch *face, const fray_bank_view *bank)
{
    if (bank->ammunition == 0) {
        face->state = "Empty";
        face->tip = "It is out of ammunition.";
    } else if (bank->cooldown > 0) {
        face->state = "Reloading";
        face->tip = "It fires again once that many of its turns have ended.";
    } else {
        face->state = "Fired";
        face->tip = "It is ready again next turn.";
    }
}

static void describe_ready(const ui_gui *gui, bank_switch *face, const ui_bank_selection *selection,
                           const fray_stack_view *stack, const fray_bank_view *bank)
{
    if (stack->is_colony && stack->bank_count == 2) {
        const bool open = selection_is_open(selection, stack);
        face->state = open ? "Automatic" : face->on ? "Picked" : "Held";
        face->tip = "Bases launch one kind a turn: the one that should do more damage, "
                    "unless you pick one.";
    } else if (bank_is_special(bank)) {
        face->state = face->on ? "Armed" : "Off";
        face->tip = gui_wording(
            gui, "A special fires only while armed. Click to switch it, then click an enemy.",
            "A special fires only while armed. Tap to switch it, then tap an enemy twice.");
    } else {
        face->state = face->on ? "Ready" : "Held";
        face->tip =
            face->on ? gui_wording(gui, "Click to hold its fire, and keep it for another target.",
                                   "Tap to hold its fire, and keep it for another target.")
                     : gui_wording(gui, "Click to let it fire again.", "Tap to let it fire again.");
    }
}

static void show_bank(ui_panels *panels, ui_gui *gui, ui_box box, const fray_stack_view *stack,
                      int32_t index)
{
    const fray_bank_view *bank = &stack->banks[index];
    const bool live = human_may_order_stack(panels->orders);
    const ui_string name = string_format("Bank %d", index + 1);
    const ui_string supply =
        bank->ammunition > 0
            ? string_format("%d%s", bank->ammunition, box.w < LEAST_BODY_WIDTH ? "" : " left")
        : bank->cooldown > 0 ? string_format("%d", bank->cooldown)
                             : (ui_string){""};
    bank_switch face = {
        .name = name.text,
        .key = (char)('1' + index),
        .icon = icon_of_part(bank->weapon),
        .label = bank->weapon->name,
        .state = "Ready",
        .supply = supply.text,
        .tip = "It is ready to fire. A player can hold it while giving this stack its orders.",
        .usable = bank->ready,
        .live = live,
        .on = live && bank->ready && selection_has(&panels->orders->selection, stack, index),
        .firing = panels->pointing.plan.banks[index],
    };
    if (!bank->ready)
        describe_unready(&face, bank);
    else if (live)
        describe_ready(gui, &face, &panels->orders->selection, stack, bank);
    if (face.firing)
        face.state = "Fires";
    if (show_switch(gui, box, &face))
        selection_switch(&panels->orders->selection, stack, index);
    if (hint_fires(panels->orders, index))
        paint_outline(gui->canvas, box, 6, 2.5, COLOR_GOOD);
}

static void show_teleporter(ui_panels *panels, ui_gui *gui, ui_box box,
                            const fray_stack_view *stack)
{
    ui_bank_selection *selection = &panels->orders->selection;
    const bool armed =
        human_may_order_stack(panels->orders) && selection_teleports(selection, stack);
    bank_switch face = {
        .name = "Teleport",
        .key = 't',
        .icon = "teleport",
        .label = "Teleport",
        .state = armed ? "Armed" : "Off",
        .supply = "",
        .tip = gui_wording(
            gui, "Click to switch it. While it is armed, a click on any free square jumps there.",
            "Tap to switch it. While it is armed, two taps on any free square jump there."),
        .usable = stack->teleport_ready,
        .live = human_may_order_stack(panels->orders),
        .on = armed,
    };
    if (!face.usable) {
        const fray_order jump = {.type = FRAY_ORDER_TELEPORT};
        const bool blocked =
            face.live && fray_battle_check(match_battle(panels->match), &jump) == FRAY_INTERDICTED;
        face.state = blocked ? "Blocked" : face.live ? "Used" : "Off";
        face.tip = blocked ? "The colony's interdictor stops it." : "It makes one jump a turn.";
    }
    if (show_switch(gui, box, &face))
        selection->teleport_switched = !selection->teleport_switched;
}

static void show_approach(ui_panels *panels, ui_gui *gui, ui_box box, const fray_view *view)
{
    ui_bank_selection *selection = &panels->orders->selection;
    const bool closes = selection_closes_in(selection, view);
    const bank_switch face = {
        .name = "Close in",
        .key = 'c',
        .icon = closes ? "advance" : "target",
        .label = "When firing",
        .state = closes ? "Close in" : "Stay here",
        .supply = "",
        .tip = closes ? "An attack first moves to where the most weapons reach the enemy. "
                        "Switch this to fire from where the stack stands."
                      : "An attack fires what reaches the enemy from here. Switch this to close in "
                        "first.",
        .usable = true,
        .live = true,
        .on = closes,
    };
    if (show_switch(gui, box, &face))
        selection->staying ^= 1U << view->acting;
}

void bank_switches_show(ui_panels *panels, ui_gui *gui, ui_box row)
{
    const fray_view *view = &panels->playback->scene.view;
    if (view->acting == FRAY_NO_STACK)
        return;
    const fray_stack_view *stack = &view->stacks[view->acting];
    const bool teleports = special_with(stack->design, FRAY_DEVICE_TELEPORTER) != NULL;
    const bool chooses = human_may_order_stack(panels->orders) && has_mixed_ranges(stack);
    const int32_t count = stack->bank_count + teleports + has_mixed_ranges(stack);
    if (count == 0) {
        text_line(gui->canvas, box_inset(row, 4, 0), pen_left(FONT_BODY, COLOR_FAINT), "Unarmed");
        return;
    }
    const double width = lesser(WIDEST_SWITCH, (row.w + SWITCH_GAP) / count - SWITCH_GAP);
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        show_bank(panels, gui, box_cut_left(&row, width, SWITCH_GAP), stack, bank);
    if (teleports)
        show_teleporter(panels, gui, box_cut_left(&row, width, SWITCH_GAP), stack);
    if (chooses)
        show_approach(panels, gui, box_cut_left(&row, width, SWITCH_GAP), view);
}
