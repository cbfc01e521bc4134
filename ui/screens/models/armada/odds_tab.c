/* The Odds tab: the mean survivors, losses and spoils. */
#include "kit/draw/shapes.h"
#include "screens/models/armada/state.h"

#include <string.h>

enum { STACK_HEIGHT = 32, TITLE_HEIGHT = 30, VALUE_WIDTH = 116, METER_WIDTH = 56, SPOILS = 5 };

static double mean_of(const fray_odds *odds, const char *prefix)
{
    double sum = 0;
    for (int32_t index = 0; index < odds->extra_count; index++)
        if (strncmp(odds->extras[index].name, prefix, strlen(prefix)) == 0)
            sum += odds->extras[index].spread.mean;
    return sum;
}

static void show_survivors(const fray_armada *armada, ui_gui *gui, ui_box *list, fray_side side,
                           const fray_side_odds *odds)
{
    ui_canvas *canvas = gui->canvas;
    ui_box title = box_cut_top(list, TITLE_HEIGHT, 0);
    text_line(canvas, box_cut_right(&title, VALUE_WIDTH, GAP), pen_right(FONT_BODY, COLOR_DIM),
              "Mean survivors");
    text_line(canvas, title, pen_left(FONT_BOLD, color_of_side(side)),
              side_name(armada->sides[side].name, side));
    for (const fray_stack_odds *stack = odds->stacks; stack < odds->stacks + odds->stack_count;
         stack++) {
        const int32_t type = fray_armada_find_type(armada, stack->name);
        if (type < 0)
            continue;
        const double mean = stack->survived.mean;
        ui_box row = box_cut_top(list, STACK_HEIGHT, 0);
        gui_tooltip(gui, row,
                    string_format("%.1f survive, with a standard deviation of %.1f", mean,
                                  stack->survived.sd)
                        .text);
        draw_unit_in_row(canvas, &row, armada, type, side, false);
        text_line(canvas, box_cut_right(&row, VALUE_WIDTH, 0), pen_right(FONT_BODY, COLOR_TEXT),
                  string_format(
                      "%s of %s",
                      (mean < 100 ? string_format("%.1f", mean) : format_short_amount(mean)).text,
                      format_short_amount(stack->start).text)
                      .text);
        paint_meter(canvas, box_inset(box_cut_right(&row, METER_WIDTH, GAP), 0, 13),
                    mean / stack->start, color_of_side(side));
        text_line(canvas, row, pen_left(FONT_BODY, COLOR_TEXT), armada->types[type].name);
    }
}

void armada_show_odds_tab(ui_armada *screen, ui_gui *gui, ui_box room)
{
    const fray_odds *odds = model_page_odds(&screen->model_page);
    if (!odds) {
        text_block(gui->canvas, room, pen_left(FONT_BODY, COLOR_DIM),
                   "Once there are odds, the mean survivors, losses and spoils appear here.");
        return;
    }
    const fray_side_odds *sides = odds->sides;
    ui_box list = scroll_begin(gui, &screen->scrolls[TAB_ODDS], room,
                               3 * TITLE_HEIGHT + SPOILS * FACT_HEIGHT +
                                   (sides[0].stack_count + sides[1].stack_count) * STACK_HEIGHT);
    text_line(gui->canvas, box_cut_top(&list, TITLE_HEIGHT, 0), pen_left(FONT_BOLD, COLOR_ACCENT),
              string_format("Means of %s battles", format_amount((double)odds->battles).text).text);
    armada_show_fact(gui, &list, "Cost of the attacker's losses",
                     format_amount(sides[0].cost_lost.mean).text);
    armada_show_fact(gui, &list, "Cost of the defender's losses",
                     format_amount(sides[1].cost_lost.mean).text);
    armada_show_fact(gui, &list, "Debris", format_amount(mean_of(odds, "debris_")).text);
    armada_show_fact(gui, &list, "Moon chance",
                     string_format("%.1f%%", mean_of(odds, "moon_")).text);
    armada_show_fact(gui, &list, "Loot", format_amount(mean_of(odds, "loot_")).text);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        show_survivors(armada_of(screen), gui, &list, side, &sides[side]);
    scroll_end(gui, &screen->scrolls[TAB_ODDS]);
}
