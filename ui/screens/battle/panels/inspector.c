#include "screens/battle/panels/inspector.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/battle/panels/board_pieces.h"
#include "shared/device_looks.h"
#include "shared/display_names.h"
#include "shared/portraits.h"
#include "shared/stack_marks.h"

enum {
    PORTRAIT = 68,
    LINE = 21,
    BANK_HEIGHT = 2 * LINE - 2,
    RULE_GAP = 6,
    RATING_ROWS = 3,
    ICON = 15,
    ICON_COLUMN = 22,
    RULE_HEIGHT = 2 * RULE_GAP + 1,
    HEIGHT_WITH_HULL = 2 * PADDING + PORTRAIT + LINE,
    HEIGHT_WITH_RATINGS = HEIGHT_WITH_HULL + RULE_HEIGHT + RATING_ROWS * LINE,
};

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

static double equipment_height(const fray_stack_view *stack)
{
    const fray_part *parts[FRAY_MAX_SPECIALS];
    double height = (passive_parts(stack, parts) + stack->is_colony) * LINE;
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        height += stack->banks[bank].weapon->family == FRAY_FAMILY_SPECIAL ? LINE : BANK_HEIGHT;
    return height;
}

double inspector_height(const fray_view *view)
{
    double equipment = LINE;
    for (fray_stack_id id = 0; id < view->stack_count; id++)
        equipment = greater(equipment, equipment_height(&view->stacks[id]));
    return HEIGHT_WITH_RATINGS + RULE_HEIGHT + equipment;
}

double inspector_height_within(const fray_stack_view *stack, double room)
{
    const double whole = HEIGHT_WITH_RATINGS + RULE_HEIGHT + greater(LINE, equipment_height(stack));
    return room >= whole                 ? whole
           : room >= HEIGHT_WITH_RATINGS ? HEIGHT_WITH_RATINGS
           : room >= HEIGHT_WITH_HULL    ? HEIGHT_WITH_HULL
                                         : 0;
}

static ui_string status_of(const fray_view *view, fray_stack_id id)
{
    const fray_stack_view *stack = &view->stacks[id];
    if (stack->presence == FRAY_TO_COME)
        return string_format("Arrives in round %d", stack->arrives);
    return string_format("%s", stack->presence == FRAY_DESTROYED ? "Destroyed"
                               : stack->presence == FRAY_RETREATED
                                   ? (has_escaped(view, id) ? "Escaped" : "Retreated")
                               : stack->in_stasis  ? "In stasis"
                               : stack->retreating ? "Retreating"
                               : stack->cloaked    ? "Cloaked"
                                                   : "");
}

static ui_string count_text(const fray_view *view, const fray_stack_view *stack)
{
    if (stack->is_colony && stack->start == 0)
        return string_format("No missile bases");
    if (stack->is_half)
        return string_format("Split from %s", view->stacks[stack->parent].name);
    const ui_string kind =
        stack->is_colony
            ? string_format("base")
            : string_format("%s %s", fray_size_name(stack->design->hull.part->size_class),
                            body_of(stack->design) == BODY_SOFT ||
                                    body_of(stack->design) == BODY_CRYSTAL
                                ? "creature"
                                : "ship");
    const ui_string all = string_format("%s %s%s", format_short_amount(stack->start).text,
                                        kind.text, fray_plural(stack->start));
    return stack->presence == FRAY_TO_COME
               ? all
               : string_format("%s of %s", format_short_amount(stack->condition.count).text,
                               all.text);
}

static void draw_heading(ui_canvas *canvas, ui_box box, const ui_inspected *inspected)
{
    const fray_view *view = inspected->view;
    const fray_stack_view *stack = &view->stacks[inspected->id];
    const ui_color color = color_of_side(stack->side);
    const ui_box portrait = box_cut_left(&box, PORTRAIT, 10);
    paint_box(canvas, portrait, CORNER, color_fade(color, 0.1));
    draw_stack_portrait(canvas, box_inset(portrait, 2, 2), stack);
    if (is_marked(view, inspected->id))
        draw_objective_mark(canvas, (ui_vec){portrait.x + 6, portrait.y + 6}, MARK_SIZE,
                            view->objective.type);
    text_line(canvas, box_cut_top(&box, 26, 0), pen_left(FONT_HEADING, COLOR_TEXT), stack->name);
    const ui_string status = status_of(view, inspected->id);
    text_line(canvas, box_cut_top(&box, LINE, 0),
              pen_left(FONT_BOLD, status.text[0] ? COLOR_ACCENT : color),
              status.text[0] ? status.text : fleet_name(inspected->scenario, stack->side));
    text_line(canvas, box, pen_left(FONT_BODY, COLOR_DIM), count_text(view, stack).text);
}

static void draw_icon(ui_canvas *canvas, ui_box *row, const char *icon, ui_color color)
{
    const ui_box column = box_cut_left(row, ICON_COLUMN, 0);
    art_icon(canvas, icon, (ui_vec){column.x + ICON / 2.0, box_center(column).y}, ICON, color);
}

/* A notch in the bar marks the wound limit. */
static void show_hull(ui_gui *gui, ui_box row, const fray_stack_view *stack, double wound_limit)
{
    fray_condition condition = stack->condition;
    if (stack->presence == FRAY_TO_COME)
        condition.count = stack->start;
    const double share = hull_share(&condition);
    const bool limited = wound_limit > 0 && wound_limit < condition.max_hull;
    gui_tooltip(
        gui, row,
        limited
            ? string_format("Hull points. Ordinary fire cannot take it below %s before it splits.",
                            format_amount(wound_limit).text)
                  .text
            : "Hull points of the top ship. The rest of the stack is unhurt.");
    draw_icon(gui->canvas, &row, "hull", COLOR_DIM);
    text_cut(gui->canvas, &row, 5, pen_right(FONT_BOLD, COLOR_TEXT),
             string_format("%s / %s",
                           format_short_amount(share > 0 ? ceil(condition.hull) : 0).text,
                           format_short_amount(ceil(condition.max_hull)).text)
                 .text);
    const ui_box bar = box_around(box_center(row), row.w - 4, 6);
    paint_meter(gui->canvas, bar, share, color_of_hull(share));
    if (limited)
        paint_box(
            gui->canvas,
            (ui_box){bar.x + bar.w * wound_limit / condition.max_hull - 1, bar.y - 3, 2, bar.h + 6},
            0, COLOR_WHITE);
}

static void show_ratings(ui_gui *gui, ui_box box, const fray_stack_view *stack)
{
    const fray_levels *levels = &stack->levels;
    const bool colony = stack->is_colony;
    const struct {
        const char *icon;
        const char *name;
        int32_t level;
        const char *meaning;
    } ratings[2 * RATING_ROWS] = {
        {"attack", "Attack", levels->attack, "Each level adds 10% to the chance to hit."},
        {"defense", "Beam def.", levels->beam_defense,
         "Each level takes 10% off the chance of a beam to hit it."},
        {"shield", "Shield", levels->shield, "Taken off the damage of every hit."},
        {"missile", "Missile def.", levels->missile_defense,
         "Each level takes 10% off the chance of a missile to hit it."},
        {"initiative", "Initiative", levels->initiative, "The higher acts first in a round."},
        {colony ? "bomb" : "speed", colony ? "Bomb def." : "Speed",
         colony ? levels->bomb_defense : levels->combat_speed,
         colony ? "Each level takes 10% off the chance of a bomb to hit it." : "Squares a turn."},
    };
    for (int index = 0; index < 2 * RATING_ROWS; index += 2) {
        ui_box row = box_cut_top(&box, LINE, 0);
        const ui_box left = box_cut_left(&row, row.w * 0.43, 18);
        ui_box cells[2] = {left, row};
        for (int column = 0; column < 2; column++) {
            ui_box *cell = &cells[column];
            gui_tooltip(gui, *cell, ratings[index + column].meaning);
            draw_icon(gui->canvas, cell, ratings[index + column].icon, COLOR_DIM);
            text_cut(gui->canvas, cell, 5, pen_right(FONT_BOLD, COLOR_TEXT),
                     string_format("%d", ratings[index + column].level).text);
            text_line(gui->canvas, *cell, pen_left(FONT_BODY, COLOR_DIM),
                      ratings[index + column].name);
        }
    }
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

static void draw_bank(ui_canvas *canvas, ui_box *room, const fray_bank_view *bank, bool manned)
{
    const fray_part *weapon = bank->weapon;
    const ui_color ink = bank->ammunition == 0 || !manned ? COLOR_FAINT : COLOR_TEXT;
    ui_box row = box_cut_top(room, LINE, 0);
    draw_icon(canvas, &row, icon_of_part(weapon), ink);
    if (weapon->family == FRAY_FAMILY_SPECIAL) {
        text_cut(canvas, &row, 5, pen_right(FONT_BODY, COLOR_DIM),
                 string_format("range %d", bank->range).text);
        text_line(canvas, row, pen_left(FONT_BOLD, ink), weapon->name);
        return;
    }
    text_line(canvas, row, pen_left(FONT_BOLD, ink),
              string_format("%d × %s", bank->count, weapon->name).text);
    row = box_cut_top(room, BANK_HEIGHT - LINE, 0);
    row.y -= 2;
    box_cut_left(&row, ICON_COLUMN, 0);
    text_cut(canvas, &row, 5, pen_right(FONT_BODY, COLOR_ACCENT), bank_supply(bank).text);
    const ui_string damage = weapon->min_damage == weapon->max_damage
                                 ? string_format("%d", weapon->max_damage)
                                 : string_format("%d–%d", weapon->min_damage, weapon->max_damage);
    text_line(canvas, row, pen_left(FONT_BODY, COLOR_DIM),
              string_format("%s damage, range %d", damage.text, bank->range).text);
}

static void draw_item(ui_canvas *canvas, ui_box *room, const char *icon, const char *text)
{
    ui_box row = box_cut_top(room, LINE, 0);
    draw_icon(canvas, &row, icon, COLOR_DIM);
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

static void draw_equipment(ui_canvas *canvas, ui_box room, const ui_inspected *inspected)
{
    const fray_stack_view *stack = &inspected->view->stacks[inspected->id];
    if (equipment_height(stack) == 0)
        draw_item(canvas, &room, "close", "Unarmed");
    if (stack->is_colony)
        draw_item(canvas, &room, "population",
                  string_format("%s population, %s factories",
                                format_short_amount(floor(stack->condition.population)).text,
                                format_short_amount(floor(stack->condition.factories)).text)
                      .text);
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        draw_bank(canvas, &room, &stack->banks[bank],
                  stack->condition.count > 0 || stack->presence == FRAY_TO_COME);
    const fray_part *parts[FRAY_MAX_SPECIALS];
    const int count = passive_parts(stack, parts);
    for (int index = 0; index < count; index++) {
        ui_box row = box_cut_top(&room, LINE, 0);
        text_cut(canvas, &row, 5, pen_right(FONT_BODY, COLOR_ACCENT),
                 present_figure(parts[index], inspected).text);
        draw_item(canvas, &row, icon_of_part(parts[index]), parts[index]->name);
    }
}

void inspector_show(ui_gui *gui, ui_box box, const ui_inspected *inspected)
{
    const fray_stack_view *stack = &inspected->view->stacks[inspected->id];
    ui_box room = gui_panel(gui, box);
    draw_heading(gui->canvas, box_cut_top(&room, PORTRAIT, 4), inspected);
    show_hull(gui, box_cut_top(&room, LINE, 0), stack, inspected->wound_limit);
    if (box.h <= HEIGHT_WITH_HULL)
        return;
    gui_rule(gui, &room, RULE_GAP);
    show_ratings(gui, box_cut_top(&room, RATING_ROWS * LINE, 0), stack);
    if (box.h <= HEIGHT_WITH_RATINGS)
        return;
    gui_rule(gui, &room, RULE_GAP);
    draw_equipment(gui->canvas, room, inspected);
}
