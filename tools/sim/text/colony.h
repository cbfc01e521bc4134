/* What a scenario's colony ended up with, once its defaults are filled in. */
#ifndef SIM_TEXT_COLONY_H
#define SIM_TEXT_COLONY_H

#include "text/output.h"

const char *colony_name(const fray_scenario *scenario);

/* Both are for a checked scenario that has a colony. */
exit_code print_colony(const fray_scenario *scenario);
json_t *colony_json(const fray_scenario *scenario);

#endif
