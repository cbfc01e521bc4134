#ifndef TESTS_FORMATS_CASES_H
#define TESTS_FORMATS_CASES_H

#include "support/suite.h"

void add_art_cases(Suite *suite);
void add_known_part_cases(Suite *suite);
void add_max_count_cases(Suite *suite);
void add_pack_cases(Suite *suite);
void add_component_cases(Suite *suite);
void add_error_cases(Suite *suite);
void add_extreme_cases(Suite *suite);
void add_first_name_cases(Suite *suite);
void add_screen_name_cases(Suite *suite);
void add_stock_mod_cases(Suite *suite);
void add_spelling_cases(Suite *suite);
void add_limit_cases(Suite *suite);
void add_loading_cases(Suite *suite);
void add_name_lookup_cases(Suite *suite);
void add_saving_back_cases(Suite *suite);
void add_saving_cases(Suite *suite);

#endif
