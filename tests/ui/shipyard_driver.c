#include "shipyard_driver.h"

#include "data_folder.h"

ui_app *shipyard_app;
ui_path shipyard_folder;

static void open_shipyard(void)
{
    shipyard_folder = make_folder();
    ui_settings settings = kept_in(&shipyard_folder);
    ck_assert(settings_read_speed(&settings, "instant") && settings_read_seed(&settings, "4"));
    shipyard_app = at_menu(settings);
    click(shipyard_app, "Shipyard");
}

static void close_shipyard(void)
{
    app_destroy(shipyard_app);
    remove_folder(&shipyard_folder);
}

void add_shipyard_case(Suite *suite, const char *name, const TTest *const *tests)
{
    tcase_add_checked_fixture(add_case(suite, name, tests), open_shipyard, close_shipyard);
}

void enter(const char *control, const char *text)
{
    click(shipyard_app, control);
    app_draw(shipyard_app);
    type_text(shipyard_app, text);
    press_key(shipyard_app, SDLK_RETURN);
}

const ui_shipyard *shipyard_shown(void)
{
    ui_shipyard *shipyard = shipyard_of(shipyard_app->screen);
    ck_assert_msg(shipyard, "the shipyard is not on the screen");
    shipyard_refresh(shipyard);
    return shipyard;
}

const fray_design *design_shown(void)
{
    return library_selected_design(shipyard_shown()->library);
}

const fray_ratings *ratings_shown(void)
{
    return &shipyard_shown()->ratings;
}
