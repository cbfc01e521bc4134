#include "screens/shipyard/shipyard.h"

#include "kit/draw/backdrop.h"
#include "kit/widgets/button.h"
#include "kit/widgets/page.h"
#include "screens/shipyard/state.h"

#include <stdlib.h>

enum { SLOTS_HEIGHT = 72, SIDE_WIDTH = 300, SHIPYARD_SKY = 23 };

void shipyard_refresh(ui_shipyard *shipyard)
{
    fray_design_rate(yard_catalogue(shipyard->yard), yard_design(shipyard->yard),
                     &shipyard->ratings, NULL);
    trial_refresh(shipyard);
}

void shipyard_change(ui_shipyard *shipyard, const ui_slots *slots, const char *subject)
{
    fray_error error;
    if (!yard_change(shipyard->yard, slots, subject, &error))
        app_warn(shipyard->screen.app, "This cannot be built", &error);
}

void shipyard_put(ui_shipyard *shipyard, const fray_design *design, const char *subject)
{
    ui_slots slots = yard_slots(shipyard->yard);
    slots.at[yard_selected(shipyard->yard)] = *design;
    shipyard_change(shipyard, &slots, subject);
}

static void show_history(ui_yard *yard, ui_gui *gui, ui_box *row)
{
    const bool shifted_undo = gui->input.shift && gui->input.key == SDLK_z;
    if (gui_button(gui, box_cut_right(row, 42, 4),
                   (ui_button){.label = "Redo",
                               .icon = "redo",
                               .icon_only = true,
                               .command = shifted_undo ? SDLK_z : SDLK_y,
                               .refusal = yard_can_redo(yard) ? NULL : "Nothing to redo"}))
        yard_redo(yard);
    if (gui_button(gui, box_cut_right(row, 42, GAP),
                   (ui_button){.label = "Undo",
                               .icon = "undo",
                               .icon_only = true,
                               .command = shifted_undo ? 0 : SDLK_z,
                               .refusal = yard_can_undo(yard) ? NULL : "Nothing to undo"}))
        yard_undo(yard);
}

static void show_tools(ui_shipyard *shipyard, ui_gui *gui, ui_box row)
{
    ui_app *app = shipyard->screen.app;
    const ui_trial *trial = &shipyard->trial;
    if (page_heading(gui, &row, app_way_out(app), "Shipyard"))
        filing_leave(shipyard);
    if (gui_button(gui, box_cut_right(&row, 160, 2 * GAP),
                   (ui_button){.label = "Test in battle",
                               .icon = "attack",
                               .primary = true,
                               .key = SDLK_t,
                               .tip = "Fight the enemy chosen below, and then come back here",
                               .refusal = trial->duel ? NULL : trial->error.message})) {
        app_start_battle(app, trial->duel, false);
        app_keep_screen(app);
    }
    filing_show(shipyard, gui, &row);
    if (gui_button(gui, box_cut_right(&row, 132, 2 * GAP),
                   (ui_button){.label = "New design",
                               .icon = "plus",
                               .key = SDLK_n,
                               .tip = "Start from an empty hull, a stock design or a copy"}))
        slots_offer_models(shipyard);
    show_history(shipyard->yard, gui, &row);
    filing_show_status(shipyard, gui, row);
}

static void show_body(ui_shipyard *shipyard, ui_gui *gui, ui_box room)
{
    ui_box side = box_cut_right(&room, greater(SIDE_WIDTH, room.w * 0.23), MARGIN);
    shipyard->pointed_bay = -1;
    fittings_show(shipyard, gui, box_cut_left(&room, round(room.w * 0.54), MARGIN));
    hangar_show(shipyard, gui, room);
    tech_show(shipyard, gui, &side);
    trial_show(shipyard, gui, side);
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
    return !shipyard->popup && yard_file_changed(shipyard->yard);
}

static void destroy(ui_screen *screen)
{
    ui_shipyard *shipyard = (ui_shipyard *)screen;
    trial_release(&shipyard->trial);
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
    ui_yard *yard = yard_of(app, error);
    fray_design_file *stock = yard ? fray_stock_designs(&app->settings.loading, error) : NULL;
    if (!stock)
        return NULL;
    ui_shipyard *shipyard = calloc(1, sizeof *shipyard);
    if (!shipyard) {
        fray_design_file_destroy(stock);
        *error = no_memory_error();
        return NULL;
    }
    shipyard->screen = (ui_screen){&shipyard_type, app};
    shipyard->yard = yard;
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
