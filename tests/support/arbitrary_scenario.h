/* Scenarios drawn from the whole catalogue without regard for sense or space, to reach the rules'
 * odd corners. */
#ifndef TESTS_SUPPORT_ARBITRARY_SCENARIO_H
#define TESTS_SUPPORT_ARBITRARY_SCENARIO_H

#include <starfray/starfray.h>

/* Replaces the tactical part of `scenario`. */
void draw_arbitrary_scenario(fray_scenario *scenario, fray_preset preset, uint64_t seed);

/* The same from the parts of release 0.1.0 only. The stored hashes depend on what this draws, and
 * so they stay as they are when a stock part is added at the end of its table. */
void draw_pinned_scenario(fray_scenario *scenario, fray_preset preset, uint64_t seed);

#endif
