#ifndef SCENARIO_SCENARIO_H
#define SCENARIO_SCENARIO_H

#include <starfray/scenario.h>

/* As fray_scenario_create, but with a copy of `catalogue` unless that is NULL. */
fray_scenario *scenario_with_catalogue(fray_model model, const fray_catalogue *catalogue);

#endif
