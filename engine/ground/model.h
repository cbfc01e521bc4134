/* The ground model's entry in the table of battle models. */
#ifndef GROUND_MODEL_H
#define GROUND_MODEL_H

#include "core/battle_model.h"

extern const battle_model ground_model;

#endif
