#ifndef TESTS_DESIGN_CASES_H
#define TESTS_DESIGN_CASES_H

#include "support/suite.h"

void add_base_cases(Suite *suite);
void add_catalogue_cases(Suite *suite);
void add_designer_cases(Suite *suite);
void add_example_cases(Suite *suite);
void add_fitting_cases(Suite *suite);
void add_fleet_art_cases(Suite *suite);
void add_property_cases(Suite *suite);
void add_rating_cases(Suite *suite);
void add_refusal_cases(Suite *suite);
void add_stock_cases(Suite *suite);

#endif
