/* Who would cause the losses on the square that is pointed at, or else on the stack's own. */
#include "screens/battle/panels/panels.h"

#include "kit/draw/art.h"

enum { LINE = 19, ICON = 14, ICON_COLUMN = 20, MARGIN_ABOVE = 10, LEAST_LOG_HEIGHT = 54 };

static const struct {
    const char *icon;
    const char *words;
} sources[FRAY_DANGER_SOURCE_COUNT] = {
    [FRAY_DANGER_REACTION] = {"initiative", "reacts"},
    [FRAY_DANGER_SALVO] = {"missile", "salvo now"},
    [FRAY_DANGER_ATTACK] = {"beam", "attacks"},
    [FRAY_DANGER_LATER_SALVO] = {"missile", "salvo later"},
};

typedef struct cause {
    fray_stack_id stack;
    fray_danger_source source;
    fray_harm harm;
} cause;

typedef struct causes {
    int count;
    cause items[FRAY_MAX_STACKS * FRAY_DANGER_SOURCE_COUNT]; /* the worst first */
} causes;

static bool is_less(fray_harm a, fray_harm b, bool in_ships)
{
    return in_ships ? a.kills < b.kills : a.damage < b.damage;
}

static void list_causes(const fray_danger *danger, bool in_ships, causes *list)
{
    list->count = 0;
    for (fray_stack_id id = 0; id < FRAY_MAX_STACKS; id++) {
        for (fray_danger_source source = 0; source < FRAY_DANGER_SOURCE_COUNT; source++) {
            const fray_harm harm = danger->parts[id][source];
            if (harm.damage <= 0)
                continue;
            int place = list->count++;
            for (; place > 0 && is_less(list->items[place - 1].harm, harm, in_ships); place--)
                list->items[place] = list->items[place - 1];
            list->items[place] = (cause){id, source, harm};
        }
    }
}

static ui_string total_text(const fray_danger *danger, const fray_stack_view *stack)
{
    const char *about = danger->rough ? "~" : "";
    const ui_string damage =
        string_format("%s%s damage", about, format_narrow(danger->total.damage).text);
    if (danger->total.kills < 0.05 || stack->condition.count == 1)
        return damage;
    return string_format("%s%s of %s %s, %s", about, format_narrow(danger->total.kills).text,
                         format_short_amount(stack->condition.count).text,
                         stack->is_colony ? "bases" : "ships", damage.text);
}

static void show_cause(const ui_panels *panels, ui_gui *gui, ui_box row, const cause *item)
{
    const fray_view *view = &panels->playback->scene.view;
    const fray_stack_view *enemy = &view->stacks[item->stack];
    ui_canvas *canvas = gui->canvas;
    gui_touch(gui, string_format("Danger: %s %s", enemy->name, sources[item->source].words).text,
              row);
    art_icon(canvas, sources[item->source].icon,
             box_center(box_cut_left(&row, ICON, ICON_COLUMN - ICON)), ICON, COLOR_DIM);
    text_cut(canvas, &row, GAP, pen_right(FONT_BOLD, COLOR_TEXT),
             danger_amount(&panels->dangers, &view->stacks[view->acting], item->harm).text);
    const double words = text_width(canvas, FONT_BODY, sources[item->source].words);
    const double name = lesser(text_width(canvas, FONT_BOLD, enemy->name), row.w - words - 5);
    text_line(canvas, box_cut_left(&row, name, 5), pen_left(FONT_BOLD, color_of_side(enemy->side)),
              enemy->name);
    text_line(canvas, row, pen_left(FONT_BODY, COLOR_DIM), sources[item->source].words);
}

static bool may_be_destroyed(const fray_danger *danger)
{
    return danger->destroyed >= 0.005;
}

static void draw_heading(ui_canvas *canvas, ui_box *room, const fray_danger *danger,
                         const fray_stack_view *stack, bool stays)
{
    ui_box row = box_cut_top(room, LINE, 0);
    text_cut(canvas, &row, GAP, pen_right(FONT_SMALL, COLOR_DIM), stays ? "if it stays" : "there");
    text_line(canvas, row, pen_left(FONT_BOLD, COLOR_DANGER),
              string_format("Danger to %s", stack->name).text);
    text_line(canvas, box_cut_top(room, LINE, 0), pen_left(FONT_BOLD, COLOR_TEXT),
              total_text(danger, stack).text);
    if (may_be_destroyed(danger))
        text_line(canvas, box_cut_top(room, LINE, 0), pen_left(FONT_BODY, COLOR_DANGER),
                  string_format("%.0f%% chance to be %s", 100 * danger->destroyed,
                                stack->condition.count == 1 ? "destroyed" : "wiped out")
                      .text);
    box_cut_top(room, 2, 0);
}

void danger_panel_show(ui_panels *panels, ui_gui *gui, ui_box *side)
{
    if (!human_may_order_stack(panels->orders))
        return;
    const fray_view *view = &panels->playback->scene.view;
    const fray_stack_view *stack = &view->stacks[view->acting];
    const ui_click_plan *plan = &panels->pointing.plan;
    const bool stays = plan->type == PLAN_NONE || fray_distance(plan->to, stack->at) == 0;
    const fray_danger *danger =
        danger_on(&panels->dangers, stays ? stack->at : plan->to, !stays && plan->teleports);
    if (!danger || danger->total.damage <= 0)
        return;
    const double frame = 2 * MARGIN_ABOVE + (3 + may_be_destroyed(danger)) * LINE + 4;
    if (side->h < frame)
        return;
    causes list;
    list_causes(danger, danger_counts_ships(&panels->dangers, stack), &list);
    const int shown = (int)lesser(list.count, (side->h - frame) / LINE);
    const double height = frame + shown * LINE;
    const ui_box box =
        box_cut_top(side, side->h - height - GAP < LEAST_LOG_HEIGHT ? side->h : height, GAP);
    gui_panel(gui, box);
    ui_box room = box_inset(box, PADDING, MARGIN_ABOVE);
    draw_heading(gui->canvas, &room, danger, stack, stays);
    for (int index = 0; index < shown; index++)
        show_cause(panels, gui, box_cut_top(&room, LINE, 0), &list.items[index]);
    box_cut_top(&room, 2, 0);
    text_line(gui->canvas, box_cut_top(&room, LINE, 0),
              pen_left(FONT_SMALL, color_mix(COLOR_FAINT, COLOR_DIM, 0.5)),
              "If every enemy in reach attacks it");
    gui_tooltip(gui, box,
                "The mean losses up to the end of this stack's next turn, if it holds its fire and "
                "then stays put, and every enemy comes as near as it can and fires at it alone.");
}
