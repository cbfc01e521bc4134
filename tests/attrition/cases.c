#include "attrition/cases.h"

void add_cases(Suite *suite)
{
    add_fight_cases(suite);
    add_fleet_cases(suite);
    add_assault_cases(suite);
    add_message_cases(suite);
    add_odds_cases(suite);
    add_property_cases(suite);
    add_file_cases(suite);
    add_command_cases(suite);
}
