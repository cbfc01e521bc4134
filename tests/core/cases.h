#ifndef TESTS_CORE_CASES_H
#define TESTS_CORE_CASES_H

#include "support/suite.h"

void add_dice_cases(Suite *suite);
void add_error_cases(Suite *suite);
void add_number_cases(Suite *suite);
void add_text_cases(Suite *suite);
void add_name_and_number_cases(Suite *suite);

#endif
