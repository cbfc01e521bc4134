/* The inspector's list of weapons and specials, in the shipyard's words. */
#include "screens/battle/panels/inspector.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "shared/design_text.h"
#include "shared/portraits.h"

enum { LINE = INSPECTOR_LINE, ICON = 15, ICON_COLUMN = 22 };

void inspector_draw_icon(ui_canvas *canvas, ui_box *row, const char *icon, ui_color color)
{
    const ui_box column = box_cut_left(row, ICON_COLUMN, 0);
    art_icon(canvas, icon, (ui_vec){column.x + ICON / 2.0, box_center(column).y}, ICON, color);
}

/* The specials that work without being fired. Returns how many. */
static int passive_parts(const fray_stack_view *stack, const fray_part *parts[FRAY_MAX_SPECIALS])
{
    int count = 0;
    for (int slot = 0; slot < FRAY_MAX_SPECIALS && stack->design; slot++) {
        const fray_part *part = stack->design->specials[slot].part;
        if (part && !part->is_weapon)
            parts[count++] = part;
    }
    if (stack->base && stack->base->missile_shield)
        parts[count++] = stack->base->missile_shield;
    return count;
}

const fray_part *equipment_first_part(const fray_stack_view *stack)
{
    const fray_part *parts[FRAY_MAX_SPECIALS];
    return stack->bank_count > 0             ? stack->banks[0].weapon
           : passive_parts(stack, parts) > 0 ? parts[0]
                                             : NULL;
}

/* A bank's range may differ from its part's, and the row above says what ammunition is left. */
static ui_string bank_text(const fray_bank_view *bank)
{
    fray_part fitted = *bank->weapon;
    fitted.range = bank->range;
    fitted.shots = FRAY_UNLIMITED;
    return part_text(&fitted);
}

static double details_height(ui_canvas *canvas, const fray_bank_view *bank, double width)
{
    return bank->weapon->family == FRAY_FAMILY_SPECIAL
               ? 0
               : text_block_height(canvas, FONT_BODY, width - ICON_COLUMN, bank_text(bank).text);
}

double equipment_height(ui_canvas *canvas, const fray_stack_view *stack, double width)
{
    const fray_part *parts[FRAY_MAX_SPECIALS];
    double height = (passive_parts(stack, parts) + stack->is_colony + stack->bank_count) * LINE;
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        height += details_height(canvas, &stack->banks[bank], width);
    return greater(height, LINE);
}

/* Makes a part's entry a control. Returns whether it was clicked. */
static bool touch_part(ui_gui *gui, ui_box box, const fray_part *part)
{
    const ui_touch touch = gui_touch(gui, string_format("Look up %s", part->name).text, box);
    if (!touch.hovered)
        return false;
    paint_box(gui->canvas, box_inset(box, -5, 0), 4, COLOR_RAISED);
    const char *advice = gui_wording(gui, "Click to look it up.", "Tap to look it up.");
    gui_tooltip(gui, box,
                part->family == FRAY_FAMILY_SPECIAL
                    ? string_format("%s.\n%s", part_text(part).text, advice).text
                    : advice);
    return touch.clicked;
}

static ui_string bank_supply(const fray_bank_view *bank)
{
    if (bank->cooldown > 0)
        return string_format("reloading");
    if (bank->ammunition == FRAY_UNLIMITED)
        return string_format("%s", "");
    return bank->ammunition == 0 ? string_format("empty")
                                 : string_format("%d left", bank->ammunition);
}

static void draw_bank(ui_canvas *canvas, ui_box box, const fray_bank_view *bank, bool manned)
{
    const fray_part *weapon = bank->weapon;
    const bool special = weapon->family == FRAY_FAMILY_SPECIAL;
    const ui_color ink = bank->ammunition == 0 || !manned ? COLOR_FAINT : COLOR_TEXT;
    ui_box row = box_cut_top(&box, LINE, 0);
    inspector_draw_icon(canvas, &row, icon_of_part(weapon), ink);
    text_cut(canvas, &row, 5, pen_right(FONT_SMALL, special ? COLOR_DIM : COLOR_ACCENT),
             (special ? string_format("range %d", bank->range) : bank_supply(bank)).text);
    text_line(canvas, row, pen_left(FONT_BOLD, ink),
              special ? weapon->name : string_format("%d × %s", bank->count, weapon->name).text);
    box_cut_left(&box, ICON_COLUMN, 0);
    box.y -= 2;
    if (!special)
        text_block(canvas, box, pen_left(FONT_BODY, COLOR_DIM), bank_text(bank).text);
}

static void draw_item(ui_canvas *canvas, ui_box row, const char *icon, const char *text)
{
    inspector_draw_icon(canvas, &row, icon, COLOR_DIM);
    text_line(canvas, row, pen_left(FONT_BODY, COLOR_TEXT), text);
}

/* The figure of a special that can change in battle; empty for the rest. */
static ui_string present_figure(const fray_part *part, const ui_inspected *inspected)
{
    if (part->device == FRAY_DEVICE_REPAIR)
        return string_format("%d%%", inspected->view->stacks[inspected->id].repair_percent);
    if (part->device == FRAY_DEVICE_SPLITTING && inspected->wound_limit > 0)
        return string_format("wound limit %s", format_short_amount(part->params.split_damage).text);
    return string_format("%s", "");
}

const fray_part *equipment_show(ui_gui *gui, ui_box room, const ui_inspected *inspected)
{
    ui_canvas *canvas = gui->canvas;
    const fray_stack_view *stack = &inspected->view->stacks[inspected->id];
    const fray_part *clicked = NULL;
    const fray_part *parts[FRAY_MAX_SPECIALS];
    const int count = passive_parts(stack, parts);
    if (stack->is_colony)
        draw_item(canvas, box_cut_top(&room, LINE, 0), "population",
                  string_format("%s population, %s factories",
                                format_short_amount(floor(stack->condition.population)).text,
                                format_short_amount(floor(stack->condition.factories)).text)
                      .text);
    else if (stack->bank_count + count == 0)
        draw_item(canvas, box_cut_top(&room, LINE, 0), "close", "Unarmed");
    for (const fray_bank_view *bank = stack->banks; bank < stack->banks + stack->bank_count;
         bank++) {
        const ui_box box = box_cut_top(&room, LINE + details_height(canvas, bank, room.w), 0);
        if (touch_part(gui, box, bank->weapon))
            clicked = bank->weapon;
        draw_bank(canvas, box, bank, stack->condition.count > 0 || stack->presence == FRAY_TO_COME);
    }
    for (int index = 0; index < count; index++) {
        ui_box row = box_cut_top(&room, LINE, 0);
        if (touch_part(gui, row, parts[index]))
            clicked = parts[index];
        text_cut(canvas, &row, 5, pen_right(FONT_BODY, COLOR_ACCENT),
                 present_figure(parts[index], inspected).text);
        draw_item(canvas, row, icon_of_part(parts[index]), parts[index]->name);
    }
    return clicked;
}
