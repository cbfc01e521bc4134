#ifndef TESTS_ATTRITION_CASES_H
#define TESTS_ATTRITION_CASES_H

#include "attrition/battle_helpers.h"
#include "support/scratch.h"

void add_command_cases(Suite *suite);
void add_fight_cases(Suite *suite);
void add_file_cases(Suite *suite);
void add_fleet_cases(Suite *suite);
void add_message_cases(Suite *suite);
void add_odds_cases(Suite *suite);
void add_property_cases(Suite *suite);
void add_assault_cases(Suite *suite);

#endif
