/* The lab's answers as JSON. */
#ifndef JSON_LAB_H
#define JSON_LAB_H

#include "json/values.h"

json_t *lab_chance_json(fray_chance chance);
json_t *odds_json(const fray_odds *odds);

#endif
