#include "shared/app_state.h"

void app_recover_document(ui_app *app, ui_document *document, const char *wanted)
{
    fray_error error;
    if (document_is_saved(document) &&
        !document_recover(document, wanted, &app->settings.loading, &error))
        notice_warn(app, "Your unsaved work cannot be recovered", &error);
}

void app_keep_document(ui_app *app, ui_document *document, ui_editor_kind kind, bool given)
{
    document_keep(document, app->settings.data_folder, kind);
    if (given && document->path.text[0])
        app_recover_document(app, document, document->path.text);
    if (given)
        return;
    app_recover_document(app, document, NULL);
    fray_error error;
    if (document_is_saved(document) && !document_reopen(document, &app->settings.loading, &error))
        notice_warn(app, "The file that you last had here cannot be opened", &error);
}

void app_finish_document(ui_app *app, ui_document *document)
{
    document_retry_recovery(document);
    if (document->recovery_error.status != FRAY_OK && !document_is_saved(document))
        notice_autosave(app, &(bool){false}, "Your unsaved work is lost",
                        &document->recovery_error);
}

ui_design_library *app_library(ui_app *app, bool given, fray_error *error)
{
    if (app->library)
        return app->library;
    app->library = library_create(&app->settings.loading, error);
    app->pack.of_library = app->pack.folder;
    if (app->library)
        app_keep_document(app, &app->library->document, EDITOR_DESIGNS, given);
    return app->library;
}

const char *app_saving_refusal(const ui_app *app)
{
    return app->settings.data_folder ? NULL : "This run has no data folder to save in";
}

void app_quit_with_outcome(ui_app *app, char *json)
{
    fray_text_destroy(app->outcome);
    app->outcome = json;
    app->has_outcome = true;
    app->quitting = true;
}
