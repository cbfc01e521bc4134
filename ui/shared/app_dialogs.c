#include "kit/os/errors.h"
#include "kit/os/paths.h"
#include "kit/widgets/button.h"
#include "platform/transfers.h"
#include "shared/app_state.h"
#include "shared/options_sheet.h"

enum { OPTIONS_WIDTH = 120 };

static const ui_shortcut common_shortcuts[] = {
    {"Drop a file", "Open a scenario, designs or a replay"},
    {"Tab, Shift+Tab", "Go through the controls, outside a battle"},
    {"M", "Sound on or off"},
    {"F2 and F10", "The reference, and the options"},
    {"F11", "Full screen"},
    {"? or F1", "This list"},
    {NULL, NULL},
};

static const ui_shortcut gestures[] = {
    {"Tap", "Press a button, or choose a row"},
    {"Tap the board", "Preview a move or a shot"},
    {"Tap again", "Give that order"},
    {"Hold", "Read about it, without pressing it"},
    {"Drag", "Scroll a list, move a slider, or paint"},
    {"Second finger", "Cancel the touch"},
    {NULL, NULL},
};

static void show_notice(void *owner, ui_gui *gui)
{
    ui_notice *notice = owner;
    if (gui_ask(gui, (ui_question){notice->icon, notice->title, notice->text, "Close", NULL}) !=
        ANSWER_PENDING)
        notice->title = NULL;
}

static void open_notice(ui_app *app, const char *icon, const char *title)
{
    app->notice.icon = icon;
    app->notice.title = title;
    overlay_open(&app->dialogs, show_notice, &app->notice);
}

void notice_warn(ui_app *app, const char *title, const fray_error *error)
{
    /* A place or a key helps only someone who has the text that it is in. */
    if (error->file[0] || error->line > 0)
        fray_error_describe(error, app->notice.text, sizeof app->notice.text);
    else
        fray_text_copy(app->notice.text, sizeof app->notice.text, error_sentence(error).text);
    open_notice(app, "warning", title);
}

void notice_saved(ui_app *app, const char *title, const char *path)
{
    const ui_string download =
        string_format("It is kept in this browser, and downloaded as %s.", path_name(path));
    fray_text_copy(app->notice.text, sizeof app->notice.text,
                   transfers_are_needed() ? download.text : path);
    open_notice(app, "save", title);
}

void notice_autosave(ui_app *app, bool *failing, const char *title, const fray_error *error)
{
    if (error && app->closing) {
        app->exit_error = *error;
        app->exit_error_title = title;
    } else if (error && !*failing) {
        notice_warn(app, title, error);
    }
    *failing = error != NULL;
}

/* Without F10, this button is the way to the options from a battle. */
static void show_options_button(ui_app *app, ui_gui *gui, ui_box row)
{
    if (!gui_button(gui, box_cut_left(&row, OPTIONS_WIDTH, GAP), (ui_button){.label = "Options"}))
        return;
    overlay_dismiss(gui);
    options_sheet_open(app);
}

static void show_controls_list(void *owner, ui_gui *gui)
{
    ui_app *app = owner;
    if (gui->finger.in_use)
        show_options_button(app, gui, gui_list_shortcuts(gui, gestures, &(ui_shortcut){0}));
    else
        gui_list_shortcuts(gui, app->screen->type->shortcuts, common_shortcuts);
    if (gui_key(gui, SDLK_QUESTION))
        overlay_dismiss(gui);
}

void controls_list_open(ui_app *app)
{
    overlay_open(&app->dialogs, show_controls_list, app);
}

void app_dialogs_close(ui_app *app)
{
    overlays_close_all(&app->dialogs);
    app->notice.title = NULL;
}
