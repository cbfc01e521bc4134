/* The table of the battle models. */
#ifndef SCENARIO_MODEL_TABLE_H
#define SCENARIO_MODEL_TABLE_H

#include "core/battle_model.h"

/* NULL for a value that is no model. */
const battle_model *model_of(fray_model model);

#endif
