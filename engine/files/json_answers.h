/* What a bot is told about a battle. */
#ifndef FILES_JSON_ANSWERS_H
#define FILES_JSON_ANSWERS_H

#include "files/json.h"

#include <starfray/forecast.h>

json_t *state_json(const fray_battle *battle, uint64_t seed);
json_t *legal_json(const fray_battle *battle);
json_t *forecast_json(const fray_forecast *forecast);

#endif
