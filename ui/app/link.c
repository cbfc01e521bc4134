#include "app/link.h"

#include "app/app.h"
#include "kit/os/errors.h"

#include <string.h>

void link_read(ui_link *link, const char *key, const char *value)
{
    if (strcmp(key, "scenario") == 0)
        link->scenario = value;
    else if (strcmp(key, "seed") == 0)
        link->seed = value;
    else if (strcmp(key, "watch") == 0)
        link->watch = value;
}

/* Ids match loosely, so one could be spelt as a path. */
static bool is_stock_id(const char *name)
{
    return fray_stock_scenario_text(name) && !strpbrk(name, "/\\.");
}

static bool refuse(fray_error *error, const char *wanted, const char *given)
{
    char shown[FRAY_NAME_SIZE];
    fray_text_printable(shown, sizeof shown, given);
    *error = error_of(string_format("%s, not \"%s\"", wanted, shown).text);
    return false;
}

static bool read_watch(ui_settings *settings, const char *value)
{
    settings->watch = !value[0] || strcmp(value, "1") == 0;
    return settings->watch || strcmp(value, "0") == 0;
}

static bool show_scenario(ui_app *app, const ui_link *link, fray_error *error)
{
    if (!link->scenario) {
        *error = error_of("It names no scenario, as ?scenario=first-contact would.");
        return false;
    }
    if (!is_stock_id(link->scenario))
        return refuse(error, "Its scenario must be a stock one, such as first-contact",
                      link->scenario);
    if (link->seed && !settings_read_seed(&app->settings, link->seed))
        return refuse(error, "Its seed must be a whole number from 0 to 2^53 - 1", link->seed);
    if (link->watch && !read_watch(&app->settings, link->watch))
        return refuse(error, "Its watch must be 1, 0 or empty", link->watch);
    return app_start(app, link->scenario, NULL, error);
}

bool link_open(ui_app *app, const ui_link *link, fray_error *error)
{
    if (!link->scenario && !link->seed && !link->watch)
        return app_start(app, NULL, NULL, error);
    fray_error fault;
    const bool shown = show_scenario(app, link, &fault);
    /* They are for this battle alone. */
    app->settings.has_seed = app->settings.watch = false;
    if (shown)
        return true;
    notice_warn(app, "This link cannot be opened", &fault);
    return app_start(app, NULL, NULL, error);
}
