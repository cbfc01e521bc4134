/* Setting up attrition battles, and fighting them out. */
#ifndef TESTS_ATTRITION_BATTLE_HELPERS_H
#define TESTS_ATTRITION_BATTLE_HELPERS_H

#include "attrition/fight.h"
#include "core/numbers.h"
#include "support/suite.h"

#include <starfray/starfray.h>

enum { UNSET = FRAY_ATTRITION_UNSET };

/* `keys` are those of a file but for `model`, which becomes its first line. NULL on failure. */
fray_scenario *try_scenario(const char *keys, fray_warnings *warnings, fray_error *error);
fray_scenario *scenario_with(const char *keys);

/* A battle's last view and its outcome. The names in both last until the next battle. */
typedef struct ending {
    fray_attrition_view view;
    fray_outcome outcome;
} ending;

ending ending_of(const fray_scenario *scenario, uint64_t seed);

/* The ending of a battle whose fixed chances of 0 and 100 leave nothing to luck. */
ending certain_ending(const char *keys);

/* A fight that has just begun, with the chances that its numbers give. */
fray_attrition_fight fight_of(bool assault, int32_t attackers, int32_t defenders);

/* A random scenario of any shape, with empty, late and lone fleets among them. */
fray_scenario *arbitrary_attrition(uint64_t seed);

#endif
