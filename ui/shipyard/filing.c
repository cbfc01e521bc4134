/* Opening, saving and watching the design file, and the questions that guard unsaved work. */
#include "shipyard/state.h"
#include "widgets/button.h"

#include <string.h>

static const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static void announce(ui_shipyard *shipyard, const char *news)
{
    shipyard->news = news;
    shipyard->news_revision = yard_revision(shipyard->yard);
}

static void forget_arrival(ui_shipyard *shipyard)
{
    fray_design_file_destroy(shipyard->arrival);
    shipyard->arrival = NULL;
    shipyard->popup = NULL;
}

static bool is_reload(const ui_shipyard *shipyard)
{
    const char *path = yard_path(shipyard->yard);
    return path[0] && strcmp(shipyard->arrival_path.text, path) == 0;
}

static void adopt_arrival(ui_shipyard *shipyard)
{
    fray_error error;
    const bool reload = is_reload(shipyard);
    if (yard_adopt(shipyard->yard, shipyard->arrival, shipyard->arrival_path.text, &error))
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
    yard_notice_file(shipyard->yard);
    fray_text_copy(shipyard->arrival_path.text, sizeof shipyard->arrival_path.text,
                   yard_path(shipyard->yard));
    shipyard->arrival =
        fray_design_file_load(shipyard->arrival_path.text, &app->settings.loading, &error);
    if (shipyard->arrival)
        adopt_arrival(shipyard);
    else
        app_warn(app, "The file changed, but cannot be read", &error);
}

static void ask_to_reload(ui_shipyard *shipyard, ui_gui *gui)
{
    const ui_phrase text = phrase("Another program has changed %s. Reloading it loses the changes "
                                  "that you have made here.",
                                  file_name(yard_path(shipyard->yard)));
    const ui_answer answer = gui_ask(
        gui, (ui_question){"warning", "Reload the file?", text.text, "Reload", "Keep mine"});
    if (answer == ANSWER_PENDING)
        return;
    shipyard->popup = NULL;
    if (answer == ANSWER_YES)
        reload(shipyard);
    else
        yard_notice_file(shipyard->yard);
}

void filing_watch(ui_shipyard *shipyard)
{
    if (shipyard->popup || !yard_file_changed(shipyard->yard))
        return;
    if (yard_is_unsaved(shipyard->yard))
        shipyard->popup = ask_to_reload;
    else
        reload(shipyard);
}

void filing_receive(ui_shipyard *shipyard, fray_design_file *file, const char *path)
{
    shipyard->arrival = file;
    fray_text_copy(shipyard->arrival_path.text, sizeof shipyard->arrival_path.text,
                   strcmp(path, "-") == 0 ? "" : path);
    if (yard_is_unsaved(shipyard->yard))
        shipyard->popup = ask_about_arrival;
    else
        adopt_arrival(shipyard);
}

static bool save(ui_shipyard *shipyard, const char *path, fray_error *error)
{
    const bool saved = yard_save(shipyard->yard, path, error);
    if (saved)
        announce(shipyard, "saved");
    return saved;
}

static bool open_chosen(ui_shipyard *shipyard, const char *path, fray_error *error)
{
    fray_design_file *file =
        fray_design_file_load(path, &shipyard->screen.app->settings.loading, error);
    if (file)
        filing_receive(shipyard, file, path);
    return file != NULL;
}

static void browse(ui_shipyard *shipyard, ui_gui *gui)
{
    ui_browser *browser = &shipyard->browser;
    if (gui_browser(gui, browser)) {
        fray_error error;
        const bool done =
            (browser->errand.saving ? save : open_chosen)(shipyard, browser->chosen.text, &error);
        browser_answer(browser, done ? NULL : &error);
    }
    if (!browser->open && shipyard->popup == browse)
        shipyard->popup = NULL;
}

static void start_browsing(ui_shipyard *shipyard, bool saving)
{
    const char *path = yard_path(shipyard->yard);
    browser_open(&shipyard->browser,
                 (ui_errand){.title = saving ? "Save the designs" : "Open a design file",
                             .data_folder = shipyard->screen.app->settings.data_folder,
                             .saving = saving,
                             .name = !saving   ? NULL
                                     : path[0] ? file_name(path)
                                               : "designs"});
    shipyard->popup = browse;
}

static void save_in_place(ui_shipyard *shipyard)
{
    fray_error error;
    if (!save(shipyard, yard_path(shipyard->yard), &error))
        app_warn(shipyard->screen.app, "The designs cannot be saved", &error);
}

static void ask_to_overwrite(ui_shipyard *shipyard, ui_gui *gui)
{
    const ui_phrase text = phrase("%s will be written afresh from the designs here. Its comments "
                                  "and layout are not kept.",
                                  file_name(yard_path(shipyard->yard)));
    const ui_answer answer =
        gui_ask(gui, (ui_question){"warning", "Replace the file?", text.text, "Replace", "Cancel"});
    if (answer != ANSWER_PENDING)
        shipyard->popup = NULL;
    if (answer == ANSWER_YES)
        save_in_place(shipyard);
}

static void start_saving(ui_shipyard *shipyard)
{
    if (!yard_path(shipyard->yard)[0])
        start_browsing(shipyard, true);
    else if (yard_owns_file(shipyard->yard))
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
        start_browsing(shipyard, true);
    if (gui_button(gui, box_cut_right(row, 88, 4),
                   (ui_button){.label = "Save",
                               .icon = "save",
                               .tip = "Save all the designs in one file  [Ctrl+S]"}) ||
        gui_command(gui, SDLK_s))
        start_saving(shipyard);
    if (gui_button(gui, box_cut_right(row, 88, 2 * GAP),
                   (ui_button){
                       .label = "Open", .icon = "folder", .tip = "Open a design file  [Ctrl+O]"}) ||
        gui_command(gui, SDLK_o))
        start_browsing(shipyard, false);
}

void filing_show_status(const ui_shipyard *shipyard, ui_gui *gui, ui_box box)
{
    const char *path = yard_path(shipyard->yard);
    const bool unsaved = yard_is_unsaved(shipyard->yard);
    const bool fresh = shipyard->news && shipyard->news_revision == yard_revision(shipyard->yard);
    const char *state = unsaved ? "unsaved changes" : fresh ? shipyard->news : "";
    const char *name = path[0] ? file_name(path) : unsaved ? "No file yet" : "The classic designs";
    const double width = lesser(text_width(gui->canvas, FONT_BODY, name),
                                box.w - GAP - text_width(gui->canvas, FONT_BODY, state));
    gui_tooltip(gui, box, path);
    text_line(gui->canvas, box_cut_left(&box, width, GAP), pen_left(FONT_BODY, COLOR_DIM), name);
    text_line(gui->canvas, box, pen_left(FONT_BODY, unsaved ? COLOR_ACCENT : COLOR_GOOD), state);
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
    if (yard_is_unsaved(shipyard->yard) && shipyard->screen.app->kept_count == 0)
        shipyard->popup = ask_to_leave;
    else
        app_leave_to_menu(shipyard->screen.app);
}

void filing_release(ui_shipyard *shipyard)
{
    browser_close(&shipyard->browser);
    forget_arrival(shipyard);
}
