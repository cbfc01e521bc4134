/* Applies the mod of --compare to a file that is already loaded. Both functions report warnings and
 * errors themselves, and give NULL on failure. */
#ifndef SIM_COMPARE_MOD_H
#define SIM_COMPARE_MOD_H

#include "command.h"

fray_scenario *changed_scenario(const request *asked, const fray_scenario *scenario);
fray_design_file *changed_designs(const request *asked, const fray_design_file *designs);

#endif
