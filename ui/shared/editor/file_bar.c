#include "shared/editor/file_bar.h"

#include "kit/widgets/button.h"
#include "kit/widgets/page_frame.h"
#include "platform/transfers.h"
#include "shared/app_state.h"
#include "shared/open_file.h"

enum { HISTORY_BUTTON_WIDTH = 42 };

static void drop_offered(ui_file_bar *bar)
{
    if (bar->offered)
        bar->document->type->destroy(bar->offered);
    bar->offered = NULL;
}

void file_bar_release(ui_file_bar *bar)
{
    browser_close(&bar->browser);
    drop_offered(bar);
}

void file_bar_close_overlays(ui_file_bar *bar)
{
    file_bar_release(bar);
    overlays_close_all(&bar->screen->overlays);
}

static void accept_offered(ui_file_bar *bar)
{
    const fray_error error = no_memory_error();
    if (!document_replace(bar->document, bar->offered, bar->offered_path.text))
        notice_warn(bar->screen->app, "This file cannot be opened", &error);
    bar->offered = NULL;
}

static void ask_about_discarding(void *owner, ui_gui *gui)
{
    ui_file_bar *bar = owner;
    const ui_answer answer = gui_ask_to_discard(gui, bar->type->discard_action, bar->type->work);
    if (answer == ANSWER_YES)
        accept_offered(bar);
    else if (answer == ANSWER_NO)
        drop_offered(bar);
}

void file_bar_offer(ui_file_bar *bar, void *content, const char *path)
{
    fray_text_copy(bar->offered_path.text, sizeof bar->offered_path.text, path);
    file_bar_close_overlays(bar);
    bar->offered = content;
    if (!content || document_is_saved(bar->document))
        accept_offered(bar);
    else
        overlay_open(&bar->screen->overlays, ask_about_discarding, bar);
}

bool file_bar_take_file(ui_file_bar *bar, fray_file *file, const char *path)
{
    const ui_document *document = bar->document;
    if (!document->type->fits(document->content, file))
        return false;
    file_bar_offer(bar, document->type->take(file), path);
    return true;
}

static void reload(const ui_file_bar *bar)
{
    ui_app *app = bar->screen->app;
    fray_error error;
    if (!document_reload(bar->document, &app->settings.loading, &error))
        notice_warn(app, "The file changed, but cannot be read", &error);
}

/* The file may change again while the player thinks, so it is read only once they agree. */
static void ask_about_reloading(void *owner, ui_gui *gui)
{
    const ui_file_bar *bar = owner;
    const ui_string text =
        string_format("Another program has changed %s. Reloading it loses the changes "
                      "that you have made here.",
                      path_name(bar->document->path.text));
    const ui_answer answer = gui_confirm_destructive(
        gui, (ui_question){"warning", "Reload the file?", text.text, "Reload", "Keep mine"});
    if (answer == ANSWER_YES)
        reload(bar);
    else if (answer == ANSWER_NO)
        document_ignore_file_change(bar->document);
}

ui_file_watch file_bar_watch(const ui_file_bar *bar)
{
    if (!bar->document->path.text[0] || bar->screen->overlays.count > 0)
        return WATCH_NOTHING;
    return document_file_changed(bar->document) ? WATCH_CHANGED : WATCH_UNCHANGED;
}

static void report_recovery(ui_file_bar *bar)
{
    const fray_error *error = &bar->document->recovery_error;
    notice_autosave(bar->screen->app, &bar->recovery_failing,
                    "No recovery copy can be kept, so save your work",
                    error->status == FRAY_OK ? NULL : error);
}

void file_bar_update(ui_file_bar *bar)
{
    report_recovery(bar);
    if (file_bar_watch(bar) != WATCH_CHANGED)
        return;
    if (document_is_saved(bar->document))
        reload(bar);
    else
        overlay_open(&bar->screen->overlays, ask_about_reloading, bar);
}

static bool open_chosen(void *owner, const char *path, fray_error *error)
{
    ui_screen *screen = ((ui_file_bar *)owner)->screen;
    fray_file file;
    if (!load_file(screen->app, path, &file, error))
        return false;
    if (!screen->type->take_file(screen, &file, path))
        return open_loaded_file(screen->app, &file, path, error);
    fray_file_release(&file);
    return true;
}

static bool save_chosen(void *owner, const char *path, fray_error *error)
{
    const ui_file_bar *bar = owner;
    return document_save(bar->document, path, &bar->screen->app->settings.loading, error);
}

static void browse(ui_file_bar *bar, bool saving)
{
    const ui_document *document = bar->document;
    const char *name = document->path.text[0] ? path_name(document->path.text)
                                              : bar->type->suggest_name(document->content);
    if (document->path.text[0] && !bar->browser.folder.text[0])
        bar->browser.folder = path_folder(path_absolute(document->path.text).text);
    browser_open(
        &bar->browser, &bar->screen->overlays,
        (ui_browser_request){.title = saving ? bar->type->save_title : bar->type->open_title,
                             .data_folder = bar->screen->app->settings.data_folder,
                             .saving = saving,
                             .name = saving ? name : NULL,
                             .use_file = saving ? save_chosen : open_chosen,
                             .owner = bar});
}

static void save_in_place(const ui_file_bar *bar)
{
    fray_error error;
    if (!document_save(bar->document, bar->document->path.text, &bar->screen->app->settings.loading,
                       &error))
        notice_warn(bar->screen->app, bar->type->save_failure, &error);
    else
        transfer_offer_download(bar->document->path.text);
}

static void ask_about_overwriting(void *owner, ui_gui *gui)
{
    const ui_file_bar *bar = owner;
    const ui_string text =
        string_format("%s will be written afresh from %s. Its comments and layout are not kept.",
                      path_name(bar->document->path.text), bar->type->source);
    if (gui_confirm_destructive(gui, (ui_question){"warning", "Replace the file?", text.text,
                                                   "Replace", "Cancel"}) == ANSWER_YES)
        save_in_place(bar);
}

static void start_saving(ui_file_bar *bar, bool elsewhere)
{
    fray_error error;
    if (bar->type->can_save && !bar->type->can_save(bar->screen, &error))
        notice_warn(bar->screen->app, bar->type->save_failure, &error);
    else if (elsewhere || !bar->document->path.text[0])
        browse(bar, true);
    else if (document_owns_file(bar->document))
        save_in_place(bar);
    else
        overlay_open(&bar->screen->overlays, ask_about_overwriting, bar);
}

bool file_bar_has_overlay(const ui_file_bar *bar)
{
    const ui_overlays *overlays = &bar->screen->overlays;
    return bar->browser.stack || overlay_is_open(overlays, ask_about_discarding) ||
           overlay_is_open(overlays, ask_about_reloading) ||
           overlay_is_open(overlays, ask_about_overwriting);
}

void file_bar_show_files(ui_file_bar *bar, ui_gui *gui, ui_box *row)
{
    if (gui_button(
            gui, box_cut_right(row, FILE_BUTTON_WIDTH, FILE_BUTTON_GAP),
            (ui_button){.label = "Save as", .tip = "Save to another file  [Ctrl+Shift+S]"}) ||
        (gui->input.shift && gui_command(gui, SDLK_s)))
        start_saving(bar, true);
    if (gui_button(
            gui, box_cut_right(row, FILE_BUTTON_WIDTH, FILE_BUTTON_GAP),
            (ui_button){
                .label = "Save", .icon = "save", .command = SDLK_s, .tip = bar->type->save_tip}))
        start_saving(bar, false);
    if (gui_button(gui, box_cut_right(row, FILE_BUTTON_WIDTH, 2 * GAP),
                   (ui_button){.label = "Open",
                               .icon = "folder",
                               .command = SDLK_o,
                               .tip = bar->type->open_title}))
        browse(bar, false);
}

void file_bar_show_history(const ui_file_bar *bar, ui_gui *gui, ui_box *row)
{
    ui_document *document = bar->document;
    const bool shifted_undo = gui->input.shift && gui->input.key == SDLK_z;
    if (gui_button(gui, box_cut_right(row, HISTORY_BUTTON_WIDTH, FILE_BUTTON_GAP),
                   (ui_button){.label = "Redo",
                               .icon = "redo",
                               .icon_only = true,
                               .command = shifted_undo ? SDLK_z : SDLK_y,
                               .refusal = document_can_redo(document) ? NULL : "Nothing to redo"}))
        document_redo(document);
    if (gui_button(gui, box_cut_right(row, HISTORY_BUTTON_WIDTH, GAP),
                   (ui_button){.label = "Undo",
                               .icon = "undo",
                               .icon_only = true,
                               .command = shifted_undo ? 0 : SDLK_z,
                               .refusal = document_can_undo(document) ? NULL : "Nothing to undo"}))
        document_undo(document);
}

void file_bar_show_status(const ui_file_bar *bar, ui_gui *gui, ui_box box)
{
    const ui_document *document = bar->document;
    page_file_status(gui, box,
                     (ui_file_status){.path = document->path.text,
                                      .nameless = bar->type->nameless,
                                      .unsaved = !document_is_saved(document),
                                      .last_action = document->status});
}
