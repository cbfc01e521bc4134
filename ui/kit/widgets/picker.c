#include "kit/widgets/picker.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/dialog.h"

#include <string.h>

enum {
    ROW_HEIGHT = 32,
    HEADING_HEIGHT = 26,
    PAGE_ROWS = 15,
    HELP_WIDTH = 26,
    SCREEN_MARGIN = 64, /* above and below a table that is as tall as it may be */
    SEARCH_WIDTH = 200,
    ICON_WIDTH = 28,
    COLUMN_GAP = 14,
};

static const char search_name[] = "Search";

void picker_reset(ui_picker *picker, int current)
{
    *picker =
        (ui_picker){.current = current, .cursor = SDL_max(current, 0), .reveals_cursor = true};
}

static void fetch(const ui_table *table, int index, ui_row *row)
{
    memset(row, 0, sizeof *row);
    table->fill(table->context, index, row);
}

static bool is_listed(const ui_picker *picker, const ui_table *table, int index)
{
    if (!picker->search[0] && picker->tab == 0)
        return true;
    ui_row row;
    fetch(table, index, &row);
    if (picker->tab != 0 && row.tab != 0 && row.tab != picker->tab)
        return false;
    for (int column = 0; column < table->column_count; column++)
        if (text_holds(row.cells[column].text, picker->search))
            return true;
    return text_holds(row.keywords.text, picker->search);
}

static int count_listed(const ui_picker *picker, const ui_table *table, int end)
{
    int count = 0;
    for (int index = 0; index < end; index++)
        count += is_listed(picker, table, index);
    return count;
}

static void move_cursor(ui_picker *picker, const ui_table *table, int rows)
{
    const int step = rows > 0 ? 1 : -1;
    for (int index = picker->cursor + step; rows != 0 && index >= 0 && index < table->row_count;
         index += step) {
        if (is_listed(picker, table, index)) {
            picker->cursor = index;
            picker->reveals_cursor = true;
            rows -= step;
        }
    }
}

/* Moves the cursor to the row named exactly as searched for, else to the first whose name holds the
 * search, else to the first listed. */
static void move_to_best_match(ui_picker *picker, const ui_table *table)
{
    picker->cursor = -1;
    move_cursor(picker, table, 1);
    bool named = false;
    for (int index = 0; index < table->row_count; index++) {
        ui_row row;
        fetch(table, index, &row);
        if (!is_listed(picker, table, index) || !text_holds(row.cells[0].text, picker->search))
            continue;
        const bool exact = fray_names_match(row.cells[0].text, picker->search);
        if (exact || !named)
            picker->cursor = index;
        if (exact)
            return;
        named = true;
    }
}

static ui_box cut_cell(ui_box *row, const ui_table *table, int column)
{
    double width = table->columns[column].width;
    if (width == 0) {
        width = row->w;
        for (int later = column + 1; later < table->column_count; later++)
            width -= table->columns[later].width + COLUMN_GAP;
    }
    return box_cut_left(row, width, COLUMN_GAP);
}

static void draw_headings(ui_canvas *canvas, ui_box box, const ui_table *table)
{
    paint_box(canvas, (ui_box){box.x, box.y + box.h - 1, box.w, 1}, 0, COLOR_EDGE);
    box_cut_right(&box, SCROLL_GUTTER + (table->offers_help ? HELP_WIDTH : 0), 0);
    box = box_inset(box, MARGIN, 0);
    for (int column = 0; column < table->column_count; column++)
        text_line(canvas, cut_cell(&box, table, column),
                  (ui_pen){FONT_BODY, COLOR_DIM, table->columns[column].align},
                  table->columns[column].title);
}

static void draw_cells(ui_canvas *canvas, ui_box box, const ui_table *table, const ui_row *row)
{
    box = box_inset(box, MARGIN, 0);
    for (int column = 0; column < table->column_count; column++) {
        ui_box cell = cut_cell(&box, table, column);
        const ui_color usual = row->inks[column] ? row->inks[column] : COLOR_TEXT;
        const ui_color ink = row->refused ? COLOR_FAINT : usual;
        if (column == 0 && row->ship.text[0])
            art_draw(canvas,
                     (ui_sprite){row->ship.text, FRAY_ATTACKER, ICON_WIDTH + 4,
                                 box_center(box_cut_left(&cell, ICON_WIDTH, MARGIN)), 0, 0});
        else if (column == 0 && row->icon)
            art_icon(canvas, row->icon, box_center(box_cut_left(&cell, 18, 10)), 18,
                     row->refused ? COLOR_FAINT : COLOR_DIM);
        text_line(canvas, cell,
                  (ui_pen){column ? FONT_BODY : FONT_BOLD, ink, table->columns[column].align},
                  row->cells[column].text);
    }
}

/* Returns `index` if the row was chosen, or else PICK_HELP or PICK_PENDING. */
static int pass_over_row(ui_gui *gui, ui_picker *picker, const ui_table *table, int index,
                         ui_box box)
{
    ui_row row;
    fetch(table, index, &row);
    ui_box cells = box;
    const ui_box help = box_cut_right(&cells, table->offers_help ? HELP_WIDTH : 0, 0);
    const ui_touch touch =
        gui_touch_as(gui, row.refused ? NULL : row.cells[0].text, cells, STOP_NONE);
    if (gui_hovers(gui, box) && vec_length(vec_sub(gui->pointer, picker->pointer)) > 0)
        picker->cursor = index;
    if (index == picker->cursor)
        paint_box(gui->canvas, box, 6, color_mix(COLOR_RAISED, COLOR_WHITE, touch.held ? 0 : 0.06));
    if (index == picker->current) {
        row.inks[0] = COLOR_ACCENT;
        paint_box(gui->canvas, (ui_box){box.x, box.y + 6, 3, box.h - 12}, 1.5, COLOR_ACCENT);
    }
    draw_cells(gui->canvas, cells, table, &row);
    if (row.has_help &&
        gui_help_button(gui, help, row.cells[0].text, "Look it up in the reference  [Ctrl+R]")) {
        picker->cursor = index;
        return PICK_HELP;
    }
    return touch.clicked && !row.refused ? index : PICK_PENDING;
}

static int pass_over_rows(ui_gui *gui, ui_picker *picker, const ui_table *table, ui_box room)
{
    if (picker->reveals_cursor) {
        const double top = (double)count_listed(picker, table, picker->cursor) * ROW_HEIGHT;
        const double lead = lesser(3, floor(room.h / ROW_HEIGHT / 3)) * ROW_HEIGHT;
        scroll_reveal(&picker->scroll, top - lead, ROW_HEIGHT + 2 * lead, room.h);
        picker->pointer = gui->pointer;
        picker->reveals_cursor = false;
    }
    const int listed = count_listed(picker, table, table->row_count);
    if (listed == 0)
        text_line(gui->canvas, room, pen_center(FONT_BODY, COLOR_DIM), "Nothing matches");
    int chosen = PICK_PENDING;
    ui_box rest = scroll_begin(gui, &picker->scroll, room, (double)listed * ROW_HEIGHT);
    for (int index = 0; index < table->row_count; index++) {
        if (!is_listed(picker, table, index))
            continue;
        const ui_box box = box_cut_top(&rest, ROW_HEIGHT, 0);
        if (box_overlap(box, room) > 0 && chosen == PICK_PENDING)
            chosen = pass_over_row(gui, picker, table, index, box);
    }
    scroll_end(gui, &picker->scroll);
    picker->pointer = gui->pointer;
    return chosen;
}

static bool show_footer_button(ui_gui *gui, ui_box *row, ui_button button)
{
    const double width =
        greater(110, text_width(gui->canvas, FONT_BOLD, button.label) + 2 * PADDING);
    return gui_button(
        gui, box_around(box_center(box_cut_right(row, width, MARGIN)), width, BUTTON_HEIGHT),
        button);
}

/* Returns PICK_CANCELLED, PICK_ACTION or PICK_PENDING. */
static int pass_over_footer(ui_gui *gui, ui_box box, const ui_table *table, const ui_row *row)
{
    const bool cancelled = show_footer_button(gui, &box, (ui_button){.label = "Cancel"});
    const bool acted = table->action && show_footer_button(gui, &box, *table->action);
    const char *text = row->note.text[0] ? row->note.text : table->footer ? table->footer : "";
    const double height = lesser(box.h, text_block_height(gui->canvas, FONT_BODY, box.w, text));
    text_block(gui->canvas, box_around(box_center(box), box.w, height),
               pen_left(FONT_BODY, row->refused ? COLOR_DANGER : COLOR_DIM), text);
    return cancelled ? PICK_CANCELLED : acted ? PICK_ACTION : PICK_PENDING;
}

static ui_typed pass_over_search(ui_gui *gui, ui_picker *picker, const ui_table *table, ui_box box)
{
    const ui_typed typed = gui_text_field(gui, box,
                                          (ui_text_field){.name = search_name,
                                                          .text = picker->search,
                                                          .size = sizeof picker->search,
                                                          .placeholder = "Type to search"});
    if (!gui_is_typing(gui) && gui->covers == 0)
        gui_focus(gui, search_name);
    if (typed.changed) {
        picker->tab = 0;
        move_to_best_match(picker, table);
    }
    move_cursor(picker, table,
                gui_key(gui, SDLK_DOWN) - gui_key(gui, SDLK_UP) +
                    (gui_key(gui, SDLK_PAGEDOWN) - gui_key(gui, SDLK_PAGEUP)) * PAGE_ROWS);
    return typed;
}

static void choose_tab(ui_picker *picker, const ui_table *table, int tab)
{
    picker->tab = tab;
    picker->search[0] = '\0';
    move_to_best_match(picker, table);
}

/* Lays the tabs out from the right of the row. The search keeps the keyboard, so Tab is theirs. */
static void pass_over_tabs(ui_gui *gui, ui_picker *picker, const ui_table *table, ui_box row)
{
    int count = 0;
    while (table->tabs && table->tabs[count])
        count++;
    const bool backward = gui->input.shift;
    if (gui_key(gui, SDLK_TAB) && count > 0)
        choose_tab(picker, table, (picker->tab + (backward ? count - 1 : 1)) % count);
    for (int tab = count - 1; tab >= 0; tab--) {
        const char *label = table->tabs[tab];
        const double width = text_width(gui->canvas, FONT_BOLD, label) + 2 * PADDING;
        if (gui_button(gui, box_cut_right(&row, width, 4),
                       (ui_button){.label = label, .primary = tab == picker->tab}))
            choose_tab(picker, table, tab);
    }
}

static double footer_height(void)
{
    return greater(BUTTON_HEIGHT, 2 * font_line_height(FONT_BODY));
}

/* A larger window shows more rows, and gives a wide table more room. */
static ui_box open_sheet(ui_gui *gui, const ui_table *table)
{
    const ui_box window = canvas_bounds(gui->canvas);
    const double frame =
        SHEET_FRAME + (table->columns[0].title ? HEADING_HEIGHT + 4 : 0) + footer_height() + MARGIN;
    const double most_rows = floor((window.h - SCREEN_MARGIN - frame) / ROW_HEIGHT);
    const double width = table->width * sqrt(greater(1, window.w / LAYOUT_WIDTH));
    return gui_sheet(gui, round(lesser(width, window.w - 2 * MARGIN)),
                     frame + clamp(table->row_count, 1, most_rows) * ROW_HEIGHT, table->icon,
                     table->title);
}

int gui_picker(ui_gui *gui, ui_picker *picker, const ui_table *table)
{
    ui_box room = open_sheet(gui, table);
    const ui_box sheet = {room.x - SHEET_PADDING, room.y + SHEET_PADDING - SHEET_FRAME,
                          room.w + 2 * SHEET_PADDING, room.h + SHEET_FRAME};
    const ui_box search = {room.x + room.w - SEARCH_WIDTH, sheet.y + SHEET_PADDING - 2,
                           SEARCH_WIDTH, ROW_HEIGHT};
    gui_keep_focus(gui, search_name);
    const ui_typed typed = pass_over_search(gui, picker, table, search);
    pass_over_tabs(gui, picker, table,
                   (ui_box){room.x, search.y, room.w - SEARCH_WIDTH - MARGIN, search.h});
    const ui_box footer = box_cut_bottom(&room, footer_height(), MARGIN);
    if (table->columns[0].title)
        draw_headings(gui->canvas, box_cut_top(&room, HEADING_HEIGHT, 4), table);
    int chosen = pass_over_rows(gui, picker, table, room);

    ui_row row = {0};
    const bool on_row = picker->cursor >= 0 && picker->cursor < table->row_count;
    if (on_row)
        fetch(table, picker->cursor, &row);
    if (typed.entered && on_row && !row.refused)
        chosen = picker->cursor;
    const bool clicked_outside = !box_contains(sheet, gui->pointer) &&
                                 gui_touch(gui, NULL, canvas_bounds(gui->canvas)).clicked;
    if (row.has_help && gui_command(gui, SDLK_r))
        chosen = PICK_HELP;
    const int answer = pass_over_footer(gui, footer, table, &row);
    if (answer != PICK_PENDING)
        chosen = answer;
    if (typed.escaped || clicked_outside)
        chosen = PICK_CANCELLED;
    if (chosen >= 0 || chosen == PICK_CANCELLED) {
        overlay_dismiss(gui);
        gui->focus = (ui_focus){0};
    }
    return chosen;
}
