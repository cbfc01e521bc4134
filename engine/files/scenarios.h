/* The keys of a scenario file. */
#ifndef FILES_SCENARIOS_H
#define FILES_SCENARIOS_H

#include "files/writer.h"

/* Whether the file has a key that only a scenario can have. */
bool is_scenario(const node *root);

/* Reads the model, and refuses a key that it lacks. */
bool check_scenario_keys(const reader *in, fray_scenario *scenario);

/* Reads and checks a scenario, once its components are applied and its designs shelved. */
bool read_scenario(const reader *in, fray_scenario *scenario);

/* The scenario must have passed its check. */
json_t *write_scenario(writer *out, const fray_scenario *scenario);

#endif
