#include "shared/editor/scenario_editor.h"

#include "kit/widgets/button.h"
#include "kit/widgets/page_frame.h"
#include "shared/app_state.h"
#include "shared/editor/scenario_document.h"
#include "shared/starting_scenarios.h"

enum { LEAST_NAME_WIDTH = 180, STOCK_LIST_WIDTH = 760 };

static const char *name_of(const void *scenario)
{
    return ((const fray_scenario *)scenario)->name;
}

static const ui_file_bar_type scenario_file_bar = {.work = "this battle",
                                                   .discard_action = "Go on",
                                                   .nameless = "",
                                                   .open_title = "Open a scenario",
                                                   .save_title = "Save as a scenario",
                                                   .save_tip = "Save as a scenario",
                                                   .save_failure = "The battle cannot be saved",
                                                   .source = "the battle here",
                                                   .suggest_name = name_of};

static void follow_change(void *listener, ui_document_change change)
{
    ui_scenario_editor *editor = listener;
    editor->scenario = editor->document.content;
    editor->fault.status = fray_scenario_check(editor->scenario, &editor->fault);
    if (editor->fault.status != FRAY_OK)
        editor->fault_text = error_sentence(&editor->fault);
    editor->owner->changed(editor->file_bar.screen, change);
}

bool scenario_editor_start(ui_scenario_editor *editor, ui_screen *screen,
                           const ui_scenario_editor_owner *owner, fray_scenario *scenario,
                           const char *path)
{
    if (!scenario)
        return false;
    editor->owner = owner;
    editor->document =
        (ui_document){&scenario_document_type, scenario_version_limit(scenario->model),
                      follow_change, .listener = editor};
    editor->file_bar = (ui_file_bar){&scenario_file_bar, screen, .document = &editor->document};
    return document_replace(&editor->document, scenario, path);
}

void scenario_editor_release(ui_scenario_editor *editor)
{
    if (editor->document.content)
        app_finish_document(editor->file_bar.screen->app, &editor->document);
    file_bar_release(&editor->file_bar);
    document_release(&editor->document);
}

/* If the scenario is NULL, `error` says why. */
static void offer(ui_scenario_editor *editor, fray_scenario *scenario, const fray_error *error)
{
    if (scenario)
        file_bar_offer(&editor->file_bar, scenario, "");
    else
        notice_warn(editor->file_bar.screen->app, "This battle cannot be opened", error);
}

static void fill_stock_row(const void *context, int index, ui_row *row)
{
    const ui_stock_entry *entry = (const ui_stock_entry *)context + index;
    row->cells[0] = string_format("%s", entry->name);
    row->cells[1] = string_format("%s", entry->description);
    row->inks[1] = COLOR_DIM;
    row->note = row->cells[1];
}

static void show_stock_list(void *owner, ui_gui *gui)
{
    static const ui_column columns[] = {{.width = 190}, {.width = 0}};
    ui_scenario_editor *editor = owner;
    const int row = gui_picker(gui, &editor->stock_picker,
                               &(ui_table){.icon = "attack",
                                           .title = "Start from a stock scenario",
                                           .width = STOCK_LIST_WIDTH,
                                           .columns = columns,
                                           .column_count = SDL_arraysize(columns),
                                           .row_count = editor->stock_count,
                                           .fill = fill_stock_row,
                                           .context = editor->stock});
    if (row < 0)
        return;
    fray_error error;
    const char *id = fray_stock_scenario_id(editor->scenario->model, row);
    offer(editor, stock_scenario(id, &editor->file_bar.screen->app->settings.loading, &error),
          &error);
}

static void open_stock_list(ui_scenario_editor *editor)
{
    for (; editor->stock_count < MOST_STOCK_SCENARIOS; editor->stock_count++) {
        const char *id = fray_stock_scenario_id(editor->scenario->model, editor->stock_count);
        fray_scenario *scenario = id ? stock_scenario(id, NULL, NULL) : NULL;
        if (!scenario)
            break;
        ui_stock_entry *entry = &editor->stock[editor->stock_count];
        fray_text_copy(entry->name, sizeof entry->name, scenario->name);
        fray_text_copy(entry->description, sizeof entry->description, scenario->description);
        fray_scenario_destroy(scenario);
    }
    picker_reset(&editor->stock_picker, -1);
    overlay_open(&editor->file_bar.screen->overlays, show_stock_list, editor);
}

bool scenario_editor_has_overlay(const ui_scenario_editor *editor)
{
    return file_bar_has_overlay(&editor->file_bar) ||
           overlay_is_open(&editor->file_bar.screen->overlays, show_stock_list);
}

static void show_buttons(ui_scenario_editor *editor, ui_gui *gui, ui_box *row)
{
    fray_error error;
    file_bar_show_files(&editor->file_bar, gui, row);
    if (gui_button(
            gui, box_cut_right(row, FILE_BUTTON_WIDTH, FILE_BUTTON_GAP),
            (ui_button){.label = "Stock", .icon = "log", .tip = "Start from a stock scenario"}))
        open_stock_list(editor);
    if (gui_button(
            gui, box_cut_right(row, FILE_BUTTON_WIDTH, 2 * GAP),
            (ui_button){.label = "New", .icon = "file", .command = SDLK_n, .tip = "Start afresh"}))
        offer(editor, editor->owner->blank(editor->file_bar.screen, &error), &error);
    file_bar_show_history(&editor->file_bar, gui, row);
}

bool scenario_editor_show_header(ui_scenario_editor *editor, ui_gui *gui, ui_box row,
                                 const char *title)
{
    ui_app *app = editor->file_bar.screen->app;
    if (page_heading(gui, &row, navigation_back_label(app), title))
        navigation_back(app);
    show_buttons(editor, gui, &row);
    fray_scenario *scenario = editor->scenario;
    const double name_width = greater(LEAST_NAME_WIDTH, row.w * 0.4);
    const ui_typed name = gui_text_field(gui, box_cut_left(&row, name_width, PADDING),
                                         (ui_text_field){.name = "Battle name",
                                                         .text = scenario->name,
                                                         .size = sizeof scenario->name,
                                                         .placeholder = "Name this battle",
                                                         .font = FONT_BOLD});
    if (name.changed)
        document_commit(&editor->document, scenario->name);
    file_bar_show_status(&editor->file_bar, gui, row);
    return name.changed;
}

const char *scenario_editor_fault(const ui_scenario_editor *editor)
{
    return editor->fault.status == FRAY_OK ? NULL : editor->fault_text.text;
}
