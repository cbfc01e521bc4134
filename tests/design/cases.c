#include "design/cases.h"

void add_cases(Suite *suite)
{
    add_catalogue_cases(suite);
    add_base_cases(suite);
    add_designer_cases(suite);
    add_example_cases(suite);
    add_fitting_cases(suite);
    add_fleet_art_cases(suite);
    add_property_cases(suite);
    add_rating_cases(suite);
    add_refusal_cases(suite);
    add_stock_cases(suite);
}
