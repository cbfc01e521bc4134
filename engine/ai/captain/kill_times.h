/* How long one side would take to destroy the other, in closed form. It is far cheaper than
 * estimate_fight, and rougher: it takes stacks as built, and leaves out distance, initiative,
 * salvos in flight and the colony's people. */
#ifndef AI_CAPTAIN_KILL_TIMES_H
#define AI_CAPTAIN_KILL_TIMES_H

#include "tactical/state.h"

/* The rounds in which a side's ships and bases would be destroyed, one stack after another, if its
 * enemy lost none. Infinite if one of its stacks cannot be worn down. */
double rounds_to_destroy(const fray_battle *battle, fray_side side);

#endif
