#include "screens/battle/panels/inspector.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/battle/panels/stack_labels.h"
#include "shared/device_looks.h"
#include "shared/display_names.h"
#include "shared/portraits.h"
#include "shared/stack_marks.h"

enum {
    PORTRAIT = 68,
    LINE = INSPECTOR_LINE,
    RULE_GAP = 6,
    RATING_ROWS = 3,
    PIN = 24,
    EMBLEM = 18,
    RULE_HEIGHT = 2 * RULE_GAP + 1,
    HEIGHT_WITH_HULL = 2 * PADDING + PORTRAIT + LINE,
    HEIGHT_WITH_RATINGS = HEIGHT_WITH_HULL + RULE_HEIGHT + RATING_ROWS * LINE,
};

static double whole_height(ui_canvas *canvas, const fray_stack_view *stack, double width)
{
    return HEIGHT_WITH_RATINGS + RULE_HEIGHT + equipment_height(canvas, stack, width - 2 * PADDING);
}

double inspector_height(ui_canvas *canvas, const fray_view *view, double width)
{
    double height = 0;
    for (fray_stack_id id = 0; id < view->stack_count; id++)
        height = greater(height, whole_height(canvas, &view->stacks[id], width));
    return height;
}

double inspector_height_within(ui_canvas *canvas, const fray_stack_view *stack, double width,
                               double room)
{
    const double whole = whole_height(canvas, stack, width);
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
    ui_box row = box_cut_top(&box, 26, 0);
    box_cut_right(&row, PIN + 4 - PADDING, 0);
    const bool fits = text_width(canvas, FONT_HEADING, stack->name) <= row.w;
    text_line(canvas, row, pen_left(fits ? FONT_HEADING : FONT_BOLD, COLOR_TEXT), stack->name);
    row = box_cut_top(&box, LINE, 0);
    draw_emblem(canvas, box_around(box_center(box_cut_left(&row, EMBLEM, 5)), EMBLEM, EMBLEM),
                inspected->scenario, stack->side);
    const ui_string status = status_of(view, inspected->id);
    text_line(canvas, row, pen_left(FONT_BOLD, status.text[0] ? COLOR_ACCENT : color),
              status.text[0] ? status.text : fleet_name(inspected->scenario, stack->side));
    text_line(canvas, box, pen_left(FONT_BODY, COLOR_DIM), count_text(view, stack).text);
}

/* A notch in the bar marks the wound limit. */
static void show_hull(ui_gui *gui, ui_box row, const fray_stack_view *stack, double wound_limit)
{
    fray_condition condition = stack->condition;
    if (stack->presence == FRAY_TO_COME)
        condition.count = stack->start;
    const double share =
        condition.count > 0 && condition.max_hull > 0 ? condition.hull / condition.max_hull : 0;
    const bool limited = wound_limit > 0 && wound_limit < condition.max_hull;
    gui_tooltip(
        gui, row,
        limited
            ? string_format("Hull points. Ordinary fire cannot take it below %s before it splits.",
                            format_amount(wound_limit).text)
                  .text
            : "Hull points of the top ship. The rest of the stack is unhurt.");
    inspector_draw_icon(gui->canvas, &row, "hull", COLOR_DIM);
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
            inspector_draw_icon(gui->canvas, cell, ratings[index + column].icon, COLOR_DIM);
            text_cut(gui->canvas, cell, 5, pen_right(FONT_BOLD, COLOR_TEXT),
                     string_format("%d", ratings[index + column].level).text);
            text_line(gui->canvas, *cell, pen_left(FONT_BODY, COLOR_DIM),
                      ratings[index + column].name);
        }
    }
}

static bool show_pin(ui_gui *gui, ui_box box, bool pinned)
{
    const ui_touch touch = gui_touch(gui, pinned ? "Unpin the card" : "Pin the card", box);
    if (touch.hovered)
        paint_box(gui->canvas, box, 4, COLOR_RAISED);
    art_icon(gui->canvas, "pin", box_center(box), 16, pinned ? COLOR_ACCENT : COLOR_FAINT);
    gui_tooltip(
        gui, box,
        pinned ? "Let the card follow the pointer again"
               : gui_wording(gui,
                             "Keep this card. Right-click any stack, or press I, to pin its card.",
                             "Keep this card. Tap any stack to see its card."));
    return touch.clicked;
}

ui_inspector_clicks inspector_show(ui_gui *gui, ui_box box, const ui_inspected *inspected)
{
    const fray_stack_view *stack = &inspected->view->stacks[inspected->id];
    ui_box room = gui_panel(gui, box);
    if (inspected->pinned)
        paint_outline(gui->canvas, box, CORNER, 1, color_fade(COLOR_ACCENT, 0.7));
    ui_inspector_clicks clicks = {
        show_pin(gui, (ui_box){box.x + box.w - PIN - 4, box.y + 4, PIN, PIN}, inspected->pinned),
        NULL};
    draw_heading(gui->canvas, box_cut_top(&room, PORTRAIT, 4), inspected);
    show_hull(gui, box_cut_top(&room, LINE, 0), stack, inspected->wound_limit);
    if (box.h <= HEIGHT_WITH_HULL)
        return clicks;
    gui_rule(gui, &room, RULE_GAP);
    show_ratings(gui, box_cut_top(&room, RATING_ROWS * LINE, 0), stack);
    if (box.h <= HEIGHT_WITH_RATINGS)
        return clicks;
    gui_rule(gui, &room, RULE_GAP);
    clicks.part = equipment_show(gui, room, inspected);
    return clicks;
}
