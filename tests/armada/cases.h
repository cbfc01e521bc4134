/* What the tests of the armada model share. */
#ifndef TESTS_ARMADA_CASES_H
#define TESTS_ARMADA_CASES_H

#include "support/scenario_loading.h"

#define ARMADA "model: armada\n"

/* A scenario's two sides, with one fleet each at level 0. */
#define VERSUS(attackers, defenders)                                                               \
    "attacker: {fleets: [{units: {" attackers "}}]}\n"                                             \
    "defender: {fleets: [{units: {" defenders "}}]}\n"

/* Each gives a battle that is over. The caller destroys it. */
fray_armada_battle *fought_scenario(const fray_scenario *scenario, uint64_t seed);
fray_armada_battle *fought(const char *text, uint64_t seed);

/* The report of the battle on seed 1. It lasts until the next call. */
const fray_armada_report *report_of(const char *text);

/* Asserts that `count` of `trials` is within 4.5 standard errors of the chance. */
void assert_share(double count, double trials, double chance);

void add_command_cases(Suite *suite);
void add_file_cases(Suite *suite);
void add_import_cases(Suite *suite);
void add_import_property_cases(Suite *suite);
void add_memory_cases(Suite *suite);
void add_newer_unit_cases(Suite *suite);
void add_odds_cases(Suite *suite);
void add_property_cases(Suite *suite);
void add_rule_cases(Suite *suite);
void add_aftermath_cases(Suite *suite);

#endif
