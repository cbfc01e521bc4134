/* The scenarios that screens start from. */
#ifndef UI_SHARED_STARTING_SCENARIOS_H
#define UI_SHARED_STARTING_SCENARIOS_H

#include <starfray/files.h>

/* A stock scenario, even if a file in the working folder has the same name. NULL on failure. */
fray_scenario *stock_scenario(const char *id, const fray_load_options *options, fray_error *error);

/* A tactical battle without ships, which owns `catalogue`. NULL if the catalogue is NULL, or when
 * out of memory. */
fray_scenario *empty_battle(fray_catalogue *catalogue);

#endif
