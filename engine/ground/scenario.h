/* A ground scenario's own part: the field as it is laid out, and the rules. */
#ifndef GROUND_SCENARIO_H
#define GROUND_SCENARIO_H

#include "core/struct_member.h"

#include <starfray/ground.h>

/* The members of the rules, for the check and for files alike. `ROW` is applied to each. */
// clang-format off
#define GROUND_RULE(name, low, high) MEMBER(#name, fray_ground_rules, name, low, high)
#define GROUND_RULES(ROW) \
    ROW(GROUND_RULE(k1, 0, 8)) \
    ROW(GROUND_RULE(k2, 0, FRAY_GROUND_MAX_RANGE)) \
    ROW(GROUND_RULE(fire, 0, 100)) \
    ROW(GROUND_RULE(friendly_fire_radius, 0, FRAY_GROUND_MAX_FRIENDLY_FIRE_RADIUS)) \
    ROW(GROUND_RULE(bolt_life, 1, FRAY_GROUND_MAX_BOLT_LIFE)) \
    ROW(GROUND_RULE(unjam, 0, 1)) \
    ROW(GROUND_RULE(max_steps, 1, FRAY_GROUND_MAX_STEPS))
// clang-format on

/* The width, then the height. */
extern const member ground_size_members[2];

/* The `init_scenario` and `check` of the ground model. */
bool ground_init_scenario(fray_scenario *scenario, const fray_scenario *original);
fray_status ground_check(const fray_scenario *scenario, fray_error *error);

#endif
