/* What the tests of the readers share. */
#ifndef TESTS_SUPPORT_SCENARIO_LOADING_H
#define TESTS_SUPPORT_SCENARIO_LOADING_H

#include "core/numbers.h"
#include "support/scratch.h"

#include <starfray/starfray.h>

/* The rest of a scenario, for tests that are about its first lines. */
#define SIDES                                                                                      \
    "attacker: {stacks: [{design: Fighter, count: 1}]}\n"                                          \
    "defender: {stacks: [{design: Fighter, count: 1}]}\n"

/* Each fails the test unless the scenario loads, or is refused. */
fray_scenario *parsed(const char *text);
fray_scenario *loaded(const char *path, const fray_load_options *options);
fray_error refusal(const char *text);
fray_error refusal_of_file(const char *path, const fray_load_options *options);

/* `place` is as in "s.yaml:3:5". */
void assert_error(const fray_error *error, const char *place, const char *cause);

#endif
