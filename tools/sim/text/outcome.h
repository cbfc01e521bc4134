/* How a battle of any model ended, in words. */
#ifndef SIM_TEXT_OUTCOME_H
#define SIM_TEXT_OUTCOME_H

#include "text/output.h"

/* "Attacker", with the side's name where it has one. */
line side_title(const fray_scenario *scenario, fray_side side);

/* The scenario's name as a heading, if it has one. */
void print_title(const fray_scenario *scenario);

/* The winner, each side's losses, and whatever else the outcome holds. */
exit_code print_outcome(const fray_scenario *scenario, const fray_outcome *outcome);

/* The last line of a battle's text. */
void print_seed_and_hash(uint64_t seed, uint64_t hash);

#endif
