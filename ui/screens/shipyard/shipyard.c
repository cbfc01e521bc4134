#include "screens/shipyard/shipyard.h"

#include "kit/draw/backdrop.h"
#include "kit/widgets/button.h"
#include "kit/widgets/page.h"
#include "screens/shipyard/state.h"

#include <stdlib.h>

enum { SLOTS_HEIGHT = 72, SIDE_WIDTH = 300, SHIPYARD_SKY = 23 };

void shipyard_refresh(ui_shipyard *shipyard)
{
    fray_design_rate(library_catalogue(shipyard->library),
                     library_selected_design(shipyard->library), &shipyard->ratings, NULL);
    test_panel_refresh(shipyard);
}

void shipyard_change(ui_shipyard *shipyard, const ui_design_page *slots, const char *subject)
{
    fray_error error;
    if (!library_change(shipyard->library, slots, subject, &error))
        app_warn(shipyard->screen.app, "This cannot be built", &error);
}

void shipyard_put(ui_shipyard *shipyard, const fray_design *design, const char *subject)
{
    ui_design_page slots = library_copy_page(shipyard->library);
    slots.at[library_selected_slot(shipyard->library)] = *design;
    shipyard_change(shipyard, &slots, subject);
}

static void show_history(ui_design_library *library, ui_gui *gui, ui_box *row)
{
    const bool shifted_undo = gui->input.shift && gui->input.key == SDLK_z;
    if (gui_button(gui, box_cut_right(row, 42, 4),
                   (ui_button){.label = "Redo",
                               .icon = "redo",
                               .icon_only = true,
                               .command = shifted_undo ? SDLK_z : SDLK_y,
                               .refusal = library_can_redo(library) ? NULL : "Nothing to redo"}))
        library_redo(library);
    if (gui_button(gui, box_cut_right(row, 42, GAP),
                   (ui_button){.label = "Undo",
                               .icon = "undo",
                               .icon_only = true,
                               .command = shifted_undo ? 0 : SDLK_z,
                               .refusal = library_can_undo(library) ? NULL : "Nothing to undo"}))
        library_undo(library);
}

static void show_tools(ui_shipyard *shipyard, ui_gui *gui, ui_box row)
{
    ui_app *app = shipyard->screen.app;
    const ui_design_test *test = &shipyard->test;
    if (page_heading(gui, &row, app_way_out(app), "Shipyard"))
        filing_leave(shipyard);
    if (gui_button(gui, box_cut_right(&row, 160, 2 * GAP),
                   (ui_button){.label = "Test in battle",
                               .icon = "attack",
                               .primary = true,
                               .key = SDLK_t,
                               .tip = "Fight the enemy chosen below, and then come back here",
                               .refusal = test->battle_scenario ? NULL : test->error.message})) {
        app_start_battle(app, test->battle_scenario, false);
        app_keep_screen(app);
    }
    filing_show(shipyard, gui, &row);
    if (gui_button(gui, box_cut_right(&row, 132, 2 * GAP),
                   (ui_button){.label = "New design",
                               .icon = "plus",
                               .key = SDLK_n,
                               .tip = "Start from an empty hull, a stock design or a copy"}))
        slots_open_templates(shipyard);
    show_history(shipyard->library, gui, &row);
    filing_show_status(shipyard, gui, row);
}

static void show_body(ui_shipyard *shipyard, ui_gui *gui, ui_box room)
{
    ui_box side = box_cut_right(&room, greater(SIDE_WIDTH, room.w * 0.23), MARGIN);
    shipyard->pointed_part_slot = -1;
    parts_panel_show(shipyard, gui, box_cut_left(&room, round(room.w * 0.54), MARGIN));
    ship_panel_show(shipyard, gui, room);
    tech_panel_show(shipyard, gui, &side);
    test_panel_show(shipyard, gui, side);
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    ui_shipyard *shipyard = (ui_shipyard *)screen;
    ui_popup *popup = shipyard->popup;
    backdrop_draw(gui->canvas, (ui_sky){.seed = SHIPYARD_SKY});
    ui_box room = page_room(gui->canvas);
    shipyard_refresh(shipyard);
    gui->covers += popup != NULL;
    show_tools(shipyard, gui, box_cut_top(&room, BUTTON_HEIGHT, MARGIN));
    slots_show(shipyard, gui, box_cut_top(&room, SLOTS_HEIGHT, MARGIN));
    shipyard_refresh(shipyard);
    show_body(shipyard, gui, room);
    gui->covers -= popup != NULL;
    if (popup)
        popup(shipyard, gui);
}

static void update(ui_screen *screen, double seconds)
{
    (void)seconds;
    filing_watch((ui_shipyard *)screen);
}

static bool has_news(const ui_screen *screen)
{
    const ui_shipyard *shipyard = (const ui_shipyard *)screen;
    return !shipyard->popup && library_file_changed(shipyard->library);
}

static void destroy(ui_screen *screen)
{
    ui_shipyard *shipyard = (ui_shipyard *)screen;
    test_panel_release(&shipyard->test);
    filing_release(shipyard);
    fray_design_file_destroy(shipyard->stock);
    free(shipyard);
}

static const ui_shortcut shortcuts[] = {
    {"1 to 6", "Choose a slot"},
    {"N", "New design"},
    {"F", "Fill the hull for a role"},
    {"K", "Shrink to fit"},
    {"T", "Test in battle"},
    {"Ctrl+Z, Ctrl+Y", "Undo and redo"},
    {"Ctrl+O, Ctrl+S", "Open and save; with Shift, save as"},
    {"Typing, in a table", "Search it; then Up, Down and Return"},
    {"Escape", "Leave"},
    {NULL, NULL},
};

static const ui_screen_type shipyard_type = {.pass = pass,
                                             .update = update,
                                             .has_news = has_news,
                                             .destroy = destroy,
                                             .shortcuts = shortcuts};

ui_shipyard *shipyard_of(ui_screen *screen)
{
    return screen && screen->type == &shipyard_type ? (ui_shipyard *)screen : NULL;
}

static ui_shipyard *show(ui_app *app, fray_error *error)
{
    ui_design_library *library = library_of(app, error);
    fray_design_file *stock = library ? fray_stock_designs(&app->settings.loading, error) : NULL;
    if (!stock)
        return NULL;
    ui_shipyard *shipyard = calloc(1, sizeof *shipyard);
    if (!shipyard) {
        fray_design_file_destroy(stock);
        *error = no_memory_error();
        return NULL;
    }
    shipyard->screen = (ui_screen){&shipyard_type, app};
    shipyard->library = library;
    shipyard->stock = stock;
    app_show(app, &shipyard->screen, error);
    return shipyard;
}

void app_show_shipyard(ui_app *app)
{
    fray_error error;
    if (!show(app, &error))
        app_warn(app, "The shipyard cannot be shown", &error);
}

bool shipyard_open(ui_app *app, fray_design_file *file, const char *path, fray_error *error)
{
    ui_shipyard *shipyard = show(app, error);
    if (shipyard)
        filing_receive(shipyard, file, path);
    else
        fray_design_file_destroy(file);
    return shipyard != NULL;
}
