/* The Report tab: each round's fire so far, and then the spoils. */
#include "kit/widgets/button.h"
#include "kit/widgets/chart.h"
#include "screens/models/armada/state.h"

enum { COLUMN_WIDTH = 66, ROUND_HEIGHT = 2 * FACT_HEIGHT + 5, COLUMNS = 4, CHART_HEIGHT = 200 };

ui_string armada_verdict(const ui_armada *screen)
{
    const fray_armada_report *report = &screen->latest.report;
    const ui_string result = report->winner == FRAY_DRAW
                                 ? string_format("A draw")
                                 : string_format("The %s wins", fray_winner_name(report->winner));
    return report->rounds == 0 ? string_format("%s without a shot", result.text)
                               : string_format("%s after %d round%s", result.text, report->rounds,
                                               fray_plural(report->rounds));
}

void armada_show_fact(ui_gui *gui, ui_box *room, const char *label, const char *value)
{
    ui_box row = box_cut_top(room, FACT_HEIGHT, 0);
    text_cut(gui->canvas, &row, GAP, pen_left(FONT_BODY, COLOR_DIM), label);
    text_line(gui->canvas, row, pen_right(FONT_BOLD, COLOR_TEXT), value);
}

static void show_headings(ui_gui *gui, ui_box row)
{
    static const char *const headings[COLUMNS][2] = {
        {"Shots", "Shots fired"},
        {"Attack", "The total attack of those shots"},
        {"Blocked", "What the side's own shields absorbed"},
        {"Lost", "Its units destroyed"},
    };
    for (int column = COLUMNS - 1; column >= 0; column--) {
        const ui_box cell = box_cut_right(&row, COLUMN_WIDTH, 0);
        text_line(gui->canvas, cell, pen_right(FONT_BODY, COLOR_DIM), headings[column][0]);
        gui_tooltip(gui, cell, headings[column][1]);
    }
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM), "Round");
}

static void draw_round(const ui_armada *screen, ui_canvas *canvas, ui_box box, int32_t round)
{
    text_line(canvas, box_cut_left(&box, 30, 0), pen_left(FONT_HEADING, COLOR_TEXT),
              string_format("%d", round).text);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        const fray_armada_fire *fire = &screen->latest.report.sides[side].fire[round];
        const double share = progress(screen->clock - (round - 1), 0, LAST_FALL);
        const double values[COLUMNS] = {
            (double)fire->shots * share, (double)fire->attack * share, fire->absorbed * share,
            (double)screen->counts.left[side][round - 1][ALL_TYPES] -
                unit_counts_at(&screen->counts, side, ALL_TYPES, lesser(screen->clock, round))};
        ui_box row = box_cut_top(&box, FACT_HEIGHT, 0);
        for (int column = COLUMNS - 1; column >= 0; column--)
            text_line(canvas, box_cut_right(&row, COLUMN_WIDTH, 0),
                      pen_right(FONT_BODY, COLOR_TEXT), format_short_amount(values[column]).text);
        text_line(canvas, row, pen_left(FONT_BODY, color_of_side(side)),
                  capitalised(fray_side_name(side)).text);
    }
}

static void show_amount(ui_gui *gui, ui_box *list, const char *label, uint64_t amount)
{
    armada_show_fact(gui, list, label, format_amount((double)amount).text);
}

void armada_show_closing(const ui_armada *screen, ui_gui *gui, ui_box box)
{
    const fray_armada_report *report = &screen->latest.report;
    int32_t repaired = 0;
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        for (int32_t group = 0; group < report->sides[side].group_count; group++)
            repaired += report->sides[side].groups[group].repaired;
    box_cut_top(&box, GAP, 0);
    text_line(gui->canvas, box_cut_top(&box, FACT_HEIGHT, 0), pen_left(FONT_BOLD, COLOR_ACCENT),
              armada_verdict(screen).text);
    show_amount(gui, &box, "Cost of the attacker's losses",
                (uint64_t)report->sides[FRAY_ATTACKER].losses);
    show_amount(gui, &box, "Cost of the defender's losses",
                (uint64_t)report->sides[FRAY_DEFENDER].losses);
    show_amount(gui, &box, "Defences repaired", (uint64_t)repaired);
    show_amount(gui, &box, "Debris: metal", report->debris.metal);
    show_amount(gui, &box, "Debris: crystal", report->debris.crystal);
    armada_show_fact(gui, &box, "Moon chance", string_format("%d%%", report->moon_percent).text);
    show_amount(gui, &box, "Loot: metal", report->loot.metal);
    show_amount(gui, &box, "Loot: crystal", report->loot.crystal);
    show_amount(gui, &box, "Loot: deuterium", report->loot.deuterium);
}

void armada_show_chart(const ui_armada *screen, ui_gui *gui, ui_box box)
{
    const int32_t rounds = (int32_t)screen->clock;
    double units[FRAY_SIDE_COUNT][FRAY_ARMADA_MAX_ROUNDS + 1];
    ui_series series[FRAY_SIDE_COUNT];
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        for (int32_t round = 0; round <= rounds; round++)
            units[side][round] = (double)screen->counts.left[side][round][ALL_TYPES];
        series[side] = (ui_series){side_name("", side), color_of_side(side), units[side]};
    }
    text_line(gui->canvas, box_cut_top(&box, FACT_HEIGHT, GAP), pen_left(FONT_BOLD, COLOR_ACCENT),
              "Units by round");
    gui_chart(gui, box,
              &(ui_chart){.series = series,
                          .series_count = FRAY_SIDE_COUNT,
                          .point_count = rounds + 1,
                          .step_name = "Round",
                          .unit = ""});
}

void armada_show_summary_tab(ui_armada *screen, ui_gui *gui, ui_box room)
{
    const bool begun = screen->model_page.phase != PHASE_EDITING;
    if (gui_button(gui, box_cut_bottom(&room, BUTTON_HEIGHT, GAP),
                   (ui_button){.label = "Full report",
                               .icon = "log",
                               .key = SDLK_l,
                               .tip = "Every fleet's units, round by round",
                               .refusal = begun ? NULL : "The battle has not begun"}))
        overlay_open(&screen->model_page.screen.overlays, armada_show_report, &screen->model_page);
    if (!begun) {
        text_block(gui->canvas, room, pen_left(FONT_BODY, COLOR_DIM),
                   "Start the battle, and each round is told here as it is fought.");
        return;
    }
    if (!shows_end(screen))
        armada_show_chart(screen, gui, box_cut_bottom(&room, CHART_HEIGHT, GAP));
    ui_box headings = box_cut_top(&room, FACT_HEIGHT, 4);
    headings.w -= SCROLL_GUTTER;
    show_headings(gui, headings);
    const int32_t rounds = (int32_t)ceil(screen->clock);
    ui_box list = scroll_begin(gui, &screen->scrolls[TAB_REPORT], room,
                               rounds * ROUND_HEIGHT + (shows_end(screen) ? CLOSING_HEIGHT : 0));
    for (int32_t round = 1; round <= rounds; round++)
        draw_round(screen, gui->canvas, box_cut_top(&list, ROUND_HEIGHT, 0), round);
    if (shows_end(screen))
        armada_show_closing(screen, gui, list);
    scroll_end(gui, &screen->scrolls[TAB_REPORT]);
}
