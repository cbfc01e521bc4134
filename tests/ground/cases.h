#ifndef TESTS_GROUND_CASES_H
#define TESTS_GROUND_CASES_H

#include "ground/ascii_field.h"

void add_example_cases(Suite *suite);
void add_rule_cases(Suite *suite);
void add_property_cases(Suite *suite);
void add_file_cases(Suite *suite);
void add_command_cases(Suite *suite);

#endif
