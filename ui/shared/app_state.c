#include "shared/app_state.h"

ui_design_library *app_library(ui_app *app, fray_error *error)
{
    if (!app->library)
        app->library = library_create(&app->settings.loading, error);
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
