#include "shipyard_driver.h"

#include "data_folder.h"

ui_app *yard_app;
ui_path yard_folder;

static void open_shipyard(void)
{
    yard_folder = make_folder();
    ui_settings settings = kept_in(&yard_folder);
    ck_assert(settings_read_speed(&settings, "instant") && settings_read_seed(&settings, "4"));
    yard_app = at_menu(settings);
    click(yard_app, "Shipyard");
}

static void close_shipyard(void)
{
    app_destroy(yard_app);
    remove_folder(&yard_folder);
}

void add_shipyard_case(Suite *suite, const char *name, const TTest *const *tests)
{
    tcase_add_checked_fixture(add_case(suite, name, tests), open_shipyard, close_shipyard);
}

void enter(const char *control, const char *text)
{
    click(yard_app, control);
    app_draw(yard_app);
    type_text(yard_app, text);
    press_key(yard_app, SDLK_RETURN);
}

const ui_shipyard *shipyard_shown(void)
{
    ui_shipyard *shipyard = shipyard_of(yard_app->screen);
    ck_assert_msg(shipyard, "the shipyard is not on the screen");
    shipyard_refresh(shipyard);
    return shipyard;
}

const fray_design *design_shown(void)
{
    return yard_design(shipyard_shown()->yard);
}

const fray_ratings *ratings_shown(void)
{
    return &shipyard_shown()->ratings;
}
