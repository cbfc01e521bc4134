/* The entry point of `starfray`: opens the first screen, and runs the window or takes a
 * screenshot. */
#include "kit/draw/picture_files.h"
#include "kit/os/paths.h"
#include "kit/text/text_buffer.h"
#include "options.h"
#include "platform/console.h"
#include "platform/limited_work.h"
#include "platform/user_folders.h"
#include "screens/models/model_page.h"
#include "window/window.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES_A_SECOND = 60 };

static int fail(const char *what, const char *cause)
{
    char text[NOTICE_SIZE];
    fray_text_printable(text, sizeof text, cause);
    char line[NOTICE_SIZE + FRAY_MESSAGE_SIZE];
    snprintf(line, sizeof line, "starfray: %s: %s", what, text);
    console_complain(line);
    return EXIT_FAILURE;
}

/* `prefix` goes between the place and the message. */
static void report(const char *prefix, const fray_error *error)
{
    fray_error prefixed = *error;
    fray_text_copy(prefixed.message, sizeof prefixed.message,
                   string_format("%s%s", prefix, error->message).text);
    char text[NOTICE_SIZE];
    fray_error_describe(&prefixed, text, sizeof text);
    console_complain(text);
}

static bool show_first_screen(ui_app *app, const char *file)
{
    fray_warnings warnings = {0};
    fray_error error;
    const bool shown = app_start(app, file, &warnings, &error);
    for (size_t index = 0; shown && index < warnings.count; index++)
        report("warning: ", &warnings.items[index]);
    fray_warnings_release(&warnings);
    if (!shown)
        report("", &error);
    return shown;
}

static bool take_screenshot(ui_app *app, const char *path, double moment)
{
    app_update(app, 0);
    while (app->now < moment && !app->quitting)
        app_update(app, lesser(moment, app->now + 1.0 / FRAMES_A_SECOND));
    app_draw(app);
    return canvas_save_png(app->gui.canvas, path);
}

/* In one write, so that a reader who stops after the first lines causes no error. */
static int print(const char *text, const char *ending)
{
    ui_text_buffer whole = {0};
    buffer_add(&whole, "%s%s", text, ending);
    const int status = whole.text && console_print(whole.text)
                           ? EXIT_SUCCESS
                           : fail("cannot write the output", strerror(errno));
    free(whole.text);
    return status;
}

static int print_outcome(const char *json)
{
    return json ? print(json, "\n")
                : fail("cannot print the outcome", fray_status_text(FRAY_NO_MEMORY));
}

static bool may_write(const ui_options *options, const char *path, fray_file_kind kind)
{
    fray_error error;
    if (!path ||
        fray_output_check(path, kind, options->file, &options->settings.loading, &error) == FRAY_OK)
        return true;
    report("", &error);
    return false;
}

static int run(ui_app *app, const ui_options *options)
{
    /* The first screen's jobs wait for the window, which they would otherwise keep from opening. */
    if (!options->screenshot)
        jobs_set_timing(app->jobs, JOBS_HELD);
    if (!show_first_screen(app, options->file))
        return EXIT_FAILURE;
    if (options->opening)
        opening_show(options->opening, app);
    const ui_model_page *model_page = model_page_of(app->next_screen);
    if (model_page && !options_suit_model(options, model_page_scenario(model_page)->model))
        return EXIT_BAD_USAGE;
    /* A side model takes no orders, so `--quit` needs no display. */
    app->settings.watch |= model_page && app->settings.quit_after_battle;
    if (options->screenshot && !take_screenshot(app, options->screenshot, options->moment))
        return fail("cannot save the screenshot", SDL_GetError());
    if (!options->screenshot && !window_run(app))
        return fail("cannot open a window", SDL_GetError());
    app_close(app);
    const int status = app->has_outcome ? print_outcome(app->outcome) : EXIT_SUCCESS;
    if (app->exit_error_title) {
        report(string_format("%s: ", app->exit_error_title).text, &app->exit_error);
        return EXIT_FAILURE;
    }
    if (app->record_error.status == FRAY_OK)
        return status;
    report("", &app->record_error);
    return EXIT_FAILURE;
}

static int obey(int count, char **arguments)
{
    ui_options options;
    if (!options_parse(&options, count, arguments))
        return EXIT_BAD_USAGE;
    if (options.help)
        return print(options_help, "");
    if (options.version)
        return print(string_format("starfray %s", fray_version()).text, "\n");
    if (!may_write(&options, options.settings.record, FRAY_FILE_REPLAY) ||
        !may_write(&options, options.screenshot, FRAY_FILE_PNG))
        return EXIT_FAILURE;
    /* A run with `--screenshot` or `--quit` neither reads nor writes the player's data. */
    const ui_path folder = user_data_folder();
    if (folder.text[0] && !options.screenshot && !options.settings.quit_after_battle)
        options.settings.data_folder = folder.text;
    if (options.settings.bots[FRAY_ATTACKER] || options.settings.bots[FRAY_DEFENDER])
        fray_bot_adopt_orphans();
    ui_app *app = app_create(&options.settings, options.settings.width, options.settings.height);
    if (!app)
        return fail("cannot start", SDL_GetError());
    const int status = run(app, &options);
    app_destroy(app);
    return status;
}

int main(int count, char **arguments)
{
    limited_work_offer(picture_decode);
    console_open();
    return console_close(obey(count, arguments));
}
