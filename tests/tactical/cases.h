#ifndef TESTS_TACTICAL_CASES_H
#define TESTS_TACTICAL_CASES_H

#include "support/position.h"

void add_board_cases(Suite *suite);
void add_turn_cases(Suite *suite);
void add_damage_cases(Suite *suite);
void add_salvo_cases(Suite *suite);
void add_device_cases(Suite *suite);
void add_colony_cases(Suite *suite);
void add_battle_end_cases(Suite *suite);
void add_objective_cases(Suite *suite);
void add_arrival_cases(Suite *suite);
void add_monster_cases(Suite *suite);
void add_forecast_cases(Suite *suite);
void add_estimate_cases(Suite *suite);
void add_query_cases(Suite *suite);
void add_history_cases(Suite *suite);
void add_weapon_yield_cases(Suite *suite);

#endif
