/* The full report, as a table with a column for each round. */
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/dialog.h"
#include "screens/models/armada/state.h"

enum {
    SHEET_WIDTH = 1256,
    CLOSING_WIDTH = 420,
    ROW_HEIGHT = 30,
    NAME_WIDTH = 176,
    ROUNDS_A_PAGE = 6,
    FIRST_ROUND = 4, /* after the columns of attack, shield, hull and the start */
    REPAIRED = FIRST_ROUND + ROUNDS_A_PAGE,
    COLUMNS = REPAIRED + 1,
    FIRE_ROWS = 3,
};

typedef struct report_table {
    const ui_armada *screen;
    ui_gui *gui;
    ui_box rest;
    int32_t first_round;
    int32_t last_round;
} report_table;

static ui_box cell_of(ui_box row, int column)
{
    const double width = (row.w - NAME_WIDTH) / COLUMNS;
    return (ui_box){row.x + NAME_WIDTH + column * width, row.y, width - 4, row.h};
}

static int column_of(const report_table *table, int32_t round)
{
    return FIRST_ROUND + round - table->first_round;
}

/* A number that is too long for its cell is shortened, and given in full in a tooltip. */
static void show_number(const report_table *table, ui_box row, int column, double value,
                        ui_color color)
{
    const ui_box cell = cell_of(row, column);
    ui_canvas *canvas = table->gui->canvas;
    if (box_overlap(cell, table->gui->reach) == 0)
        return;
    const ui_string full = format_amount(value);
    const bool fits = text_width(canvas, FONT_BODY, full.text) <= cell.w;
    text_line(canvas, cell, pen_right(FONT_BODY, color),
              fits ? full.text : format_short_amount(value).text);
    if (!fits)
        gui_tooltip(table->gui, cell, full.text);
}

static void show_headings(const report_table *table, ui_box row)
{
    static const char *const opening[FIRST_ROUND] = {"Attack", "Shield", "Hull", "Start"};
    const ui_pen pen = pen_right(FONT_BOLD, COLOR_DIM);
    for (int column = 0; column < FIRST_ROUND; column++)
        text_line(table->gui->canvas, cell_of(row, column), pen, opening[column]);
    for (int32_t round = table->first_round; round <= table->last_round; round++)
        text_line(table->gui->canvas, cell_of(row, column_of(table, round)), pen,
                  string_format("Round %d", round).text);
    text_line(table->gui->canvas, cell_of(row, REPAIRED), pen, "Repaired");
}

static void show_group(report_table *table, fray_side side, const fray_armada_group *group)
{
    const fray_armada *armada = armada_of(table->screen);
    const ui_box row = box_cut_top(&table->rest, ROW_HEIGHT, 0);
    if (gui_hovers(table->gui, row))
        paint_box(table->gui->canvas, row, 4, color_fade(COLOR_RAISED, 0.6));
    ui_box name = {row.x, row.y, NAME_WIDTH, row.h};
    draw_unit_in_row(table->gui->canvas, &name, armada, group->type, side, false);
    text_line(table->gui->canvas, name, pen_left(FONT_BODY, COLOR_TEXT),
              armada->types[group->type].name);
    show_number(table, row, 0, group->strength.attack, COLOR_DIM);
    show_number(table, row, 1, group->strength.shield, COLOR_DIM);
    show_number(table, row, 2, group->strength.hull, COLOR_DIM);
    show_number(table, row, 3, group->left[0], COLOR_TEXT);
    for (int32_t round = table->first_round; round <= table->last_round; round++)
        show_number(table, row, column_of(table, round), group->left[round],
                    group->left[round] > 0 ? COLOR_TEXT : COLOR_FAINT);
    if (shows_end(table->screen) && group->repaired > 0)
        show_number(table, row, REPAIRED, group->repaired, COLOR_GOOD);
}

static void draw_fleet_title(report_table *table, fray_side side, int32_t index)
{
    const fray_armada *armada = armada_of(table->screen);
    const fray_armada_report *report = &table->screen->latest.report;
    const fray_armada_tech *tech = &armada->sides[side].fleets[index].tech;
    const fray_armada_resources *loot = &report->fleet_loot[index];
    ui_canvas *canvas = table->gui->canvas;
    ui_box row = box_cut_top(&table->rest, ROW_HEIGHT, 0);
    paint_box(canvas, box_inset(row, 0, 2), 4, color_fade(color_of_side(side), 0.13));
    row = box_inset(row, GAP, 0);
    if (side == FRAY_ATTACKER && shows_end(table->screen) && report->winner == FRAY_ATTACKER_WINS)
        text_line(canvas, box_cut_right(&row, row.w / 2, GAP), pen_right(FONT_BODY, COLOR_TEXT),
                  string_format("Loot: %s metal, %s crystal, %s deuterium",
                                format_amount((double)loot->metal).text,
                                format_amount((double)loot->crystal).text,
                                format_amount((double)loot->deuterium).text)
                      .text);
    text_line(canvas, box_cut_left(&row, NAME_WIDTH + 20, GAP),
              pen_left(FONT_BOLD, color_of_side(side)), title_of_fleet(armada, side, index).text);
    text_line(canvas, row, pen_left(FONT_BODY, COLOR_DIM),
              string_format("Weapons %d, shielding %d, armor %d", tech->weapons, tech->shielding,
                            tech->armor)
                  .text);
}

static void show_fire(report_table *table, const fray_armada_side_report *side)
{
    static const char *const titles[FIRE_ROWS] = {"Shots fired", "Their total attack",
                                                  "Absorbed by its own shields"};
    for (int line = 0; line < FIRE_ROWS; line++) {
        const ui_box row = box_cut_top(&table->rest, FACT_HEIGHT, 0);
        text_line(table->gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM), titles[line]);
        for (int32_t round = table->first_round; round <= table->last_round; round++) {
            const fray_armada_fire *fire = &side->fire[round];
            const double values[FIRE_ROWS] = {(double)fire->shots, (double)fire->attack,
                                              fire->absorbed};
            show_number(table, row, column_of(table, round), values[line], COLOR_ACCENT);
        }
    }
}

static double side_height(const ui_armada *screen, fray_side side)
{
    const int32_t rows = 1 + armada_of(screen)->sides[side].fleet_count +
                         screen->latest.report.sides[side].group_count;
    return rows * ROW_HEIGHT + FIRE_ROWS * FACT_HEIGHT + PADDING;
}

static void show_side(report_table *table, fray_side side)
{
    const fray_armada *armada = armada_of(table->screen);
    const fray_armada_side_report *own = &table->screen->latest.report.sides[side];
    text_line(table->gui->canvas, box_cut_top(&table->rest, ROW_HEIGHT, 0),
              pen_left(FONT_HEADING, color_of_side(side)),
              side_name(armada->sides[side].name, side));
    show_fire(table, own);
    const fray_armada_group *group = own->groups;
    for (int32_t fleet = 0; fleet < armada->sides[side].fleet_count; fleet++) {
        draw_fleet_title(table, side, fleet);
        for (; group < own->groups + own->group_count && group->fleet == fleet; group++)
            show_group(table, side, group);
    }
    box_cut_top(&table->rest, PADDING, 0);
}

static void show_footer(ui_armada *screen, ui_gui *gui, ui_box row, int pages)
{
    gui_done(gui, box_cut_right(&row, 120, GAP), "Close");
    if (gui_key(gui, SDLK_l))
        overlay_dismiss(gui);
    for (int page = 0; page < pages && pages > 1; page++)
        if (gui_button(
                gui, box_cut_left(&row, 140, 4),
                (ui_button){.label = string_format("From round %d", page * ROUNDS_A_PAGE + 1).text,
                            .primary = page == screen->report_page}))
            screen->report_page = page;
}

void armada_show_report(void *owner, ui_gui *gui)
{
    ui_model_page *model_page = owner;
    ui_armada *screen = (ui_armada *)model_page;
    const int32_t rounds = (int32_t)screen->clock;
    const int pages = SDL_max(1, (rounds + ROUNDS_A_PAGE - 1) / ROUNDS_A_PAGE);
    const double content = side_height(screen, FRAY_ATTACKER) + side_height(screen, FRAY_DEFENDER) +
                           (shows_end(screen) ? CLOSING_HEIGHT : 0);
    ui_box room =
        gui_sheet(gui, SHEET_WIDTH, SHEET_FRAME + ROW_HEIGHT + content + GAP + BUTTON_HEIGHT, "log",
                  shows_end(screen) ? armada_verdict(screen).text : "The battle so far");
    screen->report_page = SDL_min(screen->report_page, pages - 1);
    show_footer(screen, gui, box_cut_bottom(&room, BUTTON_HEIGHT, GAP), pages);
    const int32_t first = screen->report_page * ROUNDS_A_PAGE + 1;
    report_table table = {screen, gui, room, first, SDL_min(rounds, first + ROUNDS_A_PAGE - 1)};
    ui_box headings = box_cut_top(&room, ROW_HEIGHT, 0);
    headings.w -= SCROLL_GUTTER;
    show_headings(&table, headings);
    table.rest = scroll_begin(gui, &screen->report_scroll, room, content);
    show_side(&table, FRAY_ATTACKER);
    show_side(&table, FRAY_DEFENDER);
    if (shows_end(screen)) {
        armada_show_closing(screen, gui, box_cut_left(&table.rest, CLOSING_WIDTH, 4 * PADDING));
        armada_show_chart(screen, gui, table.rest);
    }
    scroll_end(gui, &screen->report_scroll);
}
