/* What a player does in the shipyard. One is open, as `shipyard_app`, in each test of a case added
 * with ADD_SHIPYARD_CASE, with `shipyard_folder` as its data folder. */
#ifndef TESTS_UI_SHIPYARD_DRIVER_H
#define TESTS_UI_SHIPYARD_DRIVER_H

#include "driver.h"
#include "screens/shipyard/state.h"

extern ui_app *shipyard_app;
extern ui_path shipyard_folder;

void add_shipyard_case(Suite *suite, const char *name, const TTest *const *tests);
#define ADD_SHIPYARD_CASE(suite, name, ...)                                                        \
    add_shipyard_case(suite, name, (const TTest *const[]){__VA_ARGS__, NULL})

/* Clicks a field or a picker's button, types, and presses Return. */
void enter(const char *control, const char *text);

/* Up to date. It fails the test unless the shipyard is on the screen. */
const ui_shipyard *shipyard_shown(void);
const fray_design *design_shown(void);
const fray_ratings *ratings_shown(void);

#endif
