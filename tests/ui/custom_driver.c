#include "custom_driver.h"
#include "data_folder.h"

#include <unistd.h>

ui_app *at_menu_in_scratch(void)
{
    enter_scratch();
    ui_settings settings = settings_defaults();
    settings.data_folder = "data";
    ck_assert(settings_read_speed(&settings, "instant"));
    ui_app *app = at_menu(settings);
    jobs_set_timing(app->jobs, JOBS_HELD);
    return app;
}

ui_app *at_custom_battle(void)
{
    ui_app *app = at_menu_in_scratch();
    /* An earlier game in the same test may have left its battle there. */
    if (access("data/recovery", F_OK) == 0)
        remove_folder(&(ui_path){"data/recovery"});
    click(app, "Custom battle");
    return app;
}

ui_app *in_custom_battle(const char *scenario)
{
    ui_app *app = at_custom_battle();
    write_file("data/given.yaml", scenario);
    browse_to(app, "Open", "given");
    ck_assert_msg(!custom_in(app)->editor.file_bar.browser.stack, "%s",
                  custom_in(app)->editor.file_bar.browser.error_text);
    return app;
}

ui_custom *custom_in(const ui_app *app)
{
    ui_custom *custom = custom_of(app->screen);
    ck_assert_msg(custom, "the custom battle is not on the screen");
    return custom;
}

const fray_fleet *fleet_in(const ui_app *app, fray_side side)
{
    return &tactical_of(custom_in(app))->fleets[side];
}

void type_into(ui_app *app, const char *field, const char *text)
{
    click(app, field);
    type_text(app, text);
    press_key(app, SDLK_RETURN);
}

void pick(ui_app *app, const char *choice, const char *row)
{
    click(app, choice);
    type_text(app, row);
    click(app, row);
}

void add_ships(ui_app *app, fray_side side, const char *design)
{
    click(app, string_format("%s Add", fray_side_name(side)).text);
    has_control(app, design);
    type_text(app, design);
    click(app, design);
}

void browse_to(ui_app *app, const char *button, const char *name)
{
    click(app, button);
    ck_assert(has_control(app, "File name"));
    type_text(app, name);
    press_key(app, SDLK_RETURN);
}

void assert_scenario_is_file(const fray_scenario *scenario, const char *path)
{
    fray_error error;
    fray_scenario *loaded = fray_scenario_load(path, NULL, &error);
    ck_assert_msg(loaded, "%s", error.message);
    char *stored = fray_scenario_text(loaded, NULL);
    char *shown = fray_scenario_text(scenario, NULL);
    ck_assert_str_eq(shown, stored);
    fray_text_destroy(shown);
    fray_text_destroy(stored);
    fray_scenario_destroy(loaded);
}

void assert_same_as_file(const ui_app *app, const char *path)
{
    assert_scenario_is_file(custom_in(app)->editor.scenario, path);
}
