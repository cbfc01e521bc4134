/* The attrition model's entry in the table of battle models. */
#ifndef ATTRITION_MODEL_H
#define ATTRITION_MODEL_H

#include "core/battle_model.h"

extern const battle_model attrition_model;

#endif
