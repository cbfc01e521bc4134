/* The armada model's entry in the table of battle models. */
#ifndef ARMADA_MODEL_H
#define ARMADA_MODEL_H

#include "core/battle_model.h"

extern const battle_model armada_model;

#endif
