/* What the screens that edit a scenario share: its document, its check, and the top row with its
 * name, New, Stock and the file bar. */
#ifndef UI_SHARED_EDITOR_SCENARIO_EDITOR_H
#define UI_SHARED_EDITOR_SCENARIO_EDITOR_H

#include "kit/widgets/picker.h"
#include "shared/editor/file_bar.h"

enum { MOST_STOCK_SCENARIOS = 64 };

/* The callbacks from the editor to its screen. */
typedef struct ui_scenario_editor_owner {
    /* The scenario that New starts from. NULL on failure. */
    fray_scenario *(*blank)(ui_screen *screen, fray_error *error);

    /* Called after each change, once `scenario` and `fault` are up to date. */
    void (*changed)(ui_screen *screen, ui_document_change change);
} ui_scenario_editor_owner;

typedef struct ui_stock_entry {
    char name[FRAY_NAME_SIZE];
    char description[FRAY_DESCRIPTION_SIZE];
} ui_stock_entry;

/* Start from zeroes. */
typedef struct ui_scenario_editor {
    const ui_scenario_editor_owner *owner;
    ui_document document;
    ui_file_bar file_bar;
    fray_scenario *scenario; /* the document's content */
    fray_error fault;        /* why it cannot be fought, unless the status is FRAY_OK */
    ui_string fault_text;

    ui_picker stock_picker;
    ui_stock_entry stock[MOST_STOCK_SCENARIOS];
    int stock_count;
} ui_scenario_editor;

/* The editor owns the scenario from then on, and keeps to its model. `path` may be "". False if the
 * scenario is NULL or memory runs out. */
bool scenario_editor_start(ui_scenario_editor *editor, ui_screen *screen,
                           const ui_scenario_editor_owner *owner, fray_scenario *scenario,
                           const char *path);
void scenario_editor_release(ui_scenario_editor *editor);

/* The top row of the page. Returns whether the scenario was renamed, which changes no battle. */
bool scenario_editor_show_header(ui_scenario_editor *editor, ui_gui *gui, ui_box row,
                                 const char *title);

/* Why the scenario cannot be fought, as a sentence, or NULL. */
const char *scenario_editor_fault(const ui_scenario_editor *editor);

/* Whether the stock list, the browser or a question about a file is open. */
bool scenario_editor_has_overlay(const ui_scenario_editor *editor);

#endif
