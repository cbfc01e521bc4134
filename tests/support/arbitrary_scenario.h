/* Scenarios drawn from the whole catalogue without regard for sense or space, to reach the rules'
 * odd corners. The stored hashes depend on what this draws. */
#ifndef TESTS_SUPPORT_ARBITRARY_SCENARIO_H
#define TESTS_SUPPORT_ARBITRARY_SCENARIO_H

#include <starfray/starfray.h>

/* Replaces the tactical part of `scenario`. */
void draw_arbitrary_scenario(fray_scenario *scenario, fray_preset preset, uint64_t seed);

#endif
