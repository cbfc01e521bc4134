/* The fleets that a search for a counter found: why the best works, and how each does. */
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "screens/custom/state.h"
#include "shared/design_text.h"
#include "shared/portraits.h"

#include <starfray/art.h>

enum { COLUMN_WIDTH = 392, LEAST_WIDTH = 620, BAR_HEIGHT = 8, CLOSE_WIDTH = 210, STACK_LINES = 4 };

static const fray_player opponents[] = {FRAY_PLAYER_CADET, FRAY_PLAYER_CAPTAIN,
                                        FRAY_PLAYER_COMMODORE, FRAY_PLAYER_ADMIRAL};

static double line_height(void)
{
    return font_line_height(FONT_BODY);
}

static double stack_height(void)
{
    return STACK_LINES * line_height() + GAP;
}

/* Of a column's title, record and button, with its margins. */
static double fixed_height(void)
{
    const int lines = 2 + (int)SDL_arraysize(opponents);
    return lines * (line_height() + 2) + BUTTON_HEIGHT + 2 * PADDING + 4 * GAP;
}

static void show_stack(const ui_custom *custom, ui_gui *gui, ui_box row, const fray_fleet *fleet,
                       int32_t index)
{
    fray_scenario with_fleet = *custom->editor.scenario;
    with_fleet.tactical.fleets[custom->counter.side] = *fleet;
    fray_ratings ratings;
    if (fray_scenario_rate_stack(&with_fleet, custom->counter.side, index, &ratings, NULL) !=
        FRAY_OK)
        return;
    const ui_string arms = armament_text(&ratings);
    gui_tooltip(gui, row, string_format("%s\n%s", ratings_text(&ratings).text, arms.text).text);
    const double size = lesser(row.h, 3 * line_height());
    ui_box portrait = box_cut_left(&row, size, GAP);
    draw_ship_portrait(gui->canvas, box_cut_top(&portrait, size, 0), &ratings,
                       custom->counter.side);
    ui_box title = box_cut_top(&row, line_height(), 0);
    text_cut(gui->canvas, &title, GAP, pen_right(FONT_BODY, COLOR_DIM), ratings.hull.part->name);
    text_line(gui->canvas, title, pen_left(FONT_BOLD, COLOR_TEXT),
              string_format("%s × %s", format_amount(fleet->stacks[index].count).text,
                            fleet->stacks[index].design.name)
                  .text);
    text_block(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM), arms.text);
}

static void show_result(ui_gui *gui, ui_box row, const fray_counter_record *record,
                        fray_player player)
{
    ui_canvas *canvas = gui->canvas;
    const fray_chance chance = record->against[player];
    const ui_color color = chance.p >= 0.7   ? COLOR_GOOD
                           : chance.p >= 0.4 ? COLOR_ACCENT
                                             : COLOR_DANGER;
    const ui_string battles = format_amount((double)record->battles[player]);
    gui_tooltip(gui, row,
                string_format("In %s battles, with the commodore commanding this fleet. The true "
                              "chance is likely to lie between %.0f%% and %.0f%%.",
                              battles.text, floor(100 * chance.low), ceil(100 * chance.high))
                    .text);
    text_line(canvas, box_cut_left(&row, text_width(canvas, FONT_BODY, "Commodore"), MARGIN),
              pen_left(FONT_BODY, COLOR_TEXT), capitalised(fray_player_name(player)).text);
    text_line(canvas, box_cut_right(&row, text_width(canvas, FONT_BODY, "of 200"), GAP),
              pen_left(FONT_BODY, COLOR_DIM), string_format("of %s", battles.text).text);
    text_line(canvas, box_cut_right(&row, text_width(canvas, FONT_BOLD, ">100%"), GAP),
              pen_right(FONT_BOLD, color), format_share(chance.p).text);
    const ui_box bar = box_around(box_center(row), row.w, BAR_HEIGHT);
    paint_box(canvas, bar, 3, COLOR_EDGE);
    draw_chance(canvas, bar, chance, FRAY_ATTACKER, color);
}

static void show_record(ui_gui *gui, ui_box *room, const fray_counter_record *record)
{
    const double pitch = line_height() + 2;
    ui_box rows = box_cut_bottom(room, (1 + (int)SDL_arraysize(opponents)) * pitch, GAP);
    text_line(gui->canvas, box_cut_top(&rows, pitch, 0), pen_left(FONT_BODY, COLOR_DIM),
              "Battles won against the");
    for (size_t rank = 0; rank < SDL_arraysize(opponents); rank++)
        show_result(gui, box_cut_top(&rows, pitch, 0), record, opponents[rank]);
}

/* Returns whether the fleet was chosen. */
static bool show_fleet(const ui_custom *custom, ui_gui *gui, ui_box box, int32_t index)
{
    const fray_alternative *found = &custom->counter.result.fleets[index];
    const bool best = index == 0;
    paint_box(gui->canvas, box, CORNER, color_fade(COLOR_RAISED, 0.45));
    paint_outline(gui->canvas, box, CORNER, 1, best ? COLOR_ACCENT : COLOR_EDGE);
    ui_box room = box_inset(box, PADDING, PADDING);
    ui_box title = box_cut_top(&room, line_height() + 2, GAP);
    text_cut(gui->canvas, &title, GAP, pen_right(FONT_BOLD, COLOR_TEXT),
             format_cost(found->cost).text);
    text_line(gui->canvas, title, pen_left(FONT_BOLD, COLOR_ACCENT),
              best ? "The best found" : string_format("Alternative %d", index).text);
    const ui_string label =
        best ? string_format("Use this fleet") : string_format("Use alternative %d", index);
    const bool chosen = gui_button(gui, box_cut_bottom(&room, BUTTON_HEIGHT, 2 * GAP),
                                   (ui_button){.label = label.text,
                                               .primary = best,
                                               .key = best ? SDLK_RETURN : SDLK_0 + index,
                                               .tip = "Undo brings the present ships back"});
    show_record(gui, &room, &found->record);
    const double height = lesser(stack_height(), room.h / found->fleet.stack_count);
    for (int32_t stack = 0; stack < found->fleet.stack_count; stack++)
        show_stack(custom, gui, box_cut_top(&room, height, 0), &found->fleet, stack);
    return chosen;
}

static int32_t most_stacks(const ui_counter_result *result)
{
    int32_t most = 0;
    for (int32_t index = 0; index < result->fleet_count; index++)
        most = SDL_max(most, result->fleets[index].fleet.stack_count);
    return most;
}

static void show_footer(const ui_counter_result *result, ui_gui *gui, ui_box row)
{
    if (gui_button(gui, box_cut_right(&row, CLOSE_WIDTH, MARGIN),
                   (ui_button){.label = "Keep my fleet", .key = SDLK_ESCAPE}))
        overlay_dismiss(gui);
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
              string_format("%s fleets were tried.%s",
                            format_amount((double)result->fleets_tried).text,
                            result->fleet_count > 1 ? "" : " No other kind did well.")
                  .text);
}

void counter_report(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    const ui_counter_question *counter = &custom->counter;
    const ui_counter_result *result = &counter->result;
    /* The battle's file may have been reloaded, and the fleets were for the battle as it was. */
    if (counter->revision != document_revision(&custom->editor.document)) {
        overlay_dismiss(gui);
        return;
    }
    const double width =
        greater(LEAST_WIDTH, result->fleet_count * (COLUMN_WIDTH + MARGIN) - MARGIN);
    const double why_height = text_block_height(gui->canvas, FONT_BODY, width, result->why);
    const double height =
        why_height + fixed_height() + most_stacks(result) * stack_height() + BUTTON_HEIGHT;
    ui_box room =
        gui_sheet(gui, width + 2 * SHEET_PADDING, SHEET_FRAME + height + 2 * PADDING, "auto",
                  string_format("A counter for the %s", fray_side_name(counter->side)).text);
    text_block(gui->canvas, box_cut_top(&room, why_height, PADDING),
               pen_left(FONT_BODY, COLOR_TEXT), result->why);
    const ui_box footer = box_cut_bottom(&room, BUTTON_HEIGHT, PADDING);
    const double column = (width + MARGIN) / result->fleet_count - MARGIN;
    for (int32_t index = 0; index < result->fleet_count; index++) {
        if (!show_fleet(custom, gui, box_cut_left(&room, column, MARGIN), index))
            continue;
        fleet_take_ships(tactical_of(custom), counter->side, &result->fleets[index].fleet);
        fleets_commit(&custom->fleets);
        overlay_dismiss(gui);
    }
    show_footer(result, gui, footer);
}
