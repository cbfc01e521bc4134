#include "shared/editor/scenario_editor.h"

#include "app/app.h"
#include "kit/widgets/button.h"
#include "kit/widgets/page.h"
#include "shared/scenarios.h"

enum { TOOL_WIDTH = 88, NAME_WIDTH = 220, STOCK_LIST_WIDTH = 760 };

static fray_model model_of(const ui_desk *desk)
{
    return desk->draft.scenario->model;
}

static bool replace_draft(ui_desk *desk, fray_scenario *scenario, const char *path)
{
    if (!draft_start(&desk->draft, scenario))
        return false;
    fray_text_copy(desk->path.text, sizeof desk->path.text, path);
    desk->has_saved = false;
    desk->owner->replaced(desk->screen);
    return true;
}

bool desk_start(ui_desk *desk, ui_screen *screen, const ui_desk_owner *owner,
                fray_scenario *scenario, const char *path)
{
    desk->screen = screen;
    desk->owner = owner;
    return replace_draft(desk, scenario, path);
}

static void drop_offered(ui_desk *desk)
{
    fray_scenario_destroy(desk->offered);
    desk->offered = NULL;
}

static void uncover(ui_desk *desk)
{
    drop_offered(desk);
    desk->stock_list.open = false;
    browser_close(&desk->browser);
}

void desk_release(ui_desk *desk)
{
    uncover(desk);
    draft_release(&desk->draft);
}

static void take_offered(ui_desk *desk)
{
    const fray_error error = no_memory_error();
    if (!replace_draft(desk, desk->offered, desk->offered_path.text))
        app_warn(desk->screen->app, "This battle cannot be opened", &error);
    desk->offered = NULL;
}

/* Takes over the scenario, which replaces the draft unless the player would rather keep that. */
static void offer(ui_desk *desk, fray_scenario *scenario, const char *path)
{
    fray_text_copy(desk->offered_path.text, sizeof desk->offered_path.text, path);
    uncover(desk);
    desk->owner->close_overlays(desk->screen);
    desk->offered = scenario;
    if (draft_is_saved(&desk->draft))
        take_offered(desk);
}

static void offer_made(ui_desk *desk, fray_scenario *scenario, const fray_error *error)
{
    if (scenario)
        offer(desk, scenario, "");
    else
        app_warn(desk->screen->app, "This battle cannot be opened", error);
}

static void ask_about_discarding(ui_desk *desk, ui_gui *gui)
{
    const ui_answer answer = gui_ask_to_discard(gui, "Go on", "this battle");
    if (answer == ANSWER_YES)
        take_offered(desk);
    else if (answer == ANSWER_NO)
        drop_offered(desk);
}

/* Releases the file. False if it belongs on another screen. */
static bool take(ui_desk *desk, fray_file *file, const char *path)
{
    if (file->scenario && file->scenario->model == model_of(desk)) {
        offer(desk, file->scenario, path);
        return true;
    }
    if (file->designs && desk->owner->take_designs) {
        desk->owner->take_designs(desk->screen, file->designs, path);
        uncover(desk);
        return true;
    }
    fray_file_release(file);
    return false;
}

bool desk_take_file(ui_desk *desk, const char *path)
{
    fray_file file;
    fray_error error;
    return app_load(desk->screen->app, path, &file, &error) && take(desk, &file, path);
}

static bool open_file(ui_desk *desk, const char *path, fray_error *error)
{
    ui_app *app = desk->screen->app;
    fray_file file;
    if (!app_load(app, path, &file, error))
        return false;
    if (desk->request == DESK_OPENING_DESIGNS && !file.designs)
        *error = (fray_error){.message = "This is a battle, not a design file."};
    else if (file.replay)
        *error = (fray_error){.message = "This is a replay, not a scenario or designs."};
    else
        return take(desk, &file, path) || app_open_aside(app, path, error);
    fray_file_release(&file);
    return false;
}

static bool save(ui_desk *desk, const char *path, fray_error *error)
{
    if (draft_save(&desk->draft, path, error) != FRAY_OK)
        return false;
    fray_text_copy(desk->path.text, sizeof desk->path.text, path);
    desk->has_saved = true;
    return true;
}

static void browse(ui_desk *desk, ui_desk_errand request, const char *title)
{
    const bool saving = request == DESK_SAVING;
    const char *name = desk->path.text[0] ? path_name(desk->path.text) : desk->draft.scenario->name;
    desk->request = request;
    browser_open(&desk->browser,
                 (ui_browser_request){.title = title,
                                      .data_folder = desk->screen->app->settings.data_folder,
                                      .saving = saving,
                                      .name = saving ? name : NULL});
}

void desk_browse_designs(ui_desk *desk)
{
    browse(desk, DESK_OPENING_DESIGNS, "Open a design file");
}

static void pass_over_browser(ui_desk *desk, ui_gui *gui)
{
    if (!gui_browser(gui, &desk->browser))
        return;
    fray_error error;
    const char *path = desk->browser.chosen.text;
    const bool done =
        desk->request == DESK_SAVING ? save(desk, path, &error) : open_file(desk, path, &error);
    browser_answer(&desk->browser, done ? NULL : &error);
}

static void fill_stock_row(const void *context, int index, ui_row *row)
{
    const ui_stock_entry *entry = (const ui_stock_entry *)context + index;
    row->cells[0] = string_format("%s", entry->name);
    row->cells[1] = string_format("%s", entry->description);
    row->inks[1] = COLOR_DIM;
    row->note = row->cells[1];
}

static void pass_over_stock_list(ui_desk *desk, ui_gui *gui)
{
    static const ui_column columns[] = {{.width = 190}, {.width = 0}};
    const int row = gui_picker(gui, &desk->stock_list,
                               &(ui_table){.icon = "attack",
                                           .title = "Start from a stock scenario",
                                           .width = STOCK_LIST_WIDTH,
                                           .columns = columns,
                                           .column_count = SDL_arraysize(columns),
                                           .row_count = desk->stock_count,
                                           .fill = fill_stock_row,
                                           .context = desk->stock});
    if (row < 0)
        return;
    fray_error error;
    const char *id = fray_stock_scenario_id(model_of(desk), row);
    offer_made(desk, stock_scenario(id, &desk->screen->app->settings.loading, &error), &error);
}

static void open_stock_list(ui_desk *desk)
{
    for (; desk->stock_count < MOST_STOCK_SCENARIOS; desk->stock_count++) {
        const char *id = fray_stock_scenario_id(model_of(desk), desk->stock_count);
        fray_scenario *scenario = id ? stock_scenario(id, NULL, NULL) : NULL;
        if (!scenario)
            break;
        ui_stock_entry *entry = &desk->stock[desk->stock_count];
        fray_text_copy(entry->name, sizeof entry->name, scenario->name);
        fray_text_copy(entry->description, sizeof entry->description, scenario->description);
        fray_scenario_destroy(scenario);
    }
    picker_open(&desk->stock_list, -1);
}

bool desk_covers(const ui_desk *desk)
{
    return desk->offered || desk->stock_list.open || desk->browser.open;
}

void desk_show_cover(ui_desk *desk, ui_gui *gui)
{
    if (desk->offered)
        ask_about_discarding(desk, gui);
    else if (desk->stock_list.open)
        pass_over_stock_list(desk, gui);
    else if (desk->browser.open)
        pass_over_browser(desk, gui);
}

static bool tool(ui_gui *gui, ui_box *row, ui_button button)
{
    return gui_button(gui, box_cut_right(row, TOOL_WIDTH, GAP), button);
}

static void show_tools(ui_desk *desk, ui_gui *gui, ui_box *row)
{
    fray_error error;
    if (tool(gui, row,
             (ui_button){
                 .label = "Save", .icon = "save", .command = SDLK_s, .tip = "Save as a scenario"}))
        browse(desk, DESK_SAVING, "Save as a scenario");
    if (tool(gui, row,
             (ui_button){
                 .label = "Open", .icon = "folder", .command = SDLK_o, .tip = "Open a scenario"}))
        browse(desk, DESK_OPENING, "Open a scenario");
    if (tool(gui, row,
             (ui_button){.label = "Stock", .icon = "log", .tip = "Start from a stock scenario"}))
        open_stock_list(desk);
    if (tool(gui, row,
             (ui_button){.label = "New", .icon = "file", .command = SDLK_n, .tip = "Start afresh"}))
        offer_made(desk, desk->owner->blank(desk->screen, &error), &error);
    row->w -= GAP;
    const bool can_undo = draft_can_undo(&desk->draft);
    if (tool(gui, row,
             (ui_button){.label = "Undo",
                         .icon = "undo",
                         .command = SDLK_z,
                         .tip = "Take back the last change",
                         .refusal = can_undo ? NULL : "There is nothing to undo"}))
        draft_undo(&desk->draft);
}

bool desk_show_header(ui_desk *desk, ui_gui *gui, ui_box row, const char *title)
{
    ui_app *app = desk->screen->app;
    if (page_heading(gui, &row, app_way_out(app), title))
        app_leave_to_menu(app);
    show_tools(desk, gui, &row);
    fray_scenario *scenario = desk->draft.scenario;
    const ui_typed name = gui_text_field(gui, box_cut_left(&row, NAME_WIDTH, PADDING),
                                         (ui_text_field){.name = "Battle name",
                                                         .text = scenario->name,
                                                         .size = sizeof scenario->name,
                                                         .placeholder = "Name this battle",
                                                         .font = FONT_BOLD});
    if (name.changed)
        draft_commit(&desk->draft, scenario->name);
    page_file_status(gui, row,
                     (ui_file_status){.path = desk->path.text,
                                      .nameless = "",
                                      .unsaved = !draft_is_saved(&desk->draft),
                                      .news = desk->has_saved ? "saved" : NULL});
    return name.changed;
}
