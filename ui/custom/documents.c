/* Starting afresh, opening, saving and undoing. */
#include "custom/state.h"
#include "widgets/button.h"
#include "widgets/page.h"

enum { TOOL_WIDTH = 88, STOCK_LIST_WIDTH = 760 };

static void take_offered(ui_custom *custom)
{
    const fray_error error = no_memory_error();
    if (draft_start(&custom->draft, custom->offered)) {
        custom->path = custom->offered_path;
        custom->has_saved = false;
        custom->odds.battles = 0;
    } else {
        app_warn(custom->screen.app, "This battle cannot be opened", &error);
    }
    custom->offered = NULL;
}

static void ask_about_discarding(ui_custom *custom, ui_gui *gui)
{
    const ui_answer answer = gui_ask_to_discard(gui, "Go on", "this battle");
    if (answer == ANSWER_YES)
        take_offered(custom);
    if (answer != ANSWER_PENDING)
        custom->sheet = NULL;
}

/* A dropped file can come at any time. */
static void close_overlays(ui_custom *custom)
{
    job_cancel(custom->counter_job);
    custom->counter_job = NULL;
    custom->sheet = NULL;
    custom->list = NULL;
    browser_close(&custom->browser);
}

/* Takes over the scenario, which replaces the draft unless the player would rather keep that. */
static void offer(ui_custom *custom, fray_scenario *scenario, const char *path)
{
    fray_scenario_destroy(custom->offered);
    custom->offered = scenario;
    fray_text_copy(custom->offered_path.text, sizeof custom->offered_path.text, path);
    close_overlays(custom);
    if (draft_is_saved(&custom->draft))
        take_offered(custom);
    else
        custom->sheet = ask_about_discarding;
}

static fray_scenario *empty_scenario(const ui_custom *custom, fray_error *error)
{
    *error = no_memory_error();
    fray_catalogue *catalogue = fray_catalogue_load(&custom->screen.app->settings.loading, error);
    fray_scenario *scenario = catalogue ? fray_scenario_create(FRAY_MODEL_TACTICAL) : NULL;
    if (!scenario) {
        fray_catalogue_destroy(catalogue);
        return NULL;
    }
    fray_catalogue_destroy(scenario->catalogue);
    scenario->catalogue = catalogue;
    return scenario;
}

bool documents_start(ui_custom *custom, fray_error *error)
{
    return draft_start(&custom->draft, empty_scenario(custom, error));
}

static void offer_made(ui_custom *custom, fray_scenario *scenario, const fray_error *error)
{
    if (scenario)
        offer(custom, scenario, "");
    else
        app_warn(custom->screen.app, "This battle cannot be opened", error);
}

static void show_designs(ui_custom *custom, fray_design_file *designs, const char *path)
{
    fray_design_file_destroy(custom->file_designs);
    custom->file_designs = designs;
    fray_text_copy(custom->file_path.text, sizeof custom->file_path.text, path);
    custom->file_stamp = stamp_of(path);
    if (custom->sheet != gallery_sheet)
        custom->side =
            tactical_of(custom)->fleets[FRAY_ATTACKER].stack_count < FRAY_MAX_FLEET_STACKS
                ? FRAY_ATTACKER
                : FRAY_DEFENDER;
    close_overlays(custom);
    custom->source = SOURCE_FILE;
    custom->gallery.offset = 0;
    custom->sheet = gallery_sheet;
}

static bool load(ui_app *app, const char *path, fray_file *file, fray_error *error)
{
    fray_warnings warnings = {0};
    fray_load_options loading = app->settings.loading;
    loading.warnings = &warnings;
    const bool loaded = fray_file_load(path, &loading, file, error) == FRAY_OK;
    if (loaded && warnings.count > 0)
        app_warn(app, "The file opened with a warning", &warnings.items[0]);
    fray_warnings_release(&warnings);
    return loaded;
}

bool documents_open(ui_custom *custom, const char *path, fray_error *error)
{
    fray_file file;
    if (!load(custom->screen.app, path, &file, error))
        return false;
    if (file.scenario) {
        offer(custom, file.scenario, path);
    } else if (file.designs) {
        show_designs(custom, file.designs, path);
    } else {
        fray_file_release(&file);
        *error = (fray_error){.message = "This is a replay, not a scenario or designs."};
        return false;
    }
    return true;
}

static bool open_designs(ui_custom *custom, const char *path, fray_error *error)
{
    fray_file file;
    if (!load(custom->screen.app, path, &file, error))
        return false;
    if (file.designs) {
        show_designs(custom, file.designs, path);
        return true;
    }
    fray_file_release(&file);
    *error = (fray_error){.message = "This is a battle, not a design file."};
    return false;
}

static bool save(ui_custom *custom, const char *path, fray_error *error)
{
    if (draft_save(&custom->draft, path, error) != FRAY_OK)
        return false;
    fray_text_copy(custom->path.text, sizeof custom->path.text, path);
    custom->has_saved = true;
    return true;
}

static void browse(ui_custom *custom, ui_errand errand,
                   bool (*use_file)(ui_custom *, const char *, fray_error *))
{
    errand.data_folder = custom->screen.app->settings.data_folder;
    custom->use_file = use_file;
    browser_open(&custom->browser, errand);
}

void documents_browse_designs(ui_custom *custom)
{
    browse(custom, (ui_errand){.title = "Open a design file"}, open_designs);
}

static void fill_stock_row(const void *context, int index, ui_row *row)
{
    const ui_stock_entry *entry = (const ui_stock_entry *)context + index;
    row->cells[0] = phrase("%s", entry->name);
    row->cells[1] = phrase("%s", entry->description);
    row->inks[1] = COLOR_DIM;
    row->note = row->cells[1];
}

static void stock_list(ui_custom *custom, ui_gui *gui)
{
    static const ui_column columns[] = {{.width = 190}, {.width = 0}};
    const int row = list_pick(custom, gui,
                              (ui_table){.icon = "attack",
                                         .title = "Start from a stock scenario",
                                         .width = STOCK_LIST_WIDTH,
                                         .columns = columns,
                                         .column_count = SDL_arraysize(columns),
                                         .row_count = custom->stock_count,
                                         .fill = fill_stock_row,
                                         .context = custom->stock});
    if (row < 0)
        return;
    fray_error error;
    const fray_load_options *loading = &custom->screen.app->settings.loading;
    offer_made(custom,
               stock_scenario(fray_stock_scenario_id(FRAY_MODEL_TACTICAL, row), loading, &error),
               &error);
}

static void open_stock_list(ui_custom *custom)
{
    for (; custom->stock_count < MOST_STOCK_SCENARIOS; custom->stock_count++) {
        const char *id = fray_stock_scenario_id(FRAY_MODEL_TACTICAL, custom->stock_count);
        fray_scenario *scenario = id ? stock_scenario(id, NULL, NULL) : NULL;
        if (!scenario)
            break;
        ui_stock_entry *entry = &custom->stock[custom->stock_count];
        fray_text_copy(entry->name, sizeof entry->name, scenario->name);
        fray_text_copy(entry->description, sizeof entry->description, scenario->description);
        fray_scenario_destroy(scenario);
    }
    list_open(custom, stock_list, -1);
}

static bool tool(ui_gui *gui, ui_box *row, SDL_Keycode command, ui_button button)
{
    return gui_button(gui, box_cut_right(row, TOOL_WIDTH, GAP), button) ||
           (!button.refusal && gui_command(gui, command));
}

void documents_show(ui_custom *custom, ui_gui *gui, ui_box *row)
{
    ui_draft *draft = &custom->draft;
    const char *name = custom->path.text[0] ? path_name(custom->path.text) : draft->scenario->name;
    fray_error error;
    if (tool(gui, row, SDLK_s,
             (ui_button){.label = "Save", .icon = "save", .tip = "Save as a scenario  [Ctrl+S]"}))
        browse(custom, (ui_errand){.title = "Save as a scenario", .saving = true, .name = name},
               save);
    if (tool(gui, row, SDLK_o,
             (ui_button){.label = "Open", .icon = "folder", .tip = "Open a scenario  [Ctrl+O]"}))
        browse(custom, (ui_errand){.title = "Open a scenario"}, documents_open);
    if (gui_button(
            gui, box_cut_right(row, TOOL_WIDTH, GAP),
            (ui_button){.label = "Stock", .icon = "log", .tip = "Start from a stock scenario"}))
        open_stock_list(custom);
    if (tool(gui, row, SDLK_n,
             (ui_button){.label = "New", .icon = "file", .tip = "Start afresh  [Ctrl+N]"}))
        offer_made(custom, empty_scenario(custom, &error), &error);
    row->w -= GAP;
    if (tool(gui, row, SDLK_z,
             (ui_button){.label = "Undo",
                         .icon = "undo",
                         .tip = "Take back the last change  [Ctrl+Z]",
                         .refusal = draft_can_undo(draft) ? NULL : "There is nothing to undo"}))
        draft_undo(draft);
}

void documents_show_status(const ui_custom *custom, ui_gui *gui, ui_box box)
{
    page_file_status(gui, box,
                     (ui_file_status){.path = custom->path.text,
                                      .nameless = "",
                                      .unsaved = !draft_is_saved(&custom->draft),
                                      .news = custom->has_saved ? "saved" : NULL});
}
