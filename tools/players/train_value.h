/* Trains the learned value on battles between commodores, by temporal differences. */
#ifndef PLAYERS_TRAIN_VALUE_H
#define PLAYERS_TRAIN_VALUE_H

#include "exercises.h"

#include "ai/value/value_network.h"

void train_value(value_network *network, const style *manner, const exercises *all,
                 int64_t battles);

#endif
