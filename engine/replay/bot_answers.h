/* What a bot is told about a battle. */
#ifndef REPLAY_BOT_ANSWERS_H
#define REPLAY_BOT_ANSWERS_H

#include "json/values.h"

#include <starfray/forecast.h>

json_t *state_json(const fray_battle *battle, uint64_t seed);
json_t *legal_json(const fray_battle *battle);
json_t *forecast_json(const fray_forecast *forecast);

#endif
