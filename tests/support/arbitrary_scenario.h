/* Scenarios drawn from the whole catalogue without regard for sense or space, to reach the rules'
 * odd corners. */
#ifndef TESTS_SUPPORT_ARBITRARY_SCENARIO_H
#define TESTS_SUPPORT_ARBITRARY_SCENARIO_H

#include <starfray/starfray.h>

/* No stack arrives later and no survival lasts longer, so a test may cut a battle to this length.
 */
enum { LATEST_ROUND = 6 };

/* Replaces the tactical part of `scenario`. It may have an objective, arrivals, starting damage and
 * monsters. */
void draw_arbitrary_scenario(fray_scenario *scenario, fray_preset preset, uint64_t seed);

/* Cuts what was drawn down to so many rounds, and stacks a side, and keeps it fit to fight. */
void cut_arbitrary_scenario(fray_scenario *scenario, int32_t rounds, int32_t stacks);

/* As draw_arbitrary_scenario, from the parts and rules of release 0.1.0 only. The stored hashes
 * depend on what this draws, and so they stay as they are when a stock part is added at the end of
 * its table. */
void draw_pinned_scenario(fray_scenario *scenario, fray_preset preset, uint64_t seed);

#endif
