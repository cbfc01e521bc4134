#include "tactical/cases.h"

void add_cases(Suite *suite)
{
    add_board_cases(suite);
    add_turn_cases(suite);
    add_damage_cases(suite);
    add_salvo_cases(suite);
    add_device_cases(suite);
    add_colony_cases(suite);
    add_battle_end_cases(suite);
    add_objective_cases(suite);
    add_arrival_cases(suite);
    add_monster_cases(suite);
    add_forecast_cases(suite);
    add_estimate_cases(suite);
    add_query_cases(suite);
    add_history_cases(suite);
    add_weapon_yield_cases(suite);
}
