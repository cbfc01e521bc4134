/* Opening, saving and watching the design file, and the questions that guard unsaved work. */
#include "kit/widgets/button.h"
#include "kit/widgets/page.h"
#include "screens/shipyard/state.h"

#include <string.h>

static void announce(ui_shipyard *shipyard, const char *news)
{
    shipyard->news = news;
    shipyard->news_revision = library_revision(shipyard->library);
}

static void forget_arrival(ui_shipyard *shipyard)
{
    fray_design_file_destroy(shipyard->arrival);
    shipyard->arrival = NULL;
    shipyard->popup = NULL;
}

static bool is_reload(const ui_shipyard *shipyard)
{
    const char *path = library_path(shipyard->library);
    return path[0] && strcmp(shipyard->arrival_path.text, path) == 0;
}

static void adopt_arrival(ui_shipyard *shipyard)
{
    fray_error error;
    const bool reload = is_reload(shipyard);
    if (library_adopt(shipyard->library, shipyard->arrival, shipyard->arrival_path.text, &error))
        announce(shipyard, reload ? "reloaded" : NULL);
    else
        app_warn(shipyard->screen.app, "This file cannot be opened", &error);
    forget_arrival(shipyard);
}

static void ask_about_arrival(ui_shipyard *shipyard, ui_gui *gui)
{
    const ui_answer answer = gui_ask_to_discard(gui, "Open", "these designs");
    if (answer == ANSWER_YES)
        adopt_arrival(shipyard);
    else if (answer == ANSWER_NO)
        forget_arrival(shipyard);
}

/* The file may change again while the player thinks, so it is read only once they agree. */
static void reload(ui_shipyard *shipyard)
{
    ui_app *app = shipyard->screen.app;
    fray_error error;
    if (library_reload(shipyard->library, &app->settings.loading, &error))
        announce(shipyard, "reloaded");
    else
        app_warn(app, "The file changed, but cannot be read", &error);
}

static void ask_to_reload(ui_shipyard *shipyard, ui_gui *gui)
{
    const ui_string text =
        string_format("Another program has changed %s. Reloading it loses the changes "
                      "that you have made here.",
                      path_name(library_path(shipyard->library)));
    const ui_answer answer = gui_confirm_destructive(
        gui, (ui_question){"warning", "Reload the file?", text.text, "Reload", "Keep mine"});
    if (answer == ANSWER_PENDING)
        return;
    shipyard->popup = NULL;
    if (answer == ANSWER_YES)
        reload(shipyard);
    else
        library_notice_file(shipyard->library);
}

void filing_watch(ui_shipyard *shipyard)
{
    if (shipyard->popup || !library_file_changed(shipyard->library))
        return;
    if (library_is_unsaved(shipyard->library))
        shipyard->popup = ask_to_reload;
    else
        reload(shipyard);
}

void filing_receive(ui_shipyard *shipyard, fray_design_file *file, const char *path)
{
    shipyard->arrival = file;
    fray_text_copy(shipyard->arrival_path.text, sizeof shipyard->arrival_path.text,
                   strcmp(path, "-") == 0 ? "" : path);
    if (library_is_unsaved(shipyard->library))
        shipyard->popup = ask_about_arrival;
    else
        adopt_arrival(shipyard);
}

static bool save(ui_shipyard *shipyard, const char *path, fray_error *error)
{
    const bool saved = library_save(shipyard->library, path, error);
    if (saved)
        announce(shipyard, "saved");
    return saved;
}

static bool open_chosen(ui_shipyard *shipyard, const char *path, fray_error *error)
{
    ui_app *app = shipyard->screen.app;
    fray_file file;
    if (!app_load(app, path, &file, error))
        return false;
    if (file.designs) {
        filing_receive(shipyard, file.designs, path);
        return true;
    }
    fray_file_release(&file);
    const bool opened = app_open_aside(app, path, error);
    app_keep_screen(app);
    return opened;
}

static void browse(ui_shipyard *shipyard, ui_gui *gui)
{
    ui_browser *browser = &shipyard->browser;
    if (gui_browser(gui, browser)) {
        fray_error error;
        const bool done =
            (browser->request.saving ? save : open_chosen)(shipyard, browser->chosen.text, &error);
        browser_answer(browser, done ? NULL : &error);
    }
    if (!browser->open && shipyard->popup == browse)
        shipyard->popup = NULL;
}

static void start_browsing(ui_shipyard *shipyard, bool saving)
{
    const char *path = library_path(shipyard->library);
    browser_open(&shipyard->browser,
                 (ui_browser_request){.title = saving ? "Save the designs" : "Open a design file",
                                      .data_folder = shipyard->screen.app->settings.data_folder,
                                      .saving = saving,
                                      .name = !saving   ? NULL
                                              : path[0] ? path_name(path)
                                                        : "designs"});
    shipyard->popup = browse;
}

static void save_in_place(ui_shipyard *shipyard)
{
    fray_error error;
    if (!save(shipyard, library_path(shipyard->library), &error))
        app_warn(shipyard->screen.app, "The designs cannot be saved", &error);
}

static void ask_to_overwrite(ui_shipyard *shipyard, ui_gui *gui)
{
    const ui_string text =
        string_format("%s will be written afresh from the designs here. Its comments "
                      "and layout are not kept.",
                      path_name(library_path(shipyard->library)));
    const ui_answer answer = gui_confirm_destructive(
        gui, (ui_question){"warning", "Replace the file?", text.text, "Replace", "Cancel"});
    if (answer != ANSWER_PENDING)
        shipyard->popup = NULL;
    if (answer == ANSWER_YES)
        save_in_place(shipyard);
}

static void refuse_name(ui_shipyard *shipyard, const char *name)
{
    fray_error error = {0};
    fray_text_copy(error.message, sizeof error.message,
                   string_format("Two of them are named \"%s\". Rename one first.", name).text);
    app_warn(shipyard->screen.app, "The designs cannot be saved", &error);
}

static void start_saving(ui_shipyard *shipyard, bool elsewhere)
{
    const char *repeated = library_repeated_name(shipyard->library);
    if (repeated)
        refuse_name(shipyard, repeated);
    else if (elsewhere || !library_path(shipyard->library)[0])
        start_browsing(shipyard, true);
    else if (library_owns_file(shipyard->library))
        save_in_place(shipyard);
    else
        shipyard->popup = ask_to_overwrite;
}

void filing_show(ui_shipyard *shipyard, ui_gui *gui, ui_box *row)
{
    if (gui_button(
            gui, box_cut_right(row, 88, 4),
            (ui_button){.label = "Save as", .tip = "Save to another file  [Ctrl+Shift+S]"}) ||
        (gui->input.shift && gui_command(gui, SDLK_s)))
        start_saving(shipyard, true);
    if (gui_button(gui, box_cut_right(row, 88, 4),
                   (ui_button){.label = "Save",
                               .icon = "save",
                               .command = SDLK_s,
                               .tip = "Save all the designs in one file"}))
        start_saving(shipyard, false);
    if (gui_button(
            gui, box_cut_right(row, 88, 2 * GAP),
            (ui_button){
                .label = "Open", .icon = "folder", .command = SDLK_o, .tip = "Open a design file"}))
        start_browsing(shipyard, false);
}

void filing_show_status(const ui_shipyard *shipyard, ui_gui *gui, ui_box box)
{
    const bool fresh = shipyard->news_revision == library_revision(shipyard->library);
    page_file_status(gui, box,
                     (ui_file_status){.path = library_path(shipyard->library),
                                      .nameless = "The classic designs",
                                      .unsaved = library_is_unsaved(shipyard->library),
                                      .news = fresh ? shipyard->news : NULL});
}

static void ask_to_leave(ui_shipyard *shipyard, ui_gui *gui)
{
    const ui_answer answer = gui_ask(
        gui, (ui_question){"warning", "Leave without saving?",
                           "Your designs stay in the shipyard, and can fight in custom battles, "
                           "but only until you quit.",
                           "Leave", "Keep editing"});
    if (answer != ANSWER_PENDING)
        shipyard->popup = NULL;
    if (answer == ANSWER_YES)
        app_leave_to_menu(shipyard->screen.app);
}

void filing_leave(ui_shipyard *shipyard)
{
    if (library_is_unsaved(shipyard->library) && shipyard->screen.app->kept_count == 0)
        shipyard->popup = ask_to_leave;
    else
        app_leave_to_menu(shipyard->screen.app);
}

void filing_release(ui_shipyard *shipyard)
{
    browser_close(&shipyard->browser);
    forget_arrival(shipyard);
}
