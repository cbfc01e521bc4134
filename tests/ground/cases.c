#include "ground/cases.h"

void add_cases(Suite *suite)
{
    add_example_cases(suite);
    add_rule_cases(suite);
    add_property_cases(suite);
    add_file_cases(suite);
    add_command_cases(suite);
}
