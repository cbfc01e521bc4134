#ifndef TESTS_AI_CASES_H
#define TESTS_AI_CASES_H

#include "support/position.h"

void add_admiral_cases(Suite *suite);
void add_captain_cases(Suite *suite);
void add_commodore_cases(Suite *suite);
void add_danger_cases(Suite *suite);
void add_danger_sample_cases(Suite *suite);
void add_objective_cases(Suite *suite);
void add_random_battle_cases(Suite *suite);
void add_reason_cases(Suite *suite);
void add_reason_claim_cases(Suite *suite);
void add_retreat_cases(Suite *suite);
void add_review_cases(Suite *suite);
void add_safe_advance_cases(Suite *suite);
void add_square_map_cases(Suite *suite);
void add_win_chance_cases(Suite *suite);

#endif
