/* What the tests of stored battles share. */
#ifndef TESTS_SUPPORT_PLAYED_BATTLES_H
#define TESTS_SUPPORT_PLAYED_BATTLES_H

#include "support/scenario_loading.h"

/* An arbitrary scenario, under each preset in turn. */
fray_scenario *arbitrary_scenario(uint64_t seed);

/* A battle of at most `most_orders` orders: the captain's, but for `random_percent` of them. */
fray_replay *played(const fray_scenario *scenario, uint64_t seed, int32_t random_percent,
                    int32_t most_orders);

/* The hash after the captain has fought the scenario out. */
uint64_t final_hash(const fray_scenario *scenario);

#endif
