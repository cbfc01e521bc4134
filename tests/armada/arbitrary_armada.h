/* Armadas drawn at random, with odd rules, changed figures and new units. */
#ifndef TESTS_ARMADA_ARBITRARY_ARMADA_H
#define TESTS_ARMADA_ARBITRARY_ARMADA_H

#include <starfray/armada.h>

/* The scenario passes its check, and has at most a few thousand units. The caller destroys it. */
fray_scenario *arbitrary_armada(uint64_t seed);

/* The same, with only the stock types and the rounding of release 0.1.0. */
fray_scenario *arbitrary_classic_armada(uint64_t seed);

#endif
