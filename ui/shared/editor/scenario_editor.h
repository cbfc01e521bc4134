/* The paperwork of a screen that edits a scenario: its name, Undo, New, Stock, Open and Save, the
 * question about unsaved work, and dropped files. */
#ifndef UI_SHARED_EDITOR_SCENARIO_EDITOR_H
#define UI_SHARED_EDITOR_SCENARIO_EDITOR_H

#include "kit/widgets/file_browser.h"
#include "kit/widgets/picker.h"
#include "shared/screen.h"
#include "shared/storage/document.h"

enum { MOST_STOCK_SCENARIOS = 64 };

/* What a desk asks of the screen that it stands on. */
typedef struct ui_desk_owner {
    /* What New starts from. NULL on failure. */
    fray_scenario *(*blank)(ui_screen *screen, fray_error *error);

    /* A dropped file can come at any time. */
    void (*close_overlays)(ui_screen *screen);

    /* The draft has started afresh. */
    void (*replaced)(ui_screen *screen);

    /* Takes over a design file. If NULL, that goes to the shipyard. */
    void (*take_designs)(ui_screen *screen, fray_design_file *designs, const char *path);
} ui_desk_owner;

typedef enum ui_desk_errand { DESK_SAVING, DESK_OPENING, DESK_OPENING_DESIGNS } ui_desk_errand;

typedef struct ui_stock_entry {
    char name[FRAY_NAME_SIZE];
    char description[FRAY_DESCRIPTION_SIZE];
} ui_stock_entry;

/* Start from zeroes. */
typedef struct ui_desk {
    ui_screen *screen;
    const ui_desk_owner *owner;
    ui_draft draft;
    ui_path path;   /* of the file that it came from or went to last */
    bool has_saved; /* to that file, and not just opened it */

    ui_browser browser;
    ui_desk_errand request;
    ui_picker stock_list;
    ui_stock_entry stock[MOST_STOCK_SCENARIOS];
    int stock_count;
    fray_scenario *offered; /* would replace unsaved work */
    ui_path offered_path;
} ui_desk;

/* Takes over the scenario, whose model the desk then keeps to. `path` may be "". False if the
 * scenario is NULL or memory runs out. */
bool desk_start(ui_desk *desk, ui_screen *screen, const ui_desk_owner *owner,
                fray_scenario *scenario, const char *path);
void desk_release(ui_desk *desk);

/* The top row of the page. Whether the scenario was renamed, and no more. */
bool desk_show_header(ui_desk *desk, ui_gui *gui, ui_box row, const char *title);

/* Whether a list, the browser or a question lies over the screen. If so, draw the screen with
 * `gui->covers` raised, and then the cover. */
bool desk_covers(const ui_desk *desk);
void desk_show_cover(ui_desk *desk, ui_gui *gui);

/* For the screen's `take_file`. It declines what belongs on another screen, and a bad file. */
bool desk_take_file(ui_desk *desk, const char *path);

/* For an owner that takes designs. */
void desk_browse_designs(ui_desk *desk);

#endif
