/* The entry point in a browser. It reads no flags: its arguments are the keys of the page's link,
 * each followed by its value. */
#include "app/link.h"
#include "platform/console.h"
#include "platform/user_folders.h"
#include "window/window.h"

#include <stdlib.h>

static bool run(ui_app *app, const ui_link *link)
{
    /* The first screen's jobs wait for the window, which they would otherwise keep from opening. */
    jobs_set_timing(app->jobs, JOBS_HELD);
    fray_error error;
    if (link_open(app, link, &error))
        return window_run(app);
    SDL_SetError("%s", error.message);
    return false;
}

int main(int count, char **arguments)
{
    ui_link link = {0};
    for (int index = 1; index + 1 < count; index += 2)
        link_read(&link, arguments[index], arguments[index + 1]);
    const ui_path folder = user_data_folder();
    ui_settings settings = settings_defaults();
    settings.data_folder = folder.text;
    ui_app *app = app_create(&settings, LAYOUT_WIDTH, LAYOUT_HEIGHT);
    const bool ran = app && run(app, &link);
    console_complain(ran ? "The game was closed." : SDL_GetError());
    app_destroy(app);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
