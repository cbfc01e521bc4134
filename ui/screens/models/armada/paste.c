/* Paste: fills the fleet being edited from the clipboard, and shows what was read and left out. */
#include "kit/widgets/button.h"
#include "kit/widgets/dialog.h"
#include "platform/clipboard.h"
#include "screens/models/armada/state.h"

#include <stdio.h>
#include <string.h>

enum { SHEET_WIDTH = 720, TITLE_HEIGHT = 30, UNIT_HEIGHT = 32, COUNT_WIDTH = 110, COLUMNS = 2 };

#define LIST_WIDTH (SHEET_WIDTH - 2 * SHEET_PADDING - SCROLL_GUTTER)

static const fray_armada_fleet *pasted_fleet(const ui_armada *screen)
{
    const fray_side side = screen->paste.side;
    return &armada_of(screen)->sides[side].fleets[screen->fleets[side]];
}

/* The next three functions cut their rows off `list`. With no `gui` they only measure. */

static void show_title(ui_gui *gui, ui_box *list, const char *title)
{
    const ui_box row = box_cut_top(list, TITLE_HEIGHT, 0);
    if (gui)
        text_line(gui->canvas, row, pen_left(FONT_BOLD, COLOR_ACCENT), title);
}

static void show_units(const ui_armada *screen, ui_gui *gui, ui_box *list)
{
    const fray_armada *armada = armada_of(screen);
    const int32_t *units = pasted_fleet(screen)->units;
    const double width = (list->w - 2 * PADDING) / COLUMNS;
    ui_box row = {0};
    int32_t shown = 0;
    for (int32_t type = 0; type < armada->type_count && screen->paste.imported.units; type++) {
        if (units[type] == 0)
            continue;
        if (shown++ % COLUMNS == 0)
            row = box_cut_top(list, UNIT_HEIGHT, 0);
        ui_box cell = box_cut_left(&row, width, 2 * PADDING);
        if (!gui)
            continue;
        draw_unit_in_row(gui->canvas, &cell, armada, type, screen->paste.side, false);
        text_line(gui->canvas, box_cut_right(&cell, COUNT_WIDTH, GAP),
                  pen_right(FONT_BODY, COLOR_TEXT), format_amount(units[type]).text);
        text_line(gui->canvas, cell, pen_left(FONT_BODY, COLOR_TEXT), armada->types[type].name);
    }
    if (shown > 0)
        return;
    row = box_cut_top(list, FACT_HEIGHT, 0);
    if (gui)
        text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
                  screen->paste.imported.units ? "The text lists no units, so the fleet is empty."
                                               : "The text has only levels, so the units stay.");
}

static void show_figure(ui_gui *gui, ui_box *column, const char *name, double value, bool pasted)
{
    if (gui)
        armada_show_fact(
            gui, column, name,
            string_format("%s%s", pasted ? "" : "not given, stays ", format_amount(value).text)
                .text);
}

static void show_levels_and_resources(const ui_armada *screen, ui_gui *gui, ui_box *list)
{
    const fray_imported *imported = &screen->paste.imported;
    const fray_armada_tech *tech = &pasted_fleet(screen)->tech;
    const fray_armada_resources *resources = &armada_of(screen)->resources;
    box_cut_top(list, GAP, 0);
    ui_box right = box_cut_top(list, 3 * FACT_HEIGHT, GAP);
    ui_box left = box_cut_left(&right, (right.w - 2 * PADDING) / COLUMNS, 2 * PADDING);
    show_figure(gui, &left, "Weapons", tech->weapons, imported->levels[0]);
    show_figure(gui, &left, "Shielding", tech->shielding, imported->levels[1]);
    show_figure(gui, &left, "Armor", tech->armor, imported->levels[2]);
    if (screen->paste.side == FRAY_ATTACKER)
        return;
    show_figure(gui, &right, "Metal", (double)resources->metal, imported->resources[0]);
    show_figure(gui, &right, "Crystal", (double)resources->crystal, imported->resources[1]);
    show_figure(gui, &right, "Deuterium", (double)resources->deuterium, imported->resources[2]);
}

/* Puts the line in words before the message, as pasted text has no file to name. */
static fray_error with_line_in_message(const fray_error *error)
{
    fray_error plain = {.status = error->status};
    char text[2 * FRAY_MESSAGE_SIZE];
    snprintf(text, sizeof text, "Line %d: %s", error->line, error->message);
    fray_text_printable(plain.message, sizeof plain.message,
                        error->line > 0 ? text : error->message);
    return plain;
}

/* Returns the height of it all. With no `gui` it draws nothing. */
static double show_content(const ui_armada *screen, ui_canvas *canvas, ui_gui *gui, ui_box list)
{
    const double top = list.y;
    const fray_warnings *left_out = &screen->paste.left_out;
    show_title(gui, &list, "Read");
    show_units(screen, gui, &list);
    show_levels_and_resources(screen, gui, &list);
    show_title(gui, &list, left_out->count > 0 ? "Left out" : "Nothing was left out");
    for (size_t index = 0; index < left_out->count; index++) {
        const fray_error warning = with_line_in_message(&left_out->items[index]);
        const ui_box row =
            box_cut_top(&list, text_block_height(canvas, FONT_BODY, list.w, warning.message), 4);
        if (gui)
            text_block(canvas, row, pen_left(FONT_BODY, COLOR_TEXT), warning.message);
    }
    return list.y - top;
}

static void show_sheet(void *owner, ui_gui *gui)
{
    ui_armada *screen = owner;
    const fray_side side = screen->paste.side;
    const double content =
        show_content(screen, gui->canvas, NULL, (ui_box){0, 0, LIST_WIDTH, INT32_MAX});
    ui_box room =
        gui_sheet(gui, SHEET_WIDTH, SHEET_FRAME + content + GAP + BUTTON_HEIGHT, "paste",
                  string_format("Pasted into the %s's %s", fray_side_name(side),
                                title_of_fleet(armada_of(screen), side, screen->fleets[side]).text)
                      .text);
    ui_box footer = box_cut_bottom(&room, BUTTON_HEIGHT, GAP);
    gui_done(gui, box_cut_right(&footer, 120, GAP), "Close");
    text_line(gui->canvas, footer, pen_left(FONT_BODY, COLOR_DIM),
              "Undo takes the whole paste back.");
    ui_box list = scroll_begin(gui, &screen->paste.scroll, room, content);
    list.w = LIST_WIDTH;
    show_content(screen, gui->canvas, gui, list);
    scroll_end(gui, &screen->paste.scroll);
}

static void paste(ui_armada *screen, fray_side side, const char *text)
{
    ui_model_page *model_page = &screen->model_page;
    const fray_import_target target = {armada_of(screen), side, screen->fleets[side]};
    fray_warnings_release(&screen->paste.left_out);
    screen->paste = (ui_armada_paste){.side = side};
    fray_error error = {.message =
                            "The clipboard holds no text. Copy an espionage report or a fleet "
                            "list first."};
    if (text[0] && fray_import_fleet(text, strlen(text), "", &target, &screen->paste.imported,
                                     &screen->paste.left_out, &error) == FRAY_OK) {
        model_page_commit(model_page, NULL);
        overlay_open(&model_page->screen.overlays, show_sheet, screen);
        return;
    }
    error = with_line_in_message(&error);
    notice_warn(model_page->screen.app, "Nothing was pasted", &error);
}

static bool has_several_lines(const char *text)
{
    text += strspn(text, "\r\n");
    text += strcspn(text, "\r\n");
    return text[strspn(text, "\r\n")] != '\0';
}

void armada_show_paste_button(ui_armada *screen, ui_gui *gui, ui_box box, fray_side side)
{
    const ui_input input = gui->input;
    if (!gui_button(gui, box,
                    (ui_button){.label = "Paste",
                                .icon = "paste",
                                .command = SDLK_v,
                                .tip = "Fill this fleet from an espionage report or a fleet list"}))
        return;
    char *text = clipboard_text();
    /* A field that is being typed in keeps Ctrl+V, except for text that no field could hold. */
    if (input.type == INPUT_EDIT && !(text && has_several_lines(text)))
        gui->input = input;
    else
        paste(screen, side, text ? text : "");
    SDL_free(text);
}
