/* Works the custom battle screen, in a scratch folder whose "data" is the data folder. */
#ifndef TESTS_UI_CUSTOM_DRIVER_H
#define TESTS_UI_CUSTOM_DRIVER_H

#include "driver.h"
#include "screens/custom/custom.h"
#include "screens/custom/state.h"
#include "support/scratch.h"

/* Battles are instant, and jobs wait for jobs_finish. */
ui_app *at_menu_in_scratch(void);
ui_app *at_custom_battle(void);

/* With a scenario written in YAML, opened from "data/given.yaml". */
ui_app *in_custom_battle(const char *scenario);

/* These fail the test unless that screen is shown. */
ui_custom *custom_in(const ui_app *app);
const fray_fleet *fleet_in(const ui_app *app, fray_side side);

void type_into(ui_app *app, const char *field, const char *text);
void pick(ui_app *app, const char *choice, const char *row);
void add_ships(ui_app *app, fray_side side, const char *design);

/* Clicks the button that opens the browser, and enters a name. */
void browse_to(ui_app *app, const char *button, const char *name);

/* The scenario on the screen must be the one in this file, in every value. */
void assert_same_as_file(const ui_app *app, const char *path);
void assert_scenario_is_file(const fray_scenario *scenario, const char *path);

#endif
