#include "screens/shipyard/shipyard.h"

#include "kit/draw/backdrop.h"
#include "kit/widgets/button.h"
#include "kit/widgets/page_frame.h"
#include "screens/shipyard/state.h"
#include "shared/battle_launch.h"

#include <stdlib.h>

enum { SLOTS_HEIGHT = 72, SIDE_WIDTH = 300, SHIPYARD_SKY = 23 };

void shipyard_refresh(ui_shipyard *shipyard)
{
    fray_design_rate(library_catalogue(shipyard->library),
                     library_selected_design(shipyard->library), &shipyard->ratings, NULL);
    test_panel_refresh(shipyard);
}

fray_tech shipyard_tech(const ui_shipyard *shipyard)
{
    fray_tech tech = shipyard->ratings.tech;
    for (int field = 0; field < FRAY_FIELD_COUNT; field++)
        if (shipyard->side_tech.level[field] != 0)
            tech.level[field] = shipyard->side_tech.level[field];
    return tech;
}

bool shipyard_lacks(const ui_shipyard *shipyard, const fray_part *part)
{
    const fray_tech tech = shipyard_tech(shipyard);
    return fray_known_parts_given(&shipyard->known) &&
           !fray_part_is_known(library_catalogue(shipyard->library), &shipyard->known, &tech, part);
}

void shipyard_change(ui_shipyard *shipyard, const ui_design_page *page, int slot,
                     const char *subject)
{
    /* A design that cannot be filled cannot be rated either, which the change reports. */
    ui_design_page filled = *page;
    for (fray_design *design = filled.at; design < filled.at + LIBRARY_SLOTS; design++)
        fray_design_fill_weapons(library_catalogue(shipyard->library), design, NULL);
    fray_error error;
    if (!library_change(shipyard->library, &filled, slot, subject, &error))
        notice_warn(shipyard->screen.app, "This cannot be built", &error);
}

void shipyard_put(ui_shipyard *shipyard, const fray_design *design, const char *subject)
{
    ui_design_page page = library_copy_page(shipyard->library);
    page.at[shipyard->library->selected] = *design;
    shipyard_change(shipyard, &page, shipyard->library->selected, subject);
}

static void ask_about_leaving(void *owner, ui_gui *gui)
{
    const ui_shipyard *shipyard = owner;
    if (gui_ask(gui,
                (ui_question){"warning", "Leave without saving?",
                              "Your designs stay in the shipyard, and can fight in custom battles, "
                              "but only until you quit.",
                              "Leave", "Keep editing"}) == ANSWER_YES)
        navigation_back(shipyard->screen.app);
}

static void leave(ui_shipyard *shipyard)
{
    ui_app *app = shipyard->screen.app;
    if (!document_is_saved(&shipyard->library->document) && app->caller_count == 0)
        overlay_open(&shipyard->screen.overlays, ask_about_leaving, shipyard);
    else
        navigation_back(app);
}

static void show_tools(ui_shipyard *shipyard, ui_gui *gui, ui_box row)
{
    ui_app *app = shipyard->screen.app;
    const ui_design_test *test = &shipyard->test;
    if (page_heading(gui, &row, navigation_back_label(app), "Shipyard"))
        leave(shipyard);
    if (gui_button(gui, box_cut_right(&row, 160, 2 * GAP),
                   (ui_button){.label = "Test in battle",
                               .icon = "attack",
                               .primary = true,
                               .key = SDLK_t,
                               .tip = "Fight the enemy chosen below, and then come back here",
                               .refusal = test->battle_scenario ? NULL : test->refusal.text}))
        launch_battle(app, test->battle_scenario, (ui_battle_origin){0}, TRANSITION_CALL);
    file_bar_show_files(&shipyard->file_bar, gui, &row);
    if (gui_button(gui, box_cut_right(&row, 132, 2 * GAP),
                   (ui_button){.label = "New design",
                               .icon = "plus",
                               .key = SDLK_n,
                               .tip = "Start from an empty hull, a stock design or a copy"}))
        slots_open_templates(shipyard);
    file_bar_show_history(&shipyard->file_bar, gui, &row);
    file_bar_show_status(&shipyard->file_bar, gui, row);
}

static void show_body(ui_shipyard *shipyard, ui_gui *gui, ui_box room)
{
    ui_box side = box_cut_right(&room, greater(SIDE_WIDTH, room.w * 0.23), MARGIN);
    shipyard->pointed_part_slot = -1;
    parts_panel_show(shipyard, gui, box_cut_left(&room, round(room.w * 0.54), MARGIN));
    ship_panel_show(shipyard, gui, room);
    if (shipyard->request.side)
        request_show_tech(shipyard, gui, &side);
    else
        tech_panel_show(shipyard, gui, &side);
    test_panel_show(shipyard, gui, side);
}

static void pass(ui_screen *screen, ui_gui *gui)
{
    ui_shipyard *shipyard = (ui_shipyard *)screen;

    backdrop_draw(gui->canvas, (ui_sky){.seed = SHIPYARD_SKY});
    ui_box room = page_room(gui->canvas);
    shipyard_refresh(shipyard);

    if (shipyard->request.side) {
        request_show_header(shipyard, gui, &room);
    } else {
        show_tools(shipyard, gui, box_cut_top(&room, BUTTON_HEIGHT, MARGIN));
        slots_show(shipyard, gui, box_cut_top(&room, SLOTS_HEIGHT, MARGIN));
    }
    shipyard_refresh(shipyard);
    show_body(shipyard, gui, room);
}

static void update(ui_screen *screen, double seconds)
{
    (void)seconds;
    file_bar_update(&((ui_shipyard *)screen)->file_bar);
}

static ui_file_watch watch_files(const ui_screen *screen)
{
    return file_bar_watch(&((const ui_shipyard *)screen)->file_bar);
}

static bool take_file(ui_screen *screen, fray_file *file, const char *path)
{
    return file_bar_take_file(&((ui_shipyard *)screen)->file_bar, file, path);
}

static void destroy(ui_screen *screen)
{
    ui_shipyard *shipyard = (ui_shipyard *)screen;
    test_panel_release(&shipyard->test);
    enemy_list_release(&shipyard->enemies);
    file_bar_release(&shipyard->file_bar);
    fray_design_file_destroy(shipyard->stock);
    if (shipyard->request.side)
        library_destroy(shipyard->library);
    free(shipyard);
}

static const char *unsaved_design(const ui_screen *screen, bool quitting)
{
    (void)quitting;
    const ui_shipyard *shipyard = (const ui_shipyard *)screen;
    return shipyard->request.accepted || document_is_saved(&shipyard->library->document)
               ? NULL
               : "this design";
}

/* A dropped file then opens over this screen, which waits, and does not replace it. */
static bool decline_file(ui_screen *screen, fray_file *file, const char *path)
{
    (void)screen;
    (void)file;
    (void)path;
    return false;
}

static const ui_shortcut shortcuts[] = {
    {"1 to 6", "Choose a slot"},
    {"N", "New design"},
    {"F", "Fill the hull for a role"},
    {"K", "Shrink to fit"},
    {"P", "Choose its picture; then arrows, Tab and Return"},
    {"E", "Choose the enemy"},
    {"T", "Test in battle"},
    {"Ctrl+Z, Ctrl+Y", "Undo and redo"},
    {"Ctrl+O, Ctrl+S", "Open and save; with Shift, save as"},
    {"Typing, in a table", "Search it; then Up, Down and Return"},
    {"Tab, in a table", "Its next tab"},
    {"Ctrl+R, in a table", "Look the part up in the reference"},
    {"Ctrl+T, in a table", "Sort weapons by tech or by damage"},
    {"Escape", "Leave"},
    {NULL, NULL},
};

static const ui_screen_type shipyard_type = {.pass = pass,
                                             .update = update,
                                             .watch_files = watch_files,
                                             .take_file = take_file,
                                             .destroy = destroy,
                                             .shortcuts = shortcuts};

static const ui_shortcut request_shortcuts[] = {
    {"U", "Use this design"},
    {"N", "Start from another design"},
    {"F", "Fill the hull for a role"},
    {"K", "Shrink to fit"},
    {"P", "Choose its picture; then arrows, Tab and Return"},
    {"Ctrl+Z, Ctrl+Y", "Undo and redo"},
    {"Typing, in a table", "Search it; then Up, Down and Return"},
    {"Ctrl+R, in a table", "Look the part up in the reference"},
    {"Ctrl+T, in a table", "Sort weapons by tech or by damage"},
    {"Escape", "Cancel"},
    {NULL, NULL},
};

static const ui_screen_type request_type = {.pass = pass,
                                            .result = request_result,
                                            .unsaved_work = unsaved_design,
                                            .take_file = decline_file,
                                            .destroy = destroy,
                                            .shortcuts = request_shortcuts};

ui_shipyard *shipyard_of(ui_screen *screen)
{
    return screen && (screen->type == &shipyard_type || screen->type == &request_type)
               ? (ui_shipyard *)screen
               : NULL;
}

static const char *suggest_name(const void *content)
{
    (void)content;
    return "designs";
}

static bool can_save(const ui_screen *screen, fray_error *error)
{
    const char *repeated = library_repeated_name(((const ui_shipyard *)screen)->library);
    if (repeated)
        *error = error_of(
            string_format("Two of them are named \"%s\". Rename one first.", repeated).text);
    return !repeated;
}

static const ui_file_bar_type design_file_bar = {.work = "these designs",
                                                 .discard_action = "Open",
                                                 .nameless = "The classic designs",
                                                 .open_title = "Open a design file",
                                                 .save_title = "Save the designs",
                                                 .save_tip = "Save all the designs in one file",
                                                 .save_failure = "The designs cannot be saved",
                                                 .source = "the designs here",
                                                 .suggest_name = suggest_name,
                                                 .can_save = can_save};

/* Without memory for a copy of the battle, the enemy is the usual one. */
static void take_enemy(ui_shipyard *shipyard, const fray_scenario *battle, fray_side side)
{
    if (!battle || !side_is_an_enemy(battle, side))
        return;
    shipyard->enemies.given_battle = fray_scenario_clone(battle);
    shipyard->enemies.given_side = side;
    if (!shipyard->enemies.given_battle)
        return;
    const ui_enemy enemy = enemy_list_given(&shipyard->enemies);
    test_panel_choose(&shipyard->test, &enemy);
}

static void keep_buildable(fray_design_file *stock, const fray_catalogue *catalogue,
                           const fray_fleet *side)
{
    size_t kept = 0;
    for (size_t index = 0; index < stock->design_count; index++)
        if (fray_fleet_check_design(catalogue, side, &stock->designs[index], NULL) == FRAY_OK)
            stock->designs[kept++] = stock->designs[index];
    stock->design_count = kept;
}

static ui_screen *create_for_request(ui_app *app, const ui_destination *destination,
                                     fray_error *error)
{
    ui_shipyard *shipyard = calloc(1, sizeof *shipyard);
    if (!shipyard)
        return NULL;
    shipyard->screen = (ui_screen){.type = &request_type, .app = app};
    shipyard->stock = fray_stock_designs(&app->settings.loading, error);
    if (!shipyard->stock || !request_open(shipyard, destination, error)) {
        destroy(&shipyard->screen);
        return NULL;
    }
    keep_buildable(shipyard->stock, library_catalogue(shipyard->library), shipyard->request.side);
    shipyard->file_bar = (ui_file_bar){&design_file_bar, &shipyard->screen,
                                       .document = &shipyard->library->document};
    return &shipyard->screen;
}

ui_screen *shipyard_create(ui_app *app, const ui_destination *destination, fray_error *error)
{
    if (destination->request)
        return create_for_request(app, destination, error);
    ui_design_library *library = app_library(app, destination->file != NULL, error);
    fray_design_file *stock = library ? fray_stock_designs(&app->settings.loading, error) : NULL;
    ui_shipyard *shipyard = stock ? calloc(1, sizeof *shipyard) : NULL;
    if (!shipyard) {
        fray_design_file_destroy(stock);
        return NULL;
    }
    shipyard->screen = (ui_screen){.type = &shipyard_type, .app = app};
    shipyard->library = library;
    shipyard->stock = stock;
    if (destination->fleet && fray_known_parts_given(&destination->fleet->known)) {
        shipyard->known = destination->fleet->known;
        shipyard->side_tech = destination->fleet->tech;
    }
    take_enemy(shipyard, destination->battle, (fray_side)!destination->side);
    shipyard->file_bar =
        (ui_file_bar){&design_file_bar, &shipyard->screen, .document = &library->document};
    if (destination->file)
        file_bar_take_file(&shipyard->file_bar, destination->file, destination->path);
    if (destination->file ? destination->path[0] != '\0' : destination->recovers)
        app_recover_document(app, &library->document, destination->file ? destination->path : NULL);
    return &shipyard->screen;
}
